//! A game of self-play, with what the search thought of each position.

use std::{fmt, str::FromStr};

use super::super::{
    lines::{self, Square},
    search::root::Finding,
};
use crate::games::Unreadable;

/// Every game is freestyle, on a board of this size.
pub(super) const SIZE: u8 = 15;

/// It is written as one line, such as `h8 i9 j7:j7:35`: each stone, and where the position before
/// it was searched, the best move and its worth.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    pub(super) turns: Vec<Turn>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) played: Square,
    /// `None` in the opening, and for the answer to a four.
    pub(super) finding: Option<Finding>,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for turn in &self.turns {
            write!(f, "{}", lines::point(turn.played))?;
            if let Some(finding) = turn.finding {
                write!(f, ":{}:{}", lines::point(finding.square), finding.worth)?;
            }
            f.write_str(" ")?;
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = Unreadable;

    fn from_str(line: &str) -> Result<Self, Unreadable> {
        let turn = |text: &str| turn(text).ok_or(Unreadable);
        Ok(Self { turns: line.split_whitespace().map(turn).collect::<Result<_, _>>()? })
    }
}

fn turn(text: &str) -> Option<Turn> {
    let square = |text: &str| {
        let point: crate::games::gomoku::Point = text.parse().ok()?;
        (point.column.max(point.row) < SIZE).then(|| lines::square(point))
    };
    match *text.split(':').collect::<Vec<_>>() {
        [played] => Some(Turn { played: square(played)?, finding: None }),
        [played, best, worth] => {
            let finding = Finding { square: square(best)?, worth: worth.parse().ok()? };
            Some(Turn { played: square(played)?, finding: Some(finding) })
        }
        _ => None,
    }
}
