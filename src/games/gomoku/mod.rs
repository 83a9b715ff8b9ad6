//! Gomoku: two players place stones in turn, black first, and five in a row wins.
//!
//! [`Variant`] says which rows count. A full board is a draw. The opener plays black, so colours
//! swap on a rematch, unless the Swap2 opening settles them. Nothing is hidden.

mod board;
mod bot;
mod renju;
mod state;
#[cfg(test)]
mod tests;
mod variant;

use std::{fmt, time::Duration};

use board::Board;
pub use board::{Colour, Point};
#[cfg(any(test, feature = "training"))]
pub use bot::training;
pub(crate) use bot::{Analyst, Opinion, Puzzle, balanced_opening};
pub use bot::{ForcedWin, Purpose, Start};
pub use renju::Foul;
use serde::{Deserialize, Serialize};
pub(super) use state::State;
pub use variant::Variant;
pub(crate) use variant::ends_in_sure_win;

use super::{
    Effect, Forfeit, Game, GameInfo, Level, Outcome, RuleSpec, Seat, Seed, Setup, Status, Thought, Timing,
    Unreadable,
};

pub(super) const INFO: GameInfo = GameInfo {
    seats: 2..=2,
    has_secrets: false,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(6),
    rules: &[
        RuleSpec::new("variant", &["freestyle", "standard", "renju", "caro"]),
        RuleSpec::new("size", &["15", "19", "20"]).fitting(|rules, _| rules.get("variant") != "renju"),
        RuleSpec::new("opening", &["free", "swap2"]),
        RuleSpec::CLOCK,
        RuleSpec::TIMER,
    ],
    first_rule_count: 5,
};

/// The actions that are written as a word.
const WORDS: [(Action, &str); 7] = [
    (Action::Choose(Choice::Black), "black"),
    (Action::Choose(Choice::White), "white"),
    (Action::Choose(Choice::AddTwo), "add-two"),
    (Action::Offer(Offer::Takeback), "takeback"),
    (Action::Offer(Offer::Draw), "draw"),
    (Action::Accept, "accept"),
    (Action::Decline, "decline"),
];

pub(super) struct Gomoku;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuView")]
pub struct View {
    pub size: u8,
    pub variant: Variant,
    /// The viewer.
    pub seat: Option<Seat>,
    /// Meaningless until the stage is [`Stage::Play`].
    pub black: Seat,
    pub stage: Stage,
    pub turn: Option<Seat>,
    /// In the order played; see [`Colour::of_stone`].
    pub stones: Vec<Point>,
    /// Where the next stone may not go.
    pub forbidden: Vec<(Point, Foul)>,
    /// Who is waiting for an answer, and to what.
    pub offer: Option<(Seat, Offer)>,
    /// The latest offer that was turned down in this position.
    pub declined: Option<(Seat, Offer)>,
    /// What the viewer could ask for.
    pub may_offer: Vec<Offer>,
    pub end: Option<End>,
}

/// Without Swap2, a game is at `Play` from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    FirstThree,
    FirstChoice,
    TwoMore,
    SecondChoice,
    Play,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Black,
    White,
    AddTwo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Takeback,
    Draw,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuEnd", rename_all = "kebab-case")]
pub enum End {
    Five {
        winner: Seat,
        line: Vec<Point>,
    },
    /// No point is left that may be taken.
    FullBoard,
    Forfeit {
        loser: Seat,
        why: Forfeit,
    },
    Agreed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuAction")]
pub enum Action {
    Place(Point),
    Choose(Choice),
    Offer(Offer),
    Accept,
    Decline,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuMove")]
pub enum Move {
    Place(Point),
    Choose(Choice),
    /// A draw is accepted.
    Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "GomokuIllegal")]
pub enum Illegal {
    NotYourTurn,
    OffBoard,
    Occupied(Point),
    Forbidden(Point, Foul),
    ChooseFirst,
    NoSuchChoice,
    AlreadyAsked,
    NothingToTakeBack,
    NoOffer,
}

impl Stage {
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::FirstChoice => &[Choice::Black, Choice::White, Choice::AddTwo],
            Self::SecondChoice => &[Choice::Black, Choice::White],
            Self::FirstThree | Self::TwoMore | Self::Play => &[],
        }
    }
}

