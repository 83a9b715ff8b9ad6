//! Tunes the numbers of `worth.rs` by games of `hard` against itself, on random floors.
//!
//! For each floor, every number is nudged up or down at random. That judge plays the one with the
//! opposite nudges from both seats, and the numbers move a little towards the winner (SPSA). A run
//! starts from the numbers in force, and prints their mean over its second half:
//!
//! ```text
//! cargo test --release -p parlor-engine --lib tron::bot::tuning -- --ignored --nocapture
//! ```

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    duel::Duel,
    fill,
    land::Land,
    race::{Choice, Race, Racer},
    worth::{Judge, MEASURES, USUAL_DOUBT, are_apart},
};
use crate::games::{
    Thought,
    tron::{Arena, Block, Heading, Rider, Spot},
};

const FLOORS: u32 = 4_000;
const WORK_PER_MOVE: u64 = 250;
const RIDES_PER_FILL: usize = 3;
/// By what share of its nudge a number moves when one judge wins from both seats.
const RATE: f64 = 0.04;

/// The weights, the front's doubt, and the worth of a tick apart.
type Numbers = [f64; MEASURES + 2];

/// Each is about as large as changes the play.
const NUDGES: Numbers = [15.0, 15.0, 15.0, 15.0, 12.0, 20.0, 60.0, 15.0, 200.0, 350.0];

fn numbers_of(judge: &Judge) -> Numbers {
    let all = [&judge.weights[..], &[judge.front_doubt, judge.tick_apart]].concat();
    std::array::from_fn(|index| all[index].into())
}

fn judge_of(numbers: &Numbers) -> Judge {
    let number = |index: usize| numbers[index].round() as i32;
    Judge {
        weights: std::array::from_fn(number),
        front_doubt: number(MEASURES).clamp(0, USUAL_DOUBT - 1),
        tick_apart: number(MEASURES + 1),
    }
}

/// A floor that looks the same when turned half round, with up to a dozen straight walls.
fn random_arena(rng: &mut ChaCha8Rng) -> Arena {
    let (width, height) = (rng.random_range(11..=24), rng.random_range(11..=20));
    let opposite = |Spot(x, y)| Spot(width - 1 - x, height - 1 - y);
    let spot = |rng: &mut ChaCha8Rng| Spot(rng.random_range(0..width), rng.random_range(0..height));
    loop {
        let mut arena = Arena { width, height, walls: Vec::new(), margin: 0, riders: Vec::new() };
        for _ in 0..rng.random_range(0..=6) {
            let (from, to) = (spot(rng), spot(rng));
            let to = *[from, Spot(from.0, to.1), Spot(to.0, from.1)].choose(rng).unwrap();
            arena.walls.extend([Block::between(from, to), Block::between(opposite(from), opposite(to))]);
        }
        let head = spot(rng);
        let other = if rng.random() { opposite(head) } else { opposite(head).towards(Heading::East) };
        if head != other && arena.obstacle(head).is_none() && arena.obstacle(other).is_none() {
            arena.riders = vec![Rider::at(head, Heading::East), Rider::at(other, Heading::West)];
            return arena;
        }
    }
}

/// 1 if the first rider wins, -1 if it loses, and 0 for a draw.
fn play(arena: &Arena, judges: [&Judge; 2]) -> i32 {
    let mut land = Land::new(arena, None);
    let mut riders = [0, 1].map(|seat| Racer::new(&arena.riders[seat]));
    loop {
        let mut race = Race::new(land.clone(), riders, Vec::new(), 0);
        if are_apart(&race.territories()) {
            let [first, second] = riders.map(|racer| {
                fill::longest(land.clone(), racer.head, RIDES_PER_FILL, &mut Thought::new(0, u64::MAX)).len()
            });
            return first.cmp(&second) as i32;
        }
        let choices = [0, 1].map(|seat| choose(&land, [riders[seat], riders[1 - seat]], judges[seat]));
        let crashed = race.play(choices).crashed;
        if crashed.contains(&true) {
            return i32::from(crashed[1]) - i32::from(crashed[0]);
        }
        riders = race.riders;
        for racer in &riders {
            land.take(racer.head);
        }
    }
}

/// For the first rider.
fn choose(land: &Land, riders: [Racer; 2], judge: &Judge) -> Choice {
    let race = Race::new(land.clone(), riders, Vec::new(), 0);
    let mut choices = race.choices(0);
    let choices = choices.as_mut_slice();
    if choices.len() > 1 {
        Duel::new(race, judge, 0, &mut Thought::new(0, WORK_PER_MOVE)).search(choices, u64::MAX);
    }
    choices[0]
}

#[test]
#[ignore = "a tool that prints weights, and takes minutes"]
fn tune_by_self_play() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut numbers = numbers_of(&Judge::TUNED);
    let mut mean: Numbers = Default::default();
    for floor in 1..=FLOORS {
        let nudges = NUDGES.map(|nudge| if rng.random() { nudge } else { -nudge });
        let nudged =
            |sign: f64| judge_of(&std::array::from_fn(|index| numbers[index] + sign * nudges[index]));
        let (up, down) = (nudged(1.0), nudged(-1.0));
        let arena = random_arena(&mut rng);
        let lead = f64::from(play(&arena, [&up, &down]) - play(&arena, [&down, &up])) / 2.0;
        for index in 0..numbers.len() {
            numbers[index] += RATE * lead * nudges[index];
            if floor > FLOORS / 2 {
                mean[index] += numbers[index] / f64::from(FLOORS / 2);
            }
        }
        if floor.is_multiple_of(FLOORS / 10) {
            println!("after {floor} floors: {:?}", judge_of(&numbers));
        }
    }
    println!("mean: {:?}", judge_of(&mean));
}
