//! The felt in a review: one decision, with nothing on show that its player could not see.

use iced::{Color, Element, Point, Rectangle, Size, Vector};
use parlor_assets::t;
use parlor_engine::games::{
    self, Seat,
    cards::{Action, Card, Move, View},
};

use super::layout;
use crate::{
    games::{
        Study,
        cards::{
            card::{self, Back, Face},
            colours, terms,
        },
        sprites::{Ground, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing, animated},
        draw,
    },
    words::{self, review::verdict},
};

/// The felt for which sizes are given.
const USUAL: Size = Size::new(640.0, 660.0);

pub(in crate::games::cards) fn diagram<'a, Message: 'a>(
    study: Study<'a>,
    before: &'a View,
) -> Element<'a, Message> {
    animated(Diagram { study, before })
}

struct Diagram<'a> {
    study: Study<'a>,
    before: &'a View,
}

/// Cards in a row under a caption, or a word in their place.
struct Group {
    caption: String,
    ink: Color,
    cards: Vec<Card>,
    instead: String,
    centre: Point,
    /// The most width that it may take, and the size of its cards if they fit.
    room: f32,
    card_scale: f32,
}

impl<Message> Animation<Message> for Diagram<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (Self { study, before }, size) = (self, drawing.size());
        let scale = (size.width / USUAL.width).min(size.height / USUAL.height).max(0.1);
        let (light, dark) = (colours::FELT_LIT, colours::FELT_SHADED);
        drawing.add(Ground {
            area: Rectangle::with_size(size),
            radius: 12.0,
            lamp: Vector::new(0.5, 0.44),
            light,
            dark,
        });
        let Some(seat) = study.turn.seat else { return };
        self.draw_others(drawing, seat, scale);
        let group = |caption: String, x: f32, y: f32, share: f32| Group {
            caption,
            ink: colours::FELT_TEXT,
            cards: Vec::new(),
            instead: t!("cards-pass"),
            centre: Point::new(size.width * x, size.height * y),
            room: size.width * share - 24.0,
            card_scale: 0.66 * scale,
        };
        let table = match before.table.trick.last() {
            Some(&(owner, play)) => {
                let caption = t!("cards-review-to-beat", name = study.round.name(owner));
                Group { cards: terms::in_order(play), ..group(caption, 0.5, 0.28, 1.0) }
            }
            None => Group {
                instead: t!("cards-review-lead", name = study.round.name(seat)),
                ..group(String::new(), 0.5, 0.28, 1.0)
            },
        };
        table.draw(drawing, scale);
        if let games::Move::Cards(what) = study.turn.what {
            let cards = if let Move::Play(play) = what { terms::in_order(play) } else { Vec::new() };
            let played = match study.note {
                Some(note) => {
                    let caption = words::list([t!("cards-review-played"), verdict(note.verdict)]);
                    Group { ink: theme::ALARM, ..group(caption, 0.25, 0.55, 0.5) }
                }
                None => group(t!("cards-review-played"), 0.5, 0.55, 1.0),
            };
            Group { cards, ..played }.draw(drawing, scale);
        }
        if let Some(games::Action::Cards(better)) = study.note.and_then(|note| note.better.first()) {
            let play = match better {
                Action::Play(cards) => {
                    before.under(&study.round.info.setup.rules).judge(cards.iter().copied().collect()).ok()
                }
                Action::Pass => None,
            };
            let cards = play.map_or_else(Vec::new, terms::in_order);
            Group { cards, ink: theme::BETTER, ..group(t!("cards-review-instead"), 0.75, 0.55, 0.5) }
                .draw(drawing, scale);
        }
        let hand = group(t!("cards-review-hand", name = study.round.name(seat)), 0.5, 0.86, 1.0);
        Group {
            cards: before.hand.iter().collect(),
            card_scale: 0.85 * scale,
            instead: String::new(),
            ..hand
        }
        .draw(drawing, scale);
    }
}

impl Diagram<'_> {
    /// Along the top: each other player's name, and how many cards they held.
    fn draw_others(&self, drawing: &mut Drawing, mover: Seat, scale: f32) {
        let players = &self.before.table.players;
        let others: Vec<_> =
            Seat::all(players.len()).cycle().skip(mover.index() + 1).take(players.len() - 1).collect();
        let width = drawing.size().width / others.len() as f32;
        for (index, seat) in others.into_iter().enumerate() {
            let player = players[seat.index()];
            let at = |x: f32, y: f32| Point::new(width * (index as f32 + 0.5) + x * scale, y * scale);
            let name = Lettering::bold(self.study.round.name(seat), 15.0 * scale).shortened_to(width - 20.0);
            drawing.add(Tag::bare(name, at(0.0, 22.0), theme::CHALK));
            drawing.add(Back(draw::centred(at(-20.0, 56.0), card::SIZE * 0.23 * scale)));
            let count = words::list(
                [player.cards.to_string()].into_iter().chain(player.passed.then(|| t!("cards-passed"))),
            );
            let ink = if player.cards == 1 { theme::ALARM } else { theme::CHALK };
            drawing.add(Tag::bare(Lettering::bold(count, 16.0 * scale), at(0.0, 56.0), ink).left_aligned());
        }
    }
}

impl Group {
    fn draw(self, drawing: &mut Drawing, scale: f32) {
        let steps = self.cards.len().saturating_sub(1) as f32;
        let fitting = self.room / (1.0 + card::INDEX * steps) / card::SIZE.width;
        let size = card::SIZE * self.card_scale.min(fitting).max(0.05);
        let above = self.centre - Vector::new(0.0, card::SIZE.height * self.card_scale / 2.0 + 16.0 * scale);
        drawing.add(Tag::bare(
            Lettering::bold(self.caption, 15.0 * scale).shrunk_to(self.room),
            above,
            self.ink,
        ));
        if self.cards.is_empty() && !self.instead.is_empty() {
            drawing.add(Tag::quiet(
                Lettering::bold(self.instead, 20.0 * scale).shrunk_to(self.room),
                self.centre,
            ));
        }
        let step = size.width * card::INDEX;
        let corner = self.centre - Vector::new(size.width + step * steps, size.height) * 0.5;
        for (&one, area) in self.cards.iter().zip(layout::row(corner, self.cards.len(), size, step)) {
            drawing.add(Face { is_covered: Some(&one) != self.cards.last(), ..Face::new(one, area) });
        }
    }
}
