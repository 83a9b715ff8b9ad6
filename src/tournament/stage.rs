//! Stages, their tables, and what each table came to.

use serde::{Deserialize, Serialize};

pub const MAX_ENTRANTS: usize = 128;

/// Given in order of entry, from 0. It is also the entrant's seed: the lower, the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct EntrantId(pub(super) u8);

/// One set of tables, which are played at the same time.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Byes come last.
    pub tables: Vec<Table>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// In seat order, so the first has the first move. A table of one is a bye. Bots are not listed.
    pub players: Vec<EntrantId>,
    /// In a knockout, how many of them go through. It is 0 in the other formats.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub advancing: u8,
    /// A bye has one from the start.
    #[serde(skip)]
    pub result: Option<TableResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableResult {
    /// For each of the table's players. Places count from 1, and tied players share one.
    pub places: Vec<u8>,
    /// Those who did not come, or left before the end. They have the last place. If that is
    /// everyone, the table is void and gives no points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forfeits: Vec<EntrantId>,
    /// Whether the organiser has set it by hand.
    #[serde(skip)]
    pub is_corrected: bool,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

impl EntrantId {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(count).map(Self)
    }
}

impl Stage {
    pub fn is_finished(&self) -> bool {
        self.tables.iter().all(|table| table.result.is_some())
    }

    /// The index of an entrant's table.
    pub fn table_of(&self, entrant: EntrantId) -> Option<usize> {
        self.tables.iter().position(|table| table.players.contains(&entrant))
    }
}

impl Table {
    pub(super) fn new(players: Vec<EntrantId>, advancing: u8) -> Self {
        let bye = TableResult { places: vec![1], forfeits: Vec::new(), is_corrected: false };
        Self { result: (players.len() == 1).then_some(bye), players, advancing }
    }

    pub fn is_bye(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether the organiser has set its result.
    pub fn is_corrected(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.is_corrected)
    }

    /// Whether nobody came to it.
    pub fn is_void(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.forfeits.len() == self.players.len())
    }

    pub fn place_of(&self, entrant: EntrantId) -> Option<u8> {
        let seat = self.players.iter().position(|&player| player == entrant)?;
        self.result.as_ref()?.places.get(seat).copied()
    }

    pub fn is_forfeited_by(&self, entrant: EntrantId) -> bool {
        self.result.as_ref().is_some_and(|result| result.forfeits.contains(&entrant))
    }
}
