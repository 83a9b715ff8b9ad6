//! What a move is for, in the terms that a learner is taught.

use super::{Puzzle, lines, position::Position, prospect::Threat, threats::Pressure};
use crate::games::gomoku::{Point, View};

/// The plainest thing that a stone does, from the most urgent down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    MakesFive,
    BlocksFour,
    /// It makes an open four, or two fours.
    MakesOpenFour,
    MakesFourAndThree,
    MakesFour,
    BlocksThree,
    MakesTwoThrees,
    MakesThree,
    /// The other side would have made two threats at once there.
    SpoilsFork,
    /// It does more for the mover's rows than against the other side's.
    Builds,
    Hinders,
}

impl View {
    /// What the next stone would do at `point`. `None` unless the viewer may put it there.
    pub fn purpose(&self, point: Point) -> Option<Purpose> {
        if !self.may_place(point) || !self.board().contains(point) {
            return None;
        }
        let position = Position::new(&Puzzle::after(self, &self.stones));
        let (square, me) = (lines::square(point), position.turn());
        let (mine, theirs) = (position.prospect(square, me), position.prospect(square, me.other()));
        let is_parry =
            position.pressure() == Pressure::Parry && position.parries().any(|parry| parry == square);
        Some(match (mine.threat, theirs.threat) {
            (Threat::Five, _) => Purpose::MakesFive,
            (_, Threat::Five) => Purpose::BlocksFour,
            (Threat::OpenFour, _) => Purpose::MakesOpenFour,
            (Threat::FourThree, _) => Purpose::MakesFourAndThree,
            (Threat::Four | Threat::FourAndMore, _) => Purpose::MakesFour,
            _ if is_parry => Purpose::BlocksThree,
            (Threat::DoubleThree, _) => Purpose::MakesTwoThrees,
            (Threat::Three, _) => Purpose::MakesThree,
            (_, Threat::DoubleThree | Threat::FourThree) => Purpose::SpoilsFork,
            _ if mine.appeal >= theirs.appeal => Purpose::Builds,
            _ => Purpose::Hinders,
        })
    }
}
