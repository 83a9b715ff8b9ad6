//! Checking why friends might not be seen: interfaces, multicast, the port, and those who were heard.

use std::{collections::BTreeSet, fs, net::IpAddr, path::Path, time::Duration};

use parlor_net::{
    DEFAULT_PORT, Endpoint, Identity, Scope,
    interface::{self, Interface, Kind},
};
use tokio::task::JoinSet;

use super::{advert::Neighbour, discovery, finding::Finding, nearby::Nearby, network::Network, tasks::Slot};

const LISTENING: Duration = Duration::from_millis(1_500);
const MOST_DIALLED: usize = 8;

/// Checks the network for a running node.
pub(super) struct Doctor {
    scope: Scope,
    check: Slot<Vec<Finding>>,
}

impl Doctor {
    pub(super) fn new(scope: Scope) -> Self {
        Self { scope, check: Slot::empty() }
    }

    /// Replaces a check that is still running.
    pub(super) fn start(&mut self, endpoint: &Endpoint, nearby: &Nearby) {
        self.check.start(examine(endpoint.clone(), self.scope, nearby.people.clone()));
    }

    /// Waits for a check's findings. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<Vec<Finding>> {
        self.check.finished().await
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

async fn examine(endpoint: Endpoint, scope: Scope, people: Vec<Neighbour>) -> Vec<Finding> {
    let mut findings = interfaces(scope).await;
    let port = endpoint.port();
    findings.push(if port == DEFAULT_PORT { Finding::Port(port) } else { Finding::PortTaken(DEFAULT_PORT) });
    if scope == Scope::Lan
        && let Some(firewall) = firewall()
    {
        findings.push(firewall);
    }
    // Without a network, hearing nobody is no news.
    if people.is_empty() && !findings.contains(&Finding::NoNetwork) {
        findings.push(Finding::Nobody);
    }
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
    // All at once, since each dial that fails takes seconds.
    let dials: JoinSet<_> = people.into_iter().take(MOST_DIALLED).map(dial).collect();
    findings.extend(dials.join_all().await);
    findings
}

async fn interfaces(scope: Scope) -> Vec<Finding> {
    if scope == Scope::Loopback {
        return vec![Finding::ThisComputerOnly];
    }
    let mut findings = Vec::new();
    let mut seen = BTreeSet::new();
    for Interface { name, ip, kind, .. } in interface::all() {
        // An interface is listed once for each of its addresses, with the best first.
        let is_first = seen.insert(name.clone());
        if !is_first {
            continue;
        }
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
