//! What a page and the gateway say to each other, as JSON. docs/phones.md describes it.

use std::net::SocketAddrV4;

use parlor_engine::{
    Fingerprint,
    protocol::phone_fingerprint,
    text::{Chat, Name},
};
use serde::{Deserialize, Serialize};

use super::door::Door;
use crate::{
    page::{Page, Panel, Position},
    screens::room,
};

/// A socket's first message.
#[derive(Deserialize)]
pub(super) struct Hello {
    pub(super) code: String,
    /// From a page that has been let in before. With it, the code is no guess.
    pub(super) beacon: Option<String>,
    #[serde(with = "hex")]
    secret: [u8; 32],
    /// Best first.
    pub(super) languages: Vec<String>,
    /// From a page that was in the room, and comes back without asking.
    pub(super) entry: Option<Entry>,
}

/// How a player came in. The page keeps it, since the host may have changed by the time that it comes back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) name: Name,
    pub(super) watch: bool,
}

/// Every later message. None names a seat, a person or an order of the host's: a page can only press what it
/// is shown, and touch its own table.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Input {
    Enter(Entry),
    Press { id: String, position: Option<Position> },
    Touch { words: String, position: Position },
    Say { text: Chat },
    Look { panel: Option<Panel> },
}

/// All that a page shows. It is sent whole once, and then as patches.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct State {
    pub(super) language: &'static str,
    pub(super) labels: serde_json::Value,
    /// The page asks for the code, with these words.
    pub(super) code_request: Option<String>,
    pub(super) trail: Option<Trail>,
    pub(super) door: Option<Door>,
    pub(super) entry: Option<Entry>,
    pub(super) page: Option<Page<room::Message>>,
    /// Lines of chat that have come while it was closed. `None` where there is no chat.
    pub(super) unread: Option<usize>,
    /// With this, the page does not come back by itself, unless it is given a `trail` too.
    pub(super) farewell: Option<Farewell>,
}

/// How a page finds its room again.
#[derive(Serialize)]
pub(super) struct Trail {
    pub(super) beacon: String,
    pub(super) addresses: Vec<SocketAddrV4>,
}

#[derive(Serialize)]
pub(super) struct Farewell {
    pub(super) text: String,
    /// The label of the button that comes back, where that is possible.
    pub(super) again: Option<String>,
}

/// What is shown or said once.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum News {
    Remark {
        text: String,
    },
    Moment {
        text: String,
        who: Option<String>,
    },
    /// For a screen reader alone.
    Told {
        text: String,
    },
    /// The player is wanted: their turn, a seat or a table has come.
    Call,
}

impl Hello {
    pub(super) fn fingerprint(&self) -> Fingerprint {
        phone_fingerprint(&self.secret)
    }
}

impl State {
    /// With nothing about any room.
    pub(super) fn new() -> Self {
        Self { language: parlor_assets::spoken(), labels: super::labels::all(), ..Self::default() }
    }
}

/// In hexadecimal, since JavaScript's numbers are too short for it.
pub(super) fn beacon_text(beacon: u64) -> String {
    format!("{beacon:016x}")
}
