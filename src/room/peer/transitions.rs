//! A peer's changes of role within one room: following a host, hosting, and leaving.

use std::time::Duration;

use parlor_net::{Fingerprint, frame};
use rand::RngExt;

use super::{
    Chore, Peer,
    role::{OWN, Role},
};
use crate::{
    games::Action,
    protocol::{Address, EXTENSIONS, Rejection, Request},
    room::{
        guest::Event,
        host::{Host, LinkId},
        journal::HostState,
        now::Now,
        state::Absence,
    },
};

/// A guest that leaves waits this long for the host's last update.
const GOODBYE_TIME: Duration = Duration::from_secs(1);

impl Peer {
    /// Joins a host on the link that it answered on. If we were hosting, we give way: a later epoch
    /// means that a quorum has left us, so we could never have committed again.
    pub(super) fn follow(&mut self, host: Fingerprint, link: LinkId) {
        let lobby = self.lobby().clone();
        self.membership.set_lobby(&lobby);
        self.role.stop_hosting(&mut self.chores);
        self.role.change(Role::Following { link, host }, &mut self.chores);
        self.patience.renew();
        self.guest.forget_host();
        self.chores.send(link, self.return_hello());
    }

    /// The host is known to host no more, so an election need not wait.
    pub(super) fn lose_host(&mut self) {
        self.role.change(Role::Seeking, &mut self.chores);
        self.patience.give_up_on_host();
    }

    pub(super) fn say_goodbye(&mut self, now: Now, link: LinkId) {
        self.close_journal(Chore::Forget(self.membership.lobby().id));
        // Release 1 sends a leaver nothing more, so the duel must end before the goodbye.
        let duel = self.view().and_then(|view| view.playing()).filter(|round| round.info.lineup.len() == 2);
        if !self.guest.host_features().contains(EXTENSIONS)
            && let Some(resignation) = duel.and_then(|round| round.request(Action::Resign))
        {
            self.chores.send(link, frame::encode(&resignation));
        }
        self.chores.send(link, frame::encode(&Request::Leave));
        self.role = Role::Leaving { link, until: now.elapsed + GOODBYE_TIME };
        self.callers.close_all(&mut self.chores);
    }

    pub(super) fn inherit(&mut self, now: Now, from: Fingerprint, body: &[u8]) {
        if let Some(state) = self.membership.inherit(from, body) {
            self.resume_hosting(now, state, Absence::Brief);
        }
    }

    pub(super) fn resume_hosting(&mut self, now: Now, state: HostState, absence: Absence) {
        let host = Host::resume(now, self.rng.random(), state, absence);
        self.start_hosting(now, host);
    }

    pub(super) fn start_hosting(&mut self, now: Now, mut host: Host) {
        host.knock(now, OWN, (self.membership.me(), Address::default()), &self.return_hello());
        self.role.change(Role::Hosting(Box::new(host)), &mut self.chores);
        self.membership.handover.clear();
        self.patience.renew();
        // If we turn out to be stalled, a new search begins, with no bid left over from this one.
        self.end_search();
    }

    pub(super) fn put_out(&mut self, why: Rejection) {
        self.chores.push(Chore::Tell(Event::Rejected(why)));
        let write = if why == Rejection::Adjourned {
            self.save(true)
        } else {
            Chore::Forget(self.membership.lobby().id)
        };
        self.finish(write);
    }

    /// The last `write` of the journal. It goes before our goodbye: once the host has heard that, it
    /// counts on our never voting again.
    pub(super) fn close_journal(&mut self, write: Chore) {
        if !std::mem::replace(&mut self.is_journal_closed, true) {
            self.chores.write_first(write);
        }
    }

    /// Leaves the room, with a last `write` of the journal.
    pub(super) fn finish(&mut self, write: Chore) {
        self.close_journal(write);
        self.role.stop_hosting(&mut self.chores);
        self.role.change(Role::Done, &mut self.chores);
        self.callers.close_all(&mut self.chores);
    }
}
