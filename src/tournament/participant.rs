//! One app's part in one tournament: in the hall, and at the tables.
//!
//! It takes the same input as a room's [`Peer`], and gives each piece to the part that it concerns. Anything
//! that concerns the hall ends in [`Participant::review`], as does each tick of a slow clock, which drives
//! all of the hall's timers.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use parlor_net::Fingerprint;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    attendee::Attendee,
    context::{Context, Me},
    entry::Opening,
    journal::{Journal, Presence},
    log::{Log, Mark},
    message::{self, Call, Reply, Request},
    notice::Notice,
    order::Order,
    organiser::Organiser,
    outbox::{Dialler, Task},
    programme::Programme,
    refusal::Refusal,
    stage::EntrantId,
    state::Tournament,
    tables::{Duty, Tables},
    view::{HallView, Summary},
};
use crate::{
    games::{Action, Seed, derive},
    protocol::{Address, RoomId, from_cbor},
    room::{self, Callee, LinkId, Now, Peer, Ticket},
};

const TICK: Duration = Duration::from_millis(250);

pub(crate) struct Participant {
    context: Context,
    role: Role,
    tables: Tables,
    summary: Arc<Summary>,
    /// The log and the absentees that the summary was made from.
    summarised: (Mark, BTreeSet<EntrantId>),
    /// What the journal on disk has: its log, how many rooms, and whether we want to play.
    saved: Option<(Mark, usize, bool)>,
    wants_boards: bool,
    next_tick: Duration,
}

enum Role {
    Organising(Box<Organiser>),
    Attending(Box<Attendee>),
    /// Our player has gone. Tables may still be on their way into other hands.
    Left,
}

/// A link on which an organiser has let us in.
pub(crate) struct Admission<'a> {
    pub(crate) link: LinkId,
    pub(crate) organiser: Fingerprint,
    pub(crate) first_frame: &'a [u8],
}

/// The ways that a participant comes to be.
impl Participant {
    /// The organiser plays unless `me` asks to watch.
    pub(crate) fn organise(now: Now, seed: Seed, me: Me, programme: Programme) -> Result<Self, Refusal> {
        let id = RoomId(ChaCha20Rng::from_seed(derive(&seed, b"id")).random());
        let is_locked = !me.hello.password.is_empty();
        let log =
            Log::open(&Opening { id, unix_ms: now.unix_ms, programme, is_locked, organiser: me.person() })?;
        let mut context = Context::new(now, seed, me, log);
        let mut organiser = Organiser::new(&mut context);
        if !context.me.hello.watch {
            organiser.order(&mut context, Order::Enter)?;
        }
        Ok(Self::new(context, Role::Organising(Box::new(organiser)), Tables::default()))
    }

    /// `stored` gives what this profile has kept of a tournament that it was in before, and of its tables.
    pub(crate) fn admitted(
        now: Now,
        seed: Seed,
        me: Me,
        admission: Admission<'_>,
        stored: impl FnOnce(RoomId) -> (Option<Journal>, Vec<room::Journal>),
    ) -> Result<Self, Refusal> {
        let Ok(Reply::Entries { entries, .. }) = from_cbor(admission.first_frame) else {
            return Err(Refusal::Malformed);
        };
        let log = Log::read(entries)?;
        if log.tournament().organiser().fingerprint != admission.organiser {
            return Err(Refusal::Malformed);
        }
        let (journal, at_tables) = stored(log.tournament().id());
        let tables = Tables::new(at_tables, journal.map(|journal| journal.rooms).unwrap_or_default());
        let attendee = Attendee::new(now.elapsed, Some(admission.link));
        Ok(Self::new(Context::new(now, seed, me, log), Role::Attending(Box::new(attendee)), tables))
    }

    /// Goes back to a tournament. An organiser goes on at once, and gives way if they have been replaced.
    pub(crate) fn returning(
        now: Now,
        seed: Seed,
        mut me: Me,
        journal: Journal,
        at_tables: Vec<room::Journal>,
    ) -> Result<Self, Refusal> {
        me.hello.password = journal.password;
        me.hello.watch = !journal.wants_to_play;
        let mut context = Context::new(now, seed, me, Log::read(journal.log)?);
        let role = if context.tournament().organiser().fingerprint == context.me.fingerprint {
            Role::Organising(Box::new(Organiser::new(&mut context)))
        } else {
            Role::Attending(Box::new(Attendee::new(now.elapsed, None)))
        };
        Ok(Self::new(context, role, Tables::new(at_tables, journal.rooms)))
    }

