//! Drawing ships and shots on a grid.

use iced::{
    Color, Point, Rectangle, Size, Vector,
    widget::canvas::{Frame, Path},
};
use parlor_engine::games::battleship::{Cell, Ship};

use super::colours;
use crate::widgets::draw;

/// A grid's top left corner, and the size of its cells.
#[derive(Clone, Copy)]
pub(super) struct Sea {
    pub(super) corner: Point,
    pub(super) cell: f32,
}

impl Sea {
    pub(super) fn area(self, cell: Cell) -> Rectangle {
        let offset = Vector::new(f32::from(cell.column), f32::from(cell.row)) * self.cell;
        Rectangle::new(self.corner + offset, Size::new(self.cell, self.cell))
    }

    pub(super) fn hull(self, ship: Ship) -> Path {
        draw::rounded(
            self.area(ship.bow).union(&self.area(ship.stern)).shrink(self.cell * 0.11),
            self.cell * 0.39,
        )
    }

    pub(super) fn ship(self, frame: &mut Frame, ship: Ship, colour: Color) {
        frame.fill(&self.hull(ship), colour);
        // The portholes.
        for cell in Cell::all().filter(|&cell| ship.covers(cell)) {
            draw::disc(frame, self.area(cell).center(), self.cell * 0.12, colours::SEA.scale_alpha(0.25));
        }
    }

    pub(super) fn miss(self, frame: &mut Frame, cell: Cell, strength: f32) {
        draw::disc(
            frame,
            self.area(cell).center(),
            (self.cell * 0.1 * strength).max(1.5),
            colours::SPLASH.scale_alpha(strength),
        );
    }

    pub(super) fn hit(self, frame: &mut Frame, cell: Cell) {
        let (centre, arm) = (self.area(cell).center(), self.cell * 0.13);
        draw::disc(frame, centre, self.cell * 0.3, colours::FIRE);
        draw::cross(frame, centre, arm, draw::pen(Color::WHITE, (self.cell * 0.05).max(1.5)));
    }
}
