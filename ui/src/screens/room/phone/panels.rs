//! What slides over a room on a phone: its menu, chat, standings, moves and rules.

use parlor_assets::t;
use parlor_engine::{
    games::Rules,
    room::{Happening, Line, LineKind, RoomView, evening::Phrase},
    store::Settings,
};

use super::people;
use crate::{
    choice::Choice,
    describe,
    games::{self, Stored},
    page::{self, Panel, Section},
    screens::{
        self,
        room::{Message, Screen, SidebarMessage, bar, sidebar::log},
        tournament::hall::AtTable,
    },
    words,
};

impl Screen {
    pub(super) fn panel(
        &self,
        panel: Panel,
        settings: &Settings,
        at_table: Option<AtTable<'_>>,
    ) -> Vec<Section<Message>> {
        let room = &*self.seen;
        match panel {
            Panel::Menu => vec![Section::new(String::new()).with(menu(room, settings, at_table))],
            Panel::Chat => vec![chat(room)],
            Panel::Standings => people::standings(room, self.clock.elapsed()),
            Panel::Moves => vec![moves(room)],
            Panel::Rules => rules(&room.lobby.rules),
        }
    }
}

fn menu(room: &RoomView, settings: &Settings, at_table: Option<AtTable<'_>>) -> Vec<Choice<Message>> {
    let mut choices = Vec::from_iter(bar::to_hall(at_table));
    for (number, switch) in games::switches_of::<Message>(room.lobby.game()).into_iter().enumerate() {
        // The others are about the window's looks.
        if let Stored::Setting { is_on, set } = switch.stored {
            let (is_on, id) = (is_on(settings), format!("setting-{number}-{}", is_on(settings)));
            choices.push(Choice::switch(id, switch.label, is_on, Message::Set(set(!is_on))));
        }
    }
    choices.extend(bar::auto_play(room, at_table));
    choices.extend(bar::resign(room));
    choices.push(bar::way_out(room, at_table));
    choices
}

fn chat(room: &RoomView) -> Section<Message> {
    let lines = room.log.iter().filter(|line| !log::is_play(line)).filter_map(|line| chat_line(room, line));
    let say = |&phrase: &Phrase| {
        Choice::plain(
            format!("say-{}", phrase.key()),
            words::phrase(phrase),
            Message::Sidebar(SidebarMessage::Say(phrase)),
        )
    };
    Section::of_lines(String::new(), latest(lines)).with(Phrase::ALL.iter().map(say))
}

fn chat_line(room: &RoomView, line: &Line) -> Option<page::Line> {
    Some(match &line.kind {
        LineKind::Happened(Happening::Said { name, tint, text }) => page::Line {
            label: Some(name.to_string()),
            colour: Some(page::colour(*tint)),
            text: words::chat(text),
        },
        other => log::aside_words(room, other)?.into(),
    })
}

fn moves(room: &RoomView) -> Section<Message> {
    let mut lines =
        latest(room.log.iter().filter(|line| log::is_play(line)).map(|line| describe::log_line(&line.kind)));
    if lines.is_empty() {
        lines.push(t!("moves-none"));
    }
    Section::of_lines(String::new(), lines)
}

fn latest<T>(lines: impl DoubleEndedIterator<Item = T>) -> Vec<T> {
    let mut latest: Vec<_> = lines.rev().take(log::LINES_SHOWN).collect();
    latest.reverse();
    latest
}

pub(crate) fn rules<M>(rules: &Rules) -> Vec<Section<M>> {
    let chapters = screens::rules::in_words(rules).map(|(title, text)| Section::of_lines(title, text));
    let options = screens::rules::options(rules).map(|(label, text)| page::Line {
        label: Some(label),
        colour: None,
        text,
    });
    chapters.chain([Section::of_lines(t!("rules-in-this-room"), options)]).collect()
}

/// What a screen reader is told of a new line of the log. A crash is a moment, and is told as one.
pub(crate) fn told(room: &RoomView, line: &Line) -> Option<String> {
    let line = chat_line(room, line).filter(|_| !matches!(line.kind, LineKind::Crashed { .. }))?;
    Some(match line.label {
        Some(name) => t!("setting-now", label = name, value = line.text),
        None => line.text,
    })
}
