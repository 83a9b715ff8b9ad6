//! A deal from the shuffle to its last card: all the hands, and whose turn comes next.

use serde::{Deserialize, Serialize};

use super::{
    Card, Cards, House, Illegal, InstantWin, Move, Payment, Play, Player, Ruleset, Standing, Table,
    feeding::Feed, ruleset::LaterOptions, south, table::Turn,
};
use crate::games::{Seat, Seed, Setup, derive};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::games) struct State {
    pub(super) table: Table,
    pub(super) hands: Vec<Cards>,
    /// The card that the first play must include.
    pub(super) opening: Option<Card>,
    /// Who was dealt the ten of hearts, where that doubles their payments.
    pub(super) doubled: Option<Seat>,
    pub(super) instant_win: Option<InstantWin>,
    pub(super) payments: Vec<Payment>,
    pub(super) history: Vec<(Seat, Move)>,
    /// This and `feed` are not in the frozen layout. A new host gets them back by playing the round again.
    #[serde(skip)]
    pub(super) later: LaterOptions,
    /// Who has fed whom a last card. It is a secret until the deal ends, since it tells of two hands.
    #[serde(skip)]
    pub(super) feed: Option<Feed>,
}

impl State {
    /// The shuffle is in docs/protocol.md, so that any client can check a deal.
    pub(super) fn shuffled(setup: &Setup, house: House, seed: &Seed) -> Self {
        let mut deck: Vec<Card> = house.deck().iter().collect();
        deck.sort_by_cached_key(|&card| derive(seed, &[card.into()]));
        let hands = deck.chunks(house.hand_size().into()).take(setup.seats.into());
        Self::dealt(setup, house, hands.map(|hand| hand.iter().copied().collect()).collect())
    }

    pub(super) fn dealt(setup: &Setup, house: House, hands: Vec<Cards>) -> Self {
        let holder = |card: Card| Seat::all(hands.len()).find(|seat| hands[seat.index()].contains(card));
        let lowest = hands.iter().filter_map(|hand| hand.lowest()).min();
        let always_opens = setup.rules.get("first-lead") == "opening-card";
        let winner = setup.last_winner.filter(|_| !always_opens);
        let doubles = matches!(house, House::PaoDeKuai(rules) if rules.ten_of_hearts);
        let player = |hand: &Cards| Player { cards: hand.len(), passed: false, standing: Standing::Playing };
        let mut state = Self {
            table: Table {
                house,
                out_on_two_penalised: setup.rules.get("out-on-two") == "penalised",
                players: hands.iter().map(player).collect(),
                turn: winner.or(lowest.and_then(holder)),
                trick: Vec::new(),
                last_trick: Vec::new(),
                played: Cards::NONE,
            },
            opening: lowest.filter(|_| winner.is_none() && (always_opens || house.is_tien_len())),
            doubled: Cards::named("Th").lowest().and_then(holder).filter(|_| doubles),
            instant_win: None,
            payments: Vec::new(),
            history: Vec::new(),
            later: LaterOptions::of(&setup.rules),
            feed: None,
            hands,
        };
        if matches!(house, House::South(rules) if rules.instant_wins) {
            state.look_for_instant_win();
        }
        state
    }

    /// A deal in progress, with no past but what its table shows.
    pub(super) fn at(table: Table, later: LaterOptions, hands: Vec<Cards>) -> Self {
        Self {
            table,
            hands,
            opening: None,
            doubled: None,
            instant_win: None,
            payments: Vec::new(),
            history: Vec::new(),
            later,
            feed: None,
        }
    }

    fn look_for_instant_win(&mut self) {
        let claim =
            |seat: Seat| Some((south::instant_win(self.hand(seat))?, self.hand(seat).highest(), seat));
        if let Some((win, _, seat)) = self.table.seats().filter_map(claim).max() {
            self.instant_win = Some(win);
            self.stand(seat, Standing::Out(0));
            self.finish();
        }
    }

    pub(super) fn hand(&self, seat: Seat) -> Cards {
        self.hands[seat.index()]
    }

    pub(super) fn ruleset(&self) -> Ruleset {
        Ruleset { house: self.table.house, later: self.later }
    }

