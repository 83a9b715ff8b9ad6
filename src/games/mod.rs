//! The games: one trait, a folder for each, and closed enums that carry any of them.
//!
//! Everything here is pure. A `State` stays on the host; screens and bots get a `View`, which is
//! built by adding what its viewer may know.

mod any;
pub mod battleship;
pub mod cards;
mod catalogue;
pub mod gomoku;
mod info;
mod notation;
mod rules;
mod step;
#[cfg(test)]
mod suite;
#[cfg(test)]
mod test_dice;
mod thought;
pub mod tron;

use std::{fmt, time::Duration};

pub use any::{Action, Illegal, Move, State, View};
pub(crate) use catalogue::CrashCause;
pub use catalogue::GameId;
use info::{GameInfo, Timing};
pub use notation::{UnknownName, Unreadable};
pub use rules::{RuleError, RuleSpec, Rules};
use serde::{Deserialize, Serialize};
pub(crate) use step::SeatMove;
pub use step::Step;
use thought::Stopped;
pub use thought::{Level, Thought};

/// A place in a round, counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// The opponent in a game of two.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// All the chance in a round comes from its seed, which is secret until the round ends.
pub type Seed = [u8; 32];

/// The most that the state and the steps of a round with secrets may encode to. A sealed copy pads
/// them to this, so that its length says nothing of anyone's hand.
pub(crate) const MAX_SECRET_BYTES: usize = 4_096;

/// SHA-256 of the seed and then `label`. Deals come from this, so they do not depend on a library.
pub(crate) fn derive(seed: &Seed, label: &[u8]) -> Seed {
    let digest = ring::digest::digest(&ring::digest::SHA256, &[seed, label].concat());
    digest.as_ref().try_into().expect("SHA-256 gives 32 bytes")
}

/// The public facts that a round starts from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub seats: u8,
    /// Moves on by one seat each round, for games whose first move goes by turns.
    pub opener: Seat,
    /// Who won the previous round of this game, if they are still seated.
    pub last_winner: Option<Seat>,
}

impl Setup {
    pub fn first_round(rules: Rules, seats: u8) -> Self {
        Self { rules, seats, opener: Seat(0), last_winner: None }
    }

    /// Whether a game can start from this.
    pub fn is_sound(&self) -> bool {
        self.rules.game().seats().contains(&self.seats)
            && [self.opener].iter().chain(&self.last_winner).all(|seat| seat.0 < self.seats)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// These seats are waited for. There may be several.
    Acting(Vec<Seat>),
    Over(Outcome),
}

impl Status {
    pub fn acting(&self) -> &[Seat] {
        match self {
            Self::Acting(seats) => seats,
            Self::Over(_) => &[],
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Acting(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

/// How a round ended, by seat. Places count from 1, and tied seats share one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub places: Vec<u8>,
    pub scores: Vec<i32>,
}

impl Outcome {
    /// For a game of two: a win scores 1, and a loss or a draw 0.
    fn duel(winner: Option<Seat>) -> Self {
        Self {
            places: Seat::all(2).map(|seat| 1 + u8::from(winner == Some(seat.other()))).collect(),
            scores: Seat::all(2).map(|seat| i32::from(winner == Some(seat))).collect(),
        }
    }

    /// Places by merit, where lower is better.
    fn ranked<T: Ord>(merits: &[T], scores: Vec<i32>) -> Self {
        let place = |merit| 1 + merits.iter().filter(|&other| other < merit).count() as u8;
        Self { places: merits.iter().map(place).collect(), scores }
    }

    /// The seat that is first alone.
    pub fn winner(&self) -> Option<Seat> {
        let mut first = Seat::all(self.places.len()).filter(|seat| self.places[seat.index()] == 1);
        first.next().filter(|_| first.next().is_none())
    }
}

/// What everyone learns of an accepted action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect<M> {
    /// No view changes.
    Unseen,
    /// No move to announce, though views may change.
    Quiet,
    Moved(M),
    /// This many of the latest moves are void.
    Rewound(usize),
}

impl<M> Effect<M> {
    /// How many moves stand, if `count` did before.
    pub(crate) fn moves_after(&self, count: usize) -> usize {
        match self {
            Self::Unseen | Self::Quiet => count,
            Self::Moved(_) => count + 1,
            Self::Rewound(void) => count.saturating_sub(*void),
        }
    }

    fn map<N>(self, convert: impl FnOnce(M) -> N) -> Effect<N> {
        match self {
            Self::Unseen => Effect::Unseen,
            Self::Quiet => Effect::Quiet,
            Self::Moved(played) => Effect::Moved(convert(played)),
            Self::Rewound(count) => Effect::Rewound(count),
        }
    }
}

/// Why a seat gives up a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Forfeit {
    Resigned,
    OutOfTime,
}

/// A game's rules. [`State`] calls these only with a seat of the round, and changes nothing once
/// the round is over.
trait Game {
    type State: Clone;
    /// What a seat asks for. It may hold secrets, and it may come from anyone.
    type Action: fmt::Display;
    /// What everyone is told.
    type Move: fmt::Display;
    type View;
    /// Why an action is refused, in the game's own terms.
    type Illegal;

