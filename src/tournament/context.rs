//! What every part of a participant works with: who we are, the log, and the way out.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parlor_net::Fingerprint;
use rand::{SeedableRng, rngs::ChaCha20Rng};
use serde_bytes::ByteBuf;

use super::{
    entry::Entry,
    log::Log,
    message::{Call, Greeting, Return},
    notice::Notice,
    outbox::Outbox,
    person::Person,
    refusal::Refusal,
    stage::EntrantId,
    state::Tournament,
};
use crate::{
    games::Seed,
    protocol::{Avatar, Hello, to_cbor},
    room::Now,
};

/// A link of the hall on which no packet has come for this long counts as lost. Nothing in the hall is
/// urgent, so this outlasts most of a Wi-Fi scan.
pub(super) const SILENCE: Duration = Duration::from_secs(3);
/// However short the grace, nobody is given up on sooner than this. An app takes seconds to start again.
const LEAST_PATIENCE: Duration = Duration::from_secs(10);

/// This app and its player.
#[derive(Debug, Clone)]
pub(crate) struct Me {
    pub(crate) fingerprint: Fingerprint,
    /// As for a room. Its password is the tournament's, and it asks to `watch` unless its player wants to play.
    pub(crate) hello: Hello,
    pub(crate) avatar: Option<Avatar>,
    /// Whether a person reads a window. Such an app gives them time, and leaves choices to them.
    pub(crate) is_attended: bool,
}

pub(super) struct Context {
    /// That of the input being handled.
    pub(super) now: Now,
    pub(super) me: Me,
    pub(super) log: Log,
    /// They may have to wait until a table's last round has been told.
    pub(super) notices: VecDeque<Notice>,
    pub(super) outbox: Outbox,
    pub(super) rng: ChaCha20Rng,
}

impl Me {
    /// The first frame from a newcomer.
    pub(crate) fn first_greeting(&self) -> Vec<u8> {
        self.greeting(!self.hello.watch, None)
    }

    pub(super) fn greeting(&self, enters: bool, returns: Option<Return>) -> Vec<u8> {
        let Person { name, tint, avatar, addresses, .. } = self.person();
        let greeting = Greeting {
            name,
            tint,
            avatar,
            addresses,
            features: self.hello.features(),
            password: self.hello.password.clone(),
            enters,
            is_attended: self.is_attended,
            returns,
        };
        Call::Greeting(Box::new(greeting)).encode()
    }

    pub(super) fn person(&self) -> Person {
        Person {
            fingerprint: self.fingerprint,
            name: self.hello.name.clone(),
            tint: self.hello.tint,
            avatar: self.avatar.map(Avatar::number),
            addresses: self.hello.addresses.clone(),
        }
    }
}

impl Context {
    pub(super) fn new(now: Now, seed: Seed, me: Me, log: Log) -> Self {
        let notices = VecDeque::from([Notice::Arrived(log.tournament().clone())]);
        let mut context =
            Self { now, me, log, notices, outbox: Outbox::default(), rng: ChaCha20Rng::from_seed(seed) };
        context.tell_state();
        context
    }

    pub(super) fn tournament(&self) -> &Arc<Tournament> {
        self.log.tournament()
    }

    pub(super) fn my_id(&self) -> Option<EntrantId> {
        self.tournament().find(self.me.fingerprint)
    }

    /// How the list of entrants has us, which may be under another name or colour than our own.
    pub(super) fn my_listing(&self) -> Option<&Person> {
        Some(&self.tournament().entrant(self.my_id()?)?.person)
    }

    /// Whether we are an entrant who has not withdrawn.
    pub(super) fn is_remaining(&self) -> bool {
        self.tournament().remaining().any(|person| person.fingerprint == self.me.fingerprint)
    }

    /// How long an absent entrant or organiser is waited for.
    pub(super) fn patience(&self) -> Duration {
        self.tournament().programme().policy.grace.max(LEAST_PATIENCE)
    }

    pub(super) fn since(&self, moment: Duration) -> Duration {
        self.now.elapsed.saturating_sub(moment)
    }

    /// For the organiser.
    pub(super) fn append(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.follow(to_cbor(entry).into())
    }

    /// Takes the log's next entry.
    pub(super) fn follow(&mut self, bytes: ByteBuf) -> Result<(), Refusal> {
        let before = self.tournament().clone();
        let entry = self.log.push(bytes)?;
        self.notices.extend(Notice::of_entry(entry, &before, self.log.tournament()));
        Ok(())
    }

    /// Takes the log of an organiser who has gone another way than ours.
    pub(super) fn replace_log(&mut self, log: Log) {
        let organiser = log.tournament().organiser();
        if organiser.fingerprint != self.tournament().organiser().fingerprint {
            self.notices.push_back(Notice::OrganiserChanged(organiser.name.clone()));
        }
        self.log = log;
        self.tell_state();
    }

    fn tell_state(&mut self) {
        if self.tournament().has_started() || self.tournament().is_over() {
            self.notices.push_back(Notice::of_state(self.log.tournament()));
        }
    }
}
