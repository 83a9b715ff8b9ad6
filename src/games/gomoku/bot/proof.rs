//! Proves a win by threats: every move of the attacker is a four or a three, and every answer to it
//! is tried. The network only says which attacks are worth trying, so it can hide a win but never
//! invent one.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    casual,
    lines::Square,
    network::{Evaluator, Network, Query},
    position::Position,
    prospect::Threat,
    threats::Pressure,
};
use crate::games::{Stopped, Thought, gomoku::Variant};

/// The most threats in a row that are looked for.
const LONGEST: u8 = 16;
/// Up to so many threats, every attack is tried, so that a short win is never missed or drawn out.
const EXHAUSTIVE: u8 = 3;
/// In a longer attack, a threat is passed over if it is this much less promising than the best,
/// and so is a position that is worth less than this.
const UNPROMISING: i32 = 3 * Query::ONE;
const STALLED: i32 = -100;

#[derive(Clone, Copy)]
enum Known {
    /// The attacker wins from here, with so many plies to the five.
    Wins { square: Square, plies: u32 },
    /// No win was found with so many threats left.
    Fails { threats: u8 },
}

pub(super) struct Prover<'a> {
    position: &'a mut Position,
    thought: &'a mut Thought,
    evaluator: Evaluator<'static>,
    /// By the hash of a position in which the attacker moves.
    known: HashMap<u64, Known>,
    is_selective: bool,
    /// Under Caro and Renju, a stone that blocks nothing can still close a row or make a point forbidden.
    tries_every_answer: bool,
}

impl<'a> Prover<'a> {
    pub(super) fn new(position: &'a mut Position, thought: &'a mut Thought) -> Self {
        Self {
            evaluator: Evaluator::new(Network::trained(), position.size()),
            known: HashMap::new(),
            is_selective: false,
            tries_every_answer: matches!(position.variant, Variant::Caro | Variant::Renju),
            position,
            thought,
        }
    }

    /// A win for the side to move, as the moves of both sides up to the five.
    pub(super) fn win(&mut self) -> Option<Vec<Square>> {
        self.deepen(Self::attack)?;
        self.line()
    }

    /// Whether the side to move faces a threat that it cannot escape.
    pub(super) fn is_lost(&mut self) -> bool {
        self.deepen(Self::defend).is_some()
    }

    fn deepen(&mut self, search: fn(&mut Self, u8) -> Result<Option<u32>, Stopped>) -> Option<u32> {
        for threats in 0..=LONGEST {
            self.is_selective = threats > EXHAUSTIVE;
            if let Some(plies) = search(self, threats).ok()? {
                return Some(plies);
            }
        }
        None
    }

    /// The plies in which the side to move wins, with at most so many threats before its five.
    fn attack(&mut self, threats: u8) -> Result<Option<u32>, Stopped> {
        self.thought.spend(1)?;
        let hash = self.position.hash();
        match self.known.get(&hash) {
            Some(&Known::Wins { plies, .. }) => return Ok(Some(plies)),
            Some(&Known::Fails { threats: tried }) if tried >= threats => return Ok(None),
            _ => {}
        }
        let pressure = self.position.pressure();
        // Blocking the defender's own four uses up none of the attack.
        let left = if pressure == Pressure::Block { Some(threats) } else { threats.checked_sub(1) };
        for square in self.attacks(pressure, threats) {
            let plies = match (pressure, left) {
                (Pressure::Wins(1), _) => Some(0),
                (_, Some(left)) => self.after(square, |prover| prover.defend(left))?,
                (_, None) => None,
            };
            if let Some(plies) = plies {
                self.known.insert(hash, Known::Wins { square, plies: plies + 1 });
                return Ok(Some(plies + 1));
            }
        }
        self.known.insert(hash, Known::Fails { threats });
        Ok(None)
    }

    /// The moves that keep the attack going, the most promising first.
    fn attacks(&mut self, pressure: Pressure, threats: u8) -> Vec<Square> {
        let position = &*self.position;
        let me = position.turn();
        let mut moves = match pressure {
            Pressure::Wins(1 | 3) | Pressure::Block => return position.candidates(),
            Pressure::Loses(_) => return Vec::new(),
            // Without an open four to make, it takes at least two threats to win.
            _ if threats < 2 => return Vec::new(),
            Pressure::Wins(_) | Pressure::Parry | Pressure::Free => position.candidates(),
        };
        moves.retain(|&square| position.threat(square, me) >= Threat::Three);
        let _ = self.thought.spend(1);
        let verdict = self.evaluator.evaluate(position);
        let query = self.evaluator.query(position, &verdict);
        moves.sort_by_cached_key(|&square| Reverse(query.promise(square)));
        if self.is_selective && threats > EXHAUSTIVE {
            let best = moves.first().map_or(0, |&square| query.promise(square));
            moves.retain(|&square| verdict.worth > STALLED && query.promise(square) > best - UNPROMISING);
        }
        moves
    }

    /// The longest that the side to move can last, if every answer loses.
    fn defend(&mut self, threats: u8) -> Result<Option<u32>, Stopped> {
        self.thought.spend(1)?;
        if matches!(self.position.pressure(), Pressure::Wins(_) | Pressure::Free) {
            return Ok(None);
        }
        let mut longest = 0;
        for answer in self.answers() {
            let Some(plies) = self.after(answer, |prover| prover.attack(threats))? else { return Ok(None) };
            longest = longest.max(plies + 1);
        }
        // With no move at all, the board is full and the game is drawn.
        Ok((longest > 0).then_some(longest))
    }

    /// The answers to a threat that might do some good, likely ones first, and else any one move.
    fn answers(&self) -> Vec<Square> {
        let position = &*self.position;
        let mut answers = position.candidates();
        answers.sort_by_key(|&square| Reverse(casual::looks(position, square)));
        let others = position.near().filter(|&square| position.allows(square, position.turn()));
        if self.tries_every_answer {
            let others: Vec<_> = others.filter(|square| !answers.contains(square)).collect();
            answers.extend(others);
        } else if answers.is_empty() {
            answers.extend(others.take(1));
        }
        answers
    }

    fn after<T>(&mut self, square: Square, go_on: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(square);
        let result = go_on(self);
        self.position.undo();
        result
    }

    fn known_win(&self) -> Option<(Square, u32)> {
        match *self.known.get(&self.position.hash())? {
            Known::Wins { square, plies } => Some((square, plies)),
            Known::Fails { .. } => None,
        }
    }

    /// Follows a proof, against the defence that lasts longest. The defender's own fours only put
    /// off the end and clutter the board, so they are played only when nothing else answers.
    fn line(&mut self) -> Option<Vec<Square>> {
        let (square, plies) = self.known_win()?;
        if plies == 1 {
            return Some(vec![square]);
        }
        self.after(square, |prover| {
            let defender = prover.position.turn();
            let likely = prover.position.candidates();
            let answer = prover.answers().into_iter().rev().max_by_key(|&answer| {
                let is_four = prover.position.threat(answer, defender) >= Threat::Four;
                let plies = prover.after(answer, |prover| prover.known_win().map(|(_, plies)| plies));
                (likely.contains(&answer), !is_four, plies)
            })?;
            let rest = prover.after(answer, Self::line)?;
            Some([vec![square, answer], rest].concat())
        })
    }
}
