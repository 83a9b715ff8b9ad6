//! A past round's result, ratings, and what a round did to one.

use parlor_assets::t;
use parlor_engine::{
    games::{Outcome, Seat},
    room::{Rating, ShownRating},
};

use super::{gain, number, place};

/// A duel is won, lost or drawn. At a larger table a seat has a place.
pub(crate) fn result(outcome: &Outcome, seat: Seat) -> String {
    match (outcome.places.len(), outcome.winner()) {
        (2, None) => t!("duel-drawn"),
        (2, Some(winner)) if winner == seat => t!("duel-won"),
        (2, Some(_)) => t!("duel-lost"),
        _ => outcome.places.get(seat.index()).copied().map(place).unwrap_or_default(),
    }
}

/// Such as "rating 1534 (+12)", or "rating 1540? (+40)" while it is provisional.
pub(crate) fn rating(shown: ShownRating) -> String {
    let rating = rating_figure(shown.rating, shown.is_provisional);
    match shown.change {
        Some(change) => t!("rating-shown-with-change", rating = rating, change = rating_change(change)),
        None => t!("rating-shown", rating = rating),
    }
}

/// Such as "1534 (+12)".
pub(crate) fn rating_in_short(shown: ShownRating) -> String {
    let change = shown.change.map(|change| format!(" ({})", rating_change(change)));
    rating_figure(shown.rating, shown.is_provisional) + &change.unwrap_or_default()
}

pub(crate) fn rating_figure(rating: Rating, is_provisional: bool) -> String {
    number(rating.0) + if is_provisional { "?" } else { "" }
}

/// A bare 0 would not read as a change.
pub(crate) fn rating_change(change: i32) -> String {
    if change == 0 { "±0".to_owned() } else { gain(change) }
}
