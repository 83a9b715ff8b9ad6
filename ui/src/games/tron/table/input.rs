//! What the keys do during a ride: steering, pausing, giving up, and the offer of WASD.

use std::time::{Duration, Instant};

use iced::{
    Element, Event, Rectangle, Renderer, Theme,
    keyboard::{
        self, Key,
        key::{Code, Named, Physical},
    },
    mouse,
    widget::canvas::{self, Canvas, Geometry},
    window,
};
use parlor_assets::t;
use parlor_engine::{
    games::{
        self, Seat,
        tron::{Action, Heading, Phase, Rider, View},
    },
    node::{Command, Preference},
    room::wire::Request,
};

use super::{Message, turn_queue::TurnQueue};
use crate::{
    effect::Effect,
    games::{
        scene::Scene,
        tron::controls::{Bindings, Control},
    },
    widgets::animation::Span,
};

/// Far longer than anyone holds a key to turn.
const HOLD_TO_ABANDON: Duration = Duration::from_millis(1_500);
const OFFER_TIME: Duration = Duration::from_secs(6);

/// The viewer's seat, and the second rider's.
pub(super) fn local_seats(scene: Scene<'_>) -> [Option<Seat>; 2] {
    [scene.round.seat, scene.room.companion_seat()]
}

#[derive(Default)]
pub(super) struct Input {
    /// In the order of [`local_seats`].
    queues: [TurnQueue; 2],
    /// While A is held. The ride is given up at its end.
    hold: Option<Span>,
    offer: Option<Span>,
}

impl Input {
    pub(super) fn follow_on_from(&mut self, previous: &Self) {
        self.offer = previous.offer;
    }

    pub(super) fn hold(&self) -> Option<Span> {
        self.hold
    }

    /// When WASD is on offer. Whoever holds A may well have meant to turn left.
    pub(super) fn offer(&self) -> Option<Span> {
        self.hold.or(self.offer)
    }

    /// The turns of a rider at this keyboard that the host has not applied yet.
    pub(super) fn turns(&self, seat: Seat, scene: Scene<'_>) -> Vec<Heading> {
        let queues = self.queues.iter().zip(local_seats(scene)).filter(|(_, local)| *local == Some(seat));
        queues.flat_map(|(queue, _)| queue.pending()).collect()
    }

    pub(super) fn sync(&mut self, scene: Scene<'_>, view: &View) {
        for (queue, seat) in self.queues.iter_mut().zip(local_seats(scene)) {
            if let Some(seat) = seat {
                queue.sync(view, &view.arena.riders[seat.index()]);
            }
        }
        if own_rider(scene, view).is_none() {
            self.hold = None;
        }
    }

    pub(super) fn update(&mut self, message: Message, scene: Scene<'_>) -> Effect<Message> {
        match message {
            Message::Held(span) if self.hold == Some(span) => {
                self.hold = None;
                return scene.act(games::Action::Resign);
            }
            // That hold was let go.
            Message::Held(_) => {}
            Message::LostFocus => self.hold = None,
            Message::Act(action) => return scene.act(games::Action::Tron(action)),
        }
        Effect::None
    }

