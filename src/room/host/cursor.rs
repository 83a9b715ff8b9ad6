//! Small values that stand for a state of the room, and differ when it does.

use crate::{protocol::Password, room::state::Round};

/// How much of the room a link has been told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cursor {
    /// The lobby's version.
    pub(super) lobby: u64,
    /// The version of the extension state.
    pub(super) extensions: u64,
    pub(super) log: u64,
    /// How often the timers have stood still, which guests cannot work out for themselves.
    pub(super) pauses: u64,
    /// Whether the next round has a countdown. It can be stopped with nothing else changing.
    pub(super) counts_down: bool,
    /// The round that is being dealt, by number.
    pub(super) deal: Option<u32>,
    pub(super) round: Option<RoundCursor>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RoundCursor {
    pub(super) number: u32,
    pub(super) revision: u32,
    pub(super) moves: usize,
    pub(super) rewinds: usize,
}

/// Differs whenever the room has changed in a way that must survive the host. That is whatever
/// members are told, and two things that they are not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) told: Cursor,
    pub(super) password: Password,
    /// The round's steps, of which some change no view.
    pub(super) steps: usize,
}

impl RoundCursor {
    pub(super) fn of(round: &Round) -> Self {
        Self {
            number: round.info().number,
            revision: round.revision(),
            moves: round.moves().len(),
            rewinds: round.rewinds().len(),
        }
    }
}
