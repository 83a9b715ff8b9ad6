//! The game, in a picture and three lines.

use iced::{
    Center, Element, Fill,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::room::{
    RoomView,
    evening::{FEATURE, Goal, Rotation},
};

use crate::{
    describe, games,
    screens::room::{Dialog, Message},
    theme::{self, Look},
    widgets::{Line, art, bold, button, plain},
    words,
};

const BUTTON_WIDTH: f32 = 156.0;

pub(super) fn view(room: &RoomView) -> Element<'_, Message> {
    let game = room.lobby.game();
    let words = column![
        Line::bold(words::game(game)).size(26).color(theme::CHALK).fit(),
        plain(t!(&format!("pitch-{game}"))).size(14).color(theme::CHALK.scale_alpha(0.8)),
        bold(terms(room)).size(13).color(theme::CHALK),
    ];
    let open =
        |label, dialog| button(label, Look::Plain, Message::Open(dialog)).width(BUTTON_WIDTH).padding([7, 4]);
    let buttons = column![
        room.is_host().then(|| open(t!("change-game"), Dialog::Games)),
        open(t!("house-rules-heading"), Dialog::HouseRules),
        room.is_host().then(|| open(t!("format-heading"), Dialog::Format)),
    ];
    let content = row![
        art::picture(Some(game), games::picture, 112, 104.0),
        words.spacing(6).width(Fill),
        buttons.spacing(6),
    ];
    container(content.spacing(16).align_y(Center))
        .padding(14)
        .style(theme::filled(games::cloth(game), 14.0))
        .into()
}

/// The rules, the match, the timers and the rotation, on one line.
pub(in crate::screens::room) fn terms(room: &RoomView) -> String {
    let (rules, rotation) = (&room.lobby.rules, room.format().rotation);
    let goal = (room.goal() != Goal::Open).then(|| words::goal(room.goal()));
    let rotation = (room.host_has(FEATURE) && rotation != Rotation::None).then(|| words::rotation(rotation));
    words::list(
        [describe::rule_set(rules)]
            .into_iter()
            .chain(goal)
            .chain(describe::time_limits(rules))
            .chain(rotation),
    )
}
