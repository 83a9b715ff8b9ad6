//! The history, the replay and the review, which lie over the home screen, and the ways by which a record gets in
//! and out: a dialog, a dropped file or the clipboard.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use iced::{
    Element, Subscription, Task, clipboard,
    keyboard::{self, Key, key::Named},
};
use parlor_assets::t;
use parlor_engine::{
    record::{Format, Record},
    tournament::Tournament,
};

use super::{Effect, history, replay, review};
use crate::{
    dialogs::{self, Choice},
    files::{self, Found, Query},
    games,
};

#[derive(Default)]
pub(crate) struct Screens {
    history: Option<history::Screen>,
    /// On top of the history, if that is open too.
    replay: Option<replay::Screen>,
    /// On top of both.
    review: Option<review::Screen>,
    reader: files::Reader,
    /// Not every desktop keeps clicks from the window behind a dialog.
    is_dialog_open: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    OpenHistory,
    History(history::Message),
    Replay(replay::Message),
    Review(review::Message),
    Open(Choice),
    Dropped(PathBuf),
    Pasted(Option<String>),
    Read(Box<files::Answer>),
    Save(Box<Record>, Format, Choice),
    AskToExport(Arc<Tournament>),
    Export(Arc<Tournament>, Choice),
    Saved(Result<PathBuf, files::Failure>),
}

impl Screens {
    pub(crate) fn play(&mut self, record: Record) {
        self.replay = Some(replay::Screen::new(record, &[], None));
    }

    pub(crate) fn is_on_show(&self) -> bool {
        self.history.is_some() || self.replay.is_some()
    }

    pub(crate) fn close(&mut self) {
        self.reader.cancel();
        self.history = None;
        self.replay = None;
        self.review = None;
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        match (&self.review, &self.replay) {
            (Some(screen), _) => screen.subscription().map(Message::Review),
            (None, Some(screen)) => screen.subscription().map(Message::Replay),
            (None, None) => Subscription::none(),
        }
    }

    pub(crate) fn update(&mut self, message: Message, profile: &Path) -> Effect<Message> {
        if matches!(message, Message::Open(_) | Message::Save(..) | Message::Export(..)) {
            self.is_dialog_open = false;
        }
        match message {
            // The home screen stays until the page has been read: drawing an empty page first would take
            // longer than reading does.
            Message::OpenHistory => self.read(profile, Query::Page(None)),
            Message::History(history::Message::Back)
            | Message::Replay(replay::Message::Back)
            | Message::Review(review::Message::Close) => self.go_back(),
            Message::Review(message) => self
                .review
                .as_mut()
                .map_or(Effect::None, |screen| screen.update(message).map(Message::Review)),
            Message::Replay(replay::Message::Review) => {
                let Some(screen) = &mut self.replay else { return Effect::None };
                screen.update(replay::Message::Review);
                let subject = screen.subject();
                self.open_review(subject)
            }
            Message::History(history::Message::Browse) => {
                self.ask(|| dialogs::open_record().map(Message::Open))
            }
            Message::History(history::Message::Paste) => paste(),
            Message::History(history::Message::Export(tournament)) | Message::AskToExport(tournament) => self
                .ask(|| {
                    let answer = dialogs::save_spreadsheet(&files::stem_of(&tournament));
                    answer.map(move |choice| Message::Export(tournament.clone(), choice))
                }),
            Message::History(message) => {
                let query = self.history.as_mut().and_then(|screen| screen.update(message));
                query.map_or(Effect::None, |query| self.read(profile, query))
            }
            Message::Replay(replay::Message::Turn(direction)) => {
                let query = self.replay.as_ref().and_then(|screen| screen.other_game(direction));
                query.map_or(Effect::None, |query| self.read(profile, query))
            }
            Message::Replay(replay::Message::Copy) => self.copy(),
            Message::Replay(replay::Message::Save(format)) => self.ask_where_to_save(format),
            Message::Replay(message) => self
                .replay
                .as_mut()
                .map_or(Effect::None, |screen| screen.update(message).map(Message::Replay)),
            Message::Open(Choice::File(path)) | Message::Dropped(path) => {
                self.read(profile, Query::File(path))
            }
            Message::Open(Choice::NoDialog) => Effect::Remark(t!("dialog-missing")),
            Message::Open(Choice::Cancelled)
            | Message::Save(_, _, Choice::Cancelled)
            | Message::Export(_, Choice::Cancelled) => Effect::None,
            Message::Pasted(text) => self.read(profile, Query::Text(text.unwrap_or_default())),
            Message::Read(answer) => self.show(*answer),
            Message::Save(record, format, Choice::File(path)) => {
                Effect::Run(files::save_as(path, *record, format).map(Message::Saved))
            }
            Message::Save(record, format, Choice::NoDialog) => {
                Effect::Run(files::save_in_profile(profile, *record, format).map(Message::Saved))
            }
            Message::Export(tournament, Choice::File(path)) => {
                Effect::Run(files::export_as(path, tournament).map(Message::Saved))
            }
            Message::Export(tournament, Choice::NoDialog) => {
                Effect::Run(files::export_in_profile(profile, tournament).map(Message::Saved))
            }
            Message::Saved(Ok(path)) => Effect::Remark(t!("replay-saved", path = path.to_string_lossy())),
            Message::Saved(Err(failure)) => Effect::Remark(failure.words()),
        }
    }

