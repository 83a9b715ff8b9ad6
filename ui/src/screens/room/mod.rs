//! Inside a room: the seats and rules between rounds, the table during one, and the sidebar always.

mod bar;
mod confirm;
mod lobby;
mod result;
mod sidebar;

use std::time::Duration;

pub(super) use confirm::Question;
use iced::{
    Element, Subscription,
    keyboard::{self, Key, key::Named},
    widget::{column, operation, row, stack},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Clock, Command, Preference, Snapshot, Visit},
    room::{
        Attendance, Player, RoomId, RoomView, RoundView, Tint,
        wire::{Manage, Password, Request},
    },
    store::Settings,
    text::{Chat, Title},
};

use super::{Effect, people, rules, trouble};
use crate::{
    games::{self, KeyPanelMessage, Scene, Table},
    widgets,
};

const CHAT: &str = "chat";
/// What the host types is sent once they pause for this long, since each change goes to every member.
const TYPING_PAUSE: Duration = Duration::from_millis(800);

pub(crate) struct Screen {
    id: RoomId,
    clock: Clock,
    /// The latest round's table.
    table: Option<Table>,
    /// The table stays on show after its round, until it is put away.
    at_table: bool,
    dialog: Option<Dialog>,
    /// The control that the next key press is bound to.
    rebinding: Option<&'static str>,
    /// Whether the sidebar shows the people nearby in place of the room.
    pub(crate) shows_people: bool,
    chat: String,
    /// The host's fields, as typed.
    title: String,
    password: String,
    /// The orders that those fields will give.
    unsent_title: Option<Manage>,
    unsent_password: Option<Manage>,
    /// Numbers the keystrokes, so that only the pause after the last one counts.
    keystrokes: u64,
}

#[derive(Debug, Clone)]
pub(crate) enum Dialog {
    Rules,
    Confirm(Question),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Request(Request),
    Leave,
    Trouble(trouble::Message),
    Settings,
    ShowPeople(bool),
    People(people::Message),
    Open(Dialog),
    Dismiss,
    PutTableAway,
    TypeChat(String),
    SendChat,
    TypeTitle(String),
    TypePassword(String),
    ClearPassword,
    /// Enter, or a pause after this keystroke.
    FinishTyping(Option<u64>),
    Copy(String),
    Recolour(Tint),
    KeyPanel(KeyPanelMessage),
    Table(games::Message),
    Key(keyboard::Event),
    /// Time has passed, and a countdown shows it.
    Tick,
}

impl From<Manage> for Message {
    fn from(order: Manage) -> Self {
        Self::Request(Request::Manage(order))
    }
}

impl Screen {
    pub(crate) fn new(room: &RoomView, clock: Clock) -> Self {
        let title = room.lobby.title.to_string();
        Self {
            id: room.lobby.id,
            clock,
            table: None,
            at_table: false,
            dialog: None,
            rebinding: None,
            shows_people: false,
            chat: String::new(),
            title,
            password: String::new(),
            unsent_title: None,
            unsent_password: None,
            keystrokes: 0,
        }
    }

