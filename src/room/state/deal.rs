//! A round that is waiting for the guests' random values, from which its seed is made.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::{
    games::{Seat, Seed},
    protocol::{Call, Makings, PlayerId, RoundInfo},
};

/// A guest that has not answered by then is dealt in without its value.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deal {
    call: Call,
    makings: Makings,
    time_left: Duration,
}

impl Deal {
    pub(super) fn new(info: RoundInfo, asked: Vec<Seat>, secret: Seed) -> Self {
        let makings = Makings { secret, values: BTreeMap::new() };
        Self { call: Call { info, commitment: makings.commitment(), asked }, makings, time_left: PATIENCE }
    }

    pub(super) fn call(&self) -> &Call {
        &self.call
    }

    pub(super) fn time_left(&self) -> Duration {
        self.time_left
    }

    pub(super) fn elapse(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    /// Only a seat's first value counts, so that nobody can try several.
    pub(super) fn add(&mut self, from: PlayerId, value: Seed) {
        if let Some(seat) = self.call.info.seat_of(from).filter(|seat| self.call.asked.contains(seat)) {
            self.makings.values.entry(seat).or_insert(value);
        }
    }

    pub(super) fn unanswered(&self) -> impl Iterator<Item = PlayerId> {
        let seats = self.call.asked.iter().filter(|seat| !self.makings.values.contains_key(seat));
        seats.filter_map(|&seat| Some(self.call.info.entrant(seat)?.id))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.time_left.is_zero() || self.makings.values.len() == self.call.asked.len()
    }

    /// With whatever values have come.
    pub(super) fn into_round(self) -> Round {
        Round::start(self.call.info, self.makings)
    }
}
