//! Messages and invitations between apps, in or out of rooms. They last as long as the app runs.

use std::{
    collections::{BTreeMap, VecDeque},
    net::IpAddr,
    time::Duration,
};

use parlor_net::Fingerprint;

use crate::{
    room::{
        Now, Tint,
        limits::{Allowance, Rate},
        wire::{Contents, Invitation},
    },
    store::Settings,
    text::{Chat, Name},
};

const INVITATION_LIFE: Duration = Duration::from_secs(60);
const MESSAGES: Rate = Rate { burst: 15, refill: Duration::from_secs(1) };
const INVITATIONS: Rate = Rate { burst: 3, refill: Duration::from_secs(10) };
/// For all identities at one address together, since identities cost nothing.
const PER_COMPUTER: Rate = Rate { burst: 60, refill: Duration::from_millis(250) };
const MAX_MESSAGES: usize = 200;
const MAX_THREADS: usize = 200;
const MAX_INVITATIONS: usize = 3;
const MAX_SENDERS: usize = 1_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sender {
    pub fingerprint: Fingerprint,
    pub name: Name,
    pub tint: Tint,
}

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
    written: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Computer(IpAddr),
    Messages(Fingerprint),
    Invitations(Fingerprint),
}

/// Turns away floods.
#[derive(Default)]
pub(super) struct Porter(BTreeMap<Source, Allowance>);

impl Porter {
    pub(super) fn admits(
        &mut self,
        now: Duration,
        (peer, computer): (Fingerprint, IpAddr),
        contents: &Contents,
    ) -> bool {
        if self.0.len() >= MAX_SENDERS {
            self.0.pop_last();
            self.0.pop_last();
        }
        let (source, rate) = match contents {
            Contents::Invitation(_) => (Source::Invitations(peer), INVITATIONS),
            Contents::ToEveryone(_) | Contents::Private(_) => (Source::Messages(peer), MESSAGES),
        };
        [(source, rate), (Source::Computer(computer), PER_COMPUTER)]
            .into_iter()
            .all(|(source, rate)| self.0.entry(source).or_default().take(rate, now))
    }
}

impl Mail {
    pub fn unread(&self) -> usize {
        self.threads.values().map(|thread| thread.unread).sum()
    }

    /// Returns the message's number.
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
        thread.unread += usize::from(is_news);
        self.written
    }

    /// False if it is refused.
    pub(super) fn receive(
        &mut self,
        now: Now,
        from: Sender,
        contents: Contents,
        settings: &Settings,
    ) -> bool {
        let key = from.fingerprint.to_string();
        let is_news = !settings.muted.contains_key(&key);
        match contents {
            _ if settings.blocked.contains_key(&key) => return false,
            Contents::ToEveryone(text) | Contents::Private(text) if text.is_empty() => {}
            Contents::ToEveryone(text) => _ = self.add(now, None, from, text, is_news),
            Contents::Private(text) => _ = self.add(now, Some(&from.clone()), from, text, is_news),
            Contents::Invitation(invitation) => {
                self.invitations.retain(|(other, ..)| other.fingerprint != from.fingerprint);
                self.invitations.extend(is_news.then_some((from, invitation, now.elapsed + INVITATION_LIFE)));
                self.invitations.drain(..self.invitations.len().saturating_sub(MAX_INVITATIONS));
            }
        }
        true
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

    fn sender(number: u8) -> Sender {
        Sender { fingerprint: Fingerprint([number; 32]), name: Name::new("Bo"), tint: Tint::PALETTE[0] }
    }

    #[test]
    fn muting_and_blocking_go_by_identity() {
        let (mut mail, mut settings) = (Mail::default(), Settings::default());
        settings.muted.insert(sender(1).fingerprint.to_string(), Name::new("Bo"));
        settings.blocked.insert(sender(2).fingerprint.to_string(), Name::new("Bo"));
        let taken = [1, 2, 3].map(|number| {
            mail.receive(Now::default(), sender(number), Contents::Private(Chat::new("hi")), &settings)
        });
        assert_eq!((taken, mail.threads.len(), mail.unread()), ([true, false, true], 2, 1));
    }

    #[test]
    fn flood_is_limited_for_one_identity_and_for_many_at_one_address() {
        let (mut porter, hi) = (Porter::default(), Contents::Private(Chat::new("hi")));
        let mut admitted = |peer: u8, computer: u8| {
            porter.admits(Duration::ZERO, (Fingerprint([peer; 32]), [10, 0, 0, computer].into()), &hi)
        };
        assert_eq!((0..100).filter(|_| admitted(0, 1)).count(), 15);
        assert_eq!((1..200).filter(|&peer| admitted(peer, 2)).count(), 60);
        assert!(admitted(200, 3));
    }
}
