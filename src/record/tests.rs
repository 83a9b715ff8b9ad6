use super::*;
use crate::games::{Illegal, Rules, gomoku};

const GAME: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text.as_bytes(), &[])
}

#[test]
fn lists_as_people_write_them_read_the_same() {
    for text in [
        "h8a1i8a3j8a5k8a7l8",
        "\u{FEFF}H8, A1, I8, A3,\r\n\r\nJ8, A5, K8, A7, L8\r\n",
        "1. h8 a1 2. i8 -- 3. white a3 4) j8 a5 5.k8 6.a7 l8",
    ] {
        assert_eq!(read(text), read(GAME), "{text}");
    }
    assert_eq!(read(GAME).unwrap().summary(), Ok(Summary { moves: 9, winner: Some(0) }));
}

#[test]
fn every_format_comes_back_in_every_encoding_with_awkward_names() {
    let mut record = Record::read(GAME.as_bytes(), &[("variant", "caro"), ("size", "19")]).unwrap();
    record.names = ["李]);B[aa]\\", "=乙"].map(Name::new).into();
    for format in [Format::Native, Format::Psq, Format::Sgf] {
        let text = record.write(format).unwrap();
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let chinese = encoding_rs::GBK.encode(&text).0.into_owned();
        for bytes in [
            text.replace('\n', "\r\n\n").into_bytes(),
            utf16(&text),
            utf16(&format!("\u{FEFF}{text}")),
            chinese,
        ] {
            assert_eq!(Record::read(&bytes, &[]).as_ref(), Ok(&record), "{format:?}");
        }
    }
}

#[test]
fn coordinates_follow_each_format() {
    for text in ["(;SZ[15];b[IG])", "Piskvorky 15x15, 11:11, 0\n9,9", "one\ntwo\n8,8,20\n0"] {
        assert_eq!(read(text).unwrap().write(Format::List).unwrap(), "i9\n", "{text}");
    }
}

#[test]
fn bad_records_name_the_line_or_the_move() {
    let unreadable = |line, text| RecordError::Unreadable { line, text: Name::new(text) };
    let occupied = Illegal::Gomoku(gomoku::Illegal::Occupied((7, 7).into()));
    for (text, error) in [
        ("", RecordError::NoMoves),
        ("h8\ni9 ??", unreadable(2, "??")),
        ("h8 i9 h8", RecordError::Illegal { number: 3, text: Name::new("h8"), why: occupied }),
        (
            &format!("{GAME} b2"),
            RecordError::Illegal { number: 10, text: Name::new("b2"), why: Illegal::RoundOver },
        ),
        ("(;SZ[15]\n;B[hh];W[i", RecordError::Truncated { line: 2 }),
        ("(;B[hh];B[ii])", RecordError::OutOfTurn { number: 2 }),
        ("(;SZ[9];B[aa])", RecordError::BoardSize(Name::new("9"))),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", RecordError::Truncated { line: 3 }),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0", unreadable(3, "9,x,0")),
        ("{\n\"parlor_record\": 1,", RecordError::Truncated { line: 2 }),
        ("{\"parlor_record\": 2}", RecordError::NewerVersion),
        (&"h8 ".repeat(2_000_000), RecordError::TooLarge),
    ] {
        assert_eq!(read(text), Err(error), "{text:.60}");
    }
}

#[test]
fn later_rule_is_written_only_when_it_is_used() {
    for (clock, is_written) in [("off", false), ("3+2", true)] {
        let rules = Rules::new(GameId::Battleship, [("clock", clock)]).unwrap();
        let names = vec![Name::new("Ann"), Name::new("Bo")];
        let record = Record { setup: Setup::first_round(rules, 2), names, seed: [0; 32], steps: Vec::new() };
        let text = record.write(Format::Native).unwrap();
        assert_eq!((text.contains("\"variant\""), text.contains("\"clock\"")), (true, is_written));
        assert_eq!(read(&text), Ok(record));
    }
}
