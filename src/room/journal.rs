//! What an app keeps on disk of the room that it is in. Both layouts are frozen.

use serde::{Deserialize, Serialize};

use super::{
    replication::{LeaderState, VoterState},
    state::Room,
};
use crate::protocol::{Hello, Lobby};

/// Serde alone leaves out the room's extension state, which the store keeps beside these bytes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    pub lobby: Lobby,
    /// Put by on purpose, so it is offered rather than gone back to.
    pub is_adjourned: bool,
    pub(super) hello: Hello,
    pub(super) voter: VoterState,
    /// The first round whose end has not been seen.
    pub(super) first_round: u32,
    /// A host's room, or one that it has just handed over.
    pub(super) host_state: Option<Box<HostState>>,
}

/// All that it takes to host a room: what is journalled, and what is handed over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HostState {
    pub(super) room: Room,
    /// Its epoch names the host.
    pub(super) leader: LeaderState,
}

impl HostState {
    /// Whether one from another app or from a file is safe to host.
    pub(super) fn is_sound(&self) -> bool {
        self.leader.is_sound()
            && self.room.lobby().find(self.leader.epoch().host).is_some()
            && self.room.is_sound()
    }
}
