//! Release 1's games: their options and defaults, and, through its records, what each rule does.

use std::fs;

use parlor_engine::{
    protocol::Features,
    record::{Format, Record},
};

use crate::{
    fixtures::{self, assert_agrees},
    reading::{self, GAMES},
};

/// Release 1 silently plays the default for an option or a value that it does not know. So its
/// options keep their values, and a later option must be a feature, which keeps release 1 out.
#[test]
fn options_values_and_defaults_are_unchanged() {
    let released = fixtures::answer("catalogue");
    for game in GAMES {
        let (mut today, released) = (reading::catalogue(game), &released[game.key()]);
        let count = released["options"].as_array().unwrap().len();
        today["options"].as_array_mut().unwrap().truncate(count);
        assert_eq!(today, *released, "{game}");
        for (index, spec) in game.rule_specs().iter().enumerate() {
            let is_feature = Features::supported().contains(&format!("{game}.{}", spec.key));
            assert_eq!(is_feature, index >= count, "{game}'s `first_rule_count` has changed");
        }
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
