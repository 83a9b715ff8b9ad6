//! The colours of the sea and the ships, which are the same in both themes.

use iced::{Color, color};

pub(super) const SEA: Color = color!(0x123A5E);
pub(super) const SEA_LINE: Color = color!(0x22527E);
pub(super) const SPLASH: Color = color!(0x9FC6EA);
pub(super) const HULL: Color = color!(0xAAB8C8);
pub(super) const WRECK: Color = color!(0x4B5566);
pub(super) const FIRE: Color = color!(0xE24A3F);
