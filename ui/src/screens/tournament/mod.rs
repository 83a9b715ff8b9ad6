//! A tournament's screens.

pub(crate) mod standings;
