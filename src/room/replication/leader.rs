//! The host's side of surviving its own death: numbering steps, sealing copies for the voters,
//! knowing what is committed, and changing voters and keys.
//!
//! A change of council takes two steps. The first names both councils and is committed under the
//! old one, while the new voters get their shares. The second names the new one alone. Were it one
//! step, a quorum of old voters who had not heard of it could elect a host while the new council
//! went on committing.

use std::collections::{BTreeMap, BTreeSet};

use parlor_net::Fingerprint;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::seal::Key;
use crate::protocol::{Council, CouncilId, Epoch, Label, Sealed, Share, Stamp};

/// What of a leader is saved and handed over. With the room, it is all that it takes to go on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct LeaderState {
    stamp: Stamp,
    /// A step is committed once enough voters of each hold it. A takeover can leave several.
    councils: Vec<Council>,
    /// The first council's.
    key: Key,
    /// Voters who said goodbye. They delete their journal first and so will never vote, which makes
    /// it safe to count them as holding every step. One who rejoins at once may be sent copies again,
    /// but has no share, so a successor still needs the shares of a quorum of the others.
    left: BTreeSet<Fingerprint>,
}

/// A council that is to replace the present ones.
struct Change {
    council: Council,
    key: Key,
    /// The first step that names it.
    since: u64,
    /// The voters who have yet to confirm their share.
    unconfirmed: BTreeSet<Fingerprint>,
}

pub(in crate::room) struct Leader {
    state: LeaderState,
    change: Option<Change>,
    /// Whether the key must be replaced even if the voters stay.
    is_key_stale: bool,
    /// The last step that each voter has acknowledged.
    acknowledged: BTreeMap<Fingerprint, u64>,
    committed: u64,
    /// The voters of the room's first council of two or more who hold no copy yet.
    without_copy: BTreeSet<Fingerprint>,
}

/// What a review of the council asks for.
#[derive(Default)]
pub(in crate::room) struct Review {
    /// The label has changed, and the voters must be sent it in a new step.
    pub(in crate::room) needs_step: bool,
    pub(in crate::room) shares: Vec<(Fingerprint, Share)>,
}

impl LeaderState {
    /// For a new room. With no voters nothing is sealed, so the key is never used.
    pub(in crate::room) fn first(host: Fingerprint) -> Self {
        let stamp = Stamp { epoch: Epoch { number: 0, handovers: 0, host }, step: 0 };
        let councils = vec![Council { id: CouncilId(0), voters: Vec::new() }];
        Self { stamp, councils, key: Key([0; 32]), left: BTreeSet::new() }
    }

    /// For the winner of an election. It commits under the councils of the copy that it opened until
    /// it has replaced them, since those are the ones that a rival would have to ask.
    pub(super) fn elected(epoch: Epoch, copy: &Label, key: Key) -> Self {
        let stamp = Stamp { epoch, step: copy.stamp.step };
        Self { stamp, councils: copy.councils.clone(), key, left: BTreeSet::new() }
    }

    /// The same state under a later epoch, in which `heir` hosts. It needs no vote, because the old
    /// host stops before the new one starts. It keeps the election number, so the winner of any
    /// election that is under way still outranks the heir.
    pub(in crate::room) fn handed_to(mut self, heir: Fingerprint) -> Self {
        let epoch = &mut self.stamp.epoch;
        epoch.handovers = epoch.handovers.saturating_add(1);
        epoch.host = heir;
        self
    }

    pub(in crate::room) fn epoch(&self) -> Epoch {
        self.stamp.epoch
    }

    /// Whether one from another app is safe to go on from.
    pub(in crate::room) fn is_sound(&self) -> bool {
        Council::are_sound(&self.councils) && self.stamp.step < u64::MAX / 2
    }

    /// The council whose key seals the copies.
    pub(in crate::room) fn sealing_council(&self) -> &Council {
        &self.councils[0]
    }
}

