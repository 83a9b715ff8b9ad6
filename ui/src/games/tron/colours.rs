//! The colours of the arena, which are the same in both themes.

use iced::{Color, color};

pub(super) const FLOOR: Color = color!(0x090D19);
pub(super) const FLOOR_LINE: Color = color!(0x131A2C);
pub(super) const WALL: Color = color!(0x33507F);
pub(super) const CLOTH: Color = color!(0x1E2D52);
