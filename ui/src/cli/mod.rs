//! Runs the command that was asked for; docs/cli.md is the reference.

mod arena;
mod arguments;
mod doctor;
mod events;
mod export;
mod headless;
mod input;
mod launch;
mod listing;
mod moves;
mod output;
mod phones;
mod records;
mod review;
mod stdio;
mod thinker;
mod tournament;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

pub(crate) use arguments::Arguments;
use arguments::{Command, Common, Host, Join, Play};
use clap::CommandFactory;
use launch::{enter, open_window};
use output::Output;
use parlor_assets::t;
use parlor_engine::{
    Scope,
    games::Rules,
    node::{self, Network, Opening, Target},
    outside,
    room::{
        Gate, Plan, Policy,
        evening::{Format, Goal},
        wire::Password,
    },
    store::{Language, Profile, Settings},
};

use crate::{comfort, log, start::Start, system};

/// How long `join` looks for its room.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug)]
enum Failure {
    Usage(String),
    Failed(String),
    /// Whoever was reading our output has had enough.
    OutputClosed,
}

impl Failure {
    fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }
}

pub(crate) fn run(arguments: Arguments) -> ExitCode {
    let opens_window = arguments.opens_window();
    if opens_window {
        system::leave_own_console();
    }
    let ending = dispatch(arguments);
    log::flush();
    let (status, cause) = match ending {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Failed(cause)) => (1, cause),
        Err(Failure::Usage(cause)) => (2, cause),
    };
    output::diagnose(&cause);
    if opens_window {
        launch::explain_missing_window(&cause);
    }
    ExitCode::from(status)
}

fn dispatch(Arguments { command, common }: Arguments) -> Result<(), Failure> {
    let output = Output { json: common.json };
    // What scripts read stays in English.
    let is_for_scripts = match &command {
        Some(Command::Host(Host { play, .. }) | Command::Join(Join { play, .. })) => play.stdio,
        Some(Command::Tournament(command)) => command.play().is_some_and(|play| play.stdio),
        other => matches!(other, Some(Command::Moves | Command::Review { .. })),
    };
    comfort::speak(if common.json || is_for_scripts { Language::En } else { Language::System });
    match command {
        None => open_window(&common, Start::Home),
        Some(Command::Games) => listing::games(output),
        Some(Command::Moves) => moves::run(),
        Some(Command::Doctor) => {
            let profile = Profile::folder_of(common.home.as_deref()).ok();
            doctor::report(&block_on(node::check_network_for(&common.network(), profile.as_deref()))?, output)
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "parlor", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Command::Manual { folder }) => Ok(clap_mangen::generate_to(Arguments::command(), folder)?),
        Some(Command::Arena(arena)) => arena::run(arena, output),
        Some(Command::Engine { game, level, think }) if game == "tron" => {
            Ok(outside::serve_tron(io::stdin().lock(), io::stdout(), level, think)?)
        }
        Some(Command::Engine { level, think, .. }) => {
            Ok(outside::serve_gomoku(io::stdin().lock(), io::stdout(), level, think)?)
        }
        Some(Command::History { csv, export }) => {
            let profile = Profile::folder_of(common.home.as_deref()).map_err(Failure::failed)?;
            match export {
                Some(folder) => export::history(&profile, &folder, output),
                None => records::history(&profile, output, csv),
            }
        }
        Some(Command::Replay { source, export }) => {
            let record = records::open(&source)?;
            export.iter().try_for_each(|out| records::export(&record, out))?;
            match (common.json, export) {
                (true, _) => records::summarise(&record, &source.file),
                (false, Some(_)) => Ok(()),
                (false, None) => open_window(&common, Start::Replay(record)),
            }
        }
        Some(Command::Review { source, think }) => review::run(&records::open(&source)?, think),
        Some(Command::List { wait, first, tournaments: true }) => {
            let listing = block_on(node::list_with_tournaments(&common.network(), wait, first))?;
            let (rooms, tournaments) = listing.map_err(Failure::failed)?;
            listing::with_tournaments(output, &rooms, &tournaments)
        }
        Some(Command::List { wait, first, tournaments: false }) => {
            let rooms =
                block_on(node::list_rooms(&common.network(), wait, first))?.map_err(Failure::failed)?;
            listing::rooms(output, &rooms)
        }
        Some(Command::Tournament(command)) => tournament::run(command, &common),
        Some(Command::Host(host)) => {
            // A script gets the same rules every time. A person gets the ones that they last chose.
            let usual =
                if host.play.headless { Settings::default() } else { common.profile()?.settings().clone() };
            let plan = plan(&host, usual.rules(host.game))?;
            let format = Format::new(host.match_rounds.map_or(Goal::Open, Goal::Rounds), host.rotate);
            let mut opening = Opening::new(format);
            opening.lets_phones_join = host.phones;
            enter(&common, &host.play, Start::Host(plan, opening))
        }
        Some(Command::Join(Join { room, watch, big_screen, play })) => {
            let join = node::Join {
                target: Target::parse(&room),
                watch: watch || big_screen,
                password: play.password(),
                patience: PATIENCE,
            };
            enter(&common, &play, Start::Join(join).on_big_screen(big_screen))
        }
    }
}

fn changed(rules: Rules, changes: &[(String, String)]) -> Result<Rules, Failure> {
    let changes = changes.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    rules.with_all(changes).map_err(|error| Failure::Usage(error.to_string()))
}

fn plan(host: &Host, usual: Rules) -> Result<Plan, Failure> {
    let rules = changed(usual, &host.rules)?;
    let seats = *host.game.seats().end();
    for (flag, count, most) in
        [("--bots", host.bots, seats - 1), ("--players", host.players.unwrap_or(0), seats)]
    {
        if count > most {
            return Err(Failure::Usage(t!(
                "cli-too-many",
                game = host.game.key(),
                seats = seats,
                flag = flag,
                count = count
            )));
        }
    }
    let gate = match host.players {
        Some(people) => Gate::People(people),
        None if host.play.headless => Gate::FullTable,
        None => Gate::Open,
    };
    let policy = Policy { gate, level: host.play.level, pace: host.play.pace(), grace: host.grace };
    Ok(Plan {
        title: host.room.clone().unwrap_or_default(),
        rules,
        password: host.play.password(),
        bots: host.bots,
        policy,
    })
}

fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Failure> {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Failure::failed)?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(result)
}

impl Common {
    fn network(&self) -> Network {
        Network {
            scope: if self.loopback { Scope::Loopback } else { Scope::Lan },
            lan_id: self.lan_id.clone().unwrap_or_default(),
        }
    }

    fn profile(&self) -> Result<Profile, Failure> {
        Profile::open(self.home.as_deref()).map_err(Failure::failed)
    }
}

impl Play {
    fn password(&self) -> Password {
        Password::new(self.password.as_deref().unwrap_or_default())
    }

    fn pace(&self) -> Duration {
        let default = if self.headless { Duration::ZERO } else { Policy::default().pace };
        self.pace.map_or(default, |ms| Duration::from_millis(ms.into()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::OutputClosed } else { Self::failed(error) }
    }
}
