//! Inside a room: the lobby between rounds, the table during one, the podium after a match, and the
//! sidebar beside all but a table that fills the window.

mod alarm;
mod bar;
mod bubbles;
mod changes;
mod confetti;
mod confirm;
mod dialog;
mod drawer;
mod fixture;
mod invite;
mod lobby;
pub(super) mod next;
pub(crate) mod phone;
mod podium;
mod result;
mod seat_menu;
mod setup;
mod sheet;
mod sidebar;
pub(super) mod stage;
mod tags;
mod teaching;

use std::{sync::Arc, time::Duration};

use alarm::Alarm;
use bubbles::Bubbles;
pub(crate) use confirm::Departure;
pub(super) use confirm::Question;
pub(super) use dialog::Dialog;
use drawer::Drawer;
use iced::{
    Element, Subscription,
    keyboard::{self, Key, key::Named},
    widget::{column, stack},
};
use parlor_assets::t;
use parlor_engine::{
    games::Rules,
    node::{Clock, Command, PhoneGate, Preference, Setting, Snapshot, Visit},
    room::{
        Attendance, Avatar, Fixture, Player, RoomView, RoundView, Tint,
        evening::EveningRequest,
        wire::{Manage, Request},
    },
    store::Settings,
    text::{Chat, Name},
};
pub(super) use result::title as result_title;
pub(super) use setup::details::Message as DetailsMessage;
use sidebar::Sidebar;
pub(super) use sidebar::{Message as SidebarMessage, Tab};
pub(super) use stage::Scenery;
use stage::Stage;

use super::{
    Effect, people, phones, review, rules,
    tournament::hall::{self, AtTable},
    trouble,
};
use crate::{
    games::{self, KeyPanelMessage, Scene, Table},
    widgets,
};

pub(crate) struct Screen {
    /// As of the last [`Self::sync`].
    seen: Arc<RoomView>,
    /// While the result waits, the room as it was before the round ended.
    before_result: Arc<RoomView>,
    clock: Clock,
    /// The latest round's table.
    table: Option<Table>,
    stage: Stage,
    /// It takes the main area while it is open, whatever goes on in the room.
    review: Option<review::Screen>,
    alarm: Alarm,
    dialog: Option<Dialog>,
    /// The control that the next key press is bound to.
    rebinding: Option<&'static str>,
    /// The second rider's name as it is typed. `None` stands for the one in the settings.
    companion_draft: Option<String>,
    sidebar: Sidebar,
    drawer: Drawer,
    bubbles: Bubbles,
    details: setup::details::Form,
    turn_timer: setup::games::TurnTimer,
    /// Counted back from the sheet's latest page.
    sheet_page: usize,
    /// Whom the room was opened for, until anyone comes.
    challenged: Option<Name>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Request(Request),
    Ask(EveningRequest),
    /// Unlike the two above, these leave a dialog open for more choices.
    Adjust(EveningRequest),
    /// Turns phones on, and shows the QR code once the room has it.
    LetPhonesJoin,
    SetRules(Rules),
    /// Rules whose own target is to end the match.
    SetTarget(Rules),
    Pause,
    Depart(Departure),
    SaveAndDepart(Departure),
    Trouble(trouble::Message),
    /// For the tournament that this is a table of.
    Hall(hall::Message),
    Settings,
    BigScreen,
    People(people::Message),
    Sidebar(SidebarMessage),
    /// Beside a table that fills the window.
    ShowSidebar(bool),
    Details(DetailsMessage),
    Open(Dialog),
    Dismiss,
    Show(Scenery),
    TurnSheet(usize),
    Copy(String),
    Recolour(Tint),
    PickFace(Option<Avatar>),
    Set(Setting),
    KeyPanel(KeyPanelMessage),
    Table(games::Message),
    Teach,
    OpenReview,
    Review(review::Message),
    Key(keyboard::Event),
    /// Time has passed, and a countdown, a bubble, the result or the podium shows it.
    Tick,
}

impl From<Manage> for Message {
    fn from(order: Manage) -> Self {
        Self::Request(Request::Manage(order))
    }
}

impl From<Question> for Message {
    fn from(question: Question) -> Self {
        Self::Open(Dialog::Confirm(question))
    }
}

