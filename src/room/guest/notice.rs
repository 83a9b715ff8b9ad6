//! All that a guest passes on. [`Event`] is released and cannot grow, so anything new goes here.

use super::{event::Event, view::Verdict};
use crate::{games::Outcome, protocol::evening::MatchResult, text::Name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Notice {
    /// Any but [`Event::Finished`].
    Event(Event),
    RoundFinished(RoundResult),
    MatchFinished(MatchResult),
}

/// What [`Event::Finished`] tells, and more.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundResult {
    pub round: u32,
    pub outcome: Outcome,
    pub verdict: Option<Verdict>,
    /// By seat.
    pub players: Vec<Name>,
    /// If so, the match's result is the very next notice.
    pub ends_match: bool,
}

impl Notice {
    /// `None` for what release 1 has no event for.
    pub(crate) fn into_event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::RoundFinished(result) => Some(result.into()),
            Self::MatchFinished(_) => None,
        }
    }
}

impl From<RoundResult> for Event {
    fn from(RoundResult { round, outcome, verdict, .. }: RoundResult) -> Self {
        Self::Finished { round, outcome, verdict }
    }
}

impl From<Event> for Notice {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
