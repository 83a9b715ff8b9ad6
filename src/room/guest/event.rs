//! What a guest passes on.

use super::view::Verdict;
use crate::{
    games::{GameId, Move, Outcome, Seat},
    protocol::{Happening, Refusal, Rejection, RoomId, RoundInfo},
    record::Record,
    text::{Chat, Name, Title},
};

/// What a member is told, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Joined {
        room: Title,
        seat: Option<Seat>,
    },
    /// The viewer has changed seats, sat down or stood up.
    Seated {
        seat: Option<Seat>,
    },
    Started {
        round: u32,
        game: GameId,
    },
    Moved {
        round: u32,
        n: usize,
        seat: Option<Seat>,
        what: Move,
    },
    /// The moves after the first `n` are void.
    Rewound {
        round: u32,
        n: usize,
    },
    Finished {
        round: u32,
        outcome: Outcome,
        verdict: Option<Verdict>,
    },
    Chat {
        from: Name,
        text: Chat,
    },
    Away {
        seat: Seat,
    },
    Back {
        seat: Seat,
    },
    HostChanged {
        host: Name,
    },
    /// The room goes on after an interruption. A request sent during it may have been lost.
    Resumed,
    Refused(Refusal),
    /// The viewer is not in the room, or no longer.
    Rejected(Rejection),
}

/// A round that this member played to its end. It may be told more than once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Witnessed {
    pub room: RoomId,
    pub info: RoundInfo,
    pub seat: Seat,
    pub outcome: Outcome,
    pub record: Option<Record>,
}

impl Event {
    /// `None` for what only the log tells.
    pub(super) fn of(happening: &Happening) -> Option<Self> {
        match happening {
            Happening::Said { name, text, .. } => Some(Self::Chat { from: name.clone(), text: text.clone() }),
            Happening::Away { seat, .. } => Some(Self::Away { seat: *seat }),
            Happening::Left { seat, .. } | Happening::Kicked { seat, .. } => {
                seat.map(|seat| Self::Away { seat })
            }
            Happening::Back { seat, .. } => Some(Self::Back { seat: *seat }),
            Happening::Arrived { .. }
            | Happening::StoodIn { .. }
            | Happening::Renamed { .. }
            | Happening::TimedOut { .. }
            | Happening::Hosts { .. }
            | Happening::RulesChanged { .. }
            | Happening::Started { .. }
            | Happening::Finished { .. }
            | Happening::WonMatch { .. } => None,
        }
    }
}
