//! Judging what a member asks for, where that takes more than one call to the room.

use super::members::Cost;
use crate::{
    games::{Action, Seat},
    protocol::{GuestExtension, Manage, PlayerId, Refusal, Request},
    room::state::Room,
};

pub(super) fn cost(room: &Room, request: &Request) -> Cost {
    let is_waited_for = |seat| {
        let turn_based = room.playing().filter(|round| !round.info().game().is_real_time());
        turn_based.is_some_and(|round| round.state().status().acting().contains(seat))
    };
    match request {
        Request::Holds(_) | Request::HoldsShare(_) | Request::Contribute { .. } => Cost::Free,
        Request::Leave | Request::Ready(true) => Cost::Free,
        Request::Act { seat, .. } if is_waited_for(seat) => Cost::Free,
        Request::Say(_) | Request::Rename(_) => Cost::Talk,
        _ => Cost::Request,
    }
}

/// Who may send an extension, how often and when.
pub(super) struct Terms {
    pub(super) cost: Cost,
    pub(super) is_host_only: bool,
    /// If so, it is refused while the room cannot go on.
    pub(super) changes_room: bool,
}

pub(super) fn terms(extension: Option<&GuestExtension>) -> Terms {
    let Some(extension) = extension else {
        return Terms { cost: Cost::Request, is_host_only: false, changes_room: false };
    };
    match *extension {
        // One comes for each round, and bots can finish rounds very quickly.
        GuestExtension::Recorded { .. } | GuestExtension::Accept => {
            Terms { cost: Cost::Free, is_host_only: false, changes_room: false }
        }
        #[cfg(test)]
        GuestExtension::Pin(_) => Terms { cost: Cost::Talk, is_host_only: false, changes_room: true },
        #[cfg(test)]
        GuestExtension::PinRequired(_) => {
            Terms { cost: Cost::Request, is_host_only: true, changes_room: true }
        }
    }
}

/// A stalled host takes only what ends the stall or the room, and a guest's value for a deal, which
/// would not be sent again.
pub(super) fn is_taken_while_stalled(request: &Request) -> bool {
    matches!(
        request,
        Request::Holds(_)
            | Request::HoldsShare(_)
            | Request::Leave
            | Request::Manage(Manage::Adjourn)
            | Request::Contribute { .. }
    )
}

/// A move, with the round and the turn that its sender was looking at.
pub(super) struct Act {
    pub(super) round: u32,
    pub(super) turn: u32,
    pub(super) seat: Seat,
    pub(super) action: Action,
}

impl Act {
    pub(super) fn apply(self, sender: PlayerId, room: &mut Room) -> Result<(), Refusal> {
        let round = room.round().ok_or(Refusal::NoRound)?;
        let info = round.info();
        let own_players = [Some(sender), room.lobby().companion_of(sender).map(|companion| companion.id)];
        let is_resigning = self.action == Action::Resign;
        // Steering is never meant for one tick, and is bound to cross the end of a ride.
        let is_steering = info.game().is_real_time() && !is_resigning;
        if is_steering && (self.round != info.number || round.is_over()) {
            Ok(())
        } else if self.round != info.number {
            Err(Refusal::Late)
        } else if info.entrant(self.seat).is_none_or(|entrant| !own_players.contains(&Some(entrant.id))) {
            Err(Refusal::NotYourSeat)
        } else if self.turn != round.turn() && !is_steering && !is_resigning {
            Err(Refusal::Late)
        } else {
            room.act(self.seat, &self.action)
        }
    }
}
