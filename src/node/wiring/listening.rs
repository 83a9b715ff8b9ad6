//! Telling a machine which of its links are alive, and whether its host has crashed.
//!
//! QUIC only counts a link's packets, so the counts are looked at several times a second.

use std::time::Duration;

use parlor_net::{Endpoint, Probe};

use super::{links::Links, machine::Machine};
use crate::room::{LinkId, Now};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// A look that is later than this means that our own computer has stalled or slept.
const OWN_STALL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Listening {
    /// `None` while there is no link to look at.
    next_look: Option<Duration>,
    /// The link to our host. It has no probe if no socket could be opened, which only costs time.
    host: Option<(LinkId, Option<Probe>)>,
}

impl Listening {
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.next_look
    }

    /// Goes before any other input, so that the machine judges no silence by old counts.
    pub(super) fn look_if_due(&mut self, now: Now, links: &mut Links, machine: &mut impl Machine) {
        if self.next_look.is_none_or(|due| due <= now.elapsed) {
            self.look(now, links, machine);
        }
    }

    pub(super) fn look(&mut self, now: Now, links: &mut Links, machine: &mut impl Machine) {
        // The packets that came meanwhile have not been read yet, and that is nobody else's fault.
        let was_stalled = self.next_look.is_some_and(|due| due + OWN_STALL < now.elapsed);
        for link in links.take_heard(was_stalled) {
            machine.heard(now, link);
        }
        self.next_look = (!links.is_empty()).then_some(now.elapsed + BETWEEN_LOOKS);
    }

    /// Keeps a probe on whoever our host is.
    pub(super) fn follow_host(&mut self, to_host: Option<LinkId>, links: &Links, endpoint: &Endpoint) {
        if self.host.as_ref().map(|&(link, _)| link) != to_host {
            self.host =
                to_host.map(|id| (id, links.get(id).and_then(|link| endpoint.probe(link.address()).ok())));
        }
    }

    /// Waits until the host at the end of a link is proved gone. Safe to cancel.
    pub(super) async fn crash(&self) -> LinkId {
        let Some((link, Some(probe))) = &self.host else { return std::future::pending().await };
        probe.port_closed().await;
        *link
    }
}
