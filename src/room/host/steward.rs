//! The host's side of surviving its own death: numbering steps, sending sealed copies to the
//! voters, knowing what is committed, and changing voters and keys.
//!
//! A change of council takes two steps. The first names both councils and is committed under the
//! old one, while the new voters get their shares. The second names the new one alone.

use std::collections::{BTreeMap, BTreeSet};

use parlor_net::Fingerprint;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use crate::room::{
    Room,
    council::{Council, CouncilId, Epoch, Key, Label, Sealed, Share, Stamp},
};

/// Besides the room itself, all that it takes to go on hosting it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct Office {
    pub(in crate::room) stamp: Stamp,
    /// A step is committed once enough voters of each hold it. A takeover can leave several.
    pub(in crate::room) councils: Vec<Council>,
    /// The first council's.
    pub(in crate::room) key: Key,
    /// Voters who said goodbye. They will never vote, so they count as holding every step.
    pub(in crate::room) left: BTreeSet<Fingerprint>,
}

struct Change {
    council: Council,
    key: Key,
    /// The first step that names it.
    since: u64,
    /// The voters who have yet to confirm their share.
    unconfirmed: BTreeSet<Fingerprint>,
}

pub(super) struct Steward {
    pub(super) office: Office,
    change: Option<Change>,
    /// Whether the key must be replaced even if the voters stay.
    is_stale: bool,
    held: BTreeMap<Fingerprint, u64>,
    committed: u64,
}

/// What a review of the council asks for.
#[derive(Default)]
pub(super) struct Review {
    pub(super) takes_step: bool,
    pub(super) shares: Vec<(Fingerprint, Share)>,
}

impl Office {
    pub(in crate::room) fn founded(host: Fingerprint) -> Self {
        let stamp = Stamp { epoch: Epoch { number: 0, handovers: 0, host }, step: 0 };
        Self {
            stamp,
            councils: vec![Council { id: CouncilId(0), voters: Vec::new() }],
            key: Key([0; 32]),
            left: BTreeSet::new(),
        }
    }
}

impl Steward {
    pub(super) fn new(office: Office) -> Self {
        Self { office, change: None, is_stale: true, held: BTreeMap::new(), committed: 0 }
    }

    pub(super) fn step(&self) -> u64 {
        self.office.stamp.step
    }

    pub(super) fn committed(&mut self) -> u64 {
        let held = |voter| {
            if self.office.left.contains(voter) {
                u64::MAX
            } else {
                self.held.get(voter).copied().unwrap_or(0)
            }
        };
        let by_council = self.office.councils.iter().map(|council| {
            let mut steps: Vec<_> = council.voters.iter().map(held).collect();
            steps.sort_unstable_by(|a, b| b.cmp(a));
            council.witnesses().checked_sub(1).map_or(u64::MAX, |last| steps[last])
        });
        self.committed = by_council.fold(self.step(), u64::min).max(self.committed);
        self.committed
    }

    /// Whether the key is this host's own, and has sealed no earlier round.
    pub(super) fn has_fresh_key(&self) -> bool {
        !self.is_stale && self.change.is_none()
    }

    pub(super) fn renew_key(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn is_voter(&self, peer: Fingerprint) -> bool {
        self.office.councils.iter().any(|council| council.voters.contains(&peer))
    }

    /// The absent voters, if too few are left to commit anything.
    pub(super) fn missing(&self, is_here: impl Fn(Fingerprint) -> bool) -> Option<BTreeSet<Fingerprint>> {
        let counts = |voter| is_here(voter) || self.office.left.contains(&voter);
        let short = self.office.councils.iter().filter(|council| council.count(counts) < council.witnesses());
        let missing: BTreeSet<_> =
            short.flat_map(|council| &council.voters).copied().filter(|&voter| !counts(voter)).collect();
        (!missing.is_empty()).then_some(missing)
    }

    /// Whether that is news.
    pub(super) fn holds(&mut self, voter: Fingerprint, step: u64) -> bool {
        let is_news = step <= self.step() && self.is_voter(voter) && self.held.get(&voter) < Some(&step);
        if is_news {
            self.held.insert(voter, step);
        }
        is_news
    }

    pub(super) fn holds_share(&mut self, voter: Fingerprint, council: CouncilId) {
        if let Some(change) = self.change.as_mut().filter(|change| change.council.id == council) {
            change.unconfirmed.remove(&voter);
        }
    }

    /// Whether a voter has been sent something that it has not confirmed.
    pub(super) fn awaits(&self, voter: Fingerprint) -> bool {
        self.sends_copies() && self.is_voter(voter) && self.held.get(&voter) != Some(&self.step())
            || self.change.as_ref().is_some_and(|change| change.unconfirmed.contains(&voter))
    }

    pub(super) fn part_with(&mut self, voter: Fingerprint) {
        if self.is_voter(voter) {
            self.office.left.insert(voter);
        }
    }

    /// Moves towards a council of `wanted`. The caller must then take a step if the review says so.
    pub(super) fn review(
        &mut self,
        mut wanted: Vec<Fingerprint>,
        is_stalled: bool,
        rng: &mut impl CryptoRng,
    ) -> Review {
        let committed = self.committed();
        if let Some(change) =
            self.change.take_if(|change| change.since <= committed && change.unconfirmed.is_empty())
        {
            (self.office.councils, self.office.key) = (vec![change.council], change.key);
            self.office.left.clear();
            self.held.retain(|voter, _| self.office.councils[0].voters.contains(voter));
            return Review { takes_step: true, shares: Vec::new() };
        }
        wanted.retain(|voter| !self.office.left.contains(voter));
        let heading_for = self.change.as_ref().map_or(&self.office.councils[0], |change| &change.council);
        if is_stalled || !self.is_stale && heading_for.voters == wanted {
            return Review::default();
        }
        let (council, key) = (Council { id: CouncilId(rng.random()), voters: wanted }, Key(rng.random()));
        let shares = if council.can_elect() { key.split(&council, rng) } else { Vec::new() };
        let shares: Vec<_> = council.voters.iter().copied().zip(shares).collect();
        let unconfirmed = shares.iter().map(|&(voter, _)| voter).collect();
        (self.change, self.is_stale) =
            (Some(Change { council, key, since: self.step() + 1, unconfirmed }), false);
        Review { takes_step: true, shares }
    }

    fn sends_copies(&self) -> bool {
        self.office.councils[0].can_elect()
    }

    pub(super) fn label(&self) -> Label {
        let next = self.change.as_ref().map(|change| &change.council);
        Label {
            stamp: self.office.stamp,
            councils: self.office.councils.iter().chain(next).cloned().collect(),
        }
    }

    /// Returns the copy for the voters, if there are enough of them for a takeover.
    pub(super) fn take_step(&mut self, room: &Room, rng: &mut impl CryptoRng) -> Option<Sealed> {
        self.office.stamp.step += 1;
        self.sends_copies().then(|| self.office.key.seal(self.label(), &room.portable(), rng))
    }
}
