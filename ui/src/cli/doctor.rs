//! `parlor doctor`.

use std::io;

use parlor_assets::t;
use parlor_engine::node::{Finding, Severity, System};
use serde_json::json;

use super::{Failure, Output};
use crate::words::network::{self, Diagnosis};

pub(super) fn report(findings: &[Finding], output: Output) -> Result<(), Failure> {
    for finding in findings {
        print(output, subject(finding), finding.severity(), network::finding(finding, System::THIS))?;
    }
    let is_healthy = findings.iter().all(|finding| finding.severity() != Severity::Problem);
    is_healthy.then_some(()).ok_or_else(|| Failure::Failed(t!("doctor-problems")))
}

fn print(output: Output, check: &str, severity: Severity, diagnosis: Diagnosis) -> io::Result<()> {
    let Diagnosis { found, advice, command } = diagnosis;
    let status = ["ok", "note", "problem"][severity as usize];
    // Scripts find the command in the advice too.
    let in_full = advice.as_ref().map(|advice| match &command {
        Some(command) => format!("{advice} {command}"),
        None => advice.clone(),
    });
    let mut json = json!({"check": check, "status": status, "found": found, "advice": in_full});
    if let Some(command) = &command {
        json["command"] = json!(command);
    }
    output.line(&json, || {
        let lines = advice.iter().chain(&command).flat_map(|text| text.lines());
        let rest: String = lines.map(|line| format!("\n{:10}{line}", "")).collect();
        format!("{:10}{found}{rest}", network::severity(severity))
    })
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
