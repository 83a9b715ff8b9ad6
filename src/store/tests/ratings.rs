//! A profile's own rating moves by its own history, and everyone else's is as the room knew it.

use super::*;
use crate::{
    protocol::evening::{Basis, PROVISIONAL_ROUNDS, Skill},
    room::Rating,
};

impl Home {
    /// A duel with Bo, in a room that has these ratings for the two of us.
    fn duel(&self, number: u32, places: [u8; 2], ratings: [i32; 2]) -> Rated {
        let skills = ratings.map(|rating| Some(Skill::settled(Rating(rating)))).into();
        Rated {
            basis: Basis { skills, ..Basis::default() },
            ..Rated::without_basis(self.round(number, BO, places))
        }
    }

    fn add(&self, rounds: &[Rated]) {
        let mut store = self.start();
        for round in rounds {
            store.add_rated(round, round.round.info.number.into());
        }
    }

    fn standing(&self, is_me: bool) -> Standing {
        self.standings().into_iter().find(|one| one.is_me == is_me).unwrap()
    }

    /// Newest first.
    fn changes(&self) -> Vec<Option<i32>> {
        self.history().latest(None).unwrap().iter().map(|listed| listed.change).collect()
    }
}

#[test]
fn own_rating_is_never_taken_from_the_room_and_a_rival_s_always_is() {
    let home = Home::new();
    home.add(&[home.duel(1, WIN, [3_000, 1_700])]);
    let (me, bo) = (home.standing(true), home.standing(false));
    assert_eq!((me.rating(), me.is_provisional()), (Rating(1_555), true));
    assert_eq!((bo.rating(), bo.is_provisional()), (Rating(1_676), false));
}

#[test]
fn rating_settles_after_ten_rated_rounds() {
    let home = Home::new();
    let draws: Vec<_> = (1..PROVISIONAL_ROUNDS).map(|number| (number, [1, 1])).collect();
    home.play(&draws);
    assert!(home.standing(true).is_provisional());
    home.play(&[(10, [1, 1]), (11, WIN)]);
    assert_eq!((home.standing(true).is_provisional(), home.changes()[0]), (false, Some(16)));
}

#[test]
fn round_that_a_bot_mostly_played_is_kept_and_moves_no_rating() {
    for seat in [Seat(0), Seat(1)] {
        let home = Home::new();
        let mut round = home.duel(1, WIN, [1_500, 1_700]);
        round.basis.unrated.insert(seat);
        home.add(&[round]);
        assert_eq!(
            (home.round_numbers(), home.changes(), home.overview().curve),
            (vec![1], vec![None], vec![])
        );
        assert!(home.history().ratings().is_empty());
        assert_eq!((home.standing(true).wins, home.standing(false).rating()), (1, Rating(1_700)));
    }
}

#[test]
fn walkout_costs_rating_once_and_leaves_room_for_the_round_itself() {
    let home = Home::new();
    let walkout = Rated { is_walkout: true, ..home.duel(1, LOSS, [1_500; 2]) };
    home.add(&[walkout.clone(), walkout]);
    assert_eq!((home.round_numbers(), home.changes()), (vec![], vec![Some(-36)]));
    assert_eq!((home.standings().len(), home.standing(true).rounds), (1, 0));

    let mut round = home.duel(1, WIN, [1_464, 1_500]);
    round.basis.unrated.insert(Seat(0));
    home.add(&[round]);
    assert_eq!((home.round_numbers(), home.standing(true).rating()), (vec![1], Rating(1_464)));
}

#[test]
fn standings_counted_again_come_to_the_same_ratings_over_both_formulas() {
    let home = Home::with_three_rounds(true);
    let before = home.standing(true).rating();
    let mut unrated = home.duel(6, WIN, [0, 1_650]);
    unrated.basis.unrated.insert(Seat(0));
    let walkout = Rated { is_walkout: true, ..home.duel(7, LOSS, [0, 1_650]) };
    home.add(&[home.duel(4, WIN, [0, 1_900]), home.duel(5, LOSS, [0, 1_200]), unrated, walkout]);
    let moved: i32 = home.changes()[..4].iter().flatten().sum();
    assert_eq!(home.standing(true).rating().0, before.0 + moved);

    let whole = home.overview();
    home.sql("UPDATE standings SET checksum = 0");
    assert_eq!(losses(&home.launch().0), [Some(Loss::Standings)]);
    assert_eq!(home.overview(), whole);
}

#[test]
fn database_of_schema_3_is_read_before_and_after_its_migration() {
    let home = Home::with_three_rounds(true);
    let before = home.overview();
    super::super::schema::migrations()
        .to_version(&mut Connection::open(home.database()).unwrap(), 3)
        .unwrap();
    assert_eq!((home.overview(), home.changes().len()), (before.clone(), 3));
    assert_eq!((home.launch().0, home.overview()), (vec![], before));
}

#[test]
fn skills_are_final_only_once_every_round_is_counted() {
    let home = Home::new();
    let mut store = home.start();
    // The committer is kept busy, so that the round cannot be counted before we look.
    let (release, held) = std::sync::mpsc::channel::<()>();
    let (enter, entered) = std::sync::mpsc::channel();
    drop(store.run(move |_| (enter.send(()), held.recv())));
    entered.recv().unwrap();
    store.add_rated(&home.duel(1, WIN, [1_500; 2]), 1);
    assert_eq!(store.final_skills(), None);
    drop(release);
    store.run(|_| ()).blocking_recv().unwrap();
    assert_eq!(store.final_skills().unwrap()["gomoku"], Skill::new(Rating(1_536), 1));
}

#[test]
fn rounds_of_all_games_are_listed_newest_first_with_their_colours() {
    let home = Home::with_three_rounds(true);
    let mut ride = home.round(4, BO, LOSS);
    ride.info.setup = Setup::first_round(Rules::standard(GameId::Tron), 2);
    ride.info.lineup[1].tint = Tint([1, 2, 3]);
    home.open().add_round(&ride, 4);
    home.open().add_round(&home.round(5, Who::Bot, WIN), 5);
    let history = home.history();
    let numbers = |game| -> Vec<_> {
        history.latest(game).unwrap().iter().map(|listed| listed.round.finished_ms).collect()
    };
    assert_eq!((numbers(None), numbers(Some(GameId::Gomoku))), (vec![5, 4, 3, 2, 1], vec![5, 3, 2, 1]));
    assert_eq!(home.changes()[..2], [None, Some(-36)]);
    let tints = |index: usize| history.tints(history.latest(None).unwrap()[index].key).unwrap();
    assert_eq!((tints(1), tints(2)), (vec![Tint::PALETTE[0], Tint([1, 2, 3])], vec![]));
}
