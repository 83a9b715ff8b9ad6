//! Keeping our tables in step with the log: going to those that need us, moving them on, and closing them.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use rand::RngExt;

use super::{Phase, Slot, Tables, plan::plan};
use crate::{
    protocol::{Hello, Request, RoomId, is_phone},
    room::{Chore, Journal, Now, Peer},
    tournament::{
        context::Context,
        stage::{EntrantId, Table},
        view::TableNumber,
    },
};

/// A result may reach us through the hall before the round's end does through the table.
const CATCH_UP: Duration = Duration::from_secs(2);
/// How long people stay in a finished table's room, to say "good game". It is shorter than the break.
const AFTERMATH: Duration = Duration::from_secs(10);
/// Before we try again at a table that has put us out.
const RETRY: Duration = Duration::from_secs(2);

/// What the hall asks of this app at the tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::tournament) enum Duty {
    Organise {
        is_alone: bool,
    },
    Attend {
        hears_organiser: bool,
    },
    /// Our player has left the tournament.
    Leave,
}

impl Duty {
    fn organises(self) -> bool {
        matches!(self, Self::Organise { .. })
    }
}

impl Tables {
    /// Hosts every table of the stage that we have just paired.
    pub(in crate::tournament) fn host_stage(
        &mut self,
        context: &mut Context,
        absences: &BTreeMap<EntrantId, Duration>,
    ) {
        let tournament = context.tournament().clone();
        for (index, room, table) in tournament.open_tables() {
            let plan = plan(context, room, table, absences);
            let peer = Peer::open_table(context.now, context.rng.random(), hello(context, table), &plan);
            self.insert(context, (index, room, table), peer);
        }
    }

    /// Shows a table of the last stage that is being played, or none. It does nothing while we play at one.
    pub(in crate::tournament) fn watch(&mut self, context: &Context, table: Option<usize>) {
        let tournament = context.tournament();
        if !tournament.open_tables().any(|(_, _, table)| is_own(context, table)) {
            self.shown =
                tournament.open_tables().find(|&(index, ..)| Some(index) == table).map(|(_, room, _)| room);
        }
    }

    /// Whether the table on show has a result in the log, and has yet to show its own end.
    pub(in crate::tournament) fn is_catching_up(&self) -> bool {
        let slot = self.shown.and_then(|room| self.slots.get(&room));
        slot.is_some_and(|slot| {
            matches!(slot.phase, Phase::Decided(_)) && !slot.peer.is_done() && !slot.is_over()
        })
    }

    /// Moves on or closes each table that we are at.
    pub(in crate::tournament) fn tend(&mut self, context: &mut Context, duty: Duty) {
        let tournament = context.tournament().clone();
        let open: BTreeMap<_, _> = tournament.open_tables().map(|(_, room, table)| (room, table)).collect();
        if duty == Duty::Leave {
            self.shown = None;
        }
        for room in self.slots.keys().copied().collect::<Vec<_>>() {
            match open.get(&room) {
                Some(table) => self.tend_open(context, room, table, duty),
                None => self.tend_decided(context, room, duty),
            }
        }
        self.clear_away(context, &open.into_keys().collect(), duty);
    }

    fn tend_open(&mut self, context: &mut Context, room: RoomId, table: &Table, duty: Duty) {
        let is_shown = self.shown == Some(room);
        let Some(slot) = self.slots.get_mut(&room) else { return };
        if slot.phase == Phase::Leaving {
            return;
        }
        if slot.peer.is_done() {
            if !matches!(slot.phase, Phase::PutOut(_)) {
                slot.phase = Phase::PutOut(context.now.elapsed);
            }
            return;
        }
        slot.phase = Phase::Open;
        let is_seated = slot.peer.view().is_some_and(|view| view.my_seat().is_some());
        let has_withdrawn = is_seated && !is_own(context, table);
        if has_withdrawn || !is_wanted(context, table, is_shown, duty) {
            slot.phase = Phase::Leaving;
            self.shown = self.shown.filter(|_| !is_shown);
            return self.feed(context, room, Peer::leave);
        }
        let is_alone = duty == Duty::Organise { is_alone: true };
        let has_phone = phones_at(context, table) > 0;
        // A phone is cut off for as long as the organiser is lost, and must not forfeit for that.
        let strands_phone = duty == Duty::Attend { hears_organiser: false } && has_phone;
        let is_held = is_alone || strands_phone || context.tournament().is_paused();
        let ends_waits = match duty {
            Duty::Organise { is_alone } => !is_alone,
            Duty::Attend { hears_organiser } => hears_organiser && is_own(context, table),
            Duty::Leave => false,
        };
        // A phone can reach the organiser's app alone, so a table that was taken over goes back there.
        let is_owed = duty == Duty::Attend { hears_organiser: true } && has_phone;
        let heir = is_owed.then(|| context.tournament().organiser().fingerprint);
        self.feed(context, room, |peer, now| {
            peer.hold_table(now, is_held);
            if let Some(heir) = heir {
                peer.offer_table(now, heir);
            }
            regroup(peer, now, ends_waits);
        });
    }

