//! How long a review takes on all cores, and how many planted blunders it finds.

#[path = "../review/planted.rs"]
mod planted;
#[path = "../review/rounds.rs"]
mod rounds;

use std::{thread, time::Instant};

use parlor_engine::{
    games::{GameId, Level, Rules},
    record::Record,
    review::{Effort, Review, Verdict},
};
use planted::Kind;
use rand::{SeedableRng, rngs::ChaCha8Rng};

const TIMED: usize = 10;
const PLANTED: usize = 100;
/// For each move of the bots that play the games to be reviewed.
const WORK: u64 = 5_000;

fn review(record: &Record) -> Review {
    Review::of(record, &Effort::new(thread::available_parallelism().unwrap())).unwrap()
}

fn time(what: &str, records: impl Iterator<Item = Record>) {
    let seconds = |record: Record| {
        let start = Instant::now();
        review(&record);
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<_> = records.take(TIMED).map(seconds).collect();
    times.sort_by(f64::total_cmp);
    println!("{what}: median {:.2} s, worst {:.2} s", times[TIMED / 2], times[TIMED - 1]);
}

fn sixty_stones(seed: u64) -> Option<Record> {
    let mut stones = planted::opening(&mut ChaCha8Rng::seed_from_u64(seed));
    planted::play_on(&mut stones, 60, WORK);
    (stones.len() == 60).then(|| planted::record(&stones))
}

fn main() {
    time("gomoku, 60 moves", (0..).filter_map(sixty_stones));
    for &game in GameId::ALL {
        let levels = vec![Level::Easy; usize::from(*game.seats().end())];
        let rounds = (0..).map(|seed| rounds::round(Rules::standard(game), &levels, seed));
        time(&format!("{game}, {} easy bots", levels.len()), rounds);
    }
    for kind in [Kind::Allows, Kind::Misses] {
        let games = (0..).filter_map(|seed| planted::plant(kind, seed, WORK)).take(PLANTED);
        let is_found = |game: &planted::Planted| {
            review(&game.record).notes.iter().any(|note| note.n == game.n && note.verdict == Verdict::Blunder)
        };
        println!("planted blunders, {kind:?}: {} of {PLANTED} found", games.filter(is_found).count());
    }
}
