//! Matches between bots, on all cores.
//!
//! Games come in sets that share a deal or an opening, in which each contender takes each seat once.

mod opening;
mod referee;
mod tally;

use std::{
    fmt, io,
    path::PathBuf,
    str::FromStr,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

pub use referee::Played;
pub use tally::{Estimate, Tally};

use crate::games::{Level, Rules, tron::Map};

const EXEC: &str = "exec:";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Contender {
    Bot(Level),
    Engine(PathBuf),
}

#[derive(Debug, Clone)]
pub struct Match {
    pub rules: Rules,
    /// One for each seat, in a number that the game allows.
    pub contenders: Vec<Contender>,
    pub games: u32,
    /// Decides the deals and openings. A bot that thinks against the clock varies all the same.
    pub seed: u64,
    pub think: Duration,
    /// For Tron between two, floors to take in turn instead of our own.
    pub maps: Vec<Map>,
}

impl Match {
    /// Plays every game, and shows each to `watch` as it ends.
    pub fn run(&self, mut watch: impl FnMut(&Played)) -> io::Result<Tally> {
        let (next, (sender, results)) = (AtomicU32::new(0), mpsc::channel());
        let work = |sender: mpsc::Sender<Played>| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let take = || {
                next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| (n < self.games).then(|| n + 1))
                    .ok()
            };
            let _ = std::iter::from_fn(take)
                .try_for_each(|number| sender.send(runtime.block_on(referee::play(self, number))));
            io::Result::Ok(())
        };
        thread::scope(|scope| {
            let senders = vec![sender; thread::available_parallelism().map_or(1, usize::from)];
            let workers: Vec<_> = senders.into_iter().map(|sender| scope.spawn(|| work(sender))).collect();
            let mut tally = Tally::new(self.contenders.len());
            for played in results {
                watch(&played);
                tally.add(&played);
            }
            workers.into_iter().try_for_each(|worker| worker.join().expect("a referee does not panic"))?;
            Ok(tally)
        })
    }
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().strip_prefix(EXEC) {
            Some(path) if !path.is_empty() => Ok(Self::Engine(path.into())),
            _ => text.trim().parse().map(Self::Bot).map_err(|_| "expected easy, normal, hard or exec:PATH"),
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level) => level.fmt(f),
            Self::Engine(path) => f.pad(&format!("{EXEC}{}", path.display())),
        }
    }
}
