//! What a host chooses when opening a room, beyond what a [`Plan`](crate::room::Plan) has fields for.

use parlor_net::Fingerprint;

use crate::room::{RoomView, evening::Format};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    pub format: Format,
    /// A private room is not listed, and lets nobody in until its host opens it or invites someone.
    pub is_private: bool,
    pub lets_phones_join: bool,
    pub(super) challenged: Option<Fingerprint>,
}

impl Opening {
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    /// Challenges a listed person. The room is private until they come, so that nobody else takes the seat.
    pub fn challenging(self, person: Fingerprint) -> Self {
        Self { challenged: Some(person), ..self.private() }
    }

    pub fn challenged(self) -> Option<Fingerprint> {
        self.challenged
    }

    /// What would open this room again.
    pub(super) fn of(room: &RoomView) -> Self {
        Self {
            format: room.format(),
            is_private: room.is_private(),
            lets_phones_join: room.lets_phones_join(),
            challenged: None,
        }
    }
}
