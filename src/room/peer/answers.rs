//! Links that other apps open to us: newcomers for our host, and members with questions.

use std::time::Duration;

use parlor_net::{Fingerprint, frame};

use super::{Caller, Peer, Role};
use crate::room::{
    LinkId, Now,
    limits::{HELLO_TIMEOUT, MAX_STRANGERS},
    wire::{Address, Answer, Errand, Hello, Question, Rejection, Reply},
};

impl Peer {
    /// Another app has proved that it is `peer`.
    pub fn accept(&mut self, now: Now, link: LinkId, peer: Fingerprint, from: Address) {
        if self.is_done() {
            self.turn_away(link, Rejection::NoRoom);
        } else if self.callers.len() >= MAX_STRANGERS {
            self.turn_away(link, Rejection::Full);
        } else {
            self.callers.insert(link, Caller { peer, from, heard: now.elapsed });
        }
        self.pump(now);
    }

    fn turn_away(&mut self, link: LinkId, why: Rejection) {
        self.send(link, frame::encode(&Reply::Rejected(why)));
        self.close(link);
    }

    pub(super) fn callers_deadline(&self) -> Option<Duration> {
        self.callers.values().map(|caller| caller.heard + HELLO_TIMEOUT).min()
    }

    pub(super) fn drop_silent_callers(&mut self, now: Now) {
        let silent = self.callers.extract_if(.., |_, caller| caller.heard + HELLO_TIMEOUT <= now.elapsed);
        silent.collect::<Vec<_>>().into_iter().for_each(|(link, _)| self.close(link));
    }

    pub(super) fn hear_caller(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        let Some(Caller { peer, from, .. }) = self.callers.remove(&link) else { return };
        match (Hello::read(bytes).map(|hello| hello.errand), &mut self.role) {
            (Err(why), _) => self.turn_away(link, why),
            (Ok(Errand::Ask(room, question)), _) if room == self.lobby.id => {
                tracing::debug!(link = link.0, kind = "Ask", "member received");
                // It may be back at a new address, or be a spectator who was handed the room.
                let known = self.lobby().find(peer).map(|_| self.addresses_of(peer));
                if let Some(search) = &mut self.search {
                    known.into_iter().for_each(|addresses| search.add(peer, addresses));
                    search.locate(peer, &from);
                }
                let reply = self.answer(now, peer, question);
                self.send(link, frame::encode(&reply));
                self.callers.insert(link, Caller { peer, from, heard: now.elapsed });
            }
            (Ok(_), Role::Hosting(host)) => host.knock(now, link, (peer, from), bytes),
            (Ok(_), _) => self.turn_away(link, Rejection::NoRoom),
        }
    }

    /// Whether we have no host, or one that says it cannot go on.
    pub(super) fn is_adrift(&self) -> bool {
        matches!((&self.role, &self.guest.stalled), (Role::Seeking, _) | (Role::Following(..), Some(_)))
    }

    /// A vote or a claim that is refused gets the answer to "who hosts?".
    fn answer(&mut self, now: Now, asker: Fingerprint, question: Question) -> Reply {
        if let Some(ledger) = self
            .bequest
            .as_ref()
            .filter(|ledger| ledger.office.stamp.epoch.host == asker && question == Question::WhoHosts)
        {
            return Reply::Handover(frame::encode(ledger).into());
        }
        let is_voter =
            self.guest.keeper.label().is_some_and(|label| label.voters().any(|voter| voter == asker));
        let answer = match question {
            _ if !self.is_adrift() || !is_voter => None,
            Question::WhoHosts => None,
            Question::Vote(number) => self.guest.keeper.vote(number, asker).then_some(Answer::Voted(number)),
            Question::Claim { number, stamp, councils } => {
                self.guest.keeper.surrender(number, asker, stamp, &councils).map(|(share, copy)| {
                    self.take_up(Role::Seeking);
                    Answer::Surrendered { number, share, copy: copy.map(Box::new) }
                })
            }
        };
        if answer.is_some() {
            self.is_unsaved = true;
            self.search.iter_mut().for_each(|search| search.stand_aside(now.elapsed));
        }
        Reply::Answer(answer.unwrap_or_else(|| self.standing()))
    }

    fn standing(&self) -> Answer {
        let keeper = &self.guest.keeper;
        match (self.host(), keeper.epoch) {
            (Some(host), _) => {
                Answer::Hosting { epoch: host.label().stamp.epoch, councils: host.label().ids() }
            }
            (None, Some(epoch)) if !self.is_adrift() => {
                Answer::Following { epoch, addresses: self.addresses_of(epoch.host) }
            }
            (None, _) => Answer::Adrift { label: keeper.label().cloned(), number: keeper.number() },
        }
    }
}
