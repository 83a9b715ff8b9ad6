//! What a stone would make along one line, and what its four lines are worth together.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::games::gomoku::variant::Goal;

/// How far a line is looked at on each side of its centre: a five, and the point that ends it.
pub(super) const REACH: i8 = 5;

/// The ten points round a centre on one line, two bits each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Window(u32);

/// A point of a window, as the player who would take its centre sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Empty,
    Own,
    Foe,
    Edge,
}

/// From weakest to strongest. Each is one stone short of the shape two after it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// What taking a point would force.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Three,
    Four,
    DoubleThree,
    FourThree,
    /// An open four, or two fours: only a five answers it.
    OpenFour,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    pub(super) fn is_four(self) -> bool {
        self == Self::Four || self >= Self::FourThree
    }
}

/// Shapes already worked out, by goal and window; 0 is "not yet". Games touch a few thousand.
static KNOWN: [[AtomicU8; 1 << 20]; 3] = [const { [const { AtomicU8::new(0) }; 1 << 20] }; 3];

impl Window {
    fn shift(offset: i8) -> i8 {
        2 * (offset + REACH - i8::from(offset > 0))
    }

    pub(super) fn with(self, offset: i8, mark: Mark) -> Self {
        let shift = Self::shift(offset);
        Self(self.0 & !(3 << shift) | (mark as u32) << shift)
    }

    fn has(self, offset: i8, mark: Mark) -> bool {
        offset.abs() <= REACH && self.0 >> Self::shift(offset) & 3 == mark as u32
    }

    pub(super) fn shape(self, goal: Goal) -> Shape {
        use Shape::*;
        const ALL: [Shape; 10] = [Dead, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five];

        let known = &KNOWN[goal as usize][self.0 as usize];
        match known.load(Ordering::Relaxed) {
            0 => {
                let shape = self.work_out(goal);
                known.store(shape as u8 + 1, Ordering::Relaxed);
                shape
            }
            number => ALL[usize::from(number) - 1],
        }
    }

    /// A shape is defined by the best that one more stone makes of it.
    fn work_out(self, goal: Goal) -> Shape {
        use Shape::*;

        let end =
            |sign: i8| (1..).map(|steps| sign * steps).find(|&at| !self.has(at, Mark::Own)).unwrap_or(0);
        let (before, after) = (end(-1), end(1));
        if goal.is_met(after - before - 1, self.has(before, Mark::Foe) && self.has(after, Mark::Foe)) {
            return Five;
        }
        let free = (1 - REACH..REACH).filter(|&at| at != 0 && self.has(at, Mark::Empty));
        let next: Vec<Shape> = free.map(|at| self.with(at, Mark::Own).shape(goal)).collect();
        match next.iter().max() {
            Some(Five) if next.iter().filter(|&&shape| shape == Five).count() > 1 => OpenFour,
            Some(Five) => Four,
            Some(OpenFour) => OpenThree,
            Some(Four) => Three,
            Some(OpenThree) => OpenTwo,
            Some(Three) => Two,
            Some(OpenTwo) => OpenOne,
            Some(Two) => One,
            _ => Dead,
        }
    }
}

/// The threat and the worth of a point whose four lines have these shapes.
pub(super) fn judge(shapes: [Shape; 4]) -> (Threat, i32) {
    const WORTH: [i32; 10] = [0, 0, 1, 2, 9, 9, 26, 28, 150, 400];
    /// Lines that cross are worth more than their sum, by the product of these.
    const SYNERGY: [i32; 10] = [0, 0, 0, 1, 3, 3, 6, 7, 7, 7];

    let (mut worth, mut crossing, mut fours, mut threes, mut best) = (0, 0, 0, 0, Shape::Dead);
    for shape in shapes {
        worth += WORTH[shape as usize] + crossing * SYNERGY[shape as usize];
        crossing += SYNERGY[shape as usize];
        fours += u8::from(shape == Shape::Four);
        threes += u8::from(shape == Shape::OpenThree);
        best = best.max(shape);
    }
    let threat = match (best, fours, threes) {
        (Shape::Five, ..) => Threat::Five,
        (Shape::OpenFour, ..) | (_, 2.., _) => Threat::OpenFour,
        (_, 1, 1..) => Threat::FourThree,
        (_, 1, 0) => Threat::Four,
        (_, 0, 2..) => Threat::DoubleThree,
        (_, 0, 1) => Threat::Three,
        (_, 0, 0) => Threat::None,
    };
    (threat, worth)
}
