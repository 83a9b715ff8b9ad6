//! Real peers exchanging encoded bytes on simulated time.
//!
//! The [`world`] runs them, and its [`witness`] and its [`scorer`] check the room's promises all the
//! while. The tests are seeded runs of random [`faults`] and [`orders`], rooms of mixed [`versions`],
//! and scripts: [`silences`], [`leaving`], [`carrying_on`], [`missed_rounds`], [`evenings`],
//! [`avatars`], [`phones`] and other [`scenarios`].

mod app;
mod avatars;
mod bugs;
mod carrying_on;
mod disk;
mod evenings;
mod faults;
mod histories;
mod leaving;
mod missed_rounds;
mod network;
mod orders;
mod person;
mod phones;
mod recovery;
#[cfg(feature = "release-1")]
mod release_1;
mod scenarios;
mod scorer;
mod silences;
mod staging;
mod story;
mod versions;
mod witness;
mod world;

use std::time::Duration;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}
