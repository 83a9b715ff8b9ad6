//! The window's root: holds the node's latest snapshot, shows the screen that fits it, and carries
//! out what screens ask for.

mod lesson;
mod tournament;

use std::path::{Path, PathBuf};

use iced::{
    Element, Subscription, Task,
    keyboard::{self, Key, key::Named},
    widget::{column, sensor, stack},
};
use parlor_assets::{Sound, t};
use parlor_engine::{
    node::{
        Command, Event, Handle, JoinError, Notice, Participation, Place, Preference, Snapshot,
        TournamentSnapshot,
    },
    room::{Event as RoomEvent, Outlook, wire::Refusal},
    store::Comfort,
    text::Name,
};
use tokio::sync::mpsc;

use crate::{
    comfort, describe,
    effect::Effect,
    feed::{self, News},
    frame::{Change, Frame},
    log,
    screens::{self, big, home, people, records, room, settings, stopped, tournament::hall, trouble},
    sound,
    start::Start,
    toast::{self, Toast},
    web::{self, Serving},
    widgets, words,
};

pub(crate) struct App {
    node: Handle,
    snapshot: Snapshot,
    tournaments: TournamentSnapshot,
    home: home::Screen,
    room: Option<room::Screen>,
    hall: hall::Screen,
    /// While it is open, it takes the place of every other screen.
    big: big::Screen,
    records: records::Screens,
    /// While it is open, it takes the place of the home screen, the room or the hall.
    guided: Option<lesson::Guided>,
    people: people::Panel,
    trouble: trouble::Panel,
    shows_settings: bool,
    /// As the node was last told.
    shows_list: bool,
    has_node_ended: bool,
    frame: Frame,
    toast: Toast,
    /// Whom the room that is being opened is for.
    challenged: Option<Name>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    News(Box<News>),
    JoinSetback(JoinError),
    Outlook(Outlook),
    Serving(Serving),
    NodeEnded,
    /// The window's X.
    CloseRequested,
    Quit,
    Home(home::Message),
    Room(room::Message),
    Hall(hall::Message),
    Big(big::Message),
    Records(records::Message),
    Lesson(screens::lesson::Message),
    People(people::Message),
    Trouble(trouble::Message),
    Settings(settings::Message),
    Frame(Change),
    Dropped(PathBuf),
    Key(keyboard::Event),
    HideToast(u64),
}

impl App {
    pub(crate) fn boot(node: Handle, notices: mpsc::Receiver<Notice>, start: Start) -> (Self, Task<Message>) {
        let news = Task::run(feed::news(&node, notices), |news| Message::News(Box::new(news)))
            .chain(Task::done(Message::NodeEnded));
        let setbacks = Task::run(feed::join_setbacks(&node), Message::JoinSetback);
        let outlooks = Task::run(feed::outlooks(&node), Message::Outlook);
        node.save_bot_games();
        node.set_attended(true);
        let snapshot = node.snapshots().borrow().clone();
        comfort::apply(snapshot.settings.comfort);
        let mut app = Self {
            home: home::Screen::new(&snapshot),
            hall: hall::Screen::new(node.clock()),
            trouble: trouble::Panel::new(node.clock()),
            tournaments: node.tournaments().borrow().clone(),
            big: big::Screen::new(node.clock(), matches!(start, Start::BigScreen(_))),
            node,
            snapshot,
            room: None,
            records: records::Screens::default(),
            guided: None,
            people: people::Panel::default(),
            shows_settings: false,
            shows_list: true,
            has_node_ended: false,
            frame: Frame::default(),
            toast: Toast::default(),
            challenged: None,
        };
        match start.destination() {
            Start::Join(join) => app.home.trying(join.clone()),
            Start::Tournament(Participation::Enter(join)) => app.home.entering(join.clone()),
            _ => {}
        }
        match start {
            Start::Replay(record) => app.records.play(record),
            _ => start.launch(&app.node),
        }
        (app, Task::batch([news, setbacks, outlooks, home::Screen::wait().map(Message::Home)]))
    }

