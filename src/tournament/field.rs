//! All that pairing and ranking go by: the format, who can play, and what has been played.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::stage::Stage;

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
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
    Knockout,
}

/// Whether an entrant is to be paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Availability {
    Playing,
    /// For the next stage. Nobody can in a knockout.
    SittingOut,
    Withdrawn,
}

#[derive(Debug, Clone)]
pub(super) struct Field<'a> {
    pub(super) format: Format,
    /// The most people at a table, 2 to 8, for each game. The games take a stage each, in turn.
    pub(super) table_sizes: Vec<u8>,
    /// How many stages the organiser has asked for. A knockout ignores it.
    pub(super) stage_limit: Option<u16>,
    /// By [`EntrantId`](super::stage::EntrantId). Late entrants are in none of the earlier stages.
    pub(super) entrants: Vec<Availability>,
    pub(super) stages: &'a [Stage],
}

impl Format {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Field<'_> {
    /// `stage` counts from 0.
    pub(super) fn table_size(&self, stage: usize) -> usize {
        self.table_sizes[stage % self.table_sizes.len()].into()
    }
}
