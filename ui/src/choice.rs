//! Something that the player can do, before the window or a phone has drawn it as a button.

use serde::{Serialize, Serializer};

use crate::{theme::Look, widgets};

#[derive(Debug, Clone, Serialize)]
#[serde(bound = "")]
pub(crate) struct Choice<Message> {
    /// Unlike that of any other choice on show. A page presses a button by it, so it must never come to mean
    /// the opposite while a press is on its way.
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) look: Look,
    /// `None` while it cannot be made. A page learns only that.
    #[serde(rename = "isEnabled", serialize_with = "is_some")]
    pub(crate) message: Option<Message>,
}

fn is_some<S: Serializer>(message: &Option<impl Sized>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(message.is_some())
}

impl<Message> Choice<Message> {
    pub(crate) fn new(
        id: impl Into<String>,
        label: String,
        look: Look,
        message: impl Into<Option<Message>>,
    ) -> Self {
        Self { id: id.into(), label, look, message: message.into() }
    }

    pub(crate) fn plain(id: impl Into<String>, label: String, message: impl Into<Option<Message>>) -> Self {
        Self::new(id, label, Look::Plain, message)
    }

    pub(crate) fn primary(id: impl Into<String>, label: String, message: impl Into<Option<Message>>) -> Self {
        Self::new(id, label, Look::Primary, message)
    }

    /// One that stays on until it is chosen again.
    pub(crate) fn switch(
        id: impl Into<String>,
        label: String,
        is_on: bool,
        message: impl Into<Option<Message>>,
    ) -> Self {
        Self::new(id, label, if is_on { Look::Chosen } else { Look::Plain }, message)
    }

    pub(crate) fn map<Outer>(self, wrap: impl FnOnce(Message) -> Outer) -> Choice<Outer> {
        Choice { id: self.id, label: self.label, look: self.look, message: self.message.map(wrap) }
    }

    pub(crate) fn button<'a>(self) -> widgets::Button<'a, Message> {
        widgets::button(self.label, self.look, self.message)
    }

    pub(crate) fn chip<'a>(self) -> widgets::Button<'a, Message> {
        widgets::chip(self.label, self.look, self.message)
    }
}
