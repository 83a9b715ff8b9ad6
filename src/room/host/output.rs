//! What a host asks its caller to do.

use std::{sync::Arc, time::Duration};

use crate::games::{Level, View};

/// The caller's name for a link. Each new link's is higher.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

#[derive(Debug)]
pub enum Output {
    Send(LinkId, Arc<[u8]>),
    /// After delivering what was sent on it.
    Close(LinkId),
    /// Run this away from the room, and bring the answer to [`Host::decided`](super::Host::decided).
    Think(Job),
    StopThinking(Ticket),
}

/// Names one [`Job`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(pub(crate) u64);

/// One decision for a bot to make, with [`View::think_under`] and the rules in the host's lobby.
#[derive(Debug)]
pub struct Job {
    pub ticket: Ticket,
    pub view: View,
    pub level: Level,
    pub seed: u64,
    /// The answer should come no sooner than this.
    pub pace: Duration,
}
