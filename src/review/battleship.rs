//! Battleship: where ships were likeliest at each shot, and how much of a player's result was aim
//! and how much was luck.

use std::cmp::Reverse;

use super::{Course, Effort, Note, Turn, Verdict};
use crate::games::{
    self, Seat,
    battleship::{Action, Answer, Cell, Move, Odds, Shot, Variant, Waters},
};

/// A shot that gives up this much of a chance to hit, in thousandths, is a mistake.
const MISTAKE: u32 = 300;
/// Someone who forgets a wounded ship makes the same mistake at every shot, so only the worst are noted.
const MOST_NOTES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// By turn, the odds that its player faced. `None` for one in which nobody fired.
    pub odds: Vec<Option<Odds>>,
    /// By seat.
    pub gunners: [Gunner; 2],
}

/// One player's shots. Expected hits are in thousandths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gunner {
    pub shots: u32,
    pub hits: u32,
    /// From the cells that they chose.
    pub expected: u32,
    /// Had they fired at the likeliest cells each time, or at random.
    expected_at_best: u32,
    expected_at_random: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    pub fault: Fault,
    /// The chance that one of the shots would hit, and one of the better ones, in thousandths.
    pub chance: u16,
    pub best_chance: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No ship that was afloat had room there.
    NoRoom,
    /// A ship had been hit and not sunk.
    LeftWounded,
    Unlikely,
}

struct Volley<'a> {
    n: usize,
    seat: Seat,
    variant: Variant,
    target: &'a Waters,
    shots: &'a [Shot],
}

impl Gunner {
    /// From 0 for firing at random, or worse, to 100 for always firing at the likeliest cell.
    pub fn skill(self) -> u32 {
        let gained = self.expected.saturating_sub(self.expected_at_random);
        let to_gain = self.expected_at_best.saturating_sub(self.expected_at_random);
        (100 * gained).checked_div(to_gain).unwrap_or(0)
    }

    /// How many more hits they had than their aim deserved, in thousandths.
    pub fn luck(self) -> i32 {
        (self.hits * u32::from(Odds::CERTAIN)) as i32 - self.expected as i32
    }
}

pub(super) fn review(course: &Course, effort: &Effort) -> Option<(Vec<Note>, super::Findings)> {
    let volleys: Vec<_> = course.numbered().filter_map(|(n, turn)| Volley::of(n, turn)).collect();
    let all_odds = effort.each(&volleys, 100, effort.work(), |volley, thought| {
        Odds::of(volley.target, volley.variant, thought)
    })?;
    let mut findings = Findings { odds: vec![None; course.turns.len()], gunners: Default::default() };
    let mut mistakes = Vec::new();
    for (volley, odds) in volleys.iter().zip(all_odds) {
        volley.count(&odds, &mut findings.gunners[volley.seat.index()]);
        mistakes.extend(volley.mistake(&odds));
        findings.odds[volley.n - 1] = Some(odds);
    }
    mistakes.sort_by_key(|&(cost, _)| Reverse(cost));
    let worst_of =
        |seat| mistakes.iter().map(|(_, note)| note).filter(move |note| note.seat == seat).take(MOST_NOTES);
    Some((Seat::all(2).flat_map(worst_of).cloned().collect(), super::Findings::Battleship(findings)))
}

fn expected(odds: &Odds, cells: &[Cell]) -> u32 {
    cells.iter().map(|&cell| u32::from(odds.at(cell))).sum()
}

impl<'a> Volley<'a> {
    fn of(n: usize, turn: &'a Turn) -> Option<Self> {
        let (games::View::Battleship(view), games::Move::Battleship(Move(shots))) =
            (&turn.before, &turn.what)
        else {
            return None;
        };
        Some(Self { n, seat: turn.seat?, variant: view.variant, target: view.target()?, shots })
    }

    fn cells(&self) -> Vec<Cell> {
        self.shots.iter().map(|shot| shot.cell).collect()
    }

    /// As many cells as there were shots.
    fn likeliest(&self, odds: &Odds) -> Vec<Cell> {
        let mut open: Vec<_> = self.target.open(self.variant).collect();
        open.sort_by_key(|&cell| Reverse(odds.at(cell)));
        open.truncate(self.shots.len());
        open
    }

    fn count(&self, odds: &Odds, gunner: &mut Gunner) {
        let open: Vec<_> = self.target.open(self.variant).collect();
        let shots = self.shots.len() as u32;
        gunner.shots += shots;
        gunner.hits += self.shots.iter().filter(|shot| shot.answer != Answer::Miss).count() as u32;
        gunner.expected += expected(odds, &self.cells());
        gunner.expected_at_best += expected(odds, &self.likeliest(odds));
        gunner.expected_at_random += shots * expected(odds, &open) / open.len().max(1) as u32;
    }

    /// With how much of a chance it gave up.
    fn mistake(&self, odds: &Odds) -> Option<(u32, Note)> {
        let (cells, likeliest) = (self.cells(), self.likeliest(odds));
        let shots = cells.len().max(1) as u32;
        let (chance, best_chance) = (expected(odds, &cells) / shots, expected(odds, &likeliest) / shots);
        let cost = best_chance.saturating_sub(chance);
        let is_wounded = |shot: &Shot| {
            shot.answer == Answer::Hit && !self.target.sunk.iter().any(|ship| ship.covers(shot.cell))
        };
        let fault = match cost {
            _ if cells.iter().all(|&cell| !odds.is_possible(cell)) => Fault::NoRoom,
            ..MISTAKE => return None,
            _ if self.target.shots.iter().any(is_wounded) => Fault::LeftWounded,
            _ => Fault::Unlikely,
        };
        let reason = Reason { fault, chance: chance as u16, best_chance: best_chance as u16 };
        let note = Note {
            n: self.n,
            seat: self.seat,
            played: games::Action::Battleship(Action::Fire(cells)),
            verdict: Verdict::Mistake,
            better: vec![games::Action::Battleship(Action::Fire(likeliest))],
            reason: super::Reason::Battleship(reason),
        };
        Some((cost, note))
    }
}
