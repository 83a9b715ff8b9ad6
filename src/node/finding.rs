//! What a check of the network can find.

use std::net::IpAddr;

use crate::text::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    Connected {
        interface: String,
        address: IpAddr,
    },
    /// By `--loopback`.
    ThisComputerOnly,
    NoNetwork,
    Vpn {
        interface: String,
    },
    Multicast {
        interface: String,
        works: bool,
    },
    Port(u16),
    /// This is the usual one.
    PortTaken(u16),
    NoPort(String),
    /// One that is on, and the command that would let Parlor through it.
    Firewall {
        name: &'static str,
        command: String,
    },
    Reached(Name),
    Unreachable {
        name: Name,
        port: u16,
    },
    Nobody,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Fine,
    /// It may be why friends are missing.
    Note,
    Problem,
}

impl Finding {
    pub fn severity(&self) -> Severity {
        match self {
            Self::Connected { .. }
            | Self::Multicast { works: true, .. }
            | Self::Port(_)
            | Self::Reached(_) => Severity::Fine,
            Self::ThisComputerOnly
            | Self::Vpn { .. }
            | Self::PortTaken(_)
            | Self::Firewall { .. }
            | Self::Nobody => Severity::Note,
            Self::NoNetwork
            | Self::Multicast { works: false, .. }
            | Self::NoPort(_)
            | Self::Unreachable { .. } => Severity::Problem,
        }
    }
}
