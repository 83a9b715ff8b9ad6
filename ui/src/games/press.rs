//! Key presses that mean the same at every table.

use iced::keyboard::{self, Key, key::Named};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Press {
    /// Right and down are positive.
    Arrow(i8, i8),
    Enter,
    Space,
    Escape,
    /// In lower case; on a Cyrillic layout, the Latin letter of the same key.
    Letter(char),
}

pub(super) fn press(event: &keyboard::Event) -> Option<Press> {
    let keyboard::Event::KeyPressed { key, physical_key, repeat, modifiers, .. } = event else { return None };
    match key {
        Key::Named(Named::ArrowLeft) => Some(Press::Arrow(-1, 0)),
        Key::Named(Named::ArrowRight) => Some(Press::Arrow(1, 0)),
        Key::Named(Named::ArrowUp) => Some(Press::Arrow(0, -1)),
        Key::Named(Named::ArrowDown) => Some(Press::Arrow(0, 1)),
        _ if *repeat => None,
        Key::Named(Named::Enter) => Some(Press::Enter),
        Key::Named(Named::Space) => Some(Press::Space),
        Key::Named(Named::Escape) => Some(Press::Escape),
        _ if modifiers.command() || modifiers.alt() => None,
        _ => key.to_latin(*physical_key).map(|letter| Press::Letter(letter.to_ascii_lowercase())),
    }
}
