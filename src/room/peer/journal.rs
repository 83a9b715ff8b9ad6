//! What an app keeps on disk of the room that it is in.

use serde::{Deserialize, Serialize};

use super::Peer;
use crate::room::{Host, Lobby, host::Ledger, keeper::Keeper, wire::Hello};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    pub lobby: Lobby,
    /// Put by on purpose, so it is offered rather than gone back to.
    pub is_adjourned: bool,
    pub(super) hello: Hello,
    pub(super) keeper: Keeper,
    /// The first round whose end has not been seen.
    pub(super) first_round: u32,
    /// A host's room, or one that it has just handed over.
    pub(super) ledger: Option<Box<Ledger>>,
}

impl Journal {
    pub(crate) fn is_sound(&self) -> bool {
        self.lobby.is_sound()
    }
}

impl Peer {
    pub(super) fn journal(&self, is_adjourned: bool) -> Box<Journal> {
        Box::new(Journal {
            lobby: self.lobby().clone(),
            is_adjourned,
            hello: self.hello.clone(),
            keeper: self.guest.keeper.clone(),
            first_round: self.guest.first_round,
            ledger: self.host().map(Host::ledger).map(Box::new).or_else(|| self.bequest.clone()),
        })
    }
}
