//! Being seen on the network, and seeing everyone else.

mod announcer;
mod listing;
mod schedule;
mod tracker;

pub(super) use listing::{Listing, listen};
pub use listing::{list_rooms, list_with_tournaments};
pub(super) use tracker::Discovery;
