//! Sending and taking letters, each on a short link of its own.

use std::{net::SocketAddr, sync::Arc};

use parlor_net::{Fingerprint, Link, frame};
use tokio::time::timeout;

use super::{Driver, as_text};
use crate::{
    node::{Event, Join, Place, Social, Target, mail::Sender},
    room::{
        limits::HELLO_TIMEOUT,
        wire::{Contents, Errand, Hello, Invitation, Letter, Reply},
    },
    text::{Chat, Name},
};

/// A letter that did not arrive: the message's number if it was one, and its addressee.
pub(super) type Bounce = (Option<u64>, Name);

impl Driver {
    pub(super) fn social(&mut self, order: Social) {
        match order {
            Social::Write(_, text) if text.is_empty() => {}
            Social::Write(to, text) => self.write(to, text),
            Social::Read(with) => {
                Arc::make_mut(&mut self.snapshot.mail)
                    .threads
                    .entry(with)
                    .and_modify(|thread| thread.unread = 0);
            }
            Social::Invite(to) => self.invite(to),
            Social::Answer(from, accepts) => {
                let invitations = &mut Arc::make_mut(&mut self.snapshot.mail).invitations;
                let taken = invitations.extract_if(.., |(sender, ..)| sender.fingerprint == from).last();
                if let Some((_, Invitation { room, address, password, .. }, _)) = taken.filter(|_| accepts) {
                    let unlisted = Target::address(address.as_str())
                        .filter(|_| self.snapshot.nearby.room(room).is_none());
                    self.join(Join {
                        target: unlisted.unwrap_or(Target::Room(room)),
                        watch: false,
                        password,
                        patience: Default::default(),
                    });
                }
            }
        }
    }

    fn write(&mut self, to: Option<Fingerprint>, text: Chat) {
        let me =
            Sender { fingerprint: self.me(), name: self.snapshot.name.clone(), tint: self.snapshot.tint };
        let (people, mail) = (self.snapshot.nearby.people.iter(), Arc::make_mut(&mut self.snapshot.mail));
        let mut addressees: Vec<_> = people
            .filter(|person| to.is_none_or(|to| to == person.fingerprint))
            .map(|person| person.sender())
            .collect();
        if to.is_some() && addressees.is_empty() {
            addressees.extend(mail.threads.get(&to).and_then(|thread| thread.with.clone()));
        }
        let Some(with) = to.map_or(Some(None), |_| addressees.first().map(Some)) else { return };
        let number = mail.add(self.clock.now(), with, me, text.clone(), false);
        let contents = if to.is_some() { Contents::Private(text) } else { Contents::ToEveryone(text) };
        addressees
            .retain(|person| !self.profile.settings().blocked.contains_key(&person.fingerprint.to_string()));
        addressees.into_iter().for_each(|person| self.send(person, contents.clone(), Some(number)));
    }

    fn invite(&mut self, to: Fingerprint) {
        let person = self.snapshot.nearby.people.iter().find(|person| person.fingerprint == to);
        let (Some(person), Some(session), Place::Room(visit)) = (person, &self.session, &self.snapshot.place)
        else {
            return;
        };
        let (lobby, address) =
            (&visit.room.lobby, visit.addresses.first().copied().map(as_text).unwrap_or_default());
        let invitation = Invitation {
            room: lobby.id,
            title: lobby.title.clone(),
            game: lobby.game(),
            address,
            password: session.peer.password().clone(),
        };
        self.send(person.sender(), Contents::Invitation(invitation), None);
    }

    fn send(&mut self, to: Sender, contents: Contents, number: Option<u64>) {
        let listed = self
            .snapshot
            .nearby
            .people
            .iter()
            .find(|person| person.fingerprint == to.fingerprint)
            .map(|person| person.addresses.clone());
        // Someone who appears offline can still be answered.
        let addresses: Vec<SocketAddr> =
            listed.unwrap_or_else(|| self.reply_to.get(&to.fingerprint).copied().into_iter().collect());
        let errand = Errand::Post(Box::new(Letter { lan_id: self.network.lan_id.clone(), contents }));
        let hello =
            frame::encode(&Hello { errand, ..Hello::new(self.snapshot.name.clone(), self.snapshot.tint) });
        let endpoint = self.endpoint.clone();
        let deliver = async move {
            let (link, mut inbox) = endpoint.dial(&addresses, Some(to.fingerprint)).await.ok()?;
            link.send(&hello);
            matches!(
                frame::decode(&timeout(HELLO_TIMEOUT, inbox.next(64)).await.ok()?.ok()?),
                Ok(Reply::Delivered)
            )
            .then_some(())
        };
        self.deliveries.spawn(async move { deliver.await.is_none().then_some((number, to.name)) });
    }

    pub(super) fn bounce(&mut self, (number, to): Bounce) {
        match number {
            Some(number) => Arc::make_mut(&mut self.snapshot.mail).mark_undelivered(number, to),
            None => self.emit(Event::NotInvited(to)),
        }
    }

    pub(super) fn take_letter(&mut self, link: &Link, from: Sender, Letter { lan_id, contents }: Letter) {
        let now = self.clock.now();
        if lan_id == self.network.lan_id
            && self.porter.admits(now.elapsed, (from.fingerprint, link.address().ip()), &contents)
            && Arc::make_mut(&mut self.snapshot.mail).receive(now, from, contents, self.profile.settings())
        {
            link.send(&frame::encode(&Reply::Delivered));
            self.reply_to.insert(link.peer(), link.address());
            self.reply_to.retain(|&peer, _| self.snapshot.mail.threads.contains_key(&Some(peer)));
        }
    }

    pub(super) fn lapse_invitations(&mut self) {
        let now = self.clock.elapsed();
        Arc::make_mut(&mut self.snapshot.mail).invitations.retain(|&(.., lapses)| now < lapses);
    }
}
