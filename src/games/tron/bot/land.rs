//! A floor that moves can be tried on.

use std::collections::VecDeque;

use crate::games::tron::{Arena, Block, Heading, Spot, timetable::Closing};

/// A cell: its row times `STRIDE`, plus its column. Row 0 lies above the floor.
pub(super) type Cell = usize;

/// One more than the widest floor, so that a column which is never free lies between two rows.
pub(super) const STRIDE: usize = u128::BITS as usize;

pub(super) fn cell_at(Spot(x, y): Spot) -> Cell {
    (usize::from(y) + 1) * STRIDE + usize::from(x)
}

pub(super) fn row_of(cell: Cell) -> usize {
    cell / STRIDE
}

pub(super) fn column_of(cell: Cell) -> u32 {
    (cell % STRIDE) as u32
}

/// The neighbours of a cell of the floor, in the order of [`Heading::ALL`].
pub(super) fn beside(cell: Cell) -> [Cell; 4] {
    [cell - STRIDE, cell + 1, cell + STRIDE, cell - 1]
}

pub(super) fn towards(cell: Cell, heading: Heading) -> Cell {
    beside(cell)[heading as usize]
}

#[derive(Clone)]
pub(super) struct Land {
    /// The free cells, with an empty row above and below the floor.
    rows: Vec<u128>,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) closing: Option<Closing>,
}

impl Land {
    pub(super) fn new(arena: &Arena, closing: Option<Closing>) -> Self {
        let columns = |first: u8, last: u8| (u128::MAX << first) & !(u128::MAX << (last + 1));
        let mut rows = vec![0; usize::from(arena.height) + 2];
        let margin = arena.margin;
        if margin < arena.width {
            for y in margin..arena.height.saturating_sub(margin) {
                rows[usize::from(y) + 1] = columns(margin, arena.width - 1 - margin);
            }
        }
        let trails = arena.riders.iter().flat_map(|rider| rider.trail());
        for Block(from, to) in arena.walls.iter().copied().chain(trails) {
            for y in from.1..=to.1 {
                rows[usize::from(y) + 1] &= !columns(from.0, to.0);
            }
        }
        let mut land = Self { rows, width: arena.width.into(), height: arena.height.into(), closing };
        // A peer's view may give a rider no trail, and a search relies on heads being taken.
        for rider in arena.riders.iter().filter(|rider| rider.is_riding()) {
            land.take(cell_at(rider.head));
        }
        land
    }

    pub(super) fn rows(&self) -> &[u128] {
        &self.rows
    }

    /// One more than the highest cell.
    pub(super) fn len(&self) -> usize {
        self.rows.len() * STRIDE
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.rows.get(row_of(cell)).is_some_and(|row| row >> column_of(cell) & 1 == 1)
    }

    pub(super) fn take(&mut self, cell: Cell) {
        self.rows[row_of(cell)] &= !(1 << column_of(cell));
    }

    pub(super) fn release(&mut self, cell: Cell) {
        self.rows[row_of(cell)] |= 1 << column_of(cell);
    }

    /// The tick at whose end the walls crush a rider on this cell of the floor.
    pub(super) fn closes_at(&self, cell: Cell) -> u32 {
        let Some(closing) = self.closing else { return u32::MAX };
        let (x, y) = (column_of(cell), row_of(cell) as u32 - 1);
        closing.tick_of(x.min(y).min(self.width - 1 - x).min(self.height - 1 - y))
    }

    /// Whether a rider who enters `cell` in `tick` lives through that tick.
    pub(super) fn is_open(&self, cell: Cell, tick: u32) -> bool {
        self.is_free(cell) && tick < self.closes_at(cell)
    }

    pub(super) fn exits(&self, cell: Cell) -> usize {
        beside(cell).into_iter().filter(|&near| self.is_free(near)).count()
    }

    /// Whether a cell's exits are not all joined round its corners.
    pub(super) fn is_fork(&self, cell: Cell) -> bool {
        let beside = beside(cell);
        let is_joined = |&way: &usize| {
            let (a, b) = (beside[way], beside[(way + 1) % 4]);
            self.is_free(a) && self.is_free(b) && self.is_free(a + b - cell)
        };
        self.exits(cell) > 1 + (0..4).filter(is_joined).count()
    }

    /// The free cells that can be reached from `head`, nearest first.
    pub(super) fn reachable(&self, head: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut unseen = self.clone();
        let mut queue = VecDeque::from([head]);
        let cells = std::iter::from_fn(move || {
            let cell = queue.pop_front()?;
            for near in beside(cell) {
                if unseen.is_free(near) {
                    unseen.take(near);
                    queue.push_back(near);
                }
            }
            Some(cell)
        });
        cells.skip(1)
    }

    /// Which of `others` a rider at `head` could meet soonest, if any.
    pub(super) fn nearest(&self, head: Cell, others: &[Cell]) -> Option<usize> {
        let rider_beside = |cell: Cell| others.iter().position(|&other| is_beside(cell, other));
        self.reachable(head).find_map(rider_beside)
    }
}

fn is_beside(a: Cell, b: Cell) -> bool {
    matches!(a.abs_diff(b), 1 | STRIDE)
}
