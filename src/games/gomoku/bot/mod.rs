//! The Gomoku bots. All three take a win and block a four.
//!
//! `easy` picks among the few most promising points without looking ahead, and now and then misses
//! an open three. `normal` looks two moves ahead. `hard` searches as deep as its budget allows.

mod position;
mod search;
mod shape;

use position::Position;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use search::{Search, candidates};
use shape::Threat;

use super::{Action, Choice, Offer, Point, Stage, View};
use crate::games::{Level, Thought};

const NORMAL_DEPTH: i32 = 2;
const HARD_DEPTH: i32 = 40;
const EASY_CHOICES: usize = 3;
/// How often `easy` minds its own rows only.
const EASY_DAYDREAMS: f64 = 0.3;

/// Swap2 openings as black, white, black, in steps from a corner. Near the edge, the first
/// move is worth less.
const SWAP2_OPENINGS: [[(u8, u8); 3]; 4] =
    [[(2, 2), (4, 4), (5, 2)], [(1, 5), (5, 5), (3, 2)], [(3, 1), (4, 4), (1, 4)], [(2, 6), (5, 6), (2, 3)]];
/// A bot agrees to a draw after this many stones.
const LONG_GAME: usize = 120;

/// A bot lets any move be taken back.
pub(super) fn answer(view: &View, offer: Offer) -> Action {
    if offer == Offer::Takeback || view.stones.len() >= LONG_GAME { Action::Accept } else { Action::Decline }
}

pub(super) fn act(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
    if !view.is_my_turn() {
        return None;
    }
    let mut position = Position::new(view);
    if !view.stage.choices().is_empty() {
        // White moves next.
        let for_white = Search::new(&mut position, thought).worth(NORMAL_DEPTH);
        return Some(Action::Choose(if for_white >= 0 { Choice::White } else { Choice::Black }));
    }
    let moves = candidates(&position);
    let best = opening(view, thought).or_else(|| match level {
        Level::Easy => careless(&position, &moves, thought),
        Level::Normal => Search::new(&mut position, thought).best(moves, NORMAL_DEPTH),
        Level::Hard => Search::new(&mut position, thought).best(moves, HARD_DEPTH),
    });
    // With its only defence forbidden, black must still move.
    best.into_iter().chain(position.empty_points()).find(|&point| view.may_place(point)).map(Action::Place)
}

/// The centre, then any point near the last stone, so that games differ.
fn opening(view: &View, thought: &mut Thought) -> Option<Point> {
    let centre = Point { column: view.size / 2, row: view.size / 2 };
    let distance = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
    if view.stage == Stage::FirstThree {
        let begun =
            |line: &&[(u8, u8); 3]| view.stones.iter().zip(*line).all(|(&stone, &at)| stone == at.into());
        let line = SWAP2_OPENINGS.iter().filter(begun).choose(&mut thought.rng)?;
        return line.get(view.stones.len()).map(|&at| at.into());
    }
    match view.stones[..] {
        [] => Some(centre),
        [last] | [_, last] if distance(last, centre) <= 3 => {
            let near: Vec<_> =
                view.board().empty_points().filter(|&point| distance(point, last) == 1).collect();
            near.choose(&mut thought.rng).copied()
        }
        _ => None,
    }
}

fn careless(position: &Position, moves: &[Point], thought: &mut Thought) -> Option<Point> {
    let me = position.turn();
    let urgent = position.count(me, Threat::Five) + position.count(me.other(), Threat::Five) > 0;
    if !urgent && thought.rng.random_bool(EASY_DAYDREAMS) {
        return position
            .empty_points()
            .filter(|&point| position.allows(point, me))
            .max_by_key(|&point| position.prospect(point, me).worth);
    }
    moves[..moves.len().min(EASY_CHOICES)].choose(&mut thought.rng).copied()
}
