//! What the window's `App` is to its player, for one phone: it keeps the room's and the hall's screens in step
//! with the phone's own guest, and carries out what they ask for.

use std::{sync::Arc, time::Duration};

use iced::futures::{
    FutureExt, StreamExt,
    stream::{BoxStream, SelectAll},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Clock, Command, Event, Notice, Phone, Visit},
    room::{
        Event as RoomEvent, RoomView,
        wire::{Rejection, Request},
    },
    store::Settings,
    tournament::{self, HallView},
};
use tokio::time::{Instant, sleep_until};

use super::message::{Entry, Input, News, State};
use crate::{
    choice::Choice,
    describe,
    effect::Effect,
    games,
    page::{Moment, Page, Panel, Position},
    screens::{
        room::{self, Message},
        tournament::hall::{self, AtTable},
    },
    sound, words,
};

/// As often as the window redraws a countdown.
const TICK: Duration = Duration::from_millis(250);
/// After a phone has been away, only the end of what it has missed is news.
const MAX_NEWS: usize = 8;
/// A page that has fallen behind is shown how things stand after up to this many frames, and not each of them.
const MOST_AT_ONCE: usize = 64;

pub(super) struct Presenter {
    phone: Phone,
    entry: Entry,
    clock: Clock,
    /// The usual ones, unless the player has changed any.
    settings: Settings,
    /// The room and the hall as the screens have last been shown them.
    room: Option<(Arc<RoomView>, room::Screen)>,
    hall: Option<HallView>,
    hall_screen: hall::Screen,
    /// Whom the room waits for, while it cannot go on.
    waiting: Option<String>,
    /// The screens' timers, and their searches for hints.
    tasks: SelectAll<BoxStream<'static, Message>>,
    ticked_at: Instant,
    panel: Option<Panel>,
    unread: usize,
    /// What the page has been offered. Nothing else can be pressed.
    choices: Vec<Choice<Message>>,
    news: Vec<News>,
    has_changed: bool,
    why_out: Option<String>,
    has_room_closed: bool,
}

/// Following the phone.
impl Presenter {
    pub(super) fn new(phone: Phone, entry: Entry, clock: Clock) -> Self {
        let mut presenter = Self {
            phone,
            entry,
            clock,
            settings: Settings::default(),
            room: None,
            hall: None,
            hall_screen: hall::Screen::new(clock),
            waiting: None,
            tasks: SelectAll::new(),
            ticked_at: Instant::now(),
            panel: None,
            unread: 0,
            choices: Vec::new(),
            news: Vec::new(),
            has_changed: true,
            why_out: None,
            has_room_closed: false,
        };
        presenter.follow();
        presenter
    }

    pub(super) fn has_lapsed(&self) -> bool {
        self.phone.has_lapsed()
    }

    /// A room that closes puts nobody out: the server is about to stop, and a page that was shown the door
    /// first would forget how to come back.
    pub(super) fn is_out(&self) -> bool {
        self.phone.is_out() && !self.has_room_closed
    }

    /// `None` if it was the player's own choice.
    pub(super) fn why_out(&self) -> Option<String> {
        self.why_out.clone()
    }

    /// Whether the page may differ from the one last described.
    pub(super) fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Waits for a frame, a timer or a hint, and takes it in. Safe to cancel.
    pub(super) async fn next(&mut self) {
        // Nothing is passed or played for someone who is away. The room has its own timers for that.
        let is_heard = self.phone.is_heard();
        let is_ticking = self.room.as_ref().is_some_and(|(room, screen)| screen.is_ticking(room))
            || self.hall_context().is_some_and(|context| self.hall_screen.is_ticking(context));
        tokio::select! {
            () = self.phone.next() => {
                for _ in 0..MOST_AT_ONCE {
                    if self.phone.next().now_or_never().is_none() {
                        break;
                    }
                }
            }
            Some(message) = self.tasks.next(), if is_heard => self.update(message, None),
            () = sleep_until(self.ticked_at + TICK), if is_heard && is_ticking => {
                self.ticked_at = Instant::now();
                self.update(Message::Tick, None);
                self.update(Message::Hall(hall::Message::Tick), None);
            }
        }
        self.follow();
    }

    fn follow(&mut self) {
        self.follow_room();
        let hall = self.phone.hall();
        let waiting =
            self.phone.outlook().wait.filter(|_| self.phone.is_heard()).as_ref().map(words::waiting_for);
        self.has_changed |= hall != self.hall || waiting != self.waiting;
        self.hall = hall;
        self.waiting = waiting;
        if let Some(context) = context(&self.hall, &self.room, self.clock).filter(|_| self.has_changed) {
            let effect = self.hall_screen.sync(context);
            self.carry_out(effect.map(Message::Hall), None);
        }
        for notice in self.phone.take_notices() {
            self.react(notice);
        }
    }

