//! Where the games of a set begin.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::Match;
use crate::games::{
    Action, Seat, Setup, State, View, gomoku,
    tron::{self, Heading, Phase},
};

/// How many random steps each rider begins with, once every map has been played as it is.
const RANDOM_STEPS: usize = 3;

pub(super) fn start(plan: &Match, setup: &Setup, set: usize, rng: &mut impl Rng) -> State {
    let mut state = State::start(setup, &rng.random());
    match state.view(None) {
        View::Gomoku(view) if view.stage == gomoku::Stage::Play => {
            for (stone, seat) in
                gomoku::balanced_opening(&view, rng.random()).into_iter().zip(Seat::all(2).cycle())
            {
                state
                    .apply(seat, &Action::Gomoku(gomoku::Action::Place(stone)))
                    .expect("too few stones for a foul");
            }
        }
        View::Tron(view) => {
            let map = set.checked_rem(plan.maps.len()).map(|index| plan.maps[index].0.clone());
            state = ride_on(setup, map.unwrap_or(view.arena));
            for _ in (0..RANDOM_STEPS).filter(|_| set >= plan.maps.len()) {
                state = after_random_step(&state, rng).unwrap_or(state);
            }
        }
        // In every other game the seed varies the start.
        _ => {}
    }
    state
}

/// A ride whose countdown is over.
pub(super) fn ride_on(setup: &Setup, arena: tron::Arena) -> State {
    let view = View::Tron(Box::new(tron::View::of(arena, Seat(0))));
    let mut state = State::from_view(setup, &view).expect("maps are sound");
    while matches!(state.view(None), View::Tron(view) if view.phase != Phase::Riding) {
        state.tick();
    }
    state
}

/// `None` if someone would crash.
fn after_random_step(state: &State, rng: &mut impl Rng) -> Option<State> {
    let (View::Tron(view), mut next) = (state.view(None), state.clone()) else { return None };
    for (rider, seat) in view.arena.riders.iter().zip(Seat::all(usize::MAX)) {
        let is_open = |&heading: &Heading| view.arena.obstacle(rider.head.towards(heading)).is_none();
        let heading = Heading::ALL.into_iter().filter(is_open).choose(rng)?;
        next.apply(seat, &Action::Tron(tron::Action::Steer(heading, None))).ok()?;
    }
    next.tick();
    (next.status().acting().len() == view.arena.riders.len()).then_some(next)
}
