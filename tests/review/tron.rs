use parlor_engine::{
    games::{Action, GameId, Rules, Seat, Setup, Step, View},
    review::{Findings, Review},
};

use super::{record_of, review};

/// After `first`, nobody steers.
fn review_of(first: &[Step]) -> Review {
    let setup = Setup::first_round(Rules::standard(GameId::Tron), 2);
    review(&record_of(&setup, 0, &[first, &vec![Step::Tick; 200]].concat()), 5)
}

#[test]
fn a_rider_who_rides_into_the_wall_is_shown_the_tick_at_which_a_turn_would_have_saved_them() {
    let review = review_of(&[Step::Act(Seat(0), Action::parse(GameId::Tron, "n").unwrap())]);
    let (View::Tron(end), Findings::Tron(findings)) = (&review.course.end, &review.findings) else {
        panic!("another game")
    };
    let ticks = review.course.turns.len();
    assert_eq!((findings.territories.len(), end.ticks as usize), (ticks, ticks));
    assert!(findings.territories[0].iter().all(|&cells| cells > 100));
    let [note] = &review.notes[..] else { panic!("{:#?}", review.notes) };
    assert_eq!((note.n, note.seat), (ticks, Seat(0)));
    assert!(!note.better.is_empty() && !note.better.contains(&note.played));
}

#[test]
fn nobody_is_blamed_for_a_level_ride_that_ends_head_on_in_a_draw() {
    assert!(review_of(&[]).notes.is_empty());
}
