//! The colours of the table and the cards, which are the same in both themes.

use iced::{Color, color};

pub(super) const FELT: Color = color!(0x18553E);
pub(super) const FELT_RIM: Color = color!(0x3B2A1E);
pub(super) const FELT_TEXT: Color = color!(0xCFE6DA);
pub(super) const CARD_FACE: Color = color!(0xFBFAF6);
pub(super) const CARD_EDGE: Color = color!(0xB9B6AE);
pub(super) const CARD_BACK: Color = color!(0x8E2F3A);
/// In a four-colour deck, warm suits are still the red ones, which Northern Tiến lên needs.
pub(super) const CLUBS: Color = color!(0x0B6B4F);
pub(super) const DIAMONDS: Color = color!(0xD96A00);

pub(super) const BLACK_SUIT: Color = color!(0x1D2027);
