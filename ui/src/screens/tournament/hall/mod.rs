//! The hall: where a tournament's people are while they are at no table.
//!
//! It lasts for the whole tournament, and decides whether a table or the hall is on show. Its dialogs and
//! its banners appear over a table too.

mod banners;
mod confirm;
mod correction;
mod dialog;
mod entrants;
mod phone;
mod podium;
mod programme;
mod prospect;
mod tables;
mod view;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use confirm::Question;
use dialog::Dialog;
use iced::{
    Subscription,
    keyboard::{self, Key, key::Named},
    widget::operation,
};
use parlor_assets::Sound;
use parlor_engine::{
    games::GameId,
    node::{Clock, Command},
    room::{RoomId, RoomView},
    text::Chat,
    tournament::{Entrant, HallView, Order, Standing, Table, TableNumber, Tournament},
};

use crate::{effect::Effect, games, screens::room::Departure, sound, widgets};

/// How long a table's result stays, after the play that decided it. It leaves half of the break for
/// the standings.
const RESULT_TIME: Duration = Duration::from_secs(7);
/// Goes from a table to the hall, and back.
pub(crate) const SWITCH_KEY: Named = Named::F4;

pub(crate) struct Screen {
    clock: Clock,
    /// The tournament that the rest is about.
    tournament: Option<RoomId>,
    /// As last seen. It outlasts the tournament, whose last notices come after it.
    is_organiser: bool,
    /// The table that the player has put away to see the hall.
    put_away: Option<TableNumber>,
    /// A table that has its result, and when it is put away.
    farewell: Option<(TableNumber, Duration)>,
    /// The last round that was seen in progress from a seat.
    own_round: Option<(RoomId, u32)>,
    dialog: Option<Dialog>,
    /// The announcement as it is typed.
    draft: String,
    /// The announcement that the player has closed at a table.
    read: Option<Chat>,
    /// An earlier stage whose tables are listed, and how many stages there were when it was chosen.
    browsed: Option<(usize, usize)>,
    /// In a knockout, in place of the bracket.
    prefers_standings: bool,
    has_shown_podium: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Order(Order),
    ShowHall,
    ShowTable,
    Watch(usize),
    Browse(usize),
    PreferStandings(bool),
    Open(Dialog),
    Dismiss,
    Teach(GameId),
    TypeAnnouncement(String),
    Announce,
    CloseAnnouncement,
    /// Asks first, if anything is at stake.
    AskToDepart(Departure),
    Depart(Departure),
    Copy(String),
    BigScreen,
    /// For the window, like the next.
    Export(Arc<Tournament>),
    Settings,
    Key(keyboard::Event),
    Tick,
}

impl From<Question> for Message {
    fn from(question: Question) -> Self {
        Self::Open(Dialog::Confirm(question))
    }
}

/// What the hall is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) hall: &'a HallView,
    /// Of the table that the node shows, even if the player has put it away.
    pub(crate) room: Option<&'a RoomView>,
    pub(crate) addresses: &'a [SocketAddr],
    pub(crate) now: Duration,
}

impl<'a> Context<'a> {
    fn entrant(self) -> Option<&'a Entrant> {
        self.hall.tournament.entrant(self.hall.me?)
    }

    fn standing(self) -> Option<&'a Standing> {
        self.hall.summary.standings.iter().find(|standing| Some(standing.entrant) == self.hall.me)
    }

    /// Whether the viewer is an entrant who may yet be paired.
    fn is_contender(self) -> bool {
        !self.hall.tournament.is_over()
            && self.entrant().is_some_and(|me| !me.has_withdrawn())
            && self.standing().is_some_and(|standing| !standing.is_out)
    }

    /// Whether the viewer has a table that has no result yet.
    fn is_playing(self) -> bool {
        self.is_contender() && self.hall.my_table().is_some_and(|(_, table)| table.result.is_none())
    }

    fn shown_table(self) -> Option<&'a Table> {
        let number = self.hall.table?;
        self.hall.tournament.stages().get(number.stage)?.tables.get(number.table)
    }

    /// Whether the organiser has set the result of the table on show, or has ended the tournament without it.
    fn is_table_stopped(self) -> bool {
        let result = self.shown_table().and_then(|table| table.result.as_ref());
        result.map_or(self.hall.tournament.is_over(), |result| result.is_corrected)
    }

    /// Whether nothing more will be played at the table on show.
    fn is_table_done(self) -> bool {
        self.hall.tournament.is_over() || self.shown_table().is_some_and(|table| table.result.is_some())
    }
}

