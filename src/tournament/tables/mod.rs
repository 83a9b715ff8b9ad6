//! The tables that this app has a part in, each a [`Peer`] of an ordinary room.
//!
//! The organiser is at every table that is being played, and anyone else at their own and at one that they
//! watch. This file routes input to the peers and passes their chores on. `upkeep` decides which there are.

mod plan;
mod switchboard;
mod upkeep;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parlor_net::Fingerprint;
use switchboard::Switchboard;
pub(super) use upkeep::Duty;

use super::{
    board::Board,
    context::Context,
    outbox::{Dialler, Task},
    stage::TableResult,
    state::Tournament,
    view::TableNumber,
};
use crate::{
    games::Action,
    protocol::{Address, Fixture, Rejection, Reply, RoomId},
    room::{self, Callee, Chore, Event, Job, Journal, LinkId, Now, Output, Peer, RoomView, Ticket},
};

#[derive(Default)]
pub(super) struct Tables {
    /// By the id that each room was opened with.
    slots: BTreeMap<RoomId, Slot>,
    switchboard: Switchboard,
    /// The table whose room the player sees and is told of.
    shown: Option<RoomId>,
    /// Those that an earlier run of the app left, until the first review.
    journals: Vec<Journal>,
    /// The rooms under which our rounds went into the history, each with its stage.
    played: BTreeMap<RoomId, usize>,
    /// Whether a table has something that the next review should not wait to see.
    has_news: bool,
}

struct Slot {
    number: TableNumber,
    peer: Peer,
    /// The peer's, which takes too long to work out for every table at every input.
    deadline: Option<Duration>,
    /// The view that the last board was made from.
    drawn: Option<Arc<RoomView>>,
    phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Open,
    /// Since then the log has had its result, or has had no such table.
    Decided(Duration),
    /// Our player has left it, and the peer is seeing the room into other hands.
    Leaving,
    /// The peer was put out then, although the table is open.
    PutOut(Duration),
}

impl Slot {
    fn fixture(&self) -> Option<&Fixture> {
        self.peer.view()?.fixture()
    }

    fn is_over(&self) -> bool {
        self.fixture().is_some_and(Fixture::is_over)
    }

    fn has_new_board(&self) -> bool {
        self.peer.view().map(Arc::as_ptr) != self.drawn.as_ref().map(Arc::as_ptr)
    }
}

/// What there is to read.
impl Tables {
    pub(super) fn new(journals: Vec<Journal>, played: BTreeMap<RoomId, usize>) -> Self {
        Self { journals, played, ..Self::default() }
    }

    pub(super) fn shown(&self) -> Option<(TableNumber, &Peer)> {
        self.slots.get(&self.shown?).map(|slot| (slot.number, &slot.peer))
    }

    pub(super) fn room_of(&self, callee: &Callee) -> Option<RoomId> {
        self.slots
            .iter()
            .find(|(_, slot)| !slot.peer.is_done() && callee.is(&slot.peer))
            .map(|(&room, _)| room)
    }

    pub(super) fn played(&self) -> &BTreeMap<RoomId, usize> {
        &self.played
    }

    pub(super) fn are_all_closed(&self) -> bool {
        self.slots.values().all(|slot| slot.peer.is_done())
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.slots.values().filter_map(|slot| slot.deadline).min()
    }

    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Those that the log lacks, by table.
    pub(super) fn results(&self, tournament: &Tournament) -> Vec<(usize, TableResult)> {
        let result =
            |(index, room, table)| Some((index, plan::result(table, self.slots.get(&room)?.fixture()?)?));
        tournament.open_tables().filter_map(result).collect()
    }

    pub(super) fn has_new_boards(&self) -> bool {
        self.slots.values().any(Slot::has_new_board)
    }

    /// Of the last stage, by table.
    pub(super) fn take_new_boards(&mut self, tournament: &Tournament) -> Vec<(usize, Board)> {
        let mut boards = Vec::new();
        for (&room, slot) in self.slots.iter_mut().filter(|(_, slot)| slot.has_new_board()) {
            slot.drawn = slot.peer.view().cloned();
            if tournament.room_of(slot.number.table) == Some(room) {
                boards.extend(Board::of(&slot.peer).map(|board| (slot.number.table, board)));
            }
        }
        boards
    }
}

/// Input. Where a method returns `false`, the link is no table's.
impl Tables {
    pub(super) fn wake(&mut self, context: &mut Context) {
        let is_due = |slot: &Slot| slot.deadline.is_some_and(|due| due <= context.now.elapsed);
        let due: Vec<_> = self.slots.iter().filter(|(_, slot)| is_due(slot)).map(|(&room, _)| room).collect();
        for room in due {
            self.feed(context, room, Peer::wake);
        }
    }

