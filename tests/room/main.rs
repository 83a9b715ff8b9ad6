//! Rooms on simulated time: a real host and real guests, exchanging encoded frames.

mod admission;
mod party;
mod play;
mod seats;
