//! The games on offer, and what a room needs to know of each before it starts.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{RuleSpec, gomoku};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    Gomoku,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .0.join(", "))]
pub struct UnknownName(pub(super) Vec<&'static str>);

impl GameId {
    pub const ALL: &[Self] = &[Self::Gomoku];

    /// The name on the command line, in adverts and in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Gomoku => "gomoku",
        }
    }

    pub fn seats(self) -> RangeInclusive<u8> {
        match self {
            Self::Gomoku => 2..=2,
        }
    }

    pub fn rule_specs(self) -> &'static [RuleSpec] {
        match self {
            Self::Gomoku => gomoku::RULES,
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for GameId {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.iter().copied().find(|game| game.key() == text);
        found.ok_or_else(|| UnknownName(Self::ALL.iter().map(|game| game.key()).collect()))
    }
}
