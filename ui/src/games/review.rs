//! What a review asks of a game: a picture of each move, and words for what was found.

use std::time::Instant;

use iced::Element;
use parlor_engine::{
    games::Seat,
    review::{Note, Review, Turn},
    room::RoundView,
};

use crate::widgets::graph::Graph;

/// A review, open at one move.
#[derive(Clone, Copy)]
pub(crate) struct Study<'a> {
    pub(crate) review: &'a Review,
    /// For the players' names and colours.
    pub(crate) round: &'a RoundView,
    /// Whose side it is told from, if the reader played.
    pub(crate) reader: Option<Seat>,
    /// The move's number, from 1.
    pub(crate) n: usize,
    pub(crate) turn: &'a Turn,
    pub(crate) note: Option<&'a Note>,
    /// When the reader asked to be shown why.
    pub(crate) explained_at: Option<Instant>,
}

/// What is said of one move.
pub(crate) struct Comment {
    pub(crate) headline: String,
    pub(crate) sentences: Vec<String>,
}

pub(crate) trait GameReview {
    type View;

    /// Whether the reader can play on from any move, against a bot. That suits a game with no secrets
    /// for the review to have given away.
    const HAS_RETRY: bool = false;

    /// The move in the position `before` it, filling any room.
    fn diagram<'a, Message: 'a>(study: Study<'a>, before: &'a Self::View) -> Element<'a, Message>;

    fn comment(study: Study<'_>, before: &Self::View) -> Comment;

    /// Whether the picture can show why a note is right, when it is asked to.
    fn can_explain(_note: &Note) -> bool {
        false
    }

    /// How the round went, with its caption.
    fn graph(study: Study<'_>) -> Option<(String, Graph)>;

    /// A few words on how a seat played; `None` for a game whose players need no list.
    fn performance(study: Study<'_>, seat: Seat) -> Option<String>;

    /// A note's move, in a few letters.
    fn label(note: &Note) -> String;

    /// Why a note was made, in a sentence that stands without the picture or the players' names.
    fn reason(note: &Note) -> String;
}
