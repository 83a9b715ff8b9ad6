//! A board that knows what each empty point would make for either colour, kept up to date as
//! stones come and go.

use super::shape::{Mark, REACH, Shape, Threat, Window, judge};
use crate::games::gomoku::{
    Colour, Point, Variant, View,
    board::{Board, DIRECTIONS},
    renju,
};

/// What one colour would make at one point.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Prospect {
    windows: [Window; 4],
    shapes: [Shape; 4],
    pub(super) threat: Threat,
    pub(super) worth: i32,
}

/// The sums over all empty points, for one colour.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    threats: [i32; Threat::COUNT],
    worth: i32,
}

pub(super) struct Position {
    board: Board,
    size: usize,
    variant: Variant,
    prospects: Vec<[Prospect; 2]>,
    totals: [Totals; 2],
    played: Vec<Point>,
    /// Equal for equal boards.
    pub(super) hash: u64,
}

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

impl Position {
    pub(super) fn new(view: &View) -> Self {
        let (board, size) = (Board::new(view.size, &[]), usize::from(view.size));
        let prospects = vec![Default::default(); size * size];
        let mut position = Self {
            board,
            size,
            variant: view.variant,
            prospects,
            totals: Default::default(),
            played: Vec::new(),
            hash: 0,
        };
        for point in position.board.empty_points().collect::<Vec<_>>() {
            position.survey(point);
        }
        for &point in &view.stones {
            position.play(point);
        }
        position
    }

    /// Sets up a point of the empty board.
    fn survey(&mut self, point: Point) {
        let windows = DIRECTIONS.map(|direction| {
            let outside =
                (-REACH..=REACH).filter(|&steps| self.board.step(point, direction, steps).is_none());
            outside.fold(Window::default(), |window, steps| window.with(steps, Mark::Edge))
        });
        let index = self.index(point);
        for colour in COLOURS {
            let shapes = windows.map(|window| window.shape(self.variant.goal(colour)));
            let (threat, worth) = judge(shapes);
            self.prospects[index][colour as usize] = Prospect { windows, shapes, threat, worth };
        }
        self.tally(index, 1);
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row) * self.size + usize::from(point.column)
    }

    fn tally(&mut self, index: usize, sign: i32) {
        for (totals, prospect) in self.totals.iter_mut().zip(&self.prospects[index]) {
            totals.add(prospect, sign);
        }
    }

    pub(super) fn turn(&self) -> Colour {
        Colour::of_stone(self.played.len())
    }

    pub(super) fn play(&mut self, point: Point) {
        let colour = self.turn();
        self.tally(self.index(point), -1);
        self.change(point, colour, Some(colour));
        self.played.push(point);
    }

    pub(super) fn undo(&mut self) {
        let point = self.played.pop().expect("only a played stone is undone");
        self.change(point, self.turn(), None);
        self.tally(self.index(point), 1);
    }

    /// Shapes under a stone go stale, and are right again when it is lifted: stones are lifted in
    /// the reverse of the order they were played in.
    fn change(&mut self, point: Point, colour: Colour, stone: Option<Colour>) {
        self.board.set(point, stone);
        self.hash ^= scramble((self.index(point) * 2 + colour as usize) as u64);
        let marks = COLOURS.map(|viewer| match stone {
            None => Mark::Empty,
            Some(colour) if colour == viewer => Mark::Own,
            Some(_) => Mark::Foe,
        });
        let goals = COLOURS.map(|colour| self.variant.goal(colour));
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            for steps in (-REACH..=REACH).filter(|&steps| steps != 0) {
                let neighbour =
                    self.board.step(point, direction, steps).filter(|&p| self.board.get(p).is_none());
                let Some(index) = neighbour.map(|p| self.index(p)) else { continue };
                for (side, prospect) in self.prospects[index].iter_mut().enumerate() {
                    prospect.windows[line] = prospect.windows[line].with(-steps, marks[side]);
                    let shape = prospect.windows[line].shape(goals[side]);
                    if shape != prospect.shapes[line] {
                        self.totals[side].add(prospect, -1);
                        prospect.shapes[line] = shape;
                        (prospect.threat, prospect.worth) = judge(prospect.shapes);
                        self.totals[side].add(prospect, 1);
                    }
                }
            }
        }
    }

    pub(super) fn prospect(&self, point: Point, colour: Colour) -> &Prospect {
        &self.prospects[self.index(point)][colour as usize]
    }

    /// How many empty points would give `colour` this threat.
    pub(super) fn count(&self, colour: Colour, threat: Threat) -> i32 {
        self.totals[colour as usize].threats[threat as usize]
    }

    /// False for a forbidden point.
    pub(super) fn allows(&self, point: Point, colour: Colour) -> bool {
        let is_overline = |direction| {
            let (first, last) = self.board.run(point, direction, colour);
            last - first >= 5
        };
        let is_suspect = || {
            self.prospect(point, colour).threat >= Threat::DoubleThree
                || DIRECTIONS.into_iter().any(is_overline)
        };
        !(self.variant.has_fouls(colour)
            && is_suspect()
            && renju::foul(&mut self.board.clone(), point).is_some())
    }

    /// Whether `colour` could make an open four or two fours, at a point that it may take.
    pub(super) fn can_force(&self, colour: Colour) -> bool {
        let forces =
            |point| self.prospect(point, colour).threat == Threat::OpenFour && self.allows(point, colour);
        self.count(colour, Threat::OpenFour) > 0
            && (!self.variant.has_fouls(colour) || self.empty_points().any(forces))
    }

    pub(super) fn worth(&self, colour: Colour) -> i32 {
        self.totals[colour as usize].worth
    }

    pub(super) fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.board.empty_points()
    }
}

impl Prospect {
    /// Whether this is a four that also builds on another line, so that more fours may follow.
    pub(super) fn leads_on(&self) -> bool {
        self.threat.is_four() && self.shapes.iter().filter(|&&shape| shape >= Shape::Two).count() > 1
    }
}

impl Totals {
    fn add(&mut self, prospect: &Prospect, sign: i32) {
        self.threats[prospect.threat as usize] += sign;
        self.worth += sign * prospect.worth;
    }
}

/// SplitMix64's finaliser: a fixed random-looking number for each stone.
fn scramble(number: u64) -> u64 {
    let mut x = (number + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
