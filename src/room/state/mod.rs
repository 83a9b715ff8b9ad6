//! The room as one value, and the rules by which it changes. It knows no link and no voter.
//!
//! The fields of [`Room`] are private to this folder. Their order is frozen, because release 1
//! reads them from sealed copies and handovers; new state goes in the room's extension map.

mod archiving;
mod carry_on;
mod deal;
mod faces;
mod lobby;
mod log;
mod matches;
mod pause;
mod plan;
mod powers;
mod queue;
mod ratings;
mod resume;
mod room;
mod round;
mod seating;
mod standings;
mod table;
mod timers;
mod validate;

pub(super) use carry_on::{LastSeen, Split};
pub use plan::{Gate, Plan, Policy};
pub(super) use queue::Unheard;
pub(super) use resume::Absence;
pub use room::Room;
pub(super) use round::Round;
pub(super) use seating::Ban;
pub(crate) use table::{Invitee, TablePlan};
