//! Who is let in, and who has failed to come back.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::{members::Members, output::LinkId};
use crate::{
    protocol::{Address, Epoch, Errand, Hello, PlayerId, Refusal, Rejection},
    room::{
        limits::{Allowance, MAX_ADDRESSES, MAX_REMEMBERED, PASSWORD_TRIES},
        state::Room,
    },
};

/// After a takeover or a relaunch, members who are back within this time never count as away.
const RETURN_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Admission {
    /// Wrong passwords, by the computer that they came from. Identities cost nothing.
    tries: BTreeMap<String, Allowance>,
    returns_due: Option<Duration>,
}

/// The app at the end of a new link.
pub(super) struct Arrival {
    pub(super) link: LinkId,
    pub(super) peer: Fingerprint,
    pub(super) from: Address,
}

impl Admission {
    /// Gives the arrival a place in the room, or its old one back.
    pub(super) fn admit(
        &mut self,
        now: Duration,
        arrival: &Arrival,
        hello: &Hello,
        epoch: Epoch,
        room: &mut Room,
        members: &Members,
    ) -> Result<PlayerId, Rejection> {
        let is_for_us = match &hello.errand {
            Errand::Join => true,
            // Someone who knows of a later epoch knows that we have been replaced.
            Errand::Return(resume) => resume.room == room.lobby().id && resume.epoch <= Some(epoch),
            Errand::Ask(..) | Errand::Post(_) | Errand::Advert => false,
        };
        // A hello can arrive after that of a newer link. And nothing replaces our own player's link.
        let other_link = members.of_peer(arrival.peer).map(|(link, _)| link);
        let is_superseded =
            other_link.is_some_and(|other| other > arrival.link || arrival.peer == epoch.host);
        if !is_for_us || is_superseded {
            return Err(Rejection::NoRoom);
        }
        let admitted = self.try_password(now, arrival, hello, room);
        // A member who was away while the room came to need more than their app has is not coming
        // back, so their seat does not wait for them.
        if admitted == Err(Rejection::UnknownGame)
            && other_link.is_none()
            && let Some(member) =
                room.lobby().find(arrival.peer).filter(|player| player.id != room.lobby().host)
        {
            room.leave(member.id);
        }
        let id = admitted?;
        room.set_addresses(id, addresses(arrival, hello));
        if let Some(ride) = hello.resume().and_then(|resume| resume.ride.as_ref()) {
            room.adopt_ride(id, ride);
        }
        Ok(id)
    }

    /// Asks the room, unless this computer has guessed too often. Only a wrong password uses up a try.
    fn try_password(
        &mut self,
        now: Duration,
        arrival: &Arrival,
        hello: &Hello,
        room: &mut Room,
    ) -> Result<PlayerId, Rejection> {
        let computer = arrival.from.as_str().rsplit_once(':').map_or("", |(computer, _port)| computer);
        let mut tries = self.tries.get(computer).copied().unwrap_or_default();
        let needs_password = room.lobby().find(arrival.peer).is_none();
        if needs_password && !tries.take(PASSWORD_TRIES, now) {
            return Err(Rejection::TooManyTries);
        }
        let admitted = room.admit(arrival.peer, hello);
        if admitted == Err(Rejection::WrongPassword) {
            if self.tries.len() >= MAX_REMEMBERED {
                self.tries.pop_first();
            }
            self.tries.insert(computer.to_owned(), tries);
        }
        admitted
    }

    /// A host that resumes a room has no links yet, though the room counts its members as here.
    pub(super) fn expect_returns(&mut self, now: Duration) {
        self.returns_due = Some(now + RETURN_TIME);
    }

    pub(super) fn is_expecting_returns(&self) -> bool {
        self.returns_due.is_some()
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.returns_due
    }

    /// Those who have not come back, once their time has run out. It answers only once.
    pub(super) fn take_absentees(&mut self, now: Duration, room: &Room, members: &Members) -> Vec<PlayerId> {
        if self.returns_due.is_none_or(|due| now < due) {
            return Vec::new();
        }
        self.returns_due = None;
        room.people_here().map(|player| player.id).filter(|&id| members.of_player(id).is_none()).collect()
    }
}

/// What to tell a newcomer who wanted a seat and has none.
pub(super) fn why_unseated(room: &Room, id: PlayerId, hello: &Hello) -> Option<Refusal> {
    let lobby = room.lobby();
    if hello.resume().is_some() || hello.watch || lobby.seat_of(id).is_some() {
        return None;
    }
    Some(if lobby.is_in_band(lobby.player(id)?) { Refusal::NoFreeSeat } else { Refusal::OutsideBand })
}

/// Where the arrival came from goes first, since that address is known to work.
fn addresses(arrival: &Arrival, hello: &Hello) -> Vec<Address> {
    let seen = Some(&arrival.from).filter(|from| !from.is_empty());
    let reported = hello.addresses.iter().filter(|&address| *address != arrival.from);
    seen.into_iter().chain(reported).take(MAX_ADDRESSES).cloned().collect()
}