/// What a table's screen needs of its tournament.
#[derive(Clone, Copy)]
pub(crate) struct AtTable<'a> {
    pub(crate) screen: &'a Screen,
    pub(crate) context: Context<'a>,
}

impl AtTable<'_> {
    /// Whether the viewer has this table to play, and so has more to lose by leaving than a view.
    pub(crate) fn is_playing(self) -> bool {
        self.context.is_playing()
    }

    /// The time until the hall is shown.
    pub(crate) fn time_left(self) -> Option<Duration> {
        self.screen.farewell.map(|(_, at)| at.saturating_sub(self.context.now))
    }
}

/// Following the tournament.
impl Screen {
    pub(crate) fn new(clock: Clock) -> Self {
        Self {
            clock,
            tournament: None,
            is_organiser: false,
            put_away: None,
            farewell: None,
            own_round: None,
            dialog: None,
            draft: String::new(),
            read: None,
            browsed: None,
            prefers_standings: false,
            has_shown_podium: false,
        }
    }

    pub(crate) fn is_on_show(&self, Context { hall, room, .. }: Context<'_>) -> bool {
        room.is_none() || self.put_away.is_some() && self.put_away == hall.table
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(crate) fn was_organiser(&self) -> bool {
        self.is_organiser
    }

    /// The player is in no tournament.
    pub(crate) fn close(&mut self) {
        *self = Self { is_organiser: self.is_organiser, ..Self::new(self.clock) };
    }

    pub(crate) fn sync(&mut self, context: Context<'_>) -> Effect<Message> {
        let hall = context.hall;
        if self.tournament != Some(hall.tournament.id()) {
            self.close();
            self.tournament = Some(hall.tournament.id());
        }
        self.is_organiser = hall.is_organiser;
        if self.dialog.as_ref().is_some_and(|dialog| dialog.is_outdated(context)) {
            self.dialog = None;
        }
        self.put_away = self.put_away.filter(|&table| Some(table) == hall.table);
        self.follow_table(context);
        self.settle(context)
    }

    fn follow_table(&mut self, context: Context<'_>) {
        let Some((room, number)) = context.room.zip(context.hall.table) else {
            self.farewell = None;
            return;
        };
        // A player is brought back for each new round, and a ride waits for no dialog.
        if let Some(round) = room.playing().filter(|round| round.seat.is_some())
            && self.own_round != Some((room.lobby.id, round.info.number))
        {
            self.own_round = Some((room.lobby.id, round.info.number));
            self.put_away = None;
            if round.info.game().is_real_time() {
                self.dialog = None;
            }
        }
        // A table that the organiser has stopped has no result of its own to show.
        if context.is_table_stopped() && room.fixture().is_some_and(|fixture| !fixture.is_over()) {
            self.put_away = Some(number);
        }
        self.farewell = self.farewell.filter(|&(table, _)| table == number);
        if context.is_table_done() && self.farewell.is_none() {
            let finale = room.round.as_ref().map_or(Duration::ZERO, |round| games::finale(&round.view));
            self.farewell = Some((number, context.now + finale + RESULT_TIME));
        }
    }

    /// What follows from the hall being on show.
    fn settle(&mut self, context: Context<'_>) -> Effect<Message> {
        if !self.is_on_show(context) {
            return Effect::None;
        }
        let is_let_go = self.put_away.is_some() && !context.is_playing();
        let let_go = if is_let_go { Effect::Order(Order::Watch(None)) } else { Effect::None };
        if !context.hall.tournament.is_over() || self.has_shown_podium {
            return let_go;
        }
        self.has_shown_podium = true;
        let tune = if podium::is_cheered(context) { Sound::Win.tune() } else { sound::CHIME };
        Effect::both(let_go, Effect::Sound(tune))
    }

    /// Whether it needs [`Message::Tick`].
    pub(crate) fn is_ticking(&self, context: Context<'_>) -> bool {
        if self.is_on_show(context) { context.hall.next_stage_at.is_some() } else { self.farewell.is_some() }
    }

    pub(crate) fn subscription(&self, context: Context<'_>) -> Subscription<Message> {
        if self.is_ticking(context) {
            iced::time::every(Duration::from_millis(500)).map(|_| Message::Tick)
        } else {
            Subscription::none()
        }
    }
}

/// Following the player.
impl Screen {
    pub(crate) fn update(&mut self, message: Message, context: Context<'_>) -> Effect<Message> {
        match message {
            Message::Order(order) => {
                self.dialog = None;
                return Effect::Order(order);
            }
            Message::ShowHall => {
                self.put_away = context.hall.table;
                return self.settle(context);
            }
            Message::ShowTable => self.put_away = None,
            Message::Watch(table) => return Effect::Order(Order::Watch(Some(table))),
            Message::Browse(stage) => self.browsed = Some((stage, context.hall.tournament.stages().len())),
            Message::PreferStandings(is_preferred) => self.prefers_standings = is_preferred,
            Message::Open(Dialog::Announce) => {
                self.dialog = Some(Dialog::Announce);
                return Effect::Run(operation::focus(dialog::ANNOUNCEMENT));
            }
            Message::Open(dialog) => {
                // A choice within a correction opens it anew, and must keep the keyboard's place.
                if self.dialog.replace(dialog).is_none() {
                    return Effect::Run(widgets::unfocus());
                }
            }
            Message::Dismiss => self.dialog = None,
            Message::Teach(game) => {
                self.dialog = None;
                return Effect::Teach(game);
            }
            Message::TypeAnnouncement(typed) => {
                return widgets::keep_at_most(Chat::MAX_CHARS, &typed, &mut self.draft);
            }
            Message::Announce => {
                let text = Chat::new(&std::mem::take(&mut self.draft));
                if !text.is_empty() {
                    return self.update(Message::Order(Order::Announce(text)), context);
                }
            }
            Message::CloseAnnouncement => self.read = context.hall.tournament.announcement().cloned(),
            Message::AskToDepart(departure) => {
                return self.update(confirm::depart(context, departure), context);
            }
            Message::Depart(Departure::Leave) => {
                self.dialog = None;
                return Effect::Send(Command::Leave);
            }
            Message::Depart(Departure::Quit) => return Effect::Quit,
            Message::Copy(text) => return Effect::Copy(text),
            Message::BigScreen => return Effect::BigScreen,
            Message::Key(event) => {
                if let Some(message) = self.key(&event, context) {
                    return self.update(message, context);
                }
            }
            Message::Tick if self.farewell.is_some_and(|(_, at)| at <= context.now) => {
                return self.update(Message::ShowHall, context);
            }
            Message::Tick | Message::Export(_) | Message::Settings => {}
        }
        Effect::None
    }

    fn key(&self, event: &keyboard::Event, context: Context<'_>) -> Option<Message> {
        let keyboard::Event::KeyPressed { key: Key::Named(key), repeat: false, .. } = event else {
            return None;
        };
        match (*key, &self.dialog) {
            (Named::Escape, Some(_)) => Some(Message::Dismiss),
            (Named::Enter, Some(Dialog::Confirm(question))) => Some(question.yes()),
            (_, Some(_)) => None,
            (Named::Escape | SWITCH_KEY, None) => context.is_playing().then_some(Message::ShowTable),
            (Named::F1, None) => Some(Message::Open(Dialog::Rules(programme::stage_at_hand(context.hall)))),
            _ => None,
        }
    }
}
