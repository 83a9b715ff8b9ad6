//! An arena as a plain grid of free cells, for measuring space.

use super::{Arena, Block, Heading, Spot};

/// Which cells are taken, row by row, with a taken border all round.
#[derive(Clone)]
pub(super) struct Floor {
    pub(super) taken: Vec<bool>,
    pub(super) stride: usize,
}

/// Who reaches the cells of a floor first. Heads are counted by their place in a list.
pub(super) struct Claims {
    /// By [`Floor::index`]; `None` for a cell that is taken, out of reach, or reached by several at once.
    pub(super) owners: Vec<Option<u8>>,
    /// How many cells each head has, with its own.
    pub(super) sizes: Vec<i32>,
    pub(super) first_meets_another: bool,
}

impl Floor {
    pub(super) fn new(arena: &Arena) -> Self {
        let stride = usize::from(arena.width) + 2;
        let mut floor = Self { taken: vec![true; stride * (usize::from(arena.height) + 2)], stride };
        let whole = Block(Spot(0, 0), Spot(arena.width - 1, arena.height - 1));
        whole.spots().for_each(|spot| floor.set(spot, !arena.is_inside(spot)));
        let blocks = arena.walls.iter().copied().chain(arena.riders.iter().flat_map(|rider| rider.trail()));
        blocks.flat_map(Block::spots).for_each(|spot| floor.set(spot, true));
        floor
    }

    pub(super) fn index(&self, Spot(x, y): Spot) -> usize {
        usize::from(y.wrapping_add(1)) * self.stride + usize::from(x.wrapping_add(1))
    }

    fn set(&mut self, spot: Spot, taken: bool) {
        let index = self.index(spot);
        self.taken[index] = taken;
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.taken.get(self.index(spot)) == Some(&false)
    }

    pub(super) fn exits(&self, from: Spot) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&heading| self.is_free(from.towards(heading)))
    }

    /// Gives each cell to the head that reaches it before any other.
    pub(super) fn territories(&self, heads: &[Spot]) -> Claims {
        const WALL: u8 = u8::MAX;
        const FREE: u8 = WALL - 1;
        const SHARED: u8 = WALL - 2;

        let mut cells: Vec<(u8, u16)> =
            self.taken.iter().map(|&taken| (if taken { WALL } else { FREE }, 0)).collect();
        let mut queue: Vec<usize> = heads.iter().map(|&head| self.index(head)).collect();
        queue.iter().zip(0..).for_each(|(&index, owner)| cells[index] = (owner, 0));
        let (mut sizes, mut contested, mut next) = (vec![0; heads.len()], false, 0);
        while let Some(&index) = queue.get(next) {
            next += 1;
            let (owner, distance) = cells[index];
            if let Some(size) = sizes.get_mut(usize::from(owner)) {
                *size += 1;
            }
            for near in [index - 1, index + 1, index - self.stride, index + self.stride] {
                match cells[near] {
                    (FREE, _) => {
                        cells[near] = (owner, distance + 1);
                        queue.push(near);
                    }
                    (other, far) if other != WALL && other != owner => {
                        contested |= owner == 0 || other == 0;
                        cells[near].0 = if far == distance + 1 { SHARED } else { other };
                    }
                    _ => {}
                }
            }
        }
        let owner = |(owner, distance)| (owner < SHARED && distance > 0).then_some(owner);
        Claims { owners: cells.into_iter().map(owner).collect(), sizes, first_meets_another: contested }
    }
}
