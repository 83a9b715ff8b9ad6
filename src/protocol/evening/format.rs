//! How the host wants the evening to run.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::protocol::{Lobby, extension_map::RoomExtension};

/// When a match ends, and who gives up a seat. It stays with the room, through every change of game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    pub goal: Goal,
    pub rotation: Rotation,
}

/// What ends a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// Only the host does, unless the game's own rules have a target.
    #[default]
    Open,
    /// The first place may be shared.
    Rounds(u16),
    /// Someone has this total and leads alone. A tie at the top is played off.
    Score(u16),
}

/// Who gives up a seat after a round, while people wait.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rotation {
    #[default]
    None,
    /// The last placed.
    Last,
    /// Those who have sat longest, one for each person who waits.
    All,
}

/// A private room is not listed, and lets no newcomer in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Privacy {
    pub(crate) is_private: bool,
}

impl RoomExtension for Format {
    const KEY: &str = "evening/format";
    const IS_REQUIRED: bool = false;
}

impl RoomExtension for Privacy {
    const KEY: &str = "evening/privacy";
    const IS_REQUIRED: bool = false;
}

impl Format {
    pub fn new(goal: Goal, rotation: Rotation) -> Self {
        Self { goal, rotation }
    }

    /// The goal in force, which is the target in the game's rules if the host has set no other.
    pub fn goal_in(self, lobby: &Lobby) -> Goal {
        let target = lobby.target().and_then(|target| u16::try_from(target).ok());
        match (self.goal, target) {
            (Goal::Open, Some(target)) => Goal::Score(target),
            (goal, _) => goal,
        }
    }
}

impl Rotation {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn key(self) -> &'static str {
        self.into()
    }
}
