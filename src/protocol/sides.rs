//! What the sides of a room tell each other, once some of its people have carried on without the rest.
//!
//! A room that is carried on gets a new id, so nothing that either side was shown can be undone by
//! the other. Its [`Lineage`] says which rooms it came from. `room::peer::regroup` gives all this meaning.

use std::time::Duration;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::{
    Address, CouncilId, Epoch, RoomId, RoundInfo, extension_map::RoomExtension, limits::MAX_ADDRESSES,
};
use crate::text::{Name, Title};

/// Beyond these, the oldest is forgotten.
const MAX_PARTINGS: usize = 16;

/// How far a room has come. Later is greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The first round that has not ended.
    pub(crate) round: u32,
    /// The turns taken in it, once it has started. A ride's ticks do not count, as they may be undone.
    pub(crate) turns: Option<u32>,
}

impl Progress {
    /// Rounds are numbered from 1.
    pub(crate) fn before(round: u32) -> Self {
        Self { round: round.max(1), turns: None }
    }

    pub(crate) fn within(round: &RoundInfo, turn: u32) -> Self {
        Self { round: round.number, turns: Some(if round.game().is_real_time() { 0 } else { turn }) }
    }
}

/// A room that was left, and how far it had come by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parting {
    pub(crate) room: RoomId,
    pub(crate) at: Progress,
}

/// The rooms that a room was carried on from, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lineage {
    partings: Vec<Parting>,
}

impl RoomExtension for Lineage {
    const KEY: &str = "extensions/lineage";
    const IS_REQUIRED: bool = false;
}

impl Lineage {
    /// A room may be carried on by someone who had not seen how far it had come. It then has no more of
    /// any earlier room's past either, and may use the number of one of their rounds again.
    pub(crate) fn push(&mut self, parting: Parting) {
        for earlier in &mut self.partings {
            earlier.at = earlier.at.min(parting.at);
        }
        self.partings.push(parting);
        self.partings.drain(..self.partings.len().saturating_sub(MAX_PARTINGS));
    }

    pub(crate) fn depth(&self) -> usize {
        self.partings.len()
    }

    #[cfg(test)]
    pub(crate) fn last(&self) -> Option<Parting> {
        self.partings.last().copied()
    }

    pub(crate) fn has(&self, room: RoomId) -> bool {
        self.partings.iter().any(|parting| parting.room == room)
    }

    /// The earlier room in which a round ended, if it did not end in this one. A history files the
    /// round under that room, so that it is there once, whichever room tells of it.
    pub(crate) fn room_of(&self, round: u32) -> Option<RoomId> {
        self.partings.iter().find(|parting| round < parting.at.round).map(|parting| parting.room)
    }

    /// How far two different rooms came together. `None` if they have no past in common.
    pub(crate) fn shared_with(&self, own: RoomId, (other, theirs): (RoomId, &Self)) -> Option<Progress> {
        let (ours, theirs) = (self.rooms(own), theirs.rooms(other));
        let mut in_both = ours.iter().rev().filter_map(|&(room, we_left)| {
            let &(_, they_left) = theirs.iter().find(|(their_room, _)| *their_room == room)?;
            we_left.into_iter().chain(they_left).min()
        });
        in_both.next()
    }

    /// Each room with the point at which it was left, and last the present one.
    fn rooms(&self, own: RoomId) -> Vec<(RoomId, Option<Progress>)> {
        let earlier = self.partings.iter().take(MAX_PARTINGS);
        earlier.map(|parting| (parting.room, Some(parting.at))).chain([(own, None)]).collect()
    }
}

/// All that it takes to move to another room.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Destination {
    pub(crate) room: RoomId,
    pub(crate) lineage: Lineage,
    /// It names the host.
    pub(crate) epoch: Epoch,
    pub(crate) councils: Vec<CouncilId>,
    pub(crate) addresses: Vec<Address>,
}

impl Destination {
    pub(super) fn is_within_limits(&self) -> bool {
        self.lineage.depth() <= MAX_PARTINGS && self.addresses.len() <= MAX_ADDRESSES
    }
}

