use parlor_engine::{
    games::{Action, GameId, Level, Move, Rules, Seat, Step, View, cards},
    review::{Findings, Review},
};

use super::{record_of, review, round};

fn judgements(review: &Review) -> &[Option<cards::Judgement>] {
    let Findings::Cards(findings) = &review.findings else { panic!("another game's findings") };
    &findings.judgements
}

#[test]
fn review_is_told_from_each_player_s_own_view() {
    for game in [GameId::TienLenNorth, GameId::TienLenSouth, GameId::PaoDeKuai] {
        let record = round(Rules::standard(game), &[Level::Easy; 2], 3);
        let whole = review(&record, 2);
        let mut steps = Vec::new();
        for turn in &whole.course.turns {
            let (View::Cards(view), Move::Cards(what)) = (&turn.before, &turn.what) else {
                panic!("another game")
            };
            assert!(
                view.seat == turn.seat && view.hands.is_empty(),
                "only the mover's own cards are on show"
            );
            steps.push(Step::Act(turn.seat.unwrap(), Action::parse(game, &what.to_string()).unwrap()));
        }
        // What was played later tells of the hidden cards, and must not change what is said of a move.
        let half = steps.len() / 2;
        let cut_short = review(&record_of(&record.setup, 3, &steps[..half]), 2);
        assert_eq!(judgements(&cut_short), &judgements(&whole)[..half], "{game}");
    }
}

#[test]
fn beginner_gets_a_few_notes_and_more_than_a_strong_player() {
    let mut counts = [0; 2];
    for seed in 0..6 {
        let review =
            review(&round(Rules::standard(GameId::TienLenSouth), &[Level::Easy, Level::Hard], seed), 15);
        for seat in Seat::all(2) {
            let notes: Vec<_> = review.notes.iter().filter(|note| note.seat == seat).collect();
            assert!(notes.len() <= 3 && notes.iter().all(|note| note.better[0] != note.played));
            counts[seat.index()] += notes.len();
        }
    }
    assert!(counts[0] > counts[1], "{counts:?}");
}
