//! Tiến lên (Northern and Southern) and Pao De Kuai: be the first to play all your cards.
//!
//! The leader plays a combination; the others in turn beat it or pass; whoever played last leads
//! next. The three rulesets share their cards, turns and payments, and each has a file for its
//! combinations. assets/text/en/cards.ftl has the rules as players read them.
//!
//! A seat sees its own hand and the [`Table`]. All hands are shown when the deal ends. A view does not
//! hold the options that came after release 1, so it is read through [`View::under`].

mod bot;
mod card;
mod deal;
mod feeding;
mod house;
mod listing;
mod north;
mod pao_de_kuai;
mod play;
mod position;
pub(crate) mod review;
mod ruleset;
mod scoring;
mod south;
mod table;
#[cfg(test)]
mod tests;
mod why;

use std::{fmt, time::Duration};

pub use card::{Card, Cards, Suit};
pub(super) use deal::State;
pub use feeding::{Cause, Charge};
pub use house::House;
pub(super) use house::{NORTH, PAO_DE_KUAI, SOUTH};
pub use listing::Suits;
pub use north::North;
pub use pao_de_kuai::PaoDeKuai;
pub use play::{Illegal, Kind, Play};
pub use position::Position;
pub use review::{Judgement, Prospects};
pub use ruleset::{Objection, Ruleset};
pub use scoring::{Payment, Reason};
use serde::{Deserialize, Serialize};
pub use south::{InstantWin, South};
pub use table::{Player, Standing, Table};
pub use why::{Flaw, Why};

use super::{Effect, Forfeit, Game, Level, Rules, Seat, Seed, Setup, Status, Thought, Unreadable};

const PASS: &str = "pass";
/// Each card played singly, and passed on by all the others.
const MAX_MOVES: usize = 52 * 4;

pub(super) struct Shedding;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardsView")]
pub struct View {
    /// The viewer.
    pub seat: Option<Seat>,
    pub hand: Cards,
    /// The card that the viewer's first play must include.
    pub opening: Option<Card>,
    pub table: Table,
    pub payments: Vec<Payment>,
    pub instant_win: Option<InstantWin>,
    /// What everyone is left with; empty until the deal ends.
    pub hands: Vec<Cards>,
    /// Every play and pass of this deal.
    pub history: Vec<(Seat, Move)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardsAction")]
pub enum Action {
    Pass,
    Play(Vec<Card>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardsMove")]
pub enum Move {
    Pass,
    Play(Play),
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.table.turn
    }

    /// Like [`Position::judge`], with every later option off.
    pub fn judge(&self, cards: Cards) -> Result<Play, Illegal> {
        self.without_later_options().judge(cards).map_err(|why| why.nearest_illegal(self.table.house))
    }

    /// Like [`Position::judge_pass`], with every later option off.
    pub fn judge_pass(&self) -> Result<(), Illegal> {
        self.without_later_options().turn()?.judge_pass()
    }

    /// Like [`Position::hints`], with every later option off.
    pub fn hints(&self) -> Vec<Play> {
        self.without_later_options().hints()
    }
}

/// What [`Game`] asks of a view, with its rules or without them.
impl Position<'_> {
    fn legal(self) -> Vec<Action> {
        let pass = self.judge_pass().ok().map(|()| Action::Pass);
        self.plays().into_iter().map(|play| play.cards.into()).chain(pass).collect()
    }

    fn think(self, level: Level, thought: &mut Thought) -> Option<Action> {
        Some(Action::of(bot::choose(self.turn().ok()?, &self.view().history, level, thought)))
    }

    fn timeout(self) -> Option<Action> {
        Some(Action::of(bot::on_timeout(self.turn().ok()?)))
    }
}

impl From<Cards> for Action {
    fn from(cards: Cards) -> Self {
        Self::Play(cards.iter().collect())
    }
}

impl Action {
    fn of(play: Option<Play>) -> Self {
        play.map_or(Self::Pass, |play| play.cards.into())
    }
}

impl Move {
    fn play(self) -> Option<Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }
}

