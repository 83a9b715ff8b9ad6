//! What has happened in a room, apart from moves. Entries hold names as they were at the time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Tint, limits::MAX_LOG};
use crate::{
    games::{GameId, Seat},
    text::{Chat, Name},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub unix_ms: u64,
    pub what: Happening,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    Said { name: Name, tint: Tint, text: Chat },
    Arrived { name: Name },
    Left { name: Name, seat: Option<Seat> },
    Kicked { name: Name, seat: Option<Seat> },
    Away { name: Name, seat: Seat },
    Back { name: Name, seat: Seat },
    StoodIn { name: Name },
    Renamed { from: Name, to: Name },
    Started { round: u32 },
    Finished { round: u32, winner: Option<Name> },
    WonMatch { name: Name },
    TimedOut { name: Name },
    RulesChanged { game: GameId },
    Hosts { name: Name },
}

/// The latest entries.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Log {
    entries: VecDeque<Entry>,
    /// How many were ever written.
    count: u64,
}

impl Log {
    pub(super) fn push(&mut self, entry: Entry) {
        if self.entries.len() >= MAX_LOG {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
        self.count = self.count.saturating_add(1);
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Those written after the first `count`, as far as they are still kept.
    pub(super) fn since(&self, count: u64) -> Vec<Entry> {
        let new = usize::try_from(self.count.saturating_sub(count)).unwrap_or(usize::MAX);
        self.entries.iter().skip(self.entries.len().saturating_sub(new)).cloned().collect()
    }
}