    fn new(context: Context, role: Role, tables: Tables) -> Self {
        let mut participant = Self {
            summary: Arc::new(Summary::of(context.tournament(), &BTreeSet::new(), context.me.is_attended)),
            summarised: (context.log.mark(), BTreeSet::new()),
            context,
            role,
            tables,
            saved: None,
            wants_boards: false,
            next_tick: Duration::ZERO,
        };
        participant.review();
        participant
    }
}

/// What the caller reads.
impl Participant {
    pub(crate) fn poll(&mut self) -> Option<Task> {
        self.context.outbox.poll()
    }

    pub(crate) fn has_chores(&self) -> bool {
        !self.context.outbox.is_empty()
    }

    /// When [`Self::wake`] is due.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let boards = match &self.role {
            Role::Organising(organiser) => organiser.boards_due(&self.tables),
            Role::Attending(_) | Role::Left => None,
        };
        [(!self.is_done()).then_some(self.next_tick), self.tables.deadline(), boards]
            .into_iter()
            .flatten()
            .min()
    }

    pub(crate) fn tournament(&self) -> &Arc<Tournament> {
        self.context.tournament()
    }

    /// The peer of the table on show.
    pub(crate) fn table(&self) -> Option<&Peer> {
        self.tables.shown().map(|(_, peer)| peer)
    }

    pub(crate) fn has_table(&self, callee: &Callee) -> bool {
        self.tables.room_of(callee).is_some()
    }

    fn has_left(&self) -> bool {
        matches!(self.role, Role::Left)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.has_left() && self.tables.are_all_closed()
    }

    fn absent(&self) -> BTreeSet<EntrantId> {
        match &self.role {
            Role::Organising(organiser) => organiser.absences().keys().copied().collect(),
            Role::Attending(attendee) => attendee.absent().clone(),
            Role::Left => BTreeSet::new(),
        }
    }

    /// `None` once our player has left.
    pub(crate) fn view(&self) -> Option<HallView> {
        let context = &self.context;
        let mut view = HallView {
            tournament: context.tournament().clone(),
            summary: self.summary.clone(),
            me: context.my_id(),
            is_organiser: false,
            may_enter: !context.is_remaining()
                && context.tournament().check_entry(context.me.fingerprint).is_ok(),
            absent: self.absent(),
            next_stage_at: None,
            table: self.tables.shown().map(|(number, _)| number),
            boards: BTreeMap::new(),
            trouble: None,
            may_leave: context.tournament().is_over() && context.notices.is_empty(),
        };
        match &self.role {
            Role::Organising(organiser) => {
                view.is_organiser = true;
                view.next_stage_at = organiser.next_stage_at();
                view.trouble = organiser.trouble(context);
                view.may_leave &= organiser.has_told_end(context);
                if self.wants_boards {
                    view.boards = organiser.boards();
                }
            }
            Role::Attending(attendee) => {
                view.next_stage_at = attendee.next_stage_at();
                view.trouble = attendee.trouble(context);
                view.boards = attendee.boards(context);
            }
            Role::Left => return None,
        }
        Some(view)
    }
}

/// What the caller feeds in.
impl Participant {
    pub(crate) fn wake(&mut self, now: Now) {
        self.context.now = now;
        self.tables.wake(&mut self.context);
        self.settle(self.next_tick <= now.elapsed);
    }

    /// As for [`Peer::heard`].
    pub(crate) fn heard(&mut self, now: Now, link: LinkId) {
        self.context.now = now;
        if self.tables.on_link(&mut self.context, link, |peer, now| peer.heard(now, link)) {
            return self.settle(false);
        }
        match &mut self.role {
            Role::Organising(organiser) => organiser.heard(now.elapsed, link),
            Role::Attending(attendee) => attendee.heard(now.elapsed, link),
            Role::Left => {}
        }
    }

    /// Another app has proved who it is, and has sent its first frame.
    pub(crate) fn accept(
        &mut self,
        now: Now,
        link: LinkId,
        caller: (Fingerprint, Address),
        first_frame: &[u8],
    ) {
        let context = &mut self.context;
        context.now = now;
        match (Call::read(first_frame), &mut self.role) {
            (None, _) => {
                self.tables.accept(context, link, caller, first_frame);
                return self.settle(false);
            }
            (Some(call), Role::Organising(organiser)) => organiser.answer(context, link, caller, call),
            (Some(call), Role::Attending(attendee)) => attendee.answer(context, link, caller, call),
            (Some(_), Role::Left) => {
                context.outbox.send_frame(link, message::no_tournament());
                context.outbox.close(link);
            }
        }
        self.settle(true);
    }

