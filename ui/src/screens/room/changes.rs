//! What has changed in a room that its log has no line for. Each app finds that out for itself, by
//! comparing one view with the next.

use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Rules},
    room::{
        Fixture, Player, RoomView,
        evening::{Goal, Rotation},
    },
};

use crate::{describe, words};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Change {
    Game(Rules),
    /// The last game's scores are no longer the ones on show.
    ScoresPutBy,
    Rule {
        game: GameId,
        key: &'static str,
        value: String,
    },
    Goal(Goal),
    Rotation(Rotation),
    StandingsReset,
    LastRound,
    PlayOff,
    /// The rest concern the viewer alone.
    NextInLine,
    Seated,
    SentToQueue,
    SentToBench,
    LostSeatOnAutoPlay,
}

pub(super) fn between(before: &RoomView, after: &RoomView) -> Vec<Change> {
    // Nobody chooses anything at a tournament's table.
    if let Some(fixture) = after.fixture() {
        let is_new = fixture.is_play_off() && !before.fixture().is_some_and(Fixture::is_play_off);
        return Vec::from_iter(is_new.then_some(Change::PlayOff));
    }
    let mut changes = Vec::new();
    let (old, new) = (&before.lobby.rules, &after.lobby.rules);
    if old.game() != new.game() {
        changes.push(Change::Game(new.clone()));
        if !after.standings().is_empty() {
            changes.push(Change::ScoresPutBy);
        }
    } else if old != new {
        for key in new.specs().iter().map(|spec| spec.key).filter(|key| old.get(key) != new.get(key)) {
            changes.push(Change::Rule { game: new.game(), key, value: new.get(key).to_owned() });
        }
    }
    // What is lost with a change to a release 1 host was nobody's choice.
    if before.lobby.host == after.lobby.host {
        let happened = [
            (before.format().goal != after.format().goal, Change::Goal(after.goal())),
            (before.format().rotation != after.format().rotation, Change::Rotation(after.format().rotation)),
            (!before.standings().is_empty() && after.standings().is_empty(), Change::StandingsReset),
            (!before.sheet().is_ending() && after.sheet().is_ending(), Change::LastRound),
        ];
        changes.extend(happened.into_iter().filter_map(|(has, change)| has.then_some(change)));
    }
    changes.extend(own_turn(before, after));
    changes
}

/// How the viewer's own seat, or place in the queue, has changed.
fn own_turn(before: &RoomView, after: &RoomView) -> Option<Change> {
    let [was_seated, is_seated] = [before, after].map(|room| room.my_seat().is_some());
    let [old_place, place] = [before, after].map(|room| room.place_in_queue(room.me));
    let is_replaced = before.queue().first().is_some_and(|next| after.lobby.seat_of(next.id).is_some());
    let was_idle =
        is_replaced && before.me().is_some_and(Player::is_on_auto_play) && !before.is_benched(before.me);
    match (was_seated, is_seated) {
        (false, true) => old_place.map(|_| Change::Seated),
        (true, false) if place.is_some() => Some(Change::SentToQueue),
        (true, false) if was_idle => Some(Change::LostSeatOnAutoPlay),
        (true, false) => Some(Change::SentToBench),
        _ => (place == Some(1) && old_place > place).then_some(Change::NextInLine),
    }
}

/// What to say in passing. The host needs no word of their own choices.
pub(super) fn remark(changes: &[Change], room: &RoomView) -> Option<String> {
    let told =
        changes.iter().filter(|change| !room.is_host() || room.fixture().is_some() || change.is_personal());
    let lines: Vec<_> = told.filter(|change| **change != Change::ScoresPutBy).map(Change::words).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

impl Change {
    pub(super) fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::NextInLine
                | Self::Seated
                | Self::SentToQueue
                | Self::SentToBench
                | Self::LostSeatOnAutoPlay
        )
    }

    pub(super) fn words(&self) -> String {
        let setting = |label: String, value: String| t!("setting-now", label = label, value = value);
        match self {
            Self::Game(rules) => {
                let parts = [words::game(rules.game()), describe::rule_set(rules)];
                words::list(parts.into_iter().chain(describe::time_limits(rules)))
            }
            Self::ScoresPutBy => t!("change-scores-put-by"),
            Self::Rule { game, key, value } => {
                setting(words::rule(*game, key), words::rule_value(*game, key, value))
            }
            Self::Goal(goal) => setting(t!("format-match"), words::goal(*goal)),
            Self::Rotation(rotation) => words::capitalised(&words::rotation(*rotation)),
            Self::StandingsReset => t!("change-standings-reset"),
            Self::LastRound => t!("change-last-round"),
            Self::PlayOff => t!("table-play-off-called"),
            Self::NextInLine => t!("call-next"),
            Self::Seated => t!("call-seated"),
            Self::SentToQueue => t!("call-queued"),
            Self::SentToBench => t!("call-benched"),
            Self::LostSeatOnAutoPlay => t!("call-replaced"),
        }
    }
}
