//! Carrying out a [`Peer`]'s chores: the journal to disk, frames to links, dials and bots to tasks.

use std::{net::SocketAddr, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Inbox, Link, address};
use tokio::task::JoinSet;

use super::{Nearby, links::Links, thinking::Thinkers};
use crate::{
    room::{Chore, Event, Now, Output, Peer, limits::MAX_UPDATE_BYTES, wire::Address},
    store::Database,
};

/// This app's place in a room.
pub(super) struct Session {
    pub(super) peer: Peer,
    /// Dropping the session closes them, after what was sent.
    pub(super) links: Links,
    thinkers: Thinkers,
    dials: JoinSet<(Fingerprint, Option<(Link, Inbox)>)>,
}

impl Session {
    pub(super) fn new(peer: Peer, links: Links) -> Self {
        Self { peer, links, thinkers: Thinkers::default(), dials: JoinSet::new() }
    }

    /// Waits for the next thing that concerns the peer, and feeds it in. Safe to cancel.
    pub(super) async fn turn(&mut self, clock: super::Clock) {
        let deadline = self.peer.deadline();
        tokio::select! {
            (link, frame) = self.links.next() => match frame {
                Some(bytes) => self.peer.receive(clock.now(), link, &bytes),
                None => self.peer.disconnect(clock.now(), link),
            },
            () = clock.sleep_until(deadline) => self.wake(clock.now(), deadline.unwrap_or_default()),
            Some((ticket, action)) = self.thinkers.next() => self.peer.decided(clock.now(), ticket, action),
            Some(Ok((peer, link))) = self.dials.join_next() => {
                let link = link.map(|link| self.links.add(link, MAX_UPDATE_BYTES));
                self.peer.dialled(clock.now(), peer, link);
            }
        }
    }

    fn wake(&mut self, now: Now, due: Duration) {
        tracing::trace!(late_us = now.elapsed.saturating_sub(due).as_micros(), "woke");
        self.links.lively().for_each(|link| self.peer.heard(now, link));
        self.peer.wake(now);
    }

    /// Returns what the player must be told.
    pub(super) fn do_chores(
        &mut self,
        now: Now,
        database: &mut Database,
        endpoint: &Endpoint,
        nearby: &Nearby,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(chore) = self.peer.poll() {
            match chore {
                Chore::Save(journal) => database.save(&journal, now.unix_ms),
                Chore::Record(round) => database.add_round(&round, now.unix_ms),
                Chore::Forget(room) => database.forget(room),
                Chore::Do(Output::Send(link, bytes)) => self.links.send(link, &bytes),
                Chore::Do(Output::Close(link)) => self.links.close(link),
                Chore::Do(Output::Think(job)) => self.thinkers.start(job),
                Chore::Do(Output::StopThinking(ticket)) => self.thinkers.stop(ticket),
                Chore::Dial(peer, known) => {
                    let (endpoint, addresses) = (endpoint.clone(), whereabouts(peer, &known, nearby));
                    self.dials.spawn(async move { (peer, endpoint.dial(&addresses, Some(peer)).await.ok()) });
                }
                Chore::Tell(event) => events.push(event),
            }
        }
        events
    }
}

/// Where the room last had a peer, and where it advertises now.
fn whereabouts(peer: Fingerprint, known: &[Address], nearby: &Nearby) -> Vec<SocketAddr> {
    let advertised = nearby
        .people
        .iter()
        .filter(|person| person.fingerprint == peer)
        .flat_map(|person| person.addresses.clone());
    let mut addresses: Vec<_> =
        known.iter().flat_map(|text| address::parse(text.as_str())).chain(advertised).collect();
    addresses.sort();
    addresses.dedup();
    addresses
}
