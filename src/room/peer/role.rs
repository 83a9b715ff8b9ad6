//! What a peer is to its room at the moment.
//!
//! | From | To | When |
//! |---|---|---|
//! | `Following` | `Seeking` | Its link ends, the room has moved, or it surrenders its share |
//! | `Seeking` | `Following` | A member answers that it hosts |
//! | `Seeking`, `Following` | `Hosting` | It wins an election, or is handed the room |
//! | `Hosting` | `Seeking` | It hands the room over, and stays as a guest |
//! | `Hosting` | `Following` | It is stalled, and finds a host of a later epoch |
//! | `Hosting`, `Following`, `Seeking` | `Hosting` | It carries on without the absent, in a room with a new id |
//! | `Hosting`, `Following`, `Seeking` | `Seeking` | It moves to another side of the room |
//! | `Following` | `Leaving` | Its player leaves, and waits a moment for the host's last update |
//! | Any | `Done` | Its player leaves or is put out, or the room is saved for another day |

use std::{sync::Arc, time::Duration};

use parlor_net::Fingerprint;

use super::chores::{Chore, Chores};
use crate::{
    protocol::Rejection,
    room::{
        host::{Exit, Host, LinkId, Output},
        now::Now,
    },
    text::Name,
};

/// The link between a host and its own player, which never leaves the process.
pub(super) const OWN: LinkId = LinkId(0);

pub(super) enum Role {
    Hosting(Box<Host>),
    Following {
        link: LinkId,
        host: Fingerprint,
    },
    /// Has no host, and is looking for one.
    Seeking,
    /// Has said goodbye, and only listens for the end of a round until the host closes the link.
    Leaving {
        link: LinkId,
        until: Duration,
    },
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

    /// Closes the link to the host, if there is one, and takes up another role.
    pub(super) fn change(&mut self, to: Self, chores: &mut Chores) {
        if let Self::Following { link, .. } | Self::Leaving { link, .. } = *self {
            chores.close(link);
        }
        *self = to;
    }

    /// Sends a frame from our own player, if there is a host to send it to.
    pub(super) fn tell_host(&mut self, now: Now, bytes: Vec<u8>, chores: &mut Chores) {
        match self {
            Self::Hosting(host) => host.receive(now, OWN, &bytes),
            Self::Following { link, .. } => chores.send(*link, bytes),
            Self::Seeking | Self::Leaving { .. } | Self::Done => {}
        }
    }

    /// Turns our host's outputs into chores, and returns the frames for our own player.
    pub(super) fn drain_host(&mut self, chores: &mut Chores) -> Vec<Arc<[u8]>> {
        let mut own_frames = Vec::new();
        while let Some(output) = self.host_mut().and_then(Host::poll) {
            match output {
                Output::Send(OWN, bytes) => own_frames.push(bytes),
                Output::Close(OWN) => {}
                output => chores.push(Chore::Do(output)),
            }
        }
        own_frames
    }

    /// If we host, sends the members to look for the next host.
    pub(super) fn stop_hosting(&mut self, chores: &mut Chores) {
        if let Some(host) = self.host_mut() {
            host.stop(Exit::Closed, Rejection::Moved);
        }
        self.drain_host(chores);
    }
}
