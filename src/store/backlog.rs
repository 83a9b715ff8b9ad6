//! The changes that the database has not committed yet. Spool files hold this, so its layout is
//! frozen, but for new kinds of change at the end.

use serde::{Deserialize, Serialize};

use super::{journals::JournalRow, rounds::NewRound, tournaments::TournamentRow};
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
    SaveTournament(TournamentRow),
    ForgetTournament(RoomId),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Backlog {
    latest: Serial,
    /// Oldest first, with at most one for the journal of each room and each tournament.
    changes: Vec<(Serial, Change)>,
}

impl Change {
    /// The room whose journal it replaces or deletes.
    pub(super) fn journal(&self) -> Option<RoomId> {
        match self {
            Self::Save(row) => Some(row.room),
            Self::Forget(room) => Some(*room),
            Self::AddRound(_) | Self::SaveTournament(_) | Self::ForgetTournament(_) => None,
        }
    }

    /// The tournament whose journal it replaces or deletes.
    fn tournament(&self) -> Option<RoomId> {
        match self {
            Self::SaveTournament(row) => Some(row.id),
            Self::ForgetTournament(id) => Some(*id),
            Self::Save(_) | Self::Forget(_) | Self::AddRound(_) => None,
        }
    }
}

impl Backlog {
    pub(super) fn push(&mut self, change: Change) {
        if let Some(room) = change.journal() {
            self.changes.retain(|(_, earlier)| earlier.journal() != Some(room));
        } else if let Some(id) = change.tournament() {
            self.changes.retain(|(_, earlier)| earlier.tournament() != Some(id));
        } else if self.rounds().count() >= MAX_ROUNDS
            && let Some(oldest) =
                self.changes.iter().position(|(_, earlier)| matches!(earlier, Change::AddRound(_)))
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
            Change::Save(_) | Change::Forget(_) | Change::SaveTournament(_) | Change::ForgetTournament(_) => {
                None
            }
        })
    }

    /// The database's tournaments, as they will be once it has these changes.
    pub(super) fn tournaments(&self, mut stored: Vec<TournamentRow>) -> Vec<TournamentRow> {
        for change in self.changes() {
            stored.retain(|row| Some(row.id) != change.tournament());
            if let Change::SaveTournament(row) = change {
                stored.push(row.clone());
            }
        }
        stored
    }

    /// The rooms whose journals have changed after `serial`.
    pub(super) fn journals_after(&self, serial: Serial) -> Vec<RoomId> {
        let later = self.changes.iter().filter(|(made, _)| *made > serial);
        later.filter_map(|(_, change)| change.journal()).collect()
    }
}
