//! The room's log, parted into the chat and the moves.

use std::collections::VecDeque;

use iced::{
    Element, Fill,
    widget::{Column, Text, bottom, text},
};
use parlor_assets::t;
use parlor_engine::room::{Happening, Line, LineKind, RoomView};

use crate::{
    describe,
    screens::room::changes::Change,
    widgets::{self, muted},
    words,
};

/// Laying text out is what a redraw costs most, and few scroll further back than this.
pub(in crate::screens::room) const LINES_SHOWN: usize = 60;

/// A change that this app has noticed, shown among the lines of the chat.
pub(super) struct Note {
    /// The time of the line that it follows. That is by the host's clock, which ours may not match.
    after_ms: u64,
    change: Change,
}

impl Note {
    pub(super) fn new(change: Change, room: &RoomView) -> Self {
        let last = room.log.iter().rfind(|line| !is_play(line));
        Self { after_ms: last.map_or(0, |line| line.unix_ms), change }
    }
}

pub(in crate::screens::room) fn is_play(line: &Line) -> bool {
    match &line.kind {
        LineKind::Happened(happening) => {
            matches!(
                happening,
                Happening::Started { .. } | Happening::Finished { .. } | Happening::TimedOut { .. }
            )
        }
        LineKind::Moved { .. } | LineKind::Rewound { .. } | LineKind::Crashed { .. } => true,
    }
}

/// What people have said, with their comings and goings and the host's changes.
pub(super) fn chat<'a, Message: 'a>(room: &'a RoomView, notes: &VecDeque<Note>) -> Element<'a, Message> {
    let mut notes = notes.iter().peekable();
    let mut lines = Vec::new();
    for line in room.log.iter().filter(|line| !is_play(line)) {
        while let Some(note) = notes.next_if(|note| note.after_ms < line.unix_ms) {
            lines.push(aside(note.change.words()).into());
        }
        lines.push(match &line.kind {
            LineKind::Happened(Happening::Said { name, tint, text }) => {
                widgets::said(name, *tint, words::chat(text)).into()
            }
            other if let Some(words) = aside_words(room, other) => aside(words).into(),
            _ => continue,
        });
    }
    lines.extend(notes.map(|note| aside(note.change.words()).into()));
    list(lines)
}

/// For a line that nobody has said. A tournament's table has its own words for some, and none for others.
pub(in crate::screens::room) fn aside_words(room: &RoomView, line: &LineKind) -> Option<String> {
    match line {
        LineKind::Happened(Happening::StoodIn { name }) if room.fixture().is_some() => {
            Some(t!("table-log-forfeit", name = name.as_str()))
        }
        LineKind::Happened(Happening::Hosts { .. }) if room.fixture().is_some() => None,
        other => Some(describe::log_line(other)),
    }
}

pub(super) fn moves<'a, Message: 'a>(room: &RoomView) -> Element<'a, Message> {
    let line = |line: &Line| widgets::stamped(line.unix_ms, aside(describe::log_line(&line.kind)));
    let mut lines: Vec<_> = room.log.iter().filter(|line| is_play(line)).map(line).collect();
    if lines.is_empty() {
        lines.push(aside(t!("moves-none")).into());
    }
    list(lines)
}

fn aside<'a>(words: String) -> Text<'a> {
    muted(words).size(13).wrapping(text::Wrapping::WordOrGlyph).width(Fill)
}

fn list<'a, Message: 'a>(mut lines: Vec<Element<'a, Message>>) -> Element<'a, Message> {
    let latest = lines.split_off(lines.len().saturating_sub(LINES_SHOWN));
    bottom(widgets::scroller(Column::from_vec(latest).spacing(6).width(Fill)).anchor_bottom()).into()
}