    pub(crate) fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        let context = &mut self.context;
        context.now = now;
        let is_for_table = self.tables.on_link(context, link, |peer, now| peer.receive(now, link, bytes));
        match &mut self.role {
            _ if is_for_table => {}
            Role::Organising(organiser) => organiser.receive(context, link, bytes),
            Role::Attending(attendee) => attendee.receive(context, link, bytes),
            Role::Left => {}
        }
        self.settle(!is_for_table);
    }

    pub(crate) fn disconnect(&mut self, now: Now, link: LinkId) {
        let context = &mut self.context;
        context.now = now;
        let is_for_table = self.tables.disconnect(context, link);
        match &mut self.role {
            _ if is_for_table => {}
            Role::Organising(organiser) => organiser.disconnect(context, link),
            Role::Attending(attendee) => attendee.disconnect(now.elapsed, link),
            Role::Left => {}
        }
        self.settle(!is_for_table);
    }

    /// The result of a dial.
    pub(crate) fn dialled(&mut self, now: Now, peer: Fingerprint, link: Option<LinkId>) {
        let context = &mut self.context;
        context.now = now;
        match (context.outbox.take_dialler(peer), &mut self.role, link) {
            (Some(Dialler::Table(room)), ..) => self.tables.dialled(context, room, peer, link),
            (Some(Dialler::Hall), Role::Organising(organiser), _) => organiser.dialled(context, peer, link),
            (Some(Dialler::Hall), Role::Attending(attendee), _) => attendee.dialled(context, peer, link),
            (_, _, Some(link)) => context.outbox.close(link),
            (_, _, None) => {}
        }
        self.settle(false);
    }

    pub(crate) fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
        self.context.now = now;
        self.tables.decided(&mut self.context, ticket, action);
        self.settle(false);
    }

    /// Gives an input to the peer of the table on show, if there is one.
    pub(crate) fn at_table(&mut self, now: Now, input: impl FnOnce(&mut Peer, Now)) {
        self.context.now = now;
        self.tables.on_shown(&mut self.context, input);
        self.settle(false);
    }

    pub(crate) fn order(&mut self, now: Now, order: Order) {
        self.context.now = now;
        if let Err(why) = self.obey(order) {
            self.context.outbox.push(Task::Tell(Notice::Refused(why)));
        }
        self.settle(true);
    }

    fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        let context = &mut self.context;
        let wants_to_play = match order {
            Order::Enter => true,
            Order::Withdraw => false,
            _ => !context.me.hello.watch,
        };
        match (order, &mut self.role) {
            (_, Role::Left) => {}
            (Order::Watch(table), _) => self.tables.watch(context, table),
            (Order::ShowBoards(is_wanted), _) => self.wants_boards = is_wanted,
            (order, Role::Organising(organiser)) => organiser.order(context, order)?,
            (Order::Enter, Role::Attending(attendee)) => attendee.request(context, Request::Enter)?,
            (Order::Withdraw, Role::Attending(attendee)) => attendee.request(context, Request::Withdraw)?,
            (Order::SitOut(is_out), Role::Attending(attendee)) => {
                attendee.request(context, Request::SitOut(is_out))?
            }
            (Order::TakeOver, Role::Attending(attendee)) if attendee.may_take_over(context) => {
                self.take_over()
            }
            (Order::TakeOver, Role::Attending(_)) => return Err(Refusal::TooLate),
            (_, Role::Attending(_)) => return Err(Refusal::OrganiserOnly),
        }
        self.context.me.hello.watch = !wants_to_play;
        Ok(())
    }

    /// Our player goes. An entrant withdraws. An organiser calls off a tournament that has not started, and
    /// leaves any other for an entrant to take over, or to come back to. The participant must be run until it
    /// [is done](Self::is_done).
    pub(crate) fn leave(&mut self, now: Now) {
        self.context.now = now;
        let tournament = self.context.tournament().clone();
        if matches!(self.role, Role::Organising(_)) && !tournament.has_started() {
            self.order(now, Order::End);
        }
        self.go();
        self.settle(true);
    }
}

/// What follows an input.
impl Participant {
    fn settle(&mut self, concerns_hall: bool) {
        if self.tables.take_news() || concerns_hall {
            self.review();
        }
        if let Role::Organising(organiser) = &mut self.role {
            organiser.publish_boards(&mut self.context, &mut self.tables);
        }
    }

