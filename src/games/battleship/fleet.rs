//! The variants, and what makes a fleet under each.

use std::cmp::Reverse;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Illegal, Ship, grid::Cells};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipVariant", rename_all = "kebab-case")]
pub enum Variant {
    /// Ships may not touch, and a hit shoots again.
    Russian,
    /// One shot a turn, and each hit names its ship.
    Hasbro,
    /// Like Hasbro, with a shot for each ship that the shooter has afloat.
    Salvo,
}

impl Variant {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "hasbro" => Self::Hasbro,
            "salvo" => Self::Salvo,
            _ => Self::Russian,
        }
    }

    /// Longest first. Where ships have names, a ship's number is its place here.
    pub fn lengths(self) -> &'static [u8] {
        match self {
            Self::Russian => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Self::Hasbro | Self::Salvo => &[5, 4, 3, 3, 2],
        }
    }

    /// The cells that no other ship may use.
    pub(super) fn claim(self, ship: Ship) -> Cells {
        if self == Self::Russian { ship.berth() } else { ship.cells() }
    }

    /// What is wrong between two ships.
    pub fn conflict(self, a: Ship, b: Ship) -> Option<Illegal> {
        match (a.cells() & b.cells(), self.claim(a) & b.cells()) {
            (0, 0) => None,
            (0, _) => Some(Illegal::Touching(a, b)),
            _ => Some(Illegal::Overlapping(a, b)),
        }
    }

    /// The fleet in the order of [`Self::lengths`].
    pub fn check(self, fleet: &[Ship]) -> Result<Vec<Ship>, Illegal> {
        if let Some(&ship) = fleet.iter().find(|ship| !ship.is_on_grid()) {
            return Err(Illegal::ShipOffGrid(ship));
        } else if let Some(&ship) = fleet.iter().find(|ship| !ship.is_straight()) {
            return Err(Illegal::Bent(ship));
        }
        let mut fleet = fleet.to_vec();
        fleet.sort_by_key(|ship| Reverse(ship.length()));
        if !fleet.iter().map(|ship| ship.length()).eq(self.lengths().iter().copied()) {
            return Err(Illegal::WrongShips(self));
        }
        let conflict = (0..fleet.len())
            .find_map(|i| fleet[..i].iter().find_map(|&other| self.conflict(other, fleet[i])));
        conflict.map_or(Ok(fleet), Err)
    }

    /// Uniform among all fleets. The whole fleet is drawn again on any conflict, since drawing one
    /// ship again would favour some layouts.
    pub fn random_fleet(self, rng: &mut impl Rng) -> Vec<Ship> {
        let positions = |&length: &u8| {
            Ship::positions(length).map(|ship| (ship, ship.cells(), self.claim(ship))).collect()
        };
        let positions: Vec<Vec<_>> = self.lengths().iter().map(positions).collect();
        loop {
            let mut taken = 0;
            let lay = |positions: &Vec<(Ship, Cells, Cells)>| {
                let &(ship, cells, claim) = positions.choose(rng)?;
                (taken & cells == 0).then(|| taken |= claim).map(|()| ship)
            };
            if let Some(fleet) = positions.iter().map(lay).collect() {
                return fleet;
            }
        }
    }
}
