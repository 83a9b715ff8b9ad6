//! Closed enums over all games, so that rooms and the wire need no generics.
//!
//! Postcard numbers variants by position: a new game goes at the end of the list below.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    CrashCause, Effect, Forfeit, Game, GameId, Level, Rules, Seat, Seed, Setup, Status, Thought, Unreadable,
};

macro_rules! games {
    ($($variant:ident: $module:ident::$game:ident for $ids:pat,)+) => {
        /// A whole round, secrets included.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub struct State {
            seats: u8,
            game: GameState,
        }

        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        enum GameState {
            $($variant(Box<super::$module::State>),)+
        }

        /// What a seat asks to do.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Action {
            Resign,
            $($variant(super::$module::Action),)+
        }

        /// What everyone is told of an action or a tick.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Move {
            Forfeit(Forfeit),
            $($variant(super::$module::Move),)+
        }

        /// What one seat, or a spectator, may know.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum View {
            $($variant(Box<super::$module::View>),)+
        }

        /// Why an action was refused.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Illegal {
            RoundOver,
            NotPlaying,
            WrongGame,
            $($variant(super::$module::Illegal),)+
        }

        impl State {
            /// The setup must be [sound](Setup::is_sound).
            pub fn start(setup: &Setup, seed: &Seed) -> Self {
                let game = match setup.rules.game() {
                    $($ids => GameState::$variant(Box::new(super::$module::$game::start(setup, seed))),)+
                };
                Self { seats: setup.seats, game }
            }

            /// Like [`Self::start`], with these hands by seat instead of a shuffle.
            pub(crate) fn dealt(setup: &Setup, hands: &[&str]) -> Option<Self> {
                let game = match setup.rules.game() {
                    $($ids => GameState::$variant(Box::new(super::$module::$game::dealt(setup, hands)?)),)+
                };
                Some(Self { seats: setup.seats, game })
            }

            /// Changes nothing on an error.
            pub fn apply(&mut self, seat: Seat, action: &Action) -> Result<Effect<Move>, Illegal> {
                self.admit(seat)?;
                match (&mut self.game, action) {
                    (_, Action::Resign) => self.forfeit(seat, Forfeit::Resigned).map(Effect::Moved),
                    $((GameState::$variant(state), Action::$variant(action)) => {
                        let effect = super::$module::$game::apply(state, seat, action).map_err(Illegal::$variant)?;
                        Ok(effect.map(Move::$variant))
                    })+

                    _ => Err(Illegal::WrongGame),
                }
            }

            pub fn forfeit(&mut self, seat: Seat, why: Forfeit) -> Result<Move, Illegal> {
                self.admit(seat)?;
                let done = match &mut self.game {
                    $(GameState::$variant(state) => super::$module::$game::forfeit(state, seat, why),)+
                };
                done.then_some(Move::Forfeit(why)).ok_or(Illegal::NotPlaying)
            }

            /// The time until the next tick, while a real-time game is running.
            pub fn tick_length(&self) -> Option<Duration> {
                match &self.game {
                    $(GameState::$variant(state) => super::$module::$game::tick_length(state),)+
                }
            }

            pub fn tick(&mut self) -> Option<Move> {
                match &mut self.game {
                    $(GameState::$variant(state) => super::$module::$game::tick(state).map(Move::$variant),)+
                }
            }

            /// Stops a real-time game, to go on after a countdown.
            pub(crate) fn hold(&mut self) {
                match &mut self.game {
                    $(GameState::$variant(state) => super::$module::$game::hold(state),)+
                }
            }

            /// Only a real-time game, which has no secrets, can be rebuilt from a view.
            pub(crate) fn from_view(setup: &Setup, view: &View) -> Option<Self> {
                let game = match view.is_sound(setup).then_some(view)? {
                    $(View::$variant(view) => GameState::$variant(Box::new(super::$module::$game::from_view(setup, view)?)),)+
                };
                Some(Self { seats: setup.seats, game })
            }

            /// Whether a real-time state from another app is safe to look at and to show. A
            /// turn-based one is checked by playing its steps instead.
            pub(crate) fn is_sound_real_time(&self, setup: &Setup) -> bool {
                let is_of_this_game = match &self.game {
                    $(GameState::$variant(_) => matches!(setup.rules.game(), $ids),)+
                };
                is_of_this_game && self.seats == setup.seats && self.view(None).is_sound(setup)
            }

            #[cfg(test)]
            pub(super) fn with_other_secrets(&self, viewer: Option<Seat>, thought: &mut Thought) -> Self {
                let game = match &self.game {
                    $(GameState::$variant(state) => {
                        GameState::$variant(Box::new(super::$module::$game::with_other_secrets(state, viewer, thought)))
                    })+
                };
                Self { seats: self.seats, game }
            }

            pub fn status(&self) -> Status {
                match &self.game {
                    $(GameState::$variant(state) => super::$module::$game::status(state),)+
                }
            }

            /// For a replay: a spectator's view, with the secrets too.
            pub(crate) fn open_view(&self) -> View {
                match &self.game {
                    $(GameState::$variant(state) => View::$variant(Box::new(super::$module::$game::open_view(state))),)+
                }
            }

            /// What a seat may know, or a spectator for `None`.
            pub fn view(&self, viewer: Option<Seat>) -> View {
                let viewer = viewer.filter(|seat| seat.0 < self.seats);
                match &self.game {
                    $(GameState::$variant(state) => View::$variant(Box::new(super::$module::$game::view(state, viewer))),)+
                }
            }
        }

        impl View {
            /// Whether a view from the network belongs to this round and is safe to use.
            pub fn is_sound(&self, setup: &Setup) -> bool {
                match self {
                    $(Self::$variant(view) => {
                        matches!(setup.rules.game(), $ids) && super::$module::$game::is_sound(view, setup.seats)
                    })+
                }
            }

            /// The viewer's moves, without offers or resigning; `None` when they are too many.
            pub fn legal_under(&self, rules: &Rules) -> Option<Vec<Action>> {
                match self {
                    $(Self::$variant(view) => {
                        Some(super::$module::$game::legal_under(view, rules)?.into_iter().map(Action::$variant).collect())
                    })+
                }
            }

            /// Like [`Self::legal_under`], with every option that came after release 1 off.
            pub fn legal(&self) -> Option<Vec<Action>> {
                match self {
                    $(Self::$variant(view) => {
                        Some(super::$module::$game::legal(view)?.into_iter().map(Action::$variant).collect())
                    })+
                }
            }

            /// Applies a tick, as far as that is simple. The view may be unsound afterwards.
            pub fn follow(&mut self, tick: &Move) {
                match (self, tick) {
                    $((Self::$variant(view), Move::$variant(tick)) => super::$module::$game::follow(view, tick),)+
                    _ => {}
                }
            }

            /// Whether the viewer has an offer to answer, in or out of turn.
            pub fn is_asked(&self) -> bool {
                match self {
                    $(Self::$variant(view) => super::$module::$game::is_asked(view),)+
                }
            }

            /// A bot's choice; `None` when the viewer has nothing to do.
            pub fn think_under(&self, rules: &Rules, level: Level, thought: &mut Thought) -> Option<Action> {
                match self {
                    $(Self::$variant(view) => {
                        super::$module::$game::think_under(view, rules, level, thought).map(Action::$variant)
                    })+
                }
            }

            /// Like [`Self::think_under`], with every option that came after release 1 off.
            pub fn think(&self, level: Level, thought: &mut Thought) -> Option<Action> {
                match self {
                    $(Self::$variant(view) => super::$module::$game::think(view, level, thought).map(Action::$variant),)+
                }
            }

            /// How long a bot may think, where that is less than usual.
            pub(crate) fn time_to_think(&self) -> Option<Duration> {
                match self {
                    $(Self::$variant(view) => super::$module::$game::time_to_think(view),)+
                }
            }

            pub(crate) fn hurry(&mut self) -> Option<Duration> {
                match self {
                    $(Self::$variant(view) => super::$module::$game::hurry(view),)+
                }
            }

            /// What is played for a viewer whose turn timer has run out.
            pub fn timeout_under(&self, rules: &Rules, thought: &mut Thought) -> Option<Action> {
                match self {
                    $(Self::$variant(view) => super::$module::$game::timeout_under(view, rules, thought).map(Action::$variant),)+
                }
            }

            /// Like [`Self::timeout_under`], with every option that came after release 1 off.
            pub fn timeout(&self, thought: &mut Thought) -> Option<Action> {
                match self {
                    $(Self::$variant(view) => super::$module::$game::timeout(view, thought).map(Action::$variant),)+
                }
            }

            /// Serialises the game's own view, without the enum round it.
            pub fn serialize_bare<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$variant(view) => view.serialize(serializer),)+
                }
            }
        }

        impl Move {
            /// The seats that a tick has put out.
            pub(crate) fn crashes(&self) -> &[(Seat, CrashCause)] {
                match self {
                    Self::Forfeit(_) => &[],
                    $(Self::$variant(tick) => super::$module::$game::crashes(tick),)+
                }
            }

            /// What the seats must have asked for since the tick before this one.
            pub(super) fn actions_since(&self, last: Option<&Self>) -> Vec<(Seat, Action)> {
                match self {
                    Self::Forfeit(_) => Vec::new(),
                    $(Self::$variant(tick) => {
                        let last = if let Some(Self::$variant(last)) = last { Some(last) } else { None };
                        let actions = super::$module::$game::actions_between(last, tick);
                        actions.into_iter().map(|(seat, action)| (seat, Action::$variant(action))).collect()
                    })+
                }
            }
        }

        impl Action {
            pub fn parse(game: GameId, text: &str) -> Result<Self, Unreadable> {
                match (text.trim(), game) {
                    (text, _) if text.eq_ignore_ascii_case(RESIGN) => Ok(Self::Resign),
                    $((text, $ids) => super::$module::$game::parse(text).map(Self::$variant),)+
                }
            }
        }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Self::Resign => f.write_str(RESIGN),
                    $(Self::$variant(action) => action.fmt(f),)+
                }
            }
        }

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Self::Forfeit(Forfeit::Resigned) => f.write_str(RESIGN),
                    Self::Forfeit(Forfeit::OutOfTime) => f.write_str("out-of-time"),
                    $(Self::$variant(played) => played.fmt(f),)+
                }
            }
        }
    };
}

/// Adds the test-only game after the real ones, so that their numbers are the same in tests.
macro_rules! all_games {
    ($($real:tt)+) => {
        #[cfg(not(test))]
        games! { $($real)+ }
        #[cfg(test)]
        games! { $($real)+ TestDice: test_dice::Dice for GameId::TestDice, }
    };
}

all_games! {
    Gomoku: gomoku::Gomoku for GameId::Gomoku,
    Cards: cards::Shedding for GameId::TienLenNorth | GameId::TienLenSouth | GameId::PaoDeKuai,
    Battleship: battleship::Battleship for GameId::Battleship,
    Tron: tron::Tron for GameId::Tron,
}

const RESIGN: &str = "resign";

impl State {
    fn admit(&self, seat: Seat) -> Result<(), Illegal> {
        match self.status() {
            Status::Over(_) => Err(Illegal::RoundOver),
            Status::Acting(_) if seat.0 >= self.seats => Err(Illegal::NotPlaying),
            Status::Acting(_) => Ok(()),
        }
    }
}
