//! How much of its territory a rider can use.
//!
//! A cell whose loss would split the territory is a door between chambers. A rider fills a chamber
//! and leaves by one door, never to return, so only the best route through the chambers counts.
//! Steps alternate between the colours of a checkerboard, which bounds what one chamber gives.

use super::claim::{Cell, Claim, OWNERS, TAKEN};

/// While riders can still meet, open ground is worth more than corridors: a territory is worth so
/// much for each cell, and for each side of a cell that has a free neighbour.
const CELL_WORTH: i32 = 55;
const SIDE_WORTH: i32 = 97;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Territory {
    /// At most how many steps can be ridden in it.
    pub(super) steps: i32,
    pub(super) worth: i32,
    /// Whether it borders on cells that another rider reaches as soon or sooner.
    pub(super) has_front: bool,
}

/// The part of a chamber that has been walked so far.
#[derive(Debug, Clone, Copy, Default)]
struct Part {
    /// By colour.
    cells: [i32; 2],
    sides: i32,
    has_front: bool,
    /// The most steps beyond a door, by the door's colour.
    steps_beyond: [i32; 2],
    worth_beyond: i32,
    /// The same, with the way from the head to the door.
    worth_via_door: i32,
}

impl Part {
    fn join(&mut self, other: &Self) {
        self.cells = [0, 1].map(|colour| self.cells[colour] + other.cells[colour]);
        self.sides += other.sides;
        self.has_front |= other.has_front;
        self.steps_beyond = [0, 1].map(|colour| self.steps_beyond[colour].max(other.steps_beyond[colour]));
        self.worth_beyond = self.worth_beyond.max(other.worth_beyond);
        self.worth_via_door = self.worth_via_door.max(other.worth_via_door);
    }

    /// Adds a whole chamber that lies behind a door of this part, `distance` from the head.
    fn open_on(&mut self, chamber: &Self, distance: i32) {
        let (door, first) = (distance as usize % 2, (distance as usize + 1) % 2);
        let ending_on_door = 2 * chamber.cells[door].min(chamber.cells[first]);
        let ending_on_first = (2 * chamber.cells[first] - 1).min(2 * chamber.cells[door] + 1);
        let steps =
            (ending_on_door + chamber.steps_beyond[door]).max(ending_on_first + chamber.steps_beyond[first]);
        let own = CELL_WORTH * ending_on_door.max(ending_on_first) + SIDE_WORTH * chamber.sides;
        let way = CELL_WORTH * distance;
        // A chamber on the front cannot be filled at leisure: it is fought for, or given up.
        let worth = if chamber.has_front {
            own.max(chamber.worth_via_door - way)
        } else {
            own + chamber.worth_beyond
        };
        self.steps_beyond[door] = self.steps_beyond[door].max(steps);
        self.worth_beyond = self.worth_beyond.max(worth);
        self.worth_via_door = self.worth_via_door.max(worth + way);
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    cell: Cell,
    /// A bit for each neighbour that is still to be looked at.
    ways: u8,
    /// The earliest visit that this one, or any made from it, borders on.
    low: u32,
    part: Part,
}

/// Finds doors by Tarjan's depth-first walk. The walk has its own stack, as it can be very deep.
pub(super) struct Chambers {
    steps: [isize; 4],
    /// When each cell was visited. The clock runs on from walk to walk, so nothing needs clearing.
    visited: Vec<u32>,
    clock: u32,
    path: Vec<Visit>,
}

impl Chambers {
    pub(super) fn new(cells: usize, stride: usize) -> Self {
        let stride = stride as isize;
        Self { steps: [1, -1, stride, -stride], visited: vec![0; cells], clock: 0, path: Vec::new() }
    }

    pub(super) fn measure(&mut self, claims: &[Claim], head: Cell) -> Territory {
        if self.clock > u32::MAX / 2 {
            self.clock = 0;
            self.visited.fill(0);
        }
        let (start, owner) = (self.clock, claims[head]);
        let mut visit = self.enter(claims, head, owner, start);
        let mut has_front = visit.part.has_front;
        loop {
            while visit.ways != 0 {
                let near =
                    visit.cell.wrapping_add_signed(self.steps[visit.ways.trailing_zeros() as usize % 4]);
                visit.ways &= visit.ways - 1;
                if self.visited[near] <= start {
                    self.path.push(visit);
                    visit = self.enter(claims, near, owner, start);
                    has_front |= visit.part.has_front;
                }
            }
            let Some(mut from) = self.path.pop() else {
                return Territory {
                    steps: visit.part.steps_beyond[0],
                    worth: visit.part.worth_beyond,
                    has_front,
                };
            };
            if visit.low >= self.visited[from.cell] {
                from.part.open_on(&visit.part, (claims[from.cell] / OWNERS) as i32);
            } else {
                from.part.join(&visit.part);
                from.low = from.low.min(visit.low);
            }
            visit = from;
        }
    }

    #[inline]
    fn enter(&mut self, claims: &[Claim], cell: Cell, owner: Claim, start: u32) -> Visit {
        self.clock += 1;
        self.visited[cell] = self.clock;
        let mut visit = Visit { cell, low: self.clock, ..Visit::default() };
        let colour = (claims[cell] / OWNERS % 2) as i32;
        visit.part.cells = [1 - colour, colour];
        for (way, step) in self.steps.into_iter().enumerate() {
            let near = cell.wrapping_add_signed(step);
            let (claim, seen) = (claims[near], self.visited[near]);
            let (is_free, is_ours) = (claim > TAKEN, claim % OWNERS == owner);
            visit.part.sides += i32::from(is_free);
            visit.part.has_front |= is_free & !is_ours;
            visit.ways |= u8::from(is_free & is_ours & (seen <= start)) << way;
            visit.low = if seen > start { visit.low.min(seen) } else { visit.low };
        }
        visit
    }
}
