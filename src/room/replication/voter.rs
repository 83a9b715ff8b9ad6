//! What a member keeps, and has promised, so that the room can outlive its host.
//!
//! All of it must be on disk before the answer that relies on it is sent. A voter that forgot a
//! promise in a crash could help two hosts at once.

use std::collections::VecDeque;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::quorum::MAX_COUNCILS;
use crate::protocol::{Council, CouncilId, Epoch, Label, Sealed, Share, Stamp};

/// Besides those that the copy names. A share can come before the first copy that names its council.
const SPARE_SHARES: usize = 2;
/// Enough for the councils of the last two elections.
const MAX_RETIRED: usize = 2 * MAX_COUNCILS;
/// No honest candidate is this far ahead. Without a limit, one could use up all the numbers.
const MAX_LEAP: u32 = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct VoterState {
    /// The latest host that we know of. No earlier one is followed again.
    epoch: Option<Epoch>,
    copy: Option<Sealed>,
    shares: VecDeque<Share>,
    /// The number of the last election that we voted in, and for whom.
    vote: Option<(u32, Fingerprint)>,
    /// Councils that we gave up to the winner of an election with this number. No host of a lower
    /// number can commit with them any more.
    retired: VecDeque<(CouncilId, u32)>,
}

/// What a voter gives the winner of an election.
pub(in crate::room) struct Surrender {
    pub(in crate::room) share: Option<Share>,
    /// Only if it is the one that the winner means to go on from.
    pub(in crate::room) copy: Option<Sealed>,
}

impl VoterState {
    pub(in crate::room) fn epoch(&self) -> Option<Epoch> {
        self.epoch
    }

    pub(in crate::room) fn set_epoch(&mut self, epoch: Epoch) {
        self.epoch = Some(epoch);
    }

    /// What still binds us when we move to another side of the room, in case we come back. Without a
    /// copy we have no vote, so forgetting the one that we acknowledged can undo nothing.
    pub(in crate::room) fn promises(self) -> Self {
        Self { copy: None, shares: VecDeque::new(), ..self }
    }

    /// That of the copy that we hold.
    pub(in crate::room) fn label(&self) -> Option<&Label> {
        self.copy.as_ref().map(|copy| &copy.label)
    }

    /// The highest election number that we have voted for or seen a host under.
    pub(in crate::room) fn number(&self) -> u32 {
        self.vote.map_or(0, |(number, _)| number).max(self.epoch.map_or(0, |epoch| epoch.number))
    }

    /// False for a host that has been replaced, or that we have helped to replace.
    pub(in crate::room) fn would_follow(&self, epoch: Epoch, councils: &[CouncilId]) -> bool {
        Some(epoch) >= self.epoch
            && !self.retired.iter().any(|(id, number)| councils.contains(id) && epoch.number < *number)
    }

    /// Keeps a copy in place of the last. False if it is refused, and so must not be acknowledged.
    pub(in crate::room) fn keep_copy(&mut self, copy: Sealed) -> bool {
        let Label { stamp, councils } = &copy.label;
        let is_kept = Some(stamp.epoch) == self.epoch
            && Council::are_sound(councils)
            && self.would_follow(stamp.epoch, &copy.label.ids());
        if is_kept {
            self.copy = Some(copy);
        }
        is_kept
    }

    pub(in crate::room) fn keep_share(&mut self, share: Share) {
        let named = self.label().map(Label::ids).unwrap_or_default();
        let first_spare = self.shares.len().saturating_sub(SPARE_SHARES);
        for (index, held) in std::mem::take(&mut self.shares).into_iter().enumerate() {
            if held.council != share.council && (named.contains(&held.council) || index >= first_spare) {
                self.shares.push_back(held);
            }
        }
        self.shares.push_back(share);
    }

    /// Grants one vote for each number, so that no number has two winners.
    ///
    /// A vote binds us to nothing else. If the candidate fails and the host turns out to be alive,
    /// we can go back to it.
    pub(in crate::room) fn vote(&mut self, number: u32, candidate: Fingerprint) -> bool {
        let is_granted = self.copy.is_some()
            && number.checked_sub(self.number()).is_some_and(|leap| (1..=MAX_LEAP).contains(&leap));
        if is_granted {
            self.vote = Some((number, candidate));
        }
        is_granted
    }

    /// For the candidate that we voted for, once it has won and means to go on from the copy at
    /// `stamp`. This is the step that binds: from here on we acknowledge nothing from the old host,
    /// and as a quorum does the same, that host can never commit again.
    pub(in crate::room) fn surrender(
        &mut self,
        number: u32,
        winner: Fingerprint,
        stamp: Stamp,
        councils: &[CouncilId],
    ) -> Option<Surrender> {
        // A later copy might have been shown, and the winner would undo it.
        let copy = self.copy.as_ref().filter(|copy| copy.label.stamp <= stamp)?;
        let is_over = self.epoch.is_some_and(|epoch| epoch.number >= number);
        if self.vote != Some((number, winner)) || is_over || councils.len() > MAX_COUNCILS {
            return None;
        }
        self.retired.retain(|(id, _)| !councils.contains(id));
        self.retired.extend(councils.iter().map(|&id| (id, number)));
        self.retired.drain(..self.retired.len().saturating_sub(MAX_RETIRED));
        // The first council's key is the one that seals the copy.
        let share = self.shares.iter().find(|share| Some(&share.council) == councils.first());
        Some(Surrender { share: share.cloned(), copy: (copy.label.stamp == stamp).then(|| copy.clone()) })
    }
}
