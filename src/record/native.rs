//! Our own record file: JSON, with a step a line. docs/records.md describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Record, RecordError};
use crate::{
    games::{Action, Forfeit, GameId, Move, Rules, Seat, Setup, Step},
    text::Name,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    parlor_record: u32,
    game: GameId,
    /// All that the game was first released with, and the later ones that are in use. Release 1
    /// refuses a record that names an option it lacks, even at its default.
    rules: BTreeMap<String, String>,
    players: Vec<Name>,
    opener: Seat,
    last_winner: Option<Seat>,
    seed: String,
    steps: Vec<String>,
}

pub(super) fn write(record: &Record) -> String {
    let Setup { rules, opener, last_winner, .. } = &record.setup;
    let keys = rules.game().info().first_rules().iter().map(|spec| spec.key).chain(rules.later_options());
    let file = File {
        parlor_record: VERSION,
        game: rules.game(),
        rules: keys.map(|key| (key.to_owned(), rules.get(key).to_owned())).collect(),
        players: record.names.clone(),
        opener: *opener,
        last_winner: *last_winner,
        seed: hex::encode(record.seed),
        steps: record.steps.iter().map(Step::to_string).collect(),
    };
    serde_json::to_string_pretty(&file).expect("the file has only text keys") + "\n"
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let bad_json = |error: serde_json::Error| match error.line() {
        line if error.is_eof() => RecordError::Truncated { line },
        line => RecordError::Unreadable {
            line,
            text: Name::new(text.lines().nth(line.saturating_sub(1)).unwrap_or_default()),
        },
    };
    let bad = |part: &str| RecordError::Unreadable {
        line: text.lines().position(|line| line.contains(part)).unwrap_or(0) + 1,
        text: Name::new(part),
    };
    if serde_json::from_str::<serde_json::Value>(text).map_err(bad_json)?["parlor_record"].as_u64()
        > Some(VERSION.into())
    {
        return Err(RecordError::NewerVersion);
    }
    let file: File = serde_json::from_str(text).map_err(bad_json)?;
    let rules = Rules::new(file.game, file.rules.iter().map(|(key, value)| (key.as_str(), value.as_str())))
        .map_err(RecordError::Rule)?;
    let seats = u8::try_from(file.players.len()).unwrap_or(0);
    let setup = Some(Setup { rules, seats, opener: file.opener, last_winner: file.last_winner })
        .filter(Setup::is_sound)
        .ok_or_else(|| bad("players"))?;
    let steps = file
        .steps
        .iter()
        .map(|text| step(file.game, text).ok_or_else(|| bad(text)))
        .collect::<Result<_, _>>()?;
    Ok(Record {
        setup,
        names: file.players,
        seed: hex::FromHex::from_hex(&file.seed).map_err(|_| bad("seed"))?,
        steps,
    })
}

fn step(game: GameId, text: &str) -> Option<Step> {
    let Some((seat, action)) = text.split_once(' ') else {
        return (text == Step::Tick.to_string()).then_some(Step::Tick);
    };
    let seat = Seat(seat.parse().ok()?);
    if action == Move::Forfeit(Forfeit::OutOfTime).to_string() {
        return Some(Step::OutOfTime(seat));
    }
    Some(Step::Act(seat, Action::parse(game, action).ok()?))
}
