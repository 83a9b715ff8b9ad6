//! The journal of each tournament, as it is stored. It stays for the history once its player has left.

use rusqlite::{Connection, Row, types::Value};
use serde::{Deserialize, Serialize};

use super::{
    journals::is_fresh,
    rows::{Stored, Table},
    schema::TOURNAMENTS,
};
use crate::{
    protocol::{RoomId, from_cbor, to_cbor},
    tournament::{Journal, Presence},
};

/// One that can be gone back to.
#[derive(Debug, Clone)]
pub(crate) struct OpenTournament {
    pub(crate) journal: Journal,
    pub(crate) saved_ms: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct TournamentRow {
    pub(super) id: RoomId,
    pub(super) saved_ms: u64,
    /// So that a launch need not decode the history's.
    is_open: bool,
    #[serde(with = "serde_bytes")]
    body: Vec<u8>,
}

impl OpenTournament {
    /// Whether the app was cut off from it a short while ago.
    pub(crate) fn is_interrupted(&self, unix_ms: u64) -> bool {
        self.journal.presence == Presence::Present && is_fresh(self.saved_ms, unix_ms)
    }
}

impl TournamentRow {
    pub(super) fn new(journal: &Journal, saved_ms: u64) -> Self {
        Self { id: journal.id, saved_ms, is_open: journal.presence != Presence::Left, body: to_cbor(journal) }
    }

    pub(super) fn journal(&self) -> Option<Journal> {
        from_cbor(&self.body).ok().filter(|journal: &Journal| journal.id == self.id)
    }

    pub(super) fn open(&self) -> Option<OpenTournament> {
        if !self.is_open {
            return None;
        }
        Some(OpenTournament { journal: self.journal()?, saved_ms: self.saved_ms })
    }
}

impl Stored for TournamentRow {
    const TABLE: Table = TOURNAMENTS;

    fn read(row: &Row<'_>) -> Option<Self> {
        Some(Self {
            id: RoomId(row.get::<_, i64>("id").ok()?.cast_unsigned()),
            saved_ms: row.get::<_, i64>("saved_ms").ok()?.cast_unsigned(),
            is_open: row.get("is_open").ok()?,
            body: row.get("body").ok()?,
        })
    }

    fn values(&self) -> Vec<Value> {
        vec![
            self.id.0.cast_signed().into(),
            self.saved_ms.cast_signed().into(),
            self.is_open.into(),
            self.body.clone().into(),
        ]
    }
}

pub(super) fn delete(connection: &Connection, id: RoomId) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM tournaments WHERE id = ?", [id.0.cast_signed()])?;
    Ok(())
}
