//! What a phone's page is told to show. It is finished words and places, so the page needs no rule and no
//! translation. `assets/web/types.d.ts` has the same shapes, for the page's type checker.

use std::collections::BTreeMap;

use parlor_engine::{room::Tint, text::Name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::choice::Choice;

/// A room or a hall, for someone who is in it.
#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub(crate) struct Page<Message> {
    pub(crate) title: String,
    pub(crate) about: String,
    /// Names the art and the colours that stand for the game.
    pub(crate) game: &'static str,
    pub(crate) banners: Vec<String>,
    /// The large words over a lobby, a hall or a podium.
    pub(crate) headline: Option<Headline>,
    pub(crate) sections: Vec<Section<Message>>,
    pub(crate) table: Option<Table<Message>>,
    /// It lies over the hand, and never over the play that decided the round.
    pub(crate) result: Option<Outcome>,
    /// What is waited for, over the buttons at the foot.
    pub(crate) status: String,
    pub(crate) choices: Vec<Choice<Message>>,
    /// The body of the [`Panel`] that the page has open.
    pub(crate) panel: Vec<Section<Message>>,
    /// It must be answered before anything else.
    pub(crate) question: Option<Section<Message>>,
}

/// What slides over the page. It is described only while it is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    Menu,
    Chat,
    Standings,
    Moves,
    Rules,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Headline {
    pub(crate) title: String,
    pub(crate) lines: Vec<String>,
    /// The best three, best first.
    pub(crate) podium: Vec<Person>,
    pub(crate) is_cheered: bool,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub(crate) struct Section<Message> {
    pub(crate) title: String,
    pub(crate) people: Vec<Person>,
    pub(crate) lines: Vec<Line>,
    pub(crate) choices: Vec<Choice<Message>>,
}

#[derive(Serialize)]
pub(crate) struct Line {
    /// Who has said it, or what it is the value of.
    pub(crate) label: Option<String>,
    pub(crate) colour: Option<String>,
    pub(crate) text: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) initial: String,
    pub(crate) colour: String,
    pub(crate) note: String,
    pub(crate) place: Option<usize>,
    pub(crate) score: Option<String>,
    pub(crate) is_you: bool,
    pub(crate) is_bot: bool,
    pub(crate) is_away: bool,
    /// Whether it is their turn, or between rounds whether they are ready.
    pub(crate) is_lit: bool,
    pub(crate) timer: Option<Timer>,
    /// What they have just said.
    pub(crate) said: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Timer {
    pub(crate) text: String,
    /// From 1 down to 0. A game's clock has none.
    pub(crate) share: Option<f32>,
    pub(crate) is_low: bool,
}

#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub(crate) struct Table<Message> {
    /// Names the module of the page that draws `board`.
    pub(crate) kind: &'static str,
    pub(crate) position: Position,
    /// By seat.
    pub(crate) seats: Vec<Person>,
    pub(crate) prompt: String,
    pub(crate) is_own_turn: bool,
    pub(crate) moves: Vec<Choice<Message>>,
    /// Smaller than the moves, and further from the thumb.
    pub(crate) tools: Vec<Choice<Message>>,
    /// Each game's own.
    pub(crate) board: Value,
}

/// The page sends it back with each input, so that a late one is never taken for a move of the next turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) round: u32,
    pub(crate) turn: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    pub(crate) title: String,
    pub(crate) is_won: bool,
    pub(crate) how: String,
    /// From the first place down.
    pub(crate) people: Vec<Person>,
}

/// A board of square cells, each of which is a button.
#[derive(Default, Serialize)]
pub(crate) struct Grid {
    pub(crate) title: String,
    /// From the left. A cell's name is its column's and then its row's.
    pub(crate) columns: Vec<String>,
    /// From the top.
    pub(crate) rows: Vec<String>,
    /// By name. Empty cells are left out, and only those that change are sent again.
    pub(crate) cells: BTreeMap<String, GridCell>,
}

#[derive(Default, Serialize)]
pub(crate) struct GridCell {
    /// The page has a style for each.
    pub(crate) marks: Vec<&'static str>,
    /// For a screen reader.
    pub(crate) says: Vec<String>,
    pub(crate) text: Option<String>,
}

/// What players would shout about.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) words: String,
    /// Whom it concerns, where the words do not say.
    pub(crate) who: Option<String>,
}

impl<Message> Page<Message> {
    pub(crate) fn new(title: String, about: String, game: &'static str) -> Self {
        Self {
            title,
            about,
            game,
            banners: Vec::new(),
            headline: None,
            sections: Vec::new(),
            table: None,
            result: None,
            status: String::new(),
            choices: Vec::new(),
            panel: Vec::new(),
            question: None,
        }
    }

    /// All that the page can press.
    pub(crate) fn into_choices(self) -> Vec<Choice<Message>> {
        let sections = self.sections.into_iter().chain(self.panel).chain(self.question);
        let of_table = self.table.into_iter().flat_map(|table| table.moves.into_iter().chain(table.tools));
        sections.flat_map(|section| section.choices).chain(of_table).chain(self.choices).collect()
    }
}

impl<Message> Section<Message> {
    pub(crate) fn new(title: String) -> Self {
        Self { title, people: Vec::new(), lines: Vec::new(), choices: Vec::new() }
    }

    pub(crate) fn of_people(title: String, people: impl IntoIterator<Item = Person>) -> Self {
        Self { people: Vec::from_iter(people), ..Self::new(title) }
    }

    pub(crate) fn of_lines(title: String, lines: impl IntoIterator<Item = impl Into<Line>>) -> Self {
        Self { lines: lines.into_iter().map(Into::into).collect(), ..Self::new(title) }
    }

    pub(crate) fn with(self, choices: impl IntoIterator<Item = Choice<Message>>) -> Self {
        Self { choices: Vec::from_iter(choices), ..self }
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self { label: None, colour: None, text }
    }
}

impl Person {
    pub(crate) fn new(name: &Name, tint: Tint) -> Self {
        Self {
            name: name.to_string(),
            initial: name.initial().into(),
            colour: colour(tint),
            ..Self::default()
        }
    }
}

impl Grid {
    /// Adds to what a cell shows and says.
    pub(crate) fn mark(
        &mut self,
        cell: impl ToString,
        mark: &'static str,
        says: Option<String>,
    ) -> &mut GridCell {
        let cell = self.cells.entry(cell.to_string()).or_default();
        cell.marks.push(mark);
        cell.says.extend(says);
        cell
    }

    /// With letters across, and these numbers down.
    pub(crate) fn square(title: String, rows: impl Iterator<Item = u8>) -> Self {
        let rows: Vec<_> = rows.map(|row| row.to_string()).collect();
        let columns = ('a'..='z').take(rows.len()).map(String::from).collect();
        Self { title, columns, rows, cells: BTreeMap::new() }
    }
}

pub(crate) fn colour(Tint(rgb): Tint) -> String {
    format!("#{}", hex::encode(rgb))
}
