//! Running a bot on a thread of its own, against the real clock.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::task::{AbortHandle, JoinSet};

use crate::{
    games::{Action, Level, Thought, View},
    room::{Job, Ticket},
};

/// Long enough for a strong move, and short enough to leave a slow computer within a second.
const LONGEST: Duration = Duration::from_millis(700);

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A thought that ends `time` from now.
pub(crate) fn thought_for(seed: u64, time: Duration) -> Thought {
    let end = Instant::now() + time;
    Thought::until(seed, move || Instant::now() >= end)
}

/// A bot's move, no sooner than `pace`. Dropping the future stops the search.
pub async fn think(view: View, level: Level, seed: u64, pace: Duration) -> Option<Action> {
    let earliest = tokio::time::sleep(pace);
    let stop = StopOnDrop(Arc::default());
    let (is_unwanted, end) = (stop.0.clone(), Instant::now() + view.time_to_think().unwrap_or(LONGEST));
    let mut thought =
        Thought::until(seed, move || is_unwanted.load(Ordering::Relaxed) || Instant::now() >= end);
    let answer = tokio::task::spawn_blocking(move || view.think(level, &mut thought)).await;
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
