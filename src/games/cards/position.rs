//! What a screen or a bot may ask of a view, once it knows the round's rules.

use std::collections::HashSet;

use super::{
    Action, Cards, Charge, Illegal, Objection, Payment, Play, Suits, View, Why, bot,
    ruleset::{LaterOptions, Ruleset},
    table::Turn,
    why::Reasons,
};
use crate::games::{Rules, Seat};

/// A view, read under a round's rules.
#[derive(Debug, Clone, Copy)]
pub struct Position<'a> {
    view: &'a View,
    later: LaterOptions,
}

impl View {
    /// The view must be sound, and `rules` those of its round.
    pub fn under(&self, rules: &Rules) -> Position<'_> {
        Position { view: self, later: LaterOptions::of(rules) }
    }

    /// As release 1 would read it.
    pub(super) fn without_later_options(&self) -> Position<'_> {
        Position { view: self, later: LaterOptions::default() }
    }
}

impl<'a> Position<'a> {
    pub(super) fn view(self) -> &'a View {
        self.view
    }

    fn ruleset(self) -> Ruleset {
        Ruleset { house: self.view.table.house, later: self.later }
    }

    fn as_turn_of(self, seat: Seat) -> Turn<'a> {
        let View { table, hand, opening, .. } = self.view;
        Turn { table, later: self.later, seat, hand: *hand, opening: *opening }
    }

    pub(super) fn turn(self) -> Result<Turn<'a>, Illegal> {
        let seat = self.view.seat.filter(|_| self.view.is_my_turn()).ok_or(Illegal::NotYourTurn)?;
        Ok(self.as_turn_of(seat))
    }

    /// What the host would make of these cards.
    pub fn judge(self, cards: Cards) -> Result<Play, Objection> {
        self.turn()?.judge(cards)
    }

    pub fn judge_pass(self) -> Result<(), Objection> {
        Ok(self.turn()?.judge_pass()?)
    }

    /// Every legal play, in all suits, from the cheapest to the dearest. Empty off turn.
    pub fn plays(self) -> Vec<Play> {
        self.turn().map(|turn| turn.plays(Suits::All)).unwrap_or_default()
    }

    /// The legal plays, those that do the hand least harm first. Of plays that differ in their suits
    /// alone, only the best is here.
    pub fn hints(self) -> Vec<Play> {
        let mut hints = self.turn().map(|turn| bot::ranked(turn, &self.view.history)).unwrap_or_default();
        let mut seen = HashSet::new();
        hints.retain(|play| seen.insert(play.cards.in_lowest_suits()));
        hints
    }

    /// What speaks for an action, or `None` if the viewer may not make it. This tries no deals, so it
    /// does not say that the action is good.
    pub fn why(self, action: &Action) -> Option<Why> {
        let turn = self.turn().ok()?;
        let choice = turn.read(action)?;
        Some(Reasons::new(turn, &self.view.history, choice).why(choice))
    }

    /// Every combination in the viewer's hand, in all suits, whoever's turn it is. The opening card
    /// and the last-card guard are left aside.
    pub fn leads(self) -> Vec<Play> {
        self.ruleset().plays(self.view.hand, None, Suits::All)
    }

    /// The viewer's hand in the combinations that the bots would plan with, from low to high.
    pub fn groups(self) -> Vec<Cards> {
        // A plan does not depend on the seat, so any will do for a spectator's empty hand.
        let mut plan = bot::plan(self.as_turn_of(self.view.seat.unwrap_or_default()));
        plan.sort_by_key(|play| play.cards.iter().find(|&card| !play.is_kicker(card)));
        plan.into_iter().map(|play| play.cards).collect()
    }

    /// Whether the viewer has passed in this Tiến lên trick.
    pub fn is_locked(self) -> bool {
        self.view.seat.is_some_and(|seat| self.view.table.is_locked(seat))
    }

    /// Whether `play`, which has beaten `beaten`, did so as a Tiến lên chop.
    pub fn is_chop(self, beaten: Play, play: Play) -> bool {
        self.view.table.house.is_chop(beaten, play)
    }

    /// What would be paid for chops or a bomb if the trick ended now. Empty once the deal is over,
    /// since its last trick has then been paid for.
    pub fn stakes(self) -> Vec<Payment> {
        let table = &self.view.table;
        if table.turn.is_some() { table.stakes(self.later) } else { Vec::new() }
    }

    /// The view's payments, in the same order, each with its true cause.
    pub fn charges(self) -> Vec<Charge> {
        let charge = |&payment| Charge::of(payment, &self.view.table, self.later);
        self.view.payments.iter().map(charge).collect()
    }
}
