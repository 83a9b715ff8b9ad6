//! How much of its territory a rider can use.
//!
//! A cell whose loss would split the territory is a door between chambers. A rider fills a chamber
//! and leaves by one door, never to return, so only the best route through the chambers counts.
//! Steps alternate between the colours of a checkerboard, which bounds what one chamber gives.
//!
//! Doors are found by Tarjan's depth-first walk. Only a narrow cell can be one: a cell whose
//! neighbours are not all joined round its corners. So the walk takes each narrow cell alone, but
//! a whole run of other cells along a row in one go.

use std::mem;

use super::{
    land::{Cell, column_of, row_of},
    row::Row,
};

/// A rider's front is where its territory borders on cells that another reaches as soon or sooner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Territory {
    /// At most how many steps can be ridden in it.
    pub(super) steps: i32,
    /// At most how many ticks: fewer than the steps if the walls close in, or its rider is boosted.
    pub(super) life: i32,
    pub(super) route: Route,
    pub(super) cells: i32,
    /// How many of its cells lie on the front, the head included.
    pub(super) front: i32,
    /// How many chambers lie beside the head.
    pub(super) choices: i32,
    /// How many cells lie within a few steps of the head.
    pub(super) near: i32,
}

/// The most that one route through chambers gives, by each of several measures.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Route {
    /// How many pairs of its cells are neighbours. Open ground has two to a cell, a corridor one.
    pub(super) links: i32,
    /// Steps, if a chamber on the front must be either fought for or given up for those behind it.
    pub(super) pressed_steps: i32,
    /// Links, on the same terms.
    pub(super) pressed_links: i32,
}

impl Route {
    fn best(self, other: Self) -> Self {
        Self {
            links: self.links.max(other.links),
            pressed_steps: self.pressed_steps.max(other.pressed_steps),
            pressed_links: self.pressed_links.max(other.pressed_links),
        }
    }
}

/// The part of a chamber that has been walked so far.
#[derive(Debug, Clone, Copy, Default)]
struct Part {
    /// By colour.
    cells: [i32; 2],
    links: i32,
    has_front: bool,
    /// The most steps beyond a door, by the door's colour.
    steps_beyond: [i32; 2],
    beyond: Route,
}

impl Part {
    fn join(&mut self, other: &Self) {
        for colour in 0..2 {
            self.cells[colour] += other.cells[colour];
            self.steps_beyond[colour] = self.steps_beyond[colour].max(other.steps_beyond[colour]);
        }
        self.links += other.links;
        self.has_front |= other.has_front;
        self.beyond = self.beyond.best(other.beyond);
    }

    /// Adds a whole chamber that lies behind a door of this part. `door` is the door's colour.
    fn open_on(&mut self, chamber: &Self, door: usize) {
        let first = 1 - door;
        let ending_on_door = 2 * chamber.cells[door].min(chamber.cells[first]);
        let ending_on_first = (2 * chamber.cells[first] - 1).min(2 * chamber.cells[door] + 1);
        let steps =
            (ending_on_door + chamber.steps_beyond[door]).max(ending_on_first + chamber.steps_beyond[first]);
        self.steps_beyond[door] = self.steps_beyond[door].max(steps);

        let own_steps = ending_on_door.max(ending_on_first);
        let mut route = chamber.beyond;
        route.links += chamber.links;
        if chamber.has_front {
            route.pressed_steps = route.pressed_steps.max(own_steps);
            route.pressed_links = route.pressed_links.max(chamber.links);
        } else {
            route.pressed_steps += own_steps;
            route.pressed_links += chamber.links;
        }
        self.beyond = self.beyond.best(route);
    }
}

/// A run that the walk has entered and not yet left.
#[derive(Clone, Copy)]
struct Visit<R> {
    y: usize,
    run: R,
    /// How many runs were entered before it.
    order: u16,
    /// The earliest run that this one, or any entered from it, borders on.
    low: u16,
    part: Part,
}

/// The walk has its own stack, as it can be very deep.
pub(super) struct Chambers<R> {
    /// The cells that may be walked, and the head.
    own: Vec<R>,
    unseen: Vec<R>,
    narrow: Vec<R>,
    /// The last cell of each run.
    ends: Vec<R>,
    front: Vec<R>,
    /// The order of each run that was entered, at its last cell. Only those of this walk are read,
    /// so nothing needs clearing.
    orders: Vec<u16>,
    path: Vec<Visit<R>>,
    /// How many runs this walk has entered, and what they add up to.
    entered: u16,
    found: Territory,
    runs_walked: u64,
}

impl<R: Row> Chambers<R> {
    pub(super) fn new(rows: usize) -> Self {
        let empty = vec![R::EMPTY; rows];
        Self {
            own: empty.clone(),
            unseen: empty.clone(),
            narrow: empty.clone(),
            ends: empty.clone(),
            front: empty,
            orders: vec![0; rows * R::BITS as usize],
            path: Vec::new(),
            entered: 0,
            found: Territory::default(),
            runs_walked: 0,
        }
    }

