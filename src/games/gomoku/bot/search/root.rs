//! The top of the search: one pass over the moves after another, each deeper than the last.

use super::{
    super::{lines::Square, position::Position, threats::Pressure},
    Candidate, DECIDED, Node, OVERWHELMING, PLY, Search, Searcher, WIN,
};
use crate::games::{Stopped, Thought};

const DEEPEST: i32 = 60 * PLY;
/// A pass first assumes that the worth stays within this of the last one's.
const ASPIRATION: i32 = 40;

/// The best move so far, and what the position is worth to the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in super::super) struct Finding {
    pub(in super::super) square: Square,
    pub(in super::super) worth: i32,
}

struct Root {
    /// The best first. Those that are proved to lose are taken out.
    moves: Vec<Candidate>,
    worth: i32,
    /// Of those taken out, the one that loses latest.
    longest_loss: Option<Finding>,
    is_parrying: bool,
}

impl Searcher<'_> {
    /// The best of `moves`, once the budget is spent or the game is decided. `None` without moves.
    pub(in super::super) fn weigh(
        &mut self,
        position: &mut Position,
        moves: &[Square],
        thought: &mut Thought,
    ) -> Option<Finding> {
        self.search(position, moves, thought, 1)
    }

    /// Like [`Self::weigh`], but stops as soon as there is no choice left, whatever that is worth.
    pub(in super::super) fn choose(
        &mut self,
        position: &mut Position,
        moves: &[Square],
        thought: &mut Thought,
    ) -> Option<Finding> {
        self.search(position, moves, thought, 2)
    }

    fn search(
        &mut self,
        position: &mut Position,
        moves: &[Square],
        thought: &mut Thought,
        fewest_moves: usize,
    ) -> Option<Finding> {
        let verdict = self.evaluator.evaluate(position);
        let mut moves: Vec<_> = moves.iter().map(|&square| Candidate { surprise: 0, square }).collect();
        let query = self.evaluator.query(position, &verdict);
        self.ordering.rate(&mut moves, position, &query, 0, &self.margins);
        moves.sort_unstable();
        let mut root = Root {
            moves,
            worth: verdict.worth.clamp(-OVERWHELMING, OVERWHELMING),
            longest_loss: None,
            is_parrying: position.pressure() == Pressure::Parry,
        };
        let mut search = Search { searcher: self, position, thought };
        for depth in (PLY..=DEEPEST).step_by(PLY as usize) {
            if root.moves.len() < fewest_moves
                || root.worth > DECIDED
                || root.deepen(&mut search, depth).is_err()
            {
                break;
            }
        }
        let best = root.moves.first().map(|best| Finding { square: best.square, worth: root.worth });
        best.or(root.longest_loss)
    }
}

impl Root {
    /// Searches to `depth`, in a window that is widened until it holds the worth.
    fn deepen(&mut self, search: &mut Search, depth: i32) -> Result<(), Stopped> {
        let mut width = ASPIRATION;
        let mut node = Node { depth, ply: 0, alpha: self.worth - width, beta: self.worth + width };
        loop {
            if node.alpha <= -OVERWHELMING {
                node.alpha = -WIN;
            }
            if node.beta >= OVERWHELMING {
                node.beta = WIN;
            }
            let worth = self.pass(search, node)?;
            self.worth = worth;
            width *= 3;
            if self.moves.is_empty() || worth > DECIDED {
                return Ok(());
            } else if worth <= node.alpha {
                node.alpha = worth - width;
            } else if worth >= node.beta {
                node.beta = worth + width;
            } else {
                return Ok(());
            }
        }
    }

    /// Tries each move, and brings any that beats those before it to the front. A move that loses
    /// is taken out at once, in case the budget ends before a better one is found.
    fn pass(&mut self, search: &mut Search, mut node: Node) -> Result<i32, Stopped> {
        let mut best = -WIN;
        let mut index = 0;
        while let Some(&candidate) = self.moves.get(index) {
            let mut cost = search.cost(candidate, node.depth, self.is_parrying);
            // An oversight costs most here, so moves get the benefit of the doubt.
            cost.reduction = cost.reduction * 3 / 4;
            let value = search.try_move(candidate.square, node, cost, index == 0)?;
            best = best.max(value);
            if value < -DECIDED {
                self.moves.remove(index);
                if self.longest_loss.is_none_or(|loss| value > loss.worth) {
                    self.longest_loss = Some(Finding { square: candidate.square, worth: value });
                }
                continue;
            }
            if value > node.alpha {
                node.alpha = value;
                self.worth = value;
                self.moves[..=index].rotate_right(1);
            }
            if value >= node.beta || value > DECIDED {
                break;
            }
            index += 1;
        }
        Ok(best)
    }
}
