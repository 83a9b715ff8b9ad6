//! Who a player is to the viewer, in a few words.

use std::time::Duration;

use parlor_assets::t;
use parlor_engine::room::{Attendance, Kind, Player, RoomView};

use crate::words;

pub(super) fn roles(room: &RoomView, player: &Player) -> Vec<String> {
    match &player.kind {
        Kind::Bot(level) => vec![words::level(*level)],
        Kind::Companion(_) => vec![t!("tag-companion")],
        Kind::Person(_) => {
            let you = (player.id == room.me).then(|| t!("tag-you"));
            let host = (player.id == room.lobby.host && room.fixture().is_none()).then(|| t!("tag-host"));
            let phone = (player.is_on_phone() && player.id != room.me).then(|| t!("tag-phone"));
            you.into_iter().chain(host).chain(phone).collect()
        }
    }
}

/// Nothing for someone who sits and plays for themselves.
pub(super) fn whereabouts(room: &RoomView, player: &Player, now: Duration) -> Option<String> {
    Some(match player.attendance() {
        _ if room.fixture().is_some_and(|fixture| fixture.has_forfeited(player.id)) => {
            t!("table-tag-forfeit")
        }
        Attendance::Away => match room.grace_left(player.id, now) {
            Some(left) if room.fixture().is_some() => t!("table-tag-away", seconds = words::seconds(left)),
            Some(left) => t!("tag-away", seconds = words::seconds(left)),
            None => t!("tag-absent"),
        },
        Attendance::StoodIn => t!("tag-stood-in"),
        Attendance::Left => t!("tag-left"),
        Attendance::Here if room.lobby.seat_of(player.id).is_none() => match room.place_in_queue(player.id) {
            Some(1) => t!("tag-next"),
            Some(place) => t!("tag-in-line", place = place),
            // The organiser's app is at every table, wherever they are looking.
            None if room.fixture().is_some() && player.id == room.lobby.host => t!("hall-tag-organiser"),
            None => t!("tag-watching"),
        },
        Attendance::Here if room.is_benched(player.id) => t!("tag-benched"),
        Attendance::Here => player.is_on_auto_play().then(|| t!("tag-auto-play"))?,
    })
}

pub(super) fn rating(room: &RoomView, player: &Player) -> Option<String> {
    room.rating_of(player.id).map(words::rating)
}

/// All of the above, on one line.
pub(super) fn all(room: &RoomView, player: &Player, now: Duration) -> String {
    let parts = roles(room, player).into_iter().chain(whereabouts(room, player, now));
    words::list(parts.chain(rating(room, player)))
}
