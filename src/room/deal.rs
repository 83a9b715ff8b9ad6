//! Fair deals: the host commits to a secret, each guest then adds a random value, and the round's
//! seed comes from all of them. docs/protocol.md gives the formulas.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{RoundInfo, round::Step};
use crate::games::{Seat, Seed, derive};

/// A guest that has not answered by then is dealt in without its value.
const PATIENCE: Duration = Duration::from_secs(3);

/// Asks for the guests' values. Everything that could steer the deal is fixed by then.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub info: RoundInfo,
    pub commitment: Seed,
    /// The seats that add a value: the people who are present, but for the host.
    pub asked: Vec<Seat>,
}

/// What a seed is made of. It is secret until the round ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Makings {
    pub secret: Seed,
    pub values: BTreeMap<Seat, Seed>,
}

/// All that a guest needs to play a round over again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub makings: Makings,
    pub steps: Vec<Step>,
}

/// A round that is waiting for the guests' values.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deal {
    pub(super) call: Call,
    pub(super) makings: Makings,
    pub(super) time_left: Duration,
}

impl Makings {
    pub(super) fn commitment(&self) -> Seed {
        derive(&self.secret, b"commitment")
    }

    pub(super) fn seed(&self) -> Seed {
        derive(&self.secret, &self.values.values().flatten().copied().collect::<Vec<u8>>())
    }
}

impl Deal {
    pub(super) fn new(info: RoundInfo, asked: Vec<Seat>, secret: Seed) -> Self {
        let makings = Makings { secret, values: BTreeMap::new() };
        Self { call: Call { info, commitment: makings.commitment(), asked }, makings, time_left: PATIENCE }
    }

    /// Only a seat's first value counts.
    pub(super) fn add(&mut self, seat: Seat, value: Seed) {
        if self.call.asked.contains(&seat) {
            self.makings.values.entry(seat).or_insert(value);
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.time_left.is_zero() || self.makings.values.len() == self.call.asked.len()
    }
}
