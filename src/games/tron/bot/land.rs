//! A floor that moves can be tried on, and who would reach each of its cells first.

use super::{
    chambers::{Chambers, Territory},
    claim::{Cell, Claim, FREE, OWNERS, SHARED, TAKEN},
};
use crate::games::tron::{Heading, floor::Floor};

pub(super) struct Land {
    stride: usize,
    cells: Vec<Claim>,
    claims: Vec<Claim>,
    queue: Vec<Cell>,
    /// How many cells the last survey reached.
    reached: usize,
    chambers: Chambers,
}

impl Land {
    pub(super) fn new(floor: &Floor) -> Self {
        let cells: Vec<_> = floor.taken.iter().map(|&taken| if taken { TAKEN } else { FREE }).collect();
        Self {
            stride: floor.stride,
            claims: cells.clone(),
            queue: vec![0; cells.len() + OWNERS as usize],
            reached: 0,
            chambers: Chambers::new(cells.len(), floor.stride),
            cells,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// In the order of [`Heading::ALL`].
    pub(super) fn beside(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell + 1, cell + self.stride, cell - 1]
    }

    pub(super) fn towards(&self, cell: Cell, heading: Heading) -> Cell {
        self.beside(cell)[heading as usize]
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.cells[cell] == FREE
    }

    pub(super) fn exits(&self, cell: Cell) -> usize {
        self.beside(cell).into_iter().filter(|&near| self.is_free(near)).count()
    }

    /// Whether a cell's exits are not all joined round its corners.
    pub(super) fn is_fork(&self, cell: Cell) -> bool {
        let beside = self.beside(cell);
        let is_joined = |&way: &usize| {
            let (a, b) = (beside[way], beside[(way + 1) % 4]);
            [a, b, a + b - cell].into_iter().all(|cell| self.is_free(cell))
        };
        self.exits(cell) > 1 + (0..4).filter(is_joined).count()
    }

    pub(super) fn set(&mut self, cell: Cell, taken: bool) {
        self.cells[cell] = if taken { TAKEN } else { FREE };
    }

    /// Gives each cell to the head that reaches it first.
    pub(super) fn survey(&mut self, heads: &[Cell]) {
        self.claims.copy_from_slice(&self.cells);
        let (claims, queue) = (&mut self.claims[..], &mut self.queue[..]);
        for (owner, &head) in heads.iter().enumerate() {
            (claims[head], queue[owner]) = (owner as Claim, head);
        }
        let (mut next, mut end) = (0, heads.len());
        while next < end {
            let cell = queue[next];
            let claim = claims[cell] + OWNERS;
            for near in [cell - 1, cell + 1, cell - self.stride, cell + self.stride] {
                // Written without branches, which the processor could not foresee.
                let old = claims[near];
                queue[end] = near;
                end += usize::from(old == FREE);
                let is_tie = (old ^ claim).wrapping_sub(1) < OWNERS - 1;
                claims[near] = if is_tie { claim / OWNERS * OWNERS + SHARED } else { old.min(claim) };
            }
            next += 1;
        }
        self.reached = end;
    }

    pub(super) fn reached(&self) -> &[Cell] {
        &self.queue[..self.reached]
    }

    /// At most how many steps a lone rider could take from `head`.
    pub(super) fn steps_from(&mut self, head: Cell) -> i32 {
        self.survey(&[head]);
        self.territory(head).steps
    }

    /// The work of the last survey, with its chambers.
    pub(super) fn work(&self) -> u64 {
        1 + self.reached as u64 / 30
    }

    /// The territory of a head in the last survey.
    pub(super) fn territory(&mut self, head: Cell) -> Territory {
        self.chambers.measure(&self.claims, head)
    }

    /// How far `head` is from a cell beside each of the others, where it can get there.
    pub(super) fn distances(&mut self, head: Cell, others: impl Iterator<Item = Cell>) -> Vec<Option<Claim>> {
        self.survey(&[head]);
        let distance = |other| {
            let beside = self.beside(other).map(|cell| self.claims[cell]);
            beside.into_iter().filter(|&claim| claim != FREE && claim >= OWNERS).min()
        };
        others.map(distance).collect()
    }
}
