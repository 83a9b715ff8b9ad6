//! The room's rules. The host sees every choice; the others see the one in force.

use iced::{
    Element,
    widget::{Column, column},
};
use parlor_assets::t;
use parlor_engine::{games::RuleSpec, room::RoomView};

use super::TARGET;
use crate::{
    screens::{
        room::{Message, confirm},
        rules_editor,
    },
    widgets,
};

/// For the host alone.
pub(in crate::screens::room) fn presets(room: &RoomView) -> Option<Element<'_, Message>> {
    room.is_host()
        .then(|| rules_editor::presets(&room.lobby.rules, |rules| confirm::change_rules(room, rules)))
}

pub(in crate::screens::room) fn dialog(room: &RoomView) -> Element<'_, Message> {
    // The target is chosen with the match.
    let specs = room.lobby.rules.specs().iter().filter(|spec| spec.key != TARGET);
    let content = column![
        widgets::title(t!("house-rules-heading"), Message::Dismiss),
        presets(room),
        widgets::scroller(Column::with_children(specs.map(|spec| option(room, spec))).spacing(14)),
    ];
    widgets::dialog(content, 760.0, Message::Dismiss)
}

fn option<'a>(room: &RoomView, spec: &RuleSpec) -> Element<'a, Message> {
    if room.is_host() {
        rules_editor::option(&room.lobby.rules, spec, |rules| confirm::change_rules(room, rules))
    } else {
        rules_editor::fixed_option(&room.lobby.rules, spec)
    }
}
