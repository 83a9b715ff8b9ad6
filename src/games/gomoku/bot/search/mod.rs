//! Iterative-deepening alpha-beta, which follows the moves that the network expects.
//!
//! Forced answers cost little or no depth, and a move costs the more, the more it would surprise
//! the network. At the horizon the side to move may go on with fours. So likely and forcing lines
//! are seen far beyond the nominal depth.

mod margins;
mod memory;
mod ordering;
pub(super) mod root;

pub(super) use margins::Margins;
use memory::{Memo, Memory};
use ordering::{BIT, Candidate, Ordering};

use super::{
    fours::Fours,
    lines::Square,
    network::{Evaluator, Network, Verdict},
    position::Position,
    prospect::Threat,
    threats::Pressure,
};
use crate::games::{Stopped, Thought};

/// A win in `n` plies is worth `WIN - n`.
const WIN: i32 = 30_000;
/// Any worth beyond this is a forced win.
pub(super) const DECIDED: i32 = WIN - 1_000;
/// Every answer that was tried loses, but some were not tried.
const ALL_BUT_WON: i32 = 4_000;
/// The most that the network's opinion counts for.
const OVERWHELMING: i32 = 3_000;
/// Depth is counted in parts of a ply.
const PLY: i32 = 16;
/// Positions that are this near the horizon may be judged by their looks.
const SHALLOW: i32 = 6 * PLY;

/// What a searcher keeps from one position to the next, on one board.
pub(super) struct Searcher<'a> {
    margins: Margins,
    evaluator: Evaluator<'a>,
    memory: Memory,
    ordering: Ordering,
    /// The moves of each node on the way to the one being searched.
    moves: Vec<Candidate>,
}

/// One search of one position.
struct Search<'s, 'a> {
    searcher: &'s mut Searcher<'a>,
    position: &'s mut Position,
    thought: &'s mut Thought,
}

#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
}

/// The depth that a move uses up.
#[derive(Clone, Copy, Default)]
struct Cost {
    full: i32,
    /// How much more it costs in a first look, which is all that most moves get.
    reduction: i32,
}

#[derive(Clone, Copy)]
struct Best {
    value: i32,
    /// 0 for none.
    square: Square,
}

impl Node {
    fn child(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Only asks whether `alpha` can be beaten.
    fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}

impl Searcher<'static> {
    pub(super) fn new(size: u8) -> Self {
        Self::with(Network::trained(), Margins::TUNED, size)
    }
}

impl<'a> Searcher<'a> {
    pub(super) fn with(network: &'a Network, margins: Margins, size: u8) -> Self {
        Self {
            margins,
            evaluator: Evaluator::new(network, size),
            memory: Memory::new(),
            ordering: Ordering::new(),
            moves: Vec::new(),
        }
    }
}

impl Search<'_, '_> {
    /// The worth of playing `square`. A move that is not the first is only asked at first whether
    /// it beats `alpha`.
    fn try_move(&mut self, square: Square, node: Node, cost: Cost, is_first: bool) -> Result<i32, Stopped> {
        self.position.play(square);
        let value = if is_first { self.reply(node, cost.full) } else { self.doubt(node, cost) };
        self.position.undo();
        value
    }

    fn doubt(&mut self, node: Node, cost: Cost) -> Result<i32, Stopped> {
        if cost.reduction > 0 {
            let value = self.reply(node.scout(), cost.full + cost.reduction)?;
            if value <= node.alpha {
                return Ok(value);
            }
        }
        if !node.is_scout() {
            let value = self.reply(node.scout(), cost.full)?;
            if value <= node.alpha {
                return Ok(value);
            }
        }
        self.reply(node, cost.full)
    }

    /// The worth, to the side that has just moved at `node`, of the best reply.
    fn reply(&mut self, node: Node, cost: i32) -> Result<i32, Stopped> {
        Ok(-self.value(node.child(cost))?)
    }

