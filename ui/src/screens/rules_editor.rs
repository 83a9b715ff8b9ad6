//! Choosing a game's rules: a few presets, and every option with a sentence about it.

use iced::{
    Center, Element, Fill,
    widget::{column, row},
};
use parlor_assets::t;
use parlor_engine::games::{RuleSpec, Rules};

use crate::{
    describe, theme,
    widgets::{self, bold, muted},
    words,
};

pub(super) fn presets<'a, Message: Clone + 'a>(
    current: &Rules,
    change: impl Fn(Rules) -> Message,
) -> Element<'a, Message> {
    let choice = |(name, rules)| {
        let is_chosen = rules == *current;
        widgets::choice(name, is_chosen, change(rules)).into()
    };
    let choices = row(describe::presets(current).into_iter().map(choice)).spacing(6).wrap();
    row![muted(t!("rules-heading")), choices].spacing(12).align_y(Center).into()
}

/// An option with every choice that it has.
pub(super) fn option<'a, Message: Clone + 'a>(
    rules: &Rules,
    spec: &RuleSpec,
    change: impl Fn(Rules) -> Message,
) -> Element<'a, Message> {
    let key = spec.key;
    let choice = |value: &str| {
        let changed = rules.clone().with(key, value).ok().map(&change);
        widgets::choice(words::rule_value(rules.game(), key, value), rules.get(key) == value, changed).into()
    };
    let typed = Some(rules.get(key)).filter(|value| !spec.values.contains(value));
    let choices = row(spec.values.iter().copied().chain(typed).map(choice));
    explained(rules, key, choices.spacing(6).width(Fill).wrap().into())
}

/// An option with the choice in force, for someone who cannot change it.
pub(super) fn fixed_option<'a, Message: 'a>(rules: &Rules, spec: &RuleSpec) -> Element<'a, Message> {
    let (key, value) = (spec.key, rules.get(spec.key));
    let colour = if value == spec.default { theme::text() } else { theme::highlight() };
    explained(rules, key, bold(words::rule_value(rules.game(), key, value)).color(colour).width(Fill).into())
}

fn explained<'a, Message: 'a>(rules: &Rules, key: &str, value: Element<'a, Message>) -> Element<'a, Message> {
    let about =
        column![bold(words::rule(rules.game(), key)), muted(words::about_rule(rules.game(), key)).size(12)];
    row![about.spacing(2).width(Fill), value].spacing(20).into()
}
