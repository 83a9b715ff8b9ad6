//! Each screen owns its state, `Message`, `update` and `view`, and returns an [`Effect`].

pub(crate) mod home;
mod nearby;
pub(crate) mod room;
mod rules;
#[cfg(test)]
mod tests;

use iced::Task;
use parlor_engine::{node::Command, room::wire::Request};

/// What a screen wants done.
pub(crate) enum Effect<Message> {
    None,
    Send(Command),
    Run(Task<Message>),
    /// Show this for a moment.
    Remark(String),
}

impl<Message> From<Request> for Effect<Message> {
    fn from(request: Request) -> Self {
        Self::Send(Command::Request(request))
    }
}