impl Leader {
    /// The key starts out stale, because an earlier host knows it. And nothing counts as committed
    /// until voters acknowledge it anew, so a host that was replaced while it was down shows nothing.
    pub(in crate::room) fn new(state: LeaderState) -> Self {
        Self {
            state,
            change: None,
            is_key_stale: true,
            acknowledged: BTreeMap::new(),
            committed: 0,
            without_copy: BTreeSet::new(),
        }
    }

    pub(in crate::room) fn state(&self) -> &LeaderState {
        &self.state
    }

    /// The number of the last step taken.
    pub(in crate::room) fn step(&self) -> u64 {
        self.state.stamp.step
    }

    pub(in crate::room) fn label(&self) -> Label {
        Label { stamp: self.state.stamp, councils: self.named_councils().cloned().collect() }
    }

    /// Numbers a step, and seals `room` for the voters if they are enough for a takeover.
    pub(in crate::room) fn take_step(
        &mut self,
        room: impl FnOnce() -> Vec<u8>,
        rng: &mut impl CryptoRng,
    ) -> Option<Sealed> {
        self.state.stamp.step += 1;
        self.sends_copies().then(|| self.state.key.seal(self.label(), room(), rng))
    }

    /// The last step that may be shown. It never goes back, although a new council starts out
    /// holding nothing.
    pub(in crate::room) fn committed(&self) -> u64 {
        let by_council = self.state.councils.iter().map(|council| self.committed_by(council));
        by_council.fold(self.step(), u64::min).max(self.committed)
    }

    /// Whether a takeover is about to become possible. Nothing is shown for those two round trips, so
    /// that a room survives its host from the moment that the second voter sees it.
    pub(in crate::room) fn is_arming(&self) -> bool {
        let is_forming = self.change.as_ref().is_some_and(|change| change.council.can_elect());
        is_forming && !self.sends_copies() || !self.without_copy.is_empty()
    }

    /// The last step that enough of a council's voters hold.
    fn committed_by(&self, council: &Council) -> u64 {
        let step_held = |voter| {
            if self.state.left.contains(voter) {
                u64::MAX
            } else {
                self.acknowledged.get(voter).copied().unwrap_or(0)
            }
        };
        let mut steps: Vec<_> = council.voters.iter().map(step_held).collect();
        steps.sort_unstable_by(|a, b| b.cmp(a));
        council.needed_to_commit().checked_sub(1).map_or(u64::MAX, |last_needed| steps[last_needed])
    }

    /// Notes that a voter holds a step. False if we knew that, or if it cannot be true.
    pub(in crate::room) fn acknowledge_step(&mut self, voter: Fingerprint, step: u64) -> bool {
        let is_progress =
            step <= self.step() && self.is_voter(voter) && self.acknowledged.get(&voter) < Some(&step);
        if is_progress {
            self.acknowledged.insert(voter, step);
            self.without_copy.remove(&voter);
        }
        is_progress
    }

    pub(in crate::room) fn acknowledge_share(&mut self, voter: Fingerprint, council: CouncilId) {
        if let Some(change) = self.change.as_mut().filter(|change| change.council.id == council) {
            change.unconfirmed.remove(&voter);
        }
    }

    /// Whether a voter has been sent something that it has not acknowledged.
    pub(in crate::room) fn awaits(&self, voter: Fingerprint) -> bool {
        let owes_step = self.sends_copies()
            && self.is_voter(voter)
            && self.acknowledged.get(&voter) != Some(&self.step());
        owes_step || self.change.as_ref().is_some_and(|change| change.unconfirmed.contains(&voter))
    }

    /// Whether commits count on this peer, and so whether it is sent copies. Until a new host has
    /// changed the council, that includes its own player, who acknowledges like any other.
    pub(in crate::room) fn is_voter(&self, peer: Fingerprint) -> bool {
        self.state.councils.iter().any(|council| council.voters.contains(&peer))
    }

    /// Everyone who is a voter or about to become one, and has not said goodbye.
    pub(in crate::room) fn named_voters(&self) -> impl Iterator<Item = Fingerprint> {
        let voters = self.named_councils().flat_map(|council| council.voters.iter().copied());
        voters.filter(|voter| !self.state.left.contains(voter))
    }

