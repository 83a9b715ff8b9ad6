//! What a host chooses when opening a room.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    games::{Level, Rules},
    protocol::{Password, Terms},
    text::Title,
};

/// What a host asks for when opening a room.
#[derive(Debug, Clone)]
pub struct Plan {
    pub title: Title,
    pub rules: Rules,
    pub password: Password,
    pub bots: u8,
    pub policy: Policy,
}

/// How a room runs itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    pub gate: Gate,
    /// How long a dropped player's seat waits before a bot stands in.
    pub grace: Duration,
    /// The strength of stand-ins, and of the bots that the room opens with.
    pub level: Level,
    /// The least time that a bot takes over a turn.
    pub pace: Duration,
}

/// What a round waits for, besides enough players who are all ready.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gate {
    Open,
    FullTable,
    People(u8),
}

impl Policy {
    /// As far as a guest knows it.
    pub(in crate::room) fn of(terms: &Terms) -> Self {
        let usual = Self::default();
        Self {
            gate: usual.gate,
            grace: terms.grace.unwrap_or(usual.grace),
            level: terms.level.unwrap_or(usual.level),
            pace: terms.pace.unwrap_or(usual.pace),
        }
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            gate: Gate::Open,
            grace: Duration::from_secs(30),
            level: Level::Normal,
            pace: Duration::from_millis(700),
        }
    }
}
