//! A house together with the options that came after its layout was frozen.
//!
//! A [`House`] travels in every view and cannot grow. So the later options are read from the round's
//! [`Rules`] wherever they are needed, and are never sent or stored beside it.

use super::{Card, Cards, House, Illegal, Kind, Play};
use crate::games::Rules;

/// The options that release 1 lacks. With all of them off, the games are release 1's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LaterOptions {
    /// Pao De Kuai: the cards of a bomb are only played together.
    pub(super) whole_bombs: bool,
    /// Pao De Kuai: triples may take one kicker each instead of two.
    pub(super) one_kicker: bool,
    /// Tiến lên: whoever feeds the winner's last card pays for the others.
    pub(super) pays_for_feeding: bool,
    /// Northern Tiến lên: chops, leftovers and frozen hands are paid for.
    pub(super) penalties: bool,
}

impl LaterOptions {
    pub(super) fn of(rules: &Rules) -> Self {
        Self {
            whole_bombs: rules.get("split-bombs") == "no",
            one_kicker: rules.get("one-kicker") == "yes",
            pays_for_feeding: rules.get("pay-for-feeding") == "on",
            penalties: rules.get("penalties") == "on",
        }
    }

    /// How many kickers each triple may have in a lead, or must have in an answer to `table`.
    pub(super) fn kickers(self, table: Option<Play>) -> &'static [u8] {
        match table {
            _ if !self.one_kicker => &[2],
            None => &[2, 1],
            Some(Play { kind: Kind::Triples(count), cards, .. }) if cards.len() == 4 * count => &[1],
            Some(_) => &[2],
        }
    }
}

/// Why a play or a pass is refused, under any options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objection {
    Illegal(Illegal),
    /// The play would break up the bomb that this card belongs to.
    SplitsBomb(Card),
    /// Triples that have neither one kicker each nor two, where either would do.
    NeedsOneOrTwoKickers,
    /// The cards do not beat this play, whose triples have one kicker each.
    DoesNotBeatOneKicker(Play),
    /// Fewer than five ranks in a row, in Pao De Kuai.
    ShortStraight,
}

impl From<Illegal> for Objection {
    fn from(why: Illegal) -> Self {
        Self::Illegal(why)
    }
}

impl Objection {
    /// The nearest refusal that a host can send, since [`Illegal`] is frozen.
    pub(super) fn nearest_illegal(self, house: House) -> Illegal {
        match self {
            Self::Illegal(why) => why,
            Self::SplitsBomb(_) | Self::NeedsOneOrTwoKickers | Self::ShortStraight => Illegal::NoCombination,
            Self::DoesNotBeatOneKicker(table) => Illegal::DoesNotBeat(house, table),
        }
    }
}

/// All the rules about which cards make a play, and what beats it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ruleset {
    pub(super) house: House,
    pub(super) later: LaterOptions,
}

impl From<House> for Ruleset {
    /// With every later option off.
    fn from(house: House) -> Self {
        Self { house, later: LaterOptions::default() }
    }
}

impl Ruleset {
    /// `None` for a game without cards.
    pub fn of(rules: &Rules) -> Option<Self> {
        Some(Self { house: House::of(rules)?, later: LaterOptions::of(rules) })
    }

    pub fn house(self) -> House {
        self.house
    }

    /// Reads `cards`, out of `hand`, as a lead or as an answer to `table`.
    pub fn judge(self, cards: Cards, hand: Cards, table: Option<Play>) -> Result<Play, Objection> {
        match self.house {
            House::North(rules) => Ok(rules.judge(cards, table)?),
            House::South(rules) => Ok(rules.judge(cards, table)?),
            House::PaoDeKuai(rules) => rules.judge(cards, hand, table, self.later),
        }
    }

    /// The cards of `hand` that may not be played apart from their bombs.
    pub(super) fn bound_cards(self, hand: Cards) -> Cards {
        match self.house {
            House::PaoDeKuai(rules) if self.later.whole_bombs => rules.bombs(hand),
            _ => Cards::NONE,
        }
    }

    /// Whether chops, leftovers and frozen hands are paid for.
    pub(super) fn has_penalties(self) -> bool {
        match self.house {
            House::North(_) => self.later.penalties,
            House::South(_) => true,
            House::PaoDeKuai(_) => false,
        }
    }
}
