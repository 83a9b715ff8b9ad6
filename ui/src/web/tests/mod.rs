//! The real gateway in front of a real node on loopback, as a browser meets it.
//!
//! Some tests call from several loopback addresses. macOS has only one, so they are ignored there.

// What the tests share.
mod browser;
mod host;
mod player;

mod admission;
mod fuzz;
mod limits;
mod playing;
mod port;
mod powers;
mod secrets;
mod sessions;

use std::time::Duration;

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(90);

async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("waited in vain for {what}"))
}
