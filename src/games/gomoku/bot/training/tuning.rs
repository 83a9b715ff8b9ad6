//! Tunes the search's margins by simultaneous perturbation (SPSA): each pair of games is between
//! the margins nudged one random way and the opposite way, and they then move towards the winner's.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    super::search::Margins,
    self_play::{Pair, Player, play_with},
};

/// A win moves each margin by this share of its nudge.
const RATE: f64 = 0.012;

struct Dial {
    name: &'static str,
    field: fn(&mut Margins) -> &mut i32,
    nudge: f64,
    least: f64,
}

macro_rules! dials {
    ($($name:ident by $nudge:literal from $least:literal,)+) => {
        &[$(Dial { name: stringify!($name), field: |margins| &mut margins.$name, nudge: $nudge, least: $least },)+]
    };
}

const DIALS: &[Dial] = dials! {
    parry_cost by 3.0 from 2.0,
    three_cost by 3.0 from 2.0,
    four_cost by 4.0 from 2.0,
    delay_cost by 4.0 from 2.0,
    free_surprise by 8.0 from 0.0,
    reduction by 8.0 from 0.0,
    deep_reduction by 4.0 from 0.0,
    pruning by 8.0 from -16.0,
    desperate_pruning by 12.0 from 0.0,
    parries_beyond by 8.0 from 0.0,
    surplus by 40.0 from 0.0,
    surplus_per_ply by 25.0 from 0.0,
    deficit by 90.0 from 0.0,
    deficit_per_ply by 60.0 from 0.0,
    pass_cost by 16.0 from 16.0,
    killer_promise by 90.0 from 0.0,
    history_promise by 120.0 from 0.0,
    fours_effort by 5.0 from 1.0,
};

/// Shown as the fields of `Margins::TUNED`.
pub struct Tuning {
    player: Player,
    /// By dial.
    values: Vec<f64>,
}

impl Tuning {
    pub fn new(mut player: Player) -> Self {
        let values = DIALS.iter().map(|dial| f64::from(*(dial.field)(&mut player.margins))).collect();
        Self { player, values }
    }

    /// Plays one pair of games, and learns from its result.
    pub fn play_pair(&mut self, work: u64, seed: u64) -> Pair {
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        let nudges: Vec<_> =
            DIALS.iter().map(|dial| if rng.random() { dial.nudge } else { -dial.nudge }).collect();
        let nudged = |sign: f64| {
            let mut margins = self.player.margins;
            for ((dial, value), nudge) in DIALS.iter().zip(&self.values).zip(&nudges) {
                *(dial.field)(&mut margins) = (value + sign * nudge).max(dial.least).round() as i32;
            }
            (&self.player.network, margins)
        };
        let pair = play_with([nudged(1.0), nudged(-1.0)], work, seed);
        for ((dial, value), nudge) in DIALS.iter().zip(&mut self.values).zip(&nudges) {
            *value = (*value + RATE * f64::from(pair.lead) * nudge).max(dial.least);
        }
        pair
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (dial, value) in DIALS.iter().zip(&self.values) {
            write!(f, "{}: {value:.0}, ", dial.name)?;
        }
        Ok(())
    }
}
