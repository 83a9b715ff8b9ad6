//! The big screen: a tournament or a single room, for a projector or a TV.
//!
//! Nobody is expected at its keyboard, so it turns its own pages and never waits for a click. It is
//! laid out for 1280×720, and the window scales that to the monitor. It is open only while its viewer
//! has no game to play.

mod finale;
mod hall;
mod page;
mod ranking;
mod room;
mod tiles;

use std::time::Duration;

use iced::{
    Element, Subscription,
    keyboard::{self, Key, key::Named},
    time,
};
use parlor_engine::{
    node::{Clock, Place, Snapshot, TournamentSnapshot, Visit},
    room::{RoomView, wire::Request},
    tournament::{HallView, Order},
};

use super::Effect;

const PAGE_TIME: Duration = Duration::from_secs(8);
const TICK: Duration = Duration::from_millis(250);
/// How long the play that decided a stage or a match stays on show, before what follows it.
const LINGER: Duration = Duration::from_secs(5);
/// A Ready that has not taken effect by then is said again.
const READY_AGAIN: Duration = Duration::from_secs(2);

/// What is on show.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Tournament(&'a HallView, &'a [std::net::SocketAddr]),
    Room(&'a Visit),
}

impl<'a> Subject<'a> {
    /// The tournament comes first, even while one of its tables is being watched.
    pub(crate) fn of(snapshot: &'a Snapshot, tournaments: &'a TournamentSnapshot) -> Option<Self> {
        match (&tournaments.hall, &snapshot.place) {
            (Some(hall), _) => Some(Self::Tournament(hall, &tournaments.addresses)),
            (None, Place::Room(visit)) => Some(Self::Room(visit)),
            (None, _) => None,
        }
    }

    fn needs_viewer(self) -> bool {
        match self {
            Self::Tournament(hall, _) => {
                !hall.tournament.is_over() && hall.my_table().is_some_and(|(_, table)| table.result.is_none())
            }
            Self::Room(visit) => visit.room.my_seat().is_some(),
        }
    }

    fn is_in_play(self) -> bool {
        match self {
            Self::Tournament(HallView { tournament, .. }, _) => {
                tournament.has_started() && !tournament.is_between_stages() && !tournament.is_over()
            }
            Self::Room(visit) => visit.room.playing().is_some(),
        }
    }
}

pub(crate) struct Screen {
    clock: Clock,
    /// Whether it opens as soon as there is something to show.
    is_awaited: bool,
    show: Option<Show>,
}

/// What lasts while it is open.
#[derive(Default)]
struct Show {
    has_asked_for_boards: bool,
    /// How often pages have been turned. Each list goes round its own pages by it.
    turns: isize,
    was_in_play: bool,
    lingers_until: Option<Duration>,
    said_ready_at: Option<Duration>,
}

/// What a view needs of the [`Show`].
#[derive(Clone, Copy)]
struct Moment {
    now: Duration,
    turns: isize,
    /// Whether the boards are on show, be it that they are in play or that they have just ended.
    shows_play: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Open,
    Close,
    Key(keyboard::Event),
    TurnPage,
    /// The organiser starts the tournament.
    Start,
    /// The subject has changed, or time has passed.
    Follow,
}

impl Screen {
    pub(crate) fn new(clock: Clock, is_awaited: bool) -> Self {
        Self { clock, is_awaited, show: None }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.show.is_some()
    }

    fn follow(&mut self, subject: Option<Subject<'_>>) -> Effect<Message> {
        match subject {
            Some(subject) if self.is_awaited => self.open(subject),
            Some(subject) if !subject.needs_viewer() => {
                let now = self.clock.elapsed();
                self.show.as_mut().map_or(Effect::None, |show| show.follow(subject, now))
            }
            _ => self.close(subject),
        }
    }

    pub(crate) fn update(&mut self, message: Message, subject: Option<Subject<'_>>) -> Effect<Message> {
        match message {
            Message::Open => return subject.map_or(Effect::None, |subject| self.open(subject)),
            Message::Close => return self.close(subject),
            Message::Follow => return self.follow(subject),
            Message::Start => return Effect::Order(Order::Start),
            Message::TurnPage => self.turn_page(1),
            Message::Key(keyboard::Event::KeyPressed { key: Key::Named(key), .. }) => match key {
                Named::Escape => return self.close(subject),
                Named::ArrowRight => self.turn_page(1),
                Named::ArrowLeft => self.turn_page(-1),
                _ => {}
            },
            Message::Key(_) => {}
        }
        Effect::None
    }

