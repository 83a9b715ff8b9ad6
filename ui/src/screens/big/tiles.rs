//! Tables: each with its players and its board, or with its pairing until it has a board.

use iced::{
    Center, Element, Fill, Size,
    alignment::Horizontal,
    widget::{Column, column, container, responsive, row},
};
use parlor_engine::{
    games::{GameId, Seat},
    room::{RoundView, Tint},
};

use super::{
    Message,
    page::{Leaf, grid},
};
use crate::{
    games, theme,
    widgets::{Line, Portrait, bold},
};

const NAMES_ACROSS: usize = 4;
/// Its words are drawn at a scale of 1.
const USUAL_TILE: Size = Size::new(330.0, 230.0);
/// About what a tile's names and margins take of its height.
const HEAD: f32 = 56.0;
/// And of its width.
const SIDES: f32 = 24.0;

pub(super) struct Tile<'a> {
    /// Which table it is, or what it is doing.
    pub(super) label: String,
    /// It takes the label's place.
    pub(super) result: Option<String>,
    /// In seat order.
    pub(super) players: Vec<Contender>,
    pub(super) round: Option<&'a RoundView>,
}

pub(super) struct Contender {
    pub(super) name: String,
    pub(super) tint: Tint,
    pub(super) portrait: Portrait,
    /// Their score so far, or their place.
    pub(super) figure: Option<String>,
    pub(super) has_won: bool,
}

/// As many boards as can be told apart from across a room.
pub(super) fn most_boards(game: GameId) -> usize {
    if games::exhibit_shape(game) > 1.0 { 4 } else { 6 }
}

/// The tiles of the `leaf`, in as many columns as make their boards largest.
pub(super) fn boards<'a>(tiles: Vec<Tile<'a>>, game: GameId, leaf: &Leaf) -> Column<'a, Message> {
    let slots = leaf.slots;
    leaf.around(responsive(move |size: Size| {
        let board_height = |columns: usize| {
            let by_width = (size.width / columns as f32 - SIDES) / games::exhibit_shape(game);
            by_width.min(size.height / slots.div_ceil(columns) as f32 - HEAD) as u32
        };
        let columns = (1..=slots).rev().max_by_key(|&columns| board_height(columns)).unwrap_or(1);
        let rows = slots.div_ceil(columns);
        let width = size.width / columns as f32;
        let scale =
            (width / USUAL_TILE.width).min(size.height / rows as f32 / USUAL_TILE.height).clamp(0.85, 1.45);
        // A tile is no taller than its board can use, so that the names stay close to it.
        let tallest = width / games::exhibit_shape(game) + 2.0 * HEAD * scale;
        let cells = tiles.iter().map(|tile| container(tile.view(scale, width)).max_height(tallest).into());
        grid(cells, columns, rows).into()
    }))
}

/// How many pairings fit a page, at tables of up to so many.
pub(super) fn most_pairings(seats: usize) -> usize {
    match seats {
        ..=2 => 8,
        3..=4 => 4,
        _ => 2,
    }
}

pub(super) fn pairings<'a>(tiles: &[Tile<'a>], leaf: &Leaf) -> Column<'a, Message> {
    let scale = if leaf.slots > 4 { 1.0 } else { 1.25 };
    let columns = leaf.slots.min(2);
    leaf.around(grid(
        tiles.iter().map(|tile| card(tile.pairing(scale))),
        columns,
        leaf.slots.div_ceil(columns),
    ))
}

fn card(content: Column<'_, Message>) -> Element<'_, Message> {
    container(content).padding(8).width(Fill).height(Fill).style(theme::filled(theme::panel(), 12.0)).into()
}

impl<'a> Tile<'a> {
    fn view(&self, scale: f32, width: f32) -> Element<'a, Message> {
        card(match self.round {
            Some(round) => column![self.head(round, scale, width), games::exhibit(round)].spacing(6),
            None => self.pairing(scale),
        })
    }

    fn caption(&self, scale: f32) -> Element<'a, Message> {
        let line = match &self.result {
            Some(result) => Line::bold(result).size((19.0 * scale) as u8).color(theme::highlight()),
            None => Line::bold(&self.label).size((15.0 * scale) as u8).color(theme::muted()),
        };
        line.fit().center_y(25.0 * scale).into()
    }

    fn head(&self, round: &RoundView, scale: f32, width: f32) -> Element<'a, Message> {
        let name = |seat: usize, side| {
            let is_to_move =
                !round.info.game().is_real_time() && round.status.acting().contains(&Seat(seat as u8));
            self.players[seat].plate(is_to_move && self.result.is_none(), side, scale)
        };
        let seats: Vec<_> = (0..self.players.len()).collect();
        // A narrow tile has no room for the caption between two names.
        if seats.len() == 2 && width >= USUAL_TILE.width {
            let line = row![name(0, Horizontal::Left), self.caption(scale), name(1, Horizontal::Right)];
            return line.spacing(6).align_y(Center).into();
        }
        let across = seats.len().div_ceil(seats.len().div_ceil(NAMES_ACROSS).max(1)).max(1);
        let lines = seats
            .chunks(across)
            .map(|line| row(line.iter().map(|&seat| name(seat, Horizontal::Center))).into());
        column![self.caption(scale)].extend(lines).align_x(Center).into()
    }

    fn pairing(&self, scale: f32) -> Column<'a, Message> {
        let line = |player: &Contender| {
            let ink = if player.has_won { theme::highlight() } else { theme::text() };
            let content = row![
                player.portrait.view(32.0 * scale),
                Line::bold(&player.name).size((24.0 * scale) as u8).color(ink).fit().width(Fill),
                player.figure.clone().map(|figure| bold(figure).size(20.0 * scale).color(ink)),
            ];
            container(content.spacing(10).align_y(Center)).center_y(Fill).into()
        };
        let players = Column::with_children(self.players.iter().map(line)).padding([0, 10]);
        let players = container(players).max_height(50.0 * scale * self.players.len() as f32);
        column![self.caption(scale), container(players).center_y(Fill)].align_x(Center)
    }
}

impl Contender {
    /// Whoever is to move has their colour behind their name.
    fn plate<'a>(&self, is_to_move: bool, side: Horizontal, scale: f32) -> Element<'a, Message> {
        let (fill, ink) = if is_to_move {
            (theme::tint(self.tint), theme::INK)
        } else {
            (theme::panel(), theme::tinted_text(self.tint))
        };
        let rim = if self.has_won { theme::highlight() } else { fill };
        let size = (18.0 * scale) as u8;
        // The figure comes first in the layout, or a long name would leave it no room.
        let figure = self.figure.as_ref().map(|figure| {
            Line::bold(figure).size(size).color(if is_to_move { theme::INK } else { theme::text() }).fit()
        });
        let content = row![figure, Line::bold(&self.name).size(size).color(ink).fit()].spacing(6.0 * scale);
        let plate = container(content)
            .padding([1.0, 6.0 * scale])
            .style(move |_| container::background(fill).border(theme::outline(rim, 7.0).width(2)));
        container(plate).width(Fill).align_x(side).into()
    }
}
