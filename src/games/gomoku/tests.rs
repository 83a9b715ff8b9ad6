use super::*;
use crate::games::{GameId, Rules};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn start(rules: &[(&str, &str)]) -> State {
    let rules = Rules::new(GameId::Gomoku, rules.iter().copied()).unwrap();
    Gomoku::start(&Setup::first_round(rules, 2), &[0; 32])
}

fn act(state: &mut State, text: &str) -> Result<Effect<Move>, Illegal> {
    let seat = Gomoku::status(state).acting()[0];
    Gomoku::apply(state, seat, &Gomoku::parse(text).unwrap())
}

fn played_under(rules: &[(&str, &str)], moves: &str) -> State {
    let mut state = start(rules);
    for text in moves.split_whitespace() {
        act(&mut state, text).unwrap();
    }
    state
}

fn played(moves: &str) -> State {
    played_under(&[], moves)
}

fn winner(state: &State) -> Option<Seat> {
    Gomoku::status(state).outcome()?.winner()
}

fn bot(state: &State, level: Level, seed: u64) -> Action {
    let view = Gomoku::view(state, Some(Gomoku::status(state).acting()[0]));
    Gomoku::think(&view, level, &mut Thought::new(seed, 4_000)).unwrap()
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

#[test]
fn every_bot_wins_rather_than_blocks() {
    let state = played("h8 g8 i8 a1 j8 a2 k8 a3 o15 a4");
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(bot(&state, level, seed).to_string(), "l8");
    }
}

#[test]
fn every_bot_blocks_a_broken_four() {
    let state = played("h8 a1 i8 c1 k8 e1 l8");
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(bot(&state, level, seed).to_string(), "j8");
    }
}

#[test]
fn normal_and_hard_block_an_open_three() {
    for level in [Level::Normal, Level::Hard] {
        let block = bot(&played("h8 a1 i8 a15 j8"), level, 0).to_string();
        assert!(["g8", "k8"].contains(&block.as_str()), "{level} played {block}");
    }
}

#[test]
fn normal_and_hard_make_a_four_and_three() {
    let state = played("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(bot(&state, level, 0).to_string(), "k8");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]] {
        let wins = (0..10u8).filter(|&game| {
            let (mut state, strong) = (start(&[]), Seat(game % 2));
            while let [seat] = *Gomoku::status(&state).acting() {
                let seed = u64::from(game) * 1000 + state.stones.len() as u64;
                let action = bot(&state, levels[usize::from(seat != strong)], seed);
                Gomoku::apply(&mut state, seat, &action).unwrap();
            }
            winner(&state) == Some(strong)
        });
        let wins = wins.count();
        assert!(wins >= 7, "{levels:?}: {wins} of 10");
    }
}
