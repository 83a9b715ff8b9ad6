//! House rules. They describe themselves, so screens and the command line need no per-game code.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::GameId;

/// How much of a bad key or value an error quotes. One from a file can be of any length.
const QUOTED_CHARS: usize = 40;

/// One option of one game.
#[derive(Debug, Clone, Copy)]
pub struct RuleSpec {
    pub key: &'static str,
    pub values: &'static [&'static str],
    pub default: &'static str,
    /// Whole numbers from the first to the second are allowed too.
    pub range: Option<(u16, u16)>,
    /// Whether a value fits the options listed before this one. The default always does.
    fits: fn(&Rules, &str) -> bool,
}

impl RuleSpec {
    /// The seconds that a turn may take. The room keeps this one, for every turn-based game.
    pub(crate) const TIMER: Self = Self::new("timer", &["off", "15", "30", "60"]);

    /// Minutes for the whole game, and seconds added for each move. The room keeps this one too.
    pub(super) const CLOCK: Self = Self::new("clock", &["off", "1+2", "3+2", "5+3", "10+5", "20+10"]);

    /// Rounds follow one another until someone has this many points.
    pub(super) const TARGET: Self = Self::new("target", &["auto", "5", "10", "20", "50"]).or_between(1, 999);

    pub(super) const fn starting_at(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    pub(super) const fn or_between(self, least: u16, most: u16) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    pub(super) const fn fitting(self, fits: fn(&Rules, &str) -> bool) -> Self {
        Self { fits, ..self }
    }

    /// An option whose default is its first value.
    pub(super) const fn new(key: &'static str, values: &'static [&'static str]) -> Self {
        Self { key, values, default: values[0], range: None, fits: |_, _| true }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("{game} has no rule {key:?}; `parlor games` lists the rules")]
    UnknownKey { game: GameId, key: String },
    #[error("{key} cannot be {value:?} here; it can be: {}", .allowed.join(", "))]
    BadValue { key: &'static str, value: String, allowed: Vec<String> },
}

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

impl RuleError {
    pub(crate) fn key(&self) -> &str {
        match self {
            Self::UnknownKey { key, .. } => key,
            Self::BadValue { key, .. } => key,
        }
    }
}

/// A game and the options that differ from its defaults.
///
/// Reading is forgiving: a value that this version does not know reads as the default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    game: GameId,
    changes: BTreeMap<String, String>,
}

impl Rules {
    pub fn standard(game: GameId) -> Self {
        Self { game, changes: BTreeMap::new() }
    }

    /// The standard rules with these `(key, value)` changes, in any order.
    pub fn new<'a>(
        game: GameId,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RuleError> {
        Self::standard(game).with_all(changes)
    }

    /// Like [`Self::new`], but leaves out the changes that this version cannot follow.
    pub(crate) fn lenient<'a>(game: GameId, changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self {
            game,
            changes: changes.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
        }
        .tidied()
    }

    pub fn with_all<'a>(
        self,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RuleError> {
        let mut changes: Vec<_> = changes.into_iter().collect();
        changes.sort_by_key(|&(key, _)| self.specs().iter().position(|spec| spec.key == key));
        changes.into_iter().try_fold(self, |rules, (key, value)| rules.with(key, value))
    }

    /// Sets one option. Later options that no longer fit go back to their defaults.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, RuleError> {
        let Some(spec) = self.spec(key) else {
            return Err(RuleError::UnknownKey { game: self.game, key: quoted(key) });
        };
        if !self.allows(spec, value) {
            return Err(RuleError::BadValue {
                key: spec.key,
                value: quoted(value),
                allowed: self
                    .choices(spec)
                    .into_iter()
                    .map(str::to_owned)
                    .chain(spec.range.map(|(least, most)| format!("any of {least} to {most}")))
                    .collect(),
            });
        }
        self.changes.insert(key.to_owned(), value.to_owned());
        Ok(self.tidied())
    }

    /// Without unknown, unfit or default entries.
    pub(crate) fn tidied(&self) -> Self {
        let changes = self.changes().map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        Self { game: self.game, changes }
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn specs(&self) -> &'static [RuleSpec] {
        self.game.rule_specs()
    }

    /// The value in force; empty for a key that this game does not have.
    pub fn get(&self, key: &str) -> &str {
        let Some(spec) = self.spec(key) else { return "" };
        self.changes
            .get(key)
            .map(String::as_str)
            .filter(|value| self.allows(spec, value))
            .unwrap_or(spec.default)
    }

    /// How long a turn may take.
    pub fn turn_time(&self) -> Option<Duration> {
        self.get(RuleSpec::TIMER.key).parse().ok().map(Duration::from_secs)
    }

    /// Each player's time for the whole game, and what a move adds to it.
    pub fn clock(&self) -> Option<(Duration, Duration)> {
        let (minutes, seconds) = self.get(RuleSpec::CLOCK.key).split_once('+')?;
        Some((Duration::from_mins(minutes.parse().ok()?), Duration::from_secs(seconds.parse().ok()?)))
    }

    /// The total that wins a match, in a game whose rounds follow one another.
    pub fn target(&self, seats: usize) -> Option<i32> {
        match self.get(RuleSpec::TARGET.key) {
            "auto" => Some(5 * (seats.max(2) as i32 - 1)),
            number => number.parse().ok(),
        }
    }

    /// The options that are not at their defaults.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.specs()
            .iter()
            .filter(|spec| self.get(spec.key) != spec.default)
            .map(|spec| (spec.key, self.get(spec.key)))
    }

    /// The options in use that the game was not first released with.
    pub(crate) fn later_options(&self) -> impl Iterator<Item = &'static str> {
        let later = self.game.info().later_rules().iter();
        later.filter(|spec| self.get(spec.key) != spec.default).map(|spec| spec.key)
    }

    /// False if reading them falls back on a default, because another version wrote them.
    pub(crate) fn are_known(&self) -> bool {
        self.changes.iter().all(|(key, value)| self.spec(key).is_some_and(|spec| self.allows(spec, value)))
    }

    /// The values that an option can take beside the others.
    pub fn choices(&self, spec: &RuleSpec) -> Vec<&'static str> {
        spec.values.iter().copied().filter(|value| self.allows(spec, value)).collect()
    }

    fn allows(&self, spec: &RuleSpec, value: &str) -> bool {
        let in_range = |(least, most)| {
            value.parse::<u16>().is_ok_and(|n| (least..=most).contains(&n) && n.to_string() == value)
        };
        value == spec.default
            || spec.range.is_some_and(in_range)
            || spec.values.contains(&value) && (spec.fits)(self, value)
    }

    fn spec(&self, key: &str) -> Option<&'static RuleSpec> {
        self.specs().iter().find(|spec| spec.key == key)
    }
}
