//! Calling, again and again, the people whom the hall has lost. Each call is one frame and its answer.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::{
    outbox::{Dialler, Outbox},
    stage::MAX_ENTRANTS,
};
use crate::{
    protocol::{Address, limits::MAX_ADDRESSES},
    room::LinkId,
};

const ANSWER_TIME: Duration = Duration::from_secs(3);
/// Every entrant, and as many organisers again.
const MAX_CONTACTS: usize = 2 * MAX_ENTRANTS;

pub(super) struct Scout {
    /// Between the end of one call to someone and the next.
    pause: Duration,
    contacts: BTreeMap<Fingerprint, Contact>,
}

struct Contact {
    addresses: Vec<Address>,
    line: Line,
    /// Whether the last call was for nothing.
    has_failed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Due(Duration),
    Dialling,
    Open { link: LinkId, until: Duration },
}

impl Contact {
    fn link(&self) -> Option<LinkId> {
        if let Line::Open { link, .. } = self.line { Some(link) } else { None }
    }
}

impl Scout {
    pub(super) fn new(pause: Duration) -> Self {
        Self { pause, contacts: BTreeMap::new() }
    }

    /// Someone to call from `due` on, unless they are being called already.
    pub(super) fn add(&mut self, peer: Fingerprint, addresses: &[Address], due: Duration) {
        if self.contacts.len() < MAX_CONTACTS {
            self.contacts.entry(peer).or_insert_with(|| Contact {
                addresses: addresses.iter().take(MAX_ADDRESSES).cloned().collect(),
                line: Line::Due(due),
                has_failed: false,
            });
        }
    }

    /// Someone to call at once, who has just been heard of at `addresses`. A dial to older ones is not waited for.
    pub(super) fn locate(&mut self, peer: Fingerprint, addresses: &[Address]) {
        self.add(peer, addresses, Duration::ZERO);
        let Some(contact) = self.contacts.get_mut(&peer) else { return };
        let new: Vec<_> = addresses.iter().filter(|new| !contact.addresses.contains(new)).cloned().collect();
        if !new.is_empty() && contact.link().is_none() {
            contact.line = Line::Due(Duration::ZERO);
        }
        contact.addresses.splice(..0, new);
        contact.addresses.truncate(MAX_ADDRESSES + 1);
    }

    pub(super) fn addresses_of(&self, peer: Fingerprint) -> Vec<Address> {
        self.contacts.get(&peer).map(|contact| contact.addresses.clone()).unwrap_or_default()
    }

    pub(super) fn has_failed(&self, peer: Fingerprint) -> bool {
        self.contacts.get(&peer).is_some_and(|contact| contact.has_failed)
    }

    pub(super) fn retain(&mut self, is_wanted: impl Fn(Fingerprint) -> bool, outbox: &mut Outbox) {
        let unwanted = self.contacts.extract_if(.., |&peer, _| !is_wanted(peer));
        for link in unwanted.filter_map(|(_, contact)| contact.link()) {
            outbox.close(link);
        }
    }

    /// Makes the calls that are due, and gives up on those that have had no answer.
    pub(super) fn poll(&mut self, now: Duration, outbox: &mut Outbox) {
        for (&peer, contact) in &mut self.contacts {
            match contact.line {
                Line::Due(due) if due <= now => {
                    contact.line = Line::Dialling;
                    outbox.dial(Dialler::Hall, peer, contact.addresses.clone());
                }
                Line::Open { link, until } if until <= now => {
                    outbox.close(link);
                    contact.line = Line::Due(now + self.pause);
                    contact.has_failed = true;
                }
                Line::Due(_) | Line::Dialling | Line::Open { .. } => {}
            }
        }
    }

    /// Takes a dial's result, and sends `call` on its link.
    pub(super) fn dialled(
        &mut self,
        now: Duration,
        (peer, link): (Fingerprint, Option<LinkId>),
        call: Vec<u8>,
        outbox: &mut Outbox,
    ) {
        match (self.contacts.get_mut(&peer).filter(|contact| contact.link().is_none()), link) {
            (Some(contact), Some(link)) => {
                contact.line = Line::Open { link, until: now + ANSWER_TIME };
                outbox.send_frame(link, call);
            }
            (Some(contact), None) => {
                contact.line = Line::Due(now + self.pause);
                contact.has_failed = true;
            }
            (None, Some(link)) => outbox.close(link),
            (None, None) => {}
        }
    }

    /// Ends the call on this link, if it is one of ours, and returns whom it was to. The link stays open.
    pub(super) fn end_call(&mut self, now: Duration, link: LinkId, was_of_use: bool) -> Option<Fingerprint> {
        let (&peer, contact) = self.contacts.iter_mut().find(|(_, contact)| contact.link() == Some(link))?;
        contact.line = Line::Due(now + self.pause);
        contact.has_failed = !was_of_use;
        Some(peer)
    }
}
