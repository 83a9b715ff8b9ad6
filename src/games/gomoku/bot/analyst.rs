//! What a review asks of `hard` about one position.

use super::{
    Puzzle, lines,
    position::Position,
    proof::Prover,
    prospect::Threat,
    search::{DECIDED, Searcher},
    threats::Pressure,
};
use crate::games::{
    Thought,
    gomoku::{Colour, Point, View, board::Board, renju},
};

/// A win that the other side cannot stop, whatever it answers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    pub winner: Colour,
    /// The moves of both sides in turn, from the winner's first to their five, against a stubborn defence.
    pub line: Vec<Point>,
    /// The row that then wins.
    pub five: Vec<Point>,
    pub start: Start,
}

/// What a forced win begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// A four is completed.
    Five,
    /// An open three becomes an open four.
    OpenFour,
    /// One stone makes two threats.
    Fork,
    /// A four whose only block is forbidden to black.
    Trap,
    /// One threat leads to the next.
    Threats,
}

/// What the search thinks of a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Opinion {
    pub(crate) best: Point,
    /// To the side to move. 200 is odds of e to 1, between players as strong as `hard`.
    pub(crate) worth: i32,
}

pub(crate) struct Analyst {
    view: View,
    position: Position,
    searcher: Searcher<'static>,
}

impl ForcedWin {
    /// How many stones the winner plays, the last one included.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

impl Opinion {
    pub(crate) fn is_won(self) -> bool {
        self.worth > DECIDED
    }

    pub(crate) fn is_lost(self) -> bool {
        self.worth < -DECIDED
    }
}

impl Analyst {
    /// Of the position that `stones` make on `view`'s board. Nobody may have five in it.
    pub(crate) fn new(view: &View, stones: &[Point]) -> Self {
        Self {
            position: Position::new(&Puzzle::after(view, stones)),
            searcher: Searcher::new(view.size),
            view: View { stones: stones.to_vec(), ..view.clone() },
        }
    }

    /// Whether the side to move must answer a four or an open three.
    pub(crate) fn is_threatened(&self) -> bool {
        matches!(self.position.pressure(), Pressure::Loses(_) | Pressure::Block | Pressure::Parry)
    }

    /// `None` if no move but those `ruled_out` is worth a thought.
    pub(crate) fn opinion(&mut self, ruled_out: &[Point], thought: &mut Thought) -> Option<Opinion> {
        let mut moves = self.position.candidates();
        moves.retain(|&square| !ruled_out.contains(&lines::point(square)));
        let finding = self.searcher.weigh(&mut self.position, &moves, thought)?;
        Some(Opinion { best: lines::point(finding.square), worth: finding.worth })
    }

    /// Whether the side to move faces threats that it cannot escape.
    pub(crate) fn is_lost(&mut self, thought: &mut Thought) -> bool {
        Prover::new(&mut self.position, thought).is_lost()
    }

    /// Whether a stone at an empty point, which makes no five, gives the other side a forced win.
    pub(crate) fn loses_by(&mut self, point: Point, thought: &mut Thought) -> bool {
        self.position.play(lines::square(point));
        let loses = Prover::new(&mut self.position, thought).win().is_some();
        self.position.undo();
        loses
    }

    /// For the side to move.
    pub(crate) fn forced_win(&mut self, thought: &mut Thought) -> Option<ForcedWin> {
        let squares = Prover::new(&mut self.position, thought).win()?;
        let line: Vec<_> = squares.iter().copied().map(lines::point).collect();
        let five = self.played_out(&line)?;
        let (winner, first) = (self.position.turn(), squares[0]);
        let fours = (0..4).filter(|&direction| self.position.makes_four(first, direction, winner)).count();
        let start = match self.position.threat(first, winner) {
            Threat::Five => Start::Five,
            Threat::OpenFour if fours == 1 => Start::OpenFour,
            Threat::OpenFour => Start::Fork,
            _ if line.len() == 3 => Start::Trap,
            Threat::FourThree | Threat::DoubleThree if line.len() == 5 => Start::Fork,
            _ => Start::Threats,
        };
        Some(ForcedWin { winner, line, five, start })
    }

    /// The row that a line ends in, if by the game's own rules each of its moves is legal and only
    /// the last one wins. The search's idea of the rules is not trusted with that.
    fn played_out(&self, line: &[Point]) -> Option<Vec<Point>> {
        let variant = self.view.variant;
        let mut board: Board = self.view.board();
        for (index, &point) in line.iter().enumerate() {
            let colour = Colour::of_stone(self.view.stones.len() + index);
            let is_forbidden = variant.has_fouls(colour) && renju::foul(&mut board, point).is_some();
            if board.get(point).is_some() || is_forbidden {
                return None;
            }
            if let Some(five) = variant.winning_line(&board, point, colour) {
                return (index + 1 == line.len()).then_some(five);
            }
            board.set(point, Some(colour));
        }
        None
    }
}
