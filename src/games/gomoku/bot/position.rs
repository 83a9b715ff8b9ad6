//! A board that knows what each empty point would make for either colour, kept up to date as
//! stones come and go.

use super::{
    Puzzle,
    prospect::{self, Prospect, Prospects, Shapes, Threat},
    shape::{Mark, REACH, Shape, Window},
};
use crate::games::gomoku::{Colour, Point, Variant, board::Board, renju};

/// The board lies in a square of this side, with an edge at least [`REACH`] wide all round.
const SIDE: usize = 32;
const MARGIN: usize = REACH as usize;
pub(super) const LARGEST: u8 = (SIDE - 2 * MARGIN) as u8;
pub(super) const SQUARES: usize = SIDE * SIDE;
const STEPS: [isize; 4] = [1, SIDE as isize, SIDE as isize + 1, 1 - SIDE as isize];

/// A point, as a number below [`SQUARES`].
pub(super) type Square = usize;

pub(super) fn point(square: Square) -> Point {
    Point { column: (square % SIDE - MARGIN) as u8, row: (square / SIDE - MARGIN) as u8 }
}

fn square(point: Point) -> Square {
    (usize::from(point.row) + MARGIN) * SIDE + usize::from(point.column) + MARGIN
}

/// The four lines through a square: the number of each, and the square's place on it.
fn lines(square: Square) -> [(usize, usize); 4] {
    let (x, y) = (square % SIDE, square / SIDE % SIDE);
    [(y, x), (x, y), (x + SIDE - y, x), (x + y, x)]
}

/// A bit for each square.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Squares([u64; SQUARES / 64]);