impl Game for Shedding {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, seed: &Seed) -> State {
        State::shuffled(setup, House::of(&setup.rules).expect("this is a card game"), seed)
    }

    fn dealt(setup: &Setup, hands: &[&str]) -> Option<State> {
        let house = House::of(&setup.rules)?;
        let hands: Vec<Cards> = hands.iter().map(|hand| hand.parse().ok()).collect::<Option<_>>()?;
        let mut deck = house.deck();
        for &hand in &hands {
            if hand.len() != house.hand_size() || !deck.contains(hand) {
                return None;
            }
            deck = deck - hand;
        }
        (hands.len() == usize::from(setup.seats)).then(|| State::dealt(setup, house, hands))
    }

    fn apply(state: &mut State, seat: Seat, action: &Action) -> Result<Effect<Move>, Illegal> {
        let add = |set: Cards, &card| {
            if set.contains(card) { Err(Illegal::Repeated(card)) } else { Ok(set | card) }
        };
        let cards = match action {
            Action::Pass => None,
            Action::Play(cards) => Some(cards.iter().try_fold(Cards::NONE, add)?),
        };
        let played = state.act(seat, cards)?;
        state.history.push((seat, played));
        Ok(Effect::Moved(played))
    }

    fn forfeit(state: &mut State, seat: Seat, _: Forfeit) -> bool {
        state.resign(seat)
    }

    fn status(state: &State) -> Status {
        state.table.turn.map_or_else(|| Status::Over(state.outcome()), |turn| Status::Acting(vec![turn]))
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| state.hand(seat)).unwrap_or_default();
        View {
            seat,
            hand,
            opening: state.opening.filter(|&card| hand.contains(card)),
            table: state.table.clone(),
            payments: state.payments.clone(),
            instant_win: state.instant_win,
            hands: if state.table.turn.is_none() { state.hands.clone() } else { Vec::new() },
            history: state.history.clone(),
        }
    }

    fn open_view(state: &State) -> View {
        View { hands: state.hands.clone(), ..Self::view(state, None) }
    }

    fn is_sound(view: &View, seats: u8) -> bool {
        let house = view.table.house;
        view.table.is_sound(seats)
            && view.history.len() <= MAX_MOVES
            && view
                .history
                .iter()
                .all(|&(seat, what)| seat.0 < seats && what.play().is_none_or(Play::is_sound))
            && view.payments.iter().all(|payment| payment.from.0 < seats && payment.to.0 < seats)
            && view.seat.is_none_or(|seat| seat.0 < seats)
            && view
                .hands
                .iter()
                .chain([&view.hand])
                .all(|&hand| hand.len() <= house.hand_size() && house.deck().contains(hand))
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        Some(view.without_later_options().legal())
    }

    fn legal_under(view: &View, rules: &Rules) -> Option<Vec<Action>> {
        Some(view.under(rules).legal())
    }

    fn think(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
        view.without_later_options().think(level, thought)
    }

    fn think_under(view: &View, rules: &Rules, level: Level, thought: &mut Thought) -> Option<Action> {
        view.under(rules).think(level, thought)
    }

    /// More time gains little, and a hint should come at once.
    fn time_to_think(_: &View) -> Option<Duration> {
        Some(Duration::from_millis(250))
    }

    fn timeout(view: &View, _: &mut Thought) -> Option<Action> {
        view.without_later_options().timeout()
    }

    fn timeout_under(view: &View, rules: &Rules, _: &mut Thought) -> Option<Action> {
        view.under(rules).timeout()
    }

    fn parse(text: &str) -> Result<Action, Unreadable> {
        if text.eq_ignore_ascii_case(PASS) {
            Ok(Action::Pass)
        } else {
            super::notation::list(text).map(Action::Play)
        }
    }

    #[cfg(test)]
    fn with_other_secrets(state: &State, viewer: Option<Seat>, _: &mut Thought) -> State {
        let own = viewer.map(|seat| state.hand(seat)).unwrap_or_default();
        let mut hidden = (state.table.house.deck() - state.table.played - own).iter();
        let mut other = state.clone();
        for seat in state.table.seats().filter(|&seat| Some(seat) != viewer) {
            other.hands[seat.index()] = hidden.by_ref().take(state.hand(seat).len().into()).collect();
            other.doubled = Some(seat);
            if state.table.turn == Some(seat) {
                other.opening = state.opening.and(other.hand(seat).lowest());
            }
        }
        other
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str(PASS),
            Self::Play(cards) => Cards::from_iter(cards.iter().copied()).fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str(PASS),
            Self::Play(play) => play.cards.fmt(f),
        }
    }
}
