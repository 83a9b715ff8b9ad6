//! Each game's table. A table draws a view and turns clicks and keys into requests; it decides no rule.

mod battleship;
mod cards;
mod gomoku;
mod press;
mod tron;

use std::time::Duration;

use iced::{
    Element, Task,
    alignment::{Horizontal, Vertical},
    keyboard, task,
};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Level, Seat, View},
    node,
    room::{Attendance, Player, RoomView, RoundView},
};
use press::{Press, press};

use crate::{controls::Bindings, screens::Effect, widgets, words};

/// What a table is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) room: &'a RoomView,
    pub(crate) round: &'a RoundView,
    /// On the node's clock.
    pub(crate) now: Duration,
    pub(crate) bindings: Bindings<'a>,
}

/// What a screen remembers of one round, such as a cursor or a selection.
pub(crate) enum Table {
    Gomoku(gomoku::Table),
    Cards(cards::Table),
    Battleship(Box<battleship::Table>),
    Tron(tron::Table),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Key(keyboard::Event),
    Cards(cards::Message),
    Gomoku(gomoku::Message),
    Battleship(battleship::Message),
    Tron(tron::Message),
}

/// How a round ended, for the result panel.
pub(crate) struct Account<'a, Message> {
    pub(crate) content: Element<'a, Message>,
    /// Where the panel hides least.
    pub(crate) place: Vertical,
    pub(crate) side: Horizontal,
}

impl Scene<'_> {
    fn act<M>(self, action: Action) -> Effect<M> {
        self.round.request(action).map_or(Effect::None, Effect::from)
    }

    /// Each seat with its place and score, from the first place down.
    fn standings(self) -> Vec<(Seat, u8, i32)> {
        let outcome =
            self.round.outcome().into_iter().flat_map(|outcome| outcome.places.iter().zip(&outcome.scores));
        let mut standings: Vec<_> =
            outcome.zip(0..).map(|((&place, &score), seat)| (Seat(seat), place, score)).collect();
        standings.sort_by_key(|&(_, place, _)| place);
        standings
    }
}

impl Table {
    /// Takes over the player's preferences from the `previous` round's table.
    pub(crate) fn new(round: &RoundView, previous: Option<&Self>) -> Self {
        let mut table = match &round.view {
            View::Gomoku(view) => Self::Gomoku(gomoku::Table::new(view)),
            View::Cards(view) => Self::Cards(cards::Table::new(view)),
            View::Battleship(view) => Self::Battleship(Box::new(battleship::Table::new(view))),
            View::Tron(view) => Self::Tron(tron::Table::new(round, view)),
        };
        match (&mut table, previous) {
            (Self::Cards(table), Some(Self::Cards(previous))) => table.succeed(previous),
            (Self::Tron(table), Some(Self::Tron(previous))) => table.succeed(previous),
            (Self::Gomoku(table), Some(Self::Gomoku(previous))) => table.succeed(previous),
            _ => {}
        }
        table
    }

    /// Called with every change of the room.
    pub(crate) fn sync(&mut self, scene: Scene<'_>) {
        let round = scene.round;
        match (self, &round.view) {
            (Self::Gomoku(table), View::Gomoku(view)) => table.sync(view),
            (Self::Cards(table), View::Cards(view)) => table.sync(view),
            (Self::Battleship(table), View::Battleship(view)) => table.sync(view),
            (Self::Tron(table), View::Tron(view)) => table.sync(scene, view),
            (table, _) => *table = Self::new(round, None),
        }
    }

    pub(crate) fn update(&mut self, message: Message, scene: Scene<'_>) -> Effect<Message> {
        let action = match (self, &scene.round.view, message) {
            (Self::Gomoku(table), View::Gomoku(view), Message::Key(event)) => {
                let message = table.key(&event, view);
                return message
                    .map_or(Effect::None, |message| table.update(message, scene, view).map(Message::Gomoku));
            }
            (Self::Gomoku(table), View::Gomoku(view), Message::Gomoku(message)) => {
                return table.update(message, scene, view).map(Message::Gomoku);
            }
            (Self::Tron(table), View::Tron(view), Message::Key(event)) => {
                return table.key(&event, scene, view).map_or(Effect::None, Effect::from);
            }
            (Self::Tron(table), _, Message::Tron(message)) => {
                return table.update(message, scene).map_or(Effect::None, Effect::from);
            }
            (Self::Cards(table), View::Cards(view), Message::Key(event)) => {
                let message = table.key(&event, view);
                return message
                    .map_or(Effect::None, |message| table.update(message, scene, view).map(Message::Cards));
            }
            (Self::Cards(table), View::Cards(view), Message::Cards(message)) => {
                return table.update(message, scene, view).map(Message::Cards);
            }
            (Self::Battleship(table), View::Battleship(view), Message::Key(event)) => table.key(&event, view),
            (Self::Battleship(table), View::Battleship(view), Message::Battleship(message)) => {
                table.update(message, view)
            }
            _ => None,
        };
        action.map_or(Effect::None, |action| scene.act(action))
    }

