//! A fleet while it is being arranged. Ships stay on the grid, but may lie badly.

use parlor_engine::games::battleship::{Cell, Ship, Variant};

pub(super) struct Dock {
    variant: Variant,
    pub(super) ships: Vec<Ship>,
    /// The ship that keys move, and that was last touched.
    pub(super) picked: Option<usize>,
    drag: Option<Drag>,
}

struct Drag {
    /// From the ship's bow to the cell that it is held by.
    grip: (u8, u8),
    has_moved: bool,
}

impl Dock {
    pub(super) fn new(variant: Variant) -> Self {
        Self { variant, ships: variant.random_fleet(&mut rand::rng()), picked: None, drag: None }
    }

    pub(super) fn lies_badly(&self, index: usize) -> bool {
        (0..self.ships.len()).any(|other| {
            other != index && self.variant.conflict(self.ships[index], self.ships[other]).is_some()
        })
    }

    /// The empty cells that no ship may use, because another lies beside them. While a ship is held,
    /// its own margin is left out, so that the open water shows where it can go.
    pub(super) fn margin(&self) -> Vec<Cell> {
        let held = self.picked.filter(|_| self.drag.is_some());
        let others =
            || self.ships.iter().enumerate().filter(|&(index, _)| Some(index) != held).map(|(_, &ship)| ship);
        let is_margin = |&cell: &Cell| {
            let touches = |ship| self.variant.conflict(ship, Ship { bow: cell, stern: cell }).is_some();
            others().any(touches) && !others().any(|ship| ship.covers(cell))
        };
        Cell::all().filter(is_margin).collect()
    }

    pub(super) fn pick_next(&mut self) {
        self.picked = Some(self.picked.map_or(0, |index| (index + 1) % self.ships.len()));
    }

    fn change(&mut self, change: impl FnOnce(Ship) -> (Cell, bool)) {
        let ship = &mut self.ships[*self.picked.get_or_insert(0)];
        let (bow, across) = change(*ship);
        *ship = Ship::fitted(bow, ship.length(), across);
    }

    pub(super) fn nudge(&mut self, step: (i8, i8)) {
        self.change(|ship| (ship.bow.step(step).unwrap_or(ship.bow), ship.is_across()));
    }

    pub(super) fn turn(&mut self) {
        self.change(|ship| (ship.bow, !ship.is_across()));
    }

    /// Where ships overlap, the picked one is on top.
    pub(super) fn grab(&mut self, cell: Cell) {
        if let Some(index) =
            self.picked.into_iter().chain(0..self.ships.len()).find(|&index| self.ships[index].covers(cell))
        {
            let bow = self.ships[index].bow;
            self.picked = Some(index);
            self.drag = Some(Drag { grip: (cell.column - bow.column, cell.row - bow.row), has_moved: false });
        }
    }

    pub(super) fn drag_to(&mut self, cell: Cell) {
        let Some(drag) = &mut self.drag else { return };
        drag.has_moved = true;
        let bow = Cell {
            column: cell.column.saturating_sub(drag.grip.0),
            row: cell.row.saturating_sub(drag.grip.1),
        };
        self.change(|ship| (bow, ship.is_across()));
    }

    /// For a finger, or a screen reader, that does not drag. A first tap picks a ship and a second turns it, and
    /// one on the water brings it there.
    pub(super) fn tap(&mut self, cell: Cell) {
        let before = self.picked;
        self.drag = None;
        self.grab(cell);
        match self.drag.take() {
            Some(_) if self.picked == before => self.turn(),
            None if before.is_some() => self.change(|ship| (cell, ship.is_across())),
            Some(_) | None => {}
        }
    }

    /// A ship that was only clicked turns.
    pub(super) fn release(&mut self) {
        let Some(drag) = self.drag.take() else { return };
        if !drag.has_moved {
            self.turn();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ship_follows_the_cell_it_is_held_by_and_stays_on_the_grid() {
        let mut dock = Dock::new(Variant::Russian);
        dock.ships = ["a1-d1", "f5"].map(|ship| ship.parse().unwrap()).into();
        dock.grab((2, 0).into());
        dock.drag_to((9, 3).into());
        assert_eq!((dock.ships[0].to_string(), dock.lies_badly(0)), ("g4-j4".to_owned(), true));
        dock.release();
        dock.grab((6, 3).into());
        dock.release();
        assert_eq!(dock.ships[0].to_string(), "g4-g7");
    }
}
