//! The open links, each read by a task of its own into one queue.

use std::collections::HashMap;

use parlor_net::{Inbox, Link};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use crate::room::LinkId;

/// When this is full, readers wait, and QUIC slows their peers down.
const MAX_QUEUED_FRAMES: usize = 256;

pub(in crate::node) struct Links {
    open: HashMap<LinkId, OpenLink>,
    /// Ids start at 1, since a host's own player has 0, and are never used again.
    last_id: u64,
    sender: mpsc::Sender<Arrival>,
    arrivals: mpsc::Receiver<Arrival>,
}

struct OpenLink {
    link: Link,
    _reader: AbortOnDropHandle<()>,
    /// How many packets it had received when last looked at.
    packets: u64,
    /// The peer has done with it, and it stays open only for frames that are still held back.
    is_retired: bool,
}

pub(in crate::node) struct Arrival {
    pub(in crate::node) link: LinkId,
    /// `None` for the link's end.
    pub(in crate::node) frame: Option<Vec<u8>>,
}

impl Links {
    pub(in crate::node) fn new() -> Self {
        let (sender, arrivals) = mpsc::channel(MAX_QUEUED_FRAMES);
        Self { open: HashMap::new(), last_id: 0, sender, arrivals }
    }

    /// A frame over `limit` bytes ends the link.
    pub(in crate::node) fn add(&mut self, link: Link, inbox: Inbox, limit: usize) -> LinkId {
        self.last_id += 1;
        let id = LinkId(self.last_id);
        let reader = tokio::spawn(read(id, inbox, limit, self.sender.clone()));
        let open = OpenLink { link, _reader: AbortOnDropHandle::new(reader), packets: 0, is_retired: false };
        self.open.insert(id, open);
        id
    }

    pub(in crate::node) fn get(&self, id: LinkId) -> Option<&Link> {
        self.open.get(&id).map(|open| &open.link)
    }

    pub(in crate::node) fn send(&self, id: LinkId, bytes: &[u8]) {
        if let Some(link) = self.get(id) {
            link.send(bytes);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// The links on which any packet has come since the last call, or with `all` every one.
    pub(in crate::node) fn take_heard(&mut self, all: bool) -> Vec<LinkId> {
        let mut heard = Vec::new();
        for (&id, open) in &mut self.open {
            let packets = open.link.packets_received();
            if (all || packets != open.packets) && !open.is_retired {
                open.packets = packets;
                heard.push(id);
            }
        }
        heard
    }

    /// Nothing more is heard from the link, but it can be sent on until it is closed.
    pub(super) fn retire(&mut self, id: LinkId) {
        if let Some(open) = self.open.get_mut(&id) {
            open.is_retired = true;
        }
    }

    /// Delivers what was sent first.
    pub(in crate::node) fn close(&mut self, id: LinkId) {
        self.open.remove(&id);
    }

    /// What comes next on an open link. Safe to cancel.
    pub(in crate::node) async fn next(&mut self) -> Arrival {
        loop {
            let arrival = self.arrivals.recv().await.expect("we hold a sender");
            // A link that we have closed may have left frames in the queue.
            if self.open.get(&arrival.link).is_some_and(|open| !open.is_retired) {
                if arrival.frame.is_none() {
                    self.close(arrival.link);
                }
                return arrival;
            }
        }
    }
}

/// The end goes through the same queue as the frames, so it never overtakes a peer's last words.
async fn read(link: LinkId, mut inbox: Inbox, limit: usize, queue: mpsc::Sender<Arrival>) {
    loop {
        let frame = inbox.next(limit).await;
        if let Err(error) = &frame {
            tracing::debug!(link = link.0, %error, "link ended");
        }
        let has_ended = frame.is_err();
        let queued = queue.send(Arrival { link, frame: frame.ok() }).await;
        if has_ended || queued.is_err() {
            return;
        }
    }
}
