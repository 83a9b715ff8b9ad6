//! What an organiser chooses before opening a tournament. Every choice has a default that works.

mod view;

use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Rules},
    node::{Participation, Snapshot},
    room::wire::Password,
    text::Title,
    tournament::{Estimate, Format, Programme},
};

use crate::{effect::Effect, widgets, words};

const USUAL_FIELD: usize = 8;

pub(in crate::screens) struct Form {
    /// Its title stands in for an empty field.
    programme: Programme,
    /// As typed.
    title: String,
    password: String,
    /// Whether a click on a game adds it to the others.
    is_games_night: bool,
    plays: bool,
    /// How many players the estimate is for.
    field: usize,
    /// Kept, since it pairs a whole tournament.
    estimate: Option<Estimate>,
    page: Page,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Main,
    Options,
    Rules(GameId),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    TypeTitle(String),
    TypePassword(String),
    GamesNight(bool),
    Pick(GameId),
    SetRules(Rules),
    Format(Format),
    Stages(Option<u16>),
    TableSize(Option<u8>),
    Rounds(u8),
    FillWithBots(bool),
    Play(bool),
    Field(usize),
    Turn(Page),
    Create,
    /// For the first screen, which holds the form.
    Close,
}

impl Form {
    pub(in crate::screens) fn new(snapshot: &Snapshot) -> Self {
        let title = words::tournament::default_title(&snapshot.name);
        let programme = Programme::new(title, vec![usual_rules(GameId::Gomoku, snapshot)]);
        Self {
            estimate: programme.estimate(USUAL_FIELD),
            programme,
            title: String::new(),
            password: String::new(),
            is_games_night: false,
            plays: true,
            field: USUAL_FIELD,
            page: Page::Main,
        }
    }

    /// The player's name or language may have changed since it was last open.
    pub(in crate::screens) fn reopen(&mut self, snapshot: &Snapshot) {
        self.programme.title = words::tournament::default_title(&snapshot.name);
        self.page = Page::Main;
    }

    /// Returns whether there was a page to go back from.
    pub(in crate::screens) fn go_back(&mut self) -> bool {
        std::mem::replace(&mut self.page, Page::Main) != Page::Main
    }

    pub(in crate::screens) fn update(&mut self, message: Message, snapshot: &Snapshot) -> Effect<Message> {
        match message {
            Message::TypeTitle(typed) => {
                return widgets::keep_at_most(Title::MAX_CHARS, &typed, &mut self.title);
            }
            Message::TypePassword(typed) => self.password = typed,
            Message::GamesNight(is_on) => {
                self.is_games_night = is_on;
                if !is_on {
                    self.programme.games.truncate(1);
                }
            }
            Message::Pick(game) => return self.pick(game, snapshot),
            Message::SetRules(rules) => {
                if let Some(index) = self.position_of(rules.game()) {
                    self.programme.games[index] = rules;
                }
            }
            Message::Format(format) => self.programme.format = format,
            Message::Stages(limit) => self.programme.stage_limit = limit,
            Message::TableSize(size) => self.programme.table_size = size,
            Message::Rounds(rounds) => self.programme.rounds = rounds,
            Message::FillWithBots(is_on) => self.programme.fills_with_bots = is_on,
            Message::Play(plays) => self.plays = plays,
            Message::Field(field) => self.field = field,
            Message::Turn(page) => self.page = page,
            Message::Create => return Effect::TakePart(self.wish()),
            Message::Close => {}
        }
        self.estimate = self.programme.estimate(self.field);
        Effect::None
    }

    fn position_of(&self, game: GameId) -> Option<usize> {
        self.programme.games.iter().position(|rules| rules.game() == game)
    }

    fn pick(&mut self, game: GameId, snapshot: &Snapshot) -> Effect<Message> {
        let position = self.position_of(game);
        let games = &mut self.programme.games;
        match position {
            None if self.is_games_night => games.push(usual_rules(game, snapshot)),
            None => *games = vec![usual_rules(game, snapshot)],
            Some(index) if games.len() > 1 => {
                games.remove(index);
            }
            Some(_) if self.is_games_night => return Effect::Remark(t!("setup-last-game")),
            Some(_) => {}
        }
        self.estimate = self.programme.estimate(self.field);
        Effect::None
    }

    fn wish(&self) -> Participation {
        let mut programme = self.programme.clone();
        let typed = Title::new(&self.title);
        if !typed.is_empty() {
            programme.title = typed;
        }
        Participation::Organise {
            programme,
            password: Password::new(&self.password),
            plays: self.plays,
            lets_phones_join: false,
        }
    }
}

/// Those that the game was last hosted with, and a timer, so that one table cannot hold up the rest.
fn usual_rules(game: GameId, snapshot: &Snapshot) -> Rules {
    Programme::with_timer(snapshot.settings.rules(game))
}
