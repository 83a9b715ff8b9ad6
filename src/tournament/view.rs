//! A tournament as one of its people sees it. Times are on the clock of [`Now::elapsed`](crate::room::Now::elapsed).

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use super::{
    board::Board,
    formats::{Bracket, Standing},
    stage::{EntrantId, Table},
    state::Tournament,
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct HallView {
    pub tournament: Arc<Tournament>,
    pub summary: Arc<Summary>,
    /// `None` for someone who only watches or organises.
    pub me: Option<EntrantId>,
    pub is_organiser: bool,
    /// Whether the viewer is not playing, and could [enter](super::Order::Enter).
    pub may_enter: bool,
    /// The entrants whom the organiser cannot hear. Those who have withdrawn are not among them.
    pub absent: BTreeSet<EntrantId>,
    /// When the next stage will be paired, if only time stands in its way.
    pub next_stage_at: Option<Duration>,
    /// The table whose room is on show, or is being looked for.
    pub table: Option<TableNumber>,
    /// By table of the last stage, while they are [asked for](super::Order::ShowBoards).
    pub boards: BTreeMap<usize, Arc<Board>>,
    pub trouble: Option<Trouble>,
    /// Whether the tournament is over and nobody needs this app any more.
    pub may_leave: bool,
}

/// What follows from a tournament, worked out once for each change of it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Best first.
    pub standings: Vec<Standing>,
    pub bracket: Option<Bracket>,
    pub expected_stages: usize,
    /// A guess. A stage in progress counts in full.
    pub time_left: Duration,
    pub takes_entries: bool,
    /// Between stages, in a window: the next tables, unless somebody comes or goes before they are paired.
    pub next_tables: Vec<Table>,
}

/// Both count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableNumber {
    pub stage: usize,
    pub table: usize,
}

/// Why the tournament is not moving on. Tables in progress do not depend on the organiser.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trouble {
    /// `may_take_over` is for an entrant, unless another is heard who holds more results.
    OrganiserLost { since: Duration, may_take_over: bool },
    /// We organise, and hear no entrant. Our own network may be down, so nobody forfeits meanwhile.
    Alone,
}

impl Summary {
    /// Pairing is the slow part, so it is done only if `is_shown`.
    pub(super) fn of(tournament: &Tournament, absent: &BTreeSet<EntrantId>, is_shown: bool) -> Self {
        let next =
            if is_shown && tournament.is_between_stages() { tournament.next_tables(absent) } else { None };
        let expected_stages = tournament.expected_stages();
        Self {
            standings: tournament.standings(),
            bracket: tournament.bracket(),
            expected_stages,
            time_left: tournament.usual_time_left(expected_stages),
            takes_entries: tournament.takes_entries(),
            next_tables: next.unwrap_or_default(),
        }
    }
}

impl HallView {
    /// The viewer's table in the last stage, with its index. It may be a bye, or have its result.
    pub fn my_table(&self) -> Option<(usize, &Table)> {
        let stage = self.tournament.stages().last()?;
        let index = stage.table_of(self.me?)?;
        Some((index, &stage.tables[index]))
    }
}
