//! One round as the host holds it: the game's state, and the numbered moves that led to it.

use serde::{Deserialize, Serialize};

use super::{PlayerId, Tint};
use crate::{
    games::{Action, Effect, GameId, Illegal, Move, Seat, Seed, Setup, State, Status},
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
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub unix_ms: u64,
    /// `None` for a tick.
    pub seat: Option<Seat>,
    pub what: Move,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) info: RoundInfo,
    pub(super) state: State,
    pub(super) moves: Vec<Played>,
    /// How many moves each takeback left standing.
    pub(super) rewinds: Vec<u32>,
    /// Rises with each move and takeback. An action names the turn that it was meant for.
    pub(super) turn: u32,
    /// Rises with every change.
    pub(super) revision: u32,
    /// Whether the outcome has been added to the totals.
    pub(super) scored: bool,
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
}

impl Round {
    pub(super) fn start(info: RoundInfo, seed: &Seed) -> Self {
        let state = State::start(&info.setup, seed);
        Self { info, state, moves: Vec::new(), rewinds: Vec::new(), turn: 0, revision: 0, scored: false }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.state.status(), Status::Over(_))
    }

    pub(super) fn apply(&mut self, seat: Seat, action: &Action, unix_ms: u64) -> Result<(), Illegal> {
        let effect = self.state.apply(seat, action)?;
        self.revision += 1;
        self.turn += u32::from(effect != Effect::Quiet);
        match effect {
            Effect::Quiet => {}
            Effect::Moved(what) => self.moves.push(Played { unix_ms, seat: Some(seat), what }),
            Effect::Rewound(count) => {
                self.moves.truncate(self.moves.len().saturating_sub(count));
                self.rewinds.push(self.moves.len() as u32);
            }
        }
        Ok(())
    }
}
