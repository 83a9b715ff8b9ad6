//! The engine's typed values in the player's language. The games build on this, so it knows none of
//! them; values that can hold a game's own are in [`describe`](crate::describe).

mod evening;
pub(crate) mod network;
mod ratings;
pub(crate) mod review;
pub(crate) mod tournament;
mod trouble;
mod waiting;

use std::time::Duration;

pub(crate) use evening::{chat, goal, phrase, points, rotation};
use parlor_assets::t;
use parlor_engine::{
    games::{Forfeit, GameId, Level},
    room::{Grade, Happening},
    text::{Name, Title},
};
pub(crate) use ratings::{rating, rating_change, rating_figure, rating_in_short, result};
pub(crate) use trouble::{
    join_choices, join_error, join_setback, listed_room, must_update, rejection, warning,
};
pub(crate) use waiting::{other_side, waiting_for, what_comes_next};

pub(crate) fn game(game: GameId) -> String {
    t!(&format!("game-{game}"))
}

/// What a game is, in a short line.
pub(crate) fn about_game(game: GameId) -> String {
    t!(&format!("about-game-{game}"))
}

pub(crate) fn player_count(game: GameId) -> String {
    t!("game-players", max = game.seats().end())
}

pub(crate) fn level(level: Level) -> String {
    t!(&format!("level-{level}"))
}

pub(crate) fn grade(grade: Grade) -> String {
    t!(&format!("grade-{}", grade.key()))
}

pub(crate) fn band(grade: Option<Grade>) -> String {
    grade.map_or_else(
        || t!("grade-none"),
        |grade| {
            t!("grade-band", grade = grade.key(), least = grade.band().start(), most = grade.band().end())
        },
    )
}

pub(crate) fn default_title(host: &Name) -> Title {
    Title::new(&t!("default-title", name = host.as_str()))
}

/// With a true minus sign.
pub(crate) fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// With a plus sign too.
pub(crate) fn gain(value: i32) -> String {
    if value > 0 { format!("+{value}") } else { number(value) }
}

pub(crate) fn place(place: u8) -> String {
    t!("place", place = place)
}

/// Rounded up, so that a countdown shows 0 only when it is over.
pub(crate) fn seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

pub(crate) fn clock(seconds: u128) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The usual format of a [`moment`].
pub(crate) const DATE_AND_TIME: &str = "%Y-%m-%d %H:%M";

/// In this computer's time zone, by a strftime `format`.
pub(crate) fn moment(unix_ms: u64, format: &str) -> String {
    let moment = i64::try_from(unix_ms)
        .ok()
        .and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok())
        .unwrap_or_default();
    jiff::tz::TimeZone::system().to_datetime(moment).strftime(format).to_string()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn shortened(text: &str, chars: usize) -> String {
    if text.chars().count() <= chars {
        text.to_owned()
    } else {
        text.chars().take(chars - 1).chain(['…']).collect()
    }
}

/// Short facts on one line. An empty one is left out.
pub(crate) fn list(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// An option's label: the game's own, or else the one that games share.
pub(crate) fn rule(game: GameId, key: &str) -> String {
    first_of(&[format!("rule-{game}-{key}"), format!("rule-{key}")])
}

/// What an option does, in a sentence.
pub(crate) fn about_rule(game: GameId, key: &str) -> String {
    first_of(&[format!("about-rule-{game}-{key}"), format!("about-rule-{key}")])
}

pub(crate) fn rule_value(game: GameId, key: &str, value: &str) -> String {
    if let Some((minutes, seconds)) = value.split_once('+') {
        return t!("value-clock", minutes = minutes, seconds = seconds);
    }
    let keys =
        [format!("rule-{game}-{key}-{value}"), format!("rule-{key}-{value}"), format!("value-{value}")];
    if value.parse::<u16>().is_ok() && !keys.iter().any(|key| parlor_assets::has(key)) {
        value.to_owned()
    } else {
        first_of(&keys)
    }
}

fn first_of(keys: &[String]) -> String {
    t!(keys.iter().find(|key| parlor_assets::has(key)).unwrap_or(&keys[0]))
}

pub(crate) fn forfeit(name: &str, why: Forfeit) -> String {
    match why {
        Forfeit::Resigned => t!("result-resigned", name = name),
        Forfeit::OutOfTime => t!("result-out-of-time", name = name),
    }
}

pub(crate) fn happening(happening: &Happening) -> String {
    match happening {
        Happening::Said { text, .. } => chat(text),
        Happening::Arrived { name } => t!("log-arrived", name = name.as_str()),
        Happening::Left { name, .. } => t!("log-left", name = name.as_str()),
        Happening::Kicked { name, .. } => t!("log-kicked", name = name.as_str()),
        Happening::Away { name, .. } => t!("log-away", name = name.as_str()),
        Happening::Back { name, .. } => t!("log-back", name = name.as_str()),
        Happening::StoodIn { name } => t!("log-stood-in", name = name.as_str()),
        Happening::Renamed { from, to } => t!("log-renamed", from = from.as_str(), to = to.as_str()),
        Happening::WonMatch { name } => t!("log-won-match", name = name.as_str()),
        Happening::TimedOut { name } => t!("result-out-of-time", name = name.as_str()),
        Happening::RulesChanged { game } => t!("log-rules", game = self::game(*game)),
        Happening::Hosts { name } => t!("log-hosts", name = name.as_str()),
        Happening::Started { round } => t!("log-started", round = round),
        Happening::Finished { round, winner: Some(name) } => {
            t!("log-won", name = name.as_str(), round = round)
        }
        Happening::Finished { round, winner: None } => t!("log-drawn", round = round),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    fn keys_used(folder: &Path, keys: &mut Vec<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                keys_used(&path, keys);
                continue;
            }
            let source = fs::read_to_string(path).unwrap();
            let calls = source
                .match_indices(concat!("t!", "("))
                .filter(|(at, _)| !source[..*at].ends_with(char::is_alphabetic));
            let literals = calls.filter_map(|(at, call)| {
                source[at + call.len()..].trim_start().strip_prefix('"')?.split('"').next()
            });
            keys.extend(literals.map(str::to_owned));
        }
    }

    #[test]
    fn every_message_in_the_source_exists() {
        let mut keys = Vec::new();
        keys_used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut keys);
        assert!(keys.len() > 100, "the scan found only {keys:?}");
        keys.retain(|key| !parlor_assets::has(key));
        assert_eq!(keys, [""; 0]);
    }
}
