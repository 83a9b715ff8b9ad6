//! The messages and invitations that an app holds. They last as long as it runs.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use parlor_net::Fingerprint;

use super::sender::Sender;
use crate::{
    protocol::{Contents, Invitation},
    room::Now,
    store::Settings,
    text::{Chat, Name},
};

const INVITATION_LIFE: Duration = Duration::from_secs(60);
const MAX_MESSAGES: usize = 200;
const MAX_THREADS: usize = 200;
const MAX_INVITATIONS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub from: Sender,
    pub text: Chat,
    pub unix_ms: u64,
    /// Those whom one of our own did not reach.
    pub undelivered: Vec<Name>,
    number: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Thread {
    /// The other person; `None` in the thread with everyone.
    pub with: Option<Sender>,
    pub messages: VecDeque<Message>,
    pub unread: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Mail {
    /// By the other person; `None` is everyone.
    pub threads: BTreeMap<Option<Fingerprint>, Thread>,
    /// With the time at which each lapses.
    pub invitations: Vec<(Sender, Invitation, Duration)>,
    /// Those whose invitation is a challenge.
    challengers: BTreeSet<Fingerprint>,
    written: u64,
}

impl Mail {
    pub fn unread(&self) -> usize {
        self.threads.values().map(|thread| thread.unread).sum()
    }

    /// Whether this person's invitation is to a room that they have opened just for us.
    pub fn is_challenge(&self, from: Fingerprint) -> bool {
        self.challengers.contains(&from)
    }

    /// Has no effect unless they have an invitation open.
    pub(super) fn mark_challenge(&mut self, from: Fingerprint) {
        self.challengers.insert(from);
        self.forget_old_challengers();
    }

    fn forget_old_challengers(&mut self) {
        let is_open =
            |from: &Fingerprint| self.invitations.iter().any(|(sender, ..)| sender.fingerprint == *from);
        self.challengers.retain(is_open);
    }

    /// Adds to the thread with one person, or with everyone, and returns the message's number.
    pub(super) fn add(
        &mut self,
        now: Now,
        with: Option<&Sender>,
        from: Sender,
        text: Chat,
        is_news: bool,
    ) -> u64 {
        if self.threads.len() >= MAX_THREADS {
            self.threads.pop_last();
        }
        self.written += 1;
        let thread = self.threads.entry(with.map(|person| person.fingerprint)).or_default();
        thread.with = with.cloned();
        thread.messages.push_back(Message {
            from,
            text,
            unix_ms: now.unix_ms,
            undelivered: Vec::new(),
            number: self.written,
        });
        thread.messages.drain(..thread.messages.len().saturating_sub(MAX_MESSAGES));
        if is_news {
            thread.unread += 1;
        }
        self.written
    }

    /// Returns false for a blocked sender. A muted one is not told that they are muted.
    pub(super) fn receive(
        &mut self,
        now: Now,
        from: Sender,
        contents: Contents,
        settings: &Settings,
    ) -> bool {
        let key = from.fingerprint.to_string();
        if settings.blocked.contains_key(&key) {
            return false;
        }
        let is_news = !settings.muted.contains_key(&key);
        match contents {
            Contents::ToEveryone(text) | Contents::Private(text) if text.is_empty() => {}
            Contents::ToEveryone(text) => {
                self.add(now, None, from, text, is_news);
            }
            Contents::Private(text) => {
                self.add(now, Some(&from), from.clone(), text, is_news);
            }
            Contents::Invitation(invitation) => {
                // Each person has one invitation at most: their latest.
                self.take_invitation(from.fingerprint);
                if is_news {
                    self.invitations.push((from, invitation, now.elapsed + INVITATION_LIFE));
                }
                self.invitations.drain(..self.invitations.len().saturating_sub(MAX_INVITATIONS));
                self.forget_old_challengers();
            }
        }
        true
    }

    pub(super) fn mark_read(&mut self, with: Option<Fingerprint>) {
        if let Some(thread) = self.threads.get_mut(&with) {
            thread.unread = 0;
        }
    }

    pub(super) fn take_invitation(&mut self, from: Fingerprint) -> Option<Invitation> {
        let index = self.invitations.iter().position(|(sender, ..)| sender.fingerprint == from)?;
        let (_, invitation, _) = self.invitations.remove(index);
        self.forget_old_challengers();
        Some(invitation)
    }

    pub(super) fn drop_lapsed_invitations(&mut self, now: Duration) {
        self.invitations.retain(|&(.., lapses)| now < lapses);
        self.forget_old_challengers();
    }

    pub(super) fn mark_undelivered(&mut self, number: u64, to: Name) {
        let mut messages = self.threads.values_mut().flat_map(|thread| &mut thread.messages);
        if let Some(message) = messages.find(|message| message.number == number) {
            message.undelivered.push(to);
        }
    }

    pub(super) fn next_lapse(&self) -> Option<Duration> {
        self.invitations.iter().map(|&(.., lapses)| lapses).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::GameId,
        room::{RoomId, Tint},
    };

    fn sender(number: u8) -> Sender {
        Sender { fingerprint: Fingerprint([number; 32]), name: Name::new("Bo"), tint: Tint::PALETTE[0] }
    }

    #[test]
    fn challenge_is_forgotten_with_its_invitation() {
        let (mut mail, bo) = (Mail::default(), sender(1).fingerprint);
        let invite = |mail: &mut Mail| {
            let invitation = Invitation {
                room: RoomId(1),
                title: Default::default(),
                game: GameId::Gomoku,
                address: Default::default(),
                password: Default::default(),
            };
            mail.receive(Now::default(), sender(1), Contents::Invitation(invitation), &Settings::default());
        };
        mail.mark_challenge(bo);
        assert!(!mail.is_challenge(bo));
        let endings: [&dyn Fn(&mut Mail); 2] =
            [&invite, &|mail| mail.drop_lapsed_invitations(INVITATION_LIFE)];
        for end in endings {
            invite(&mut mail);
            mail.mark_challenge(bo);
            assert!(mail.is_challenge(bo));
            end(&mut mail);
            assert!(!mail.is_challenge(bo));
        }
    }

    #[test]
    fn muting_and_blocking_go_by_identity() {
        let mut mail = Mail::default();
        let mut settings = Settings::default();
        settings.muted.insert(sender(1).fingerprint.to_string(), Name::new("Bo"));
        settings.blocked.insert(sender(2).fingerprint.to_string(), Name::new("Bo"));
        let taken = [1, 2, 3].map(|number| {
            mail.receive(Now::default(), sender(number), Contents::Private(Chat::new("hi")), &settings)
        });
        assert_eq!((taken, mail.threads.len(), mail.unread()), ([true, false, true], 2, 1));
    }
}
