//! The network that an app is on, and its own addresses there.

use std::net::SocketAddr;

use parlor_net::{Scope, address};

use crate::{protocol::Address, room::limits::MAX_ADDRESSES};

/// Whom an app can see.
#[derive(Debug, Clone)]
pub struct Network {
    pub scope: Scope,
    /// Apps see each other only when this is the same.
    pub lan_id: String,
}

/// Where this app listens. The system is asked each time, because interfaces come and go.
#[derive(Clone, Copy)]
pub(super) struct OwnAddresses {
    scope: Scope,
    port: u16,
}

impl OwnAddresses {
    pub(super) fn new(scope: Scope, port: u16) -> Self {
        Self { scope, port }
    }

    /// Best first.
    pub(super) fn all(self) -> Vec<SocketAddr> {
        address::own(self.scope, self.port)
    }

    pub(super) fn is_this_computer(self, address: SocketAddr) -> bool {
        address.ip().is_loopback() || self.all().iter().any(|own| own.ip() == address.ip())
    }

    pub(super) fn is_this_app(self, address: SocketAddr) -> bool {
        address.port() == self.port && self.is_this_computer(address)
    }

    /// Those that a room's members are given. On a LAN, a loopback address would lead each of them
    /// to their own computer.
    pub(super) fn for_members(self) -> Vec<Address> {
        let is_of_use = |address: &SocketAddr| self.scope == Scope::Loopback || !address.ip().is_loopback();
        self.all().into_iter().filter(is_of_use).take(MAX_ADDRESSES).map(as_text).collect()
    }
}

pub(super) fn as_text(address: SocketAddr) -> Address {
    Address::new(&address.to_string())
}
