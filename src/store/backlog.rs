//! The changes that the database has not committed yet. Spool files hold this, so its layout is
//! frozen.

use serde::{Deserialize, Serialize};

use super::{journals::JournalRow, rounds::NewRound};
use crate::room::RoomId;

/// Rounds pile up only while the database takes none. Past this many, the oldest is lost.
const MAX_ROUNDS: usize = 1_000;

/// Numbers a profile's changes in the order in which they were made, over all its runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Serial(pub(super) u64);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Change {
    Save(JournalRow),
    Forget(RoomId),
    AddRound(NewRound),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Backlog {
    latest: Serial,
    /// Oldest first, with at most one for each room's journal.
    changes: Vec<(Serial, Change)>,
}

impl Change {
    /// The room whose journal it replaces or deletes.
    pub(super) fn journal(&self) -> Option<RoomId> {
        match self {
            Self::Save(row) => Some(row.room),
            Self::Forget(room) => Some(*room),
            Self::AddRound(_) => None,
        }
    }
}

impl Backlog {
    pub(super) fn push(&mut self, change: Change) {
        if let Some(room) = change.journal() {
            self.changes.retain(|(_, earlier)| earlier.journal() != Some(room));
        } else if self.rounds().count() >= MAX_ROUNDS
            && let Some(oldest) = self.changes.iter().position(|(_, earlier)| earlier.journal().is_none())
        {
            self.changes.remove(oldest);
        }
        self.latest = Serial(self.latest.0.saturating_add(1));
        self.changes.push((self.latest, change));
    }

    /// Drops what the database has, which is everything up to `committed`.
    pub(super) fn settle(&mut self, committed: Serial) {
        self.changes.retain(|(serial, _)| *serial > committed);
        self.latest = self.latest.max(committed);
    }

    /// Numbers the changes that are yet to come after `serial`, and keeps those that it has.
    pub(super) fn skip_to(&mut self, serial: Serial) {
        self.latest = self.latest.max(serial);
    }

    pub(super) fn latest(&self) -> Serial {
        self.latest
    }

    pub(super) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().map(|(_, change)| change)
    }

    pub(super) fn rounds(&self) -> impl Iterator<Item = &NewRound> {
        self.changes().filter_map(|change| match change {
            Change::AddRound(round) => Some(round),
            Change::Save(_) | Change::Forget(_) => None,
        })
    }

    /// The rooms whose journals have changed after `serial`.
    pub(super) fn journals_after(&self, serial: Serial) -> Vec<RoomId> {
        let later = self.changes.iter().filter(|(made, _)| *made > serial);
        later.filter_map(|(_, change)| change.journal()).collect()
    }
}
