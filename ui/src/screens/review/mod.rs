//! A finished round, move by move, with what each move was worth. It fills a room's main area, or a
//! page of its own over the history.

mod panel;
mod work;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use iced::{
    Element, Fill, Subscription,
    keyboard::{self, Key, key::Named},
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    record::Record,
    review::{Note, Review},
    room::{Replay, RoomView, Tint},
};
use work::Work;

use super::{Effect, practice, replay};
use crate::{
    describe,
    games::{self, Study},
    theme::{self, Look},
    widgets::{Line, bold, button},
};

const PANEL_WIDTH: f32 = 284.0;
const PROGRESS_PACE: Duration = Duration::from_millis(100);

/// The round to review, and whose it is.
pub(crate) struct Subject {
    pub(crate) record: Record,
    /// The players' own colours, if they are known.
    pub(crate) tints: Vec<Tint>,
    /// The reader's seat, if they played.
    pub(crate) reader: Option<Seat>,
    /// The room that it was played in, if the app is still there.
    pub(crate) room: Option<RoomView>,
}

pub(crate) struct Screen {
    record: Record,
    tints: Vec<Tint>,
    reader: Option<Seat>,
    /// The round at its end, for names and faces.
    room: RoomView,
    stage: Stage,
}

enum Stage {
    Working(Work),
    Reading(Reading),
}

struct Reading {
    review: Arc<Review>,
    /// The number of the move on show.
    n: usize,
    /// Which of the notes. Several riders can have one for the same tick.
    note: Option<usize>,
    explained_at: Option<Instant>,
    /// It takes the review's place while it lasts.
    practice: Option<Box<practice::Screen>>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// For whoever opened the review.
    Close,
    /// The progress has moved on.
    Tick,
    Done(Arc<Review>),
    /// To the move of this number, or the nearest.
    Seek(usize),
    /// To the note at this index.
    Turn(usize),
    Explain,
    Retry,
    Practice(practice::Message),
}

impl Screen {
    pub(crate) fn open(Subject { record, tints, reader, room }: Subject) -> (Self, Effect<Message>) {
        let record = replay::with_names(record);
        let (work, answer) = Work::start(record.clone(), room.is_some());
        let room = room.unwrap_or_else(|| Replay::in_colours(record.clone(), &tints).frame(usize::MAX));
        (
            Self { record, tints, reader, room, stage: Stage::Working(work) },
            Effect::Run(answer.map(Message::Done)),
        )
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        match self.stage {
            Stage::Working(_) => iced::time::every(PROGRESS_PACE).map(|_| Message::Tick),
            Stage::Reading(_) => Subscription::none(),
        }
    }

    pub(crate) fn update(&mut self, message: Message) -> Effect<Message> {
        if let Message::Done(review) = message {
            self.stage = Stage::Reading(Reading::new(review, self.reader));
            return Effect::Run(panel::scroll_to_chosen_note());
        }
        let Stage::Reading(reading) = &mut self.stage else { return Effect::None };
        match message {
            Message::Close | Message::Tick | Message::Done(_) => {}
            Message::Seek(n) => {
                reading.seek(n, self.reader);
                return Effect::Run(panel::scroll_to_chosen_note());
            }
            Message::Turn(index) => {
                reading.turn_to(index);
                return Effect::Run(panel::scroll_to_chosen_note());
            }
            Message::Explain => reading.explained_at = reading.explained_at.is_none().then(Instant::now),
            Message::Retry => {
                let Some(turn) = reading.review.course.turn(reading.n) else { return Effect::None };
                let screen = practice::Screen::new(turn, reading.n, &self.record, &self.tints, self.reader);
                reading.practice = screen.map(Box::new);
            }
            Message::Practice(practice::Message::Close) => {
                reading.practice = None;
                return Effect::Run(panel::scroll_to_chosen_note());
            }
            Message::Practice(message) => {
                let Some(practice) = &mut reading.practice else { return Effect::None };
                return practice.update(message).map(Message::Practice);
            }
        }
        Effect::None
    }

