//! Another program at the seat.

use serde_json::json;

use crate::process::Lan;

#[test]
fn bad_moves_are_refused_with_reasons_and_the_turn_comes_again() {
    let lan = Lan::new();
    let mut app = lan.start("Ann", "host tien-len-north --bots 3 --stdio --rounds 1");
    let turn = app.expect("turn");
    let card = turn["view"]["hand"].as_str().unwrap().split(' ').next().unwrap();
    for (line, reason) in [
        (json!({"move": format!("{card} {card}")}).to_string(), "twice"),
        (json!({"move": ""}).to_string(), "Choose some cards"),
        (json!({"move": "h8"}).to_string(), "not how a move is written"),
        ("{".to_owned(), "cannot be read"),
    ] {
        app.send(&line);
        assert!(app.expect("refused")["reason"].as_str().unwrap().contains(reason), "{line}");
        assert_eq!(app.expect("turn"), turn);
    }
    app.send(r#"{"chat":"Chặn đi!","move":"resign"}"#);
    assert_eq!(app.expect("chat")["text"], "Chặn đi!");
    assert_eq!(app.expect("finished")["places"][0], 4);
    assert_eq!(app.finish(), Some(0));
}

#[test]
fn turn_that_nobody_can_answer_is_a_failure() {
    let lan = Lan::new();
    let mut app = lan.start("Ann", "host gomoku --bots 1 --stdio");
    app.end_input();
    assert_eq!(app.finish(), Some(1));
}
