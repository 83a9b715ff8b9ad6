//! Watches everything that is shown and sent, and panics when a promise is broken.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    games::Outcome,
    room::{
        Event, Peer, Verdict,
        round::Told,
        wire::{Answer, CouncilId, Errand, Hello, Question, Reply, Share},
    },
};

#[derive(Default)]
pub(super) struct Witness {
    pub(super) is_real_time: bool,
    hosts: BTreeMap<u64, usize>,
    /// By round and number. A ride's ticks may be rewound, so they are not held to this.
    pub(super) moves: BTreeMap<(u32, usize), Told>,
    pub(super) outcomes: BTreeMap<u32, Outcome>,
    /// Each node's round, and its last move in it.
    places: BTreeMap<usize, (u32, usize)>,
    /// The round whose secrets each key has sealed, and those who have had the key itself.
    keys: BTreeMap<CouncilId, (Option<u32>, BTreeSet<usize>)>,
    hosted: BTreeSet<(usize, u32)>,
    shares: BTreeMap<(usize, CouncilId), Vec<Share>>,
    claims: BTreeSet<(usize, CouncilId)>,
}

impl Witness {
    pub(super) fn forget(&mut self, node: usize) {
        self.places.remove(&node);
    }

    pub(super) fn shown(&mut self, node: usize, event: &Event) {
        match event {
            Event::Started { round, .. } => {
                let before = self.places.insert(node, (*round, 0));
                assert!(
                    self.is_real_time || before.is_none_or(|before| before.0 < *round),
                    "round {round} starts twice"
                );
            }
            Event::Moved { round, n, seat, what } => {
                assert_eq!(
                    self.places.insert(node, (*round, *n)),
                    Some((*round, n - 1)),
                    "a move is skipped or repeated"
                );
                let first = self.moves.entry((*round, *n)).or_insert((*seat, what.clone()));
                assert!(
                    self.is_real_time || *first == (*seat, what.clone()),
                    "move {n} of round {round} was undone"
                );
            }
            Event::Rewound { round, n } => {
                assert!(self.is_real_time, "round {round} went back to move {n}");
                self.places.insert(node, (*round, *n));
            }
            Event::Finished { round, outcome, verdict } => {
                let first = self.outcomes.entry(*round).or_insert(outcome.clone());
                assert!(self.is_real_time || first == outcome, "round {round} has two results");
                assert_ne!(*verdict, Some(Verdict::Failed));
            }
            Event::Rejected(why) => panic!("node {node} was put out: {why:?}"),
            _ => {}
        }
    }

    pub(super) fn inspect(&mut self, node: usize, peer: &Peer) {
        let (Some(term), Some(host)) = (peer.term(), peer.host()) else { return };
        assert_eq!(*self.hosts.entry(term).or_insert(node), node, "two hosts in one epoch");
        let council = &host.label().councils[0];
        let (sealed, holders) = self.keys.entry(council.id).or_default();
        holders.insert(node);
        if let Some(info) =
            host.room().underway().filter(|info| info.game().has_secrets() && council.can_elect())
        {
            assert_eq!(*sealed.get_or_insert(info.number), info.number, "one key seals two rounds");
            self.hosted.insert((node, info.number));
        }
    }

    /// A frame from a host, or an answer from a member.
    pub(super) fn received(&mut self, node: usize, reply: &Reply) {
        match reply {
            Reply::Share(share) | Reply::Answer(Answer::Surrendered { share: Some(share), .. }) => {
                let held = self.shares.entry((node, share.council)).or_default();
                held.retain(|other| other != share);
                held.push(share.clone());
                assert!(
                    held.len() == 1 || self.claims.contains(&(node, share.council)),
                    "shares for one who won no vote"
                );
            }
            Reply::Copy(copy) => {
                let council = copy.label.councils[0].id;
                if let Some((Some(round), holders)) = self.keys.get(&council) {
                    let may_read =
                        self.hosted.contains(&(node, *round)) || self.claims.contains(&(node, council));
                    assert!(may_read || !holders.contains(&node), "node {node} can read round {round}");
                }
            }
            _ => {}
        }
    }

    pub(super) fn asked(&mut self, node: usize, hello: &Hello) {
        if let Errand::Ask(_, Question::Claim { councils, .. }) = &hello.errand {
            self.claims.extend(councils.first().map(|&council| (node, council)));
        }
    }
}
