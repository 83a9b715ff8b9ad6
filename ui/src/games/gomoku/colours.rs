//! The colours of the board and the stones, which are the same in both themes.

use iced::{Color, color};

pub(super) const WOOD: Color = color!(0xD9B171);
pub(super) const WOOD_LINE: Color = color!(0x8A6A35);
pub(super) const WOOD_TEXT: Color = color!(0x54401C);
pub(super) const BLACK_PIECE: Color = color!(0x1D2027);
pub(super) const WHITE_PIECE: Color = color!(0xF8F6F0);
