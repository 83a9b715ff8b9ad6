//! Drawing the board, and finding the point under the mouse.

use iced::{
    Color, Event, Rectangle, Renderer, Size, Theme, Vector, mouse,
    widget::canvas::{self, Frame, Geometry, Path},
};
use parlor_engine::games::gomoku::{Action, Colour, End, Foul, Point, View};

use super::{Message, Table};
use crate::{
    games::gomoku::{colours, stone},
    theme,
    widgets::draw,
};

pub(super) struct Board<'a> {
    pub(super) view: &'a View,
    pub(super) table: &'a Table,
}

/// Where a board of some size lies in a canvas.
#[derive(Clone, Copy)]
struct Layout {
    size: u8,
    cell: f32,
    /// From the first line to the last.
    lines: Rectangle,
}

impl Layout {
    fn new(canvas: Size, size: u8) -> Self {
        let cell = (canvas.width.min(canvas.height) / (f32::from(size) + 1.0)).floor().max(1.0);
        let side = cell * f32::from(size - 1);
        let corner =
            iced::Point::new(((canvas.width - side) / 2.0).floor(), ((canvas.height - side) / 2.0).floor());
        Self { size, cell, lines: Rectangle::new(corner, Size::new(side, side)) }
    }

    fn at(self, point: Point) -> iced::Point {
        let from_top = f32::from(self.size - 1) - f32::from(point.row);
        self.lines.position()
            + Vector::new(f32::from(point.column) * self.cell + 0.5, from_top * self.cell + 0.5)
    }

    fn under(self, position: iced::Point) -> Option<Point> {
        let line = |offset: f32| {
            Some((offset / self.cell).round()).filter(|&line| line > -1.0 && line < f32::from(self.size))
        };
        let (column, from_top) = (line(position.x - self.lines.x)?, line(position.y - self.lines.y)?);
        Some(Point { column: column as u8, row: self.size - 1 - from_top as u8 })
    }

    fn radius(self) -> f32 {
        self.cell * 0.46
    }
}

impl Board<'_> {
    fn pointed(&self, bounds: Rectangle, cursor: mouse::Cursor) -> Option<Point> {
        Layout::new(bounds.size(), self.view.size).under(cursor.position_in(bounds)?)
    }

    fn is_playable(&self, point: &Point) -> bool {
        self.view.may_place(*point)
    }

    fn draw_wood(frame: &mut Frame, layout: Layout) {
        let Layout { size, cell, lines } = layout;
        frame.fill(&draw::rounded(lines.expand(cell), 12.0), colours::WOOD);
        draw::grid(frame, lines, (size - 1, size - 1), colours::WOOD_LINE);
        let corners = [3, size - 4].into_iter().flat_map(|column| [(column, 3), (column, size - 4)]);
        for point in corners.chain((size % 2 == 1).then_some((size / 2, size / 2))) {
            draw::disc(frame, layout.at(point.into()), (cell * 0.09).max(2.5), colours::WOOD_LINE);
        }
        let mut label = |text: String, at| {
            frame.fill_text(draw::label(
                text,
                at,
                (cell * 0.3).clamp(9.0, 14.0),
                colours::WOOD_TEXT,
                theme::REGULAR,
            ))
        };
        for line in 0..size {
            label(
                char::from(b'a' + line).to_string(),
                layout.at((line, 0).into()) + Vector::new(0.0, cell * 0.7),
            );
            label((line + 1).to_string(), layout.at((0, line).into()) - Vector::new(cell * 0.72, 0.0));
        }
    }

    fn draw_stones(&self, frame: &mut Frame, layout: Layout) {
        for (index, &point) in self.view.stones.iter().enumerate() {
            stone::draw(frame, layout.at(point), layout.radius(), paint(Colour::of_stone(index)));
        }
        if let Some(End::Five { line, .. }) = &self.view.end
            && let [first, .., last] = line[..]
        {
            frame.stroke(
                &Path::line(layout.at(first), layout.at(last)),
                draw::pen(theme::MARK, layout.cell * 0.1),
            );
            for &point in line {
                frame.stroke(
                    &Path::circle(layout.at(point), layout.radius()),
                    draw::pen(theme::MARK, layout.cell * 0.07),
                );
            }
        }
        match self.view.stones.last() {
            Some(&last) if self.table.numbers => {
                frame.stroke(&Path::circle(layout.at(last), layout.radius()), draw::pen(theme::MARK, 2.5))
            }
            Some(&last) => draw::disc(frame, layout.at(last), layout.cell * 0.12, theme::MARK),
            None => {}
        }
        for (index, &point) in self.view.stones.iter().enumerate().filter(|_| self.table.numbers) {
            let ink = paint(Colour::of_stone(index).other());
            frame.fill_text(draw::label(
                (index + 1).to_string(),
                layout.at(point),
                layout.cell * 0.38,
                ink,
                theme::BOLD,
            ));
        }
    }

    fn draw_fouls(&self, frame: &mut Frame, layout: Layout) {
        for &(point, foul) in &self.view.forbidden {
            let sign = match foul {
                Foul::Overline => "6+",
                Foul::DoubleFour => "4·4",
                Foul::DoubleThree => "3·3",
            };
            draw::disc(frame, layout.at(point), layout.cell * 0.38, colours::WOOD);
            frame.stroke(&Path::circle(layout.at(point), layout.cell * 0.38), draw::pen(theme::MARK, 2.0));
            frame.fill_text(draw::label(
                sign.to_owned(),
                layout.at(point),
                layout.cell * 0.32,
                theme::MARK,
                theme::BOLD,
            ));
        }
    }
}