    fn value(&mut self, node: Node) -> Result<i32, Stopped> {
        self.thought.spend(1)?;
        let is_parrying = match self.position.pressure() {
            Pressure::Wins(plies) => return Ok(WIN - node.ply - plies),
            Pressure::Loses(plies) => return Ok(node.ply + plies - WIN),
            Pressure::Block => return self.block(node),
            Pressure::Parry => true,
            Pressure::Free => false,
        };
        // No win from here can be shorter than one that is known already.
        if node.alpha >= WIN - node.ply {
            return Ok(node.alpha);
        }
        let memo = self.searcher.memory.recall(self.position.hash());
        if let Some(value) = memo.and_then(|memo| settled(memo, node)) {
            return Ok(value);
        }
        let verdict = self.searcher.evaluator.evaluate(self.position);
        let standing = verdict.worth.clamp(-OVERWHELMING, OVERWHELMING);
        let horizon = if is_parrying { -self.searcher.margins.parries_beyond } else { 0 };
        if node.depth <= horizon {
            return self.horizon(node, standing);
        }
        if node.is_scout()
            && let Some(value) = self.foregone(node, standing, is_parrying)?
        {
            return Ok(value);
        }
        let first = self.searcher.moves.len();
        let best = self.branch(node, &verdict, is_parrying, memo.map_or(0, |memo| memo.best));
        self.searcher.moves.truncate(first);
        let best = best?;
        let is_floor = best.value > node.alpha;
        let memo = Memo {
            depth: node.depth,
            value: shifted(best.value, node.ply),
            is_floor,
            is_ceiling: best.value < node.beta,
            // When no move reached `alpha`, nothing was learnt about which is best.
            best: if is_floor { best.square } else { memo.map_or(0, |memo| memo.best) },
        };
        self.searcher.memory.keep(self.position.hash(), memo);
        Ok(best.value)
    }

    fn block(&mut self, node: Node) -> Result<i32, Stopped> {
        let mut best = node.ply + 2 - WIN;
        // Only in Caro can there be a second way.
        for index in 0..2 {
            let Some(block) = self.position.blocks().nth(index) else { break };
            best = best.max(self.try_move(block, node, Cost::default(), true)?);
        }
        Ok(best)
    }

    /// The worth by looks, unless continuous fours win.
    fn horizon(&mut self, node: Node, standing: i32) -> Result<i32, Stopped> {
        let me = self.position.turn();
        let has_fours =
            self.position.has(me, Threat::FourAndMore) || self.position.has(me, Threat::FourThree);
        if standing >= node.beta || !has_fours {
            return Ok(standing);
        }
        let effort = self.searcher.margins.fours_effort as u32;
        let mut fours = Fours::new(self.position, effort);
        let win = fours.win();
        self.thought.spend((effort - fours.effort).into())?;
        Ok(win.map_or(standing, |plies| WIN - node.ply - plies))
    }

    /// The value of a node that stands too well or too badly to be worth searching.
    fn foregone(&mut self, node: Node, standing: i32, is_parrying: bool) -> Result<Option<i32>, Stopped> {
        let margins = &self.searcher.margins;
        if node.beta.abs() >= OVERWHELMING {
            return Ok(None);
        }
        let depth = node.depth.max(0);
        let surplus = margins.surplus + margins.surplus_per_ply * depth / PLY;
        let deficit = margins.deficit + margins.deficit_per_ply * depth / PLY;
        if depth <= SHALLOW && !is_parrying && standing - surplus >= node.beta {
            return Ok(Some(standing - surplus));
        }
        if depth <= SHALLOW && standing + deficit <= node.alpha {
            return self.horizon(node, standing).map(Some);
        }
        if depth >= 2 * PLY && !is_parrying && standing >= node.beta {
            // Does it hold even without a move?
            let cost = margins.pass_cost + depth / 4;
            self.position.pass();
            let value = self.reply(node, cost);
            self.position.pass();
            return Ok((value? >= node.beta).then_some(node.beta));
        }
        Ok(None)
    }

