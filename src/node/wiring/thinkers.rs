//! A room's bots, while they think.

use std::collections::HashMap;

use tokio::task::{AbortHandle, JoinSet};

use crate::{
    games::{Action, Rules},
    node::{tasks, thinking::think_under},
    room::{Job, Ticket},
};

/// The bots that are thinking for a room.
#[derive(Default)]
pub(super) struct Thinkers {
    thoughts: JoinSet<(Ticket, Option<Action>)>,
    running: HashMap<Ticket, AbortHandle>,
}

impl Thinkers {
    pub(super) fn start(&mut self, job: Job, rules: Rules) {
        let thought =
            async move { (job.ticket, think_under(job.view, rules, job.level, job.seed, job.pace).await) };
        self.running.insert(job.ticket, self.thoughts.spawn(thought));
    }

    pub(super) fn stop(&mut self, ticket: Ticket) {
        if let Some(thought) = self.running.remove(&ticket) {
            thought.abort();
        }
    }

    /// The next answer that is still wanted; `None` when no bot is thinking. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<(Ticket, Option<Action>)> {
        loop {
            let (ticket, action) = tasks::next_finished(&mut self.thoughts).await?;
            // A thought can finish just before it is stopped, and then aborting does not remove it.
            let was_wanted = self.running.remove(&ticket).is_some();
            if was_wanted {
                return Some((ticket, action));
            }
        }
    }
}