    /// What a key asks for, if anything.
    pub(crate) fn message_for(&self, event: &keyboard::Event) -> Option<Message> {
        let keyboard::Event::KeyPressed { key, physical_key, .. } = event else { return None };
        let is_escape = *key == Key::Named(Named::Escape);
        let Stage::Reading(reading) = &self.stage else { return is_escape.then_some(Message::Close) };
        if reading.practice.is_some() {
            let table = practice::Message::Table(games::Message::Key(event.clone()));
            return Some(Message::Practice(if is_escape { practice::Message::Close } else { table }));
        }
        match key {
            Key::Named(Named::Escape) => Some(Message::Close),
            Key::Named(Named::ArrowLeft) => Some(Message::Seek(reading.n.saturating_sub(1))),
            Key::Named(Named::ArrowRight) => Some(Message::Seek(reading.n + 1)),
            Key::Named(Named::Home) => Some(Message::Seek(0)),
            Key::Named(Named::End) => Some(Message::Seek(usize::MAX)),
            Key::Named(Named::ArrowUp) => reading.earlier_note().map(Message::Turn),
            Key::Named(Named::ArrowDown) => reading.later_note().map(Message::Turn),
            _ => match key.to_latin(*physical_key)? {
                'w' => self.study().and_then(panel::explain)?.message,
                'r' => self.study().and_then(panel::retry)?.message,
                _ => None,
            },
        }
    }

    /// `None` until the review is done, and for a round without moves.
    fn study(&self) -> Option<Study<'_>> {
        let Stage::Reading(reading) = &self.stage else { return None };
        Some(Study {
            review: &reading.review,
            round: self.room.round.as_ref()?,
            reader: self.reader,
            n: reading.n,
            turn: reading.review.course.turn(reading.n)?,
            note: reading.note(),
            explained_at: reading.explained_at,
        })
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        let alone = |panel: Column<'static, Message>| container(panel.width(PANEL_WIDTH)).center(Fill).into();
        match (&self.stage, self.study()) {
            (Stage::Reading(Reading { practice: Some(practice), .. }), _) => {
                practice.view().map(Message::Practice)
            }
            (Stage::Working(work), _) => alone(panel::working(work.percent())),
            (Stage::Reading(_), None) => alone(panel::without_moves()),
            (Stage::Reading(reading), Some(study)) => {
                let picture = container(games::diagram(study)).width(Fill).height(Fill);
                let panel = container(panel::view(study, &self.room, reading.note)).width(PANEL_WIDTH);
                row![picture, panel].spacing(16).padding(16).into()
            }
        }
    }

    /// With a bar of its own, for a review outside a room.
    pub(crate) fn page(&self) -> Element<'_, Message> {
        let bar = row![
            button(t!("back"), Look::Plain, Message::Close),
            bold(t!("review")).size(17),
            Line::muted(describe::rules(&self.record.setup.rules)).fit().width(Fill),
        ];
        let bar = container(bar.spacing(16).align_y(iced::Center)).padding([0, 16]).center_y(56);
        column![bar.style(theme::filled(theme::panel(), 0.0)), self.view()].into()
    }
}

impl Reading {
    /// Opens at what the reader most wants to know, or else at their last move.
    fn new(review: Arc<Review>, reader: Option<Seat>) -> Self {
        let note = review.key_note(reader);
        let turns = &review.course.turns;
        let own_last = turns.iter().rposition(|turn| turn.seat == reader).map(|index| index + 1);
        let n = note.map(|index| review.notes[index].n).or(own_last).unwrap_or(turns.len());
        Self { review, n, note, explained_at: None, practice: None }
    }

    fn note(&self) -> Option<&Note> {
        self.review.notes.get(self.note?)
    }

    fn seek(&mut self, n: usize, reader: Option<Seat>) {
        self.n = n.min(self.review.course.turns.len()).max(1);
        let notes = self.review.notes.iter().enumerate().filter(|(_, note)| note.n == self.n);
        self.note = notes.min_by_key(|(_, note)| Some(note.seat) != reader).map(|(index, _)| index);
        self.explained_at = None;
    }

    fn turn_to(&mut self, index: usize) {
        if let Some(note) = self.review.notes.get(index) {
            self.n = note.n;
            self.note = Some(index);
            self.explained_at = None;
        }
    }

    fn earlier_note(&self) -> Option<usize> {
        self.note.unwrap_or_else(|| self.notes_before()).checked_sub(1)
    }

    fn later_note(&self) -> Option<usize> {
        let index = self.note.map_or_else(|| self.notes_before(), |index| index + 1);
        (index < self.review.notes.len()).then_some(index)
    }

    fn notes_before(&self) -> usize {
        self.review.notes.partition_point(|note| note.n < self.n)
    }
}
