//! Finds peers on the local network and moves bytes between them. Knows no game and no room.
//!
//! [`Presence`] advertises this app and browses for others over mDNS. An [`Endpoint`] dials and
//! accepts QUIC [`Link`]s, on which both ends have proved their [`Identity`].

pub mod address;
mod endpoint;
pub mod frame;
mod identity;
pub mod interface;
mod link;
mod presence;
mod service;
mod tls;
mod unicast_query;

pub use endpoint::{DialError, Endpoint, Knock};
pub use identity::{Fingerprint, Identity, IdentityError};
pub use link::{Inbox, Link, LinkError};
pub use presence::{Browser, Presence, PresenceError, Sighting};
pub use service::Service;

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
