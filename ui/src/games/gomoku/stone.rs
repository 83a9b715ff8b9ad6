//! A stone on a canvas.

use iced::{Color, Point, Vector, widget::canvas::Frame};

use crate::{theme, widgets::draw::disc};

pub(super) fn draw(frame: &mut Frame, centre: Point, radius: f32, colour: Color) {
    disc(frame, centre + Vector::new(radius * 0.05, radius * 0.1), radius, theme::SHADOW);
    disc(frame, centre, radius, colour);
    // A soft highlight, from discs that are each almost clear.
    for size in [0.7, 0.55, 0.4, 0.25] {
        let offset = (size - 0.9) * radius * 0.55;
        disc(frame, centre + Vector::new(offset, offset), radius * size, Color::WHITE.scale_alpha(0.035));
    }
}
