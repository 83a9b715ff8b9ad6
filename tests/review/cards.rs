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
fn player_is_never_led_to_a_note_on_another_hand() {
    let mut review = review(&round(Rules::standard(GameId::TienLenSouth), &[Level::Easy; 2], 1), 15);
    let blamed = review.notes[0].seat;
    review.notes.retain(|note| note.seat == blamed);
    assert!(review.key_note(Some(blamed)).is_some() && review.key_note(None).is_some());
    assert_eq!(review.key_note(Some(blamed.other())), None);
}

#[test]
fn nearly_every_worse_choice_is_told_apart_from_the_better() {
    let (mut worse, mut named) = (0, 0);
    for game in [GameId::TienLenNorth, GameId::TienLenSouth, GameId::PaoDeKuai] {
        for seed in 0..4 {
            let review = review(&round(Rules::standard(game), &[Level::Easy; 3], seed), 4);
            for judgement in judgements(&review).iter().flatten().filter(|judgement| judgement.cost > 0) {
                worse += 1;
                named += usize::from(judgement.flaw.is_some());
            }
        }
    }
    assert!(worse >= 40 && 10 * named >= 8 * worse, "{named} of {worse}");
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
