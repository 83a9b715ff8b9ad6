//! Iterative-deepening alpha-beta over the most promising points.
//!
//! Forced answers cost little or no depth, late and quiet moves cost more, and at the horizon the
//! side to move may go on with fours. So forcing lines are seen well beyond the nominal depth.

use std::cmp::Reverse;

use super::{
    memory::{Memo, Memory},
    position::{Position, Square},
    prospect::Threat,
    threats::{Attack, Pressure},
};
use crate::games::{Stopped, Thought};

/// A win in `n` plies is worth `WIN - n`.
const WIN: i32 = 30_000;
const DECIDED: i32 = WIN - 1_000;
/// Depth is counted in parts of a ply.
const PLY: i32 = 4;
const ROOT_WIDTH: usize = 40;
/// How many positions the search for continuous fours may look at, beyond the horizon.
const HORIZON_EFFORT: u32 = 24;
/// Open threes are answered even this far beyond the horizon.
const PARRIES_BEYOND: i32 = 2 * PLY;
/// How many more moves are tried while every one so far loses.
const DESPERATION: usize = 12;
const KILLER_BONUS: i32 = 20;

pub(super) struct Search<'a> {
    position: &'a mut Position,
    thought: &'a mut Thought,
    memory: Memory,
    /// The moves of each node on the way here, with their ranks.
    moves: Vec<(i32, Square)>,
    /// By ply, the last move that refuted something.
    killers: [Square; 64],
}

#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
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

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a mut Position, thought: &'a mut Thought) -> Self {
        Self { position, thought, memory: Memory::new(), moves: Vec::new(), killers: [0; 64] }
    }

    /// The best of `moves`, which come best guess first.
    pub(super) fn best(&mut self, mut moves: Vec<Square>, plies: i32) -> Option<Square> {
        moves.truncate(ROOT_WIDTH);
        for depth in 1..=plies {
            if moves.len() < 2
                || !self.deepen(&mut moves, depth * PLY).is_ok_and(|value| value.abs() < DECIDED)
            {
                break;
            }
        }
        moves.first().copied()
    }

    /// What the position is worth to the side to move, unless the budget runs out.
    pub(super) fn worth(&mut self, plies: i32) -> Option<i32> {
        self.value(Node { depth: plies * PLY, ply: 0, alpha: -WIN, beta: WIN }).ok()
    }

    /// Searches each move, and brings any that beats those before it to the front. Moves that lose
    /// go to the back at once, in case the budget ends before a better one is found.
    fn deepen(&mut self, moves: &mut Vec<Square>, depth: i32) -> Result<i32, Stopped> {
        let mut node = Node { depth, ply: 0, alpha: -WIN, beta: WIN };
        let mut longest_loss = (-WIN, moves[0]);
        for (index, square) in moves.clone().into_iter().enumerate() {
            let reduction = if node.alpha > -WIN { reduction(depth, index) / 2 } else { 0 };
            let value = self.try_move(square, node, (PLY, reduction), node.alpha > -WIN)?;
            if value < -DECIDED {
                longest_loss = longest_loss.max((value, square));
                moves.retain(|&other| other != square);
            } else if value > node.alpha {
                node.alpha = value;
                moves.sort_by_key(|&other| other != square);
            }
        }
        if moves.is_empty() {
            moves.push(longest_loss.1);
        }
        Ok(node.alpha)
    }

    /// The worth of playing `square`. With `doubt`, first only asks whether it beats `alpha`, and
    /// at a reduced depth.
    fn try_move(
        &mut self,
        square: Square,
        node: Node,
        (cost, reduction): (i32, i32),
        doubt: bool,
    ) -> Result<i32, Stopped> {
        self.position.play(square);
        let mut search = || {
            if doubt && reduction > 0 {
                let value = -self.value(node.scout().child(cost + reduction))?;
                if value <= node.alpha {
                    return Ok(value);
                }
            }
            if doubt && !node.is_scout() {
                let value = -self.value(node.scout().child(cost))?;
                if value <= node.alpha || value >= node.beta {
                    return Ok(value);
                }
            }
            Ok(-self.value(node.child(cost))?)
        };
        let value = search();
        self.position.undo(square);
        value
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
        let memo = self.memory.recall(self.position.hash());
        if let Some(memo) = memo.filter(|memo| memo.depth >= node.depth || memo.value.abs() > DECIDED) {
            let value = shifted(memo.value, -node.ply);
            if memo.bounds.0 && value >= node.beta || memo.bounds.1 && value <= node.alpha {
                return Ok(value);
            }
        }
        let standing = self.position.worth().clamp(-DECIDED / 2, DECIDED / 2);
        if node.depth <= 0 && (!is_parrying || node.depth <= -PARRIES_BEYOND) {
            return self.horizon(node, standing);
        }
        if node.is_scout()
            && !is_parrying
            && let Some(value) = self.foregone(node, standing)?
        {
            return Ok(value);
        }
        let first = self.moves.len();
        self.list_moves(node, is_parrying, memo.map_or(0, |memo| memo.best));
        let found = self.branch(node, first, is_parrying);
        self.moves.truncate(first);
        let (value, best) = found?;
        let bounds = (value > node.alpha, value < node.beta);
        self.memory.keep(
            self.position.hash(),
            Memo { depth: node.depth, value: shifted(value, node.ply), bounds, best },
        );
        Ok(value)
    }

    fn block(&mut self, node: Node) -> Result<i32, Stopped> {
        let blocks = [0, 1].map(|index| self.position.blocks().nth(index));
        blocks.into_iter().flatten().try_fold(node.ply + 2 - WIN, |best, block| {
            Ok(self.try_move(block, node, (0, 0), false)?.max(best))
        })
    }

    /// The static worth, unless continuous fours win.
    fn horizon(&mut self, node: Node, standing: i32) -> Result<i32, Stopped> {
        let me = self.position.turn();
        if standing >= node.beta
            || !self.position.has(me, Threat::FourAndMore) && !self.position.has(me, Threat::FourThree)
        {
            return Ok(standing);
        }
        let mut attack = Attack::new(self.position, HORIZON_EFFORT);
        let win = attack.find(0);
        self.thought.spend((HORIZON_EFFORT - attack.effort).into())?;
        Ok(win.map_or(standing, |(_, plies)| WIN - node.ply - plies))
    }

    /// The value of a node that stands too well or too badly to be worth searching.
    fn foregone(&mut self, node: Node, standing: i32) -> Result<Option<i32>, Stopped> {
        let margin = 40 + 60 * node.depth / PLY;
        let is_safe = !self.position.has(self.position.turn().other(), Threat::FourThree);
        Ok(if node.beta.abs() >= DECIDED {
            None
        } else if node.depth <= 4 * PLY && standing - margin >= node.beta && is_safe {
            Some(standing)
        } else if node.depth <= 2 * PLY && standing + 2 * margin <= node.alpha {
            Some(self.horizon(node, standing)?)
        } else if node.depth >= 2 * PLY && standing >= node.beta {
            // Does it hold even without a move?
            self.position.pass();
            let value = self.value(node.child(3 * PLY + node.depth / 4));
            self.position.pass();
            (-value? >= node.beta).then_some(node.beta)
        } else {
            None
        })
    }

    fn list_moves(&mut self, node: Node, is_parrying: bool, remembered: Square) {
        let (position, killer) = (&*self.position, self.killers[node.ply as usize % 64]);
        let ranked = |square| {
            let bonus = if square == remembered { WIN } else { KILLER_BONUS * i32::from(square == killer) };
            (rank(position, square) + bonus, square)
        };
        if is_parrying {
            self.moves.extend(position.parries().map(ranked));
        } else {
            self.moves.extend(position.near().map(ranked));
        }
    }

    /// The best value and move among `self.moves[first..]`.
    fn branch(&mut self, mut node: Node, first: usize, is_parrying: bool) -> Result<(i32, Square), Stopped> {
        let (me, count) = (self.position.turn(), self.moves.len() - first);
        let width = (4 + 2 * node.depth / PLY) as usize;
        let mut best = (if count == 0 && !is_parrying { 0 } else { node.ply + 4 - WIN }, 0);
        for index in 0..count {
            // While everything loses, the search for a defence goes wider.
            if !is_parrying && index >= if best.0 < -DECIDED { width + DESPERATION } else { width } {
                break;
            }
            let rest = &mut self.moves[first + index..];
            rest.swap(0, (0..rest.len()).max_by_key(|&at| rest[at].0).unwrap_or(0));
            let square = rest[0].1;
            let (mine, theirs) = (
                self.position.prospect(square, me).threat,
                self.position.prospect(square, me.other()).threat,
            );
            let is_idle_four = mine == Threat::Four && theirs < Threat::DoubleThree;
            if is_idle_four && best.0 > -DECIDED && node.depth < 3 * PLY || !self.position.allows(square, me)
            {
                continue;
            }
            let cost = if is_parrying && mine < Threat::Four { PLY * 3 / 4 } else { PLY };
            let reduction = match () {
                () if is_idle_four => PLY,
                () if is_parrying => 0,
                () if mine > Threat::None => reduction(node.depth, index) / 2,
                () => reduction(node.depth, index),
            };
            let value = self.try_move(square, node, (cost, reduction), index > 0)?;
            if value > best.0 {
                (best, node.alpha) = ((value, square), node.alpha.max(value));
            }
            if value >= node.beta {
                self.killers[node.ply as usize % 64] = square;
                break;
            }
        }
        Ok(best)
    }
}

