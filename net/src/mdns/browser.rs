//! An ordinary mDNS browser, which follows each advert for as long as its TTL says.
//!
//! It asks after every record that is about to expire, whether or not others have just asked, so a
//! crowd of browsers is loud. The [`Watcher`](super::Watcher) is the quiet way to see the same.

use std::{
    net::{SocketAddr, SocketAddrV6},
    sync::{Mutex, PoisonError},
};

use mdns_sd::{Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent};

use super::{
    service::{SERVICE_TYPE, Service, Sighting},
    unicast_query::UnicastQuery,
};
use crate::{Scope, address};

pub struct Browser {
    daemon: ServiceDaemon,
    browse: Mutex<Browse>,
    /// `None` if it could not be sent, which only makes the first sightings later.
    query: Option<UnicastQuery>,
    scope: Scope,
}

struct Browse {
    events: Receiver<ServiceEvent>,
    /// Whether so many events have waited that mdns-sd may have ended the browse for it.
    has_lagged: bool,
}

impl Browser {
    pub(super) fn start(daemon: &ServiceDaemon, scope: Scope) -> mdns_sd::Result<Self> {
        let browse = Mutex::new(Browse { events: daemon.browse(SERVICE_TYPE)?, has_lagged: false });
        Ok(Self { daemon: daemon.clone(), browse, query: UnicastQuery::ask(scope).ok(), scope })
    }

    /// The next change, this app's own advert included. Safe to cancel.
    pub async fn next(&self) -> Option<Sighting> {
        loop {
            let receiver = self.receiver();
            let event = tokio::select! {
                event = receiver.recv_async() => event.ok()?,
                Some(service) = async { self.query.as_ref()?.next().await } => return Some(Sighting::Glimpsed(service)),
            };
            if let Some(sighting) = self.sighting(event) {
                return Some(sighting);
            }
        }
    }

    /// A change that has come already.
    pub fn try_next(&self) -> Option<Sighting> {
        self.receiver().try_iter().find_map(|event| self.sighting(event))
    }

    /// mdns-sd ends a browse whose queue is full. Once that queue is read, another takes its place,
    /// and begins with all that is in the cache. A browse that ends for any other reason stays ended.
    fn receiver(&self) -> Receiver<ServiceEvent> {
        let mut browse = self.browse.lock().unwrap_or_else(PoisonError::into_inner);
        browse.has_lagged |= browse.events.capacity().is_some_and(|most| browse.events.len() > most / 2);
        let has_ended = browse.events.is_disconnected() && browse.events.is_empty();
        if has_ended
            && browse.has_lagged
            && let Ok(events) = self.daemon.browse(SERVICE_TYPE)
        {
            *browse = Browse { events, has_lagged: false };
        }
        browse.events.clone()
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

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, time::Duration};

    use super::*;
    use crate::Presence;

    #[tokio::test]
    async fn browse_goes_on_after_a_thousand_events_have_waited() {
        let mut presence = Presence::start(Scope::Loopback).unwrap();
        let browser = presence.browse().unwrap();
        let saying = |word: &str| BTreeMap::from([(word.to_owned(), std::process::id().to_string())]);
        let flood_and_read = async {
            // Each revision is an event. One that the daemon is too busy to take does not matter.
            while !browser.browse.lock().unwrap().events.is_disconnected() {
                let _ = presence.advertise(5, &saying("flood"));
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            while presence.advertise(5, &saying("after")).is_err() {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            loop {
                match browser.next().await.expect("the browse has ended") {
                    Sighting::Seen(service) if service.fields == saying("after") => break,
                    _ => {}
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(60), flood_and_read).await.unwrap();
    }
}
