//! A quick player, which `hard` uses to play guessed deals out and to judge what a rival's moves say
//! of their hand. It sees one seat's cards, like any bot.
//!
//! A small network scores each choice. There is one for each game, learnt in self-play by
//! `training.rs`. It has one hidden layer, and runs on integers.

mod inputs;
mod shortlist;
mod split;
mod threat;
#[cfg(test)]
mod training;

use std::sync::LazyLock;

use inputs::{Describer, INPUTS};
pub(super) use threat::Passes;

use crate::games::cards::{House, Play, table::Turn};

const HIDDEN: usize = 64;
/// In the product of an input's weight and the output's, this is one doubling.
const PRODUCT_ONE: i32 = 4_096;
/// The difference in score at which one choice is twice as likely as another.
pub(super) const DOUBLING: i32 = 256;

/// A row for each input, and then the row of the output. A weight is a little-endian `i16`.
type Weights = [u8; (INPUTS + 1) * size_of::<Row>()];
type Row = [i16; HIDDEN];

static NORTH: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("tien-len-north.weights")));
static SOUTH: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("tien-len-south.weights")));
static PAO_DE_KUAI: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("pao-de-kuai.weights")));

struct Network {
    inputs: Vec<Row>,
    output: Row,
}

impl Network {
    fn new(weights: &Weights) -> Self {
        let weights: Vec<i16> = weights.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let mut inputs: Vec<Row> = weights.as_chunks().0.to_vec();
        let output = inputs.pop().expect("the last row is the output's");
        Self { inputs, output }
    }

    #[inline(always)]
    fn add(&self, input: usize, sums: &mut Row) {
        let row = &self.inputs[input];
        // In a test build, a `while` loop is several times as fast as an iterator.
        let mut unit = 0;
        while unit < HIDDEN {
            sums[unit] = sums[unit].saturating_add(row[unit]);
            unit += 1;
        }
    }

    fn score(&self, sums: &Row) -> i32 {
        // A real turn comes nowhere near wrapping, and for a damaged view any score will do.
        let mut total: i32 = 0;
        for (&sum, &weight) in sums.iter().zip(&self.output) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        total / (PRODUCT_ONE / DOUBLING)
    }
}

/// Keeps its lists between turns, so that a turn allocates nothing.
pub(super) struct Policy {
    network: &'static Network,
    choices: Vec<Option<Play>>,
    scores: Vec<i32>,
    /// The turns and choices looked at since [`Self::take_work`].
    steps: u64,
}

/// How many turns or choices take a unit of work.
const STEPS_PER_WORK: u64 = 4;

impl Policy {
    pub(super) fn new(house: House) -> Self {
        let network = match house {
            House::North(_) => &NORTH,
            House::South(_) => &SOUTH,
            House::PaoDeKuai(_) => &PAO_DE_KUAI,
        };
        Self { network, choices: Vec::new(), scores: Vec::new(), steps: 0 }
    }

    /// The work done since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.steps).div_ceil(STEPS_PER_WORK)
    }

    /// The scores of the given choices.
    pub(super) fn score(&mut self, turn: Turn<'_>, passes: &Passes, choices: &[Option<Play>]) -> &[i32] {
        self.choices.clear();
        self.choices.extend(choices);
        self.score_choices(turn, passes);
        &self.scores
    }

    /// Its own choice. `None` if there is nothing legal, which only a damaged view can lead to.
    pub(super) fn favourite(&mut self, turn: Turn<'_>, passes: &Passes) -> Option<Option<Play>> {
        self.list(turn);
        self.score_choices(turn, passes);
        let best = (0..self.choices.len()).max_by_key(|&index| self.scores[index])?;
        Some(self.choices[best])
    }

    /// 0 if the seat may pass, and otherwise about how many answers forbid it.
    pub(super) fn forced_answers(&mut self, turn: Turn<'_>) -> usize {
        self.list(turn);
        self.choices.iter().flatten().filter(|&&play| turn.is_forced_by(play)).count()
    }

    /// The scores of the choices that it would consider, with that of `chosen` last.
    pub(super) fn score_beside(&mut self, turn: Turn<'_>, passes: &Passes, chosen: Option<Play>) -> &[i32] {
        self.list(turn);
        self.choices.retain(|&choice| choice != chosen);
        self.choices.push(chosen);
        self.score_choices(turn, passes);
        &self.scores
    }

    fn list(&mut self, turn: Turn<'_>) {
        shortlist::fill(turn, &mut self.choices);
        self.steps += 1;
    }

    fn score_choices(&mut self, turn: Turn<'_>, passes: &Passes) {
        self.scores.clear();
        if self.choices.len() == 1 {
            return self.scores.push(0);
        }
        let (network, describer) = (self.network, Describer::new(turn, passes));
        let mut situation = [0; HIDDEN];
        describer.situation(&mut |input| network.add(input, &mut situation));
        for &choice in &self.choices {
            let mut sums = situation;
            describer.choice(choice, &mut |input| network.add(input, &mut sums));
            self.scores.push(network.score(&sums));
        }
        self.steps += 1 + self.choices.len() as u64;
    }
}
