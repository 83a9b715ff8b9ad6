//! When a match ends, and who gives up a seat.

use iced::{
    Center, Element,
    widget::{Row, column, row},
};
use parlor_assets::t;
use parlor_engine::room::{
    RoomView,
    evening::{EveningRequest, Format, Goal, Rotation},
};

use super::{TARGET, has_own_target, with_goal};
use crate::{
    games,
    screens::room::Message,
    widgets::{self, bold, muted},
    words,
};

const ROUNDS: [u16; 5] = [1, 3, 5, 10, 20];

pub(in crate::screens::room) fn dialog(room: &RoomView) -> Element<'_, Message> {
    let format = room.format();
    let open = (!has_own_target(&room.lobby.rules)).then(|| goal_choice(room, t!("format-open"), Goal::Open));
    let rotation = |&rotation: &Rotation| {
        let set = Message::Adjust(EveningRequest::SetFormat(Format::new(format.goal, rotation)));
        widgets::choice(t!(&format!("rotation-{}-choice", rotation.key())), rotation == format.rotation, set)
            .into()
    };
    let content = column![
        widgets::title(t!("format-heading"), Message::Dismiss),
        column![bold(t!("format-match")).size(16), muted(t!("format-match-hint")).size(13)].spacing(2),
        open,
        line(t!("format-rounds"), numbers(room, &ROUNDS, Goal::Rounds)),
        line(t!("format-target"), targets(room)),
        widgets::divider(),
        column![bold(t!("format-rotation")).size(16), muted(t!("format-rotation-hint")).size(13)].spacing(2),
        row(Rotation::ALL.iter().map(rotation)).spacing(6).wrap(),
        muted(t!(&format!("rotation-{}-hint", format.rotation.key()))).size(13),
    ];
    widgets::dialog(content, 600.0, Message::Dismiss)
}

fn line<'a>(label: String, choices: Row<'a, Message>) -> Row<'a, Message> {
    row![muted(label).width(150), choices.spacing(6).wrap()].spacing(12).align_y(Center)
}

fn goal_choice<'a>(room: &RoomView, label: String, goal: Goal) -> Element<'a, Message> {
    // "End the match" does that, and asks first.
    let set = (!room.would_end_match(goal)).then(|| Message::Adjust(with_goal(room, goal)));
    widgets::choice(label, room.format().goal == goal, set).at_least(44).into()
}

/// The usual numbers, and the room's own if that is another.
fn numbers<'a>(room: &RoomView, usual: &[u16], goal: fn(u16) -> Goal) -> Row<'a, Message> {
    let mut numbers = usual.to_vec();
    if let chosen @ (Goal::Rounds(number) | Goal::Score(number)) = room.format().goal
        && goal(number) == chosen
        && !usual.contains(&number)
    {
        numbers.push(number);
    }
    row(numbers.into_iter().map(|number| goal_choice(room, number.to_string(), goal(number))))
}

fn targets(room: &RoomView) -> Row<'_, Message> {
    let rules = &room.lobby.rules;
    let Some(spec) = rules.specs().iter().find(|spec| spec.key == TARGET) else {
        return numbers(room, games::targets(rules.game()), Goal::Score);
    };
    let choice = |value: &str| {
        let is_chosen = room.format().goal == Goal::Open && rules.get(TARGET) == value;
        let set = rules.clone().with(TARGET, value).ok().map(Message::SetTarget);
        widgets::choice(words::rule_value(rules.game(), TARGET, value), is_chosen, set).at_least(44).into()
    };
    let typed = Some(rules.get(TARGET)).filter(|value| !spec.values.contains(value));
    row(spec.values.iter().copied().chain(typed).map(choice))
}
