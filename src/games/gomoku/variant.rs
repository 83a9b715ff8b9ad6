//! What wins.

use serde::{Deserialize, Serialize};

use super::board::{Board, Colour, DIRECTIONS, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Five or more.
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five, and has forbidden points.
    Renju,
    /// Exactly five, not closed at both ends.
    Caro,
}

/// The kinds of row that win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    FiveOrMore,
    ExactlyFive,
    UnclosedFive,
    UnclosedFiveOrMore,
}

impl Goal {
    pub(super) fn is_met(self, length: i8, closed_at_both_ends: bool) -> bool {
        match self {
            Self::FiveOrMore => length >= 5,
            Self::ExactlyFive => length == 5,
            Self::UnclosedFive => length == 5 && !closed_at_both_ends,
            Self::UnclosedFiveOrMore => length > 5 || length == 5 && !closed_at_both_ends,
        }
    }
}

impl Variant {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "standard" => Self::Standard,
            "renju" => Self::Renju,
            "caro" => Self::Caro,
            _ => Self::Freestyle,
        }
    }

    pub(super) fn has_fouls(self, colour: Colour) -> bool {
        (self, colour) == (Self::Renju, Colour::Black)
    }

    pub(super) fn goal(self, colour: Colour) -> Goal {
        match (self, colour) {
            (Self::Freestyle, _) | (Self::Renju, Colour::White) => Goal::FiveOrMore,
            (Self::Standard, _) | (Self::Renju, Colour::Black) => Goal::ExactlyFive,
            (Self::Caro, _) => Goal::UnclosedFive,
        }
    }

    /// The winning row that a `colour` stone at `point` completes.
    pub(super) fn winning_line(self, board: &Board, point: Point, colour: Colour) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let (first, last) = board.run(point, direction, colour);
            let closed = |steps| {
                board.step(point, direction, steps).and_then(|p| board.get(p)) == Some(colour.other())
            };
            self.goal(colour)
                .is_met(last - first + 1, closed(first - 1) && closed(last + 1))
                .then(|| (first..=last).filter_map(|steps| board.step(point, direction, steps)).collect())
        })
    }
}

/// Whether the last of these stones, in playing order, wins whatever the variant and the board.
pub(crate) fn ends_in_sure_win(stones: &[Point]) -> bool {
    const LARGEST_BOARD: u8 = 20;

    let Some((&last, earlier)) = stones.split_last() else { return false };
    // Every other variant counts each row that Caro does.
    let board = Board::new(LARGEST_BOARD, earlier);
    Variant::Caro.winning_line(&board, last, Colour::of_stone(earlier.len())).is_some()
}
