//! What an organiser's advert says of its tournament; docs/protocol.md lists the fields.
//!
//! They are none of those by which release 1 knows a room, so it sees only a person.

use std::net::SocketAddr;

use parlor_net::Service;

use super::sender::Sender;
use crate::{
    games::GameId,
    protocol::RoomId,
    text::Title,
    tournament::{Format, HallView, MAX_GAMES},
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TournamentAdvert {
    pub id: RoomId,
    pub title: Title,
    pub organiser: Sender,
    /// Never empty; the best comes first.
    pub addresses: Vec<SocketAddr>,
    /// `None` if this version lacks the format or one of the games, and so must be updated.
    pub programme: Option<(Format, Vec<GameId>)>,
    /// Those who have not withdrawn.
    pub entrants: u8,
    /// How many stages have been paired, and how many there will be as things stand.
    pub stages: (u8, u8),
    pub takes_entries: bool,
    pub is_locked: bool,
    /// Higher for each later organiser.
    pub(super) term: usize,
}

pub(super) fn write(hall: &HallView) -> Vec<(&'static str, String)> {
    let (tournament, programme) = (&hall.tournament, hall.tournament.programme());
    let games: Vec<_> = programme.games.iter().map(|rules| rules.game().key()).collect();
    let entrants = tournament.entrants().filter(|(_, entrant)| !entrant.has_withdrawn());
    vec![
        ("tournament", programme.title.to_string()),
        ("t-id", format!("{:016x}", tournament.id().0)),
        ("t-format", programme.format.key().to_owned()),
        ("t-games", games.join(",")),
        ("t-entrants", entrants.count().to_string()),
        ("t-stage", tournament.stages().len().to_string()),
        ("t-stages", hall.summary.expected_stages.to_string()),
        ("t-open", u8::from(hall.summary.takes_entries).to_string()),
        ("t-locked", u8::from(tournament.is_locked()).to_string()),
        ("t-term", tournament.term().to_string()),
    ]
}

/// `None` if the advert has no tournament, or a broken one.
pub(super) fn read(service: &Service, organiser: Sender) -> Option<TournamentAdvert> {
    let field = |key: &str| service.fields.get(key).map_or("", String::as_str);
    let title = Title::new(field("tournament"));
    if title.is_empty() || service.addresses.is_empty() {
        return None;
    }
    let games: Option<Vec<_>> =
        field("t-games").split(',').take(MAX_GAMES).map(|game| game.parse().ok()).collect();
    Some(TournamentAdvert {
        id: RoomId(u64::from_str_radix(field("t-id"), 16).ok()?),
        title,
        organiser,
        addresses: service.addresses.clone(),
        programme: field("t-format").parse().ok().zip(games),
        entrants: field("t-entrants").parse().ok()?,
        stages: (field("t-stage").parse().ok()?, field("t-stages").parse().unwrap_or(u8::MAX)),
        takes_entries: field("t-open") == "1",
        is_locked: field("t-locked") == "1",
        term: field("t-term").parse().unwrap_or(0),
    })
}

#[cfg(test)]
mod tests {
    use crate::{
        games::GameId,
        node::{Nearby, Target, advert::tests::service},
        tournament::Format,
    };

    /// Each app is given by how its advert differs from the usual.
    fn nearby(apps: &[&[(&str, &str)]]) -> Nearby {
        let advert = |(number, changes): (usize, &&[(&str, &str)])| {
            let fingerprint = number.to_string().repeat(64);
            let usual = [
                ("fp", fingerprint.as_str()),
                ("title", ""),
                ("tournament", "Cup"),
                ("t-id", "7"),
                ("t-format", "swiss"),
                ("t-games", "gomoku,tron"),
                ("t-entrants", "8"),
                ("t-stage", "1"),
            ];
            parlor_net::Service { instance: number.to_string(), ..service(&[&usual, *changes].concat()) }
        };
        Nearby::of(apps.iter().enumerate().map(advert))
    }

    #[test]
    fn tournament_is_listed_apart_from_the_rooms() {
        let nearby = nearby(&[&[]]);
        let programme = (Format::Swiss, vec![GameId::Gomoku, GameId::Tron]);
        assert_eq!((nearby.rooms.len(), &nearby.tournaments()[0].programme), (0, &Some(programme)));
        assert_eq!(Target::parse("cup").tournaments(&nearby).len(), 1);
    }

    #[test]
    fn later_game_or_format_asks_for_an_update_and_a_broken_advert_is_only_a_person() {
        for change in [("t-games", "gomoku,xiangqi"), ("t-format", "ladder")] {
            assert_eq!(nearby(&[&[change]]).tournaments()[0].programme, None);
        }
        for change in [("t-id", "x"), ("t-entrants", "-1"), ("tournament", "\u{202E}")] {
            let nearby = nearby(&[&[change]]);
            assert_eq!((nearby.people.len(), nearby.tournaments().len()), (1, 0));
        }
    }

    #[test]
    fn of_two_organisers_the_later_is_listed() {
        let nearby = nearby(&[&[("t-term", "1"), ("name", "Bo")], &[]]);
        let names: Vec<_> =
            nearby.tournaments().iter().map(|advert| advert.organiser.name.as_str()).collect();
        assert_eq!(names, ["Bo"]);
    }
}
