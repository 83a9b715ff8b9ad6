//! Whole tournaments on simulated time, with the real participants, rooms, rules and bots.
//!
//! `scenarios` scripts what happens on a real evening, `phones` what browsers add to it, `guards` what must
//! be refused, and `faults` draws crashes and partitions from a seed. Every run ends in the checks of
//! [`World::finish`](world::World::finish).

mod app;
mod checks;
mod faults;
mod guards;
mod network;
mod phones;
mod scenarios;
mod world;
