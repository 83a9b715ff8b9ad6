//! The ways into a tournament, how they can fail, and what a face is shown of tournaments.

use std::{net::SocketAddr, sync::Arc};

use super::join::{Join, Target};
use crate::{
    protocol::{Password, RoomId},
    text::Title,
    tournament::{HallView, Programme, Refusal, Tournament},
};

#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Participation {
    Organise {
        programme: Programme,
        password: Password,
        plays: bool,
        lets_phones_join: bool,
    },
    /// A [`Target::Room`] names a tournament by its id.
    Enter(Join),
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryError {
    NotFound,
    /// Several tournaments have the title. These are their addresses.
    Ambiguous(Vec<SocketAddr>),
    /// `advertised` when the tournament is on the list all the same, which points to a firewall.
    Unreachable {
        address: SocketAddr,
        advertised: bool,
    },
    Refused(Refusal),
}

/// It is published just before the [`Snapshot`](super::Snapshot) that goes with it. In a tournament, that one's
/// place is the room of the table on show, or else `Home`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TournamentSnapshot {
    /// Of the tournament that the player is in.
    pub hall: Option<HallView>,
    /// Where others can enter it, best first.
    pub addresses: Arc<[SocketAddr]>,
    /// The latest first. [`Command::Resume`](super::Command::Resume) and `Discard` take their ids.
    pub saved: Arc<[SavedTournament]>,
}

/// A tournament that can be gone back to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedTournament {
    pub id: RoomId,
    pub title: Title,
    /// How many stages have been paired.
    pub stages: usize,
    pub saved_ms: u64,
}

impl Participation {
    /// Whether going back to this tournament would do what a launch with this wish asks for.
    pub(super) fn may_mean(&self, tournament: &Tournament) -> bool {
        let kept = tournament.programme();
        match self {
            Self::Organise { programme, .. } => {
                programme.title == kept.title
                    && programme.format == kept.format
                    && programme.game_ids() == kept.game_ids()
            }
            Self::Enter(join) => match &join.target {
                Target::Title(title) => title.looks_like(&kept.title),
                Target::Room(id) => *id == tournament.id(),
                Target::Address(_) => true,
            },
        }
    }
}
