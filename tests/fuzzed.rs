//! The fuzz targets, on their starting inputs, on all that ever broke them, and on seeded bytes.

#[path = "fuzz/targets.rs"]
mod targets;

use std::{collections::BTreeSet, fs, path::Path};

use parlor_engine::games::GameId;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

type Target = fn(&[u8]) -> Vec<String>;

/// Runs a target on every file in its folder. Between them, they must get as far as all of `depths`.
fn assert_inputs_reach(folder: &str, target: Target, depths: impl IntoIterator<Item = String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/inputs").join(folder);
    let mut unreached: BTreeSet<_> = depths.into_iter().collect();
    for entry in fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display())) {
        let path = entry.unwrap().path();
        // Shown only if the test fails, when the last one names the input that panicked.
        println!("{}", path.display());
        for depth in target(&fs::read(path).unwrap()) {
            unreached.remove(&depth);
        }
    }
    assert!(unreached.is_empty(), "no input in {} reaches {unreached:?}", folder.display());
}

fn moves_in_every_game() -> impl Iterator<Item = String> {
    GameId::ALL.iter().map(|game| format!("moves in {game}"))
}

#[test]
fn wire_inputs_play_every_game_and_change_the_room() {
    let changes = ["a guest that hosts", "a newcomer", "a frame that ends a membership"].map(String::from);
    let evenings = [
        "a queue that takes turns",
        "a finished match on a guest's sheet",
        "a finished match on an heir's sheet",
    ]
    .map(String::from);
    assert_inputs_reach("wire", targets::wire, moves_in_every_game().chain(changes).chain(evenings));
}

#[test]
fn advert_inputs_list_rooms() {
    let rooms = ["a room from a packet", "a change from a status answer", "house rules", "another version"]
        .map(String::from);
    assert_inputs_reach("advert", targets::advert, rooms);
}

#[test]
fn record_inputs_replay_every_game_and_format() {
    let formats = (0..8).map(|start| format!("moves after start {start}"));
    let later_games = [0, 1, 4, 5].map(|start| format!("a later game after start {start}"));
    assert_inputs_reach("record", targets::record, moves_in_every_game().chain(formats).chain(later_games));
}

#[test]
fn random_bytes_cause_no_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let bytes: Vec<_> = (0..200).map(|_| rng.random::<u8>() >> rng.random_range(0..8)).collect();
        targets::wire(&bytes);
        targets::advert(&bytes);
        targets::record(&bytes);
    }
}
