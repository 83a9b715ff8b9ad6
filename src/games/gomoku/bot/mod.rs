//! The Gomoku bots. `easy` and `normal` are [casual] players. `hard` [searches](search) as deep as
//! its budget allows, guided by a [network] that learnt from playing itself.

mod analyst;
mod casual;
mod fours;
mod lines;
mod network;
mod opening;
mod position;
mod proof;
mod prospect;
mod purpose;
mod search;
mod shape;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(any(test, feature = "training"))]
pub mod training;

use std::ops::RangeInclusive;

pub(crate) use analyst::{Analyst, Opinion};
pub use analyst::{ForcedWin, Start};
use lines::Square;
pub(crate) use opening::balanced_opening;
use position::Position;
use proof::Prover;
pub use purpose::Purpose;
use search::{DECIDED, Searcher};

use super::{Action, Board, Choice, Colour, Offer, Point, Stage, Variant, View, renju};
use crate::games::{Level, Thought};

/// The work that goes into choosing a colour in Swap2, at any level.
const CHOICE_WORK: u64 = 50_000;
/// The work that `hard` puts into proving a win: before it searches, and once the search has seen one.
const PLAIN_PROOF: u64 = 200;
const LONG_PROOF: u64 = 30_000;
/// A bot agrees to a draw after this many stones.
const LONG_GAME: usize = 120;

/// A position to move in, however it came about. Its stones are on the board, at most one a point.
#[derive(Debug, Clone)]
pub(crate) struct Puzzle {
    pub(crate) size: u8,
    pub(crate) variant: Variant,
    /// Whether this is Caro in which six or more win too. Only outside managers ask for that.
    pub(crate) is_loose_caro: bool,
    pub(crate) stones: Vec<(Point, Colour)>,
    pub(crate) turn: Colour,
}

impl Puzzle {
    pub(crate) const SIZES: RangeInclusive<u8> = 5..=lines::LARGEST;

    fn after(view: &View, stones: &[Point]) -> Self {
        Self {
            size: view.size,
            variant: view.variant,
            is_loose_caro: false,
            stones: stones
                .iter()
                .enumerate()
                .map(|(index, &point)| (point, Colour::of_stone(index)))
                .collect(),
            turn: Colour::of_stone(stones.len()),
        }
    }

    fn board(&self) -> Board {
        let mut board = Board::new(self.size, &[]);
        self.stones.iter().for_each(|&(point, colour)| board.set(point, Some(colour)));
        board
    }

    /// One of the first three stones of Swap2.
    pub(crate) fn open_swap2(&self, level: Level, thought: &mut Thought) -> Option<Point> {
        opening::swap2(self, thought).or_else(|| self.solve(level, thought))
    }

    /// Whether the colour to move is the one to choose in Swap2.
    pub(crate) fn favours_mover(&self, thought: &mut Thought) -> bool {
        thought.within(CHOICE_WORK, |thought| self.worth(thought)) >= 0
    }

    /// What the position is worth to the side to move.
    fn worth(&self, thought: &mut Thought) -> i32 {
        let mut position = Position::new(self);
        let moves = position.candidates();
        Searcher::new(self.size).weigh(&mut position, &moves, thought).map_or(0, |finding| finding.worth)
    }

    /// `None` when no point may be taken.
    pub(crate) fn solve(&self, level: Level, thought: &mut Thought) -> Option<Point> {
        let mut position = Position::new(self);
        let best = opening::free(self, thought).or_else(|| {
            let square = match level {
                Level::Easy => casual::easy(&position, thought),
                Level::Normal => casual::normal(&position, thought),
                Level::Hard => hard(&mut position, thought),
            };
            square.map(lines::point)
        });
        // With its only defence forbidden, black must still move.
        let is_allowed = |&point: &Point| {
            !self.variant.has_fouls(self.turn) || renju::foul(&mut self.board(), point).is_none()
        };
        best.or_else(|| self.board().empty_points().find(is_allowed))
    }
}

/// The search is content with any win. People expect the shortest, which the prover finds.
fn hard(position: &mut Position, thought: &mut Thought) -> Option<Square> {
    let prove = |position: &mut Position, thought: &mut Thought, work| {
        let line = thought.within(work, |thought| Prover::new(position, thought).win());
        line.map(|line| line[0])
    };
    if let Some(square) = prove(position, thought, PLAIN_PROOF) {
        return Some(square);
    }
    let moves = position.candidates();
    let finding = Searcher::new(position.size()).choose(position, &moves, thought)?;
    let shorter = if finding.worth > DECIDED { prove(position, thought, LONG_PROOF) } else { None };
    Some(shorter.unwrap_or(finding.square))
}

/// A bot lets any move be taken back.
pub(super) fn answer(view: &View, offer: Offer) -> Action {
    if offer == Offer::Takeback || view.stones.len() >= LONG_GAME { Action::Accept } else { Action::Decline }
}

pub(super) fn act(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
    let puzzle = view.is_my_turn().then(|| Puzzle::after(view, &view.stones))?;
    if !view.stage.choices().is_empty() {
        // White moves next.
        return Some(Action::Choose(if puzzle.favours_mover(thought) {
            Choice::White
        } else {
            Choice::Black
        }));
    }
    let point = if view.stage == Stage::FirstThree {
        puzzle.open_swap2(level, thought)
    } else {
        puzzle.solve(level, thought)
    };
    point.map(Action::Place)
}
