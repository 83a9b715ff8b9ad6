//! Whether each history ends with each of its rounds exactly once.

use std::collections::BTreeMap;

use super::{
    witness::{LOST, MISFILED},
    world::{World, key},
};
use crate::{
    protocol::{Entrant, Lineage, Lobby, RoundInfo, Who},
    room::{Room, RoomId},
};

/// Where each round really ended, as hosts' journals show it.
#[derive(Default)]
pub(super) struct Endings {
    rounds: BTreeMap<(RoomId, u32), Ending>,
    births: BTreeMap<RoomId, Birth>,
}

#[derive(Clone)]
struct Ending {
    players: Vec<Who>,
    /// Those of them who were out of the room when it ended.
    gone: Vec<Who>,
}

struct Birth {
    parent: Option<RoomId>,
    /// The first round that had not ended when the room was opened.
    first_round: u32,
}

impl Endings {
    pub(super) fn note(&mut self, room: &Room) {
        let id = room.lobby().id;
        if !self.births.contains_key(&id) {
            self.note_birth(room);
        }
        if let Some(info) = room.round().filter(|round| round.is_over()).map(|round| round.info())
            && info.number >= self.births[&id].first_round
        {
            self.add_ending(id, info, Some(room.lobby()));
        }
    }

    fn note_birth(&mut self, room: &Room) {
        let (id, parting) = (room.lobby().id, room.extensions().get::<Lineage>().last());
        let first_round = parting.map_or(0, |from| from.at.round);
        self.births.insert(id, Birth { parent: parting.map(|from| from.room), first_round });
        // Rounds that its host had ended and not committed belong to the new room.
        for number in first_round..room.progress().round {
            if let Some(ending) = parting.and_then(|from| self.rounds.get(&(from.room, number))) {
                self.rounds.insert((id, number), ending.clone());
            }
        }
    }

    /// Also for a duel that its host resigns by leaving, which no journal may ever show.
    pub(super) fn add(&mut self, room: RoomId, info: &RoundInfo) {
        self.add_ending(room, info, None);
    }

    fn add_ending(&mut self, room: RoomId, info: &RoundInfo, lobby: Option<&Lobby>) {
        let is_gone = |entrant: &&Entrant| lobby.is_some_and(|lobby| lobby.player(entrant.id).is_none());
        self.rounds.entry((room, info.number)).or_insert_with(|| Ending {
            players: info.lineup.iter().map(|entrant| entrant.who).collect(),
            gone: info.lineup.iter().filter(is_gone).map(|entrant| entrant.who).collect(),
        });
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
    /// For a room that everyone has come to agree on. Someone who has left is owed nothing, and someone who
    /// was put out is not owed the round that they were put out of.
    pub(super) fn check_histories(&self) {
        let endings = &self.witness.endings;
        for node in self.present().filter(|node| !self.witness.leavers.contains(node)) {
            let history = &self.nodes[node].disk.history;
            // The store keeps one entry for each room and round, so only a wrong room can make two.
            for round in history {
                assert!(endings.rounds.contains_key(round), "{MISFILED}: node {node} has {round:?}");
            }
            for round @ (room, number) in endings.leading_to(self.room(node).unwrap()) {
                let (Ending { players, gone }, who) = (&endings.rounds[&round], Who::Person(key(node)));
                let was_put_out = gone.contains(&who) && self.witness.unwanted.contains(&node);
                let is_owed =
                    players.contains(&who) && !was_put_out && self.witness.has_shown_end(room, number);
                assert!(!is_owed || history.contains(&round), "{LOST}: node {node} lacks {round:?}");
            }
        }
    }
}
