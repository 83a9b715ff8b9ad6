//! `parlor doctor`.

use parlor_assets::t;
use parlor_engine::node::{Finding, Severity};
use serde_json::json;

use super::{Failure, Output};
use crate::words::network;

pub(super) fn report(findings: &[Finding], output: Output) -> Result<(), Failure> {
    for finding in findings {
        let (found, advice) = network::finding(finding);
        let status = ["ok", "note", "problem"][finding.severity() as usize];
        output.line(
            &json!({"check": subject(finding), "status": status, "found": found, "advice": advice}),
            || {
                let advice = advice.iter().map(|advice| format!("\n{:10}{advice}", "")).collect::<String>();
                format!("{:10}{found}{advice}", network::severity(finding.severity()))
            },
        )?;
    }
    let is_healthy = findings.iter().all(|finding| finding.severity() != Severity::Problem);
    is_healthy.then_some(()).ok_or_else(|| Failure::Failed(t!("doctor-problems")))
}

fn subject(finding: &Finding) -> &'static str {
    match finding {
        Finding::Connected { .. } | Finding::ThisComputerOnly | Finding::NoNetwork | Finding::Vpn { .. } => {
            "interface"
        }
        Finding::Multicast { .. } => "multicast",
        Finding::Port(_) | Finding::PortTaken(_) | Finding::NoPort(_) | Finding::Firewall { .. } => "port",
        Finding::Reached(_) | Finding::Unreachable { .. } | Finding::Nobody => "peer",
    }
}
