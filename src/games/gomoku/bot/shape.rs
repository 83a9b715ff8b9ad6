//! What a stone would make along one line.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::games::gomoku::{Colour, Variant, variant::Goal};

/// How far a line is looked at on each side of its centre: a five, and the point that ends it.
pub(super) const REACH: i8 = 5;

/// What is at a point, in two bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Empty,
    Black,
    White,
    Edge,
}

impl From<Colour> for Mark {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

/// The marks of the ten points round a centre on one line.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window(u32);

/// From weakest to strongest. Each is one stone short of the shape two after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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

impl Shape {
    pub(super) const ALL: [Self; 10] = {
        use Shape::*;
        [Dead, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };
}

/// Where the shapes of loose Caro are kept: after those of the four variants.
const LOOSE_CARO: usize = 4;
/// Black's shape plus 1 and white's shape, four bits each, by variant and window; 0 is "not yet
/// worked out". Games touch a small part of it.
static KNOWN: [[AtomicU8; 1 << 20]; 5] = [const { [const { AtomicU8::new(0) }; 1 << 20] }; 5];
/// One shape plus 1, by goal and by window as black sees it.
static KNOWN_FOR_BLACK: [[AtomicU8; 1 << 20]; 4] = [const { [const { AtomicU8::new(0) }; 1 << 20] }; 4];

fn remembered(slot: &AtomicU8, work_out: impl FnOnce() -> u8) -> u8 {
    if slot.load(Ordering::Relaxed) == 0 {
        slot.store(work_out() + 1, Ordering::Relaxed);
    }
    slot.load(Ordering::Relaxed) - 1
}

impl Window {
    /// From the marks of a line, which begin [`REACH`] points before the centre.
    pub(super) fn of(line: u64) -> Self {
        Self((line & 0x3FF | line >> 2 & 0xF_FC00) as u32)
    }

    /// The numbers of black's and white's [`Shape`].
    #[inline]
    pub(super) fn shapes(self, variant: Variant, is_loose_caro: bool) -> [u16; 2] {
        // Where an overline wins, the points that end a five do not matter.
        let window = if variant == Variant::Freestyle { Self(self.0 & 0x3_FFFC) } else { self };
        let table = if is_loose_caro { LOOSE_CARO } else { variant as usize };
        let both = remembered(&KNOWN[table][window.0 as usize & 0xF_FFFF], || {
            window.work_out_both(variant, is_loose_caro)
        });
        [u16::from(both & 15), u16::from(both >> 4)]
    }

    #[cold]
    fn work_out_both(self, variant: Variant, is_loose_caro: bool) -> u8 {
        let goal = |colour| if is_loose_caro { Goal::UnclosedFiveOrMore } else { variant.goal(colour) };
        let for_white = Self((self.0 & 0x5_5555) << 1 | self.0 >> 1 & 0x5_5555);
        self.shape(goal(Colour::Black)) as u8 | (for_white.shape(goal(Colour::White)) as u8) << 4
    }

    fn shift(offset: i8) -> i8 {
        2 * (offset + REACH - i8::from(offset > 0))
    }

    fn with(self, offset: i8, mark: Mark) -> Self {
        Self(self.0 | (mark as u32) << Self::shift(offset))
    }

    fn has(self, offset: i8, mark: Mark) -> bool {
        offset.abs() <= REACH && self.0 >> Self::shift(offset) & 3 == mark as u32
    }

    fn free(self) -> impl Iterator<Item = i8> {
        (1 - REACH..REACH).filter(move |&at| at != 0 && self.has(at, Mark::Empty))
    }

    fn is_five(self, goal: Goal) -> bool {
        let end =
            |sign: i8| (1..).map(|steps| sign * steps).find(|&at| !self.has(at, Mark::Black)).unwrap_or(0);
        let (before, after) = (end(-1), end(1));
        goal.is_met(after - before - 1, self.has(before, Mark::White) && self.has(after, Mark::White))
    }

    fn shape(self, goal: Goal) -> Shape {
        let slot = &KNOWN_FOR_BLACK[goal as usize][self.0 as usize];
        Shape::ALL[usize::from(remembered(slot, || self.work_out(goal) as u8))]
    }

    /// A shape is defined by the best that one more stone makes of it.
    fn work_out(self, goal: Goal) -> Shape {
        use Shape::*;

        if self.is_five(goal) {
            return Five;
        }
        let survives = |block| {
            let blocked = self.with(block, Mark::White);
            blocked.free().any(|at| blocked.with(at, Mark::Black).is_five(goal))
        };
        match self.free().map(|at| self.with(at, Mark::Black).shape(goal)).max() {
            Some(Five) if self.free().all(survives) => OpenFour,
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