/// Following the room.
impl Screen {
    pub(crate) fn new(room: &Arc<RoomView>, challenged: Option<Name>, clock: Clock) -> Self {
        Self {
            seen: room.clone(),
            before_result: room.clone(),
            clock,
            table: None,
            stage: Stage::new(room),
            review: None,
            alarm: Alarm::default(),
            dialog: None,
            rebinding: None,
            companion_draft: None,
            sidebar: Sidebar::default(),
            drawer: Drawer::SHUT,
            bubbles: Bubbles::default(),
            details: setup::details::Form::new(room),
            turn_timer: setup::games::TurnTimer::default(),
            sheet_page: 0,
            challenged,
        }
    }

    pub(crate) fn shows(&self, room: &RoomView) -> bool {
        self.seen.lobby.id == room.lobby.id
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Whether the chat with the people nearby is on show.
    pub(crate) fn shows_mail(&self) -> bool {
        self.sidebar.tab() == Tab::Nearby && self.hidden_chat().is_none()
    }

    /// Whether the player has asked for a list of the people nearby. The lobby's few names do not
    /// count, or a crowd that waits there would keep the network busy.
    pub(crate) fn shows_people(&self) -> bool {
        self.shows_mail() || matches!(self.dialog, Some(Dialog::Invite))
    }

    pub(crate) fn sync(&mut self, visit: &Visit, settings: &Settings) -> Effect<Message> {
        let before = std::mem::replace(&mut self.seen, visit.room.clone());
        let room = &*visit.room;
        if !self.is_at_table() {
            self.drawer.note_read();
        }
        let mut is_new_round = false;
        let mut of_table = Effect::None;
        let round = stage::round_for_table(room);
        if let Some(round) = round {
            // A deal can be won as it is dealt. A round that ended before we came is not shown.
            let is_ours = round.outcome().is_none() || round.seat.is_some() || self.table.is_some();
            is_new_round = is_ours && !self.table.as_ref().is_some_and(|table| table.is_for(round));
            let scene = self.scene(room, round, settings);
            of_table = self.table.get_or_insert_with(|| Table::new(round)).sync(scene).map(Message::Table);
        }
        if is_new_round || !self.stage.awaits_result() {
            self.before_result = before.clone();
        }
        self.stage.follow(room, round, is_new_round, self.clock.elapsed());
        if !room.is_private() || room.lobby.players.len() > 1 {
            self.challenged = None;
        }
        self.turn_timer.note(&room.lobby.rules);
        let has_started = is_new_round && room.playing().is_some();
        if self.dialog.as_ref().is_some_and(|dialog| dialog.is_outdated(&before, room, has_started)) {
            self.dialog = None;
        }
        let changes = changes::between(&before, room);
        let mut remark = changes::remark(&changes, room);
        // A review has a strong bot in it, so a player cannot have one open during their round.
        if room.playing().is_some_and(|round| round.seat.is_some()) && self.review.take().is_some() {
            remark = Some(t!("review-closed"));
        }
        self.sidebar.note(changes, room);
        Effect::both(of_table, remark.map_or(Effect::None, Effect::Remark))
    }

    pub(crate) fn hear(&mut self, from: &Name, text: &Chat) -> Effect<Message> {
        let Some(speaker) = self.seen.lobby.players.iter().find(|player| player.name == *from) else {
            return Effect::None;
        };
        if speaker.id != self.seen.me {
            self.sidebar.note_chat();
            if self.hidden_chat().is_some() {
                self.drawer.note_chat();
            }
        }
        let time = self.bubbles.add(speaker.id, text, self.clock.elapsed());
        Effect::after(time, Message::Tick)
    }

    /// Someone has been invited, so the list of people has done its job.
    pub(crate) fn note_invitation(&mut self) {
        self.sidebar.show(Tab::Chat);
        if matches!(self.dialog, Some(Dialog::Invite)) {
            self.dialog = None;
        }
    }

    /// What closing the window leads to. A game against bots is saved, so nothing is asked then.
    pub(crate) fn on_close(&self) -> Message {
        if self.seen.is_unfinished_bot_game() {
            Message::Depart(Departure::Quit)
        } else {
            confirm::depart(&self.seen, Departure::Quit)
        }
    }

    fn scene<'a>(&self, room: &'a RoomView, round: &'a RoundView, settings: &'a Settings) -> Scene<'a> {
        Scene { room, round, now: self.clock.elapsed(), settings }
    }

    /// `None` unless the table is on show.
    fn scene_on_show<'a>(&self, room: &'a RoomView, settings: &'a Settings) -> Option<Scene<'a>> {
        let round = room.round.as_ref().filter(|_| self.is_at_table())?;
        Some(self.scene(room, round, settings))
    }

    /// Whether it needs [`Message::Tick`].
    pub(crate) fn is_ticking(&self, room: &RoomView) -> bool {
        room.is_counting_down() || self.stage.is_waiting()
    }

    pub(crate) fn subscription(&self, room: &RoomView) -> Subscription<Message> {
        let ticks = self
            .is_ticking(room)
            .then(|| iced::time::every(Duration::from_millis(250)).map(|_| Message::Tick));
        let progress = self.review.as_ref().map(|review| review.subscription().map(Message::Review));
        Subscription::batch(ticks.into_iter().chain(progress))
    }
}

