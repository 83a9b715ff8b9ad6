//! Filling one's own space, once no other rider can enter it.
//!
//! A whole ride is sketched along the walls, then reworked to take in the cells that it missed.
//! That is tried again and again, until a ride is as long as the chambers allow.

use rand::{RngExt, seq::IndexedRandom};

use super::{claim::Cell, land::Land};
use crate::games::{Stopped, Thought, tron::Heading};

const MOST_RIDES: usize = 500;
/// Every so many rides start from the head. The others keep a part of the best one.
const FRESH_START: usize = 4;
const OFF_RIDE: usize = usize::MAX;

/// The first step of the longest ride that can be found.
pub(super) fn best(
    land: &mut Land,
    head: Cell,
    exits: Vec<Heading>,
    thought: &mut Thought,
) -> Option<Heading> {
    let bound = land.steps_from(head) as usize;
    let space = land.reached().to_vec();
    let exit = |land: &Land, ride: &[Cell]| {
        exits.iter().copied().find(|&exit| ride.get(1) == Some(&land.towards(head, exit)))
    };
    let mut best = vec![head];
    for attempt in 0..MOST_RIDES {
        let mut ride = Ride { cells: vec![head], places: vec![OFF_RIDE; land.len()], land };
        let kept = if attempt % FRESH_START == 0 { 1 } else { thought.rng.random_range(1..=best.len()) };
        ride.insert(1, &best[1..kept]);
        let effort = ride.sketch(attempt > 0, thought).and_then(|()| ride.rework(&space, bound, thought));
        let cells = ride.cells;
        cells[1..].iter().for_each(|&cell| land.set(cell, false));
        if cells.len() >= best.len() && exit(land, &cells).is_some() {
            best = cells;
        }
        if effort.is_err() || best.len() > bound {
            break;
        }
    }
    exit(land, &best).or(exits.first().copied())
}

/// Its cells are taken on the land.
struct Ride<'a> {
    land: &'a mut Land,
    /// From the head on.
    cells: Vec<Cell>,
    /// For each cell of the land, its place in `cells`.
    places: Vec<usize>,
}

impl Ride<'_> {
    fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    fn insert(&mut self, place: usize, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.land.set(cell, true));
        self.cells.splice(place..place, cells.iter().copied());
        self.number(place..self.cells.len());
    }

    fn number(&mut self, places: std::ops::Range<usize>) {
        places.for_each(|place| self.places[self.cells[place]] = place);
    }

    fn release(&mut self, cell: Cell) {
        self.land.set(cell, false);
        self.places[cell] = OFF_RIDE;
    }

    /// Hugs the walls, and where the way forks for good, takes the side with the most room.
    fn sketch(&mut self, varies: bool, thought: &mut Thought) -> Result<(), Stopped> {
        self.number(0..1);
        loop {
            let (end, mut work) = (self.end(), 1);
            let is_fork = self.land.is_fork(end);
            let mut best = None;
            for cell in self.land.beside(end) {
                if self.land.is_free(cell) {
                    let room = if is_fork { self.land.steps_from(cell) } else { 0 };
                    let whim = if varies { thought.rng.random_range(0..16) } else { 0 };
                    let exits = self.land.exits(cell) as i32;
                    work += u64::from(is_fork) * self.land.work();
                    best = best.max(Some((room, exits > 0, whim - 8 * exits, cell)));
                }
            }
            let Some((.., cell)) = best else { return Ok(()) };
            self.insert(self.cells.len(), &[cell]);
            thought.spend(work)?;
        }
    }

    fn rework(&mut self, space: &[Cell], bound: usize, thought: &mut Thought) -> Result<(), Stopped> {
        let mut holes: Vec<Cell> = space.iter().copied().filter(|&cell| self.land.is_free(cell)).collect();
        for _ in 0..bound {
            holes.retain(|&hole| self.land.is_free(hole));
            if self.cells.len() > bound || holes.is_empty() {
                break;
            }
            for _ in 0..3 {
                let index = thought.rng.random_range(0..holes.len());
                holes[index] = self.take_in(holes[index], thought);
            }
            self.rewire(thought);
            thought.spend(1)?;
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
        for from in self.land.beside(hole) {
            let place = self.places[from];
            let Some(&next) = place.checked_add(1).and_then(|next| self.cells.get(next)) else { continue };
            let partner = hole + next - from;
            if self.land.is_free(partner) {
                self.insert(place + 1, &[hole, partner]);
                return hole;
            } else if self.places[partner] == place + 2 {
                corners.push(place + 1);
            }
        }
        let Some(&place) = corners.choose(&mut thought.rng) else { return hole };
        let corner = std::mem::replace(&mut self.cells[place], hole);
        self.release(corner);
        self.land.set(hole, true);
        self.places[hole] = place;
        corner
    }

    /// Joins the end to a cell beside it and turns the loose part round, so that the end wanders
    /// until it meets a hole.
    fn rewire(&mut self, thought: &mut Thought) {
        let beside = self.land.beside(self.end());
        if let Some(&hole) = beside.iter().find(|&&cell| self.land.is_free(cell)) {
            return self.insert(self.cells.len(), &[hole]);
        }
        let place = self.places[beside[thought.rng.random_range(0..4)]];
        if place != OFF_RIDE {
            self.cells[place + 1..].reverse();
            self.number(place + 1..self.cells.len());
        }
    }
}
