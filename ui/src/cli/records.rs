//! `parlor history`, and `parlor replay` without a window.

use std::{fs, io, num::NonZeroUsize, path::Path};

use jiff::Timestamp;
use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    record::{Collection, Format, ReadError, Record, RecordError},
    store::{History, PastRound},
};
use serde_json::json;

use super::{Failure, Output, arguments::RecordSource, output::diagnose};
use crate::{describe, spreadsheet, words};

/// Without `--game` it takes the first game, and says so on standard error if there are more.
pub(super) fn open(RecordSource { file, game, rules }: &RecordSource) -> Result<Record, Failure> {
    let failure = |error: ReadError| {
        let message = format!("{}: {}", file.display(), describe::read_error(&error));
        match error {
            ReadError::Record(RecordError::Rule(_)) if !rules.is_empty() => Failure::Usage(message),
            _ => Failure::Failed(message),
        }
    };
    let games = Collection::open(file).map_err(failure)?;
    if game.is_none() && games.count() > 1 {
        diagnose(&format!("{}: {}", file.display(), t!("cli-several-games", count = games.count())));
    }
    let changes: Vec<_> = rules.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    games.game(game.map_or(1, NonZeroUsize::get), &changes).map_err(failure)
}

pub(super) fn export(record: &Record, out: &Path) -> Result<(), Failure> {
    let format = Format::of(out).ok_or_else(|| Failure::Usage(t!("cli-export-format")))?;
    let text = record.write(format).map_err(|error| Failure::Failed(describe::record_error(out, &error)))?;
    fs::write(out, text).map_err(|error| not_saved(out, &error))
}

pub(super) fn not_saved(path: &Path, error: &io::Error) -> Failure {
    Failure::Failed(t!("warning-not-saved", path = path.to_string_lossy(), cause = error.to_string()))
}

pub(super) fn summarise(record: &Record, file: &Path) -> Result<(), Failure> {
    let summary = record.summary().map_err(|error| Failure::Failed(describe::record_error(file, &error)))?;
    Ok(Output { json: true }.line(
        &json!({"game": record.game().key(), "moves": summary.moves, "winner": summary.winner}),
        String::new,
    )?)
}

pub(super) fn finished(round: &PastRound) -> Timestamp {
    let second =
        i64::try_from(round.finished_ms / 1000).ok().and_then(|second| Timestamp::from_second(second).ok());
    second.unwrap_or_default()
}

/// Says on standard error how many rounds are damaged, since every command leaves those out.
pub(super) fn open_history(profile: &Path) -> Result<History, Failure> {
    let history = History::open(profile).map_err(Failure::failed)?;
    let damaged = history.damaged_rounds().map_err(Failure::failed)?;
    if damaged > 0 {
        diagnose(&t!("cli-damaged-rounds", count = damaged));
    }
    Ok(history)
}

pub(super) fn history(profile: &Path, output: Output, csv: bool) -> Result<(), Failure> {
    let rounds = open_history(profile)?.rounds().map_err(Failure::failed)?;
    if csv {
        return Ok(write_csv(&rounds, io::stdout().lock())?);
    } else if rounds.is_empty() && !output.json {
        diagnose(&t!("cli-no-history"));
    }
    for round in &rounds {
        let PastRound { game, names, seat, outcome, .. } = round;
        let json = json!({"game": game.key(), "players": names, "places": outcome.places, "finished": finished(round).to_string(), "scores": outcome.scores, "seat": seat});
        output.line(&json, || {
            let players = Seat::all(names.len())
                .zip(names)
                .map(|(seat, name)| format!("{name} {}", words::result(outcome, seat)));
            words::list(
                [words::moment(round.finished_ms, words::DATE_AND_TIME), words::game(*game)]
                    .into_iter()
                    .chain(players),
            )
        })?;
    }
    Ok(())
}

fn write_csv(rounds: &[PastRound], out: impl io::Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    sheet.write_record(["round", "finished", "game", "player", "place", "score"])?;
    for (round, number) in rounds.iter().zip(1u64..) {
        for ((name, place), score) in round.names.iter().zip(&round.outcome.places).zip(&round.outcome.scores)
        {
            sheet.write_record([
                number.to_string(),
                finished(round).to_string(),
                round.game.to_string(),
                spreadsheet::text(name.as_str()),
                place.to_string(),
                score.to_string(),
            ])?;
        }
    }
    sheet.flush()
}
