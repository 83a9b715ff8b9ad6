//! Ratings as players report them, and the bands that a room can ask for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub i32);

impl Default for Rating {
    fn default() -> Self {
        Self(1500)
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Novice,
    Regular,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("the length is the number of grades");

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The bands overlap, and a newcomer fits the first two.
    pub fn band(self) -> RangeInclusive<i32> {
        match self {
            Self::Novice => i32::MIN..=1600,
            Self::Regular => 1400..=1900,
            Self::Expert => 1700..=i32::MAX,
        }
    }
}
