//! What every game's table has on a phone: its seats with their timers, and its result.

use parlor_engine::{
    games::Seat,
    room::{Attendance, Who},
};

use crate::{
    games::{self, Description, LOW_CLOCK, Scene, SeatFacts, last_seconds},
    page::{Outcome, Person, Position, Table, Timer},
    screens::room::{Bubbles, Message, result, tags},
    words,
};

/// While `awaits_result`, the scores do not give it away yet.
pub(super) fn table(
    scene: Scene<'_>,
    description: Description<games::Message>,
    bubbles: &Bubbles,
    awaits_result: bool,
) -> Table<Message> {
    let Description { kind, prompt, moves, tools, seats, board } = description.map(Message::Table);
    let round = scene.round;
    let at_seat = |(seat, SeatFacts { note, score }): (Seat, SeatFacts)| {
        let player = scene.player(seat);
        let whereabouts = player.and_then(|player| tags::whereabouts(scene.room, player, scene.now));
        let unshown =
            round.outcome().filter(|_| awaits_result).map_or(0, |outcome| outcome.scores[seat.index()]);
        let score = score.or_else(|| Some(scene.score(seat)?.saturating_sub(unshown)));
        let facts = [note].into_iter().chain(whereabouts);
        Some(Person {
            note: if round.outcome().is_some() { String::new() } else { words::list(facts) },
            score: score.map(words::number),
            is_lit: round.status.acting().contains(&seat),
            timer: timer(scene, seat),
            said: player.and_then(|player| bubbles.words_of(player.id)),
            ..person(scene, seat)?
        })
    };
    Table {
        kind,
        position: Position { round: round.info.number, turn: round.turn },
        seats: Seat::all(seats.len()).zip(seats).filter_map(at_seat).collect(),
        prompt,
        is_own_turn: round.is_my_turn() && !scene.is_played_for(),
        moves,
        tools,
        board,
    }
}

fn person(scene: Scene<'_>, seat: Seat) -> Option<Person> {
    let entrant = scene.round.info.entrant(seat)?;
    Some(Person {
        is_you: scene.round.seat == Some(seat),
        is_bot: entrant.who == Who::Bot,
        is_away: scene.player(seat).is_some_and(|player| player.attendance() != Attendance::Here),
        ..Person::new(&entrant.name, entrant.tint)
    })
}

/// Whichever of the turn's timer and the game's clock runs out first. It goes by whole seconds, so that it
/// changes only once in each.
fn timer(scene: Scene<'_>, seat: Seat) -> Option<Timer> {
    let (turn, clock) = (scene.room.turn_left(seat, scene.now), scene.room.clock_left(seat, scene.now));
    match turn.zip(scene.round.info.setup.rules.turn_time()) {
        Some((left, whole)) if clock.is_none_or(|clock| left < clock) => Some(Timer {
            text: words::seconds(left).to_string(),
            share: Some((words::seconds(left) as f32 / whole.as_secs_f32()).min(1.0)),
            is_low: last_seconds(left).is_some(),
        }),
        _ => clock.map(|left| Timer {
            text: words::clock(words::seconds(left)),
            share: None,
            is_low: left <= LOW_CLOCK,
        }),
    }
}

pub(super) fn outcome(scene: Scene<'_>, description: &Description<games::Message>) -> Option<Outcome> {
    let placed = |(seat, place, score): (Seat, u8, i32)| {
        Some(Person {
            place: Some(place.into()),
            score: Some(words::gain(score)),
            note: description.seats.get(seat.index())?.note.clone(),
            ..person(scene, seat)?
        })
    };
    Some(Outcome {
        title: result::title(scene.round, scene.round.outcome()?),
        is_won: result::has_won(scene.round),
        how: description.prompt.clone(),
        people: scene.standings().into_iter().filter_map(placed).collect(),
    })
}
