//! What twins say to each other: two apps that hold the same key, because a profile was copied.

use serde::{Deserialize, Serialize};

use super::{Address, Extension, RoomId};

/// Ages are taken at different moments, so those that are closer than this say nothing.
const TOGETHER_MS: u64 = 5_000;

/// Why an app should keep the identity. It takes the place of a hello, and the twin's is the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TwinClaim {
    /// Random for each launch. An app that reads its own has called itself.
    pub(crate) run: u64,
    pub(crate) age_ms: u64,
    pub(crate) started_unix_ms: u64,
    pub(crate) room: Option<RoomId>,
    /// Whether a new identity would cost it, or anyone else, a game.
    pub(crate) is_busy: bool,
}

/// A host's answer to a newcomer whose identity is in the room already, on a link that is alive.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TwinAt {
    pub(crate) address: Address,
}

impl TwinClaim {
    const KEY: &str = "extensions/twin-claim";

    /// Both ends compare the same two claims, so at most one gives way.
    pub(crate) fn gives_way_to(&self, other: &Self) -> bool {
        match (self.is_busy, other.is_busy) {
            (false, true) => true,
            (true, false) => false,
            // In different rooms each can finish its game. In one room there is one seat for both.
            (true, true) if self.room.is_none() || self.room != other.room => false,
            _ => self.is_later_than(other),
        }
    }

    /// Two computers' clocks may disagree, so they only order apps that started together. Unlike
    /// ages, they put any number of those in one line, whose first gives way to nobody.
    fn is_later_than(&self, other: &Self) -> bool {
        if self.age_ms.abs_diff(other.age_ms) > TOGETHER_MS {
            self.age_ms < other.age_ms
        } else {
            (self.started_unix_ms, self.run) > (other.started_unix_ms, other.run)
        }
    }

    /// `None` for any other frame.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        Extension::body_of(bytes, Self::KEY)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        Extension::frame_of(Self::KEY, self)
    }
}

impl TwinAt {
    const KEY: &str = "extensions/twin-at";

    /// `None` for any other frame.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        Extension::body_of(bytes, Self::KEY)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        Extension::frame_of(Self::KEY, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: TwinClaim =
        TwinClaim { run: 7, age_ms: 60_000, started_unix_ms: 1_000, room: None, is_busy: false };
    const SECOND: TwinClaim = TwinClaim { run: 3, age_ms: 10, started_unix_ms: 61_000, ..FIRST };

    fn who_gives_way(first: TwinClaim, second: TwinClaim) -> [bool; 2] {
        [first.gives_way_to(&second), second.gives_way_to(&first)]
    }

    fn playing(claim: TwinClaim, room: u64) -> TwinClaim {
        TwinClaim { room: Some(RoomId(room)), is_busy: true, ..claim }
    }

    #[test]
    fn later_app_gives_way_even_if_its_clock_is_behind() {
        assert_eq!(who_gives_way(FIRST, SECOND), [false, true]);
        assert_eq!(who_gives_way(FIRST, TwinClaim { started_unix_ms: 0, ..SECOND }), [false, true]);
    }

    #[test]
    fn one_of_two_that_start_together_gives_way() {
        assert_eq!(who_gives_way(FIRST, TwinClaim { run: 8, age_ms: 60_300, ..FIRST }), [false, true]);
    }

    #[test]
    fn nobody_gives_up_a_game_unless_both_have_one_seat() {
        assert_eq!(who_gives_way(FIRST, playing(SECOND, 1)), [true, false]);
        assert_eq!(who_gives_way(playing(FIRST, 1), playing(SECOND, 2)), [false, false]);
        assert_eq!(who_gives_way(playing(FIRST, 1), playing(SECOND, 1)), [false, true]);
    }
}
