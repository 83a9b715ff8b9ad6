//! A model of a careful amateur, to measure `normal` by. It knows no openings and judges rows by
//! their looks, as `normal` does. But it reads short forcing lines, for itself and for the other side.

use super::{
    super::{casual, proof::Prover},
    *,
};

/// About what it takes to read a line of three threats.
const READING: u64 = 60;
/// How many of the best-looking points it considers.
const CONSIDERED: usize = 4;

fn careful_move(view: &View, seed: u64) -> Action {
    let mut position = Position::new(&Puzzle::after(view, &view.stones));
    let read = |position: &mut Position| {
        Prover::new(position, &mut Thought::new(seed, READING)).win().filter(|line| line.len() <= 7)
    };
    let mut moves = position.candidates();
    moves.sort_by_key(|&square| -casual::looks(&position, square));
    let win = read(&mut position).map(|line| line[0]);
    let safe = moves.iter().copied().take(CONSIDERED).find(|&square| {
        position.play(square);
        let is_safe = read(&mut position).is_none();
        position.undo();
        is_safe
    });
    match win.or(safe) {
        Some(square) if view.stones.len() > 2 => Action::Place(lines::point(square)),
        _ => Gomoku::think(view, Level::Normal, &mut Thought::new(seed, 0)).unwrap(),
    }
}

#[test]
fn careful_amateur_beats_normal_more_often_than_not_but_not_always() {
    let wins = (0..100u8).filter(|&game| {
        let (mut state, amateur) = (start(&[]), Seat(game % 2));
        while let [seat] = *Gomoku::status(&state).acting() {
            let seed = u64::from(game) * 1000 + state.stones.len() as u64;
            let action = if seat == amateur {
                careful_move(&movers_view(&state), seed)
            } else {
                bot(&state, Level::Normal, seed)
            };
            Gomoku::apply(&mut state, seat, &action).unwrap();
        }
        winner(&state) == Some(amateur)
    });
    let wins = wins.count();
    println!("The amateur won {wins} of 100");
    assert!((55..=90).contains(&wins), "{wins} of 100");
}
