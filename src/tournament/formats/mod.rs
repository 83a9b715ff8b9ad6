//! Who plays whom in a tournament, and who is ahead. `docs/tournament-formats.md` is the manual.
//!
//! Everything here is a function of a [`Field`] alone. Nothing is remembered between stages, so whoever
//! takes a tournament over pairs it as the first organiser would have. The stages may have come from a
//! peer, so nothing relies on their having been paired by this code.

mod advancing;
mod bracket;
mod circle;
mod grouping;
mod history;
mod knockout;
mod matching;
mod points;
mod round_robin;
mod seating;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub(super) use self::advancing::{break_tie_by_seed, is_tied_at_cut};
pub(super) use self::bracket::bracket;
pub use self::bracket::{Bracket, BracketTable};
pub use self::points::Points;
pub use self::standings::Standing;
pub(super) use self::standings::standings;
pub use self::tie_breaks::TieBreak;
pub(super) use self::tie_breaks::tie_breaks;
use super::field::{Availability, Field, Format};
use super::stage::{EntrantId, Stage, Table};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Next {
    /// Byes come last, and at least one table is not a bye.
    Tables(Vec<Table>),
    /// Stages remain, but so many sit out that fewer than two can be paired.
    Wait,
    Finished,
}

/// Pairs the next stage. Every stage so far must be finished.
pub(super) fn next_stage(field: &Field) -> Next {
    if expected_stages(field) == field.stages.len() {
        return Next::Finished;
    }
    let mut tables = match field.format {
        Format::Swiss | Format::RoundRobin if playing(field).len() < 2 => return Next::Wait,
        Format::Swiss => swiss::tables(field),
        Format::RoundRobin => round_robin::tables(field),
        Format::Knockout => knockout::tables(field),
    };
    tables.sort_by_key(Table::is_bye);
    Next::Tables(tables)
}

/// How many stages there will be in all, as things stand. It equals the number paired so far exactly
/// when no more will be, so it is 0 until there are two entrants.
pub(super) fn expected_stages(field: &Field) -> usize {
    let paired = field.stages.len();
    if remaining(field).len() < 2 {
        return paired;
    }
    let planned = match field.format {
        Format::Swiss => swiss::planned_stages(field),
        Format::RoundRobin => round_robin::planned_stages(field),
        Format::Knockout => knockout::levels(field).len(),
    };
    planned.max(paired)
}

/// Whether somebody who entered now would still get to play, if there is room for them.
pub(super) fn takes_late_entry(field: &Field) -> bool {
    let paired = field.stages.len();
    if paired == 0 {
        return true;
    }
    let is_over = field.stages.iter().all(Stage::is_finished) && expected_stages(field) == paired;
    if is_over {
        return false;
    }
    match field.format {
        // The newcomer is left out of this count, so that nobody adds a stage by entering in the last.
        Format::Swiss => swiss::planned_stages(field) > paired,
        Format::RoundRobin => field.stage_limit.is_none_or(|limit| usize::from(limit) > paired),
        Format::Knockout => false,
    }
}

/// Those who can be paired now, by seed.
fn playing(field: &Field) -> Vec<EntrantId> {
    let everybody = EntrantId::all(field.entrants.len());
    everybody.filter(|entrant| field.entrants[entrant.index()] == Availability::Playing).collect()
}

/// Those who have not withdrawn, by seed.
fn remaining(field: &Field) -> Vec<EntrantId> {
    EntrantId::all(field.entrants.len()).filter(|&entrant| !has_withdrawn(field, entrant)).collect()
}

fn has_withdrawn(field: &Field, entrant: EntrantId) -> bool {
    field.entrants[entrant.index()] == Availability::Withdrawn
}

/// Those who had a table in the first stage, or would have one if it were paired now, by seed.
fn starters(field: &Field) -> Vec<EntrantId> {
    let Some(first) = field.stages.first() else {
        return if field.format == Format::Knockout { remaining(field) } else { playing(field) };
    };
    let mut starters: Vec<_> = first.tables.iter().flat_map(|table| &table.players).copied().collect();
    starters.sort_unstable();
    starters
}

/// Whether every game is played at tables of two.
fn is_all_pairs(field: &Field) -> bool {
    field.table_sizes.iter().all(|&size| size == 2)
}
