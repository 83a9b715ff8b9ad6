//! Calling the people who were in the room and are not with us, to learn what has become of them.
//!
//! Each call is one exchange of [`Report`]s on a link of its own, so both ends learn of each other.
//! Someone who waits calls everyone who matters. A host that can go on calls only its absent players.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::chores::{Chore, Chores};
use crate::{
    protocol::{Address, Report, Side, Waiter},
    room::{host::LinkId, limits::MAX_ADDRESSES},
};

/// Between two calls, and before the first: by then most takeovers are over, and most absentees back.
const PAUSE: Duration = Duration::from_millis(1_500);
/// A host's pauses grow to this while there is nothing to hear, since a player may be gone for good.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const ANSWER_TIME: Duration = Duration::from_secs(2);
/// A report counts for this long, which leaves time for the next one.
const FRESH: Duration = Duration::from_secs(4);
const MAX_CONTACTS: usize = 32;

#[derive(Default)]
pub(super) struct Scout {
    contacts: BTreeMap<Fingerprint, Contact>,
}

struct Contact {
    addresses: Vec<Address>,
    call: Call,
    pause: Duration,
    heard: Option<Heard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    Due(Duration),
    Dialling,
    Open { link: LinkId, until: Duration },
}

struct Heard {
    report: Report,
    /// The first of the unbroken run of reports that this one ends.
    first: Duration,
    last: Duration,
}

/// Someone who waits as we do.
pub(super) struct Companion<'a> {
    pub(super) peer: Fingerprint,
    pub(super) waiter: &'a Waiter,
    pub(super) known_since: Duration,
    pub(super) waits_since: Duration,
}

impl Contact {
    fn link(&self) -> Option<LinkId> {
        if let Call::Open { link, .. } = self.call { Some(link) } else { None }
    }

    fn hang_up(&mut self, now: Duration, chores: &mut Chores) {
        if let Some(link) = self.link() {
            chores.close(link);
        }
        self.call = Call::Due(now + self.pause);
        self.pause = (self.pause * 2).min(LONGEST_PAUSE);
    }
}

impl Scout {
    pub(super) fn knows(&self, peer: Fingerprint) -> bool {
        self.contacts.contains_key(&peer)
    }

    /// Someone to call from now on. New addresses go before those that we had.
    pub(super) fn add(&mut self, now: Duration, peer: Fingerprint, addresses: &[Address]) {
        if self.contacts.len() >= MAX_CONTACTS && !self.knows(peer) {
            return;
        }
        let new = Contact { addresses: Vec::new(), call: Call::Due(now + PAUSE), pause: PAUSE, heard: None };
        let contact = self.contacts.entry(peer).or_insert(new);
        for address in addresses.iter().take(MAX_ADDRESSES).rev() {
            if !contact.addresses.contains(address) {
                contact.addresses.insert(0, address.clone());
            }
        }
        contact.addresses.truncate(MAX_ADDRESSES + 1);
    }

    pub(super) fn retain(&mut self, is_wanted: impl Fn(Fingerprint) -> bool, chores: &mut Chores) {
        for (_, contact) in self.contacts.extract_if(.., |&peer, _| !is_wanted(peer)) {
            if let Some(link) = contact.link() {
                chores.close(link);
            }
        }
    }

    /// Has everyone called by `due`, and then at the shortest pause.
    pub(super) fn hurry(&mut self, due: Duration) {
        for contact in self.contacts.values_mut() {
            contact.pause = PAUSE;
            if let Call::Due(planned) = contact.call {
                contact.call = Call::Due(planned.min(due));
            }
        }
    }

    /// For someone who waits, whose pauses must not grow.
    pub(super) fn keep_eager(&mut self, now: Duration) {
        self.hurry(now + PAUSE);
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        let calls = self.contacts.values().filter_map(|contact| match contact.call {
            Call::Due(at) | Call::Open { until: at, .. } => Some(at),
            Call::Dialling => None,
        });
        let reports = self.contacts.values().filter_map(|contact| Some(contact.heard.as_ref()?.last + FRESH));
        calls.chain(reports).min()
    }

    pub(super) fn poll(&mut self, now: Duration, chores: &mut Chores) {
        for (&peer, contact) in &mut self.contacts {
            if contact.heard.as_ref().is_some_and(|heard| heard.last + FRESH <= now) {
                contact.heard = None;
            }
            match contact.call {
                Call::Due(due) if due <= now => {
                    contact.call = Call::Dialling;
                    chores.push(Chore::Dial(peer, contact.addresses.clone()));
                }
                Call::Open { until, .. } if until <= now => contact.hang_up(now, chores),
                Call::Due(_) | Call::Dialling | Call::Open { .. } => {}
            }
        }
    }

    pub(super) fn is_dialling(&self, peer: Fingerprint) -> bool {
        self.contacts.get(&peer).is_some_and(|contact| contact.call == Call::Dialling)
    }

    /// For a peer that [is being dialled](Self::is_dialling). The caller sends our report on the link.
    pub(super) fn dialled(
        &mut self,
        now: Duration,
        peer: Fingerprint,
        link: Option<LinkId>,
        chores: &mut Chores,
    ) {
        let Some(contact) = self.contacts.get_mut(&peer) else { return };
        match link {
            Some(link) => contact.call = Call::Open { link, until: now + ANSWER_TIME },
            None => contact.hang_up(now, chores),
        }
    }

    /// Ends the call on this link, if it is one of ours, and returns whom it was to.
    pub(super) fn end_call(
        &mut self,
        now: Duration,
        link: LinkId,
        chores: &mut Chores,
    ) -> Option<Fingerprint> {
        let (&peer, contact) = self.contacts.iter_mut().find(|(_, contact)| contact.link() == Some(link))?;
        contact.hang_up(now, chores);
        Some(peer)
    }

    /// Keeps what a contact has said, whoever called. `None` if it is in no room that concerns us.
    pub(super) fn note(&mut self, now: Duration, peer: Fingerprint, report: Option<Report>) {
        let Some(contact) = self.contacts.get_mut(&peer) else { return };
        let first = contact.heard.as_ref().map_or(now, |heard| heard.first);
        // A guest has told us all that it can, which is whom to call.
        let report = report.filter(|report| !matches!(report, Report::Following { .. }));
        contact.heard = report.map(|report| Heard { report, first, last: now });
        if contact.heard.is_some() {
            contact.pause = PAUSE;
            if let Call::Due(_) = contact.call {
                contact.call = Call::Due(now + PAUSE);
            }
        }
    }

    /// What was said may not hold for a room that we have moved to, or have just opened.
    pub(super) fn forget_reports(&mut self) {
        for contact in self.contacts.values_mut() {
            contact.heard = None;
        }
    }

    pub(super) fn companions(&self) -> impl Iterator<Item = Companion<'_>> {
        self.contacts.iter().filter_map(|(&peer, contact)| match &contact.heard {
            Some(Heard { report: Report::Waiting(waiter), first, last }) => Some(Companion {
                peer,
                waiter,
                known_since: *first,
                waits_since: last.saturating_sub(waiter.waited),
            }),
            _ => None,
        })
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = &Side> {
        self.contacts.values().filter_map(|contact| match &contact.heard.as_ref()?.report {
            Report::Hosting(side) => Some(side),
            Report::Following { .. } | Report::Waiting(_) => None,
        })
    }
}
