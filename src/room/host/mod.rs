//! The host's state machine. Feed it links, frames and the time; drain [`Output`]s; wake it at its
//! deadline.
//!
//! Every input ends in [`Host::settle`], which does the same things in the same order: the room
//! reacts, the change becomes a step, each member's frame is worked out, and those frames leave
//! once the step is committed. `requests` judges what members ask for, and `handover` gives the
//! room away.

mod admission;
mod bots;
mod commit;
mod cursor;
mod handover;
mod members;
mod outbox;
mod output;
mod pending;
mod publish;
mod requests;

use std::time::Duration;

use admission::Admission;
use bots::Bots;
use commit::Commit;
use handover::Handover;
use members::{Member, Members};
use outbox::Outbox;
pub use output::{Job, LinkId, Output, Ticket};
use parlor_net::{Fingerprint, frame::Malformed};
use pending::Pending;
use publish::Publisher;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    journal::HostState,
    now::Now,
    replication::LeaderState,
    state::{Absence, Plan, Room},
};
use crate::{
    games::{Action, Seed},
    protocol::{
        Address, Destination, EXTENSIONS, Features, Frame, HeardOf, Hello, HostExtension, Label,
        MissingFeatures, Rejection, Reply, RoomId,
    },
};

/// Timers that fall due within this of each other fire together after a late wake-up.
const CATCH_UP: Duration = Duration::from_millis(250);
/// A wake-up later than this means that the computer slept. The room's timers skip all that time.
const SLEEP: Duration = Duration::from_secs(1);

/// Why a host has stopped.
pub(super) enum Exit {
    /// Its player has left, or it has given way to a later host.
    Closed,
    Adjourned,
    /// Its player stays as a guest. This is the room as the heir was sent it.
    HandedOver(Box<HostState>),
}

pub struct Host {
    room: Room,
    members: Members,
    admission: Admission,
    pending: Pending,
    commit: Commit,
    publisher: Publisher,
    outbox: Outbox,
    bots: Bots,
    rng: ChaCha20Rng,
    /// The moment that the room's timers count from.
    clock: Duration,
    handover: Option<Handover>,
    /// Whether our player is out of the room, which is on its way to an heir. It takes no more steps.
    has_let_go: bool,
    /// Someone who has just said goodbye, and is owed a last update.
    leaver: Option<(LinkId, Member)>,
    exit: Option<Exit>,
}

