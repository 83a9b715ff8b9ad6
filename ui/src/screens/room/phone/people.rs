//! A room's people, as a page lists them.

use std::time::Duration;

use parlor_assets::t;
use parlor_engine::room::{
    Attendance, Kind, Player, RoomView,
    evening::{Contestant, SheetLine},
};

use crate::{
    page::{Person, Section},
    screens::room::{Bubbles, Message, sidebar::standings, tags},
    words,
};

pub(super) fn of_player(room: &RoomView, player: &Player, now: Duration) -> Person {
    Person {
        note: tags::all(room, player, now),
        is_you: player.id == room.me,
        is_bot: matches!(player.kind, Kind::Bot(_)),
        is_away: player.attendance() != Attendance::Here,
        ..Person::new(&player.name, player.tint)
    }
}

/// Who sits, and who else is there.
pub(super) fn company(room: &RoomView, bubbles: &Bubbles, now: Duration) -> Vec<Section<Message>> {
    let queue = room.queue();
    let watchers = room.lobby.spectators().filter(|player| !queue.contains(player));
    let others = queue.iter().copied().chain(watchers).take(standings::MOST_ROWS);
    let others: Vec<_> = others
        .map(|player| Person { said: bubbles.words_of(player.id), ..of_player(room, player, now) })
        .collect();
    let others = (!others.is_empty()).then(|| Section::of_people(t!("phone-also-here"), others));
    [seated(room, bubbles, now)].into_iter().chain(others).collect()
}

pub(super) fn seated(room: &RoomView, bubbles: &Bubbles, now: Duration) -> Section<Message> {
    let lobby = &room.lobby;
    let seat = |player: &Player| {
        let is_ready = lobby.unready().all(|other| other.id != player.id);
        let state = if is_ready { t!("tag-ready") } else { t!("tag-not-ready") };
        let person = of_player(room, player, now);
        let note = words::list([person.note.clone(), state]);
        Person { note, is_lit: is_ready, said: bubbles.words_of(player.id), ..person }
    };
    let title = t!("room-seats", players = lobby.seated().count(), seats = lobby.seats.len());
    Section::of_people(title, lobby.seated().map(seat))
}

fn of_contestant(room: &RoomView, who: &Contestant, now: Option<Duration>) -> Person {
    match (room.lobby.players.iter().find(|player| who.is(player)), now) {
        (Some(player), Some(now)) => of_player(room, player, now),
        (Some(player), None) => Person { note: String::new(), ..of_player(room, player, Duration::ZERO) },
        (None, _) => Person { note: t!("tag-gone"), ..Person::new(&who.name, who.tint) },
    }
}

/// Best first, each with the scores of their rounds.
pub(super) fn on_sheet(room: &RoomView) -> Vec<Person> {
    let line = |(place, line): (usize, &SheetLine)| {
        let rounds = line.scores.iter().map(|score| score.map_or_else(|| "–".to_owned(), words::gain));
        let (place, score) = (Some(place), Some(words::number(line.total)));
        Person { place, score, note: words::list(rounds), ..of_contestant(room, &line.who, None) }
    };
    room.sheet().ranked().into_iter().map(line).collect()
}

/// The match, tonight's game and all games, as far as they differ.
pub(super) fn standings(room: &RoomView, now: Duration) -> Vec<Section<Message>> {
    let ranking = |scope| {
        let entries = standings::entries(room, scope).into_iter().take(standings::MOST_ROWS);
        let people = entries.map(|standings::Entry { who, place, score, .. }| Person {
            place,
            score,
            ..of_contestant(room, &who, Some(now))
        });
        Section::of_people(standings::title(room, scope), people)
    };
    let sheet = (!room.sheet().is_empty()).then(|| Section::of_people(t!("sheet-heading"), on_sheet(room)));
    standings::scopes(room).into_iter().map(ranking).chain(sheet).collect()
}
