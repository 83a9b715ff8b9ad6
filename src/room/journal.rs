//! What an app keeps on disk of the room that it is in. The layouts of [`Journal`] and
//! [`HostState`] are frozen.

use serde::{Deserialize, Serialize};

use super::{
    former::FormerMembers,
    replication::{LeaderState, VoterState},
    state::Room,
    unencoded::Unencoded,
};
use crate::{
    games::{Seat, Seed},
    protocol::{Call, ExtensionMap, Fixture, Hello, Lobby, RoomId},
};

/// Serde alone leaves out the room's extension state and the notes, which the store keeps beside
/// these bytes.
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
    /// The room's extension state as a guest was last shown it. A host's is in its room.
    #[serde(skip)]
    pub(super) extensions: Unencoded<ExtensionMap>,
    #[serde(skip)]
    pub(super) notes: Unencoded<Notes>,
}

/// What an app keeps for itself that release 1's journal has no field for. It is stored as CBOR, so
/// it can gain fields.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// What we promised the other sides of this room before we left them, oldest first.
    pub(super) promises: Vec<(RoomId, VoterState)>,
    pub(super) former: FormerMembers,
    pub(super) stake: Option<Stake>,
}

/// A guest's part in the deal of the round in progress, by which it checks that round at its end.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stake {
    pub(super) call: Call,
    /// Ours, if we were asked for one.
    pub(super) value: Option<(Seat, Seed)>,
    /// False when the host could have steered the deal, whatever it reveals.
    pub(super) is_conclusive: bool,
    /// False when an earlier run of this app may have answered the call with another value.
    pub(super) is_first_answer: bool,
}

/// All that it takes to host a room: what is journalled, and what is handed over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HostState {
    pub(super) room: Room,
    /// Its epoch names the host.
    pub(super) leader: LeaderState,
}

impl Journal {
    /// `None` unless the room is a table of a tournament.
    pub(crate) fn fixture(&self) -> Option<Fixture> {
        self.host_state.as_ref().map_or(&*self.extensions, |state| state.room.extensions()).get()
    }
}

impl HostState {
    /// Whether one from another app or from a file is safe to host.
    pub(super) fn is_sound(&self) -> bool {
        self.leader.is_sound()
            && self.room.lobby().find(self.leader.epoch().host).is_some()
            && self.room.is_sound()
    }
}
