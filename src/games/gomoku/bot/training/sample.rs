//! One searched position, as the fitting needs it: the network's inputs, and what it should say.

use super::{
    super::{
        lines::{self, Lines, Square},
        network::{self, WORTH_ONE, pattern::Patterns},
        search::DECIDED,
        shape::Mark,
    },
    game::{Game, SIZE, Turn},
};

/// How much of a position's target comes from the positions after it, and not from its own search.
/// They know more, but they also hold later mistakes.
const HINDSIGHT: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    /// The turns that led here.
    pub(super) before: &'a [Turn],
    /// The mover's chance of winning.
    pub(super) chance: f32,
    /// `None` in a lost position, where one move is as bad as another.
    pub(super) best: Option<Square>,
}

/// An empty point. Patterns are as the side to move sees them: as if it were black.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) square: Square,
    pub(super) patterns: [usize; 4],
    pub(super) offsets: [usize; 2],
}

pub(super) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// The samples of a game, from its end backwards.
pub(super) fn samples(game: &Game) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    // For whoever moves at the turn being looked at.
    let mut later_chance: Option<f32> = None;
    for (index, turn) in game.turns.iter().enumerate().rev() {
        if let Some(finding) = turn.finding {
            let own_chance = sigmoid(finding.worth as f32 / WORTH_ONE as f32);
            let chance = match later_chance {
                Some(later) if finding.worth.abs() < DECIDED => {
                    HINDSIGHT * later + (1.0 - HINDSIGHT) * own_chance
                }
                _ => own_chance,
            };
            let best = (finding.worth > -DECIDED).then_some(finding.square);
            samples.push(Sample { before: &game.turns[..index], chance, best });
            later_chance = Some(chance);
        }
        later_chance = later_chance.map(|chance| 1.0 - chance);
    }
    samples
}

/// Reads samples into cells.
pub(super) struct Reader {
    patterns: Patterns,
    empty: Lines,
}

impl Reader {
    pub(super) fn new() -> Self {
        Self { patterns: Patterns::new(), empty: Lines::empty(SIZE) }
    }

    pub(super) fn read(&self, sample: &Sample, cells: &mut Vec<Cell>) {
        let mut lines = self.empty.clone();
        let mut last_stones = [0; 2];
        for (age, turn) in sample.before.iter().rev().enumerate() {
            lines.set(turn.played, if age % 2 == 0 { Mark::White } else { Mark::Black });
            if let Some(last) = last_stones.get_mut(age) {
                *last = turn.played;
            }
        }
        cells.clear();
        for square in lines::squares(SIZE).filter(|&square| lines.has(square, Mark::Empty)) {
            cells.push(Cell {
                square,
                patterns: [0, 1, 2, 3]
                    .map(|direction| self.patterns.of(lines.around(square, direction), direction)),
                offsets: [
                    network::offset(square, last_stones[0], false),
                    network::offset(square, last_stones[1], true),
                ],
            });
        }
    }
}
