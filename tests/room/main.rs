//! Rooms on simulated time: a real host and real guests, exchanging encoded frames.

mod admission;
mod fairness;
mod party;
mod play;
mod records;
mod riding;
mod seats;
mod timers;
