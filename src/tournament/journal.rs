//! What an app keeps on disk of a tournament, both to go on after a crash and for its history. It is
//! stored as CBOR, so it can gain fields.

use std::collections::BTreeMap;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{log::Log, state::Tournament};
use crate::protocol::{Password, RoomId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Journal {
    pub(crate) id: RoomId,
    pub(crate) me: Fingerprint,
    pub(crate) presence: Presence,
    pub(super) password: Password,
    pub(super) wants_to_play: bool,
    /// The rooms under which the history has this profile's rounds, each with its stage.
    pub(crate) rooms: BTreeMap<RoomId, usize>,
    pub(super) log: Vec<ByteBuf>,
}

/// Whether the journal's player is still in the tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Presence {
    /// If a launch finds this, the app has crashed.
    Present,
    /// The organiser has left without ending it, and may come back.
    PutBy,
    /// An attendee has left before the end. If they enter again, their earlier games must still be known.
    LeftEarly,
    /// The journal is only history now.
    Left,
}

impl Journal {
    /// `None` if the log makes no sense.
    pub(crate) fn tournament(&self) -> Option<Tournament> {
        let log = Log::read(self.log.clone()).ok()?;
        Some(Tournament::clone(log.tournament())).filter(|tournament| tournament.id() == self.id)
    }

    /// A history has no use for the password.
    pub(crate) fn into_history(self) -> Self {
        Self { presence: Presence::Left, password: Password::default(), ..self }
    }
}
