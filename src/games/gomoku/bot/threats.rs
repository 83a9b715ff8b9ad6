//! What the threats on the board force, and the answers that they leave.

use super::{lines::Square, position::Position, prospect::Threat};
use crate::games::gomoku::{Colour, Variant};

/// What the threats on the board leave to the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressure {
    /// In so many plies, whatever the other side does.
    Wins(i32),
    Loses(i32),
    /// The other side has a four.
    Block,
    /// The other side has an open three.
    Parry,
    Free,
}

impl Position {
    pub(super) fn pressure(&self) -> Pressure {
        let (me, foe) = (self.turn(), self.turn().other());
        if self.has(me, Threat::Five) {
            return Pressure::Wins(1);
        }
        match self.count(foe, Threat::Five) {
            0 => {}
            // In Caro, one stone can block one five and close the other.
            2.. if self.variant != Variant::Caro => return Pressure::Loses(2),
            _ => return Pressure::Block,
        }
        let has_fork = self.has(me, Threat::FourThree) || self.has(me, Threat::DoubleThree);
        if self.can_force(me) {
            Pressure::Wins(3)
        } else if has_fork && !self.has_fours(foe) && !self.variant.has_fouls(me) {
            Pressure::Wins(5)
        } else if self.can_force(foe) {
            Pressure::Parry
        } else {
            Pressure::Free
        }
    }

    fn forcing_points(&self, colour: Colour) -> impl Iterator<Item = Square> {
        self.fours(colour, Threat::OpenFour).filter(move |&square| self.allows(square, colour))
    }

    /// Whether `colour` could make an open four or two fours, at a point that it may take.
    fn can_force(&self, colour: Colour) -> bool {
        self.has(colour, Threat::OpenFour)
            && (!self.variant.has_fouls(colour) || self.forcing_points(colour).next().is_some())
    }

    /// The points that stop the other side's five.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Square> {
        self.fours(self.turn().other(), Threat::Five).filter(|&square| self.allows(square, self.turn()))
    }

    /// The answers to an open three: the points that could spoil it, and fours of one's own.
    pub(super) fn parries(&self) -> impl Iterator<Item = Square> {
        let (me, foe) = (self.turn(), self.turn().other());
        let mut points = self.forcing_points(foe);
        let dangers = [points.next(), points.last()];
        let spoils = move |&block: &Square| {
            self.threat(block, me) < Threat::Four
                && dangers.iter().flatten().all(|&danger| self.spoils(block, danger, foe))
        };
        self.fours(foe, Threat::Four).filter(spoils).chain(self.fours(me, Threat::Four))
    }

    /// The points worth a thought: wins, else forced answers, else all near the stones.
    pub(super) fn candidates(&self) -> Vec<Square> {
        let me = self.turn();
        let mut moves: Vec<_> = match self.pressure() {
            Pressure::Wins(1) => self.fours(me, Threat::Five).collect(),
            Pressure::Wins(3) => self.fours(me, Threat::OpenFour).collect(),
            Pressure::Loses(_) | Pressure::Block => self.blocks().collect(),
            Pressure::Parry => self.parries().collect(),
            Pressure::Wins(_) | Pressure::Free => self.near().collect(),
        };
        // When nothing stops the threat, a player still stands in its way.
        if moves.is_empty() {
            moves.extend(self.fours(me.other(), Threat::OpenFour));
        }
        moves.retain(|&square| self.allows(square, me));
        moves
    }
}
