//! The Gomoku table.

mod board;
mod controls;
mod exhibit;
mod layout;
mod marks;
mod phone;
mod players;
mod study;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use board::Board;
use exhibit::Exhibit;
use iced::{Element, Rectangle, Size, keyboard, task, widget::stack};
pub(super) use layout::Grid;
use layout::Layout;
pub(super) use marks::{Mark, Sign};
use parlor_engine::{
    games::{
        self, Seat,
        gomoku::{Action, End, Offer, Point, Purpose, View},
    },
    room::RoundView,
};
pub(super) use study::diagram;

use crate::{
    effect::Effect,
    games::{
        game::{BubblePlace, GameTable},
        gomoku::terms,
        press::{Press, press},
        scene::Scene,
    },
    widgets::{animation::animated, muted},
};

pub(crate) struct Table {
    /// Appears at the first key press.
    cursor: Option<Point>,
    /// On a phone, where the stone will go once it is confirmed.
    aimed: Option<Point>,
    numbers: bool,
    hint: Option<Point>,
    /// Why the hint is given.
    purpose: Option<Purpose>,
    /// Then the hint is the lesson's, and there are no tools.
    is_guided: bool,
    /// The search for a hint in this position.
    search: Option<task::Handle>,
    /// The stone that the host has been asked for.
    sent: Option<Point>,
    /// When the last stone came, if it was seen to come.
    placed_at: Option<Instant>,
    seen: View,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Act(Action),
    ToggleNumbers,
    AskHint,
    Hint(Option<games::Action>),
}

impl GameTable for Table {
    type View = View;
    type Message = Message;

    const EXHIBIT_SHAPE: f32 = 1.0;

    fn new(_: &RoundView, view: &View) -> Self {
        Self {
            cursor: None,
            aimed: None,
            numbers: false,
            hint: None,
            purpose: None,
            is_guided: false,
            search: None,
            sent: None,
            placed_at: None,
            seen: view.clone(),
        }
    }

    fn inherit(&mut self, previous: &Self) {
        self.numbers = previous.numbers;
    }

    fn sync(&mut self, _: Scene<'_>, view: &View) -> Effect<Message> {
        if self.seen.stones != view.stones {
            self.placed_at = (view.stones.len() > self.seen.stones.len()).then(Instant::now);
            self.aimed = None;
        }
        if self.seen != *view {
            self.seen = view.clone();
            self.hint = None;
            self.purpose = None;
            self.search = None;
            self.sent = None;
        }
        Effect::None
    }

    fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &View) -> Effect<Message> {
        self.message_for(event, view).map_or(Effect::None, |message| self.update(message, scene, view))
    }

    fn update(&mut self, message: Message, scene: Scene<'_>, view: &View) -> Effect<Message> {
        match message {
            Message::Act(action) => {
                if let Action::Place(point) = action {
                    self.sent = Some(point);
                }
                return scene.act(games::Action::Gomoku(action));
            }
            Message::ToggleNumbers => self.numbers = !self.numbers,
            Message::AskHint if plays_a_bot(scene) && view.is_my_turn() && !self.is_guided => {
                let (search, handle) = scene.advice(Message::Hint);
                self.search = Some(handle);
                return Effect::Run(search);
            }
            Message::Hint(Some(games::Action::Gomoku(Action::Place(point)))) if self.search.is_some() => {
                self.hint = Some(point);
                self.purpose = view.purpose(point);
                self.aimed = None;
                self.cursor = self.cursor.map(|_| point);
            }
            Message::AskHint | Message::Hint(..) => {}
        }
        Effect::None
    }

    fn view<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
        stack![animated(Board { table: self, scene, view }), controls::view(self, scene, view)].into()
    }

    fn guide(&mut self, wanted: Option<&games::Action>) {
        self.is_guided = true;
        self.sent = None;
        self.hint = match wanted {
            Some(&games::Action::Gomoku(Action::Place(point))) => Some(point),
            _ => None,
        };
    }

    fn exhibit<'a, Message: 'a>(_: &'a RoundView, view: &'a View) -> Element<'a, Message> {
        animated(Exhibit(view))
    }

    fn finale(view: &View) -> Duration {
        if matches!(view.end, Some(End::Five { .. })) { Duration::from_millis(1_100) } else { Duration::ZERO }
    }

    fn account<'a, Message: 'a>(scene: Scene<'a>, view: &View) -> Element<'a, Message> {
        muted(terms::ending(scene.round, view)).center().into()
    }

    fn result_area(size: Size) -> Rectangle {
        Layout::new(size).between_players()
    }

    /// Under the far player, and over the tools of the near one.
    fn bubble_place(view: &View, seat: Seat, size: Size) -> Option<BubblePlace> {
        let is_near = seat == view.seat.unwrap_or_default();
        let plate = Layout::new(size).player(is_near);
        let tip = iced::Point::new(plate.x + 40.0, plate.center_y() + if is_near { -30.0 } else { 30.0 });
        Some(BubblePlace { tip, goes_left: false, goes_up: is_near })
    }

    fn about_seat(view: &View, seat: Seat) -> Vec<String> {
        view.colour_of(seat).map(terms::colour).into_iter().collect()
    }
}

impl Table {
    fn message_for(&mut self, event: &keyboard::Event, view: &View) -> Option<Message> {
        let action = match (press(event)?, &mut self.cursor) {
            (Press::Letter('m'), _) => return Some(Message::ToggleNumbers),
            (Press::Letter('h'), _) => return Some(Message::AskHint),
            _ if view.seat.is_none() || view.end.is_some() => return None,
            (Press::Letter('u'), _) => Action::Offer(Offer::Takeback),
            (Press::Letter('d'), _) => Action::Offer(Offer::Draw),
            (Press::Letter('y'), _) => view.question().map(|_| Action::Accept)?,
            (Press::Letter('n'), _) => view.question().map(|_| Action::Decline)?,
            (Press::Letter(letter), _) => {
                let mut choices = view.stage.choices().iter().zip(['b', 'w', 'a']);
                Action::Choose(*choices.find(|&(_, key)| key == letter)?.0)
            }
            (Press::Enter | Press::Space, Some(cursor)) => Action::Place(*cursor),
            (Press::Arrow(right, down), Some(cursor)) => {
                cursor.column = cursor.column.saturating_add_signed(right).min(view.size - 1);
                cursor.row = cursor.row.saturating_add_signed(-down).min(view.size - 1);
                return None;
            }
            (press, cursor) => {
                *cursor =
                    (press != Press::Escape).then_some(Point { column: view.size / 2, row: view.size / 2 });
                return None;
            }
        };
        Some(Message::Act(action))
    }
}

fn plays_a_bot(scene: Scene<'_>) -> bool {
    let opponent = scene.round.seat.and_then(|seat| scene.room.lobby.occupant(seat.other()));
    opponent.is_some_and(|player| player.person().is_none())
}
