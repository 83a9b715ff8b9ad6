//! The Battleship bots.
//!
//! `easy` fires at random and often forgets a hit. `normal` hunts on a checkerboard and follows a
//! hit along its line. `hard` fires where the most ways to lay the remaining ships overlap.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Answer, Cell, Ship, Variant, Waters,
    grid::{Cells, cells_in},
};
use crate::games::{Level, Thought};

const EASY_FOLLOWS_UP: f64 = 0.35;
/// How much likelier a position is for each hit that it explains, where hits have no names.
const HIT_WEIGHT: f32 = 200.0;
const STEPS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub(super) fn aim(
    waters: &Waters,
    variant: Variant,
    count: usize,
    level: Level,
    thought: &mut Thought,
) -> Vec<Cell> {
    let mut open: Vec<Cell> = waters.open(variant).collect();
    open.shuffle(&mut thought.rng);
    let wounds = waters.shot_cells(|shot| shot.answer != Answer::Miss) & !waters.cleared(variant);
    let mut salvo = Vec::new();
    for _ in 0..count {
        let worth: Vec<f32> = match level {
            Level::Easy => {
                let follows_up = thought.rng.random_bool(EASY_FOLLOWS_UP);
                open.iter().map(|&cell| f32::from(follows_up && line_to(cell, wounds) > 0)).collect()
            }
            Level::Normal => {
                let on_checkerboard = |cell: Cell| (cell.column + cell.row) % 2;
                open.iter()
                    .map(|&cell| f32::from(2 * line_to(cell, wounds) + on_checkerboard(cell)))
                    .collect()
            }
            Level::Hard => density(waters, variant, wounds, &salvo, &open),
        };
        let best = (0..open.len()).max_by(|&a, &b| worth[a].total_cmp(&worth[b]));
        salvo.extend(best.map(|index| open.remove(index)));
    }
    salvo
}

/// How many wounds lie in a row beside a cell, up to two.
fn line_to(cell: Cell, wounds: Cells) -> u8 {
    let row = |step| std::iter::successors(cell.step(step), move |cell| cell.step(step));
    STEPS
        .into_iter()
        .map(|step| row(step).take(2).take_while(|cell| wounds & cell.bit() != 0).count() as u8)
        .max()
        .unwrap_or(0)
}

/// For each open cell, how many ships are expected there. The salvo so far is assumed to miss, so
/// that its shots spread out.
fn density(waters: &Waters, variant: Variant, wounds: Cells, salvo: &[Cell], open: &[Cell]) -> Vec<f32> {
    let water = salvo
        .iter()
        .fold(waters.shot_cells(|shot| shot.answer == Answer::Miss), |cells, cell| cells | cell.bit());
    let blocked = water | waters.cleared(variant);
    let mut worth = [[0.0; 10]; 10];
    for number in waters.afloat(variant) {
        let named = waters.shot_cells(|shot| shot.ship == Some(number as u8));
        let weight = |ship: Ship| {
            let (cells, covered) = (ship.cells(), ship.cells() & wounds);
            let fits = match variant {
                Variant::Russian => ship.berth() & wounds == covered && covered != cells,
                Variant::Hasbro | Variant::Salvo => covered == named,
            };
            (fits && cells & blocked == 0).then(|| (cells, HIT_WEIGHT.powi(covered.count_ones() as i32)))
        };
        let ways: Vec<_> = Ship::positions(variant.lengths()[number]).filter_map(weight).collect();
        let total: f32 = ways.iter().map(|&(_, weight)| weight).sum();
        for (cells, weight) in ways {
            cells_in(cells)
                .for_each(|cell| worth[usize::from(cell.column)][usize::from(cell.row)] += weight / total);
        }
    }
    open.iter().map(|cell| worth[usize::from(cell.column)][usize::from(cell.row)]).collect()
}
