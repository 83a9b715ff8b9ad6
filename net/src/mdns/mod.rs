//! Being seen on the local network, and seeing others, by DNS-SD over multicast DNS.
//!
//! mdns-sd publishes this app's advert and answers questions about it. docs/discovery.md tells how
//! the [`Watcher`] keeps a list of everyone else's with next to no multicast.

mod browser;
mod packet;
mod presence;
mod roster;
mod search;
mod service;
mod sockets;
mod unicast_query;
mod watcher;

pub use browser::Browser;
pub use presence::{Presence, PresenceError};
pub use roster::Interest;
pub(crate) use service::{GROUP, MAX_PACKET_BYTES};
pub use service::{Service, Sighting};
pub(crate) use sockets::join_on;
pub use watcher::{News, Watcher, read_packets};
