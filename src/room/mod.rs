//! A room, as pure state machines that exchange encoded frames.
//!
//! The [`Host`] owns the whole [`Room`], judges every request and tells each member what that
//! member may see. A [`Guest`] turns that into a [`RoomView`] and [`Event`]s. The host's own player
//! is a guest like any other. A [`Peer`] runs both for one app, and carries the room from host to host.
//!
//! Each module below imports only those before it: `state` and `replication`, which do not know
//! each other; `former`; `journal`; `codec`; `host` and `guest`; `peer`.

pub(crate) mod codec;
mod former;
mod guest;
mod host;
mod journal;
pub mod limits;
mod now;
mod peer;
mod practice;
mod replay;
mod replication;
#[cfg(test)]
mod simulation;
mod state;
mod unencoded;
pub mod wire;

pub use guest::{Event, Guest, Line, LineKind, RoomView, RoundResult, RoundView, Verdict, Witnessed};
pub(crate) use guest::{Notice, Rated};
pub use host::{Host, Job, LinkId, Output, Ticket};
pub use journal::Journal;
pub use now::Now;
pub(crate) use peer::{Callee, Task};
pub use peer::{Chore, OtherSide, Outlook, Peer, Trouble, Wait};
pub use practice::Practice;
pub use replay::Replay;
pub use state::{Gate, Plan, Policy, Room};
pub(crate) use state::{Invitee, TablePlan};

pub use crate::{
    games::Step,
    protocol::{
        Attendance, Avatar, Entrant, Entry, Fixture, Grade, Happening, Kind, Lobby, Person, Played, Player,
        PlayerId, Rating, Robot, RoomId, RoundInfo, Series, Tint, Who, evening, evening::ShownRating,
    },
};
