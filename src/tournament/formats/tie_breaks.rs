//! What ranks entrants who have the same points.
//!
//! Only tables that were played count: not a bye, a void table, or one without a result. At a table of
//! n each opponent counts for 1/(n − 1), as in the points, so that all tables weigh the same.

use strum::IntoStaticStr;

use super::points::{PARTS_PER_POINT, Points, halves_against};
use crate::tournament::field::{Field, Format};

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The points of one's opponents, which is known as the Buchholz score.
    OpponentsPoints,
    /// The points of the opponents one beat, and half the points of those one tied with.
    SonnebornBerger,
    /// The points taken from those who have the same total.
    HeadToHead,
    /// The tables at which one was ahead of somebody and behind nobody.
    Wins,
}

impl TieBreak {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// In the order in which they are applied.
pub(in crate::tournament) fn tie_breaks(format: Format) -> &'static [TieBreak] {
    match format {
        Format::Swiss => &[TieBreak::OpponentsPoints, TieBreak::SonnebornBerger, TieBreak::Wins],
        Format::RoundRobin => &[TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Wins],
        Format::Knockout => &[],
    }
}

/// One entrant's tie-breaks. The first three are in 840ths of an 840th, so they are rounded only once.
#[derive(Clone, Default)]
pub(super) struct Tally {
    opponents_points: u64,
    sonneborn_berger: u64,
    head_to_head: u64,
    wins: u64,
}

impl Tally {
    pub(super) fn value(&self, tie_break: TieBreak) -> Points {
        let rounded = |fine: u64| Points((fine + PARTS_PER_POINT / 2) / PARTS_PER_POINT);
        match tie_break {
            TieBreak::OpponentsPoints => rounded(self.opponents_points),
            TieBreak::SonnebornBerger => rounded(self.sonneborn_berger),
            TieBreak::HeadToHead => rounded(self.head_to_head),
            TieBreak::Wins => Points(self.wins * PARTS_PER_POINT),
        }
    }
}

/// Everybody's tally, given everybody's points. Both are by entrant.
pub(super) fn tallies(field: &Field, totals: &[Points]) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); totals.len()];
    for table in field.stages.iter().flat_map(|stage| &stage.tables) {
        let Some(result) = &table.result else { continue };
        if table.players.len() < 2 || table.is_void() {
            continue;
        }
        let half_share = PARTS_PER_POINT / 2 / (table.players.len() as u64 - 1);
        let seats = || table.players.iter().zip(&result.places);
        for (player, &place) in seats() {
            let tally = &mut tallies[player.index()];
            for (opponent, &opponent_place) in seats().filter(|&(other, _)| other != player) {
                let total = totals[opponent.index()];
                let taken = halves_against(place, opponent_place) * half_share;
                tally.opponents_points += 2 * half_share * total.0;
                tally.sonneborn_berger += taken * total.0;
                if total == totals[player.index()] {
                    tally.head_to_head += taken * PARTS_PER_POINT;
                }
            }
            let is_behind_nobody = result.places.iter().all(|&other| place <= other);
            if is_behind_nobody && result.places.iter().any(|&other| place < other) {
                tally.wins += 1;
            }
        }
    }
    tallies
}
