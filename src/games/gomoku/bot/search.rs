//! Iterative-deepening alpha-beta over the most promising points.
//!
//! Answers to a four cost no depth, and at the horizon the side to move may go on with fours, so
//! wins by continuous fours are seen well beyond the nominal depth.

use std::{cmp::Reverse, collections::HashMap};

use super::{position::Position, shape::Threat};
use crate::games::{Thought, gomoku::Point};

/// A win in `n` plies is worth `WIN - n`.
const WIN: i32 = 1_000_000;
const DECIDED: i32 = WIN - 1_000;
const WORK_PER_NODE: u64 = 2;
/// How many fours may follow one another beyond the horizon.
const MAX_FOURS: i32 = 8;
const ROOT_WIDTH: usize = 24;
const WIDTH: usize = 12;

/// The budget ran out; the depth in progress is not to be trusted.
struct Stopped;

/// What an earlier visit found out about a position.
#[derive(Clone, Copy)]
struct Memo {
    depth: i32,
    at_least: i32,
    at_most: i32,
    best: Option<Point>,
}

pub(super) struct Search<'a> {
    position: &'a mut Position,
    thought: &'a mut Thought,
    memos: HashMap<u64, Memo>,
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a mut Position, thought: &'a mut Thought) -> Self {
        Self { position, thought, memos: HashMap::new() }
    }

    /// The best of `moves`, which come best guess first.
    pub(super) fn best(&mut self, mut moves: Vec<Point>, max_depth: i32) -> Option<Point> {
        moves.truncate(ROOT_WIDTH);
        for depth in 1..=max_depth {
            if moves.len() < 2
                || !matches!(self.deepen(&mut moves, depth), Ok(value) if value.abs() < DECIDED)
            {
                break;
            }
        }
        moves.first().copied()
    }

    /// What the position is worth to the side to move; 0 if the budget runs out.
    pub(super) fn worth(&mut self, depth: i32) -> i32 {
        self.value(depth, 0, -WIN, WIN).unwrap_or(0)
    }

    /// Searches each move, and brings any that beats those before it to the front.
    fn deepen(&mut self, moves: &mut [Point], depth: i32) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let value = self.after(moves[index], depth - 1, 0, (best, WIN), index > 0)?;
            if value > best {
                best = value;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The worth of playing `point`. With `doubt`, first only asks whether it beats `alpha`.
    fn after(
        &mut self,
        point: Point,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
        doubt: bool,
    ) -> Result<i32, Stopped> {
        let first_beta = if doubt { alpha + 1 } else { beta };
        self.position.play(point);
        let mut value = self.value(depth, ply + 1, -first_beta, -alpha);
        if matches!(value, Ok(value) if -value >= first_beta && -value < beta) {
            value = self.value(depth, ply + 1, -beta, -alpha);
        }
        self.position.undo();
        value.map(|value| -value)
    }

    fn value(&mut self, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Result<i32, Stopped> {
        if !self.thought.spend(WORK_PER_NODE) {
            return Err(Stopped);
        }
        let (me, foe) = (self.position.turn(), self.position.turn().other());
        if self.position.count(me, Threat::Five) > 0 {
            return Ok(WIN - ply - 1);
        }
        if self.position.count(foe, Threat::Five) > 0 {
            return match candidates(self.position)[..] {
                [block] if self.position.count(foe, Threat::Five) == 1 => {
                    self.after(block, depth, ply, (alpha, beta), false)
                }
                _ => Ok(ply + 2 - WIN),
            };
        }
        if self.position.can_force(me) {
            return Ok(WIN - ply - 3);
        }
        if depth <= 0 {
            return self.horizon(depth, ply, alpha, beta);
        }

        let memo = self.memos.get(&self.position.hash).copied();
        match memo {
            Some(memo) if memo.depth >= depth && memo.at_least >= beta => return Ok(memo.at_least),
            Some(memo) if memo.depth >= depth && memo.at_most <= alpha => return Ok(memo.at_most),
            _ => {}
        }
        let mut moves = candidates(self.position);
        moves.truncate(WIDTH);
        if let Some(index) = moves.iter().position(|&point| memo.is_some_and(|memo| memo.best == Some(point)))
        {
            moves[..=index].rotate_right(1);
        }
        let (floor, mut best, mut best_move) = (alpha, if moves.is_empty() { 0 } else { -WIN }, None);
        for (index, point) in moves.into_iter().enumerate() {
            // A quiet move late in the order is seldom best, so it is first tried less deeply.
            let quiet = self.position.prospect(point, me).threat == Threat::None;
            let reduce = index >= 3 && depth >= 3 && quiet && best > -DECIDED;
            if reduce && self.after(point, depth - 3, ply, (alpha, alpha + 1), false)? <= alpha {
                continue;
            }
            let value = self.after(point, depth - 1, ply, (alpha, beta), index > 0)?;
            if value > best {
                (best, best_move) = (value, Some(point));
                alpha = alpha.max(value);
            }
            if alpha >= beta {
                break;
            }
        }
        let at_least = if best > floor { best } else { -WIN };
        let at_most = if best < beta { best } else { WIN };
        self.memos.insert(self.position.hash, Memo { depth, at_least, at_most, best: best_move });
        Ok(best)
    }

    /// The static worth, unless continuous fours win.
    fn horizon(&mut self, depth: i32, ply: i32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let me = self.position.turn();
        // Having the move is worth a share of one's own prospects.
        let standing = self.position.worth(me) * 5 / 4 - self.position.worth(me.other());
        let fours = self.position.count(me, Threat::Four) + self.position.count(me, Threat::FourThree);
        if standing >= beta || fours == 0 || depth <= -MAX_FOURS {
            return Ok(standing);
        }
        let promising =
            |&point: &Point| self.position.prospect(point, me).leads_on() && self.position.allows(point, me);
        for point in self.position.empty_points().filter(promising).collect::<Vec<_>>() {
            let value = self.after(point, depth - 1, ply, (alpha.max(DECIDED), WIN), false)?;
            if value > DECIDED {
                return Ok(value);
            }
        }
        Ok(standing)
    }
}

/// The points worth a thought, best guess first: wins, else forced blocks, else answers to an open
/// three, else all of them.
pub(super) fn candidates(position: &Position) -> Vec<Point> {
    let (me, foe) = (position.turn(), position.turn().other());
    let (win, block) = (position.count(me, Threat::Five) > 0, position.count(foe, Threat::Five) > 0);
    let (press, parry) = (position.can_force(me), position.can_force(foe));
    let mut ranked: Vec<_> = position
        .empty_points()
        .filter_map(|point| {
            let (mine, theirs) = (position.prospect(point, me), position.prospect(point, foe));
            let wanted = match () {
                () if win => mine.threat == Threat::Five,
                () if block => theirs.threat == Threat::Five,
                () if press => mine.threat == Threat::OpenFour,
                () if parry => mine.threat.is_four() || theirs.threat.is_four(),
                () => true,
            };
            wanted.then_some((Reverse(3 * mine.worth + 2 * theirs.worth), point))
        })
        .collect();
    if ranked.len() > ROOT_WIDTH {
        ranked.select_nth_unstable(ROOT_WIDTH);
        ranked.truncate(ROOT_WIDTH);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, point)| point).filter(|&point| position.allows(point, me)).collect()
}
