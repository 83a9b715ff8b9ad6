//! The game's small picture.

use iced::{
    Color, Point,
    widget::canvas::{Frame, Path},
};
use parlor_engine::room::Tint;

use super::colours;
use crate::{
    theme,
    widgets::{
        art::{backdrop, lattice},
        draw,
    },
};

pub(super) fn picture(frame: &mut Frame) {
    backdrop(frame, colours::FLOOR);
    let (cell, at) = lattice(frame, 4, colours::FLOOR_LINE);
    let trails =
        [[(-0.5, 3.0), (1.0, 3.0), (1.0, 0.0), (3.0, 0.0)], [(4.5, 1.0), (3.5, 1.0), (3.5, 4.0), (2.2, 4.0)]];
    for (corners, tint) in trails.into_iter().zip(Tint::PALETTE) {
        trail(frame, &corners.map(|(x, y)| at(x, y)), tint, cell);
    }
}

/// A glowing line through these corners, with its rider at the last.
pub(super) fn trail(frame: &mut Frame, corners: &[Point], tint: Tint, cell: f32) {
    let path = Path::new(|path| {
        for &corner in corners {
            path.line_to(corner);
        }
    });
    frame.stroke(&path, draw::pen(theme::tint(tint).scale_alpha(0.2), cell * 0.7));
    frame.stroke(&path, draw::pen(theme::tint(tint), cell * 0.22));
    if let Some(&head) = corners.last() {
        draw::disc(frame, head, cell * 0.24, Color::WHITE);
    }
}
