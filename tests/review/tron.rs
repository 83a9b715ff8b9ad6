use parlor_engine::{
    games::{GameId, Rules, Seat, Setup, Step, View},
    review::{Findings, Verdict},
};

use super::{record_of, review};

#[test]
fn riders_who_never_steer_are_shown_the_tick_at_which_a_turn_would_have_saved_them() {
    let setup = Setup::first_round(Rules::standard(GameId::Tron), 2);
    let review = review(&record_of(&setup, 0, &vec![Step::Tick; 200]), 5);
    let (View::Tron(end), Findings::Tron(findings)) = (&review.course.end, &review.findings) else {
        panic!("another game")
    };
    let ticks = review.course.turns.len();
    assert_eq!((findings.territories.len(), end.ticks as usize), (ticks, ticks));
    assert!(findings.territories[0].iter().all(|&cells| cells > 100));
    let notes: Vec<_> = review.notes.iter().map(|note| (note.n, note.seat, note.verdict)).collect();
    assert_eq!(notes, [(ticks, Seat(0), Verdict::Blunder), (ticks, Seat(1), Verdict::Blunder)]);
    assert!(review.notes.iter().all(|note| !note.better.is_empty() && !note.better.contains(&note.played)));
}
