//! A game that exists only in this crate's tests, where it stands for one that release 1 lacks.
//!
//! Each seat in turn rolls a die under a cup, and may shake the cup again before lifting it. Nobody
//! sees a shake, which makes this the one turn-based game with [`Effect::Unseen`] steps. After
//! eight turns each, the highest total wins.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    Effect, Forfeit, Game, GameInfo, Level, Outcome, RuleSpec, Seat, Seed, Setup, Status, Thought, Timing,
    Unreadable, derive,
};

const TURNS_EACH: usize = 8;

pub(super) const INFO: GameInfo = GameInfo {
    seats: 2..=4,
    has_secrets: true,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(1),
    rules: &[RuleSpec::TIMER, RuleSpec::new("loaded", &["off", "on"])],
    first_rule_count: 1,
};

pub(super) struct Dice;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    cup: Seed,
    table: View,
    /// Whether every roll is a six. This stands for a rule that came after the layout was frozen.
    #[serde(skip)]
    is_loaded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    seat: Option<Seat>,
    seats: u8,
    rolls: Vec<u8>,
    resigned: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Shake,
    Lift,
}

pub(super) type Move = u8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Illegal {
    NotYourTurn,
}

impl View {
    fn turn(&self) -> Option<Seat> {
        let seats = usize::from(self.seats);
        let is_over = self.resigned.is_some() || self.rolls.len() >= TURNS_EACH * seats;
        (!is_over).then(|| Seat((self.rolls.len() % seats) as u8))
    }

    fn total(&self, seat: Seat) -> i32 {
        if self.resigned == Some(seat) {
            return -1;
        }
        self.rolls.iter().skip(seat.index()).step_by(self.seats.into()).map(|&roll| i32::from(roll)).sum()
    }
}

impl Game for Dice {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, seed: &Seed) -> State {
        let table = View { seat: None, seats: setup.seats, rolls: Vec::new(), resigned: None };
        State { cup: *seed, table, is_loaded: setup.rules.get("loaded") == "on" }
    }

    fn apply(state: &mut State, seat: Seat, action: &Action) -> Result<Effect<Move>, Illegal> {
        if state.table.turn() != Some(seat) {
            return Err(Illegal::NotYourTurn);
        }
        state.cup = derive(&state.cup, b"shake");
        if *action == Action::Shake {
            return Ok(Effect::Unseen);
        }
        let roll = if state.is_loaded { 6 } else { 1 + state.cup[0] % 6 };
        state.table.rolls.push(roll);
        Ok(Effect::Moved(roll))
    }

    fn forfeit(state: &mut State, seat: Seat, _: Forfeit) -> bool {
        state.table.resigned = Some(seat);
        true
    }

    fn status(State { table, .. }: &State) -> Status {
        if let Some(seat) = table.turn() {
            return Status::Acting(vec![seat]);
        }
        let totals: Vec<_> = Seat::all(table.seats.into()).map(|seat| table.total(seat)).collect();
        let merits: Vec<_> = totals.iter().map(|total| -total).collect();
        Status::Over(Outcome::ranked(&merits, totals))
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        View { seat, ..state.table.clone() }
    }

    fn is_sound(view: &View, seats: u8) -> bool {
        view.seats == seats
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        let is_my_turn = view.seat.is_some() && view.seat == view.turn();
        Some(if is_my_turn { vec![Action::Shake, Action::Lift] } else { Vec::new() })
    }

    fn think(view: &View, _: Level, _: &mut Thought) -> Option<Action> {
        Self::legal(view)?.pop()
    }

    fn parse(text: &str) -> Result<Action, Unreadable> {
        text.parse().map_err(|_| Unreadable)
    }

    fn with_other_secrets(state: &State, _: Option<Seat>, thought: &mut Thought) -> State {
        State { cup: rand::RngExt::random(&mut thought.rng), ..state.clone() }
    }
}
