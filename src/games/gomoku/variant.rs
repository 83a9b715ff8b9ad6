//! What wins.

use serde::{Deserialize, Serialize};

use super::board::{Board, Colour, DIRECTIONS, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Five or more.
    Freestyle,
}

/// The kinds of row that win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    FiveOrMore,
}

impl Goal {
    pub(super) fn is_met(self, length: i8, _closed_at_both_ends: bool) -> bool {
        match self {
            Self::FiveOrMore => length >= 5,
        }
    }
}

impl Variant {
    pub(super) fn goal(self, _: Colour) -> Goal {
        match self {
            Self::Freestyle => Goal::FiveOrMore,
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
