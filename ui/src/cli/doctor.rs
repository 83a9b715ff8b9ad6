//! `parlor doctor`.

use std::io;

use parlor_assets::t;
use parlor_engine::node::{Checkup, Finding, Severity, System};
use serde_json::json;

use super::{Failure, Output};
use crate::{
    web,
    words::network::{self, Diagnosis},
};

pub(super) fn report(checkup: &Checkup, output: Output) -> Result<(), Failure> {
    let Checkup { findings, shared_profiles, .. } = checkup;
    for finding in findings {
        print(output, subject(finding), finding.severity(), network::finding(finding, System::THIS))?;
    }
    let (severity, diagnosis) = network::phones_port(web::is_usual_port_free());
    print(output, "phones", severity, diagnosis)?;
    for profile in shared_profiles {
        let computers = profile.computers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let key = if profile.is_own { "doctor-own-profile-shared" } else { "doctor-profile-shared" };
        let advice = Some(t!("doctor-profile-shared-advice"));
        let diagnosis = Diagnosis { found: t!(key, computers = computers), advice, command: None };
        print(output, "peer", Severity::Problem, diagnosis)?;
    }
    let is_healthy =
        shared_profiles.is_empty() && findings.iter().all(|finding| finding.severity() != Severity::Problem);
    is_healthy.then_some(()).ok_or_else(|| Failure::Failed(t!("doctor-problems")))
}

/// For a node that could not start.
pub(super) fn no_port(error: &io::Error) -> Failure {
    let Diagnosis { found, advice, .. } = network::finding(&Finding::NoPort(error.to_string()), System::THIS);
    Failure::Failed(format!("{found}\n{}", advice.unwrap_or_default()))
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
