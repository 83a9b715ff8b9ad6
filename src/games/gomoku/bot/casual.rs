//! `easy` and `normal`, which play by the look of the rows and never read ahead.
//!
//! Both take a win and block a four. `normal` also stops every open three, and makes any double
//! threat that one stone can make. It loses to someone who prepares a threat two moves ahead.

use std::cmp::Reverse;

use rand::{RngExt, seq::IndexedRandom};

use super::{lines::Square, position::Position, prospect::Threat, threats::Pressure};
use crate::games::Thought;

/// How often `easy` minds its own rows only, and so misses an open three.
const EASY_DAYDREAMS: f64 = 0.2;
/// A bot picks among the points that look at least so many hundredths as good as the best.
const EASY_STANDARD: i32 = 55;
const NORMAL_STANDARD: i32 = 90;

pub(super) fn easy(position: &Position, thought: &mut Thought) -> Option<Square> {
    let me = position.turn();
    let is_urgent =
        matches!(position.pressure(), Pressure::Wins(1 | 3) | Pressure::Block | Pressure::Loses(_));
    if !is_urgent && thought.rng.random_bool(EASY_DAYDREAMS) {
        let allowed = position.near().filter(|&square| position.allows(square, me));
        return allowed.max_by_key(|&square| position.prospect(square, me).appeal);
    }
    pick(position, position.candidates(), EASY_STANDARD, thought)
}

pub(super) fn normal(position: &Position, thought: &mut Thought) -> Option<Square> {
    let me = position.turn();
    let moves = position.candidates();
    let is_free = matches!(position.pressure(), Pressure::Free | Pressure::Wins(5));
    let making = |threat| moves.iter().copied().find(|&square| position.threat(square, me) == threat);
    // Two threes are too slow against the other side's four and three.
    let has_time = is_free && !position.has(me.other(), Threat::FourThree);
    let fork = making(Threat::FourThree).or(making(Threat::DoubleThree).filter(|_| has_time));
    fork.or_else(|| pick(position, moves, NORMAL_STANDARD, thought))
}

fn pick(position: &Position, mut moves: Vec<Square>, standard: i32, thought: &mut Thought) -> Option<Square> {
    moves.sort_by_key(|&square| Reverse(looks(position, square)));
    let best = looks(position, *moves.first()?);
    moves.retain(|&square| 100 * looks(position, square) >= standard * best);
    moves.choose(&mut thought.rng).copied()
}

/// How good a point looks, for what it builds and what it spoils.
pub(super) fn looks(position: &Position, square: Square) -> i32 {
    let (mine, theirs) =
        (position.prospect(square, position.turn()), position.prospect(square, position.turn().other()));
    // A four that leads nowhere only uses up a row.
    let builds = if mine.threat == Threat::Four { mine.appeal / 4 } else { mine.appeal };
    3 * i32::from(builds) + 2 * i32::from(theirs.appeal)
}
