//! The host's state machine. Feed it links, frames and the time; drain [`Output`]s; wake it at its
//! deadline.

mod bots;
mod publish;
mod requests;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bots::Bots;
pub use bots::{Job, Ticket};
use parlor_net::{Fingerprint, frame};
use publish::{Cursor, Publisher};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    Now, Plan, PlayerId, Room, RoomId,
    deal::Deal,
    limits::{Allowance, HELLO_TIMEOUT, MAX_STRANGERS},
    wire::{Hello, Refusal, Rejection, Reply, VERSION},
};
use crate::games::{Action, Seat, Seed};

/// A wake-up later than this means that the computer slept. The room's timers skip that time.
const STALL: Duration = Duration::from_millis(250);

/// The caller's name for a link. It is never reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

#[derive(Debug)]
pub enum Output {
    Send(LinkId, Arc<[u8]>),
    /// After delivering what was sent on it.
    Close(LinkId),
    /// Run this away from the room, and bring the answer to [`Host::decided`].
    Think(Job),
    StopThinking(Ticket),
}

/// A link that has not said hello yet.
struct Stranger {
    peer: Fingerprint,
    since: Duration,
}

/// A welcomed link.
struct Member {
    id: PlayerId,
    games: Vec<String>,
    cursor: Cursor,
    talk: Allowance,
}

pub struct Host {
    room: Room,
    strangers: BTreeMap<LinkId, Stranger>,
    members: BTreeMap<LinkId, Member>,
    publisher: Publisher,
    bots: Bots,
    rng: ChaCha20Rng,
    /// The moment that the room's timers count from.
    clock: Duration,
    outputs: VecDeque<Output>,
    closed: bool,
}

impl Host {
    /// Opens a room with `owner` in it, who then connects like anyone else.
    pub fn new(now: Now, seed: Seed, plan: &Plan, owner: Fingerprint, hello: &Hello) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let mut room = Room::new(RoomId(rng.random()), plan, now.unix_ms);
        let hello = Hello { password: plan.password.clone(), ..hello.clone() };
        room.admit(owner, &hello).expect("an empty room admits its owner");
        let empty: Vec<_> =
            Seat::all(room.lobby.seats.len()).filter(|&seat| room.lobby.occupant(seat).is_none()).collect();
        for seat in empty.into_iter().take(plan.bots.into()) {
            room.add_bot(seat, plan.policy.level).expect("the seat is empty");
        }
        Self {
            publisher: Publisher::new(&room),
            room,
            strangers: BTreeMap::new(),
            members: BTreeMap::new(),
            bots: Bots::default(),
            rng,
            clock: now.elapsed,
            outputs: VecDeque::new(),
            closed: false,
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// When [`Self::wake`] is due, on the clock of [`Now::elapsed`].
    pub fn deadline(&self) -> Option<Duration> {
        let hellos = self.strangers.values().map(|stranger| stranger.since + HELLO_TIMEOUT);
        hellos.chain(self.room.next_timer().map(|left| self.clock.saturating_add(left))).min()
    }

    /// Brings the room's timers up to `now`.
    pub fn wake(&mut self, now: Now) {
        self.room.unix_ms = now.unix_ms;
        let mut time = now.elapsed.saturating_sub(self.clock);
        self.clock = self.clock.max(now.elapsed);
        while let Some(left) = self.room.next_timer().filter(|&left| left <= time) {
            time = if time - left > STALL { Duration::ZERO } else { time - left };
            self.room.elapse(left);
            self.settle();
        }
        self.room.elapse(time);
        let silent =
            self.strangers.extract_if(.., |_, stranger| stranger.since + HELLO_TIMEOUT <= now.elapsed);
        self.outputs.extend(silent.map(|(link, _)| Output::Close(link)));
    }

    /// A peer has proved that it is `peer`.
    pub fn connect(&mut self, now: Now, link: LinkId, peer: Fingerprint) {
        if self.closed {
            self.reject(link, Rejection::NoRoom);
        } else if self.strangers.len() >= MAX_STRANGERS {
            self.reject(link, Rejection::Full);
        } else {
            self.strangers.insert(link, Stranger { peer, since: now.elapsed });
        }
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        self.wake(now);
        if let Some(stranger) = self.strangers.remove(&link) {
            if let Err(rejection) = self.greet(link, stranger.peer, bytes) {
                self.reject(link, rejection);
            }
        } else if self.members.contains_key(&link) {
            match frame::decode(bytes) {
                Ok(request) => self.request(link, request),
                Err(frame::Malformed) => {
                    self.reject(link, Rejection::Malformed);
                    self.drop_member(link);
                }
            }
        }
        self.settle();
    }

    pub fn disconnect(&mut self, now: Now, link: LinkId) {
        self.wake(now);
        self.strangers.remove(&link);
        self.drop_member(link);
        self.settle();
    }

    /// A bot's answer to a [`Job`].
    pub fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
        self.wake(now);
        self.bots.decided(&mut self.room, ticket, action);
        self.settle();
    }

    fn greet(&mut self, link: LinkId, peer: Fingerprint, bytes: &[u8]) -> Result<(), Rejection> {
        if frame::peek::<u32>(bytes).is_ok_and(|version| version != VERSION) {
            return Err(Rejection::Version { host: VERSION });
        }
        let hello: Hello = frame::decode(bytes).map_err(|_| Rejection::Malformed)?;
        tracing::debug!(link = link.0, ?peer, kind = "Hello", "host received");
        let id = self.room.admit(peer, &hello)?;
        self.dismiss(id, Rejection::Replaced);
        self.publisher.refresh(&self.room);
        let (update, cursor) = self.publisher.update(&self.room, id, None);
        self.members.insert(link, Member { id, games: hello.games, cursor, talk: Allowance::default() });
        self.send(link, &Reply::Welcome { you: id, update });
        if !hello.watch && self.room.lobby.seat_of(id).is_none() {
            self.send(link, &Reply::Refused(Refusal::NoFreeSeat));
        }
        Ok(())
    }

    fn drop_member(&mut self, link: LinkId) {
        if let Some(member) = self.members.remove(&link) {
            self.room.lose(member.id);
        }
    }

    /// Closes a player's link, if they have one, and says why.
    fn dismiss(&mut self, id: PlayerId, why: Rejection) {
        for (link, _) in self.members.extract_if(.., |_, member| member.id == id).collect::<Vec<_>>() {
            self.reject(link, why);
        }
    }

    fn close(&mut self) {
        self.closed = true;
        self.bots.stop_all(&mut self.outputs);
        let (strangers, members) = (std::mem::take(&mut self.strangers), std::mem::take(&mut self.members));
        for link in strangers.into_keys().chain(members.into_keys()) {
            self.reject(link, Rejection::Closed);
        }
    }

    fn reject(&mut self, link: LinkId, why: Rejection) {
        self.send(link, &Reply::Rejected(why));
        self.outputs.push_back(Output::Close(link));
    }

    fn send(&mut self, link: LinkId, reply: &Reply) {
        self.outputs.push_back(Output::Send(link, frame::encode(reply).into()));
    }

    /// Follows every change: lets the room react, tells the members, and sets bots thinking.
    fn settle(&mut self) {
        if self.closed {
            return;
        }
        loop {
            self.room.settle(|| self.rng.random());
            self.publisher.publish(&self.room, &mut self.members, &mut self.outputs);
            if !self.room.deal.as_ref().is_some_and(Deal::is_complete) {
                break;
            }
        }
        self.bots.assign(&self.room, &mut self.rng, &mut self.outputs);
    }
}
