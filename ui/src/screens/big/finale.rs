//! The end of a tournament or a match: the podium, beside the final standings.

use iced::{
    Center, Color, Element, Fill,
    widget::{column, container, row, stack},
};
use parlor_assets::t;
use parlor_engine::games::GameId;

use super::{
    Message,
    page::GUTTER,
    ranking::{self, Rank},
};
use crate::{
    games, theme,
    widgets::{Line, podium},
};

const RANKING_WIDTH: f32 = 480.0;

/// `ranks` are best first.
pub(super) fn view<'a>(ranks: &[Rank], game: GameId, turns: isize) -> Element<'a, Message> {
    let title = match ranks {
        [_, second, ..] if second.place == 1 => t!("podium-shared"),
        [first, ..] => t!("result-winner", name = first.name.as_str()),
        [] => String::new(),
    };
    let content = column![
        Line::bold(title).size(48).color(theme::ACCENT).fit(),
        podium::steps(ranks.iter().map(Rank::step), 1.9)
    ];
    let content = container(content.spacing(20).align_x(Center)).padding(16).center(Fill);
    let ground = theme::blend(games::cloth(game), Color::BLACK, 0.62);
    let stage = container(stack![container("").center(Fill), podium::confetti(), content]);
    row![stage.style(theme::filled(ground, 12.0)), ranking::view(ranks, turns).width(RANKING_WIDTH)]
        .spacing(GUTTER)
        .into()
}
