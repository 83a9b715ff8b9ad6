//! Between rounds: what the next one waits for, and the buttons that bring it on.

use std::time::Duration;

use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    room::{
        Player, RoomView,
        evening::{EveningRequest, FEATURE},
        wire::{Manage, Request},
    },
};

use super::{Message, Scenery};
use crate::{choice::Choice, effect::Effect, words};

pub(crate) fn status(room: &RoomView, now: Duration) -> String {
    if let Some(left) = room.interval_left(now).filter(|_| room.lobby.missing_players() == 0) {
        return t!("next-round-in", seconds = words::seconds(left));
    }
    let others: Vec<_> = others_unready(room).map(|player| player.name.as_str()).collect();
    match room.lobby.missing_players() {
        0 if !others.is_empty() => t!("waiting-for", names = others.join(", ")),
        0 if room.awaits_my_ready() => t!("waiting-for-you"),
        0 => t!("waiting-for-table"),
        count => t!("waiting-for-players", count = count),
    }
}

fn others_unready(room: &RoomView) -> impl Iterator<Item = &Player> {
    room.lobby.unready().filter(|player| player.id != room.me)
}

/// Who has sat down since the round on show, and in whose seat.
fn changes_of_seat(room: &RoomView) -> Vec<String> {
    let Some(info) = room.round.as_ref().map(|round| &round.info) else { return Vec::new() };
    let newcomers = room.lobby.seated().filter(|player| info.seat_of(player.id).is_none());
    let words = |player: &Player| {
        let earlier = info.entrant(room.lobby.seat_of(player.id)?)?;
        let has_got_up = room.lobby.seat_of(earlier.id).is_none();
        has_got_up.then(|| t!("takes-seat", name = player.name.as_str(), from = earlier.name.as_str()))
    };
    newcomers.filter_map(words).collect()
}

/// [`status`], after any changes of seat.
pub(super) fn status_with_changes(room: &RoomView, now: Duration) -> String {
    words::list(changes_of_seat(room).into_iter().chain([status(room, now)]))
}

/// Says Ready with this `label`, or takes it back. A spectator has neither.
pub(super) fn ready(room: &RoomView, label: String) -> Option<Choice<Message>> {
    let say = |ready| Message::Request(Request::Ready(ready));
    if room.awaits_my_ready() {
        return Some(Choice::primary("ready", label, say(true)));
    }
    let has_said_it = room.me().and_then(Player::person).is_some_and(|me| me.ready);
    (has_said_it && (room.is_host() || room.my_seat().is_some()))
        .then(|| Choice::plain("unready", t!("unready"), say(false)))
}

pub(super) fn back_to_room() -> Choice<Message> {
    Choice::plain("lobby", t!("back-to-room"), Message::Show(Scenery::Lobby))
}

/// `None` unless the viewer hosts a table that could start, and that waits for someone else.
pub(super) fn start_anyway(room: &RoomView) -> Option<Message> {
    let could_start = room.is_host() && room.playing().is_none() && room.lobby.missing_players() == 0;
    (could_start && others_unready(room).next().is_some()).then(|| Message::Ask(room.start_anyway()))
}

/// What the host can do about the wait: stop the countdown, or start without the others' Ready.
pub(super) fn hosts_choice(room: &RoomView, now: Duration) -> Option<Choice<Message>> {
    if room.is_host() && room.interval_left(now).is_some() {
        return Some(Choice::plain("pause-match", t!("pause-match"), Message::Pause));
    }
    start_anyway(room).map(|start| Choice::plain("start", t!("start-anyway"), start))
}

/// Stops the countdown, and has the table wait for the host's Ready, even if they were on auto-play.
pub(super) fn pause(room: &RoomView) -> Effect<Message> {
    let take_over = if room.me().is_some_and(Player::is_on_auto_play) {
        Request::AutoPlay(false).into()
    } else {
        Effect::None
    };
    let wait = Effect::both(Request::Ready(false).into(), Request::Manage(Manage::StopMatch).into());
    Effect::both(take_over, wait)
}

/// For someone without a seat: where they stand, and the way into the queue or out of it. A release 1
/// host has no way in, and a tournament's table has no queue.
pub(super) fn queue_choice(room: &RoomView) -> Option<(String, Option<Choice<Message>>)> {
    room.me().filter(|_| room.my_seat().is_none() && room.fixture().is_none())?;
    let leave = Some(Choice::plain("unqueue", t!("queue-leave"), Message::Request(Request::Stand)));
    let join = room
        .host_has(FEATURE)
        .then(|| Choice::primary("queue", t!("queue-join"), Message::Ask(EveningRequest::JoinQueue)));
    let empty = Seat::all(room.lobby.seats.len()).find(|&seat| room.lobby.occupant(seat).is_none());
    let sit =
        empty.map(|seat| Choice::primary("sit", t!("take-a-seat"), Message::Request(Request::Sit(seat))));
    Some(match room.place_in_queue(room.me) {
        Some(1) => (t!("queue-you-are-next"), leave),
        Some(place) => (t!("queue-your-place", place = place), leave),
        None => (t!("queue-you-watch"), sit.or(join)),
    })
}
