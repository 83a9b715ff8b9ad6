//! Record files as other programs write them, and as people save them.

use std::path::Path;

use encoding_rs::{Encoding, GB18030, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use parlor_engine::{
    games::Illegal,
    record::{Collection, Format, ReadError, Record, RecordError, Summary},
    text::Name,
};
use serde_json::{Value, json};

/// Black wins.
const GAME: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

fn case(name: &str) -> Collection {
    Collection::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/records").join(name)).unwrap()
}

fn first(bytes: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    Collection::read(bytes.as_ref())?.game(1, &[])
}

fn list(record: &Record) -> String {
    record.write(Format::List).unwrap().trim_end().to_owned()
}

fn lists(text: &str) -> Vec<String> {
    let games = Collection::read(text.as_bytes()).unwrap();
    (1..=games.count()).map(|number| list(&games.game(number, &[]).unwrap())).collect()
}

fn names(record: &Record) -> Vec<&str> {
    record.names.iter().map(Name::as_str).collect()
}

fn unreadable(line: usize, text: &str) -> ReadError {
    RecordError::Unreadable { line, text: Name::new(text) }.into()
}

fn native() -> Value {
    serde_json::from_str(&first(GAME).unwrap().write(Format::Native).unwrap()).unwrap()
}

#[test]
fn each_program_s_file_gives_the_same_game() {
    for (file, variant, players) in [
        ("site-download.txt", "standard", ["ann", "bo"]),
        ("list-with-result.txt", "freestyle", ["", ""]),
        ("contest-c5.txt", "renju", ["甲队", "乙队"]),
        ("yixin-board.sav", "freestyle", ["", ""]),
    ] {
        let games = case(file);
        let record = games.game(1, &[]).unwrap();
        assert_eq!((games.count(), list(&record).as_str()), (1, GAME), "{file}");
        assert_eq!(record.summary(), Ok(Summary { moves: 9, winner: Some(0) }), "{file}");
        assert_eq!((record.setup.rules.get("variant"), names(&record)), (variant, players.into()), "{file}");
    }
}

#[test]
fn playok_names_follow_the_colours_that_a_swap_leaves() {
    for (moves, black) in [
        ("1. d4 d5 2. e5 white 3. -- f6 4. f7", "ann"),
        ("1. d4 d5 2. e5 black 3. f6 f7", "bo"),
        ("1. d4 d5 2. e5 black 0-1", "bo"),
        ("1. d4 d5 2. e5 white 0-1", "ann"),
        ("1. d4 d5 2. e5 f6 3. f7 -- 4. white -- 5. g8", "bo"),
    ] {
        let record = first(format!("[Black \"ann\"]\n[White \"bo\"]\n\n{moves}")).unwrap();
        assert_eq!(names(&record)[0], black, "{moves}");
    }
}

#[test]
fn overline_does_not_win_on_playok() {
    let record =
        first("[GameType \"60,19\"]\n1. a1 a3 2. b1 b3 3. c1 c3 4. e1 e5 5. f1 g7 6. d1 h9").unwrap();
    assert_eq!(record.summary(), Ok(Summary { moves: 12, winner: None }));
    assert_eq!(record.setup.rules.get("size"), "19");
}

#[test]
fn games_on_lines_of_their_own_are_kept_apart() {
    let games = case("two-games.txt");
    assert_eq!(list(&games.game(1, &[]).unwrap()), "h8 a1 i8 a3 j8 a5");
    assert_eq!(games.game(2, &[]).unwrap().summary(), Ok(Summary { moves: 9, winner: Some(0) }));
    for number in [0, 3] {
        assert_eq!(games.game(number, &[]), Err(ReadError::NoSuchGame { number, count: 2 }));
    }
    for games in [
        [GAME, "c3 d4 c4"],
        ["h8 i9 j10", "h8 h9 h10"],
        ["a1 b2 c3 d4 e5 f6", "g7 b2 h8 d4"],
        ["a1 b2 c3 d4 e5", "h8 i9 j10 k11 l12 m13 n14"],
    ] {
        assert_eq!(lists(&games.join("\n")), games);
    }
}

#[test]
fn every_format_that_holds_several_games_gives_each() {
    for text in [
        "h8 i9 1-0 a1 b2 c3 ½-½",
        "1. h8\n2. i9\n3. --\n1. a1\n2. b2\n3. c3",
        "[Black \"a\"]\n\n1. h8 i9\n\n[Black \"b\"]\n\n1. a1 b2 2.\nc3 0-1\n",
        "(;SZ[15];B[hh](;W[ig]C[:)])(;W[aa]C[(;\\]]))\nnotes\n(;B[ao];W[bn];B[cm])",
        "{[C5][a}][b;(][];B(H,8)MARK[1];W(I,9);}\n{[C5][c][d]；B（A，1）;\nw(b, 2);B(C,3)}",
    ] {
        assert_eq!(lists(text), ["h8 i9", "a1 b2 c3"], "{text}");
    }
    assert_eq!(lists("h8\ni9\nj10\n\nh8\nh9"), ["h8 i9 j10", "h8 h9"]);
}

#[test]
fn wrapped_list_is_one_game_at_any_width_or_count() {
    let game = include_str!("compat/release-1/records/gomoku-exported.txt").trim_end();
    let points: Vec<_> = game.split(' ').collect();
    let numbered = points.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" ")));
    let numbered = numbered.collect::<Vec<_>>().join(" ");
    for width in 4..100 {
        for text in [game, &numbered, &points.join(", ")] {
            let mut lines = vec![String::new()];
            for word in text.split(' ') {
                if lines.last().unwrap().len() + word.len() > width {
                    lines.push(String::new());
                }
                *lines.last_mut().unwrap() += &format!("{word} ");
            }
            assert_eq!(lists(&lines.join("\n")), [game], "{lines:#?}");
        }
        let lines: Vec<_> = points.chunks(width - 3).map(|line| line.join(" ")).collect();
        assert_eq!(lists(&lines.join("\n")), [game], "{lines:#?}");
    }
}

