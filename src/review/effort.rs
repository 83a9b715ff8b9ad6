//! Shares a review's work among threads, and lets another thread follow it or call it off.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::games::Thought;

/// Progress is counted in so many parts.
const WHOLE: u32 = 1_000_000;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Effort {
    /// About how long one thread thinks over a move. It is turned into work, and no clock is read.
    pub think: Duration,
    pub threads: NonZeroUsize,
    pub progress: Progress,
}

/// Its clones all follow the same review.
#[derive(Debug, Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    pub fn percent(&self) -> u8 {
        (self.0.done.load(Relaxed).min(WHOLE) / (WHOLE / 100)) as u8
    }

    /// The review ends within a few milliseconds.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}

impl Effort {
    /// Enough to review a usual round in a second or two on two cores.
    pub const USUAL_THINK: Duration = Duration::from_millis(50);

    pub fn new(threads: NonZeroUsize) -> Self {
        Self { think: Self::USUAL_THINK, threads, progress: Progress::default() }
    }

    /// The work that one move gets.
    pub(super) fn work(&self) -> u64 {
        self.think.as_micros().try_into().unwrap_or(u64::MAX)
    }

    /// Does `job` for each of `items`, each with a thought of its own that has `work`. Together they
    /// are `percent` of the review. `None` if it is cancelled.
    pub(super) fn each<I: Sync, R: Send>(
        &self,
        items: &[I],
        percent: u32,
        work: u64,
        job: impl Fn(&I, &mut Thought) -> R + Sync,
    ) -> Option<Vec<R>> {
        let next = AtomicUsize::new(0);
        let share = (WHOLE / 100 * percent).div_ceil(items.len().max(1) as u32);
        let take_jobs = || {
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index).filter(|_| !self.progress.is_cancelled()) else { break };
                let progress = self.progress.clone();
                let mut thought = Thought::new(index as u64, work).unless(move || progress.is_cancelled());
                results.push((index, job(item, &mut thought)));
                self.progress.0.done.fetch_add(share, Relaxed);
            }
            results
        };
        let mut results = thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.threads.get()).map(|_| scope.spawn(take_jobs)).collect();
            let mut results = take_jobs();
            for helper in helpers {
                results.extend(helper.join().expect("a job does not panic"));
            }
            results
        });
        results.sort_by_key(|&(index, _)| index);
        // A job that was cut short has a result, which must not be used.
        (!self.progress.is_cancelled()).then(|| results.into_iter().map(|(_, result)| result).collect())
    }
}
