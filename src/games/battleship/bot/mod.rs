//! The Battleship bots.
//!
//! `easy` fires at random and often forgets a hit. `normal` hunts on a checkerboard and follows a
//! hit along its line. `hard` fires where the most ways to lay the remaining ships overlap.

mod density;

use rand::{RngExt, seq::SliceRandom};

use super::{Answer, Cell, Ship, Variant, Waters, grid::Cells};
use crate::games::{Level, Thought};

const EASY_FOLLOWS_UP: f64 = 0.35;
const FLEETS_TRIED: usize = 12;
const WORK_PER_FLEET: u64 = 1_000;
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
            Level::Hard => {
                let worth = density::worth(waters, variant, wounds, &salvo);
                open.iter().map(|cell| worth[cell.bit().trailing_zeros() as usize]).collect()
            }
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

/// `hard` hides its fleet from a shooter like itself: of a few random fleets, it takes the one that
/// lasts longest. Chance still picks the layout, so there is no habit to learn.
pub(super) fn place(variant: Variant, level: Level, thought: &mut Thought) -> Vec<Ship> {
    let mut best = (0, variant.random_fleet(&mut thought.rng));
    for _ in (0..FLEETS_TRIED).filter(|_| level == Level::Hard) {
        if thought.spend(WORK_PER_FLEET).is_err() {
            break;
        }
        let fleet = variant.random_fleet(&mut thought.rng);
        let shots = [(); 2].map(|()| shots_to_clear(&fleet, variant, level, thought));
        best = best.max((shots[0] + shots[1], fleet));
    }
    best.1
}

/// How many shots a bot needs to sink a fleet, firing one at a time.
pub(crate) fn shots_to_clear(fleet: &[Ship], variant: Variant, level: Level, thought: &mut Thought) -> usize {
    let mut waters = Waters { fleet: fleet.to_vec(), ..Waters::default() };
    while waters.sunk.len() < fleet.len() {
        waters.take(aim(&waters, variant, 1, level, thought)[0], variant);
    }
    waters.shots.len()
}
