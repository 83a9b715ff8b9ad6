//! Playing on against a bot from a move of a review, on the game's own table. No room is involved.

use std::time::Duration;

use iced::{
    Center, Element, Fill, Task, task,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Level, Seat},
    node,
    record::Record,
    review::Turn,
    room::{Practice, Robot, Tint},
    store::Settings,
};

use super::{Effect, local_table::LocalTable, room::result_title};
use crate::{
    games,
    theme::{self, Look},
    widgets::{self, Line, button},
    words,
};

/// The least time that the bot takes, so that its move is seen to come.
const PACE: Duration = Duration::from_millis(450);

pub(crate) struct Screen {
    start: Practice,
    /// The number of the move that it starts from.
    n: usize,
    table: LocalTable,
    level: Level,
    /// Dropping it stops the bot.
    thinking: Option<task::Handle>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// For the review.
    Close,
    Restart,
    SetLevel(Level),
    Table(games::Message),
    /// For the turn of this number.
    BotMoved(u32, Seat, Option<Action>),
}

impl Screen {
    /// The `reader` takes the seat that made the move, under their own name if they have one.
    pub(crate) fn new(
        turn: &Turn,
        n: usize,
        record: &Record,
        tints: &[Tint],
        reader: Option<Seat>,
    ) -> Option<Self> {
        let seat = turn.seat?;
        let own_name = record.names.get(reader.unwrap_or(seat).index())?.clone();
        let mut record = record.clone();
        for (index, (name, robot)) in record.names.iter_mut().zip(Robot::ALL.iter().cycle()).enumerate() {
            *name = if index == seat.index() { own_name.clone() } else { robot.name() };
        }
        let start = Practice::before(turn, record, tints)?;
        let mut table = LocalTable::new(start.clone(), Settings::default());
        // It is the reader's turn, so the table has nothing to ask for yet.
        table.sync();
        Some(Self { start, n, table, level: Level::Normal, thinking: None })
    }

    pub(crate) fn update(&mut self, message: Message) -> Effect<Message> {
        match message {
            Message::Close => Effect::None,
            Message::Restart => {
                self.thinking = None;
                self.table.reset(self.start.clone());
                self.table.sync().map(Message::Table)
            }
            Message::SetLevel(level) => {
                self.level = level;
                self.ask_bot()
            }
            Message::Table(message) => {
                let (asked, rest) = self.table.update(message);
                let own = asked.zip(self.table.round().seat).map(|(action, seat)| self.act(seat, &action));
                Effect::both(rest.map(Message::Table), own.unwrap_or(Effect::None))
            }
            Message::BotMoved(turn, seat, Some(action)) if turn == self.table.round().turn => {
                self.act(seat, &action)
            }
            Message::BotMoved(..) => Effect::None,
        }
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Effect<Message> {
        match self.table.act(seat, action) {
            Ok(effect) => Effect::both(effect.map(Message::Table), self.ask_bot()),
            Err(why) => Effect::Remark(games::illegal(&why)),
        }
    }

    fn ask_bot(&mut self) -> Effect<Message> {
        self.thinking = None;
        let Some((seat, view)) = self.table.practice().awaited() else { return Effect::None };
        let round = self.table.round();
        let turn = round.turn;
        let thought =
            node::think_under(view, round.info.setup.rules.clone(), self.level, rand::random(), PACE);
        let (answer, handle) =
            Task::perform(thought, move |action| Message::BotMoved(turn, seat, action)).abortable();
        self.thinking = Some(handle.abort_on_drop());
        Effect::Run(answer)
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        let round = self.table.round();
        let result = round.outcome().map(|outcome| result_title(round, outcome));
        let is_over = result.is_some();
        let title = match result {
            Some(result) => Line::bold(result).size(17).color(theme::highlight()),
            None => Line::bold(t!("practice-from", n = self.n)),
        };
        let level = |level| {
            widgets::choice(words::level(level), level == self.level, Message::SetLevel(level)).into()
        };
        let banner = row![
            title.fit().width(Fill),
            row(Level::ALL.map(level)).spacing(4),
            button(
                t!("practice-restart"),
                if is_over { Look::Primary } else { Look::Plain },
                Message::Restart
            ),
            button(t!("practice-back"), Look::Plain, Message::Close),
        ];
        let banner =
            container(banner.spacing(10).align_y(Center)).padding([6, 14]).style(theme::call_out(10.0));
        let table = self.table.view().map(|table| table.map(Message::Table));
        column![container(banner).padding(iced::padding::horizontal(16).top(10)), table].into()
    }
}
