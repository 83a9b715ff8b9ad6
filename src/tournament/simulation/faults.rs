//! Tournaments under faults that are drawn from a seed. `PARLOR_SEEDS=500` runs more than the usual few, and
//! `PARLOR_SEEDS=17..18` one alone.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    checks::has_forfeits,
    world::{World, programme},
};
use crate::{
    games::GameId,
    tournament::{Format, Order, Programme},
};

const USUAL_SEEDS: u64 = 12;
const FAULTS_IN_A_RUN: usize = 6;

fn seeds() -> std::ops::Range<u64> {
    let Ok(text) = std::env::var("PARLOR_SEEDS") else { return 0..USUAL_SEEDS };
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    first.parse().unwrap()..end.parse().unwrap()
}

/// Of any format, with any games, for 4 to 9 apps. The organiser may play.
fn any_tournament(seed: u64) -> World {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let count = rng.random_range(1..=3);
    let games: Vec<_> = GameId::ALL.sample(&mut rng, count).copied().collect();
    let programme = Programme {
        stage_limit: Some(4),
        table_size: Some(rng.random_range(2..=5)),
        fills_with_bots: rng.random(),
        ..programme(Format::ALL[seed as usize % Format::ALL.len()], &games)
    };
    let mut world = World::new(seed, rng.random_range(4..=9));
    world.apps[0].me.hello.watch = rng.random();
    world.slowness = 8;
    world.gather(programme);
    world.order(0, Order::Start);
    world
}

impl World {
    fn run_for_up_to(&mut self, seconds: u64) {
        let time = Duration::from_millis(self.rng.random_range(0..seconds * 1_000));
        self.run_for(time);
    }

    /// The organiser, more often than anyone else.
    fn any_victim(&mut self) -> usize {
        let organiser = self.apps.iter().position(|app| app.hall().is_some_and(|hall| hall.is_organiser));
        organiser
            .filter(|_| self.rng.random_ratio(1, 3))
            .unwrap_or_else(|| self.rng.random_range(0..self.apps.len()))
    }

    /// Between two of its tasks, if it has any within a second.
    fn crash_anywhere(&mut self, app: usize) {
        self.apps[app].tasks_to_live = Some(self.rng.random_range(0..30));
        self.run_for(Duration::from_secs(1));
        self.crash(app);
    }

    fn is_over_anywhere(&self) -> bool {
        self.running().any(|app| app.tournament().is_over())
    }
}

/// Each is over well within the grace.
#[test]
fn brief_crashes_and_outages_cost_no_result_and_no_forfeit() {
    for seed in seeds() {
        let mut world = any_tournament(seed);
        for _ in 0..FAULTS_IN_A_RUN {
            let victim = world.any_victim();
            if world.rng.random() {
                world.crash_anywhere(victim);
                world.run_for_up_to(8);
                world.relaunch(victim);
            } else {
                world.network.islands.insert(victim, 1);
                world.run_for_up_to(8);
                world.network.islands.clear();
            }
            // For the victim to be back, even behind a dead link.
            world.run_for(Duration::from_secs(6));
            world.run_for_up_to(4);
        }
        let end = world.finish();
        assert!(end.term() == 0 && !has_forfeits(&end), "seed {seed}");
        world.check_that_no_result_was_lost(&end);
    }
}

#[test]
fn organiser_and_entrants_who_are_gone_for_good_cost_no_result() {
    for seed in seeds() {
        let mut world = any_tournament(seed);
        // Two must be left, to keep each other company.
        for victim in [2, 0, 3].into_iter().take(world.apps.len() - 2) {
            world.run_for_up_to(10);
            if world.rng.random() { world.crash_anywhere(victim) } else { world.leave(victim) }
        }
        let end = world.finish();
        assert!(end.stages().iter().all(|stage| stage.is_finished()), "seed {seed}");
        world.check_that_no_result_was_lost(&end);
    }
}

/// Both sides of a partition may go on, and then the smaller one's results are lost.
#[test]
fn long_faults_end_in_one_tournament() {
    for seed in seeds() {
        let mut world = any_tournament(seed);
        for _ in 0..FAULTS_IN_A_RUN {
            let victim = world.any_victim();
            match world.rng.random_range(0..4) {
                _ if world.is_over_anywhere() => break,
                0 => {
                    world.crash_anywhere(victim);
                    world.run_for_up_to(60);
                    world.relaunch(victim);
                }
                1 => {
                    for app in 0..world.apps.len() {
                        world.network.islands.insert(app, world.rng.random_range(0..2));
                    }
                    world.run_for_up_to(70);
                    world.network.islands.clear();
                }
                2 => world.order(victim, Order::SitOut(true)),
                _ => {
                    world.order(victim, Order::Withdraw);
                    world.run_for_up_to(5);
                    world.order(victim, Order::Enter);
                }
            }
            world.run_for_up_to(10);
        }
        for app in 0..world.apps.len() {
            world.order(app, Order::SitOut(false));
        }
        world.finish();
    }
}
