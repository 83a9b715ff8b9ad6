//! The host's state machine. Feed it links, frames and the time; drain [`Output`]s; wake it at its
//! deadline.

mod bots;
mod door;
mod outbox;
mod publish;
mod requests;
mod steward;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use bots::Bots;
pub use bots::{Job, Ticket};
use door::Door;
use outbox::Outbox;
use parlor_net::{Fingerprint, frame};
use publish::{Cursor, Publisher};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use serde::{Deserialize, Serialize};
pub(super) use steward::Office;
use steward::Steward;

use super::{
    Attendance, Lobby, Now, Plan, Player, PlayerId, Room, RoomId,
    council::{Council, Label},
    deal::Deal,
    limits::{ACK_TIMEOUT, Allowance, RIDER_SILENCE},
    wire::{Hello, Password, Rejection, Reply},
};
use crate::{
    games::{Action, Seed},
    text::Name,
};

/// Timers that fall due within this of each other fire together after a late wake-up.
const CATCH_UP: Duration = Duration::from_millis(250);
/// A wake-up later than this means that the computer slept. The room's timers skip all that time.
const SLEEP: Duration = Duration::from_secs(1);

/// The caller's name for a link. Each new link's is higher.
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

/// All that it takes to host a room: what is journalled, and what is handed over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub(super) room: Room,
    pub(super) office: Office,
}

/// Why a host has stopped.
pub(super) enum Exit {
    /// Nobody was left to hand the room to.
    Closed,
    Adjourned,
    HandedOver {
        ledger: Box<Ledger>,
        stays: bool,
    },
}

/// A link that has been let in.
struct Member {
    id: PlayerId,
    peer: Fingerprint,
    games: Vec<String>,
    cursor: Cursor,
    talk: Allowance,
    requests: Allowance,
    heard: Duration,
    /// Since when it has owed an acknowledgement, or since its last one.
    owes: Option<Duration>,
}

pub struct Host {
    room: Room,
    members: BTreeMap<LinkId, Member>,
    door: Door,
    steward: Steward,
    publisher: Publisher,
    outbox: Outbox,
    bots: Bots,
    rng: ChaCha20Rng,
    /// The moment that the room's timers count from.
    clock: Duration,
    /// What the room was at the last step.
    stepped: Option<(Cursor, Password)>,
    /// The last step's copy, as a frame.
    copy: Option<Arc<[u8]>>,
    /// Who is waited for, while too few voters are here to commit anything. Time stands still.
    stalled: Option<Vec<Name>>,
    is_unsaved: bool,
    exit: Option<Exit>,
}

impl Ledger {
    /// It may come from another app.
    pub(super) fn is_sound(&self) -> bool {
        let Office { stamp, councils, .. } = &self.office;
        Council::are_sound(councils)
            && stamp.step < u64::MAX / 2
            && self.room.lobby.find(stamp.epoch.host).is_some()
            && self.room.is_sound()
    }
}

