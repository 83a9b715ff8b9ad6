//! Watches everything that is shown, saved and sent, and panics when a promise is broken.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    histories::Endings,
    world::{key, node_of},
};
use crate::{
    games::{Outcome, SeatMove},
    protocol::{Answer, CouncilId, Epoch, Errand, Hello, Question, Rejection, Reply, Share},
    room::{Event, Journal, RoomId, RoundView, Verdict},
};

/// Each failure's message begins with the promise that it breaks.
pub(super) const UNDONE: &str = "what was shown is undone";
pub(super) const LEAKED: &str = "a secret is leaked";
pub(super) const STALLED: &str = "the room does not go on";
pub(super) const LOST: &str = "a round is lost";
pub(super) const MISFILED: &str = "a round is recorded twice";

#[derive(Default)]
pub(super) struct Witness {
    /// By room and term. A room that is carried on is another room, with promises of its own.
    hosts: BTreeMap<(RoomId, u64), usize>,
    /// Of turn-based rounds, by room, round and number.
    moves: BTreeMap<(RoomId, u32, usize), SeatMove>,
    outcomes: BTreeMap<(RoomId, u32), Outcome>,
    /// A takeover may rewind a ride, so its ticks and its end are only counted.
    ticks: BTreeSet<(u32, usize)>,
    finished_rides: BTreeSet<(RoomId, u32)>,
    pub(super) endings: Endings,
    places: BTreeMap<usize, Place>,
    keys: BTreeMap<CouncilId, Key>,
    /// Who has hosted which round with secrets.
    hosted: BTreeSet<(usize, u32)>,
    shares: BTreeMap<(usize, CouncilId), Vec<Share>>,
    claims: BTreeSet<(usize, CouncilId)>,
    /// Those whom a host has tried to kick, or to shut out by a change of rules.
    pub(super) unwanted: BTreeSet<usize>,
    /// Those who have left at some time.
    pub(super) leavers: BTreeSet<usize>,
    /// Every epoch that its host has saved.
    epochs: BTreeSet<(RoomId, Epoch)>,
}

/// The round that one node is shown.
struct Place {
    room: RoomId,
    /// Whether the node has moved to another room since its last move, which may have another past.
    has_moved: bool,
    round: u32,
    is_ride: bool,
    moves: Vec<SeatMove>,
}

#[derive(Default)]
struct Key {
    /// The round whose secrets it has sealed.
    round: Option<u32>,
    /// Those who have had the key itself.
    holders: BTreeSet<usize>,
}

impl Witness {
    /// How many different moves and ticks anyone has been shown.
    pub(super) fn moves_shown(&self) -> usize {
        self.moves.len() + self.ticks.len()
    }

    pub(super) fn rounds_finished(&self) -> usize {
        self.outcomes.len() + self.finished_rides.len()
    }

    pub(super) fn moves_of(&self, node: usize) -> &[SeatMove] {
        self.places.get(&node).map_or(&[], |place| &place.moves)
    }

    /// Every change of host within a room: from whom, to whom, and whether by an election.
    pub(super) fn successions(&self) -> impl Iterator<Item = (usize, usize, bool)> {
        let pairs = self.epochs.iter().zip(self.epochs.iter().skip(1));
        pairs.filter(|((room, _), (next_room, _))| room == next_room).map(|((_, before), (_, after))| {
            (node_of(before.host), node_of(after.host), after.handovers == 0)
        })
    }

    pub(super) fn has_shown_end(&self, room: RoomId, round: u32) -> bool {
        self.outcomes.contains_key(&(room, round)) || self.finished_rides.contains(&(room, round))
    }

    /// The node's app has ended, and will be shown its round from the start again.
    pub(super) fn forget(&mut self, node: usize) {
        self.places.remove(&node);
    }

    pub(super) fn is_in(&mut self, node: usize, room: RoomId) {
        if let Some(place) = self.places.get_mut(&node) {
            place.has_moved |= std::mem::replace(&mut place.room, room) != room;
        }
    }

