//! Whether each history ends with each of its rounds exactly once.

use std::collections::BTreeMap;

use super::{
    witness::{LOST, MISFILED},
    world::{World, key},
};
use crate::{
    protocol::{Lineage, RoundInfo, Who},
    room::{Room, RoomId},
};

/// Where each round really ended, as hosts' journals show it.
#[derive(Default)]
pub(super) struct Endings {
    /// With who played it.
    rounds: BTreeMap<(RoomId, u32), Vec<Who>>,
    births: BTreeMap<RoomId, Birth>,
}

struct Birth {
    parent: Option<RoomId>,
    /// The first round that had not ended when the room was opened.
    first_round: u32,
}

impl Endings {
    pub(super) fn note(&mut self, room: &Room) {
        let id = room.lobby().id;
        let birth = self.births.entry(id).or_insert_with(|| {
            let parting = room.extensions().get::<Lineage>().last();
            Birth {
                parent: parting.map(|from| from.room),
                first_round: parting.map_or(0, |from| from.at.round),
            }
        });
        if let Some(info) = room.round().filter(|round| round.is_over()).map(|round| round.info())
            && info.number >= birth.first_round
        {
            self.add(id, info);
        }
    }

    /// Also for a duel that its host resigns by leaving, which no journal may ever show.
    pub(super) fn add(&mut self, room: RoomId, info: &RoundInfo) {
        self.rounds
            .entry((room, info.number))
            .or_insert_with(|| info.lineup.iter().map(|one| one.who).collect());
    }

    pub(super) fn rooms(&self) -> usize {
        self.births.len()
    }

    /// Those that ended in a room, or before it was carried on from another.
    fn leading_to(&self, room: RoomId) -> Vec<(RoomId, u32)> {
        let (mut rounds, mut next, mut before) = (Vec::new(), Some(room), u32::MAX);
        while let Some((room, birth)) = next.and_then(|room| Some((room, self.births.get(&room)?))) {
            rounds.extend(self.rounds.range((room, 0)..(room, before)).map(|(&round, _)| round));
            before = before.min(birth.first_round);
            next = birth.parent;
        }
        rounds
    }
}

impl World {
    /// For a room that everyone has come to agree on. Someone who has left is owed nothing.
    pub(super) fn check_histories(&self) {
        let endings = &self.witness.endings;
        for node in self.present().filter(|node| !self.witness.leavers.contains(node)) {
            let history = &self.nodes[node].disk.history;
            // The store keeps one entry for each room and round, so only a wrong room can make two.
            for round in history {
                assert!(endings.rounds.contains_key(round), "{MISFILED}: node {node} has {round:?}");
            }
            for round @ (room, number) in endings.leading_to(self.room(node).unwrap()) {
                let is_owed = endings.rounds[&round].contains(&Who::Person(key(node)))
                    && self.witness.has_shown_end(room, number);
                assert!(!is_owed || history.contains(&round), "{LOST}: node {node} lacks {round:?}");
            }
        }
    }
}
