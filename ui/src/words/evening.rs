//! Words for matches, taking turns and phrases.

use parlor_assets::t;
use parlor_engine::{
    room::evening::{Goal, Phrase, Rotation},
    text::Chat,
};

pub(crate) fn goal(goal: Goal) -> String {
    match goal {
        Goal::Rounds(count) => t!("goal-rounds", count = count),
        Goal::Score(target) => t!("goal-score", target = target),
        _ => t!("goal-open"),
    }
}

pub(crate) fn rotation(rotation: Rotation) -> String {
    t!(&format!("rotation-{}", rotation.key()))
}

pub(crate) fn phrase(phrase: Phrase) -> String {
    t!(&format!("phrase-{}", phrase.key()))
}

/// A phrase in the reader's language, and anything else as it was typed.
pub(crate) fn chat(text: &Chat) -> String {
    Phrase::of(text).map_or_else(|| text.to_string(), phrase)
}

/// To one decimal place.
pub(crate) fn points(points: f64) -> String {
    format!("{points:.1}").replace('.', &t!("decimal-mark"))
}
