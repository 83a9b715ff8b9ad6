//! Tron: light cycles on a grid. All riders move at once, a cell a tick, and leave a trail.
//!
//! Hitting a wall, a trail or the edge kills; entering the same cell or swapping cells kills both.
//! The last rider wins. Nothing is hidden but the turns that are still queued.

mod arena;
mod bot;
mod floor;
mod layout;
mod map;
pub mod review;
mod ride;
#[cfg(test)]
mod tests;
mod timetable;

use std::{fmt, time::Duration};

pub use arena::{Arena, Block, Cause, Heading, Rider, Spot};
pub use map::{Map, MapError};
pub(super) use ride::State;
use serde::{Deserialize, Serialize};
use timetable::Timetable;

use super::{
    Effect, Forfeit, Game, GameInfo, Level, RuleSpec, Rules, Seat, Seed, Setup, Status, Thought, Timing,
    Unreadable,
};

pub const MAX_QUEUED_TURNS: usize = 3;
/// After this, a pause ends by itself.
pub const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// The most steps a second while bots play a ride out. A minute at the usual speed takes five seconds.
const HURRIED_SPEED: u8 = 180;

pub(super) const INFO: GameInfo = GameInfo {
    seats: 2..=8,
    has_secrets: false,
    timing: Timing::RealTime { countdown_ticks: ride::COUNTDOWN_SECONDS as usize },
    usual_round: Duration::from_secs(30),
    rules: &[
        RuleSpec::new("speed", &["4", "10", "15", "20", "30", "60"]).starting_at("15").or_between(4, 60),
        RuleSpec::new("arena", &["open", "pillars", "spokes", "keep"]),
        RuleSpec::new("dead-trails", &["stay", "vanish"]),
        RuleSpec::new("boost", &["off", "on"]),
        RuleSpec::new("closing-walls", &["off", "on"]),
        RuleSpec::TARGET,
    ],
    first_rule_count: 6,
};

pub(super) struct Tron;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "TronView")]
pub struct View {
    /// The viewer.
    pub seat: Option<Seat>,
    pub phase: Phase,
    /// Steps a second.
    pub speed: u8,
    pub ticks: u32,
    pub arena: Arena,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// With this many seconds to go.
    Countdown(u8),
    Riding,
    Paused(Seat),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "TronAction")]
pub enum Action {
    /// A rider that numbers its turns, from 1, is told when each is applied.
    Steer(Heading, Option<u16>),
    Boost,
    Pause,
    Resume,
}

/// One tick.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "TronMove")]
pub struct Move {
    /// By seat; `None` for those who crashed before.
    pub headings: Vec<Option<Heading>>,
    /// A bit for each seat that moved two cells.
    pub boosted: u8,
    /// The numbered turns that were applied.
    pub turned: Vec<(Seat, u16)>,
    pub crashes: Vec<(Seat, Cause)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "TronIllegal")]
pub enum Illegal {
    Reversal,
    TooManyTurns,
    NoBoostsLeft,
    NoPausesLeft,
}

impl View {
    pub fn tick_length(&self) -> Duration {
        Duration::from_secs(1) / u32::from(self.speed)
    }

    /// Whether anyone has crashed in the last half second.
    pub fn has_fresh_crash(&self) -> bool {
        let mut crashes = self.arena.riders.iter().filter_map(|rider| rider.crash);
        crashes.any(|(tick, _)| self.ticks.saturating_sub(tick) < u32::from(self.speed / 2))
    }

    /// What a rider sees of a ride under way on `arena`.
    pub(crate) fn of(arena: Arena, seat: Seat) -> Self {
        Self { seat: Some(seat), phase: Phase::Riding, speed: 1, ticks: 0, arena }
    }

    fn me(&self) -> Option<&Rider> {
        self.arena.riders.get(self.seat?.index()).filter(|rider| rider.is_riding())
    }
}

