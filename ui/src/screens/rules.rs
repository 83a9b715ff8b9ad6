//! The rules page: how a game is played, and the options in force.

use iced::{
    Element, Fill, padding,
    widget::{Column, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::games::Rules;

use crate::{
    describe, theme,
    widgets::{self, bold, muted},
    words,
};

pub(super) fn page<'a, Message: Clone + 'a>(rules: &Rules, close: Message) -> Element<'a, Message> {
    let game = rules.game();
    let section = |title: String| {
        container(bold(title).size(15).color(theme::highlight())).padding(padding::top(8)).into()
    };
    let manual = t!(&format!("rules-{game}"));
    let paragraphs = manual.lines().map(|line| match line.strip_prefix("# ") {
        Some(title) => section(title.to_owned()),
        None => text(line.to_owned()).line_height(1.45).into(),
    });
    let options = rules.specs().iter().map(|spec| {
        row![
            muted(words::rule(game, spec.key)).width(240),
            text(words::rule_value(game, spec.key, rules.get(spec.key)))
        ]
        .spacing(12)
        .into()
    });
    let body = Column::with_children(paragraphs.chain([section(t!("rules-in-this-room"))]).chain(options));
    let top = widgets::title(describe::rules(rules), close.clone());
    widgets::dialog(column![top, widgets::scroller(body.spacing(7).width(Fill))], 700.0, close)
}
