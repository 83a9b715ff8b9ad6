//! The rules page: how a game is played under a room's house rules, in words and pictures.

use iced::{
    Center, Element, Fill, Rectangle, Renderer, Theme, mouse, padding,
    widget::{
        Column,
        canvas::{self, Canvas, Geometry},
        column, container, row, text,
    },
};
use parlor_assets::t;
use parlor_engine::games::Rules;

use crate::{
    describe,
    games::{self, Chapter, Figure, Part},
    theme::{self, Look},
    widgets::{self, bold, button, draw, heading, muted},
    words,
};

const WIDTH: f32 = 800.0;
/// Under a picture that stands in a line with others.
const CAPTION_WIDTH: f32 = 232.0;

/// `learn` starts the game's guided round, if that can be done now.
pub(super) fn page<'a, Message: Clone + 'a>(
    rules: &Rules,
    learn: Option<Message>,
    close: Message,
) -> Element<'a, Message> {
    let section = |title: String| {
        container(bold(title).size(16).color(theme::highlight())).padding(padding::top(10)).into()
    };
    let chapters = games::chapters(rules)
        .into_iter()
        .flat_map(|Chapter { title, parts }| [section(title)].into_iter().chain(parts.into_iter().map(part)));
    let options =
        options(rules).map(|(label, value)| row![muted(label).width(240), text(value)].spacing(12).into());
    let body = Column::with_children(chapters.chain([section(t!("rules-in-this-room"))]).chain(options));
    let top = row![
        heading(describe::rules(rules)).width(Fill),
        learn.map(|learn| button(t!("lesson"), Look::Plain, learn)),
        button(t!("close"), Look::Plain, close.clone()),
    ];
    widgets::dialog(
        column![top.spacing(8).align_y(Center), widgets::scroller(body.spacing(8).width(Fill))],
        WIDTH,
        close,
    )
}

fn part<'a, Message: 'a>(part: Part) -> Element<'a, Message> {
    match part {
        Part::Paragraph(words) => text(words).line_height(1.45).into(),
        Part::Figures(figures) if figures.iter().all(|figure| figure.size.width <= CAPTION_WIDTH) => {
            let tile = |figure: Figure| {
                let words = caption(&figure);
                column![picture(figure), words].spacing(6).width(CAPTION_WIDTH).into()
            };
            row(figures.into_iter().map(tile)).spacing(16).wrap().into()
        }
        Part::Figures(figures) => {
            let line = |figure: Figure| {
                row![caption(&figure).width(Fill), picture(figure)].spacing(16).align_y(Center).into()
            };
            column(figures.into_iter().map(line)).spacing(6).into()
        }
    }
}

fn caption<'a, Message: 'a>(figure: &Figure) -> Column<'a, Message> {
    column![bold(figure.title.clone()), muted(figure.caption.clone()).size(13)].spacing(1)
}

fn picture<'a, Message: 'a>(figure: Figure) -> Element<'a, Message> {
    let size = figure.size;
    Canvas::new(figure).width(size.width).height(size.height).into()
}

impl<Message> canvas::Program<Message> for Figure {
    type State = draw::CacheOf<String>;

    fn draw(
        &self,
        cache: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        vec![cache.draw(&self.caption, renderer, bounds.size(), &self.paint)]
    }
}

/// The same page without pictures: each heading, with its paragraphs.
pub(super) fn in_words(rules: &Rules) -> impl Iterator<Item = (String, Vec<String>)> + use<> {
    let told = |figure: Figure| {
        let words = t!("setting-now", label = figure.title, value = figure.caption);
        format!("{words} {}", figure.spelled).trim_end().to_owned()
    };
    let paragraphs = move |part| match part {
        Part::Paragraph(words) => vec![words],
        Part::Figures(figures) => figures.into_iter().map(told).collect(),
    };
    games::chapters(rules)
        .into_iter()
        .map(move |chapter| (chapter.title, chapter.parts.into_iter().flat_map(paragraphs).collect()))
}

/// Each option's label, and its value.
pub(super) fn options(rules: &Rules) -> impl Iterator<Item = (String, String)> {
    let game = rules.game();
    rules.specs().iter().map(move |spec| {
        (words::rule(game, spec.key), words::rule_value(game, spec.key, rules.get(spec.key)))
    })
}
