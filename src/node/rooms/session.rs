//! One room: feeding its [`Peer`] what happens, and carrying out its chores.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Inbox, Link, address};
use tokio::task::JoinSet;

use super::{
    held::{Deed, Held, Picture},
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
    },
    protocol::{Address, Extension, Request},
    room::{
        self, Chore, Output, Peer,
        limits::{MAX_REQUEST_BYTES, MAX_UPDATE_BYTES},
    },
    store::Store,
};

/// This app's part in one room. Sessions share nothing, not even the numbering of their links.
pub(super) struct Session {
    clock: Clock,
    peer: Peer,
    /// Dropping the session closes them, after what was sent.
    links: Links,
    thinkers: Thinkers,
    dials: JoinSet<Dialled>,
    held: Held,
    /// The peer as of the last write that is done; `None` before the first.
    picture: Option<Picture>,
}

struct Dialled {
    member: Fingerprint,
    /// `None` if the member was not reached.
    ends: Option<(Link, Inbox)>,
}

impl Session {
    pub(super) fn new(clock: Clock, peer: Peer, links: Links) -> Self {
        Self {
            clock,
            peer,
            links,
            thinkers: Thinkers::default(),
            dials: JoinSet::new(),
            held: Held::default(),
            picture: None,
        }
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
        if self.held.is_full() {
            return std::future::pending().await;
        }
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

    /// Starts the peer's writes, and holds each other chore back until the writes before it are done.
    ///
    /// A write may so overtake an earlier frame. That is safe, since a crash then leaves things as
    /// they would be if the network had lost the frame.
    pub(super) fn take_chores(&mut self, store: &mut Store) {
        let unix_ms = self.clock.now().unix_ms;
        while let Some(chore) = self.peer.poll() {
            match chore {
                Chore::Save(journal) => store.save(*journal, unix_ms),
                Chore::Record(round) => store.add_round(&round, unix_ms),
                Chore::Forget(room) => store.forget(room),
                Chore::Do(output) => {
                    if let Output::Close(link) = output {
                        self.links.retire(link);
                    }
                    self.held.push(store.latest(), Deed::Do(output));
                }
                Chore::Dial(member, known) => self.held.push(store.latest(), Deed::Dial(member, known)),
                Chore::Tell(event) => self.held.push(store.latest(), Deed::Tell(event)),
            }
        }
        // The peer's view already has the move that is being written, so that waits too.
        self.held.push(store.latest(), Deed::Show(Picture::of(&self.peer)));
    }

    /// Does the chores whose writes are done, strictly in order. Returns what the player must be told.
    pub(super) fn do_chores(&mut self, store: &Store, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Event> {
        let written = store.written();
        let mut events = Vec::new();
        while let Some(deed) = self.held.pop(written) {
            match deed {
                Deed::Do(Output::Send(link, bytes)) => self.links.send(link, &bytes),
                Deed::Do(Output::Close(link)) => self.links.close(link),
                Deed::Do(Output::Think(job)) => self.thinkers.start(job),
                Deed::Do(Output::StopThinking(ticket)) => self.thinkers.stop(ticket),
                Deed::Dial(member, known) => self.dial(endpoint, member, whereabouts(member, &known, nearby)),
                Deed::Tell(room::Event::Rejected(why)) => events.push(Event::Ended(why)),
                Deed::Tell(event) => events.push(Event::Room(event)),
                Deed::Show(picture) => self.picture = Some(picture),
            }
        }
        events
    }

    /// Whether any chore still waits for a write.
    pub(super) fn is_writing(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn has_picture(&self) -> bool {
        self.picture.is_some()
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
        let Some(picture) = &self.picture else { return Place::Joining };
        let trouble = picture.trouble.clone();
        let Some(room) = picture.view.clone() else {
            return match trouble {
                Some(trouble) => Place::Waiting(picture.title.clone(), trouble),
                None => Place::Joining,
            };
        };
        let before = if let Place::Room(visit) = shown { Some(visit) } else { None };
        let to_host = picture.link_to_host.and_then(|link| self.links.get(link));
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
