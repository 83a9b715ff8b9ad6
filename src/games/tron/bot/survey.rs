//! Who reaches each cell first. Every rider's ground grows by a step at a time, on whole rows.

use std::mem;

use super::{
    chambers::{Chambers, Territory},
    land::{Cell, Land, column_of, row_of},
    row::Row,
};

/// The cells within this many steps of a head show how hemmed in it is.
const NEAR: u32 = 3;
/// Bounds the time of a survey in a maze. Cells that are farther from all count for all who can
/// get there.
const FARTHEST: u32 = 120;
/// So many rows are worked on at once, at most. The floor is padded to a multiple of it.
const ROWS_AT_ONCE: usize = 8;
/// How many bits of rows are grown by a step in one unit of work.
const BITS_PER_WORK: u64 = 60_000;
/// How many runs of cells are walked in one unit of work.
const RUNS_PER_WORK: u64 = 28;

/// Measures territories as they are after `tick`, when the walls may have closed further.
pub(super) trait Survey {
    /// The territories of two riders. `others` keep from them the cells that they reach as soon.
    fn contest(&mut self, land: &Land, tick: u32, heads: [Cell; 2], others: &[Cell]) -> [Territory; 2];

    /// All that a rider at `head` can reach.
    fn alone(&mut self, land: &Land, tick: u32, head: Cell) -> Territory;

    /// The work done since this was last asked.
    fn take_work(&mut self) -> u64;
}

pub(super) fn for_land(land: &Land) -> Box<dyn Survey> {
    match land.width {
        ..=32 => Box::new(Flood::<u32>::new(land)),
        33..=64 => Box::new(Flood::<u64>::new(land)),
        _ => Box::new(Flood::<u128>::new(land)),
    }
}

struct Flood<R> {
    /// The free cells, less those of the crowd.
    free: Vec<R>,
    /// Each rider's head and the cells that it has reached. Both hold a cell that they reached at once.
    grounds: [Vec<R>; 2],
    /// The same for all other riders together.
    crowd: Vec<R>,
    /// Where the next step is written.
    spares: [Vec<R>; 2],
    chambers: Chambers<R>,
    steps_grown: u64,
}

impl<R: Row> Flood<R> {
    fn new(land: &Land) -> Self {
        let rows = vec![R::EMPTY; (land.height as usize).next_multiple_of(ROWS_AT_ONCE) + 2];
        Self {
            free: rows.clone(),
            grounds: [rows.clone(), rows.clone()],
            crowd: rows.clone(),
            chambers: Chambers::new(rows.len()),
            spares: [rows.clone(), rows],
            steps_grown: 0,
        }
    }

    /// Copies the cells that can still be entered in the tick after `tick`.
    fn load(&mut self, land: &Land, tick: u32) {
        for (free, &row) in self.free.iter_mut().zip(land.rows()) {
            *free = R::narrowed(row);
        }
        if let Some(closing) = land.closing {
            let ring = closing.ring_after(tick + 1);
            for (y, free) in self.free.iter_mut().enumerate() {
                *free = *free & from_ring(land, ring, y);
            }
        }
    }

    /// Grows both riders' grounds by a step, and returns which of them grew.
    fn step(&mut self) -> [bool; 2] {
        let ([ours, theirs], [our_next, their_next]) = (&self.grounds, &mut self.spares);
        // Both grow from the old grounds, so a cell that both reach in this step goes to both.
        let grew = [grow(ours, &self.free, theirs, our_next), grow(theirs, &self.free, ours, their_next)];
        mem::swap(&mut self.grounds, &mut self.spares);
        self.steps_grown += 2;
        grew
    }

    fn step_crowd(&mut self) -> bool {
        let [barred, next] = &mut self.spares;
        for ((barred, &ours), &theirs) in barred.iter_mut().zip(&self.grounds[0]).zip(&self.grounds[1]) {
            *barred = ours | theirs;
        }
        let grew = grow(&self.crowd, &self.free, barred, next);
        mem::swap(&mut self.crowd, next);
        for (free, &crowd) in self.free.iter_mut().zip(&self.crowd) {
            *free = *free & !crowd;
        }
        self.steps_grown += 2;
        grew
    }

    /// Grows all grounds until no cell is in doubt. Returns each rider's count of near cells.
    fn spread(&mut self, heads: [Cell; 2], mut crowd_grows: bool) -> [i32; 2] {
        let mut near = [0; 2];
        for step in 1..=FARTHEST {
            crowd_grows = crowd_grows && self.step_crowd();
            let grew = self.step();
            if step == NEAR {
                near = [0, 1].map(|rider| count_near(&self.grounds[rider], heads[rider]));
            }
            // Once only one ground grows, all that it can still reach is its own.
            let growing = u8::from(grew[0]) + u8::from(grew[1]) + u8::from(crowd_grows);
            if step >= NEAR && growing <= 1 {
                break;
            }
        }
        near
    }
}

