//! A small neural network that says who is ahead, and which points deserve a look.
//!
//! Each of the four lines through an empty point has a [pattern], and each pattern has a vector.
//! A point's *features* are the sum of its four vectors, with negative parts cut off. The features
//! of all empty points are summed, and two hidden layers turn that into the position's worth. The
//! first of them also gives a *query*, whose product with a point's features is its promise as a move.
//!
//! A vector's first half is the pattern as the side to move sees it, and the second half as the
//! other side does. So the network treats both colours, and all turns and mirrorings of the board,
//! alike. `weights.bin` comes from self-play; see `training`. All the arithmetic is in integers, so
//! that every computer plays the same game.

mod evaluator;
mod layer;
pub(super) mod pattern;

use std::sync::LazyLock;

pub(super) use evaluator::{Evaluator, Query, Verdict};
use layer::Layer;
use pattern::{PATTERNS, Patterns};
use wide::{i16x8, i32x4};

use super::lines::{SIDE, Square};

/// The length of half a vector.
pub(super) const HALF: usize = 32;
pub(super) const FEATURES: usize = 2 * HALF;
pub(super) const HIDDEN: usize = 32;
/// The summed features are divided by this.
pub(super) const POOLING: i32 = 16;
/// Stones further apart than this, across or up, count as this far.
const FAR: usize = 6;
/// How many ways a point can lie to the other side's last stone, and then to one's own.
pub(super) const OFFSETS: usize = 2 * (FAR + 1) * (FAR + 1);

/// What stands for 1 in a vector.
pub(super) const VECTOR_ONE: i32 = 64;
/// What stands for 1 in every other weight, and in the hidden layers.
pub(super) const ONE: i32 = 256;
/// A worth of this much is a chance of winning of 1 / (1 + 1/e), or 73%.
pub(super) const WORTH_ONE: i32 = 200;

/// The parts of a file of weights, in its order. A layer's weights go by output, and then by input.
pub(super) struct Parts<S> {
    pub(super) vectors: S,
    pub(super) first: S,
    pub(super) first_biases: S,
    pub(super) second: S,
    pub(super) second_biases: S,
    pub(super) worth: S,
    pub(super) worth_bias: S,
    pub(super) query: S,
    pub(super) query_biases: S,
    pub(super) offsets: S,
}

const LENGTHS: [usize; 10] = [
    PATTERNS * HALF,
    HIDDEN * FEATURES,
    HIDDEN,
    HIDDEN * HIDDEN,
    HIDDEN,
    HIDDEN,
    1,
    FEATURES * HIDDEN,
    FEATURES,
    OFFSETS,
];

impl<S> Parts<S> {
    /// `take` is asked for each part in turn, by its length.
    pub(super) fn split(take: impl FnMut(usize) -> S) -> Self {
        let [
            vectors,
            first,
            first_biases,
            second,
            second_biases,
            worth,
            worth_bias,
            query,
            query_biases,
            offsets,
        ] = LENGTHS.map(take);
        Self {
            vectors,
            first,
            first_biases,
            second,
            second_biases,
            worth,
            worth_bias,
            query,
            query_biases,
            offsets,
        }
    }
}

pub(super) fn weight_count() -> usize {
    LENGTHS.iter().sum()
}

/// Which of the [`OFFSETS`] a point has to a stone: the other side's last, or with `is_own` one's own.
#[inline]
pub(super) fn offset(square: Square, stone: Square, is_own: bool) -> usize {
    let across = (square % SIDE).abs_diff(stone % SIDE).min(FAR);
    let up = (square / SIDE).abs_diff(stone / SIDE).min(FAR);
    usize::from(is_own) * OFFSETS / 2 + across.max(up) * (FAR + 1) + across.min(up)
}

/// Black's half, and then white's.
type Vector = [i16x8; FEATURES / 8];
type Hidden = [i16x8; HIDDEN / 8];

pub(super) struct Network {
    patterns: Patterns,
    vectors: Vec<Vector>,
    first: Layer<{ HIDDEN / 8 }>,
    second: Layer<{ HIDDEN / 8 }>,
    worth: Hidden,
    worth_bias: i16,
    query: Layer<{ FEATURES / 8 }>,
    offsets: Vec<i16>,
}

impl Network {
    pub(super) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!("weights.bin")).expect("the weights have the network's size")
        });
        &TRAINED
    }

    /// From little-endian 16-bit weights; `None` if there are too few or too many.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != 2 * weight_count() {
            return None;
        }
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let parts = Parts::split(|length| weights.by_ref().take(length).collect::<Vec<_>>());
        let patterns = Patterns::new();
        let half = |pattern: usize| &parts.vectors[pattern * HALF..][..HALF];
        let vector = |(pattern, opposite): (usize, Option<usize>)| match opposite {
            Some(opposite) => lanes(&[half(pattern), half(opposite)].concat()),
            None => Vector::default(),
        };
        Some(Self {
            vectors: patterns.opposites().into_iter().enumerate().map(vector).collect(),
            patterns,
            first: Layer::new(&parts.first, &parts.first_biases),
            second: Layer::new(&parts.second, &parts.second_biases),
            worth: lanes(&parts.worth),
            worth_bias: parts.worth_bias[0],
            query: Layer::new(&parts.query, &parts.query_biases),
            offsets: parts.offsets,
        })
    }

    /// The first hidden layer, from the summed features with the mover's half first.
    fn hidden(&self, pooled: &Vector) -> Hidden {
        self.first.outputs(pooled, VECTOR_ONE * POOLING).map(relu)
    }

    fn worth(&self, hidden: &Hidden) -> i32 {
        let second = self.second.outputs(hidden, ONE).map(relu);
        (dot(&self.worth, &second) / ONE + i32::from(self.worth_bias)) * WORTH_ONE / ONE
    }

    fn query(&self, hidden: &Hidden) -> Vector {
        self.query.outputs(hidden, ONE)
    }
}

fn lanes<const N: usize>(numbers: &[i16]) -> [i16x8; N] {
    std::array::from_fn(|lane| i16x8::from_array(numbers.as_chunks().0[lane]))
}

#[inline(always)]
fn relu(lane: i16x8) -> i16x8 {
    lane.max(i16x8::ZERO)
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16x8; N], b: &[i16x8; N]) -> i32 {
    let mut sums = i32x4::ZERO;
    for lane in 0..N {
        sums += a[lane].dot(b[lane]);
    }
    sums.reduce_add()
}