    fn turn_page(&mut self, step: isize) {
        if let Some(show) = &mut self.show {
            show.turns += step;
        }
    }

    fn open(&mut self, subject: Subject<'_>) -> Effect<Message> {
        self.is_awaited = false;
        if subject.needs_viewer() {
            return Effect::None;
        }
        let show = self.show.insert(Show::default());
        let first = match subject {
            Subject::Tournament(..) => {
                show.has_asked_for_boards = true;
                Effect::Order(Order::ShowBoards(true))
            }
            Subject::Room(Visit { room, .. }) if room.place_in_queue(room.me).is_some() => {
                Request::Stand.into()
            }
            Subject::Room(_) => Effect::None,
        };
        Effect::both(first, show.follow(subject, self.clock.elapsed()))
    }

    fn close(&mut self, subject: Option<Subject<'_>>) -> Effect<Message> {
        match (self.show.take(), subject) {
            (Some(show), Some(Subject::Tournament(..))) if show.has_asked_for_boards => {
                Effect::Order(Order::ShowBoards(false))
            }
            _ => Effect::None,
        }
    }

    fn moment(&self, subject: Subject<'_>) -> Option<Moment> {
        let show = self.show.as_ref()?;
        let shows_play = subject.is_in_play() || show.lingers_until.is_some();
        Some(Moment { now: self.clock.elapsed(), turns: show.turns, shows_play })
    }

    pub(crate) fn subscription(&self, subject: Option<Subject<'_>>) -> Subscription<Message> {
        let Some((show, subject)) = self.show.as_ref().zip(subject) else { return Subscription::none() };
        let (has_pages, is_counting_down) = match subject {
            Subject::Tournament(hall, _) => (hall::has_pages(hall), hall.next_stage_at.is_some()),
            Subject::Room(Visit { room, .. }) => {
                (room::has_pages(room), room.is_counting_down() || room.awaits_my_ready())
            }
        };
        // A page that was turned to by hand gets its whole time, since the timer starts anew with each.
        let paging = has_pages.then(|| time::every(PAGE_TIME).with(show.turns).map(|_| Message::TurnPage));
        let ticks = (is_counting_down || show.lingers_until.is_some())
            .then(|| time::every(TICK).map(|_| Message::Follow));
        Subscription::batch(paging.into_iter().chain(ticks))
    }

    /// `None` while it is closed.
    pub(crate) fn view<'a>(&self, subject: Option<Subject<'a>>) -> Option<Element<'a, Message>> {
        let subject = subject?;
        let moment = self.moment(subject)?;
        Some(match subject {
            Subject::Tournament(hall, addresses) => hall::page(hall, addresses, moment).view(),
            Subject::Room(visit) => room::page(visit, moment).view(),
        })
    }
}

impl Show {
    fn follow(&mut self, subject: Subject<'_>, now: Duration) -> Effect<Message> {
        let is_in_play = subject.is_in_play();
        if self.was_in_play && !is_in_play {
            self.lingers_until = Some(now + LINGER);
        }
        self.was_in_play = is_in_play;
        if is_in_play || self.lingers_until.is_some_and(|until| until <= now) {
            self.lingers_until = None;
        }
        match subject {
            Subject::Tournament(..) => Effect::None,
            Subject::Room(visit) => self.say_ready(&visit.room, now),
        }
    }

    /// A room waits for its host's Ready even while they only watch, and here they have no button for it.
    fn say_ready(&mut self, room: &RoomView, now: Duration) -> Effect<Message> {
        if !room.awaits_my_ready() {
            self.said_ready_at = None;
            return Effect::None;
        }
        // Bots are always ready, so at a table of bots the next round would cover the result at once.
        let has_people =
            room.lobby.seated().any(|player| player.person().is_some() && !player.is_on_auto_play());
        let is_early = !has_people && self.lingers_until.is_some();
        if is_early || self.said_ready_at.is_some_and(|at| now < at + READY_AGAIN) {
            return Effect::None;
        }
        self.said_ready_at = Some(now);
        Request::Ready(true).into()
    }
}
