//! Rooms on simulated time: a real host and real guests, exchanging encoded frames.

mod admission;
mod fairness;
mod matches;
mod party;
mod play;
mod powers;
mod queue;
mod ratings;
mod records;
mod riding;
mod seats;
mod talk;
mod timers;
