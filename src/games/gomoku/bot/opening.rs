//! The first few stones, chosen so that games differ.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::Puzzle;
use crate::games::{
    Thought,
    gomoku::{Point, View},
};

/// Swap2 openings as black, white, black, in steps from a corner. Near the edge, the first
/// move is worth less.
const SWAP2: [[(u8, u8); 3]; 4] =
    [[(2, 2), (4, 4), (5, 2)], [(1, 5), (5, 5), (3, 2)], [(3, 1), (4, 4), (1, 4)], [(2, 6), (5, 6), (2, 3)]];
/// The side of the square that a random opening's stones fall in.
const SPREAD: u8 = 6;
/// An opening is even if searches with this much work all end within `EVEN` of level, which is a
/// chance of winning between 43% and 57%.
const PROBES: [u64; 3] = [500, 5_000, 50_000];
const EVEN: i32 = 60;

/// The next stone of a Swap2 opening that has been followed so far, and that fits the board.
pub(super) fn swap2(puzzle: &Puzzle, thought: &mut Thought) -> Option<Point> {
    let fits = |line: &&[(u8, u8); 3]| line.iter().all(|&(column, row)| column.max(row) < puzzle.size);
    let begun =
        |line: &&[(u8, u8); 3]| puzzle.stones.iter().zip(*line).all(|(&(stone, _), &at)| stone == at.into());
    let line = SWAP2.iter().filter(fits).filter(begun).choose(&mut thought.rng)?;
    line.get(puzzle.stones.len()).map(|&at| at.into())
}

/// The centre, then any point near the last stone.
pub(super) fn free(puzzle: &Puzzle, thought: &mut Thought) -> Option<Point> {
    let centre = Point { column: puzzle.size / 2, row: puzzle.size / 2 };
    let distance = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
    match puzzle.stones[..] {
        [] => Some(centre),
        [(last, _)] | [_, (last, _)] if distance(last, centre) <= 3 => {
            let near: Vec<_> =
                puzzle.board().empty_points().filter(|&point| distance(point, last) == 1).collect();
            near.choose(&mut thought.rng).copied()
        }
        _ => None,
    }
}

/// Three to six random stones, in playing order, that leave neither side far ahead.
pub(crate) fn balanced_opening(view: &View, seed: u64) -> Vec<Point> {
    let mut thought = Thought::new(seed, u64::MAX);
    loop {
        let (left, bottom) = [(); 2].map(|()| thought.rng.random_range(0..=view.size - SPREAD)).into();
        let mut square: Vec<_> =
            (0..SPREAD * SPREAD).map(|n| Point::from((left + n % SPREAD, bottom + n / SPREAD))).collect();
        let count = thought.rng.random_range(3..=6);
        let stones: Vec<_> =
            (0..count).map(|_| square.swap_remove(thought.rng.random_range(0..square.len()))).collect();
        let puzzle = Puzzle::after(view, &stones);
        if PROBES.into_iter().all(|work| puzzle.worth(&mut Thought::new(0, work)).abs() <= EVEN) {
            return stones;
        }
    }
}
