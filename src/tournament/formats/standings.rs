//! The order of the entrants, from the results that there are so far.

use std::cmp::Reverse;

use super::has_withdrawn;
use super::points::Points;
use super::tie_breaks::{tallies, tie_breaks};
use crate::tournament::field::{Field, Format};
use crate::tournament::stage::{EntrantId, Table};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub entrant: EntrantId,
    /// From 1. Entrants whom nothing separates share a place, and the places after it are skipped.
    pub place: u16,
    pub points: Points,
    /// A value for each of the format's tie-breaks, in their order.
    pub tie_breaks: Vec<Points>,
    /// The points from each stage. It is `None` where the entrant has no result.
    pub by_stage: Vec<Option<Points>>,
    /// Whether they have lost in a knockout, or left one that they had not won.
    pub is_out: bool,
}

/// Every entrant, best first. Those who share a place are in the order of their seeds.
pub(in crate::tournament) fn standings(field: &Field) -> Vec<Standing> {
    let mut standings = unranked(field);
    match field.format {
        Format::Swiss | Format::RoundRobin => {
            rank_by(&mut standings, |standing| Reverse((standing.points, standing.tie_breaks.clone())));
        }
        Format::Knockout => {
            let runs = runs(field);
            for (standing, run) in standings.iter_mut().zip(&runs) {
                standing.is_out = run.end != End::StillIn;
            }
            rank_by(&mut standings, |standing| runs[standing.entrant.index()]);
        }
    }
    standings
}

/// By entrant, with the points and tie-breaks filled in.
fn unranked(field: &Field) -> Vec<Standing> {
    let mut by_stage = vec![vec![None; field.stages.len()]; field.entrants.len()];
    for (index, stage) in field.stages.iter().enumerate() {
        for table in &stage.tables {
            for &player in &table.players {
                by_stage[player.index()][index] = table.points_of(player);
            }
        }
    }
    let totals: Vec<Points> = by_stage.iter().map(|row| row.iter().flatten().copied().sum()).collect();
    let tallies = tallies(field, &totals);
    let mut standings = Vec::new();
    for (entrant, by_stage) in EntrantId::all(totals.len()).zip(by_stage) {
        let tally = &tallies[entrant.index()];
        standings.push(Standing {
            entrant,
            place: 1,
            points: totals[entrant.index()],
            tie_breaks: tie_breaks(field.format).iter().map(|&tie_break| tally.value(tie_break)).collect(),
            by_stage,
            is_out: false,
        });
    }
    standings
}

/// Sorts by a key, the least first, and gives equal keys the same place.
fn rank_by<Key: Ord>(standings: &mut [Standing], key: impl Fn(&Standing) -> Key) {
    standings.sort_by_cached_key(&key);
    for index in 1..standings.len() {
        let is_tied = key(&standings[index]) == key(&standings[index - 1]);
        standings[index].place = if is_tied { standings[index - 1].place } else { index as u16 + 1 };
    }
}

/// How far an entrant got in a knockout. The better run is the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    /// The last stage in which they earned a seat.
    stage: Reverse<usize>,
    end: End,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    StillIn,
    Placed(usize),
    /// They did not take their seat.
    Left,
}

/// By entrant.
fn runs(field: &Field) -> Vec<Run> {
    let mut last_tables = vec![None; field.entrants.len()];
    for (index, stage) in field.stages.iter().enumerate() {
        for table in &stage.tables {
            for player in &table.players {
                last_tables[player.index()] = Some((index, table));
            }
        }
    }
    let run = |entrant: EntrantId| match last_tables[entrant.index()] {
        Some((stage, table)) => run_ending_at(field, entrant, stage, table),
        None => Run { stage: Reverse(0), end: awaiting(field, entrant, 0) },
    };
    EntrantId::all(field.entrants.len()).map(run).collect()
}

fn run_ending_at(field: &Field, entrant: EntrantId, stage: usize, table: &Table) -> Run {
    let Some(place) = table.place_of(entrant) else {
        return Run { stage: Reverse(stage), end: End::StillIn };
    };
    if !table.advancers().contains(&entrant) {
        // All at a void table share its first place, which must not put them above those who played.
        let place = if table.is_void() { table.players.len() } else { place.into() };
        return Run { stage: Reverse(stage), end: End::Placed(place) };
    }
    // The winner of the final may go home without being out.
    let is_final = stage + 1 == field.stages.len() && field.stages[stage].tables.len() == 1;
    let end = if is_final { End::StillIn } else { awaiting(field, entrant, stage + 1) };
    Run { stage: Reverse(stage + 1), end }
}

/// For somebody who has earned a seat in `stage` and has no table in it.
fn awaiting(field: &Field, entrant: EntrantId, stage: usize) -> End {
    let was_paired_without_them = stage < field.stages.len();
    if was_paired_without_them || has_withdrawn(field, entrant) { End::Left } else { End::StillIn }
}
