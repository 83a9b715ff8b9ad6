//! The Gomoku bots. All three take a win and block a four.
//!
//! `easy` picks among the few most promising points without looking ahead, and now and then misses
//! an open three. `normal` looks two moves ahead. `hard` looks for a forced win, then searches as
//! deep as its budget allows.

mod memory;
mod opening;
mod position;
mod prospect;
mod search;
mod shape;
mod threats;

use std::ops::RangeInclusive;

pub(crate) use opening::balanced_opening;
use position::{Position, Square};
use prospect::Threat;
use rand::{RngExt, seq::IndexedRandom};
use search::{Search, candidates};
use threats::{Attack, Pressure};

use super::{Action, Board, Choice, Colour, Offer, Point, Stage, Variant, View, renju};
use crate::games::{Level, Thought};

const NORMAL_PLIES: i32 = 2;
const CHOICE_PLIES: i32 = 6;
const HARD_PLIES: i32 = 60;
/// How many open threes a forced win may hold, and how many positions its search may look at.
const MOST_THREES: u8 = 4;
const ATTACK_EFFORT: u32 = 6_000;
const EASY_CHOICES: usize = 3;
/// How often `easy` minds its own rows only.
const EASY_DAYDREAMS: f64 = 0.3;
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
    pub(crate) const SIZES: RangeInclusive<u8> = 5..=position::LARGEST;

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
        Search::new(&mut Position::new(self), thought).worth(CHOICE_PLIES).unwrap_or(0) >= 0
    }

    /// `None` when no point may be taken.
    pub(crate) fn solve(&self, level: Level, thought: &mut Thought) -> Option<Point> {
        let mut position = Position::new(self);
        let moves = candidates(&position);
        let best = opening::free(self, thought).or_else(|| {
            let square = match level {
                Level::Easy => careless(&position, &moves, thought),
                Level::Normal => Search::new(&mut position, thought).best(moves, NORMAL_PLIES),
                Level::Hard => forced_win(&mut position, thought)
                    .or_else(|| Search::new(&mut position, thought).best(moves, HARD_PLIES)),
            };
            square.map(position::point)
        });
        // With its only defence forbidden, black must still move.
        let is_allowed = |&point: &Point| {
            !self.variant.has_fouls(self.turn) || renju::foul(&mut self.board(), point).is_none()
        };
        best.or_else(|| self.board().empty_points().find(is_allowed))
    }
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

/// The shortest kinds of win are tried first, so that one move's plan is not put off at the next.
fn forced_win(position: &mut Position, thought: &mut Thought) -> Option<Square> {
    if !matches!(position.pressure(), Pressure::Free | Pressure::Parry) {
        return None;
    }
    let mut attack = Attack::new(position, ATTACK_EFFORT);
    let win = (0..=MOST_THREES).find_map(|threes| attack.find(threes));
    let _ = thought.spend((ATTACK_EFFORT - attack.effort).into());
    win.map(|(square, _)| square)
}

fn careless(position: &Position, moves: &[Square], thought: &mut Thought) -> Option<Square> {
    let me = position.turn();
    let urgent = position.has(me, Threat::Five) || position.has(me.other(), Threat::Five);
    if !urgent && thought.rng.random_bool(EASY_DAYDREAMS) {
        let allowed = position.near().filter(|&square| position.allows(square, me));
        return allowed.max_by_key(|&square| position.prospect(square, me).appeal);
    }
    moves[..moves.len().min(EASY_CHOICES)].choose(&mut thought.rng).copied()
}
