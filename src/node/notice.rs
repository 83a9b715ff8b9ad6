//! All that a node can tell a face. [`Event`] is released and cannot grow, so anything new goes here.

use super::{event::Event, participation::EntryError};
use crate::{
    room::{self, RoundResult, evening::MatchResult},
    tournament,
};

/// What [`Node::start_with_notices`](super::Node::start_with_notices) gives in place of events.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// Any but the end of a round.
    Event(Event),
    RoundFinished(RoundResult),
    MatchFinished(MatchResult),
    Tournament(tournament::Notice),
    /// A tournament could not be opened, entered or gone back to.
    NotEntered(EntryError),
}

impl Notice {
    /// `None` for what there is no event for.
    pub fn into_event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::RoundFinished(result) => Some(Event::Room(result.into())),
            Self::MatchFinished(_) | Self::Tournament(_) | Self::NotEntered(_) => None,
        }
    }

    pub(super) fn of_room(notice: room::Notice) -> Self {
        match notice {
            room::Notice::Event(room::Event::Rejected(why)) => Self::Event(Event::Ended(why)),
            room::Notice::Event(event) => Self::Event(Event::Room(event)),
            room::Notice::RoundFinished(result) => Self::RoundFinished(result),
            room::Notice::MatchFinished(result) => Self::MatchFinished(result),
        }
    }
}

impl From<Event> for Notice {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
