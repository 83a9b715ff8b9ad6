//! Cells, sets of cells, and ships.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::games::notation::{self, Unreadable, serde_as_text};

pub const SIZE: u8 = 10;

/// Counted from 0 at the top left, which is written `a1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// A bit for each cell of the grid.
pub(super) type Cells = u128;

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIZE).flat_map(|column| (0..SIZE).map(move |row| Self { column, row }))
    }

    pub fn is_on_grid(self) -> bool {
        self.column < SIZE && self.row < SIZE
    }

    /// None for a cell off the grid.
    pub(super) fn bit(self) -> Cells {
        if self.is_on_grid() { 1 << (self.column * SIZE + self.row) } else { 0 }
    }

    pub fn step(self, (right, down): (i8, i8)) -> Option<Self> {
        let (column, row) = (self.column.checked_add_signed(right)?, self.row.checked_add_signed(down)?);
        Some(Self { column, row }).filter(|cell| cell.is_on_grid())
    }
}

pub(super) fn cells_in(mut set: Cells) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let bit = set.trailing_zeros() as u8;
        set &= set.wrapping_sub(1);
        Some(Cell { column: bit / SIZE, row: bit % SIZE }).filter(|cell| cell.is_on_grid())
    })
}

/// From its top left cell to its bottom right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ship {
    pub bow: Cell,
    pub stern: Cell,
}

impl Ship {
    /// Moved back as far as it must be to lie on the grid.
    pub fn fitted(bow: Cell, length: u8, across: bool) -> Self {
        let (wide, tall) = if across { (length - 1, 0) } else { (0, length - 1) };
        let (column, row) = (bow.column.min(SIZE - 1 - wide), bow.row.min(SIZE - 1 - tall));
        Self { bow: Cell { column, row }, stern: Cell { column: column + wide, row: row + tall } }
    }

    pub fn is_across(self) -> bool {
        self.bow.row == self.stern.row
    }

    pub(super) fn is_straight(self) -> bool {
        self.is_across() || self.bow.column == self.stern.column
    }

    pub(super) fn is_on_grid(self) -> bool {
        self.bow.is_on_grid() && self.stern.is_on_grid()
    }

    pub fn length(self) -> u8 {
        self.cells().count_ones() as u8
    }

    pub fn covers(self, cell: Cell) -> bool {
        self.cells() & cell.bit() != 0
    }

    pub(super) fn cells(self) -> Cells {
        self.block(0)
    }

    /// The ship and the ring of cells round it.
    pub(super) fn berth(self) -> Cells {
        self.block(1)
    }

    fn block(self, margin: u8) -> Cells {
        let span = |from: u8, to: u8| from.saturating_sub(margin)..=to.saturating_add(margin).min(SIZE - 1);
        let rows = span(self.bow.row, self.stern.row).fold(0, |bits: Cells, row| bits | 1 << row);
        span(self.bow.column, self.stern.column).fold(0, |bits, column| bits | rows << (column * SIZE))
    }

    /// Every way to lay a ship of this length.
    pub(super) fn positions(length: u8) -> impl Iterator<Item = Self> {
        let ways = [true, false].into_iter().take(length.min(2).into());
        ways.flat_map(move |across| {
            Cell::all()
                .filter_map(move |bow| Some(Self::fitted(bow, length, across)).filter(|ship| ship.bow == bow))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_square(f, self.column, self.row)
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bow == self.stern { self.bow.fmt(f) } else { write!(f, "{}-{}", self.bow, self.stern) }
    }
}

impl FromStr for Cell {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        notation::square(text).map(Self::from)
    }
}

impl FromStr for Ship {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (bow, stern) = text.split_once('-').unwrap_or((text, text));
        Ok(Ends(bow.parse()?, stern.parse()?).into())
    }
}

impl From<(u8, u8)> for Cell {
    fn from((column, row): (u8, u8)) -> Self {
        Self { column, row }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.column, cell.row)
    }
}

/// A ship's ends, in either order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Ship")]
struct Ends(Cell, Cell);

impl From<Ends> for Ship {
    fn from(Ends(a, b): Ends) -> Self {
        Self { bow: a.min(b), stern: a.max(b) }
    }
}

impl From<Ship> for Ends {
    fn from(ship: Ship) -> Self {
        Self(ship.bow, ship.stern)
    }
}

serde_as_text!(Cell, (u8, u8));
serde_as_text!(Ship, Ends);
