//! Looking for the room: dialling the members that matter, and asking them who hosts.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::{Fingerprint, frame};

use super::{Chore, Peer, Role, election::Bid};
use crate::room::{
    LinkId, Now, Player,
    host::Exit,
    limits::MAX_ADDRESSES,
    wire::{Address, Answer, Epoch, Errand, Question, Rejection, Reply},
};

const POLL: Duration = Duration::from_millis(150);
/// Before dialling again someone who hung up.
const REDIAL: Duration = Duration::from_millis(400);
/// After giving another candidate a vote, before standing ourselves.
const DEFERENCE: Duration = Duration::from_millis(1_200);
const MAX_CONTACTS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Idle { until: Duration },
    Dialling,
    Open { link: LinkId, is_asked: bool },
}

pub(super) struct Contact {
    addresses: Vec<Address>,
    line: Line,
    /// Its last answer to "who hosts?", while its link is open.
    pub(super) standing: Option<Answer>,
}

pub(super) struct Search {
    pub(super) contacts: BTreeMap<Fingerprint, Contact>,
    next_poll: Duration,
    /// When to stand, while there is a quorum to stand before.
    pub(super) stand_at: Option<Duration>,
    pub(super) bid: Option<Bid>,
}

impl Contact {
    pub(super) fn link(&self) -> Option<LinkId> {
        if let Line::Open { link, .. } = self.line { Some(link) } else { None }
    }
}

impl Search {
    pub(super) fn deadline(&self) -> Duration {
        self.next_poll
    }

    pub(super) fn is_electing(&self) -> bool {
        self.stand_at.is_some() || self.bid.is_some()
    }

    pub(super) fn peer_on(&self, link: LinkId) -> Option<Fingerprint> {
        self.contacts.iter().find(|(_, contact)| contact.link() == Some(link)).map(|(&peer, _)| peer)
    }

    pub(super) fn add(&mut self, peer: Fingerprint, addresses: Vec<Address>) {
        if self.contacts.len() < MAX_CONTACTS {
            let contact = self.contacts.entry(peer).or_insert(Contact {
                addresses: Vec::new(),
                line: Line::Idle { until: Duration::ZERO },
                standing: None,
            });
            if contact.addresses.is_empty() {
                contact.addresses.extend(addresses.into_iter().take(MAX_ADDRESSES));
            }
        }
    }

    /// A contact has called us from `address`.
    pub(super) fn locate(&mut self, peer: Fingerprint, address: &Address) {
        if let Some(contact) =
            self.contacts.get_mut(&peer).filter(|contact| !contact.addresses.contains(address))
        {
            contact.addresses.insert(0, address.clone());
            contact.addresses.truncate(MAX_ADDRESSES + 1);
            if contact.line == Line::Dialling {
                contact.line = Line::Idle { until: Duration::ZERO };
            }
        }
    }

    pub(super) fn lose(&mut self, now: Duration, link: LinkId) {
        for contact in self.contacts.values_mut().filter(|contact| contact.link() == Some(link)) {
            (contact.line, contact.standing) = (Line::Idle { until: now + REDIAL }, None);
        }
    }

    pub(super) fn stand_aside(&mut self, now: Duration) {
        (self.stand_at, self.bid) = (Some(now + DEFERENCE), None);
    }
}

impl Peer {
    pub(super) fn addresses_of(&self, peer: Fingerprint) -> Vec<Address> {
        self.lobby()
            .find(peer)
            .and_then(Player::person)
            .map(|person| person.addresses.clone())
            .unwrap_or_default()
    }

    /// Starts or ends the search, as our role requires.
    pub(super) fn keep_searching(&mut self, now: Now) {
        if !self.is_adrift() && !self.host().is_some_and(|host| host.is_stalled()) {
            return self.end_search();
        } else if self.search.is_some() {
            return;
        }
        let mut search =
            Search { contacts: BTreeMap::new(), next_poll: now.elapsed, stand_at: None, bid: None };
        let label = self.host().map(|host| host.label()).or(self.guest.keeper.label().cloned());
        let voters = label.iter().flat_map(|label| label.voters());
        let people = |player: &Player| Some(player.person()?.fingerprint);
        // Spectators last, and few of them: the room goes to one only if no guest is seated.
        let members = self.lobby().seated().chain(self.lobby().spectators().take(2)).filter_map(people);
        for peer in self
            .guest
            .keeper
            .epoch
            .map(|epoch| epoch.host)
            .into_iter()
            .chain(voters)
            .chain(members)
            .filter(|&peer| peer != self.me)
        {
            search.add(peer, self.addresses_of(peer));
        }
        self.search = Some(search);
        self.look_round(now);
    }