    /// The order makes a crash harmless: the log is saved before anything relies on it, and a stage's tables
    /// are open before anyone is told to come to them.
    fn review(&mut self) {
        self.next_tick = self.context.now.elapsed + TICK;
        self.change_role();
        let has_paired = match &mut self.role {
            Role::Organising(organiser) => organiser.review(&mut self.context, &self.tables),
            Role::Attending(attendee) => {
                attendee.review(&mut self.context);
                false
            }
            Role::Left => false,
        };
        self.save();

        let context = &mut self.context;
        let duty = match &self.role {
            Role::Organising(organiser) => Duty::Organise { is_alone: organiser.is_alone(context) },
            Role::Attending(attendee) => {
                Duty::Attend { hears_organiser: attendee.trouble(context).is_none() }
            }
            Role::Left => Duty::Leave,
        };
        self.tables.tend(context, duty);
        // A player is told of the end of their round before what has followed from it.
        if !self.tables.is_catching_up() {
            while let Some(notice) = context.notices.pop_front() {
                context.outbox.push(Task::Tell(notice));
            }
            if let Role::Organising(organiser) = &self.role
                && has_paired
            {
                self.tables.host_stage(context, organiser.absences());
            }
            self.tables.attend(context, duty);
        }

        match &mut self.role {
            Role::Organising(organiser) => organiser.publish(context),
            Role::Attending(attendee) => attendee.report(context, self.wants_boards),
            Role::Left => {}
        }
        self.summarise();
        if self.tournament().is_over() && !self.tournament().has_started() {
            self.go();
        }
    }

    fn summarise(&mut self) {
        let (mark, absent) = (self.context.log.mark(), self.absent());
        if (mark, &absent) != (self.summarised.0, &self.summarised.1) {
            self.summary = Arc::new(Summary::of(self.tournament(), &absent, self.context.me.is_attended));
            self.summarised = (mark, absent);
        }
    }

    fn change_role(&mut self) {
        let context = &mut self.context;
        match &mut self.role {
            Role::Attending(attendee) if attendee.should_take_over(context) => self.take_over(),
            Role::Organising(organiser) => {
                if let Some(rival) = organiser.take_rival() {
                    organiser.stop(context, Some(&rival));
                    let mut attendee = Attendee::new(context.now.elapsed, None);
                    attendee.go_to(context, rival.0, &rival.1);
                    self.role = Role::Attending(Box::new(attendee));
                }
            }
            Role::Attending(_) | Role::Left => {}
        }
    }

    fn take_over(&mut self) {
        if let Role::Attending(attendee) = &mut self.role {
            attendee.stop(&mut self.context);
        }
        self.role = Role::Organising(Box::new(Organiser::new(&mut self.context)));
    }

    /// Writes the journal for the last time, and closes the hall's links.
    fn go(&mut self) {
        let tournament = self.context.tournament().clone();
        let journal = match &self.role {
            Role::Left => return,
            Role::Organising(_) if !tournament.is_over() => self.journal(Presence::PutBy),
            Role::Attending(_) if !tournament.is_over() => {
                Journal { presence: Presence::LeftEarly, ..self.journal(Presence::Left).into_history() }
            }
            Role::Organising(_) | Role::Attending(_) => self.journal(Presence::Left).into_history(),
        };
        let context = &mut self.context;
        let write =
            if tournament.has_started() { Task::Save(Box::new(journal)) } else { Task::Forget(journal.id) };
        context.outbox.push(write);
        match std::mem::replace(&mut self.role, Role::Left) {
            Role::Organising(mut organiser) => organiser.stop(context, None),
            Role::Attending(mut attendee) => {
                if !tournament.is_over() {
                    // Without an organiser to tell, we are simply absent from now on.
                    let _ = attendee.request(context, Request::Withdraw);
                }
                attendee.stop(context);
            }
            Role::Left => {}
        }
    }

    fn save(&mut self) {
        let state = (self.context.log.mark(), self.tables.played().len(), self.context.me.hello.watch);
        if self.saved != Some(state) && !self.has_left() {
            self.saved = Some(state);
            self.context.outbox.push(Task::Save(Box::new(self.journal(Presence::Present))));
        }
    }

    fn journal(&self, presence: Presence) -> Journal {
        let Context { me, log, .. } = &self.context;
        Journal {
            id: log.tournament().id(),
            me: me.fingerprint,
            presence,
            password: me.hello.password.clone(),
            wants_to_play: !me.hello.watch,
            rooms: self.tables.played().clone(),
            log: log.entries().to_vec(),
        }
    }
}
