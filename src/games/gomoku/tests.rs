use super::*;
use crate::games::{GameId, Rules};

pub(super) fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub(super) fn start(rules: &[(&str, &str)]) -> State {
    let rules = Rules::new(GameId::Gomoku, rules.iter().copied()).unwrap();
    Gomoku::start(&Setup::first_round(rules, 2), &[0; 32])
}

pub(super) fn act(state: &mut State, text: &str) -> Result<Effect<Move>, Illegal> {
    let seat = Gomoku::status(state).acting()[0];
    Gomoku::apply(state, seat, &Gomoku::parse(text).unwrap())
}

pub(super) fn played_under(rules: &[(&str, &str)], moves: &str) -> State {
    let mut state = start(rules);
    for text in moves.split_whitespace() {
        act(&mut state, text).unwrap();
    }
    state
}

pub(super) fn played(moves: &str) -> State {
    played_under(&[], moves)
}

pub(super) fn winner(state: &State) -> Option<Seat> {
    Gomoku::status(state).outcome()?.winner()
}

#[test]
fn five_wins_in_every_direction() {
    for row in ["d8 e8 g8 h8 f8", "o11 o12 o13 o14 o15", "k11 l12 m13 n14 o15", "a15 b14 c13 d12 e11"] {
        let moves = row.split(' ').zip(["a1", "c1", "e1", "g1", ""]).map(|(b, w)| format!("{b} {w} "));
        let Some(End::Five { winner, line }) = played(&moves.collect::<String>()).end else {
            panic!("{row}")
        };
        let mut expected: Vec<_> = row.split(' ').map(point).collect();
        expected.sort();
        assert_eq!((winner, line), (Seat(0), expected));
    }
}

#[test]
fn six_wins_in_freestyle() {
    assert_eq!(winner(&played("a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8")), Some(Seat(0)));
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    for row in ["m8 n8 o8 a9 b9", "m8 n8 o8 a8 b8", "h13 h14 h15 i1 i2", "m3 n4 o5 a7 b8", "c3 b4 a5 o5 n6"] {
        let moves = row.split(' ').zip(["a1", "c1", "e1", "g1", ""]).map(|(b, w)| format!("{b} {w} "));
        assert_eq!(played(&moves.collect::<String>()).end, None, "{row}");
    }
}

#[test]
fn full_board_is_a_draw() {
    // Pairs that shift by two each row: no line holds more than two alike.
    let points = Board::new(15, &[]).empty_points().collect::<Vec<_>>();
    let (black, white): (Vec<Point>, Vec<Point>) =
        points.iter().partition(|p| (p.column + 2 * p.row) % 4 < 2);
    assert_eq!((black.len(), white.len()), (113, 112));
    let moves: String = (0..225).map(|n| format!("{} ", [&black, &white][n % 2][n / 2])).collect();
    let outcome = Outcome { places: vec![1, 1], scores: vec![0, 0] };
    assert_eq!(Gomoku::status(&played(&moves)), Status::Over(outcome));
}

#[test]
fn bad_moves_are_refused_with_their_reason() {
    let mut state = played("h8");
    assert_eq!(act(&mut state, "h8"), Err(Illegal::Occupied(point("h8"))));
    assert_eq!(act(&mut state, "p1"), Err(Illegal::OffBoard));
    assert_eq!(act(&mut state, "a16"), Err(Illegal::OffBoard));
    assert_eq!(Gomoku::apply(&mut state, Seat(0), &Action::Place(point("a1"))), Err(Illegal::NotYourTurn));
    assert_eq!(state, played("h8"));
}

/// Black's stones, with white's far away on the top rows.
pub(super) fn black_plays(variant: &str, stones: &str) -> State {
    let far = ["a15", "c15", "e15", "g15", "i15", "k15", "m15", "o15", "b13", "d13"];
    let moves: Vec<_> = stones.split(' ').zip(far).map(|(black, white)| format!("{black} {white}")).collect();
    played_under(&[("variant", variant)], &moves.join(" "))
}

#[test]
fn overline_wins_in_freestyle_alone() {
    for (variant, wins) in [("freestyle", true), ("standard", false), ("caro", false)] {
        let mut state = black_plays(variant, "a1 b1 c1 e1 f1");
        act(&mut state, "d1").unwrap();
        assert_eq!(winner(&state).is_some(), wins, "{variant}");
    }
    let white_six = "a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1";
    assert_eq!(winner(&played_under(&[("variant", "renju")], white_six)), Some(Seat(1)));
}

