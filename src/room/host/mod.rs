//! The host's state machine. Feed it links, frames and the time; drain [`Output`]s; wake it at its
//! deadline.
//!
//! Every input ends in [`Host::settle`], which does the same things in the same order: the room
//! reacts, the change becomes a step, each member's frame is worked out, and those frames leave
//! once the step is committed.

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
use handover::{Handover, Next};
use members::{Member, Members};
use outbox::Outbox;
pub use output::{Job, LinkId, Output, Ticket};
use parlor_net::{Fingerprint, frame::Malformed};
use pending::{Change, Pending};
use publish::Publisher;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    codec,
    journal::HostState,
    now::Now,
    replication::LeaderState,
    state::{Absence, Plan, Room},
};
use crate::{
    games::{Action, Seed},
    protocol::{
        Address, Attendance, Destination, EXTENSIONS, Features, Frame, GuestExtension, HeardOf, Hello,
        HostExtension, Label, Manage, MissingFeatures, PlayerId, Refusal, Rejection, Reply, Request, RoomId,
    },
};

/// Timers that fall due within this of each other fire together after a late wake-up.
const CATCH_UP: Duration = Duration::from_millis(250);
/// A wake-up later than this means that the computer slept. The room's timers skip all that time.
const SLEEP: Duration = Duration::from_secs(1);

/// A host that stays gives the member it has chosen this long to accept the room.
const OFFER_TIME: Duration = Duration::from_secs(2);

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
        let has_scored = self.room.score_round();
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

    /// A refused request changes nothing.
    fn request(&mut self, link: LinkId, request: Request) -> Result<(), Refusal> {
        tracing::debug!(link = link.0, kind = <&str>::from(&request), "host received");
        let member = self.members.get_mut(link).ok_or(Refusal::NoSuchPlayer)?;
        member.spend(requests::cost(&self.room, &request), self.clock)?;
        let (id, peer) = (member.id(), member.peer());
        let is_host = id == self.room.lobby().host;
        if self.commit.is_stalled() && !requests::is_taken_while_stalled(&request) {
            return Err(Refusal::Waiting);
        }
        // The heir's welcome tells the member that a request may have been lost.
        if self.has_let_go && request != Request::Leave {
            return Ok(());
        }
        match request {
            Request::Holds(step) => {
                if self.commit.leader_mut().acknowledge_step(peer, step) {
                    member.note_acknowledgement();
                }
            }
            Request::HoldsShare(council) => self.commit.leader_mut().acknowledge_share(peer, council),
            Request::Leave if is_host => self.begin_leaving(self.clock),
            Request::Leave => self.say_goodbye(link),
            Request::Say(text) => self.room.say(id, text),
            Request::Rename(name) => self.room.rename(id, &name),
            Request::Recolour(tint) => self.room.recolour(id, tint),
            Request::Sit(seat) => self.room.sit(id, seat)?,
            Request::Stand => {
                self.room.stand(id)?;
                self.room.set_companion(id, false)?;
            }
            // One that crosses a round's start is harmless: everyone is made unready at its end.
            Request::Ready(ready) => self.room.set_ready(id, ready),
            Request::Act { round, turn, seat, action } => {
                requests::Act { round, turn, seat, action }.apply(id, &mut self.room)?;
            }
            Request::Contribute { round, value } => self.room.contribute(id, round, value),
            Request::Companion(wanted) => self.room.set_companion(id, wanted)?,
            Request::AutoPlay(is_on) => self.room.set_auto_play(id, is_on)?,
            Request::Manage(order) if is_host => self.manage(order)?,
            Request::Manage(_) => return Err(Refusal::HostOnly),
        }
        Ok(())
    }

    fn manage(&mut self, order: Manage) -> Result<(), Refusal> {
        match order {
            Manage::Kick(id) => self.pending.kick(id, &mut self.room)?,
            Manage::AddBot(seat, level) => self.room.add_bot(seat, level)?,
            Manage::SetTitle(title) => self.room.set_title(title),
            Manage::SetPassword(password) => self.room.set_password(password),
            Manage::SetRules(_) if self.room.underway().is_some() => return Err(Refusal::RoundInProgress),
            Manage::SetRules(rules) => self.pending.change(Change::Rules(rules.tidied())),
            Manage::SetGrade(grade) => self.room.set_grade(grade),
            Manage::StopMatch => self.room.stop_match(),
            Manage::HandOver(id) => self.offer_to(id)?,
            Manage::Adjourn => self.stop(Exit::Adjourned, Rejection::Adjourned),
        }
        Ok(())
    }

    /// `None` is one from a later version. It is skipped, but counts against the link's rate.
    fn extension(&mut self, link: LinkId, request: Option<GuestExtension>) -> Result<(), Refusal> {
        tracing::debug!(link = link.0, kind = "Extension", "host received");
        let member = self.members.get_mut(link).ok_or(Refusal::NoSuchPlayer)?;
        let terms = requests::terms(request.as_ref());
        member.spend(terms.cost, self.clock)?;
        if terms.is_host_only && member.id() != self.room.lobby().host {
            return Err(Refusal::HostOnly);
        }
        if terms.changes_room && (self.commit.is_stalled() || self.has_let_go) {
            return Err(Refusal::Waiting);
        }
        // An arm only changes the room, or what is known of the member. `settle` then commits the change, and tells the members.
        match request {
            None => {}
            Some(GuestExtension::Recorded { first_round }) => member.note_recorded(first_round),
            Some(GuestExtension::Accept) => {
                if let Some(handover) = &mut self.handover {
                    handover.note_acceptance(link);
                }
            }
            #[cfg(test)]
            Some(GuestExtension::Pin(note)) => self.room.pin(&note),
            #[cfg(test)]
            Some(GuestExtension::PinRequired(note)) => self.pending.change(Change::Note(note)),
        }
        Ok(())
    }

    /// A guest leaves for good.
    fn say_goodbye(&mut self, link: LinkId) {
        let Some(member) = self.members.remove(link) else { return };
        self.commit.leader_mut().part_with(member.peer());
        self.room.prune_archive(|id| member.first_round().filter(|_| id == member.id()));
        self.room.leave(member.id());
        if let Some(handover) = &mut self.handover {
            handover.note_goodbye(link);
        }
        // No step will be committed that a last update could wait for.
        if self.is_time_running() {
            self.leaver = Some((link, member));
        } else {
            self.outbox.close(link);
        }
    }
}

