//! The Swiss system: a set number of stages, in which those with close scores meet.

use std::cmp::Reverse;

use super::grouping::{PairCost, cheap_tables};
use super::history::History;
use super::matching::cheapest_pairs;
use super::points::PARTS_PER_POINT;
use super::seating::seat;
use super::{has_withdrawn, playing};
use crate::tournament::field::Field;
use crate::tournament::stage::{EntrantId, Table};

/// Larger differences count as this one, which keeps the costs within the searches' integers.
const MAX_DIFFERENCE: u64 = 256 * PARTS_PER_POINT;

pub(super) fn planned_stages(field: &Field) -> usize {
    if let Some(limit) = field.stage_limit {
        return limit.into();
    }
    if field.table_sizes.len() > 1 {
        return field.table_sizes.len();
    }
    // Those who played and then left still count, so that nobody's leaving takes a stage from the rest.
    let has_played = |entrant| field.stages.iter().any(|stage| stage.table_of(entrant).is_some());
    let entrants = EntrantId::all(field.entrants.len())
        .filter(|&entrant| !has_withdrawn(field, entrant) || has_played(entrant))
        .count();
    let table_size = field.table_size(0);
    let mut unbeaten = entrants;
    let mut stages = 0;
    while unbeaten > 1 {
        unbeaten = unbeaten.div_ceil(table_size);
        stages += 1;
    }
    // Large tables leave one unbeaten entrant too soon to have sorted the others.
    if table_size > 2 { stages + 1 } else { stages }
}

/// The leaders' table comes first.
pub(super) fn tables(field: &Field) -> Vec<Table> {
    let history = History::of(field);
    let mut ranked = playing(field);
    ranked.sort_by_key(|&entrant| Reverse(history.record(entrant).points));
    let table_size = field.table_size(field.stages.len());
    let groups = if table_size == 2 {
        pairs(&ranked, &history)
    } else {
        cheap_tables(ranked.len(), table_size, |a, b| PairCost {
            repeats: history.meetings(ranked[a], ranked[b]),
            mismatch: score_distance(ranked[a], ranked[b], &history),
        })
    };
    let players = |group: &[usize]| group.iter().map(|&rank| ranked[rank]).collect();
    groups.iter().map(|group| seat(players(group), 0, &history)).collect()
}

/// The criteria, in order: repeats and second byes, a low score for the bye, close scores, first
/// moves, and a low rank for the bye.
fn pairs(ranked: &[EntrantId], history: &History) -> Vec<Vec<usize>> {
    cheapest_pairs(ranked.len(), |a, b| {
        let record = history.record(ranked[a]);
        let Some(b) = b else {
            // Of those with the lowest score, somebody who has just come should not be the one to wait.
            let is_new = record.tables == 0;
            let score = 2 * record.points.0.min(MAX_DIFFERENCE) + u64::from(is_new);
            return [record.byes.into(), score, 0, 0, (ranked.len() - a) as u64];
        };
        let repeats = history.meetings(ranked[a], ranked[b]);
        // The one with the smaller surplus will move first. The more the two differ, the more that
        // evens them out: it is what minimises the sum of the squares of everybody's surplus.
        let contrast = record.first_move_surplus.abs_diff(history.record(ranked[b]).first_move_surplus);
        let first_moves = MAX_DIFFERENCE.saturating_sub(contrast);
        [repeats.into(), 0, score_distance(ranked[a], ranked[b], history), first_moves, 0]
    })
}

/// It is squared, so that two small gaps are better than one large one.
fn score_distance(one: EntrantId, other: EntrantId, history: &History) -> u64 {
    let gap = history.record(one).points.0.abs_diff(history.record(other).points.0);
    gap.min(MAX_DIFFERENCE).pow(2)
}
