//! The command line's grammar. Outside scripts rely on these names: add freely, rename nothing.

use std::{
    ffi::OsStr,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use parlor_engine::{
    arena::Contender,
    games::{GameId, Level},
    room::evening::Rotation,
    text::{Name, Text, Title},
};

use super::tournament;

/// A peer-to-peer game room for your local network. With no command, opens the window; with a record
/// file instead of a command, replays it.
#[derive(Debug, Parser)]
#[command(name = "parlor", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) common: Common,
}

impl Arguments {
    pub(crate) fn read() -> Self {
        let mut words: Vec<_> = std::env::args_os().collect();
        let name = words.first().and_then(|path| Path::new(path).file_name()?.to_str());
        if name.is_some_and(|name| name.to_lowercase().starts_with("pbrain-")) {
            // Piskvork starts its engines without arguments, and only those named `pbrain-…`.
            words.splice(1..1, ["engine".into(), "gomoku".into()]);
        } else if words.get(1).is_some_and(|word| Self::is_file(word)) {
            // A double click and "Open with" pass the file and nothing else.
            words.insert(1, "replay".into());
        }
        Self::parse_from(words)
    }

    /// A command or a flag keeps its meaning, even beside a file of the same name.
    fn is_file(word: &OsStr) -> bool {
        let is_flag = word.as_encoded_bytes().starts_with(b"-");
        !is_flag
            && word != "help"
            && Path::new(word).is_file()
            && Self::command().find_subcommand(word).is_none()
    }

    pub(super) fn opens_window(&self) -> bool {
        match &self.command {
            None => true,
            Some(Command::Host(Host { play, .. }) | Command::Join(Join { play, .. })) => !play.headless,
            Some(Command::Tournament(command)) => command.play().is_some_and(|play| !play.headless),
            Some(Command::Replay { export, .. }) => export.is_none() && !self.common.json,
            Some(_) => false,
        }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Common {
    /// Profile folder, created if missing [default: the platform's data folder]
    #[arg(long, global = true, env = "PARLOR_HOME", value_name = "DIR")]
    pub(super) home: Option<PathBuf>,
    /// The player's name, for this run
    #[arg(long, global = true, value_parser = visible::<{ Name::MAX_CHARS }>)]
    pub(super) name: Option<Name>,
    /// Discover and listen on this computer only
    #[arg(long, global = true)]
    pub(super) loopback: bool,
    /// See only apps with the same id
    #[arg(long, global = true, value_name = "ID", value_parser = lan_id)]
    pub(super) lan_id: Option<String>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// List the games and their rules
    Games,
    /// List the rooms on the network
    List {
        /// How long to listen
        #[arg(long, value_name = "SECS", default_value = "1.5", value_parser = seconds)]
        wait: Duration,
        /// Print the first room found and end at once
        #[arg(long)]
        first: bool,
        /// List tournaments too; with --first, print the first tournament found
        #[arg(long)]
        tournaments: bool,
    },
    /// Open a room
    Host(Host),
    /// Join a room, or wait in its queue if no seat is free
    Join(Join),
    /// Host or enter a tournament, or print the results of one
    #[command(subcommand)]
    Tournament(tournament::Command),
    /// Answer rule questions, a JSON line out for each line in
    Moves,
    /// Play bots against each other on all cores
    Arena(Arena),
    /// Be an engine for an outside manager: Gomocup's protocol, or the 2010 Tron contest's
    Engine {
        #[arg(value_parser = ["gomoku", "tron"])]
        game: String,
        /// easy, normal or hard
        #[arg(long, value_name = "L", default_value = "hard")]
        level: Level,
        /// The time for a move, unless the manager gives one
        #[arg(long, value_name = "MS", default_value = "900", value_parser = milliseconds)]
        think: Duration,
    },
    /// Open a record in the window; with --json, check it
    Replay {
        #[command(flatten)]
        source: RecordSource,
        /// Convert it, by this name's extension: .parlor, .psq, .sgf or .txt
        #[arg(long, value_name = "OUT")]
        export: Option<PathBuf>,
    },
    /// Print a JSON line for each move of a record that was a blunder, a mistake or notably good
    Review {
        #[command(flatten)]
        source: RecordSource,
        /// About how long to think over each move [default: 50]
        #[arg(long, value_name = "MS", value_parser = milliseconds)]
        think: Option<Duration>,
    },
    /// Check the interfaces, multicast and the port, and say what to do about each problem
    Doctor,
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
    /// Print this profile's finished rounds
    History {
        /// As a spreadsheet, with a row for each player of each round
        #[arg(long)]
        csv: bool,
        /// Write each round into this folder as a .parlor file, instead of printing it
        #[arg(long, value_name = "DIR", conflicts_with = "csv")]
        export: Option<PathBuf>,
    },
}

/// One game of a record file.
#[derive(Debug, Args)]
pub(super) struct RecordSource {
    /// Ours, .psq, .rec, SGF, C5, .sav, a PlayOK download or a plain list of moves
    pub(super) file: PathBuf,
    /// Which game to take from a file that holds several [default: 1]
    #[arg(long, value_name = "N")]
    pub(super) game: Option<NonZeroUsize>,
    /// A rule that the record leaves out; repeatable
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_value)]
    pub(super) rules: Vec<(String, String)>,
}

