//! Looking for the room: dialling the members that matter, asking them who hosts, and standing for
//! election when nobody does.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::{Fingerprint, frame};
use rand::Rng;

use super::{
    chores::{Chore, Chores},
    membership::Membership,
};
use crate::{
    protocol::{
        Address, Answer, CouncilId, Epoch, Errand, ExtensionMap, Frame, Hello, HostExtension, Label, Lobby,
        Player, Question, Reply, RoomId,
    },
    room::{
        host::LinkId,
        limits::MAX_ADDRESSES,
        replication::{Election, Hostless, Surrender, Takeover, VoterState},
    },
};

/// Between two rounds of asking.
const POLL: Duration = Duration::from_millis(150);
/// Before dialling again someone who hung up.
const REDIAL: Duration = Duration::from_millis(400);
const MAX_CONTACTS: usize = 32;
/// The room goes to a spectator only if no guest is seated, and then to the longest present.
const SPECTATORS_ASKED: usize = 2;
/// But a host can choose any spectator. The rest are asked once the likely ones have had this long.
const UNLIKELY_AFTER: Duration = Duration::from_secs(3);

pub(super) struct Search {
    me: Fingerprint,
    room: RoomId,
    /// Each question travels as the errand of this.
    hello: Hello,
    contacts: BTreeMap<Fingerprint, Contact>,
    next_poll: Duration,
    election: Election,
}

struct Contact {
    addresses: Vec<Address>,
    connection: Connection,
    /// Its last answer to "who hosts?", while its link is open.
    answer: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Connection {
    Untried { until: Duration },
    Idle { until: Duration },
    Dialling,
    Open { link: LinkId, awaits_answer: bool },
}

/// What a contact's frame has brought that the peer must act on.
pub(super) enum Found {
    /// The contact hosts the room, by its own word.
    Host {
        epoch: Epoch,
        councils: Vec<CouncilId>,
    },
    /// The contact handed us the room earlier, and we never got it. These are the two frames.
    HandoverExtensions(ExtensionMap),
    Handover(Vec<u8>),
    /// The contact has no host either, so there may be a quorum now.
    NoHost,
    Won(Box<Takeover>),
}

impl Contact {
    fn link(&self) -> Option<LinkId> {
        if let Connection::Open { link, .. } = self.connection { Some(link) } else { None }
    }
}

impl Search {
    /// Its contacts are the last host and the voters of `label` first, and then other members.
    pub(super) fn new(now: Duration, membership: &Membership, lobby: &Lobby, label: Option<&Label>) -> Self {
        let (me, hello) = (membership.me(), membership.hello().clone());
        let election = Election::new(me);
        let mut search =
            Self { me, room: lobby.id, hello, contacts: BTreeMap::new(), next_poll: now, election };
        let last_host = membership.voter().epoch().map(|epoch| epoch.host);
        let known_first = last_host.into_iter().chain(label.into_iter().flat_map(Label::voters));
        let members = lobby.seated().chain(lobby.spectators().take(SPECTATORS_ASKED));
        let likely: Vec<_> = known_first.chain(members.filter_map(Player::fingerprint)).collect();
        for &peer in &likely {
            search.add(peer, lobby.addresses_of(peer));
        }
        // A crowd of spectators must not all dial each other. They ask the likely ones, and so learn
        // whatever those find.
        if likely.contains(&me) {
            for peer in lobby.spectators().filter_map(Player::fingerprint).take(MAX_CONTACTS / 2) {
                search.contact(peer, lobby.addresses_of(peer), now + UNLIKELY_AFTER);
            }
        }
        search
    }

    /// Closes its links, but for one that the peer goes on using.
    pub(super) fn end(self, kept: Option<LinkId>, chores: &mut Chores) {
        for link in self.contacts.values().filter_map(Contact::link) {
            if Some(link) != kept {
                chores.close(link);
            }
        }
    }

    pub(super) fn deadline(&self) -> Duration {
        self.next_poll
    }

    pub(super) fn is_electing(&self) -> bool {
        self.election.is_under_way()
    }

