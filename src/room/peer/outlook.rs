//! What a face is told of a room that has stopped or split, beyond its [`Trouble`](super::Trouble).

use std::time::Duration;

use crate::text::{Name, Title};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Present while the room cannot go on.
    pub wait: Option<Wait>,
    pub other_side: Option<OtherSide>,
}

/// Its times are on the clock of [`Now::elapsed`](crate::room::Now::elapsed).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wait {
    /// Who is waited for.
    pub absent: Vec<Name>,
    /// Who waits with us.
    pub company: Vec<Name>,
    pub since: Duration,
    /// When the grace period ends.
    pub until: Duration,
    /// Whether the room then carries on by itself. If not, its player gets the choice.
    pub ends_by_itself: bool,
    pub is_mid_round: bool,
    /// Whether a new host is being chosen, so that the wait is all but over.
    pub is_electing: bool,
}

/// Some people of this room, who have gone on in another.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherSide {
    pub title: Title,
    pub host: Name,
    pub people: u32,
    /// Only the smaller side can join the other.
    pub is_larger: bool,
}
