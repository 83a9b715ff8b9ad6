//! The Gomoku bots. All three take a win and block a four.
//!
//! `easy` picks among the few most promising points without looking ahead, and now and then misses
//! an open three. `normal` looks two moves ahead. `hard` searches as deep as its budget allows.

mod position;
mod search;
mod shape;

use position::Position;
use rand::{RngExt, seq::IndexedRandom};
use search::{Search, candidates};
use shape::Threat;

use super::{Point, View};
use crate::games::{Level, Thought};

const NORMAL_DEPTH: i32 = 2;
const HARD_DEPTH: i32 = 40;
const EASY_CHOICES: usize = 3;
/// How often `easy` minds its own rows only.
const EASY_DAYDREAMS: f64 = 0.3;

pub(super) fn choose(view: &View, level: Level, thought: &mut Thought) -> Option<Point> {
    if let Some(point) = opening(view, thought) {
        return Some(point);
    }
    let mut position = Position::new(view);
    let moves = candidates(&position);
    match level {
        Level::Easy => careless(&position, &moves, thought),
        Level::Normal => Search::new(&mut position, thought).best(moves, NORMAL_DEPTH),
        Level::Hard => Search::new(&mut position, thought).best(moves, HARD_DEPTH),
    }
}

/// The centre, then any point near the last stone, so that games differ.
fn opening(view: &View, thought: &mut Thought) -> Option<Point> {
    let centre = Point { column: view.size / 2, row: view.size / 2 };
    let distance = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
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
        return position.empty_points().max_by_key(|&point| position.prospect(point, me).worth);
    }
    moves[..moves.len().min(EASY_CHOICES)].choose(&mut thought.rng).copied()
}
