//! One player's grid, as far as a viewer may know it.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Ship, Variant,
    grid::{Cells, cells_in},
};
use crate::games::Seed;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waters {
    /// The fleet's salted hash, from the moment that it is placed.
    pub seal: Option<Seed>,
    /// Those fired at this grid, in order.
    pub shots: Vec<Shot>,
    pub sunk: Vec<Ship>,
    /// Empty unless it is the viewer's, or the round is over.
    pub fleet: Vec<Ship>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
    /// The number of the ship that was hit, in variants that name it.
    pub ship: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "ShotAnswer", rename_all = "kebab-case")]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
}

impl Waters {
    pub(super) fn shot_cells(&self, wanted: impl Fn(&Shot) -> bool) -> Cells {
        self.shots.iter().filter(|shot| wanted(shot)).fold(0, |cells, shot| cells | shot.cell.bit())
    }

    /// Sunk ships, with their rings where ships cannot touch.
    pub(super) fn cleared(&self, variant: Variant) -> Cells {
        self.sunk.iter().fold(0, |cells, &ship| cells | variant.claim(ship))
    }

    /// The cells that may be fired at.
    pub fn open(&self, variant: Variant) -> impl Iterator<Item = Cell> + Clone + use<> {
        cells_in(!(self.shot_cells(|_| true) | self.cleared(variant)))
    }

    /// The numbers of the ships that are afloat. Where ships have no names, the last of a length
    /// count as sunk first.
    pub fn afloat(&self, variant: Variant) -> Vec<usize> {
        let mut afloat: Vec<_> = (0..variant.lengths().len()).collect();
        let sinkings = self.shots.iter().filter(|shot| shot.answer == Answer::Sunk);
        for (shot, ship) in sinkings.zip(&self.sunk) {
            let unnamed = afloat.iter().copied().rfind(|&number| variant.lengths()[number] == ship.length());
            afloat.retain(|&number| Some(number) != shot.ship.map(usize::from).or(unnamed));
        }
        afloat
    }

    /// Answers a shot. The fleet must be here.
    pub(super) fn take(&mut self, cell: Cell, variant: Variant) -> Shot {
        let struck = self.fleet.iter().position(|ship| ship.covers(cell));
        let answer = match struck.map(|number| self.fleet[number]) {
            None => Answer::Miss,
            Some(ship) if ship.cells() & !self.shot_cells(|_| true) == cell.bit() => {
                self.sunk.push(ship);
                Answer::Sunk
            }
            Some(_) => Answer::Hit,
        };
        let shot = Shot {
            cell,
            answer,
            ship: struck.filter(|_| variant != Variant::Russian).map(|number| number as u8),
        };
        self.shots.push(shot);
        shot
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_fleet = |ships: &Vec<Ship>| {
            ships.len() <= 10 && ships.iter().all(|ship| ship.is_on_grid() && ship.is_straight())
        };
        self.shots.len() <= 100
            && self
                .shots
                .iter()
                .all(|shot| shot.cell.is_on_grid() && shot.ship.is_none_or(|number| number < 5))
            && is_fleet(&self.sunk)
            && is_fleet(&self.fleet)
    }
}