#[test]
fn repeated_point_in_a_wrapped_list_is_an_error_and_no_new_game() {
    let error = first("h8 a1 i8 a3 j8\na5 h8 a7 l8").unwrap_err();
    assert!(matches!(error, ReadError::Record(RecordError::Illegal { number: 7, .. })), "{error:?}");
}

#[test]
fn damaged_game_names_its_line_and_spares_the_others() {
    for (text, error) in [
        ("h8 1-0\ni9 ?? 0-1\na1", unreadable(2, "??")),
        ("(;B[hh])\n(;B[h])\n(;B[ao])", unreadable(2, "B[h]")),
        ("{[C5];B(H,8)}\n{[C5]\n;B(H8)}{[C5];B(A,1)}", unreadable(3, "B(H8)")),
        ("{[C5];B(H,8)}\n{[C6];B(H,8)}{[C5];B(A,1)}", unreadable(2, "[C6]")),
        ("[Round \"1\"]\nh8\n[Round \"2\"]\n1-0\n[Round \"3\"]\na1", RecordError::NoMoves.into()),
    ] {
        let games = Collection::read(text.as_bytes()).unwrap();
        assert_eq!(games.game(2, &[]), Err(error), "{text}");
        assert_eq!([1, 3].map(|number| list(&games.game(number, &[]).unwrap())), ["h8", "a1"], "{text}");
    }
}

#[test]
fn file_that_is_cut_short_or_damaged_is_not_read_as_a_shorter_game() {
    let truncated = |line| ReadError::from(RecordError::Truncated { line });
    for (text, error) in [
        ("15\n15\n3\n7 7\n8 8\n", truncated(5)),
        ("15\n15\n1\n7 7\n8 8\n", unreadable(5, "8 8")),
        ("15\n15\n1\n15 7\n", unreadable(4, "15 7")),
        ("15\n20\n1\n7 7\n", RecordError::BoardSize(Name::new("20x15")).into()),
        ("\n{[C5][a][b];B(H,8);W(I,", truncated(2)),
        ("{[C5];B(H,8)W(I,9)}", unreadable(1, "B(H,8)W(I,9)")),
        ("{[C5];B(H,8);B(I,9)}", RecordError::OutOfTurn { number: 2 }.into()),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\nann\nbo\n-1", unreadable(3, "9,x,0")),
    ] {
        assert_eq!(first(text), Err(error), "{text}");
    }
}

#[test]
fn sgf_is_read_in_the_charset_that_it_names() {
    let record = case("latin-1.sgf").game(1, &[]).unwrap();
    assert_eq!((record.setup.rules.get("size"), names(&record)[0]), ("19", "René"));
    assert_eq!(list(&record), "j10 s1");
    for (encoding, name) in [(WINDOWS_1251, "Иван"), (SHIFT_JIS, "能表"), (GBK, "王芳")] {
        let text = format!("(;PB[{name}]CA[{}];B[hh])", encoding.name());
        assert_eq!(names(&first(encoding.encode(&text).0).unwrap())[0], name);
        assert_eq!(names(&first(&text).unwrap())[0], name, "saved again as UTF-8");
    }
}

