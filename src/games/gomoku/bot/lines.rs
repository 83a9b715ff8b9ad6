//! The board as rows, columns and diagonals of bits, from which a point's surroundings are read
//! with one shift.

use super::shape::{Mark, REACH};
use crate::games::gomoku::Point;

/// The board lies in a square of this side, with an edge at least [`REACH`] wide all round.
pub(super) const SIDE: usize = 32;
const MARGIN: usize = REACH as usize;
pub(super) const LARGEST: u8 = (SIDE - 2 * MARGIN) as u8;
pub(super) const SQUARES: usize = SIDE * SIDE;
/// From a square to the next one along each direction. The first two are not diagonal.
pub(super) const STEPS: [isize; 4] = [1, SIDE as isize, SIDE as isize + 1, 1 - SIDE as isize];

/// A point, as a number below [`SQUARES`]. Square 0 is off every board.
pub(super) type Square = usize;

pub(super) fn point(square: Square) -> Point {
    Point { column: (square % SIDE - MARGIN) as u8, row: (square / SIDE - MARGIN) as u8 }
}

pub(super) fn square(point: Point) -> Square {
    (usize::from(point.row) + MARGIN) * SIDE + usize::from(point.column) + MARGIN
}

/// The squares of a board.
pub(super) fn squares(size: u8) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |column| square(Point { column, row })))
}

/// Where a square lies on the line through it in one direction.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    along: usize,
}

#[inline]
pub(super) fn places(square: Square) -> [Place; 4] {
    let (x, y) = (square % SIDE, square / SIDE % SIDE);
    [
        Place { line: y, along: x },
        Place { line: x, along: y },
        Place { line: x + SIDE - y, along: x },
        Place { line: x + y, along: x },
    ]
}

/// An empty square, as seen along one line.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub(super) square: Square,
    /// How far along the line it lies from the square that was asked about.
    pub(super) steps: isize,
    /// The marks of the line, two bits each, beginning [`REACH`] points before this square.
    pub(super) marks: u64,
}

#[derive(Clone)]
pub(super) struct Lines([[u64; 2 * SIDE]; 4]);

impl Lines {
    pub(super) fn empty(size: u8) -> Self {
        let mut lines = Self([[u64::MAX; 2 * SIDE]; 4]);
        for square in squares(size) {
            lines.set(square, Mark::Empty);
        }
        lines
    }

    #[inline]
    pub(super) fn set(&mut self, square: Square, mark: Mark) {
        for (lines, place) in self.0.iter_mut().zip(places(square)) {
            let line = &mut lines[place.line];
            *line = *line & !(3 << (2 * place.along)) | (mark as u64) << (2 * place.along);
        }
    }

    #[inline]
    pub(super) fn has(&self, square: Square, mark: Mark) -> bool {
        let place = places(square)[0];
        self.0[0][place.line] >> (2 * place.along) & 3 == mark as u64
    }

    /// The marks along one line, beginning [`REACH`] points before a square of the board.
    #[inline]
    pub(super) fn around(&self, square: Square, direction: usize) -> u64 {
        let place = places(square)[direction];
        self.0[direction][place.line] >> (2 * (place.along - MARGIN))
    }

    /// The empty squares at most `reach` steps from a taken one, along one line.
    #[inline]
    pub(super) fn neighbours(
        &self,
        square: Square,
        direction: usize,
        reach: usize,
    ) -> impl Iterator<Item = Neighbour> + use<> {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;

        let place = places(square)[direction];
        let line = self.0[direction][place.line];
        let in_reach = (1 << (4 * reach + 2)) - 1;
        let mut empty = !(line | line >> 1) & LOW_BITS & in_reach << (2 * (place.along - reach));
        std::iter::from_fn(move || {
            if empty == 0 {
                return None;
            }
            let along = empty.trailing_zeros() as usize / 2;
            empty &= empty - 1;
            let steps = along as isize - place.along as isize;
            Some(Neighbour {
                square: square.wrapping_add_signed(steps * STEPS[direction]) % SQUARES,
                steps,
                marks: line >> (2 * (along - MARGIN)),
            })
        })
    }
}
