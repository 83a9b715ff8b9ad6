//! A board that knows what each empty point would make for either colour, kept up to date as
//! stones come and go.

use super::{
    Puzzle,
    lines::{self, Lines, SIDE, SQUARES, STEPS, Square},
    prospect::{self, Prospect, Prospects, Shapes, Threat},
    shape::{Mark, REACH, Shape, Window},
};
use crate::games::gomoku::{Colour, Variant, board::Board, renju};

/// The rows of the points that count as near a stone in their middle: those within two steps, or
/// three along a line.
const NEAR: [u64; 7] = [0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49];

/// A bit for each square.
#[derive(Debug, Clone, Copy, Default)]
struct Squares([u64; SQUARES / 64]);

impl Squares {
    #[inline]
    fn flip(&mut self, square: Square) {
        self.0[square % SQUARES / 64] ^= 1 << (square % 64);
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = Square> {
        let mut word = 0;
        let mut bits = self.0[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let square = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(square)
        })
    }
}

/// The threats that one colour could make, over all empty points.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    threats: [i16; Threat::COUNT],
    fours: Squares,
}

impl Totals {
    #[inline]
    fn replace(&mut self, square: Square, old: Threat, new: Threat) {
        self.threats[old as usize] -= 1;
        self.threats[new as usize] += 1;
        if (old >= Threat::Four) != (new >= Threat::Four) {
            self.fours.flip(square);
        }
    }
}

/// What a move replaces whole, and its undoing brings back.
#[derive(Debug, Clone, Copy, Default)]
struct Summary {
    /// The count of [`Threat::None`] means nothing.
    totals: [Totals; 2],
    near: Squares,
    hash: u64,
    /// How many entries of `changes` came before.
    changes: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stone {
    pub(super) square: Square,
    pub(super) colour: Colour,
}

pub(super) struct Position {
    size: u8,
    pub(super) variant: Variant,
    is_loose_caro: bool,
    turn: Colour,
    stones: Vec<Stone>,
    lines: Lines,
    /// Those under a stone go stale, and are right again when it is lifted.
    shapes: [[Shapes; 2]; SQUARES],
    prospects: &'static Prospects,
    now: Summary,
    before: Vec<Summary>,
    /// The shapes that moves have overwritten, and where.
    changes: Vec<(u16, [Shapes; 2])>,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut position = Self {
            size: puzzle.size,
            variant: puzzle.variant,
            is_loose_caro: puzzle.is_loose_caro,
            turn: puzzle.turn,
            stones: Vec::new(),
            lines: Lines::empty(puzzle.size),
            shapes: [[0; 2]; SQUARES],
            prospects: prospect::prospects(),
            now: Summary::default(),
            before: Vec::new(),
            changes: Vec::new(),
        };
        for square in lines::squares(puzzle.size) {
            for direction in 0..4 {
                position.refresh(square, direction, position.lines.around(square, direction));
            }
        }
        for &(point, colour) in &puzzle.stones {
            position.put(lines::square(point), colour);
        }
        position
    }

    /// Brings one line of an empty square up to date.
    #[inline(always)]
    fn refresh(&mut self, square: Square, direction: usize, marks: u64) {
        let old = self.shapes[square];
        let shapes = Window::of(marks).shapes(self.variant, self.is_loose_caro);
        let new = [0, 1].map(|side| old[side] & !(15 << (4 * direction)) | shapes[side] << (4 * direction));
        if new == old {
            return;
        }
        self.changes.push((square as u16, old));
        self.shapes[square] = new;
        for side in [0, 1] {
            let threat = |shapes: Shapes| self.prospects[usize::from(shapes)].threat;
            let (old, new) = (threat(old[side]), threat(new[side]));
            if old != new {
                self.now.totals[side].replace(square, old, new);
            }
        }
    }

