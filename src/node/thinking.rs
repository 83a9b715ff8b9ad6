//! Running a bot on a thread of its own, against the real clock.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::task::{AbortHandle, JoinSet};

use crate::{
    games::{Action, Level, Thought, View},
    room::{Job, Ticket},
};

/// About a third of a second in a release build.
const WORK: u64 = 300_000;
/// On a slow computer the clock ends the search before the budget does.
const LONGEST: Duration = Duration::from_millis(900);

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A bot's move, no sooner than `pace`. Dropping the future stops the search.
pub async fn think(view: View, level: Level, seed: u64, pace: Duration) -> Option<Action> {
    let earliest = tokio::time::sleep(pace);
    let stop = StopOnDrop(Arc::default());
    let mut thought = Thought::new(seed, WORK).stopped_by(stop.0.clone());
    let mut search = tokio::task::spawn_blocking(move || view.think(level, &mut thought));
    let answer = match tokio::time::timeout(LONGEST, &mut search).await {
        Ok(answer) => answer,
        Err(_) => {
            drop(stop);
            search.await
        }
    };
    if !pace.is_zero() {
        earliest.await;
    }
    answer.ok()?
}

/// The bots that are thinking for a room.
#[derive(Default)]
pub(super) struct Thinkers {
    thoughts: JoinSet<(Ticket, Option<Action>)>,
    running: HashMap<Ticket, AbortHandle>,
}

impl Thinkers {
    pub(super) fn start(&mut self, job: Job) {
        let thought = async move { (job.ticket, think(job.view, job.level, job.seed, job.pace).await) };
        self.running.insert(job.ticket, self.thoughts.spawn(thought));
    }

    pub(super) fn stop(&mut self, ticket: Ticket) {
        self.running.remove(&ticket).iter().for_each(AbortHandle::abort);
    }

    /// The next answer that is still wanted; `None` when no bot is thinking. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<(Ticket, Option<Action>)> {
        loop {
            if let Ok((ticket, action)) = self.thoughts.join_next().await?
                && self.running.remove(&ticket).is_some()
            {
                return Some((ticket, action));
            }
        }
    }
}
