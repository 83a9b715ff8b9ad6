//! How a room outlives its host. This folder carries the room as bytes, and never looks inside.
//!
//! The host is the [`Leader`]. It numbers each change of the room as a *step*, and sends a sealed
//! copy to the *voters*, who each hold a share of the key. A step is *committed*, and may be shown,
//! once so many voters hold it that every quorum includes one of them. When the host is gone, an
//! [`Election`] gives one voter a quorum of shares and the newest copy that the quorum holds.
//!
//! So a move that has been shown is in the copy that any successor goes on from.
//! docs/architecture.md follows a takeover message by message.

mod election;
mod leader;
mod quorum;
mod seal;
mod voter;

pub(super) use election::{Election, Hostless, Takeover};
pub(super) use leader::{Leader, LeaderState};
pub(super) use voter::{Surrender, VoterState};
