//! The few choices that a playout considers. Like the full listing, this only proposes sets of
//! cards, and the rules judge each one.
//!
//! It leaves out most plays that differ only in their suits or kickers. But whoever has a legal play
//! gets at least one, so the list also tells whether a pass is allowed.

use super::split::runs_in;
use crate::games::cards::{Card, Cards, House, Kind, Play, Suit, card::Ranks, table::Turn};

/// Refills `choices`. `None` is a pass, and comes last.
pub(super) fn fill(turn: Turn<'_>, choices: &mut Vec<Option<Play>>) {
    choices.clear();
    let to_beat = turn.table.to_beat();
    let free = turn.hand - turn.ruleset().bound_cards(turn.hand);
    let mut list = Shortlist { turn, to_beat, free, choices };
    list.add_sets();
    list.add_stretches();
    list.add_bombs();
    if !turn.table.house.is_tien_len() {
        list.add_triples();
    }
    if to_beat.is_some() && !choices.iter().flatten().any(|&play| turn.is_forced_by(play)) {
        choices.push(None);
    }
}

struct Shortlist<'a> {
    turn: Turn<'a>,
    to_beat: Option<Play>,
    /// The hand, without any bomb that must stay whole.
    free: Cards,
    choices: &'a mut Vec<Option<Play>>,
}

impl Shortlist<'_> {
    /// Whether the cards are a legal play.
    fn offer(&mut self, cards: Cards) -> bool {
        let Ok(play) = self.turn.judge(cards) else { return false };
        if !self.choices.iter().flatten().any(|listed| listed.cards == cards) {
            self.choices.push(Some(play));
        }
        true
    }

    /// Offers `width` cards from each of `length` ranks down from `top`, in the lowest suits that will do.
    fn offer_block(&mut self, pool: Cards, top: u8, length: u8, width: u8) {
        let cards = pool.block(top, length, width);
        if !self.offer(cards)
            && self.turn.table.house.is_tien_len()
            && let Some(used) = cards.highest()
            && let Some(best) = (pool & Cards::of_rank(top)).highest().filter(|&best| best > used)
        {
            self.offer((cards - used) | best);
        }
    }

    /// The ranks that the top of a play might have.
    fn high_enough(&self, ranks: Ranks) -> Ranks {
        self.to_beat.map_or(ranks, |table| ranks.at_least(table.top.rank()))
    }

    /// Singles, pairs and Tiến lên's triples.
    fn add_sets(&mut self) {
        let house = self.turn.table.house;
        let widths = match self.to_beat.map(|table| table.kind) {
            None if house.is_tien_len() => 1..=3,
            None => 1..=2,
            Some(Kind::Single) => 1..=1,
            Some(Kind::Pair) => 2..=2,
            Some(Kind::Triple) => 3..=3,
            Some(_) => return,
        };
        for width in widths {
            for rank in self.high_enough(self.free.ranks_with(width)).iter() {
                if matches!(house, House::North(_)) {
                    self.add_every_set(self.free & Cards::of_rank(rank), width, Cards::NONE);
                } else {
                    self.offer_block(self.free, rank, 1, width);
                }
            }
            // The highest suit of the highest rank may be what stops a last card.
            if let Some(highest) = self.free.highest().filter(|_| width == 1 && house.is_tien_len()) {
                self.offer(highest.into());
            }
        }
    }

    fn add_every_set(&mut self, pool: Cards, width: u8, chosen: Cards) {
        for card in pool.iter() {
            if width == 1 {
                self.offer(chosen | card);
            } else {
                self.add_every_set(pool & Cards::above(card), width - 1, chosen | card);
            }
        }
    }

    fn add_stretches(&mut self) {
        match self.turn.table.house {
            House::North(_) => {
                for suit in Suit::ALL {
                    self.add_stretches_of(Kind::Run, self.free & Cards::of_suit(suit), 3);
                }
            }
            House::South(_) => self.add_stretches_of(Kind::Run, self.free, 3),
            House::PaoDeKuai(_) => {
                self.add_stretches_of(Kind::Run, self.free, 5);
                self.add_stretches_of(Kind::PairRun, self.free, 2);
            }
        }
    }

    fn add_stretches_of(&mut self, kind: Kind, pool: Cards, shortest: u8) {
        let width = if kind == Kind::Run { 1 } else { 2 };
        let lengths = match self.to_beat {
            None => shortest..=Card::TWO + 1,
            Some(table) if table.kind == kind => table.cards.len() / width..=table.cards.len() / width,
            Some(_) => return,
        };
        let ranks = pool.ranks_with(width);
        for length in lengths {
            let tops = self.high_enough(ranks.stretch_tops(length));
            if tops.is_empty() {
                break;
            }
            for top in tops.iter() {
                self.offer_block(pool, top, length, width);
            }
        }
    }

    /// These may beat other kinds, so they are offered whatever is on the table.
    fn add_bombs(&mut self) {
        let hand = self.turn.hand;
        for rank in hand.ranks_with(4).iter() {
            self.offer(Cards::of_rank(rank));
        }
        match self.turn.table.house {
            House::South(_) => {
                let pairs = hand.ranks_with(2);
                for length in (3..).take_while(|&length| !pairs.stretch_tops(length).is_empty()) {
                    for top in pairs.stretch_tops(length).iter() {
                        self.offer_block(hand, top, length, 2);
                    }
                }
            }
            House::PaoDeKuai(rules) if rules.aces_are_bomb && hand.ranks_with(3).contains(Card::ACE) => {
                self.offer(hand & Cards::of_rank(Card::ACE));
            }
            House::North(_) | House::PaoDeKuai(_) => {}
        }
    }

    /// Pao De Kuai's triples and airplanes, and the last play that may lack kickers.
    fn add_triples(&mut self) {
        let triples = self.free.ranks_with(3);
        let counts = match self.to_beat.map(|table| table.kind) {
            _ if self.turn.hand.ranks_with(3).is_empty() => return,
            None => 1..=triples.len(),
            Some(Kind::Triples(count)) => count..=count,
            Some(_) => return,
        };
        self.offer(self.turn.hand);
        for count in counts {
            for top in self.high_enough(triples.stretch_tops(count)).iter() {
                for each in self.turn.later.kickers(self.to_beat) {
                    self.add_kickers(self.free.block(top, count, 3), count * each);
                }
            }
        }
    }

    /// Offers `chain` with each of a few likely sets of `count` kickers.
    fn add_kickers(&mut self, chain: Cards, count: u8) {
        let rest = self.free - chain;
        if rest.len() < count {
            return;
        }
        let outside_runs = runs_in(rest, self.turn.table.house).fold(rest, |left, run| left - run.cards);
        for pool in [outside_runs, rest] {
            let singles = pool - pool.ranks_with(2).cards();
            let pairs = pool - singles - pool.ranks_with(3).cards();
            for favoured in [singles, pairs, pool] {
                let kickers = favoured.lowest_few(count);
                self.offer(chain | kickers | (rest - kickers).lowest_few(count - kickers.len()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Seat,
        cards::{Suits, tests::Deal},
    };

    #[test]
    fn has_a_play_and_a_pass_just_when_the_rules_do() {
        let mut choices = Vec::new();
        for deal in Deal::positions(150) {
            let turn = deal.0.turn_of(Seat(deal.turn()));
            fill(turn, &mut choices);
            assert_eq!(choices.contains(&None), turn.judge_pass().is_ok(), "{deal:?}");
            assert_eq!(
                choices.iter().any(Option::is_some),
                !turn.plays(Suits::Merged).is_empty(),
                "{deal:?}"
            );
        }
    }
}
