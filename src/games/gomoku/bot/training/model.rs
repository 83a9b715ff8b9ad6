//! The network in floating point, with the gradient of its losses. Its weights lie in the order of
//! the file.

use rand::RngExt;
use wide::f32x8;

use super::{
    super::network::{
        FEATURES, HALF, HIDDEN, ONE, POOLING, Parts, VECTOR_ONE,
        pattern::{PATTERNS, Patterns},
        weight_count,
    },
    fit::Losses,
    sample::{Cell, Sample, sigmoid},
};

/// How much the choice of move counts in the loss, beside the chance of winning.
const MOVE_WEIGHT: f32 = 0.15;

type Features = [f32; FEATURES];
type Hidden = [f32; HIDDEN];

pub(super) struct Model {
    pub(super) weights: Vec<f32>,
    opposites: Vec<Option<usize>>,
}

/// What the network works out for one position.
#[derive(Default)]
pub(super) struct Pass {
    /// The cells that have a stone in some pattern, with their features. The others have none.
    features: Vec<(usize, Features)>,
    pooled: Vec<f32>,
    first: Hidden,
    second: Hidden,
    query: Vec<f32>,
    /// The logit of the mover's chance.
    pub(super) worth: f32,
    /// By cell, the logit of its being the best move.
    pub(super) promises: Vec<f32>,
}

fn parts(mut weights: &[f32]) -> Parts<&[f32]> {
    Parts::split(|length| weights.split_off(..length).expect("there is a weight for each place"))
}

fn parts_mut(mut weights: &mut [f32]) -> Parts<&mut [f32]> {
    Parts::split(|length| weights.split_off_mut(..length).expect("there is a weight for each place"))
}

impl Model {
    pub(super) fn random(rng: &mut impl RngExt) -> Self {
        let mut weights = vec![0.0; weight_count()];
        let Parts { vectors, first, second, worth, query, .. } = parts_mut(&mut weights);
        for (part, limit) in [(vectors, 0.05), (first, 0.2), (second, 0.3), (worth, 0.2), (query, 0.1)] {
            part.fill_with(|| rng.random_range(-limit..limit));
        }
        Self { weights, opposites: Patterns::new().opposites() }
    }

    /// The file of weights.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let rounded = self.weights.iter().enumerate().map(|(index, weight)| {
            let one = if index < PATTERNS * HALF { VECTOR_ONE } else { ONE };
            (weight * one as f32).round() as i16
        });
        rounded.flat_map(i16::to_le_bytes).collect()
    }

    /// Where the two halves of a cell's vectors begin among the weights.
    fn halves(&self, cell: &Cell) -> impl Iterator<Item = [usize; 2]> {
        cell.patterns
            .into_iter()
            .filter_map(|pattern| Some([pattern * HALF, self.opposites[pattern]? * HALF]))
    }

    pub(super) fn forward(&self, cells: &[Cell], pass: &mut Pass) {
        let weights = parts(&self.weights);
        let mut pooled = [0.0; FEATURES];
        pass.features.clear();
        for (index, cell) in cells.iter().enumerate() {
            let mut features = [0.0; FEATURES];
            let mut has_stones = false;
            for [own, other] in self.halves(cell) {
                add(&mut features[..HALF], &weights.vectors[own..][..HALF], 1.0);
                add(&mut features[HALF..], &weights.vectors[other..][..HALF], 1.0);
                has_stones = true;
            }
            if has_stones {
                relu(&mut features);
                add(&mut pooled, &features, 1.0 / POOLING as f32);
                pass.features.push((index, features));
            }
        }
        pass.first = layer(weights.first, weights.first_biases, &pooled);
        relu(&mut pass.first);
        pass.second = layer(weights.second, weights.second_biases, &pass.first);
        relu(&mut pass.second);
        [pass.worth] = layer(weights.worth, weights.worth_bias, &pass.second);
        let query: Features = layer(weights.query, weights.query_biases, &pass.first);
        pass.promises.clear();
        pass.promises
            .extend(cells.iter().map(|cell| cell.offsets.map(|at| weights.offsets[at]).iter().sum::<f32>()));
        for (index, features) in &pass.features {
            pass.promises[*index] += dot(features, &query);
        }
        pass.pooled = pooled.to_vec();
        pass.query = query.to_vec();
    }

    /// Adds the gradient of the sample's loss to `gradient`.
    pub(super) fn backward(&self, sample: &Sample, cells: &[Cell], pass: &Pass, gradient: &mut [f32]) {
        let weights = parts(&self.weights);
        let gradient = parts_mut(gradient);
        let by_promise = promise_gradient(sample, cells, pass);
        for (cell, slope) in cells.iter().zip(&by_promise) {
            for at in cell.offsets {
                gradient.offsets[at] += slope;
            }
        }
        let mut by_query = [0.0; FEATURES];
        for (index, features) in &pass.features {
            add(&mut by_query, features, by_promise[*index]);
        }
        let by_worth = [sigmoid(pass.worth) - sample.chance];
        let mut by_second: Hidden =
            back(weights.worth, &pass.second, &by_worth, gradient.worth, gradient.worth_bias);
        mask(&mut by_second, &pass.second);
        let mut by_first: Hidden =
            back(weights.second, &pass.first, &by_second, gradient.second, gradient.second_biases);
        let through_query: Hidden =
            back(weights.query, &pass.first, &by_query, gradient.query, gradient.query_biases);
        add(&mut by_first, &through_query, 1.0);
        mask(&mut by_first, &pass.first);
        let by_pooled: Features =
            back(weights.first, &pass.pooled, &by_first, gradient.first, gradient.first_biases);
        for (index, features) in &pass.features {
            let mut by_features = by_pooled.map(|slope| slope / POOLING as f32);
            add(&mut by_features, &pass.query, by_promise[*index]);
            mask(&mut by_features, features);
            for [own, other] in self.halves(&cells[*index]) {
                add(&mut gradient.vectors[own..][..HALF], &by_features[..HALF], 1.0);
                add(&mut gradient.vectors[other..][..HALF], &by_features[HALF..], 1.0);
            }
        }
    }
}

