//! The network's inputs: what lies within four points of an empty square, along one line.
//!
//! Looking outward on one side, the first stone's colour owns that side, up to the first stone of
//! the other colour or the edge. What lies beyond cannot join a five through the square, so it is
//! left out. That leaves 57 kinds of side, and a pattern is an unordered pair of them.

use super::super::shape::Mark;

const SIDE_KINDS: usize = 57;
const PAIRS: usize = SIDE_KINDS * (SIDE_KINDS + 1) / 2;
/// Straight lines and diagonals have patterns of their own.
pub(in super::super) const PATTERNS: usize = 2 * PAIRS;

/// Four marks of two bits, the nearest lowest.
type Side = u8;

pub(in super::super) struct Patterns {
    /// The kind of each side, as a line holds it before a square and after it.
    before: [u8; 256],
    after: [u8; 256],
    /// One side of each kind.
    kinds: Vec<Side>,
}

impl Patterns {
    pub(in super::super) fn new() -> Self {
        let mut kinds: Vec<Side> = (0..=Side::MAX).map(cut).collect();
        kinds.sort_unstable();
        kinds.dedup();
        assert_eq!(kinds.len(), SIDE_KINDS);
        let kind = |side: Side| kinds.binary_search(&cut(side)).expect("each side has a kind") as u8;
        let after = std::array::from_fn(|side| kind(side as Side));
        let before = std::array::from_fn(|side| kind(reversed(side as Side)));
        Self { before, after, kinds }
    }

    /// From the marks of a line, which begin five points before the square.
    #[inline]
    pub(in super::super) fn of(&self, marks: u64, direction: usize) -> usize {
        let before = self.before[usize::from((marks >> 2) as Side)];
        let after = self.after[usize::from((marks >> 12) as Side)];
        direction / 2 * PAIRS + pair(before.into(), after.into())
    }

    /// By pattern, the one with black and white changed round. `None` for a pattern without stones,
    /// which adds nothing, so that the size of the board does not sway the network.
    pub(in super::super) fn opposites(&self) -> Vec<Option<usize>> {
        let opposite = |side: Side| usize::from(self.after[usize::from(recoloured(side))]);
        let mut opposites = vec![None; PATTERNS];
        for (a, &first) in self.kinds.iter().enumerate() {
            for (b, &second) in self.kinds.iter().enumerate() {
                let has_stones = recoloured(first) != first || recoloured(second) != second;
                for base in [0, PAIRS] {
                    opposites[base + pair(a, b)] =
                        has_stones.then(|| base + pair(opposite(first), opposite(second)));
                }
            }
        }
        opposites
    }
}

#[inline]
fn pair(a: usize, b: usize) -> usize {
    let (low, high) = (a.min(b), a.max(b));
    high * (high + 1) / 2 + low
}

/// Turns all that is out of reach into edge.
fn cut(side: Side) -> Side {
    let mut owner = None;
    for shift in [0, 2, 4, 6] {
        let mark = side >> shift & 3;
        if mark == Mark::Empty as u8 {
            continue;
        }
        if mark == Mark::Edge as u8 || *owner.get_or_insert(mark) != mark {
            return side | Side::MAX << shift;
        }
    }
    side
}

fn reversed(side: Side) -> Side {
    side << 6 | (side & 0x0C) << 2 | side >> 2 & 0x0C | side >> 6
}

fn recoloured(side: Side) -> Side {
    (side & 0x55) << 1 | side >> 1 & 0x55
}