impl<R: Row> Survey for Flood<R> {
    fn contest(&mut self, land: &Land, tick: u32, heads: [Cell; 2], others: &[Cell]) -> [Territory; 2] {
        self.load(land, tick);
        plant(&mut self.grounds[0], &[heads[0]]);
        plant(&mut self.grounds[1], &[heads[1]]);
        plant(&mut self.crowd, others);
        let near = self.spread(heads, !others.is_empty());
        [0, 1].map(|rider| {
            let [own, foreign] = &mut self.spares;
            let rows = self.free.iter().zip(&self.grounds[1 - rider]).zip(&self.crowd);
            for ((own, foreign), ((&free, &rival), &crowd)) in own.iter_mut().zip(&mut *foreign).zip(rows) {
                *own = free & !rival;
                *foreign = free & rival | crowd;
            }
            // A head is no more to be fought for than a wall.
            for &other in others {
                foreign[row_of(other)] = foreign[row_of(other)] & !R::column(column_of(other));
            }
            let territory = self.chambers.measure(own, foreign, heads[rider]);
            Territory { near: near[rider], life: life(&self.chambers, land, tick, &territory), ..territory }
        })
    }

    fn alone(&mut self, land: &Land, tick: u32, head: Cell) -> Territory {
        self.load(land, tick);
        plant(&mut self.crowd, &[]);
        let territory = self.chambers.measure(&self.free, &self.crowd, head);
        Territory { life: life(&self.chambers, land, tick, &territory), ..territory }
    }

    fn take_work(&mut self) -> u64 {
        let bits = mem::take(&mut self.steps_grown) * self.free.len() as u64 * u64::from(R::BITS);
        1 + bits / BITS_PER_WORK + self.chambers.take_runs_walked() / RUNS_PER_WORK
    }
}

fn plant<R: Row>(ground: &mut [R], heads: &[Cell]) {
    ground.fill(R::EMPTY);
    for &head in heads {
        ground[row_of(head)] = ground[row_of(head)] | R::column(column_of(head));
    }
}

/// Writes to `next` the ground with its neighbours that are free and not barred. True if there are any.
fn grow<R: Row>(ground: &[R], free: &[R], barred: &[R], next: &mut [R]) -> bool {
    // With slices of one known length, the compiler drops the bounds checks and vectorises the loop.
    let rows = ground.len() - 2;
    let (above, level, below) = (&ground[..rows], &ground[1..=rows], &ground[2..rows + 2]);
    let (free, barred, next) = (&free[1..=rows], &barred[1..=rows], &mut next[1..=rows]);
    let mut gained = R::EMPTY;
    for y in 0..rows {
        let new = (above[y] | level[y].beside() | below[y]) & free[y] & !(barred[y] | level[y]);
        next[y] = level[y] | new;
        gained = gained | new;
    }
    gained != R::EMPTY
}

fn count_near<R: Row>(ground: &[R], head: Cell) -> i32 {
    let rows = ground.iter().take(row_of(head) + NEAR as usize + 1);
    rows.skip(row_of(head).saturating_sub(NEAR as usize)).map(|row| row.count()).sum()
}

/// The cells of row `y` that lie in `ring` or further in.
fn from_ring<R: Row>(land: &Land, ring: u32, y: usize) -> R {
    let is_inside = y as u32 > ring && y as u32 + ring <= land.height && 2 * ring < land.width;
    if is_inside { R::span(ring, land.width - 1 - ring) } else { R::EMPTY }
}

/// At most how many ticks can be ridden in the territory that was measured last. Once a ring has
/// closed, only the cells inside it are left to ride on, so each ring sets a bound.
fn life<R: Row>(chambers: &Chambers<R>, land: &Land, tick: u32, territory: &Territory) -> i32 {
    let mut life = territory.steps;
    let Some(closing) = land.closing else { return life };
    for ring in closing.ring_after(tick + 1).. {
        let until_closed = (closing.tick_of(ring) - tick - 1) as i32;
        if until_closed >= life {
            break;
        }
        let inner_rows = ring as usize + 2..land.height.saturating_sub(ring) as usize;
        let inside: i32 =
            inner_rows.map(|y| (chambers.walked(y) & from_ring(land, ring + 1, y)).count()).sum();
        life = life.min(until_closed + inside);
    }
    life
}
