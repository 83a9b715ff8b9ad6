//! Trains the network of Gomoku's `hard`, and tunes its search, by self-play. docs/bots.md has the recipe.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{Args, Parser};
use parlor_engine::games::gomoku::training::{Fitting, Game, Player, Tuning, play_pair};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// How many pairs of games lie between two reports.
const REPORT: u64 = 250;

#[derive(Parser)]
enum Command {
    /// Prints games of self-play, one a line, while it tunes the search's margins on them.
    Play {
        weights: PathBuf,
        #[command(flatten)]
        pairs: Pairs,
    },
    /// Fits a new network to files of games. With no files, it writes a network that knows nothing.
    Fit {
        weights: PathBuf,
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 8)]
        epochs: usize,
    },
    /// Prints games between two networks, and tells the first one's share of the points.
    Match {
        first: PathBuf,
        second: PathBuf,
        #[command(flatten)]
        pairs: Pairs,
    },
}

#[derive(Args)]
struct Pairs {
    /// How many openings to play, each with both colours.
    #[arg(long, default_value_t = 1_000)]
    pairs: u64,
    /// The work for each move, in about microseconds.
    #[arg(long, default_value_t = 4_000)]
    work: u64,
    /// Runs with different seeds have different openings.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Pairs {
    fn seed(&self, number: u64) -> u64 {
        u64::from(self.seed) << 32 | number
    }
}

fn main() -> Outcome<()> {
    match Command::parse() {
        Command::Play { weights, pairs } => play(&weights, &pairs),
        Command::Fit { weights, games, epochs } => fit(&weights, &games, epochs),
        Command::Match { first, second, pairs } => compare(&first, &second, &pairs),
    }
}

fn player(weights: &Path) -> Outcome<Player> {
    Ok(Player::new(&fs::read(weights)?).ok_or("that is not a file of weights")?)
}

/// In one write, so that a run that is stopped leaves no half of a game.
fn print(games: &[Game; 2]) -> io::Result<()> {
    io::stdout().write_all(format!("{}\n{}\n", games[0], games[1]).as_bytes())
}

fn play(weights: &Path, pairs: &Pairs) -> Outcome<()> {
    let mut tuning = Tuning::new(player(weights)?);
    for number in 1..=pairs.pairs {
        print(&tuning.play_pair(pairs.work, pairs.seed(number)).games)?;
        if number % REPORT == 0 {
            eprintln!("After {number} pairs: {tuning}");
        }
    }
    Ok(())
}

fn fit(weights: &Path, files: &[PathBuf], epochs: usize) -> Outcome<()> {
    let mut games = Vec::new();
    for file in files {
        for (index, line) in fs::read_to_string(file)?.lines().enumerate() {
            games.push(
                line.parse().map_err(|_| format!("{}: line {} is no game", file.display(), index + 1))?,
            );
        }
    }
    let mut fitting = Fitting::new(&games, epochs, 1);
    eprintln!("{} games, {} positions", games.len(), fitting.positions());
    for epoch in 1..=epochs {
        fitting.epoch();
        eprintln!("Epoch {epoch}: {:.4?}", fitting.losses());
    }
    Ok(fs::write(weights, fitting.weights())?)
}

fn compare(first: &Path, second: &Path, pairs: &Pairs) -> Outcome<()> {
    let players = [player(first)?, player(second)?];
    let mut lead = 0;
    for number in 1..=pairs.pairs {
        let pair = play_pair(players.each_ref(), pairs.work, pairs.seed(number));
        print(&pair.games)?;
        lead += pair.lead;
        if number % REPORT == 0 || number == pairs.pairs {
            eprintln!("After {number} pairs: {:.1}%", 50.0 + 25.0 * f64::from(lead) / number as f64);
        }
    }
    Ok(())
}
