//! The round robin: stages go on until everybody who is playing has met everybody else who is.
//!
//! Each stage brings together at least one pair who had not met, so it always ends.

use super::grouping::{PairCost, cheap_tables};
use super::history::History;
use super::matching::cheapest_pairs;
use super::seating::{even_sizes, seat};
use super::{circle, is_all_pairs, playing, remaining, starters};
use crate::tournament::field::Field;
use crate::tournament::stage::{EntrantId, Table};

/// It is exact for an undisturbed circle and when no stage is left, and otherwise an estimate.
pub(super) fn planned_stages(field: &Field) -> usize {
    let planned = field.stages.len() + stages_left(field);
    field.stage_limit.map_or(planned, |limit| planned.min(limit.into()))
}

fn stages_left(field: &Field) -> usize {
    let history = History::of(field);
    let playing = playing(field);
    // Somebody who sits out may never come back, so the others do not wait once they are done.
    if playing.len() >= 2 && playing.iter().all(|&entrant| history.unmet(entrant, &playing) == 0) {
        return 0;
    }
    let remaining = remaining(field);
    let mut unmet: Vec<usize> = remaining.iter().map(|&entrant| history.unmet(entrant, &remaining)).collect();
    unmet.retain(|&count| count > 0);
    let Some(&most_unmet) = unmet.iter().max() else { return 0 };
    if is_all_pairs(field) {
        let games = unmet.iter().sum::<usize>() / 2;
        return most_unmet.max(games.div_ceil(unmet.len() / 2));
    }
    estimate_at_larger_tables(field, remaining.len(), most_unmet)
}

/// Follows the entrant who has the most people still to meet.
fn estimate_at_larger_tables(field: &Field, people: usize, most_unmet: usize) -> usize {
    let mut unmet = most_unmet;
    let mut stages = 0;
    while unmet > 0 {
        let sizes = even_sizes(people, field.table_size(field.stages.len() + stages));
        let company = sizes[sizes.len() / 2] - 1;
        unmet = unmet.saturating_sub(company.max(1));
        stages += 1;
    }
    if stages == 1 {
        return stages;
    }
    // That assumed new company every time. In practice repeats add about a twentieth for each seat
    // beyond two.
    let largest = field.table_sizes.iter().copied().max().map_or(2, usize::from);
    stages + (stages * largest.saturating_sub(2)).div_ceil(20)
}

pub(super) fn tables(field: &Field) -> Vec<Table> {
    let history = History::of(field);
    if is_all_pairs(field) { new_pairs(field, &history) } else { tables_for_everybody(field, &history) }
}

/// Pairs as many as can be who have not met, keeping to the circle as far as that allows. If nothing
/// has changed since the start, that is exactly the circle's stage.
fn new_pairs(field: &Field, history: &History) -> Vec<Table> {
    let playing = playing(field);
    let remaining = remaining(field);
    let starters = starters(field);
    let circle = circle::pairs(&starters, field.stages.len());
    let mut partner_in_circle = vec![None; field.entrants.len()];
    for &[first, second] in &circle {
        partner_in_circle[first.index()] = Some(second);
        partner_in_circle[second.index()] = Some(first);
    }
    let is_in_circle = |one: EntrantId, other| partner_in_circle[one.index()] == Some(other);

    // Leaving somebody idle costs as much as they have games left, since those with the most decide
    // when it ends. A pair who have met stand for two idle people.
    let games_left: Vec<u64> = playing.iter().map(|&one| history.unmet(one, &remaining) as u64).collect();
    let matched = cheapest_pairs(playing.len(), |a, b| match b {
        None => [games_left[a], 1],
        Some(b) if history.meetings(playing[a], playing[b]) > 0 => [games_left[a] + games_left[b], 1],
        Some(b) => [0, u64::from(!is_in_circle(playing[a], playing[b]))],
    });
    let mut pairs = Vec::new();
    let mut idle = Vec::new();
    for group in matched {
        match group[..] {
            [a, b] if history.meetings(playing[a], playing[b]) == 0 => pairs.push([playing[a], playing[b]]),
            _ => idle.extend(group.iter().map(|&person| playing[person])),
        }
    }

    let is_undisturbed = playing == starters
        && pairs.len() == circle.len()
        && pairs.iter().all(|&[one, other]| is_in_circle(one, other));
    let mut tables: Vec<Table> = if is_undisturbed {
        // The circle's own first moves come out even in the end, which choosing stage by stage may not.
        circle.iter().map(|pair| Table::new(pair.to_vec(), 0)).collect()
    } else {
        pairs.iter().map(|pair| seat(pair.to_vec(), 0, history)).collect()
    };

    // A bye is worth a point, so it only makes up for a table that somebody else has and this entrant
    // will not: a game against one who has since withdrawn, or the other's own bye. The first stage's
    // bye starts that off, and so an odd circle gives everybody one.
    let tables_in_all = |entrant| history.record(entrant).tables + history.unmet(entrant, &remaining);
    let most_tables = remaining.iter().map(|&entrant| tables_in_all(entrant)).max().unwrap_or(0);
    idle.retain(|&entrant| field.stages.is_empty() || tables_in_all(entrant) < most_tables);
    tables.extend(idle.iter().map(|&entrant| Table::new(vec![entrant], 0)));
    tables
}

/// With larger tables some must meet again. Everybody plays in every stage, so that all have the same
/// chances to score, and as many as can be meet for the first time.
fn tables_for_everybody(field: &Field, history: &History) -> Vec<Table> {
    let playing = playing(field);
    let unmet: Vec<usize> = playing.iter().map(|&entrant| history.unmet(entrant, &playing)).collect();
    let cost = |a: usize, b: usize| {
        let most = 2 * playing.len();
        match history.meetings(playing[a], playing[b]) {
            // Those with the most people still to meet come first, since they decide when it ends.
            0 => PairCost { repeats: 0, mismatch: (most - unmet[a] - unmet[b]) as u64 },
            meetings => PairCost { repeats: 1, mismatch: most as u64 + u64::from(meetings) },
        }
    };
    let table_size = field.table_size(field.stages.len());
    let groups = if table_size == 2 {
        cheapest_pairs(playing.len(), |a, b| {
            let Some(b) = b else { return [0, history.record(playing[a]).byes.into(), 0] };
            let PairCost { repeats, mismatch } = cost(a, b);
            [repeats.into(), 0, mismatch]
        })
    } else {
        cheap_tables(playing.len(), table_size, cost)
    };
    let players = |group: &[usize]| group.iter().map(|&person| playing[person]).collect();
    groups.iter().map(|group| seat(players(group), 0, history)).collect()
}