    pub(super) fn hurry(&mut self) {
        self.election.hurry();
    }

    pub(super) fn contacts(&self) -> impl Iterator<Item = (Fingerprint, &[Address])> {
        self.contacts.iter().map(|(&peer, contact)| (peer, &contact.addresses[..]))
    }

    pub(super) fn is_dialling(&self, peer: Fingerprint) -> bool {
        self.contacts.get(&peer).is_some_and(|contact| contact.connection == Connection::Dialling)
    }

    pub(super) fn stand_aside(&mut self, now: Duration) {
        self.election.stand_aside(now);
    }

    pub(super) fn peer_on(&self, link: LinkId) -> Option<Fingerprint> {
        self.contacts.iter().find(|(_, contact)| contact.link() == Some(link)).map(|(&peer, _)| peer)
    }

    /// Someone to dial at once, unless they have just hung up.
    pub(super) fn add(&mut self, peer: Fingerprint, addresses: Vec<Address>) {
        if let Some(contact) = self.contact(peer, addresses, Duration::ZERO)
            && matches!(contact.connection, Connection::Untried { .. })
        {
            contact.connection = Connection::Untried { until: Duration::ZERO };
        }
    }

    /// A new contact is first dialled at `until`. `None` for ourselves, or for one too many.
    fn contact(
        &mut self,
        peer: Fingerprint,
        addresses: Vec<Address>,
        until: Duration,
    ) -> Option<&mut Contact> {
        if peer == self.me || self.contacts.len() >= MAX_CONTACTS && !self.contacts.contains_key(&peer) {
            return None;
        }
        let new = Contact { addresses: Vec::new(), connection: Connection::Untried { until }, answer: None };
        let contact = self.contacts.entry(peer).or_insert(new);
        if contact.addresses.is_empty() {
            contact.addresses.extend(addresses.into_iter().take(MAX_ADDRESSES));
        }
        Some(contact)
    }

    /// A contact has called us from `address`. If that is new, a dial to the old ones is not waited for.
    pub(super) fn locate(&mut self, peer: Fingerprint, address: &Address) {
        let Some(contact) = self.contacts.get_mut(&peer) else { return };
        if !contact.addresses.contains(address) {
            contact.addresses.insert(0, address.clone());
            contact.addresses.truncate(MAX_ADDRESSES + 1);
            if contact.connection == Connection::Dialling {
                contact.connection = Connection::Idle { until: Duration::ZERO };
            }
        }
    }

    /// The link has ended. What was said on it may no longer be true.
    pub(super) fn lose(&mut self, now: Duration, link: LinkId) {
        for contact in self.contacts.values_mut().filter(|contact| contact.link() == Some(link)) {
            contact.connection = Connection::Idle { until: now + REDIAL };
            contact.answer = None;
        }
    }

    /// Dials and asks everyone again if that is due, and says whether it was.
    pub(super) fn poll(&mut self, now: Duration, chores: &mut Chores) -> bool {
        if now < self.next_poll {
            return false;
        }
        self.next_poll = now + POLL;
        let question = self.encode(Question::WhoHosts);
        for (&peer, contact) in &mut self.contacts {
            match contact.connection {
                Connection::Untried { until } | Connection::Idle { until } if until <= now => {
                    contact.connection = Connection::Dialling;
                    chores.push(Chore::Dial(peer, contact.addresses.clone()));
                }
                // One question at a time, so that they cannot pile up before a slow contact.
                Connection::Open { link, awaits_answer: false } => {
                    contact.connection = Connection::Open { link, awaits_answer: true };
                    chores.send(link, question.clone());
                }
                Connection::Untried { .. }
                | Connection::Idle { .. }
                | Connection::Dialling
                | Connection::Open { .. } => {}
            }
        }
        true
    }

