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
    let section = |title: String| {
        container(bold(title).size(15).color(theme::highlight())).padding(padding::top(8)).into()
    };
    let paragraphs = chapters(rules).into_iter().flat_map(|(title, paragraphs)| {
        let paragraphs = paragraphs.into_iter().map(|paragraph| text(paragraph).line_height(1.45).into());
        (!title.is_empty()).then(|| section(title)).into_iter().chain(paragraphs)
    });
    let options =
        options(rules).map(|(label, value)| row![muted(label).width(240), text(value)].spacing(12).into());
    let body = Column::with_children(paragraphs.chain([section(t!("rules-in-this-room"))]).chain(options));
    let top = widgets::title(describe::rules(rules), close.clone());
    widgets::dialog(column![top, widgets::scroller(body.spacing(7).width(Fill))], 700.0, close)
}

/// Each heading with its paragraphs. The first may have no heading.
pub(super) fn chapters(rules: &Rules) -> Vec<(String, Vec<String>)> {
    let mut chapters: Vec<(String, Vec<String>)> = Vec::new();
    for line in t!(&format!("rules-{}", rules.game())).lines() {
        match (line.strip_prefix("# "), chapters.last_mut()) {
            (Some(title), _) => chapters.push((title.to_owned(), Vec::new())),
            (None, Some((_, paragraphs))) => paragraphs.push(line.to_owned()),
            (None, None) => chapters.push((String::new(), vec![line.to_owned()])),
        }
    }
    chapters
}

/// Each option's label, and its value.
pub(super) fn options(rules: &Rules) -> impl Iterator<Item = (String, String)> {
    let game = rules.game();
    rules.specs().iter().map(move |spec| {
        (words::rule(game, spec.key), words::rule_value(game, spec.key, rules.get(spec.key)))
    })
}
