//! Whether a room from another app or from a file is safe to host. Its last host may have been
//! modified, or of a later version.

use std::collections::BTreeSet;

use super::{room::Room, round::Round};
use crate::{
    protocol::{Features, Player},
    room::limits::MAX_COUNTER,
};

impl Room {
    pub(in crate::room) fn is_sound(&self) -> bool {
        self.lobby.is_sound()
            && self.has_distinct_ids()
            && self.seats_members_once()
            && self.has_an_owner_for_each_companion()
            && self.players_made.max(self.rounds_started) < MAX_COUNTER
            && self.deal.as_ref().is_none_or(|deal| deal.call().info.is_sound())
            && self.round.as_ref().is_none_or(Round::is_sound)
            && self.is_supported()
    }

    /// An option from a later version would read as its default, and we would play another game
    /// than the guests do.
    fn is_supported(&self) -> bool {
        self.rules_in_use().all(|rules| rules.are_known())
            && Features::supported().cover(&self.required_features())
    }

    /// Nor may the next id to be given out be in use.
    fn has_distinct_ids(&self) -> bool {
        let ids: BTreeSet<_> =
            self.lobby.players.iter().chain(&self.departed).map(|player| player.id).collect();
        ids.len() == self.lobby.players.len() + self.departed.len()
            && ids.last().is_some_and(|last| last.0 < self.players_made)
    }

    fn seats_members_once(&self) -> bool {
        let members: BTreeSet<_> = self.lobby.seated().map(|player| player.id).collect();
        members.len() == self.lobby.seats.iter().flatten().count()
    }

    /// A companion's owner is looked up again and again until a person is found.
    fn has_an_owner_for_each_companion(&self) -> bool {
        let mut owners = self.lobby.players.iter().filter_map(Player::owner);
        owners.all(|owner| self.lobby.player(owner).and_then(Player::person).is_some())
    }
}
