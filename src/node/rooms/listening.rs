//! Telling a peer which of its links are alive, and whether its host has crashed.
//!
//! QUIC only counts a link's packets, so the counts are looked at several times a second.

use std::time::Duration;

use super::links::Links;
use crate::{
    node::tasks::Slot,
    room::{LinkId, Now, Peer},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// A look that is later than this means that our own computer has stalled or slept.
const OWN_STALL: Duration = Duration::from_millis(500);
/// A host that has missed one keep-alive is asked whether its port is still open.
const PROBE_AFTER: Duration = Duration::from_millis(290);

pub(super) struct Listening {
    /// `None` while there is no link to look at.
    next_look: Option<Duration>,
    host_heard: Duration,
    /// It yields the link, if the host at its other end is proved gone.
    probe: Slot<Option<LinkId>>,
}

impl Listening {
    pub(super) fn new() -> Self {
        Self { next_look: None, host_heard: Duration::ZERO, probe: Slot::empty() }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.next_look
    }

    /// Goes before any other input, so that the peer judges no silence by old counts.
    pub(super) fn look_if_due(&mut self, now: Now, links: &mut Links, peer: &mut Peer) {
        if self.next_look.is_none_or(|due| due <= now.elapsed) {
            self.look(now, links, peer);
        }
    }

    pub(super) fn look(&mut self, now: Now, links: &mut Links, peer: &mut Peer) {
        // The packets that came meanwhile have not been read yet, and that is nobody else's fault.
        let was_stalled = self.next_look.is_some_and(|due| due + OWN_STALL < now.elapsed);
        let to_host = peer.link_to_host();
        let heard = links.take_heard(was_stalled);
        for &link in &heard {
            peer.heard(now, link);
        }
        self.next_look = (!links.is_empty()).then_some(now.elapsed + BETWEEN_LOOKS);

        match to_host.filter(|link| !heard.contains(link)).and_then(|id| Some((id, links.get(id)?.address())))
        {
            None => self.host_heard = now.elapsed,
            Some((link, address))
                if self.host_heard + PROBE_AFTER <= now.elapsed && !self.probe.is_busy() =>
            {
                self.probe.start(async move { parlor_net::is_port_closed(address).await.then_some(link) });
            }
            Some(_) => {}
        }
    }

    /// Waits until the host at the end of a link is proved gone. Safe to cancel.
    pub(super) async fn crash(&mut self) -> LinkId {
        loop {
            if let Some(link) = self.probe.finished().await.flatten() {
                return link;
            }
        }
    }
}
