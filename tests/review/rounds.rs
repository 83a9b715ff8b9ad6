//! Records of seeded rounds, in any game.

use parlor_engine::{
    games::{Level, Rules, Setup, State, Step, Thought},
    record::Record,
};
use serde_json::json;

pub(crate) fn record_of(setup: &Setup, seed: u8, steps: &[Step]) -> Record {
    let names = vec!["Ann"; setup.seats.into()];
    serde_json::from_value(json!({"setup": setup, "names": names, "seed": vec![seed; 32], "steps": steps}))
        .unwrap()
}

/// A whole round between bots of these levels, by seat.
pub(crate) fn round(rules: Rules, levels: &[Level], seed: u8) -> Record {
    let setup = Setup::first_round(rules, levels.len() as u8);
    let mut state = State::start(&setup, &[seed; 32]);
    let mut steps = Vec::new();
    while state.status().outcome().is_none() {
        for &seat in state.status().acting() {
            let mut thought = Thought::new(u64::from(seed) << 32 | (steps.len() as u64), 300);
            if let Some(action) =
                state.view(Some(seat)).think_under(&setup.rules, levels[seat.index()], &mut thought)
            {
                state.apply(seat, &action).unwrap();
                steps.push(Step::Act(seat, action));
            }
        }
        if state.tick_length().is_some() {
            state.tick();
            steps.push(Step::Tick);
        }
    }
    record_of(&setup, seed, &steps)
}