/// Following the player.
impl Screen {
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
            Message::Ask(request) => {
                self.dialog = None;
                return Effect::Ask(request);
            }
            Message::Adjust(request) => return Effect::Ask(request),
            Message::LetPhonesJoin => {
                self.dialog = Some(Dialog::Phones);
                return Effect::Ask(EveningRequest::SetPhones(true));
            }
            Message::SetRules(rules) => {
                if matches!(self.dialog, Some(Dialog::Games | Dialog::Confirm(_))) {
                    self.dialog = None;
                }
                return setup::set_rules(room, rules);
            }
            Message::SetTarget(rules) => return setup::set_target(room, rules),
            Message::BigScreen => return Effect::BigScreen,
            Message::Pause => return next::pause(room),
            Message::Depart(departure) => return departure.effect(),
            Message::SaveAndDepart(departure) => {
                let save = Request::Manage(Manage::Adjourn).into();
                return if departure == Departure::Quit { Effect::both(save, Effect::Quit) } else { save };
            }
            Message::Sidebar(message) => {
                if matches!(message, SidebarMessage::StartTyping) && self.hidden_chat().is_some() {
                    self.drawer = Drawer::ForOneLine;
                } else if matches!(message, SidebarMessage::Send | SidebarMessage::Say(_)) {
                    self.drawer.finish_typing();
                }
                return self.sidebar.update(message, room).map(Message::Sidebar);
            }
            Message::ShowSidebar(is_shown) => {
                self.drawer = if is_shown { Drawer::Open } else { Drawer::SHUT }
            }
            Message::Details(message) => return self.details.update(message).map(Message::Details),
            Message::Open(dialog) => {
                self.dialog = Some(dialog);
                self.sheet_page = 0;
                return Effect::Run(widgets::unfocus());
            }
            Message::Dismiss => self.dialog = None,
            Message::Show(scenery) => self.stage.show(scenery),
            Message::TurnSheet(page) => self.sheet_page = page,
            Message::Copy(text) => return Effect::Copy(text),
            Message::Recolour(tint) => return Effect::Send(Command::Recolour(tint)),
            Message::PickFace(avatar) => return Effect::Set(Setting::Avatar(avatar)),
            Message::Set(setting) => return Effect::Set(setting),
            Message::KeyPanel(KeyPanelMessage::Rebind(control)) => self.rebinding = Some(control),
            Message::KeyPanel(KeyPanelMessage::Reset) => {
                return Effect::Send(Command::Prefer(Preference::Keys(Default::default())));
            }
            Message::KeyPanel(KeyPanelMessage::TypeCompanionName(typed)) => {
                return widgets::keep_at_most(
                    Name::MAX_CHARS,
                    &typed,
                    self.companion_draft.get_or_insert_default(),
                );
            }
            Message::KeyPanel(KeyPanelMessage::NameCompanion(name)) => {
                return lobby::name_companion(room, name);
            }
            Message::Table(message) => return self.play(message, room, settings),
            Message::Teach => {
                self.dialog = None;
                return Effect::Teach(room.lobby.game());
            }
            Message::OpenReview => return self.open_review(room),
            Message::Review(review::Message::Close) => self.review = None,
            Message::Review(message) => {
                return self
                    .review
                    .as_mut()
                    .map_or(Effect::None, |review| review.update(message).map(Message::Review));
            }
            Message::Key(event) => return self.key(event, room, settings),
            Message::Tick => return self.tick(room),
            // A key has led to it, so the window has not seen it yet.
            Message::Hall(message) => return Effect::Run(iced::Task::done(Message::Hall(message))),
            Message::People(_) | Message::Trouble(_) | Message::Settings => {}
        }
        Effect::None
    }

    fn open_review(&mut self, room: &RoomView) -> Effect<Message> {
        let Some((record, round)) = room.record().zip(room.round.as_ref()) else { return Effect::None };
        let (screen, work) = review::Screen::open(review::Subject {
            record: record.clone(),
            tints: round.info.lineup.iter().map(|entrant| entrant.tint).collect(),
            reader: round.seat,
            room: Some(room.clone()),
        });
        self.review = Some(screen);
        work.map(Message::Review)
    }

    fn tick(&mut self, room: &RoomView) -> Effect<Message> {
        let now = self.clock.elapsed();
        self.bubbles.expire(now);
        let had_result = self.stage.shows_result();
        self.stage.wake(now);
        if self.stage.shows_result() && !had_result {
            room.round.as_ref().and_then(result::sound).map_or(Effect::None, Effect::Sound)
        } else if self.alarm.is_due(room, now) {
            Effect::Sound(alarm::TICK)
        } else {
            Effect::None
        }
    }

    fn is_at_table(&self) -> bool {
        self.stage.scenery() == Scenery::Table
    }

    fn can_fill_window(&self) -> bool {
        self.is_at_table() && self.review.is_none() && games::fills_window(self.seen.lobby.game())
    }

    /// While the table fills the window: how many lines of chat have come behind it.
    fn hidden_chat(&self) -> Option<usize> {
        self.drawer.unread().filter(|_| self.can_fill_window())
    }

    fn play(&mut self, message: games::Message, room: &RoomView, settings: &Settings) -> Effect<Message> {
        let scene = self.scene_on_show(room, settings);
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
            && !self.is_at_table()
        {
            let keys = games::rebind(game, &settings.keys, control, *physical_key)
                .filter(|_| *key != Key::Named(Named::Escape));
            return keys.map_or(Effect::None, |keys| Effect::Send(Command::Prefer(Preference::Keys(keys))));
        }
        let is_for_game = self.is_at_table() && games::is_bound(game, &settings.keys, *physical_key);
        let is_enter = *key == Key::Named(Named::Enter) && !repeat;
        let message = match (key, &self.dialog) {
            (Key::Named(Named::Escape), Some(_)) => Some(Message::Dismiss),
            (_, Some(Dialog::Confirm(question))) if is_enter => question.yes(room),
            (_, Some(_)) => None,
            (Key::Named(Named::Escape), _) if self.can_fill_window() && self.hidden_chat().is_none() => {
                Some(Message::ShowSidebar(false))
            }
            (Key::Named(Named::F1), _) => Some(Message::Open(Dialog::Rules)),
            (Key::Named(Named::F2), _) => Some(Message::Open(Dialog::Sheet)),
            (Key::Named(hall::SWITCH_KEY), _) if room.fixture().is_some() && !repeat => {
                Some(fixture::SHOW_HALL)
            }
            _ if let Some(review) = &self.review => match key.to_latin(*physical_key) {
                Some('t' | 'T') => Some(Message::Sidebar(SidebarMessage::StartTyping)),
                _ => review.message_for(&event).map(Message::Review),
            },
            // The press that was meant for a last move must not answer a result that nobody has seen.
            _ if is_enter && self.stage.awaits_result() => None,
            _ if is_enter && room.fixture().is_some_and(Fixture::is_over) => Some(fixture::SHOW_HALL),
            _ if is_enter && self.stage.awaits_podium() => Some(Message::Show(Scenery::Podium)),
            _ if is_enter && room.awaits_my_ready() => Some(Message::Request(Request::Ready(true))),
            _ if matches!(key.to_latin(*physical_key), Some('t' | 'T')) && !is_for_game => {
                Some(Message::Sidebar(SidebarMessage::StartTyping))
            }
            _ if key.to_latin(*physical_key) == Some('r') && !is_for_game && self.stage.shows_result() => {
                Some(Message::OpenReview)
            }
            _ => Some(Message::Table(games::Message::Key(event))),
        };
        message.map_or(Effect::None, |message| self.update(message, room, settings))
    }
}

