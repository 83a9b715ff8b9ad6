//! A game of Gomoku as it goes: stones, the Swap2 opening, and offers.

use serde::{Deserialize, Serialize};

use super::{Choice, Colour, End, Foul, Illegal, Move, Offer, Point, Stage, Variant, board::Board, renju};
use crate::games::{Effect, Seat, Setup};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::games) struct State {
    pub(super) size: u8,
    pub(super) variant: Variant,
    /// The opener, until Swap2 has settled the colours.
    pub(super) black: Seat,
    pub(super) stage: Stage,
    pub(super) stones: Vec<Point>,
    /// The opening's stones, which cannot be taken back.
    fixed: usize,
    pub(super) offer: Option<(Seat, Offer)>,
    /// Offers turned down since the last move, which cannot be made again.
    pub(super) declined: Vec<(Seat, Offer)>,
    pub(super) end: Option<End>,
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            size: setup.rules.get("size").parse().expect("sizes are numbers"),
            variant: Variant::named(setup.rules.get("variant")),
            black: setup.opener,
            stage: if setup.rules.get("opening") == "swap2" { Stage::FirstThree } else { Stage::Play },
            stones: Vec::new(),
            fixed: 0,
            offer: None,
            declined: Vec::new(),
            end: None,
        }
    }

    pub(super) fn turn(&self) -> Seat {
        match (self.stage, Colour::of_stone(self.stones.len())) {
            (Stage::FirstThree | Stage::SecondChoice, _) | (Stage::Play, Colour::Black) => self.black,
            (Stage::FirstChoice | Stage::TwoMore, _) | (Stage::Play, Colour::White) => self.black.other(),
        }
    }

    fn has_fouls(&self) -> bool {
        self.variant.has_fouls(Colour::of_stone(self.stones.len()))
    }

    /// Where the next stone may not go.
    pub(super) fn forbidden(&self) -> Vec<(Point, Foul)> {
        let mut board = Board::new(self.size, &self.stones);
        let empty: Vec<_> = board.empty_points().filter(|_| self.has_fouls() && self.end.is_none()).collect();
        empty.into_iter().filter_map(|point| Some((point, renju::foul(&mut board, point)?))).collect()
    }

    pub(super) fn place(&mut self, seat: Seat, point: Point) -> Result<Effect<Move>, Illegal> {
        let mut board = Board::new(self.size, &self.stones);
        if seat != self.turn() {
            return Err(Illegal::NotYourTurn);
        } else if !self.stage.choices().is_empty() {
            return Err(Illegal::ChooseFirst);
        } else if !board.contains(point) {
            return Err(Illegal::OffBoard);
        } else if board.get(point).is_some() {
            return Err(Illegal::Occupied(point));
        } else if let Some(foul) = self.has_fouls().then(|| renju::foul(&mut board, point)).flatten() {
            return Err(Illegal::Forbidden(point, foul));
        }
        let line = self.variant.winning_line(&board, point, Colour::of_stone(self.stones.len()));
        self.stones.push(point);
        self.stage = match (self.stage, self.stones.len()) {
            (Stage::FirstThree, 3) => Stage::FirstChoice,
            (Stage::TwoMore, 5) => Stage::SecondChoice,
            (stage, _) => stage,
        };
        let free = usize::from(self.size).pow(2) - self.stones.len();
        self.end = line.map(|line| End::Five { winner: seat, line });
        if self.end.is_none() && free == self.forbidden().len() {
            self.end = Some(End::FullBoard);
        }
        Ok(self.moved(Effect::Moved(Move::Place(point))))
    }

    pub(super) fn choose(&mut self, seat: Seat, choice: Choice) -> Result<Effect<Move>, Illegal> {
        if seat != self.turn() {
            return Err(Illegal::NotYourTurn);
        } else if !self.stage.choices().contains(&choice) {
            return Err(Illegal::NoSuchChoice);
        }
        (self.stage, self.black) = match choice {
            Choice::Black => (Stage::Play, seat),
            Choice::White => (Stage::Play, seat.other()),
            Choice::AddTwo => (Stage::TwoMore, self.black),
        };
        self.fixed = self.stones.len();
        Ok(self.moved(Effect::Moved(Move::Choose(choice))))
    }

    /// A move answers any offer with no.
    fn moved(&mut self, effect: Effect<Move>) -> Effect<Move> {
        self.offer = None;
        self.declined.clear();
        effect
    }

    /// How many stones must go for `seat` to play its last one again.
    fn takeback(&self, seat: Seat) -> Option<usize> {
        let count = 1 + usize::from(seat == self.turn());
        (self.stage == Stage::Play && self.stones.len() >= self.fixed + count).then_some(count)
    }

    pub(super) fn may_offer(&self, seat: Seat, offer: Offer) -> Result<(), Illegal> {
        if self.offer.is_some() || self.declined.contains(&(seat, offer)) {
            Err(Illegal::AlreadyAsked)
        } else if offer == Offer::Takeback && self.takeback(seat).is_none() {
            Err(Illegal::NothingToTakeBack)
        } else if self.stage != Stage::Play {
            Err(Illegal::ChooseFirst)
        } else {
            Ok(())
        }
    }

    pub(super) fn answer(&mut self, seat: Seat, accepts: bool) -> Result<Effect<Move>, Illegal> {
        let (asker, offer) = self.offer.take_if(|(asker, _)| *asker != seat).ok_or(Illegal::NoOffer)?;
        Ok(match (offer, self.takeback(asker)) {
            (Offer::Draw, _) if accepts => {
                self.end = Some(End::Agreed);
                Effect::Moved(Move::Draw)
            }
            (Offer::Takeback, Some(count)) if accepts => {
                self.stones.truncate(self.stones.len() - count);
                self.moved(Effect::Rewound(count))
            }
            _ => {
                self.declined.push((asker, offer));
                Effect::Quiet
            }
        })
    }
}
