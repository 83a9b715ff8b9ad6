//! A room's timers as guests are told them. Each is the time that it has left, so they mean the
//! same on any clock.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::games::Seat;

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
    pub(crate) fn after(self, time: Duration) -> Duration {
        if self.running { self.left.saturating_sub(time) } else { self.left }
    }
}

impl Timers {
    pub(crate) fn running(&self) -> impl Iterator<Item = Duration> {
        let turns = self.turns.values().chain(&self.clocks).filter(|turn| turn.running).map(|turn| turn.left);
        self.graces.values().copied().chain(turns).chain(self.interval)
    }
}
