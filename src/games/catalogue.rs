//! The games on offer, and what a room needs to know of each before it starts.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{RuleSpec, battleship, cards, gomoku, tron};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    Gomoku,
    TienLenNorth,
    TienLenSouth,
    PaoDeKuai,
    Battleship,
    Tron,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .0.join(", "))]
pub struct UnknownName(pub(super) Vec<&'static str>);

impl GameId {
    pub const ALL: &[Self] = &[
        Self::Gomoku,
        Self::TienLenNorth,
        Self::TienLenSouth,
        Self::PaoDeKuai,
        Self::Battleship,
        Self::Tron,
    ];

    /// The name on the command line, in adverts and in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Gomoku => "gomoku",
            Self::TienLenNorth => "tien-len-north",
            Self::TienLenSouth => "tien-len-south",
            Self::PaoDeKuai => "pao-de-kuai",
            Self::Battleship => "battleship",
            Self::Tron => "tron",
        }
    }

    pub fn seats(self) -> RangeInclusive<u8> {
        match self {
            Self::Gomoku | Self::Battleship => 2..=2,
            Self::TienLenNorth | Self::TienLenSouth => 2..=4,
            Self::PaoDeKuai => 2..=3,
            Self::Tron => 2..=8,
        }
    }

    /// Whether the host knows something that the players do not, so that they check it afterwards.
    pub fn has_secrets(self) -> bool {
        match self {
            Self::Gomoku | Self::Tron => false,
            Self::TienLenNorth | Self::TienLenSouth | Self::PaoDeKuai | Self::Battleship => true,
        }
    }

    /// Whether it runs on ticks and waits for nobody.
    pub fn is_real_time(self) -> bool {
        self == Self::Tron
    }

    pub fn rule_specs(self) -> &'static [RuleSpec] {
        match self {
            Self::Gomoku => gomoku::RULES,
            Self::TienLenNorth => cards::NORTH_RULES,
            Self::TienLenSouth => cards::SOUTH_RULES,
            Self::PaoDeKuai => cards::PAO_DE_KUAI_RULES,
            Self::Battleship => battleship::RULES,
            Self::Tron => tron::RULES,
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