/// Giving the room to another member.
impl Host {
    /// The links of those who could host this room, best first.
    fn heirs(&self) -> Vec<LinkId> {
        handover::heirs(&self.room, &self.members, &self.pending)
    }

    fn begin_leaving(&mut self, until: Duration) {
        match &mut self.handover {
            Some(handover) if handover.is_leaving() => handover.shorten(until),
            _ => self.handover = Some(Handover::new(None, until)),
        }
    }

    /// Our own player stays as a guest.
    fn offer_to(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let link = self.members.of_player(id).map(|(link, _)| link);
        let heir = link.filter(|link| self.heirs().contains(link)).ok_or(Refusal::NoSuchPlayer)?;
        self.handover = Some(Handover::new(Some(heir), self.clock + OFFER_TIME));
        Ok(())
    }

    fn pursue_handover(&mut self) {
        while let Some(mut handover) = self.handover.take() {
            let is_leaving = handover.is_leaving();
            let next = handover.next(
                self.clock,
                &self.heirs(),
                &self.members,
                self.admission.is_expecting_returns(),
            );
            self.handover = Some(handover);
            match next {
                Next::Wait => return,
                Next::Offer(link) => {
                    let features = self.members.get(link).map(Member::features);
                    if let Some(frame) =
                        features.and_then(|features| HostExtension::Offer.encode_for(features))
                    {
                        self.outbox.send_now(link, frame.into());
                    }
                }
                Next::Send(link) if is_leaving => {
                    self.let_go(true);
                    self.send_room(link);
                }
                Next::Send(link) => {
                    let Some(state) = self.send_room(link) else { return };
                    self.members.remove(link);
                    self.outbox.close(link);
                    self.stop(Exit::HandedOver(Box::new(state)), Rejection::Moved);
                }
                Next::Finish => self.stop(Exit::Closed, Rejection::Moved),
                Next::GiveUp if is_leaving => {
                    self.let_go(false);
                    self.stop(Exit::Closed, Rejection::Closed);
                }
                Next::GiveUp => {
                    self.handover = None;
                    if let Some((own, _)) = self.members.of_player(self.room.lobby().host) {
                        self.outbox.reply_now(own, &Reply::Refused(Refusal::NoSuchPlayer));
                    }
                }
            }
        }
    }

    /// Takes our own player out of the room, and shows everyone the end of a duel that they resign by it.
    fn let_go(&mut self, has_heir: bool) {
        if std::mem::replace(&mut self.has_let_go, true) {
            return;
        }
        // To close a room that the opponent has vanished from is no defeat.
        let is_contested = self.room.lobby().seated().all(|player| player.attendance() == Attendance::Here);
        let was_underway = self.room.underway().is_some();
        let own = self.commit.leader().state().epoch().host;
        // After a takeover we may still be named as a voter, and the heir must not wait for us.
        self.commit.leader_mut().part_with(own);
        self.room.host_leaves();
        let has_resigned = was_underway && self.room.underway().is_none();
        // This is no step, so it may be shown only where no election could go on from an earlier one.
        let is_final = !self.is_stalled() && !self.commit.leader().state().sealing_council().can_elect();
        if has_resigned && is_final && (has_heir || is_contested) {
            self.room.score_round();
            self.publisher.refresh(&self.room, self.clock);
            self.publisher.publish(&self.room, &mut self.members, &mut self.outbox);
            self.outbox.release(u64::MAX);
        }
    }

    /// Sends the room to the heir, and returns what was sent. No step may be taken afterwards.
    ///
    /// The frames do not wait for a commit. The heir gets every step that we have taken, committed
    /// or not, and shows none of them until the voters have acknowledged it anew.
    fn send_room(&mut self, link: LinkId) -> Option<HostState> {
        let heir = self.members.get(link)?;
        let state = handover::state_for(heir, self.state());
        for frame in codec::encode_handover(&state, heir.features()) {
            self.outbox.send_now(link, frame.into());
        }
        Some(state)
    }
}
