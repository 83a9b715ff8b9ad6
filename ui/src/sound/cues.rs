//! Which sounds a change calls for.

use parlor_assets::Sound;
use parlor_engine::{
    games::{Move, View, battleship::Answer, cards, gomoku, tron::Phase},
    node::{Event, Snapshot},
    room::{self, RoundView},
};

pub(crate) struct Cues {
    pub(crate) sounds: Vec<Sound>,
    /// Whether the player is wanted: their turn, or an invitation, has come.
    pub(crate) is_summons: bool,
}

pub(crate) fn cues(before: &Snapshot, after: &Snapshot, events: &[Event]) -> Cues {
    let [was, now] = [before, after].map(|snapshot| snapshot.room()?.round.as_ref());
    let was = was.filter(|was| now.is_some_and(|now| now.info.number == was.info.number));
    // Someone who arrives is told of every move so far, and hears none of them.
    let moved = events.iter().rev().filter(|_| was.is_some()).find_map(|event| match event {
        Event::Room(room::Event::Moved { what, .. }) => of_move(what),
        _ => None,
    });
    let count = match (was.and_then(phase), now.and_then(phase)) {
        (was, now @ Some(Phase::Countdown(_))) if was != now => Some(Sound::Countdown),
        (Some(Phase::Countdown(_)), Some(Phase::Riding)) => Some(Sound::Go),
        _ => None,
    };
    let has_won = |round: &RoundView| {
        round.seat.is_some() && round.outcome().is_some_and(|outcome| outcome.winner() == round.seat)
    };
    let wins = was.is_some_and(|round| !has_won(round)) && now.is_some_and(has_won);
    let is_up = now.is_some_and(RoundView::is_my_turn) && !was.is_some_and(RoundView::is_my_turn);
    let is_steering = after.room().and_then(|room| room.me()).is_some_and(|me| !me.is_on_auto_play());
    let is_invited = after.mail.invitations.iter().any(|new| !before.mail.invitations.contains(new));
    let is_summons = is_up && is_steering || is_invited;
    let chime = (is_summons && count.is_none()).then_some(Sound::YourTurn);
    Cues {
        sounds: [moved, count, wins.then_some(Sound::Win), chime].into_iter().flatten().collect(),
        is_summons,
    }
}

fn phase(round: &RoundView) -> Option<Phase> {
    if let View::Tron(view) = &round.view { Some(view.phase) } else { None }
}

fn of_move(what: &Move) -> Option<Sound> {
    match what {
        Move::Gomoku(what) => matches!(what, gomoku::Move::Place(_)).then_some(Sound::Stone),
        Move::Cards(what) => matches!(what, cards::Move::Play(_)).then_some(Sound::Card),
        Move::Battleship(salvo) if salvo.0.iter().all(|shot| shot.answer == Answer::Miss) => {
            Some(Sound::Miss)
        }
        Move::Battleship(_) => Some(Sound::Hit),
        Move::Tron(tick) => (!tick.crashes.is_empty()).then_some(Sound::Hit),
        Move::Forfeit(_) => None,
    }
}
