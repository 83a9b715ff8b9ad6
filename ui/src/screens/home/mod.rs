//! The first screen: rooms and tournaments to join or to host, and the people nearby.

mod catalogue;
mod doctor;
mod profile;
mod saved;
mod view;
mod welcome;

use std::time::Duration;

use iced::{
    Task,
    keyboard::{self, Key, key::Named},
    widget::operation,
};
use parlor_assets::t;
use parlor_engine::{
    Fingerprint,
    games::{GameId, Level},
    node::{
        Command, EntryError, Finding, Join, JoinError, Opening, Participation, Place, Preference, RoomAdvert,
        Setting, Snapshot, Target,
    },
    room::{
        Avatar, Plan, Policy, RoomId, Tint,
        evening::{Format, Goal, Rotation},
        wire::{Password, Rejection, Request},
    },
    store::Choice,
    text::Name,
    tournament::Refusal,
};

use super::{
    Effect,
    nearby::{self, join},
    people,
    tournament::setup,
};
use crate::{web, widgets, words};

const ANSWER: &str = "answer";
const PATIENCE: Duration = Duration::from_secs(10);
/// A tournament is sought at a computer's name only once the list has had time to show that title.
const NAME_PATIENCE: Duration = Duration::from_secs(2);
/// Beside the player, where the game has seats for them.
const BOTS: u8 = 3;

pub(crate) struct Screen {
    /// As typed, which may be empty or end in a space.
    name: String,
    /// The node's, as last seen.
    known_name: Name,
    /// As typed in the offer to choose one.
    first_name: String,
    question: Option<Question>,
    /// The last attempt, to repeat with a password.
    attempt: Option<Join>,
    /// Whether that was at a tournament.
    seeks_tournament: bool,
    /// What was last typed as an address, since a computer's name looks like any title.
    computer: Option<Target>,
    notice: Option<String>,
    rooms: nearby::List,
    sheet: Option<Sheet>,
    /// Kept once it has been opened, so that a stray click outside it loses nothing.
    setup: Option<setup::Form>,
    /// `None` while the network is being checked.
    findings: Option<Vec<Finding>>,
    /// As of the last check.
    is_phones_port_free: bool,
    /// Whether anyone would have been found by now.
    has_waited: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Sheet {
    QuickMatch,
    Bots,
    /// The game's guided round, before a first game against such bots.
    Offer(GameId, Level),
    Challenge(Fingerprint),
    Profile,
    Doctor,
    Tournament,
}

struct Question {
    topic: Topic,
    answer: String,
    complaint: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Address,
    Password,
}

/// Why a room or a tournament was not entered, as far as that decides what to ask.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Failure {
    Password,
    NotFound,
    Other,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Host(GameId),
    Rooms(nearby::Message),
    People(people::Message),
    Show(Sheet),
    Setup(setup::Message),
    QuickMatch(GameId),
    PlayBots(GameId, Level),
    /// For the window: the guided round, and then the same.
    Learn(GameId, Level),
    /// The same, for someone who needs no guided round.
    PlayKnown(GameId, Level),
    Challenge(Fingerprint, GameId),
    Waited,
    Checked(Vec<Finding>),
    Copy(String),
    Settings,
    Recolour(Tint),
    PickFace(Option<Avatar>),
    Prefer(Preference),
    Switch(Choice),
    History,
    Resume(RoomId),
    Discard(RoomId),
    Trouble(super::trouble::Message),
    Rename(String),
    FinishRenaming,
    TypeFirstName(String),
    AcceptFirstName,
    AskAddress,
    Type(String),
    Submit,
    Dismiss,
    Key(keyboard::Event),
}

impl Screen {
    pub(crate) fn new(snapshot: &Snapshot) -> Self {
        Self {
            name: snapshot.name.to_string(),
            known_name: snapshot.name.clone(),
            first_name: String::new(),
            question: None,
            attempt: None,
            seeks_tournament: false,
            computer: None,
            notice: None,
            rooms: nearby::List::default(),
            sheet: None,
            setup: None,
            findings: None,
            is_phones_port_free: false,
            has_waited: false,
        }
    }

    /// Once this ends, an empty list says what may be wrong.
    pub(crate) fn wait() -> Task<Message> {
        Task::perform(async { tokio::time::sleep(PATIENCE).await }, |()| Message::Waited)
    }

    pub(crate) fn sync(&mut self, snapshot: &Snapshot) {
        self.rooms.sync(&snapshot.nearby);
        // A name that nobody chose changes with the identity.
        if snapshot.name != self.known_name && snapshot.settings.name.is_none() {
            self.name = snapshot.name.to_string();
        }
        self.known_name = snapshot.name.clone();
        let has_gone =
            matches!(self.sheet, Some(Sheet::Challenge(person)) if snapshot.nearby.person(person).is_none());
        if has_gone {
            self.notice = Some(t!("challenge-gone"));
        }
        // An invitation can be accepted while a dialog is open, which would then await the player's return.
        if has_gone || snapshot.room().is_some() {
            self.sheet = None;
        }
    }

