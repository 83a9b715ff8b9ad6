//! `parlor history` and `parlor replay`.

use std::{fs, path::Path};

use serde_json::json;

use crate::process::{Lan, failure, json_lines};

#[test]
fn history_has_each_round_once_and_keeps_a_name_text_in_csv() {
    let (lan, name) = (Lan::new(), "=SUM(1,2)");
    let mut host = lan.start(name, "host gomoku --bots 1 --level easy --rounds 2");
    assert_eq!(host.finish(), Some(0));
    let rounds = json_lines(&lan.run(name, "history"));
    let finished = host.events.iter().filter(|event| event["event"] == "finished");
    assert!(rounds.iter().map(|round| &round["places"]).eq(finished.map(|event| &event["places"])));
    assert_eq!((&rounds[1]["game"], &rounds[1]["players"]), (&json!("gomoku"), &json!([name, "Bot"])));
    let sheet = String::from_utf8(lan.run(name, "history --csv").stdout).unwrap();
    assert_eq!(sheet.lines().filter(|line| line.contains(",gomoku,\"'=SUM(1,2)\",")).count(), 2, "{sheet}");
}

#[test]
fn record_is_checked_converted_and_refused_with_its_move() {
    let (lan, folder) = (Lan::new(), tempfile::tempdir().unwrap());
    let replay = |line: &str| {
        lan.command("Ann", &format!("replay {line}")).current_dir(folder.path()).output().unwrap()
    };
    fs::write(folder.path().join("a.txt"), "a1 a3 b1 b3 c1 c3 e1 e5 f1 g7 d1").unwrap();
    for line in ["a.txt --export b.SGF", "b.SGF --export c.psq", "c.psq --export d.parlor", "d.parlor"] {
        assert_eq!(
            json_lines(&replay(line)),
            [json!({"game": "gomoku", "moves": 11, "winner": 0})],
            "{line}"
        );
    }
    assert_eq!(json_lines(&replay("a.txt --rule variant=standard"))[0]["winner"], json!(null));
    let (status, message) = failure(&replay("a.txt --rule variant=renju"));
    assert!(status == 1 && message.contains("Move 11, \"d1\""), "{message}");
    assert_eq!(failure(&replay("a.txt --export b.doc")).0, 2);
}

/// Other programs' files are not ours to ship. `PARLOR_RECORDS` names a folder of them, with a
/// SOURCES.md whose table gives each one's moves, winner and a note.
#[test]
#[ignore = "needs PARLOR_RECORDS"]
fn outside_records_give_their_moves_and_winners() {
    let folder = std::env::var("PARLOR_RECORDS").unwrap();
    let (table, mut checked) = (fs::read_to_string(Path::new(&folder).join("SOURCES.md")).unwrap(), 0);
    for cells in table.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>()) {
        let [_, file, _, _, _, moves, winner, note, _] = cells[..] else { continue };
        let Ok(moves) = moves.parse::<u32>() else { continue };
        let is_decided = note.starts_with("five") || note.contains("overline wins");
        let winner = is_decided.then_some(u8::from(winner == "white"));
        let output =
            Lan::new().command("Ann", &format!("replay {file}")).current_dir(&folder).output().unwrap();
        assert_eq!(
            json_lines(&output),
            [json!({"game": "gomoku", "moves": moves, "winner": winner})],
            "{file}: {output:?}"
        );
        checked += 1;
    }
    assert!(checked > 0);
}
