//! Matches: rounds that follow one another by themselves until someone reaches a target score.
//! On the wire, a match is a [`Series`].

use std::time::Duration;

use super::room::Room;
use crate::protocol::{Happening, Series};

/// Between two rounds: long enough to see who crashed.
const INTERVAL: Duration = Duration::from_secs(3);

impl Room {
    pub(super) fn begin_match_round(&mut self) {
        self.interval = None;
        if self.lobby.target().is_some() {
            self.clear_won_match();
            self.lobby.series = Series::Running;
        }
    }

    /// The totals of a match that was won stay on show until the next one begins.
    pub(super) fn clear_won_match(&mut self) {
        if let Series::Won(_) = self.lobby.series {
            let key = self.lobby.game().key();
            for player in self.lobby.players.iter_mut().chain(&mut self.departed) {
                player.totals.remove(key);
            }
        }
    }

    /// A tie at the top is played off.
    pub(super) fn end_match_round(&mut self) {
        let Some(target) = self.lobby.target().filter(|_| self.lobby.series == Series::Running) else {
            return;
        };
        let mut totals: Vec<_> =
            self.lobby.seated().map(|player| (player.total(self.lobby.game()), player.id)).collect();
        totals.sort();
        match totals[..] {
            [.., (second, _), (best, id)] if best >= target && best > second => {
                self.lobby.series = Series::Won(id);
                self.note(Happening::WonMatch { name: self.lobby.name_of(id) });
            }
            [_, _, ..] => self.interval = Some(INTERVAL),
            _ => self.stop_match(),
        }
    }

    /// Lets the next round wait for Ready again.
    pub(in crate::room) fn stop_match(&mut self) {
        if self.lobby.series == Series::Running {
            self.lobby.series = Series::Idle;
            self.interval = None;
        }
    }
}
