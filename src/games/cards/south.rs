//! The combinations of Southern Tiến lên: chops, instant wins, and what cards are worth in penalties.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, House, Illegal, Kind, Play};

/// Four pairs: the least that can be played after a pass.
pub(super) const COMEBACK_CARDS: u8 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct South {
    /// The deal ends with its first winner, and the others pay for their cards.
    pub counts_cards: bool,
    pub instant_wins: bool,
    pub quad_chops_pair: bool,
    pub chops_after_pass: bool,
}

/// From weakest to strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InstantWin {
    SixPairs,
    FivePairsInARow,
    FourTwos,
    EveryRank,
}

impl South {
    pub(super) fn judge(self, cards: Cards, table: Option<Play>) -> Result<Play, Illegal> {
        let play = Play::plain(cards)?;
        match play.kind {
            Kind::Run | Kind::PairRun if cards.ranks_with(1).len() < 3 => Err(Illegal::NoCombination),
            Kind::Run | Kind::PairRun if play.top.is_two() => Err(Illegal::TwoInRun),
            _ => table
                .filter(|&table| !self.beats(play, table))
                .map_or(Ok(play), |table| Err(Illegal::DoesNotBeat(House::South(self), table))),
        }
    }

    fn beats(self, play: Play, table: Play) -> bool {
        if play.has_shape_of(table) {
            return play.top > table.top;
        }
        let least = match table.kind {
            Kind::Pair if self.quad_chops_pair => QUAD_POWER,
            Kind::Pair => QUAD_POWER + 1,
            _ => power(table) + 1,
        };
        is_choppable(table) && power(play) >= least
    }
}

const QUAD_POWER: u8 = 2;

/// Three pairs, then a quad, then ever longer pair runs. 0 for what cannot chop.
pub(super) fn power(play: Play) -> u8 {
    match play.kind {
        Kind::PairRun if play.cards.len() < COMEBACK_CARDS => 1,
        Kind::PairRun => play.cards.len(),
        Kind::Quad => QUAD_POWER,
        _ => 0,
    }
}

pub(super) fn is_choppable(table: Play) -> bool {
    table.is_twos() || power(table) > 0
}

pub(super) fn instant_win(hand: Cards) -> Option<InstantWin> {
    let below_two = hand - Cards::TWOS;
    [
        (below_two.ranks_with(1).len() == Card::TWO, InstantWin::EveryRank),
        (hand.contains(Cards::TWOS), InstantWin::FourTwos),
        (!below_two.ranks_with(2).stretch_tops(5).is_empty(), InstantWin::FivePairsInARow),
        (hand.ranks_with(2).len() + hand.ranks_with(4).len() >= 6, InstantWin::SixPairs),
    ]
    .into_iter()
    .find_map(|(holds, win)| holds.then_some(win))
}

pub(super) fn twos_and_quads_value(cards: Cards) -> u8 {
    let twos: u8 = (cards & Cards::TWOS).iter().map(|two| 1 + u8::from(two.suit().is_red())).sum();
    twos + 4 * (cards - Cards::TWOS).ranks_with(4).len()
}

/// The pair runs that are left once the 2s and the quads have been counted.
pub(super) fn pair_runs_value(cards: Cards) -> u8 {
    let pairs = (cards - Cards::TWOS - cards.ranks_with(4).cards()).ranks_with(2);
    let ends =
        |length| pairs.stretch_tops(length).iter().filter(|&top| !pairs.contains(top + 1)).count() as u8;
    // A stretch of three is worth 3, and a longer one 3 more.
    3 * ends(3) + 3 * ends(4)
}
