//! Announcing this app's advert, and keeping track of everyone else's.

use std::sync::Arc;

use parlor_net::{Browser, Fingerprint, Presence, PresenceError, Sighting};

use super::announcer::Announcer;
use crate::{
    node::{
        advert::{self, Fields, Hosted, Neighbour},
        clock::Clock,
        nearby::{Directory, Nearby},
        network::Network,
        sender::Sender,
    },
    protocol::{Features, RoomId},
};

pub(in crate::node) struct Discovery {
    clock: Clock,
    lan_id: String,
    /// `None` until it is started. Without it nothing is advertised, and the list stays empty.
    mdns: Option<Mdns>,
    directory: Directory,
    nearby: Arc<Nearby>,
}

struct Mdns {
    announcer: Announcer,
    browser: Browser,
}

impl Discovery {
    /// The adverts of `own` are left off the list.
    pub(in crate::node) fn new(network: &Network, own: Option<Fingerprint>, clock: Clock) -> Self {
        Self {
            clock,
            lan_id: network.lan_id.clone(),
            mdns: None,
            directory: Directory::new(network.lan_id.clone(), own),
            nearby: Arc::default(),
        }
    }

    /// `port` is the one that adverts will name.
    pub(in crate::node) fn start(&mut self, network: &Network, port: u16) -> Result<(), PresenceError> {
        let presence = Presence::start(network.scope)?;
        let browser = presence.browse()?;
        self.mdns = Some(Mdns { announcer: Announcer::new(presence, port), browser });
        Ok(())
    }

    pub(in crate::node) fn nearby(&self) -> &Arc<Nearby> {
        &self.nearby
    }

    /// Says who we are, the room that we are in, and the one that we host. It goes out in [`Self::next`].
    pub(in crate::node) fn advertise(
        &mut self,
        me: &Sender,
        room: Option<RoomId>,
        hosted: Option<Hosted<'_>>,
    ) {
        let Some(mdns) = &mut self.mdns else { return };
        let Sender { fingerprint, name, tint } = me.clone();
        let me = Neighbour {
            fingerprint,
            name,
            tint,
            room,
            addresses: Vec::new(),
            features: Features::of_protocol(),
        };
        let is_hosting = hosted.is_some();
        mdns.announcer.set(advert::write(&me, &self.lan_id, hosted), is_hosting);
    }

    pub(in crate::node) fn withdraw(&mut self) {
        if let Some(mdns) = &mut self.mdns {
            mdns.announcer.withdraw();
        }
    }

    /// Our advert, for someone who asks directly. Empty while nothing is advertised.
    pub(in crate::node) fn own_advert(&self) -> Fields {
        self.mdns.as_ref().map(|mdns| mdns.announcer.fields().clone()).unwrap_or_default()
    }

    /// Takes in what was learnt without multicast.
    pub(in crate::node) fn note(&mut self, sighting: Sighting) {
        // Silent rooms are unlisted in `next`, which does nothing without mDNS.
        if self.mdns.is_none() {
            return;
        }
        let is_news = self.directory.note(self.clock.elapsed(), sighting);
        if is_news {
            self.nearby = Arc::new(self.directory.nearby());
        }
    }

    /// Does the announcing, and returns when [`Self::nearby`] may have changed. Safe to cancel:
    /// nothing is awaited between taking a sighting and listing it.
    pub(in crate::node) async fn next(&mut self) {
        let Some(Mdns { announcer, browser }) = &mut self.mdns else { return std::future::pending().await };
        let clock = self.clock;
        loop {
            announcer.announce_if_due(clock.elapsed());
            tokio::select! {
                Some(sighting) = browser.next() => {
                    let mut is_news = self.directory.note(clock.elapsed(), sighting);
                    // All that is waiting, so that a crowd's arrival makes one new list and not one each.
                    while let Some(sighting) = browser.try_next() {
                        is_news |= self.directory.note(clock.elapsed(), sighting);
                    }
                    if is_news {
                        break;
                    }
                }
                () = clock.sleep_until(self.directory.deadline()) => {
                    self.directory.expire(clock.elapsed());
                    break;
                }
                () = clock.sleep_until(announcer.deadline()) => {}
            }
        }
        self.nearby = Arc::new(self.directory.nearby());
        tracing::debug!(people = self.nearby.people.len(), "nearby");
    }

    /// Says goodbye, so that others need not wait for our advert to expire.
    pub(in crate::node) async fn stop(self) {
        if let Some(mdns) = self.mdns {
            mdns.announcer.stop().await;
        }
    }
}
