//! Running rooms: each one's [`Peer`](crate::room::Peer), with its links, its dials and its bots.

mod current;
mod held;
mod links;
mod listening;
mod session;
mod thinkers;

pub(super) use current::Rooms;
