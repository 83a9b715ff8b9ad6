//! The ways that a peer comes to be: opening a room, joining one, going back to one, or carrying on.

use parlor_net::{Fingerprint, frame};
use rand::RngExt;

use super::{Journal, Peer, Role};
use crate::{
    games::Seed,
    room::{
        Host, LinkId, Lobby, Now, Plan, Room, RoomId,
        host::{Ledger, Office},
        wire::{Address, Hello, Reply},
    },
};

impl Peer {
    pub fn open(now: Now, seed: Seed, me: Fingerprint, hello: Hello, plan: &Plan) -> Self {
        let host = Host::new(now, crate::games::derive(&seed, b"host"), plan, me, &hello);
        let mut peer =
            Self::new(seed, me, Hello { password: plan.password.clone(), ..hello }, host.lobby().clone());
        peer.start_hosting(now, host);
        peer.pump(now);
        peer
    }

    /// After a hello on `link` was answered with `admitted`. `stored` gives this profile's journal
    /// of a room, whose promises still bind it. `None` if the frame is no admission.
    pub fn joined(
        now: Now,
        seed: Seed,
        (me, hello): (Fingerprint, Hello),
        (link, host, admitted): (LinkId, Fingerprint, &[u8]),
        stored: impl FnOnce(RoomId) -> Option<Journal>,
    ) -> Option<Self> {
        let Ok(Reply::Admitted { lobby, .. }) = frame::decode(admitted) else { return None };
        let mut peer = Self::new(seed, me, hello, Some(*lobby).filter(Lobby::is_sound)?);
        peer.guest.keeper = stored(peer.lobby.id).map(|journal| journal.keeper).unwrap_or_default();
        peer.role = Role::Following(link, host);
        peer.receive(now, link, admitted);
        Some(peer)
    }

    /// Goes back to an unfinished room. A host resumes at once, but can show nothing until its
    /// voters are back, and gives way if they have chosen another.
    pub fn returning(
        now: Now,
        seed: Seed,
        me: Fingerprint,
        addresses: Vec<Address>,
        journal: Journal,
    ) -> Self {
        let mut peer = Self::new(seed, me, Hello { addresses, ..journal.hello }, journal.lobby);
        (peer.guest.keeper, peer.guest.first_round, peer.was_adjourned) =
            (journal.keeper, journal.first_round, journal.is_adjourned);
        match journal.ledger.filter(|ledger| ledger.is_sound()) {
            Some(ledger) if ledger.office.stamp.epoch.host == me => {
                peer.resume_hosting(now, *ledger, journal.is_adjourned)
            }
            bequest => peer.bequest = bequest,
        }
        peer.pump(now);
        peer
    }

    /// A new room with the same people and scores, for when the others are not coming back. This
    /// peer must leave its own room afterwards.
    pub fn carry_on(&mut self, now: Now) -> Option<Self> {
        let mut room = match self.host().map(Host::room).or(self.bequest.as_ref().map(|ledger| &ledger.room))
        {
            Some(room) => room.clone(),
            None => {
                Room::carried_on(&self.lobby, self.hello.password.clone(), self.guest.round(), now.unix_ms)
            }
        };
        if let (Some(round), Some(view), None) = (&mut room.round, self.guest.view(), self.host()) {
            round.clocks.iter_mut().zip(&view.timers.clocks).for_each(|(clock, shown)| *clock = shown.left);
        }
        room.fork(RoomId(self.rng.random()));
        let ledger = Some(Ledger { room, office: Office::founded(self.me) }).filter(Ledger::is_sound)?;
        let mut peer = Self::new(self.rng.random(), self.me, self.hello.clone(), ledger.room.lobby.clone());
        peer.resume_hosting(now, ledger, false);
        peer.pump(now);
        Some(peer)
    }
}
