//! Points, and what a table gives each of its players.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use crate::tournament::stage::{EntrantId, Table};

/// Half a point divides by every number of opponents from 1 to 7, so a table's points are exact.
pub(super) const PARTS_PER_POINT: u64 = 840;

/// An exact number of points, in 840ths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Points(pub(super) u64);

impl Points {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(PARTS_PER_POINT);

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / PARTS_PER_POINT as f64
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0 / PARTS_PER_POINT;
        let is_half = self.0 % PARTS_PER_POINT == PARTS_PER_POINT / 2;
        let text = if is_half && whole == 0 {
            "½".to_owned()
        } else if is_half {
            format!("{whole}½")
        } else {
            let hundredths = (self.0 * 100 + PARTS_PER_POINT / 2) / PARTS_PER_POINT;
            let decimal = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            decimal.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        f.pad(&text)
    }
}

impl Table {
    /// Those beaten and half of those tied, as a share of the opponents. A bye gives 1 and a void
    /// table 0. It is `None` until there is a result, and for somebody who is not at the table.
    pub fn points_of(&self, entrant: EntrantId) -> Option<Points> {
        let place = self.place_of(entrant)?;
        if self.is_void() {
            return Some(Points::ZERO);
        }
        if self.is_bye() {
            return Some(Points::ONE);
        }
        let places = &self.result.as_ref()?.places;
        let against_all: u64 = places.iter().map(|&other| halves_against(place, other)).sum();
        // That includes a tie with themselves.
        let halves = against_all - 1;
        let opponents = self.players.len() as u64 - 1;
        Some(Points(halves * PARTS_PER_POINT / 2 / opponents))
    }
}

/// 2 for finishing ahead of the other, 1 for a tie and 0 for finishing behind.
pub(super) fn halves_against(place: u8, other_place: u8) -> u64 {
    match place.cmp(&other_place) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}
