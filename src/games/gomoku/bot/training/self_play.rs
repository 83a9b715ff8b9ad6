//! Games between two networks, or between two sets of margins, from random openings.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    super::{
        Puzzle,
        lines::{self, Square},
        network::{Evaluator, Network},
        position::Position,
        search::{Margins, Searcher},
        threats::Pressure,
    },
    game::{Game, SIZE, Turn},
};
use crate::games::{
    Thought,
    gomoku::{Colour, Point, Variant},
};

/// A game that is undecided after this many stones is a draw.
const LONGEST: usize = 130;
/// How far from level an opening may look.
const LEVEL: i32 = 120;
/// One pair in so many has an opening that need not be level, so that the network sees those too.
const LOPSIDED: u32 = 8;
const OPENING_TRIES: usize = 200;

pub struct Player {
    pub(super) network: Network,
    pub(super) margins: Margins,
}

impl Player {
    /// `None` if `weights` is not a file of weights.
    pub fn new(weights: &[u8]) -> Option<Self> {
        Some(Self { network: Network::read(weights)?, margins: Margins::TUNED })
    }
}

/// Two games from one opening, in which the players change colours.
#[non_exhaustive]
pub struct Pair {
    pub games: [Game; 2],
    /// The first player's wins, less the second's.
    pub lead: i32,
}

/// Each move has `work` to think with.
pub fn play_pair(players: [&Player; 2], work: u64, seed: u64) -> Pair {
    play_with(players.map(|player| (&player.network, player.margins)), work, seed)
}

pub(super) fn play_with(players: [(&Network, Margins); 2], work: u64, seed: u64) -> Pair {
    let searcher = |index: usize| Searcher::with(players[index].0, players[index].1, SIZE);
    let opening = opening(players[0].0, &mut ChaCha8Rng::seed_from_u64(seed));
    let mut lead = 0;
    let games = [Colour::Black, Colour::White].map(|first_players| {
        let black = first_players as usize;
        let (game, winner) = play([searcher(black), searcher(1 - black)], &opening, work);
        if let Some(winner) = winner {
            lead += if winner == first_players { 1 } else { -1 };
        }
        game
    });
    Pair { games, lead }
}

pub(super) fn empty_board() -> Position {
    let variant = Variant::Freestyle;
    Position::new(&Puzzle {
        size: SIZE,
        variant,
        is_loose_caro: false,
        stones: Vec::new(),
        turn: Colour::Black,
    })
}

/// Two to ten stones, scattered over a small part of the board.
fn opening(network: &Network, rng: &mut ChaCha8Rng) -> Vec<Square> {
    let may_be_lopsided = rng.random_ratio(1, LOPSIDED);
    let mut position = empty_board();
    let mut evaluator = Evaluator::new(network, SIZE);
    let mut stones = Vec::new();
    for _ in 0..OPENING_TRIES {
        while !position.stones().is_empty() {
            position.undo();
        }
        let count = rng.random_range(2..=10);
        let spread = rng.random_range(4..=8);
        let left = rng.random_range(0..=SIZE - spread);
        let bottom = rng.random_range(0..=SIZE - spread);
        let area: Vec<_> = (0..spread * spread)
            .map(|n| lines::square(Point { column: left + n % spread, row: bottom + n / spread }))
            .collect();
        stones = area.sample(rng, count).copied().collect();
        for &stone in &stones {
            position.play(stone);
        }
        let is_level = may_be_lopsided || evaluator.evaluate(&position).worth.abs() <= LEVEL;
        if is_level && position.pressure() == Pressure::Free {
            break;
        }
    }
    stones
}

/// `searchers` are black's and white's. The game ends when the winner's next few moves are plain.
fn play(mut searchers: [Searcher; 2], opening: &[Square], work: u64) -> (Game, Option<Colour>) {
    let mut position = empty_board();
    let mut game = Game::default();
    for &played in opening {
        position.play(played);
        game.turns.push(Turn { played, finding: None });
    }
    while game.turns.len() < LONGEST {
        let me = position.turn();
        let moves = position.candidates();
        let turn = match position.pressure() {
            Pressure::Wins(_) => return (game, Some(me)),
            Pressure::Loses(_) => return (game, Some(me.other())),
            Pressure::Block => Turn { played: moves[0], finding: None },
            Pressure::Parry | Pressure::Free => {
                let finding = searchers[me as usize].weigh(&mut position, &moves, &mut Thought::new(0, work));
                let Some(finding) = finding else { break };
                Turn { played: finding.square, finding: Some(finding) }
            }
        };
        position.play(turn.played);
        game.turns.push(turn);
    }
    (game, None)
}
