//! Shorthands for drawing on a canvas.

use std::cell::{Cell, RefCell};

use iced::{
    Color, Font, Point, Rectangle, Renderer, Size, Vector,
    advanced::text::{self, Paragraph},
    alignment::Vertical,
    widget::{
        canvas::{self, Frame, Geometry, LineCap, LineJoin, Path, Stroke, Text},
        text::Alignment,
    },
};
use parlor_engine::store::Comfort;

use super::direction::left_to_right;
use crate::comfort;

pub(crate) fn pen(colour: Color, width: f32) -> Stroke<'static> {
    Stroke::default()
        .with_color(colour)
        .with_width(width)
        .with_line_cap(LineCap::Round)
        .with_line_join(LineJoin::Round)
}

pub(crate) fn rounded(area: Rectangle, radius: f32) -> Path {
    Path::rounded_rectangle(area.position(), area.size(), radius.into())
}

pub(crate) fn centred(centre: Point, size: Size) -> Rectangle {
    Rectangle::new(centre - Vector::from(size) * 0.5, size)
}

/// The square that a circle of this radius fits into.
pub(crate) fn around(centre: Point, radius: f32) -> Rectangle {
    Rectangle::new(centre, Size::ZERO).expand(radius)
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> Path {
    Path::new(|path| {
        for (index, corner) in corners.into_iter().enumerate() {
            if index == 0 {
                path.move_to(corner);
            } else {
                path.line_to(corner);
            }
        }
        path.close();
    })
}

pub(crate) fn crown(area: Rectangle) -> Path {
    let corners = [(0.1, 1.0), (0.0, 0.2), (0.28, 0.55), (0.5, 0.0), (0.72, 0.55), (1.0, 0.2), (0.9, 1.0)];
    polygon(corners.map(|(x, y)| area.position() + Vector::new(x * area.width, y * area.height)))
}

/// A blast, with `spikes` that reach `radius`. They are uneven, but the same every time.
pub(crate) fn star(centre: Point, radius: f32, spikes: u8) -> Path {
    polygon((0..spikes * 2).map(|index| {
        let angle = std::f32::consts::PI * f32::from(index) / f32::from(spikes) + 0.3;
        let reach = if index % 2 == 0 { [1.0, 0.8, 0.92][usize::from(index % 3)] } else { 0.52 };
        centre + Vector::new(angle.cos(), angle.sin()) * radius * reach
    }))
}

pub(crate) fn disc(frame: &mut Frame, centre: Point, radius: f32, colour: Color) {
    frame.fill(&Path::circle(centre, radius), colour);
}

pub(crate) fn cross(frame: &mut Frame, centre: Point, arm: f32, pen: Stroke<'_>) {
    for reach in [Vector::new(arm, arm), Vector::new(arm, -arm)] {
        frame.stroke(&Path::line(centre - reach, centre + reach), pen);
    }
}

/// Text centred on a point. A canvas draws all its text over all its shapes.
pub(crate) fn label(content: String, centre: Point, size: f32, color: Color, font: Font) -> Text {
    Text {
        content: left_to_right(content).into_owned(),
        position: centre,
        size: size.into(),
        color,
        font,
        align_x: Alignment::Center,
        align_y: Vertical::Center,
        ..Text::default()
    }
}

/// How wide a line of text is.
pub(crate) fn width(content: &str, size: f32, font: Font) -> f32 {
    shaped(content, size, size, font).min_width()
}

/// One line, as tall as one of size `tall`.
pub(super) fn shaped(
    content: &str,
    size: f32,
    tall: f32,
    font: Font,
) -> <Renderer as text::Renderer>::Paragraph {
    let content = left_to_right(content);
    let line = text::Text {
        content: content.as_ref(),
        bounds: Size::INFINITE,
        size: size.into(),
        line_height: text::LineHeight::Absolute(text::LineHeight::default().to_absolute(tall.into())),
        font,
        align_x: Alignment::Left,
        align_y: Vertical::Top,
        shaping: Default::default(),
        wrapping: text::Wrapping::None,
    };
    Paragraph::with_text(line)
}

/// Hairlines that cut `area` into `columns` by `rows` cells, its border included.
pub(crate) fn grid(frame: &mut Frame, area: Rectangle, (columns, rows): (u8, u8), colour: Color) {
    for column in 0..=columns {
        let x = (area.x + area.width * f32::from(column) / f32::from(columns)).floor();
        frame.fill_rectangle(Point::new(x, area.y.floor()), [1.0, area.height.floor() + 1.0].into(), colour);
    }
    for row in 0..=rows {
        let y = (area.y + area.height * f32::from(row) / f32::from(rows)).floor();
        frame.fill_rectangle(Point::new(area.x.floor(), y), [area.width.floor() + 1.0, 1.0].into(), colour);
    }
}

/// A canvas cache that also empties when the language or the look changes.
#[derive(Default)]
pub(crate) struct Cache {
    geometry: canvas::Cache,
    drawn_under: Cell<Comfort>,
}

impl Cache {
    pub(crate) fn clear(&self) {
        self.geometry.clear();
    }

    pub(crate) fn draw(&self, renderer: &Renderer, size: Size, paint: impl FnOnce(&mut Frame)) -> Geometry {
        self.draw_with_bounds(renderer, Rectangle::with_size(size), paint)
    }

    pub(crate) fn draw_with_bounds(
        &self,
        renderer: &Renderer,
        bounds: Rectangle,
        paint: impl FnOnce(&mut Frame),
    ) -> Geometry {
        if self.drawn_under.get() != comfort::current() {
            self.drawn_under.set(comfort::current());
            self.clear();
        }
        self.geometry.draw_with_bounds(renderer, bounds, paint)
    }
}

/// A cache that also empties when its subject changes. A canvas's state belongs to its place on the
/// screen, which may show something else by the next frame.
pub(crate) struct CacheOf<Subject> {
    subject: RefCell<Option<Subject>>,
    cache: Cache,
}

impl<Subject> Default for CacheOf<Subject> {
    fn default() -> Self {
        Self { subject: RefCell::new(None), cache: Cache::default() }
    }
}

impl<Subject: Clone + PartialEq> CacheOf<Subject> {
    pub(crate) fn draw(
        &self,
        subject: &Subject,
        renderer: &Renderer,
        size: Size,
        paint: impl FnOnce(&mut Frame),
    ) -> Geometry {
        if self.subject.borrow().as_ref() != Some(subject) {
            self.subject.replace(Some(subject.clone()));
            self.cache.clear();
        }
        self.cache.draw(renderer, size, paint)
    }
}
