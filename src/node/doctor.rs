//! Checking why friends might not be seen: interfaces, multicast, the port, and those who were heard.

use std::{collections::BTreeSet, fs, net::IpAddr, path::Path, time::Duration};

use parlor_net::{
    DEFAULT_PORT, Endpoint, Identity, Scope,
    interface::{self, Interface, Kind},
};
use tokio::task::JoinSet;

use super::{Neighbour, Network, discovery};
use crate::text::Name;

const LISTENING: Duration = Duration::from_millis(1_500);
const MOST_DIALLED: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    Connected {
        interface: String,
        address: IpAddr,
    },
    /// By `--loopback`.
    ThisComputerOnly,
    NoNetwork,
    Vpn {
        interface: String,
    },
    Multicast {
        interface: String,
        works: bool,
    },
    Port(u16),
    /// This is the usual one.
    PortTaken(u16),
    NoPort(String),
    /// One that is on, and the command that would let Parlor through it.
    Firewall {
        name: &'static str,
        command: String,
    },
    Reached(Name),
    Unreachable {
        name: Name,
        port: u16,
    },
    Nobody,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Fine,
    /// It may be why friends are missing.
    Note,
    Problem,
}

impl Finding {
    pub fn severity(&self) -> Severity {
        match self {
            Self::Connected { .. }
            | Self::Multicast { works: true, .. }
            | Self::Port(_)
            | Self::Reached(_) => Severity::Fine,
            Self::ThisComputerOnly
            | Self::Vpn { .. }
            | Self::PortTaken(_)
            | Self::Firewall { .. }
            | Self::Nobody => Severity::Note,
            Self::NoNetwork
            | Self::Multicast { works: false, .. }
            | Self::NoPort(_)
            | Self::Unreachable { .. } => Severity::Problem,
        }
    }
}

/// The check without a running node. It needs no profile, and advertises nothing.
pub async fn check_network(network: &Network) -> Vec<Finding> {
    let people =
        discovery::listen(network, LISTENING, false).await.map(|nearby| nearby.people).unwrap_or_default();
    let identity = Identity::generate().map_err(|error| error.to_string());
    match identity
        .and_then(|identity| Endpoint::bind(identity, network.scope).map_err(|error| error.to_string()))
    {
        Ok(endpoint) => examine(endpoint, network.scope, people).await,
        Err(cause) => [interfaces(network.scope).await, vec![Finding::NoPort(cause)]].concat(),
    }
}

pub(super) async fn examine(endpoint: Endpoint, scope: Scope, people: Vec<Neighbour>) -> Vec<Finding> {
    let mut findings = interfaces(scope).await;
    let port = endpoint.port();
    findings.push(if port == DEFAULT_PORT { Finding::Port(port) } else { Finding::PortTaken(DEFAULT_PORT) });
    findings.extend(firewall().filter(|_| scope == Scope::Lan));
    findings
        .extend((people.is_empty() && !findings.contains(&Finding::NoNetwork)).then_some(Finding::Nobody));
    let dial = |Neighbour { fingerprint, name, addresses, .. }| {
        let endpoint = endpoint.clone();
        async move {
            match endpoint.dial(&addresses, Some(fingerprint)).await {
                Ok(_) => Finding::Reached(name),
                Err(_) => Finding::Unreachable {
                    name,
                    port: addresses.first().map_or(DEFAULT_PORT, |address| address.port()),
                },
            }
        }
    };
    findings.extend(people.into_iter().take(MOST_DIALLED).map(dial).collect::<JoinSet<_>>().join_all().await);
    findings
}

async fn interfaces(scope: Scope) -> Vec<Finding> {
    if scope == Scope::Loopback {
        return vec![Finding::ThisComputerOnly];
    }
    let (mut findings, mut seen) = (Vec::new(), BTreeSet::new());
    for Interface { name, ip, kind, .. } in
        interface::all().into_iter().filter(|one| seen.insert(one.name.clone()))
    {
        match kind {
            Kind::Lan => findings.push(Finding::Connected { interface: name.clone(), address: ip }),
            Kind::Vpn => findings.push(Finding::Vpn { interface: name.clone() }),
            Kind::Virtual | Kind::Loopback => {}
        }
        if let (Kind::Lan, IpAddr::V4(ip)) = (kind, ip) {
            findings
                .push(Finding::Multicast { interface: name, works: interface::hears_multicast(ip).await });
        }
    }
    if !matches!(findings.first(), Some(Finding::Connected { .. })) {
        findings.insert(0, Finding::NoNetwork);
    }
    findings
}

/// Only Linux's two common ones are known.
fn firewall() -> Option<Finding> {
    let has_ufw = fs::read_to_string("/etc/ufw/ufw.conf")
        .is_ok_and(|text| text.lines().any(|line| line == "ENABLED=yes"));
    let (name, command) = if has_ufw {
        ("ufw", format!("sudo ufw allow {DEFAULT_PORT},5353/udp"))
    } else if Path::new("/run/firewalld").exists() {
        ("firewalld", format!("sudo firewall-cmd --add-port={DEFAULT_PORT}/udp --add-service=mdns"))
    } else {
        return None;
    };
    Some(Finding::Firewall { name, command })
}
