//! The latest entries of a room's log.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{protocol::Entry, room::limits::MAX_LOG};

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

    /// For an empty log that goes on from one with `count` entries.
    pub(super) fn skip_to(&mut self, count: u64) {
        self.count = count;
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Those written after the first `count`, as far as they are still kept.
    pub(super) fn since(&self, count: u64) -> Vec<Entry> {
        let new = usize::try_from(self.count.saturating_sub(count)).unwrap_or(usize::MAX);
        self.entries.iter().skip(self.entries.len().saturating_sub(new)).cloned().collect()
    }

    /// Drops the unwanted entries and all before them. Entries are numbered from the end, so a gap
    /// would make [`Self::since`] repeat some.
    pub(super) fn drop_through(&mut self, is_unwanted: impl Fn(&Entry) -> bool) {
        if let Some(last) = self.entries.iter().rposition(is_unwanted) {
            self.entries.drain(..=last);
        }
    }
}
