//! Telling the face and the network how things stand.

use std::sync::Arc;

use parlor_net::Link;

use super::Driver;
use crate::node::{Neighbour, Place, Visit, advert::Hosted, session::Session};

impl Driver {
    pub(super) fn place(&self) -> Place {
        let Some(Session { peer, links, .. }) = &self.session else {
            return if self.joining.is_empty() { Place::Home } else { Place::Joining };
        };
        let (trouble, link) = (peer.trouble(), peer.link_to_host().and_then(|link| links.get(link)));
        let Some(room) = peer.view().cloned() else {
            return trouble
                .map_or(Place::Joining, |trouble| Place::Waiting(peer.lobby().title.clone(), trouble));
        };
        let before = if let Place::Room(visit) = &self.snapshot.place { Some(visit) } else { None };
        // A ping that wanders is no reason to redraw.
        let ping = before
            .filter(|visit| Arc::ptr_eq(&visit.room, &room))
            .map_or(link.map(Link::round_trip), |visit| visit.ping);
        let addresses = match (link, before.filter(|visit| visit.room.is_host() == room.is_host())) {
            (Some(link), _) => [link.address()].into(),
            (None, Some(visit)) => visit.addresses.clone(),
            (None, None) => self.addresses().into(),
        };
        Place::Room(Visit { room, addresses, ping: ping.filter(|_| link.is_some()), trouble })
    }

    pub(super) fn publish(&mut self) {
        (self.snapshot.place, self.snapshot.is_matching) = (self.place(), self.quest.is_some());
        if *self.snapshot.settings != *self.profile.settings() {
            self.snapshot.settings = Arc::new(self.profile.settings().clone());
        }
        if *self.snapshots.borrow() != self.snapshot {
            self.snapshots.send_replace(self.snapshot.clone());
        }
        let peer = self.session.as_ref().map(|session| &session.peer);
        let (name, tint) = (self.snapshot.name.clone(), self.snapshot.tint);
        let me = Neighbour {
            fingerprint: self.me(),
            name,
            tint,
            room: peer.map(|peer| peer.lobby().id),
            addresses: Vec::new(),
        };
        let is_playing = self.snapshot.room().is_some_and(|room| room.playing().is_some());
        if let Some(discovery) = &mut self.discovery {
            let hosted = peer.and_then(|peer| {
                Some(Hosted {
                    lobby: peer.lobby(),
                    is_playing,
                    is_quick: self.quest.is_some(),
                    term: peer.term()?,
                })
            });
            if self.profile.settings().appear_offline {
                discovery.withdraw()
            } else {
                discovery.advertise(&me, hosted)
            }
        }
    }
}
