//! Where the ships probably are: every way to lay each of them that fits the answers so far.
//!
//! The weights were tuned for the fewest shots on uniformly random fleets.

use std::sync::LazyLock;

use crate::games::battleship::{Answer, Cell, SIZE, Ship, Variant, Waters, grid::Cells};

/// How much likelier a berth is if it explains a hit, where hits have no names.
const WOUNDED: f32 = 1_000.0;
/// Where ships cannot touch, a berth on the edge leaves more room for the rest of the fleet.
const ROOMY_EDGE: f32 = 1.5;
/// What it costs to fire where a sinking would have marked water for nothing, against 1 for a hit.
const WASTED_ON_RING: f32 = 0.25;
/// Ships of one cell can only be stumbled on, so they are left until last.
const BOATS: f32 = 0.2;
/// The favour for cells of the sparsest lattice that cannot miss the shortest ship.
const ON_LATTICE: f32 = 1.25;
/// The odds, before the first shot, that the other player hugs the edge, and how much likelier
/// each berth there is then.
const HUGGERS: f32 = 0.01;
const HUGGING: f32 = 20.0;

/// A number for each cell, in the order of the bits of [`Cells`].
type Chart = [f32; (SIZE * SIZE) as usize];

/// One way to lay a ship.
struct Berth {
    cells: Cells,
    ring: Cells,
    is_on_edge: bool,
}

/// By length.
static BERTHS: LazyLock<[Vec<Berth>; 6]> = LazyLock::new(|| {
    let berth = |ship: Ship| Berth {
        cells: ship.cells(),
        ring: ship.berth() & !ship.cells(),
        is_on_edge: is_on_edge(ship),
    };
    std::array::from_fn(|length| Ship::positions(length as u8).map(berth).collect())
});

/// By length, the sets of diagonals that every ship of that length crosses once.
static LATTICES: LazyLock<[Vec<Cells>; 6]> = LazyLock::new(|| {
    std::array::from_fn(|length| {
        let length = length as u8;
        let lattice = |(slope, offset): (u8, u8)| {
            Cell::all()
                .filter(|cell| (cell.column + slope * cell.row) % length == offset)
                .map(Cell::bit)
                .sum()
        };
        (0..length).flat_map(|offset| [(1, offset), (length - 1, offset)]).map(lattice).collect()
    })
});

fn is_on_edge(Ship { bow, stern }: Ship) -> bool {
    let is_outer = |a, b| a == b && (a == 0 || a == SIZE - 1);
    is_outer(bow.row, stern.row) || is_outer(bow.column, stern.column)
}

fn bits(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (cells != 0).then(|| cells.trailing_zeros() as usize).inspect(|_| cells &= cells - 1)
    })
}

/// The berths that are left for a ship, or for several that cannot be told apart.
struct Ways {
    length: u8,
    ships: i32,
    berths: Vec<&'static Berth>,
}

/// What a shot at each cell is worth. The salvo so far is assumed to miss, so that its shots spread.
pub(super) fn worth(waters: &Waters, variant: Variant, wounds: Cells, salvo: &[Cell]) -> Chart {
    let misses = waters.shot_cells(|shot| shot.answer == Answer::Miss);
    let blocked = salvo.iter().fold(misses | waters.cleared(variant), |cells, cell| cells | cell.bit());
    let (fleet, is_russian) = (ways(waters, variant, wounds, blocked), variant == Variant::Russian);
    let hugger_odds = hugger_odds(&fleet, &waters.sunk);
    let mut chart = [0.0; _];
    for ways in &fleet {
        let odds =
            if ways.length > 1 { hugger_odds / hugger_weight(ways.berths.iter().copied()) } else { 0.0 };
        let edge = (1.0 + odds * HUGGING) / (1.0 + odds) * if is_russian { ROOMY_EDGE } else { 1.0 };
        let weight = |berth: &Berth| {
            (if berth.is_on_edge { edge } else { 1.0 })
                * if berth.cells & wounds == 0 { 1.0 } else { WOUNDED }
        };
        let total: f32 = ways.berths.iter().map(|berth| weight(berth)).sum();
        for berth in &ways.berths {
            let share =
                ways.ships as f32 * weight(berth) / total * if ways.length == 1 { BOATS } else { 1.0 };
            bits(berth.cells).for_each(|cell| chart[cell] += share);
            if is_russian && ways.length > 1 {
                bits(berth.ring & !blocked).for_each(|cell| chart[cell] -= WASTED_ON_RING * share);
            }
        }
    }
    if let Some(shortest) = fleet.last().filter(|_| wounds == 0 && !is_russian) {
        let possible = shortest.berths.iter().fold(0, |cells, berth| cells | berth.cells);
        let lattices = LATTICES[usize::from(shortest.length)].iter().map(|lattice| lattice & possible);
        bits(lattices.min_by_key(|cells| cells.count_ones()).unwrap_or(0))
            .for_each(|cell| chart[cell] *= ON_LATTICE);
    }
    chart
}

/// For the ships afloat, longest first.
fn ways(waters: &Waters, variant: Variant, wounds: Cells, blocked: Cells) -> Vec<Ways> {
    let mut fleet: Vec<Ways> = Vec::new();
    for number in waters.afloat(variant) {
        let (length, named) =
            (variant.lengths()[number], waters.shot_cells(|shot| shot.ship == Some(number as u8)));
        let fits = |berth: &&Berth| {
            let covered = berth.cells & wounds;
            berth.cells & blocked == 0
                && match variant {
                    Variant::Russian => berth.ring & wounds == 0 && covered != berth.cells,
                    Variant::Hasbro | Variant::Salvo => covered == named,
                }
        };
        match fleet.last_mut() {
            Some(twins) if twins.length == length && variant == Variant::Russian => twins.ships += 1,
            _ => fleet.push(Ways {
                length,
                ships: 1,
                berths: BERTHS[usize::from(length)].iter().filter(fits).collect(),
            }),
        }
    }
    fleet.retain(|ways| !ways.berths.is_empty());
    fleet
}

/// The mean weight of some berths, to someone who hugs the edge.
fn hugger_weight<'a>(berths: impl ExactSizeIterator<Item = &'a Berth>) -> f32 {
    let count = berths.len() as f32;
    1.0 + (HUGGING - 1.0) * berths.filter(|berth| berth.is_on_edge).count() as f32 / count
}

/// The odds that the other player hugs the edge, given where ships were and were not found.
fn hugger_odds(fleet: &[Ways], sunk: &[Ship]) -> f32 {
    let afloat =
        fleet.iter().map(|ways| (ways.length, hugger_weight(ways.berths.iter().copied()), ways.ships));
    let sunk = sunk.iter().map(|&ship| (ship.length(), if is_on_edge(ship) { HUGGING } else { 1.0 }, 1));
    let evidence = |(length, weight, ships): (u8, f32, i32)| {
        let all = BERTHS.get(usize::from(length)).filter(|_| length > 1)?;
        Some((weight / hugger_weight(all.iter())).powi(ships))
    };
    HUGGERS * afloat.chain(sunk).filter_map(evidence).product::<f32>()
}
