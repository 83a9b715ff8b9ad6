//! What a peer is to its room at the moment.
//!
//! | From | To | When |
//! |---|---|---|
//! | `Following` | `Seeking` | Its link ends, the room has moved, or it surrenders its share |
//! | `Seeking` | `Following` | A member answers that it hosts |
//! | `Seeking`, `Following` | `Hosting` | It wins an election, or is handed the room |
//! | `Hosting` | `Seeking` | It hands the room over, and stays as a guest |
//! | `Hosting` | `Following` | It is stalled, and finds a host of a later epoch |
//! | Any | `Done` | Its player leaves or is put out, or the room is saved for another day |

use parlor_net::Fingerprint;

use crate::{
    room::host::{Host, LinkId},
    text::Name,
};

pub(super) enum Role {
    Hosting(Box<Host>),
    Following {
        link: LinkId,
        host: Fingerprint,
    },
    /// Has no host, and is looking for one.
    Seeking,
    /// Out of the room for good.
    Done,
}

/// Why nothing is happening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    /// Looking for the host, or for enough others to choose a new one.
    HostLost,
    Electing,
    /// The host has too few players to go on safely, and waits for these.
    Waiting(Vec<Name>),
}

impl Role {
    pub(super) fn host(&self) -> Option<&Host> {
        if let Self::Hosting(host) = self { Some(host) } else { None }
    }

    pub(super) fn host_mut(&mut self) -> Option<&mut Host> {
        if let Self::Hosting(host) = self { Some(host) } else { None }
    }

    pub(super) fn link_to_host(&self) -> Option<LinkId> {
        if let Self::Following { link, .. } = self { Some(*link) } else { None }
    }
}
