//! One round as the host holds it: the game's state, and the numbered moves that led to it.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::{
    PlayerId, Tint,
    deal::{Evidence, Makings},
};
use crate::{
    games::{Action, Effect, Forfeit, GameId, Illegal, Move, Seat, Setup, State, Status},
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Person(Fingerprint),
    Bot,
    Companion,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub unix_ms: u64,
    /// `None` for a tick.
    pub seat: Option<Seat>,
    pub what: Move,
}

/// A move and whose it was, without its time. `None` is a tick.
pub(super) type Told = (Option<Seat>, Move);

/// One change to a game's state.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Act(Seat, Action),
    /// The seat's game clock ran out.
    OutOfTime(Seat),
    Tick,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) info: RoundInfo,
    pub(super) state: State,
    pub(super) makings: Makings,
    /// Kept for a turn-based game, so that guests and successors can check it.
    pub(super) steps: Vec<Step>,
    /// What is left of the turn timer, for each seat that is waited for.
    pub(super) turn_times: BTreeMap<Seat, Duration>,
    /// What is left of each seat's game clock; empty without one.
    pub(super) clocks: Vec<Duration>,
    pub(super) moves: Vec<Played>,
    /// How many moves each takeback left standing.
    pub(super) rewinds: Vec<u32>,
    /// Rises with each move and takeback. An action names the turn that it was meant for.
    pub(super) turn: u32,
    /// How many steps have been taken that anyone could see.
    pub(super) revision: u32,
    /// Every revision after this one is a tick that a guest can follow without a new view.
    pub(super) redrawn_at: u32,
    /// The time until the next tick.
    pub(super) tick_left: Option<Duration>,
    /// Whether a ride was taken over and has not gone on yet, so that a guest may know more of it.
    pub(super) is_recovering: bool,
    /// Whether the outcome has been added to the totals.
    pub(super) scored: bool,
}

impl Step {
    pub(super) fn seat(&self) -> Option<Seat> {
        if let Self::Act(seat, _) | Self::OutOfTime(seat) = self { Some(*seat) } else { None }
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
    pub(super) fn start(info: RoundInfo, makings: Makings) -> Self {
        let mut round = Self {
            clocks: info
                .setup
                .rules
                .clock()
                .map(|(whole, _)| vec![whole; info.lineup.len()])
                .unwrap_or_default(),
            state: State::start(&info.setup, &makings.seed()),
            info,
            makings,
            steps: Vec::new(),
            turn_times: BTreeMap::new(),
            moves: Vec::new(),
            rewinds: Vec::new(),
            turn: 0,
            revision: 0,
            scored: false,
            is_recovering: false,
            redrawn_at: 0,
            tick_left: None,
        };
        round.tick_left = round.state.tick_length();
        round.time_turns();
        round
    }

    /// Given once the round is over.
    pub(super) fn evidence(&self) -> Option<Evidence> {
        let evidence = || Evidence { makings: self.makings.clone(), steps: self.steps.clone() };
        self.is_over().then(evidence)
    }

    /// Starts a timer for each seat that is newly waited for.
    fn time_turns(&mut self) {
        let Some(whole) = self.info.setup.rules.turn_time() else { return };
        let timer = |seat: &Seat| (*seat, self.turn_times.get(seat).copied().unwrap_or(whole));
        self.turn_times = self.state.status().acting().iter().map(timer).collect();
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.state.status(), Status::Over(_))
    }

    /// Changes nothing on an error.
    pub(super) fn take(&mut self, step: Step, unix_ms: u64) -> Result<(), Illegal> {
        let (tick_length, before) =
            (self.state.tick_length(), (step == Step::Tick).then(|| self.state.view(None)));
        let effect = step.apply(&mut self.state)?;
        let seat = step.seat();
        if step == Step::Tick || self.state.tick_length() != tick_length {
            self.tick_left = self.state.tick_length();
        }
        let is_plain_tick = match (before, &effect) {
            (_, Effect::Unseen) => return Ok(()),
            (Some(mut view), Effect::Moved(tick)) => {
                view.follow(tick);
                view == self.state.view(None)
            }
            _ => false,
        };
        self.revision += 1;
        if !is_plain_tick {
            self.redrawn_at = self.revision;
        }
        if !self.info.game().is_real_time() {
            self.steps.push(step);
        }
        self.record(seat, effect, unix_ms);
        self.time_turns();
        Ok(())
    }

    fn record(&mut self, seat: Option<Seat>, effect: Effect<Move>, unix_ms: u64) {
        match effect {
            Effect::Unseen | Effect::Quiet => return,
            Effect::Moved(what) => {
                if let Some((seat, (_, increment))) =
                    seat.zip(self.info.setup.rules.clock()).filter(|_| !self.is_over())
                {
                    self.clocks[seat.index()] = self.clocks[seat.index()].saturating_add(increment);
                }
                self.is_recovering = false;
                self.moves.push(Played { unix_ms, seat, what });
            }
            Effect::Rewound(count) => {
                self.moves.truncate(self.moves.len().saturating_sub(count));
                self.rewinds.push(self.moves.len() as u32);
            }
        }
        self.turn += 1;
        self.turn_times.retain(|&waited, _| Some(waited) != seat);
    }
}
