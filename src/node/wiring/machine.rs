//! The input that a room's peer and a tournament's participant both take.

use std::time::Duration;

use parlor_net::Fingerprint;

use crate::{
    games::Action,
    room::{LinkId, Now, Peer, Ticket, Trouble},
    tournament::Participant,
};

/// Each method is described at [`Peer`].
pub(in crate::node) trait Machine {
    fn deadline(&self) -> Option<Duration>;
    fn has_chores(&self) -> bool;
    /// Of the room on show.
    fn trouble(&self) -> Option<Trouble>;
    fn wake(&mut self, now: Now);
    fn heard(&mut self, now: Now, link: LinkId);
    fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]);
    fn disconnect(&mut self, now: Now, link: LinkId);
    fn dialled(&mut self, now: Now, member: Fingerprint, link: Option<LinkId>);
    fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>);
    fn host_crashed(&mut self, now: Now, link: LinkId);
}

/// The methods that both have under the same names.
macro_rules! forward_input {
    () => {
        fn deadline(&self) -> Option<Duration> {
            Self::deadline(self)
        }

        fn has_chores(&self) -> bool {
            Self::has_chores(self)
        }

        fn wake(&mut self, now: Now) {
            Self::wake(self, now);
        }

        fn heard(&mut self, now: Now, link: LinkId) {
            Self::heard(self, now, link);
        }

        fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
            Self::receive(self, now, link, bytes);
        }

        fn disconnect(&mut self, now: Now, link: LinkId) {
            Self::disconnect(self, now, link);
        }

        fn dialled(&mut self, now: Now, member: Fingerprint, link: Option<LinkId>) {
            Self::dialled(self, now, member, link);
        }

        fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
            Self::decided(self, now, ticket, action);
        }
    };
}

impl Machine for Peer {
    forward_input!();

    fn trouble(&self) -> Option<Trouble> {
        Peer::trouble(self)
    }

    fn host_crashed(&mut self, now: Now, link: LinkId) {
        Peer::host_crashed(self, now, link);
    }
}

impl Machine for Participant {
    forward_input!();

    fn trouble(&self) -> Option<Trouble> {
        self.table()?.trouble()
    }

    fn host_crashed(&mut self, now: Now, link: LinkId) {
        self.at_table(now, |peer, now| peer.host_crashed(now, link));
    }
}