#[test]
fn caro_five_must_not_be_closed_at_both_ends_by_stones() {
    let caro = |moves| winner(&played_under(&[("variant", "caro")], moves));
    assert_eq!(caro("b1 a1 c1 g1 d1 a9 e1 c9 f1"), None);
    assert_eq!(caro("a1 f1 b1 a9 c1 c9 d1 e9 e1"), Some(Seat(0)));
}

#[test]
fn forbidden_points_are_refused_with_their_reasons_and_cost_no_turn() {
    for (stones, at, foul) in [
        ("a1 b1 c1 e1 f1", "d1", Foul::Overline),
        ("b1 d1 f1 h1", "e1", Foul::DoubleFour),
        ("f8 g8 h6 h7", "h8", Foul::DoubleThree),
    ] {
        let mut state = black_plays("renju", stones);
        assert_eq!(act(&mut state, at), Err(Illegal::Forbidden(point(at), foul)));
        assert_eq!((state.turn(), state.forbidden()), (Seat(0), vec![(point(at), foul)]));
    }
}

#[test]
fn larger_boards_are_for_every_variant_but_renju() {
    assert!(act(&mut start(&[("size", "20")]), "t20").is_ok());
    assert_eq!(act(&mut start(&[("size", "19")]), "t20"), Err(Illegal::OffBoard));
    assert!(Rules::new(GameId::Gomoku, [("size", "19"), ("variant", "renju")]).is_err());
}

#[test]
fn swap2_settles_colours_and_white_moves_next() {
    let swap2 = |moves: &str| played_under(&[("opening", "swap2")], &format!("h8 h9 i8 {moves}"));
    for (moves, black) in [("black", 1), ("white", 0), ("add-two a1 a2 black", 0), ("add-two a1 a2 white", 1)]
    {
        let state = swap2(moves);
        assert_eq!((state.black, state.turn()), (Seat(black), Seat(1 - black)), "{moves}");
        assert_eq!(state.may_offer(Seat(0), Offer::Takeback), Err(Illegal::NothingToTakeBack));
    }
    assert_eq!(act(&mut swap2(""), "a1"), Err(Illegal::ChooseFirst));
    assert_eq!(act(&mut swap2(""), "draw"), Err(Illegal::ChooseFirst));
    assert_eq!(act(&mut swap2("add-two a1 a2"), "add-two"), Err(Illegal::NoSuchChoice));
}

#[test]
fn takeback_returns_to_the_asker_s_last_move() {
    for (asker, count) in [(0, 1), (1, 2)] {
        let mut state = played("h8 h9 i8");
        Gomoku::apply(&mut state, Seat(asker), &Action::Offer(Offer::Takeback)).unwrap();
        assert_eq!(Gomoku::apply(&mut state, Seat(asker), &Action::Accept), Err(Illegal::NoOffer));
        assert_eq!(Gomoku::apply(&mut state, Seat(1 - asker), &Action::Accept), Ok(Effect::Rewound(count)));
        assert_eq!(state.turn(), Seat(asker));
    }
}

#[test]
fn draw_needs_consent_and_cannot_be_pressed() {
    let mut state = played("h8 draw");
    Gomoku::apply(&mut state, Seat(0), &Action::Decline).unwrap();
    assert_eq!(act(&mut state, "draw"), Err(Illegal::AlreadyAsked));
    assert_eq!(played("h8 draw h9").offer, None);
    let mut state = played("h8 draw");
    Gomoku::apply(&mut state, Seat(0), &Action::Accept).unwrap();
    assert_eq!(Gomoku::status(&state), Status::Over(Outcome { places: vec![1, 1], scores: vec![0, 0] }));
}

#[test]
fn five_wins_in_renju_even_with_an_overline() {
    for line in include_str!("../../../tests/cases/renju-five-with-overline.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves = format!("{} {}", case["moves"].as_str().unwrap(), case["allowed"].as_str().unwrap());
        assert_eq!(winner(&played_under(&[("variant", "renju")], &moves)), Some(Seat(0)));
    }
}
