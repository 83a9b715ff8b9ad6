//! Sending and taking letters, each on a short link of its own.

use std::{collections::BTreeMap, net::SocketAddr, sync::Arc};

use parlor_net::{Endpoint, Fingerprint, Link, frame};
use tokio::task::JoinSet;

use super::limiter::Limiter;
use crate::{
    node::{
        advert::Neighbour,
        call::{call, errand_hello},
        clock::Clock,
        event::Event,
        mailbox::Mail,
        nearby::Nearby,
        sender::Sender,
        tasks,
        user::User,
    },
    protocol::{Contents, Errand, Hello, Invitation, Letter, Reply},
    store::Settings,
    text::{Chat, Name},
};

/// Ample for [`Reply::Delivered`], the only answer that counts.
const MAX_RECEIPT_BYTES: usize = 64;
/// Among the features in the hello of an invitation, it makes that a challenge. An invitation can gain
/// no field, and release 1 ignores a feature that it does not know.
const CHALLENGE: &str = "challenge";

/// What sending a letter needs from the other parts.
#[derive(Clone, Copy)]
pub(in crate::node) struct Context<'a> {
    me: &'a Sender,
    settings: &'a Settings,
    nearby: &'a Nearby,
    endpoint: &'a Endpoint,
}

impl<'a> Context<'a> {
    pub(in crate::node) fn new(user: &'a User, nearby: &'a Nearby, endpoint: &'a Endpoint) -> Self {
        Self { me: user.me(), settings: user.settings(), nearby, endpoint }
    }
}

pub(in crate::node) struct Mailer {
    clock: Clock,
    lan_id: String,
    /// Shared with the snapshots, and copied when it changes.
    mail: Arc<Mail>,
    limiter: Limiter,
    /// Each ends with `None` if its letter arrived.
    deliveries: JoinSet<Option<Undelivered>>,
    /// Where those with a private thread last wrote from.
    reply_to: BTreeMap<Fingerprint, SocketAddr>,
}

enum Undelivered {
    Message { number: u64, to: Name },
    Invitation { to: Name },
}

impl Mailer {
    pub(in crate::node) fn new(lan_id: String, clock: Clock) -> Self {
        Self {
            clock,
            lan_id,
            mail: Arc::default(),
            limiter: Limiter::default(),
            deliveries: JoinSet::new(),
            reply_to: BTreeMap::new(),
        }
    }

    pub(in crate::node) fn mail(&self) -> &Arc<Mail> {
        &self.mail
    }

    fn mail_mut(&mut self) -> &mut Mail {
        Arc::make_mut(&mut self.mail)
    }

    /// Writes to one person, or with `None` to everyone who is listed.
    pub(in crate::node) fn write(&mut self, context: Context<'_>, to: Option<Fingerprint>, text: Chat) {
        if text.is_empty() {
            return;
        }
        let now = self.clock.now();
        let me = context.me.clone();
        match to {
            Some(to) => {
                let Some(person) = self.correspondent(context.nearby, to) else { return };
                let number = self.mail_mut().add(now, Some(&person), me, text.clone(), false);
                self.send_message(context, person, number, Contents::Private(text));
            }
            None => {
                let number = self.mail_mut().add(now, None, me, text.clone(), false);
                for person in &context.nearby.people {
                    self.send_message(context, person.sender(), number, Contents::ToEveryone(text.clone()));
                }
            }
        }
    }

    /// Someone who is listed, or with whom there is a thread.
    fn correspondent(&self, nearby: &Nearby, person: Fingerprint) -> Option<Sender> {
        let listed = nearby.person(person).map(Neighbour::sender);
        listed.or_else(|| self.mail.threads.get(&Some(person))?.with.clone())
    }

    fn send_message(&mut self, context: Context<'_>, to: Sender, number: u64, contents: Contents) {
        if !context.settings.blocked.contains_key(&to.fingerprint.to_string()) {
            let hello = self.post(context.me, contents);
            self.send(context, to.fingerprint, hello, Undelivered::Message { number, to: to.name });
        }
    }

