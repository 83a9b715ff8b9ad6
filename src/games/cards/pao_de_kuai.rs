//! The combinations of Pao De Kuai, where only ranks count and triples take kickers.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, House, Illegal, Kind, Play};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaoDeKuai {
    /// Three cards fewer, and 15 to a hand.
    pub short_deck: bool,
    pub must_beat: bool,
    pub aces_are_bomb: bool,
    pub four_with_kickers: bool,
    /// A last play may lack kickers as an answer too, not only as a lead.
    pub short_answers: bool,
    pub ten_of_hearts: bool,
}

impl PaoDeKuai {
    pub(super) fn deck(self) -> Cards {
        Cards::PACK
            - Cards::named("Ad 2c 2d 2h")
            - Cards::named(if self.short_deck { "Kd Ac Ah" } else { "" })
    }

    /// `is_last` when the cards are the player's whole hand.
    pub(super) fn judge(self, cards: Cards, table: Option<Play>, is_last: bool) -> Result<Play, Illegal> {
        let Some(table) = table else { return self.read(cards, is_last) };
        let play = match (self.read(cards, is_last), table.kind) {
            (Ok(play), _) if play.kind == Kind::Bomb && table.kind != Kind::Bomb => return Ok(play),
            (Ok(play), Kind::Bomb) => Some(play),
            // Cards can have several readings, and the table says which is meant.
            (_, Kind::Triples(count)) => triples(cards, count, is_last && self.short_answers),
            (_, Kind::FourWithTwo | Kind::FourWithThree) => self.four(cards),
            (read, _) => read.ok().filter(|play| play.has_shape_of(table)),
        };
        play.filter(|play| play.kind == table.kind && play.top.rank() > table.top.rank())
            .ok_or(Illegal::DoesNotBeat(House::PaoDeKuai(self), table))
    }

    fn read(self, cards: Cards, is_last: bool) -> Result<Play, Illegal> {
        if let Ok(play) = Play::plain(cards) {
            match play.kind {
                Kind::Quad => return Ok(Play { kind: Kind::Bomb, ..play }),
                Kind::Triple if self.aces_are_bomb && play.top.rank() == Card::ACE => {
                    return Ok(Play { kind: Kind::Bomb, ..play });
                }
                Kind::Triple => {}
                Kind::Run if cards.len() < 5 => return Err(Illegal::NoCombination),
                Kind::Run if play.top.is_two() => return Err(Illegal::TwoInRun),
                _ => return Ok(play),
            }
        }
        let longest = |short| (1..=cards.len() / 3).rev().find_map(|count| triples(cards, count, short));
        longest(is_last).or_else(|| self.four(cards)).ok_or_else(|| match longest(true) {
            Some(Play { kind: Kind::Triples(triples), .. }) => Illegal::NeedsKickers { triples },
            _ => Illegal::NoCombination,
        })
    }

    fn four(self, cards: Cards) -> Option<Play> {
        let top = (cards & cards.ranks_with(4).cards()).highest().filter(|_| self.four_with_kickers)?;
        match cards.len() {
            6 => Some(Play { cards, kind: Kind::FourWithTwo, top }),
            7 => Some(Play { cards, kind: Kind::FourWithThree, top }),
            _ => None,
        }
    }
}

/// The highest chain of `count` triples, with two kickers each or, if `short`, fewer.
fn triples(cards: Cards, count: u8, short: bool) -> Option<Play> {
    let fits = cards.len() == 5 * count || short && cards.len() < 5 * count;
    let top = (cards & cards.ranks_with(3).stretch_tops(count).cards()).highest().filter(|_| fits)?;
    Some(Play { cards, kind: Kind::Triples(count), top })
}
