//! After the faults have healed: everyone must come to see one room, and play must go on.

use super::{
    ms,
    world::{World, hello},
};
use crate::{
    games::{SeatMove, Status},
    protocol::{Epoch, Lobby},
    room::Trouble,
};

/// What every member must agree on.
#[derive(PartialEq)]
struct Picture {
    lobby: Lobby,
    round: Option<(u32, Status)>,
    /// Of the round in progress.
    moves: Vec<SeatMove>,
    epoch: Option<Epoch>,
}

impl World {
    pub(super) fn settle(&mut self) {
        assert!(self.recovers(), "the room does not go on: {}", self.describe());
    }

    pub(super) fn recovers(&mut self) -> bool {
        let mut progress_when_agreed = None;
        for _ in 0..400 {
            self.pass(ms(97));
            if !self.agrees() {
                continue;
            }
            let Some(view) = self.present().next().and_then(|node| self.view(node)) else { return true };
            let progress = self.witness.moves_shown() + self.witness.rounds_finished();
            if *progress_when_agreed.get_or_insert(progress) < progress || view.lobby.missing_players() > 0 {
                if let Some(round) = &view.round {
                    self.witness.agreed(round);
                }
                return true;
            }
        }
        false
    }

    /// Whether the room is stuck in one of the two ways that docs/reliability.md owns up to: it has
    /// gone with a leaver, or its host never heard a leaver's goodbye and still waits for them.
    pub(super) fn is_stranded_by_leaver(&self) -> bool {
        let Some(leaver) = self.leaver else { return false };
        let waits_for_leaver = match self.host().and_then(|host| self.trouble(host)) {
            Some(Trouble::Waiting(names)) => names.contains(&hello(leaver).name),
            _ => false,
        };
        waits_for_leaver || self.witness.has_room_left_with(leaver)
    }

    pub(super) fn describe(&self) -> String {
        let describe = |node: usize| {
            let (app, disk) = (self.nodes[node].app.as_ref().unwrap(), self.nodes[node].disk.as_ref());
            let label = disk.and_then(|journal| journal.voter.label());
            format!(
                "\n{node}: {:?}, term {:?}, {:?}, {label:?}",
                self.nodes[node].version,
                app.term(),
                app.trouble()
            )
        };
        let nodes: String = self.present().map(describe).collect();
        format!("the leaver is {:?}{nodes}", self.leaver)
    }

    fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].app.is_some())
    }

    fn agrees(&mut self) -> bool {
        let pictures: Vec<_> = self.present().map(|node| self.picture(node)).collect();
        let mut notes = Vec::new();
        for app in self.nodes.iter_mut().filter_map(|node| node.app.as_mut()) {
            if let Some(view) = app.peer().and_then(|peer| peer.view()) {
                notes.push(view.note());
            }
        }
        pictures.iter().all(|picture| picture.is_some() && *picture == pictures[0])
            && notes.iter().all(|note| *note == notes[0])
    }

    fn picture(&self, node: usize) -> Option<Picture> {
        let view = self.view(node).filter(|_| self.trouble(node).is_none())?;
        Some(Picture {
            lobby: view.lobby.clone(),
            round: view.round.as_ref().map(|round| (round.info.number, round.status.clone())),
            moves: view.playing().map_or(Vec::new(), |_| self.witness.moves_of(node).to_vec()),
            epoch: self.nodes[node].disk.as_ref()?.voter.epoch(),
        })
    }
}
