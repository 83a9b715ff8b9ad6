//! One room: feeding its [`Peer`] what happens, and carrying out its chores.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Inbox, Link, address};
use tokio::task::JoinSet;

use super::{
    links::{Arrival, Links},
    thinkers::Thinkers,
};
use crate::{
    node::{
        call::Opened,
        clock::Clock,
        event::Event,
        nearby::Nearby,
        network::{OwnAddresses, as_text},
        snapshot::{Place, Visit},
        tasks,
        user::User,
    },
    protocol::{Address, Extension, Request},
    room::{
        self, Chore, Output, Peer,
        limits::{MAX_REQUEST_BYTES, MAX_UPDATE_BYTES},
    },
};

/// This app's part in one room. Sessions share nothing, not even the numbering of their links.
pub(super) struct Session {
    clock: Clock,
    peer: Peer,
    /// Dropping the session closes them, after what was sent.
    links: Links,
    thinkers: Thinkers,
    dials: JoinSet<Dialled>,
}

struct Dialled {
    member: Fingerprint,
    /// `None` if the member was not reached.
    ends: Option<(Link, Inbox)>,
}

impl Session {
    pub(super) fn new(clock: Clock, peer: Peer, links: Links) -> Self {
        Self { clock, peer, links, thinkers: Thinkers::default(), dials: JoinSet::new() }
    }

    pub(super) fn peer(&self) -> &Peer {
        &self.peer
    }

    pub(super) fn request(&mut self, request: &Request) {
        self.peer.request(self.clock.now(), request);
    }

    pub(super) fn request_extension(&mut self, extension: &Extension) {
        if !self.peer.request_extension(self.clock.now(), extension) {
            tracing::debug!(key = extension.key(), "no host takes this extension");
        }
    }

    /// The peer of a new room with this one's scores, if this one cannot go on.
    pub(super) fn carry_on(&mut self) -> Option<Peer> {
        self.peer.trouble()?;
        self.peer.carry_on(self.clock.now())
    }

    /// The peer judges the caller's hello, and answers one that it cannot read.
    pub(super) fn accept(&mut self, caller: Opened) {
        let fingerprint = caller.link.peer();
        let from = as_text(caller.link.address());
        let link = self.links.add(caller.link, caller.inbox, MAX_REQUEST_BYTES);
        self.peer.accept(self.clock.now(), link, fingerprint, from);
        self.peer.receive(self.clock.now(), link, &caller.first_frame);
    }

    /// Waits for the next thing that concerns the peer, and feeds it in. Safe to cancel: so is each
    /// wait, and nothing is awaited after one has ended.
    pub(super) async fn next(&mut self) {
        let clock = self.clock;
        let deadline = self.peer.deadline();
        tokio::select! {
            Arrival { link, frame } = self.links.next() => match frame {
                Some(bytes) => self.peer.receive(clock.now(), link, &bytes),
                None => self.peer.disconnect(clock.now(), link),
            },
            () = clock.sleep_until(deadline) => self.wake(deadline.unwrap_or_default()),
            Some((ticket, action)) = self.thinkers.next() => self.peer.decided(clock.now(), ticket, action),
            Some(dialled) = tasks::next_finished(&mut self.dials) => self.finish_dial(dialled),
        }
    }

    fn wake(&mut self, due: Duration) {
        let now = self.clock.now();
        tracing::trace!(late_us = now.elapsed.saturating_sub(due).as_micros(), "woke");
        // First, so that a member who has sent only acknowledgements is not taken for absent.
        for link in self.links.take_heard() {
            self.peer.heard(now, link);
        }
        self.peer.wake(now);
    }

    fn finish_dial(&mut self, Dialled { member, ends }: Dialled) {
        let Some((link, inbox)) = ends else {
            self.peer.dialled(self.clock.now(), member, None);
            return;
        };
        let link = self.links.add(link, inbox, MAX_UPDATE_BYTES);
        self.peer.dialled(self.clock.now(), member, Some(link));
    }

    /// Does the chores strictly in order, because a frame may rely on the journal before it being
    /// stored. Returns what the player must be told.
    pub(super) fn do_chores(&mut self, user: &mut User, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Event> {
        let unix_ms = self.clock.now().unix_ms;
        let mut events = Vec::new();
        while let Some(chore) = self.peer.poll() {
            match chore {
                Chore::Save(journal) => user.save_journal(&journal, unix_ms),
                Chore::Record(round) => user.add_round(&round, unix_ms),
                Chore::Forget(room) => user.forget_journal(room),
                Chore::Do(Output::Send(link, bytes)) => self.links.send(link, &bytes),
                Chore::Do(Output::Close(link)) => self.links.close(link),
                Chore::Do(Output::Think(job)) => self.thinkers.start(job),
                Chore::Do(Output::StopThinking(ticket)) => self.thinkers.stop(ticket),
                Chore::Dial(member, known) => {
                    self.dial(endpoint, member, whereabouts(member, &known, nearby))
                }
                Chore::Tell(room::Event::Rejected(why)) => events.push(Event::Ended(why)),
                Chore::Tell(event) => events.push(Event::Room(event)),
            }
        }
        events
    }

    fn dial(&mut self, endpoint: &Endpoint, member: Fingerprint, addresses: Vec<SocketAddr>) {
        let endpoint = endpoint.clone();
        self.dials.spawn(async move {
            let ends = endpoint.dial(&addresses, Some(member)).await.ok();
            Dialled { member, ends }
        });
    }

    /// What to show of this room, given what was `shown` last.
    pub(super) fn place(&self, shown: &Place, own: OwnAddresses) -> Place {
        let trouble = self.peer.trouble();
        let Some(room) = self.peer.view().cloned() else {
            return match trouble {
                Some(trouble) => Place::Waiting(self.peer.lobby().title.clone(), trouble),
                None => Place::Joining,
            };
        };
        let before = if let Place::Room(visit) = shown { Some(visit) } else { None };
        let to_host = self.peer.link_to_host().and_then(|link| self.links.get(link));
        let ping = match (to_host, before) {
            (None, _) => None,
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

/// Where the room last had a member, and where it advertises now.
fn whereabouts(member: Fingerprint, known: &[Address], nearby: &Nearby) -> Vec<SocketAddr> {
    let mut addresses: Vec<_> = known.iter().flat_map(|text| address::parse(text.as_str())).collect();
    if let Some(listed) = nearby.person(member) {
        addresses.extend(&listed.addresses);
    }
    addresses.sort();
    addresses.dedup();
    addresses
}
