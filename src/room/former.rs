//! People who were in a room and are no longer in its lobby. If they have gone on in a room of their
//! own, this is how the two sides still know each other.

use std::collections::BTreeSet;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::limits::MAX_ADDRESSES;
use crate::protocol::{Address, Attendance, Lobby, Person, Player};

/// They are written with every journal, so they must be few.
const MAX_FORMER: usize = 16;

/// Oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FormerMembers(Vec<Former>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Former {
    peer: Fingerprint,
    addresses: Vec<Address>,
    /// False for someone who may well have left of their own accord, and so is called only by those
    /// who cannot go on.
    is_lost: bool,
}

impl FormerMembers {
    pub(super) fn has(&self, peer: Fingerprint) -> bool {
        self.0.iter().any(|former| former.peer == peer)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Fingerprint, &[Address])> {
        self.0.iter().map(|former| (former.peer, &former.addresses[..]))
    }

    pub(super) fn lost(&self) -> impl Iterator<Item = (Fingerprint, &[Address])> {
        self.0.iter().filter(|former| former.is_lost).map(|former| (former.peer, &former.addresses[..]))
    }

    /// Notes those who are in the `old` lobby and not in the `new` one.
    pub(super) fn note_change(&mut self, old: &Lobby, new: &Lobby) {
        let staying: BTreeSet<_> = new.players.iter().filter_map(Player::fingerprint).collect();
        for player in &old.players {
            let Some(person) = player.person().filter(|person| !staying.contains(&person.fingerprint)) else {
                continue;
            };
            let is_lost = match person.attendance {
                Attendance::Away | Attendance::StoodIn => true,
                Attendance::Left => false,
                // Someone who is cut off when a room splits is dropped from it as if they had left.
                Attendance::Here => self.lost().any(|(peer, _)| peer == person.fingerprint),
            };
            self.add(person, is_lost);
        }
    }

    /// For a move to another side, to which any of the lobby's people may not come along.
    pub(super) fn note_parting(&mut self, lobby: &Lobby) {
        // The seated come last, so that they are the ones kept out of a crowd.
        for person in lobby.spectators().chain(lobby.seated()).filter_map(Player::person) {
            self.add(person, person.attendance != Attendance::Left);
        }
    }

    /// They are with us, so there is no other side to look for there.
    pub(super) fn forget(&mut self, peer: Fingerprint) {
        self.0.retain(|former| former.peer != peer);
    }

    fn add(&mut self, person: &Person, is_lost: bool) {
        self.forget(person.fingerprint);
        let addresses = person.addresses.iter().take(MAX_ADDRESSES).cloned().collect();
        self.0.push(Former { peer: person.fingerprint, addresses, is_lost });
        if self.0.len() > MAX_FORMER {
            let least_likely = self.0.iter().position(|former| !former.is_lost).unwrap_or(0);
            self.0.remove(least_likely);
        }
    }
}
