//! Bounds on what peers can make a room hold or do. All are well above what people really need.

use std::time::Duration;

pub use crate::protocol::limits::{
    HELLO_TIMEOUT, MAX_ADDRESSES, MAX_MEMBERS, MAX_PASSWORD_CHARS, MAX_REQUEST_BYTES, MAX_UPDATE_BYTES,
};

/// Links that have not been welcomed yet.
pub const MAX_STRANGERS: usize = 256;
/// Log lines kept, and given to whoever arrives.
pub const MAX_LOG: usize = 200;
/// Moves or ticks in one round.
pub const MAX_MOVES: usize = 50_000;
/// The longest ride that a guest brings back to a new host, so that it fits its frame.
pub(super) const MAX_RIDE_MOVES: usize = 8_000;
/// People whose scores are kept after they leave, and people who stay kicked.
pub const MAX_REMEMBERED: usize = 256;
/// Counters in a room from elsewhere must be below this, so that they cannot overflow.
pub(super) const MAX_COUNTER: u32 = u32::MAX / 2;
/// Chat lines and other requests that reach the log, for each link.
pub(super) const TALK: Rate = Rate { burst: 30, refill: Duration::from_millis(300) };
/// One-click phrases, for each link.
pub(super) const PHRASES: Rate = Rate { burst: 5, refill: Duration::from_secs(2) };

/// Requests that the game does not pace, for each link. Two riders send a few dozen a second.
pub(super) const REQUESTS: Rate = Rate { burst: 300, refill: Duration::from_millis(5) };
/// Wrong passwords, for each computer.
pub(crate) const PASSWORD_TRIES: Rate = Rate { burst: 8, refill: Duration::from_secs(5) };
/// A link on which no packet has come for this long is silent, and its player is shown as away.
/// Both ends send one every 200 ms at least, so ordinary loss does not come near it.
pub(super) const SILENCE: Duration = Duration::from_millis(1_200);
/// A host is not replaced for less than this, unless its app is proved gone. Wi-Fi scans and
/// roaming last seconds.
pub(super) const PATIENCE: Duration = Duration::from_millis(4_500);
/// A voter that can be heard but acknowledges nothing for this long is dropped.
pub(super) const ACK_TIMEOUT: Duration = Duration::from_secs(4);
/// A bot steers for a rider whose link has been silent for this long.
pub(super) const RIDER_SILENCE: Duration = Duration::from_millis(600);

/// `burst` at once, then one for each `refill`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: u32,
    pub(crate) refill: Duration,
}

/// How much of a [`Rate`] has been used.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Allowance {
    /// When all that was taken will have been refilled.
    whole_at: Duration,
}

impl Allowance {
    /// Uses one up, unless none is left.
    pub(crate) fn take(&mut self, rate: Rate, now: Duration) -> bool {
        let whole_at = self.whole_at.max(now) + rate.refill;
        let allowed = whole_at <= now + rate.refill * rate.burst;
        if allowed {
            self.whole_at = whole_at;
        }
        allowed
    }
}