    pub(crate) fn scale_factor(&self) -> f32 {
        self.frame.scale().factor
    }

    pub(crate) fn title(&self) -> String {
        let of_hall = self.tournaments.hall.as_ref().map(|hall| &hall.tournament.programme().title);
        match of_hall.or(self.snapshot.room().map(|room| &room.lobby.title)) {
            Some(title) => format!("{title} – {}", t!("app-name")),
            None => t!("app-name"),
        }
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        let room = self
            .room
            .as_ref()
            .zip(self.snapshot.room())
            .map(|(screen, room)| screen.subscription(room).map(Message::Room));
        // Escape leaves a text field and closes its dialog in one press.
        let keys = iced::event::listen_with(|event, status, id| match event {
            iced::Event::Keyboard(
                event @ keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. },
            ) => Some(Message::Key(event)),
            iced::Event::Keyboard(event)
                if status == iced::event::Status::Ignored || settings::shortcut(&event, 1.0).is_some() =>
            {
                Some(Message::Key(event))
            }
            iced::Event::Window(iced::window::Event::CloseRequested) => Some(Message::CloseRequested),
            iced::Event::Window(iced::window::Event::FileDropped(path)) => Some(Message::Dropped(path)),
            iced::Event::Window(event) => Some(Message::Frame(Change::Window(id, event))),
            _ => None,
        });
        Subscription::batch(
            [
                keys,
                self.trouble.subscription().map(Message::Trouble),
                self.records.subscription().map(Message::Records),
                self.big.subscription(self.subject()).map(Message::Big),
            ]
            .into_iter()
            .chain(room)
            .chain(self.guided.as_ref().map(|guided| guided.screen.subscription().map(Message::Lesson)))
            .chain(self.hall_context().map(|context| self.hall.subscription(context).map(Message::Hall))),
        )
    }

    pub(crate) fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.handle(message);
        let is_covered = self.shows_hall() || self.guided.is_some();
        let is_on_show =
            !is_covered && self.room.as_ref().map_or(!self.records.is_on_show(), room::Screen::shows_people);
        if is_on_show != self.shows_list {
            self.shows_list = is_on_show;
            self.node.set_list_on_screen(is_on_show);
        }
        let is_thread_on_show =
            !is_covered && self.room.as_ref().map_or(is_on_show, room::Screen::shows_mail);
        if is_thread_on_show && let Some(command) = self.people.read(&self.snapshot) {
            self.node.send(command);
        }
        Task::batch([task, self.frame.follow_big_screen(self.big.is_open()).map(Message::Frame)])
    }

    fn subject(&self) -> Option<big::Subject<'_>> {
        big::Subject::of(&self.snapshot, &self.tournaments)
    }

    fn present(&mut self, message: big::Message) -> Task<Message> {
        let effect = self.big.update(message, big::Subject::of(&self.snapshot, &self.tournaments));
        self.carry_out(effect, Message::Big)
    }

    fn browse(&mut self, message: records::Message) -> Task<Message> {
        let effect = self.records.update(message, &self.snapshot.profiles.folder);
        self.carry_out(effect, Message::Records)
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::NodeEnded => {
                self.has_node_ended = true;
                // Their timers would go on waking the window.
                self.room = None;
                self.guided = None;
                self.tournaments = TournamentSnapshot::default();
                self.records.close();
                self.trouble.sync(Outlook::default());
                self.present(big::Message::Close)
            }
            // It would cover the question.
            Message::CloseRequested if self.big.is_open() => {
                Task::batch([self.present(big::Message::Close), self.handle(Message::CloseRequested)])
            }
            // A guided round would hide the question that the room or the hall may ask.
            Message::CloseRequested if self.guided.is_some() => {
                self.guided = None;
                self.handle(Message::CloseRequested)
            }
            Message::Big(message) => self.present(message),
            Message::Lesson(message) => self.tell_lesson(message),
            Message::Home(home::Message::Learn(game, level)) => {
                let closing = self.handle(Message::Home(home::Message::Dismiss));
                Task::batch([closing, self.teach(game, Some(level))])
            }
            Message::CloseRequested if self.tournaments.hall.is_some() => {
                self.shows_settings = false;
                self.tell_hall(hall::Message::AskToDepart(room::Departure::Quit))
            }
            Message::CloseRequested => match &self.room {
                Some(screen) => {
                    // They would cover the question.
                    self.shows_settings = false;
                    self.handle(Message::Room(screen.on_close()))
                }
                None => iced::exit(),
            },
            Message::Quit => iced::exit(),
            // Keys and files would reach screens that are no longer on show.
            Message::Key(_) | Message::Dropped(_) if self.has_node_ended => Task::none(),
            Message::People(message)
            | Message::Home(home::Message::People(message))
            | Message::Room(room::Message::People(message)) => {
                let thanks = matches!(message, people::Message::Invite(_)).then(|| self.note_invitation());
                let effect = self.people.update(message);
                Task::batch([self.carry_out(effect, Message::People)].into_iter().chain(thanks))
            }
            Message::Outlook(outlook) => {
                self.trouble.sync(outlook);
                Task::none()
            }
            Message::Trouble(message)
            | Message::Home(home::Message::Trouble(message))
            | Message::Room(room::Message::Trouble(message)) => {
                self.trouble.update(message, &self.node);
                Task::none()
            }
            Message::Home(home::Message::History) => self.browse(records::Message::OpenHistory),
            Message::Records(message) => self.browse(message),
            Message::Home(home::Message::Settings)
            | Message::Room(room::Message::Settings)
            | Message::Hall(hall::Message::Settings) => self.adjust(settings::Message::Open),
            Message::Hall(hall::Message::Export(tournament)) => {
                self.browse(records::Message::AskToExport(tournament))
            }
            Message::Hall(message) | Message::Room(room::Message::Hall(message)) => self.tell_hall(message),
            Message::Settings(message) => self.adjust(message),
            Message::Frame(change) => self.frame.update(change).map(Message::Frame),
            Message::Dropped(_) if self.room.is_some() || self.guided.is_some() || self.shows_hall() => {
                Task::none()
            }
            Message::Dropped(path) => self.browse(records::Message::Dropped(path)),
            Message::News(news) => self.follow(*news),
            Message::JoinSetback(error) => self.remark(words::join_setback(&error)),
            Message::Serving(Serving::At(_)) => Task::none(),
            Message::Serving(Serving::Failed { port, cause }) => self.remark(web::failure(port, &cause)),
            Message::Home(message) => {
                let effect = self.home.update(message, &self.snapshot);
                self.carry_out(effect, Message::Home)
            }
            Message::Room(message) => {
                let (Some(screen), Some(room)) = (&mut self.room, self.snapshot.room()) else {
                    return Task::none();
                };
                let is_play = matches!(message, room::Message::Table(_) | room::Message::Key(_));
                let effect = screen.update(message, room, &self.snapshot.settings);
                let is_about_turn = is_play && matches!(effect, Effect::Remark(_));
                let task = self.carry_out(effect, Message::Room);
                if is_about_turn {
                    self.toast.tie_to_turn(self.snapshot.room());
                }
                task
            }
            Message::Key(event) => self.key(event),
            Message::HideToast(number) => {
                self.toast.hide(number);
                Task::none()
            }
        }
    }

    fn note_invitation(&mut self) -> Task<Message> {
        if let Some(screen) = &mut self.room {
            screen.note_invitation();
        }
        self.remark(t!("invited"))
    }

    fn key(&mut self, event: keyboard::Event) -> Task<Message> {
        if self.big.is_open() {
            return self.present(big::Message::Key(event));
        }
        if let Some(message) = settings::shortcut(&event, self.frame.scale().zoom) {
            return self.adjust(message);
        }
        let is_escape = matches!(event, keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. });
        match event {
            _ if is_escape && self.shows_settings => self.adjust(settings::Message::Close),
            keyboard::Event::KeyPressed { .. } if self.shows_settings => Task::none(),
            _ if let Some(guided) = &self.guided => {
                guided.screen.message_for(event).map_or_else(Task::none, |message| self.tell_lesson(message))
            }
            _ if self.is_for_hall(&event) => self.tell_hall(hall::Message::Key(event)),
            _ if self.room.is_some() => self.handle(Message::Room(room::Message::Key(event))),
            _ if let Some(effect) = self.records.key(&event, &self.snapshot.profiles.folder) => {
                self.carry_out(effect, Message::Records)
            }
            _ => self.handle(Message::Home(home::Message::Key(event))),
        }
    }

    fn adjust(&mut self, message: settings::Message) -> Task<Message> {
        match message {
            settings::Message::Open => self.shows_settings = true,
            settings::Message::Close => self.shows_settings = false,
            settings::Message::Set(setting) => self.node.set(setting),
            settings::Message::Choose(chosen) => {
                self.node.send(Command::Prefer(Preference::Comfort(chosen)));
                return self.take_up(chosen);
            }
        }
        Task::none()
    }

    fn take_up(&mut self, chosen: Comfort) -> Task<Message> {
        let before = comfort::current();
        comfort::apply(chosen);
        let sample = (self.shows_settings && (chosen.volume, chosen.mute) != (before.volume, before.mute))
            .then(|| sound::play(&[Sound::YourTurn.tune()]));
        Task::batch([self.frame.follow_settings().map(Message::Frame)].into_iter().chain(sample))
    }

    /// From now on the log is that of the profile in use. A guest's would be deleted with the profile.
    fn move_log(&mut self, snapshot: &Snapshot) {
        if !snapshot.profiles.is_guest
            && let Some(log) = log::keep_in(&snapshot.profiles.folder)
        {
            self.warn_of_panic(&log);
        }
    }

    pub(crate) fn warn_of_panic(&mut self, log: &Path) {
        self.home.warn(t!("panicked", path = log.to_string_lossy()));
    }

    fn follow(&mut self, News { snapshot, tournaments, notices }: News) -> Task<Message> {
        let cues = sound::cues(&self.snapshot, &snapshot, shows_invitations(&tournaments));
        let mut tasks = vec![sound::play(&cues.sounds)];
        tasks.extend(cues.wants_attention.then(|| self.frame.ask_for_attention().map(Message::Frame)));
        if snapshot.profiles.folder != self.snapshot.profiles.folder {
            self.records.close();
            self.home = home::Screen::new(&snapshot);
            self.move_log(&snapshot);
            self.people = people::Panel::default();
            tasks.extend([self.take_up(snapshot.settings.comfort), home::Screen::wait().map(Message::Home)]);
        }
        if snapshot.place != Place::Home {
            self.records.close();
        }
        self.home.sync(&snapshot);
        self.snapshot = snapshot;
        self.tournaments = tournaments;
        self.toast.follow(self.snapshot.room());
        match &self.snapshot.place {
            Place::Room(visit) => {
                if self.room.as_ref().is_some_and(|screen| !screen.shows(&visit.room)) {
                    self.room = None;
                }
                let screen = self.room.get_or_insert_with(|| {
                    room::Screen::new(&visit.room, self.challenged.take(), self.node.clock())
                });
                let effect = screen.sync(visit, &self.snapshot.settings);
                tasks.push(self.carry_out(effect, Message::Room));
            }
            Place::Home | Place::Joining | Place::Waiting(..) => self.room = None,
        }
        tasks.push(self.end_lesson_for_round());
        tasks.push(self.follow_hall());
        tasks.push(self.present(big::Message::Follow));
        let mut events = Vec::new();
        for notice in notices {
            match notice {
                Notice::Tournament(notice) => tasks.push(self.hear_tournament(notice)),
                Notice::NotEntered(error) => tasks.push(self.not_entered(&error)),
                other => events.extend(other.into_event()),
            }
        }
        tasks.extend(without_outdated_refusals(events).into_iter().map(|event| self.react(event)));
        Task::batch(tasks)
    }

    fn react(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Room(RoomEvent::Refused(why)) => {
                let task = self.remark(describe::refusal(&why));
                if matches!(why, Refusal::Illegal(_)) {
                    self.toast.tie_to_turn(self.snapshot.room());
                }
                return task;
            }
            Event::Room(RoomEvent::Chat { from, text }) => {
                let effect = self.room.as_mut().map_or(Effect::None, |screen| screen.hear(&from, &text));
                return self.carry_out(effect, Message::Room);
            }
            // Who hosts a table is of no interest, and would be taken for who organises.
            Event::Room(RoomEvent::HostChanged { host }) if self.tournaments.hall.is_none() => {
                return self.remark(t!("log-hosts", name = host.as_str()));
            }
            Event::Room(_) => {}
            Event::JoinFailed(error) => {
                let effect = self.home.join_failed(&error, &self.node.join_choices());
                return self.carry_out(effect, Message::Home);
            }
            // A tournament closes its tables as a matter of course.
            Event::Ended(_) if self.tournaments.hall.is_some() => {}
            Event::Ended(why) => self.home.notify(words::rejection(why)),
            Event::Warning(warning) if self.room.is_some() || self.shows_hall() => {
                return self.remark(words::warning(&warning));
            }
            Event::Warning(warning) => {
                self.home.warn(words::warning(&warning));
                // A room is about to cover the home screen and its notice.
                if self.snapshot.place != Place::Home {
                    return self.remark(words::warning(&warning));
                }
            }
            Event::NotInvited(name) => return self.remark(t!("not-invited", name = name.as_str())),
            Event::NotSwitched(cause) => return self.remark(cause),
            Event::Checked(findings) => return self.handle(Message::Home(home::Message::Checked(findings))),
            Event::NoDiscovery(cause) => self.home.notify(t!("no-discovery", cause = cause)),
        }
        Task::none()
    }

    fn carry_out<M: Send + 'static>(&mut self, effect: Effect<M>, wrap: fn(M) -> Message) -> Task<Message> {
        match effect {
            Effect::None => {}
            Effect::Send(command) => self.send(command),
            Effect::Host(plan, opening) => {
                let rival = opening.challenged().and_then(|person| self.snapshot.nearby.person(person));
                self.challenged = rival.map(|rival| rival.name.clone());
                self.node.host(plan, opening);
            }
            Effect::TakePart(wish) => {
                if let Participation::Enter(join) = &wish {
                    self.home.entering(join.clone());
                }
                self.node.take_part(wish);
            }
            Effect::Order(order) => self.node.order(order),
            Effect::Set(setting) => self.node.set(setting),
            Effect::Ask(request) => self.node.send_extension(request.into()),
            Effect::Tell(extension) => self.node.send_extension(extension),
            Effect::Run(task) => return task.map(wrap),
            Effect::Remark(text) => return self.remark(text),
            Effect::Sound(tune) => return sound::play(&[tune]),
            Effect::Copy(text) => {
                return Task::batch([iced::clipboard::write(text), self.remark(t!("copied"))]);
            }
            Effect::BigScreen => return self.present(big::Message::Open),
            Effect::Teach(game) => return self.teach(game, None),
            Effect::Quit => return iced::exit(),
            Effect::Both(both) => return Task::batch(both.map(|effect| self.carry_out(effect, wrap))),
        }
        Task::none()
    }

    fn send(&mut self, command: Command) {
        if let Command::Join(join) = &command {
            self.home.trying(join.clone());
        }
        self.node.send(command);
    }

    fn remark(&mut self, text: String) -> Task<Message> {
        self.toast.show(text).map(Message::HideToast)
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        if self.has_node_ended {
            return widgets::navigable(stopped::view(Message::Quit), None);
        }
        // Remarks and invitations are private, so the big screen has none of them.
        if let Some(screen) = self.big.view(self.subject()) {
            return self.framed(widgets::navigable(screen.map(Message::Big), None));
        }
        let hall = self.hall_context().filter(|_| self.guided.is_none());
        let screen = match (&self.room, &self.snapshot.place) {
            _ if let Some(guided) = &self.guided => guided.screen.view().map(Message::Lesson),
            _ if let Some(context) = hall.filter(|_| self.shows_hall()) => {
                self.hall.view(context).map(Message::Hall)
            }
            (Some(screen), Place::Room(visit)) => screen
                .view(visit, &self.snapshot, &self.people, &self.trouble, self.at_table())
                .map(Message::Room),
            _ if let Some(screen) = self.records.view() => screen.map(Message::Records),
            _ => self
                .home
                .view(&self.snapshot, &self.tournaments.saved, &self.people, &self.trouble)
                .map(Message::Home),
        };
        let halls_dialog = hall.and_then(|context| self.hall.dialog(context)).map(|it| it.map(Message::Hall));
        let toast = self.toast.view(if self.guided.is_some() {
            toast::Over::Table { lowered_by: screens::lesson::WORDS_HEIGHT }
        } else if self.room.is_some() && !self.shows_hall() {
            toast::Over::Table { lowered_by: 0.0 }
        } else {
            toast::Over::Page
        });
        let settings = self
            .shows_settings
            .then(|| settings::dialog(&self.snapshot.settings, self.frame.scale()).map(Message::Settings));
        let in_dialog = halls_dialog.is_some()
            || !self.shows_hall()
                && self
                    .room
                    .as_ref()
                    .map_or_else(|| self.home.has_dialog(&self.snapshot), room::Screen::has_dialog);
        let dialog =
            self.shows_settings.then_some(widgets::SETTINGS).or(in_dialog.then_some(widgets::DIALOG));
        let invitation = people::invitations(&self.snapshot)
            .filter(|_| shows_invitations(&self.tournaments))
            .map(|strip| strip.map(Message::People));
        self.framed(widgets::navigable(
            stack![column![screen, invitation], halls_dialog, settings, toast],
            dialog,
        ))
    }

    fn framed<'a>(&self, all: Element<'a, Message>) -> Element<'a, Message> {
        let factor = self.scale_factor();
        sensor(widgets::with_input_method(widgets::fully_repainted(all), factor))
            .on_resize(move |size| Message::Frame(Change::Measured(size * factor)))
            .into()
    }
}

/// To accept one would be to leave the tournament, so they wait for its end.
fn shows_invitations(tournaments: &TournamentSnapshot) -> bool {
    tournaments.hall.as_ref().is_none_or(|hall| hall.tournament.is_over())
}

/// Why a move was illegal may no longer hold after a later one, such as that it is not one's turn.
fn without_outdated_refusals(events: Vec<Event>) -> Vec<Event> {
    // A tick has no seat.
    let last_move =
        events.iter().rposition(|event| matches!(event, Event::Room(RoomEvent::Moved { seat: Some(_), .. })));
    let is_outdated = |index, event: &Event| {
        Some(index) < last_move && matches!(event, Event::Room(RoomEvent::Refused(Refusal::Illegal(_))))
    };
    events
        .into_iter()
        .enumerate()
        .filter(|(index, event)| !is_outdated(*index, event))
        .map(|(_, event)| event)
        .collect()
}