/// Drawing.
impl Screen {
    pub(crate) fn view<'a>(
        &'a self,
        visit: &'a Visit,
        snapshot: &'a Snapshot,
        people: &'a people::Panel,
        trouble: &trouble::Panel,
        at_table: Option<AtTable<'a>>,
    ) -> Element<'a, Message> {
        let (room, now) = (&*visit.room, self.clock.elapsed());
        let shown = self.table.as_ref().zip(self.scene_on_show(room, &snapshot.settings));
        let scene = shown.map(|(_, scene)| scene);
        let main: Element<'a, Message> = match shown {
            _ if let Some(review) = &self.review => review.view().map(Message::Review),
            Some((table, scene)) => stack![
                table.view(scene).map(|table| table.map(Message::Table)),
                self.stage.shows_result().then(|| result::panel(scene, at_table)),
                self.bubbles.over_table(scene),
            ]
            .into(),
            None if let Some(at) = at_table => fixture::call(room, at, now),
            None if self.stage.scenery() == Scenery::Podium => podium::view(room, self.sheet_page, now),
            None => lobby::view(self, visit, snapshot, now),
        };
        let is_here = |player: &&Player| player.person().is_some() && player.attendance() == Attendance::Here;
        let brings_others = room.is_host() && room.lobby.players.iter().filter(is_here).count() > 1;
        let notice = trouble.notice(brings_others).map(|notice| notice.map(Message::Trouble));
        let waiting = trouble.over_table(at_table.is_some()).map(|panel| panel.map(Message::Trouble));
        let banners = at_table.map(|at| at.banners().map(Message::Hall));
        let offer =
            teaching::offer(room, &snapshot.settings, self.stage.scenery()).filter(|_| self.review.is_none());
        let main = column![banners, notice, offer, stack![main, waiting]];
        let page = if let Some(((table, scene), unread)) = shown.zip(self.hidden_chat()) {
            let header = table.header(scene).map(|header| header.map(Message::Table));
            column![bar::over_whole_table(room, at_table, header, unread), main].into()
        } else {
            let before_result = self.stage.awaits_result().then_some(&*self.before_result);
            let bubbles = &self.bubbles;
            let context = sidebar::Context { room, before_result, scene, snapshot, people, bubbles, now };
            let bar = match self.review {
                Some(_) => bar::over_review(room, at_table, now),
                None => bar::view(visit, scene, at_table).push(self.can_fill_window().then(bar::hide_button)),
            };
            widgets::page(bar, main, column![self.sidebar.view(context)])
        };
        stack![page, self.dialog(visit, snapshot)].into()
    }

    fn dialog<'a>(&'a self, visit: &'a Visit, snapshot: &'a Snapshot) -> Option<Element<'a, Message>> {
        let room = &*visit.room;
        Some(match self.dialog.as_ref()? {
            Dialog::Rules => rules::page(
                &room.lobby.rules,
                teaching::may_learn(room).then_some(Message::Teach),
                Message::Dismiss,
            ),
            Dialog::Games => setup::games::dialog(room, &snapshot.settings, &self.turn_timer),
            Dialog::HouseRules => setup::house_rules::dialog(room),
            Dialog::Format => setup::format::dialog(room),
            Dialog::Details => self.details.dialog(room),
            Dialog::Sheet => sheet::dialog(room, self.sheet_page),
            Dialog::Invite => invite::dialog(visit, snapshot),
            Dialog::Phones => {
                phones::dialog(PhoneGate::of_room(visit)?, confirm::turn_phones_off(room), Message::Dismiss)
            }
            Dialog::Seat(id) => {
                seat_menu::dialog(room, room.lobby.player(*id)?, &snapshot.settings, self.clock.elapsed())
            }
            Dialog::Confirm(question) => question.view(room),
        })
    }
}
