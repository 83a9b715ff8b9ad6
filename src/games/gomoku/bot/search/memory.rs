//! The transposition table: what earlier visits found out about positions.

use super::super::lines::Square;

const SLOTS: usize = 1 << 17;
/// A slot's bits from here up are the hash's, to tell positions apart.
const CHECK: u32 = 38;
const DEEPEST: i32 = 0x3FF;

#[derive(Debug, Clone, Copy)]
pub(super) struct Memo {
    pub(super) depth: i32,
    pub(super) value: i32,
    /// Whether the true value is at least `value`.
    pub(super) is_floor: bool,
    /// Whether the true value is at most `value`.
    pub(super) is_ceiling: bool,
    /// 0 for none.
    pub(super) best: Square,
}

/// Memos packed in a word each, so that a new table is only untouched zeroes.
pub(super) struct Memory(Vec<u64>);

impl Memory {
    pub(super) fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    #[inline]
    pub(super) fn recall(&self, hash: u64) -> Option<Memo> {
        let word = self.0[hash as usize % SLOTS];
        (word != 0 && (word ^ hash) >> CHECK == 0).then_some(Memo {
            value: (word as i16).into(),
            depth: (word >> 16) as i32 & DEEPEST,
            best: (word >> 26 & 0x3FF) as Square,
            is_floor: word >> 36 & 1 == 1,
            is_ceiling: word >> 37 & 1 == 1,
        })
    }

    #[inline]
    pub(super) fn keep(&mut self, hash: u64, memo: Memo) {
        self.0[hash as usize % SLOTS] = u64::from(memo.value as u16)
            | (memo.depth.clamp(0, DEEPEST) as u64) << 16
            | (memo.best as u64) << 26
            | u64::from(memo.is_floor) << 36
            | u64::from(memo.is_ceiling) << 37
            | hash >> CHECK << CHECK;
    }
}
