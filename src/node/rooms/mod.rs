//! Running rooms: the one that the player is in, and those that they have just left.

mod current;
mod session;

pub(super) use current::Rooms;
