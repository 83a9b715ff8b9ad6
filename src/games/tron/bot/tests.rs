//! The bots' measures and their model of the rules, each against a slower and plainer one.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    fill,
    land::{Cell, Land, beside, cell_at},
    race::{Choice, Race, Racer},
    survey,
};
use crate::games::{
    Game, Seat, Thought,
    tron::{
        Action, Arena, Block, Heading, Rider, Spot, Tron,
        floor::Floor,
        tests::{placed, rules},
        timetable::Timetable,
    },
};

/// With about one cell in `sparsity` a wall.
fn scattered(Spot(width, height): Spot, riders: usize, sparsity: u32, rng: &mut ChaCha8Rng) -> Arena {
    let spots: Vec<_> = Block(Spot(0, 0), Spot(width - 1, height - 1)).spots().collect();
    let riders = spots.sample(rng, riders).map(|&head| Rider::at(head, Heading::East)).collect();
    let walls = spots.into_iter().filter(|_| rng.random_ratio(1, sparsity)).map(|spot| Block(spot, spot));
    Arena { width, height, walls: walls.collect(), margin: 0, riders }
}

#[test]
fn survey_on_bit_rows_finds_the_cells_that_a_plain_flood_does() {
    for (seed, width) in (0..120).zip([4, 31, 32, 33, 64, 65, 100, 127].into_iter().cycle()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let arena = scattered(Spot(width, rng.random_range(4..20)), 2, 6, &mut rng);
        let heads = [0, 1].map(|seat| arena.riders[seat].head);
        let claims = Floor::new(&arena).territories(&heads);

        let land = Land::new(&arena, None);
        let heads = heads.map(cell_at);
        let territories = survey::for_land(&land).contest(&land, 0, heads, &[]);
        assert_eq!(territories.map(|territory| territory.cells + 1)[..], claims.sizes, "seed {seed}");
        let can_meet = land.nearest(heads[0], &heads[1..]).is_some();
        assert_eq!(territories.iter().any(|territory| territory.front > 0), can_meet, "seed {seed}");
    }
}

/// The most ticks that can be ridden, by trying every ride.
fn longest_ride(land: &mut Land, head: Cell, tick: u32) -> i32 {
    let mut longest = 0;
    for cell in beside(head) {
        if land.is_open(cell, tick) {
            land.take(cell);
            longest = longest.max(1 + longest_ride(land, cell, tick + 1));
            land.release(cell);
        }
    }
    longest
}

#[test]
fn chambers_bound_the_longest_ride_closely_and_a_fill_finds_it() {
    const ROOMS: u64 = 200;
    let mut exact_bounds = 0;
    for seed in 0..ROOMS {
        let arena = scattered(Spot(6, 5), 1, 4, &mut ChaCha8Rng::seed_from_u64(seed));
        let (mut land, head) = (Land::new(&arena, None), cell_at(arena.riders[0].head));
        let longest = longest_ride(&mut land, head, 1);
        let bound = survey::for_land(&land).alone(&land, 0, head).steps;
        assert!(bound >= longest, "seed {seed}");
        exact_bounds += u64::from(bound == longest);
        let ride = fill::longest(land, head, 100, &mut Thought::new(seed, u64::MAX));
        assert_eq!(ride.len() as i32 - 1, longest, "seed {seed}");
    }
    assert!(exact_bounds > ROOMS / 2, "{exact_bounds}");
}

#[test]
fn closing_walls_never_bound_a_ride_too_tightly() {
    let options = [("closing-walls", "on"), ("speed", "4")];
    let mut shortened = 0;
    for seed in 0..60 {
        let mut view = Tron::view(&placed(&options, &[(0, 0, Heading::East); 2]), None);
        view.arena = scattered(Spot(6, 6), 1, 5, &mut ChaCha8Rng::seed_from_u64(seed));
        view.ticks = 110 + seed as u32 % 10;
        let mut land = Land::new(&view.arena, Timetable::new(&view, &rules(&options)).closing);
        let head = cell_at(view.arena.riders[0].head);
        let territory = survey::for_land(&land).alone(&land, 0, head);
        assert!(territory.life >= longest_ride(&mut land, head, 1), "seed {seed}");
        shortened += u32::from(territory.life < territory.steps);
    }
    assert!(shortened > 20, "{shortened}");
}

#[test]
fn race_plays_boosts_and_closing_walls_as_the_rules_do() {
    let options = [("boost", "on"), ("closing-walls", "on"), ("speed", "4")];
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut state = placed(&options, &[(3, 4, Heading::East), (7, 5, Heading::West)]);
        state.arena.width = 12;
        state.arena.height = 11;
        state.ticks = rng.random_range(110..130);
        let view = Tron::view(&state, None);
        let timetable = Timetable::new(&view, &rules(&options));
        let racers = [0, 1].map(|seat| Racer::new(&view.arena.riders[seat]));
        let mut race =
            Race::new(Land::new(&view.arena, timetable.closing), racers, Vec::new(), timetable.boost_ticks);
        while state.arena.riding().count() == 2 {
            let choices = [0, 1].map(|rider| *race.choices(rider).as_mut_slice().choose(&mut rng).unwrap());
            for (seat, choice) in Seat::all(2).zip(choices) {
                let action = match choice {
                    Choice::Steer(heading) => Action::Steer(heading, None),
                    Choice::Boost => Action::Boost,
                };
                state.act(seat, action).unwrap();
            }
            state.tick();
            let crashed = race.play(choices).crashed;
            for (index, rider) in state.arena.riders.iter().enumerate() {
                assert_eq!(crashed[index], !rider.is_riding(), "seed {seed}");
                assert!(crashed[index] || race.riders[index].head == cell_at(rider.head), "seed {seed}");
            }
        }
    }
}