impl View {
    /// `None` until Swap2 has settled it.
    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        (self.stage == Stage::Play).then_some(if seat == self.black { Colour::Black } else { Colour::White })
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        Colour::of_stone(self.stones.len())
    }

    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.turn
    }

    /// What the viewer has been asked.
    pub fn question(&self) -> Option<Offer> {
        self.offer.filter(|&(asker, _)| self.seat == Some(asker.other())).map(|(_, offer)| offer)
    }

    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        self.forbidden.iter().find(|&&(forbidden, _)| forbidden == point).map(|&(_, foul)| foul)
    }

    pub fn may_place(&self, point: Point) -> bool {
        self.is_my_turn()
            && self.stage.choices().is_empty()
            && !self.stones.contains(&point)
            && self.foul_at(point).is_none()
    }

    fn board(&self) -> Board {
        Board::new(self.size, &self.stones)
    }
}

impl Game for Gomoku {
    type State = State;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Illegal = Illegal;

    fn start(setup: &Setup, _: &Seed) -> State {
        State::new(setup)
    }

    fn apply(state: &mut State, seat: Seat, &action: &Action) -> Result<Effect<Move>, Illegal> {
        match action {
            Action::Place(point) => state.place(seat, point),
            Action::Choose(choice) => state.choose(seat, choice),
            Action::Offer(offer) => {
                state.may_offer(seat, offer)?;
                state.offer = Some((seat, offer));
                Ok(Effect::Quiet)
            }
            Action::Accept | Action::Decline => state.answer(seat, action == Action::Accept),
        }
    }

    fn forfeit(state: &mut State, loser: Seat, why: Forfeit) -> bool {
        (state.end, state.offer) = (Some(End::Forfeit { loser, why }), None);
        true
    }

    fn status(state: &State) -> Status {
        match &state.end {
            None => Status::Acting(vec![state.turn()]),
            Some(End::Five { winner, .. }) => Status::Over(Outcome::duel(Some(*winner))),
            Some(End::Forfeit { loser, .. }) => Status::Over(Outcome::duel(Some(loser.other()))),
            Some(End::FullBoard | End::Agreed) => Status::Over(Outcome::duel(None)),
        }
    }

    fn view(state: &State, seat: Option<Seat>) -> View {
        let allowed = |&offer: &Offer| {
            state.end.is_none() && seat.is_some_and(|seat| state.may_offer(seat, offer).is_ok())
        };
        View {
            size: state.size,
            variant: state.variant,
            seat,
            black: state.black,
            stage: state.stage,
            turn: state.end.is_none().then(|| state.turn()),
            stones: state.stones.clone(),
            forbidden: state.forbidden(),
            offer: state.offer,
            declined: state.declined.last().copied(),
            may_offer: [Offer::Takeback, Offer::Draw].into_iter().filter(allowed).collect(),
            end: state.end.clone(),
        }
    }

    fn is_sound(view: &View, _: u8) -> bool {
        let points = usize::from(view.size).pow(2);
        (15..=20).contains(&view.size)
            && view.forbidden.len() <= points
            && view.board().empty_points().count() + view.stones.len() == points
    }

    fn legal(view: &View) -> Option<Vec<Action>> {
        let choices = view.stage.choices().iter().filter(|_| view.is_my_turn()).copied().map(Action::Choose);
        Some(
            view.board()
                .empty_points()
                .filter(|&point| view.may_place(point))
                .map(Action::Place)
                .chain(choices)
                .collect(),
        )
    }

    fn is_asked(view: &View) -> bool {
        view.question().is_some()
    }

    fn think(view: &View, level: Level, thought: &mut Thought) -> Option<Action> {
        view.question().map(|offer| bot::answer(view, offer)).or_else(|| bot::act(view, level, thought))
    }

    fn timeout(view: &View, thought: &mut Thought) -> Option<Action> {
        bot::act(view, Level::Easy, thought)
    }

    fn parse(text: &str) -> Result<Action, Unreadable> {
        let word = WORDS.iter().find(|(_, word)| text.eq_ignore_ascii_case(word));
        word.map_or_else(|| text.parse().map(Action::Place), |&(action, _)| Ok(action))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            _ => {
                WORDS.iter().filter(|(action, _)| action == self).try_for_each(|(_, word)| f.write_str(word))
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(point) => point.fmt(f),
            Self::Choose(choice) => Action::Choose(choice).fmt(f),
            Self::Draw => Action::Offer(Offer::Draw).fmt(f),
        }
    }
}
