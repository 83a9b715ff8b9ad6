//! How each level plays.

use super::*;

pub(super) fn bot(state: &State, level: Level, seed: u64) -> Action {
    let view = Gomoku::view(state, Some(Gomoku::status(state).acting()[0]));
    Gomoku::think(&view, level, &mut Thought::new(seed, 16_000)).unwrap()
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

#[test]
fn bots_obey_each_variant() {
    for level in Level::ALL {
        // The overline is no win, and the five on the third row is.
        let state = black_plays("standard", "a1 b1 c1 e1 f1 a3 b3 c3 d3");
        assert_eq!(bot(&state, level, 1), Action::Place(point("e3")));
        // White's four can be blocked only at a forbidden point.
        let mut state = played_under(&[("variant", "renju")], "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12");
        let action = bot(&state, level, 1);
        assert!(Gomoku::apply(&mut state, Seat(0), &action).is_ok());
    }
}

/// Plays on with `hard` on both sides, and returns the winner if it takes at most `plies`.
fn hard_winner(mut state: State, plies: usize) -> Option<Seat> {
    for _ in 0..plies {
        if let [seat] = *Gomoku::status(&state).acting() {
            let action =
                Gomoku::think(&Gomoku::view(&state, Some(seat)), Level::Hard, &mut Thought::new(0, 30_000));
            Gomoku::apply(&mut state, seat, &action.unwrap()).unwrap();
        }
    }
    winner(&state)
}

/// Black has three closed threes, which link up through d4, d7 and g7 into a win by fours.
const FOURS_IN_A_CHAIN: &str = "a4 o1 b4 o3 c4 o5 d5 d3 d6 o7 e7 c7 f7 o9 g8 o11 g9 o13";

#[test]
fn hard_finds_a_win_by_continuous_fours_in_every_variant() {
    for variant in ["freestyle", "standard", "renju", "caro"] {
        let state = played_under(&[("variant", variant)], FOURS_IN_A_CHAIN);
        assert_eq!(hard_winner(state, 11), Some(Seat(0)), "{variant}");
    }
}

#[test]
fn hard_finds_a_win_by_threes() {
    assert_eq!(hard_winner(played("h8 a1 i8 a15 h9 o1"), 13), Some(Seat(0)));
}

#[test]
fn hard_stops_a_four_and_three_before_it_is_made() {
    let state = played("h8 g8 i8 a1 j8 a15 m6 o1 l7");
    assert_eq!(hard_winner(played("h8 g8 i8 a1 j8 a15 m6 o1 l7 o15"), 5), Some(Seat(0)));
    assert_eq!(hard_winner(state, 6), None);
}

#[test]
fn hard_wins_in_renju_by_a_four_that_black_may_not_block() {
    let state = played_under(&[("variant", "renju")], "f8 i9 g8 j10 h6 k11 h7 a1 m13");
    assert_eq!(hard_winner(state, 3), Some(Seat(1)));
}

#[test]
fn easy_stops_most_open_threes_and_misses_some() {
    let state = played("h8 a1 i8 a15 j8");
    let blocks =
        (0..100).filter(|&seed| ["g8", "k8"].contains(&bot(&state, Level::Easy, seed).to_string().as_str()));
    let blocks = blocks.count();
    assert!((65..=92).contains(&blocks), "{blocks} of 100");
}

#[test]
fn a_move_s_purpose_is_the_most_urgent_thing_that_it_does() {
    for (moves, at, purpose) in [
        ("h8 a1 i8 a2 j8 a3 k8 a4", "l8", Purpose::MakesFive),
        ("h8 a1 i8 a2 j8 a3 o15 a4", "a5", Purpose::BlocksFour),
        ("h8 a1 i8 a15 j8 o1", "k8", Purpose::MakesOpenFour),
        ("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15", "k8", Purpose::MakesFourAndThree),
        ("h8 g8 i8 a1 j8 a15", "k8", Purpose::MakesFour),
        ("h8 a1 i8 a15 j8", "k8", Purpose::BlocksThree),
        ("h8 a1 i8 a15 j9 o1 j10 o15", "j8", Purpose::MakesTwoThrees),
        ("h8 a1 i8 a15", "j8", Purpose::MakesThree),
        ("h8 a1 i8 a15 j9 o1 j10", "j8", Purpose::SpoilsFork),
        ("h8 a1", "i9", Purpose::Builds),
        ("h8 a1 i8", "j8", Purpose::Hinders),
    ] {
        let view = movers_view(&played(moves));
        assert_eq!(view.purpose(point(at)), Some(purpose), "{moves}");
        assert_eq!([view.purpose(point("h8")), view.purpose(point("z30"))], [None, None]);
    }
}
