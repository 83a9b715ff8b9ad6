//! The order and the length of a member's log.

use std::collections::VecDeque;

use super::view::{Line, LineKind};
use crate::{
    protocol::{Entry, Happening},
    room::limits::MAX_LOG,
};

pub(super) fn line(entry: Entry) -> Line {
    Line { unix_ms: entry.unix_ms, kind: LineKind::Happened(entry.what) }
}

/// Moves make room first, while they take more than half. Otherwise one long round would push out
/// all the chat.
pub(super) fn trim(log: &mut VecDeque<Line>) {
    let is_move = |line: &Line| !matches!(line.kind, LineKind::Happened(_));
    let excess = log.len().saturating_sub(MAX_LOG);
    if excess == 0 {
        return;
    }
    let moves = log.iter().filter(|line| is_move(line)).count();
    let mut moves_to_drop = excess.min(moves.saturating_sub(MAX_LOG / 2));
    let mut others_to_drop = excess - moves_to_drop;
    log.retain(|line| {
        let to_drop = if is_move(line) { &mut moves_to_drop } else { &mut others_to_drop };
        let is_kept = *to_drop == 0;
        *to_drop = to_drop.saturating_sub(1);
        is_kept
    });
}

/// Splits a welcome's entries before the end of the round on show. That round's moves belong among
/// the first part, and the winning one has the same timestamp as the win.
pub(super) fn split_at_end_of(round: Option<u32>, mut entries: Vec<Entry>) -> (Vec<Entry>, Vec<Entry>) {
    let is_end = |entry: &Entry| matches!(entry.what, Happening::Finished { round: ended, .. } if Some(ended) == round);
    let later = entries.split_off(entries.iter().rposition(is_end).unwrap_or(entries.len()));
    (entries, later)
}
