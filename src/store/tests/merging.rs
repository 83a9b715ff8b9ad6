//! A database that release 1 set aside gives its history back.

use super::*;

const ROUNDS: [(u32, [u8; 2]); 7] =
    [(1, WIN), (2, LOSS), (3, WIN), (4, LOSS), (5, LOSS), (6, WIN), (7, [1, 1])];

impl Home {
    /// As release 1 does on finding a bad journal.
    fn set_aside_as_release_1(&self, number: u32) {
        self.make_release_1();
        self.sql("INSERT INTO journals VALUES (9, 9, x'01')");
        fs::rename(self.database(), self.path().join(format!("{DATABASE}.damaged-{number}"))).unwrap();
    }

    /// Plays on under release 1, which never looks at what it has set aside.
    fn play_as_release_1(&self, rounds: &[(u32, [u8; 2])]) {
        let apart = Self { folder: tempfile::tempdir().unwrap(), me: self.me };
        apart.play_by_release_1_formula(rounds);
        fs::copy(apart.database(), self.database()).unwrap();
    }

    /// All that the history screen shows, with each round's record in place of its key.
    fn shown(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let Overview { people, curve, recent, .. } = self.overview();
        let history = self.history();
        let recent: Vec<_> =
            recent.into_iter().map(|(key, round)| (history.record(key).unwrap(), round)).collect();
        (people, curve, recent)
    }
}

#[test]
fn history_comes_back_once_as_if_it_had_never_been_set_aside() {
    let whole = Home::new();
    whole.play_by_release_1_formula(&ROUNDS);
    // Nothing played since; some played since; a round told on both sides; and set aside twice.
    let lives: [&[&[_]]; 4] = [
        &[&ROUNDS, &[]],
        &[&ROUNDS[..3], &ROUNDS[3..]],
        &[&ROUNDS[..4], &ROUNDS[3..]],
        &[&ROUNDS[..2], &ROUNDS[2..5], &ROUNDS[4..]],
    ];
    for life in lives {
        let home = Home::new();
        let (since, earlier) = life.split_last().unwrap();
        for (number, rounds) in (1..).zip(earlier) {
            home.play_as_release_1(rounds);
            home.set_aside_as_release_1(number);
        }
        home.play_as_release_1(since);
        home.make_release_1();
        let kept = home.path().join("parlor.db.damaged-1");
        let before = fs::read(&kept).unwrap();
        for _launch in 0..2 {
            assert_eq!(home.launch(), (vec![], vec![]));
            assert_eq!(home.shown(), whole.shown(), "{life:?}");
        }
        assert_eq!(fs::read(kept).unwrap(), before);
    }
}

#[test]
fn rounds_that_were_still_in_the_log_come_back_too() {
    let running = Home::new();
    running.make_release_1();
    let mut profile = running.open();
    profile.add_round(&running.round(1, BO, WIN), 1);
    let home = running.copy();
    for suffix in ["", "-wal"] {
        let name = |middle| home.path().join(format!("{DATABASE}{middle}{suffix}"));
        fs::rename(name(""), name(".damaged-1")).unwrap();
    }
    home.launch();
    assert_eq!(home.round_numbers(), [1]);
}

#[test]
fn round_that_is_damaged_after_the_merge_is_not_counted_again() {
    let home = Home::new();
    home.play(&ROUNDS);
    home.set_aside_as_release_1(1);
    home.launch();
    let standings = home.standings();
    home.sql("UPDATE rounds SET rating = 0 WHERE number = 2");
    home.launch();
    home.launch();
    assert_eq!(home.standings(), standings);
}
