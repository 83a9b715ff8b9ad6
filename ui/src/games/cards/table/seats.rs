//! Each player on the felt: portrait, name and score, the cards that they hold, and how they stand.

use iced::{Point, Rectangle, Size, Vector, widget::canvas::Frame};
use parlor_assets::t;
use parlor_engine::games::{
    Seat,
    cards::{Cards, Standing, View},
};

use super::{
    effects::{Crown, Snowflake},
    layout::{self, Layout, Side},
};
use crate::{
    games::{
        cards::{
            card::{self, Back, Face},
            terms,
        },
        scene::Scene,
        sprites::{SeatPortrait, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Drawing, Sprite},
    },
    words,
};

/// `undealt` cards of each hand have not arrived yet. `is_settled` once no points are in the air.
pub(super) fn draw(
    drawing: &mut Drawing,
    scene: Scene<'_>,
    view: &View,
    seat: Seat,
    undealt: u8,
    is_settled: bool,
) {
    let (layout, side) = (Layout::new(drawing.size()), Side::of(view, seat));
    let player = view.table.players[seat.index()];
    if let Some(portrait) = SeatPortrait::new(scene, seat, layout.portrait(side), layout.portrait_radius()) {
        drawing.add(portrait);
    }
    drawing.add(name_plate(scene, seat, layout, side, is_settled));
    if player.standing == Standing::Out(0) && undealt == 0 {
        drawing.add(Crown { head: layout.portrait(side), radius: layout.portrait_radius() });
    }
    if player.standing == Standing::Frozen {
        let radius = layout.portrait_radius();
        drawing.add(Snowflake {
            centre: layout.portrait(side) + Vector::new(radius, -radius) * 0.8,
            radius: radius * 0.5,
        });
    }

    let count = player.cards.saturating_sub(undealt);
    let is_hand_on_show = view.seat == Some(seat) || !view.hands.is_empty();
    let is_last_card = player.cards == 1 && player.standing == Standing::Playing && view.table.turn.is_some();
    let text = |words| Lettering::bold(words, layout.text(13.0));
    let status = standing(view, seat).map(|words| (words, false));
    let status = status.or(is_last_card.then(|| (t!("cards-last-card"), true)));
    let mut below = match side {
        Side::Bottom => layout.name(side) + Vector::new(0.0, layout.text(28.0)),
        Side::Left | Side::Top | Side::Right => layout.fan(side),
    };
    if !is_hand_on_show && count > 0 {
        drawing.add(Fan { centre: layout.fan(side), count, card: layout.held_card(side).size() });
        let plate = if is_last_card { theme::MARK } else { theme::INK };
        let badge = layout.fan(side) + Vector::new(0.0, 16.0 * layout.scale);
        drawing.add(Tag { plate: Some(plate), ..Tag::quiet(text(count.to_string()), badge) });
        if side != Side::Bottom {
            below.y += layout.text(46.0);
        }
    } else if view.table.turn.is_some() && side != Side::Bottom && count > 0 {
        return open_hand(drawing, layout, side, view.hands.get(seat.index()).copied().unwrap_or_default());
    }
    let own_count = (side == Side::Bottom && count > 0).then(|| (t!("cards-count", count = count), false));
    if let Some((words, is_warning)) = status.or(own_count) {
        let tag = Tag::quiet(text(words).shrunk_to(layout.name_width()), below);
        drawing.add(if is_warning { Tag { plate: Some(theme::MARK), ..tag } } else { tag });
    }
}

fn name_plate(scene: Scene<'_>, seat: Seat, layout: Layout, side: Side, is_settled: bool) -> Tag {
    // The room adds a deal to the totals at once, and the table does when its points have landed.
    let of_deal = scene.round.outcome().and_then(|outcome| outcome.scores.get(seat.index()).copied());
    let in_the_air = of_deal.filter(|_| !is_settled).unwrap_or(0);
    let score =
        scene.score(seat).map(|total| format!(" · {}", words::number(total.saturating_sub(in_the_air))));
    let score = score.unwrap_or_default();
    let text = |words| Lettering::bold(words, layout.text(14.0));
    // A name is made a little smaller before it is cut.
    let room = layout.name_width() * 1.2 - text(score.clone()).width();
    let name = text(scene.round.name(seat).to_owned()).shortened_to(room);
    let line = text(name.words + &score).shrunk_to(layout.name_width());
    Tag::quiet(line, layout.name(side)).kept_between(2.0, layout.size.width - 2.0)
}

/// `None` for someone who is still playing.
pub(super) fn standing(view: &View, seat: Seat) -> Option<String> {
    match view.table.players[seat.index()].standing {
        Standing::Playing => None,
        Standing::Out(before) => {
            Some(t!("cards-out", place = terms::place(before.saturating_add(1), view.table.players.len())))
        }
        Standing::Sunk(_) => Some(t!("cards-sunk")),
        Standing::Frozen => Some(t!("cards-frozen")),
    }
}

/// In a replay, a small hand takes the place of the fan.
fn open_hand(drawing: &mut Drawing, layout: Layout, side: Side, hand: Cards) {
    let card = card::SIZE * layout.scale * 0.4;
    let step = (card.width * card::INDEX).ceil();
    let in_a_row = if side.is_flank() { 6 } else { 16 };
    let corner = layout.fan(side) - Vector::new(62.0, 32.0) * layout.scale;
    let cards: Vec<_> = hand.iter().collect();
    for (line, cards) in cards.chunks(in_a_row).enumerate() {
        let corner = corner + Vector::new(0.0, card.height * 0.52 * line as f32);
        for (&one, area) in cards.iter().zip(layout::row(corner, cards.len(), card, step)) {
            drawing.add(Face::new(one, area));
        }
    }
}

/// Cards held face down.
#[derive(Debug, PartialEq)]
pub(super) struct Fan {
    centre: Point,
    pub(super) count: u8,
    card: Size,
}

impl Sprite for Fan {
    fn bounds(&self) -> Rectangle {
        Rectangle::new(self.centre, Size::ZERO).expand([self.card.height * 0.75, self.card.height * 1.2])
    }

    fn paint(&self, frame: &mut Frame) {
        // The cards turn about a point below them.
        let arm = self.card.height * 0.9;
        let step = (1.3 / f32::from(self.count)).min(0.16);
        let back = Back(Rectangle::new(
            Point::new(-self.card.width / 2.0, -arm - self.card.height / 2.0),
            self.card,
        ));
        for index in 0..self.count {
            frame.with_save(|frame| {
                frame.translate(self.centre - Point::ORIGIN + Vector::new(0.0, arm));
                frame.rotate(step * (f32::from(index) - f32::from(self.count - 1) / 2.0));
                if index + 1 == self.count { back.paint(frame) } else { back.paint_plain(frame) }
            });
        }
    }
}

/// What a seat has won or lost in this deal.
pub(super) fn purse(layout: Layout, side: Side, points: i32) -> Tag {
    Tag::points(points, layout.purse(side), layout.text(17.0))
}
