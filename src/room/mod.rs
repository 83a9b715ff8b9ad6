//! A room, as two pure state machines that exchange encoded frames.
//!
//! The [`Host`] owns the whole [`Room`], judges every request and tells each member what that
//! member may see. A [`Guest`] turns that into a [`RoomView`] and [`Event`]s. The host's own player
//! is a guest like any other. A [`Peer`] runs both for one app, and carries the room from host to host.

mod audit;
mod council;
mod deal;
mod grade;
mod guest;
mod host;
mod keeper;
pub mod limits;
mod lobby;
mod log;
mod peer;
mod replay;
mod revival;
mod round;
mod seating;
mod series;
mod state;
mod timers;
mod tint;
mod view;
pub mod wire;

use std::time::Duration;

pub use audit::Verdict;
pub use grade::{Grade, Rating};
pub use guest::{Event, Guest, Witnessed};
pub use host::{Host, Job, LinkId, Output, Ticket};
pub use lobby::{Attendance, Kind, Lobby, Person, Player, PlayerId, RoomId};
pub use log::{Entry, Happening};
pub use peer::{Chore, Journal, Peer, Trouble};
pub use replay::Replay;
pub use round::{Entrant, Played, RoundInfo, Step, Who};
pub use series::Series;
pub use state::{Gate, Plan, Policy, Room};
pub use tint::Tint;
pub use view::{Line, LineKind, RoomView, RoundView};

/// The time, as the caller's clocks tell it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Now {
    /// Since any fixed moment; never goes back.
    pub elapsed: Duration,
    /// For timestamps only.
    pub unix_ms: u64,
}
