//! Checking why friends might not be seen: interfaces, multicast, the port, and those who were heard.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
    path::Path,
    time::Duration,
};

use parlor_net::{
    DEFAULT_PORT, Endpoint, Fingerprint, Identity, Scope,
    interface::{self, Interface, Kind},
};
use tokio::task::JoinSet;

use super::{
    advert::Neighbour,
    discovery::{self, Listing},
    finding::Finding,
    firewall,
    network::{Network, OwnAddresses},
    tasks::Slot,
};
use crate::store::Profile;

const LISTENING: Duration = Duration::from_millis(1_500);
const MOST_DIALLED: usize = 8;
/// A classroom of copies.
const MOST_SUSPECTS: usize = 64;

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
    pub(super) fn start(&mut self, endpoint: &Endpoint, people: Vec<Neighbour>) {
        self.check.start(examine(endpoint.clone(), self.scope, people));
    }

    /// Waits for a check's findings. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<Vec<Finding>> {
        self.check.finished().await
    }
}

/// All that [`check_network_for`] has found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checkup {
    pub findings: Vec<Finding>,
    /// Each is a problem.
    pub shared_profiles: Vec<SharedProfile>,
}

/// A profile that was copied from one computer to another, as handshakes have proved.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedProfile {
    /// The other computers on which it is running. Never empty.
    pub computers: Vec<IpAddr>,
    /// Whether it is the profile that the check was made for.
    pub is_own: bool,
}

/// The check without a running node. It needs no profile, and advertises nothing.
pub async fn check_network(network: &Network) -> Vec<Finding> {
    check_network_for(network, None).await.findings
}

/// As [`check_network`], and also looks for copies of any profile, and of the one in this folder.
/// The folder is only read, and may be in use.
pub async fn check_network_for(network: &Network, profile: Option<&Path>) -> Checkup {
    let Listing { nearby, mut namesakes } =
        discovery::listen(network, LISTENING, |_| false).await.unwrap_or_default();
    let identity = Identity::generate().map_err(|error| error.to_string());
    let bound = identity
        .and_then(|identity| Endpoint::bind(identity, network.scope).map_err(|error| error.to_string()));
    let endpoint = match bound {
        Ok(endpoint) => endpoint,
        Err(cause) => {
            let findings = [interfaces(network.scope).await, vec![Finding::NoPort(cause)]].concat();
            return Checkup { findings, shared_profiles: Vec::new() };
        }
    };
    let own = profile.and_then(Profile::fingerprint_in);
    namesakes.extend(nearby.people.iter().filter(|app| Some(app.fingerprint) == own).cloned());
    let (findings, shared_profiles) = tokio::join!(
        examine(endpoint.clone(), network.scope, nearby.people),
        shared_profiles(&endpoint, OwnAddresses::new(network.scope, endpoint.port()), own, namesakes)
    );
    Checkup { findings, shared_profiles }
}

/// Anyone can advertise any fingerprint, so each of the `suspects` has to prove its own.
async fn shared_profiles(
    endpoint: &Endpoint,
    here: OwnAddresses,
    own: Option<Fingerprint>,
    suspects: Vec<Neighbour>,
) -> Vec<SharedProfile> {
    let prove = |Neighbour { fingerprint, addresses, .. }| {
        let endpoint = endpoint.clone();
        async move {
            let (link, _) = endpoint.dial(&addresses, Some(fingerprint)).await.ok()?;
            // The best address, since one computer may answer at any of several.
            Some((fingerprint, addresses.first()?.ip(), here.is_this_computer(link.address())))
        }
    };
    let proofs: JoinSet<_> = suspects.into_iter().take(MOST_SUSPECTS).map(prove).collect();
    let mut holders: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (fingerprint, computer, is_here) in proofs.join_all().await.into_iter().flatten() {
        // On this computer, our own profile is our own app's.
        if !is_here || Some(fingerprint) != own {
            holders.entry(fingerprint).or_default().insert(computer);
        }
    }
    let shared = holders.into_iter().map(|(fingerprint, computers)| SharedProfile {
        computers: Vec::from_iter(computers),
        is_own: Some(fingerprint) == own,
    });
    shared.filter(|profile| profile.is_own || profile.computers.len() > 1).collect()
}

async fn examine(endpoint: Endpoint, scope: Scope, people: Vec<Neighbour>) -> Vec<Finding> {
    let mut findings = interfaces(scope).await;
    let port = endpoint.port();
    findings.push(if port == DEFAULT_PORT { Finding::Port(port) } else { Finding::PortTaken(DEFAULT_PORT) });
    if scope == Scope::Lan
        && let Some(firewall) = firewall::finding()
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
