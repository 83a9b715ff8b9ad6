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
