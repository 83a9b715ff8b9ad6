//! The async driver: the only code that joins rooms to the network, the clock, the profile and bot
//! threads.
//!
//! A [`Node`] runs on a thread of its own, so a stalled window never delays a room. A face (the
//! window, or the command line) sends it [`Command`]s and reads [`Snapshot`]s and [`Event`]s.
//!
//! Inside, a short loop routes between parts. Each part owns its state, and one that waits has a
//! `next` that is safe to cancel, because the loop drops all but the first to finish. Imports run
//! from each group below to those after it.

// The loop, and the way in.
mod driver;
mod handle;

// Guests whom a face runs for browsers. They reach the loop through a handle.
mod phones;

// The parts.
mod discovery;
mod doctor;
mod joining;
mod known_hosts;
mod listener;
mod mail;
mod publisher;
mod quick_match;
mod resuming;
mod rooms;
mod switching;
mod tournaments;
mod twins;
mod user;

// Tools that the parts share.
mod call;
mod clock;
mod tasks;
mod thinking;
mod wiring;

// Values that the parts and the faces exchange.
mod advert;
mod command;
mod event;
mod finding;
mod firewall;
mod join;
mod mailbox;
mod nearby;
mod network;
mod notice;
mod opening;
mod participation;
mod roster;
mod sender;
mod setting;
mod snapshot;
mod tournament_advert;
mod wish;

pub use advert::{Compatibility, Neighbour, RoomAdvert, Table};
pub use clock::Clock;
pub use command::{Command, Preference, Social};
pub use discovery::{list_rooms, list_with_tournaments};
pub use doctor::{Checkup, SharedProfile, check_network, check_network_for};
pub use event::Event;
pub use finding::{Finding, Severity};
pub use firewall::System;
pub use handle::{Handle, Node};
pub use join::{Join, JoinError, Target};
pub use mailbox::{Mail, Message, Thread};
pub use nearby::Nearby;
pub use network::Network;
pub use notice::Notice;
pub use opening::Opening;
pub use participation::{EntryError, Participation, SavedTournament, TournamentSnapshot};
pub use phones::{Phone, PhoneGate};
pub use roster::Seated;
pub use sender::Sender;
pub use setting::Setting;
pub use snapshot::{Place, Profiles, SavedRoom, Snapshot, Visit};
pub(crate) use thinking::thought_for;
pub use thinking::{think, think_under};
pub use tournament_advert::TournamentAdvert;
