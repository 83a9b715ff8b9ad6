//! How likely a play is to be beaten by its own kind, judged from the cards that a seat has not seen.

use std::cell::Cell;

use crate::games::{
    Seat,
    cards::{Card, Cards, House, Kind, Play, Suit, table::Turn},
};

/// A threat is from 0, for a play that nothing of its kind can beat, to one less than this.
pub(super) const THREATS: u8 = 16;
/// A longer play is judged by this many of its top cards.
const LONGEST: u8 = 6;
/// The fixed-point 1 of a chance.
const CERTAIN: u64 = 1 << 24;
/// With no more answers than this to be expected, the threat is 1. It rises by 2 for each doubling.
const FEWEST_ANSWERS: u64 = CERTAIN / 16;
/// The ways to choose cards from one rank: by how many are wanted, then by how many there are.
const WAYS: [[u64; 5]; 5] =
    [[1, 1, 1, 1, 1], [0, 1, 2, 3, 4], [0, 0, 1, 3, 6], [0, 0, 0, 1, 4], [0, 0, 0, 0, 1]];
const MOST_SEATS: usize = 4;
/// Singles, pairs and triples.
const SET_SIZES: usize = 3;

/// For each seat and size of set, the top cards of the sets that are at least as high as one it passed on.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::games::cards::bot) struct Passes([[Cards; SET_SIZES]; MOST_SEATS]);

impl Passes {
    /// Notes that the seat of `turn` passes.
    pub(in crate::games::cards::bot) fn note(&mut self, turn: Turn<'_>) {
        let Some(table) = turn.table.to_beat() else { return };
        if let Some(size) = set_size(table) {
            let as_high = match turn.table.house {
                House::North(_) => Cards::above(table.top) & suits_of(table),
                House::South(_) | House::PaoDeKuai(_) => Cards::above(table.top),
            };
            let tops = &mut self.0[turn.seat.index()][size];
            *tops = *tops | as_high | table.top;
        }
    }
}

/// 0 for a single, 1 for a pair and 2 for a triple.
fn set_size(play: Play) -> Option<usize> {
    match play.kind {
        Kind::Single => Some(0),
        Kind::Pair => Some(1),
        Kind::Triple | Kind::Triples(1) => Some(2),
        _ => None,
    }
}

/// All the cards in the suits of `play`.
fn suits_of(play: Play) -> Cards {
    let suits = Suit::ALL.into_iter().map(Cards::of_suit);
    suits.filter(|&suit| !(suit & play.cards).is_empty()).fold(Cards::NONE, |all, suit| all | suit)
}

pub(super) struct Threats {
    house: House,
    pub(super) unseen: Cards,
    /// The most cards that a rival has.
    largest_hand: u8,
    /// By their number, the chance that some given unseen cards are all in the hand of one rival.
    chances: [u64; LONGEST as usize + 1],
    /// What every rival has passed on, as in [`Passes`].
    passed_by_all: [Cards; SET_SIZES],
    /// By top card, the threats to the singles and to the pairs that have been asked about. Most choices
    /// of a turn keep the same ones.
    known: [[Cell<Option<u8>>; 52]; 2],
}

impl Threats {
    pub(super) fn new(turn: Turn<'_>, passes: &Passes) -> Self {
        let mut threats = Self {
            house: turn.table.house,
            unseen: turn.unseen(),
            largest_hand: 0,
            chances: [0; _],
            passed_by_all: [Cards::PACK; _],
            known: [const { [const { Cell::new(None) }; _] }; _],
        };
        for rival in turn.rivals() {
            threats.add_rival(rival, turn.table.player(rival).cards, passes);
        }
        threats
    }

    fn add_rival(&mut self, rival: Seat, cards: u8, passes: &Passes) {
        self.largest_hand = self.largest_hand.max(cards);
        let unseen = self.unseen.len();
        let mut chance = CERTAIN as u32;
        for found in 0..LONGEST.min(cards).min(unseen) {
            chance = chance * u32::from(cards.min(unseen) - found) / u32::from(unseen - found);
            self.chances[usize::from(found) + 1] += u64::from(chance);
        }
        for (by_all, by_rival) in self.passed_by_all.iter_mut().zip(passes.0[rival.index()]) {
            *by_all = *by_all & by_rival;
        }
    }

    /// Whether every rival has passed on a set like this one, or a lower one.
    pub(super) fn was_passed(&self, play: Play) -> bool {
        set_size(play).is_some_and(|size| self.passed_by_all[size].contains(play.top))
    }

    /// How many answers the rivals can be expected to hold, on a logarithmic scale.
    #[inline]
    pub(super) fn to(&self, play: Play) -> u8 {
        let Some(by_top) = set_size(play).and_then(|size| self.known.get(size)) else {
            return self.work_out(play);
        };
        let known = &by_top[usize::from(u8::from(play.top))];
        let threat = known.get().unwrap_or_else(|| self.work_out(play));
        known.set(Some(threat));
        threat
    }

    fn work_out(&self, play: Play) -> u8 {
        let (width, length) = match play.kind {
            Kind::Single => (1, 1),
            Kind::Pair => (2, 1),
            Kind::Triple => (3, 1),
            Kind::Triples(count) => (3, count),
            Kind::Quad | Kind::Bomb | Kind::FourWithTwo | Kind::FourWithThree => (4, 1),
            Kind::Run => (1, play.cards.len()),
            Kind::PairRun => (2, play.cards.len() / 2),
        };
        if width * length > self.largest_hand {
            return 0;
        }
        let judged = length.min(LONGEST / width);
        let answers = self.ways(play, width, length, judged) * self.chances[usize::from(width * judged)];
        if answers == 0 {
            return 0;
        }
        let scaled = (answers / (FEWEST_ANSWERS / 16)).clamp(16, u32::MAX.into());
        // Squaring doubles the logarithm, and the 8 is that of 16 squared.
        (1 + (scaled * scaled).ilog2() as u8 - 8).min(THREATS - 1)
    }

    /// In how many ways the unseen cards make the top `judged` ranks of a higher play.
    fn ways(&self, play: Play, width: u8, length: u8, judged: u8) -> u64 {
        let pool = match self.house {
            House::North(_) if length == 1 && width <= 2 => self.unseen & (suits_of(play) | Cards::TWOS),
            House::North(_) => self.unseen & suits_of(play),
            _ if length > 1 => self.unseen - Cards::TWOS,
            _ => self.unseen,
        };
        let mut higher = pool & Cards::above(play.top);
        if !self.house.is_tien_len() {
            higher = higher - Cards::of_rank(play.top.rank());
        }
        if play.kind == Kind::Single {
            return higher.len().into();
        }
        let tops = pool.ranks_with(width).stretch_tops(length).cards() & higher;
        let ways_at = |rank| WAYS[usize::from(width)][usize::from(pool.count_of(rank))];
        let ways_from = |top: u8| (0..judged).map(|below| ways_at(top - below)).product::<u64>();
        tops.ranks_with(1).iter().map(ways_from).sum()
    }

    /// How many unseen cards of its suit `card` beats.
    pub(super) fn beaten_in_suit(&self, card: Card) -> u8 {
        ((self.unseen & Cards::of_suit(card.suit())) - Cards::above(card)).len()
    }
}
