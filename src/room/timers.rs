//! The room's timers. Each is the time that it has left, so they mean the same on any clock.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Attendance, Happening, PlayerId, Room, round::Step};
use crate::games::{Action, Seat, Thought};

/// The work of the bot that moves for a player who has run out of time.
const TIMEOUT_WORK: u64 = 2_000;

/// Time left when an update was sent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timers {
    /// Until a bot stands in for each absent player.
    pub graces: BTreeMap<PlayerId, Duration>,
    /// Until a move is made for each seat that is waited for.
    pub turns: BTreeMap<Seat, Countdown>,
    /// Each seat's game clock, if there is one.
    pub clocks: Vec<Countdown>,
    /// Until the next round of a match.
    pub interval: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub left: Duration,
    pub running: bool,
}

impl Countdown {
    pub(super) fn after(self, time: Duration) -> Duration {
        if self.running { self.left.saturating_sub(time) } else { self.left }
    }
}

impl Timers {
    pub(super) fn running(&self) -> impl Iterator<Item = Duration> {
        let turns = self.turns.values().chain(&self.clocks).filter(|turn| turn.running).map(|turn| turn.left);
        self.graces.values().copied().chain(turns).chain(self.interval)
    }
}

impl Room {
    /// A seat's timers stop while its player is waited for.
    pub(super) fn timers(&self) -> Timers {
        let mut timers = Timers { graces: self.graces.clone(), interval: self.interval, ..Timers::default() };
        if let Some(round) = &self.round {
            let present = |seat| {
                let player = round.info.entrant(seat).and_then(|entrant| self.lobby.player(entrant.id));
                player.is_some_and(|player| player.attendance() != Attendance::Away)
            };
            timers.turns = round
                .turn_times
                .iter()
                .map(|(&seat, &left)| (seat, Countdown { left, running: present(seat) }))
                .collect();
            let status = round.state.status();
            let clock =
                |(seat, &left)| Countdown { left, running: status.acting().contains(&seat) && present(seat) };
            timers.clocks = Seat::all(round.clocks.len()).zip(&round.clocks).map(clock).collect();
        }
        timers
    }

    /// The time until the next timer runs out.
    pub(super) fn next_timer(&self) -> Option<Duration> {
        self.timers()
            .running()
            .chain(self.round.as_ref().and_then(|round| round.tick_left))
            .chain(self.deal.as_ref().map(|deal| deal.time_left))
            .min()
    }

    /// Runs all timers down by `time`, which must not exceed [`Self::next_timer`], and acts on
    /// those that run out.
    pub(super) fn elapse(&mut self, time: Duration) {
        let timers = self.timers();
        if let Some(deal) = &mut self.deal {
            deal.time_left = deal.time_left.saturating_sub(time);
        }
        if let Some(round) = &mut self.round {
            round.turn_times = timers.turns.iter().map(|(&seat, turn)| (seat, turn.after(time))).collect();
            round.clocks = timers.clocks.iter().map(|clock| clock.after(time)).collect();
            round.tick_left = round.tick_left.map(|left| left.saturating_sub(time));
            if round.tick_left == Some(Duration::ZERO) {
                let _ = round.take(Step::Tick, self.unix_ms);
            }
            if let Some(seat) = timers.clocks.iter().position(|clock| clock.running && clock.left <= time) {
                let _ = round.take(Step::OutOfTime(Seat(seat as u8)), self.unix_ms);
            }
        }
        for (&seat, _) in timers.turns.iter().filter(|(_, turn)| turn.running && turn.left <= time) {
            self.move_for(seat);
        }
        self.interval = self.interval.map(|left| left.saturating_sub(time));
        if self.interval.take_if(|left| left.is_zero()).is_some() {
            self.set_all_ready(true);
        }
        self.graces.values_mut().for_each(|left| *left = left.saturating_sub(time));
        for (id, _) in self.graces.extract_if(.., |_, left| left.is_zero()).collect::<Vec<_>>() {
            self.give_up_waiting(id);
        }
    }

    fn move_for(&mut self, seat: Seat) {
        if let Some(entrant) = self.playing().and_then(|round| round.info.entrant(seat)) {
            self.note(Happening::TimedOut { name: entrant.name.clone() });
        }
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else { return };
        // From the secret seed, so that a fleet placed at random cannot be guessed.
        let seed = crate::games::derive(&round.makings.seed(), &round.revision.to_le_bytes());
        let mut thought = Thought::new(u64::from_le_bytes(std::array::from_fn(|i| seed[i])), TIMEOUT_WORK);
        let action = round.state.view(Some(seat)).timeout(&mut thought);
        if action.is_none_or(|action| round.take(Step::Act(seat, action), self.unix_ms).is_err()) {
            tracing::error!(seat = seat.0, "no move was found for a seat that ran out of time");
            let _ = round.take(Step::Act(seat, Action::Resign), self.unix_ms);
        }
    }
}
