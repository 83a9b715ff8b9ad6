//! A step is one change to a game's state. A round's seed and its steps are all that it takes to
//! play the round again.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Action, Effect, Forfeit, GameId, Illegal, Move, Seat, State, Timing};

/// One change to a game's state.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Act(Seat, Action),
    /// The seat's game clock ran out.
    OutOfTime(Seat),
    Tick,
}

/// A move and the seat that made it. A tick has no seat.
pub(crate) type SeatMove = (Option<Seat>, Move);

impl Step {
    pub(crate) fn seat(&self) -> Option<Seat> {
        match self {
            Self::Act(seat, _) | Self::OutOfTime(seat) => Some(*seat),
            Self::Tick => None,
        }
    }

    /// Changes nothing on an error.
    pub(crate) fn apply(&self, state: &mut State) -> Result<Effect<Move>, Illegal> {
        match self {
            Self::Act(seat, action) => state.apply(*seat, action),
            Self::OutOfTime(seat) => state.forfeit(*seat, Forfeit::OutOfTime).map(Effect::Moved),
            Self::Tick if state.tick_length().is_none() => Err(Illegal::RoundOver),
            Self::Tick => Ok(state.tick().map_or(Effect::Quiet, Effect::Moved)),
        }
    }

    /// The steps of a real-time round, worked out from its moves, since its host keeps none.
    pub(crate) fn of_real_time(game: GameId, moves: &[SeatMove]) -> Vec<Self> {
        let Timing::RealTime { countdown_ticks } = game.info().timing else { return Vec::new() };
        let mut steps = vec![Self::Tick; countdown_ticks];
        let mut last_tick = None;
        for (seat, what) in moves {
            // Only a resignation has a seat.
            if let Some(seat) = seat {
                steps.push(Self::Act(*seat, Action::Resign));
                continue;
            }
            for (seat, action) in what.actions_since(last_tick) {
                steps.push(Self::Act(seat, action));
            }
            steps.push(Self::Tick);
            last_tick = Some(what);
        }
        steps
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(seat, action) => write!(f, "{} {action}", seat.0),
            Self::OutOfTime(seat) => write!(f, "{} {}", seat.0, Move::Forfeit(Forfeit::OutOfTime)),
            Self::Tick => f.write_str("tick"),
        }
    }
}
