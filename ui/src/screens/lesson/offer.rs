//! Offering a game's guided round to someone who has not met it yet.

use iced::{
    Center, Element, Fill,
    widget::{column, container, row, space},
};
use parlor_assets::t;
use parlor_engine::games::GameId;

use crate::{
    games,
    theme::{self, Look},
    widgets::{self, art, bold, button, heading, muted, plain},
    words,
};

fn question(game: GameId) -> String {
    t!("lesson-offer", game = words::game(game))
}

/// In a room, where it must not stand in the way.
pub(crate) fn strip<'a, Message: Clone + 'a>(
    game: GameId,
    accept: Message,
    decline: Message,
) -> Element<'a, Message> {
    let content = row![
        bold(question(game)),
        muted(t!("lesson-offer-short")).size(13).width(Fill),
        button(t!("lesson-accept"), Look::Chosen, accept).padding([6, 14]),
        button(t!("lesson-decline"), Look::Plain, decline).padding([6, 14]),
    ];
    let strip = container(content.spacing(10).align_y(Center)).padding([6, 14]).style(theme::call_out(10.0));
    container(strip).padding(iced::padding::horizontal(16).top(10)).into()
}

/// Before a first game against bots, which would otherwise start at once.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    game: GameId,
    accept: Message,
    decline: Message,
    close: Message,
) -> Element<'a, Message> {
    let words = column![heading(question(game)), plain(t!("lesson-offer-long"))].spacing(6).width(Fill);
    let content = column![
        row![art::picture(Some(game), games::picture, 112, 104.0), words].spacing(16).align_y(Center),
        row![
            space::horizontal(),
            button(t!("lesson-decline"), Look::Plain, decline),
            button(t!("lesson-accept"), Look::Primary, accept)
        ]
        .spacing(8),
    ];
    widgets::dialog(content, 560.0, close)
}
