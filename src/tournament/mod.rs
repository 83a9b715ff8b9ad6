//! A tournament, as pure state machines that exchange encoded frames. docs/tournaments.md describes it.
//!
//! A [`Tournament`] is what the entries of its log add up to. Only the organiser adds to the log, and
//! every attendee holds a copy, so any entrant can take over. The links that carry the log are the *hall*.
//! Each table is an ordinary room. A `Participant` runs one app's part in the hall and at the tables.
//!
//! Imports run from each group below to those after it.

// One app's part.
mod participant;

// What it is made of.
mod attendee;
mod organiser;
mod tables;

// Tools that those share.
mod context;
mod outbox;
mod scout;

// What apps tell each other, their faces and their disks.
mod board;
mod journal;
mod message;
mod notice;
mod order;
mod view;

// The tournament itself.
mod entry;
mod field;
mod formats;
mod log;
mod person;
mod programme;
mod refusal;
mod stage;
mod state;

#[cfg(test)]
mod simulation;

pub use board::Board;
pub(crate) use context::Me;
pub use field::{Availability, Format};
pub use formats::{Bracket, BracketTable, Points, Standing, TieBreak};
pub(crate) use journal::{Journal, Presence};
pub(crate) use message::{is_call, judge_answer, no_tournament};
pub use notice::Notice;
pub use order::Order;
pub(crate) use outbox::Task;
pub(crate) use participant::{Admission, Participant};
pub use person::{Entrant, Person};
pub use programme::{Estimate, MAX_GAMES, MAX_ROUNDS, MAX_STAGE_LIMIT, Programme};
pub use refusal::Refusal;
pub use stage::{EntrantId, MAX_ENTRANTS, Stage, Table, TableResult};
pub use state::Tournament;
pub use view::{HallView, Summary, TableNumber, Trouble};
