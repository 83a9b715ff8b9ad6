//! Real peers exchanging encoded bytes on simulated time.
//!
//! The [`world`] runs them, and its [`witness`] checks the room's promises all the while. The tests
//! are seeded runs of random [`faults`], scripted [`scenarios`] and [`stalls`], and rooms of mixed [`versions`].

mod app;
mod disk;
mod faults;
mod histories;
mod person;
mod recovery;
#[cfg(feature = "release-1")]
mod release_1;
mod scenarios;
mod stalls;
mod story;
mod versions;
mod witness;
mod world;

use std::time::Duration;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}
