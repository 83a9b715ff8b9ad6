//! Being seen on the network, and seeing everyone else.

mod announcer;
mod listing;
mod schedule;
mod tracker;

pub use listing::list_rooms;
pub(super) use listing::{Listing, listen};
pub(super) use tracker::Discovery;
