//! What a search has learnt of positions. It is small, as each move starts with a new one.

use super::race::Choice;

const SLOTS: usize = 1 << 12;

/// The outcome of a line of play, for one of the two riders.
#[derive(Debug, Clone, Copy)]
pub(super) struct Score {
    pub(super) worth: i32,
    /// How many ticks from the start of the search our rider and the rival could last, in that order.
    pub(super) lives: [u16; 2],
    pub(super) end: End,
}

/// How a line of play ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// With ground still to be fought for.
    Open,
    /// With one rider's crash, or with ours out of everyone's reach.
    Settled,
    BothCrash,
}

impl Score {
    pub(super) fn for_other_rider(self) -> Self {
        Self { worth: -self.worth, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: i8,
    pub(super) best: Option<Choice>,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The half of the key that did not choose the slot.
    check: u32,
    entry: Entry,
}

pub(super) struct Table(Vec<Option<Slot>>);

impl Table {
    pub(super) fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.0[key as usize % SLOTS].filter(|slot| slot.check == check(key)).map(|slot| slot.entry)
    }

    /// Of two positions that want one slot, the one that was searched deeper keeps it.
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let slot = &mut self.0[key as usize % SLOTS];
        if slot.is_none_or(|old| old.check == check(key) || old.entry.depth <= entry.depth) {
            *slot = Some(Slot { check: check(key), entry });
        }
    }
}

fn check(key: u64) -> u32 {
    (key >> 32) as u32
}
