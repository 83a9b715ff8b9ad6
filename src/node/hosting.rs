//! Carrying out a [`Host`]'s outputs: frames to links, and bots' turns to threads.

use std::{collections::HashMap, sync::Arc};

use tokio::task::{AbortHandle, JoinSet};

use super::{links::Links, think};
use crate::{
    games::Action,
    room::{Host, Output, Ticket},
};

pub(super) struct Hosting {
    pub(super) host: Host,
    thoughts: JoinSet<(Ticket, Option<Action>)>,
    running: HashMap<Ticket, AbortHandle>,
}

impl Hosting {
    pub(super) fn new(host: Host) -> Self {
        Self { host, thoughts: JoinSet::new(), running: HashMap::new() }
    }

    /// Returns the frames for the host's own player.
    pub(super) fn drain(&mut self, links: &mut Links) -> Vec<Arc<[u8]>> {
        let mut own = Vec::new();
        while let Some(output) = self.host.poll() {
            match output {
                Output::Send(Links::OWN, bytes) => own.push(bytes),
                Output::Send(link, bytes) => links.send(link, &bytes),
                Output::Close(link) => links.close(link),
                Output::Think(job) => {
                    let thought =
                        async move { (job.ticket, think(job.view, job.level, job.seed, job.pace).await) };
                    self.running.insert(job.ticket, self.thoughts.spawn(thought));
                }
                Output::StopThinking(ticket) => {
                    self.running.remove(&ticket).iter().for_each(AbortHandle::abort)
                }
            }
        }
        own
    }

    /// The next bot's answer; `None` when none is thinking. Safe to cancel.
    pub(super) async fn decision(&mut self) -> Option<(Ticket, Option<Action>)> {
        loop {
            if let Ok((ticket, action)) = self.thoughts.join_next().await? {
                self.running.remove(&ticket);
                return Some((ticket, action));
            }
        }
    }
}
