//! The combinations of Pao De Kuai, where only ranks count and triples take kickers.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Card, Cards, House, Illegal, Kind, Objection, Play, ruleset::LaterOptions};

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
        // A bot asks for the deck at every turn of a playout, so the names are read only once.
        static FULL: LazyLock<Cards> = LazyLock::new(|| Cards::PACK - Cards::named("Ad 2c 2d 2h"));
        static SHORT: LazyLock<Cards> = LazyLock::new(|| *FULL - Cards::named("Kd Ac Ah"));
        if self.short_deck { *SHORT } else { *FULL }
    }

    pub(super) fn judge(
        self,
        cards: Cards,
        hand: Cards,
        table: Option<Play>,
        later: LaterOptions,
    ) -> Result<Play, Objection> {
        let is_last = cards == hand;
        let play = match table {
            None => self.read(cards, is_last, later)?,
            Some(table) => self.answer(cards, table, is_last, later)?,
        };
        if !later.whole_bombs {
            return Ok(play);
        }
        let Some(card) = self.split_by(play, hand) else { return Ok(play) };
        // A lead is legal if any reading is: a last `5555666` reads first as a short airplane, which
        // splits the 5s, but is also four with three.
        let as_four = self.four(cards).filter(|&four| table.is_none() && self.split_by(four, hand).is_none());
        as_four.ok_or(Objection::SplitsBomb(card))
    }

    /// The cards of the bombs in `hand`.
    pub(super) fn bombs(self, hand: Cards) -> Cards {
        let aces = hand & Cards::of_rank(Card::ACE);
        let fours = hand.ranks_with(4).cards();
        if self.aces_are_bomb && aces.len() == 3 { fours | aces } else { fours }
    }

    /// A card that `play` takes out of a bomb in `hand`. A bomb stays whole if it is played alone, or
    /// if all its cards carry kickers together: as a four, or as the triple that three aces are.
    fn split_by(self, play: Play, hand: Cards) -> Option<Card> {
        let carries = |card: Card| match play.kind {
            Kind::Bomb => true,
            Kind::FourWithTwo | Kind::FourWithThree => !play.is_kicker(card),
            Kind::Triples(_) => card.rank() == Card::ACE && !play.is_kicker(card),
            _ => false,
        };
        (play.cards & self.bombs(hand)).iter().find(|&card| !carries(card))
    }

    /// `is_last` when the cards are the player's whole hand.
    fn answer(
        self,
        cards: Cards,
        table: Play,
        is_last: bool,
        later: LaterOptions,
    ) -> Result<Play, Objection> {
        let kickers = later.kickers(Some(table));
        let play = match (self.read(cards, is_last, later), table.kind) {
            (Ok(play), _) if play.kind == Kind::Bomb && table.kind != Kind::Bomb => return Ok(play),
            (Ok(play), Kind::Bomb) => Some(play),
            // Cards can have several readings, and the table says which is meant.
            (_, Kind::Triples(count)) => triples(cards, count, kickers, is_last && self.short_answers),
            (_, Kind::FourWithTwo | Kind::FourWithThree) => self.four(cards),
            (read, _) => read.ok().filter(|play| play.has_shape_of(table)),
        };
        match play.filter(|play| play.kind == table.kind && play.top.rank() > table.top.rank()) {
            Some(play) => Ok(play),
            None if kickers == [1] => Err(Objection::DoesNotBeatOneKicker(table)),
            None => Err(Illegal::DoesNotBeat(House::PaoDeKuai(self), table).into()),
        }
    }

    fn read(self, cards: Cards, is_last: bool, later: LaterOptions) -> Result<Play, Objection> {
        if let Ok(play) = Play::plain(cards) {
            match play.kind {
                Kind::Quad => return Ok(Play { kind: Kind::Bomb, ..play }),
                Kind::Triple if self.aces_are_bomb && play.top.rank() == Card::ACE => {
                    return Ok(Play { kind: Kind::Bomb, ..play });
                }
                Kind::Triple => {}
                Kind::Run if cards.len() < 5 => return Err(Objection::ShortStraight),
                Kind::Run if play.top.is_two() => return Err(Illegal::TwoInRun.into()),
                _ => return Ok(play),
            }
        }
        let kickers = later.kickers(None);
        let longest =
            |short| (1..=cards.len() / 3).rev().find_map(|count| triples(cards, count, kickers, short));
        longest(is_last).or_else(|| self.four(cards)).ok_or_else(|| match longest(true) {
            Some(_) if later.one_kicker => Objection::NeedsOneOrTwoKickers,
            Some(Play { kind: Kind::Triples(triples), .. }) => Illegal::NeedsKickers { triples }.into(),
            _ => Illegal::NoCombination.into(),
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

/// The highest chain of `count` triples, with one of these numbers of `kickers` each or, if `short`, fewer.
fn triples(cards: Cards, count: u8, kickers: &[u8], short: bool) -> Option<Play> {
    let mut sizes = kickers.iter().map(|each| (3 + each) * count);
    let fits = sizes.any(|size| cards.len() == size || short && cards.len() < size);
    let top = (cards & cards.ranks_with(3).stretch_tops(count).cards()).highest().filter(|_| fits)?;
    Some(Play { cards, kind: Kind::Triples(count), top })
}
