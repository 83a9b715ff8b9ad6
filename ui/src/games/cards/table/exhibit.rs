//! The felt on the big screen: how many cards each seat holds, and the trick. It never draws a hand.

use iced::{Point, Rectangle, Size, Vector};
use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        cards::{Play, View},
    },
    room::RoundView,
};

use super::{layout, seats};
use crate::{
    games::{
        cards::{
            card::{self, Back, Face},
            colours, terms,
        },
        sprites::{Ground, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing},
        draw,
    },
    words,
};

/// The felt for which sizes are given.
const USUAL: Size = Size::new(330.0, 210.0);

pub(super) struct Exhibit<'a> {
    pub(super) round: &'a RoundView,
    pub(super) view: &'a View,
}

impl<Message> Animation<Message> for Exhibit<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (size, table) = (drawing.size(), &self.view.table);
        let scale = (size.width / USUAL.width).min(size.height / USUAL.height).max(0.1);
        drawing.add(Ground {
            area: Rectangle::with_size(size),
            radius: 0.0,
            lamp: Vector::new(0.5, 0.6),
            light: colours::FELT_LIT,
            dark: colours::FELT_SHADED,
        });
        for seat in Seat::all(table.players.len()) {
            self.draw_seat(drawing, seat, scale);
        }
        let middle = Point::new(size.width / 2.0, (size.height + 44.0 * scale) / 2.0);
        let (seat, play, about) = match (table.trick.last(), table.last_trick.last()) {
            (Some(&(seat, play)), _) => (seat, play, words::capitalised(&terms::play(table.house, play))),
            (None, Some(&(seat, play))) => (seat, play, t!("cards-took-trick")),
            (None, None) => return,
        };
        lay(drawing, play, middle, scale, table.trick.is_empty());
        let caption = Lettering::bold(words::list([self.round.name(seat).to_owned(), about]), 15.0 * scale);
        let below = middle + Vector::new(0.0, 64.0 * scale);
        drawing.add(Tag::bare(caption.shrunk_to(size.width - 16.0), below, colours::FELT_TEXT));
    }
}

impl Exhibit<'_> {
    /// The seats share the top edge equally, as their names above it do.
    fn draw_seat(&self, drawing: &mut Drawing, seat: Seat, scale: f32) {
        let players = &self.view.table.players;
        let (player, width) = (players[seat.index()], drawing.size().width / players.len() as f32);
        let at = |x: f32, y: f32| Point::new(width * (seat.index() as f32 + 0.5) + x * scale, y * scale);
        if player.cards > 0 {
            drawing.add(Back(draw::centred(at(-17.0, 25.0), card::SIZE * 0.23 * scale)));
            let ink = if player.cards == 1 { theme::ALARM } else { theme::CHALK };
            let count = Lettering::bold(player.cards.to_string(), 24.0 * scale);
            drawing.add(Tag::bare(count, at(0.0, 25.0), ink).left_aligned());
        }
        if let Some(status) = seats::standing(self.view, seat).or(player.passed.then(|| t!("cards-passed"))) {
            let line = Lettering::bold(status, 12.0 * scale).shrunk_to(width - 20.0 * scale);
            drawing.add(Tag::quiet(line, at(0.0, if player.cards > 0 { 57.0 } else { 25.0 })));
        }
    }
}

fn lay(drawing: &mut Drawing, play: Play, middle: Point, scale: f32, is_dimmed: bool) {
    let cards = terms::in_order(play);
    let steps = cards.len().saturating_sub(1) as f32;
    // A long run is made smaller, so that each card's rank still shows.
    let widest = (drawing.size().width - 20.0) / (1.0 + card::INDEX * steps);
    let size = card::SIZE * (0.66 * scale).min(widest / card::SIZE.width).max(0.05);
    let step = size.width * card::INDEX;
    let corner = middle - Vector::new(size.width + step * steps, size.height) * 0.5;
    for (&one, area) in cards.iter().zip(layout::row(corner, cards.len(), size, step)) {
        drawing.add(Face { is_dimmed, is_covered: Some(&one) != cards.last(), ..Face::new(one, area) });
    }
}
