//! Real peers exchanging encoded bytes on simulated time, with seeded faults.
//!
//! `PARLOR_SEEDS=100000 cargo test --release -p parlor-engine --lib simulation::faults` runs many,
//! and `PARLOR_SEEDS=17..18` one alone.

mod scenarios;
mod witness;
mod world;

use std::{ops::Range, panic, time::Duration};

use rand::{RngExt, seq::IndexedRandom};
use world::{Bug, World};

use crate::{
    games::{GameId, Rules},
    room::wire::{Manage, Request},
    text::Chat,
};

const QUICK_BATCH: Range<u64> = 0..600;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn run(seed: u64, bug: Option<Bug>) {
    use GameId::*;

    let games = [TienLenNorth, TienLenSouth, TienLenSouth, PaoDeKuai, PaoDeKuai, Gomoku, Battleship, Tron];
    let game = games[seed as usize % games.len()];
    let options: &[_] = match game {
        Battleship => &[("variant", "hasbro")],
        Tron => &[("speed", "4")],
        _ => &[],
    };
    let people = 2 + (seed / 8 % 5) as usize;
    let mut world = World::new(seed, Rules::new(game, options.iter().copied()).unwrap(), people, bug);
    world.pass(ms(500));
    // Someone who leaves for good while being handed the room would strand it, so no run has both.
    let hands_over = world.rng.random();
    for _ in 0..world.rng.random_range(1..12) {
        disturb(&mut world, hands_over);
        let pause = *[2, 20, 200, 700, 2_400, 2_800, 3_200, 5_000].choose(&mut world.rng).unwrap();
        let pause = world.rng.random_range(pause / 2..=pause);
        world.pass(ms(pause));
    }
    world.heal();
    world.settle();
}

fn disturb(world: &mut World, hands_over: bool) {
    let anyone = world.rng.random_range(0..world.nodes.len());
    let other = world.rng.random_range(0..world.nodes.len());
    let target = world.host().filter(|_| world.rng.random()).unwrap_or(anyone);
    match world.rng.random_range(0..14) {
        0 | 1 => world.crash(target),
        2 => world.doom(anyone),
        3 | 4 => (0..world.nodes.len())
            .filter(|&node| node == anyone || node == other)
            .for_each(|node| world.restart(node)),
        5 => world.pause(target),
        6 => world.isolate(target),
        7 => world.block(target, other),
        8 => [(target, other), (other, target)].into_iter().for_each(|(from, to)| world.block(from, to)),
        9 => world.heal_network(),
        10 => world.request(anyone, Request::Say(Chat::new("hello"))),
        11 => world.request(anyone, Request::Stand),
        _ if hands_over => {
            let heir = world.view(other).map(|view| view.me);
            heir.into_iter().for_each(|heir| world.request(target, Request::Manage(Manage::HandOver(heir))));
        }
        _ => world.leave_once(anyone),
    }
}

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("PARLOR_SEEDS") else { return QUICK_BATCH };
    let (from, to) = text.split_once("..").unwrap_or(("0", &text));
    from.parse().unwrap()..to.parse().unwrap()
}

fn fails(seed: u64, bug: Option<Bug>) -> bool {
    panic::catch_unwind(|| run(seed, bug)).is_err()
}

#[test]
fn faults_undo_no_move_and_leak_no_secret() {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let failed: Vec<u64> = std::thread::scope(|scope| {
        // In turns of 40, so that each thread gets every game and table size.
        let batch = |thread| {
            move || {
                seeds()
                    .filter(|seed| (seed / 40) as usize % threads == thread)
                    .filter(|&seed| fails(seed, None))
                    .take(5)
                    .collect::<Vec<_>>()
            }
        };
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(batch(thread))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
}

#[test]
fn room_handed_to_spectators_twice_is_found_again() {
    run(52_478, None);
}

#[test]
fn planted_bugs_are_caught() {
    for bug in [Bug::AcknowledgesWithoutKeeping, Bug::JournalLags, Bug::SharesGoToEveryone] {
        assert!(QUICK_BATCH.into_iter().any(|seed| fails(seed, Some(bug))), "{bug:?} went unnoticed");
    }
}
