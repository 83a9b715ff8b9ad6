//! The moves of a round that stand at its end, each with what its player saw.

use crate::{
    games::{Effect, Move, Outcome, Seat, State, View},
    record::Record,
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course {
    /// Move `n` is at `n - 1`. Moves that were taken back are left out.
    pub turns: Vec<Turn>,
    /// As a spectator saw it.
    pub end: View,
    /// `None` if the record stops before the round did.
    pub outcome: Option<Outcome>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// `None` for a tick.
    pub seat: Option<Seat>,
    pub what: Move,
    /// What that seat saw, or a spectator for a tick.
    pub before: View,
    /// How many of the record's steps came before it.
    pub(crate) step: usize,
}

impl Course {
    /// It ends early at a step that is not legal.
    pub fn of(record: &Record) -> Self {
        let mut state = State::start(&record.setup, &record.seed);
        let mut turns = Vec::new();
        for (index, step) in record.steps.iter().enumerate() {
            let before = state.view(step.seat());
            let Ok(effect) = step.apply(&mut state) else { break };
            turns.truncate(effect.moves_after(turns.len()));
            if let Effect::Moved(what) = effect {
                turns.push(Turn { seat: step.seat(), what, before, step: index });
            }
        }
        Self { turns, end: state.view(None), outcome: state.status().outcome().cloned() }
    }

    /// Each turn with its move's number.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Turn)> {
        (1..).zip(&self.turns)
    }

    /// The turn of move `n`.
    pub fn turn(&self, n: usize) -> Option<&Turn> {
        self.turns.get(n.checked_sub(1)?)
    }
}
