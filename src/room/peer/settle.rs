//! What follows every input to a peer: its parts react to each other, and it searches for a host
//! while the room cannot go on.

use parlor_net::{Fingerprint, frame};

use super::{Chore, Peer, reconnect::Search, role::Role};
use crate::{
    protocol::{Address, GuestExtension, Request},
    room::{
        host::{Exit, Host},
        now::Now,
    },
};

impl Peer {
    /// Lets the parts react to each other, and lines up the chores behind the journal that they
    /// rely on.
    pub(super) fn settle(&mut self, now: Now) {
        self.tell_members_of_other_side(now);
        self.run_host_and_guest(now);
        self.check_host();
        if self.is_leaving
            && let Some(link) = self.link_to_host()
        {
            self.say_goodbye(now, link);
        }
        self.note_room();
        self.check_trouble(now);
        self.direct_scout(now);
        if self.membership.take_unsaved() && !self.is_journal_closed {
            self.chores.write_first(self.save(self.is_still_adjourned()));
        }
        self.chores.release();
    }

    /// Keeps for the journal what the guest has been told of the room.
    fn note_room(&mut self) {
        let is_following = self.link_to_host().is_some();
        if let Some(lobby) = self.guest.take_new_lobby() {
            self.membership.mark_unsaved();
            if self.role.host().is_some() || is_following && lobby.host == self.membership.lobby().host {
                self.membership.set_lobby(lobby);
            }
        }
        if let Some(extensions) = self.guest.take_new_extensions() {
            self.membership.set_extensions(extensions);
        }
    }

    /// Sees whether the room can go on, and searches while it cannot.
    fn check_trouble(&mut self, now: Now) {
        let is_held_up = match &mut self.role {
            Role::Hosting(host) => {
                if self.patience.watches_silence() {
                    host.watch_silence();
                }
                host.is_stalled()
            }
            Role::Following { .. } => self.guest.stalled().is_some(),
            Role::Seeking => true,
            Role::Leaving { .. } | Role::Done => false,
        };
        let has_link_to_host = self.link_to_host().is_some();
        self.patience.update(now.elapsed, has_link_to_host, is_held_up);
        self.guest.hold_timers(now, self.patience.since().is_some());
        // While a link to the host lives, nobody is dialled: a crowd would do so at every hiccup.
        let must_search = if has_link_to_host { self.has_no_host() } else { is_held_up };
        if !must_search {
            self.end_search();
        } else if self.search.is_none() {
            self.start_search(now, None);
        }
    }

    /// Passes frames between the host and our own guest until both are quiet.
    fn run_host_and_guest(&mut self, now: Now) {
        loop {
            let own_frames = self.role.drain_host(&mut self.chores);
            let mut is_quiet = own_frames.is_empty();
            for bytes in own_frames {
                self.hear_host(now, &bytes);
            }
            let mut has_recorded = false;
            while let Some(round) = self.guest.poll_rated() {
                self.chores.add_to_history(round);
                has_recorded = true;
            }
            // After the last of them, since the room stops keeping them all once it hears this.
            if has_recorded {
                self.send_extension(now, GuestExtension::Recorded { first_round: self.guest.first_round() });
                is_quiet = false;
            }
            while let Some(notice) = self.guest.poll_notice() {
                self.chores.tell(notice);
            }
            while let Some(request) = self.guest.poll_request() {
                // With our value in the journal, we can check the deal even after a relaunch.
                if matches!(request, Request::Contribute { .. }) {
                    self.membership.mark_unsaved();
                }
                self.role.tell_host(now, frame::encode(&request), &mut self.chores);
                is_quiet = false;
            }
            if is_quiet {
                return;
            }
        }
    }

    /// Sees whether the host has taken a step, or stopped.
    fn check_host(&mut self) {
        let Some(host) = self.role.host_mut() else { return };
        if host.take_unsaved() {
            self.membership.note_step(host.room().lobby());
        }
        match host.take_exit() {
            // With a journal, a relaunch would make us a second host beside the heir.
            None if host.has_let_go() => self.close_journal(Chore::Forget(self.membership.lobby().id)),
            None => {}
            Some(Exit::Adjourned) => self.finish(self.save(true)),
            Some(Exit::Closed) => self.finish(Chore::Forget(self.membership.lobby().id)),
            Some(Exit::HandedOver(state)) => {
                self.membership.handed_over(state);
                self.role = Role::Seeking;
                self.patience.give_up_on_host();
            }
        }
    }

    /// A stalled host searches too, to learn whether it has been replaced. `host` is one that the
    /// lobby may not name.
    pub(super) fn start_search(&mut self, now: Now, host: Option<(Fingerprint, Vec<Address>)>) {
        let label = self.role.host().map(Host::label).or(self.membership.voter().label().cloned());
        let mut search = Search::new(now.elapsed, &self.membership, self.lobby(), label.as_ref());
        if let Some((host, addresses)) = host {
            search.add(host, addresses);
        }
        self.search = Some(search);
        self.poll_search(now);
    }

    pub(super) fn poll_search(&mut self, now: Now) {
        let Some(search) = &mut self.search else { return };
        let has_asked = search.poll(now.elapsed, &mut self.chores);
        if has_asked {
            self.consider_standing(now);
        }
    }

    pub(super) fn consider_standing(&mut self, now: Now) {
        let has_no_host = self.has_no_host();
        if let Some(search) = &mut self.search {
            search.consider_standing(
                now.elapsed,
                has_no_host,
                &mut self.membership,
                &mut self.rng,
                &mut self.chores,
            );
        }
    }

    pub(super) fn end_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.end(self.role.link_to_host(), &mut self.chores);
        }
    }
}
