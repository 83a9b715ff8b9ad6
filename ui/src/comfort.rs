//! The language and look in force. Everything that draws needs them, so the window's thread holds
//! them here instead of passing them down.

use std::cell::Cell;

use parlor_engine::store::{Comfort, Language};

thread_local! {
    static CURRENT: Cell<Comfort> = Cell::default();
}

pub(crate) fn current() -> Comfort {
    CURRENT.get()
}

pub(crate) fn apply(comfort: Comfort) {
    CURRENT.set(comfort);
    speak(comfort.language);
}

pub(crate) fn speak(language: Language) {
    match language.code() {
        Some(code) => parlor_assets::speak([code]),
        // Tests read English, wherever they run.
        None if cfg!(test) => parlor_assets::speak(["en"]),
        None => parlor_assets::speak(sys_locale::get_locales()),
    }
}
