//! How things stand, for a face to draw.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use super::{mailbox::Mail, nearby::Nearby};
use crate::{
    room::{Lobby, RoomView, Tint, Trouble},
    store::Settings,
    text::{Name, Title},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profiles {
    /// This one's.
    pub folder: std::path::PathBuf,
    pub is_guest: bool,
    /// By number, with their names if they have chosen one. `None` when the app was given a folder.
    pub others: Option<Vec<(u32, Option<Name>)>>,
}

/// A room that can be gone back to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedRoom {
    pub lobby: Lobby,
    pub saved_ms: u64,
}

/// All that there is to show. It is published after the events that led to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub name: Name,
    pub tint: Tint,
    pub settings: Arc<Settings>,
    pub nearby: Arc<Nearby>,
    pub saved: Arc<[SavedRoom]>,
    pub mail: Arc<Mail>,
    pub profiles: Arc<Profiles>,
    /// Whether a quick match is being looked for.
    pub is_matching: bool,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    Home,
    Joining,
    /// In a room that cannot be shown yet.
    Waiting(Title, Trouble),
    Room(Visit),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Visit {
    pub room: Arc<RoomView>,
    /// Where others can join, best first.
    pub addresses: Arc<[SocketAddr]>,
    /// The round trip to the host, as of the last frame; `None` when hosting, or while the host is silent.
    pub ping: Option<Duration>,
    pub trouble: Option<Trouble>,
}

impl Snapshot {
    pub fn room(&self) -> Option<&RoomView> {
        match &self.place {
            Place::Room(visit) => Some(&visit.room),
            Place::Home | Place::Joining | Place::Waiting(..) => None,
        }
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        match &self.place {
            Place::Room(visit) => visit.trouble.as_ref(),
            Place::Waiting(_, trouble) => Some(trouble),
            Place::Home | Place::Joining => None,
        }
    }
}
