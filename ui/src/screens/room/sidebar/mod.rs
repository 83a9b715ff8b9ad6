//! The room's sidebar: the standings on top, and under them the chat, the moves or the people nearby.

pub(super) mod log;
pub(super) mod standings;

use std::{collections::VecDeque, time::Duration};

use iced::{
    Center, Element, Fill, Size,
    widget::{Column, column, container, operation, responsive, row},
};
use log::Note;
use parlor_assets::t;
use parlor_engine::{
    node::Snapshot,
    room::{RoomView, evening::Phrase, wire::Request},
    text::Chat,
};
use standings::Scope;

use super::{Bubbles, changes::Change, next, people};
use crate::{
    effect::Effect,
    games::Scene,
    screens::room,
    theme::{self, Look},
    widgets::{self, Line, chip, field, input},
    words,
};

const CHAT: &str = "chat";
const NOTES_KEPT: usize = 40;
/// The rest are behind a button.
const PHRASES_AT_HAND: usize = 3;
/// What the standings leave for the tabs, the chat and its field, and for the people nearby.
const TALK_HEIGHT: f32 = 260.0;
const NEARBY_HEIGHT: f32 = 440.0;
/// With less, only their heading would show.
const LEAST_STANDINGS_HEIGHT: f32 = 130.0;

#[derive(Default)]
pub(super) struct Sidebar {
    tab: Tab,
    /// `None` until the player chooses, and again when the game or the match changes.
    scope: Option<Scope>,
    draft: String,
    /// Lines of chat that came while another tab was open.
    unread: usize,
    shows_all_phrases: bool,
    notes: VecDeque<Note>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Chat,
    Moves,
    Nearby,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Show(Tab),
    Rank(Scope),
    StartTyping,
    Type(String),
    Send,
    Say(Phrase),
    TogglePhrases,
}

/// What the sidebar is drawn from.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) room: &'a RoomView,
    /// While the move that ended the round is on show: the room without its scores, which would tell too soon.
    pub(super) before_result: Option<&'a RoomView>,
    /// While the table is on show.
    pub(super) scene: Option<Scene<'a>>,
    pub(super) snapshot: &'a Snapshot,
    pub(super) people: &'a people::Panel,
    pub(super) bubbles: &'a Bubbles,
    pub(super) now: Duration,
}

impl Sidebar {
    pub(super) fn tab(&self) -> Tab {
        self.tab
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
        if tab == Tab::Chat {
            self.unread = 0;
        }
    }

    pub(super) fn note_chat(&mut self) {
        if self.tab != Tab::Chat {
            self.unread += 1;
        }
    }

    pub(super) fn note(&mut self, changes: Vec<Change>, room: &RoomView) {
        for change in changes.into_iter().filter(|change| !change.is_personal()) {
            if matches!(change, Change::Game(_) | Change::Goal(_)) {
                self.scope = None;
            }
            if self.notes.len() == NOTES_KEPT {
                self.notes.pop_front();
            }
            self.notes.push_back(Note::new(change, room));
        }
    }

    pub(super) fn update(&mut self, message: Message, room: &RoomView) -> Effect<Message> {
        match message {
            Message::Show(tab) => self.show(tab),
            Message::Rank(scope) => self.scope = Some(scope),
            Message::StartTyping => {
                self.show(Tab::Chat);
                return Effect::Run(operation::focus(CHAT));
            }
            Message::Type(text) => return widgets::keep_at_most(Chat::MAX_CHARS, &text, &mut self.draft),
            Message::Send => {
                let say = Request::Say(Chat::new(&std::mem::take(&mut self.draft))).into();
                // A player needs the keys back for the game.
                let is_playing = room.playing().is_some_and(|round| round.seat.is_some());
                return if is_playing { Effect::both(say, Effect::Run(widgets::unfocus())) } else { say };
            }
            Message::Say(phrase) => {
                self.shows_all_phrases = false;
                return Request::Say(phrase.chat()).into();
            }
            Message::TogglePhrases => self.shows_all_phrases = !self.shows_all_phrases,
        }
        Effect::None
    }

    pub(super) fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, room::Message> {
        let content = move |size: Size| {
            let (pane, pane_height) = match self.tab {
                Tab::Nearby => (
                    Element::from(context.people.view(context.snapshot)).map(room::Message::People),
                    NEARBY_HEIGHT,
                ),
                Tab::Chat | Tab::Moves => {
                    (Element::from(self.talk(context.room)).map(room::Message::Sidebar), TALK_HEIGHT)
                }
            };
            let queue = own_turn(context.room);
            let height = size.height - pane_height - if queue.is_some() { 46.0 } else { 0.0 };
            let ranked = Context { room: context.before_result.unwrap_or(context.room), ..context };
            let standings = (height >= LEAST_STANDINGS_HEIGHT)
                .then(|| container(standings::view(ranked, self.scope, height)).max_height(height));
            column![
                // In a column of their own, so that the chat field keeps its focus when the queue changes.
                column![standings, queue].spacing(8),
                widgets::divider(),
                self.tabs(context.snapshot).map(room::Message::Sidebar),
                pane,
            ]
            .spacing(8)
            .into()
        };
        responsive(content).into()
    }

    fn tabs<'a>(&self, snapshot: &Snapshot) -> Element<'a, Message> {
        let tab = |label, unread, tab| widgets::tab(label, unread, self.tab == tab, Message::Show(tab));
        row![
            tab(t!("tab-chat"), self.unread, Tab::Chat),
            tab(t!("tab-moves"), 0, Tab::Moves),
            tab(t!("tab-nearby"), snapshot.mail.unread(), Tab::Nearby),
        ]
        .spacing(4)
        .into()
    }

    fn talk<'a>(&'a self, room: &'a RoomView) -> Column<'a, Message> {
        let lines = if self.tab == Tab::Moves { log::moves(room) } else { log::chat(room, &self.notes) };
        let draft = input(&t!("chat-placeholder"), &self.draft)
            .id(CHAT)
            .on_input(Message::Type)
            .on_submit(Message::Send);
        column![lines, self.phrases(), field(draft)].spacing(8)
    }

    fn phrases<'a>(&self) -> Element<'a, Message> {
        let say = |&phrase: &Phrase| {
            Element::from(chip(words::phrase(phrase), Look::Plain, Message::Say(phrase)).padding([6, 8]))
        };
        let (at_hand, more) = Phrase::ALL.split_at(PHRASES_AT_HAND);
        let toggle =
            widgets::choice("···".to_owned(), self.shows_all_phrases, Message::TogglePhrases).padding([6, 8]);
        column![
            self.shows_all_phrases.then(|| row(more.iter().map(say)).spacing(5).wrap()),
            row(at_hand.iter().map(say)).push(toggle).spacing(5).wrap(),
        ]
        .spacing(5)
        .into()
    }
}

/// For someone without a seat.
fn own_turn<'a>(room: &RoomView) -> Option<Element<'a, room::Message>> {
    let (status, choice) = next::queue_choice(room)?;
    let colour = if room.place_in_queue(room.me) == Some(1) { theme::highlight() } else { theme::text() };
    let line = row![
        Line::bold(status).size(13).color(colour).fit().width(Fill),
        choice.map(|choice| choice.chip().look(Look::Plain)),
    ];
    let strip =
        container(line.spacing(8).align_y(Center)).padding(iced::padding::left(10).right(4)).center_y(38);
    Some(strip.style(theme::filled(theme::background(), 10.0)).into())
}