/// What an app says of itself to someone who was in its room once, and asks of them in return.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Report {
    /// It hosts a room that can go on.
    Hosting(Side),
    /// It is a guest in such a room.
    Following { room: RoomId, lineage: Lineage, host: Fingerprint, addresses: Vec<Address> },
    /// Its room cannot go on.
    Waiting(Waiter),
}

/// A room that can go on, by its host's word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Side {
    pub(crate) destination: Destination,
    pub(crate) title: Title,
    pub(crate) host: Name,
    /// Those who are present.
    pub(crate) people: u32,
    pub(crate) progress: Progress,
    /// Whether a bot plays for someone who is absent.
    pub(crate) has_stand_in: bool,
}

/// Someone whose room cannot go on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Waiter {
    pub(crate) room: RoomId,
    pub(crate) lineage: Lineage,
    pub(crate) progress: Progress,
    pub(crate) epoch: Option<Epoch>,
    /// Whether they hold the whole room, secrets and all, as a host does.
    pub(crate) has_room: bool,
    pub(crate) waited: Duration,
}

impl Report {
    pub(crate) fn room(&self) -> (RoomId, &Lineage) {
        match self {
            Self::Hosting(side) => (side.destination.room, &side.destination.lineage),
            Self::Following { room, lineage, .. } | Self::Waiting(Waiter { room, lineage, .. }) => {
                (*room, lineage)
            }
        }
    }

    pub(super) fn is_within_limits(&self) -> bool {
        match self {
            Self::Hosting(side) => side.destination.is_within_limits(),
            Self::Following { .. } | Self::Waiting(_) => self.room().1.depth() <= MAX_PARTINGS,
        }
    }
}

/// The other side that a room's host is in touch with, while both go on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeardOf {
    pub(crate) side: Option<Side>,
    pub(crate) is_larger: bool,
}

impl RoomExtension for HeardOf {
    const KEY: &str = "extensions/other-side";
    const IS_REQUIRED: bool = false;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(round: u32) -> Progress {
        Progress { round, turns: None }
    }

    fn lineage(partings: &[(u64, u32)]) -> Lineage {
        let partings = partings.iter().map(|&(room, round)| Parting { room: RoomId(room), at: at(round) });
        Lineage { partings: partings.collect() }
    }

    #[test]
    fn two_rooms_share_the_past_up_to_the_first_of_them_to_leave() {
        let (root, child, grandchild) = (lineage(&[]), lineage(&[(1, 3)]), lineage(&[(1, 3), (2, 7)]));
        let sibling = lineage(&[(1, 5)]);
        for (one, other, shared) in [
            ((1, &root), (2, &child), Some(at(3))),
            ((1, &root), (3, &grandchild), Some(at(3))),
            ((2, &child), (3, &grandchild), Some(at(7))),
            ((4, &sibling), (3, &grandchild), Some(at(3))),
            ((9, &root), (3, &grandchild), None),
        ] {
            assert_eq!(one.1.shared_with(RoomId(one.0), (RoomId(other.0), other.1)), shared);
            assert_eq!(other.1.shared_with(RoomId(other.0), (RoomId(one.0), one.1)), shared);
        }
    }

    #[test]
    fn room_that_is_carried_on_from_further_back_shares_no_more_with_earlier_rooms() {
        let mut grandchild = lineage(&[(1, 5)]);
        grandchild.push(Parting { room: RoomId(2), at: at(4) });
        assert_eq!(grandchild.shared_with(RoomId(3), (RoomId(1), &Lineage::default())), Some(at(4)));
        assert_eq!([grandchild.room_of(3), grandchild.room_of(4)], [Some(RoomId(1)), None]);
    }

    #[test]
    fn round_belongs_to_the_room_in_which_it_ended() {
        let rooms = [2, 3, 6, 7].map(|round| lineage(&[(1, 3), (2, 7)]).room_of(round));
        assert_eq!(rooms, [Some(RoomId(1)), Some(RoomId(2)), Some(RoomId(2)), None]);
    }
}
