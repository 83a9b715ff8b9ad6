//! The network's sums for one board, kept up to date a stone at a time.
//!
//! Most stones that a search plays are never evaluated, so the evaluator does not follow each move.
//! It catches up with the position when it is asked about it.

use super::{
    super::{
        lines::{self, Lines, SQUARES, Square},
        position::{Position, Stone},
        shape::{Mark, REACH},
    },
    Hidden, Network, ONE, VECTOR_ONE, Vector, dot, offset, relu,
};
use crate::games::gomoku::Colour;

/// How far a pattern reaches.
const PATTERN_REACH: usize = 4;

pub(in super::super) struct Evaluator<'a> {
    network: &'a Network,
    lines: Lines,
    /// By square, the sum of its four vectors. One under a stone goes stale, and is right again
    /// when the stone is lifted.
    sums: Vec<Vector>,
    /// The features of all empty squares, added up.
    pooled: Vector,
    stones: Vec<Stone>,
    /// For each stone, what came before it.
    before: Vec<Checkpoint>,
    changes: Vec<Change>,
}

struct Checkpoint {
    pooled: Vector,
    changes: usize,
}

/// A square's pattern along one line was replaced.
struct Change {
    square: u16,
    old: u16,
    new: u16,
}

/// What the network makes of a position.
pub(in super::super) struct Verdict {
    /// To the side to move.
    pub(in super::super) worth: i32,
    hidden: Hidden,
}

/// What the side to move is looking for in a point.
pub(in super::super) struct Query<'a> {
    evaluator: &'a Evaluator<'a>,
    vector: Vector,
    /// The last stone of the other side, and one's own. Square 0 is far from everything.
    last_stones: [Square; 2],
}

impl<'a> Evaluator<'a> {
    pub(in super::super) fn new(network: &'a Network, size: u8) -> Self {
        Self {
            network,
            lines: Lines::empty(size),
            sums: vec![Vector::default(); lines::square((size, size).into()).min(SQUARES)],
            pooled: Vector::default(),
            stones: Vec::new(),
            before: Vec::new(),
            changes: Vec::new(),
        }
    }

    pub(in super::super) fn evaluate(&mut self, position: &Position) -> Verdict {
        self.catch_up(position.stones());
        let hidden = self.network.hidden(&seen_by(position.turn(), self.pooled));
        Verdict { worth: self.network.worth(&hidden), hidden }
    }

    /// `verdict` must be this position's.
    pub(in super::super) fn query(&mut self, position: &Position, verdict: &Verdict) -> Query<'_> {
        self.catch_up(position.stones());
        let me = position.turn();
        let last = |colour| self.stones.iter().rfind(|stone| stone.colour == colour).map_or(0, |s| s.square);
        Query {
            evaluator: self,
            vector: seen_by(me, self.network.query(&verdict.hidden)),
            last_stones: [last(me.other()), last(me)],
        }
    }

    fn catch_up(&mut self, stones: &[Stone]) {
        let shared = self.stones.iter().zip(stones).take_while(|(ours, theirs)| ours == theirs).count();
        while self.stones.len() > shared {
            self.lift();
        }
        for &stone in &stones[shared..] {
            self.put(stone);
        }
    }

    fn put(&mut self, stone: Stone) {
        self.before.push(Checkpoint { pooled: self.pooled, changes: self.changes.len() });
        self.stones.push(stone);
        let mark = Mark::from(stone.colour);
        self.lines.set(stone.square, mark);
        // A copy can stay in the processor's registers throughout.
        let mut pooled = self.pooled;
        for (pooled, &sum) in pooled.iter_mut().zip(&self.sums[stone.square]) {
            *pooled -= relu(sum);
        }
        for direction in 0..4 {
            for neighbour in self.lines.neighbours(stone.square, direction, PATTERN_REACH) {
                let stones_bits = (mark as u64) << (2 * (isize::from(REACH) - neighbour.steps));
                let old = self.network.patterns.of(neighbour.marks ^ stones_bits, direction);
                let new = self.network.patterns.of(neighbour.marks, direction);
                if old == new {
                    continue;
                }
                self.changes.push(Change {
                    square: neighbour.square as u16,
                    old: old as u16,
                    new: new as u16,
                });
                let (old, new) = (&self.network.vectors[old], &self.network.vectors[new]);
                let sum = &mut self.sums[neighbour.square];
                for lane in 0..sum.len() {
                    let changed = sum[lane] - old[lane] + new[lane];
                    pooled[lane] += relu(changed) - relu(sum[lane]);
                    sum[lane] = changed;
                }
            }
        }
        self.pooled = pooled;
    }

    fn lift(&mut self) {
        let stone = self.stones.pop().expect("only a stone that was put is lifted");
        let checkpoint = self.before.pop().expect("each stone has its checkpoint");
        self.lines.set(stone.square, Mark::Empty);
        self.pooled = checkpoint.pooled;
        for change in self.changes.drain(checkpoint.changes..) {
            let old = &self.network.vectors[usize::from(change.old)];
            let new = &self.network.vectors[usize::from(change.new)];
            let sum = &mut self.sums[usize::from(change.square)];
            for lane in 0..sum.len() {
                sum[lane] += old[lane] - new[lane];
            }
        }
    }
}

impl Query<'_> {
    /// What stands for a point that is e times as likely to be the best move as another.
    pub(in super::super) const ONE: i32 = ONE;

    /// How likely an empty square is to be the best move, as a logarithm. Only differences matter.
    #[inline]
    pub(in super::super) fn promise(&self, square: Square) -> i32 {
        let features = self.evaluator.sums[square].map(relu);
        let nearness =
            |stone, is_own| i32::from(self.evaluator.network.offsets[offset(square, stone, is_own)]);
        dot(&features, &self.vector) / VECTOR_ONE
            + nearness(self.last_stones[0], false)
            + nearness(self.last_stones[1], true)
    }
}

/// Puts `colour`'s half first. Doing so twice changes nothing.
fn seen_by(colour: Colour, mut vector: Vector) -> Vector {
    if colour == Colour::White {
        let (black, white) = vector.split_at_mut(super::HALF / 8);
        black.swap_with_slice(white);
    }
    vector
}
