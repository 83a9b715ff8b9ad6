//! Keeping finished rounds for those of their players who may have missed the end.

use std::collections::BTreeMap;

use super::{room::Room, round::Round};
use crate::protocol::{Archive, Entrant, Kind, Person, Player, PlayerId, Who};

impl Room {
    /// Keeps the round that has just been scored for all its people. Who has it is known only later.
    pub(super) fn archive_round(&mut self) {
        let Some((round, evidence)) = self.round.as_ref().and_then(|round| Some((round, round.to_replay()?)))
        else {
            return;
        };
        let is_person =
            |&id: &PlayerId| self.lobby.player(id).is_some_and(|player| player.person().is_some());
        let owed_to = round.info().lineup.iter().map(|entrant| entrant.id).filter(is_person).collect();
        let mut archive: Archive = self.extensions.get();
        archive.add(round.info(), &evidence, owed_to);
        self.extensions.set(&archive);
    }

    /// Stops keeping rounds for those who have them. `first_round` gives the first that a player
    /// lacks, if that is known.
    pub(in crate::room) fn prune_archive(&mut self, first_round: impl Fn(PlayerId) -> Option<u32>) {
        let may_return = |id| self.lobby.players.iter().chain(&self.departed).any(|player| player.id == id);
        let mut archive: Archive = self.extensions.get();
        archive.retain(|id, round| may_return(id) && first_round(id).is_none_or(|first| first <= round));
        self.extensions.set(&archive);
    }

    /// For a room that a guest has rebuilt, which knows nothing of those who had departed. Whoever is
    /// still owed a round needs their old id back, since that is what the round knows them by.
    pub(super) fn recall_departed(&mut self) {
        let archive: Archive = self.extensions.get();
        for Entrant { id, name, tint, who } in archive.creditors() {
            let Who::Person(fingerprint) = who else { continue };
            let is_them = |player: &Player| player.id == id || player.fingerprint() == Some(fingerprint);
            if !self.lobby.players.iter().chain(&self.departed).any(is_them) {
                let kind = Kind::Person(Person::arriving(fingerprint));
                self.departed.push_back(Player { id, name, tint, totals: BTreeMap::new(), kind });
            }
        }
        // Any other id in the archive may be given out again.
        self.prune_archive(|_| None);
    }

    pub(super) fn owes_a_round_to(&self, id: PlayerId) -> bool {
        self.extensions.get::<Archive>().owed_to(id).next().is_some()
    }

    /// Oldest first.
    pub(in crate::room) fn rounds_owed_to(&self, id: PlayerId) -> Vec<Round> {
        let archive: Archive = self.extensions.get();
        archive
            .owed_to(id)
            .filter_map(|(info, evidence)| Round::finished(info, evidence, self.unix_ms))
            .collect()
    }
}
