//! What someone sees who has given the code and has not come in yet.

use parlor_assets::t;
use parlor_engine::{
    node::Handle,
    room::{Kind, Lobby},
    tournament::HallView,
};
use serde::Serialize;

use crate::{describe, page::Person, words};

/// A row of faces.
const MOST_PEOPLE: usize = 8;

#[derive(Serialize)]
pub(super) struct Door {
    title: String,
    about: String,
    game: &'static str,
    people: Vec<Person>,
    /// The labels of the ways in. There is none to play in a tournament that takes no more entries.
    play: Option<String>,
    watch: String,
    privacy: String,
    /// Why they are out here again, if it was not their own choice.
    reason: Option<String>,
}

impl Door {
    /// The node's snapshot is the host's own view, so nothing but its lobby may be read here.
    pub(super) fn of(node: &Handle, reason: Option<String>) -> Option<Self> {
        let door = match &node.tournaments().borrow().hall {
            Some(hall) => Self::of_hall(hall),
            None => Self::of_room(&node.snapshots().borrow().room()?.lobby),
        };
        Some(Self { reason, ..door })
    }

    fn of_room(lobby: &Lobby) -> Self {
        let people = lobby.seated().map(|player| Person {
            is_bot: matches!(player.kind, Kind::Bot(_)),
            ..Person::new(&player.name, player.tint)
        });
        let taken = lobby.seated().filter(|player| !player.gives_way()).count();
        let seats = t!("room-seats", players = lobby.seated().count(), seats = lobby.seats.len());
        Self {
            title: lobby.title.to_string(),
            about: words::list([describe::rules(&lobby.rules), seats]),
            game: lobby.game().key(),
            people: people.collect(),
            play: Some(if taken < lobby.seats.len() { t!("take-a-seat") } else { t!("queue-join") }),
            watch: t!("just-watch"),
            privacy: t!("phone-privacy"),
            reason: None,
        }
    }

    fn of_hall(hall: &HallView) -> Self {
        let (tournament, programme) = (&hall.tournament, hall.tournament.programme());
        let people =
            tournament.entrants().map(|(_, entrant)| Person::new(&entrant.person.name, entrant.person.tint));
        let about = [
            words::tournament::games(&programme.game_ids()),
            words::tournament::format(programme.format),
            t!("big-entered", count = tournament.entrants().count()),
        ];
        Self {
            title: programme.title.to_string(),
            about: words::list(about),
            game: programme.rules(0).game().key(),
            people: people.take(MOST_PEOPLE).collect(),
            play: hall.summary.takes_entries.then(|| t!("entry-enter")),
            watch: t!("just-watch"),
            privacy: t!("phone-privacy"),
            reason: None,
        }
    }
}
