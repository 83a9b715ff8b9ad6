//! `parlor tournament`: hosting one, joining one, and printing the results of one.

mod arguments;
pub(super) mod events;

use std::io;

pub(super) use arguments::Command;
use arguments::{Host, Join};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Rules},
    node::{self, Participation, Target},
    room::Policy,
    store::{History, Profile, Settings},
    text::Title,
    tournament::{MAX_GAMES, Programme},
};

use super::{Common, Failure, Output, PATIENCE, changed, launch::enter, output::diagnose};
use crate::{spreadsheet, start::Start};

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    if command.play().is_some_and(|play| play.rounds.is_some()) {
        return Err(Failure::Usage(t!("cli-tournament-no-rounds")));
    }
    match command {
        Command::Host(host) => {
            // A script gets the same rules every time. A person gets the ones that they last chose.
            let usual =
                if host.play.headless { Settings::default() } else { common.profile()?.settings().clone() };
            let (programme, password) = (programme(&host, &usual)?, host.play.password());
            let start = Start::Tournament(Participation::Organise {
                programme,
                password,
                plays: host.plays,
                lets_phones_join: host.phones,
            });
            enter(common, &host.play, start.on_big_screen(host.big_screen))
        }
        Command::Join(Join { tournament, watch, big_screen, play }) => {
            let join = node::Join {
                target: Target::parse(&tournament),
                watch: watch || big_screen,
                password: play.password(),
                patience: PATIENCE,
            };
            enter(common, &play, Start::Tournament(Participation::Enter(join)).on_big_screen(big_screen))
        }
        Command::Results { title, csv } => results(common, title.as_deref().map(Title::new), csv),
    }
}

fn programme(host: &Host, usual: &Settings) -> Result<Programme, Failure> {
    if host.games.len() > MAX_GAMES {
        return Err(Failure::Usage(t!("cli-tournament-too-many-games", most = MAX_GAMES)));
    }
    let has = |game: GameId, key: &str| game.rule_specs().iter().any(|spec| spec.key == key);
    let rules = |&game: &GameId| -> Result<Rules, Failure> {
        // A rule that no game has goes to each of them, so that the first says what is wrong with it.
        let is_meant =
            |(key, _): &&(String, String)| has(game, key) || !host.games.iter().any(|&other| has(other, key));
        let changes: Vec<_> = host.rules.iter().filter(is_meant).cloned().collect();
        let rules = changed(usual.rules(game), &changes)?;
        Ok(if changes.iter().any(|(key, _)| key == "timer") { rules } else { Programme::with_timer(rules) })
    };
    let games = host.games.iter().map(rules).collect::<Result<_, _>>()?;
    let mut programme = Programme::new(host.title.clone().unwrap_or_default(), games);
    programme.format = host.format;
    programme.stage_limit = host.stages;
    programme.table_size = host.table_size;
    programme.rounds = host.match_rounds;
    programme.fills_with_bots = host.fill_with_bots;
    programme.starts_at = host.players;
    programme.policy =
        Policy { level: host.play.level, pace: host.play.pace(), grace: host.grace, ..Policy::default() };
    Ok(programme)
}

/// Of the latest tournament with this title, or with one that only looks alike.
fn results(common: &Common, title: Option<Title>, csv: bool) -> Result<(), Failure> {
    let profile = Profile::folder_of(common.home.as_deref()).map_err(Failure::failed)?;
    let past = History::open(&profile).and_then(|history| history.tournaments()).map_err(Failure::failed)?;
    let all = || past.iter().map(|past| &past.tournament);
    let found = match &title {
        None => all().next(),
        Some(title) => all()
            .find(|tournament| tournament.programme().title == *title)
            .or_else(|| all().find(|tournament| tournament.programme().title.looks_like(title))),
    };
    match (found, title) {
        (Some(tournament), _) if csv => Ok(spreadsheet::tournament(tournament, io::stdout().lock())?),
        (Some(tournament), _) => Ok(events::report(Output { json: common.json }, tournament)?),
        (None, Some(title)) => {
            Err(Failure::Failed(t!("cli-tournament-not-in-history", title = title.as_str())))
        }
        (None, None) => {
            diagnose(&t!("cli-no-tournaments"));
            Ok(())
        }
    }
}