    pub(crate) fn view<'a>(&'a self, scene: Scene<'a>) -> Option<Element<'a, Message>> {
        Some(match (self, &scene.round.view) {
            (Self::Gomoku(table), View::Gomoku(view)) => table.view(scene, view).map(Message::Gomoku),
            (Self::Battleship(table), View::Battleship(view)) => {
                table.view(scene, view).map(Message::Battleship)
            }
            (Self::Cards(table), View::Cards(view)) => table.view(scene, view).map(Message::Cards),
            (Self::Tron(table), View::Tron(view)) => table.view(scene, view).map(Message::Tron),
            _ => return None,
        })
    }
}

pub(crate) fn account<'a, Message: 'a>(scene: Scene<'a>) -> Account<'a, Message> {
    match &scene.round.view {
        View::Gomoku(view) => gomoku::account(scene, view),
        View::Cards(view) => cards::account(scene, view),
        View::Battleship(view) => battleship::account(scene, view),
        View::Tron(view) => tron::account(scene, view),
    }
}

/// Short facts about a round, for the bar.
pub(crate) fn about_round(scene: Scene<'_>) -> Vec<String> {
    match &scene.round.view {
        View::Tron(view) => tron::about_round(scene, view),
        View::Gomoku(_) | View::Cards(_) | View::Battleship(_) => Vec::new(),
    }
}

/// Short facts about a seat, for the sidebar.
pub(crate) fn about_seat(scene: Scene<'_>, seat: Seat) -> Vec<String> {
    match &scene.round.view {
        View::Gomoku(view) => gomoku::about_seat(view, seat),
        View::Cards(_) => Vec::new(),
        View::Battleship(view) => battleship::about_seat(view, seat),
        View::Tron(view) => tron::about_seat(view, seat),
    }
}

/// Asks the strongest bot for the viewer's move. Dropping the handle stops its search.
fn advice<M: Send + 'static>(scene: Scene<'_>, tell: fn(Option<Action>) -> M) -> (Task<M>, task::Handle) {
    let thought = node::think(scene.round.view.clone(), Level::Hard, rand::random(), Duration::ZERO);
    let (search, handle) = Task::perform(thought, tell).abortable();
    (search, handle.abort_on_drop())
}

/// Rounded up, so that a countdown shows 0 only when it is over.
pub(crate) fn seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

/// Whose turn it is. `mine` is what to say when it is the viewer's.
fn turn_pill<'a, Message: 'a>(scene: Scene<'_>, mine: String) -> Option<Element<'a, Message>> {
    let Scene { room, round, now, .. } = scene;
    let timed = |label, seat| {
        let left = room.turn_left(seat, now).map(|left| t!("seconds-left", seconds = seconds(left)));
        words::list([label].into_iter().chain(left))
    };
    if round.outcome().is_none() && room.me().is_some_and(Player::is_on_auto_play) {
        return Some(widgets::pill(t!("auto-play-on"), false));
    } else if let Some(seat) = round.seat.filter(|_| round.is_my_turn()) {
        return Some(widgets::pill(timed(mine, seat), true));
    }
    let seat = *round.status.acting().first()?;
    let (name, player) =
        (round.name(seat), round.info.entrant(seat).and_then(|entrant| room.lobby.player(entrant.id)));
    let label = match player
        .filter(|player| player.attendance() == Attendance::Away)
        .and_then(|player| room.grace_left(player.id, now))
    {
        Some(left) => t!("their-turn-away", name = name, seconds = seconds(left)),
        None => timed(t!("their-turn", name = name), seat),
    };
    Some(widgets::pill(label, false))
}
