//! Who reaches each free cell first.

use crate::games::{
    Seat,
    tron::{Spot, View, floor::Floor},
};

/// A floor shared out among those who still ride, each at a cell a tick.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Territories {
    width: u8,
    /// Row by row.
    owners: Vec<Option<Seat>>,
    /// By seat.
    cells: Vec<u32>,
}

impl Territories {
    /// `None` for a cell that is taken, off the floor, out of reach, or reached by several at once.
    pub fn owner(&self, Spot(x, y): Spot) -> Option<Seat> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        *self.owners.get(index).filter(|_| x < self.width)?
    }

    /// By seat, how many free cells it reaches first; 0 for a rider that has crashed.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }
}

/// The territories in a sound view. It floods the floor once.
pub fn territories(view: &View) -> Territories {
    let arena = &view.arena;
    let riding: Vec<_> = arena.riding().collect();
    let heads: Vec<_> = riding.iter().map(|seat| arena.riders[seat.index()].head).collect();
    let floor = Floor::new(arena);
    let claims = floor.territories(&heads);
    let mut owners = Vec::with_capacity(claims.owners.len());
    let mut cells = vec![0; arena.riders.len()];
    for y in 0..arena.height {
        for x in 0..arena.width {
            let owner = claims.owners[floor.index(Spot(x, y))].map(|place| riding[usize::from(place)]);
            if let Some(seat) = owner {
                cells[seat.index()] += 1;
            }
            owners.push(owner);
        }
    }
    Territories { width: arena.width, owners, cells }
}
