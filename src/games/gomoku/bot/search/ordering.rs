//! Which moves to try first, and how surprising it would be if each were the best.

use super::{
    super::{
        lines::{SQUARES, Square},
        network::Query,
        position::Position,
    },
    Margins, PLY,
};

/// Surprise is counted in parts of a bit: a move with one chance in four of being best has two bits.
pub(super) const BIT: i32 = 16;
/// The most surprise that is told apart.
const ASTONISHING: i32 = 16 * BIT;
const KILLER_PLIES: usize = 64;
const FULL_HISTORY: i32 = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub(super) surprise: i32,
    pub(super) square: Square,
}

/// What the search has learnt so far about good moves, to add to the network's guess.
pub(super) struct Ordering {
    /// By ply, the last move that refuted something.
    killers: [Square; KILLER_PLIES],
    /// By colour and square, how well a move has done lately, within [`FULL_HISTORY`] of 0.
    history: [[i16; SQUARES]; 2],
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self { killers: [0; KILLER_PLIES], history: [[0; SQUARES]; 2] }
    }

    /// Fills in the surprise of each candidate.
    pub(super) fn rate(
        &self,
        candidates: &mut [Candidate],
        position: &Position,
        query: &Query,
        ply: i32,
        margins: &Margins,
    ) {
        let killer = self.killers[ply as usize % KILLER_PLIES];
        let history = &self.history[position.turn() as usize];
        let mut least = i32::MAX;
        for candidate in candidates.iter_mut() {
            let mut promise = query.promise(candidate.square);
            promise +=
                i32::from(history[candidate.square % SQUARES]) * margins.history_promise / FULL_HISTORY;
            if candidate.square == killer {
                promise += margins.killer_promise;
            }
            // There are 1.44 bits in a factor of e.
            candidate.surprise = -promise * (BIT * 144 / 100) / Query::ONE;
            least = least.min(candidate.surprise);
        }
        // The chances must add up to 1, so each is divided by their sum.
        let sum = candidates.iter().map(|candidate| chance(candidate.surprise - least)).sum();
        let least_surprise = bits(sum) - ASTONISHING;
        for candidate in candidates {
            candidate.surprise += least_surprise - least;
        }
    }

    /// Notes that `refutation` was too good for the other side to allow, and that `failures` were not.
    pub(super) fn learn(
        &mut self,
        position: &Position,
        refutation: Square,
        failures: &[Candidate],
        ply: i32,
        depth: i32,
    ) {
        self.killers[ply as usize % KILLER_PLIES] = refutation;
        let history = &mut self.history[position.turn() as usize];
        let weight = (depth.max(0) * 32 / PLY + 16).min(FULL_HISTORY / 2);
        // The nearer an entry is to its limit, the less it moves towards it.
        let mut nudge = |square: Square, by: i32| {
            let entry = &mut history[square % SQUARES];
            *entry += (by - i32::from(*entry) * weight / FULL_HISTORY) as i16;
        };
        nudge(refutation, weight);
        for failure in failures {
            nudge(failure.square, -weight);
        }
    }
}

/// About 2 to the power of `ASTONISHING - surprise`, along straight lines between whole bits.
fn chance(surprise: i32) -> i32 {
    let exponent = (ASTONISHING - surprise).max(0);
    ((BIT + exponent % BIT) << (exponent / BIT)) / BIT
}

/// The inverse of [`chance`]: about the logarithm of `number`, in parts of a bit.
fn bits(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    whole * BIT + ((number * BIT) >> whole) - BIT
}
