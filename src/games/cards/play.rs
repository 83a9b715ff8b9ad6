//! A set of cards read as a combination, and the reasons for refusing one.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, House};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Combination", rename_all = "kebab-case")]
pub enum Kind {
    Single,
    Pair,
    Triple,
    Quad,
    /// Pao De Kuai's straight too.
    Run,
    PairRun,
    /// So many consecutive triples, with their kickers.
    Triples(u8),
    Bomb,
    FourWithTwo,
    FourWithThree,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub cards: Cards,
    pub kind: Kind,
    /// The highest card that counts in a comparison, so never a kicker.
    pub top: Card,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardsIllegal")]
pub enum Illegal {
    NotYourTurn,
    NoCards,
    Repeated(Card),
    NotInHand(Card),
    NoCombination,
    /// A Northern pair of two colours.
    MixedColours,
    /// A Northern run of several suits.
    MixedSuits,
    TwoInRun,
    /// Triples that lack some of their kickers.
    NeedsKickers {
        triples: u8,
    },
    DoesNotBeat(House, Play),
    MustInclude(Card),
    /// The last-card guard: a single must be of this card's rank.
    MustPlayHighest(Card),
    /// A player who has passed may come back only with four or more pairs.
    Locked,
    MustLead,
    MustBeat,
}

impl Play {
    /// Cards that are all of one rank, or consecutive ranks of one or two cards each. A 2 may end
    /// those; whoever calls decides whether it may.
    pub(super) fn plain(cards: Cards) -> Result<Self, Illegal> {
        let top = cards.highest().ok_or(Illegal::NoCards)?;
        let stretch = |count| cards.ranks_of_exactly(count).is_some_and(|ranks| ranks.is_stretch());
        let kind = if Cards::of_rank(top.rank()).contains(cards) {
            [Kind::Single, Kind::Pair, Kind::Triple, Kind::Quad][usize::from(cards.len()) - 1]
        } else if stretch(1) {
            Kind::Run
        } else if stretch(2) {
            Kind::PairRun
        } else {
            return Err(Illegal::NoCombination);
        };
        Ok(Self { cards, kind, top })
    }

    pub(super) fn is_sound(self) -> bool {
        self.cards.contains(self.top) && !matches!(self.kind, Kind::Triples(0 | 6..))
    }

    pub(super) fn has_shape_of(self, other: Self) -> bool {
        self.kind == other.kind && self.cards.len() == other.cards.len()
    }

    pub fn is_kicker(self, card: Card) -> bool {
        let ranks = match self.kind {
            Kind::Triples(count) => count,
            Kind::FourWithTwo | Kind::FourWithThree => 1,
            _ => return false,
        };
        self.top.rank().checked_sub(card.rank()).is_none_or(|below| below >= ranks)
    }

    /// A single 2 or a pair of them.
    pub fn is_twos(self) -> bool {
        self.top.is_two() && matches!(self.kind, Kind::Single | Kind::Pair)
    }
}