    /// The absent voters, if too few are left to commit anything.
    pub(in crate::room) fn missing(&self, is_here: impl Fn(Fingerprint) -> bool) -> BTreeSet<Fingerprint> {
        let counts = |voter| is_here(voter) || self.state.left.contains(&voter);
        let is_short = |council: &&Council| council.count(counts) < council.needed_to_commit();
        let voters = self.state.councils.iter().filter(is_short).flat_map(|council| &council.voters);
        voters.copied().filter(|&voter| !counts(voter)).collect()
    }

    /// Only for a voter that has said goodbye itself. One that is sent away may never hear of it,
    /// and could still vote: it must be dropped by a change of council first.
    pub(in crate::room) fn part_with(&mut self, voter: Fingerprint) {
        if self.is_voter(voter) {
            self.state.left.insert(voter);
        }
    }

    /// Whether the key is this host's own, and has sealed no earlier round. Only then may a round
    /// with secrets be dealt: whoever knows an older key must not be able to read the new hands.
    pub(in crate::room) fn has_fresh_key(&self) -> bool {
        !self.is_key_stale && self.change.is_none()
    }

    /// Has the next review start a change of council, even to the same voters.
    pub(in crate::room) fn renew_key(&mut self) {
        self.is_key_stale = true;
    }

    /// Moves towards a council of `wanted`, by one of the two steps of a change.
    pub(in crate::room) fn review(
        &mut self,
        mut wanted: Vec<Fingerprint>,
        is_stalled: bool,
        rng: &mut impl CryptoRng,
    ) -> Review {
        self.committed = self.committed();
        // The old council has committed to the new one, and each new voter could open a copy.
        let is_complete =
            |change: &mut Change| change.since <= self.committed && change.unconfirmed.is_empty();
        if let Some(change) = self.change.take_if(is_complete) {
            self.complete(change);
            return Review { needs_step: true, shares: Vec::new() };
        }
        wanted.retain(|voter| !self.state.left.contains(voter));
        let heading_for = self.change.as_ref().map_or(self.state.sealing_council(), |change| &change.council);
        let is_as_wanted = !self.is_key_stale && heading_for.voters == wanted;
        // A stalled host could not commit the first step, and would only make the label harder for
        // a successor to find a quorum of.
        if is_stalled || is_as_wanted {
            return Review::default();
        }
        Review { needs_step: true, shares: self.begin_change(wanted, rng) }
    }

    /// Replaces any change that was under way.
    fn begin_change(
        &mut self,
        voters: Vec<Fingerprint>,
        rng: &mut impl CryptoRng,
    ) -> Vec<(Fingerprint, Share)> {
        let council = Council { id: CouncilId(rng.random()), voters };
        let key = Key(rng.random());
        let shares = if council.can_elect() { key.split(&council, rng) } else { Vec::new() };
        let shares: Vec<_> = council.voters.iter().copied().zip(shares).collect();
        let unconfirmed = shares.iter().map(|&(voter, _)| voter).collect();
        self.change = Some(Change { council, key, since: self.step() + 1, unconfirmed });
        self.is_key_stale = false;
        // Whoever still owes us their first copy may be the very reason for the change.
        self.without_copy.clear();
        shares
    }

    fn complete(&mut self, change: Change) {
        if change.council.can_elect() && !self.sends_copies() {
            self.without_copy.extend(&change.council.voters);
        }
        self.acknowledged.retain(|voter, _| change.council.voters.contains(voter));
        self.state.councils = vec![change.council];
        self.state.key = change.key;
        self.state.left.clear();
    }

    fn named_councils(&self) -> impl Iterator<Item = &Council> {
        self.state.councils.iter().chain(self.change.as_ref().map(|change| &change.council))
    }

    fn sends_copies(&self) -> bool {
        self.state.sealing_council().can_elect()
    }
}
