//! Things that are said in one click.
//!
//! A phrase travels as an ordinary line of chat, in English. So it passes through any host, release 1
//! shows it as it is, and a later app puts it into its reader's language. These texts never change.

use strum::{IntoStaticStr, VariantArray};

use crate::text::Chat;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Phrase {
    Nice,
    Oops,
    GoodGame,
    Hello,
    YourTurn,
    OneMoment,
    Thanks,
    OneMore,
}

impl Phrase {
    /// The most used come first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The phrase that a line of chat is, if it is one.
    pub fn of(chat: &Chat) -> Option<Self> {
        Self::ALL.iter().copied().find(|phrase| phrase.text() == chat.as_str())
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// What to say.
    pub fn chat(self) -> Chat {
        Chat::new(self.text())
    }

    fn text(self) -> &'static str {
        match self {
            Self::Nice => "Nice!",
            Self::Oops => "Oops",
            Self::GoodGame => "Good game",
            Self::Hello => "Hello!",
            Self::YourTurn => "Your turn!",
            Self::OneMoment => "One moment",
            Self::Thanks => "Thanks!",
            Self::OneMore => "One more?",
        }
    }
}