    pub(crate) fn shows(&self, room: &RoomView) -> bool {
        self.id == room.lobby.id
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Brings the table out when a round starts, and puts it away when the rules change, so that
    /// everyone sees the new ones.
    pub(crate) fn sync(&mut self, visit: &Visit, settings: &Settings) {
        let room = &*visit.room;
        if room.playing().is_none() && matches!(self.dialog, Some(Dialog::Confirm(Question::Resign))) {
            self.dialog = None;
        }
        let Some(round) = room.round.as_ref().filter(|round| round.info.setup.rules == room.lobby.rules)
        else {
            self.at_table = false;
            return;
        };
        let scene = self.scene(room, round, settings);
        if !self.table.as_ref().is_some_and(|table| table.is_for(round)) {
            // A deal can be won as it is dealt. A round that ended before we came is not shown.
            self.at_table = round.outcome().is_none() || round.seat.is_some() || self.table.is_some();
        }
        self.table.get_or_insert_with(|| Table::new(round)).sync(scene);
    }

    fn scene<'a>(&self, room: &'a RoomView, round: &'a RoundView, settings: &'a Settings) -> Scene<'a> {
        Scene { room, round, now: self.clock.elapsed(), keys: &settings.keys }
    }

    pub(crate) fn subscription(&self, room: &RoomView) -> Subscription<Message> {
        if room.is_counting_down() {
            iced::time::every(Duration::from_millis(250)).map(|_| Message::Tick)
        } else {
            Subscription::none()
        }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        room: &RoomView,
        settings: &Settings,
    ) -> Effect<Message> {
        match message {
            Message::Request(request) | Message::KeyPanel(KeyPanelMessage::Request(request)) => {
                self.dialog = None;
                return request.into();
            }
            Message::Leave => return Effect::Send(Command::Leave),
            Message::ShowPeople(on) => self.shows_people = on,
            Message::Open(dialog) => {
                self.dialog = Some(dialog);
                return Effect::Run(widgets::unfocus());
            }
            Message::Dismiss => self.dialog = None,
            Message::PutTableAway => self.at_table = false,
            Message::TypeChat(text) => return widgets::keep_at_most(Chat::MAX_CHARS, &text, &mut self.chat),
            Message::SendChat => {
                let say = Request::Say(Chat::new(&std::mem::take(&mut self.chat))).into();
                // A player needs the keys back for the game.
                let is_playing = room.playing().is_some_and(|round| round.seat.is_some());
                return if is_playing {
                    Effect::Both(Box::new([say, Effect::Run(widgets::unfocus())]))
                } else {
                    say
                };
            }
            Message::TypeTitle(text) => {
                let warning = widgets::keep_at_most(Title::MAX_CHARS, &text, &mut self.title);
                self.unsent_title = Some(Manage::SetTitle(Title::new(&self.title)));
                return Effect::Both(Box::new([warning, self.wait_for_pause()]));
            }
            Message::TypePassword(text) => {
                self.password = text;
                self.unsent_password = Some(Manage::SetPassword(Password::new(&self.password)));
                return self.wait_for_pause();
            }
            Message::ClearPassword => {
                self.password.clear();
                self.unsent_password = Some(Manage::SetPassword(Password::default()));
                return self.send_typed();
            }
            Message::FinishTyping(Some(keystroke)) if keystroke != self.keystrokes => {}
            Message::FinishTyping(_) => return self.send_typed(),
            Message::Copy(text) => return Effect::Copy(text),
            Message::Recolour(tint) => return Effect::Send(Command::Recolour(tint)),
            Message::KeyPanel(KeyPanelMessage::Rebind(control)) => self.rebinding = Some(control),
            Message::KeyPanel(KeyPanelMessage::Reset) => {
                return Effect::Send(Command::Prefer(Preference::Keys(Default::default())));
            }
            Message::Table(message) => return self.play(message, room, settings),
            Message::Key(event) => return self.key(event, room, settings),
            Message::Tick | Message::People(_) | Message::Trouble(_) | Message::Settings => {}
        }
        Effect::None
    }

    fn wait_for_pause(&mut self) -> Effect<Message> {
        self.keystrokes += 1;
        let keystroke = self.keystrokes;
        let pause = async { tokio::time::sleep(TYPING_PAUSE).await };
        Effect::Run(iced::Task::perform(pause, move |()| Message::FinishTyping(Some(keystroke))))
    }

    fn send_typed(&mut self) -> Effect<Message> {
        let orders = [self.unsent_title.take(), self.unsent_password.take()];
        Effect::Both(Box::new(
            orders.map(|order| order.map_or(Effect::None, |order| Request::Manage(order).into())),
        ))
    }

    fn play(&mut self, message: games::Message, room: &RoomView, settings: &Settings) -> Effect<Message> {
        let scene =
            room.round.as_ref().filter(|_| self.at_table).map(|round| self.scene(room, round, settings));
        self.table
            .as_mut()
            .zip(scene)
            .map_or(Effect::None, |(table, scene)| table.update(message, scene).map(Message::Table))
    }

    fn key(&mut self, event: keyboard::Event, room: &RoomView, settings: &Settings) -> Effect<Message> {
        let keyboard::Event::KeyPressed { key, physical_key, repeat, .. } = &event else {
            return self.play(games::Message::Key(event), room, settings);
        };
        let game = room.lobby.game();
        if let Some(control) = self.rebinding.take()
            && !self.at_table
        {
            let keys = games::rebind(game, &settings.keys, control, *physical_key)
                .filter(|_| *key != Key::Named(Named::Escape));
            return keys.map_or(Effect::None, |keys| Effect::Send(Command::Prefer(Preference::Keys(keys))));
        }
        let is_for_game = self.at_table && games::is_bound(game, &settings.keys, *physical_key);
        match (key, &self.dialog) {
            (Key::Named(Named::Escape), Some(_)) => self.update(Message::Dismiss, room, settings),
            (Key::Named(Named::Enter), Some(Dialog::Confirm(question))) if !repeat => {
                question.yes(room).map_or(Effect::None, |yes| self.update(yes, room, settings))
            }
            (_, Some(_)) => Effect::None,
            (Key::Named(Named::F1), _) => self.update(Message::Open(Dialog::Rules), room, settings),
            (Key::Named(Named::Enter), _) if room.awaits_my_ready() && !repeat => Request::Ready(true).into(),
            _ if matches!(key.to_latin(*physical_key), Some('t' | 'T')) && !is_for_game => {
                Effect::Run(operation::focus(CHAT))
            }
            _ => self.play(games::Message::Key(event), room, settings),
        }
    }

    pub(crate) fn view<'a>(
        &'a self,
        visit: &'a Visit,
        snapshot: &'a Snapshot,
        people: &'a people::Panel,
        trouble: &trouble::Panel,
    ) -> Element<'a, Message> {
        let settings = &*snapshot.settings;
        let (room, now) = (&*visit.room, self.clock.elapsed());
        let shown = self.table.as_ref().filter(|_| self.at_table).zip(room.round.as_ref());
        let scene = shown.map(|(_, round)| self.scene(room, round, settings));
        let main: Element<'a, Message> = match shown.zip(scene) {
            Some(((table, _), scene)) => {
                stack![table.view(scene).map(|table| table.map(Message::Table)), result::panel(scene)].into()
            }
            None => lobby::view(self, visit, snapshot, now),
        };
        let is_here = |player: &&Player| player.person().is_some() && player.attendance() == Attendance::Here;
        let brings_others = room.is_host() && room.lobby.players.iter().filter(is_here).count() > 1;
        let notice = trouble.notice(brings_others).map(|notice| notice.map(Message::Trouble));
        let waiting = trouble.over_table().map(|panel| panel.map(Message::Trouble));
        let main = column![notice, stack![main, waiting]];
        let tabs = row![
            widgets::tab(t!("tab-room"), 0, !self.shows_people, Message::ShowPeople(false)),
            widgets::tab(
                t!("tab-nearby"),
                snapshot.mail.unread(),
                self.shows_people,
                Message::ShowPeople(true)
            ),
        ];
        let pane = if self.shows_people {
            Element::from(people.view(snapshot)).map(Message::People)
        } else {
            sidebar::view(room, scene, &self.chat, now).into()
        };
        let sidebar = column![tabs, pane].spacing(12);
        let dialog = self.dialog.as_ref().map(|dialog| match dialog {
            Dialog::Rules => rules::page(&room.lobby.rules, Message::Dismiss),
            Dialog::Confirm(question) => question.view(room),
        });
        stack![widgets::page(bar::view(visit, scene), main, sidebar), dialog].into()
    }
}
