//! A room that changes hands or comes back from disk: what travels, and how it starts again.

use std::borrow::Cow;

use parlor_net::Fingerprint;

use super::{plan::Gate, room::Room};
use crate::protocol::{Features, Happening, PlayerId, Ride};

/// How long a room has been without a host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::room) enum Absence {
    /// A crash or a change of host. The members are probably on their way back.
    Brief,
    /// It was saved for another day, so seats wait for their players without a limit.
    Adjourned,
}

impl Room {
    /// As it is copied, saved and handed over: without a ride's ticks, which the guests hold anyway.
    pub(in crate::room) fn portable(&self) -> Cow<'_, Self> {
        let mut room = Cow::Borrowed(self);
        if self.round.as_ref().is_some_and(|round| round.info().game().is_real_time())
            && let Some(round) = &mut room.to_mut().round
        {
            round.forget_ticks();
        }
        room
    }

    pub(in crate::room) fn set_host(&mut self, id: PlayerId) {
        if self.lobby.host != id {
            // Only a host has a use for auto-play without a seat.
            let former = self.lobby.host;
            if self.lobby.seat_of(former).is_none()
                && let Some(person) = self.lobby.person_mut(former)
            {
                person.auto_play = false;
            }
            self.lobby.host = id;
            self.note(Happening::Hosts { name: self.lobby.name_of(id) });
        }
    }

    /// The host leaves for good, and is about to hand the room over.
    pub(in crate::room) fn host_leaves(&mut self) {
        // What the first round was to wait for was this host's wish, and counted this host.
        if self.rounds_started > 0 {
            self.policy.gate = Gate::Open;
        }
        self.leave(self.lobby.host);
    }

    /// Starts again under `host`, who must be a member.
    pub(in crate::room) fn resume(&mut self, host: Fingerprint, absence: Absence) {
        let Some(id) = self.lobby.find(host).map(|player| player.id) else { return };
        // An entry that we do not know would go stale here. None is required, or the room would be unsound.
        *self.extensions = std::mem::take(&mut *self.extensions).known_to(Features::supported());
        self.share_terms();
        self.adopt_totals();
        if let Some(round) = self.round.as_mut().filter(|round| !round.info().game().is_real_time()) {
            round.restore_state();
        }
        // After a handover this is `id` already. Otherwise the former host is now a dropped guest.
        let former = self.lobby.host;
        self.set_host(id);
        let is_lost = |other| other != id && (other == former || absence == Absence::Adjourned);
        let lost: Vec<_> =
            self.people_here().map(|player| player.id).filter(|&other| is_lost(other)).collect();
        for other in lost {
            self.lose(other);
        }
        if absence == Absence::Adjourned {
            self.graces.clear();
            // Or the next round would be dealt before its players are back.
            if self.interval.is_some() {
                self.stop_match();
            }
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.info().game().is_real_time()) {
            round.begin_recovery();
        }
    }

    /// Takes a rider's picture of the ride, if it is later than ours.
    pub(in crate::room) fn adopt_ride(&mut self, rider: PlayerId, ride: &Ride) {
        if let Some(round) = self.round.as_mut().filter(|round| round.info().seat_of(rider).is_some()) {
            round.adopt(ride, self.unix_ms);
        }
    }
}
