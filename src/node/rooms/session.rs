//! One room: its [`Peer`], wired to the world.

use std::net::SocketAddr;

use parlor_net::{Endpoint, Fingerprint, Link};

use crate::{
    node::{
        call::Opened,
        clock::Clock,
        nearby::Nearby,
        network::OwnAddresses,
        notice::Notice,
        snapshot::Place,
        user::User,
        wiring::{Caller, Links, Picture, Wiring},
    },
    protocol::{Extension, Request},
    room::{Outlook, Peer},
    store::Store,
};

/// This app's part in one room.
pub(super) struct Session {
    peer: Peer,
    wiring: Wiring<Picture>,
}

impl Session {
    pub(super) fn new(clock: Clock, peer: Peer, links: Links) -> Self {
        Self { peer, wiring: Wiring::new(clock, links) }
    }

    pub(super) fn peer(&self) -> &Peer {
        &self.peer
    }

    pub(super) fn request(&mut self, request: &Request) {
        let now = self.wiring.now(&mut self.peer);
        self.peer.request(now, request);
    }

    pub(super) fn request_extension(&mut self, extension: &Extension) {
        let now = self.wiring.now(&mut self.peer);
        if !self.peer.request_extension(now, extension) {
            tracing::debug!(key = extension.key(), "no host takes this extension");
        }
    }

    pub(super) fn stop_waiting(&mut self) {
        let now = self.wiring.now(&mut self.peer);
        self.peer.stop_waiting(now);
    }

    pub(super) fn join_other_side(&mut self) {
        let now = self.wiring.now(&mut self.peer);
        self.peer.join_other_side(now);
    }

    /// The session must be run until its peer is done, which takes a round trip or two.
    pub(super) fn leave(&mut self) {
        let now = self.wiring.now(&mut self.peer);
        self.peer.leave(now);
        self.wiring.mute();
    }

    /// The peer judges the caller's hello, and answers one that it cannot read.
    pub(super) fn accept(&mut self, caller: Opened) {
        let Caller { link, peer, from, first_frame } = self.wiring.accept(caller);
        let now = self.wiring.now(&mut self.peer);
        self.peer.accept(now, link, peer, from);
        self.peer.receive(now, link, &first_frame);
    }

    /// Waits for the next thing that concerns the peer, and feeds it in. Safe to cancel.
    pub(super) async fn next(&mut self) {
        self.wiring.next(&mut self.peer).await;
    }

    /// Starts the peer's writes, and holds each other chore back until the writes before it are done.
    pub(super) fn take_chores(&mut self, user: &mut User) {
        let now = self.wiring.now(&mut self.peer);
        self.peer.report_avatar(now, user.settings().avatar());
        let store = user.store_mut();
        self.take_tasks(store);
        // After the tasks, so that the store has every round that the peer has seen.
        if let Some(skills) = store.final_skills() {
            self.peer.report_skills(now, &skills);
            self.take_tasks(store);
        }
        self.wiring.show(Picture::of(&self.peer), store);
    }

    fn take_tasks(&mut self, store: &mut Store) {
        while let Some(task) = self.peer.poll_task() {
            self.wiring.take_task(task, &self.peer.lobby().rules, store);
        }
    }

    /// Does the chores whose writes are done. Returns what the player must be told.
    pub(super) fn do_chores(&mut self, store: &Store, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Notice> {
        self.wiring.follow_host(self.peer.link_to_host(), endpoint);
        self.wiring.do_deeds(store, endpoint, nearby)
    }

    /// Whether any chore still waits for a write.
    pub(super) fn is_writing(&self) -> bool {
        self.wiring.is_writing()
    }

    pub(super) fn has_picture(&self) -> bool {
        self.wiring.picture().is_some()
    }

    /// Where others can join.
    pub(super) fn host_address(&self, own: OwnAddresses) -> Option<SocketAddr> {
        match self.peer.link_to_host() {
            Some(link) => self.wiring.links().get(link).map(Link::address),
            None => own.all().first().copied(),
        }
    }

    /// While hosting: where this member is being heard from.
    pub(super) fn address_of(&self, member: Fingerprint) -> Option<SocketAddr> {
        self.wiring.links().get(self.peer.live_link_of(member)?).map(Link::address)
    }

    pub(super) fn outlook(&self) -> Outlook {
        self.wiring.picture().map(Picture::outlook).unwrap_or_default()
    }

    /// What to show of this room, given what was `shown` last.
    pub(super) fn place(&self, shown: &Place, own: OwnAddresses) -> Place {
        self.wiring.picture().map_or(Place::Joining, |picture| picture.place(shown, own, self.wiring.links()))
    }
}
