//! The room's title, and who may come in.

use std::time::Duration;

use iced::{
    Element,
    widget::{column, row},
};
use parlor_assets::t;
use parlor_engine::{
    room::{
        Grade, RoomView,
        evening::EveningRequest,
        wire::{Manage, Password, Request},
    },
    text::Title,
};

use crate::{
    effect::Effect,
    screens::room,
    theme::Look,
    widgets::{self, chip, field, input, labelled},
    words,
};

/// What the host types is sent once they pause for this long, since each change goes to every member.
const TYPING_PAUSE: Duration = Duration::from_millis(800);

pub(in crate::screens::room) struct Form {
    /// As typed.
    title: String,
    password: String,
    /// The orders that those fields will give.
    unsent_title: Option<Manage>,
    unsent_password: Option<Manage>,
    /// Numbers the keystrokes, so that only the pause after the last one counts.
    keystrokes: u64,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    TypeTitle(String),
    TypePassword(String),
    ClearPassword,
    /// Enter, or a pause after this keystroke.
    FinishTyping(Option<u64>),
    SetGrade(Option<Grade>),
}

impl Form {
    pub(in crate::screens::room) fn new(room: &RoomView) -> Self {
        Self {
            title: room.lobby.title.to_string(),
            password: String::new(),
            unsent_title: None,
            unsent_password: None,
            keystrokes: 0,
        }
    }

    pub(in crate::screens::room) fn update(&mut self, message: Message) -> Effect<Message> {
        match message {
            Message::TypeTitle(text) => {
                let warning = widgets::keep_at_most(Title::MAX_CHARS, &text, &mut self.title);
                self.unsent_title = Some(Manage::SetTitle(Title::new(&self.title)));
                Effect::both(warning, self.wait_for_pause())
            }
            Message::TypePassword(text) => {
                self.password = text;
                self.unsent_password = Some(Manage::SetPassword(Password::new(&self.password)));
                self.wait_for_pause()
            }
            Message::ClearPassword => {
                self.password.clear();
                self.unsent_password = Some(Manage::SetPassword(Password::default()));
                self.send_typed()
            }
            Message::FinishTyping(Some(keystroke)) if keystroke != self.keystrokes => Effect::None,
            Message::FinishTyping(_) => self.send_typed(),
            Message::SetGrade(grade) => Request::Manage(Manage::SetGrade(grade)).into(),
        }
    }

    fn wait_for_pause(&mut self) -> Effect<Message> {
        self.keystrokes += 1;
        let keystroke = self.keystrokes;
        let pause = async { tokio::time::sleep(TYPING_PAUSE).await };
        Effect::Run(iced::Task::perform(pause, move |()| Message::FinishTyping(Some(keystroke))))
    }

    fn send_typed(&mut self) -> Effect<Message> {
        let send = |order: Option<Manage>| order.map_or(Effect::None, |order| Request::Manage(order).into());
        Effect::both(send(self.unsent_title.take()), send(self.unsent_password.take()))
    }

    pub(in crate::screens::room) fn dialog<'a>(&'a self, room: &'a RoomView) -> Element<'a, room::Message> {
        let grade = |grade| {
            widgets::choice(words::band(grade), grade == room.lobby.grade, Message::SetGrade(grade)).into()
        };
        let title = input(room.lobby.title.as_str(), &self.title)
            .on_input(Message::TypeTitle)
            .on_submit(Message::FinishTyping(None));
        let placeholder = if room.lobby.locked { t!("room-password-set") } else { t!("room-password-none") };
        let password = input(&placeholder, &self.password)
            .on_input(Message::TypePassword)
            .on_submit(Message::FinishTyping(None));
        let clear =
            room.lobby.locked.then(|| chip(t!("room-password-clear"), Look::Plain, Message::ClearPassword));
        let fields = column![
            labelled(t!("room-title"), field(title.padding([7, 10]).width(300))),
            labelled(t!("room-password"), field(password.padding([7, 10]).width(300))).push(clear),
            labelled(
                t!("grade-label"),
                row([None].into_iter().chain(Grade::ALL.map(Some)).map(grade)).spacing(6).wrap()
            ),
        ];
        let privacy = |label, is_private| {
            let set = room::Message::Adjust(EveningRequest::SetPrivate(is_private));
            widgets::choice(label, room.is_private() == is_private, set)
        };
        let privacy = row![privacy(t!("privacy-open"), false), privacy(t!("privacy-private"), true)];
        let content = column![
            widgets::title(t!("room-heading"), room::Message::Dismiss),
            Element::from(fields.spacing(14)).map(room::Message::Details),
            labelled(t!("privacy-label"), privacy.spacing(6).wrap()),
        ];
        widgets::dialog(content, 680.0, room::Message::Dismiss)
    }
}
