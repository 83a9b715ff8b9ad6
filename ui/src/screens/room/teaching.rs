//! When a room lets its members take the game's guided round, and when it offers them one.

use iced::Element;
use parlor_engine::{node::Setting, room::RoomView, store::Settings};

use super::{Message, Scenery};
use crate::screens::lesson;

/// Not while people, or a ride, would be kept waiting.
pub(super) fn may_learn(room: &RoomView) -> bool {
    let is_playing = room.playing().is_some_and(|round| round.seat.is_some());
    !is_playing || room.is_unfinished_bot_game() && !room.lobby.game().is_real_time()
}

/// In the lobby, and to someone who only watches a round, until they have answered once.
pub(super) fn offer<'a>(
    room: &RoomView,
    settings: &Settings,
    scenery: Scenery,
) -> Option<Element<'a, Message>> {
    let game = room.lobby.game();
    let has_time = match scenery {
        Scenery::Lobby => may_learn(room),
        Scenery::Table => room.round.as_ref().is_some_and(|round| round.seat.is_none()),
        Scenery::Podium => false,
    };
    (has_time && !settings.knows(game))
        .then(|| lesson::offer::strip(game, Message::Teach, Message::Set(Setting::Knows(game))))
}
