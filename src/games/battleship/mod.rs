//! Battleship: both players hide a fleet on a grid of 10×10, and the first to sink the other's wins.
//!
//! Both place at once, and whoever is ready first shoots first. [`Variant`] has the differences. A
//! fleet is seen by its owner alone until the round ends; its salted hash is public from the start.

mod bot;
mod fleet;
mod grid;
mod odds;
#[cfg(test)]
mod tests;
mod waters;

use std::{fmt, time::Duration};

pub(crate) use bot::shots_to_clear;
pub use fleet::Variant;
pub use grid::{Cell, SIZE, Ship};
pub use odds::Odds;
use serde::{Deserialize, Serialize};
pub use waters::{Answer, Shot, Waters};

use super::{
    Effect, Forfeit, Game, GameInfo, Level, Outcome, RuleSpec, Seat, Seed, Setup, Status, Thought, Timing,
    Unreadable, derive,
    notation::{list, spaced},
};

pub(super) const INFO: GameInfo = GameInfo {
    seats: 2..=2,
    has_secrets: true,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(8),
    rules: &[
        RuleSpec::new("variant", &["russian", "hasbro", "salvo"]),
        RuleSpec::TIMER,
        // In this crate's tests, it stands for a rule that release 1 lacks.
        #[cfg(test)]
        RuleSpec::CLOCK,
    ],
    first_rule_count: 2,
};

pub(super) struct Battleship;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    variant: Variant,
    salts: [Seed; 2],
    waters: [Waters; 2],
    /// Who shoots next, once anyone is ready.
    turn: Seat,
    latest: Option<(Seat, u8)>,
    end: Option<End>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipView")]
