//! `parlor review`.

use std::{fs, path::Path, process::Output};

use serde_json::json;

use crate::process::{Lan, failure, json_lines};

/// Black's ninth stone ignores an open three.
const OVERSIGHT: &str = "h8 h9 i9 g7 i7 i8 h7 g10 k8 f11 j7 e12";

fn run(folder: &Path, line: &str) -> Output {
    Lan::new().command("Ann", line).current_dir(folder).output().unwrap()
}

#[test]
fn blunder_is_printed_with_what_was_better_and_why() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), OVERSIGHT).unwrap();
    let lines = json_lines(&run(folder.path(), "review a.txt --think 5"));
    let mut last = lines.last().unwrap().clone();
    assert!(last["better"].take().as_array().unwrap().contains(&json!("j7")));
    let reason = "White had an open three.";
    assert_eq!(
        last,
        json!({"n": 9, "seat": 0, "move": "k8", "verdict": "blunder", "better": null, "reason": reason})
    );
}

#[test]
fn first_mover_is_seat_0_whoever_opened() {
    let folder = tempfile::tempdir().unwrap();
    let steps: Vec<_> = OVERSIGHT
        .split(' ')
        .zip([1, 0].into_iter().cycle())
        .map(|(point, seat)| format!("{seat} {point}"))
        .collect();
    let record = json!({
        "parlor_record": 1, "game": "gomoku", "rules": {}, "players": ["Ann", "Bo"], "opener": 1,
        "seed": "0".repeat(64), "steps": steps,
    });
    fs::write(folder.path().join("a.parlor"), record.to_string()).unwrap();
    let lines = json_lines(&run(folder.path(), "review a.parlor --think 5"));
    assert_eq!((&lines.last().unwrap()["n"], &lines.last().unwrap()["seat"]), (&json!(9), &json!(0)));
}

#[test]
fn it_takes_and_refuses_what_replay_does() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("twice.txt"), "h8 h8").unwrap();
    fs::write(folder.path().join("two.sgf"), "(;SZ[15];B[hh])(;SZ[15];B[aa])").unwrap();
    for rest in ["twice.txt", "missing.txt", "two.sgf --game 3", "two.sgf --rule variant=chess", "two.sgf"] {
        let [review, replay] =
            ["review", "replay"].map(|command| run(folder.path(), &format!("{command} {rest}")));
        assert_eq!((review.status.code(), review.stderr), (replay.status.code(), replay.stderr), "{rest}");
    }
    assert_eq!(failure(&run(folder.path(), "review two.sgf --think soon")).0, 2);
}

#[test]
fn round_of_every_game_can_be_reviewed_from_the_history() {
    for game in ["tien-len-north", "tien-len-south", "pao-de-kuai", "battleship", "tron --rule speed=60"] {
        let (lan, folder) = (Lan::new(), tempfile::tempdir().unwrap());
        let host = format!("host {game} --bots 1 --players 1 --level easy --rounds 1");
        assert_eq!(lan.start("Ann", &host).finish(), Some(0));
        assert!(
            lan.command("Ann", "history --export .")
                .current_dir(folder.path())
                .output()
                .unwrap()
                .status
                .success()
        );
        let file = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().file_name();
        let output = run(folder.path(), &format!("review {} --think 10", file.display()));
        assert!(output.status.success(), "{output:?}");
        for line in json_lines(&output) {
            assert!(["blunder", "mistake", "good"].contains(&line["verdict"].as_str().unwrap()), "{line}");
            assert!(
                line["reason"].as_str().unwrap().ends_with('.') && line["better"][0].is_string(),
                "{line}"
            );
        }
    }
}
