//! A tournament's events and results as the command line prints them. Stages and tables count from 1.

use std::io;

use parlor_assets::t;
use parlor_engine::{
    text::Name,
    tournament::{Availability, EntrantId, Notice, Points, Standing, Table, Tournament},
};
use serde_json::{Map, Value, json};

use crate::{
    cli::{Output, events::refused},
    words,
};

pub(in crate::cli) fn print(output: Output, notice: &Notice) -> io::Result<()> {
    match notice {
        Notice::Arrived(tournament) => {
            let (title, organiser) = (&tournament.programme().title, &tournament.organiser().name);
            output.line(
                &json!({"event": "tournament_joined", "tournament": title, "organiser": organiser}),
                || t!("cli-tournament-joined", title = title.as_str(), name = organiser.as_str()),
            )
        }
        Notice::Entrant { name, availability } => {
            let status = match availability {
                Availability::SittingOut => "sitting-out",
                Availability::Withdrawn => "withdrawn",
                _ => "playing",
            };
            output.line(&json!({"event": "entrant", "name": name, "status": status}), || {
                t!("cli-tournament-entrant", name = name.as_str(), status = status)
            })
        }
        Notice::Paired(tournament) => paired(output, tournament),
        Notice::StageFinished(tournament) => {
            let stage = tournament.stages().len();
            output.line(
                &json!({"event": "standings", "stage": stage, "standings": standings(tournament)}),
                || lines(t!("cli-tournament-standings", stage = stage), standings_in_words(tournament)),
            )
        }
        Notice::Corrected { stage, table, tournament } => {
            let Some(table) = tournament.stages().get(*stage).and_then(|stage| stage.tables.get(*table))
            else {
                return Ok(());
            };
            let Some(result) = result(tournament, *stage, table) else { return Ok(()) };
            output.line(
                &json!({"event": "corrected", "result": result, "standings": standings(tournament)}),
                || {
                    t!(
                        "tournament-corrected",
                        stage = stage + 1,
                        result = words::tournament::table(tournament, table)
                    )
                },
            )
        }
        Notice::Paused(true) => output.line(&json!({"event": "paused"}), || t!("tournament-paused")),
        Notice::Paused(false) => output.line(&json!({"event": "unpaused"}), || t!("tournament-unpaused")),
        Notice::Announced(text) => output.line(&json!({"event": "announced", "text": text}), || {
            t!("cli-tournament-announced", text = text.as_str())
        }),
        Notice::OrganiserChanged(name) => output
            .line(&json!({"event": "organiser_changed", "organiser": name}), || {
                t!("tournament-organiser-changed", name = name.as_str())
            }),
        Notice::Finished(tournament) => {
            let json = json!({"event": "tournament_finished", "standings": standings(tournament), "results": results(tournament)});
            output.line(&json, || lines(t!("cli-tournament-finished"), standings_in_words(tournament)))
        }
        Notice::Refused(why) => refused(output, &words::tournament::refusal(*why)),
        _ => Ok(()),
    }
}

fn paired(output: Output, tournament: &Tournament) -> io::Result<()> {
    let stage = tournament.stages().len();
    let tables = tournament.stages().last().map_or(&[][..], |stage| &stage.tables);
    let game = tournament.programme().rules(stage.saturating_sub(1)).game();
    let players: Vec<_> = tables.iter().map(|table| names(tournament, &table.players)).collect();
    output.line(&json!({"event": "paired", "stage": stage, "tables": players}), || {
        let heading = t!("cli-tournament-stage", stage = stage, game = words::game(game));
        lines(heading, tables.iter().map(|table| words::tournament::table(tournament, table)))
    })
}

/// For `parlor tournament results`.
pub(super) fn report(output: Output, tournament: &Tournament) -> io::Result<()> {
    let programme = tournament.programme();
    let games = programme.game_ids();
    let json = json!({
        "tournament": programme.title, "format": programme.format.key(), "games": games,
        "finished": tournament.is_over(), "standings": standings(tournament), "results": results(tournament),
    });
    output.line(&json, || {
        let about = [
            programme.title.to_string(),
            words::moment(tournament.opened_ms(), words::DATE_AND_TIME),
            words::tournament::games(&games),
            words::tournament::format(programme.format),
        ];
        let unfinished = (!tournament.is_over()).then(|| t!("tournament-unfinished"));
        let mut parts =
            vec![lines(words::list(about.into_iter().chain(unfinished)), standings_in_words(tournament))];
        parts.push(words::tournament::tie_breaks(tournament));
        for (index, stage) in tournament.stages().iter().enumerate() {
            let heading = t!(
                "cli-tournament-stage",
                stage = index + 1,
                game = words::game(programme.rules(index).game())
            );
            parts.push(lines(
                heading,
                stage.tables.iter().map(|table| words::tournament::table(tournament, table)),
            ));
        }
        parts.join("\n")
    })
}

fn lines(heading: String, lines: impl Iterator<Item = String>) -> String {
    lines.fold(heading, |text, line| format!("{text}\n  {line}"))
}

fn standings_in_words(tournament: &Tournament) -> impl Iterator<Item = String> {
    let line = |line: Standing| {
        format!("{:>3}. {:<24} {}", line.place, tournament.name_of(line.entrant), line.points)
    };
    tournament.standings().into_iter().map(line)
}

fn standings(tournament: &Tournament) -> Vec<Value> {
    let line = |line: Standing| {
        let keys = tournament.tie_breaks().iter().map(|tie_break| tie_break.key().to_owned());
        let tie_breaks: Map<_, _> = keys.zip(line.tie_breaks.into_iter().map(number)).collect();
        json!({"name": tournament.name_of(line.entrant), "place": line.place, "points": number(line.points), "tie_breaks": tie_breaks})
    };
    tournament.standings().into_iter().map(line).collect()
}

fn results(tournament: &Tournament) -> Vec<Value> {
    let stages = tournament.stages().iter().enumerate();
    stages
        .flat_map(|(index, stage)| {
            stage.tables.iter().filter_map(move |table| result(tournament, index, table))
        })
        .collect()
}

/// `None` for a table without a result, and for one that nobody came to. So all points follow from the places.
fn result(tournament: &Tournament, stage: usize, table: &Table) -> Option<Value> {
    let result = table.result.as_ref().filter(|_| !table.is_void())?;
    let mut json =
        json!({"stage": stage + 1, "players": names(tournament, &table.players), "places": result.places});
    if !result.forfeits.is_empty() {
        json["forfeits"] = json!(names(tournament, &result.forfeits));
    }
    if result.is_corrected {
        json["corrected"] = json!(true);
    }
    Some(json)
}

fn names(tournament: &Tournament, entrants: &[EntrantId]) -> Vec<Name> {
    entrants.iter().map(|&entrant| tournament.name_of(entrant)).collect()
}

/// Whole points are printed without a fraction.
fn number(points: Points) -> Value {
    let value = points.as_f64();
    if value.fract() == 0.0 { json!(value as u64) } else { json!(value) }
}
