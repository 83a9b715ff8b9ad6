//! Reviews of whole rounds, through the public API.

mod battleship;
mod cards;
mod gomoku;
mod planted;
mod rounds;
mod tron;

use std::{num::NonZeroUsize, time::Duration};

use parlor_engine::{
    games::{Action, GameId, Level, Rules, Seat, Setup, Step},
    record::Record,
    review::{Effort, Review},
};
use rounds::{record_of, round};

fn effort(think_ms: u64, threads: usize) -> Effort {
    let mut effort = Effort::new(NonZeroUsize::new(threads).unwrap());
    effort.think = Duration::from_millis(think_ms);
    effort
}

fn review(record: &Record, think_ms: u64) -> Review {
    Review::of(record, &effort(think_ms, 1)).unwrap()
}

fn casual_round(game: GameId) -> Record {
    round(Rules::standard(game), &[Level::Easy, Level::Normal], 1)
}

#[test]
fn review_is_the_same_on_any_number_of_threads_and_reports_all_its_progress() {
    for &game in GameId::ALL {
        let (record, shared) = (casual_round(game), effort(1, 3));
        assert_eq!(Review::of(&record, &shared), Some(review(&record, 1)), "{game}");
        assert_eq!(shared.progress.percent(), 100, "{game}");
    }
}

/// With an hour for each move, it would never end otherwise.
#[test]
fn cancelled_review_ends_with_nothing() {
    for &game in GameId::ALL {
        let effort = effort(3_600_000, 2);
        effort.progress.cancel();
        assert_eq!(Review::of(&casual_round(game), &effort), None, "{game}");
    }
}

#[test]
fn review_can_be_cancelled_in_the_middle_of_a_search() {
    let (record, effort) = (casual_round(GameId::Gomoku), effort(3_600_000, 2));
    std::thread::scope(|scope| {
        let review = scope.spawn(|| Review::of(&record, &effort));
        // The empty board takes no time, and the next position takes its hour.
        while effort.progress.percent() == 0 && !review.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        effort.progress.cancel();
        assert_eq!(review.join().unwrap(), None);
    });
}

#[test]
fn round_without_moves_or_given_up_at_once_has_no_notes() {
    for &game in GameId::ALL {
        let setup = Setup::first_round(Rules::standard(game), 2);
        for steps in [vec![], vec![Step::Act(Seat(0), Action::Resign)]] {
            let review = review(&record_of(&setup, 1, &steps), 0);
            assert_eq!((review.course.turns.len(), review.notes.len()), (steps.len(), 0), "{game}");
        }
    }
}
