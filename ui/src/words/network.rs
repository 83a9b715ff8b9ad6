//! What the network check found, and what to do about it.

use parlor_assets::t;
use parlor_engine::{
    DEFAULT_PORT,
    node::{Finding, Severity, System},
};

pub(crate) fn severity(severity: Severity) -> String {
    match severity {
        Severity::Fine => t!("doctor-ok"),
        Severity::Note => t!("doctor-note"),
        Severity::Problem => t!("doctor-problem"),
    }
}

/// A finding in words.
pub(crate) struct Diagnosis {
    pub(crate) found: String,
    pub(crate) advice: Option<String>,
    /// To be typed in a terminal. The advice leads up to it, and it may be several lines.
    pub(crate) command: Option<String>,
}

pub(crate) fn finding(finding: &Finding, system: System) -> Diagnosis {
    let (found, mut advice) = match finding {
        Finding::Connected { interface, address } => {
            (t!("doctor-connected", interface = interface, address = address.to_string()), None)
        }
        Finding::ThisComputerOnly => (t!("doctor-this-computer"), Some(t!("doctor-this-computer-advice"))),
        Finding::NoNetwork => (t!("doctor-no-network"), Some(t!("doctor-no-network-advice"))),
        Finding::Vpn { interface } => {
            (t!("doctor-vpn", interface = interface), Some(t!("doctor-vpn-advice")))
        }
        Finding::Multicast { interface, works: true } => {
            (t!("doctor-multicast", interface = interface), None)
        }
        Finding::Multicast { interface, works: false } => {
            (t!("doctor-no-multicast", interface = interface), Some(t!("doctor-no-multicast-advice")))
        }
        Finding::Port(port) => (t!("doctor-port", port = port), None),
        Finding::PortTaken(usual) => {
            (t!("doctor-port-taken", usual = usual), Some(t!("doctor-port-taken-advice")))
        }
        Finding::NoPort(cause) => (t!("doctor-no-port", cause = cause), Some(t!("doctor-no-port-advice"))),
        Finding::Firewall { name, command } => return firewall(name, command, system),
        Finding::Reached(name) => (t!("doctor-reached", name = name.as_str()), None),
        Finding::Unreachable { name, port } => (
            t!("doctor-unreachable", name = name.as_str()),
            Some(t!("doctor-unreachable-advice", port = port)),
        ),
        Finding::Nobody => (t!("doctor-nobody"), Some(t!("doctor-nobody-advice"))),
    };
    // Without that permission macOS drops our packets silently, which looks like any of these.
    let may_lack_permission =
        matches!(finding, Finding::Multicast { .. } | Finding::Unreachable { .. } | Finding::Nobody);
    if system == System::MacOs && may_lack_permission {
        advice = advice.map(|advice| format!("{} {advice}", t!("doctor-local-network-advice")));
    }
    Diagnosis { found, advice, command: None }
}

/// Whether the usual port could serve phones just now. That is only a note, since apps play without it.
pub(crate) fn phones_port(is_free: bool) -> (Severity, Diagnosis) {
    let port = DEFAULT_PORT.to_string();
    if is_free {
        let advice = Some(t!("doctor-phones-advice", port = &port));
        (Severity::Fine, Diagnosis { found: t!("doctor-phones", port = port), advice, command: None })
    } else {
        let advice = Some(t!("doctor-phones-taken-advice"));
        (Severity::Note, Diagnosis { found: t!("doctor-phones-taken", port = port), advice, command: None })
    }
}

fn firewall(name: &str, command: &str, system: System) -> Diagnosis {
    let (found, advice) = match system {
        // PowerShell gives these a meaning even between quotes.
        System::Windows if command.contains(['$', '`', '“', '”', '„']) => {
            (t!("doctor-windows"), t!("doctor-windows-cmd-advice"))
        }
        System::Windows => (t!("doctor-windows"), t!("doctor-windows-advice")),
        System::MacOs => (
            t!("doctor-macos"),
            format!("{} {}", t!("doctor-local-network-advice"), t!("doctor-macos-advice")),
        ),
        _ => (t!("doctor-firewall", name = name), t!("doctor-firewall-advice")),
    };
    Diagnosis { found, advice: Some(advice), command: Some(command.to_owned()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(of: &Finding, system: System) -> String {
        finding(of, system).advice.unwrap()
    }

    fn firewall(command: &str) -> Finding {
        Finding::Firewall { name: "any", command: command.into() }
    }

    #[test]
    fn only_macos_is_told_of_the_local_network_permission() {
        let blocked = Finding::Multicast { interface: "en0".into(), works: false };
        for finding in [blocked, Finding::Nobody, firewall("")] {
            let names_it = |system| advice(&finding, system).contains("Privacy & Security > Local Network");
            assert_eq!([System::MacOs, System::Windows, System::Linux].map(names_it), [true, false, false]);
        }
    }

    #[test]
    fn windows_is_told_which_terminal_to_open_as_administrator() {
        let usual = advice(&firewall(r#"program="C:\Parlor\parlor.exe""#), System::Windows);
        assert!(usual.contains("Command Prompt or PowerShell as administrator"), "{usual}");
        let special = advice(&firewall(r#"program="C:\$pecial\parlor.exe""#), System::Windows);
        assert!(special.contains("Command Prompt (not PowerShell) as administrator"), "{special}");
    }
}
