//! Judging a hand by its best split into combinations.
//!
//! Each combination has a *burden*: about 100 for one that needs the lead and will lose it, and
//! below 0 for one that wins the lead back.

use std::collections::HashMap;

use crate::games::cards::{Card, Cards, House, Kind, Play, Suits, table::Turn};

/// An opponent with this few cards is about to go out.
const DANGER_CARDS: u8 = 3;

pub(in crate::games::cards) struct Planner<'a> {
    turn: Turn<'a>,
    house: House,
    /// The burdens of hands already split.
    known: HashMap<Cards, i32>,
}

impl<'a> Planner<'a> {
    pub(in crate::games::cards) fn new(turn: Turn<'a>) -> Self {
        Self { turn, house: turn.table.house, known: HashMap::new() }
    }

    /// Puts legal choices in order, best first; `None` is a pass.
    pub(super) fn sort(&mut self, choices: &mut [Option<Play>]) {
        choices.sort_by_cached_key(|&choice| match choice {
            Some(play) => self.harm(play),
            None => self.split(self.turn.hand) + self.urge(),
        });
    }

    /// Whether the best split has fewer plays after `play` than before.
    pub(in crate::games::cards) fn is_progress(&mut self, play: Play) -> bool {
        self.plays_for(self.turn.hand - play.cards) < self.plays_for(self.turn.hand)
    }

    /// How many plays the best split of some cards has.
    pub(in crate::games::cards) fn plays_for(&mut self, cards: Cards) -> u8 {
        self.plan(cards).len() as u8
    }

    /// Those that are kickers in the best split of some cards.
    pub(in crate::games::cards) fn kickers(&mut self, cards: Cards) -> Cards {
        let of_play = |play: Play| play.cards.iter().filter(move |&card| play.is_kicker(card));
        self.plan(cards).into_iter().flat_map(of_play).collect()
    }

    /// Whether `play` takes part of a combination of the best split, and no other split makes up for it.
    pub(in crate::games::cards) fn is_broken_by(&mut self, play: Play) -> bool {
        let is_cut = |combination: &Play| {
            let core: Cards = combination.cards.iter().filter(|&card| !combination.is_kicker(card)).collect();
            !(core & play.cards).is_empty() && !play.cards.contains(core)
        };
        self.plan(self.turn.hand).iter().any(is_cut) && !self.is_progress(play)
    }

    /// The combinations of the best split of some cards.
    pub(super) fn plan(&mut self, mut rest: Cards) -> Vec<Play> {
        let mut plan = Vec::new();
        while let Some((_, play)) = self.best_start(rest) {
            plan.push(play);
            rest = rest - play.cards;
        }
        plan
    }

    /// How badly off a play leaves us.
    fn harm(&mut self, play: Play) -> i32 {
        let rest = self.turn.hand - play.cards;
        if rest.is_empty() {
            return i32::MIN;
        }
        let left = self.split(rest);
        let one_play_left = self.turn.ruleset().judge(rest, rest, None).is_ok() && !self.is_stranded(rest);
        if one_play_left && self.is_unbeatable(play) {
            return i32::MIN + 1;
        }
        let rank = i32::from(play.top.rank());
        let feeds_last_card = play.kind == Kind::Single && self.fewest_cards() == 1;
        let risk = if feeds_last_card { 25 * (i32::from(Card::TWO) - rank) } else { 0 };
        // A lead follows the best plan, and starts at its weak end.
        let own = if self.turn.table.to_beat().is_none() { self.burden(play) * 3 / 4 + 2 * rank } else { 0 };
        left + own + risk
    }

    /// How much harm is worth taking to answer rather than pass.
    fn urge(&self) -> i32 {
        let top = self.turn.table.to_beat().map_or(0, |table| table.top.rank());
        let chops =
            self.turn.table.to_beat().is_some_and(|table| table.is_twos() || self.house.power(table) > 0);
        match top {
            _ if chops || self.fewest_cards() <= DANGER_CARDS => 250,
            _ if self.turn.hand.len() <= 5 => 60,
            Card::ACE => 50,
            _ => 8,
        }
    }

    fn fewest_cards(&self) -> u8 {
        self.turn.rivals().map(|rival| self.turn.table.player(rival).cards).min().unwrap_or(0)
    }

    /// Leaving aside chops and bombs, which are rare.
    fn is_unbeatable(&self, play: Play) -> bool {
        let unseen = self.turn.unseen();
        // Four unseen cards of a rank are seldom in one hand, so they are not held to be a bomb.
        match play.kind {
            Kind::Single | Kind::Pair | Kind::Triple => self
                .house
                .plays(unseen, Some(play), Suits::Merged)
                .iter()
                .all(|other| other.kind != play.kind),
            _ => self.house.power(play) > 0 || play.top.rank() >= Card::ACE,
        }
    }

    fn is_stranded(&self, hand: Cards) -> bool {
        self.turn.table.out_on_two_penalised && hand.highest().is_some_and(Card::is_two)
    }

    fn split(&mut self, hand: Cards) -> i32 {
        if let Some(&burden) = self.known.get(&hand) {
            return burden;
        }
        let best = self.best_start(hand).map_or(0, |(burden, _)| burden);
        self.known.insert(hand, best);
        best
    }

    /// The burden of the best split, and its combination that holds the lowest card. Only an empty
    /// hand has none, since a card is a single or else part of a bomb.
    fn best_start(&mut self, hand: Cards) -> Option<(i32, Play)> {
        let lowest = hand.lowest()?;
        let plays = self.turn.ruleset().plays(hand, None, Suits::Merged);
        plays
            .into_iter()
            .filter(|play| play.cards.contains(lowest))
            .map(|play| (self.burden(play) + self.split(hand - play.cards), play))
            .min_by_key(|&(burden, _)| burden)
    }

    fn burden(&self, play: Play) -> i32 {
        let (rank, cards) = (i32::from(play.top.rank()), i32::from(play.cards.len()));
        match play.kind {
            _ if self.house.power(play) > 0 => -90,
            Kind::Single | Kind::Pair | Kind::Triple if play.top.is_two() => 10 - 50 * cards,
            Kind::Single => 100 - 7 * rank,
            Kind::Pair => 90 - 7 * rank,
            Kind::Triple | Kind::Triples(1) => 70 - 6 * rank,
            _ => 70 - 3 * rank - 3 * cards,
        }
    }
}
