//! What happens when two sides of one room hear each other.
//!
//! Both work it out from the same figures, so at most one of them moves. It is always the smaller,
//! and it moves unasked only if it has nothing to lose by that.

use std::cmp::Reverse;

use crate::protocol::{Lineage, Progress, RoomId, Side};

/// One side, as far as the comparison goes.
#[derive(Clone, Copy)]
pub(super) struct Party<'a> {
    pub(super) room: RoomId,
    pub(super) lineage: &'a Lineage,
    /// None count in a room that cannot go on.
    pub(super) people: u32,
    pub(super) progress: Progress,
    pub(super) has_stand_in: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meeting {
    WeMove,
    TheyMove,
    /// Both have gone on. Each is told, and the smaller may choose to join the larger.
    Apart {
        are_they_larger: bool,
    },
}

impl<'a> Party<'a> {
    pub(super) fn of(side: &'a Side) -> Self {
        Self {
            room: side.destination.room,
            lineage: &side.destination.lineage,
            // Its host, whatever it says, so that it is never taken for a room that cannot go on.
            people: side.people.max(1),
            progress: side.progress,
            has_stand_in: side.has_stand_in,
        }
    }

    /// Whether it has played without the other side. Moves that were made while the others' seats
    /// were still waiting do not count: a host makes those before it can know that anyone has gone.
    fn has_gone_on(&self, shared: Progress) -> bool {
        let is_same_round = self.progress.round == shared.round && shared.turns.is_some();
        self.progress > shared && (!is_same_round || self.has_stand_in)
    }

    /// Another's word is enough to move one person, or a room that was only just carried on. It must
    /// not be enough for a guest to take a table away from its host.
    fn may_be_led(&self, by: &Self) -> bool {
        self.people <= 1 || self.lineage.has(by.room)
    }
}

/// `None` if they are the same room, or no sides of one.
pub(super) fn meet(own: Party<'_>, other: Party<'_>) -> Option<Meeting> {
    if own.room == other.room {
        return None;
    }
    let shared = own.lineage.shared_with(own.room, (other.room, other.lineage))?;
    let size = |party: &Party<'_>| {
        (party.people, party.has_gone_on(shared), Reverse(party.lineage.depth()), party.room)
    };
    let are_they_larger = size(&other) > size(&own);
    let (smaller, larger) = if are_they_larger { (own, other) } else { (other, own) };
    Some(match !smaller.has_gone_on(shared) && smaller.may_be_led(&larger) {
        true if are_they_larger => Meeting::WeMove,
        true => Meeting::TheyMove,
        false => Meeting::Apart { are_they_larger },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Parting;

    const AT_PARTING: Progress = Progress { round: 2, turns: Some(10) };
    const A_MOVE_LATER: Progress = Progress { round: 2, turns: Some(11) };
    const A_ROUND_LATER: Progress = Progress { round: 3, turns: None };

    /// From the first room's point of view, having checked that the one carried on agrees.
    fn meeting(first: (u32, Progress, bool), carried_on: (u32, Progress, bool)) -> Meeting {
        let (root, mut child) = (Lineage::default(), Lineage::default());
        child.push(Parting { room: RoomId(1), at: AT_PARTING });
        let party = |room, lineage, (people, progress, has_stand_in)| Party {
            room: RoomId(room),
            lineage,
            people,
            progress,
            has_stand_in,
        };
        let (first, carried_on) = (party(1, &root, first), party(2, &child, carried_on));
        let meeting = meet(first, carried_on).unwrap();
        let mirrored = match meeting {
            Meeting::WeMove => Meeting::TheyMove,
            Meeting::TheyMove => Meeting::WeMove,
            Meeting::Apart { are_they_larger } => Meeting::Apart { are_they_larger: !are_they_larger },
        };
        assert_eq!(meet(carried_on, first), Some(mirrored));
        meeting
    }

    #[test]
    fn host_that_returns_to_a_duel_follows_the_guest_who_went_on() {
        assert_eq!(meeting((1, A_MOVE_LATER, false), (1, A_MOVE_LATER, true)), Meeting::WeMove);
    }

    #[test]
    fn room_that_has_played_nothing_since_it_was_carried_on_goes_back() {
        for people in [1, 2] {
            assert_eq!(meeting((2, AT_PARTING, false), (people, AT_PARTING, true)), Meeting::TheyMove);
        }
    }

    #[test]
    fn side_that_has_gone_on_is_asked() {
        let larger = Meeting::Apart { are_they_larger: true };
        assert_eq!(meeting((1, A_MOVE_LATER, true), (2, A_MOVE_LATER, true)), larger);
        assert_eq!(meeting((0, A_ROUND_LATER, false), (1, AT_PARTING, true)), larger);
    }

    #[test]
    fn table_is_never_led_away_by_a_side_that_split_from_it() {
        let meeting = meeting((3, AT_PARTING, false), (200, A_ROUND_LATER, true));
        assert_eq!(meeting, Meeting::Apart { are_they_larger: true });
    }
}
