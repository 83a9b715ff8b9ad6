//! From what someone wrote in the settings to what they meant, one value at a time.

use toml::{Table, Value};
use unicode_normalization::UnicodeNormalization;

use super::{comfort::Comfort, settings::Settings};
use crate::text::Text;

/// The plain settings that stand before the first heading.
const AT_THE_TOP: [&str; 9] = [
    "name",
    "colour",
    "avatar",
    "companion-name",
    "auto-pass",
    "known-games",
    "appear-offline",
    "addresses",
    "tien-len",
];

/// The canonical keys that lead to a setting, and what is wrong with it.
type Mistake = (Vec<String>, String);

/// Takes every setting of a TOML text that can be used. Keys that no setting has are passed over,
/// since they may be a later version's.
pub(super) fn read(text: &str) -> (Settings, Vec<Mistake>) {
    let mut mistakes = Vec::new();
    let usable = keep_usable(text.parse().unwrap_or_default(), &[], &mut mistakes);
    (usable.try_into().unwrap_or_default(), mistakes)
}

/// The one spelling that stands for all of a key's.
pub(super) fn canonical(key: &str) -> String {
    key.to_lowercase().replace('_', "-").replace("color", "colour")
}

/// Both parts may quote the file, so they are cut short and made safe for a terminal.
pub(super) fn complaint(key: &str, cause: &str) -> String {
    format!("{}: {}", Text::<80>::new(key), Text::<200>::new(cause))
}

fn keep_usable(table: Table, above: &[String], mistakes: &mut Vec<Mistake>) -> Table {
    let mut usable = Table::new();
    for (key, value) in table {
        let key = canonical(&key);
        let keys = [above, std::slice::from_ref(&key)].concat();
        let meant = match value {
            Value::Table(inner) => {
                check(&keys, Table::new().into()).map(|_| keep_usable(inner, &keys, mistakes).into())
            }
            value => interpret(&keys, value),
        };
        match meant {
            Ok(value) => {
                usable.insert(key, value);
            }
            Err(cause) => {
                let complaint = complaint(&keys.join("."), &cause);
                mistakes.push((keys, complaint));
            }
        }
    }
    usable
}

/// The value as it was written if its setting takes that, and otherwise the first other reading
/// that it takes.
fn interpret(keys: &[String], value: Value) -> Result<Value, String> {
    let is_in_app = |key: &str| Table::try_from(Comfort::default()).is_ok_and(|app| app.contains_key(key));
    match keys {
        [key] if is_in_app(key) => return Err("it belongs under [app]".to_owned()),
        [.., table, key] if table != "rules" && AT_THE_TOP.contains(&key.as_str()) => {
            return Err("it belongs before the first [heading]".to_owned());
        }
        _ => {}
    }
    check(keys, value.clone()).or_else(|cause| {
        other_readings(keys, &value).into_iter().find_map(|reading| check(keys, reading).ok()).ok_or(cause)
    })
}

fn other_readings(keys: &[String], value: &Value) -> Vec<Value> {
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = written.trim().nfkc().collect::<String>().to_lowercase();
    let mut readings = Vec::new();
    if value.is_str() {
        readings.extend([Value::from(text.as_str()), Value::from(vec![written])]);
    }
    // A locale, such as `en-US` or `zh_CN.UTF-8`.
    if keys == ["app", "language"] {
        readings.extend(text.split(['-', '_']).next().map(Value::from));
    }
    if let Ok(number) = text.trim_end_matches('%').trim_end().trim_end_matches(".0").parse::<i64>() {
        readings.push(number.into());
    }
    match text.as_str() {
        "true" | "yes" | "on" | "1" => readings.push(true.into()),
        "false" | "no" | "off" | "0" => readings.push(false.into()),
        _ => {}
    }
    readings
}

/// Gives the value back if a file with nothing else in it would be taken.
fn check(keys: &[String], value: Value) -> Result<Value, String> {
    let wrap = |inner, key: &String| Value::Table(Table::from_iter([(key.clone(), inner)]));
    match keys.iter().rev().fold(value.clone(), wrap).try_into::<Settings>() {
        Ok(_) => Ok(value),
        Err(error) => Err(error.message().to_owned()),
    }
}
