//! Turns that have only one answer, which the table then gives by itself.

use std::{ops::RangeInclusive, time::Duration};

use parlor_engine::{
    games::{
        Rules,
        cards::{Action, View},
    },
    store::Settings,
};

/// In Tiến lên a pass is a choice, so one that came at once would tell the table that it was none.
/// These are about the times that people take to pass.
const DISGUISED: RangeInclusive<Duration> = Duration::from_millis(700)..=Duration::from_millis(2_600);
/// Long enough to see what is being answered.
const PASS: Duration = Duration::from_millis(1_200);
/// Long enough to see which cards are about to go, too. Whoever has seen them can press Play.
const PLAY: Duration = Duration::from_millis(2_200);
/// Long enough to read a new hand.
const OPENING: Duration = Duration::from_millis(3_500);

/// The viewer's only legal move, if it is one that they leave to the table.
pub(super) fn answer(view: &View, rules: &Rules, settings: &Settings) -> Option<Action> {
    let position = view.under(rules);
    // Whoever has passed in this trick has said that they are out of it.
    let is_wanted = !view.table.house.is_tien_len() || settings.auto_pass() || position.is_locked();
    if !view.is_my_turn() || !is_wanted {
        return None;
    }
    match (&position.hints()[..], position.judge_pass().is_ok()) {
        ([], true) => Some(Action::Pass),
        ([only], false) => Some(only.cards.into()),
        _ => None,
    }
}

pub(super) fn delay(view: &View, action: &Action) -> Duration {
    if view.table.house.is_tien_len() && *action == Action::Pass {
        rand::random_range(DISGUISED)
    } else if view.history.is_empty() {
        OPENING
    } else if *action == Action::Pass {
        PASS
    } else {
        PLAY
    }
}
