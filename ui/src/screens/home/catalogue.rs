//! The games to choose from: as tiles to host, and as the lists in the dialogs that ask for one.

use iced::{
    Center, Element, Fill, padding,
    widget::{Column, Row, column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Level},
    store::Settings,
};

use super::{Message, Sheet};
use crate::{
    games,
    theme::{self, Look},
    widgets::{self, Line, art, button, muted, panel_button},
    words,
};

/// What a tile takes besides its picture and the line about its game.
const TILE_TRIM: f32 = 57.0;
const ABOUT_LINE: f32 = 15.0;
const LOWEST_PICTURE: f32 = 48.0;
const HIGHEST_PICTURE: f32 = 124.0;

/// Their pictures shrink or grow so that the tiles come near to `height`.
pub(super) fn tiles<'a>(settings: &Settings, height: f32, is_narrow: bool) -> Element<'a, Message> {
    // Each tile keeps room for the longest wording, so that all are equally high.
    let about_height = ABOUT_LINE * if is_narrow { 3.0 } else { 2.0 };
    let picture_height = (height - TILE_TRIM - about_height).clamp(LOWEST_PICTURE, HIGHEST_PICTURE).floor();
    let tile = |&game: &GameId| {
        let words = column![
            Line::bold(games::tile(game, settings)?).size(15).fit(),
            Line::muted(words::player_count(game)).size(12).fit(),
            widgets::plain(about_family(game))
                .size(12)
                .line_height(iced::Pixels(ABOUT_LINE))
                .height(about_height),
        ];
        let content = column![
            art::picture(Some(game), games::picture, Fill, picture_height),
            words.padding(padding::left(4).bottom(3))
        ];
        Some(panel_button(content.spacing(6), Look::Card, Message::Host(game)).padding(6).width(Fill).into())
    };
    row(GameId::ALL.iter().filter_map(tile)).spacing(10).into()
}

/// A dialog in which one click chooses the game.
pub(super) fn picker<'a>(
    title: String,
    hint: String,
    pick: impl Fn(GameId) -> Message,
) -> Column<'a, Message> {
    dialog(title, hint, |game| {
        panel_button(entry(game), Look::Card, pick(game)).padding(6).width(Fill).into()
    })
}

/// A dialog in which one click chooses both the game and how well its bots play.
pub(super) fn bots<'a>(settings: &Settings) -> Column<'a, Message> {
    dialog(t!("play-bots"), t!("play-bots-hint"), |game| {
        let levels = Level::ALL.map(|level| {
            let label = words::capitalised(&words::level(level));
            let play = if settings.knows(game) {
                Message::PlayBots(game, level)
            } else {
                Message::Show(Sheet::Offer(game, level))
            };
            button(label, Look::Plain, play).at_least(80).padding([7, 10]).into()
        });
        let line = entry(game).push(row(levels).spacing(6));
        container(line).padding(padding::all(6).right(10)).style(theme::card).into()
    })
}

fn dialog<'a>(
    title: String,
    hint: String,
    line: impl Fn(GameId) -> Element<'a, Message>,
) -> Column<'a, Message> {
    // The title may hold a name, which must not push the rest out of the window.
    let title = row![
        Line::bold(title).size(20).fit().width(Fill),
        button(t!("cancel"), Look::Plain, Message::Dismiss)
    ];
    let lines = column(GameId::ALL.iter().copied().map(line)).spacing(6);
    column![title.spacing(12).align_y(Center), muted(hint), widgets::scroller(lines)]
}

fn entry<'a>(game: GameId) -> Row<'a, Message> {
    let words = column![
        Line::bold(words::game(game)).size(15).fit(),
        Line::muted(words::about_game(game)).size(13).fit()
    ];
    row![art::picture(Some(game), games::picture, 60, 42.0), words.spacing(1).width(Fill)]
        .spacing(12)
        .align_y(Center)
}

/// Variants that share a tile have keys that differ in their last word, and a line for them all.
fn about_family(game: GameId) -> String {
    let shared = game.key().rsplit_once('-').map(|(family, _)| format!("about-game-{family}"));
    shared.filter(|key| parlor_assets::has(key)).map_or_else(|| words::about_game(game), |key| t!(&key))
}
