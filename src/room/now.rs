//! Time, as the pure state machines are told it.

use std::time::Duration;

/// The time, as the caller's clocks tell it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Now {
    /// Since any fixed moment; never goes back.
    pub elapsed: Duration,
    /// For timestamps only.
    pub unix_ms: u64,
}