    pub(super) fn end_search(&mut self) {
        let contacts = self.search.take().into_iter().flat_map(|search| search.contacts.into_values());
        contacts.filter_map(|contact| contact.link()).for_each(|link| self.close(link));
    }

    pub(super) fn look_round(&mut self, now: Now) {
        let Some(search) = self.search.as_mut().filter(|search| search.next_poll <= now.elapsed) else {
            return;
        };
        search.next_poll = now.elapsed + POLL;
        let mut ask = Vec::new();
        for (&peer, contact) in &mut search.contacts {
            match &mut contact.line {
                Line::Idle { until } if *until <= now.elapsed => {
                    contact.line = Line::Dialling;
                    self.pending.push(Chore::Dial(peer, contact.addresses.clone()));
                }
                Line::Open { link, is_asked } => {
                    ask.extend((!std::mem::replace(is_asked, true)).then_some(*link))
                }
                Line::Idle { .. } | Line::Dialling => {}
            }
        }
        ask.into_iter().for_each(|link| self.ask(link, Question::WhoHosts));
        self.consider_standing(now);
    }

    pub(super) fn ask(&mut self, link: LinkId, question: Question) {
        self.send(link, self.greeting(Errand::Ask(self.lobby.id, question)));
    }

    /// The result of a [`Chore::Dial`].
    pub fn dialled(&mut self, now: Now, peer: Fingerprint, link: Option<LinkId>) {
        let contact = self
            .search
            .as_mut()
            .and_then(|search| search.contacts.get_mut(&peer))
            .filter(|contact| contact.link().is_none());
        match (contact, link) {
            (Some(contact), Some(link)) => {
                contact.line = Line::Open { link, is_asked: true };
                self.ask(link, Question::WhoHosts);
            }
            (Some(contact), None) => contact.line = Line::Idle { until: now.elapsed },
            (None, link) => link.into_iter().for_each(|link| self.close(link)),
        }
        self.pump(now);
    }

    pub(super) fn hear_contact(&mut self, now: Now, peer: Fingerprint, bytes: &[u8]) {
        let Some(contact) = self.search.as_mut().and_then(|search| search.contacts.get_mut(&peer)) else {
            return;
        };
        let Line::Open { link, is_asked } = &mut contact.line else { return };
        let link = *link;
        *is_asked = false;
        match frame::decode(bytes) {
            Ok(Reply::Handover(ledger)) if self.host().is_none() => self.inherit(now, peer, &ledger),
            Ok(Reply::Answer(answer @ (Answer::Voted(_) | Answer::Surrendered { .. }))) => {
                self.count(now, peer, answer)
            }
            Ok(Reply::Answer(standing)) => {
                self.search
                    .iter_mut()
                    .filter_map(|search| search.contacts.get_mut(&peer))
                    .for_each(|contact| contact.standing = Some(standing.clone()));
                self.weigh(now, (peer, link), standing);
            }
            _ => {
                self.search.iter_mut().for_each(|search| search.lose(now.elapsed, link));
                self.close(link);
            }
        }
    }

    fn weigh(&mut self, now: Now, (peer, link): (Fingerprint, LinkId), standing: Answer) {
        let is_later = |epoch: Epoch| Some(epoch) > self.guest.keeper.epoch;
        match standing {
            Answer::Hosting { epoch, councils }
                if epoch.host == peer && (is_later(epoch) || matches!(self.role, Role::Seeking)) =>
            {
                if self.guest.keeper.would_follow(epoch, &councils) {
                    self.follow(peer, link);
                }
            }
            Answer::Following { epoch, addresses } if epoch.host != self.me => {
                self.search.iter_mut().for_each(|search| search.add(epoch.host, addresses.clone()));
            }
            _ => self.consider_standing(now),
        }
    }

    /// A host that finds a later one gives way. It could never have committed again.
    fn follow(&mut self, host: Fingerprint, link: LinkId) {
        self.lobby = self.lobby().clone();
        self.with_host(|own| own.stop(Exit::Closed, Rejection::Moved));
        self.drain_host();
        self.search.iter_mut().for_each(|search| drop(search.contacts.remove(&host)));
        self.take_up(Role::Following(link, host));
        (self.guest.stalled, self.is_unsaved) = (None, true);
        self.send(link, self.return_greeting());
    }
}
