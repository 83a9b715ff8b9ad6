//! The transposition table: what earlier visits found out about positions.

use super::position::Square;

const SLOTS: usize = 1 << 17;

#[derive(Debug, Clone, Copy)]
pub(super) struct Memo {
    pub(super) depth: i32,
    pub(super) value: i32,
    /// Whether the true value is at least `value`, and whether it is at most `value`.
    pub(super) bounds: (bool, bool),
    /// 0 for none.
    pub(super) best: Square,
}

/// Memos packed in a word each, so that a new table is only untouched zeroes.
pub(super) struct Memory(Vec<u64>);

impl Memory {
    pub(super) fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    pub(super) fn recall(&self, hash: u64) -> Option<Memo> {
        let word = self.0[hash as usize % SLOTS];
        (word != 0 && (word ^ hash) >> 36 == 0).then_some(Memo {
            value: (word as i16).into(),
            depth: ((word >> 16) as u8).into(),
            best: (word >> 24 & 0x3FF) as Square,
            bounds: (word >> 34 & 1 == 1, word >> 35 & 1 == 1),
        })
    }

    pub(super) fn keep(&mut self, hash: u64, Memo { depth, value, bounds, best }: Memo) {
        self.0[hash as usize % SLOTS] = u64::from(value as u16)
            | u64::from(depth.clamp(0, 255) as u8) << 16
            | (best as u64) << 24
            | u64::from(bounds.0) << 34
            | u64::from(bounds.1) << 35
            | hash >> 36 << 36;
    }
}
