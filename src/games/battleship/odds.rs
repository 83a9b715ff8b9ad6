//! How likely each cell is to hold a ship, to someone who knows only the answers so far and takes
//! every fleet that fits them to be as likely as any other.
//!
//! There are too many fleets to count, so they are sampled. A fleet is laid a ship at a time, each
//! in a random berth that is still free. That favours fleets which leave few choices, so each counts
//! in proportion to the number of choices that were open on its way.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Answer, Cell, SIZE, Ship, Variant, Waters,
    grid::{Cells, cells_in},
};
use crate::games::Thought;

const CELLS: usize = (SIZE * SIZE) as usize;
/// Enough to be within a percent or two.
const MOST_FLEETS: usize = 4_000;
/// So many are tried even when the budget is spent.
const FEWEST_FLEETS: usize = 100;
const WORK_PER_FLEET: u64 = 3;

/// For each cell, in thousandths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Odds {
    chances: [u16; CELLS],
    /// The cells that some ship afloat has room to cover.
    possible: Cells,
}

#[derive(Clone, Copy)]
struct Berth {
    cells: Cells,
    /// What it leaves no other ship.
    claim: Cells,
}

impl Odds {
    pub const CERTAIN: u16 = 1_000;

    /// It never looks at the fleet, even if `waters` holds it.
    pub(crate) fn of(waters: &Waters, variant: Variant, thought: &mut Thought) -> Self {
        let wounds = waters.shot_cells(|shot| shot.answer != Answer::Miss) & !waters.cleared(variant);
        let mut ships: Vec<_> = waters
            .afloat(variant)
            .into_iter()
            .map(|number| berths(waters, variant, number, wounds))
            .collect();
        let possible = ships.iter().flatten().fold(0, |cells, berth| cells | berth.cells);
        let mut weights = [0.0; CELLS];
        let mut total = 0.0;
        for count in 0..MOST_FLEETS {
            if thought.spend(WORK_PER_FLEET).is_err() && count >= FEWEST_FLEETS {
                break;
            }
            let Some((cells, weight)) = lay(&mut ships, wounds, thought) else { continue };
            total += weight;
            for cell in cells_in(cells) {
                weights[index(cell)] += weight;
            }
        }
        let chance = |weight: f64| (f64::from(Self::CERTAIN) * weight / f64::max(total, 1.0)).round() as u16;
        Self { chances: weights.map(chance), possible }
    }

    /// 0 for a cell off the grid.
    pub fn at(&self, cell: Cell) -> u16 {
        if cell.is_on_grid() { self.chances[index(cell)] } else { 0 }
    }

    /// False only where it is certain that no ship lies, whatever the sampling found.
    pub fn is_possible(&self, cell: Cell) -> bool {
        self.possible & cell.bit() != 0
    }
}

fn index(cell: Cell) -> usize {
    cell.bit().trailing_zeros() as usize
}

/// Where the ship of this number could lie, were it the only one afloat.
fn berths(waters: &Waters, variant: Variant, number: usize, wounds: Cells) -> Vec<Berth> {
    let water = waters.shot_cells(|shot| shot.answer == Answer::Miss) | waters.cleared(variant);
    let named = waters.shot_cells(|shot| shot.ship == Some(number as u8));
    let fits = |berth: &Berth| {
        let is_afloat = berth.cells & !wounds != 0;
        let own_wounds = if variant == Variant::Russian { berth.cells & wounds } else { named };
        berth.cells & water == 0
            && is_afloat
            && berth.cells & wounds == own_wounds
            && berth.claim & wounds == own_wounds
    };
    let berth = |ship: Ship| Berth { cells: ship.cells(), claim: variant.claim(ship) };
    Ship::positions(variant.lengths()[number]).map(berth).filter(fits).collect()
}

/// One fleet's cells, and how much it counts. `None` if it came to a dead end. `ships` has the
/// berths of each ship, and is left in another order.
fn lay(ships: &mut [Vec<Berth>], wounds: Cells, thought: &mut Thought) -> Option<(Cells, f64)> {
    ships.shuffle(&mut thought.rng);
    let (mut cells, mut claimed, mut weight) = (0, 0, 1.0);
    for laid in 0..ships.len() {
        let left = &mut ships[laid..];
        // A wound needs a ship, which may be any of those left. After that it is the next one's turn.
        let wound = cells_in(wounds & !cells).next().map_or(0, Cell::bit);
        let candidates = if wound == 0 { 1 } else { left.len() };
        let is_free = |berth: &&Berth| berth.cells & claimed == 0 && berth.cells & wound == wound;
        let choices = || {
            (0..candidates)
                .flat_map(|ship| left[ship].iter().filter(is_free).map(move |berth| (ship, *berth)))
        };
        let count = choices().count();
        let (ship, berth) = choices().nth(thought.rng.random_range(0..count.max(1)))?;
        left.swap(0, ship);
        cells |= berth.cells;
        claimed |= berth.claim;
        weight *= count as f64;
    }
    (wounds & !cells == 0).then_some((cells, weight))
}
