//! Fits a new network to games of self-play, by AdamW on shuffled batches.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    game::Game,
    model::{Model, Pass},
    sample::{Reader, Sample, samples},
};

const BATCH: usize = 512;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.005;
const WEIGHT_DECAY: f32 = 0.03;
/// How much of the running means of the gradient, and of its square, each step keeps.
const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.995;
/// One opening's games in so many are kept out of the fitting, to measure it by.
const HELD_OUT: usize = 40;

/// Mean cross-entropies: of the chance of winning, and of the choice of move.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Losses {
    pub worth: f32,
    pub choice: f32,
}

pub struct Fitting<'a> {
    pub(super) model: Model,
    reader: Reader,
    rng: ChaCha8Rng,
    samples: Vec<Sample<'a>>,
    held_out: Vec<Sample<'a>>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps_taken: i32,
    steps: usize,
}

impl<'a> Fitting<'a> {
    /// [`Self::epoch`] is then to be called `epochs` times.
    pub fn new(games: &'a [Game], epochs: usize, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let model = Model::random(&mut rng);
        let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
        for (index, game) in games.iter().enumerate() {
            let share = if index / 2 % HELD_OUT == 0 { &mut held_out } else { &mut fitted };
            share.extend(samples(game));
        }
        Self {
            means: vec![0.0; model.weights.len()],
            squares: vec![0.0; model.weights.len()],
            steps_taken: 0,
            steps: epochs * fitted.len().div_ceil(BATCH),
            samples: fitted,
            held_out,
            reader: Reader::new(),
            model,
            rng,
        }
    }

    pub fn positions(&self) -> usize {
        self.samples.len()
    }

    /// Learns from every position once.
    pub fn epoch(&mut self) {
        let mut samples = std::mem::take(&mut self.samples);
        samples.shuffle(&mut self.rng);
        let (mut cells, mut pass) = (Vec::new(), Pass::default());
        let mut gradient = vec![0.0; self.model.weights.len()];
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            for sample in batch {
                self.reader.read(sample, &mut cells);
                self.model.forward(&cells, &mut pass);
                self.model.backward(sample, &cells, &pass, &mut gradient);
            }
            self.step(&gradient);
        }
        self.samples = samples;
    }

    fn step(&mut self, gradient: &[f32]) {
        /// Keeps the means of weights that no position touches from fading into slow, tiny numbers.
        const FLOOR: f32 = 1e-12;

        let rate = FIRST_RATE * (1.0 - self.steps_taken as f32 / self.steps as f32).max(0.0);
        self.steps_taken += 1;
        // The running means begin at 0, so the first ones are too small by these factors.
        let mean_share = 1.0 - MOMENTUM.powi(self.steps_taken.min(500));
        let squares_share = 1.0 - SQUARES_MOMENTUM.powi(self.steps_taken.min(5_000));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in self.model.weights.iter_mut().zip(gradient).zip(moments) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + FLOOR;
            *square = SQUARES_MOMENTUM * *square + (1.0 - SQUARES_MOMENTUM) * slope * slope + FLOOR;
            let step = *mean / mean_share / ((*square / squares_share).sqrt() + 1e-3);
            *weight -= rate * (step + WEIGHT_DECAY * *weight);
        }
    }

    /// On the games that are kept out of the fitting.
    pub fn losses(&self) -> Losses {
        let (mut cells, mut pass) = (Vec::new(), Pass::default());
        let mut mean = Losses::default();
        for sample in &self.held_out {
            self.reader.read(sample, &mut cells);
            self.model.forward(&cells, &mut pass);
            let losses = pass.losses(sample, &cells);
            mean.worth += losses.worth / self.held_out.len() as f32;
            mean.choice += losses.choice / self.held_out.len() as f32;
        }
        mean
    }

    /// The file of weights, as they stand.
    pub fn weights(&self) -> Vec<u8> {
        self.model.bytes()
    }
}
