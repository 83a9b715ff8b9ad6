//! The games on offer. This file and the list in `any.rs` are the only ones that name them all.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{GameInfo, RuleSpec, Timing, UnknownName, battleship, cards, gomoku, tron};

/// Postcard numbers variants by position, so a new game goes at the end.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameId {
    Gomoku,
    TienLenNorth,
    TienLenSouth,
    PaoDeKuai,
    Battleship,
    Tron,
    #[cfg(test)]
    TestDice,
}

/// Why a seat was put out of a real-time round, as the room's log tells it.
pub(crate) type CrashCause = tron::Cause;

impl GameId {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) const fn info(self) -> &'static GameInfo {
        match self {
            Self::Gomoku => &gomoku::INFO,
            Self::TienLenNorth => &cards::NORTH,
            Self::TienLenSouth => &cards::SOUTH,
            Self::PaoDeKuai => &cards::PAO_DE_KUAI,
            Self::Battleship => &battleship::INFO,
            Self::Tron => &tron::INFO,
            #[cfg(test)]
            Self::TestDice => &super::test_dice::INFO,
        }
    }

    /// The most seats that any game has.
    pub(crate) const MOST_SEATS: u8 = {
        let (mut most, mut index) = (0, 0);
        while index < Self::ALL.len() {
            let seats = *Self::ALL[index].info().seats.end();
            if seats > most {
                most = seats;
            }
            index += 1;
        }
        most
    };

    /// Whether every app can decode a message that names this game.
    pub(crate) fn is_in_release_1(self) -> bool {
        self <= Self::Tron
    }

    /// The name on the command line, in adverts and in files.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn seats(self) -> RangeInclusive<u8> {
        self.info().seats.clone()
    }

    /// Whether the host knows something that the players do not, so that they check it afterwards.
    pub fn has_secrets(self) -> bool {
        self.info().has_secrets
    }

    /// Whether it runs on ticks and waits for nobody.
    pub fn is_real_time(self) -> bool {
        self.info().timing != Timing::Turns
    }

    pub fn rule_specs(self) -> &'static [RuleSpec] {
        self.info().rules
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
        super::notation::named(text)
    }
}
