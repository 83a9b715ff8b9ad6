//! What a phone's page asks of a game. It drives the same table as the window does, so both select, arrange,
//! hint and pass alike, and only the drawing differs.

use parlor_engine::room::RoundView;
use serde_json::Value;

use super::{game::GameTable, scene::Scene};
use crate::{choice::Choice, effect::Effect, page::Moment};

pub(crate) trait PhoneTable: GameTable {
    /// Takes a touch of the board, in words such as `at h8`. They come from a browser, so any that make no
    /// sense here change nothing.
    fn touch(&mut self, words: &[&str], scene: Scene<'_>, view: &Self::View) -> Effect<Self::Message>;

    fn describe(&self, scene: Scene<'_>, view: &Self::View) -> Description<Self::Message>;

    /// Those that a view brings which replaces the one `before`. There is none before a round's first view.
    fn moments(before: Option<&Self::View>, view: &Self::View, round: &RoundView) -> Vec<Moment>;
}

pub(crate) struct Description<Message> {
    /// Names the module of the page that draws the board.
    pub(crate) kind: &'static str,
    /// What the viewer can do, or what is waited for. After the round, how it ended.
    pub(crate) prompt: String,
    pub(crate) moves: Vec<Choice<Message>>,
    pub(crate) tools: Vec<Choice<Message>>,
    /// By seat.
    pub(crate) seats: Vec<SeatFacts>,
    /// For the game's module of the page.
    pub(crate) board: Value,
}

#[derive(Default)]
pub(crate) struct SeatFacts {
    /// How the seat stands. After the round, how its points arose.
    pub(crate) note: String,
    /// In place of the sheet's total, in a game whose points come during a round.
    pub(crate) score: Option<i32>,
}

impl<Message> Description<Message> {
    pub(crate) fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Description<Outer> {
        let all =
            |choices: Vec<Choice<Message>>| choices.into_iter().map(|choice| choice.map(wrap)).collect();
        let Self { kind, prompt, moves, tools, seats, board } = self;
        Description { kind, prompt, moves: all(moves), tools: all(tools), seats, board }
    }
}

impl From<String> for SeatFacts {
    fn from(note: String) -> Self {
        Self { note, score: None }
    }
}
