//! The canvas for a game's small picture, and what such pictures share.

use iced::{
    Element, Length, Point, Rectangle, Renderer, Size, Theme, mouse,
    widget::canvas::{self, Frame, Geometry},
};
use parlor_engine::games::GameId;

use super::draw;
use crate::theme;

/// `None` is a game that this version does not know.
pub(crate) fn picture<'a, Message: 'a>(
    game: Option<GameId>,
    paint: fn(GameId, &mut Frame),
    width: impl Into<Length>,
    height: f32,
) -> Element<'a, Message> {
    canvas::Canvas::new(Picture { game, paint }).width(width).height(height).into()
}

struct Picture {
    game: Option<GameId>,
    paint: fn(GameId, &mut Frame),
}

impl<Message> canvas::Program<Message> for Picture {
    type State = draw::CacheOf<Option<GameId>>;

    fn draw(
        &self,
        cache: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        vec![cache.draw(&self.game, renderer, bounds.size(), |frame| match self.game {
            Some(game) => (self.paint)(game, frame),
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

pub(crate) fn backdrop(frame: &mut Frame, colour: iced::Color) {
    frame.fill(&draw::rounded(Rectangle::with_size(frame.size()), 9.0), colour);
}

/// Draws a grid of `cells` by `cells` in the middle. Returns a cell's size, and where a column and
/// a row cross.
pub(crate) fn lattice(
    frame: &mut Frame,
    cells: u8,
    colour: iced::Color,
) -> (f32, impl Fn(f32, f32) -> Point + use<>) {
    let cell = (frame.height().min(frame.width()) / f32::from(cells + 2)).floor();
    let side = cell * f32::from(cells);
    let corner = Point::new((frame.width() - side) / 2.0, (frame.height() - side) / 2.0);
    draw::grid(frame, Rectangle::new(corner, Size::new(side, side)), (cells, cells), colour);
    (cell, move |column, row| Point::new(corner.x + column * cell, corner.y + row * cell))
}