    /// Takes a caller who is not for the hall.
    pub(super) fn accept(
        &mut self,
        context: &mut Context,
        link: LinkId,
        (caller, from): (Fingerprint, Address),
        frame: &[u8],
    ) {
        let Some(room) = Callee::of(frame).and_then(|callee| self.room_of(&callee)) else {
            context.outbox.send_frame(link, parlor_net::frame::encode(&Reply::Rejected(Rejection::NoRoom)));
            return context.outbox.close(link);
        };
        self.switchboard.connect(link, room);
        self.feed(context, room, |peer, now| {
            peer.accept(now, link, caller, from);
            peer.receive(now, link, frame);
        });
    }

    pub(super) fn on_link(
        &mut self,
        context: &mut Context,
        link: LinkId,
        input: impl FnOnce(&mut Peer, Now),
    ) -> bool {
        let Some(room) = self.switchboard.table_on(link) else { return false };
        self.feed(context, room, input);
        true
    }

    pub(super) fn disconnect(&mut self, context: &mut Context, link: LinkId) -> bool {
        let Some(room) = self.switchboard.disconnect(link) else { return false };
        self.feed(context, room, |peer, now| peer.disconnect(now, link));
        true
    }

    pub(super) fn dialled(
        &mut self,
        context: &mut Context,
        room: RoomId,
        member: Fingerprint,
        link: Option<LinkId>,
    ) {
        match link {
            Some(link) if self.slots.contains_key(&room) => self.switchboard.connect(link, room),
            Some(link) => context.outbox.close(link),
            None => {}
        }
        self.feed(context, room, |peer, now| peer.dialled(now, member, link));
    }

    pub(super) fn decided(&mut self, context: &mut Context, ticket: Ticket, action: Option<Action>) {
        if let Some((room, own)) = self.switchboard.redeem(ticket) {
            self.feed(context, room, |peer, now| peer.decided(now, own, action));
        }
    }

    /// From our own player, to the table on show.
    pub(super) fn on_shown(&mut self, context: &mut Context, input: impl FnOnce(&mut Peer, Now)) {
        if let Some(room) =
            self.shown.filter(|room| self.slots.get(room).is_some_and(|slot| !slot.peer.is_done()))
        {
            self.feed(context, room, input);
        }
    }

    /// Gives a table's peer an input, and passes on what it asks for.
    fn feed(&mut self, context: &mut Context, room: RoomId, input: impl FnOnce(&mut Peer, Now)) {
        let Some(slot) = self.slots.get_mut(&room) else { return };
        let before = (slot.is_over(), slot.peer.is_done(), slot.peer.hosts_nobody());
        input(&mut slot.peer, context.now);
        slot.deadline = slot.peer.deadline();
        self.has_news |= before != (slot.is_over(), slot.peer.is_done(), slot.peer.hosts_nobody());
        let is_shown = self.shown == Some(room);
        while let Some(task) = slot.peer.poll_task() {
            match task {
                room::Task::Chore(Chore::Dial(member, addresses)) => {
                    context.outbox.dial(Dialler::Table(room), member, addresses);
                }
                room::Task::Chore(Chore::Do(Output::Close(link))) => {
                    self.switchboard.disconnect(link);
                    context.outbox.close(link);
                }
                room::Task::Chore(Chore::Do(Output::Think(job))) => {
                    let job = Job { ticket: self.switchboard.issue(room, job.ticket), ..job };
                    context.outbox.push(Task::Think(job, slot.peer.lobby().rules.clone()));
                }
                room::Task::Chore(Chore::Do(Output::StopThinking(own))) => {
                    if let Some(ticket) = self.switchboard.cancel(room, own) {
                        context.outbox.chore(Chore::Do(Output::StopThinking(ticket)));
                    }
                }
                // The player is out of one table, and not out of the tournament.
                room::Task::Chore(Chore::Tell(Event::Rejected(_))) => {}
                room::Task::Chore(Chore::Tell(_)) | room::Task::Tell(_) if !is_shown => {}
                room::Task::Record(rated) => {
                    self.played.insert(rated.round.room, slot.number.stage);
                    self.has_news = true;
                    context.outbox.push(Task::Room(room::Task::Record(rated)));
                }
                task => context.outbox.push(Task::Room(task)),
            }
        }
    }
}
