//! An extension that exists only in this crate's tests, where it stands for one that release 1
//! lacks: any member can pin a note to the room. It is also the smallest example to copy.

use serde::{Deserialize, Serialize};

use super::extension_map::RoomExtension;

pub(crate) const FEATURE: &str = "test-notes";
/// From a guest, with a [`Note`].
pub(crate) const PIN: &str = "test-notes/pin";
/// From the host's own player, with a [`RequiredNote`].
pub(crate) const PIN_REQUIRED: &str = "test-notes/pin-required";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    text: String,
}

/// A note that every member must be able to see.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RequiredNote(pub(crate) Note);

impl Note {
    pub(crate) fn saying(text: &str) -> Self {
        Self { text: text.to_owned() }
    }
}

impl RoomExtension for Note {
    const KEY: &str = "test-notes/note";
    const IS_REQUIRED: bool = false;
}

impl RoomExtension for RequiredNote {
    const KEY: &str = "test-notes/required-note";
    const IS_REQUIRED: bool = true;
}
