//! The grid and its stones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::games::notation::{self, Unreadable, serde_as_text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Colours alternate, and stone 0 is black.
    pub fn of_stone(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

/// Counted from 0 at the bottom left, which is written `a1`. The letter i is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

/// The four lines through a point, as steps.
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Debug, Clone)]
pub(super) struct Board {
    size: u8,
    cells: Vec<Option<Colour>>,
}

impl Board {
    /// Stones off the board are left out.
    pub(super) fn new(size: u8, stones: &[Point]) -> Self {
        let mut board = Self { size, cells: vec![None; usize::from(size).pow(2)] };
        for (index, &point) in stones.iter().enumerate() {
            board.set(point, Some(Colour::of_stone(index)));
        }
        board
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        point.column < self.size && point.row < self.size
    }

    fn index(&self, point: Point) -> Option<usize> {
        self.contains(point)
            .then(|| usize::from(point.row) * usize::from(self.size) + usize::from(point.column))
    }

    pub(super) fn get(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)?]
    }

    pub(super) fn set(&mut self, point: Point, stone: Option<Colour>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    pub(super) fn empty_points(&self) -> impl Iterator<Item = Point> {
        let points = (0..self.size).flat_map(|column| (0..self.size).map(move |row| Point { column, row }));
        points.filter(|&point| self.get(point).is_none())
    }

    /// The point `steps` along a direction; `None` past the edge, so that no line wraps.
    pub(super) fn step(&self, from: Point, (dx, dy): (i8, i8), steps: i8) -> Option<Point> {
        let column = from.column.checked_add_signed(dx * steps)?;
        let row = from.row.checked_add_signed(dy * steps)?;
        Some(Point { column, row }).filter(|&point| self.contains(point))
    }

    /// The unbroken row that a `colour` stone at `point` is in, as its first and last step.
    pub(super) fn run(&self, point: Point, direction: (i8, i8), colour: Colour) -> (i8, i8) {
        let reach = |sign: i8| {
            let own = |&steps: &i8| {
                self.step(point, direction, sign * steps).and_then(|p| self.get(p)) == Some(colour)
            };
            (1..).take_while(own).last().unwrap_or(0)
        };
        (-reach(-1), reach(1))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_square(f, self.column, self.row)
    }
}

impl FromStr for Point {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        notation::square(text).map(Self::from)
    }
}

impl From<(u8, u8)> for Point {
    fn from((column, row): (u8, u8)) -> Self {
        Self { column, row }
    }
}

impl From<Point> for (u8, u8) {
    fn from(point: Point) -> Self {
        (point.column, point.row)
    }
}

serde_as_text!(Point, (u8, u8));