    /// The territory of those `own` cells that are joined to `head`. Its front lies beside `foreign`.
    pub(super) fn measure(&mut self, own: &[R], foreign: &[R], head: Cell) -> Territory {
        self.prepare(own, foreign, head);
        let mut visit = self.enter(row_of(head), column_of(head));
        loop {
            while let Some((y, x)) = self.unseen_beside(&visit) {
                self.found.choices += i32::from(self.path.is_empty());
                self.path.push(visit);
                visit = self.enter(y, x);
            }
            let Some(mut from) = self.path.pop() else { break };
            if visit.low >= from.order && self.narrow[from.y] & from.run != R::EMPTY {
                from.part.open_on(&visit.part, colour(from.y, from.run.first()));
            } else {
                from.part.join(&visit.part);
                from.low = from.low.min(visit.low);
            }
            visit = from;
        }
        self.runs_walked += u64::from(self.entered);
        let steps = visit.part.steps_beyond[colour(row_of(head), column_of(head))];
        let rows = self.own.iter().zip(&self.unseen).zip(&self.front);
        let front = rows.map(|((&own, &unseen), &front)| (own & !unseen & front).count()).sum();
        let cells = self.found.cells - 1;
        Territory { steps, life: steps, route: visit.part.beyond, cells, front, ..self.found }
    }

    /// Row `y` of the territory that was measured last, with its head.
    pub(super) fn walked(&self, y: usize) -> R {
        self.own[y] & !self.unseen[y]
    }

    pub(super) fn take_runs_walked(&mut self) -> u64 {
        mem::take(&mut self.runs_walked)
    }

    fn prepare(&mut self, own: &[R], foreign: &[R], head: Cell) {
        let (head_row, head_column) = (row_of(head), R::column(column_of(head)));
        self.own.copy_from_slice(own);
        self.own[head_row] = self.own[head_row] | head_column;
        self.unseen.copy_from_slice(&self.own);
        for (narrow, rows) in self.narrow[1..].iter_mut().zip(self.own.windows(3)) {
            *narrow = narrow_cells(rows[0], rows[1], rows[2]);
        }
        // The head is the first door: a rider leaves it one way only.
        self.narrow[head_row] = self.narrow[head_row] | head_column;
        for ((ends, &own), &narrow) in self.ends.iter_mut().zip(&self.own).zip(&self.narrow) {
            let wide = own & !narrow;
            *ends = own & !(wide & wide >> 1);
        }
        for (front, rows) in self.front[1..].iter_mut().zip(foreign.windows(3)) {
            *front = rows[0] | rows[1].beside() | rows[2];
        }
        self.entered = 0;
        self.found = Territory::default();
    }

    /// The row and column of a cell beside the run that has not been walked.
    #[inline]
    fn unseen_beside(&self, &Visit { y, run, .. }: &Visit<R>) -> Option<(usize, u32)> {
        for (y, cells) in [(y - 1, run), (y + 1, run), (y, run.beside())] {
            let unseen = self.unseen[y] & cells;
            if unseen != R::EMPTY {
                return Some((y, unseen.first()));
            }
        }
        None
    }

    /// Enters the run that holds column `x` of row `y`.
    #[inline(always)]
    fn enter(&mut self, y: usize, x: u32) -> Visit<R> {
        let last = x + (self.ends[y] >> x).first();
        let earlier_breaks = (self.ends[y] | !self.own[y]) & !(!R::EMPTY << x);
        let first = (earlier_breaks << 1 | R::column(0)).last();
        let run = R::span(first, last);
        let order = self.entered;
        self.entered += 1;
        self.orders[y * R::BITS as usize + last as usize] = order;
        self.unseen[y] = self.unseen[y] & !run;

        let length = (last + 1 - first) as i32;
        let mut part = Part::default();
        let odd_cells = (length + colour(y, first) as i32) / 2;
        part.cells = [length - odd_cells, odd_cells];
        // Each link is counted at its left or upper cell.
        part.links = length - i32::from(self.own[y] >> 1 & R::column(last) == R::EMPTY);
        part.links += (self.own[y + 1] & run).count();
        part.has_front = self.front[y] & run != R::EMPTY;
        self.found.cells += length;

        let low = self
            .earliest(y - 1, run)
            .min(self.earliest(y + 1, run))
            .min(self.earliest(y, run.beside() & !run));
        Visit { y, run, order, low, part }
    }

    /// The order of the earliest run that holds one of these cells of row `y`.
    #[inline(always)]
    fn earliest(&self, y: usize, cells: R) -> u16 {
        let mut seen = self.walked(y) & cells;
        let mut earliest = u16::MAX;
        while seen != R::EMPTY {
            let x = seen.first();
            let last = x + (self.ends[y] >> x).first();
            earliest = earliest.min(self.orders[y * R::BITS as usize + last as usize]);
            seen = seen & !R::span(0, last);
        }
        earliest
    }
}

fn colour(y: usize, x: u32) -> usize {
    (y + x as usize) % 2
}

/// The cells of `row` whose neighbours fall into two or more groups, going round by the corners.
#[inline]
fn narrow_cells<R: Row>(above: R, row: R, below: R) -> R {
    let (east, west) = (row >> 1, row << 1);
    // Going clockwise, a group ends at a neighbour that is not joined to the next one.
    let ends_north = above & !(above >> 1 & east);
    let ends_east = east & !(below >> 1 & below);
    let ends_south = below & !(below << 1 & west);
    let ends_west = west & !(above << 1 & above);
    let two_or_more =
        ends_north & ends_east | ends_south & ends_west | (ends_north | ends_east) & (ends_south | ends_west);
    row & two_or_more
}
