//! The Gomoku table.

mod board;

use board::Board;
use iced::{
    Center, Element, Fill,
    alignment::Vertical,
    keyboard,
    widget::{canvas, canvas::Cache, column, container},
};
use parlor_assets::t;
use parlor_engine::games::{
    Action, Seat,
    gomoku::{self, Colour, End, Point, View},
};

use super::{Account, Message, Press, Scene};
use crate::{widgets::muted, words};

pub(crate) struct Table {
    /// Appears at the first key press.
    cursor: Option<Point>,
    /// What `position` holds.
    drawn: View,
    position: Cache,
}

impl Table {
    pub(super) fn new(view: &View) -> Self {
        Self { cursor: None, drawn: view.clone(), position: Cache::new() }
    }

    pub(super) fn sync(&mut self, view: &View) {
        if self.drawn != *view {
            self.drawn = view.clone();
            self.position.clear();
        }
    }

    pub(super) fn key(&mut self, event: &keyboard::Event, view: &View) -> Option<Action> {
        let press = super::press(event).filter(|_| view.seat.is_some() && view.end.is_none())?;
        if matches!(press, Press::Escape | Press::Letter(_)) {
            return None;
        }
        let Some(cursor) = &mut self.cursor else {
            self.cursor = Some(Point { column: view.size / 2, row: view.size / 2 });
            return None;
        };
        match press {
            Press::Arrow(right, down) => {
                cursor.column = cursor.column.saturating_add_signed(right).min(view.size - 1);
                cursor.row = cursor.row.saturating_add_signed(-down).min(view.size - 1);
                None
            }
            Press::Enter | Press::Space => Some(place(*cursor)),
            Press::Escape | Press::Letter(_) => None,
        }
    }

    pub(super) fn view<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
        let turn = super::turn_pill(scene, words::list([t!("your-turn"), colour(view.next_colour())]));
        let board =
            canvas(Board { view, cursor: self.cursor, cache: &self.position }).width(Fill).height(Fill);
        column![container(turn).center_y(56), board]
            .align_x(Center)
            .padding(iced::padding::all(16).top(0))
            .into()
    }
}

fn place(point: Point) -> Action {
    Action::Gomoku(gomoku::Action::Place(point))
}

fn colour(colour: Colour) -> String {
    match colour {
        Colour::Black => t!("gomoku-black"),
        Colour::White => t!("gomoku-white"),
    }
}

pub(super) fn about_seat(view: &View, seat: Seat) -> Vec<String> {
    vec![colour(view.colour_of(seat))]
}

pub(super) fn account<'a, Message: 'a>(scene: Scene<'a>, view: &View) -> Account<'a, Message> {
    let name = |point: Option<&Point>| point.map(Point::to_string).unwrap_or_default();
    let (how, focus) = match &view.end {
        Some(End::Five { line, .. }) => {
            (t!("gomoku-five", from = name(line.first()), to = name(line.last())), line.get(2))
        }
        Some(End::Forfeit { loser, why }) => {
            (words::forfeit(scene.round.name(*loser), *why), view.stones.last())
        }
        Some(End::FullBoard) | None => (t!("gomoku-full-board"), None),
    };
    let is_high = focus.is_some_and(|point| point.row > view.size / 2);
    Account { content: muted(how).into(), place: if is_high { Vertical::Bottom } else { Vertical::Top } }
}
