//! The rules: a few presets, and behind them every option with a sentence about it.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::{games::RuleSpec, room::RoomView};

use super::TARGET;
use crate::{
    describe,
    screens::room::{Message, confirm},
    theme,
    widgets::{self, bold, muted},
    words,
};

/// For the host alone.
pub(in crate::screens::room) fn presets(room: &RoomView) -> Option<Element<'_, Message>> {
    let current = &room.lobby.rules;
    let choice = |(name, rules)| {
        let is_chosen = rules == *current;
        widgets::choice(name, is_chosen, confirm::change_rules(room, rules)).into()
    };
    let choices = row(describe::presets(current).into_iter().map(choice)).spacing(6).wrap();
    room.is_host().then(|| row![muted(t!("rules-heading")), choices].spacing(12).align_y(Center).into())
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

/// The host sees every choice; the others see the one in force.
fn option<'a>(room: &'a RoomView, spec: &RuleSpec) -> Element<'a, Message> {
    let (rules, key) = (&room.lobby.rules, spec.key);
    let label = |value: &str| words::rule_value(rules.game(), key, value);
    let choices: Element<'a, Message> = if room.is_host() {
        let choice = |value: &str| {
            let change = rules.clone().with(key, value).ok().map(|rules| confirm::change_rules(room, rules));
            widgets::choice(label(value), rules.get(key) == value, change).into()
        };
        let typed = Some(rules.get(key)).filter(|value| !spec.values.contains(value));
        row(spec.values.iter().copied().chain(typed).map(choice)).spacing(6).width(Fill).wrap().into()
    } else {
        let colour = if rules.get(key) == spec.default { theme::text() } else { theme::highlight() };
        bold(label(rules.get(key))).color(colour).width(Fill).into()
    };
    let about =
        column![bold(words::rule(rules.game(), key)), muted(words::about_rule(rules.game(), key)).size(12)];
    row![about.spacing(2).width(Fill), choices].spacing(20).into()
}
