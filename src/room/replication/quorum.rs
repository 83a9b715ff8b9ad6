//! How many voters it takes to commit a step, and how many to elect a host.
//!
//! | Voters | Quorum | Needed to commit |
//! |---|---|---|
//! | 0 or 1 | 2, so there is no takeover | 0: the host's own journal keeps the promise |
//! | 2 | 2 | 1 |
//! | 3 | 2 | 2 |
//! | 4 | 3 | 2 |
//!
//! The last two columns always add up to more than the first, so the two groups share a voter.

use parlor_net::Fingerprint;

use crate::{
    games::GameId,
    protocol::{Council, CouncilId, Label},
};

/// Release 1 refuses a larger council, so this cannot grow.
const MAX_VOTERS: usize = 8;
/// Each takeover that comes before a change of council is complete adds one to a label.
pub(super) const MAX_COUNCILS: usize = 32;

// Every seat can hold a voter, since the host need not sit. A game with more seats would first have
// to make the host choose among them.
const _: () = assert!(GameId::MOST_SEATS as usize <= MAX_VOTERS, "a game has more seats than a council");

impl Council {
    /// A majority, but never one, so that no guest alone can read the others' hands.
    pub(super) fn quorum(&self) -> usize {
        (self.voters.len() / 2 + 1).max(2)
    }

    pub(in crate::room) fn can_elect(&self) -> bool {
        self.voters.len() >= self.quorum()
    }

    /// How many voters must hold a step for every quorum to include one who does.
    pub(super) fn needed_to_commit(&self) -> usize {
        (self.voters.len() + 1).saturating_sub(self.quorum())
    }

    pub(super) fn count(&self, counts: impl Fn(Fingerprint) -> bool) -> usize {
        self.voters.iter().filter(|&&voter| counts(voter)).count()
    }

    /// Whether councils from another app are within the limits.
    pub(super) fn are_sound(councils: &[Self]) -> bool {
        (1..=MAX_COUNCILS).contains(&councils.len())
            && councils.iter().all(|council| council.voters.len() <= MAX_VOTERS)
    }
}

impl Label {
    /// Whether the voters that count make a quorum of every council. While the council is changing,
    /// nobody can know under which of them the host last committed, so both must agree.
    pub(super) fn has_quorum(&self, counts: impl Fn(Fingerprint) -> bool) -> bool {
        Council::are_sound(&self.councils)
            && self.councils.iter().all(|council| council.count(&counts) >= council.quorum())
    }

    /// Longest present first. Someone in two councils comes twice.
    pub(in crate::room) fn voters(&self) -> impl Iterator<Item = Fingerprint> {
        self.councils.iter().flat_map(|council| council.voters.iter().copied())
    }

    pub(in crate::room) fn ids(&self) -> Vec<CouncilId> {
        self.councils.iter().map(|council| council.id).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_quorum_meets_every_group_that_commits() {
        for size in 0..=MAX_VOTERS {
            let council = Council { id: CouncilId(0), voters: vec![Fingerprint([0; 32]); size] };
            assert!(council.quorum() + council.needed_to_commit() > size, "{size} voters");
            assert!(2 * council.quorum() > size, "{size} voters could elect two hosts");
            assert_eq!(council.can_elect(), size >= 2);
        }
    }
}