impl Host {
    /// Opens a room with `owner` in it, who then connects like anyone else.
    pub fn new(now: Now, seed: Seed, plan: &Plan, owner: Fingerprint, hello: &Hello) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let room = Room::new(RoomId(rng.random()), plan, owner, hello, now.unix_ms);
        Self::of(now, rng, HostState { room, leader: LeaderState::first(owner) })
    }

    /// Opens a room that has been made ready, and that names `owner` as its host.
    pub(super) fn open(now: Now, seed: Seed, room: Room, owner: Fingerprint) -> Self {
        Self::of(now, ChaCha20Rng::from_seed(seed), HostState { room, leader: LeaderState::first(owner) })
    }

    /// Goes on from a [sound](HostState::is_sound) state.
    pub(super) fn resume(now: Now, seed: Seed, mut state: HostState, absence: Absence) -> Self {
        state.room.set_time(now.unix_ms);
        state.room.resume(state.leader.epoch().host, absence);
        let mut host = Self::of(now, ChaCha20Rng::from_seed(seed), state);
        host.admission.expect_returns(now.elapsed);
        host
    }

    fn of(now: Now, rng: ChaCha20Rng, HostState { room, leader }: HostState) -> Self {
        Self {
            publisher: Publisher::new(&room),
            room,
            members: Members::default(),
            admission: Admission::default(),
            pending: Pending::default(),
            commit: Commit::new(leader),
            outbox: Outbox::default(),
            bots: Bots::default(),
            rng,
            clock: now.elapsed,
            handover: None,
            has_let_go: false,
            leaver: None,
            exit: None,
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub(super) fn label(&self) -> Label {
        self.commit.leader().label()
    }

    pub(super) fn state(&self) -> HostState {
        HostState { room: self.room.portable().into_owned(), leader: self.commit.leader().state().clone() }
    }

    /// Whether the state must be saved before the outputs are carried out.
    pub(super) fn take_unsaved(&mut self) -> bool {
        self.commit.take_unsaved()
    }

    /// Whether too few voters are here to commit anything. Time stands still meanwhile.
    pub(super) fn is_stalled(&self) -> bool {
        self.commit.is_stalled()
    }

    /// Whether the journal must be gone before the outputs are carried out, and stay so.
    pub(super) fn has_let_go(&self) -> bool {
        self.has_let_go
    }

    /// The members who can be heard, our own player included.
    pub(super) fn present(&self) -> impl Iterator<Item = Fingerprint> {
        self.members.iter().filter(|(_, member)| !member.is_silent()).map(|(_, member)| member.peer())
    }

    pub(super) fn can_hear(&self, peer: Fingerprint) -> bool {
        self.members.can_hear(peer)
    }

    /// Whether everyone who can be heard would follow us to another room.
    pub(super) fn can_lead_everyone(&self) -> bool {
        self.members.iter().all(|(_, member)| member.is_silent() || member.has_extensions())
    }

    /// Whether the voters that we wait for would find us in another room when they are back.
    pub(super) fn can_be_found_by_the_missing(&self) -> bool {
        let (lobby, lacking) = (self.room.lobby(), self.room.extensions().get::<MissingFeatures>());
        let missing = self.commit.missing(&self.members).into_iter().filter_map(|peer| lobby.find(peer));
        missing.into_iter().all(|player| !lacking.lacks(player.id, &Features::of([EXTENSIONS])))
    }

    pub(super) fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outbox.poll()
    }

    /// When [`Self::wake`] is due, on the clock of [`Now::elapsed`].
    pub fn deadline(&self) -> Option<Duration> {
        let timer = self.next_timer().map(|left| self.clock.saturating_add(left));
        let handover = self.handover.as_ref().map(Handover::deadline);
        let crowd = self.publisher.deadline().filter(|_| self.exit.is_none() && !self.has_let_go);
        [timer, self.members.deadline(), self.admission.deadline(), handover, crowd]
            .into_iter()
            .flatten()
            .min()
    }

    fn next_timer(&self) -> Option<Duration> {
        if self.is_time_running() { self.room.next_timer() } else { None }
    }

    fn is_time_running(&self) -> bool {
        !self.is_stalled() && !self.has_let_go
    }

    /// Brings the room's timers up to `now`.
    pub fn wake(&mut self, now: Now) {
        self.room.set_time(now.unix_ms);
        let slept = self.deadline().is_some_and(|due| now.elapsed > due.saturating_add(SLEEP));
        let mut time = if slept { Duration::ZERO } else { now.elapsed.saturating_sub(self.clock) };
        self.clock = self.clock.max(now.elapsed);
        if slept {
            self.room.restart_countdown();
        }
        let overdue = self.members.overdue(now.elapsed);
        for &link in &overdue {
            self.drop_member(link);
        }
        let absent = self.admission.take_absentees(self.clock, &self.room, &self.members);
        for &id in &absent {
            self.room.lose(id);
        }
        if slept || !overdue.is_empty() || !absent.is_empty() {
            self.settle();
        }
        while let Some(left) = self.next_timer().filter(|&left| left <= time) {
            time = if time - left > CATCH_UP { Duration::ZERO } else { time - left };
            self.room.elapse(left);
            self.settle();
        }
        if self.is_time_running() {
            self.room.elapse(time);
        }
        // After the timers, so that a grace which starts now is not charged for the time before.
        let is_handover_due =
            self.handover.as_ref().is_some_and(|handover| handover.deadline() <= self.clock);
        let is_crowd_due = self.publisher.deadline().is_some_and(|due| due <= self.clock);
        if self.members.note_silences(self.clock) || is_handover_due || is_crowd_due {
            self.settle();
        }
    }

    /// The first frame of a link on which `peer` has proved who it is.
    pub fn knock(&mut self, now: Now, link: LinkId, (peer, from): (Fingerprint, Address), bytes: &[u8]) {
        self.wake(now);
        tracing::debug!(link = link.0, ?peer, kind = "Hello", "host received");
        let arrival = admission::Arrival { link, peer, from };
        if let Err(why) = Hello::read(bytes).and_then(|hello| self.admit(&arrival, &hello)) {
            self.outbox.reject(link, why);
        }
        self.settle();
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        self.heard(now, link);
        self.wake(now);
        if self.members.get(link).is_none() {
            return;
        }
        let answer = match Frame::from_guest(bytes) {
            Ok(Frame::Message(request)) => self.request(link, request),
            Ok(Frame::Extension(request)) => self.extension(link, request),
            Err(Malformed) => {
                self.outbox.reply_now(link, &Reply::Rejected(Rejection::Malformed));
                self.drop_member(link);
                Ok(())
            }
        };
        match answer {
            Ok(()) => {}
            // While stalled, nothing that waits for a commit would ever leave.
            Err(why) if self.is_stalled() => self.outbox.reply_now(link, &Reply::Refused(why)),
            Err(why) => self.outbox.reply_when_committed(link, &Reply::Refused(why)),
        }
        self.settle();
    }

    /// Any packet has come on a link, if only an acknowledgement of a tick.
    pub fn heard(&mut self, now: Now, link: LinkId) {
        let Some(member) = self.members.get_mut(link) else { return };
        let id = member.id();
        if member.hear(now.elapsed) {
            self.wake(now);
            if self.room.lobby().player(id).is_some() {
                self.room.welcome_back(id);
            } else {
                self.drop_member(link);
            }
            self.settle();
        }
    }

    pub(super) fn is_silent(&self, link: LinkId) -> bool {
        self.members.get(link).is_some_and(Member::is_silent)
    }

    /// The link of this member, unless it has fallen silent.
    pub(super) fn live_link_of(&self, peer: Fingerprint) -> Option<LinkId> {
        self.members.of_peer(peer).filter(|(_, member)| !member.is_silent()).map(|(link, _)| link)
    }

    /// From now on a link without packets counts as silent, so [`Self::heard`] must be told of them.
    pub(super) fn watch_silence(&mut self) {
        self.members.watch_silence();
    }

    /// Our own player leaves for good. The room is offered to one member after another for `patience`.
    pub(super) fn leave(&mut self, now: Now, patience: Duration) {
        self.wake(now);
        self.begin_leaving(now.elapsed + patience);
        self.settle();
    }

    /// Tells the members of another side of this room, or that none is heard any more.
    pub(super) fn hear_of(&mut self, now: Now, heard: &HeardOf) {
        if self.room.extensions().get::<HeardOf>() != *heard {
            self.wake(now);
            self.room.hear_of(heard);
            self.settle();
        }
    }

    /// Stops a table's timers, or lets them run again.
    pub(super) fn hold(&mut self, now: Now, is_held: bool) {
        self.wake(now);
        self.room.set_held(is_held);
        self.settle();
    }

    /// Stops, and takes along to another room whoever can follow.
    pub(super) fn lead_to(&mut self, destination: &Destination) {
        let own = self.commit.leader().state().epoch().host;
        for (link, member) in self.members.iter().filter(|(_, member)| member.peer() != own) {
            if let Some(frame) =
                HostExtension::Lead(Box::new(destination.clone())).encode_for(member.features())
            {
                self.outbox.send_now(link, frame.into());
            }
        }
        self.stop(Exit::Closed, Rejection::Moved);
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

    /// Closes every link, and says why.
    pub(super) fn stop(&mut self, exit: Exit, why: Rejection) {
        for link in self.members.clear() {
            self.outbox.reject(link, why);
        }
        self.bots.stop_all(&mut self.outbox);
        self.handover = None;
        self.exit = Some(exit);
    }

    /// Follows every change: lets the room react, tells the members, and sets bots thinking.
    fn settle(&mut self) {
        // One step can lead to another, such as the second of a change of council.
        while self.exit.is_none() && !self.has_let_go {
            self.check_presence();
            self.advance_room();
            let took_step = self.take_step();
            self.see_leaver_off();
            self.publisher.publish(&self.room, &mut self.members, &mut self.outbox);
            let can_start_round = !self.is_stalled() && self.room.is_dealt();
            if !took_step && !can_start_round {
                break;
            }
        }
        self.outbox.release(self.commit.showable());
        self.pursue_handover();
        if self.exit.is_none() && self.is_time_running() {
            let silent = self.members.silent_riders(&self.room, self.clock);
            self.bots.assign(&self.room, &silent, &mut self.rng, &mut self.outbox);
        } else {
            self.bots.stop_all(&mut self.outbox);
        }
        self.members.note_debts(self.clock, |peer| self.commit.leader().awaits(peer));
    }

    /// Sees whether enough voters can be heard, and shows silent players as away.
    fn check_presence(&mut self) {
        self.room.set_unheard(self.members.unheard(&self.room, self.admission.is_expecting_returns()));
        let was_stalled = self.is_stalled();
        self.commit.check_quorum(&mut self.room, &self.members, &mut self.outbox);
        // A stalled host may well be the one who is cut off, so it calls nobody away.
        if self.is_stalled() {
            return;
        }
        if was_stalled {
            self.members.be_patient(self.clock);
            self.publisher.note_pause();
        }
        for id in self.members.newly_away(&self.room) {
            self.room.lose(id);
        }
        // If they are heard again, they find their link closed and come in anew.
        for link in self.members.displaced(&self.room) {
            self.drop_member(link);
        }
    }

    fn see_leaver_off(&mut self) {
        if let Some((link, member)) = self.leaver.take() {
            // It says what their last round is rated from.
            publish::send_extensions(&self.room, link, &member, &mut self.outbox);
            self.outbox.reply_when_committed(link, &self.publisher.last_update(&self.room, &member));
            self.outbox.close_when_committed(link);
        }
    }

    /// Does whatever follows from the last change. A round is dealt, started and scored in steps of
    /// their own, so that members hear of each.
    fn advance_room(&mut self) {
        let is_moving = !self.is_stalled();
        if is_moving {
            self.pending.carry_out(self.commit.leader(), &mut self.room, &mut self.members, &mut self.outbox);
        }
        if is_moving && self.room.is_dealt() {
            self.room.start_round();
            // Here, where there is a step anyway, and most have said that they have the last round.
            self.room.prune_archive(|id| self.members.of_player(id)?.1.first_round());
        }
        self.room.watch_bots();
        if is_moving {
            self.room.judge_absences();
        }
        let has_scored = self.room.score_round();
        self.room.call_next_round();
        self.room.seat_those_waiting();
        let has_secrets = self.room.lobby().game().has_secrets();
        if has_scored && has_secrets {
            self.commit.leader_mut().renew_key();
        }
        let may_seal = !has_secrets || self.commit.leader().has_fresh_key();
        if is_moving && may_seal && !self.pending.has_change() {
            self.room.deal_if_ready(|| self.rng.random());
        }
    }

    /// Takes a step if the room or its council has changed, and says whether it did.
    fn take_step(&mut self) -> bool {
        self.publisher.refresh(&self.room, self.clock);
        let voters = self.members.voters(&self.room, |member| self.pending.puts_out(member, &self.room));
        let mark = self.publisher.mark(&self.room);
        self.commit.step_if_changed(&self.room, mark, voters, &self.members, &mut self.outbox, &mut self.rng)
    }

    fn admit(&mut self, arrival: &admission::Arrival, hello: &Hello) -> Result<(), Rejection> {
        if self.exit.is_some() || self.has_let_go {
            return Err(Rejection::NoRoom);
        }
        let (link, epoch) = (arrival.link, self.commit.leader().state().epoch());
        let id = self.admission.admit(self.clock, arrival, hello, epoch, &mut self.room, &self.members)?;
        self.members.dismiss(id, Rejection::Replaced, &mut self.outbox);

        // These do not wait for a commit: a voter needs them before it can acknowledge anything.
        self.outbox.reply_now(link, &Reply::Admitted { epoch, lobby: Box::new(self.room.lobby().clone()) });
        let features = HostExtension::Features(Features::supported().clone());
        if let Some(frame) = features.encode_for(&hello.features()) {
            self.outbox.send_now(link, frame.into());
        }
        self.commit.catch_up(link, arrival.peer, &mut self.outbox);

        // The arrival is a step of its own, and the welcome waits for it like any update.
        let heard = (arrival.peer != epoch.host).then_some(self.clock);
        self.members.insert(link, Member::new(id, arrival.peer, hello, heard));
        self.check_presence();
        self.take_step();
        self.publisher.welcome(&self.room, link, hello.resume(), &mut self.members, &mut self.outbox);
        if let Some(why) = admission::why_unseated(&self.room, id, hello) {
            self.outbox.reply_when_committed(link, &Reply::Refused(why));
        }
        Ok(())
    }

    /// The link has ended without a goodbye.
    fn drop_member(&mut self, link: LinkId) {
        if let Some(member) = self.members.remove(link) {
            self.outbox.close(link);
            // Someone who was silent first is away already, and their grace goes on running.
            if self.room.people_here().any(|player| player.id == member.id()) {
                self.room.lose(member.id());
            }
        }
    }
}
