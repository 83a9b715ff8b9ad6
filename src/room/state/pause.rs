//! The pause after a round, for those who are not asked whether they are ready.

use std::time::Duration;

use super::room::Room;
use crate::protocol::{Player, evening::Sheet};

/// Long enough to read a result. The end of a match gets twice as long.
const RESULT_TIME: Duration = Duration::from_secs(5);
/// For spectators alone, a result lasts no longer than this many of a bot's turns. So a table that has
/// been told to play at full speed does.
const TURNS_FOR_SPECTATORS: u32 = 7;
/// A round that was to start while a seat changed hands is tried again after this long.
const TIME_TO_SIT_DOWN: Duration = Duration::from_secs(3);

impl Room {
    /// Once a round has been scored.
    pub(super) fn pause_for_result(&mut self) {
        let is_spectator =
            |player: &Player| player.id != self.lobby.host && self.lobby.seat_of(player.id).is_none();
        let time = if self.people_here().any(Player::is_on_auto_play) {
            RESULT_TIME
        } else if self.people_here().any(is_spectator) {
            RESULT_TIME.min(self.policy.pace.saturating_mul(TURNS_FOR_SPECTATORS))
        } else {
            Duration::ZERO
        };
        let time = if self.extensions.get::<Sheet>().is_finished() { 2 * time } else { time };
        *self.pause = Some(time).filter(|time| !time.is_zero());
    }

    /// Lets the next round start, whoever is ready.
    pub(super) fn stop_pausing(&mut self) {
        *self.pause = None;
        // Whoever gets that seat will not be ready, and must not hold the round up either.
        self.interval = self.is_seat_changing_hands().then_some(TIME_TO_SIT_DOWN);
        self.lobby.set_all_ready(true);
    }

    pub(super) fn elapse_pause(&mut self, time: Duration) {
        *self.pause = self.pause.map(|left| left.saturating_sub(time)).filter(|left| !left.is_zero());
        self.interval = self.interval.map(|left| left.saturating_sub(time));
        if self.interval == Some(Duration::ZERO) {
            self.stop_pausing();
        }
    }

    /// The time until the next round, if only time stands in its way.
    pub(in crate::room) fn next_round_in(&self) -> Option<Duration> {
        let pause = self.pause.filter(|_| self.is_table_ready());
        pause.into_iter().chain(self.interval).min()
    }
}
