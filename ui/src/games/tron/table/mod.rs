//! The Tron arena.
//!
//! Riders glide from the last tick's start to its end, so nothing is guessed and nothing jumps
//! back. One's own turn shows at once: the rider faces the new way, along a line to be taken.

mod chips;
mod exhibit;
mod floor;
mod input;
mod moments;
mod notices;
mod outline;
mod phone;
mod riders;
mod scale;
mod stadium;
mod standings;
mod study;
#[cfg(test)]
mod tests;
mod trails;
mod turn_queue;

use std::time::{Duration, Instant};

use chips::Chips;
use exhibit::Exhibit;
use floor::Floor;
use iced::{
    Element, Point, Rectangle, Size,
    keyboard::{self, Key, key::Named},
    widget::{Column, container, stack, text},
};
use input::Input;
use moments::Moments;
use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        tron::{Action, Cause, Rider, View},
    },
    room::{RoundView, Tint},
};
pub(super) use study::diagram;
use trails::Trails;

use crate::{
    effect::Effect,
    games::{
        game::{BubblePlace, GameTable},
        scene::Scene,
        tron::sounds,
    },
    theme,
    widgets::animation::{Span, animated},
    words,
};

pub(crate) struct Table {
    floor: Floor,
    trails: Trails,
    moments: Moments,
    input: Input,
    /// By seat.
    tints: Vec<Tint>,
    /// Whether the hurry has been announced.
    is_hurried: bool,
    shows_details: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    /// This hold of A has run its time, unless it was let go.
    Held(Span),
    LostFocus,
    /// From a phone's button.
    Act(Action),
}

/// All that a frame is drawn from.
#[derive(Clone, Copy)]
struct Stadium<'a> {
    table: &'a Table,
    scene: Scene<'a>,
    view: &'a View,
}

impl<'a> Stadium<'a> {
    fn riders(self) -> impl Iterator<Item = (Seat, &'a Rider)> {
        Seat::all(self.view.arena.riders.len()).zip(&self.view.arena.riders)
    }

    fn is_local(self, seat: Seat) -> bool {
        input::local_seats(self.scene).contains(&Some(seat))
    }
}

impl GameTable for Table {
    type View = View;
    type Message = Message;

    const EXHIBIT_SHAPE: f32 = 1.4;

    const FILLS_WINDOW: bool = true;

    fn new(round: &RoundView, view: &View) -> Self {
        Self {
            floor: Floor::default(),
            trails: Trails::default(),
            moments: Moments::new(view, Instant::now()),
            input: Input::default(),
            tints: round.info.lineup.iter().map(|entrant| entrant.tint).collect(),
            is_hurried: false,
            shows_details: false,
        }
    }

    fn inherit(&mut self, previous: &Self) {
        self.moments.follow_on_from(&previous.moments);
        self.input.follow_on_from(&previous.input);
        self.shows_details = previous.shows_details;
    }

    fn sync(&mut self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        self.moments.sync(view, scene.round.outcome().is_some() && !is_replay(scene), Instant::now());
        self.input.sync(scene, view);
        self.floor.sync(&view.arena);
        self.trails.sync(&view.arena, &self.tints);
        // The hurry begins once the last person's crash has been seen and heard.
        if !self.is_hurried && !view.has_fresh_crash() && scene.room.is_hurried() {
            self.is_hurried = true;
            return Effect::Sound(sounds::HURRY);
        }
        Effect::None
    }

    fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &View) -> Effect<Message> {
        if matches!(event, keyboard::Event::KeyPressed { key: Key::Named(Named::F3), repeat: false, .. }) {
            self.shows_details = !self.shows_details;
        }
        self.input.key(event, scene, view)
    }

    fn update(&mut self, message: Message, scene: Scene<'_>, _: &View) -> Effect<Message> {
        self.input.update(message, scene)
    }

    fn view<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
        stack![
            animated(Stadium { table: self, scene, view }),
            self.shows_details.then(|| container(details(scene, view)).padding([14, 26])),
            self.input.hold().map(|_| input::focus_watch()),
        ]
        .into()
    }

    fn header<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Option<Element<'a, Message>> {
        Some(animated(Chips(Stadium { table: self, scene, view })))
    }

    fn exhibit<'a, Message: 'a>(round: &'a RoundView, view: &'a View) -> Element<'a, Message> {
        animated(Exhibit { round, view })
    }

    fn finale(_: &View) -> Duration {
        moments::FINALE
    }

    fn result_area(size: Size) -> Rectangle {
        scale::result_area(size)
    }

    fn account<'a, Message: 'a>(scene: Scene<'a>, view: &View) -> Element<'a, Message> {
        standings::view(scene, view)
    }

    /// Down the stadium's left side, where the floor does not reach in a wide window.
    fn bubble_place(view: &View, seat: Seat, size: Size) -> Option<BubblePlace> {
        let side = scale::stadium(size).shrink(10.0);
        let pitch = (side.height / view.arena.riders.len() as f32).min(96.0);
        let tip = Point::new(8.0, side.y + pitch * f32::from(seat.0));
        Some(BubblePlace { tip, goes_left: false, goes_up: false })
    }

    fn about_round(_: Scene<'_>, view: &View) -> Vec<String> {
        vec![time_ridden(view)]
    }

    fn about_seat(view: &View, seat: Seat) -> Vec<String> {
        let rider = &view.arena.riders[seat.index()];
        match rider.crash {
            None => [t!("tron-riding")]
                .into_iter()
                .chain((rider.boosts_left > 0).then(|| t!("tron-boosts", count = rider.boosts_left)))
                .collect(),
            Some((_, Cause::Abandoned)) => vec![t!("tron-abandoned")],
            Some(_) => vec![t!("tron-crashed")],
        }
    }
}

/// Nobody is in a replay's room, and it shows no result and has no match.
fn is_replay(scene: Scene<'_>) -> bool {
    scene.room.me().is_none()
}

fn time_ridden(view: &View) -> String {
    words::clock((view.ticks / u32::from(view.speed)).into())
}

fn details<'a>(scene: Scene<'_>, view: &View) -> Element<'a, Message> {
    let arena = &view.arena;
    let riders = Seat::all(arena.riders.len()).zip(&arena.riders).map(|(seat, rider)| {
        t!(
            "tron-details-rider",
            seat = seat.0 + 1,
            name = scene.round.name(seat),
            x = rider.head.0,
            y = rider.head.1
        )
    });
    let lines = [t!("tron-details", tick = view.ticks, width = arena.width, height = arena.height)]
        .into_iter()
        .chain(riders);
    container(Column::with_children(lines.map(|line| text(line).size(12).into())))
        .padding(10)
        .style(theme::filled(theme::panel().scale_alpha(0.8), 8.0))
        .into()
}
