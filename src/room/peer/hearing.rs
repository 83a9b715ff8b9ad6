//! The host's frames that change a peer's role. The rest go on to its guest.

use parlor_net::{Fingerprint, frame};

use super::{Chore, Peer, Role};
use crate::room::{
    Event, Lobby, Now,
    host::Ledger,
    wire::{Rejection, Reply},
};

impl Peer {
    /// Takes a room that its host has handed to us.
    pub(super) fn inherit(&mut self, now: Now, from: Fingerprint, bytes: &[u8]) {
        let is_next = |ledger: &Ledger| {
            let (new, known) = (ledger.office.stamp.epoch, self.guest.keeper.epoch);
            known.is_some_and(|known| known.host == from && known.number == new.number && known < new)
                && (new.host, ledger.room.lobby.id) == (self.me, self.lobby.id)
        };
        if let Some(ledger) = frame::decode(bytes).ok().filter(is_next).filter(Ledger::is_sound) {
            self.resume_hosting(now, ledger, false);
        }
    }

    pub(super) fn hear_host(&mut self, now: Now, bytes: &[u8]) {
        let host = if let Role::Following(_, host) = self.role { host } else { self.me };
        let taken = frame::decode(bytes).and_then(|reply| match reply {
            Reply::Handover(ledger) => {
                self.inherit(now, host, &ledger);
                Ok(())
            }
            // To a question that we asked on this link before we came back on it.
            Reply::Answer(_) => Ok(()),
            Reply::Rejected(why) => {
                self.rejected(why, host == self.me);
                Ok(())
            }
            Reply::Admitted { epoch, ref lobby } => {
                if epoch.host != host
                    || lobby.id != self.lobby.id
                    || !lobby.is_sound()
                    || Some(epoch) < self.guest.keeper.epoch
                {
                    self.take_up(Role::Seeking);
                    return Ok(());
                }
                (self.lobby, self.bequest) = (Lobby::clone(lobby), None);
                self.guest.take(now, reply)
            }
            // We have promised a successor to leave this host.
            Reply::Copy(copy)
                if host != self.me
                    && !self.guest.keeper.would_follow(copy.label.stamp.epoch, &copy.label.ids()) =>
            {
                self.take_up(Role::Seeking);
                Ok(())
            }
            reply => self.guest.take(now, reply),
        });
        if taken.is_err() {
            self.rejected(Rejection::Malformed, false);
        }
    }

    fn rejected(&mut self, why: Rejection, by_own_host: bool) {
        match why {
            _ if by_own_host => {}
            Rejection::Moved | Rejection::NoRoom => self.take_up(Role::Seeking),
            Rejection::Replaced if !std::mem::replace(&mut self.was_replaced, true) => {
                self.take_up(Role::Seeking)
            }
            _ => {
                self.pending.push(Chore::Tell(Event::Rejected(why)));
                self.finish(why == Rejection::Adjourned);
            }
        }
    }
}