#[test]
fn charset_that_is_not_named_is_detected() {
    let samples: [(&Encoding, &[&str]); 4] = [
        (WINDOWS_1252, &["René", "Jürgen", "François"]),
        (WINDOWS_1251, &["Ольга", "Дмитрий"]),
        (GBK, &["王", "王芳", "李伟", "王玥", "陳科翰"]),
        (GB18030, &["王𠮷", "Bảo"]),
    ];
    for (encoding, players) in samples {
        for &name in players {
            let record = first(encoding.encode(&format!("(;PB[{name}]SZ[19];B[ss])")).0).unwrap();
            assert_eq!((names(&record)[0], record.setup.rules.get("size")), (name, "19"));
        }
    }
}

#[test]
fn sgf_size_may_give_both_sides_of_a_square() {
    assert_eq!(list(&case("size-pair.sgf").game(1, &[]).unwrap()), "h8 i9");
    assert_eq!(first("(;SZ[15:19];B[hh])"), Err(RecordError::BoardSize(Name::new("15:19")).into()));
}

#[test]
fn pass_is_named_unless_it_ends_the_game() {
    assert_eq!(case("pass.sgf").game(1, &[]), Err(ReadError::Pass { number: 3 }));
    assert_eq!(first("(;B[hh];W[tt];B[ii])"), Err(ReadError::Pass { number: 2 }));
    assert_eq!(lists("(;B[hh];W[];B[tt])(;SZ[20];B[tt])"), ["h8", "t1"]);
}

#[test]
fn missing_key_and_bad_value_are_named() {
    for key in ["parlor_record", "game", "rules", "players", "opener", "seed", "steps"] {
        let mut file = native();
        file.as_object_mut().unwrap().remove(key);
        assert_eq!(first(file.to_string()), Err(ReadError::MissingKey(key)));
    }
    for (key, value) in [
        ("game", json!("chess")),
        ("players", json!(["a"])),
        ("opener", json!(2)),
        ("last_winner", json!(2)),
        ("seed", json!("0")),
    ] {
        let mut file = native();
        file[key] = value.clone();
        let value = Name::new(&value.to_string());
        assert_eq!(first(file.to_string()), Err(ReadError::BadValue { line: 1, key, value }));
    }
    let mut file = native();
    file.as_object_mut().unwrap().remove("last_winner");
    assert_eq!(first(file.to_string()), first(GAME));
}

#[test]
fn broken_json_names_its_fault() {
    let error = first("{\n\"parlor_record\": 1,\n}").unwrap_err();
    let ReadError::NotJson { line: 3, cause, .. } = error else { panic!("{error:?}") };
    assert!(cause.contains("trailing comma"), "{cause}");
}

#[test]
fn list_may_be_typed_in_full_width_or_in_a_word_processor() {
    assert_eq!(lists("１．Ｈ８，ｉ９　２．— Ｊ１０ 1–0"), ["h8 i9 j10"]);
}

#[test]
fn huge_value_gives_a_short_error() {
    let huge = "x".repeat(3_000_000);
    let mut texts = vec![huge.clone(), format!("(;SZ[{huge}];B[hh])"), format!("{{[C5];{huge}}}")];
    for (key, value) in [
        ("rules", json!({"variant": huge})),
        ("rules", json!({&huge: "on"})),
        ("game", json!(huge)),
        ("steps", json!([huge])),
    ] {
        let mut file = native();
        file[key] = value;
        texts.push(file.to_string());
    }
    for text in texts {
        let error = format!("{:?}", first(text).unwrap_err());
        assert!(error.contains("xxx") && error.len() < 200, "{error:.300}");
    }
}

#[test]
fn list_longer_than_any_board_is_refused_at_its_first_bad_move() {
    let error = first(format!("{GAME} {}", "b2 ".repeat(200_000))).unwrap_err();
    let expected = RecordError::Illegal { number: 10, text: Name::new("b2"), why: Illegal::RoundOver };
    assert_eq!(error, expected.into());
}

#[test]
fn psq_header_says_which_name_began() {
    for (began, expected) in [(0, ["ann", "bo"]), (1, ["bo", "ann"])] {
        let record = first(format!("Piskvorky 15x15, 11:11, {began}\n8,8,0\nann\nbo\n-1\n")).unwrap();
        assert_eq!(names(&record), expected);
    }
}

#[test]
fn sgf_result_tells_a_loss_on_time_from_a_resignation() {
    for (step, result) in
        [("1 out-of-time", "RE[B+T]"), ("0 out-of-time", "RE[W+T]"), ("1 resign", "RE[B+R]")]
    {
        let mut file = native();
        file["steps"] = json!(["0 h8", step]);
        let sgf = first(file.to_string()).unwrap().write(Format::Sgf).unwrap();
        assert!(sgf.contains(result), "{sgf}");
    }
}