    /// `None` if the key is for the home screen.
    pub(crate) fn key(&mut self, event: &keyboard::Event, profile: &Path) -> Option<Effect<Message>> {
        if let Some(screen) = &self.review {
            let message = screen.message_for(event);
            return Some(
                message.map_or(Effect::None, |message| self.update(Message::Review(message), profile)),
            );
        }
        if let keyboard::Event::KeyPressed { key, physical_key, modifiers, .. } = event {
            let shortcut = key.to_latin(*physical_key).filter(|_| modifiers.command());
            match (key, shortcut) {
                (Key::Named(Named::Escape), _) if self.is_on_show() => return Some(self.go_back()),
                (Key::Named(Named::Escape), _) => self.reader.cancel(),
                (_, Some('o')) => {
                    return Some(self.update(Message::History(history::Message::Browse), profile));
                }
                (_, Some('s')) => return Some(self.ask_where_to_save(Format::Native)),
                (_, Some('c')) => return Some(self.copy()),
                (_, Some('v')) => return Some(paste()),
                _ => {}
            }
        }
        let screen = self.replay.as_mut()?;
        Some(screen.update(replay::Message::Key(event.clone())).map(Message::Replay))
    }

    fn go_back(&mut self) -> Effect<Message> {
        self.reader.cancel();
        if self.review.is_some() {
            self.review = None;
        } else if self.replay.is_some() {
            self.replay = None;
        } else if let Some(history) = self.history.as_mut().filter(|history| history.shows_tournament()) {
            history.close_tournament();
        } else {
            self.history = None;
        }
        Effect::None
    }

    fn open_review(&mut self, subject: review::Subject) -> Effect<Message> {
        let (screen, work) = review::Screen::open(subject);
        self.review = Some(screen);
        work.map(Message::Review)
    }

    fn read(&mut self, profile: &Path, query: Query) -> Effect<Message> {
        Effect::Run(self.reader.read(profile, query).map(|answer| Message::Read(Box::new(answer))))
    }

    fn show(&mut self, answer: files::Answer) -> Effect<Message> {
        match self.reader.accept(answer) {
            Some(Ok(Found::Page(page))) => match &mut self.history {
                Some(screen) => screen.show(page),
                None => self.history = Some(history::Screen::new(page)),
            },
            Some(Ok(Found::Tournament(report))) => {
                if let Some(history) = &mut self.history {
                    history.open_tournament(report);
                }
            }
            Some(Ok(Found::ToReview(record, tints, seat))) => {
                return self.open_review(review::Subject { record, tints, reader: Some(seat), room: None });
            }
            Some(Ok(Found::Record(record, among))) => {
                // A file can be dropped on a review.
                self.review = None;
                self.replay = Some(replay::Screen::new(record, &[], among))
            }
            Some(Ok(Found::Round(record, tints))) => {
                self.replay = Some(replay::Screen::new(record, &tints, None))
            }
            Some(Err(failure)) => return Effect::Remark(failure.words()),
            None => {}
        }
        Effect::None
    }

    fn ask(&mut self, dialog: impl FnOnce() -> Task<Message>) -> Effect<Message> {
        if self.is_dialog_open {
            return Effect::None;
        }
        self.is_dialog_open = true;
        Effect::Run(dialog())
    }

    /// The record goes along with the question, since the replay may be closed before the answer.
    fn ask_where_to_save(&mut self, format: Format) -> Effect<Message> {
        let Some(screen) = &self.replay else { return Effect::None };
        let record = Box::new(screen.record().clone());
        self.ask(|| {
            let answer = dialogs::save_record(record.game().key(), format);
            answer.map(move |choice| Message::Save(record.clone(), format, choice))
        })
    }

    /// As a list of moves where the game has such a format, since that is what other programs take.
    fn copy(&self) -> Effect<Message> {
        let Some(record) = self.replay.as_ref().map(replay::Screen::record) else { return Effect::None };
        let has_list = games::formats(record.game()).contains(&Format::List);
        match record.write(if has_list { Format::List } else { Format::Native }) {
            Ok(text) => Effect::Copy(text.trim_end().to_owned()),
            Err(error) => Effect::Remark(files::Failure::BadClipboard(error.into()).words()),
        }
    }

    pub(crate) fn view(&self) -> Option<Element<'_, Message>> {
        match (&self.review, &self.replay) {
            (Some(screen), _) => Some(screen.page().map(Message::Review)),
            (None, Some(screen)) => Some(screen.view().map(Message::Replay)),
            (None, None) => self.history.as_ref().map(|screen| screen.view().map(Message::History)),
        }
    }
}

fn paste() -> Effect<Message> {
    Effect::Run(clipboard::read().map(Message::Pasted))
}
