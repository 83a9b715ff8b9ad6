//! The entries of a tournament's log. They are sent and stored as CBOR, so each can gain fields.

use serde::{Deserialize, Serialize};

use super::{
    field::Availability,
    person::Person,
    programme::Programme,
    stage::{EntrantId, Table, TableResult},
};
use crate::{
    protocol::{PhoneAccess, RoomId},
    text::Chat,
};

/// The first entry of every log.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Opening {
    /// It is drawn as a room's is, and no room has it.
    pub(super) id: RoomId,
    pub(super) unix_ms: u64,
    pub(super) programme: Programme,
    pub(super) is_locked: bool,
    pub(super) organiser: Person,
}

/// Every later one. Stages and tables count from 0.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Entry {
    /// A new entrant, or new details of one who has this fingerprint.
    Entered {
        person: Person,
    },
    /// Someone who withdraws before the start is struck off, and later entrants move up.
    Available {
        entrant: EntrantId,
        availability: Availability,
    },
    /// The organiser withdraws an entrant, who cannot enter again.
    Removed {
        entrant: EntrantId,
    },
    /// The first table's room has this id, and the others' count up from it.
    Paired {
        first_room: RoomId,
        tables: Vec<Table>,
    },
    /// At a table of the last stage.
    Decided {
        table: usize,
        result: TableResult,
    },
    Corrected {
        stage: usize,
        table: usize,
        places: Vec<u8>,
    },
    Paused {
        is_paused: bool,
    },
    Announced {
        text: Chat,
    },
    /// `None` when browsers may no longer join.
    Phones {
        access: Option<PhoneAccess>,
    },
    /// A successor, or new details of the organiser.
    Organised {
        person: Person,
    },
    /// Before the start, this calls the tournament off. `present` is how many entrants were there.
    Ended {
        present: usize,
    },
}

impl Entry {
    /// Whether a tournament can reach its end without any more of this kind.
    pub(super) fn is_optional(&self) -> bool {
        match self {
            Self::Entered { .. }
            | Self::Available { .. }
            | Self::Removed { .. }
            | Self::Announced { .. }
            | Self::Phones { .. }
            | Self::Corrected { .. } => true,
            Self::Paired { .. }
            | Self::Decided { .. }
            | Self::Paused { .. }
            | Self::Organised { .. }
            | Self::Ended { .. } => false,
        }
    }
}
