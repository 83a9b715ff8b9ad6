//! The words and colours of a review's verdicts.

use iced::Color;
use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    review::{Review, Verdict},
};

use crate::theme;

/// The signs that chess players write after a move.
pub(crate) fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Blunder => "??",
        Verdict::Mistake => "?",
        _ => "!",
    }
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    t!(&format!("review-{}", verdict.key()))
}

pub(crate) fn colour(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Blunder => theme::bad(),
        Verdict::Mistake => theme::highlight(),
        _ => theme::good(),
    }
}

/// How many blunders and mistakes a seat made.
pub(crate) fn tally(review: &Review, seat: Seat) -> String {
    let count =
        |verdict| review.notes.iter().filter(|note| note.seat == seat && note.verdict == verdict).count();
    match (count(Verdict::Blunder), count(Verdict::Mistake)) {
        (0, 0) => t!("review-faultless"),
        (0, count) => t!("review-mistakes", count = count),
        (count, 0) => t!("review-blunders", count = count),
        (blunders, mistakes) => {
            super::list([t!("review-blunders", count = blunders), t!("review-mistakes", count = mistakes)])
        }
    }
}

/// "a", "a or b", "a, b or c".
pub(crate) fn any_of(choices: impl IntoIterator<Item = String>) -> String {
    let mut choices: Vec<_> = choices.into_iter().collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { t!("review-or", first = choices.join(", "), last = last) }
}

/// A chance in thousandths, as a whole percentage.
pub(crate) fn percent(thousandths: impl Into<u32>) -> u32 {
    (thousandths.into() + 5) / 10
}
