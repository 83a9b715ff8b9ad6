//! Finding release 1's files, and its own answers about them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use parlor_engine::Fingerprint;
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use crate::reading;

pub(crate) const PEOPLE: [&str; 3] = ["ann", "bao", "wei"];

pub(crate) fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/release-1").join(name)
}

pub(crate) fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub(crate) fn answer(name: &str) -> Value {
    serde_json::from_slice(&bytes(&format!("answers/{name}.json"))).unwrap()
}

pub(crate) fn profile(person: &str) -> TempDir {
    reading::copy_of(&path(&format!("profiles/{person}")))
}

pub(crate) fn fingerprint(person: &str) -> Fingerprint {
    answer(person)["fingerprint"].as_str().unwrap().parse().unwrap()
}

/// As they lie in a database that today's code has not touched.
pub(crate) fn journal_rows(person: &str) -> Vec<Vec<u8>> {
    let copy = profile(person);
    let database = Connection::open(copy.path().join("parlor.db")).unwrap();
    let mut query = database.prepare("SELECT body FROM journals").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// Asserts that today's reading says all that release 1's did. It may have keys that are new.
#[track_caller]
pub(crate) fn assert_agrees(place: &str, today: &Value, released: &Value) {
    // The answer has been through text, which can move a float's last bit.
    let today = serde_json::from_str(&today.to_string()).unwrap();
    if let Some(difference) = first_difference(place, &today, released) {
        panic!("{difference}");
    }
}

fn first_difference(place: &str, today: &Value, released: &Value) -> Option<String> {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => released.iter().find_map(|(key, released)| {
            let Some(today) = today.get(key) else { return Some(format!("{place}.{key} is gone")) };
            first_difference(&format!("{place}.{key}"), today, released)
        }),
        (Value::Array(today), Value::Array(released)) if today.len() == released.len() => (0..today.len())
            .find_map(|index| {
                first_difference(&format!("{place}[{index}]"), &today[index], &released[index])
            }),
        _ if today == released => None,
        _ => Some(format!("{place} is {today}, and release 1 read {released}")),
    }
}

#[test]
fn only_a_new_key_is_no_difference() {
    use serde_json::json;

    let released = json!({"rounds": [{"seat": 1, "winner": null}]});
    let difference = |today| first_difference("ann", &today, &released);
    assert_eq!(difference(json!({"rounds": [{"seat": 1, "winner": null, "new": 0}]})), None);
    assert_eq!(difference(json!({"rounds": [{"seat": 1}]})).unwrap(), "ann.rounds[0].winner is gone");
    assert_eq!(
        difference(json!({"rounds": [{"seat": 2, "winner": null}]})).unwrap(),
        "ann.rounds[0].seat is 2, and release 1 read 1"
    );
    assert!(difference(json!({"rounds": []})).is_some());
}
