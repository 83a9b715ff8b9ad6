//! Matches: rounds that follow one another by themselves until someone reaches a target score.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Happening, PlayerId, Room};

/// Long enough to see who crashed.
const INTERVAL: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Series {
    /// The next round waits for Ready, and keeps the totals.
    Idle,
    Running,
    /// The next round starts a new match, from zero.
    Won(PlayerId),
}

impl Room {
    pub(super) fn begin_series_round(&mut self) {
        self.interval = None;
        if self.lobby.target().is_some() {
            self.clear_won_series();
            self.lobby.series = Series::Running;
        }
    }

    pub(super) fn clear_won_series(&mut self) {
        if let Series::Won(_) = self.lobby.series {
            let key = self.lobby.game().key();
            self.lobby
                .players
                .iter_mut()
                .chain(&mut self.departed)
                .for_each(|player| _ = player.totals.remove(key));
        }
    }

    /// A tie at the top is ridden off.
    pub(super) fn end_series_round(&mut self) {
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
            _ => self.stop_series(),
        }
    }

    pub(super) fn stop_series(&mut self) {
        if self.lobby.series == Series::Running {
            (self.lobby.series, self.interval) = (Series::Idle, None);
        }
    }
}