    pub(super) fn dialled(
        &mut self,
        now: Duration,
        peer: Fingerprint,
        link: Option<LinkId>,
        chores: &mut Chores,
    ) {
        let contact = self.contacts.get_mut(&peer).filter(|contact| contact.link().is_none());
        match (contact, link) {
            (Some(contact), Some(link)) => {
                contact.connection = Connection::Open { link, awaits_answer: true };
                chores.send(link, self.encode(Question::WhoHosts));
            }
            (Some(contact), None) => contact.connection = Connection::Idle { until: now },
            (None, Some(link)) => chores.close(link),
            (None, None) => {}
        }
    }

    /// Takes a frame from a contact.
    pub(super) fn hear(
        &mut self,
        now: Duration,
        peer: Fingerprint,
        bytes: &[u8],
        voter: &VoterState,
        chores: &mut Chores,
    ) -> Option<Found> {
        let contact = self.contacts.get_mut(&peer)?;
        let link = contact.link()?;
        contact.connection = Connection::Open { link, awaits_answer: false };
        match Frame::from_host(bytes) {
            Ok(Frame::Message(Reply::Answer(answer))) => self.weigh(peer, answer, voter, chores),
            Ok(Frame::Message(Reply::Handover(body))) => Some(Found::Handover(body.into_vec())),
            Ok(Frame::Extension(Some(HostExtension::Handover(state)))) => {
                Some(Found::HandoverExtensions(state))
            }
            Ok(Frame::Extension(_)) => None,
            Ok(Frame::Message(_)) | Err(_) => {
                self.lose(now, link);
                chores.close(link);
                None
            }
        }
    }

    fn weigh(
        &mut self,
        peer: Fingerprint,
        answer: Answer,
        voter: &VoterState,
        chores: &mut Chores,
    ) -> Option<Found> {
        let found = match answer {
            Answer::Voted(number) => {
                let claim = self.election.count_vote(peer, number)?;
                self.ask(|contact| claim.voters.contains(&contact), claim.question, chores);
                return None;
            }
            Answer::Surrendered { number, share, copy } => {
                let surrender = Surrender { share, copy: copy.map(|copy| *copy) };
                let takeover = self.election.count_surrender(peer, number, surrender, voter)?;
                return Some(Found::Won(Box::new(takeover)));
            }
            Answer::Hosting { epoch, ref councils } => {
                (epoch.host == peer).then(|| Found::Host { epoch, councils: councils.clone() })
            }
            // Hearsay is not followed. It only tells us whom else to ask.
            Answer::Following { epoch, ref addresses } => {
                self.add(epoch.host, addresses.clone());
                None
            }
            Answer::Adrift { .. } => Some(Found::NoHost),
        };
        self.contacts.get_mut(&peer)?.answer = Some(answer);
        found
    }

    /// Asks for votes if we have no host, a quorum says the same, and our turn has come.
    pub(super) fn consider_standing(
        &mut self,
        now: Duration,
        has_no_host: bool,
        membership: &mut Membership,
        rng: &mut impl Rng,
        chores: &mut Chores,
    ) {
        let voter = membership.voter_mut();
        let own_label = voter.label().cloned();
        let mut hostless = Vec::new();
        if has_no_host && let Some(label) = &own_label {
            hostless.push(Hostless { voter: self.me, label, number: voter.number() });
        }
        for (&peer, contact) in &self.contacts {
            if let Some(Answer::Adrift { label: Some(label), number }) = &contact.answer {
                hostless.push(Hostless { voter: peer, label, number: *number });
            }
        }
        if let Some(question) = self.election.consider_standing(now, voter, &hostless, rng) {
            membership.mark_unsaved();
            self.ask(|_| true, question, chores);
        }
    }

    fn ask(&self, is_asked: impl Fn(Fingerprint) -> bool, question: Question, chores: &mut Chores) {
        let bytes = self.encode(question);
        for (&peer, contact) in &self.contacts {
            if is_asked(peer)
                && let Some(link) = contact.link()
            {
                chores.send(link, bytes.clone());
            }
        }
    }

    fn encode(&self, question: Question) -> Vec<u8> {
        frame::encode(&Hello { errand: Errand::Ask(self.room, question), ..self.hello.clone() })
    }
}
