//! What members ask of the host about the evening.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::{
    games::Level,
    protocol::{Extension, PlayerId},
};

/// All but the first are for the host's own player alone. A refused one changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EveningRequest {
    /// [`Request::Stand`](crate::protocol::Request::Stand) leaves the queue.
    JoinQueue,
    /// The goal can change only between rounds.
    SetFormat(Format),
    SetPrivate(bool),
    /// Deals without waiting for Ready. `after` is the round that the sender has on show.
    StartAnyway {
        after: Option<u32>,
    },
    /// Makes a seated person a spectator. In mid-round, a bot first finishes the round for them.
    Bench(PlayerId),
    /// A bot plays for a seated person, until they come back or take over.
    PutBotIn(PlayerId),
    SetBotLevel(PlayerId, Level),
    /// Ends the match with this [number](super::Sheet::number): at once, or after the round in progress.
    EndMatch {
        number: u32,
    },
    /// Puts a person out, who may come back. [`Manage::Kick`](crate::protocol::Manage::Kick) bans.
    Remove(PlayerId),
    ResetStandings,
    /// Whether browsers may join. Each time that this is turned on, there is a new code.
    SetPhones(bool),
}

impl EveningRequest {
    pub(crate) const KEY: &str = "evening/request";
}

impl From<EveningRequest> for Extension {
    fn from(request: EveningRequest) -> Self {
        Self::new(EveningRequest::KEY, &request).expect("the key and the body are a few bytes")
    }
}
