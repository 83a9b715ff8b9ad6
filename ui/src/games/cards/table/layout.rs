//! Where things lie on the card table, for a canvas of any size.

use iced::{Point, Rectangle, Size, Vector};
use parlor_engine::games::{
    Seat,
    cards::{House, View},
};

use crate::games::cards::card;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    canvas: Size,
    pub(super) scale: f32,
    pub(super) felt: Rectangle,
}

impl Layout {
    pub(super) fn new(canvas: Size) -> Self {
        let scale = (canvas.height / 680.0).min(canvas.width / 900.0).clamp(0.5, 1.5);
        let felt = Size::new(canvas.width - 48.0, canvas.height - 20.0 - 150.0 * scale);
        Self { canvas, scale, felt: Rectangle::new(Point::new(24.0, 20.0), felt) }
    }

    /// A point on the felt, by fractions of its width and height.
    pub(super) fn on_felt(self, x: f32, y: f32) -> Point {
        self.felt.position() + Vector::new(self.felt.width * x, self.felt.height * y)
    }

    /// The centre of a seat's avatar. The viewer, or seat 0 for a spectator, is at the bottom.
    pub(super) fn seat(self, view: &View, seat: Seat) -> Point {
        let seats = view.table.players.len();
        let steps = (seat.index() + seats - view.seat.unwrap_or_default().index()) % seats;
        let clockwise =
            if matches!(view.table.house, House::South(_)) { (seats - steps) % seats } else { steps };
        match (clockwise, seats) {
            (0, _) => self.on_felt(0.5, 1.0) + Vector::new(0.0, 10.0 * self.scale),
            (1, 2) | (2, 4) => self.on_felt(0.5, 0.0) + Vector::new(0.0, 50.0 * self.scale),
            (1, _) => self.on_felt(0.135, 0.36),
            _ => self.on_felt(0.865, 0.36),
        }
    }

    /// The middle of the top edge of a seat's speech bubble: over a seat at the side, and left of the others.
    pub(super) fn bubble(self, view: &View, seat: Seat) -> Point {
        let centre = self.seat(view, seat);
        if (centre.x - self.felt.center_x()).abs() > 1.0 {
            centre + Vector::new(0.0, -24.0 * self.scale - 54.0)
        } else if centre.y < self.felt.center_y() {
            centre + Vector::new(-130.0, -30.0)
        } else {
            self.on_felt(0.26, 1.0) + Vector::new(0.0, -70.0)
        }
    }

    /// `count` overlapping cards, centred on a point and no wider than `width`.
    fn spread(self, centre: Point, count: usize, width: f32, scale: f32) -> impl Iterator<Item = Rectangle> {
        let size = card::SIZE * self.scale * scale;
        let gaps = count.saturating_sub(1) as f32;
        let step = ((width - size.width) / gaps.max(1.0)).min(size.width * 0.62).floor();
        let corner = centre - Vector::new(size.width + step * gaps, size.height) * 0.5;
        let corner = Point::new(corner.x.round(), corner.y.round());
        (0..count).map(move |index| Rectangle::new(corner + Vector::new(step * index as f32, 0.0), size))
    }

    pub(super) fn hand(self, count: usize) -> impl Iterator<Item = Rectangle> {
        let centre = Point::new(self.canvas.width / 2.0, self.canvas.height - 60.0 * self.scale);
        self.spread(centre, count, self.canvas.width - 48.0, 1.0)
    }

    /// How far a chosen card stands out.
    pub(super) fn lift(self) -> Vector {
        Vector::new(0.0, (-20.0 * self.scale).round())
    }

    pub(super) fn pile_centre(self) -> Point {
        self.on_felt(0.5, 0.57)
    }

    /// The play to beat at `depth` 0, and the one that it beat at 1.
    pub(super) fn pile(self, count: usize, depth: usize) -> impl Iterator<Item = Rectangle> {
        let (shift, scale) = if depth == 0 { (Vector::ZERO, 1.0) } else { (Vector::new(-46.0, -50.0), 0.8) };
        self.spread(self.pile_centre() + shift * self.scale, count, self.felt.width * 0.52, scale)
    }
}
