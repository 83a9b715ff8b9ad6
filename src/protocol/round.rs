//! What guests are told of a round: who plays it, its moves, and the evidence for its deal.
//!
//! For a fair deal the host commits to a secret, each guest then adds a random value, and the
//! round's seed comes from all of them. docs/protocol.md gives the formulas.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PlayerId, Tint, Who};
use crate::{
    games::{GameId, Move, Seat, Seed, Setup, Step, derive},
    text::Name,
};

/// What is fixed when a round starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundInfo {
    /// Counted from 1, over all of a room's games.
    pub number: u32,
    pub setup: Setup,
    /// By seat.
    pub lineup: Vec<Entrant>,
}

/// A player as they were at the start of a round, so that its result outlasts them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: PlayerId,
    pub name: Name,
    pub tint: Tint,
    pub who: Who,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub unix_ms: u64,
    /// `None` for a tick.
    pub seat: Option<Seat>,
    pub what: Move,
}

/// Asks for the guests' values. Everything that could steer the deal is fixed by then.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub info: RoundInfo,
    pub commitment: Seed,
    /// The seats that add a value: the people who are present, but for the host.
    pub asked: Vec<Seat>,
}

/// What a seed is made of. It is secret until the round ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Makings {
    pub secret: Seed,
    pub values: BTreeMap<Seat, Seed>,
}

/// All that a guest needs to play a round over again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub makings: Makings,
    pub steps: Vec<Step>,
}

impl RoundInfo {
    pub fn game(&self) -> GameId {
        self.setup.rules.game()
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        Seat::all(self.lineup.len()).find(|seat| self.lineup[seat.index()].id == id)
    }

    pub fn entrant(&self, seat: Seat) -> Option<&Entrant> {
        self.lineup.get(seat.index())
    }

    /// Whether one from another app describes a round that can be played.
    pub(crate) fn is_sound(&self) -> bool {
        self.setup.is_sound() && usize::from(self.setup.seats) == self.lineup.len()
    }
}

impl Makings {
    pub(crate) fn commitment(&self) -> Seed {
        derive(&self.secret, b"commitment")
    }

    pub(crate) fn seed(&self) -> Seed {
        derive(&self.secret, &self.values.values().flatten().copied().collect::<Vec<u8>>())
    }
}
