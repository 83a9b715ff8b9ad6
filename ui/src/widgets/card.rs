//! Playing cards: full size on a canvas, and small in a line of text.

use iced::{
    Center, Color, Element, Rectangle, Size, Vector,
    widget::{
        canvas::{Frame, Path},
        column, container, row, text,
    },
};
use parlor_engine::games::cards::{Card, Cards, Suit};

use super::{bold, draw};
use crate::{comfort, theme, words};

/// At a scale of 1.
pub(crate) const SIZE: Size = Size::new(82.0, 114.0);

fn ink(card: Card) -> Color {
    match (card.suit(), comfort::current().four_colour_deck) {
        (Suit::Clubs, true) => theme::CLUBS,
        (Suit::Diamonds, true) => theme::DIAMONDS,
        (Suit::Spades | Suit::Clubs, _) => theme::BLACK_PIECE,
        (Suit::Diamonds | Suit::Hearts, _) => theme::MARK,
    }
}

pub(crate) fn outline(area: Rectangle) -> Path {
    draw::rounded(area, area.width * 0.09)
}

pub(crate) fn face(frame: &mut Frame, card: Card, area: Rectangle) {
    let scale = area.width / SIZE.width;
    frame.fill(&outline(area + Vector::new(-1.5, 1.5) * scale), theme::SHADOW.scale_alpha(0.6));
    frame.fill(&outline(area), theme::CARD_EDGE);
    frame.fill(&outline(area.shrink(1.0)), theme::CARD_FACE);
    let at = |x, y| area.position() + Vector::new(x, y) * scale;
    let suit = (words::cards::suit(card.suit()), theme::SUITS);
    draw::traced(frame, (words::cards::rank(card), theme::BOLD), at(17.0, 18.0), 22.0 * scale, ink(card));
    draw::traced(frame, suit, at(17.0, 40.0), 20.0 * scale, ink(card));
    draw::traced(frame, suit, at(53.0, 82.0), 46.0 * scale, ink(card));
}

pub(crate) fn back(frame: &mut Frame, area: Rectangle) {
    frame.fill(&draw::rounded(area, 4.0), theme::CARD_FACE.scale_alpha(0.9));
    frame.fill(&draw::rounded(area.shrink(1.2), 3.0), theme::CARD_BACK);
}

pub(crate) fn line<'a, Message: 'a>(cards: Cards) -> Element<'a, Message> {
    let small = |card: Card| {
        let rank = bold(words::cards::rank(card)).size(13).line_height(1.0).color(ink(card));
        let suit = text(words::cards::suit(card.suit()))
            .font(theme::SUITS)
            .size(12)
            .line_height(1.0)
            .color(ink(card));
        container(column![rank, suit].align_x(Center))
            .center_x(21)
            .center_y(32)
            .style(|_| container::background(theme::CARD_FACE).border(theme::outline(theme::CARD_EDGE, 3.0)))
            .into()
    };
    row(cards.iter().map(small)).spacing(2).into()
}