    pub(super) fn shown(&mut self, node: usize, room: RoomId, event: &Event) {
        match *event {
            Event::Started { round, game } => {
                let place =
                    Place { room, has_moved: false, round, is_ride: game.is_real_time(), moves: Vec::new() };
                if let Some(before) = self.places.insert(node, place) {
                    let may_repeat = before.is_ride || game.is_real_time() || before.has_moved;
                    assert!(may_repeat || before.round < round, "{UNDONE}: round {round} starts twice");
                }
            }
            Event::Moved { round, n, seat, ref what } => {
                let place = self.places.get_mut(&node).expect("a move comes before its round");
                assert_eq!((place.round, place.moves.len() + 1), (round, n), "a move is skipped or repeated");
                place.has_moved = false;
                place.moves.push((seat, what.clone()));
                if place.is_ride {
                    self.ticks.insert((round, n));
                } else {
                    let first = self.moves.entry((room, round, n)).or_insert((seat, what.clone()));
                    assert!(*first == (seat, what.clone()), "{UNDONE}: move {n} of round {round}");
                }
            }
            Event::Rewound { round, n } => {
                let place = self.places.get_mut(&node).expect("a rewind comes before its round");
                assert!(place.is_ride || place.has_moved, "{UNDONE}: round {round} went back to move {n}");
                place.moves.truncate(n);
            }
            Event::Finished { round, ref outcome, verdict } => {
                assert_ne!(verdict, Some(Verdict::Failed), "an honest deal is called unfair");
                if self.places[&node].is_ride {
                    self.finished_rides.insert((room, round));
                } else {
                    let first = self.outcomes.entry((room, round)).or_insert(outcome.clone());
                    assert!(first == outcome, "{UNDONE}: round {round} has two results");
                }
            }
            Event::Rejected(why) => {
                // A host that leaves just then closes the room rather than hand it to them.
                let is_meant = matches!(why, Rejection::Kicked | Rejection::UnknownGame | Rejection::Closed);
                assert!(is_meant && self.unwanted.contains(&node), "node {node} was put out: {why:?}");
            }
            _ => {}
        }
    }

    /// The round that everyone has come to agree on must not be before any move that was shown.
    pub(super) fn agreed(&self, room: RoomId, round: &RoundView) {
        let held = (room, round.info.number, round.turn as usize);
        if let Some((&shown, _)) = self.moves.range((room, 0, 0)..=(room, u32::MAX, 0)).next_back() {
            assert!(shown <= held, "{UNDONE}: move {shown:?} is lost, and the room is at {held:?}");
        }
    }

    pub(super) fn hosts(&mut self, node: usize, room: RoomId, term: u64) {
        assert_eq!(*self.hosts.entry((room, term)).or_insert(node), node, "two hosts in one epoch");
    }

    /// A host saves each step before it sends anything, so its journals show every key that it uses.
    pub(super) fn saved(&mut self, node: usize, journal: &Journal) {
        let Some(state) = &journal.host_state else { return };
        let epoch = state.leader.epoch();
        if epoch.host != key(node) {
            return;
        }
        self.epochs.insert((journal.lobby.id, epoch));
        self.endings.note(&state.room);
        let council = state.leader.sealing_council();
        let key = self.keys.entry(council.id).or_default();
        key.holders.insert(node);
        if let Some(info) =
            state.room.underway().filter(|info| info.game().has_secrets() && council.can_elect())
        {
            assert_eq!(
                *key.round.get_or_insert(info.number),
                info.number,
                "{LEAKED}: one key seals two rounds"
            );
            self.hosted.insert((node, info.number));
        }
        // An heir is given the last round whole, even if it has just ended.
        if let Some(round) = state.room.round() {
            self.hosted.insert((node, round.info().number));
        }
    }

    /// A frame from a host, or an answer from a member.
    pub(super) fn received(&mut self, node: usize, reply: &Reply) {
        match reply {
            Reply::Share(share) | Reply::Answer(Answer::Surrendered { share: Some(share), .. }) => {
                let held = self.shares.entry((node, share.council)).or_default();
                held.retain(|other| other != share);
                held.push(share.clone());
                let has_won = self.claims.contains(&(node, share.council));
                assert!(held.len() == 1 || has_won, "{LEAKED}: shares for node {node}, who won no vote");
            }
            Reply::Copy(copy) => {
                let council = copy.label.councils[0].id;
                if let Some(Key { round: Some(round), holders }) = self.keys.get(&council) {
                    let may_read =
                        self.hosted.contains(&(node, *round)) || self.claims.contains(&(node, council));
                    assert!(
                        may_read || !holders.contains(&node),
                        "{LEAKED}: node {node} can read round {round}"
                    );
                }
            }
            _ => {}
        }
    }

    pub(super) fn asked(&mut self, node: usize, hello: &Hello) {
        if let Errand::Ask(_, Question::Claim { councils, .. }) = &hello.errand
            && let Some(&council) = councils.first()
        {
            self.claims.insert((node, council));
        }
    }
}
