//! `parlor history`, and `parlor replay` without a window.

use std::{fs, io, path::Path};

use parlor_assets::t;
use parlor_engine::{
    record::{Format, Record, RecordError},
    store::{History, PastRound},
};
use serde_json::json;

use super::{Failure, Output, output::diagnose};
use crate::{describe, words};

pub(super) fn open(file: &Path, rules: &[(String, String)]) -> Result<Record, Failure> {
    let rules: Vec<_> = rules.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    Record::open(file, &rules).map_err(|error| match error {
        RecordError::Rule(_) if !rules.is_empty() => Failure::Usage(describe::record_error(file, &error)),
        _ => Failure::Failed(describe::record_error(file, &error)),
    })
}

pub(super) fn export(record: &Record, out: &Path) -> Result<(), Failure> {
    let format = Format::of(out).ok_or_else(|| Failure::Usage(t!("cli-export-format")))?;
    let text = record.write(format).map_err(|error| Failure::Failed(describe::record_error(out, &error)))?;
    fs::write(out, text).map_err(|error| {
        Failure::Failed(t!("warning-not-saved", path = out.to_string_lossy(), cause = error.to_string()))
    })
}

pub(super) fn summarise(record: &Record, file: &Path) -> Result<(), Failure> {
    let summary = record.summary().map_err(|error| Failure::Failed(describe::record_error(file, &error)))?;
    Ok(Output { json: true }.line(
        &json!({"game": record.game().key(), "moves": summary.moves, "winner": summary.winner}),
        String::new,
    )?)
}

fn finished(round: &PastRound) -> String {
    let second = i64::try_from(round.finished_ms / 1000)
        .ok()
        .and_then(|second| jiff::Timestamp::from_second(second).ok());
    second.unwrap_or_default().to_string()
}

pub(super) fn history(profile: &Path, output: Output, csv: bool) -> Result<(), Failure> {
    let history = History::open(profile).map_err(Failure::failed)?;
    let rounds = history.rounds().map_err(Failure::failed)?;
    let damaged = history.damaged_rounds().map_err(Failure::failed)?;
    if damaged > 0 {
        diagnose(&t!("cli-damaged-rounds", count = damaged));
    }
    if csv {
        return Ok(spreadsheet(&rounds, io::stdout().lock())?);
    } else if rounds.is_empty() && !output.json {
        diagnose(&t!("cli-no-history"));
    }
    for round in &rounds {
        let PastRound { game, names, seat, outcome, .. } = round;
        let json = json!({"game": game.key(), "players": names, "places": outcome.places, "finished": finished(round), "scores": outcome.scores, "seat": seat});
        output.line(&json, || {
            let players = names
                .iter()
                .zip(&outcome.places)
                .map(|(name, &place)| format!("{name} {}", words::place(place)));
            words::list(
                [words::moment(round.finished_ms, "%Y-%m-%d %H:%M"), words::game(*game)]
                    .into_iter()
                    .chain(players),
            )
        })?;
    }
    Ok(())
}

fn spreadsheet(rounds: &[PastRound], out: impl io::Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    sheet.write_record(["round", "finished", "game", "player", "place", "score"])?;
    for (round, number) in rounds.iter().zip(1u64..) {
        for ((name, place), score) in round.names.iter().zip(&round.outcome.places).zip(&round.outcome.scores)
        {
            // A spreadsheet would run a name that begins like a formula.
            let guard = if name.as_str().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            sheet.write_record([
                number.to_string(),
                finished(round),
                round.game.to_string(),
                format!("{guard}{name}"),
                place.to_string(),
                score.to_string(),
            ])?;
        }
    }
    sheet.flush()
}
