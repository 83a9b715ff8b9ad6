//! What a bot thinks with: its chance and its budget.

use std::{fmt, str::FromStr};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::UnknownName;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("the length is the number of levels");

    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        super::notation::named(text)
    }
}

/// How much work is done between two looks at the stop signal.
const WORK_BETWEEN_LOOKS: u64 = 50;

/// One decision's resources. The budget is in work, not time, so that the same seed gives the same
/// move; a caller with a clock can cut it short through the stop signal.
pub struct Thought {
    pub(super) rng: ChaCha8Rng,
    work_left: u64,
    next_look: u64,
    stop: Box<dyn Fn() -> bool + Send>,
}

/// The budget ran out; the search in progress is not to be trusted.
pub(super) struct Stopped;

impl Thought {
    /// A unit of work is about a microsecond in a release build.
    pub fn new(seed: u64, work: u64) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            work_left: work,
            next_look: work,
            stop: Box::new(|| false),
        }
    }

    /// A thought with no budget but its stop signal.
    pub(crate) fn until(seed: u64, stop: impl Fn() -> bool + Send + 'static) -> Self {
        Self::new(seed, u64::MAX).unless(stop)
    }

    /// With a stop signal beside its budget.
    pub(crate) fn unless(self, stop: impl Fn() -> bool + Send + 'static) -> Self {
        Self { stop: Box::new(stop), ..self }
    }

    /// Runs `think` on at most `work` of the budget.
    pub(crate) fn within<T>(&mut self, work: u64, think: impl FnOnce(&mut Self) -> T) -> T {
        let set_aside = self.work_left.saturating_sub(work);
        self.work_left -= set_aside;
        self.next_look = self.work_left;
        let result = think(self);
        self.work_left += set_aside;
        self.next_look = self.work_left;
        result
    }

    /// Counts work done. An error once the bot should answer with the best it has.
    pub(super) fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left <= self.next_look {
            self.work_left = if (self.stop)() { 0 } else { self.work_left };
            self.next_look = self.work_left.saturating_sub(WORK_BETWEEN_LOOKS);
        }
        if self.work_left > 0 { Ok(()) } else { Err(Stopped) }
    }
}
