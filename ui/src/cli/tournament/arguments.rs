//! The grammar of `parlor tournament`. Outside scripts rely on these names: add freely, rename nothing.

use std::time::Duration;

use clap::{
    Args, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use parlor_engine::{
    games::GameId,
    text::Title,
    tournament::{Format, MAX_ENTRANTS, MAX_ROUNDS, MAX_STAGE_LIMIT},
};

use crate::cli::arguments::{Play, key_value, seconds, visible};

#[derive(Debug, Subcommand)]
pub(in crate::cli) enum Command {
    /// Open a tournament
    Host(Host),
    /// Enter a tournament, or watch it
    Join(Join),
    /// Print the standings and results of a tournament in this profile's history
    Results {
        /// [default: the latest]
        title: Option<String>,
        /// As a spreadsheet, with a row for each entrant
        #[arg(long)]
        csv: bool,
    },
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Host {
    /// Several games are played a stage each, in turn
    #[arg(value_name = "GAME[,GAME…]", value_delimiter = ',', required = true)]
    pub(super) games: Vec<GameId>,
    /// The tournament's title
    #[arg(long, value_name = "T", value_parser = visible::<{ Title::MAX_CHARS }>)]
    pub(super) title: Option<Title>,
    /// Who meets whom
    #[arg(long, default_value = "swiss", value_parser = format())]
    pub(super) format: Format,
    /// How many stages to play; a knockout ignores it [default: as many as the format needs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_STAGE_LIMIT.into()))]
    pub(super) stages: Option<u16>,
    /// Start once N have entered [default when headless: once nobody has entered for 15 seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_ENTRANTS as i64))]
    pub(super) players: Option<u8>,
    /// Enter the organiser too
    #[arg(long = "play")]
    pub(super) plays: bool,
    /// Let phones join, from a browser, and print where
    #[arg(long)]
    pub(super) phones: bool,
    /// Show it on the big screen: full screen, for a projector or a TV
    #[arg(long, conflicts_with_all = ["headless", "plays"])]
    pub(super) big_screen: bool,
    /// A house rule, for each of the games that has it; repeatable
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_value)]
    pub(super) rules: Vec<(String, String)>,
    /// The most people at a table [default: as many as the game takes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=8))]
    pub(super) table_size: Option<u8>,
    /// Each table plays N rounds. Tron is played to its target instead
    #[arg(long = "match", value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MAX_ROUNDS.into()))]
    pub(super) match_rounds: u8,
    /// Let bots take the seats that are left at a table; they do not rank
    #[arg(long)]
    pub(super) fill_with_bots: bool,
    /// How long an absent entrant is waited for before they forfeit
    #[arg(long, value_name = "SECS", default_value = "30", value_parser = seconds)]
    pub(super) grace: Duration,
    #[command(flatten)]
    pub(super) play: Play,
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Join {
    #[arg(value_name = "TITLE|ADDRESS")]
    pub(super) tournament: String,
    /// Follow it without entering
    #[arg(long)]
    pub(super) watch: bool,
    /// Watch on the big screen: full screen, for a projector or a TV
    #[arg(long, conflicts_with = "headless")]
    pub(super) big_screen: bool,
    #[command(flatten)]
    pub(super) play: Play,
}

impl Command {
    /// `None` for a command that starts no node.
    pub(in crate::cli) fn play(&self) -> Option<&Play> {
        match self {
            Self::Host(Host { play, .. }) | Self::Join(Join { play, .. }) => Some(play),
            Self::Results { .. } => None,
        }
    }
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.key())).try_map(|key| key.parse())
}
