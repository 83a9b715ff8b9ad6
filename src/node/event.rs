//! What a node tells a face once, as it happens.

use super::{finding::Finding, join::JoinError};
use crate::{protocol::Rejection, room, store::Warning, text::Name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Room(room::Event),
    JoinFailed(JoinError),
    /// The app was in a room, and is out of it against its will.
    Ended(Rejection),
    Warning(Warning),
    /// Rooms cannot be found or advertised. Joining by address still works.
    NoDiscovery(String),
    NotInvited(Name),
    NotSwitched(String),
    Checked(Vec<Finding>),
}
