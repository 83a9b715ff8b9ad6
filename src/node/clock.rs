//! The real clocks, in the form that the pure state machines take.

use std::time::{Duration, Instant, SystemTime};

use crate::room::Now;

#[derive(Debug, Clone, Copy)]
pub struct Clock {
    origin: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { origin: Instant::now() }
    }

    pub fn elapsed(self) -> Duration {
        self.origin.elapsed()
    }

    pub(super) fn now(self) -> Now {
        let unix = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Now { elapsed: self.elapsed(), unix_ms: unix.as_millis() as u64 }
    }

    /// Never ends without a deadline.
    pub(super) async fn sleep_until(self, deadline: Option<Duration>) {
        match deadline.and_then(|deadline| self.origin.checked_add(deadline)) {
            Some(instant) => tokio::time::sleep_until(instant.into()).await,
            None => std::future::pending().await,
        }
    }
}
