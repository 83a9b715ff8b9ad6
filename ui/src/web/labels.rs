//! The words that a page needs whatever it shows, some of them while it has no host to ask.

use parlor_assets::t;
use serde_json::{Value, json};

pub(super) fn all() -> Value {
    json!({
        "close": t!("close"),
        "menu": t!("phone-menu"),
        "chat": t!("tab-chat"),
        "standings": t!("hall-standings"),
        "moves": t!("tab-moves"),
        "rules": t!("rules"),
        "message": t!("chat-placeholder"),
        "send": t!("phone-send"),
        "name": t!("phone-name"),
        "code": t!("phone-code"),
        "join": t!("join"),
        "players": t!("phone-players"),
        "hand": t!("phone-hand"),
        "played": t!("phone-played"),
        "unseen": t!("cards-counter"),
        "arena": t!("phone-arena"),
        "you": t!("tron-you"),
        "n": t!("phone-up"),
        "e": t!("phone-right"),
        "s": t!("phone-down"),
        "w": t!("phone-left"),
        "reconnecting": t!("phone-reconnecting"),
        "lost": t!("phone-lost"),
    })
}
