//! Trains the networks from nothing, by policy gradient in self-play, and writes their weights here:
//!
//! ```sh
//! cargo test --release -p parlor-engine --lib cards::bot::policy::training -- --ignored --nocapture
//! ```
//!
//! Each deal is played several times. The choices of a seat are made more likely if it gained more
//! than it did on average with the same cards, which takes the luck of the deal out of the lesson.
//! The same hidden layer also learns to *forecast* the gain after each choice. That teaches it what a
//! good hand is far sooner than the choices alone would.

use std::{ops::Range, path::Path};

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Describer, HIDDEN, INPUTS, PRODUCT_ONE, Passes, shortlist};
use crate::games::{
    GameId, Rules, Seat, Setup,
    cards::{Card, House, Play, State, bot::playout, table::Turn},
};

const UPDATES: u32 = 10_000;
const DEALS_PER_UPDATE: u32 = 48;
const PLAYS_PER_DEAL: usize = 6;
/// Each of these falls in a straight line from its start to its end.
const LEARNING_RATE: Range<f32> = 0.003..0.000_05;
/// The reward for keeping several choices open, in wins for each nat of entropy.
const CURIOSITY: Range<f32> = 0.035..0.01;
/// The share of deals that have random house rules.
const WITH_HOUSE_RULES: f64 = 0.25;
/// The share of deals that have two players, beside those that get two by lot.
const DUELS: f64 = 0.4;
/// A choice whose gradient is smaller than this is not worth the time.
const NEGLIGIBLE: f32 = 0.001;
/// Beside the best choice's. It keeps every chance above 0, so that it has a logarithm.
const LOWEST_SCORE: f32 = -40.0;
/// How strongly each weight is drawn towards 0.
const DECAY: f32 = 0.03;
/// The share of each of Adam's means that an update renews.
const MEAN_RENEWAL: f32 = 0.1;
const MEAN_SQUARE_RENEWAL: f32 = 0.005;
/// How much the forecast's error counts, beside the lesson for the choices.
const FORECAST_WEIGHT: f32 = 3.0;
/// How many doublings a choice gains for each win that is forecast after it.
const TRUST_IN_FORECAST: f32 = 8.0;
/// The share of a forecast's target that is the seat's next forecast. The rest is that one's target.
const LOOKING_AHEAD: f32 = 0.4;
/// The largest stored weight of an input. It leaves room in 16 bits for the sums.
const LARGEST_INPUT: f32 = 1_000.0;
/// The rows after those of the inputs.
const OUTPUT: usize = INPUTS;
const FORECAST: usize = INPUTS + 1;

/// Aligned, so that no vector of it straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; HIDDEN]);

impl Row {
    const ZERO: Self = Self([0.0; HIDDEN]);

    fn add(&mut self, other: &Self, times: f32) {
        let other = other.0;
        for (sum, value) in self.0.iter_mut().zip(other) {
            *sum += times * value;
        }
    }

    fn dot(&self, other: &Self) -> f32 {
        // One running sum would keep the compiler from adding several numbers at once.
        let mut lanes = [0.0; 8];
        for (ours, theirs) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            lanes = std::array::from_fn(|lane| lanes[lane] + ours[lane] * theirs[lane]);
        }
        lanes.iter().sum()
    }
}

/// One choice at one turn.
struct Choice {
    /// In [`Log::inputs`].
    inputs: Range<usize>,
    hidden: Row,
    /// In doublings.
    score: f32,
    chance: f32,
}

struct Decision {
    /// Which play of the deal this was in.
    play: usize,
    seat: Seat,
    /// In [`Log::inputs`].
    situation: Range<usize>,
    /// These two are in [`Log::choices`].
    choices: Range<usize>,
    chosen: usize,
}

/// Every decision in the plays of one deal.
#[derive(Default)]
struct Log {
    inputs: Vec<usize>,
    choices: Vec<Choice>,
    decisions: Vec<Decision>,
}

struct Learner {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    mean: Vec<Row>,
    mean_square: Vec<Row>,
    log: Log,
    rng: ChaCha8Rng,
}

