//! The canvas: cards that glide to their places, and choosing them with the mouse.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use iced::{
    Event, Point, Rectangle, Renderer, Size, Theme, Vector, mouse,
    widget::canvas::{self, Frame, Geometry},
    window,
};
use parlor_engine::{
    games::cards::{Card, View},
    room::{RoundInfo, RoundView},
};

use super::{Message, Table, felt, layout::Layout};
use crate::{
    comfort,
    games::cards::{card, colours},
    theme,
    widgets::draw::{self, Cache},
};

const GLIDE: Duration = Duration::from_millis(240);
/// For a card that only rises, or closes a gap.
const NUDGE: Duration = Duration::from_millis(90);
const DEALING_GAP: Duration = Duration::from_millis(35);

pub(super) struct Surface<'a> {
    pub(super) table: &'a Table,
    pub(super) round: &'a RoundView,
    pub(super) view: &'a View,
}

/// A card that is face up, and where it belongs.
#[derive(Clone, Copy, PartialEq)]
struct Sprite {
    card: Card,
    area: Rectangle,
    /// Where it comes from if it is new on screen, and how long it waits there.
    entrance: (Point, Duration),
    dimmed: bool,
    edge: Option<iced::Color>,
}

#[derive(Clone, Copy)]
struct Glide {
    from: Rectangle,
    to: Rectangle,
    start: Instant,
    length: Duration,
}

#[derive(Default)]
pub(super) struct Motion {
    /// The round that these cards belong to.
    round: Option<RoundInfo>,
    glides: HashMap<Card, Glide>,
    /// As of this frame.
    shown: Vec<Sprite>,
    cache: Cache,
    /// While the button is down: whether the cards dragged over are being chosen or put back.
    dragging: Option<bool>,
}

impl Glide {
    fn at(self, now: Instant) -> Rectangle {
        let time = now.saturating_duration_since(self.start).div_duration_f32(self.length).min(1.0);
        let left = (1.0 - time).powi(3);
        let size = self.to.size() * (1.0 + (self.from.width / self.to.width - 1.0) * left);
        Rectangle::new(self.to.position() + (self.from.position() - self.to.position()) * left, size)
    }
}

impl Motion {
    /// False once everything is at rest.
    fn advance(&mut self, mut sprites: Vec<Sprite>, now: Instant) -> bool {
        if comfort::current().reduced_motion {
            self.glides.clear();
            self.show(sprites);
            return false;
        }
        self.glides.retain(|card, _| sprites.iter().any(|sprite| sprite.card == *card));
        sprites.retain_mut(|sprite| {
            let ((origin, wait), to) = (sprite.entrance, sprite.area);
            let from = Rectangle::new(origin - Vector::from(to.size()) * 0.2, to.size() * 0.4);
            let glide = self.glides.entry(sprite.card).or_insert(Glide {
                from,
                to,
                start: now + wait,
                length: GLIDE,
            });
            if glide.to != to {
                let is_near = glide.to.position().distance(to.position()) < to.width / 2.0;
                *glide = Glide {
                    from: glide.at(now),
                    to,
                    start: now,
                    length: if is_near { NUDGE } else { GLIDE },
                };
            }
            sprite.area = glide.at(now);
            glide.start <= now
        });
        self.show(sprites);
        self.glides.values().any(|glide| now < glide.start + glide.length)
    }

    fn show(&mut self, sprites: Vec<Sprite>) {
        if sprites != self.shown {
            self.shown = sprites;
            self.cache.clear();
        }
    }
}