#[derive(Debug, Args)]
pub(super) struct Arena {
    /// One of those that `parlor games` lists
    pub(super) game: GameId,
    /// One for each seat: easy, normal, hard, or exec:PATH for an outside engine
    #[arg(long, value_name = "BOT,BOT", value_delimiter = ',', required = true)]
    pub(super) bots: Vec<Contender>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// Decides the deals and openings
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub(super) seed: u64,
    /// A house rule; repeatable
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_value)]
    pub(super) rules: Vec<(String, String)>,
    /// The time for a move [default: 100 in Gomoku, 20 in other games]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    pub(super) think: Option<Duration>,
    /// Tron for two: contest maps to ride on in turn
    #[arg(long = "map", value_name = "FILE", num_args = 1..)]
    pub(super) maps: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub(super) struct Host {
    /// One of those that `parlor games` lists
    pub(super) game: GameId,
    /// The room's title
    #[arg(long, value_name = "TITLE", value_parser = visible::<{ Title::MAX_CHARS }>)]
    pub(super) room: Option<Title>,
    /// Bots to seat; they give way to people between rounds
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) bots: u8,
    /// A house rule; repeatable
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_value)]
    pub(super) rules: Vec<(String, String)>,
    /// Start each round once N people, the host included, are seated [default: a full table]
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) players: Option<u8>,
    /// How long a dropped player's seat waits for them before a bot stands in
    #[arg(long, value_name = "SECS", default_value = "30", value_parser = seconds)]
    pub(super) grace: Duration,
    /// A match is N rounds. It stays with the room, whoever comes to host it
    #[arg(long = "match", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub(super) match_rounds: Option<u16>,
    /// Who gives up a seat after a round while people wait: nobody, the last placed, or those who have
    /// sat longest
    #[arg(long, value_name = "WHO", default_value = "none", value_parser = rotation())]
    pub(super) rotate: Rotation,
    /// Let phones join, from a browser, and print where
    #[arg(long)]
    pub(super) phones: bool,
    #[command(flatten)]
    pub(super) play: Play,
}

#[derive(Debug, Args)]
pub(super) struct Join {
    #[arg(value_name = "TITLE|ADDRESS")]
    pub(super) room: String,
    /// Take no seat, and do not wait for one
    #[arg(long)]
    pub(super) watch: bool,
    /// Watch on the big screen: full screen, for a projector or a TV
    #[arg(long, conflicts_with = "headless")]
    pub(super) big_screen: bool,
    #[command(flatten)]
    pub(super) play: Play,
}

#[derive(Debug, Args)]
pub(super) struct Play {
    /// The password of the room or the tournament
    #[arg(long, value_name = "P")]
    pub(super) password: Option<String>,
    /// No window: a bot plays the seat, and events are printed
    #[arg(long)]
    pub(super) headless: bool,
    /// Strength of that bot and of a host's bots: easy, normal or hard
    #[arg(long, value_name = "L", default_value_t)]
    pub(super) level: Level,
    /// The least time that a bot takes over a turn [default: 0 when headless]
    #[arg(long, value_name = "MS")]
    pub(super) pace: Option<u32>,
    /// Another program plays the seat, through JSON lines on standard input and output
    #[arg(long, requires = "headless")]
    pub(super) stdio: bool,
    /// An outside Gomocup engine plays the seat in Gomoku
    #[arg(long, value_name = "PATH", requires = "headless", conflicts_with = "stdio")]
    pub(super) engine: Option<PathBuf>,
    /// That engine's time for a move [default: 1000]
    #[arg(long, value_name = "MS", requires = "engine", value_parser = milliseconds)]
    pub(super) think: Option<Duration>,
    /// Leave once round N has finished
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) rounds: Option<u32>,
}

pub(super) fn visible<const MAX: usize>(text: &str) -> Result<Text<MAX>, &'static str> {
    Some(Text::new(text)).filter(|text| !text.is_empty()).ok_or("expected at least one visible character")
}

fn rotation() -> impl TypedValueParser<Value = Rotation> {
    PossibleValuesParser::new(Rotation::ALL.iter().map(|rotation| rotation.key())).try_map(|key| key.parse())
}

/// It must fit one field of an advert.
fn lan_id(text: &str) -> Result<String, &'static str> {
    (text.len() <= 200).then(|| text.to_owned()).ok_or("expected at most 200 bytes")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds")
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    text.parse::<u32>()
        .map(|ms| Duration::from_millis(ms.into()))
        .map_err(|_| "expected a number of milliseconds")
}

pub(super) fn key_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((key.trim().to_lowercase(), value.trim().to_lowercase()))
}
