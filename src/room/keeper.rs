//! What a member keeps, and has promised, so that the room can outlive its host.
//!
//! All of it must be on disk before the answer that relies on it is sent.

use std::collections::VecDeque;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::council::{Council, CouncilId, Epoch, Label, Sealed, Share, Stamp};

/// Besides those that the copy names.
const SPARE_SHARES: usize = 2;
const MAX_RETIRED: usize = 64;
/// No honest candidate is this far ahead. Without a limit, one could use up all the numbers.
const MAX_LEAP: u32 = 10_000;

/// What a voter gives the winner of an election.
pub(super) type Surrender = (Option<Share>, Option<Sealed>);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Keeper {
    /// The latest host that we know of. No earlier one is followed again.
    pub(super) epoch: Option<Epoch>,
    copy: Option<Sealed>,
    shares: VecDeque<Share>,
    vote: Option<(u32, Fingerprint)>,
    /// Councils that we gave up to the winner of an election with this number. No host of a lower
    /// number can commit with them any more.
    retired: VecDeque<(CouncilId, u32)>,
}

impl Keeper {
    pub(super) fn label(&self) -> Option<&Label> {
        self.copy.as_ref().map(|copy| &copy.label)
    }

    /// The highest number that we have voted for or seen a host under.
    pub(super) fn number(&self) -> u32 {
        self.vote.map_or(0, |(number, _)| number).max(self.epoch.map_or(0, |epoch| epoch.number))
    }

    pub(super) fn would_follow(&self, epoch: Epoch, councils: &[CouncilId]) -> bool {
        Some(epoch) >= self.epoch
            && !self.retired.iter().any(|(id, number)| councils.contains(id) && epoch.number < *number)
    }

    /// False if we may not acknowledge it.
    pub(super) fn keep(&mut self, copy: Sealed) -> bool {
        let Label { stamp, councils } = &copy.label;
        let is_kept = Some(stamp.epoch) == self.epoch
            && Council::are_sound(councils)
            && self.would_follow(stamp.epoch, &copy.label.ids());
        if is_kept {
            self.copy = Some(copy);
        }
        is_kept
    }

    pub(super) fn keep_share(&mut self, share: Share) {
        let (named, mut older) = (self.label().map(Label::ids).unwrap_or_default(), self.shares.len());
        self.shares.retain(|held| {
            older -= 1;
            held.council != share.council && (named.contains(&held.council) || older < SPARE_SHARES)
        });
        self.shares.push_back(share);
    }

    /// One vote for each number. A vote binds us to nothing else.
    pub(super) fn vote(&mut self, number: u32, candidate: Fingerprint) -> bool {
        let is_granted = self.copy.is_some()
            && number.checked_sub(self.number()).is_some_and(|leap| (1..=MAX_LEAP).contains(&leap));
        if is_granted {
            self.vote = Some((number, candidate));
        }
        is_granted
    }

    /// For the candidate that we voted for, once it has won: our share, and our copy if it is the
    /// one at `stamp`. We refuse if we hold a later one, which might have been shown.
    pub(super) fn surrender(
        &mut self,
        number: u32,
        winner: Fingerprint,
        stamp: Stamp,
        councils: &[CouncilId],
    ) -> Option<Surrender> {
        let copy = self.copy.as_ref().filter(|copy| copy.label.stamp <= stamp)?;
        if self.vote != Some((number, winner))
            || self.epoch.is_some_and(|epoch| epoch.number >= number)
            || councils.len() > MAX_RETIRED / 2
        {
            return None;
        }
        self.retired.retain(|(id, _)| !councils.contains(id));
        self.retired.extend(councils.iter().map(|&id| (id, number)));
        self.retired.drain(..self.retired.len().saturating_sub(MAX_RETIRED));
        let share = self.shares.iter().find(|share| Some(&share.council) == councils.first());
        Some((share.cloned(), (copy.label.stamp == stamp).then(|| copy.clone())))
    }
}
