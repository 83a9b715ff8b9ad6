//! A tournament's log: its entries as the organiser encoded them, and what they add up to.
//!
//! The bytes are kept as they came, so every copy has the same digest whatever version holds it.

use std::sync::Arc;

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    entry::{Entry, Opening},
    refusal::Refusal,
    state::Tournament,
};
use crate::protocol::{from_cbor, to_cbor};

/// A whole log must fit one frame. A round robin of the largest field takes about 600 KiB.
const MAX_BYTES: usize = 960 << 10;
/// Of those, for entries that the tournament can do without. So no flood of them can keep it from ending.
const MAX_OPTIONAL_BYTES: usize = 192 << 10;
/// What an entry takes in a frame beside its own bytes.
const BYTES_AROUND_ENTRY: usize = 3;

/// Names a log, or the start of a longer one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) length: usize,
    digest: u64,
}

pub(super) struct Log {
    entries: Vec<ByteBuf>,
    /// For each entry, of it and all before it.
    digests: Vec<u64>,
    bytes: usize,
    optional_bytes: usize,
    tournament: Arc<Tournament>,
}

impl Log {
    pub(super) fn open(opening: &Opening) -> Result<Self, Refusal> {
        Self::read(vec![to_cbor(opening).into()])
    }

    pub(super) fn read(entries: Vec<ByteBuf>) -> Result<Self, Refusal> {
        let mut entries = entries.into_iter();
        let first = entries.next().ok_or(Refusal::Malformed)?;
        let tournament = Arc::new(Tournament::open(from_cbor(&first).map_err(|_| Refusal::Malformed)?)?);
        let mut log =
            Self { entries: Vec::new(), digests: Vec::new(), bytes: 0, optional_bytes: 0, tournament };
        log.keep(first);
        for bytes in entries {
            log.push(bytes)?;
        }
        Ok(log)
    }

    /// Applies an encoded entry, and returns it.
    pub(super) fn push(&mut self, bytes: ByteBuf) -> Result<Entry, Refusal> {
        let entry: Entry = from_cbor(&bytes).map_err(|_| Refusal::Malformed)?;
        let size = bytes.len() + BYTES_AROUND_ENTRY;
        let optional_bytes = self.optional_bytes + if entry.is_optional() { size } else { 0 };
        if self.bytes + size > MAX_BYTES || optional_bytes > MAX_OPTIONAL_BYTES {
            return Err(Refusal::TooFast);
        }
        Arc::make_mut(&mut self.tournament).apply(entry.clone())?;
        self.optional_bytes = optional_bytes;
        self.keep(bytes);
        Ok(entry)
    }

    fn keep(&mut self, bytes: ByteBuf) {
        let mut digest = Context::new(&SHA256);
        digest.update(&self.digests.last().copied().unwrap_or(0).to_le_bytes());
        digest.update(&bytes);
        let digest = digest.finish();
        self.digests.push(u64::from_le_bytes(std::array::from_fn(|index| digest.as_ref()[index])));
        self.bytes += bytes.len() + BYTES_AROUND_ENTRY;
        self.entries.push(bytes);
    }

    pub(super) fn tournament(&self) -> &Arc<Tournament> {
        &self.tournament
    }

    pub(super) fn entries(&self) -> &[ByteBuf] {
        &self.entries
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { length: self.entries.len(), digest: self.digests.last().copied().unwrap_or(0) }
    }

    /// How many of our entries someone has whose log has this mark. A log that has gone another way counts
    /// for nothing.
    pub(super) fn shared_with(&self, other: Option<Mark>) -> usize {
        let is_prefix = |mark: &Mark| self.digests.get(mark.length.wrapping_sub(1)) == Some(&mark.digest);
        other.filter(is_prefix).map_or(0, |mark| mark.length)
    }
}