impl Host {
    /// Opens a room with `owner` in it, who then connects like anyone else.
    pub fn new(now: Now, seed: Seed, plan: &Plan, owner: Fingerprint, hello: &Hello) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let room = Room::new(RoomId(rng.random()), plan, owner, hello, now.unix_ms);
        Self::of(now, rng, Ledger { room, office: Office::founded(owner) })
    }

    /// Goes on from a [sound](Ledger::is_sound) ledger, whose epoch names the host. After a long
    /// break, `is_patient`, seats wait for their players without a limit.
    pub(super) fn resume(now: Now, seed: Seed, mut ledger: Ledger, is_patient: bool) -> Self {
        ledger.room.unix_ms = now.unix_ms;
        ledger.room.revive(ledger.office.stamp.epoch.host, is_patient);
        let mut host = Self::of(now, ChaCha20Rng::from_seed(seed), ledger);
        host.door.expect_returns(now.elapsed);
        host
    }

    fn of(now: Now, rng: ChaCha20Rng, Ledger { room, office }: Ledger) -> Self {
        Self {
            publisher: Publisher::new(&room),
            room,
            members: BTreeMap::new(),
            door: Door::default(),
            steward: Steward::new(office),
            outbox: Outbox::default(),
            bots: Bots::default(),
            rng,
            clock: now.elapsed,
            stepped: None,
            copy: None,
            stalled: None,
            is_unsaved: false,
            exit: None,
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.room.lobby
    }

    pub(super) fn label(&self) -> Label {
        self.steward.label()
    }

    pub(super) fn ledger(&self) -> Ledger {
        Ledger { room: self.room.portable().into_owned(), office: self.steward.office.clone() }
    }

    /// Whether the ledger must be saved before the outputs are carried out.
    pub(super) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.stalled.is_some()
    }

    pub(super) fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outbox.ready.pop_front()
    }

    fn next_timer(&self) -> Option<Duration> {
        self.room.next_timer().filter(|_| !self.is_stalled())
    }

    /// When [`Self::wake`] is due, on the clock of [`Now::elapsed`].
    pub fn deadline(&self) -> Option<Duration> {
        let acks = self.members.values().filter_map(|member| Some(member.owes? + ACK_TIMEOUT));
        acks.chain(self.door.deadline())
            .chain(self.next_timer().map(|left| self.clock.saturating_add(left)))
            .min()
    }

    /// Brings the room's timers up to `now`.
    pub fn wake(&mut self, now: Now) {
        self.room.unix_ms = now.unix_ms;
        let slept = self.deadline().is_some_and(|due| now.elapsed > due.saturating_add(SLEEP));
        let mut time = if slept { Duration::ZERO } else { now.elapsed.saturating_sub(self.clock) };
        self.clock = self.clock.max(now.elapsed);
        if slept {
            self.room.hold();
        }
        let mute = self
            .members
            .iter()
            .filter(|(_, member)| member.owes.is_some_and(|since| since + ACK_TIMEOUT <= now.elapsed));
        let mute: Vec<_> = mute.map(|(&link, _)| link).collect();
        mute.iter().for_each(|&link| self.drop_member(link));
        if self.note_absentees() | slept | !mute.is_empty() {
            self.settle();
        }
        while let Some(left) = self.next_timer().filter(|&left| left <= time) {
            time = if time - left > CATCH_UP { Duration::ZERO } else { time - left };
            self.room.elapse(left);
            self.settle();
        }
        if !self.is_stalled() {
            self.room.elapse(time);
        }
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        self.heard(now, link);
        self.wake(now);
        match frame::decode(bytes) {
            _ if !self.members.contains_key(&link) => return,
            Ok(request) => self.request(link, request),
            Err(frame::Malformed) => {
                self.outbox.send_now(link, &Reply::Rejected(Rejection::Malformed));
                self.drop_member(link);
            }
        }
        self.settle();
    }

    /// Any packet has come on a link, if only an acknowledgement of a tick.
    pub fn heard(&mut self, now: Now, link: LinkId) {
        if let Some(member) = self.members.get_mut(&link) {
            member.heard = now.elapsed;
        }
    }

    pub fn disconnect(&mut self, now: Now, link: LinkId) {
        self.wake(now);
        self.drop_member(link);
        self.settle();
    }

    /// A bot's answer to a [`Job`].
    pub fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
        self.wake(now);
        self.bots.decided(&mut self.room, ticket, action);
        self.settle();
    }

    fn link_of(&self, peer: Fingerprint) -> Option<LinkId> {
        self.members.iter().find(|(_, member)| member.peer == peer).map(|(&link, _)| link)
    }

    /// Follows every change: lets the room react, tells the members, and sets bots thinking.
    fn settle(&mut self) {
        while self.exit.is_none() {
            self.check_quorum();
            let (is_moving, may_deal) = (!self.is_stalled(), self.steward.has_fresh_key());
            if self.room.conclude(is_moving) && self.room.lobby.game().has_secrets() {
                self.steward.renew_key();
            } else if is_moving && (may_deal || !self.room.lobby.game().has_secrets()) {
                self.room.deal_if_ready(|| self.rng.random());
            }
            let stepped = self.record();
            self.publisher.publish(&self.room, &mut self.members, &mut self.outbox);
            let is_due = is_moving && self.room.deal.as_ref().is_some_and(Deal::is_complete);
            if !stepped && !is_due {
                break;
            }
        }
        if self.exit.is_some() || self.is_stalled() {
            self.bots.stop_all(&mut self.outbox.ready);
        } else {
            self.bots.assign(&self.room, &self.silent_riders(), &mut self.rng, &mut self.outbox.ready);
        }
        self.outbox.release(self.steward.committed());
        for member in self.members.values_mut() {
            member.owes = self.steward.awaits(member.peer).then(|| member.owes.unwrap_or(self.clock));
        }
    }

    fn check_quorum(&mut self) {
        let name = |peer| self.room.lobby.find(peer).map(|player| player.name.clone());
        let missing = self
            .steward
            .missing(|peer| self.link_of(peer).is_some())
            .map(|missing| missing.into_iter().filter_map(name).collect());
        if missing != self.stalled {
            self.members
                .keys()
                .for_each(|&link| self.outbox.send_now(link, &Reply::Stalled(missing.clone())));
            self.stalled = missing;
            self.room.hold();
        }
    }

    /// Takes a step if the room or its council has changed, and says whether it did.
    fn record(&mut self) -> bool {
        self.publisher.refresh(&self.room);
        let voters = self.room.lobby.players.iter().filter(|player| {
            player.id != self.room.lobby.host && self.room.lobby.seat_of(player.id).is_some()
        });
        let voters = voters
            .filter_map(Player::person)
            .map(|person| person.fingerprint)
            .filter(|&peer| self.link_of(peer).is_some())
            .collect();
        let review = self.steward.review(voters, self.stalled.is_some(), &mut self.rng);
        let state = Some((self.publisher.mark(&self.room), self.room.password.clone()));
        let steps = review.takes_step || state != self.stepped;
        if steps {
            (self.stepped, self.is_unsaved) = (state, true);
            let copy = self.steward.take_step(&self.room, &mut self.rng);
            self.copy = copy.map(|copy| frame::encode(&Reply::Copy(Box::new(copy))).into());
            let voters = self.members.iter().filter(|(_, member)| self.steward.is_voter(member.peer));
            self.outbox
                .ready
                .extend(voters.filter_map(|(&link, _)| Some(Output::Send(link, self.copy.clone()?))));
        }
        for (voter, share) in review.shares {
            self.link_of(voter)
                .into_iter()
                .for_each(|link| self.outbox.send_now(link, &Reply::Share(share.clone())));
        }
        // A ride cannot wait for acknowledgements.
        let waits = self.is_stalled() || !self.room.lobby.game().is_real_time();
        self.outbox.step = if waits { self.steward.step() } else { 0 };
        steps
    }

    /// Riders whose link has gone quiet. A bot steers for them at once.
    fn silent_riders(&self) -> BTreeSet<PlayerId> {
        let lobby = &self.room.lobby;
        let is_heard = |id| {
            id == lobby.host
                || self
                    .members
                    .values()
                    .any(|member| member.id == id && self.clock < member.heard + RIDER_SILENCE)
        };
        let people = lobby.seated().filter(|player| {
            lobby.game().is_real_time()
                && player.person().is_some()
                && player.attendance() == Attendance::Here
        });
        people
            .map(|player| player.id)
            .filter(|&id| !is_heard(id))
            .flat_map(|id| [Some(id), lobby.companion_of(id).map(|one| one.id)])
            .flatten()
            .collect()
    }
}
