//! What has happened in a room, apart from moves. Entries hold names as they were at the time.

use serde::{Deserialize, Serialize};

use super::Tint;
use crate::{
    games::{GameId, Seat},
    text::{Chat, Name},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub unix_ms: u64,
    pub what: Happening,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    Said { name: Name, tint: Tint, text: Chat },
    Arrived { name: Name },
    Left { name: Name, seat: Option<Seat> },
    Kicked { name: Name, seat: Option<Seat> },
    Away { name: Name, seat: Seat },
    Back { name: Name, seat: Seat },
    StoodIn { name: Name },
    Renamed { from: Name, to: Name },
    Started { round: u32 },
    Finished { round: u32, winner: Option<Name> },
    WonMatch { name: Name },
    TimedOut { name: Name },
    RulesChanged { game: GameId },
    Hosts { name: Name },
}
