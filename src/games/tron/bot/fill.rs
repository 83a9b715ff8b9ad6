//! Filling one's own space, once no other rider can enter it.
//!
//! A whole ride is sketched along the walls, then reworked to take in the cells that it missed.
//! That is tried again and again, until a ride is as long as the chambers allow. Under closing
//! walls, a sketch takes the outer cells while it can, and saves the inner ones for last.

use std::cmp::Reverse;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    land::{Cell, Land, beside},
    survey::{self, Survey},
};
use crate::games::{Stopped, Thought};

/// Every so many rides start from the head. The others keep a part of the best one.
const FRESH_START: usize = 4;
const OFF_RIDE: u16 = u16::MAX;
/// A sketch dislikes a cell by this much for each of its exits, and so hugs the walls.
const EXIT_COST: i32 = 8;
/// Chance adds less than this to a cell's appeal: enough to outweigh one exit, but not two.
const WHIM: i32 = 2 * EXIT_COST;
/// A sketch surveys every step once the walls will take its cell within this many ticks.
const CLOSING_ALERT: u32 = 2;
/// How many holes are moved for each move of the ride's end.
const HOLES_PER_REWIRING: usize = 3;
/// How many steps are sketched in one unit of work, apart from their surveys.
const STEPS_PER_WORK: usize = 8;
/// How many cells of a ride are numbered anew in one unit of work.
const CELLS_PER_WORK: usize = 500;

/// The longest of at most `attempts` rides, from `head` on. Even a thought that has ended gives a
/// first step, if there is one.
pub(super) fn longest(land: Land, head: Cell, attempts: usize, thought: &mut Thought) -> Vec<Cell> {
    let mut ride = Ride::new(land, head);
    let space: Vec<_> = ride.land.reachable(head).collect();
    let bound = ride.survey.alone(&ride.land, 0, head).life as usize;
    // Reworking shifts cells to later ticks, at which the walls may have taken them.
    let is_hurried = space.iter().any(|&cell| ride.land.closes_at(cell) as usize <= bound);
    let mut best = vec![head];
    for attempt in 0..attempts {
        let kept = if attempt % FRESH_START == 0 { 1 } else { thought.rng.random_range(1..=best.len()) };
        ride.restart(&best[1..kept]);
        let mut effort = ride.sketch(Manner { varies: attempt > 0, is_hurried }, thought);
        if effort.is_ok() && !is_hurried {
            effort = ride.rework(&space, bound, thought);
        }
        if ride.cells.len() >= best.len() {
            best.clone_from(&ride.cells);
        }
        if effort.is_err() || best.len() > bound {
            break;
        }
    }
    best
}

#[derive(Clone, Copy)]
struct Manner {
    /// Whether chance has a say.
    varies: bool,
    /// Whether the walls will close on some of the space before it can all be ridden.
    is_hurried: bool,
}

/// How much a sketch likes a cell as its next step. Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    /// Whether there is a way on from it in the tick after.
    leads_on: bool,
    life: i32,
    steps: i32,
    urgency: Reverse<u32>,
    snugness: i32,
    cell: Cell,
}

/// Its cells are taken on the land.
struct Ride {
    land: Land,
    survey: Box<dyn Survey>,
    /// From the head on. A cell's place here is the tick in which it is entered.
    cells: Vec<Cell>,
    /// For each cell of the land, its place in `cells`.
    places: Vec<u16>,
}

impl Ride {
    fn new(land: Land, head: Cell) -> Self {
        let mut places = vec![OFF_RIDE; land.len()];
        places[head] = 0;
        Self { survey: survey::for_land(&land), land, cells: vec![head], places }
    }

    /// Begins anew, with these first steps.
    fn restart(&mut self, steps: &[Cell]) {
        for cell in self.cells.split_off(1) {
            self.release(cell);
        }
        self.insert(1, steps);
    }

    fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    fn place(&self, cell: Cell) -> Option<usize> {
        Some(self.places[cell]).filter(|&place| place != OFF_RIDE).map(usize::from)
    }

    fn insert(&mut self, place: usize, cells: &[Cell]) {
        for &cell in cells {
            self.land.take(cell);
        }
        self.cells.splice(place..place, cells.iter().copied());
        self.number_from(place);
    }

    fn number_from(&mut self, first: usize) {
        for (place, &cell) in self.cells.iter().enumerate().skip(first) {
            self.places[cell] = place as u16;
        }
    }

