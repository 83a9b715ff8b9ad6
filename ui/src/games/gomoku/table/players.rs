//! Each player beside the board: portrait, name, stone and clock.

use iced::{Color, Point, Rectangle, Vector, widget::canvas::Frame};
use parlor_engine::games::{Seat, gomoku::View};

use super::layout::Layout;
use crate::{
    games::{
        gomoku::{colours, stone::Stone, terms},
        scene::{LOW_CLOCK, Scene},
        sprites::{SeatPortrait, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Drawing, Sprite},
        draw,
    },
    words,
};

pub(super) fn draw(drawing: &mut Drawing, layout: Layout, scene: Scene<'_>, view: &View, seat: Seat) {
    let area = layout.player(seat == view.seat.unwrap_or_default());
    let at = |x: f32, y: f32| area.position() + Vector::new(x, y);
    let edge = if view.turn == Some(seat) { theme::highlight() } else { theme::edge() };
    drawing.add(Plate { area, edge, fill: theme::panel() });
    if let Some(portrait) = SeatPortrait::new(scene, seat, at(40.0, 40.0), 23.0) {
        drawing.add(portrait);
    }
    let score = scene.score(seat).map(|score| Lettering::bold(words::number(score), 16.0));
    let room = area.width - 100.0 - score.as_ref().map_or(0.0, Lettering::width);
    let name = Lettering::bold(scene.round.name(seat), 16.0).shortened_to(room);
    drawing.add(Tag::bare(name, at(78.0, 22.0), theme::text()).left_aligned());
    if let Some(score) = score {
        drawing.add(Tag::bare(score, at(area.width - 14.0, 22.0), theme::muted()).right_aligned());
    }
    let clock = scene.room.clock_left(seat, scene.now);
    if let Some(colour) = view.colour_of(seat) {
        // On wood, or the black stone would vanish in the dark theme.
        drawing.add(Plate {
            area: draw::centred(at(93.0, 54.0), [30.0, 30.0].into()),
            edge: colours::WOOD,
            fill: colours::WOOD,
        });
        drawing.add(Stone::new(at(93.0, 53.5), 11.5, colour));
        if clock.is_none() {
            let name = Lettering::regular(words::capitalised(&terms::colour(colour)), 14.0);
            drawing.add(Tag::bare(name, at(116.0, 54.0), theme::muted()).left_aligned());
        }
    }
    if let Some(left) = clock {
        drawing.add(Clock {
            seconds: words::seconds(left),
            is_low: left <= LOW_CLOCK,
            is_running: view.turn == Some(seat),
            centre: at(area.width - 60.0, 55.0),
        });
    }
}

#[derive(PartialEq)]
struct Plate {
    area: Rectangle,
    edge: Color,
    fill: Color,
}

impl Sprite for Plate {
    fn bounds(&self) -> Rectangle {
        self.area
    }

    fn paint(&self, frame: &mut Frame) {
        frame.fill(&draw::rounded(self.area, 12.0), self.edge);
        frame.fill(&draw::rounded(self.area.shrink(1.5), 10.5), self.fill);
    }
}

#[derive(PartialEq)]
struct Clock {
    seconds: u128,
    is_low: bool,
    is_running: bool,
    centre: Point,
}

impl Sprite for Clock {
    fn bounds(&self) -> Rectangle {
        draw::centred(self.centre, [100.0, 36.0].into())
    }

    fn paint(&self, frame: &mut Frame) {
        // A low clock is filled in, so that it stands out without its colour too.
        if self.is_low {
            frame.fill(&draw::rounded(self.bounds(), 8.0), theme::MARK);
        }
        let ink = match (self.is_low, self.is_running) {
            (true, _) => Color::WHITE,
            (false, true) => theme::highlight(),
            (false, false) => theme::muted(),
        };
        Lettering::bold(words::clock(self.seconds), 29.0).shrunk_to(92.0).paint(frame, self.centre, ink);
    }
}
