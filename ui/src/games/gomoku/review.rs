//! What a review of Gomoku says.

use iced::Element;
use parlor_assets::t;
use parlor_engine::{
    games::{
        self, Seat,
        gomoku::{Colour, ForcedWin, Move, Start, View},
    },
    review::{
        self, Findings, Note, Review, Verdict,
        gomoku::{Reason, WON},
    },
};

use super::{Gomoku, table, terms};
use crate::{
    games::review::{Comment, GameReview, Study},
    theme,
    widgets::graph::{Dot, Graph, Series},
    words::{self, review as verdicts},
};

/// A lead below this is called level.
const LEVEL: i32 = 20;

pub(super) fn reason(note: &Note) -> Option<&Reason> {
    if let review::Reason::Gomoku(reason) = &note.reason { Some(reason) } else { None }
}

pub(super) fn forced_win(note: &Note) -> Option<&ForcedWin> {
    match reason(note)? {
        Reason::Allowed(win) | Reason::Hastened(win) | Reason::Missed(win) | Reason::Found(win) => Some(win),
        _ => None,
    }
}

impl GameReview for Gomoku {
    type View = View;

    const HAS_RETRY: bool = true;

    fn diagram<'a, Message: 'a>(study: Study<'a>, before: &'a View) -> Element<'a, Message> {
        table::diagram(study, before)
    }

    fn comment(study: Study<'_>, _: &View) -> Comment {
        let name = study.turn.seat.map_or("", |seat| study.round.name(seat));
        let Some(note) = study.note else {
            let standing = black_lead(study.review, study.n).map(standing);
            let headline = format!("{}. {}", study.n, crate::games::moved(name, &study.turn.what));
            return Comment { headline, sentences: standing.into_iter().collect() };
        };
        let better = verdicts::any_of(note.better.iter().map(ToString::to_string));
        let (headline, advice) = match reason(note) {
            Some(Reason::Found(_)) => ("found", None),
            Some(Reason::Missed(_)) => ("missed", Some("wins")),
            Some(Reason::Hastened(_)) => ("overlooked", Some("longer")),
            Some(Reason::Allowed(_) | Reason::Lost) => {
                (if is_losing_move(study.review, note) { "lost" } else { "risked" }, Some("holds"))
            }
            _ => ("weak", Some("better")),
        };
        let advice = advice.map(|advice| t!(&format!("gomoku-review-{advice}"), points = better));
        Comment {
            headline: t!(&format!("gomoku-review-{headline}"), n = note.n, point = Self::label(note)),
            sentences: [Self::reason(note)].into_iter().chain(advice).collect(),
        }
    }

    fn can_explain(note: &Note) -> bool {
        forced_win(note).is_some()
    }

    /// The reader's side is up, or else black's.
    fn graph(study: Study<'_>) -> Option<(String, Graph)> {
        let games::View::Gomoku(end) = &study.review.course.end else { return None };
        let upper = study.reader.unwrap_or(end.black);
        let sign = if upper == end.black { 1 } else { -1 };
        let lead = |n: usize| Some((sign * black_lead(study.review, n)?) as f32);
        let values = (0..=study.review.course.turns.len()).filter_map(|n| Some((n, lead(n)?))).collect();
        let dot = |note: &Note| {
            Some(Dot { n: note.n, value: lead(note.n)?, colour: verdicts::colour(note.verdict) })
        };
        let graph = Graph {
            series: vec![Series { values, colour: theme::highlight(), width: 2.0 }],
            range: (-WON as f32, WON as f32),
            level: Some(0.0),
            ends: [upper.other(), upper].map(|seat| study.round.name(seat).to_owned()),
            dots: study.review.notes.iter().filter_map(dot).collect(),
        };
        Some((t!("gomoku-review-graph"), graph))
    }

    fn performance(study: Study<'_>, seat: Seat) -> Option<String> {
        let games::View::Gomoku(end) = &study.review.course.end else { return None };
        let colour = end.colour_of(seat).map(terms::colour);
        Some(words::list(colour.into_iter().chain([verdicts::tally(study.review, seat)])))
    }

    fn label(note: &Note) -> String {
        note.played.to_string()
    }

    fn reason(note: &Note) -> String {
        let told = |id: &str, win: &ForcedWin| {
            let start = match win.start {
                Start::Five => "five",
                Start::OpenFour => "open-four",
                Start::Fork => "fork",
                Start::Trap => "trap",
                _ => "threats",
            };
            let point = win.line.first().map(ToString::to_string).unwrap_or_default();
            t!(id, start = start, side = side(win.winner), point = point, moves = win.moves())
        };
        match reason(note) {
            Some(Reason::Allowed(win) | Reason::Hastened(win)) => told("gomoku-reason-allowed", win),
            Some(Reason::Missed(win)) => told("gomoku-reason-missed", win),
            Some(Reason::Found(win)) => told("gomoku-reason-found", win),
            Some(Reason::Lost) => t!("gomoku-reason-lost"),
            _ => t!("gomoku-reason-weak"),
        }
    }
}

/// A colour as the subject of a sentence.
fn side(colour: Colour) -> String {
    if colour == Colour::Black { t!("gomoku-side-black") } else { t!("gomoku-side-white") }
}

/// After so many moves. A choice of colour is a move too, and adds no stone.
fn black_lead(review: &Review, n: usize) -> Option<i32> {
    let Findings::Gomoku(findings) = &review.findings else { return None };
    let turns = review.course.turns.iter().take(n);
    let stones = turns.filter(|turn| matches!(turn.what, games::Move::Gomoku(Move::Place(_)))).count();
    findings.leads.get(stones).copied()
}

fn standing(black_lead: i32) -> String {
    let side = side(if black_lead > 0 { Colour::Black } else { Colour::White });
    match black_lead.abs() {
        ..LEVEL => t!("gomoku-review-level"),
        WON => t!("gomoku-review-winning", side = side),
        _ => t!("gomoku-review-ahead", side = side),
    }
}

/// Whether its player lost the game, and never had another chance.
fn is_losing_move(review: &Review, note: &Note) -> bool {
    let has_lost =
        review.course.outcome.as_ref().is_some_and(|outcome| outcome.winner() == Some(note.seat.other()));
    let turns_the_game = |later: &Note| {
        later.verdict == Verdict::Blunder && !matches!(reason(later), Some(Reason::Hastened(_)))
    };
    has_lost && !review.notes.iter().any(|later| later.n > note.n && turns_the_game(later))
}