    fn follow_room(&mut self) {
        let before = self.room.as_ref().map(|(room, _)| room.clone());
        let now = self.phone.room().cloned();
        if before.as_ref().map(Arc::as_ptr) == now.as_ref().map(Arc::as_ptr) {
            return;
        }
        self.has_changed = true;
        let kept = self.room.take().map(|(_, screen)| screen);
        let Some(room) = now else { return };
        let mut screen = kept
            .filter(|screen| screen.shows(&room))
            .unwrap_or_else(|| room::Screen::new(&room, None, self.clock));
        let visit = Visit { room: room.clone(), addresses: Arc::default(), ping: None, trouble: None };
        let effect = screen.sync(&visit, &self.settings);
        self.note_news(before.as_deref(), &room);
        self.room = Some((room, screen));
        self.carry_out(effect, None);
    }

    fn note_news(&mut self, before: Option<&RoomView>, room: &RoomView) {
        if sound::is_wanted(before, Some(room), &self.settings) {
            self.tell(News::Call);
        }
        let Some(before) = before.filter(|before| before.lobby.id == room.lobby.id) else { return };
        let known =
            room.log.iter().rposition(|line| Some(line) == before.log.back()).map_or(0, |last| last + 1);
        for text in room.log.iter().skip(known).filter_map(|line| room::phone::told(room, line)) {
            self.tell(News::Told { text });
        }
        let Some(round) = &room.round else { return };
        let earlier = before.round.as_ref().filter(|earlier| earlier.info == round.info);
        for Moment { words, who } in games::moments(earlier, round) {
            self.tell(News::Moment { text: words, who });
        }
    }

    fn react(&mut self, notice: Notice) {
        let remark = match &notice {
            Notice::Event(Event::Room(RoomEvent::Refused(why))) => Some(describe::refusal(why)),
            Notice::Event(Event::Room(RoomEvent::Chat { from, text })) => {
                let Some((room, screen)) = &mut self.room else { return };
                let is_own = room.me().is_some_and(|me| me.name == *from);
                self.unread += usize::from(!is_own && self.panel != Some(Panel::Chat));
                let effect = screen.hear(from, text);
                return self.carry_out(effect, None);
            }
            Notice::Tournament(notice) => words::tournament::remark(notice),
            _ => None,
        };
        if let Some(text) = remark {
            self.tell(News::Remark { text });
        }
        self.has_room_closed |=
            matches!(notice, Notice::Event(Event::Ended(Rejection::Closed | Rejection::Adjourned)));
        if let Some(reason) = why_out(&notice) {
            self.why_out = Some(reason);
        }
    }

    fn tell(&mut self, news: News) {
        if self.news.len() >= MAX_NEWS {
            self.news.remove(0);
        }
        self.news.push(news);
        self.has_changed = true;
    }

    fn hall_context(&self) -> Option<hall::Context<'_>> {
        context(&self.hall, &self.room, self.clock)
    }
}

/// Following the player.
impl Presenter {
    /// Anything has come from the browser.
    pub(super) fn hear(&mut self) {
        self.phone.hear();
        self.follow();
    }

    /// For a new socket. Its page says for itself what it has open, and old news is no use to it.
    pub(super) fn start_afresh(&mut self) {
        self.panel = None;
        self.news.clear();
        self.hear();
    }

    pub(super) fn take(&mut self, input: Input) {
        self.hear();
        self.has_changed = true;
        match input {
            Input::Enter(_) => {}
            Input::Press { id, position } => {
                let pressed = self.choices.iter().find(|choice| choice.id == id);
                if let Some(message) = pressed.and_then(|choice| choice.message.clone()) {
                    self.update(message, position);
                }
            }
            Input::Touch { words, position } => {
                if let Some((room, screen)) = &mut self.room {
                    let words: Vec<_> = words.split(' ').collect();
                    let effect = screen.touch(&words, room, &self.settings);
                    self.carry_out(effect, Some(position));
                }
            }
            Input::Say { text } => self.phone.request(&Request::Say(text)),
            Input::Look { panel } => {
                self.panel = panel;
                if panel == Some(Panel::Chat) {
                    self.unread = 0;
                }
            }
        }
        self.follow();
    }

    /// `seen` is the position that the page showed, if it is the page that asks.
    fn update(&mut self, message: Message, seen: Option<Position>) {
        self.has_changed = true;
        let effect = match (message, &mut self.room) {
            (Message::Hall(message), _) => match context(&self.hall, &self.room, self.clock) {
                Some(context) => self.hall_screen.update(message, context).map(Message::Hall),
                None => Effect::None,
            },
            (message, Some((room, screen))) => screen.update(message, room, &self.settings),
            (_, None) => Effect::None,
        };
        self.carry_out(effect, seen);
    }