pub struct View {
    pub variant: Variant,
    /// The viewer.
    pub seat: Option<Seat>,
    /// By their owner's seat.
    pub waters: [Waters; 2],
    /// `None` while fleets are being placed, and at the end.
    pub turn: Option<Seat>,
    /// How many cells the next move must name.
    pub shots_due: u8,
    /// Who fired last, and how many shots.
    pub latest: Option<(Seat, u8)>,
    pub end: Option<End>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipEnd")]
pub struct End {
    pub loser: Seat,
    /// `None` when the fleet was sunk.
    pub forfeit: Option<Forfeit>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipAction")]
pub enum Action {
    Place(Vec<Ship>),
    Fire(Vec<Cell>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipMove")]
pub struct Move(pub Vec<Shot>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BattleshipIllegal")]
pub enum Illegal {
    NotYourTurn,
    AlreadyPlaced,
    FleetsNotPlaced,
    ShipOffGrid(Ship),
    Bent(Ship),
    WrongShips(Variant),
    Overlapping(Ship, Ship),
    Touching(Ship, Ship),
    ShotOffGrid,
    /// Fired at before, named twice, or beside a sunk ship.
    Known(Cell),
    ShotsDue(u8),
}

impl State {
    fn is_placed(&self) -> bool {
        self.waters.iter().all(|waters| waters.seal.is_some())
    }

    fn shots_due(&self) -> u8 {
        let afloat = self.waters[self.turn.index()].afloat(self.variant).len();
        let open = self.waters[self.turn.other().index()].open(self.variant).count();
        if self.variant == Variant::Salvo { afloat.min(open) as u8 } else { 1 }
    }

    fn place(&mut self, seat: Seat, fleet: &[Ship]) -> Result<(), Illegal> {
        if self.waters[seat.index()].seal.is_some() {
            return Err(Illegal::AlreadyPlaced);
        }
        let fleet = self.variant.check(fleet)?;
        let seal = Some(derive(&self.salts[seat.index()], spaced(&fleet).as_bytes()));
        self.waters[seat.index()] = Waters { seal, fleet, ..Waters::default() };
        if !self.is_placed() {
            self.turn = seat;
        }
        Ok(())
    }

    fn fire(&mut self, seat: Seat, cells: &[Cell]) -> Result<Move, Illegal> {
        let (variant, target) = (self.variant, seat.other());
        let open = self.waters[target.index()].open(variant);
        let is_known = |&(index, cell): &(usize, &Cell)| {
            cells[..index].contains(cell) || !open.clone().any(|open| open == *cell)
        };
        if !self.is_placed() {
            return Err(Illegal::FleetsNotPlaced);
        } else if seat != self.turn {
            return Err(Illegal::NotYourTurn);
        } else if cells.len() != usize::from(self.shots_due()) {
            return Err(Illegal::ShotsDue(self.shots_due()));
        } else if !cells.iter().all(|cell| cell.is_on_grid()) {
            return Err(Illegal::ShotOffGrid);
        } else if let Some((_, &cell)) = cells.iter().enumerate().find(is_known) {
            return Err(Illegal::Known(cell));
        }
        let waters = &mut self.waters[target.index()];
        let shots: Vec<Shot> = cells.iter().map(|&cell| waters.take(cell, variant)).collect();
        self.end = (waters.sunk.len() == waters.fleet.len()).then_some(End { loser: target, forfeit: None });
        self.latest = Some((seat, shots.len() as u8));
        if variant != Variant::Russian || shots[0].answer == Answer::Miss {
            self.turn = target;
        }
        Ok(Move(shots))
    }
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.turn
    }

    /// Whether the viewer has yet to place a fleet.
    pub fn is_placing(&self) -> bool {
        self.end.is_none() && self.seat.is_some_and(|seat| self.waters[seat.index()].seal.is_none())
    }

    /// The grid that the viewer may fire at now.
    pub fn target(&self) -> Option<&Waters> {
        self.seat.filter(|_| self.is_my_turn()).map(|seat| &self.waters[seat.other().index()])
    }
}

impl Game for Battleship {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, seed: &Seed) -> State {
        State {
            variant: Variant::named(setup.rules.get("variant")),
            salts: [0, 1].map(|seat| derive(seed, &[seat])),
            waters: Default::default(),
            turn: setup.opener,
            latest: None,
            end: None,
        }
    }

    fn apply(state: &mut State, seat: Seat, action: &Action) -> Result<Effect<Move>, Illegal> {
        match action {
            Action::Place(fleet) => state.place(seat, fleet).map(|()| Effect::Quiet),
            Action::Fire(cells) => state.fire(seat, cells).map(Effect::Moved),
        }
    }

    #[cfg(test)]
    fn with_other_secrets(state: &State, viewer: Option<Seat>, thought: &mut Thought) -> State {
        let mut other = State { salts: [[9; 32]; 2], ..state.clone() };
        for owner in Seat::all(2).filter(|&owner| Some(owner) != viewer) {
            other.waters[owner.index()].fleet = state.variant.random_fleet(&mut thought.rng);
        }
        other
    }

    fn forfeit(state: &mut State, loser: Seat, why: Forfeit) -> bool {
        state.end = Some(End { loser, forfeit: Some(why) });
        true
    }

    fn status(state: &State) -> Status {
        match state.end {
            Some(end) => Status::Over(Outcome::duel(Some(end.loser.other()))),
            None if state.is_placed() => Status::Acting(vec![state.turn]),
            None => Status::Acting(
                Seat::all(2).filter(|seat| state.waters[seat.index()].seal.is_none()).collect(),
            ),
        }
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        let waters = [Seat(0), Seat(1)].map(|owner| {
            let Waters { seal, shots, sunk, fleet } = &state.waters[owner.index()];
            let fleet = if seat == Some(owner) || state.end.is_some() { fleet.clone() } else { Vec::new() };
            Waters { seal: *seal, shots: shots.clone(), sunk: sunk.clone(), fleet }
        });
        View {
            variant: state.variant,
            seat,
            waters,
            turn: (state.is_placed() && state.end.is_none()).then_some(state.turn),
            shots_due: state.shots_due(),
            latest: state.latest,
            end: state.end,
        }
    }

    fn open_view(state: &State) -> View {
        View { waters: state.waters.clone(), ..Self::view(state, None) }
    }

    fn is_sound(view: &View, seats: u8) -> bool {
        view.seat.is_none_or(|seat| seat.0 < seats)
            && view.shots_due <= 5
            && view.waters.iter().all(Waters::is_sound)
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        let shots = view.target().into_iter().flat_map(|waters| waters.open(view.variant));
        let is_listable = !view.is_placing() && (view.shots_due == 1 || !view.is_my_turn());
        is_listable.then(|| shots.map(|cell| Action::Fire(vec![cell])).collect())
    }

    fn think(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
        if view.is_placing() {
            return Some(Action::Place(bot::place(view.variant, level, thought)));
        }
        Some(Action::Fire(bot::aim(view.target()?, view.variant, view.shots_due.into(), level, thought)))
    }

    /// Every fleet has a ship with a dash in it.
    fn parse(text: &str) -> Result<Action, Unreadable> {
        if text.contains('-') { list(text).map(Action::Place) } else { list(text).map(Action::Fire) }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Place(fleet) => spaced(fleet),
            Self::Fire(cells) => spaced(cells),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(self.0.iter().map(|shot| shot.cell)))
    }
}
