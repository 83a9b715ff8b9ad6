//! Finds peers on the local network and moves bytes between them. Knows no game and no room.
//!
//! [`Presence`] advertises this app over mDNS, and a [`Watcher`] follows the others. An [`Endpoint`]
//! dials and accepts QUIC [`Link`]s, on which both ends have proved their [`Identity`].

pub mod address;
mod endpoint;
pub mod frame;
mod identity;
pub mod interface;
mod link;
mod mdns;
mod name;
mod pipe;
mod probe;
mod status;
mod stream;
mod tls;

pub use endpoint::{DialError, Endpoint, Knock};
pub use identity::{Fingerprint, Identity, IdentityError};
pub use link::{Inbox, Link, LinkError};
pub use mdns::{Browser, Interest, News, Presence, PresenceError, Service, Sighting, Watcher, read_packets};
pub use name::ComputerName;
pub use pipe::Pulse;
pub use probe::Probe;

/// The UDP port that an app listens on, unless it is taken.
pub const DEFAULT_PORT: u16 = 47474;

/// How far an app can be seen and heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every interface.
    Lan,
    /// This computer only.
    Loopback,
}

impl Scope {
    fn reaches(self, address: std::net::IpAddr) -> bool {
        self == Self::Lan || address.is_loopback()
    }
}
