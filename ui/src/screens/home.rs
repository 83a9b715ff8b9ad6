//! The first screen: rooms to join, games to host, and the people nearby.

use std::time::Duration;

use iced::{
    Center, Element, Fill, Task,
    keyboard::{self, Key, key::Named},
    padding,
    widget::{Row, column, container, operation, row, space, stack, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::{Command, Join, JoinError, Place, Preference, SavedRoom, Snapshot, Target},
    room::{
        Plan, Policy, RoomId, Tint,
        wire::{Password, Rejection},
    },
    store::Choice,
    text::Name,
};

use super::{Effect, nearby, people, profile, trouble};
use crate::{
    theme::{self, Look},
    widgets::{self, art, avatar, bold, button, caption, field, heading, input, muted, panel_button},
    words,
};

const ANSWER: &str = "answer";

pub(crate) struct Screen {
    /// As typed, which may be empty or end in a space.
    name: String,
    question: Option<Question>,
    /// The last attempt, to repeat with a password.
    attempt: Option<Join>,
    notice: Option<String>,
    rooms: nearby::List,
    sheet: Option<Sheet>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Sheet {
    QuickMatch,
    Profile,
}

struct Question {
    topic: Topic,
    answer: String,
    complaint: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Address,
    Password,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Host(GameId),
    Rooms(nearby::Message),
    People(people::Message),
    Show(Sheet),
    QuickMatch(GameId),
    Recolour(Tint),
    Prefer(Preference),
    Switch(Choice),
    History,
    Resume(RoomId),
    Discard(RoomId),
    CarryOn,
    GiveUp,
    Rename(String),
    FinishRenaming,
    AskAddress,
    Type(String),
    Submit,
    Dismiss,
    Key(keyboard::Event),
}

impl Screen {
    pub(crate) fn new(snapshot: &Snapshot) -> Self {
        Self {
            name: snapshot.name.to_string(),
            question: None,
            attempt: None,
            notice: None,
            rooms: nearby::List::default(),
            sheet: None,
        }
    }

    pub(crate) fn sync(&mut self, snapshot: &Snapshot) {
        self.rooms.sync(&snapshot.nearby);
    }

    /// Stays until it is dismissed, since the player may not be looking.
    pub(crate) fn notify(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub(crate) fn trying(&mut self, join: Join) {
        (self.attempt, self.notice) = (Some(join), None);
    }

    pub(crate) fn has_dialog(&self, snapshot: &Snapshot) -> bool {
        self.question.is_some() || self.sheet.is_some() || snapshot.place != Place::Home
    }

    pub(crate) fn join_failed(&mut self, error: &JoinError) -> Task<Message> {
        let complaint = words::join_error(error);
        match (&self.attempt, error) {
            (Some(join), JoinError::Rejected(Rejection::WrongPassword)) => {
                self.ask(Topic::Password, String::new(), (!join.password.is_empty()).then_some(complaint))
            }
            (Some(Join { target: Target::Address(addresses), .. }), _) => {
                self.ask(Topic::Address, addresses[0].to_string(), Some(complaint))
            }
            _ => {
                self.notify(complaint);
                Task::none()
            }
        }
    }

    fn ask(&mut self, topic: Topic, answer: String, complaint: Option<String>) -> Task<Message> {
        self.question = Some(Question { topic, answer, complaint });
        operation::focus(ANSWER)
    }

    pub(crate) fn update(&mut self, message: Message, snapshot: &Snapshot) -> Effect<Message> {
        match message {
            Message::Host(game) | Message::QuickMatch(game) => {
                (self.notice, self.sheet) = (None, None);
                let (title, rules) = (words::default_title(&snapshot.name), snapshot.settings.rules(game));
                let plan =
                    Plan { title, rules, password: Password::default(), bots: 0, policy: Policy::default() };
                return Effect::Send(if let Message::Host(_) = message {
                    Command::Host(plan)
                } else {
                    Command::QuickMatch(plan)
                });
            }
            Message::Rooms(message) => {
                return self
                    .rooms
                    .update(message, &snapshot.nearby)
                    .map_or(Effect::None, |id| join(Target::Room(id)));
            }
            Message::Show(sheet) => self.sheet = Some(sheet),
            Message::Recolour(tint) => return Effect::Send(Command::Recolour(tint)),
            Message::Prefer(preference) => return Effect::Send(Command::Prefer(preference)),
            Message::Switch(choice) => return Effect::Send(Command::Switch(choice)),
            Message::Resume(id) => {
                self.notice = None;
                return Effect::Send(Command::Resume(id));
            }
            Message::Discard(id) => return Effect::Send(Command::Discard(id)),
            Message::CarryOn => return Effect::Send(Command::CarryOn),
            Message::GiveUp => return Effect::Send(Command::Leave),
            Message::Rename(name) => {
                self.name = name.chars().take(Name::MAX_CHARS).collect();
                return Effect::Send(Command::Rename(Name::new(&self.name)));
            }
            Message::FinishRenaming => {
                self.name = Some(Name::new(&self.name))
                    .filter(|name| !name.is_empty())
                    .unwrap_or(snapshot.name.clone())
                    .into();
                return Effect::Run(widgets::unfocus());
            }
            Message::AskAddress => return Effect::Run(self.ask(Topic::Address, String::new(), None)),
            Message::Type(answer) => {
                if let Some(question) = &mut self.question {
                    (question.answer, question.complaint) = (answer, None);
                }
            }
            Message::Submit => return self.submit(),
            Message::Dismiss
            | Message::Key(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. }) => {
                (self.question, self.notice, self.sheet) = (None, None, None);
                if snapshot.place == Place::Joining {
                    return Effect::Send(Command::Leave);
                }
            }
            Message::Key(_) | Message::People(_) | Message::History => {}
        }
        Effect::None
    }

    fn submit(&mut self) -> Effect<Message> {
        let Some(question) = self.question.take() else { return Effect::None };
        match (question.topic, Target::address(&question.answer), self.attempt.take()) {
            (Topic::Address, Some(target), _) => join(target),
            (Topic::Address, None, _) => {
                Effect::Run(self.ask(Topic::Address, question.answer, Some(t!("address-invalid"))))
            }
            (Topic::Password, _, Some(join)) => {
                Effect::Send(Command::Join(Join { password: Password::new(&question.answer), ..join }))
            }
            (Topic::Password, _, None) => Effect::None,
        }
    }

    pub(crate) fn view<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        people: &'a people::Panel,
    ) -> Element<'a, Message> {
        let notice = self.notice.as_ref().map(|notice| {
            let line = row![text(notice).width(Fill), button(t!("close"), Look::Link, Message::Dismiss)]
                .align_y(Center);
            container(line)
                .padding(padding::all(6).left(16))
                .style(|_| container::background(theme::PANEL).border(theme::outline(theme::BAD, 10.0)))
        });
        let by_address = button(t!("address-heading"), Look::Link, Message::AskAddress).padding(4);
        let main = column![
            saved(snapshot),
            row![
                heading(t!("rooms-heading")).width(Fill),
                self.rooms.filters().map(Message::Rooms),
                by_address
            ]
            .spacing(16)
            .align_y(Center),
            notice,
            self.rooms.view().map(Message::Rooms),
            row![
                heading(t!("host-heading")).width(Fill),
                widgets::chip(t!("quick-match"), Look::Plain, Message::Show(Sheet::QuickMatch))
            ]
            .align_y(Center)
            .padding(padding::top(6)),
            tiles(snapshot.settings.tien_len()),
        ];
        let sidebar =
            column![caption(t!("nearby-heading")), Element::from(people.view(snapshot)).map(Message::People)];
        let page = widgets::page(self.bar(snapshot), main.spacing(14).padding([26, 32]), sidebar.spacing(14));
        stack![page, self.dialog(snapshot)].into()
    }

    fn bar<'a>(&'a self, snapshot: &'a Snapshot) -> Row<'a, Message> {
        let name = input(snapshot.name.as_str(), &self.name)
            .id("name")
            .on_input(Message::Rename)
            .on_submit(Message::FinishRenaming)
            .font(theme::BOLD)
            .size(15)
            .padding([8, 8])
            .width(250)
            .style(theme::quiet_field);
        row![
            container(bold(t!("app-name")).size(22).color(theme::ACCENT)).padding([0, 16]).width(Fill),
            button(t!("history"), Look::Plain, Message::History),
            button(t!("profile"), Look::Plain, Message::Show(Sheet::Profile)),
            space().width(20),
            avatar(snapshot.name.initial(), snapshot.tint, 32.0),
            widgets::explained(field(name), t!("your-name-hint")),
        ]
        .spacing(6)
    }

    fn dialog<'a>(&'a self, snapshot: &'a Snapshot) -> Option<Element<'a, Message>> {
        let cancel = || button(t!("cancel"), Look::Plain, Message::Dismiss);
        if let Place::Waiting(title, trouble) = &snapshot.place {
            let panel = column![
                caption(title.to_string()),
                trouble::panel(trouble, Message::GiveUp, Message::CarryOn)
            ];
            return Some(widgets::dialog(panel, 460.0, Message::Dismiss));
        }
        let quick = |&game: &GameId| {
            button(words::game(game), Look::Plain, Message::QuickMatch(game)).width(Fill).into()
        };
        let sheet = self.sheet.map(|sheet| match sheet {
            Sheet::Profile => profile::view(snapshot),
            Sheet::QuickMatch => column![
                heading(t!("quick-match")),
                muted(t!("quick-match-hint")),
                column(GameId::ALL.iter().map(quick)).spacing(8)
            ],
        });
        if let Some(sheet) = sheet {
            return Some(widgets::dialog(sheet, 460.0, Message::Dismiss));
        }
        let Some(question) = &self.question else {
            let waiting = column![row![heading(t!("joining")).width(Fill), cancel()].align_y(Center)];
            return (snapshot.place == Place::Joining)
                .then(|| widgets::dialog(waiting, 360.0, Message::Dismiss));
        };
        let (title, hint, placeholder) = match question.topic {
            Topic::Address => (t!("address-heading"), t!("address-hint"), t!("address-placeholder")),
            Topic::Password => (t!("password-heading"), t!("password-hint"), t!("password-placeholder")),
        };
        let answer =
            input(&placeholder, &question.answer).id(ANSWER).secure(question.topic == Topic::Password);
        let content = column![
            heading(title),
            muted(hint),
            field(answer.on_input(Message::Type).on_submit(Message::Submit)),
            question.complaint.as_ref().map(|complaint| text(complaint).color(theme::BAD)),
            row![
                space::horizontal(),
                cancel(),
                button(t!("join"), Look::Primary, Message::Submit).width(100)
            ]
            .spacing(8),
        ];
        Some(widgets::dialog(content, 440.0, Message::Dismiss))
    }
}

