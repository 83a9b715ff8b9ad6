//! Combinations in real cards, for the rules page. The rules themselves are asked whether each
//! example holds, so a page never shows one that the room would refuse.

use iced::{
    Point, Rectangle, Size, Vector,
    widget::canvas::{Frame, Path},
};
use parlor_assets::t;
use parlor_engine::games::cards::{Card, Cards, Play, Ruleset};

use super::{
    card::{self, Face},
    colours, terms,
};
use crate::{
    games::teaching::Figure,
    theme,
    widgets::{animation::Sprite, art::backdrop, draw},
};

const SIZE: Size = Size::new(440.0, 76.0);
const CARD_SCALE: f32 = 0.42;
/// From one card to the next, and the more between a play and its kickers.
const STEP: f32 = 16.0;
const KICKER_GAP: f32 = 7.0;
/// From the middle of the picture, where the sign is, to the plays beside it.
const CLEARANCE: f32 = 17.0;

/// The id of its words, a play on the table, and an answer.
pub(super) enum Example {
    Beats(&'static str, &'static str, &'static str),
    Fails(&'static str, &'static str, &'static str),
}

impl Example {
    /// `None` if it does not hold under these rules.
    pub(super) fn figure(&self, ruleset: Ruleset) -> Option<Figure> {
        let (id, table, answer, beats) = match *self {
            Self::Beats(id, table, answer) => (id, table, answer, true),
            Self::Fails(id, table, answer) => (id, table, answer, false),
        };
        let table = judged(ruleset, table, None)?;
        let as_answer = judged(ruleset, answer, Some(table));
        if as_answer.is_some() != beats {
            return None;
        }
        let answer = as_answer.or(judged(ruleset, answer, None))?;
        let spelled = t!(
            if beats { "cards-rules-beats" } else { "cards-rules-fails" },
            table = terms::spelled(terms::in_order(table)),
            answer = terms::spelled(terms::in_order(answer))
        );
        let paint = move |frame: &mut Frame| paint_contest(frame, table, answer, beats);
        Some(Figure { spelled, ..Figure::new(&format!("cards-rules-{id}"), SIZE, paint) })
    }
}

/// Cards in the order given, with no rule to ask about.
pub(super) fn row_figure(id: &str, cards: &str) -> Figure {
    let cards: Vec<Card> = cards.split(' ').map(|card| card.parse().expect("a card")).collect();
    let spelled = terms::spelled(cards.iter().copied());
    let paint = move |frame: &mut Frame| {
        backdrop(frame, colours::FELT);
        let step = 1.8 * STEP;
        let width = step * (cards.len() - 1) as f32 + card::SIZE.width * CARD_SCALE;
        for (index, &one) in cards.iter().enumerate() {
            let face = face_at(one, (SIZE.width - width) / 2.0 + step * index as f32);
            Face { is_covered: index + 1 < cards.len(), ..face }.paint(frame);
        }
    };
    Figure { spelled, ..Figure::new(&format!("cards-rules-{id}"), SIZE, paint) }
}

fn judged(ruleset: Ruleset, cards: &str, table: Option<Play>) -> Option<Play> {
    let cards: Cards = cards.parse().expect("cards");
    let deck = ruleset.house().deck();
    // One card stays in the hand, since a very last play may break the usual rules.
    let hand = cards | (deck - cards).highest()?;
    ruleset.judge(cards, hand, table).ok().filter(|_| deck.contains(cards))
}

fn face_at(one: Card, x: f32) -> Face {
    let size = card::SIZE * CARD_SCALE;
    Face::new(one, Rectangle::new(Point::new(x.round(), ((SIZE.height - size.height) / 2.0).round()), size))
}

fn paint_contest(frame: &mut Frame, table: Play, answer: Play, beats: bool) {
    backdrop(frame, colours::FELT);
    let middle = frame.center();
    paint_play(frame, table, middle.x - CLEARANCE - width(table));
    paint_play(frame, answer, middle.x + CLEARANCE);
    if beats {
        let corners = [(5.0, -8.0), (-5.0, 0.0), (5.0, 8.0)];
        let less_than = Path::new(|path| {
            for (x, y) in corners {
                path.line_to(middle + Vector::new(x, y));
            }
        });
        frame.stroke(&less_than, draw::pen(theme::BETTER, 3.0));
    } else {
        draw::cross(frame, middle, 6.5, draw::pen(theme::ALARM, 3.0));
    }
}

fn width(play: Play) -> f32 {
    let gap = if play.cards.iter().any(|one| play.is_kicker(one)) { KICKER_GAP } else { 0.0 };
    STEP * f32::from(play.cards.len() - 1) + gap + card::SIZE.width * CARD_SCALE
}

/// Kickers stand a little apart, and are dimmed, since they do not count.
fn paint_play(frame: &mut Frame, play: Play, left: f32) {
    let cards = terms::in_order(play);
    for (index, &one) in cards.iter().enumerate() {
        let is_kicker = play.is_kicker(one);
        let face = face_at(one, left + STEP * index as f32 + if is_kicker { KICKER_GAP } else { 0.0 });
        Face { is_dimmed: is_kicker, is_covered: index + 1 < cards.len(), ..face }.paint(frame);
    }
}
