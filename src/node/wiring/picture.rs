//! What there is to show of a room's peer at one moment.

use std::sync::Arc;

use super::links::Links;
use crate::{
    node::{
        network::OwnAddresses,
        snapshot::{Place, Visit},
    },
    room::{LinkId, Outlook, Peer, RoomView, Trouble},
    text::Title,
};

pub(in crate::node) struct Picture {
    title: Title,
    view: Option<Arc<RoomView>>,
    trouble: Option<Trouble>,
    outlook: Outlook,
    link_to_host: Option<LinkId>,
}

impl Picture {
    pub(in crate::node) fn of(peer: &Peer) -> Self {
        Self {
            title: peer.lobby().title.clone(),
            view: peer.view().cloned(),
            trouble: peer.trouble(),
            outlook: peer.outlook(),
            link_to_host: peer.link_to_host(),
        }
    }

    pub(in crate::node) fn has_view(&self) -> bool {
        self.view.is_some()
    }

    pub(in crate::node) fn outlook(&self) -> Outlook {
        self.outlook.clone()
    }

    /// What to show of this room, given what was `shown` last.
    pub(in crate::node) fn place(&self, shown: &Place, own: OwnAddresses, links: &Links) -> Place {
        let trouble = self.trouble.clone();
        let Some(room) = self.view.clone() else {
            return match trouble {
                Some(trouble) => Place::Waiting(self.title.clone(), trouble),
                None => Place::Joining,
            };
        };
        let before = if let Place::Room(visit) = shown { Some(visit) } else { None };
        let to_host = self.link_to_host.and_then(|link| links.get(link));
        let ping = match (to_host, before) {
            (None, _) => None,
            (Some(_), _) if trouble == Some(Trouble::HostLost) => None,
            // A ping that wanders is no reason to redraw.
            (Some(_), Some(before)) if Arc::ptr_eq(&before.room, &room) => before.ping,
            (Some(link), _) => Some(link.round_trip()),
        };
        let addresses = match (to_host, before) {
            (Some(link), _) => [link.address()].into(),
            // Asking the system for our addresses is too slow for every turn of the loop.
            (None, Some(before)) if before.room.is_host() == room.is_host() => before.addresses.clone(),
            (None, _) => own.all().into(),
        };
        Place::Room(Visit { room, addresses, ping, trouble })
    }
}