impl Squares {
    fn flip(&mut self, square: Square, whether: bool) {
        self.0[square % SQUARES / 64] ^= u64::from(whether) << (square % 64);
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Square> {
        let mut word = 0;
        std::iter::from_fn(move || {
            word += self.0[word..].iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}

/// The sums over all empty points, for one colour.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    threats: [i16; Threat::COUNT],
    worth: [i32; 2],
    fours: Squares,
}

impl Totals {
    fn add(&mut self, square: Square, prospect: Prospect, sign: i16) {
        self.threats[prospect.threat as usize] += sign;
        self.worth = [0, 1].map(|side| self.worth[side] + i32::from(sign * prospect.worth[side]));
        self.fours.flip(square, prospect.threat >= Threat::Four);
    }
}

/// What a move replaces whole, and its undoing brings back.
#[derive(Debug, Clone, Copy, Default)]
struct Summary {
    totals: [Totals; 2],
    /// The empty points within two steps of a stone, or three along a line.
    near: Squares,
    hash: u64,
    /// How many entries of `changes` came before.
    changes: usize,
}

pub(super) struct Position {
    size: u8,
    pub(super) variant: Variant,
    is_loose_caro: bool,
    turn: Colour,
    marks: [Mark; SQUARES],
    /// The marks again, along each line of each direction.
    lines: [[u64; 2 * SIDE]; 4],
    /// Those under a stone go stale, and are right again when it is lifted.
    shapes: [[Shapes; 2]; SQUARES],
    prospects: [&'static Prospects; 2],
    now: Summary,
    before: Vec<Summary>,
    changes: Vec<(u16, [Shapes; 2])>,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut position = Self {
            size: puzzle.size,
            variant: puzzle.variant,
            is_loose_caro: puzzle.is_loose_caro,
            turn: puzzle.turn,
            marks: [Mark::Edge; SQUARES],
            lines: [[u64::MAX; 2 * SIDE]; 4],
            shapes: [[0; 2]; SQUARES],
            prospects: [Colour::Black, Colour::White]
                .map(|colour| prospect::prospects(puzzle.variant.has_fouls(colour))),
            now: Summary::default(),
            before: Vec::new(),
            changes: Vec::new(),
        };
        let squares: Vec<_> = Board::new(puzzle.size, &[]).empty_points().map(square).collect();
        squares.iter().for_each(|&square| position.mark(square, Mark::Empty));
        for &square in &squares {
            position.tally(square, 1);
            for (direction, (line, place)) in lines(square).into_iter().enumerate() {
                position.review(square, direction, position.lines[direction][line] >> (2 * (place - MARGIN)));
            }
        }
        puzzle.stones.iter().for_each(|&(point, colour)| position.put(square(point), colour));
        position
    }

    fn mark(&mut self, square: Square, mark: Mark) {
        let change = self.marks[square] as u64 ^ mark as u64;
        self.marks[square] = mark;
        for (direction, (line, place)) in lines(square).into_iter().enumerate() {
            self.lines[direction][line] ^= change << (2 * place);
        }
    }

    fn tally(&mut self, square: Square, sign: i16) {
        for (side, totals) in self.now.totals.iter_mut().enumerate() {
            totals.add(square, self.prospects[side][usize::from(self.shapes[square][side])], sign);
        }
    }

    /// Brings one line of an empty square up to date.
    #[inline]
    fn review(&mut self, square: Square, direction: usize, line: u64) {
        let (old, shapes) = (self.shapes[square], Window::of(line).shapes(self.variant, self.is_loose_caro));
        let new = [0, 1].map(|side| old[side] & !(15 << (4 * direction)) | shapes[side] << (4 * direction));
        if new != old {
            self.changes.push((square as u16, old));
            self.shapes[square] = new;
            for (side, totals) in self.now.totals.iter_mut().enumerate() {
                totals.add(square, self.prospects[side][usize::from(old[side])], -1);
                totals.add(square, self.prospects[side][usize::from(new[side])], 1);
            }
        }
    }

    fn put(&mut self, square: Square, colour: Colour) {
        self.tally(square, -1);
        self.mark(square, colour.into());
        self.now.hash ^= scramble(square * 2 + colour as usize);
        for (rows, columns) in (-3..=3).zip([0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49_u64]) {
            let first = square.wrapping_add_signed(rows * SIDE as isize - 3) % SQUARES;
            self.now.near.0[first / 64] |= columns << (first % 64);
        }
        // The low bit of each point that the stone can matter to, from `REACH` before it.
        let reach = if self.variant == Variant::Freestyle { 0x5_5154 } else { 0x15_5155 };
        for (direction, (line, place)) in lines(square).into_iter().enumerate() {
            let line = self.lines[direction][line];
            let mut empty = !(line | line >> 1) >> (2 * (place - MARGIN)) & reach;
            while empty != 0 {
                let steps = empty.trailing_zeros() as isize / 2 - MARGIN as isize;
                let neighbour = square.wrapping_add_signed(steps * STEPS[direction]) % SQUARES;
                self.review(neighbour, direction, line >> (2 * (place.wrapping_add_signed(steps) - MARGIN)));
                empty &= empty - 1;
            }
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        self.before.push(Summary { changes: self.changes.len(), ..self.now });
        self.put(square, self.turn);
        self.pass();
    }

    /// `square` must be the last one played.
    pub(super) fn undo(&mut self, square: Square) {
        self.now = self.before.pop().expect("only a played stone is undone");
        for (square, shapes) in self.changes.drain(self.now.changes..).rev() {
            self.shapes[usize::from(square) % SQUARES] = shapes;
        }
        self.mark(square, Mark::Empty);
        self.turn = self.turn.other();
    }

    /// A second pass undoes the first.
    pub(super) fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    pub(super) fn turn(&self) -> Colour {
        self.turn
    }

    /// Equal for equal positions.
    pub(super) fn hash(&self) -> u64 {
        if self.turn == Colour::Black { self.now.hash } else { !self.now.hash }
    }

    pub(super) fn prospect(&self, square: Square, colour: Colour) -> Prospect {
        self.prospects[colour as usize][usize::from(self.shapes[square % SQUARES][colour as usize])]
    }

    /// Whether some empty point would give `colour` this threat.
    pub(super) fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) > 0
    }

    pub(super) fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.now.totals[colour as usize].threats[threat as usize]
    }

    pub(super) fn has_fours(&self, colour: Colour) -> bool {
        self.now.totals[colour as usize].threats[Threat::Four as usize..].iter().any(|&count| count > 0)
    }

    /// The empty points that would give `colour` this threat or a greater one, from a four up.
    pub(super) fn fours(&self, colour: Colour, least: Threat) -> impl Iterator<Item = Square> {
        let fours = self.now.totals[colour as usize].fours.iter();
        fours.filter(move |&square| self.prospect(square, colour).threat >= least)
    }

    /// Whether a stone at `block` could spoil the four that `colour` would make at `square`.
    pub(super) fn spoils(&self, block: Square, square: Square, colour: Colour) -> bool {
        let is_four = |square: Square, direction: usize| {
            self.shapes[square][colour as usize] >> (4 * direction) & 15 >= Shape::Four as u16
        };
        let (ours, theirs) = (lines(block), lines(square));
        (0..4).any(|line| ours[line].0 == theirs[line].0 && is_four(block, line) && is_four(square, line))
    }

    /// The empty points that are not far from the stones.
    pub(super) fn near(&self) -> impl Iterator<Item = Square> {
        self.now.near.iter().filter(|&square| self.marks[square % SQUARES] == Mark::Empty)
    }

    /// False for a forbidden point.
    pub(super) fn allows(&self, square: Square, colour: Colour) -> bool {
        !self.variant.has_fouls(colour) || !self.is_foul(square)
    }

    fn is_foul(&self, square: Square) -> bool {
        let run = |step: isize| {
            (1..)
                .take_while(|steps| self.marks[square.wrapping_add_signed(steps * step)] == Mark::Black)
                .count()
        };
        let threat = self.prospect(square, Colour::Black).threat;
        let is_suspect = matches!(threat, Threat::DoubleThree | Threat::FourThree | Threat::OpenFour)
            || STEPS.into_iter().any(|step| run(step) + run(-step) >= 5);
        is_suspect && renju::foul(&mut self.board(), point(square)).is_some()
    }

    fn board(&self) -> Board {
        let mut board = Board::new(self.size, &[]);
        for square in self.now.near.iter() {
            match self.marks[square] {
                Mark::Black => board.set(point(square), Some(Colour::Black)),
                Mark::White => board.set(point(square), Some(Colour::White)),
                Mark::Empty | Mark::Edge => {}
            }
        }
        board
    }

    /// What the position is worth to the side to move, without looking ahead.
    pub(super) fn worth(&self) -> i32 {
        self.now.totals[self.turn as usize].worth[0] - self.now.totals[self.turn.other() as usize].worth[1]
    }
}

/// SplitMix64's finaliser: a fixed random-looking number for each stone.
fn scramble(number: usize) -> u64 {
    let mut x = (number as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
