//! The table itself, and the other players round it.

use iced::{
    Color, Point, Rectangle, Size, Vector,
    widget::canvas::{Frame, Path},
};
use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        cards::{Standing, View},
    },
    room::RoundView,
};

use super::layout::Layout;
use crate::{
    games::cards::{card, colours, terms},
    theme,
    widgets::draw,
    words,
};

/// Names longer than this would reach the cards in the middle.
const NAME_CHARS: usize = 14;
const RIM: f32 = 10.0;

pub(super) fn draw(frame: &mut Frame, layout: Layout, round: &RoundView, view: &View) {
    let radius = layout.felt.height * 0.3;
    frame.fill(&draw::rounded(layout.felt, radius), colours::FELT_RIM);
    frame.fill(&draw::rounded(layout.felt.shrink(RIM), radius - RIM), colours::FELT);
    frame.stroke(
        &draw::rounded(layout.felt.shrink(40.0), radius - 40.0),
        draw::pen(Color::WHITE.scale_alpha(0.07), 1.0),
    );
    for seat in Seat::all(view.table.players.len()) {
        if Some(seat) != view.seat {
            player(frame, layout, round, view, seat);
        } else if let Some(mark) = mark(view, seat) {
            badge(frame, layout.on_felt(0.72, 0.9), mark);
        }
    }
    let caption = match (view.table.trick.last(), view.table.last_trick.last()) {
        (Some(&(seat, play)), _) => {
            t!("cards-by", what = terms::play(view.table.house, play), name = round.name(seat))
        }
        (None, Some(&(seat, _))) => t!("cards-took-trick", name = round.name(seat)),
        (None, None) => return,
    };
    let under_pile = layout.pile_centre() + Vector::new(0.0, 57.0 * layout.scale + 18.0);
    frame.fill_text(draw::label(
        words::capitalised(&caption),
        under_pile,
        14.0,
        colours::FELT_TEXT,
        theme::REGULAR,
    ));
}

fn player(frame: &mut Frame, layout: Layout, round: &RoundView, view: &View, seat: Seat) {
    let Some(entrant) = round.info.entrant(seat) else { return };
    let (centre, radius) = (layout.seat(view, seat), 24.0 * layout.scale);
    if view.table.turn == Some(seat) {
        frame.stroke(&Path::circle(centre, radius + 5.0), draw::pen(theme::ACCENT, 3.0));
    }
    draw::disc(frame, centre, radius, theme::tint(entrant.tint));
    frame.fill_text(draw::label(entrant.name.initial().into(), centre, radius, theme::INK, theme::BOLD));

    let count = view.table.players[seat.index()].cards;
    let label = |chars| {
        let name = words::shortened(entrant.name.as_str(), chars);
        if count == 0 { name } else { t!("cards-seat", name = name, count = count) }
    };
    let room = 2.0 * (layout.felt.width / 2.0 - (centre.x - layout.felt.center_x()).abs() - RIM);
    let fits = |label: &String| draw::width(label, 14.0, theme::BOLD) <= room;
    let label = (2..=NAME_CHARS).rev().map(label).find(fits).unwrap_or_else(|| label(2));
    let below = centre + Vector::new(0.0, radius + 18.0);
    // A spectator sees one player below the table.
    let ink = if layout.felt.contains(below) { theme::CHALK } else { theme::text() };
    frame.fill_text(draw::label(label, below, 14.0, ink, theme::BOLD));

    let (size, step) = (Size::new(30.0, 42.0) * layout.scale, (7.0 * layout.scale).round());
    let left = (below.x - (size.width + step * (f32::from(count) - 1.0)) / 2.0).round();
    // Hands are known at the end of a deal, and all through a replay.
    let open = view.hands.get(seat.index());
    let at_side = (centre.x - layout.felt.center_x()).abs() > 1.0;
    if let Some(hand) = open {
        let (cards, size) = (hand.iter().collect::<Vec<_>>(), card::SIZE * 0.56 * layout.scale);
        for (line, cards) in cards.chunks(if at_side { 8 } else { 16 }).enumerate() {
            let step = size.width * 0.42;
            let corner = below
                + Vector::new(
                    -(size.width + step * (cards.len() - 1) as f32) / 2.0,
                    14.0 + size.height * 0.55 * line as f32,
                );
            for (index, &card) in cards.iter().enumerate() {
                card::face(frame, card, Rectangle::new(corner + Vector::new(step * index as f32, 0.0), size));
            }
        }
    }
    for index in (0..count).filter(|_| open.is_none()) {
        card::back(
            frame,
            Rectangle::new(Point::new(left + step * f32::from(index), (below.y + 14.0).round()), size),
        );
    }
    if let Some(mark) = mark(view, seat) {
        badge(
            frame,
            centre + if at_side { Vector::new(0.0, -radius - 24.0) } else { Vector::new(radius + 70.0, 0.0) },
            mark,
        );
    }
}

/// Its words, and whether it is a warning.
fn mark(view: &View, seat: Seat) -> Option<(String, bool)> {
    let player = view.table.players[seat.index()];
    let words = match player.standing {
        Standing::Out(before) => t!("cards-out", place = words::place(before.saturating_add(1))),
        Standing::Sunk(_) => t!("cards-sunk"),
        Standing::Frozen => t!("cards-frozen"),
        Standing::Playing if player.cards == 1 && !view.table.house.is_tien_len() => {
            return Some((t!("cards-last-card"), true));
        }
        Standing::Playing => player.passed.then(|| t!("cards-passed"))?,
    };
    Some((words, false))
}

fn badge(frame: &mut Frame, centre: Point, (words, warns): (String, bool)) {
    let size = Size::new(24.0 + draw::width(&words, 13.0, theme::REGULAR), 26.0);
    let area = Rectangle::new(centre - Vector::from(size) * 0.5, size);
    frame.fill(
        &draw::rounded(area, 13.0),
        if warns { theme::MARK } else { theme::blend(colours::FELT, Color::BLACK, 0.7) },
    );
    frame.fill_text(draw::label(words, centre, 13.0, theme::CHALK, theme::REGULAR));
}
