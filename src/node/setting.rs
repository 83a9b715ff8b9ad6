//! The settings that came after release 1, whose [`Preference`](super::Preference) cannot grow.

use crate::{games::GameId, protocol::Avatar, store::Settings, text::Name};

/// A change of the settings, for [`Handle::set`](super::Handle::set).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Setting {
    /// See [`Settings::auto_pass`].
    AutoPass(bool),
    /// See [`Settings::companion_name`].
    CompanionName(Option<Name>),
    /// See [`Settings::avatar`]. The room and the people nearby are told.
    Avatar(Option<Avatar>),
    /// See [`Settings::knows`].
    Knows(GameId),
}

impl Setting {
    pub fn apply(&self, settings: &mut Settings) {
        match self {
            Self::AutoPass(is_on) => settings.auto_pass = Some(*is_on),
            Self::CompanionName(name) => {
                settings.companion_name = name.clone().filter(|name| !name.is_empty())
            }
            Self::Avatar(avatar) => settings.avatar = *avatar,
            Self::Knows(game) => settings.note_known(*game),
        }
    }
}
