//! Whose turn it is to sit down, and to get up.

use serde::{Deserialize, Serialize};

use crate::{
    games::Level,
    protocol::{Lobby, Player, PlayerId, extension_map::RoomExtension, limits::MAX_MEMBERS},
};

/// The lobby says who sits and who waits. This only puts them in order, so the id of someone who has
/// gone does no harm.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seating {
    /// The head of the queue. Anyone else who waits comes after these, in order of arrival. So a
    /// newcomer changes nothing here, and a crowd that arrives is not told of it again and again.
    pub(crate) queue: Vec<PlayerId>,
    /// Who has sat longest comes first.
    pub(crate) sitting: Vec<PlayerId>,
    /// Those who go to the bench when the round in progress ends.
    pub(crate) benched: Vec<PlayerId>,
    /// The bots that a smaller table had no seats for, and that come back at a larger one.
    pub(crate) spare_bots: Vec<Level>,
}

impl RoomExtension for Seating {
    const KEY: &str = "evening/seating";
    const IS_REQUIRED: bool = false;

    /// The lists are searched for each member, at every step.
    fn is_within_limits(&self) -> bool {
        [&self.queue, &self.sitting, &self.benched].iter().all(|ids| ids.len() <= MAX_MEMBERS)
    }
}

impl Seating {
    /// Those who wait for a seat and may have one. The next to sit comes first.
    pub(crate) fn queue_in<'a>(&self, lobby: &'a Lobby) -> Vec<&'a Player> {
        let waits = |player: &&Player| player.wants_seat() && lobby.is_in_band(player);
        let mut queue: Vec<_> = lobby.players.iter().filter(waits).collect();
        queue.sort_by_key(|player| self.queue.iter().position(|&id| id == player.id).unwrap_or(usize::MAX));
        queue
    }

    /// The seated people. Who has sat longest comes first.
    pub(crate) fn longest_seated<'a>(&self, lobby: &'a Lobby) -> Vec<&'a Player> {
        let mut people: Vec<_> = lobby.seated().filter(|player| player.person().is_some()).collect();
        // Someone who is not listed sat down under a release 1 host, and so before the others.
        people.sort_by_key(|player| self.sitting.iter().position(|&id| id == player.id));
        people
    }
}
