//! Watches everything that is shown, saved and sent, and panics when a promise is broken.

use std::collections::{BTreeMap, BTreeSet};

use super::world::{key, node_of};
use crate::{
    games::{Outcome, SeatMove},
    protocol::{Answer, CouncilId, Epoch, Errand, Hello, Question, Rejection, Reply, Share},
    room::{Event, Journal, RoundView, Verdict, codec},
};

/// Each failure's message begins with the promise that it breaks.
pub(super) const UNDONE: &str = "what was shown is undone";
pub(super) const LEAKED: &str = "a secret is leaked";

#[derive(Default)]
pub(super) struct Witness {
    /// By term.
    hosts: BTreeMap<u64, usize>,
    /// Of turn-based rounds, by round and number.
    moves: BTreeMap<(u32, usize), SeatMove>,
    outcomes: BTreeMap<u32, Outcome>,
    /// A takeover may rewind a ride, so its ticks and its end are only counted.
    ticks: BTreeSet<(u32, usize)>,
    finished_rides: BTreeSet<u32>,
    places: BTreeMap<usize, Place>,
    keys: BTreeMap<CouncilId, Key>,
    /// Who has hosted which round with secrets.
    hosted: BTreeSet<(usize, u32)>,
    shares: BTreeMap<(usize, CouncilId), Vec<Share>>,
    claims: BTreeSet<(usize, CouncilId)>,
    /// Those whom a host has tried to kick, or to shut out by a change of rules.
    pub(super) unwanted: BTreeSet<usize>,
    /// Every epoch that was begun, with who handed it over until its host has saved it.
    epochs: BTreeMap<Epoch, Option<usize>>,
}

/// The round that one node is shown.
struct Place {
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

    /// Every host in turn, with whether it was elected.
    pub(super) fn successions(&self) -> impl Iterator<Item = (usize, bool)> {
        self.epochs.keys().map(|epoch| (node_of(epoch.host), epoch.number > 0 && epoch.handovers == 0))
    }

    /// Whether the latest room has gone for good with `leaver`: it was the host or the heir, or else
    /// it forgot the room when handing it to someone who never got it.
    pub(super) fn has_room_left_with(&self, leaver: usize) -> bool {
        self.epochs
            .last_key_value()
            .is_some_and(|(epoch, &giver)| epoch.host == key(leaver) || giver == Some(leaver))
    }

    /// The node's app has ended, and will be shown its round from the start again.
    pub(super) fn forget(&mut self, node: usize) {
        self.places.remove(&node);
    }

    pub(super) fn shown(&mut self, node: usize, event: &Event) {
        match *event {
            Event::Started { round, game } => {
                let place = Place { round, is_ride: game.is_real_time(), moves: Vec::new() };
                if let Some(before) = self.places.insert(node, place) {
                    let may_repeat = before.is_ride || game.is_real_time();
                    assert!(may_repeat || before.round < round, "{UNDONE}: round {round} starts twice");
                }
            }
            Event::Moved { round, n, seat, ref what } => {
                let place = self.places.get_mut(&node).expect("a move comes before its round");
                assert_eq!((place.round, place.moves.len() + 1), (round, n), "a move is skipped or repeated");
                place.moves.push((seat, what.clone()));
                if place.is_ride {
                    self.ticks.insert((round, n));
                } else {
                    let first = self.moves.entry((round, n)).or_insert((seat, what.clone()));
                    assert!(*first == (seat, what.clone()), "{UNDONE}: move {n} of round {round}");
                }
            }
            Event::Rewound { round, n } => {
                let place = self.places.get_mut(&node).expect("a rewind comes before its round");
                assert!(place.is_ride, "{UNDONE}: round {round} went back to move {n}");
                place.moves.truncate(n);
            }
            Event::Finished { round, ref outcome, verdict } => {
                assert_ne!(verdict, Some(Verdict::Failed), "an honest deal is called unfair");
                if self.places[&node].is_ride {
                    self.finished_rides.insert(round);
                } else {
                    let first = self.outcomes.entry(round).or_insert(outcome.clone());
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
    pub(super) fn agreed(&self, round: &RoundView) {
        let held = (round.info.number, round.turn as usize);
        if let Some((&shown, _)) = self.moves.last_key_value() {
            assert!(shown <= held, "{UNDONE}: move {shown:?} is lost, and the room is at {held:?}");
        }
    }

    pub(super) fn hosts(&mut self, node: usize, term: u64) {
        assert_eq!(*self.hosts.entry(term).or_insert(node), node, "two hosts in one epoch");
    }

    /// A host saves each step before it sends anything, so its journals show every key that it uses.
    pub(super) fn saved(&mut self, node: usize, journal: &Journal) {
        let Some(state) = &journal.host_state else { return };
        let epoch = state.leader.epoch();
        if epoch.host != key(node) {
            self.epochs.entry(epoch).or_insert(Some(node));
            return;
        }
        self.epochs.insert(epoch, None);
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
    }

    /// A frame that a host or a member has sent, which may never arrive.
    pub(super) fn sent(&mut self, node: usize, reply: &Reply) {
        if let Reply::Handover(body) = reply {
            let state = codec::decode_handover(body, Default::default()).unwrap();
            self.epochs.entry(state.leader.epoch()).or_insert(Some(node));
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