impl Learner {
    fn new() -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let weights =
            (0..=FORECAST).map(|_| Row(std::array::from_fn(|_| rng.random_range(-0.1..0.1)))).collect();
        let zeros = || vec![Row::ZERO; FORECAST + 1];
        Self { weights, gradient: zeros(), mean: zeros(), mean_square: zeros(), log: Log::default(), rng }
    }

    fn deal(&mut self, game: GameId) -> State {
        let mut rules = Rules::standard(game);
        if self.rng.random_bool(WITH_HOUSE_RULES) {
            for spec in game.rule_specs() {
                let value = *rules.choices(spec).choose(&mut self.rng).unwrap();
                rules = rules.with(spec.key, value).unwrap();
            }
        }
        let seats = if self.rng.random_bool(DUELS) { 2 } else { self.rng.random_range(game.seats()) };
        let house = House::of(&rules).unwrap();
        let last_winner = self.rng.random_bool(0.5).then_some(Seat(0));
        let mut deck: Vec<Card> = house.deck().iter().collect();
        deck.shuffle(&mut self.rng);
        let hands = deck.chunks(house.hand_size().into()).take(seats.into());
        let setup = Setup { last_winner, ..Setup::first_round(rules, seats) };
        State::dealt(&setup, house, hands.map(|hand| hand.iter().copied().collect()).collect())
    }

    /// The weights that score a choice.
    fn output(&self) -> Row {
        let mut output = self.weights[OUTPUT];
        output.add(&self.weights[FORECAST], TRUST_IN_FORECAST);
        output
    }

    /// Adds the rows of the inputs that were logged from `start` on.
    fn sum_from(&self, start: usize, mut sums: Row) -> Row {
        for &input in &self.log.inputs[start..] {
            sums.add(&self.weights[input], 1.0);
        }
        sums
    }

    /// Draws one of `choices` by the network's chances, and logs the decision.
    fn choose(&mut self, play: usize, turn: Turn<'_>, passes: &Passes, choices: &[Option<Play>]) -> usize {
        let (describer, start) = (Describer::new(turn, passes), self.log.inputs.len());
        describer.situation(&mut |input| self.log.inputs.push(input));
        let (situation, shared) = (start..self.log.inputs.len(), self.sum_from(start, Row::ZERO));
        let (first, output) = (self.log.choices.len(), self.output());
        for &choice in choices {
            let start = self.log.inputs.len();
            describer.choice(choice, &mut |input| self.log.inputs.push(input));
            let hidden = Row(self.sum_from(start, shared).0.map(|sum| sum.max(0.0)));
            let inputs = start..self.log.inputs.len();
            self.log.choices.push(Choice { inputs, hidden, score: hidden.dot(&output), chance: 0.0 });
        }
        let logged = &mut self.log.choices[first..];
        let best = logged.iter().map(|choice| choice.score).fold(f32::MIN, f32::max);
        for choice in logged.iter_mut() {
            choice.chance = (choice.score - best).max(LOWEST_SCORE).exp2();
        }
        let total: f32 = logged.iter().map(|choice| choice.chance).sum();
        let (mut lot, mut chosen) = (self.rng.random::<f32>(), 0);
        for (index, choice) in logged.iter_mut().enumerate() {
            choice.chance /= total;
            if lot >= 0.0 {
                chosen = index;
            }
            lot -= choice.chance;
        }
        let choices = first..self.log.choices.len();
        self.log.decisions.push(Decision {
            play,
            seat: turn.seat,
            situation,
            choices,
            chosen: first + chosen,
        });
        chosen
    }

    /// What each seat gains, in wins.
    fn play_out(&mut self, play: usize, mut state: State) -> Vec<f32> {
        let (mut passes, mut choices) = (Passes::default(), Vec::new());
        while let Some(seat) = state.table.turn {
            let turn = state.turn_of(seat);
            shortlist::fill(turn, &mut choices);
            let chosen = if choices.len() > 1 { self.choose(play, turn, &passes, &choices) } else { 0 };
            playout::step(&mut state, &mut passes, seat, choices[chosen]);
        }
        let house = state.table.house;
        let gain = |seat| playout::Ending::of(&state, seat).gain(house) as f32 / playout::win(house) as f32;
        state.table.seats().map(gain).collect()
    }

    fn learn_from(&mut self, deal: &State, curiosity: f32) {
        let gains: Vec<_> = (0..PLAYS_PER_DEAL).map(|play| self.play_out(play, deal.clone())).collect();
        let mut log = std::mem::take(&mut self.log);
        let (output, mut targets) = (self.output(), gains.clone());
        // Backwards, since each target builds on the seat's next decision.
        for decision in log.decisions.drain(..).rev() {
            let own = gains[decision.play][decision.seat.index()];
            let total: f32 = gains.iter().map(|gains| gains[decision.seat.index()]).sum();
            let advantage = own - (total - own) / (PLAYS_PER_DEAL - 1) as f32;
            let choices = &log.choices[decision.choices.clone()];
            let entropy: f32 = choices.iter().map(|choice| -choice.chance * choice.chance.ln()).sum();
            let slope_of_other = |choice: &Choice| {
                let slope = -choice.chance * (advantage + curiosity * (choice.chance.ln() + entropy));
                if slope.abs() < NEGLIGIBLE { 0.0 } else { slope }
            };
            // The slopes must sum to 0 even with some left out, or all scores would drift off together.
            let slope_of_chosen = slope_of_other(&log.choices[decision.chosen])
                - choices.iter().map(slope_of_other).sum::<f32>();
            let mut shared = Row::ZERO;
            for (index, choice) in decision.choices.zip(choices) {
                let is_chosen = index == decision.chosen;
                let slope = if is_chosen { slope_of_chosen } else { slope_of_other(choice) };
                if slope == 0.0 && !is_chosen {
                    continue;
                }
                let mut slopes = Row::ZERO;
                slopes.add(&output, slope);
                self.gradient[OUTPUT].add(&choice.hidden, slope);
                if is_chosen {
                    let target = &mut targets[decision.play][decision.seat.index()];
                    let error = *target - choice.hidden.dot(&self.weights[FORECAST]);
                    *target -= LOOKING_AHEAD * error;
                    slopes.add(&self.weights[FORECAST], FORECAST_WEIGHT * error);
                    self.gradient[FORECAST].add(&choice.hidden, error);
                }
                for (slope, unit) in slopes.0.iter_mut().zip(choice.hidden.0) {
                    *slope = if unit > 0.0 { *slope } else { 0.0 };
                }
                self.add_gradient(&log.inputs[choice.inputs.clone()], slopes);
                shared.add(&slopes, 1.0);
            }
            self.add_gradient(&log.inputs[decision.situation], shared);
        }
        log.inputs.clear();
        log.choices.clear();
        self.log = log;
    }

    fn add_gradient(&mut self, inputs: &[usize], slopes: Row) {
        for &input in inputs {
            self.gradient[input].add(&slopes, 1.0);
        }
    }

    /// One step of Adam, uphill.
    fn update(&mut self, rate: f32) {
        // This keeps the means of an unused input out of the subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let gradient = std::mem::replace(&mut self.gradient[row], Row::ZERO);
            let (mean, mean_square) = (&mut self.mean[row].0, &mut self.mean_square[row].0);
            for (unit, weight) in weights.0.iter_mut().enumerate() {
                let slope = gradient.0[unit] + TINY;
                mean[unit] += MEAN_RENEWAL * (slope - mean[unit]);
                mean_square[unit] += MEAN_SQUARE_RENEWAL * (slope * slope - mean_square[unit]);
                let step = rate * mean[unit] / (mean_square[unit].sqrt() + NEGLIGIBLE);
                *weight += step - rate * DECAY * *weight;
            }
        }
    }

    /// The weights as the bot reads them. A hidden unit's inputs may be scaled up if its output is scaled
    /// down as much, so each unit's inputs are made to reach [`LARGEST_INPUT`].
    fn bytes(&self) -> Vec<u8> {
        let mut rows = vec![[0; HIDDEN]; INPUTS + 1];
        let inputs = &self.weights[..INPUTS];
        for (unit, weight) in self.output().0.into_iter().enumerate() {
            let largest = inputs.iter().map(|row| row.0[unit].abs()).fold(0.0, f32::max);
            let product = weight.abs() * PRODUCT_ONE as f32;
            let output = (product * largest / LARGEST_INPUT).ceil().max(1.0);
            rows[OUTPUT][unit] = output.copysign(weight) as i16;
            for (row, input) in rows.iter_mut().zip(inputs) {
                row[unit] = (input.0[unit] * product / output).round() as i16;
            }
        }
        rows.into_iter().flatten().flat_map(i16::to_le_bytes).collect()
    }
}

fn train(game: GameId) {
    let mut learner = Learner::new();
    for update in 0..UPDATES {
        let now =
            |range: Range<f32>| range.start + (range.end - range.start) * update as f32 / UPDATES as f32;
        for _ in 0..DEALS_PER_UPDATE {
            let deal = learner.deal(game);
            learner.learn_from(&deal, now(CURIOSITY));
        }
        learner.update(now(LEARNING_RATE));
    }
    let path = Path::new(file!()).with_file_name(format!("{}.weights", game.key()));
    std::fs::write(&path, learner.bytes()).unwrap();
    println!("wrote {}", path.display());
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn train_northern_tien_len() {
    train(GameId::TienLenNorth);
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn train_southern_tien_len() {
    train(GameId::TienLenSouth);
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn train_pao_de_kuai() {
    train(GameId::PaoDeKuai);
}
