//! Links coming and going, and the host's own going.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::{Fingerprint, frame};

use super::{Exit, Host, LinkId, Member};
use crate::room::{
    Attendance, Gate, Happening, Now, Output, PlayerId,
    council::Epoch,
    limits::{Allowance, MAX_ADDRESSES, MAX_REMEMBERED, PASSWORD_TRIES},
    wire::{Address, Errand, Hello, Refusal, Rejection, Reply},
};

/// After a takeover or a relaunch, members who are back within this time never count as away.
const RETURN_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Door {
    /// Wrong passwords, by the computer that they came from. Identities cost nothing.
    tries: BTreeMap<String, Allowance>,
    returns_due: Option<Duration>,
}

impl Door {
    pub(super) fn expect_returns(&mut self, now: Duration) {
        self.returns_due = Some(now + RETURN_TIME);
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.returns_due
    }
}

impl Host {
    /// The first frame of a link on which `peer` has proved who it is.
    pub fn knock(&mut self, now: Now, link: LinkId, (peer, from): (Fingerprint, Address), bytes: &[u8]) {
        self.wake(now);
        if let Err(why) = Hello::read(bytes).and_then(|hello| self.greet(link, peer, from, hello)) {
            self.outbox.reject(link, why);
        }
        self.settle();
    }

    fn greet(
        &mut self,
        link: LinkId,
        peer: Fingerprint,
        from: Address,
        mut hello: Hello,
    ) -> Result<(), Rejection> {
        tracing::debug!(link = link.0, ?peer, kind = "Hello", "host received");
        let epoch = self.steward.office.stamp.epoch;
        let resume = match std::mem::replace(&mut hello.errand, Errand::Join) {
            Errand::Join => None,
            Errand::Return(resume) if resume.room == self.room.lobby.id && resume.epoch <= Some(epoch) => {
                Some(resume)
            }
            Errand::Return(_) | Errand::Ask(..) | Errand::Post(_) | Errand::Advert => {
                return Err(Rejection::NoRoom);
            }
        };
        let is_owner = peer == epoch.host;
        if self.exit.is_some() || self.link_of(peer).is_some_and(|other| other > link || is_owner) {
            return Err(Rejection::NoRoom);
        }
        let id = self.admit(peer, &from, &hello)?;
        self.dismiss(id, Rejection::Replaced);
        let mut addresses: Vec<_> = hello.addresses.into_iter().filter(|address| *address != from).collect();
        addresses.splice(..0, Some(from).filter(|from| !from.is_empty()));
        addresses.truncate(MAX_ADDRESSES);
        self.room.lobby.person_mut(id).into_iter().for_each(|person| person.addresses = addresses.clone());
        if let Some(resume) = &resume {
            self.room.adopt_ride(id, resume);
        }
        // Its share may have been lost with its old link.
        if self.steward.awaits(peer) {
            self.steward.renew_key();
        }

        self.outbox.send_now(link, &Reply::Admitted { epoch, lobby: Box::new(self.room.lobby.clone()) });
        self.outbox.ready.extend(
            self.copy.clone().filter(|_| self.steward.is_voter(peer)).map(|copy| Output::Send(link, copy)),
        );
        if self.is_stalled() {
            self.outbox.send_now(link, &Reply::Stalled(self.stalled.clone()));
        }
        let (talk, requests) = Default::default();
        let cursor = self.publisher.cursor(&self.room);
        self.members.insert(
            link,
            Member { id, peer, games: hello.games, cursor, talk, requests, heard: self.clock, owes: None },
        );
        self.check_quorum();
        self.record();
        let (welcome, cursor) = self.publisher.welcome(&self.room, id, resume.as_deref());
        self.members.entry(link).and_modify(|member| member.cursor = cursor);
        self.outbox.reply(link, &welcome);
        if resume.is_none() && !hello.watch && self.room.lobby.seat_of(id).is_none() {
            let fits = self.room.lobby.player(id).is_some_and(|player| self.room.lobby.is_in_band(player));
            self.outbox
                .reply(link, &Reply::Refused(if fits { Refusal::NoFreeSeat } else { Refusal::OutsideBand }));
        }
        Ok(())
    }

