//! A graph of a round, move by move. A click or a drag on it goes to that move.

use iced::{
    Color, Element, Point, Rectangle, Size, mouse,
    widget::canvas::{Frame, Path},
};

use super::{
    Lettering,
    animation::{Animation, Drawing, Pointer, Sprite, animated},
    draw,
};
use crate::theme;

/// Room for a dot at the very edge.
const INSET: f32 = 6.0;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Graph {
    /// The last is drawn on top.
    pub(crate) series: Vec<Series>,
    /// The values at the bottom and the top.
    pub(crate) range: (f32, f32),
    /// Each series is shaded from here.
    pub(crate) level: Option<f32>,
    /// What the bottom and the top stand for.
    pub(crate) ends: [String; 2],
    pub(crate) dots: Vec<Dot>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Series {
    /// Each with the number of its move.
    pub(crate) values: Vec<(usize, f32)>,
    pub(crate) colour: Color,
    pub(crate) width: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Dot {
    pub(crate) n: usize,
    pub(crate) value: f32,
    pub(crate) colour: Color,
}

impl Graph {
    /// With a line at move `n` of `count`.
    pub(crate) fn view<'a, Message: 'a>(
        self,
        n: usize,
        count: usize,
        seek: fn(usize) -> Message,
    ) -> Element<'a, Message> {
        animated(Seeker { graph: self, n, count, seek })
    }
}

struct Seeker<Message> {
    graph: Graph,
    n: usize,
    count: usize,
    seek: fn(usize) -> Message,
}

impl<Message> Animation<Message> for Seeker<Message> {
    /// Whether the button is held.
    type State = bool;
    type Target = usize;

    fn compose(&self, _: &mut bool, drawing: &mut Drawing, _: Option<usize>) {
        let area = Rectangle::with_size(drawing.size()).shrink(INSET);
        drawing.add(Plot { graph: self.graph.clone(), area, n: self.n, count: self.count.max(1) });
    }

    fn target(&self, size: Size, point: Point) -> Option<usize> {
        let share = (point.x - INSET) / (size.width - 2.0 * INSET);
        Some((share * self.count as f32).round() as usize)
    }

    fn on_mouse(&self, is_held: &mut bool, event: &mouse::Event, pointer: Pointer<usize>) -> Option<Message> {
        match event {
            mouse::Event::ButtonPressed(mouse::Button::Left) => *is_held = pointer.target.is_some(),
            mouse::Event::ButtonReleased(mouse::Button::Left) => *is_held = false,
            _ if pointer.has_new_target => {}
            _ => return None,
        }
        pointer.target.filter(|_| *is_held).map(self.seek)
    }

    fn cursor(&self, _: Option<usize>) -> mouse::Interaction {
        mouse::Interaction::Pointer
    }
}

#[derive(PartialEq)]
struct Plot {
    graph: Graph,
    area: Rectangle,
    n: usize,
    count: usize,
}

impl Plot {
    fn at(&self, n: usize, value: f32) -> Point {
        let (Self { area, .. }, (bottom, top)) = (self, self.graph.range);
        let height = (value - bottom) / (top - bottom).max(f32::EPSILON);
        Point::new(area.x + area.width * n as f32 / self.count as f32, area.y + area.height * (1.0 - height))
    }
}

impl Sprite for Plot {
    fn bounds(&self) -> Rectangle {
        self.area.expand(INSET)
    }

    fn paint(&self, frame: &mut Frame) {
        let Self { graph, area, .. } = self;
        let base = self.at(0, graph.level.unwrap_or(graph.range.0));
        frame.fill_rectangle(Point::new(base.x, base.y.round()), Size::new(area.width, 1.0), theme::rim());
        let cursor = Point::new(self.at(self.n, 0.0).x.round(), area.y);
        frame.fill_rectangle(cursor, Size::new(1.0, area.height), theme::muted());
        for (words, y) in graph.ends.iter().zip([area.y + area.height - 8.0, area.y + 6.0]) {
            let line = Lettering::regular(words.as_str(), 11.0).shortened_to(area.width);
            let beside_cursor = cursor.x + 4.0;
            let is_crossed = cursor.x < area.x + line.width() + 2.0;
            let fits_beside = beside_cursor + line.width() < area.x + area.width;
            let left = if is_crossed && fits_beside { beside_cursor } else { area.x };
            line.paint(frame, Point::new(left + line.width() / 2.0, y), theme::muted());
        }
        for series in &graph.series {
            let points: Vec<_> = series.values.iter().map(|&(n, value)| self.at(n, value)).collect();
            if let (Some(_), [first, .., last]) = (graph.level, &points[..]) {
                let feet = [Point::new(last.x, base.y), Point::new(first.x, base.y)];
                frame.fill(
                    &draw::polygon(points.iter().copied().chain(feet)),
                    series.colour.scale_alpha(0.18),
                );
            }
            let line = Path::new(|path| {
                for &point in &points {
                    path.line_to(point);
                }
            });
            frame.stroke(&line, draw::pen(series.colour, series.width));
        }
        for dot in &graph.dots {
            draw::disc(frame, self.at(dot.n, dot.value), if dot.n == self.n { 5.5 } else { 3.5 }, dot.colour);
        }
    }
}
