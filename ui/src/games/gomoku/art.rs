//! The game's small picture.

use iced::widget::canvas::Frame;

use super::{colours, stone};
use crate::widgets::art::{backdrop, lattice};

pub(super) fn picture(frame: &mut Frame) {
    backdrop(frame, colours::WOOD);
    let (cell, at) = lattice(frame, 4, colours::WOOD_LINE);
    for (column, row) in [(3.0, 1.0), (2.0, 2.0), (1.0, 3.0)] {
        stone::draw(frame, at(column, row), cell * 0.46, colours::BLACK_PIECE);
    }
    for (column, row) in [(1.0, 1.0), (3.0, 2.0), (2.0, 3.0)] {
        stone::draw(frame, at(column, row), cell * 0.46, colours::WHITE_PIECE);
    }
}
