//! Which sounds a change calls for.

use parlor_assets::Sound;
use parlor_engine::{
    node::{Event, Snapshot},
    room::{self, RoomView, RoundView},
};

use crate::games;

pub(crate) struct Cues {
    pub(crate) sounds: Vec<Sound>,
    /// Whether the player is wanted: their turn, a seat or an invitation has come.
    pub(crate) wants_attention: bool,
}

pub(crate) fn cues(before: &Snapshot, after: &Snapshot, events: &[Event]) -> Cues {
    let [was, now] = [before, after].map(|snapshot| snapshot.room()?.round.as_ref());
    let was = was.filter(|was| now.is_some_and(|now| now.info == was.info));
    // Someone who arrives is told of every move so far, and hears none of them.
    let moved = events.iter().rev().filter(|_| was.is_some()).find_map(|event| match event {
        Event::Room(room::Event::Moved { what, .. }) => games::sound(what),
        _ => None,
    });
    let signal = now.and_then(|now| games::signal(was.map(|was| &was.view), &now.view));
    let has_won = |round: &RoundView| {
        round.seat.is_some() && round.outcome().is_some_and(|outcome| outcome.winner() == round.seat)
    };
    let wins = was.is_some_and(|round| !has_won(round)) && now.is_some_and(has_won);
    let is_up = now.is_some_and(RoundView::is_my_turn) && !was.is_some_and(RoundView::is_my_turn);
    let plays_by_hand = after.room().and_then(|room| room.me()).is_some_and(|me| !me.is_on_auto_play());
    let is_invited = after.mail.invitations.iter().any(|new| !before.mail.invitations.contains(new));
    let is_called = before.room().zip(after.room()).is_some_and(|(before, after)| is_called(before, after));
    let wants_attention = is_up && plays_by_hand || is_invited || is_called;
    let chime = (wants_attention && signal.is_none()).then_some(Sound::YourTurn);
    Cues {
        sounds: [moved, signal, wins.then_some(Sound::Win), chime].into_iter().flatten().collect(),
        wants_attention,
    }
}

/// Whether someone in the queue has come to its head, or to a seat.
fn is_called(before: &RoomView, after: &RoomView) -> bool {
    let Some(place) = before.place_in_queue(before.me) else { return false };
    after.my_seat().is_some() || place > 1 && after.place_in_queue(after.me) == Some(1)
}
