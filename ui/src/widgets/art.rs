//! A small picture of each game, for tiles and for the room list.

use std::cell::Cell;

use iced::{
    Element, Length, Point, Rectangle, Renderer, Size, Theme, Vector, mouse,
    widget::canvas::{self, Frame, Geometry, Path},
};
use parlor_engine::{games::GameId, room::Tint};

use super::{card, draw, sea::Sea};
use crate::theme;

/// `None` is a game that this version does not know.
pub(crate) fn picture<'a, Message: 'a>(
    game: Option<GameId>,
    width: impl Into<Length>,
    height: f32,
) -> Element<'a, Message> {
    canvas::Canvas::new(Picture(game)).width(width).height(height).into()
}

struct Picture(Option<GameId>);

#[derive(Default)]
struct Drawn {
    game: Cell<Option<GameId>>,
    cache: draw::Cache,
}

impl<Message> canvas::Program<Message> for Picture {
    type State = Drawn;

    fn draw(
        &self,
        drawn: &Drawn,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        if drawn.game.replace(self.0) != self.0 {
            drawn.cache.clear();
        }
        vec![drawn.cache.draw(renderer, bounds.size(), |frame| match self.0 {
            Some(GameId::Gomoku) => gomoku(frame),
            Some(GameId::Tron) => tron(frame),
            Some(GameId::Battleship) => battleship(frame),
            Some(GameId::TienLenNorth | GameId::TienLenSouth) => {
                cards(frame, theme::FELT, ["3s", "Ad", "2h"])
            }
            Some(GameId::PaoDeKuai) => cards(frame, theme::CARD_BACK, ["8s", "8d", "8c"]),
            None => {
                backdrop(frame, theme::raised());
                frame.fill_text(draw::label(
                    "?".into(),
                    frame.center(),
                    frame.height() / 2.0,
                    theme::muted(),
                    theme::BOLD,
                ));
            }
        })]
    }
}

fn backdrop(frame: &mut Frame, colour: iced::Color) {
    frame.fill(&draw::rounded(Rectangle::with_size(frame.size()), 9.0), colour);
}

/// Draws a grid of `cells` by `cells` in the middle. Returns a cell's size, and where a column and
/// a row cross.
fn lattice(frame: &mut Frame, cells: u8, colour: iced::Color) -> (f32, impl Fn(f32, f32) -> Point + use<>) {
    let cell = (frame.height().min(frame.width()) / f32::from(cells + 2)).floor();
    let side = cell * f32::from(cells);
    let corner = Point::new((frame.width() - side) / 2.0, (frame.height() - side) / 2.0);
    draw::grid(frame, Rectangle::new(corner, Size::new(side, side)), (cells, cells), colour);
    (cell, move |column, row| Point::new(corner.x + column * cell, corner.y + row * cell))
}

fn gomoku(frame: &mut Frame) {
    backdrop(frame, theme::WOOD);
    let (cell, at) = lattice(frame, 4, theme::WOOD_LINE);
    for (column, row) in [(3.0, 1.0), (2.0, 2.0), (1.0, 3.0)] {
        draw::stone(frame, at(column, row), cell * 0.46, theme::BLACK_PIECE);
    }
    for (column, row) in [(1.0, 1.0), (3.0, 2.0), (2.0, 3.0)] {
        draw::stone(frame, at(column, row), cell * 0.46, theme::WHITE_PIECE);
    }
}

fn cards(frame: &mut Frame, cloth: iced::Color, names: [&str; 3]) {
    backdrop(frame, cloth);
    let size = card::SIZE * (frame.height().min(frame.width() * 0.8) * 0.66 / card::SIZE.height);
    for (name, step) in names.into_iter().zip([-1.0, 0.0, 1.0f32]) {
        frame.with_save(|frame| {
            frame.translate(
                frame.center() - Point::ORIGIN + Vector::new(step * 0.42, step.abs() * 0.07) * size.width,
            );
            frame.rotate(step * 0.2);
            let corner = Point::new(-size.width / 2.0, -size.height / 2.0);
            card::face(frame, name.parse().expect("a card"), Rectangle::new(corner, size));
        });
    }
}

fn battleship(frame: &mut Frame) {
    backdrop(frame, theme::SEA);
    let (cell, at) = lattice(frame, 4, theme::SEA_LINE);
    let sea = Sea { corner: at(0.0, 0.0), cell };
    for ship in ["a2-c2", "d3-d4"] {
        sea.ship(frame, ship.parse().expect("a ship"), theme::HULL);
    }
    sea.hit(frame, (1, 1).into());
    [(0, 3), (3, 0)].into_iter().for_each(|cell| sea.miss(frame, cell.into(), 1.0));
}

fn tron(frame: &mut Frame) {
    backdrop(frame, theme::FLOOR);
    let (cell, at) = lattice(frame, 4, theme::FLOOR_LINE);
    let trails =
        [[(-0.5, 3.0), (1.0, 3.0), (1.0, 0.0), (3.0, 0.0)], [(4.5, 1.0), (3.5, 1.0), (3.5, 4.0), (2.2, 4.0)]];
    for (corners, tint) in trails.into_iter().zip(Tint::PALETTE) {
        let corners = corners.map(|(x, y)| at(x, y));
        let path = Path::new(|path| corners.into_iter().for_each(|corner| path.line_to(corner)));
        frame.stroke(&path, draw::pen(theme::tint(tint).scale_alpha(0.2), cell * 0.7));
        frame.stroke(&path, draw::pen(theme::tint(tint), cell * 0.22));
        draw::disc(frame, corners[3], cell * 0.24, iced::Color::WHITE);
    }
}