/// How much less deeply a move is tried at first, when it is late in the order.
fn reduction(depth: i32, index: usize) -> i32 {
    (depth / PLY).max(1).ilog2() as i32 * (index + 1).ilog2() as i32 * PLY * 3 / 8
}

/// Memos count a win from their own position, and the search from its root.
fn shifted(value: i32, plies: i32) -> i32 {
    if value.abs() > DECIDED { value + value.signum() * plies } else { value }
}

fn rank(position: &Position, square: Square) -> i32 {
    let appeal = |colour| i32::from(position.prospect(square, colour).appeal);
    3 * appeal(position.turn()) + 2 * appeal(position.turn().other())
}

/// The points worth a thought, best guess first: wins, else forced answers, else all near the stones.
pub(super) fn candidates(position: &Position) -> Vec<Square> {
    let me = position.turn();
    let mut moves: Vec<_> = match position.pressure() {
        Pressure::Wins(1) => position.fours(me, Threat::Five).collect(),
        Pressure::Wins(3) => position.fours(me, Threat::OpenFour).collect(),
        Pressure::Loses(_) | Pressure::Block => position.blocks().collect(),
        Pressure::Parry => position.parries().collect(),
        Pressure::Wins(_) | Pressure::Free => position.near().collect(),
    };
    if moves.is_empty() {
        moves.extend(position.fours(me.other(), Threat::OpenFour));
    }
    moves.retain(|&square| position.allows(square, me));
    moves.sort_by_key(|&square| Reverse(rank(position, square)));
    moves
}
