//! The passing of time in a room. Each timer is the time that it has left, so a room means the
//! same on any clock.

use std::time::Duration;

use super::room::Room;
use crate::{
    games::{Action, Seat, Thought},
    protocol::{Attendance, Happening, Timers},
};

/// The work of the bot that moves for a player who has run out of time.
const TIMEOUT_WORK: u64 = 2_000;

impl Room {
    /// A seat's timers stop while its player is waited for. Everyone's do while a table is held.
    pub(in crate::room) fn timers(&self) -> Timers {
        let is_held = self.is_held();
        let mut timers = Timers { interval: self.next_round_in(), ..Timers::default() };
        if !is_held {
            timers.graces = self.graces.clone();
        }
        if let Some(round) = &self.round {
            let is_present = |seat| {
                let player = round.info().entrant(seat).and_then(|entrant| self.lobby.player(entrant.id));
                !is_held && player.is_some_and(|player| player.attendance() != Attendance::Away)
            };
            timers.turns = round.turn_timers(is_present);
            timers.clocks = round.clocks(is_present);
        }
        timers
    }

    /// The time until the next timer runs out.
    pub(in crate::room) fn next_timer(&self) -> Option<Duration> {
        let tick = self.round.as_ref().and_then(|round| round.tick_left());
        let deal = self.deal.as_ref().filter(|_| !self.deal_waits()).map(|deal| deal.time_left());
        let others = [tick, deal, *self.pause, self.next_seat_given_up()];
        self.timers().running().chain(others.into_iter().flatten()).min()
    }

    /// Runs all timers down by `time`, which must not exceed [`Self::next_timer`], and acts on
    /// those that run out.
    pub(in crate::room) fn elapse(&mut self, time: Duration) {
        let timers = self.timers();
        if !self.deal_waits()
            && let Some(deal) = &mut self.deal
        {
            deal.elapse(time);
        }
        if let Some(round) = &mut self.round {
            round.elapse(time, &timers, self.unix_ms);
        }
        for (&seat, turn) in &timers.turns {
            if turn.running && turn.left <= time {
                self.move_for(seat);
            }
        }
        self.elapse_pause(time);
        if self.is_held() {
            return;
        }
        for left in self.graces.values_mut() {
            *left = left.saturating_sub(time);
        }
        let run_out: Vec<_> = self.graces.extract_if(.., |_, left| left.is_zero()).collect();
        for (id, _) in run_out {
            self.give_up_waiting(id);
        }
    }

    /// Whether the deal lacks the value of someone whose seat is waiting for them. Without it they
    /// could not check the deal, and the round would soon wait for them anyway.
    fn deal_waits(&self) -> bool {
        let is_away =
            |id| self.lobby.player(id).is_some_and(|player| player.attendance() == Attendance::Away);
        self.deal.as_ref().is_some_and(|deal| deal.unanswered().any(is_away))
    }

    /// Time has stood still, so a ride starts again with a countdown.
    pub(in crate::room) fn restart_countdown(&mut self) {
        if let Some(round) = &mut self.round {
            round.restart_countdown();
        }
    }

    pub(in crate::room) fn is_left_to_bots(&self) -> bool {
        self.playing()
            .is_some_and(|round| self.lobby.is_left_to_bots(round.info(), round.state().status().acting()))
    }

    /// Cuts the present tick down to `length`, unless someone has come back to their rider meanwhile.
    pub(in crate::room) fn hurry(&mut self, length: Duration) {
        if self.is_left_to_bots()
            && let Some(round) = &mut self.round
        {
            round.shorten_tick(length);
        }
    }

    /// What is played for a seat that runs out of time.
    pub(in crate::room) fn timeout_action(&self, seat: Seat) -> Option<Action> {
        let round = self.playing()?;
        let mut thought = Thought::new(round.secret_chance(), TIMEOUT_WORK);
        round.state().view(Some(seat)).timeout_under(&round.info().setup.rules, &mut thought)
    }

    fn move_for(&mut self, seat: Seat) {
        let Some(round) = self.playing() else { return };
        let action = self.timeout_action(seat);
        if let Some(entrant) = round.info().entrant(seat) {
            self.note(Happening::TimedOut { name: entrant.name.clone() });
        }
        self.note_timeout(seat);
        let outcome = action.map(|action| self.act(seat, &action));
        if outcome != Some(Ok(())) {
            // Our own bug. Giving up is better than holding up the table.
            tracing::error!(seat = seat.0, "no move was found for a seat that ran out of time");
            let _ = self.act(seat, &Action::Resign);
        }
    }
}