    fn put(&mut self, square: Square, colour: Colour) {
        for colour in [Colour::Black, Colour::White] {
            let threat = self.threat(square, colour);
            self.now.totals[colour as usize].replace(square, threat, Threat::None);
        }
        self.stones.push(Stone { square, colour });
        self.lines.set(square, colour.into());
        self.now.hash ^= scramble(square * 2 + colour as usize);
        let corner = square - 3 * SIDE - 3;
        for (row, columns) in NEAR.into_iter().enumerate() {
            let first = (corner + row * SIDE) % SQUARES;
            self.now.near.0[first / 64] |= columns << (first % 64);
        }
        // Where an overline wins, the points that end a five do not matter.
        let reach = if self.variant == Variant::Freestyle { REACH - 1 } else { REACH };
        for direction in 0..4 {
            for neighbour in self.lines.neighbours(square, direction, reach as usize) {
                self.refresh(neighbour.square, direction, neighbour.marks);
            }
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        self.before.push(Summary { changes: self.changes.len(), ..self.now });
        self.put(square, self.turn);
        self.pass();
    }

    /// Takes back the last move.
    pub(super) fn undo(&mut self) {
        self.now = self.before.pop().expect("only a played stone is undone");
        let stone = self.stones.pop().expect("each move has its stone");
        for &(square, shapes) in self.changes[self.now.changes..].iter().rev() {
            self.shapes[usize::from(square) % SQUARES] = shapes;
        }
        self.changes.truncate(self.now.changes);
        self.lines.set(stone.square, Mark::Empty);
        self.turn = stone.colour;
    }

    /// A second pass undoes the first.
    pub(super) fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    pub(super) fn size(&self) -> u8 {
        self.size
    }

    pub(super) fn turn(&self) -> Colour {
        self.turn
    }

    /// In the order that they were put down.
    pub(super) fn stones(&self) -> &[Stone] {
        &self.stones
    }

    /// Equal for equal positions.
    pub(super) fn hash(&self) -> u64 {
        if self.turn == Colour::Black { self.now.hash } else { !self.now.hash }
    }

    #[inline]
    pub(super) fn is_empty(&self, square: Square) -> bool {
        self.lines.has(square, Mark::Empty)
    }

    #[inline]
    pub(super) fn prospect(&self, square: Square, colour: Colour) -> Prospect {
        self.prospects[usize::from(self.shapes[square % SQUARES][colour as usize])]
    }

    /// What `colour` would force by taking an empty square.
    #[inline]
    pub(super) fn threat(&self, square: Square, colour: Colour) -> Threat {
        self.prospect(square, colour).threat
    }

    /// Whether some empty point would give `colour` this threat.
    #[inline]
    pub(super) fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) > 0
    }

    #[inline]
    pub(super) fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.now.totals[colour as usize].threats[threat as usize]
    }

    pub(super) fn has_fours(&self, colour: Colour) -> bool {
        self.now.totals[colour as usize].threats[Threat::Four as usize..].iter().any(|&count| count > 0)
    }

    /// The empty points that would give `colour` this threat or a greater one, from a four up.
    pub(super) fn fours(&self, colour: Colour, least: Threat) -> impl Iterator<Item = Square> {
        let fours = self.now.totals[colour as usize].fours.iter();
        fours.filter(move |&square| self.threat(square, colour) >= least)
    }

    /// Whether `colour` would make a four or more at an empty square, along one line.
    pub(super) fn makes_four(&self, square: Square, direction: usize, colour: Colour) -> bool {
        self.shapes[square % SQUARES][colour as usize] >> (4 * direction) & 15 >= Shape::Four as u16
    }

    /// Whether a stone at `block` could spoil the four that `colour` would make at `square`.
    pub(super) fn spoils(&self, block: Square, square: Square, colour: Colour) -> bool {
        let (ours, theirs) = (lines::places(block), lines::places(square));
        (0..4).any(|direction| {
            ours[direction].line == theirs[direction].line
                && self.makes_four(block, direction, colour)
                && self.makes_four(square, direction, colour)
        })
    }

    /// The empty points that are not far from the stones.
    pub(super) fn near(&self) -> impl Iterator<Item = Square> {
        self.now.near.iter().filter(|&square| self.is_empty(square))
    }

    /// False for a forbidden point.
    #[inline]
    pub(super) fn allows(&self, square: Square, colour: Colour) -> bool {
        !self.variant.has_fouls(colour) || !self.is_foul(square)
    }

    fn is_foul(&self, square: Square) -> bool {
        let run = |step: isize| {
            (1..)
                .take_while(|steps| self.lines.has(square.wrapping_add_signed(steps * step), Mark::Black))
                .count()
        };
        let threat = self.threat(square, Colour::Black);
        let is_suspect = matches!(threat, Threat::DoubleThree | Threat::FourThree | Threat::OpenFour)
            || STEPS.into_iter().any(|step| run(step) + run(-step) >= 5);
        is_suspect && renju::foul(&mut self.board(), lines::point(square)).is_some()
    }

    fn board(&self) -> Board {
        let mut board = Board::new(self.size, &[]);
        for stone in &self.stones {
            board.set(lines::point(stone.square), Some(stone.colour));
        }
        board
    }
}

/// SplitMix64's finaliser: a fixed random-looking number for each stone.
fn scramble(number: usize) -> u64 {
    let mut x = (number as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
