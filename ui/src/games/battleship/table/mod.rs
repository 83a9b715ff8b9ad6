//! The Battleship table: arranging a fleet, then the two grids.

mod chart;
mod controls;
mod dock;
mod effects;
mod exhibit;
mod gunnery;
mod layout;
mod ocean;
mod phone;
mod prompt;
mod study;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use dock::Dock;
use exhibit::Exhibit;
use gunnery::Gunnery;
use iced::{Element, Rectangle, Size, Vector, keyboard, widget::stack};
use layout::Layout;
use ocean::Ocean;
use parlor_engine::{
    games::{
        self, Seat,
        battleship::{Action, Cell, Variant, View},
    },
    room::RoundView,
};
pub(super) use study::diagram;

use crate::{
    effect::Effect,
    games::{
        battleship::terms,
        game::{BubblePlace, GameTable},
        press::{Press, press},
        scene::Scene,
    },
    widgets::{animation::animated, muted},
};

pub(crate) struct Table {
    dock: Dock,
    /// Appears at the first key press, and goes at a click.
    cursor: Option<Cell>,
    /// The salvo so far, or the one shot that the host has been asked for.
    aimed: Vec<Cell>,
    /// The cell that was last aimed at in vain, and when.
    known: Option<(Cell, Instant)>,
    /// The cell that a guided battle points out.
    wanted: Option<Cell>,
    gunnery: Gunnery,
    seen: View,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Grab(Cell),
    Over(Cell),
    Release,
    Turn,
    Shuffle,
    Ready,
    Aim(Cell),
    Fire,
}

impl GameTable for Table {
    type View = View;
    type Message = Message;

    const EXHIBIT_SHAPE: f32 = 1.9;

    fn new(_: &RoundView, view: &View) -> Self {
        Self {
            dock: Dock::new(view.variant),
            cursor: None,
            aimed: Vec::new(),
            known: None,
            wanted: None,
            gunnery: Gunnery::default(),
            seen: view.clone(),
        }
    }

    fn sync(&mut self, _: Scene<'_>, view: &View) -> Effect<Message> {
        if self.seen != *view {
            self.gunnery.follow(&self.seen, view, Instant::now());
            self.seen = view.clone();
            self.aimed.clear();
        }
        Effect::None
    }

    fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &View) -> Effect<Message> {
        self.action_for(event, view).map_or(Effect::None, |action| scene.act(action))
    }

    fn update(&mut self, message: Message, scene: Scene<'_>, view: &View) -> Effect<Message> {
        self.cursor = None;
        self.follow(message, view).map_or(Effect::None, |action| scene.act(action))
    }

    fn view<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
        stack![animated(Ocean { table: self, scene, view }), controls::view(self, scene, view)].into()
    }

    fn guide(&mut self, wanted: Option<&games::Action>) {
        self.aimed.clear();
        self.wanted = match wanted {
            Some(games::Action::Battleship(Action::Fire(cells))) => cells.first().copied(),
            _ => None,
        };
    }

    fn exhibit<'a, Message: 'a>(_: &'a RoundView, view: &'a View) -> Element<'a, Message> {
        animated(Exhibit(view))
    }

    /// The last salvo lands, and its ship goes down.
    fn finale(view: &View) -> Duration {
        let shots = view.latest.filter(|_| view.end.is_some_and(|end| end.forfeit.is_none()));
        shots.map_or(Duration::ZERO, |(_, count)| {
            gunnery::STAGGER * count.min(5).into() + gunnery::FLIGHT + gunnery::AFTERMATH
        })
    }

    fn account<'a, Message: 'a>(scene: Scene<'a>, view: &View) -> Element<'a, Message> {
        muted(terms::ending(scene.round, view).unwrap_or_default()).into()
    }

    fn result_area(size: Size) -> Rectangle {
        Layout::result(size)
    }

    /// Beside the portrait, over the grid's title.
    fn bubble_place(view: &View, seat: Seat, size: Size) -> Option<BubblePlace> {
        let layout = Layout::new(size, view);
        // Someone who is placing their fleet has it on the right.
        let sea = layout.sea(if view.is_placing() { seat.other() } else { seat });
        Some(BubblePlace {
            tip: Layout::portrait(sea) + Vector::new(26.0, -20.0),
            goes_left: false,
            goes_up: false,
        })
    }
}

impl Table {
    fn follow(&mut self, message: Message, view: &View) -> Option<games::Action> {
        let act = |action| Some(games::Action::Battleship(action));
        match message {
            Message::Grab(cell) => self.dock.grab(cell),
            Message::Over(cell) => self.dock.drag_to(cell),
            Message::Release => self.dock.release(),
            Message::Turn => self.dock.turn(),
            Message::Shuffle => self.dock = Dock::new(view.variant),
            Message::Ready => return act(Action::Place(self.dock.ships.clone())),
            Message::Aim(cell) if view.is_my_turn() && !is_open(view, cell) => {
                self.known = Some((cell, Instant::now()))
            }
            // Off turn, the host says why not.
            Message::Aim(cell) if view.variant != Variant::Salvo || !view.is_my_turn() => {
                if view.is_my_turn() {
                    self.aimed = vec![cell];
                }
                return act(Action::Fire(vec![cell]));
            }
            Message::Aim(cell) if self.aimed.contains(&cell) => self.aimed.retain(|&aimed| aimed != cell),
            Message::Aim(cell) => {
                if !self.is_aimed(view) {
                    self.aimed.push(cell);
                }
            }
            Message::Fire => return act(Action::Fire(self.aimed.clone())),
        }
        None
    }

    fn is_aimed(&self, view: &View) -> bool {
        self.aimed.len() == usize::from(view.shots_due)
    }

    fn action_for(&mut self, event: &keyboard::Event, view: &View) -> Option<games::Action> {
        match (press(event)?, view.is_placing(), self.cursor) {
            (Press::Enter, true, _) => return self.follow(Message::Ready, view),
            (Press::Letter('s'), true, _) => return self.follow(Message::Shuffle, view),
            (Press::Letter('r'), true, _) => self.dock.turn(),
            (Press::Space, true, _) => self.dock.pick_next(),
            (Press::Arrow(right, down), true, _) => self.dock.nudge((right, down)),
            (Press::Letter(_) | Press::Escape, ..) => {}
            _ if view.turn.is_none() => {}
            (Press::Enter, ..) if view.variant == Variant::Salvo && self.is_aimed(view) => {
                return self.follow(Message::Fire, view);
            }
            (Press::Enter | Press::Space, _, Some(cell)) => return self.follow(Message::Aim(cell), view),
            (Press::Arrow(right, down), _, Some(cell)) => {
                self.cursor = cell.step((right, down)).or(Some(cell))
            }
            (_, _, None) => self.cursor = Some((4, 4).into()),
        }
        None
    }
}

/// Whether the viewer may fire at this cell.
fn is_open(view: &View, cell: Cell) -> bool {
    view.target().is_some_and(|waters| waters.open(view.variant).any(|open| open == cell))
}