impl Surface<'_> {
    fn hand(&self, layout: Layout) -> impl Iterator<Item = Sprite> {
        let Table { order, chosen, cursor, .. } = self.table;
        order.iter().zip(layout.hand(order.len())).zip(0..).map(move |((&card, area), index)| Sprite {
            card,
            area: if chosen.contains(card) { area + layout.lift() } else { area },
            entrance: (layout.pile_centre(), DEALING_GAP * index),
            dimmed: false,
            edge: (*cursor == Some(index as usize))
                .then_some(theme::CURSOR)
                .or(chosen.contains(card).then_some(theme::ACCENT)),
        })
    }

    /// From the back to the front. A finished trick lingers, dimmed, until the next lead.
    fn sprites(&self, layout: Layout) -> Vec<Sprite> {
        let table = &self.view.table;
        let trick = if table.trick.is_empty() { &table.last_trick } else { &table.trick };
        // Open hands leave no room for the play that was beaten.
        let depth = if self.view.hands.is_empty() { 2 } else { 1 };
        let pile = trick.iter().rev().take(depth).enumerate().rev().flat_map(|(depth, &(seat, play))| {
            let (entrance, dimmed) =
                ((layout.seat(self.view, seat), Duration::ZERO), depth > 0 || table.trick.is_empty());
            let mut cards: Vec<_> = play.cards.iter().collect();
            cards.sort_by_key(|&card| play.is_kicker(card));
            let areas = layout.pile(cards.len(), depth);
            cards.into_iter().zip(areas).map(move |(card, area)| Sprite {
                card,
                area,
                entrance,
                dimmed,
                edge: None,
            })
        });
        pile.chain(self.hand(layout)).collect()
    }

    /// A chosen card also answers where it stood before it rose, so that a drag keeps its line.
    fn pointed(&self, bounds: Rectangle, cursor: mouse::Cursor) -> Option<Card> {
        let (layout, point) = (Layout::new(bounds.size()), cursor.position_in(bounds)?);
        let is_under = |area: Rectangle| Rectangle { height: bounds.height - area.y, ..area }.contains(point);
        self.hand(layout).filter(|sprite| is_under(sprite.area)).last().map(|sprite| sprite.card)
    }
}

impl canvas::Program<Message> for Surface<'_> {
    type State = Motion;

    fn update(
        &self,
        motion: &mut Motion,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<canvas::Action<Message>> {
        let message = match event {
            Event::Window(window::Event::RedrawRequested(now)) => {
                if motion.round.as_ref() != Some(&self.round.info) {
                    *motion = Motion { round: Some(self.round.info.clone()), ..Motion::default() };
                }
                return motion
                    .advance(self.sprites(Layout::new(bounds.size())), *now)
                    .then(canvas::Action::request_redraw);
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                let card = self.pointed(bounds, cursor)?;
                let on = !self.table.chosen.contains(card);
                motion.dragging = Some(on);
                Message::Choose(card, on)
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                let (card, on) = (self.pointed(bounds, cursor)?, motion.dragging?);
                (self.table.chosen.contains(card) != on).then_some(Message::DragTo(card, on))?
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                motion.dragging = None;
                return None;
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) if cursor.is_over(bounds) => {
                Message::Play
            }
            _ => return None,
        };
        Some(canvas::Action::publish(message))
    }

    fn draw(
        &self,
        motion: &Motion,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let layout = Layout::new(bounds.size());
        let felt = self
            .table
            .felt
            .draw(renderer, bounds.size(), |frame| felt::draw(frame, layout, self.round, self.view));
        // Software rendering repaints all of a cache's bounds, so they are kept tight.
        let areas = motion.shown.iter().map(|sprite| sprite.area.expand(6.0));
        let reach = areas.reduce(|all, area| all.union(&area)).unwrap_or(Rectangle::with_size(Size::UNIT));
        let cards = motion.cache.draw_with_bounds(renderer, reach, |frame| {
            for sprite in &motion.shown {
                paint(frame, sprite);
            }
        });
        vec![felt, cards]
    }

    fn mouse_interaction(&self, _: &Motion, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Interaction {
        self.pointed(bounds, cursor).map_or(mouse::Interaction::default(), |_| mouse::Interaction::Pointer)
    }
}

fn paint(frame: &mut Frame, sprite: &Sprite) {
    card::face(frame, sprite.card, sprite.area);
    if sprite.dimmed {
        frame.fill(&card::outline(sprite.area), colours::FELT.scale_alpha(0.55));
    }
    if let Some(colour) = sprite.edge {
        frame.stroke(&card::outline(sprite.area), draw::pen(colour, 3.0));
    }
}
