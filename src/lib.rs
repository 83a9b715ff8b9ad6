//! Parlor's engine: the rules and bots, the room, and the node that runs a room on a network.
//!
//! [`games`], [`protocol`], [`room`] and [`tournament`] are pure: time and seeds come in as arguments.
//! [`node`] joins them to sockets, the clock and threads, and [`store`] keeps what outlives a run.
//! [`arena`] matches bots against each other and against the engines of [`outside`], and
//! [`review`] says what a finished round's moves were worth.

pub mod arena;
pub mod games;
pub mod node;
pub mod outside;
pub mod protocol;
pub mod record;
pub mod review;
pub mod room;
pub mod store;
pub mod text;
pub mod tournament;

pub use parlor_net::{DEFAULT_PORT, Fingerprint, Scope};
