//! How a game is taught: its rules page, and its guided round.

use iced::{Size, widget::canvas::Frame};
use parlor_assets::t;
use parlor_engine::games::{GameId, Rules};

pub(crate) trait GameTeaching {
    /// Only what holds under these rules.
    fn chapters(rules: &Rules) -> Vec<Chapter>;

    fn lesson(game: GameId) -> Lesson;
}

pub(crate) struct Chapter {
    pub(crate) title: String,
    pub(crate) parts: Vec<Part>,
}

pub(crate) enum Part {
    Paragraph(String),
    Figures(Vec<Figure>),
}

/// A picture with its words.
pub(crate) struct Figure {
    pub(crate) title: String,
    pub(crate) caption: String,
    /// What the picture shows, for a reader who does not get it. It may be empty.
    pub(crate) spelled: String,
    pub(crate) size: Size,
    pub(crate) paint: Box<dyn Fn(&mut Frame)>,
}

/// Every argument here is the id of a text.
impl Chapter {
    pub(super) fn new(title: &str) -> Self {
        Self { title: t!(title), parts: Vec::new() }
    }

    pub(super) fn text(self, id: &str) -> Self {
        self.text_if(true, id)
    }

    pub(super) fn text_if(mut self, holds: bool, id: &str) -> Self {
        if holds {
            self.parts.push(Part::Paragraph(t!(id)));
        }
        self
    }

    pub(super) fn figures(mut self, figures: impl IntoIterator<Item = Figure>) -> Self {
        let figures: Vec<_> = figures.into_iter().collect();
        if !figures.is_empty() {
            self.parts.push(Part::Figures(figures));
        }
        self
    }
}

impl Figure {
    /// Its title is the text `id`, and its caption the text `id-caption`.
    pub(super) fn new(id: &str, size: Size, paint: impl Fn(&mut Frame) + 'static) -> Self {
        Self {
            title: t!(id),
            caption: t!(&format!("{id}-caption")),
            spelled: String::new(),
            size,
            paint: Box::new(paint),
        }
    }
}

/// A scripted round for two. The learner has seat 0.
#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    /// How its rules differ from the usual ones.
    pub(crate) changes: &'static [(&'static str, &'static str)],
    /// By seat, in a game that deals any.
    pub(crate) hands: &'static [&'static str],
    /// The last one tells something, once the round is over.
    pub(crate) steps: &'static [Step],
}

/// Words are given by the id of their text, and moves as the command line writes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    /// The round stands still until the learner goes on.
    Tell(&'static str),
    /// Words, and the one move that is accepted.
    Ask(&'static str, &'static str),
    /// Any one move is accepted.
    AskAny(&'static str),
    /// The learner plays as they like, against the easy bot, until the round is over.
    PlayOut(&'static str),
    /// The bot makes this move.
    Bot(&'static str),
    /// The easy bot moves until it is the learner's turn.
    BotsTurn,
    /// These moves are made for the learner, all at once.
    SkipAhead(&'static [&'static str]),
    /// A real-time round runs on until so many ticks have passed since the step began.
    Run(u32),
}

impl Step {
    pub(crate) fn words(self) -> Option<&'static str> {
        match self {
            Self::Tell(id) | Self::Ask(id, _) | Self::AskAny(id) | Self::PlayOut(id) => Some(id),
            Self::Bot(_) | Self::BotsTurn | Self::SkipAhead(_) | Self::Run(_) => None,
        }
    }
}