    /// Tries the moves of a node, which it leaves at the end of `searcher.moves`.
    fn branch(
        &mut self,
        mut node: Node,
        verdict: &Verdict,
        is_parrying: bool,
        remembered: Square,
    ) -> Result<Best, Stopped> {
        let me = self.position.turn();
        let mut best = Best { value: node.ply + 4 - WIN, square: 0 };
        // The remembered move often settles the node, and then the others need not even be listed.
        if self.position.is_empty(remembered) && self.position.allows(remembered, me) {
            let cost = self.cost(Candidate { surprise: 0, square: remembered }, node.depth, is_parrying);
            best = Best { value: self.try_move(remembered, node, cost, true)?, square: remembered };
            if best.value >= node.beta {
                self.searcher.ordering.learn(self.position, remembered, &[], node.ply, node.depth);
                return Ok(best);
            }
            node.alpha = node.alpha.max(best.value);
        }
        let first = self.searcher.moves.len();
        self.list_moves(verdict, node.ply, is_parrying);
        let end = self.searcher.moves.len();
        if first == end && !is_parrying {
            // The board is full.
            return Ok(Best { value: 0, square: 0 });
        }
        for index in first..end {
            let candidate = bring_forward(&mut self.searcher.moves[index..end]);
            if candidate.square == remembered || !self.position.allows(candidate.square, me) {
                continue;
            }
            let is_first = best.square == 0;
            let cost = self.cost(candidate, node.depth, is_parrying);
            if !is_first && self.is_too_unlikely(node, cost, best.value) {
                // A loss is only proved once every move has been tried.
                best.value = best.value.max(-ALL_BUT_WON);
                break;
            }
            let value = self.try_move(candidate.square, node, cost, is_first)?;
            if is_first || value > best.value {
                best = Best { value, square: candidate.square };
                node.alpha = node.alpha.max(value);
            }
            if value >= node.beta {
                let Searcher { ordering, moves, .. } = &mut *self.searcher;
                ordering.learn(self.position, candidate.square, &moves[first..index], node.ply, node.depth);
                break;
            }
        }
        Ok(best)
    }

    fn list_moves(&mut self, verdict: &Verdict, ply: i32, is_parrying: bool) {
        let Searcher { margins, evaluator, ordering, moves, .. } = &mut *self.searcher;
        let first = moves.len();
        let unrated = |square| Candidate { surprise: 0, square };
        if is_parrying {
            moves.extend(self.position.parries().map(unrated));
        } else {
            moves.extend(self.position.near().map(unrated));
            // Rating that many points is as much work as a node. Whether it was too much shows at the next.
            let _ = self.thought.spend(1);
        }
        let query = evaluator.query(self.position, verdict);
        ordering.rate(&mut moves[first..], self.position, &query, ply, margins);
    }

    fn cost(&self, candidate: Candidate, depth: i32, is_parrying: bool) -> Cost {
        let margins = &self.searcher.margins;
        let threat = self.position.threat(candidate.square, self.position.turn());
        let full = match (threat >= Threat::Four, is_parrying) {
            (true, true) => margins.delay_cost,
            (true, false) => margins.four_cost,
            (false, true) => margins.parry_cost,
            (false, false) if threat >= Threat::Three => margins.three_cost,
            (false, false) => PLY,
        };
        let doublings = (depth / PLY).max(1).ilog2() as i32;
        let quarters_per_bit = margins.reduction + margins.deep_reduction * doublings;
        let reduction = (candidate.surprise - margins.free_surprise).max(0) * quarters_per_bit / (4 * BIT);
        Cost { full, reduction }
    }

    fn is_too_unlikely(&self, node: Node, cost: Cost, best_value: i32) -> bool {
        // Where any escape would be news, every move is tried.
        if node.alpha <= -ALL_BUT_WON {
            return false;
        }
        let margins = &self.searcher.margins;
        let allowance = if best_value <= -ALL_BUT_WON { margins.desperate_pruning } else { margins.pruning };
        cost.reduction > node.depth.max(0) + allowance
    }
}

/// Swaps the least surprising of `moves` to the front. Few nodes need more than a few of their
/// moves, so this is quicker than sorting.
fn bring_forward(moves: &mut [Candidate]) -> Candidate {
    let least = (0..moves.len()).min_by_key(|&at| moves[at].surprise).unwrap_or(0);
    moves.swap(0, least);
    moves[0]
}

/// The node's value, if the memo says enough about it.
fn settled(memo: Memo, node: Node) -> Option<i32> {
    let value = shifted(memo.value, -node.ply);
    let is_deep_enough = memo.depth >= node.depth;
    let is_too_good = memo.is_floor && value >= node.beta && (is_deep_enough || value > DECIDED);
    let is_too_bad = memo.is_ceiling && value <= node.alpha && (is_deep_enough || value < -DECIDED);
    (is_too_good || is_too_bad).then_some(value)
}

/// Memos count a win from their own position, and the search from its root.
fn shifted(value: i32, plies: i32) -> i32 {
    if value.abs() > DECIDED { value + value.signum() * plies } else { value }
}
