//! Our Gomoku bot under a Gomocup manager.

use std::{collections::BTreeSet, time::Duration};

use parlor_engine::{games::Level, outside::serve_gomoku};

/// `session` has its lines between semicolons. This level's depth is fixed, so its time is never up.
fn answers(session: &str) -> Vec<String> {
    let mut output = Vec::new();
    let input = session.replace(';', "\r\n");
    serve_gomoku(input.as_bytes(), &mut output, Level::Normal, Duration::from_secs(60)).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn first_words(session: &str) -> Vec<String> {
    answers(session).iter().map(|answer| answer.split(' ').next().unwrap().to_owned()).collect()
}

/// The points of an answer, which must all be different and on the board.
fn points(answer: &str, size: u8) -> BTreeSet<&str> {
    let points: BTreeSet<_> = answer.split(' ').collect();
    assert_eq!(points.len(), answer.split(' ').count(), "{answer}");
    for point in &points {
        let (x, y) = point.split_once(',').unwrap_or_else(|| panic!("{answer}"));
        assert!([x, y].iter().all(|line| line.parse::<u8>().unwrap() < size), "{answer}");
    }
    points
}

#[test]
fn swap2_is_opened_with_three_stones_on_any_board() {
    for size in [5, 6, 15, 22] {
        let answers = answers(&format!("START {size};SWAP2BOARD;DONE"));
        assert_eq!((answers.len(), points(&answers[1], size).len()), (2, 3));
    }
}

#[test]
fn swap2_takes_the_better_colour_and_plays_on_with_it() {
    // Black has an open three, and white is in the corners. White blocks in vain, and black makes a four.
    let session = answers("START 15;SWAP2BOARD;6,7;0,0;7,7;14,0;8,7;DONE;TURN 0,14");
    assert_eq!(session[..2], ["OK", "SWAP"]);
    assert!(["5,7", "9,7"].contains(&session[2].as_str()), "{session:?}");
    for stones in ["0,0;7,7;14,14", "0,0;7,7;14,14;8,7;0,14"] {
        let session = answers(&format!("START 15;SWAP2BOARD;{stones};DONE"));
        assert_eq!((session.len(), points(&session[1], 15).len()), (2, 1), "{stones}");
        assert!(stones.split(';').all(|stone| stone != session[1]), "{session:?}");
    }
}

#[test]
fn bad_swap2_position_gets_one_error() {
    for stones in ["7,7", "7,7;7,7;8,8", "7,7;8,8;99,99"] {
        assert_eq!(first_words(&format!("START 15;SWAP2BOARD;{stones};DONE;RESTART")), ["OK", "ERROR", "OK"]);
    }
}

#[test]
fn caro_counts_an_overline_only_without_the_bit_for_exactly_five() {
    // We can make six at 4,0. The opponent makes five at 4,9 unless we block it.
    let ours = "1,0,1;2,0,1;3,0,1;5,0,1;6,0,1";
    let theirs = "0,9,2;1,9,2;2,9,2;3,9,2;14,14,2";
    for (rule, expected) in [(8, "4,0"), (9, "4,9"), (0, "4,0"), (1, "4,9")] {
        let session = format!("START 15;INFO rule {rule};BOARD;{ours};{theirs};DONE");
        assert_eq!(answers(&session), ["OK", expected], "rule {rule}");
    }
}

#[test]
fn caro_never_counts_a_five_that_is_closed_at_both_ends() {
    let ours = "1,0,1;2,0,1;3,0,1;5,0,1;14,14,1;12,14,1";
    let theirs = "0,0,2;6,0,2;0,9,2;1,9,2;2,9,2;3,9,2";
    for (rule, expected) in [(8, "4,9"), (9, "4,9"), (0, "4,0")] {
        let session = format!("START 15;INFO rule {rule};BOARD;{ours};{theirs};DONE");
        assert_eq!(answers(&session), ["OK", expected], "rule {rule}");
    }
    assert_eq!(first_words("START 15;INFO rule 12;BEGIN"), ["OK", "ERROR"]);
}

#[test]
fn unknown_command_gets_one_answer_with_or_without_a_list() {
    for command in ["yxboard;7,7,1;8,8,2;done", "YXBOARD;DONE", "yxblock;7,7;done", "yxshowforbid"] {
        assert_eq!(
            first_words(&format!("start 15 15;{command};BEGIN")),
            ["OK", "UNKNOWN", "7,7"],
            "{command}"
        );
    }
}

#[test]
fn line_of_any_length_gets_at_most_one_answer() {
    let long = "x".repeat(1 << 20);
    assert_eq!(first_words(&format!("{long};INFO folder {long};START 15")), ["UNKNOWN", "OK"]);
}

#[test]
fn end_is_obeyed_in_the_middle_of_a_board() {
    assert_eq!(answers("START 15;BOARD;7,7,2;END;DONE;ABOUT"), ["OK"]);
}
