//! One `_parlor._udp` service for each running app, and a view of everyone else's.
//!
//! The instance name is random, so it needs no probing and can be announced at once. What an app
//! has to say goes in TXT fields, whose meaning is the caller's business.

use std::{
    collections::BTreeMap,
    net::{SocketAddr, SocketAddrV6},
    time::Duration,
};

use mdns_sd::{IfKind, Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{
    Scope, address,
    service::{REVISION, SERVICE_TYPE, Service},
    unicast_query::UnicastQuery,
};

/// The limit of one TXT `key=value`.
const MAX_FIELD_BYTES: usize = 255;

#[derive(Debug, thiserror::Error)]
#[error("discovery on the local network failed: {0}")]
pub struct PresenceError(#[from] mdns_sd::Error);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sighting {
    /// New or changed; replaces what was known of the instance.
    Seen(Service),
    /// An early answer to a unicast query, with one address.
    /// No `Gone` follows it, unless it is `Seen` too.
    Glimpsed(Service),
    Gone {
        instance: String,
    },
}

pub struct Presence {
    daemon: ServiceDaemon,
    scope: Scope,
    name: String,
    revision: u64,
}

pub struct Browser {
    events: Receiver<ServiceEvent>,
    /// `None` if it could not be sent, which only makes the first sightings later.
    query: Option<UnicastQuery>,
    scope: Scope,
}

impl Presence {
    pub fn start(scope: Scope) -> Result<Self, PresenceError> {
        let daemon = ServiceDaemon::new()?;
        if scope == Scope::Loopback {
            daemon.disable_interface(IfKind::All)?;
            daemon.enable_interface(IfKind::LoopbackV4)?;
        }
        Ok(Self { daemon, scope, name: format!("parlor-{:016x}", rand::random::<u64>()), revision: 0 })
    }

    /// Needs a tokio runtime.
    pub fn browse(&self) -> Result<Browser, PresenceError> {
        Ok(Browser {
            events: self.daemon.browse(SERVICE_TYPE)?,
            query: UnicastQuery::ask(self.scope).ok(),
            scope: self.scope,
        })
    }

    /// Announces `fields`, replacing the previous advert. A value too long for TXT is cut.
    pub fn advertise(&mut self, port: u16, fields: &BTreeMap<String, String>) -> Result<(), PresenceError> {
        self.revision += 1;
        let revision = self.revision.to_string();
        let mut txt = vec![(REVISION, revision.as_str())];
        txt.extend(fields.iter().map(|(key, value)| {
            let room = MAX_FIELD_BYTES.saturating_sub(key.len() + 1);
            (key.as_str(), &value[..value.floor_char_boundary(room)])
        }));
        let host = format!("{}.local.", self.name);
        let mut info =
            ServiceInfo::new(SERVICE_TYPE, &self.name, &host, "", port, txt.as_slice())?.enable_addr_auto();
        info.set_requires_probe(false);
        info.set_host_ttl(ServiceInfo::MIN_TTL)?;
        info.set_other_ttl(ServiceInfo::MIN_TTL)?;
        Ok(self.daemon.register(info)?)
    }

    /// Says goodbye, and advertises nothing until asked again.
    pub fn withdraw(&mut self) {
        let _ = self.daemon.unregister(&format!("{}.{SERVICE_TYPE}", self.name));
    }

    /// Says goodbye, so that others need not wait for the advert to expire.
    pub async fn stop(self) {
        const GOODBYE: Duration = Duration::from_millis(500);

        if let Ok(done) = self.daemon.shutdown() {
            let _ = tokio::time::timeout(GOODBYE, done.recv_async()).await;
        }
    }
}

impl Browser {
    /// The next change, this app's own advert included. Safe to cancel.
    pub async fn next(&self) -> Option<Sighting> {
        loop {
            let event = tokio::select! {
                event = self.events.recv_async() => event.ok()?,
                Some(service) = async { self.query.as_ref()?.next().await } => return Some(Sighting::Glimpsed(service)),
            };
            if let Some(sighting) = self.sighting(event) {
                return Some(sighting);
            }
        }
    }

    /// A change that has come already.
    pub fn try_next(&self) -> Option<Sighting> {
        self.events.try_iter().find_map(|event| self.sighting(event))
    }

    fn sighting(&self, event: ServiceEvent) -> Option<Sighting> {
        match event {
            ServiceEvent::ServiceResolved(resolved) => self.read(&resolved).map(Sighting::Seen),
            ServiceEvent::ServiceRemoved(_, instance) => Some(Sighting::Gone { instance }),
            _ => None,
        }
    }

    fn read(&self, resolved: &ResolvedService) -> Option<Service> {
        let reachable = resolved.addresses.iter().filter(|ip| self.scope.reaches(ip.to_ip_addr()));
        let mut addresses: Vec<SocketAddr> = reachable
            .map(|ip| match ip {
                ScopedIp::V6(v6) if v6.addr().is_unicast_link_local() => {
                    SocketAddrV6::new(*v6.addr(), resolved.port, 0, v6.scope_id().index).into()
                }
                _ => SocketAddr::new(ip.to_ip_addr(), resolved.port),
            })
            .collect();
        address::sort(&mut addresses);
        addresses.dedup();
        let fields = resolved.txt_properties.clone().into_property_map_str().into_iter().collect();
        (!addresses.is_empty()).then(|| Service::new(resolved.fullname.clone(), addresses, fields))
    }
}