impl canvas::Program<Message> for Board<'_> {
    /// The point that the mouse was last seen on.
    type State = Option<Point>;

    fn update(
        &self,
        hovered: &mut Option<Point>,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<canvas::Action<Message>> {
        let pointed = self.pointed(bounds, cursor);
        match event {
            // The host says why a point cannot be taken, so every click on one is sent.
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) if self.view.end.is_none() => {
                Some(canvas::Action::publish(Message::Act(Action::Place(pointed?))))
            }
            Event::Mouse(_) if *hovered != pointed => {
                *hovered = pointed;
                Some(canvas::Action::request_redraw())
            }
            _ => None,
        }
    }

    fn draw(
        &self,
        _: &Option<Point>,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        let layout = Layout::new(bounds.size(), self.view.size);
        let position = self.table.position.draw(renderer, bounds.size(), |frame| {
            Self::draw_wood(frame, layout);
            self.draw_stones(frame, layout);
            self.draw_fouls(frame, layout);
        });
        let mut frame = Frame::new(renderer, bounds.size());
        if let Some(point) =
            self.pointed(bounds, cursor).or(self.table.cursor).filter(|point| self.is_playable(point))
        {
            draw::disc(
                &mut frame,
                layout.at(point),
                layout.radius(),
                paint(self.view.next_colour()).scale_alpha(0.5),
            );
        }
        if let Some(point) = self.table.hint {
            draw::disc(&mut frame, layout.at(point), layout.radius(), theme::CURSOR.scale_alpha(0.3));
            frame.stroke(&Path::circle(layout.at(point), layout.radius()), draw::pen(theme::CURSOR, 2.5));
        }
        if let Some(point) = self.table.cursor.filter(|_| self.view.end.is_none()) {
            let square = Rectangle::new(layout.at(point), Size::ZERO).expand(layout.cell / 2.0);
            frame.stroke(&draw::rounded(square, 6.0), draw::pen(theme::CURSOR, 3.0));
        }
        vec![position, frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        _: &Option<Point>,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> mouse::Interaction {
        match self.pointed(bounds, cursor).filter(|point| self.is_playable(point)) {
            Some(_) => mouse::Interaction::Pointer,
            None => mouse::Interaction::default(),
        }
    }
}

fn paint(colour: Colour) -> Color {
    match colour {
        Colour::Black => colours::BLACK_PIECE,
        Colour::White => colours::WHITE_PIECE,
    }
}
