//! Places and points. Every point is a payment from one seat to another, so a deal sums to zero.

use serde::{Deserialize, Serialize};

use super::{House, Kind, Standing, State, south};
use crate::games::{Outcome, Seat};

const INSTANT_WIN: u8 = 6;
/// What a whole unplayed hand costs when cards are counted.
const WHOLE_HAND: u8 = 26;
const BOMB: u8 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    pub from: Seat,
    pub to: Seat,
    pub points: u8,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Place,
    InstantWin,
    Cards,
    Frozen,
    ShutOut,
    TenOfHearts,
    Leftovers,
    Chop,
    Bomb,
}

impl State {
    fn pay(&mut self, from: Seat, to: Seat, points: u8, reason: Reason) {
        if points > 0 {
            self.payments.push(Payment { from, to, points, reason });
        }
    }

    /// For a trick that ends on a bomb.
    pub(super) fn pay_for_trick(&mut self) {
        let is_chop = |beaten, play| south::is_choppable(beaten) && south::power(play) > 0;
        match (self.table.house, &self.table.trick[..]) {
            (House::PaoDeKuai(_), &[.., (owner, play)]) if play.kind == Kind::Bomb => {
                self.table.after(owner).for_each(|other| self.pay(other, owner, BOMB, Reason::Bomb));
            }
            (House::South(_), trick @ &[.., (payer, beaten), (owner, play)])
                if is_chop(beaten, play) && !self.hand(payer).is_empty() =>
            {
                let chopped = trick.windows(2).filter(|pair| is_chop(pair[0].1, pair[1].1));
                self.pay(payer, owner, chopped.map(|pair| south::value(pair[0].1.cards)).sum(), Reason::Chop);
            }
            _ => {}
        }
    }

    pub(super) fn pay_for_deal(&mut self) {
        let mut order: Vec<Seat> = self.table.seats().collect();
        order.sort_by_key(|&seat| self.merit(seat));
        let (winner, losers) = (order[0], &order[1..]);
        match self.table.house {
            House::South(rules) if self.instant_win.is_some() => {
                let points = if rules.counts_cards { WHOLE_HAND } else { INSTANT_WIN };
                losers.iter().for_each(|&loser| self.pay(loser, winner, points, Reason::InstantWin));
            }
            House::North(_) => self.pay_for_places(&order),
            House::South(rules) => self.pay_southern(&order, rules.counts_cards),
            House::PaoDeKuai(_) => losers.iter().for_each(|&loser| self.pay_for_cards(loser, winner)),
        }
    }

    fn pay_for_places(&mut self, order: &[Seat]) {
        for (place, &lower) in order.iter().enumerate() {
            order[..place].iter().for_each(|&higher| self.pay(lower, higher, 1, Reason::Place));
        }
    }

    fn pay_southern(&mut self, order: &[Seat], counts_cards: bool) {
        let unfrozen = order.partition_point(|&seat| self.table.player(seat).standing != Standing::Frozen);
        if !counts_cards {
            self.pay_for_places(&order[..unfrozen]);
        }
        for (place, &loser) in order.iter().enumerate().skip(1) {
            let (hand, frozen) = (self.hand(loser), place >= unfrozen);
            match (frozen, counts_cards) {
                (true, true) => self.pay(loser, order[0], WHOLE_HAND, Reason::Frozen),
                (true, false) => self.pay(loser, order[0], 2 * (order.len() as u8 - 1), Reason::Frozen),
                (false, true) => self.pay(loser, order[0], hand.len(), Reason::Cards),
                (false, false) => {}
            }
            let creditor = order[if frozen || counts_cards { 0 } else { place - 1 }];
            self.pay(loser, creditor, south::value(hand), Reason::Leftovers);
        }
    }

    fn pay_for_cards(&mut self, loser: Seat, winner: Seat) {
        let (points, reason) = match self.hand(loser).len() {
            1 => (0, Reason::Cards),
            cards if self.table.has_played(loser) => (cards, Reason::Cards),
            cards => (2 * cards, Reason::ShutOut),
        };
        self.pay(loser, winner, points, reason);
        if [Some(loser), Some(winner)].contains(&self.doubled) {
            self.pay(loser, winner, points, Reason::TenOfHearts);
        }
    }

    /// Lower is better. Those who still hold cards are ranked by how many.
    fn merit(&self, seat: Seat) -> (u8, u8) {
        let player = self.table.player(seat);
        match player.standing {
            Standing::Out(before) => (0, before),
            Standing::Playing => (1, player.cards),
            Standing::Sunk(before) => (2, u8::MAX - before),
            Standing::Frozen => (3, 0),
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let mut scores = vec![0; self.hands.len()];
        for payment in &self.payments {
            scores[payment.from.index()] -= i32::from(payment.points);
            scores[payment.to.index()] += i32::from(payment.points);
        }
        Outcome::ranked(&self.table.seats().map(|seat| self.merit(seat)).collect::<Vec<_>>(), scores)
    }
}
