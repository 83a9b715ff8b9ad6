//! `parlor moves`.

use serde_json::{Value, json};

use crate::process::Lan;

/// Each line of a file of cases is a question that also holds its answer.
fn agrees(cases: &str, field: &str) {
    let answers = Lan::new().ask(cases.as_bytes());
    assert_eq!(answers.len(), cases.lines().count());
    for (line, answer) in cases.lines().zip(answers) {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer, json!({field: case[field]}), "{line}");
    }
}

#[test]
fn card_cases_agree() {
    agrees(include_str!("../../../tests/cases/card-plays.jsonl"), "plays");
}

#[test]
fn renju_cases_agree() {
    agrees(include_str!("../../../tests/cases/renju-forbidden.jsonl"), "forbidden");
}

#[test]
fn bad_line_gets_an_error_and_the_rest_go_on() {
    let long = "x".repeat(200_000);
    let bad: [&[u8]; 12] = [
        br#"{"game":"renju","moves":"h8 h8"}"#,
        br#"{"game":"renju","moves":"h8 z"}"#,
        b"not json",
        b"\xFF\xFE",
        long.as_bytes(),
        br#"{"game":"chess"}"#,
        br#"{"game":"pao-de-kuai"}"#,
        br#"{"game":"pao-de-kuai","hand":"2h","table":""}"#,
        br#"{"game":"pao-de-kuai","hand":"3s 3s","table":""}"#,
        br#"{"game":"pao-de-kuai","hand":"3s","table":"3s"}"#,
        br#"{"game":"pao-de-kuai","hand":"3s","table":"5s 5c 5d"}"#,
        br#"{"game":"tien-len-north","hand":"3s","table":"5s 5d"}"#,
    ];
    let good =
        "\u{FEFF}{\"game\":\"tien-len-north\",\"hand\":\"5S, 10d 2h\",\"table\":\"7d\",\"id\":1}\r\n\r\n";
    let mut answers = Lan::new().ask(&[&bad[..], &[good.as_bytes()]].concat().join(&b'\n'));
    assert_eq!(answers.pop(), Some(json!({"plays": ["Td", "2h"]})));
    assert_eq!(answers.iter().filter(|answer| answer["error"].is_string()).count(), bad.len());
}
