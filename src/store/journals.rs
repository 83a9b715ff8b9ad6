//! The journal of each unfinished room, as it is stored.

use std::time::Duration;

use rusqlite::{Connection, Row, types::Value};
use serde::{Deserialize, Serialize};

use super::{
    rows::{Stored, Table},
    schema::JOURNALS,
};
use crate::room::{
    Journal, RoomId,
    codec::{self, StoredJournal},
};

/// A room that was last saved longer ago than this is offered, and not gone back to unasked.
const FRESH: Duration = Duration::from_hours(1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub(crate) journal: Journal,
    pub(crate) saved_ms: u64,
}

/// A journal and its extension state are one row, so they are written together or not at all.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct JournalRow {
    pub(super) room: RoomId,
    saved_ms: u64,
    #[serde(with = "serde_bytes")]
    body: Vec<u8>,
    #[serde(with = "serde_bytes")]
    extensions: Option<Vec<u8>>,
}

impl Unfinished {
    /// Whether the app was cut off from this room a short while ago.
    pub(super) fn is_interrupted(&self, unix_ms: u64) -> bool {
        !self.journal.is_adjourned && is_fresh(self.saved_ms, unix_ms)
    }
}

pub(super) fn is_fresh(saved_ms: u64, unix_ms: u64) -> bool {
    Duration::from_millis(unix_ms.saturating_sub(saved_ms)) < FRESH
}

impl JournalRow {
    pub(super) fn new(journal: &Journal, saved_ms: u64) -> Self {
        let StoredJournal { body, extensions } = codec::encode_journal(journal);
        Self { room: journal.lobby.id, saved_ms, body, extensions }
    }

    pub(super) fn decode(&self) -> Option<Unfinished> {
        let stored = StoredJournal { body: self.body.clone(), extensions: self.extensions.clone() };
        let journal = codec::decode_journal(&stored).ok()?;
        // One under another room's key could never be replaced or forgotten.
        (journal.lobby.id == self.room).then_some(Unfinished { journal, saved_ms: self.saved_ms })
    }
}

impl Stored for JournalRow {
    const TABLE: Table = JOURNALS;

    fn read(row: &Row<'_>) -> Option<Self> {
        let journal = Self {
            room: RoomId(row.get::<_, i64>("room").ok()?.cast_unsigned()),
            saved_ms: row.get::<_, i64>("saved_ms").ok()?.cast_unsigned(),
            body: row.get("body").ok()?,
            extensions: row.get("extensions").ok()?,
        };
        journal.decode().is_some().then_some(journal)
    }

    fn values(&self) -> Vec<Value> {
        vec![
            self.room.0.cast_signed().into(),
            self.saved_ms.cast_signed().into(),
            self.body.clone().into(),
            self.extensions.clone().into(),
        ]
    }
}

pub(super) fn delete(connection: &Connection, room: RoomId) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM journals WHERE room = ?", [room.0.cast_signed()])?;
    Ok(())
}