impl Game for Tron {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, seed: &Seed) -> State {
        State::new(setup, seed)
    }

    fn apply(state: &mut State, seat: Seat, &action: &Action) -> Result<Effect<Move>, Illegal> {
        state.act(seat, action)
    }

    fn forfeit(state: &mut State, seat: Seat, _: Forfeit) -> bool {
        let is_riding = state.arena.riders[seat.index()].is_riding();
        if is_riding {
            state.crash(seat, Cause::Abandoned);
        }
        is_riding
    }

    fn status(state: &State) -> Status {
        let riding: Vec<_> = state.arena.riding().collect();
        if riding.len() > 1 { Status::Acting(riding) } else { Status::Over(state.outcome()) }
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        View { seat, phase: state.phase, speed: state.speed, ticks: state.ticks, arena: state.arena.clone() }
    }

    fn is_sound(view: &View, seats: u8) -> bool {
        view.speed > 0 && view.arena.riders.len() == usize::from(seats) && view.arena.is_sound()
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        let open = |heading: &Heading| view.me().is_some_and(|me| *heading != me.heading.reversed());
        Some(Heading::ALL.into_iter().filter(open).map(|heading| Action::Steer(heading, None)).collect())
    }

    /// `None` also when the rider should keep straight on.
    fn think(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
        bot::act(view, Timetable::guessed(view), level, thought)
    }

    /// A view does not say whether the walls will close, and a hurried one hides the true speed.
    fn think_under(view: &View, rules: &Rules, level: Level, thought: &mut Thought) -> Option<Action> {
        bot::act(view, Timetable::new(view, rules), level, thought)
    }

    /// All the riders' bots together need half a core at most.
    fn time_to_think(view: &View) -> Option<Duration> {
        Some(view.tick_length() / (2 * view.arena.riding().count().max(1) as u32))
    }

    /// A countdown and a pause take their time, and so does a crash, so that it is seen.
    fn hurry(view: &mut View) -> Option<Duration> {
        if view.phase != Phase::Riding || view.has_fresh_crash() {
            return None;
        }
        view.speed = HURRIED_SPEED;
        Some(view.tick_length())
    }

    fn parse(text: &str) -> Result<Action, Unreadable> {
        let actions = Heading::ALL.map(|heading| Action::Steer(heading, None)).into_iter();
        actions
            .chain([Action::Boost, Action::Pause, Action::Resume])
            .find(|action| text.eq_ignore_ascii_case(action.word()))
            .ok_or(Unreadable)
    }

    fn tick_length(state: &State) -> Option<Duration> {
        state.arena.riding().nth(1).map(|_| match state.phase {
            Phase::Countdown(_) => Duration::from_secs(1),
            Phase::Riding => Duration::from_secs(1) / u32::from(state.speed),
            Phase::Paused(_) => LONGEST_PAUSE,
        })
    }

    fn tick(state: &mut State) -> Option<Move> {
        state.tick()
    }

    fn hold(state: &mut State) {
        state.hold();
    }

    fn from_view(setup: &Setup, view: &View) -> Option<State> {
        let mut state = State::on(setup, view.arena.clone());
        state.ticks = view.ticks;
        (view.ticks < u32::MAX / 2 && view.arena.margin < u8::MAX / 2).then_some(state)
    }

    /// It only moves riders. A crash, like any other change, comes as a whole view from the host.
    fn follow(view: &mut View, tick: &Move) {
        view.ticks = view.ticks.wrapping_add(1);
        for (rider, heading) in view.arena.riders.iter_mut().zip(&tick.headings) {
            (0..heading.map_or(0, |heading| rider.set_off(heading))).for_each(|_| rider.step());
        }
        for &(seat, number) in &tick.turned {
            if let Some(rider) = view.arena.riders.get_mut(seat.index()) {
                rider.turned = number;
            }
        }
    }

    fn crashes(tick: &Move) -> &[(Seat, Cause)] {
        &tick.crashes
    }

    fn actions_between(last: Option<&Move>, tick: &Move) -> Vec<(Seat, Action)> {
        let mut actions = Vec::new();
        // `boosted` has a bit for each seat, so there are no more seats than that.
        for (seat, &heading) in Seat::all(u8::BITS as usize).zip(&tick.headings) {
            let before = last.and_then(|last| *last.headings.get(seat.index())?);
            if let Some(heading) = heading.filter(|&heading| Some(heading) != before) {
                actions.push((seat, Action::Steer(heading, None)));
            }
            if tick.boosted >> seat.0 & 1 == 1 {
                actions.push((seat, Action::Boost));
            }
        }
        actions
    }
}

impl Action {
    fn word(self) -> &'static str {
        match self {
            Self::Steer(heading, _) => heading.letter(),
            Self::Boost => "boost",
            Self::Pause => "pause",
            Self::Resume => "resume",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.headings.iter().try_for_each(|heading| f.write_str(heading.map_or("-", Heading::letter)))
    }
}