    fn start(setup: &Setup, seed: &Seed) -> Self::State;

    /// A round that starts from these hands instead of a shuffle, each written as a move would be.
    /// `None` in a game without hands, or if they could not have been dealt.
    fn dealt(_: &Setup, _hands: &[&str]) -> Option<Self::State> {
        None
    }

    /// Leaves the state as it was on an error.
    fn apply(
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
    ) -> Result<Effect<Self::Move>, Self::Illegal>;

    /// False when the seat has already finished.
    fn forfeit(state: &mut Self::State, seat: Seat, why: Forfeit) -> bool;

    fn status(state: &Self::State) -> Status;

    /// What a seat may know, or a spectator for `None`.
    fn view(state: &Self::State, viewer: Option<Seat>) -> Self::View;

    /// For a replay: a spectator's view, with the secrets too.
    fn open_view(state: &Self::State) -> Self::View {
        Self::view(state, None)
    }

    /// Whether a view from the network is safe to give to screens and bots.
    fn is_sound(view: &Self::View, seats: u8) -> bool;

    /// The viewer's moves, without offers or resigning; `None` when they are too many to list.
    fn legal(view: &Self::View) -> Option<Vec<Self::Action>>;

    /// Whether the viewer has an offer to answer, in or out of turn.
    fn is_asked(_: &Self::View) -> bool {
        false
    }

    /// A bot's choice; `None` when the viewer has nothing to do.
    fn think(view: &Self::View, level: Level, thought: &mut Thought) -> Option<Self::Action>;

    /// How long a bot may think, where that is less than usual.
    fn time_to_think(_: &Self::View) -> Option<Duration> {
        None
    }

    /// Speeds a view up to the pace at which bots play a real-time round out among themselves, and
    /// returns the length of such a tick. `None`, with no change, while the round must keep its pace.
    fn hurry(_: &mut Self::View) -> Option<Duration> {
        None
    }

    fn parse(text: &str) -> Result<Self::Action, Unreadable>;

    /// What is played for a viewer whose turn timer has run out.
    fn timeout(view: &Self::View, thought: &mut Thought) -> Option<Self::Action> {
        Self::think(view, Level::Easy, thought)
    }

    /// This and the next two are for a game with a later option that its view cannot hold.
    fn legal_under(view: &Self::View, _: &Rules) -> Option<Vec<Self::Action>> {
        Self::legal(view)
    }

    fn think_under(
        view: &Self::View,
        _: &Rules,
        level: Level,
        thought: &mut Thought,
    ) -> Option<Self::Action> {
        Self::think(view, level, thought)
    }

    fn timeout_under(view: &Self::View, _: &Rules, thought: &mut Thought) -> Option<Self::Action> {
        Self::timeout(view, thought)
    }

    /// The time until the next tick, while a real-time game is running.
    fn tick_length(_: &Self::State) -> Option<Duration> {
        None
    }

    /// Moves every seat at once.
    fn tick(_: &mut Self::State) -> Option<Self::Move> {
        None
    }

    /// Stops a real-time game, to go on after a countdown.
    fn hold(_: &mut Self::State) {}

    /// The state of a real-time game, held, from a sound view of it.
    fn from_view(_: &Setup, _: &Self::View) -> Option<Self::State> {
        None
    }

    /// Applies a tick to a view, as far as that is simple. The host sends a whole view instead
    /// whenever this would come out wrong.
    fn follow(_: &mut Self::View, _: &Self::Move) {}

    /// The seats that a tick has put out.
    fn crashes(_: &Self::Move) -> &[(Seat, CrashCause)] {
        &[]
    }

    /// What the seats must have asked for between two ticks, for the second to come out as it did.
    fn actions_between(_last: Option<&Self::Move>, _tick: &Self::Move) -> Vec<(Seat, Self::Action)> {
        Vec::new()
    }

    /// A state that differs only in what `viewer` may not know. The shared suite asks this of every
    /// game with secrets, and checks that the viewer cannot tell the two apart.
    #[cfg(test)]
    fn with_other_secrets(state: &Self::State, _viewer: Option<Seat>, _: &mut Thought) -> Self::State {
        state.clone()
    }
}
