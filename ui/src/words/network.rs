//! What the network check found, and what to do about it.

use parlor_assets::t;
use parlor_engine::node::{Finding, Severity};

pub(crate) fn severity(severity: Severity) -> String {
    match severity {
        Severity::Fine => t!("doctor-ok"),
        Severity::Note => t!("doctor-note"),
        Severity::Problem => t!("doctor-problem"),
    }
}

pub(crate) fn finding(finding: &Finding) -> (String, Option<String>) {
    match finding {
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
        Finding::Firewall { name, command } => {
            (t!("doctor-firewall", name = *name), Some(t!("doctor-firewall-advice", command = command)))
        }
        Finding::Reached(name) => (t!("doctor-reached", name = name.as_str()), None),
        Finding::Unreachable { name, port } => (
            t!("doctor-unreachable", name = name.as_str()),
            Some(t!("doctor-unreachable-advice", port = port)),
        ),
        Finding::Nobody => (t!("doctor-nobody"), Some(t!("doctor-nobody-advice"))),
    }
}
