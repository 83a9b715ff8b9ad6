//! The node's open links, each read by a task of its own into one queue.

use std::collections::HashMap;

use parlor_net::{Inbox, Link};
use tokio::{sync::mpsc, task::AbortHandle};

use crate::room::LinkId;

/// When this is full, readers wait, and QUIC slows their peers down.
const MAX_QUEUED_FRAMES: usize = 256;

/// Stops a task when dropped.
pub(super) struct Task(AbortHandle);

impl Task {
    pub(super) fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Self {
        Self(tokio::spawn(work).abort_handle())
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub(super) struct Links {
    /// Each with its reader, and how many packets it had received when last looked at.
    open: HashMap<LinkId, (Link, Task, u64)>,
    made: u64,
    sender: mpsc::Sender<(LinkId, Option<Vec<u8>>)>,
    frames: mpsc::Receiver<(LinkId, Option<Vec<u8>>)>,
}

impl Links {
    pub(super) fn new() -> Self {
        let (sender, frames) = mpsc::channel(MAX_QUEUED_FRAMES);
        Self { open: HashMap::new(), made: 0, sender, frames }
    }

    /// A frame over `limit` bytes ends the link.
    pub(super) fn add(&mut self, (link, mut inbox): (Link, Inbox), limit: usize) -> LinkId {
        self.made += 1;
        let (id, sender) = (LinkId(self.made), self.sender.clone());
        let reader = Task::spawn(async move {
            loop {
                let frame = inbox
                    .next(limit)
                    .await
                    .inspect_err(|error| tracing::debug!(link = id.0, %error, "link ended"))
                    .ok();
                let ended = frame.is_none();
                if sender.send((id, frame)).await.is_err() || ended {
                    return;
                }
            }
        });
        self.open.insert(id, (link, reader, 0));
        id
    }

    pub(super) fn get(&self, id: LinkId) -> Option<&Link> {
        self.open.get(&id).map(|(link, ..)| link)
    }

    pub(super) fn send(&self, id: LinkId, bytes: &[u8]) {
        if let Some(link) = self.get(id) {
            link.send(bytes);
        }
    }

    /// The links on which any packet has come since the last call.
    pub(super) fn lively(&mut self) -> impl Iterator<Item = LinkId> {
        self.open.iter_mut().filter_map(|(&id, (link, _, packets))| {
            (std::mem::replace(packets, link.packets_received()) != *packets).then_some(id)
        })
    }

    /// Delivers what was sent first.
    pub(super) fn close(&mut self, id: LinkId) {
        self.open.remove(&id);
    }

    /// The next frame on an open link, or `None` for its end. Safe to cancel.
    pub(super) async fn next(&mut self) -> (LinkId, Option<Vec<u8>>) {
        loop {
            let (id, frame) = self.frames.recv().await.expect("we hold a sender");
            if self.open.contains_key(&id) {
                if frame.is_none() {
                    self.close(id);
                }
                return (id, frame);
            }
        }
    }
}
