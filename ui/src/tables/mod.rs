//! Each game's table. A table draws a view and turns clicks and keys into requests; it decides no rule.

mod gomoku;

use std::time::Duration;

use iced::{
    Element,
    alignment::Vertical,
    keyboard::{self, Key, key::Named},
};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Seat, View},
    room::{Attendance, RoomView, RoundView, wire::Request},
};

use crate::widgets;

/// What a table is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) room: &'a RoomView,
    pub(crate) round: &'a RoundView,
    /// On the node's clock.
    pub(crate) now: Duration,
}

/// What a screen remembers of one round, such as a cursor or a selection.
pub(crate) enum Table {
    Gomoku(gomoku::Table),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Act(Action),
    Key(keyboard::Event),
}

/// How a round ended, for the result panel.
pub(crate) struct Account<'a, Message> {
    pub(crate) content: Element<'a, Message>,
    /// Where the panel hides least.
    pub(crate) place: Vertical,
}

impl Table {
    pub(crate) fn new(round: &RoundView) -> Self {
        match &round.view {
            View::Gomoku(view) => Self::Gomoku(gomoku::Table::new(view)),
        }
    }

    /// Called with every change of the room.
    pub(crate) fn sync(&mut self, round: &RoundView) {
        match (self, &round.view) {
            (Self::Gomoku(table), View::Gomoku(view)) => table.sync(view),
        }
    }

    pub(crate) fn update(&mut self, message: Message, round: &RoundView) -> Option<Request> {
        let action = match (self, &round.view, message) {
            (_, _, Message::Act(action)) => action,
            (Self::Gomoku(table), View::Gomoku(view), Message::Key(event)) => table.key(&event, view)?,
        };
        round.request(action)
    }

    pub(crate) fn view<'a>(&'a self, scene: Scene<'a>) -> Element<'a, Message> {
        match (self, &scene.round.view) {
            (Self::Gomoku(table), View::Gomoku(view)) => table.view(scene, view),
        }
    }
}

pub(crate) fn account<'a, Message: 'a>(scene: Scene<'a>) -> Account<'a, Message> {
    match &scene.round.view {
        View::Gomoku(view) => gomoku::account(scene, view),
    }
}

/// Short facts about a seat, for the sidebar.
pub(crate) fn about_seat(scene: Scene<'_>, seat: Seat) -> Vec<String> {
    match &scene.round.view {
        View::Gomoku(view) => gomoku::about_seat(view, seat),
    }
}

/// Rounded up, so that a countdown shows 0 only when it is over.
pub(crate) fn seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

/// Whose turn it is. `mine` is what to say when it is the viewer's.
fn turn_pill<'a, Message: 'a>(scene: Scene<'_>, mine: String) -> Option<Element<'a, Message>> {
    let Scene { room, round, now } = scene;
    if round.is_my_turn() {
        return Some(widgets::pill(mine, true));
    }
    let seat = *round.status.acting().first()?;
    let (name, player) =
        (round.name(seat), round.info.entrant(seat).and_then(|entrant| room.lobby.player(entrant.id)));
    let label = match player
        .filter(|player| player.attendance() == Attendance::Away)
        .and_then(|player| room.grace_left(player.id, now))
    {
        Some(left) => t!("their-turn-away", name = name, seconds = seconds(left)),
        None => t!("their-turn", name = name),
    };
    Some(widgets::pill(label, false))
}

/// A key press that means the same at every table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Press {
    /// Right and down are positive.
    Arrow(i8, i8),
    Enter,
    Space,
}

fn press(event: &keyboard::Event) -> Option<Press> {
    let keyboard::Event::KeyPressed { key, repeat, .. } = event else { return None };
    match key {
        Key::Named(Named::ArrowLeft) => Some(Press::Arrow(-1, 0)),
        Key::Named(Named::ArrowRight) => Some(Press::Arrow(1, 0)),
        Key::Named(Named::ArrowUp) => Some(Press::Arrow(0, -1)),
        Key::Named(Named::ArrowDown) => Some(Press::Arrow(0, 1)),
        _ if *repeat => None,
        Key::Named(Named::Enter) => Some(Press::Enter),
        Key::Named(Named::Space) => Some(Press::Space),
        _ => None,
    }
}
