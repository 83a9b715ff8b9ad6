//! What the stages so far add up to for pairing: who has met whom, and each entrant's record.
//!
//! To share a table is to meet, whatever came of it. If a forfeit did not count, a round robin would
//! pair somebody who never comes again and again.

use super::points::{PARTS_PER_POINT, Points};
use crate::tournament::field::Field;
use crate::tournament::stage::{EntrantId, Table};

pub(super) struct History {
    records: Vec<Record>,
    /// A square with a row for each entrant.
    meetings: Vec<u8>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Record {
    pub(super) points: Points,
    /// Byes are counted too.
    pub(super) tables: usize,
    pub(super) byes: u8,
    /// First moves had, less a fair share of those at their tables, in 840ths.
    pub(super) first_move_surplus: i64,
    /// The last stage in which they had the first move.
    pub(super) last_first_move: Option<usize>,
}

impl History {
    pub(super) fn of(field: &Field) -> Self {
        let count = field.entrants.len();
        let mut history = Self { records: vec![Record::default(); count], meetings: vec![0; count * count] };
        for (index, stage) in field.stages.iter().enumerate() {
            for table in &stage.tables {
                history.add(index, table);
            }
        }
        history
    }

    fn add(&mut self, stage: usize, table: &Table) {
        const FIRST_MOVE: i64 = PARTS_PER_POINT as i64;
        let count = self.records.len();
        for (seat, &player) in table.players.iter().enumerate() {
            let record = &mut self.records[player.index()];
            record.points = record.points + table.points_of(player).unwrap_or_default();
            record.tables += 1;
            if table.is_bye() {
                record.byes = record.byes.saturating_add(1);
                continue;
            }
            record.first_move_surplus -= FIRST_MOVE / table.players.len() as i64;
            if seat == 0 {
                record.first_move_surplus += FIRST_MOVE;
                record.last_first_move = Some(stage);
            }
            for other in &table.players {
                let meetings = &mut self.meetings[player.index() * count + other.index()];
                *meetings = meetings.saturating_add(1);
            }
        }
    }

    pub(super) fn record(&self, entrant: EntrantId) -> &Record {
        &self.records[entrant.index()]
    }

    /// How often two different entrants have shared a table.
    pub(super) fn meetings(&self, one: EntrantId, other: EntrantId) -> u8 {
        self.meetings[one.index() * self.records.len() + other.index()]
    }

    /// How many of `among` the entrant has yet to meet.
    pub(super) fn unmet(&self, entrant: EntrantId, among: &[EntrantId]) -> usize {
        among.iter().filter(|&&other| other != entrant && self.meetings(entrant, other) == 0).count()
    }
}