impl Pass {
    /// By cell, the chance that it is the best move.
    fn move_chances(&self) -> Vec<f32> {
        let most = self.promises.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps the numbers out of the tiny range in which arithmetic is slow.
        let mut chances: Vec<_> =
            self.promises.iter().map(|promise| (promise - most).max(-20.0).exp()).collect();
        let sum: f32 = chances.iter().sum();
        for chance in &mut chances {
            *chance /= sum;
        }
        chances
    }

    /// The cross-entropies of the chance of winning, and of the choice of move.
    pub(super) fn losses(&self, sample: &Sample, cells: &[Cell]) -> Losses {
        let chance = sigmoid(self.worth).clamp(1e-6, 1.0 - 1e-6);
        let best = cells.iter().position(|cell| Some(cell.square) == sample.best);
        Losses {
            worth: -(sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln()),
            choice: best.map_or(0.0, |best| -self.move_chances()[best].ln()),
        }
    }
}

impl Losses {
    /// What the fitting makes small.
    pub fn total(self) -> f32 {
        self.worth + MOVE_WEIGHT * self.choice
    }
}

fn promise_gradient(sample: &Sample, cells: &[Cell], pass: &Pass) -> Vec<f32> {
    let Some(best) = sample.best else { return vec![0.0; cells.len()] };
    let slope = |(cell, chance): (&Cell, f32)| MOVE_WEIGHT * (chance - f32::from(cell.square == best));
    cells.iter().zip(pass.move_chances()).map(slope).collect()
}

fn layer<const OUTPUTS: usize>(weights: &[f32], biases: &[f32], inputs: &[f32]) -> [f32; OUTPUTS] {
    std::array::from_fn(|output| {
        biases[output] + dot(&weights[output * inputs.len()..][..inputs.len()], inputs)
    })
}

/// Adds to the gradient of a layer's weights and biases, and returns that of its inputs.
fn back<const INPUTS: usize>(
    weights: &[f32],
    inputs: &[f32],
    by_outputs: &[f32],
    by_weights: &mut [f32],
    by_biases: &mut [f32],
) -> [f32; INPUTS] {
    let mut by_inputs = [0.0; INPUTS];
    for (output, &slope) in by_outputs.iter().enumerate() {
        by_biases[output] += slope;
        add(&mut by_weights[output * INPUTS..][..INPUTS], inputs, slope);
        add(&mut by_inputs, &weights[output * INPUTS..][..INPUTS], slope);
    }
    by_inputs
}

/// This and the rest take slices whose length is a multiple of eight.
#[inline(always)]
fn lanes(values: &[f32]) -> impl Iterator<Item = f32x8> {
    values.as_chunks().0.iter().map(|&lane| f32x8::from_array(lane))
}

#[inline(always)]
fn combine(values: &mut [f32], others: &[f32], rule: impl Fn(f32x8, f32x8) -> f32x8) {
    for (lane, other) in values.as_chunks_mut().0.iter_mut().zip(lanes(others)) {
        *lane = rule(f32x8::from_array(*lane), other).to_array();
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    combine(sums, terms, |sum, term| sum + term * factor);
}

#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    lanes(a).zip(lanes(b)).fold(f32x8::ZERO, |sum, (a, b)| sum + a * b).reduce_add()
}

#[inline(always)]
fn relu(values: &mut [f32]) {
    combine(values, &[0.0; FEATURES], f32x8::fast_max);
}

/// Nothing flows back through a value that was cut off.
#[inline(always)]
fn mask(slopes: &mut [f32], values: &[f32]) {
    combine(slopes, values, |slope, value| slope & value.simd_gt(f32x8::ZERO));
}
