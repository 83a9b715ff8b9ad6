//! Matches: rounds that follow one another by themselves until a goal is reached.
//!
//! The [`Sheet`] is the match. Release 1 knows only each player's total and, in a game with a target
//! of its own, the lobby's [`Series`], so both are kept in step with the sheet.

use std::time::Duration;

use super::room::Room;
use crate::{
    games::Outcome,
    protocol::{
        Happening, Refusal, RoundInfo, Series,
        evening::{Format, Goal, Sheet},
    },
};

/// Between two rides: long enough to see who crashed.
const RIDE_INTERVAL: Duration = Duration::from_secs(3);
/// Between two other rounds: long enough to read the result, and for the next in line to get there.
const INTERVAL: Duration = Duration::from_secs(10);

impl Room {
    fn goal(&self) -> Goal {
        self.extensions.get::<Format>().goal_in(&self.lobby)
    }

    pub(in crate::room) fn set_format(&mut self, format: Format) -> Result<(), Refusal> {
        let before = self.goal();
        let is_new_goal = format.goal != self.extensions.get::<Format>().goal;
        if is_new_goal && self.underway().is_some() {
            return Err(Refusal::RoundInProgress);
        }
        self.extensions.set(&format);
        if !is_new_goal {
            return Ok(());
        }
        self.stop_match();
        let sheet: Sheet = self.extensions.get();
        if sheet.is_finished() {
            return Ok(());
        }
        if before == Goal::Open {
            // The rounds so far were no part of a match.
            self.clear_sheet();
        } else if sheet.has_reached(self.goal()) {
            self.finish_match(sheet);
        }
        Ok(())
    }

    /// The result of a match stays on show until the next one begins.
    pub(super) fn begin_match_round(&mut self) {
        self.interval = None;
        let sheet: Sheet = self.extensions.get();
        if sheet.is_finished() || !sheet.is_of(self.lobby.game()) {
            self.clear_sheet();
        }
        if self.lobby.target().is_some() {
            self.lobby.series = Series::Running;
        }
    }

    /// Starts from nothing, in the lobby's game.
    pub(super) fn clear_sheet(&mut self) {
        let game = self.lobby.game();
        let sheet = self.extensions.get::<Sheet>().next(game);
        self.extensions.set(&sheet);
        self.lobby.series = Series::Idle;
        // Without a match, release 1 expects a game's totals to wait for its return.
        if self.goal() != Goal::Open {
            self.clear_totals();
        }
    }

    pub(super) fn clear_totals(&mut self) {
        let key = self.lobby.game().key();
        for player in self.lobby.players.iter_mut().chain(&mut self.departed) {
            player.totals.remove(key);
        }
    }

    pub(super) fn add_to_sheet(&mut self, info: &RoundInfo, outcome: &Outcome) {
        let mut sheet: Sheet = self.extensions.get();
        sheet.add(&info.lineup, outcome);
        self.extensions.set(&sheet);
    }

    /// Whoever has left must be out of the room by now, and nobody new seated yet.
    pub(super) fn end_match_round(&mut self) {
        let sheet: Sheet = self.extensions.get();
        let goal = self.goal();
        if sheet.is_ending() || sheet.has_reached(goal) {
            return self.finish_match(sheet);
        }
        let is_paused = self.lobby.target().is_some() && self.lobby.series != Series::Running;
        // Whoever waits fills a seat that has been left, so the match need not stop for it.
        if self.lobby.seated().count() + self.queue().len() < 2 {
            self.stop_match();
        } else if goal != Goal::Open && !is_paused {
            self.interval = Some(if self.lobby.game().is_real_time() { RIDE_INTERVAL } else { INTERVAL });
        }
    }

    /// The host's order. A round is never cut short, so one in progress becomes the last.
    pub(in crate::room) fn end_match(&mut self, number: u32) -> Result<(), Refusal> {
        let mut sheet: Sheet = self.extensions.get();
        if sheet.number() != number || sheet.is_finished() {
            return Err(Refusal::Late);
        }
        if self.underway().is_some() {
            sheet.end_after_this_round();
            self.extensions.set(&sheet);
        } else if sheet.is_empty() {
            return Err(Refusal::NoRound);
        } else {
            self.finish_match(sheet);
        }
        Ok(())
    }

    fn finish_match(&mut self, mut sheet: Sheet) {
        sheet.finish();
        self.extensions.set(&sheet);
        self.extensions.set(&sheet.result(self.rounds_started));
        self.stop_match();
        // Nobody is dealt into a new match by a Ready that was meant for this one.
        self.lobby.set_all_ready(false);
        let Some(winner) = sheet.leader() else { return };
        self.note(Happening::WonMatch { name: winner.who.name.clone() });
        // In any other game, a release 1 host that took over would never clear the series again.
        if self.lobby.target().is_some()
            && let Some(player) = self.lobby.players.iter().find(|player| winner.who.is(player))
        {
            self.lobby.series = Series::Won(player.id);
        }
    }

    /// Lets the next round wait for Ready again. The match goes on from there.
    pub(in crate::room) fn stop_match(&mut self) {
        self.interval = None;
        if self.lobby.series == Series::Running {
            self.lobby.series = Series::Idle;
        }
    }
}
