//! What a tournament asks of a peer at one of its tables.

use parlor_net::Fingerprint;

use super::{Chore, Membership, Peer};
use crate::{
    games::{Seed, derive},
    protocol::{Errand, Hello, Rejection, Report, RoomId},
    room::{
        guest::RoundView,
        host::{Exit, Host},
        now::Now,
        replication::VoterState,
        state::{Invitee, Room, TablePlan},
    },
};

/// The room that a link's first frame is meant for.
pub(crate) struct Callee(Wanted);

enum Wanted {
    Room(RoomId),
    /// A report is for any side of its room.
    AnySide(Report),
}

impl Callee {
    /// `None` for a frame that names no room.
    pub(crate) fn of(first_frame: &[u8]) -> Option<Self> {
        if let Some(report) = Report::read(first_frame) {
            return Some(Self(Wanted::AnySide(report)));
        }
        match Hello::read(first_frame).ok()?.errand {
            Errand::Return(resume) => Some(Self(Wanted::Room(resume.room))),
            Errand::Ask(room, _) => Some(Self(Wanted::Room(room))),
            Errand::Join | Errand::Post(_) | Errand::Advert => None,
        }
    }

    pub(crate) fn is(&self, peer: &Peer) -> bool {
        match &self.0 {
            Wanted::Room(room) => peer.lobby().id == *room,
            Wanted::AnySide(report) => peer.concerns_us(report),
        }
    }
}

impl Peer {
    /// For the organiser, who has just paired the table.
    pub(crate) fn open_table(now: Now, seed: Seed, hello: Hello, table: &TablePlan) -> Self {
        let (room, me) = (Room::of_table(table, now.unix_ms), table.organiser.fingerprint);
        let mut peer = Self::at_table(seed, me, hello, &room);
        peer.start_hosting(now, Host::open(now, derive(&seed, b"host"), room, me));
        peer.settle(now);
        peer
    }

    /// For anyone else who belongs at the table, or wants to watch it. They act as a member who has lost
    /// the host of the room as it was opened. So they find it under whoever hosts it by now, and carry it
    /// on if nobody does.
    pub(crate) fn seek_table(now: Now, seed: Seed, me: Fingerprint, hello: Hello, table: &TablePlan) -> Self {
        let mut room = Room::of_table(table, now.unix_ms);
        let (name, tint, addresses) = (hello.name.clone(), hello.tint, hello.addresses.clone());
        room.invite(&Invitee { fingerprint: me, name, tint, addresses });
        let mut peer = Self::at_table(seed, me, hello, &room);
        peer.settle(now);
        peer
    }

    fn at_table(seed: Seed, me: Fingerprint, hello: Hello, room: &Room) -> Self {
        let mut membership = Membership::new(me, hello, room.lobby().clone(), VoterState::default());
        membership.set_extensions(room.extensions());
        Self::new(seed, membership)
    }

    /// Stops the timers of a table that we host, or lets them run again.
    pub(crate) fn hold_table(&mut self, now: Now, is_held: bool) {
        if let Some(host) = self.role.host_mut()
            && host.room().is_held() != is_held
        {
            host.hold(now, is_held);
            self.settle(now);
        }
    }

    /// Hands a table that we host to this member, if they are there.
    pub(crate) fn offer_table(&mut self, now: Now, heir: Fingerprint) {
        if let Some(host) = self.role.host_mut() {
            host.offer_table(now, heir);
            self.settle(now);
        }
    }

    /// The tournament has no more use for the table. Nobody resigns, and nobody is handed the room.
    pub(crate) fn close_table(&mut self, now: Now) {
        if let Some(host) = self.role.host_mut() {
            host.stop(Exit::Closed, Rejection::Closed);
        }
        self.finish(Chore::Forget(self.membership.lobby().id));
        self.settle(now);
    }

    /// Whether we host, and can hear nobody else.
    pub(crate) fn hosts_nobody(&self) -> bool {
        self.role.host().is_some_and(|host| host.present().count() <= 1)
    }

    /// The round on show as a spectator sees it. `None` if all that we have is a seat's view with secrets.
    pub(crate) fn public_round(&self) -> Option<RoundView> {
        let shown = self.view()?.round.as_ref()?;
        if shown.seat.is_none() {
            return Some(RoundView { verdict: None, ..shown.clone() });
        }
        let Some(round) = self.role.host().and_then(|host| host.room().round()) else {
            let has_secrets = shown.info.game().has_secrets();
            return (!has_secrets).then(|| RoundView { seat: None, verdict: None, ..shown.clone() });
        };
        Some(RoundView {
            info: round.info().clone(),
            seat: None,
            turn: round.turn(),
            status: round.state().status(),
            view: round.state().view(None),
            verdict: None,
        })
    }
}