    fn release(&mut self, cell: Cell) {
        self.land.release(cell);
        self.places[cell] = OFF_RIDE;
    }

    /// Hugs the walls, and where the way forks for good, takes the side with the most room.
    fn sketch(&mut self, manner: Manner, thought: &mut Thought) -> Result<(), Stopped> {
        loop {
            let tick = self.cells.len() as u32;
            let needs_survey = self.needs_survey(manner);
            let mut best = None;
            for cell in beside(self.end()) {
                if self.land.is_open(cell, tick) {
                    best = best.max(Some(self.appeal(cell, needs_survey, manner, thought)));
                }
            }
            let Some(Appeal { cell, .. }) = best else { return Ok(()) };
            self.insert(self.cells.len(), &[cell]);
            if needs_survey || self.cells.len().is_multiple_of(STEPS_PER_WORK) {
                thought.spend(self.survey.take_work())?;
            }
        }
    }

    /// Whether the next step is a choice between spaces, or could end at a closing wall.
    fn needs_survey(&self, manner: Manner) -> bool {
        let (land, end) = (&self.land, self.end());
        let is_closing = land.closes_at(end) <= self.cells.len() as u32 + CLOSING_ALERT;
        // Any step can spoil a space. A survey of each would leave no time for reworking, but in a
        // hurry the very first step is the one that is ridden.
        let is_first = self.cells.len() == 1 && !manner.varies;
        land.exits(end) > 1 && (is_first || is_closing || land.is_fork(end))
    }

    fn appeal(&mut self, cell: Cell, needs_survey: bool, manner: Manner, thought: &mut Thought) -> Appeal {
        let tick = self.cells.len() as u32;
        let room = if needs_survey { self.survey.alone(&self.land, tick, cell) } else { Default::default() };
        let whim = if manner.varies { thought.rng.random_range(0..WHIM) } else { 0 };
        Appeal {
            leads_on: beside(cell).into_iter().any(|next| self.land.is_open(next, tick + 1)),
            life: room.life,
            steps: room.steps,
            urgency: Reverse(if manner.is_hurried { self.land.closes_at(cell) } else { 0 }),
            snugness: whim - EXIT_COST * self.land.exits(cell) as i32,
            cell,
        }
    }

    fn rework(&mut self, space: &[Cell], bound: usize, thought: &mut Thought) -> Result<(), Stopped> {
        let mut holes: Vec<Cell> = space.iter().copied().filter(|&cell| self.land.is_free(cell)).collect();
        for _ in 0..bound {
            holes.retain(|&hole| self.land.is_free(hole));
            if self.cells.len() > bound || holes.is_empty() {
                break;
            }
            for _ in 0..HOLES_PER_REWIRING {
                let index = thought.rng.random_range(0..holes.len());
                holes[index] = self.take_in(holes[index], thought);
            }
            self.rewire(thought);
            thought.spend(1 + (self.cells.len() / CELLS_PER_WORK) as u64)?;
        }
        Ok(())
    }

    /// Takes in a hole with its neighbour by a detour, or else swaps it for the cell across a
    /// corner, so that holes wander until they meet. Returns where the hole is then.
    fn take_in(&mut self, hole: Cell, thought: &mut Thought) -> Cell {
        if !self.land.is_free(hole) {
            return hole;
        }
        let mut corners = Vec::new();
        for from in beside(hole) {
            let Some(place) = self.place(from) else { continue };
            let Some(&next) = self.cells.get(place + 1) else { continue };
            let partner = hole + next - from;
            if self.land.is_free(partner) {
                self.insert(place + 1, &[hole, partner]);
                return hole;
            } else if self.place(partner) == Some(place + 2) {
                corners.push(place + 1);
            }
        }
        let Some(&place) = corners.choose(&mut thought.rng) else { return hole };
        let corner = std::mem::replace(&mut self.cells[place], hole);
        self.release(corner);
        self.land.take(hole);
        self.places[hole] = place as u16;
        corner
    }

    /// Joins the end to a cell beside it and turns the loose part round, so that the end wanders
    /// until it meets a hole.
    fn rewire(&mut self, thought: &mut Thought) {
        let beside = beside(self.end());
        if let Some(&hole) = beside.iter().find(|&&cell| self.land.is_free(cell)) {
            return self.insert(self.cells.len(), &[hole]);
        }
        if let Some(place) = self.place(beside[thought.rng.random_range(0..4)]) {
            self.cells[place + 1..].reverse();
            self.number_from(place + 1);
        }
    }
}
