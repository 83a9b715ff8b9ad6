//! Seeded games of Gomoku between `hard` bots, each with one blunder put in. Whether a move is a
//! blunder is decided here from the rules and from how the game really went, not by the review's search.

use parlor_engine::{
    games::{
        Action, GameId, Level, Rules, Setup, State, Thought, View,
        gomoku::{self, Point},
    },
    record::Record,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const SIZE: i8 = 15;
/// A position counts as not lost if its player went on for so many stones without losing.
const SURVIVED: usize = 24;
/// So many times the work of the game goes into checking that, as its bots overlook long wins.
const MORE_WORK: u64 = 12;
/// The most fours before a five that the solver here looks for.
const FOURS: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The move lets the other side win with an open four, or by continuous fours.
    Allows,
    /// The mover could have won in that way, and instead lets the other side defend.
    Misses,
}

pub(crate) struct Planted {
    pub(crate) record: Record,
    /// The number of the blunder.
    pub(crate) n: usize,
}

pub(crate) fn state_after(stones: &[Point]) -> State {
    let mut state = State::start(&Setup::first_round(Rules::standard(GameId::Gomoku), 2), &[0; 32]);
    for &point in stones {
        let seat = state.status().acting()[0];
        state.apply(seat, &Action::Gomoku(gomoku::Action::Place(point))).unwrap();
    }
    state
}

pub(crate) fn record(stones: &[Point]) -> Record {
    let list: Vec<_> = stones.iter().map(Point::to_string).collect();
    Record::read(list.join(" ").as_bytes(), &[]).unwrap()
}

/// `hard` plays both sides, until the game ends or has `most` stones.
pub(crate) fn play_on(stones: &mut Vec<Point>, most: usize, work: u64) {
    let mut state = state_after(stones);
    while let (&[seat], true) = (state.status().acting(), stones.len() < most) {
        let action = state.view(Some(seat)).think(Level::Hard, &mut Thought::new(0, work)).unwrap();
        state.apply(seat, &action).unwrap();
        let View::Gomoku(view) = state.view(None) else { unreachable!() };
        *stones = view.stones;
    }
}

/// Four stones strewn over the middle of the board.
pub(crate) fn opening(rng: &mut ChaCha8Rng) -> Vec<Point> {
    let middle: Vec<_> = (0..49).map(|n| Point { column: 4 + n % 7, row: 4 + n / 7 }).collect();
    middle.sample(rng, 4).copied().collect()
}

/// `None` if this seed's game has no place for such a blunder. The bots have `work` for a move.
pub(crate) fn plant(kind: Kind, seed: u64, work: u64) -> Option<Planted> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = opening(&mut rng);
    play_on(&mut game, 70, work);
    let mut stones = match kind {
        Kind::Allows => allow_a_win(&game, &mut rng, work)?,
        Kind::Misses => miss_a_win(&game, &mut rng, work)?,
    };
    let n = stones.len();
    play_on(&mut stones, n + 10, work);
    Some(Planted { record: record(&stones), n })
}

/// The game up to `count` stones, and then a stone beside another, where a person might put one.
fn stray(game: &[Point], count: usize, rng: &mut ChaCha8Rng) -> Option<Vec<Point>> {
    let beside = game[..count].choose(rng)?;
    let mut near =
        |line: u8| line.checked_add_signed(rng.random_range(-1..=1)).filter(|&line| line < SIZE as u8);
    let point = Point { column: near(beside.column)?, row: near(beside.row)? };
    let stones = [&game[..count], &[point]].concat();
    (!game[..=count].contains(&point) && state_after(&stones).status().outcome().is_none()).then_some(stones)
}

fn allow_a_win(game: &[Point], rng: &mut ChaCha8Rng, work: u64) -> Option<Vec<Point>> {
    let last = game.len().checked_sub(SURVIVED).filter(|&last| last > 6)?;
    let mut tries = (0..30).filter_map(|_| stray(game, rng.random_range(6..last), rng));
    let stones = tries.find(|stones| Board::of(stones).wins_by_fours(stones.len() % 2, FOURS))?;
    // No move is a blunder in a position that is lost anyway.
    let mut sound = stones[..stones.len() - 1].to_vec();
    play_on(&mut sound, stones.len() + SURVIVED, MORE_WORK * work);
    (!has_won(&sound, stones.len() % 2)).then_some(stones)
}

/// Black is side 0.
fn has_won(stones: &[Point], side: usize) -> bool {
    state_after(stones).status().outcome().is_some() && (stones.len() - 1) % 2 == side
}

/// The win counts as thrown away if, with `hard` playing on, it does not come back.
fn miss_a_win(game: &[Point], rng: &mut ChaCha8Rng, work: u64) -> Option<Vec<Point>> {
    let count = (4..game.len()).find(|&count| Board::of(&game[..count]).wins_by_fours(count % 2, FOURS))?;
    (0..6).filter_map(|_| stray(game, count, rng)).find(|stones| {
        let mut rest = stones.clone();
        play_on(&mut rest, stones.len() + SURVIVED, MORE_WORK * work);
        !has_won(&rest, count % 2)
    })
}

/// Black is side 0.
struct Board([[Option<usize>; SIZE as usize]; SIZE as usize]);

type Spot = (i8, i8);

impl Board {
    fn of(stones: &[Point]) -> Self {
        let mut board = Self(Default::default());
        for (index, point) in stones.iter().enumerate() {
            board.set((point.column as i8, point.row as i8), Some(index % 2));
        }
        board
    }

    fn set(&mut self, (x, y): Spot, side: Option<usize>) {
        self.0[x as usize][y as usize] = side;
    }

    /// The empty points of every five in a row that holds `count` of a side's stones and nothing else.
    fn gaps(&self, side: usize, count: usize) -> Vec<Spot> {
        let mut gaps = Vec::new();
        for (x, y) in (0..SIZE).flat_map(|x| (0..SIZE).map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let five = [0, 1, 2, 3, 4].map(|step| (x + step * dx, y + step * dy));
                if !(0..SIZE).contains(&five[4].0) || !(0..SIZE).contains(&five[4].1) {
                    continue;
                }
                let holding =
                    |what| five.into_iter().filter(move |&(x, y)| self.0[x as usize][y as usize] == what);
                if holding(Some(side)).count() == count && holding(None).count() == 5 - count {
                    gaps.extend(holding(None));
                }
            }
        }
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// With `side` to move.
    fn wins_by_fours(&mut self, side: usize, fours: u8) -> bool {
        if !self.gaps(side, 4).is_empty() {
            return true;
        }
        if fours == 0 || !self.gaps(1 - side, 4).is_empty() {
            return false;
        }
        self.gaps(side, 3).into_iter().any(|four| {
            self.set(four, Some(side));
            let block = self.gaps(side, 4)[0];
            self.set(block, Some(1 - side));
            let wins = self.wins_by_fours(side, fours - 1);
            self.set(block, None);
            self.set(four, None);
            wins
        })
    }
}
