//! The line that says whose turn it is, and what the viewer is to do.

use parlor_assets::t;
use parlor_engine::games::battleship::{Answer, Variant, View};

use super::Table;
use crate::games::scene::Scene;

/// With whether it calls on the viewer. `None` after the round.
pub(super) fn words(table: &Table, scene: Scene<'_>, view: &View) -> Option<(String, bool)> {
    let placing = scene.round.status.acting().first().filter(|_| view.turn.is_none() && !view.is_placing());
    let waiting = placing.map(|&seat| (t!("battleship-placing", name = scene.round.name(seat)), false));
    waiting.or_else(|| scene.turn(|| own_prompt(table, view)))
}

fn own_prompt(table: &Table, view: &View) -> String {
    let is_on_a_streak = view.variant == Variant::Russian && view.latest.map(|(seat, _)| seat) == view.seat;
    let last = view.target().filter(|_| is_on_a_streak).and_then(|waters| waters.shots.last());
    match last.map(|shot| shot.answer) {
        _ if view.is_placing() => t!("battleship-place"),
        _ if view.variant == Variant::Salvo => {
            t!("battleship-aim", aimed = table.aimed.len(), count = view.shots_due)
        }
        Some(Answer::Hit) => t!("battleship-hit-again"),
        Some(Answer::Sunk) => t!("battleship-sunk-again"),
        Some(Answer::Miss) | None => t!("battleship-fire"),
    }
}
