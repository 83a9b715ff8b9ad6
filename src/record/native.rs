//! Our own record file: JSON, with a step a line. docs/records.md describes it.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{MAX_STEPS, ReadError, Record, RecordError, gomoku};
use crate::{
    games::{Action, Forfeit, GameId, Move, Rules, Seat, Setup, Step},
    text::Name,
};

const VERSION: u32 = 1;

#[derive(Serialize)]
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

pub(super) fn is_native(text: &str) -> bool {
    text.trim_start().starts_with('{') && !gomoku::is_c5(text)
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let file = Keys::parse(text)?;
    // A later version may have other keys, so this one is looked at first.
    if file.get::<u64>("parlor_record")? > VERSION.into() {
        return Err(RecordError::NewerVersion.into());
    }
    let game = file.get("game")?;
    let rules: BTreeMap<String, String> = file.get("rules")?;
    let rules = Rules::new(game, rules.iter().map(|(key, value)| (key.as_str(), value.as_str())))
        .map_err(RecordError::Rule)?;
    let names: Vec<Name> = file.get("players")?;
    let seats = u8::try_from(names.len()).ok().filter(|seats| game.seats().contains(seats));
    let seats = seats.ok_or_else(|| file.bad_value("players"))?;
    let opener: Seat = file.get("opener")?;
    if opener.0 >= seats {
        return Err(file.bad_value("opener"));
    }
    let has_winner = file.values.contains_key("last_winner");
    let last_winner: Option<Seat> = if has_winner { file.get("last_winner")? } else { None };
    if last_winner.is_some_and(|seat| seat.0 >= seats) {
        return Err(file.bad_value("last_winner"));
    }
    let seed = hex::FromHex::from_hex(file.get::<String>("seed")?).map_err(|_| file.bad_value("seed"))?;
    let written: Vec<String> = file.get("steps")?;
    if written.len() > MAX_STEPS {
        return Err(RecordError::TooLarge.into());
    }
    let steps = written
        .iter()
        .map(|text| step(game, text).ok_or_else(|| RecordError::unreadable(file.line_of(text), text)))
        .collect::<Result<_, _>>()?;
    Ok(Record { setup: Setup { rules, seats, opener, last_winner }, names, seed, steps })
}

/// A file that is read a key at a time, so that an error can name its key.
struct Keys<'a> {
    text: &'a str,
    values: Map<String, Value>,
}

impl<'a> Keys<'a> {
    fn parse(text: &'a str) -> Result<Self, ReadError> {
        match serde_json::from_str(text) {
            Ok(values) => Ok(Self { text, values }),
            Err(error) if error.is_eof() => Err(RecordError::Truncated { line: error.line() }.into()),
            Err(error) => {
                let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
                Err(ReadError::NotJson {
                    line: error.line(),
                    text: Name::new(line),
                    cause: error.to_string(),
                })
            }
        }
    }

    fn get<T: DeserializeOwned>(&self, key: &'static str) -> Result<T, ReadError> {
        let value = self.values.get(key).ok_or(ReadError::MissingKey(key))?;
        T::deserialize(value).map_err(|_| self.bad_value(key))
    }

    fn bad_value(&self, key: &'static str) -> ReadError {
        let value = self.values.get(key).map(Value::to_string).unwrap_or_default();
        ReadError::BadValue { line: self.line_of(key), key, value: Name::new(&value) }
    }

    /// The first line on which `string` stands between quotes.
    fn line_of(&self, string: &str) -> usize {
        let before = self.text.find(&format!("\"{string}\"")).map_or("", |at| &self.text[..at]);
        1 + before.matches('\n').count()
    }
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
