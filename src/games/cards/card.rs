//! Cards, and sets of them as bits: four bits a rank, from the 3s up to the 2s.

use std::{
    fmt,
    ops::{BitAnd, BitOr, RangeInclusive, Sub},
    str::FromStr,
};

use crate::games::notation::{Unreadable, list, serde_as_text, spaced};

const RANKS: &str = "3456789TJQKA2";
const SUITS: &str = "scdh";

/// From lowest to highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Spades,
    Clubs,
    Diamonds,
    Hearts,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Clubs, Self::Diamonds, Self::Hearts];

    pub fn is_red(self) -> bool {
        self >= Self::Diamonds
    }
}

/// Ordered by rank, then suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const ACE: u8 = 11;
    pub const TWO: u8 = 12;

    /// 0 for a 3, up to [`Self::TWO`].
    pub fn rank(self) -> u8 {
        self.0 / 4
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    pub fn is_two(self) -> bool {
        self.rank() == Self::TWO
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u64);

const SPADES: u64 = 0x1_1111_1111_1111;

impl Cards {
    pub const NONE: Self = Self(0);
    pub(super) const PACK: Self = Self(SPADES * 15);
    pub(super) const TWOS: Self = Self::of_rank(Card::TWO);

    pub(super) const fn of_rank(rank: u8) -> Self {
        Self(15 << (4 * rank))
    }

    pub(super) fn of_suit(suit: Suit) -> Self {
        Self(SPADES << suit as u8)
    }

    /// Every card that is higher than `card`.
    pub(super) fn above(card: Card) -> Self {
        Self(Self::PACK.0 & u64::MAX << (card.0 + 1))
    }

    /// For cards that are written in the source.
    pub(super) fn named(text: &str) -> Self {
        text.parse().expect("these are cards")
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cards: impl Into<Self>) -> bool {
        (cards.into() - self).is_empty()
    }

    pub fn lowest(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    pub fn highest(self) -> Option<Card> {
        self.0.checked_ilog2().map(|bit| Card(bit as u8))
    }

    /// From lowest to highest.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }

    pub(super) fn count_of(self, rank: u8) -> u8 {
        const BITS_SET: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        BITS_SET[(self.0 >> (4 * rank) & 15) as usize]
    }

    /// The lowest `count` cards, or all if there are fewer.
    pub(super) fn lowest_few(self, count: u8) -> Self {
        self.iter().take(count.into()).collect()
    }

    /// The lowest `width` cards here of each of the `length` ranks that end at `top`.
    pub(super) fn block(self, top: u8, length: u8, width: u8) -> Self {
        let ranks = Self(((1 << (4 * length)) - 1) << (4 * (top + 1 - length)));
        let mut rest = self & ranks;
        for _ in 0..width {
            // Taking 1 from each rank that has a card clears its lowest, and borrows from no other rank.
            rest.0 &= rest.0 - rest.ranks_with(1).0;
        }
        (self & ranks) - rest
    }

    /// A bit for each suit that is here.
    pub(super) fn suits(self) -> u8 {
        Suit::ALL
            .into_iter()
            .fold(0, |bits, suit| bits | u8::from(!(self & Self::of_suit(suit)).is_empty()) << suit as u8)
    }

    /// As many cards of each rank, in the lowest suits. Sets that differ in suits alone give the same.
    pub(super) fn in_lowest_suits(self) -> Self {
        Self((1..=4).fold(0, |bits, count| bits | self.ranks_with(count).0 << (count - 1)))
    }

    /// The ranks that are here `count` times or more, for a count from 1 to 4.
    pub(super) fn ranks_with(self, count: u8) -> Ranks {
        let halves = self.0 - (self.0 >> 1 & (SPADES * 5));
        let counts = (halves & (SPADES * 3)) + (halves >> 2 & (SPADES * 3));
        Ranks((counts + SPADES * u64::from(8 - count)) >> 3 & SPADES)
    }

    /// The ranks that are here, if each is here exactly `count` times.
    pub(super) fn ranks_of_exactly(self, count: u8) -> Option<Ranks> {
        Some(self.ranks_with(count)).filter(|ranks| ranks.len() * count == self.len())
    }
}

/// A set of ranks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Ranks(u64);

impl Ranks {
    pub(super) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn at_least(self, rank: u8) -> Self {
        Self(self.0 & u64::MAX << (4 * rank))
    }

    pub(super) fn contains(self, rank: u8) -> bool {
        self.0 >> (4 * rank) & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        Cards(self.0).iter().map(Card::rank)
    }

    /// All four suits of each.
    pub(super) fn cards(self) -> Cards {
        Cards(self.0 * 15)
    }

    /// The top ranks of the stretches of `length` consecutive ranks.
    pub(super) fn stretch_tops(self, length: u8) -> Self {
        Self((1..length).fold(self.0, |tops, _| tops << 4 & self.0))
    }

    /// Each stretch of `shortest` or more consecutive ranks, at its full length.
    pub(super) fn stretches(self, shortest: u8) -> impl Iterator<Item = RangeInclusive<u8>> {
        let mut tops = self.stretch_tops(shortest);
        std::iter::from_fn(move || {
            let first = tops.iter().next()?;
            let mut last = first;
            while tops.contains(last + 1) {
                last += 1;
            }
            tops = tops.at_least(last + 1);
            Some(first + 1 - shortest..=last)
        })
    }

    pub(super) fn is_stretch(self) -> bool {
        self.0 != 0 && self.stretch_tops(2).len() + 1 == self.len()
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |all, card| all | card)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = (usize::from(self.rank()), self.suit() as usize);
        write!(f, "{}{}", &RANKS[rank..=rank], &SUITS[suit..=suit])
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(self.iter()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl FromStr for Card {
    type Err = Unreadable;

    /// In either case, and with `10` for `T`.
    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let &[rank, suit] = text.replace("10", "T").as_bytes() else { return Err(Unreadable) };
        let rank = RANKS.find(char::from(rank.to_ascii_uppercase())).ok_or(Unreadable)?;
        let suit = SUITS.find(char::from(suit.to_ascii_lowercase())).ok_or(Unreadable)?;
        Ok(Self((rank * 4 + suit) as u8))
    }
}

impl FromStr for Cards {
    type Err = Unreadable;

    /// No card may be named twice.
    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let cards: Vec<Card> = list(text)?;
        Some(Self::from_iter(cards.iter().copied()))
            .filter(|set| usize::from(set.len()) == cards.len())
            .ok_or(Unreadable)
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> Self {
        card.0
    }
}

impl TryFrom<u8> for Card {
    type Error = Unreadable;

    fn try_from(number: u8) -> Result<Self, Unreadable> {
        (number < 52).then_some(Self(number)).ok_or(Unreadable)
    }
}

impl From<Cards> for u64 {
    fn from(cards: Cards) -> Self {
        cards.0
    }
}

impl TryFrom<u64> for Cards {
    type Error = Unreadable;

    fn try_from(bits: u64) -> Result<Self, Unreadable> {
        (bits <= Self::PACK.0).then_some(Self(bits)).ok_or(Unreadable)
    }
}

serde_as_text!(Card, u8);
serde_as_text!(Cards, u64);
