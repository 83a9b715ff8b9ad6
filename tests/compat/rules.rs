//! Release 1's games: their options and defaults, and, through its records, what each rule does.

use std::fs;

use parlor_engine::record::{Format, Record};

use crate::{
    fixtures::{self, assert_agrees},
    reading::{self, GAMES},
};

/// Release 1 silently plays the default for an option or a value that it does not know, so even a
/// new one is a break.
#[test]
fn options_values_and_defaults_are_unchanged() {
    let released = fixtures::answer("catalogue");
    for game in GAMES {
        assert_eq!(reading::catalogue(game), released[game.key()], "{game}");
    }
}

fn record_names() -> Vec<String> {
    let names: Vec<_> = fixtures::answer("records").as_object().unwrap().keys().cloned().collect();
    assert_eq!(names.len(), fs::read_dir(fixtures::path("records")).unwrap().count());
    names
}

#[test]
fn records_take_the_same_course_to_the_same_result() {
    let released = fixtures::answer("records");
    for name in record_names() {
        let file = fixtures::bytes(&format!("records/{name}"));
        assert_agrees(&name, &reading::record(&file), &released[&name]);
    }
}

#[test]
fn records_are_written_back_byte_for_byte() {
    let mut games = Vec::new();
    for name in record_names().iter().filter(|name| name.ends_with(".parlor")) {
        let file = String::from_utf8(fixtures::bytes(&format!("records/{name}"))).unwrap();
        let record = Record::read(file.as_bytes(), &[]).unwrap();
        assert_eq!(record.write(Format::Native).unwrap(), file, "{name}");
        games.push(record.game());
    }
    games.dedup();
    assert_eq!(games, GAMES);
}
