//! The winner's crown, and the confetti.

use std::time::{Duration, Instant};

use iced::{
    Element, Event, Fill, Point, Rectangle, Renderer, Size, Theme, Vector, mouse,
    widget::canvas::{self, Canvas, Frame, Geometry, Path},
    window,
};
use parlor_engine::room::Tint;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    comfort, theme,
    widgets::draw::{self, Cache},
};

const PIECES: usize = 70;
/// The confetti then hangs where it is, so that nothing is redrawn.
const FALL: Duration = Duration::from_millis(2_200);

pub(crate) fn crown<'a, Message: 'a>(width: f32) -> Element<'a, Message> {
    Canvas::new(Crown).width(width).height(width * 0.62).into()
}

pub(crate) fn confetti<'a, Message: 'a>() -> Element<'a, Message> {
    Canvas::new(Confetti).width(Fill).height(Fill).into()
}

struct Crown;

impl<Message> canvas::Program<Message> for Crown {
    type State = Cache;

    fn draw(
        &self,
        cache: &Cache,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let outline = draw::crown(Rectangle::with_size(bounds.size()));
        vec![cache.draw(renderer, bounds.size(), |frame| frame.fill(&outline, theme::ACCENT))]
    }
}

struct Confetti;

#[derive(Default)]
struct Fall {
    since: Option<Instant>,
    /// From 0 to 1.
    progress: f32,
    cache: Cache,
}

impl<Message> canvas::Program<Message> for Confetti {
    type State = Fall;

    fn update(
        &self,
        fall: &mut Fall,
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<canvas::Action<Message>> {
        let Event::Window(window::Event::RedrawRequested(now)) = event else { return None };
        if fall.progress >= 1.0 {
            return None;
        }
        let time = now.saturating_duration_since(*fall.since.get_or_insert(*now));
        fall.progress =
            if comfort::current().reduced_motion { 1.0 } else { time.div_duration_f32(FALL).min(1.0) };
        fall.cache.clear();
        (fall.progress < 1.0).then(canvas::Action::request_redraw)
    }

    fn draw(
        &self,
        fall: &Fall,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        vec![fall.cache.draw(renderer, bounds.size(), |frame| scatter(frame, fall.progress))]
    }
}

fn scatter(frame: &mut Frame, progress: f32) {
    // The same seed at every frame, so that each piece keeps its own way down.
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let still_to_fall = (1.0 - progress).powi(2);
    let size = frame.size();
    for &tint in Tint::PALETTE.iter().cycle().take(PIECES) {
        let [across, down, turn, drop]: [f32; 4] = dice.random();
        // It comes to rest thickest at the top, and lower only at the sides, where nothing is written.
        let depth = 0.05 + (2.0 * across - 1.0).powi(2) * 0.5;
        let rest = Vector::new(across * size.width, down * depth * size.height);
        let sway = (still_to_fall * 9.0 + turn * 6.0).sin() * 18.0 * still_to_fall;
        frame.with_save(|frame| {
            frame.translate(rest + Vector::new(sway, -still_to_fall * (rest.y + 20.0 + drop * 240.0)));
            frame.rotate(turn * 6.0 + still_to_fall * 12.0);
            frame.fill(&Path::rectangle(Point::new(-5.0, -2.5), Size::new(10.0, 5.0)), theme::tint(tint));
        });
    }
}
