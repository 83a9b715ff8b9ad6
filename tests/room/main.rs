//! Rooms on simulated time: a real host and real guests, exchanging encoded frames.

mod admission;
mod fairness;
mod party;
mod play;
mod seats;
mod timers;
