//! The window's root: holds the node's latest snapshot, shows the screen that fits it, and carries
//! out what screens ask for.

use std::time::Duration;

use iced::{
    Element, Subscription, Task,
    advanced::widget::{operate, operation},
    keyboard::{self, Key, key::Named},
    widget::{center_x, container, stack, text},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Command, Event, Handle, Place, Snapshot},
    record::Record,
    room::Event as RoomEvent,
};
use tokio::sync::mpsc;

use crate::{
    feed::{self, News},
    screens::{Effect, history, home, people, replay, room},
    theme, widgets, words,
};

const TOAST: Duration = Duration::from_secs(4);

pub(crate) struct App {
    node: Handle,
    snapshot: Snapshot,
    home: home::Screen,
    room: Option<room::Screen>,
    /// These two lie over the home screen, the replay on top.
    history: Option<history::Screen>,
    replay: Option<replay::Screen>,
    people: people::Panel,
    /// A passing remark, and its number.
    toast: (Option<String>, u64),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    News(Box<News>),
    Home(home::Message),
    Room(room::Message),
    History(history::Message),
    Replay(replay::Message),
    People(people::Message),
    Dropped(std::path::PathBuf),
    Key(keyboard::Event),
    HideToast(u64),
}

/// What the window opens on.
pub(crate) enum Start {
    Launch(Option<Command>),
    Replay(Record),
}

impl App {
    pub(crate) fn boot(node: Handle, events: mpsc::Receiver<Event>, start: Start) -> (Self, Task<Message>) {
        let news = Task::run(feed::news(&node, events), |news| Message::News(Box::new(news)));
        let snapshot = node.snapshots().borrow().clone();
        let mut app = Self {
            home: home::Screen::new(&snapshot),
            node,
            snapshot,
            room: None,
            history: None,
            replay: None,
            people: people::Panel::default(),
            toast: (None, 0),
        };
        match start {
            Start::Replay(record) => drop(app.open_replay(Ok(record))),
            Start::Launch(first) => {
                if let Some(Command::Join(join)) = &first {
                    app.home.trying(join.clone());
                }
                app.node.send(Command::Launch(first.map(Box::new)));
            }
        }
        (app, news)
    }

    pub(crate) fn title(&self) -> String {
        match self.snapshot.room() {
            Some(room) => format!("{} – {}", room.lobby.title, t!("app-name")),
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
        let keys = iced::event::listen_with(|event, status, _| match event {
            iced::Event::Keyboard(
                event @ keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. },
            ) => Some(Message::Key(event)),
            iced::Event::Keyboard(event) if status == iced::event::Status::Ignored => {
                Some(Message::Key(event))
            }
            iced::Event::Window(iced::window::Event::FileDropped(path)) => Some(Message::Dropped(path)),
            _ => None,
        });
        Subscription::batch(
            [keys]
                .into_iter()
                .chain(room)
                .chain(self.replay.as_ref().map(|screen| screen.subscription().map(Message::Replay))),
        )
    }

