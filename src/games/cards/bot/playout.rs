//! Playing a guessed deal to its end, and what that end is worth.

use super::{
    policy::{Passes, Policy},
    trial::Line,
};
use crate::games::{
    Seat, Stopped,
    cards::{House, Move, Play, State},
};

/// How a deal ended for one seat.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::games::cards) struct Ending {
    pub(in crate::games::cards) points: i32,
    pub(in crate::games::cards) is_first: bool,
}

impl Ending {
    pub(super) fn of(state: &State, seat: Seat) -> Self {
        let outcome = state.outcome();
        Self { points: outcome.scores[seat.index()], is_first: outcome.places[seat.index()] == 1 }
    }

    /// What the bots play for: the points, and more for coming first.
    pub(in crate::games::cards) fn gain(self, house: House) -> i32 {
        self.points + if self.is_first { for_coming_first(house) } else { 0 }
    }
}

/// Where cards are paid for one by one, a deal moves more points, so coming first counts for more.
fn for_coming_first(house: House) -> i32 {
    if house.ends_at_first() { 16 } else { 4 }
}

/// About how much more a seat gains by winning a deal than by losing it.
pub(in crate::games::cards) fn win(house: House) -> i32 {
    if house.ends_at_first() { 28 } else { 7 }
}

/// Makes a legal choice.
pub(super) fn step(state: &mut State, passes: &mut Passes, seat: Seat, choice: Option<Play>) {
    if choice.is_none() {
        passes.note(state.turn_of(seat));
    }
    state.advance(seat, choice.map_or(Move::Pass, Move::Play));
}

/// Follows `line` for `seat`, and leaves the rest of the deal to the policy. An error if the table
/// makes no sense.
pub(super) fn play_out(
    mut state: State,
    mut passes: Passes,
    seat: Seat,
    line: &Line,
    policy: &mut Policy,
) -> Result<Ending, Stopped> {
    step(&mut state, &mut passes, seat, line.choice);
    let mut planned = line.then.iter().copied();
    while let Some(next) = state.table.turn {
        let lead = if next == seat && state.table.trick.is_empty() { planned.next() } else { None };
        let choice = match lead {
            Some(play) => Some(play),
            None => policy.favourite(state.turn_of(next), &passes).ok_or(Stopped)?,
        };
        step(&mut state, &mut passes, next, choice);
    }
    Ok(Ending::of(&state, seat))
}
