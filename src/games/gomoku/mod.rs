//! Gomoku: two players place stones in turn, black first, and five in a row wins.
//!
//! The board is 15×15 and a longer row wins too (freestyle). A full board is a draw. The opener
//! plays black, so colours swap on a rematch. Nothing is hidden.

mod board;
mod bot;
#[cfg(test)]
mod tests;
mod variant;

use std::fmt;

use board::Board;
pub use board::{Colour, Point};
use serde::{Deserialize, Serialize};
pub use variant::Variant;

use super::{
    Effect, Forfeit, Game, Level, Outcome, RuleSpec, Seat, Seed, Setup, Status, Thought, Unreadable,
};

pub(super) const RULES: &[RuleSpec] = &[RuleSpec::new("variant", &["freestyle"]), RuleSpec::TIMER];

const SIZE: u8 = 15;

pub(super) struct Gomoku;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    size: u8,
    variant: Variant,
    black: Seat,
    stones: Vec<Point>,
    end: Option<End>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuView")]
pub struct View {
    pub size: u8,
    pub variant: Variant,
    /// The viewer.
    pub seat: Option<Seat>,
    pub black: Seat,
    pub turn: Option<Seat>,
    /// In the order played; see [`Colour::of_stone`].
    pub stones: Vec<Point>,
    pub end: Option<End>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuEnd", rename_all = "kebab-case")]
pub enum End {
    Five { winner: Seat, line: Vec<Point> },
    FullBoard,
    Forfeit { loser: Seat, why: Forfeit },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuAction")]
pub enum Action {
    Place(Point),
}

/// Nothing is hidden, so a move is told as it was asked for.
pub type Move = Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuIllegal")]
pub enum Illegal {
    NotYourTurn,
    OffBoard,
    Occupied(Point),
}

impl State {
    fn turn(&self) -> Seat {
        match Colour::of_stone(self.stones.len()) {
            Colour::Black => self.black,
            Colour::White => self.black.other(),
        }
    }
}

impl View {
    pub fn colour_of(&self, seat: Seat) -> Colour {
        if seat == self.black { Colour::Black } else { Colour::White }
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        Colour::of_stone(self.stones.len())
    }

    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.turn
    }

    fn board(&self) -> Board {
        Board::new(self.size, &self.stones)
    }
}

impl Game for Gomoku {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, _: &Seed) -> State {
        State { size: SIZE, variant: Variant::Freestyle, black: setup.opener, stones: Vec::new(), end: None }
    }

    fn apply(state: &mut State, seat: Seat, &action: &Action) -> Result<Effect<Move>, Illegal> {
        let Action::Place(point) = action;
        let board = Board::new(state.size, &state.stones);
        if seat != state.turn() {
            return Err(Illegal::NotYourTurn);
        } else if !board.contains(point) {
            return Err(Illegal::OffBoard);
        } else if board.get(point).is_some() {
            return Err(Illegal::Occupied(point));
        }
        let line = state.variant.winning_line(&board, point, Colour::of_stone(state.stones.len()));
        state.stones.push(point);
        let full = state.stones.len() == usize::from(state.size).pow(2);
        state.end = line.map(|line| End::Five { winner: seat, line }).or(full.then_some(End::FullBoard));
        Ok(Effect::Moved(action))
    }

    fn forfeit(state: &mut State, loser: Seat, why: Forfeit) -> bool {
        state.end = Some(End::Forfeit { loser, why });
        true
    }

    fn status(state: &State) -> Status {
        match &state.end {
            None => Status::Acting(vec![state.turn()]),
            Some(End::Five { winner, .. }) => Status::Over(Outcome::duel(Some(*winner))),
            Some(End::Forfeit { loser, .. }) => Status::Over(Outcome::duel(Some(loser.other()))),
            Some(End::FullBoard) => Status::Over(Outcome::duel(None)),
        }
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        View {
            size: state.size,
            variant: state.variant,
            seat,
            black: state.black,
            turn: state.end.is_none().then(|| state.turn()),
            stones: state.stones.clone(),
            end: state.end.clone(),
        }
    }

    fn is_sound(view: &View, _: u8) -> bool {
        view.size == SIZE
            && view.board().empty_points().count() + view.stones.len() == usize::from(view.size).pow(2)
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        Some(view.board().empty_points().filter(|_| view.is_my_turn()).map(Action::Place).collect())
    }

    fn think(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
        view.is_my_turn().then(|| bot::choose(view, level, thought))?.map(Action::Place)
    }

    fn parse(text: &str) -> Result<Action, Unreadable> {
        text.parse().map(Action::Place)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
        }
    }
}
