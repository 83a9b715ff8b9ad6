//! The binary as scripts see it: real processes, finding each other on loopback.

mod arena;
mod matches;
mod phones;
mod playing;
mod process;
mod questions;
mod records;
mod review;
mod stdio;
mod tournaments;
mod usage;