    pub(in crate::node) fn invite(&mut self, context: Context<'_>, to: Fingerprint, invitation: Invitation) {
        let hello = self.post(context.me, Contents::Invitation(invitation));
        self.send_invitation(context, to, hello);
    }

    pub(in crate::node) fn challenge(
        &mut self,
        context: Context<'_>,
        to: Fingerprint,
        invitation: Invitation,
    ) {
        let mut hello = self.post(context.me, Contents::Invitation(invitation));
        hello.games.push(CHALLENGE.into());
        self.send_invitation(context, to, hello);
    }

    /// Only someone who is listed can be invited.
    fn send_invitation(&mut self, context: Context<'_>, to: Fingerprint, hello: Hello) {
        if let Some(person) = context.nearby.person(to) {
            self.send(context, to, hello, Undelivered::Invitation { to: person.name.clone() });
        }
    }

    fn post(&self, me: &Sender, contents: Contents) -> Hello {
        errand_hello(me, Errand::Post(Box::new(Letter { lan_id: self.lan_id.clone(), contents })))
    }

    fn send(&mut self, context: Context<'_>, to: Fingerprint, hello: Hello, on_failure: Undelivered) {
        let addresses = match (context.nearby.person(to), self.reply_to.get(&to)) {
            (Some(listed), _) => listed.addresses.clone(),
            // Someone who appears offline can still be answered.
            (None, Some(&address)) => vec![address],
            (None, None) => Vec::new(),
        };
        let endpoint = context.endpoint.clone();
        self.deliveries.spawn(async move {
            let answered = call(&endpoint, &addresses, Some(to), &hello, MAX_RECEIPT_BYTES).await;
            match answered.map(|answered| frame::decode(&answered.first_frame)) {
                Some(Ok(Reply::Delivered)) => None,
                _ => Some(on_failure),
            }
        });
    }

    /// Takes the letter that came on `link`. One that is refused gets no answer, so its sender
    /// cannot tell being blocked from not being heard.
    pub(in crate::node) fn receive(&mut self, link: &Link, hello: Hello, settings: &Settings) {
        let names_challenge = hello.features().contains(CHALLENGE);
        let Errand::Post(letter) = hello.errand else { return };
        let from = Sender { fingerprint: link.peer(), name: hello.name, tint: hello.tint };
        if letter.lan_id != self.lan_id {
            return;
        }
        let now = self.clock.now();
        let is_admitted =
            self.limiter.admit(now.elapsed, from.fingerprint, link.address().ip(), &letter.contents);
        if !is_admitted {
            return;
        }
        let is_challenge = names_challenge && matches!(letter.contents, Contents::Invitation(_));
        let is_taken = self.mail_mut().receive(now, from, letter.contents, settings);
        if !is_taken {
            return;
        }
        if is_challenge {
            self.mail_mut().mark_challenge(link.peer());
        }
        link.send(&frame::encode(&Reply::Delivered));
        self.reply_to.insert(link.peer(), link.address());
        // The threads are bounded, so this bounds the addresses too.
        self.reply_to.retain(|&peer, _| self.mail.threads.contains_key(&Some(peer)));
    }

    pub(in crate::node) fn mark_read(&mut self, with: Option<Fingerprint>) {
        self.mail_mut().mark_read(with);
    }

    pub(in crate::node) fn take_invitation(&mut self, from: Fingerprint) -> Option<Invitation> {
        self.mail_mut().take_invitation(from)
    }

    /// Waits until a delivery ends or an invitation lapses, either of which may change
    /// [`Self::mail`]. Returns what the player must be told besides. Safe to cancel.
    pub(in crate::node) async fn next(&mut self) -> Option<Event> {
        tokio::select! {
            Some(failure) = tasks::next_finished(&mut self.deliveries) => match failure? {
                Undelivered::Message { number, to } => self.mail_mut().mark_undelivered(number, to),
                Undelivered::Invitation { to } => return Some(Event::NotInvited(to)),
            },
            () = self.clock.sleep_until(self.mail.next_lapse()) => {
                let now = self.clock.elapsed();
                self.mail_mut().drop_lapsed_invitations(now);
            }
        }
        None
    }
}
