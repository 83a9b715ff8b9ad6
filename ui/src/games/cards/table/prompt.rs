//! The line over the buttons, which says what the player can do.

use parlor_assets::t;
use parlor_engine::games::cards::{Action, Card, Kind, Play, View};

use super::{Table, layout::Layout, must_beat};
use crate::{
    games::{
        cards::terms,
        scene::{Scene, last_seconds},
        sprites::Tag,
    },
    theme,
    widgets::{Lettering, animation::Drawing},
};

/// The viewer's last seconds are counted here too, since their portrait is far from where they look.
pub(super) fn draw(drawing: &mut Drawing, scene: Scene<'_>, layout: Layout, words: Option<String>) {
    let seconds = scene.own_time_left().and_then(last_seconds);
    let countdown = seconds.map(|seconds| t!("seconds-left", seconds = seconds));
    let words = crate::words::list(countdown.into_iter().chain(words));
    if !words.is_empty() {
        let line = Lettering::bold(words, layout.text(15.0)).shrunk_to(layout.size.width - 60.0);
        let tag = Tag::quiet(line, layout.prompt());
        drawing.add(if seconds.is_some() { Tag { plate: Some(theme::MARK), ..tag } } else { tag });
    }
}

/// `None` off turn, unless the table waits for someone who is away.
pub(super) fn words(table: &Table, scene: Scene<'_>, view: &View) -> Option<String> {
    if !view.is_my_turn() || scene.is_played_for() {
        return scene.hold_up();
    }
    let position = view.under(scene.rules());
    let is_stuck = table.options.hints.is_empty();
    let chosen = table.chosen.cards();
    Some(match (&table.pending, view.table.to_beat()) {
        (Some((_, Action::Play(_))), _) => t!("cards-only-play"),
        _ if is_stuck && position.is_locked() => t!("cards-locked"),
        (Some(_), _) if is_stuck => crate::words::list([t!("cards-cannot-beat"), t!("cards-passing")]),
        _ if is_stuck => t!("cards-cannot-beat"),
        (Some((_, Action::Pass)), _) => t!("cards-passing"),
        _ if let Some(play) = swept_play(table) => {
            t!("cards-let-go", what = terms::play(view.table.house, play))
        }
        _ if let Some(why) = table.advice.words(chosen) => why,
        _ if !chosen.is_empty() => return position.judge(chosen).err().map(terms::objection),
        _ if position.is_locked() => t!("cards-locked"),
        _ if let Some(card) = view.opening => t!("cards-your-opening", card = terms::card(card)),
        _ if let Some(card) = guarding_single(table, view) => {
            t!("cards-must-play-highest", rank = terms::rank(card))
        }
        // Such a turn has no Pass button, and a newcomer looks for one.
        (_, Some(play)) if must_beat(view) => {
            crate::words::list([t!("cards-no-passing"), terms::needs(view.table.house, play)])
        }
        (_, Some(play)) => terms::needs(view.table.house, play),
        (_, None) => t!("cards-your-lead"),
    })
}

/// What a drag along the hand would keep if it ended now.
fn swept_play(table: &Table) -> Option<Play> {
    table.options.best_among(table.chosen.cards()).filter(|_| table.gesture.is_sweeping())
}

/// The one single that the last-card guard allows, if it binds the viewer and a single can be played.
fn guarding_single(table: &Table, view: &View) -> Option<Card> {
    let single = table.options.hints.iter().find(|play| play.kind == Kind::Single)?;
    view.table.is_guarding(view.seat?).then_some(single.top)
}
