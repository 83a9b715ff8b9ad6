//! Where things lie on the table: the stadium, the floor in it, and the result beside that.

use iced::{Point, Rectangle, Size, Vector};
use parlor_engine::games::tron::{Arena, Heading, Spot};

use crate::widgets::draw;

const RESULT_WIDTH: f32 = 288.0;
/// Between the stadium's edge and what is in it.
const GAP: f32 = 10.0;
/// The stadium's height in a window of 1280×800, for which sizes are given.
const USUAL_HEIGHT: f32 = 716.0;

pub(super) fn stadium(table: Size) -> Rectangle {
    Rectangle {
        x: 16.0,
        y: 4.0,
        width: (table.width - 32.0).max(1.0),
        height: (table.height - 20.0).max(1.0),
    }
}

pub(super) fn result_area(table: Size) -> Rectangle {
    let inside = stadium(table).shrink(GAP);
    Rectangle { x: inside.x + inside.width - RESULT_WIDTH, width: RESULT_WIDTH, ..inside }
}

pub(super) fn direction(heading: Heading) -> Vector {
    let (right, down) = heading.step();
    Vector::new(right.into(), down.into())
}

/// Cells stay square whatever the window's shape, since a race to a gap is judged by eye.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Scale {
    pub(super) floor: Rectangle,
    pub(super) cell: f32,
    /// How much larger than usual words and blasts are.
    pub(super) zoom: f32,
}

impl Scale {
    /// `aside` goes from 0, with the floor in the middle, to 1, where it has made way for the result.
    pub(super) fn new(table: Size, arena: &Arena, aside: f32) -> Self {
        let inside = stadium(table).shrink(GAP);
        let cells = Size::new(f32::from(arena.width), f32::from(arena.height));
        let fitted_left_of = |right: f32| {
            let cell = ((right - inside.x) / cells.width).min(inside.height / cells.height).max(1.0);
            let width = cell * cells.width;
            (cell, (inside.center_x() - width / 2.0).min(right - width))
        };
        let (usual_cell, usual_x) = fitted_left_of(inside.x + inside.width);
        let (small_cell, small_x) = fitted_left_of(result_area(table).x - GAP);
        let cell = usual_cell + (small_cell - usual_cell) * aside;
        let size = cells * cell;
        let corner = Point::new(usual_x + (small_x - usual_x) * aside, inside.center_y() - size.height / 2.0);
        let zoom = (stadium(table).height / USUAL_HEIGHT).clamp(0.85, 1.6);
        Self { floor: Rectangle::new(corner, size), cell, zoom }
    }

    /// With the floor as large as fits in the middle of `area`.
    pub(super) fn within(area: Rectangle, arena: &Arena) -> Self {
        let cells = Size::new(f32::from(arena.width), f32::from(arena.height));
        let cell = (area.width / cells.width).min(area.height / cells.height).max(1.0);
        Self { floor: draw::centred(area.center(), cells * cell), cell, zoom: 1.0 }
    }

    /// Of a point that is measured in cells from the floor's top left corner.
    pub(super) fn place(self, cells: Point) -> Point {
        self.floor.position() + (cells - Point::ORIGIN) * self.cell
    }

    /// Between two such points, in whole pixels.
    pub(super) fn area(self, from: Point, to: Point) -> Rectangle {
        let [from, to] = [from, to].map(|cells| in_whole_pixels(self.place(cells)));
        Rectangle::new(from, Size::from(to - from))
    }

    /// In whole pixels, so that every trail is equally wide and sharp.
    pub(super) fn centre(self, Spot(x, y): Spot) -> Point {
        in_whole_pixels(self.place(Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5)))
    }

    /// Half the width of a line that takes this share of a cell.
    pub(super) fn half_width(self, share: f32) -> f32 {
        (self.cell * share / 2.0).round().min((self.cell / 2.0).floor()).max(1.0)
    }
}

fn in_whole_pixels(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}
