//! The combinations of Northern Tiến lên, where suits and colours must be followed.

use serde::{Deserialize, Serialize};

use super::{Cards, House, Illegal, Kind, Play};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct North {
    /// A quad beats up to this many 2s.
    pub quad_chops: u8,
    pub two_ends_runs: bool,
    /// Any two 2s may be led, and three 2s beat any triple.
    pub loose_twos: bool,
}

impl North {
    pub(super) fn judge(self, cards: Cards, table: Option<Play>) -> Result<Play, Illegal> {
        let play = Play::plain(cards)?;
        let one_colour = || cards.iter().all(|card| card.suit().is_red() == play.top.suit().is_red());
        match play.kind {
            Kind::Pair if !one_colour() && !(play.top.is_two() && (self.loose_twos || table.is_some())) => {
                Err(Illegal::MixedColours)
            }
            Kind::PairRun => Err(Illegal::NoCombination),
            Kind::Run if cards.len() < 3 => Err(Illegal::NoCombination),
            Kind::Run if play.top.is_two() && !self.two_ends_runs => Err(Illegal::TwoInRun),
            Kind::Run if cards.suits().count_ones() > 1 => Err(Illegal::MixedSuits),
            _ => table
                .filter(|&table| !self.beats(play, table))
                .map_or(Ok(play), |table| Err(Illegal::DoesNotBeat(House::North(self), table))),
        }
    }

    fn beats(self, play: Play, table: Play) -> bool {
        if play.kind == Kind::Quad && table.is_twos() {
            return table.cards.len() <= self.quad_chops;
        }
        let any_suits = play.is_twos() || self.loose_twos && play.kind == Kind::Triple && play.top.is_two();
        play.has_shape_of(table)
            && play.top > table.top
            && (any_suits || play.cards.suits() == table.cards.suits())
    }
}