    /// Stays until it is dismissed, since the player may not be looking.
    pub(crate) fn notify(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    /// Adds to the notice on show, since one launch can find several things wrong with a profile.
    pub(crate) fn warn(&mut self, warning: String) {
        match &mut self.notice {
            Some(notice) if notice.contains(&warning) => {}
            Some(notice) => *notice += &format!("\n{warning}"),
            None => self.notice = Some(warning),
        }
    }

    pub(crate) fn trying(&mut self, join: Join) {
        (self.attempt, self.notice) = (Some(join), None);
        self.seeks_tournament = false;
    }

    /// Like [`Self::trying`], for a tournament.
    pub(crate) fn entering(&mut self, join: Join) {
        self.trying(join);
        self.seeks_tournament = true;
    }

    /// Another screen has taken over, and they would await the player's return.
    pub(crate) fn close_dialogs(&mut self) {
        self.question = None;
        self.sheet = None;
    }

    pub(crate) fn has_dialog(&self, snapshot: &Snapshot) -> bool {
        self.question.is_some() || self.sheet.is_some() || snapshot.place != Place::Home
    }

    /// `choices` are the rooms that the join could not choose between, if that is why it failed.
    pub(crate) fn join_failed(&mut self, error: &JoinError, choices: &[RoomAdvert]) -> Effect<Message> {
        if !choices.is_empty() {
            self.notice = Some(words::join_choices(choices));
            return Effect::None;
        }
        let failure = match error {
            JoinError::Rejected(Rejection::WrongPassword) => Failure::Password,
            JoinError::NotFound => Failure::NotFound,
            _ => Failure::Other,
        };
        // Whoever types an address need not know whether a room or a tournament is there.
        if *error == JoinError::Rejected(Rejection::NoRoom)
            && let Some(join) = self.attempt.clone().filter(|join| !matches!(join.target, Target::Room(_)))
        {
            let patience =
                if matches!(join.target, Target::Title(_)) { NAME_PATIENCE } else { Duration::ZERO };
            return Effect::TakePart(Participation::Enter(Join { patience, ..join }));
        }
        Effect::Run(self.complain(failure, words::join_error(error)))
    }

    pub(crate) fn not_entered(&mut self, error: &EntryError) -> Task<Message> {
        let is_listed = matches!(self.attempt, Some(Join { target: Target::Room(_), .. }));
        let complaint = match error {
            EntryError::Refused(Refusal::NoTournament) if !is_listed => t!("entry-nothing-there"),
            _ => words::tournament::entry_error(error),
        };
        let failure = match error {
            EntryError::Refused(Refusal::WrongPassword) => Failure::Password,
            EntryError::NotFound => Failure::NotFound,
            _ => Failure::Other,
        };
        self.complain(failure, complaint)
    }

    /// Asks again for whatever was typed and may be wrong.
    fn complain(&mut self, failure: Failure, complaint: String) -> Task<Message> {
        match (&self.attempt, failure) {
            (Some(join), Failure::Password) => {
                self.ask(Topic::Password, String::new(), (!join.password.is_empty()).then_some(complaint))
            }
            (Some(Join { target: Target::Address(addresses), .. }), _) => {
                self.ask(Topic::Address, addresses[0].to_string(), Some(complaint))
            }
            (Some(Join { target: target @ Target::Title(name), .. }), _)
                if self.computer.as_ref() == Some(target) =>
            {
                let is_unknown = failure == Failure::NotFound;
                let complaint = if is_unknown { t!("join-unknown-computer") } else { complaint };
                self.ask(Topic::Address, name.to_string(), Some(complaint))
            }
            _ => {
                self.notify(complaint);
                Task::none()
            }
        }
    }

    fn ask(&mut self, topic: Topic, answer: String, complaint: Option<String>) -> Task<Message> {
        (self.question, self.sheet) = (Some(Question { topic, answer, complaint }), None);
        operation::focus(ANSWER)
    }

    pub(crate) fn update(&mut self, message: Message, snapshot: &Snapshot) -> Effect<Message> {
        match message {
            Message::Host(game) => return Effect::Host(self.plan(game, 0, snapshot), usual_opening()),
            Message::QuickMatch(game) => {
                return Effect::Send(Command::QuickMatch(self.plan(game, 0, snapshot)));
            }
            Message::Learn(..) => {}
            Message::PlayKnown(game, level) => {
                return Effect::both(
                    Effect::Set(Setting::Knows(game)),
                    self.update(Message::PlayBots(game, level), snapshot),
                );
            }
            Message::PlayBots(game, level) => {
                let mut plan = self.plan(game, BOTS.min(game.seats().end() - 1), snapshot);
                plan.policy.level = level;
                // Nobody else is coming, so Start would be a click with only one answer.
                let start = Request::Ready(true).into();
                return Effect::both(Effect::Host(plan, usual_opening().private()), start);
            }
            Message::Challenge(person, game) => {
                let Some(rival) = snapshot.nearby.person(person) else { return Effect::None };
                let host = Effect::Host(self.plan(game, 0, snapshot), usual_opening().challenging(person));
                let remark = Effect::Remark(t!("challenge-sent", name = rival.name.as_str()));
                return Effect::both(host, remark);
            }
            Message::Waited => self.has_waited = true,
            Message::Checked(findings) => {
                self.findings = Some(findings);
                self.is_phones_port_free = web::is_usual_port_free();
            }
            Message::Copy(text) => return Effect::Copy(text),
            Message::Show(Sheet::Doctor) => {
                (self.sheet, self.findings) = (Some(Sheet::Doctor), None);
                return Effect::Send(Command::CheckNetwork);
            }
            Message::Rooms(message) => {
                return self.rooms.update(message, &snapshot.nearby).map(Message::Rooms);
            }
            Message::Show(Sheet::Tournament) => {
                self.setup.get_or_insert_with(|| setup::Form::new(snapshot)).reopen(snapshot);
                self.sheet = Some(Sheet::Tournament);
            }
            Message::Setup(message) => return self.set_up(message, snapshot),
            Message::Show(sheet) => self.sheet = Some(sheet),
            Message::Recolour(tint) => return Effect::Send(Command::Recolour(tint)),
            Message::PickFace(avatar) => return Effect::Set(Setting::Avatar(avatar)),
            Message::Prefer(preference) => return Effect::Send(Command::Prefer(preference)),
            Message::Switch(choice) => return Effect::Send(Command::Switch(choice)),
            Message::Resume(id) => {
                self.notice = None;
                self.attempt = None;
                return Effect::Send(Command::Resume(id));
            }
            Message::Discard(id) => return Effect::Send(Command::Discard(id)),
            Message::Trouble(_) => {}
            Message::Rename(name) => {
                let warning = widgets::keep_at_most(Name::MAX_CHARS, &name, &mut self.name);
                let rename = Effect::Send(Command::Rename(Name::new(&self.name)));
                return Effect::both(warning, rename);
            }
            Message::FinishRenaming => {
                self.name = Some(Name::new(&self.name))
                    .filter(|name| !name.is_empty())
                    .unwrap_or(snapshot.name.clone())
                    .into();
                return Effect::Run(widgets::unfocus());
            }
            Message::TypeFirstName(name) => {
                return widgets::keep_at_most(Name::MAX_CHARS, &name, &mut self.first_name);
            }
            Message::AcceptFirstName => {
                let typed = Name::new(&std::mem::take(&mut self.first_name));
                let name = if typed.is_empty() { snapshot.name.clone() } else { typed };
                self.name = name.to_string();
                return Effect::Send(Command::Rename(name));
            }
            Message::AskAddress => return Effect::Run(self.ask(Topic::Address, String::new(), None)),
            Message::Type(answer) => {
                if let Some(question) = &mut self.question {
                    (question.answer, question.complaint) = (answer, None);
                }
            }
            Message::Submit => return self.submit(),
            Message::Key(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. })
                if matches!(self.sheet, Some(Sheet::Tournament))
                    && self.setup.as_mut().is_some_and(setup::Form::go_back) => {}
            Message::Dismiss
            | Message::Key(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. }) => {
                (self.question, self.notice, self.sheet) = (None, None, None);
                if snapshot.place == Place::Joining {
                    return Effect::Send(Command::Leave);
                }
            }
            Message::Key(_) | Message::People(_) | Message::History | Message::Settings => {}
        }
        Effect::None
    }

    fn set_up(&mut self, message: setup::Message, snapshot: &Snapshot) -> Effect<Message> {
        if matches!(message, setup::Message::Create | setup::Message::Close) {
            self.sheet = None;
            self.notice = None;
            self.attempt = None;
        }
        self.setup.as_mut().map_or(Effect::None, |form| form.update(message, snapshot).map(Message::Setup))
    }

    fn plan(&mut self, game: GameId, bots: u8, snapshot: &Snapshot) -> Plan {
        (self.notice, self.sheet) = (None, None);
        let (title, rules) = (words::default_title(&snapshot.name), snapshot.settings.rules(game));
        Plan { title, rules, password: Password::default(), bots, policy: Policy::default() }
    }

    fn submit(&mut self) -> Effect<Message> {
        let Some(question) = self.question.take() else { return Effect::None };
        match (question.topic, Target::computer(&question.answer), self.attempt.take()) {
            (Topic::Address, Some(target), _) => {
                self.computer = Some(target.clone());
                join(target, false)
            }
            (Topic::Address, None, _) => {
                Effect::Run(self.ask(Topic::Address, question.answer, Some(t!("address-invalid"))))
            }
            (Topic::Password, _, Some(join)) => {
                let join = Join { password: Password::new(&question.answer), ..join };
                if self.seeks_tournament {
                    Effect::TakePart(Participation::Enter(join))
                } else {
                    Effect::Send(Command::Join(join))
                }
            }
            (Topic::Password, _, None) => Effect::None,
        }
    }
}

/// Whoever waits gets a turn, without the host having to find a setting first.
fn usual_opening() -> Opening {
    Opening::new(Format::new(Goal::Open, Rotation::Last))
}
