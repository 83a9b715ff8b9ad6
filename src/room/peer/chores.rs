//! What a peer asks its caller to do, kept in the order that makes a crash harmless: first the
//! journal, and only then the history, the frames and the events that rely on that journal.

use std::collections::VecDeque;

use parlor_net::{Fingerprint, frame};

use crate::{
    protocol::{Address, Reply, RoomId},
    room::{
        guest::{Event, Notice, Rated, Witnessed},
        host::{LinkId, Output},
        journal::Journal,
    },
};

/// What the caller must do, in this order.
#[derive(Debug)]
pub enum Chore {
    /// Put this on disk before anything that follows.
    Save(Box<Journal>),
    /// Delete the journal before anything that follows.
    Forget(RoomId),
    /// Add this to the history, unless it is there already.
    Record(Box<Witnessed>),
    Do(Output),
    /// Bring the result to [`Peer::dialled`](super::Peer::dialled).
    Dial(Fingerprint, Vec<Address>),
    Tell(Event),
}

/// [`Chore`] is released and cannot grow, so the node takes these instead.
#[derive(Debug)]
pub(crate) enum Task {
    Chore(Chore),
    Record(Box<Rated>),
    Tell(Notice),
}

impl Task {
    pub(in crate::room) fn into_chore(self) -> Option<Chore> {
        match self {
            Self::Chore(chore) => Some(chore),
            Self::Record(rated) => (!rated.is_walkout).then(|| Chore::Record(Box::new(rated.round))),
            Self::Tell(notice) => notice.into_event().map(Chore::Tell),
        }
    }
}

#[derive(Default)]
pub(super) struct Chores {
    ready: VecDeque<Task>,
    /// These wait for the journal of the input that is being handled.
    waiting: VecDeque<Task>,
}

impl Chores {
    pub(super) fn poll(&mut self) -> Option<Task> {
        self.ready.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub(super) fn push(&mut self, chore: Chore) {
        self.waiting.push_back(Task::Chore(chore));
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.waiting.push_back(Task::Tell(notice));
    }

    pub(super) fn send(&mut self, link: LinkId, bytes: Vec<u8>) {
        self.push(Chore::Do(Output::Send(link, bytes.into())));
    }

    pub(super) fn reply(&mut self, link: LinkId, reply: &Reply) {
        self.send(link, frame::encode(reply));
    }

    pub(super) fn close(&mut self, link: LinkId) {
        self.push(Chore::Do(Output::Close(link)));
    }

    /// It goes after the journal, or a host's crash could leave it with the end of a round that is then
    /// played on. So that journal must not say yet that the round has been seen.
    pub(super) fn add_to_history(&mut self, round: Rated) {
        self.waiting.push_back(Task::Record(Box::new(round)));
    }

    /// The first round that still waits to be added to the history.
    pub(super) fn first_unrecorded(&self) -> Option<u32> {
        self.waiting.iter().find_map(|task| match task {
            Task::Record(rated) => Some(rated.round.info.number),
            _ => None,
        })
    }

    /// Puts a save or a deletion of the journal before everything that waits.
    pub(super) fn write_first(&mut self, write: Chore) {
        self.waiting.push_front(Task::Chore(write));
    }

    /// Ends the handling of one input.
    pub(super) fn release(&mut self) {
        self.ready.append(&mut self.waiting);
    }
}