fn saved(snapshot: &Snapshot) -> Option<Element<'_, Message>> {
    let line = |SavedRoom { lobby, saved_ms }: &SavedRoom| {
        let names: Vec<_> = lobby.seated().map(|player| player.name.as_str()).collect();
        let about = words::list([
            words::game(lobby.game()),
            names.join(", "),
            words::moment(*saved_ms, "%Y-%m-%d %H:%M"),
        ]);
        let line = row![
            widgets::clipped(bold(lobby.title.to_string())).max_width(240),
            widgets::clipped(muted(about)).width(Fill),
            button(t!("saved-discard"), Look::Link, Message::Discard(lobby.id)),
            button(t!("saved-resume"), Look::Primary, Message::Resume(lobby.id)).width(100),
        ];
        container(line.spacing(12).align_y(Center)).padding([8, 16]).style(theme::card).into()
    };
    let list =
        container(widgets::scroller(column(snapshot.saved.iter().map(line)).spacing(8))).max_height(116);
    (!snapshot.saved.is_empty()).then(|| column![heading(t!("saved-heading")), list].spacing(12).into())
}

pub(super) fn join<M>(target: Target) -> Effect<M> {
    Effect::Send(Command::Join(Join {
        target,
        watch: false,
        password: Password::default(),
        patience: Duration::ZERO,
    }))
}

/// One tile serves both kinds of Tiến lên, and opens `tien_len`.
fn tiles<'a>(tien_len: GameId) -> Element<'a, Message> {
    let tile = |game: GameId| {
        let name = if game == tien_len { t!("game-tien-len") } else { words::game(game) };
        let words = column![widgets::clipped(bold(name).size(16)), muted(words::player_count(game)).size(13)];
        let content =
            column![art::picture(Some(game), Fill, 124.0), words.spacing(4).padding([4, 6])].spacing(8);
        panel_button(content, Look::Card, Message::Host(game)).padding(8).width(Fill).into()
    };

    row([GameId::Gomoku, tien_len, GameId::PaoDeKuai, GameId::Battleship, GameId::Tron].map(tile))
        .spacing(14)
        .into()
}