    fn admit(&mut self, peer: Fingerprint, from: &Address, hello: &Hello) -> Result<PlayerId, Rejection> {
        let computer = from.as_str().rsplit_once(':').map_or("", |(computer, _port)| computer);
        let mut tries = self.door.tries.get(computer).copied().unwrap_or_default();
        if self.room.lobby.find(peer).is_none() && !tries.take(PASSWORD_TRIES, self.clock) {
            return Err(Rejection::TooManyTries);
        }
        self.room.admit(peer, hello).inspect_err(|&why| {
            if why == Rejection::WrongPassword {
                if self.door.tries.len() >= MAX_REMEMBERED {
                    self.door.tries.pop_first();
                }
                self.door.tries.insert(computer.to_owned(), tries);
            }
        })
    }

    /// Whether the time for coming back after a takeover has just run out.
    pub(super) fn note_absentees(&mut self) -> bool {
        if self.door.returns_due.take_if(|due| *due <= self.clock).is_none() {
            return false;
        }
        let here = self.room.lobby.players.iter().filter(|player| player.attendance() == Attendance::Here);
        let absent = here.filter(|player| {
            player.person().is_some_and(|person| self.link_of(person.fingerprint).is_none())
        });
        absent.map(|player| player.id).collect::<Vec<_>>().into_iter().for_each(|id| self.room.lose(id));
        true
    }

    pub(super) fn drop_member(&mut self, link: LinkId) {
        if let Some(member) = self.members.remove(&link) {
            self.outbox.close(link);
            self.room.lose(member.id);
        }
    }

    /// Closes a player's link, if they have one, and says why.
    pub(super) fn dismiss(&mut self, id: PlayerId, why: Rejection) {
        self.members
            .extract_if(.., |_, member| member.id == id)
            .for_each(|(link, _)| self.outbox.reject(link, why));
    }

    /// The longest-present guest gets the room: one who is seated, if there is one.
    pub(super) fn leave(&mut self) {
        let lobby = &self.room.lobby;
        let is_guest =
            |&id: &PlayerId| id != lobby.host && self.members.values().any(|member| member.id == id);
        let guests = lobby.players.iter().map(|player| player.id).filter(is_guest);
        let Some(heir) = guests.min_by_key(|&id| lobby.seat_of(id).is_none()) else {
            return self.stop(Exit::Closed, Rejection::Closed);
        };
        // What the first round was to wait for was this host's wish, and counted this host.
        if self.room.rounds_started > 0 {
            self.room.policy.gate = Gate::Open;
        }
        self.steward.part_with(self.steward.office.stamp.epoch.host);
        self.room.leave(self.room.lobby.host);
        let _ = self.hand_over(heir, false);
    }

    pub(super) fn hand_over(&mut self, heir: PlayerId, stays: bool) -> Result<(), Refusal> {
        let found = self.members.iter().find(|(_, member)| member.id == heir && heir != self.room.lobby.host);
        let (link, host) = found.map(|(&link, member)| (link, member.peer)).ok_or(Refusal::NoSuchPlayer)?;
        let mut ledger = Box::new(self.ledger());
        let epoch = &mut ledger.office.stamp.epoch;
        *epoch = Epoch { handovers: epoch.handovers.saturating_add(1), host, ..*epoch };
        ledger.room.lobby.host = heir;
        ledger.room.note(Happening::Hosts { name: ledger.room.lobby.name_of(heir) });
        self.members.remove(&link);
        self.outbox.send_now(link, &Reply::Handover(frame::encode(&ledger).into()));
        self.outbox.close(link);
        self.stop(Exit::HandedOver { ledger, stays }, Rejection::Moved);
        Ok(())
    }

    pub(in crate::room) fn stop(&mut self, exit: Exit, why: Rejection) {
        std::mem::take(&mut self.members).into_keys().for_each(|link| self.outbox.reject(link, why));
        self.bots.stop_all(&mut self.outbox.ready);
        self.exit = Some(exit);
    }
}
