//! After the faults have ended: those who remain must be playing again soon, and once everyone is
//! back they must come to see one room.

use std::{collections::BTreeSet, time::Duration};

use super::{
    ms,
    witness::STALLED,
    world::{GRACE, World},
};
use crate::{
    games::{SeatMove, Status},
    protocol::{
        Epoch, Lobby, PlayerId,
        evening::{Format, Sheet, Standings},
        test_notes::Note,
    },
    room::{Event, Peer, RoomView},
};

/// Beyond the grace period.
const TIME_TO_PLAY_AGAIN: Duration = Duration::from_secs(15);

/// What every member must agree on.
#[derive(PartialEq)]
struct Picture {
    lobby: Lobby,
    round: Option<(u32, Status)>,
    /// Of the round in progress.
    moves: Vec<SeatMove>,
    epoch: Option<Epoch>,
}

/// What those with today's app must agree on besides.
#[derive(PartialEq)]
struct Extras {
    note: Note,
    format: Format,
    sheet: Sheet,
    standings: Standings,
    queue: Vec<PlayerId>,
}

impl Extras {
    fn of(view: &RoomView) -> Self {
        Self {
            note: view.note(),
            format: view.format(),
            sheet: view.sheet().clone(),
            standings: view.standings().clone(),
            queue: view.queue().iter().map(|player| player.id).collect(),
        }
    }
}

impl World {
    /// Runs until everyone who is present is playing, or is alone and has been offered the choice.
    /// Returns whether someone was.
    pub(super) fn check_liveness(&mut self) -> bool {
        let end = self.now().elapsed + GRACE + TIME_TO_PLAY_AGAIN;
        let told: Vec<_> = self.nodes.iter().map(|node| node.events.len()).collect();
        loop {
            self.pass(ms(200));
            let present: Vec<_> = self.present().collect();
            if present.iter().all(|&node| self.is_playing(node, told[node])) {
                return false;
            } else if self.loner_with_the_choice().is_some() {
                return true;
            }
            assert!(self.now().elapsed < end, "{STALLED}: {}", self.describe());
        }
    }

    /// Whether the node has seen play since its first `told` events, or only lacks people to play with.
    fn is_playing(&self, node: usize, told: usize) -> bool {
        let is_play = |event: &Event| matches!(event, Event::Moved { .. } | Event::Finished { .. });
        let Some(view) = self.view(node).filter(|_| self.trouble(node).is_none()) else { return false };
        // Without a host, any moves are old frames from one who has gone.
        self.host().is_some()
            && (view.lobby.missing_players() > 0 || self.nodes[node].events[told..].iter().any(is_play))
    }

    /// The only one who is present, if they have been offered the choice.
    fn loner_with_the_choice(&mut self) -> Option<usize> {
        let [alone] = self.present().collect::<Vec<_>>()[..] else { return None };
        self.has_the_choice(alone).then_some(alone)
    }

    pub(super) fn has_the_choice(&mut self, node: usize) -> bool {
        let now = self.now().elapsed;
        let wait = self.peer(node).and_then(|peer| peer.outlook().wait);
        wait.is_some_and(|wait| wait.until <= now && !wait.ends_by_itself)
    }

    /// Does what people would do in a room with release 1 in it, which neither carries on by itself nor
    /// can be led: whoever is offered the choice carries on, and whoever is left behind gives up.
    /// Returns whether any of that was needed.
    pub(super) fn work_around_release_1(&mut self) -> bool {
        if self.recovers() {
            return false;
        }
        let is_excused = !self.witness.leavers.is_empty() || self.witness.endings.rooms() > 1;
        assert!(is_excused, "{STALLED}: {}", self.describe());
        for node in 0..self.nodes.len() {
            if self.nodes[node].version.is_release_1() {
                self.leave(node);
            }
        }
        self.pass(GRACE + TIME_TO_PLAY_AGAIN);
        for node in 0..self.nodes.len() {
            if self.has_the_choice(node) {
                self.with_peer(node, Peer::stop_waiting);
            }
        }
        true
    }

    pub(super) fn settle(&mut self) {
        assert!(self.recovers(), "{STALLED}: {}", self.describe());
    }

    /// Whether everyone comes to agree on one room, and play goes on in it. Someone who is left alone
    /// chooses to go on.
    fn recovers(&mut self) -> bool {
        let mut told_when_agreed: Option<Vec<_>> = None;
        for _ in 0..600 {
            self.pass(ms(97));
            if let Some(alone) = self.loner_with_the_choice() {
                self.with_peer(alone, Peer::stop_waiting);
            }
            if !self.agrees() {
                continue;
            }
            let Some(view) = self.present().next().and_then(|node| self.view(node)) else { return true };
            let told = told_when_agreed
                .get_or_insert_with(|| self.nodes.iter().map(|node| node.events.len()).collect());
            if self.present().all(|node| self.is_playing(node, told[node])) {
                if let Some(round) = &view.round {
                    self.witness.agreed(view.lobby.id, round);
                }
                return true;
            }
        }
        false
    }

    pub(super) fn rooms(&self) -> usize {
        self.present().map(|node| self.room(node)).collect::<BTreeSet<_>>().len()
    }

    fn agrees(&mut self) -> bool {
        let present: Vec<_> = self.present().collect();
        let Some(pictures) = present.iter().map(|&node| self.picture(node)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let extra = |&node: &usize| Some(Extras::of(self.peer(node)?.view()?));
        let extras: Vec<_> = present.iter().filter_map(extra).collect();
        pictures.iter().all(|picture| *picture == pictures[0])
            && extras.iter().all(|extra| *extra == extras[0])
    }

    /// `None` while the node cannot go on, or has yet to do what it has been shown.
    fn picture(&self, node: usize) -> Option<Picture> {
        let is_at_rest = self.trouble(node).is_none() && !self.nodes[node].is_writing();
        let view = self.view(node).filter(|_| is_at_rest)?;
        Some(Picture {
            lobby: view.lobby.clone(),
            round: view.round.as_ref().map(|round| (round.info.number, round.status.clone())),
            moves: view.playing().map_or(Vec::new(), |_| self.witness.moves_of(node).to_vec()),
            epoch: self.nodes[node].disk.journal.as_ref()?.voter.epoch(),
        })
    }
}