    fn carry_out(&mut self, effect: Effect<Message>, seen: Option<Position>) {
        match effect {
            Effect::Send(Command::Request(mut request)) => {
                // The table has moved on at once, and the player's eyes may not have.
                if let (Request::Act { round, turn, .. }, Some(seen)) = (&mut request, seen) {
                    *round = seen.round;
                    *turn = seen.turn;
                }
                self.phone.request(&request);
            }
            Effect::Send(Command::Leave) => self.phone.leave(),
            Effect::Order(order) => self.phone.order(order),
            Effect::Ask(request) => self.phone.send_extension(&request.into()),
            Effect::Set(setting) => setting.apply(&mut self.settings),
            Effect::Run(task) => {
                // The task's other actions are for widgets, and a page has none.
                let output = |action| async move {
                    if let iced_runtime::Action::Output(message) = action { Some(message) } else { None }
                };
                self.tasks.extend(
                    iced_runtime::task::into_stream(task).map(|actions| actions.filter_map(output).boxed()),
                );
            }
            Effect::Remark(text) => self.tell(News::Remark { text }),
            Effect::Both(both) => {
                for effect in *both {
                    self.carry_out(effect, seen);
                }
            }
            // These act on the app that they are asked of, and this one is the host's.
            Effect::Send(_) | Effect::Host(..) | Effect::TakePart(_) | Effect::Tell(_) | Effect::Copy(_) => {}
            Effect::Sound(_) | Effect::Teach(_) | Effect::BigScreen | Effect::Quit | Effect::None => {}
        }
    }
}

/// Describing.
impl Presenter {
    /// Fills in the player's part of a page's state, and returns the news since the last call.
    pub(super) fn describe(&mut self, state: &mut State) -> Vec<News> {
        self.has_changed = false;
        self.entry.watch = self.is_watching().unwrap_or(self.entry.watch);
        state.entry = Some(self.entry.clone());
        let hall = self.hall_context();
        let at_table = hall.map(|context| AtTable { screen: &self.hall_screen, context });
        state.page = match (&self.room, hall) {
            (_, Some(context)) if self.hall_screen.is_on_show(context) => {
                Some(self.hall_screen.page(context, self.panel))
            }
            (Some((_, screen)), _) => {
                state.unread = Some(self.unread);
                Some(screen.page(&self.settings, at_table, self.panel))
            }
            (None, _) => None,
        };
        if let Some(page) = &mut state.page {
            page.banners.extend(self.waiting.clone());
            page.question =
                hall.and_then(|context| self.hall_screen.question(context)).or(page.question.take());
        }
        std::mem::take(&mut self.news)
    }

    pub(super) fn note_shown(&mut self, page: Page<Message>) {
        self.choices = page.into_choices();
    }

    /// The podium of a tournament that is over, which stays on the page when the organiser has gone home.
    pub(super) fn finale(&mut self) -> Option<Page<Message>> {
        let context = self.hall_context().filter(|context| context.hall.tournament.has_started())?;
        context.hall.tournament.is_over().then(|| self.hall_screen.page(context, None))
    }

    /// `None` until there is anything to go by.
    fn is_watching(&self) -> Option<bool> {
        if let Some(hall) = &self.hall {
            let entrant = hall.me.and_then(|me| hall.tournament.entrant(me));
            return Some(entrant.is_none_or(|entrant| entrant.has_withdrawn()));
        }
        let (room, _) = self.room.as_ref()?;
        Some(room.my_seat().is_none() && room.place_in_queue(room.me).is_none())
    }
}

/// It borrows only the views, so that the hall's screen can be changed meanwhile.
fn context<'a>(
    hall: &'a Option<HallView>,
    room: &'a Option<(Arc<RoomView>, room::Screen)>,
    clock: Clock,
) -> Option<hall::Context<'a>> {
    let room = room.as_ref().map(|(room, _)| &**room);
    Some(hall::Context { hall: hall.as_ref()?, room, addresses: &[], now: clock.elapsed() })
}

/// For a notice that has put the player out, or kept them out.
pub(super) fn why_out(notice: &Notice) -> Option<String> {
    match notice {
        Notice::Event(Event::Ended(why)) => Some(words::rejection(*why)),
        Notice::NotEntered(error) => Some(words::tournament::entry_error(error)),
        Notice::Tournament(tournament::Notice::CalledOff) => Some(t!("tournament-called-off")),
        _ => None,
    }
}