    fn tend_decided(&mut self, context: &mut Context, room: RoomId, duty: Duty) {
        let is_shown = self.shown == Some(room);
        let Some(slot) = self.slots.get_mut(&room).filter(|slot| !slot.peer.is_done()) else { return };
        let since = if let Phase::Decided(since) = slot.phase { since } else { context.now.elapsed };
        slot.phase = Phase::Decided(since);
        let (time, is_host) = (context.since(since), slot.peer.term().is_some());
        let lingers = is_shown && context.me.is_attended && time < AFTERMATH;
        if duty == Duty::Leave || slot.peer.trouble().is_some() {
            self.feed(context, room, Peer::close_table);
        } else if !slot.is_over() {
            // The organiser may have decided it by hand. Nobody says goodbye then, since that would resign.
            if is_host || duty.organises() || time >= CATCH_UP {
                self.feed(context, room, Peer::close_table);
            }
        } else if !is_host {
            if !lingers {
                self.feed(context, room, |peer, now| peer.request(now, &Request::Leave));
            }
        } else if slot.peer.hosts_nobody() && !lingers || time >= AFTERMATH + CATCH_UP {
            // A host waits for the others to go, who do so once they have the result. Until then the room is
            // where a successor would find it.
            self.feed(context, room, Peer::close_table);
        }
    }

    /// Drops the peers that are done, unless something is still to be seen of them.
    fn clear_away(&mut self, context: &mut Context, open: &BTreeSet<RoomId>, duty: Duty) {
        let is_spent = |&room: &RoomId, slot: &mut Slot| match slot.phase {
            _ if !slot.peer.is_done() => false,
            _ if duty == Duty::Leave => true,
            Phase::PutOut(since) if open.contains(&room) => context.since(since) >= RETRY,
            _ => self.shown != Some(room) && !(duty.organises() && slot.has_new_board()),
        };
        let spent: Vec<_> = self.slots.extract_if(.., is_spent).map(|(room, _)| room).collect();
        for link in spent.into_iter().flat_map(|room| self.switchboard.disconnect_all(room)) {
            context.outbox.close(link);
        }
    }

    /// Goes to each open table that needs us and has no peer.
    pub(in crate::tournament) fn attend(&mut self, context: &mut Context, duty: Duty) {
        let tournament = context.tournament().clone();
        for (index, room, table) in tournament.open_tables() {
            if self.slots.contains_key(&room) || !is_wanted(context, table, self.shown == Some(room), duty) {
                continue;
            }
            let (now, seed, me) = (context.now, context.rng.random(), context.me.fingerprint);
            let is_its_journal =
                |journal: &mut Journal| journal.fixture().is_some_and(|fixture| fixture.table == room);
            let journal = self.journals.extract_if(.., is_its_journal).next();
            let peer = match journal {
                Some(journal) => Peer::returning(now, seed, me, context.me.hello.addresses.clone(), journal),
                None => {
                    let plan = plan(context, room, table, &BTreeMap::new());
                    // Phones keep nothing, so a table of theirs alone was lost with the last organiser.
                    if duty.organises() && phones_at(context, table) == table.players.len() {
                        Peer::open_table(now, seed, hello(context, table), &plan)
                    } else {
                        Peer::seek_table(now, seed, me, hello(context, table), &plan)
                    }
                }
            };
            self.insert(context, (index, room, table), peer);
        }
        for journal in self.journals.drain(..) {
            context.outbox.chore(Chore::Forget(journal.lobby.id));
        }
    }

    fn insert(&mut self, context: &mut Context, (index, room, table): (usize, RoomId, &Table), peer: Peer) {
        let number = TableNumber { stage: context.tournament().stages().len() - 1, table: index };
        self.slots.insert(room, Slot { number, peer, deadline: None, drawn: None, phase: Phase::Open });
        if is_own(context, table) {
            self.shown = Some(room);
        }
        // For the chores that it was made with.
        self.feed(context, room, |_, _| {});
    }
}

fn is_own(context: &Context, table: &Table) -> bool {
    context.is_remaining() && context.my_id().is_some_and(|me| table.players.contains(&me))
}

fn phones_at(context: &Context, table: &Table) -> usize {
    let entrants = table.players.iter().filter_map(|&id| context.tournament().entrant(id));
    entrants.filter(|entrant| is_phone(entrant.person.fingerprint)).count()
}

fn is_wanted(context: &Context, table: &Table, is_shown: bool, duty: Duty) -> bool {
    match duty {
        Duty::Organise { .. } => true,
        Duty::Attend { .. } => is_shown || is_own(context, table),
        Duty::Leave => false,
    }
}

/// An entrant goes by the tournament's name and colour for them at every table.
fn hello(context: &Context, table: &Table) -> Hello {
    let mut hello = Hello { watch: !is_own(context, table), ..context.me.hello.clone() };
    if let Some(listed) = context.my_listing() {
        hello.name = listed.name.clone();
        hello.tint = listed.tint;
    }
    hello
}

/// Makes the choices that an ordinary room leaves to its people, since a whole stage waits for this one.
/// `ends_waits` is for the organiser or a player, while the hall tells them that their own network is up.
fn regroup(peer: &mut Peer, now: Now, ends_waits: bool) {
    let outlook = peer.outlook();
    if outlook.other_side.is_some_and(|side| side.is_larger) {
        peer.join_other_side(now);
    } else if ends_waits && outlook.wait.is_some_and(|wait| !wait.ends_by_itself && wait.until <= now.elapsed)
    {
        peer.stop_waiting(now);
    }
}
