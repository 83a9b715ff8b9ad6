//! Threat-space search: wins that leave the other side only forced answers.

use super::{
    position::{Position, Square},
    prospect::Threat,
};
use crate::games::gomoku::{Colour, Variant};

/// What the threats on the board leave to the side to move.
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
            self.prospect(block, me).threat < Threat::Four
                && dangers.iter().flatten().all(|&danger| self.spoils(block, danger, foe))
        };
        self.fours(foe, Threat::Four).filter(spoils).chain(self.fours(me, Threat::Four))
    }
}

/// A search for a win by the side to move.
pub(super) struct Attack<'a> {
    position: &'a mut Position,
    /// How many more positions it may look at.
    pub(super) effort: u32,
}

impl<'a> Attack<'a> {
    pub(super) fn new(position: &'a mut Position, effort: u32) -> Self {
        Self { position, effort }
    }

    /// The first move and the plies of a win by continuous fours, and by up to `threes` open threes.
    pub(super) fn find(&mut self, threes: u8) -> Option<(Square, i32)> {
        let me = self.position.turn();
        let mut moves: Vec<Square> = self.position.fours(me, Threat::FourAndMore).collect();
        if threes > 0 && matches!(self.position.pressure(), Pressure::Free) {
            let is_three = |threat| threat == Threat::Three || threat == Threat::DoubleThree;
            moves.extend(
                self.position.near().filter(|&square| is_three(self.position.prospect(square, me).threat)),
            );
        }
        moves.sort_unstable_by_key(|&square| -self.position.prospect(square, me).appeal);
        moves.into_iter().find_map(|square| {
            let is_four = self.position.prospect(square, me).threat >= Threat::Four;
            let plies = self
                .position
                .allows(square, me)
                .then(|| self.after(square, |attack| attack.defend(threes - u8::from(!is_four))))??;
            Some((square, plies))
        })
    }

    fn after(&mut self, square: Square, go_on: impl FnOnce(&mut Self) -> Option<i32>) -> Option<i32> {
        self.effort = self.effort.checked_sub(1)?;
        self.position.play(square);
        let plies = go_on(self);
        self.position.undo(square);
        Some(plies? + 1)
    }

    fn press(&mut self, threes: u8) -> Option<i32> {
        match self.position.pressure() {
            Pressure::Wins(plies) => Some(plies),
            Pressure::Loses(_) => None,
            Pressure::Block => {
                let block = self.position.blocks().next()?;
                self.after(block, |attack| attack.defend(threes))
            }
            Pressure::Parry | Pressure::Free => self.find(threes).map(|(_, plies)| plies),
        }
    }

    /// The longest that the defender can last, if every answer loses.
    fn defend(&mut self, threes: u8) -> Option<i32> {
        let me = self.position.turn();
        let answers: Vec<Square> = match self.position.pressure() {
            Pressure::Loses(plies) => return Some(plies),
            Pressure::Wins(_) | Pressure::Free => return None,
            Pressure::Block => self.position.blocks().collect(),
            Pressure::Parry => {
                self.position.parries().filter(|&square| self.position.allows(square, me)).collect()
            }
        };
        answers.into_iter().try_fold(2, |longest, answer| {
            Some(self.after(answer, |attack| attack.press(threes))?.max(longest))
        })
    }
}
