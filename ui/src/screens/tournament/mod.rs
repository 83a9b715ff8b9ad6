//! A tournament's screens.

pub(crate) mod bracket;
pub(super) mod card;
pub(crate) mod hall;
pub(super) mod setup;
pub(crate) mod standings;
mod wording;
