//! How a screen or a table asks the window for something.

use std::time::Duration;

use iced::Task;
use parlor_assets::Tune;
use parlor_engine::{
    games::GameId,
    node::{Command, Opening, Participation, Setting},
    protocol::Extension,
    room::{Plan, evening::EveningRequest, wire::Request},
    tournament::Order,
};

/// What a screen or a table wants done.
pub(crate) enum Effect<Message> {
    None,
    Send(Command),
    Host(Plan, Opening),
    /// Open or enter a tournament.
    TakePart(Participation),
    /// Ask this of the tournament that the player is in.
    Order(Order),
    Set(Setting),
    /// Ask this of the room's host.
    Ask(EveningRequest),
    /// Send this to the room's host, if it can read it.
    Tell(Extension),
    Run(Task<Message>),
    /// Show this for a moment.
    Remark(String),
    Sound(Tune),
    /// Put this on the clipboard, and say so.
    Copy(String),
    /// Open the big screen, on the tournament or else the room that the player is in.
    BigScreen,
    /// Open this game's guided round.
    Teach(GameId),
    /// Close the window.
    Quit,
    Both(Box<[Self; 2]>),
}

impl<Message> Effect<Message> {
    pub(crate) fn both(first: Self, second: Self) -> Self {
        Self::Both(Box::new([first, second]))
    }
}

impl<Message> From<Request> for Effect<Message> {
    fn from(request: Request) -> Self {
        Self::Send(Command::Request(request))
    }
}

impl<Message: Send + 'static> Effect<Message> {
    pub(crate) fn after(wait: Duration, message: Message) -> Self {
        Self::Run(Task::perform(async move { tokio::time::sleep(wait).await }, |()| message))
    }

    pub(crate) fn map<Outer: Send + 'static>(self, wrap: fn(Message) -> Outer) -> Effect<Outer> {
        match self {
            Self::None => Effect::None,
            Self::Send(command) => Effect::Send(command),
            Self::Host(plan, opening) => Effect::Host(plan, opening),
            Self::TakePart(wish) => Effect::TakePart(wish),
            Self::Order(order) => Effect::Order(order),
            Self::Set(setting) => Effect::Set(setting),
            Self::Ask(request) => Effect::Ask(request),
            Self::Tell(extension) => Effect::Tell(extension),
            Self::Run(task) => Effect::Run(task.map(wrap)),
            Self::Remark(text) => Effect::Remark(text),
            Self::Sound(tune) => Effect::Sound(tune),
            Self::Copy(text) => Effect::Copy(text),
            Self::BigScreen => Effect::BigScreen,
            Self::Teach(game) => Effect::Teach(game),
            Self::Quit => Effect::Quit,
            Self::Both(both) => Effect::Both(Box::new(both.map(|effect| effect.map(wrap)))),
        }
    }
}
