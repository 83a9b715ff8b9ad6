//! What the host chooses between rounds: the game, its rules, the match, and who may come in.

pub(super) mod details;
pub(super) mod format;
pub(super) mod games;
pub(super) mod house_rules;

use parlor_engine::{
    games::Rules,
    room::{
        RoomView,
        evening::{EveningRequest, Format, Goal},
        wire::{Manage, Request},
    },
};

use super::Message;
use crate::effect::Effect;

/// The option by which a game has a target score of its own.
const TARGET: &str = "target";

fn has_own_target(rules: &Rules) -> bool {
    !rules.get(TARGET).is_empty()
}

fn with_goal(room: &RoomView, goal: Goal) -> EveningRequest {
    EveningRequest::SetFormat(Format::new(goal, room.format().rotation))
}

/// A number of rounds suits any game. A target score does not, so it becomes the new game's usual one.
pub(super) fn set_rules(room: &RoomView, rules: Rules) -> Effect<Message> {
    let has_stale_target = rules.game() != room.lobby.game() && matches!(room.format().goal, Goal::Score(_));
    let usual = crate::games::targets(rules.game()).get(1).map_or(Goal::Open, |&target| Goal::Score(target));
    let change = Request::Manage(Manage::SetRules(rules)).into();
    if has_stale_target { Effect::both(change, Effect::Ask(with_goal(room, usual))) } else { change }
}

/// A game's own target is kept in its rules, where release 1 guests see it too.
pub(super) fn set_target(room: &RoomView, rules: Rules) -> Effect<Message> {
    Effect::both(Request::Manage(Manage::SetRules(rules)).into(), Effect::Ask(with_goal(room, Goal::Open)))
}