    pub(crate) fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.handle(message);
        let is_on_show = self
            .room
            .as_ref()
            .map_or(self.history.is_none() && self.replay.is_none(), |room| room.shows_people);
        self.people
            .read(&self.snapshot)
            .filter(|_| is_on_show)
            .into_iter()
            .for_each(|command| self.node.send(command));
        task
    }

    fn open_replay(&mut self, record: Result<Record, String>) -> Task<Message> {
        match record {
            Ok(record) => self.replay = Some(replay::Screen::new(record, &self.snapshot.profiles.folder)),
            Err(cause) => return self.remark(cause),
        }
        Task::none()
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::People(message)
            | Message::Home(home::Message::People(message))
            | Message::Room(room::Message::People(message)) => {
                let thanks =
                    matches!(message, people::Message::Invite(_)).then(|| self.remark(t!("invited")));
                let effect = self.people.update(message);
                Task::batch([self.carry_out(effect, Message::People)].into_iter().chain(thanks))
            }
            Message::Home(home::Message::History) => {
                self.history = Some(history::Screen::new(&self.snapshot.profiles.folder));
                Task::none()
            }
            Message::History(history::Message::Back) | Message::Replay(replay::Message::Back) => {
                self.go_back()
            }
            Message::Key(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. })
                if self.history.is_some() || self.replay.is_some() =>
            {
                self.go_back()
            }
            Message::History(message) => {
                let record = self.history.as_mut().and_then(|screen| screen.update(message));
                record.map_or_else(Task::none, |record| self.open_replay(record))
            }
            Message::Replay(message) => {
                let effect = self.replay.as_mut().map_or(Effect::None, |screen| screen.update(message));
                self.carry_out(effect, Message::Replay)
            }
            Message::Dropped(_) if self.room.is_some() => Task::none(),
            Message::Dropped(path) => self.open_replay(replay::read(&path)),
            Message::News(news) => self.follow(*news),
            Message::Home(message) => {
                let effect = self.home.update(message, &self.snapshot);
                self.carry_out(effect, Message::Home)
            }
            Message::Room(message) => {
                let (Some(screen), Some(room)) = (&mut self.room, self.snapshot.room()) else {
                    return Task::none();
                };
                let effect = screen.update(message, room, &self.snapshot.settings);
                self.carry_out(effect, Message::Room)
            }
            Message::Key(keyboard::Event::KeyPressed { key: Key::Named(Named::Tab), modifiers, .. }) => {
                self.move_focus(modifiers.shift())
            }
            Message::Key(event) if self.replay.is_some() => {
                self.handle(Message::Replay(replay::Message::Key(event)))
            }
            Message::Key(event) if self.room.is_some() => {
                self.handle(Message::Room(room::Message::Key(event)))
            }
            Message::Key(event) => self.handle(Message::Home(home::Message::Key(event))),
            Message::HideToast(number) => {
                self.toast.0.take_if(|_| number == self.toast.1);
                Task::none()
            }
        }
    }

    fn go_back(&mut self) -> Task<Message> {
        if self.replay.take().is_none() {
            self.history = None;
        }
        Task::none()
    }

    fn follow(&mut self, News { snapshot, events }: News) -> Task<Message> {
        if snapshot.profiles.folder != self.snapshot.profiles.folder {
            (self.home, self.people) = (home::Screen::new(&snapshot), people::Panel::default());
        }
        if snapshot.place != Place::Home {
            (self.history, self.replay) = (None, None);
        }
        self.home.sync(&snapshot);
        self.snapshot = snapshot;
        match &self.snapshot.place {
            Place::Room(visit) => {
                self.room.take_if(|screen| !screen.shows(&visit.room));
                self.room
                    .get_or_insert_with(|| room::Screen::new(&visit.room, self.node.clock()))
                    .sync(visit, &self.snapshot.settings);
            }
            Place::Home | Place::Joining | Place::Waiting(..) => self.room = None,
        }
        let tasks: Vec<_> = events.into_iter().map(|event| self.react(event)).collect();
        Task::batch(tasks)
    }

    fn react(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Room(RoomEvent::Refused(why)) => return self.remark(words::refusal(&why)),
            Event::Room(RoomEvent::HostChanged { host }) => {
                return self.remark(t!("log-hosts", name = host.as_str()));
            }
            Event::Room(_) => {}
            Event::JoinFailed(error) => return self.home.join_failed(&error).map(Message::Home),
            Event::Ended(why) => self.home.notify(words::rejection(why)),
            Event::Warning(warning) if self.room.is_some() => return self.remark(words::warning(&warning)),
            Event::Warning(warning) => self.home.notify(words::warning(&warning)),
            Event::NotInvited(name) => return self.remark(t!("not-invited", name = name.as_str())),
            Event::NotSwitched(cause) => return self.remark(cause),
            Event::NoDiscovery(cause) => self.home.notify(t!("no-discovery", cause = cause)),
        }
        Task::none()
    }

    fn carry_out<M: Send + 'static>(&mut self, effect: Effect<M>, wrap: fn(M) -> Message) -> Task<Message> {
        match effect {
            Effect::None => {}
            Effect::Send(command) => self.send(command),
            Effect::Run(task) => return task.map(wrap),
            Effect::Remark(text) => return self.remark(text),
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
        let number = self.toast.1 + 1;
        self.toast = (Some(text), number);
        Task::perform(async { tokio::time::sleep(TOAST).await }, move |()| Message::HideToast(number))
    }

    fn move_focus(&self, backwards: bool) -> Task<Message> {
        let in_dialog =
            self.room.as_ref().map_or_else(|| self.home.has_dialog(&self.snapshot), room::Screen::has_dialog);
        let step: Box<dyn operation::Operation<Message>> = if backwards {
            Box::new(operation::focusable::focus_previous())
        } else {
            Box::new(operation::focusable::focus_next())
        };
        if in_dialog { operate(operation::scope(widgets::DIALOG.into(), step)) } else { operate(step) }
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        let screen = match (&self.room, &self.snapshot.place) {
            (Some(screen), Place::Room(visit)) => {
                screen.view(visit, &self.snapshot, &self.people).map(Message::Room)
            }
            _ if let Some(screen) = &self.replay => screen.view().map(Message::Replay),
            _ if let Some(screen) = &self.history => screen.view().map(Message::History),
            _ => self.home.view(&self.snapshot, &self.people).map(Message::Home),
        };
        let toast = self.toast.0.as_ref().map(|remark| {
            let note = container(text(remark))
                .padding([10, 18])
                .max_width(640)
                .style(|_| container::background(theme::RAISED).border(theme::outline(theme::ACCENT, 10.0)));
            // Over the bar, where it hides nothing that is being played.
            center_x(note).padding(iced::padding::top(8).right(widgets::SIDEBAR_WIDTH))
        });
        stack![screen, people::invitations(&self.snapshot).map(Message::People), toast].into()
    }
}
