//! A fully connected layer, laid out for the instruction that multiplies and adds pairs of numbers.

use wide::{bytemuck, i16x8, i32x4, i32x8};

/// It has `8 * LANES` outputs.
pub(super) struct Layer<const LANES: usize> {
    /// For each pair of inputs, its two weights for each output in turn.
    weights: Vec<[[i16x8; 2]; LANES]>,
    biases: [i16x8; LANES],
}

impl<const LANES: usize> Layer<LANES> {
    /// `weights` go by output, and then by input.
    pub(super) fn new(weights: &[i16], biases: &[i16]) -> Self {
        let inputs = weights.len() / biases.len();
        let of_pair = |pair: usize| {
            let rows = weights.chunks(inputs);
            let numbers: Vec<_> = rows.flat_map(|row| [row[2 * pair], row[2 * pair + 1]]).collect();
            std::array::from_fn(|lane| super::lanes(&numbers[16 * lane..]))
        };
        Self { weights: (0..inputs / 2).map(of_pair).collect(), biases: super::lanes(biases) }
    }

    /// `input_one`, a power of two, is what stands for 1 in the inputs.
    #[inline]
    pub(super) fn outputs(&self, inputs: &[i16x8], input_one: i32) -> [i16x8; LANES] {
        let mut sums = [[i32x4::ZERO; 2]; LANES];
        for (&pair, weights) in bytemuck::cast_slice::<_, i32>(inputs).iter().zip(&self.weights) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for lane in 0..LANES {
                sums[lane][0] += weights[lane][0].dot(pair);
                sums[lane][1] += weights[lane][1].dot(pair);
            }
        }
        let mut outputs = self.biases;
        for (output, sums) in outputs.iter_mut().zip(sums) {
            let sums: i32x8 = bytemuck::cast(sums);
            *output = output.saturating_add(i16x8::from_i32x8_saturate(sums >> input_one.ilog2()));
        }
        outputs
    }
}