    pub(super) fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &View) -> Effect<Message> {
        match event {
            keyboard::Event::KeyPressed { key, physical_key, modifiers, repeat: false, .. } => {
                let is_offered = self.offer().is_some_and(|offer| Instant::now() < offer.end());
                // Whoever presses another key is still playing.
                self.hold = None;
                if let Some(control) = Bindings(&scene.settings.keys).control(*physical_key) {
                    return self.drive(control, scene, view).map_or(Effect::None, Effect::from);
                } else if scene.round.seat.is_some() && !modifiers.command() {
                    return self.other_key(key, *physical_key, is_offered, scene, view);
                }
            }
            keyboard::Event::KeyReleased { key, physical_key, .. }
                if letter(key, *physical_key) == Some('a') =>
            {
                self.hold = None;
            }
            _ => {}
        }
        Effect::None
    }

    fn drive(&mut self, control: Control, scene: Scene<'_>, view: &View) -> Option<Request> {
        self.act(control.rider, control.action, scene, view)
    }

    /// A turn or a boost for the first or the second of the [`local_seats`], if that rider can make it.
    pub(super) fn act(
        &mut self,
        local: usize,
        action: Action,
        scene: Scene<'_>,
        view: &View,
    ) -> Option<Request> {
        let seat = local_seats(scene)[local]?;
        let rider = riding(seat, scene, view).filter(|_| !matches!(view.phase, Phase::Paused(_)))?;
        let action = match action {
            Action::Steer(heading, _) => self.queues[local].steer(heading, rider)?,
            boost => (rider.boosts_left > 0).then_some(boost)?,
        };
        Some(scene.round.request_for(seat, games::Action::Tron(action)))
    }

    /// A key that steers nobody.
    fn other_key(
        &mut self,
        key: &Key,
        physical: Physical,
        is_offered: bool,
        scene: Scene<'_>,
        view: &View,
    ) -> Effect<Message> {
        let is_at = |codes: &[Code]| codes.iter().any(|&code| physical == Physical::Code(code));
        // Beside the other three, A is a turn to the left, and must never give the ride up.
        if is_at(&[Code::KeyW, Code::KeyS, Code::KeyD]) || is_offered && is_at(&[Code::KeyA]) {
            self.offer = Some(Span::new(Instant::now(), OFFER_TIME));
            // It steers meanwhile, since a ride does not wait for an answer.
            let control = Bindings(&Bindings(&scene.settings.keys).with_wasd()).control(physical);
            return control
                .and_then(|control| self.drive(control, scene, view))
                .map_or(Effect::None, Effect::from);
        }
        match (key, letter(key, physical)) {
            (Key::Named(Named::Enter), _) if is_offered && scene.round.outcome().is_none() => {
                self.offer = None;
                let keys = Preference::Keys(Bindings(&scene.settings.keys).with_wasd());
                return Effect::both(Effect::Send(Command::Prefer(keys)), Effect::Remark(t!("tron-wasd-on")));
            }
            (Key::Named(Named::Escape), _) => self.offer = None,
            (_, Some('p')) => return pause_or_resume(scene, view).map_or(Effect::None, Effect::from),
            (_, Some('a')) if own_rider(scene, view).is_some() => {
                let hold = Span::new(Instant::now(), HOLD_TO_ABANDON);
                self.hold = Some(hold);
                return Effect::after(hold.length, Message::Held(hold));
            }
            _ => {}
        }
        Effect::None
    }
}

pub(super) fn riding<'a>(seat: Seat, scene: Scene<'_>, view: &'a View) -> Option<&'a Rider> {
    view.arena.riders.get(seat.index()).filter(|rider| rider.is_riding() && scene.round.outcome().is_none())
}

pub(super) fn own_rider<'a>(scene: Scene<'_>, view: &'a View) -> Option<&'a Rider> {
    riding(scene.round.seat?, scene, view)
}

fn pause_or_resume(scene: Scene<'_>, view: &View) -> Option<Request> {
    if matches!(view.phase, Phase::Paused(_)) {
        return scene.round.request(games::Action::Tron(Action::Resume));
    }
    let seat = local_seats(scene).into_iter().flatten().find(|&seat| riding(seat, scene, view).is_some())?;
    Some(scene.round.request_for(seat, games::Action::Tron(Action::Pause)))
}

fn letter(key: &Key, physical: Physical) -> Option<char> {
    key.to_latin(physical).map(|letter| letter.to_ascii_lowercase())
}

/// Tells when the window loses the keyboard, after which it would never hear that A was let go.
pub(super) fn focus_watch<'a>() -> Element<'a, Message> {
    Canvas::new(FocusWatch).width(0).height(0).into()
}

struct FocusWatch;

impl canvas::Program<Message> for FocusWatch {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<canvas::Action<Message>> {
        matches!(event, Event::Window(window::Event::Unfocused))
            .then(|| canvas::Action::publish(Message::LostFocus))
    }

    fn draw(&self, (): &(), _: &Renderer, _: &Theme, _: Rectangle, _: mouse::Cursor) -> Vec<Geometry> {
        Vec::new()
    }
}