    pub(super) fn turn_of(&self, seat: Seat) -> Turn<'_> {
        Turn { table: &self.table, later: self.later, seat, hand: self.hand(seat), opening: self.opening }
    }

    /// `None` passes.
    pub(super) fn act(&mut self, seat: Seat, cards: Option<Cards>) -> Result<Move, Illegal> {
        let turn = self.turn_of(seat);
        let what = match cards {
            _ if self.table.turn != Some(seat) => return Err(Illegal::NotYourTurn),
            Some(cards) => {
                Move::Play(turn.judge(cards).map_err(|why| why.nearest_illegal(self.table.house))?)
            }
            None => turn.judge_pass().map(|()| Move::Pass)?,
        };
        self.advance(seat, what);
        Ok(what)
    }

    /// Makes a move that has been judged already.
    pub(super) fn advance(&mut self, seat: Seat, what: Move) {
        self.feed = self.feed_after(self.turn_of(seat), what);
        match what {
            Move::Play(play) => self.lay(seat, play),
            Move::Pass => self.table.players[seat.index()].passed = true,
        }
        self.move_on(seat);
    }

    fn lay(&mut self, seat: Seat, play: Play) {
        let hand = self.hand(seat) - play.cards;
        self.hands[seat.index()] = hand;
        self.opening = None;
        self.table.players[seat.index()] =
            Player { cards: hand.len(), passed: false, standing: Standing::Playing };
        self.table.played = self.table.played | play.cards;
        self.table.trick.push((seat, play));
        if !self.table.house.is_tien_len() {
            self.clear_passes();
        }
        if hand.is_empty() && self.table.out_on_two_penalised && play.top.is_two() {
            self.sink(seat);
        } else if hand.is_empty() {
            self.go_out(seat);
        }
    }

    fn count(&self, wanted: impl Fn(Standing) -> bool) -> u8 {
        self.table.players.iter().filter(|player| wanted(player.standing)).count() as u8
    }

    fn stand(&mut self, seat: Seat, standing: Standing) {
        self.table.players[seat.index()].standing = standing;
    }

    fn go_out(&mut self, seat: Seat) {
        let before = self.count(|standing| matches!(standing, Standing::Out(_)));
        self.stand(seat, Standing::Out(before));
        if before == 0 && self.ruleset().has_penalties() {
            for other in self.table.after(seat) {
                if !self.table.has_played(other) {
                    self.stand(other, Standing::Frozen);
                }
            }
        }
    }

    fn sink(&mut self, seat: Seat) {
        self.stand(seat, Standing::Sunk(self.count(|standing| matches!(standing, Standing::Sunk(_)))));
    }

    /// The seat takes the worst free place, and keeps its cards to pay for.
    pub(super) fn resign(&mut self, seat: Seat) -> bool {
        if !self.table.is_playing(seat) {
            return false;
        }
        self.sink(seat);
        if self.table.turn == Some(seat) || self.is_decided() {
            self.opening = None;
            self.move_on(seat);
        }
        true
    }

    fn is_decided(&self) -> bool {
        self.count(|standing| standing == Standing::Playing) <= 1
            || self.table.house.ends_at_first() && self.count(|standing| standing == Standing::Out(0)) > 0
    }

    fn move_on(&mut self, from: Seat) {
        if self.is_decided() {
            return self.finish();
        }
        let owner = self.table.trick.last().map_or(from, |&(owner, _)| owner);
        let mut before_owner = self.table.after(from).take_while(|&seat| seat != owner);
        self.table.turn = before_owner.find(|&seat| self.table.gets_a_turn(seat));
        if self.table.turn.is_none() {
            self.pay_for_trick();
            self.table.last_trick = std::mem::take(&mut self.table.trick);
            self.clear_passes();
            self.table.turn =
                Some(owner).filter(|&owner| self.table.is_playing(owner)).or(self.table.next_playing(owner));
        }
    }

    fn clear_passes(&mut self) {
        self.table.players.iter_mut().for_each(|player| player.passed = false);
    }

    fn finish(&mut self) {
        (self.table.turn, self.opening) = (None, None);
        self.clear_passes();
        self.pay_for_trick();
        self.pay_for_deal();
        self.pay_for_feeding();
    }
}
