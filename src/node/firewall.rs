//! Each system's firewall, and the command that lets Parlor through it.

use std::{env, fs, path::Path};

use parlor_net::DEFAULT_PORT;

use super::finding::Finding;

/// The systems that need advice of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum System {
    Windows,
    MacOs,
    /// Or any other Unix.
    Linux,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };
}

#[derive(Debug, Clone, Copy)]
enum Firewall {
    Windows,
    MacOs,
    Ufw,
    Firewalld,
}

/// This computer's, if it has one that is known.
pub(super) fn finding() -> Option<Finding> {
    let firewall = match System::THIS {
        // Theirs are always there. Whether one is on can only be read from a program's translated output.
        System::Windows => Firewall::Windows,
        System::MacOs => Firewall::MacOs,
        System::Linux if is_ufw_on() => Firewall::Ufw,
        System::Linux if Path::new("/run/firewalld").exists() => Firewall::Firewalld,
        System::Linux => return None,
    };
    // A firewall knows a program by its real path, and not by a link to it.
    let program = env::current_exe().ok()?;
    let program = fs::canonicalize(&program).unwrap_or(program);
    Some(advice(firewall, &program.to_string_lossy()))
}

fn is_ufw_on() -> bool {
    fs::read_to_string("/etc/ufw/ufw.conf").is_ok_and(|text| text.lines().any(|line| line == "ENABLED=yes"))
}

fn advice(firewall: Firewall, program: &str) -> Finding {
    let (name, command) = match firewall {
        Firewall::Windows => {
            let program = match program.strip_prefix(r"\\?\UNC\") {
                Some(share) => format!(r"\\{share}"),
                None => program.trim_start_matches(r"\\?\").to_owned(),
            };
            // A cancelled prompt leaves a rule that blocks the program, which beats every other rule.
            // A line each, since Command Prompt and PowerShell share no other way to join two commands.
            let netsh = "netsh advfirewall firewall";
            // For every protocol: apps meet on UDP, and phones on TCP.
            let allow = "remoteip=localsubnet profile=any";
            let remove = format!(r#"{netsh} delete rule name=all program="{program}""#);
            let add =
                format!(r#"{netsh} add rule name="Parlor" dir=in action=allow program="{program}" {allow}"#);
            ("Windows Defender Firewall", format!("{remove}\n{add}"))
        }
        Firewall::MacOs => {
            let tool = "sudo /usr/libexec/ApplicationFirewall/socketfilterfw";
            let program = format!("'{}'", program.replace('\'', r"'\''"));
            ("macOS", format!("{tool} --add {program} && {tool} --unblockapp {program}"))
        }
        Firewall::Ufw => {
            ("ufw", format!("sudo ufw allow {DEFAULT_PORT},5353/udp && sudo ufw allow {DEFAULT_PORT}/tcp"))
        }
        Firewall::Firewalld => {
            // One call takes either a port or a service, and a permanent rule counts only after a reload.
            let tool = "sudo firewall-cmd";
            let port =
                format!("{tool} --permanent --add-port={DEFAULT_PORT}/udp --add-port={DEFAULT_PORT}/tcp");
            ("firewalld", format!("{port} && {tool} --permanent --add-service=mdns && {tool} --reload"))
        }
    };
    Finding::Firewall { name, command }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command(firewall: Firewall, program: &str) -> String {
        let Finding::Firewall { command, .. } = advice(firewall, program) else { panic!("no firewall") };
        command
    }

    #[test]
    fn windows_drops_the_programs_rules_and_then_allows_it_by_its_plain_path() {
        let expected = [
            r#"netsh advfirewall firewall delete rule name=all program="C:\Users\Ann B\parlor.exe""#,
            r#"netsh advfirewall firewall add rule name="Parlor" dir=in action=allow program="C:\Users\Ann B\parlor.exe" remoteip=localsubnet profile=any"#,
        ];
        assert_eq!(command(Firewall::Windows, r"\\?\C:\Users\Ann B\parlor.exe"), expected.join("\n"));
        assert!(command(Firewall::Windows, r"\\?\UNC\lab\parlor.exe").contains(r#"="\\lab\parlor.exe""#));
    }

    #[test]
    fn firewalld_gets_the_port_and_the_service_in_separate_lasting_rules() {
        let expected = [
            "sudo firewall-cmd --permanent --add-port=47474/udp --add-port=47474/tcp",
            "sudo firewall-cmd --permanent --add-service=mdns",
            "sudo firewall-cmd --reload",
        ];
        assert_eq!(command(Firewall::Firewalld, "/usr/bin/parlor"), expected.join(" && "));
    }

    #[cfg(unix)]
    #[test]
    fn macos_path_reaches_the_firewall_as_one_word_whatever_is_in_it() {
        let program = "/Users/ann/Ann's $HOME; games/parlor";
        let script = format!(r#"sudo() {{ echo "$#$2 $3"; }}; {}"#, command(Firewall::MacOs, program));
        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        assert_eq!(
            String::from_utf8(output).unwrap(),
            format!("3--add {program}\n3--unblockapp {program}\n")
        );
    }
}
