//! A computer's disk, and the chores that wait for it.

use std::{
    collections::{BTreeSet, VecDeque},
    time::Duration,
};

use crate::room::{Chore, Journal, RoomId, codec};

/// It outlives the app.
#[derive(Default)]
pub(super) struct Disk {
    /// The one saved last, which is the one that a relaunch goes back to.
    pub(super) journal: Option<Box<Journal>>,
    /// Like the real one, it keeps one entry for each room and round.
    pub(super) history: BTreeSet<(RoomId, u32)>,
    /// How long a write takes.
    pub(super) delay: Duration,
}

impl Disk {
    /// As the store would give it back.
    pub(super) fn read(&self) -> Option<Box<Journal>> {
        Some(Box::new(codec::decode_journal(&codec::encode_journal(self.journal.as_ref()?)).unwrap()))
    }

    pub(super) fn forget(&mut self, room: RoomId) {
        if self.journal.as_ref().is_some_and(|journal| journal.lobby.id == room) {
            self.journal = None;
        }
    }

    pub(super) fn has_round(&self, number: u32) -> bool {
        self.history.iter().any(|&(_, round)| round == number)
    }
}

/// Chores that an app has asked for and not had done yet. It goes on taking input meanwhile, and a
/// crash loses them all.
#[derive(Default)]
pub(super) struct Backlog {
    /// With the time from which each may be done, and the room that the app was in.
    chores: VecDeque<(Duration, RoomId, Chore)>,
}

impl Backlog {
    pub(super) fn push(&mut self, now: Duration, disk: &Disk, room: RoomId, chore: Chore) {
        let is_write = matches!(chore, Chore::Save(_) | Chore::Forget(_));
        self.chores.push_back((if is_write { now + disk.delay } else { now }, room, chore));
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.chores.front().map(|&(due, ..)| due)
    }

    pub(super) fn pop(&mut self, now: Duration) -> Option<(RoomId, Chore)> {
        self.chores.pop_front_if(|(due, ..)| *due <= now).map(|(_, room, chore)| (room, chore))
    }
}
