//! Profiles that are damaged, cut off and recovered, on real files.

mod crashes;
mod damage;
mod merging;
mod ratings;

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::Connection;
use tempfile::TempDir;

use super::{History, Loss, Overview, Profile, Standing, Store, Warning, files::DATABASE, rounds::NewRound};
use crate::{
    Fingerprint,
    games::{GameId, Outcome, Rules, Seat, Setup},
    protocol::Hello,
    record::Record,
    room::{
        Chore, Entrant, Journal, Now, Peer, Plan, PlayerId, Policy, Rated, RoomId, RoundInfo, Tint, Who,
        Witnessed,
    },
    text::{Name, Title},
};

const BO: Who = Who::Person(Fingerprint([1; 32]));
const WIN: [u8; 2] = [1, 2];
const LOSS: [u8; 2] = [2, 1];

/// A profile folder.
struct Home {
    folder: TempDir,
    me: Fingerprint,
}

impl Home {
    fn new() -> Self {
        // These characters mean something in a URI, which is how an idle database is opened.
        let folder = tempfile::Builder::new().prefix("50% #1 é").tempdir().unwrap();
        let me = Profile::open(Some(folder.path())).unwrap().identity().fingerprint();
        Self { folder, me }
    }

    /// With two unfinished rooms, and a win, a loss and a win against Bo.
    fn used() -> Self {
        let home = Self::new();
        let mut store = home.start();
        store.save(journal(1), 5);
        store.save(journal(2), 6);
        for (number, places) in [(1, WIN), (2, LOSS), (3, WIN)] {
            store.add_round(&home.round(number, BO, places), number.into());
        }
        home
    }

    /// The same rounds, as today's app or as release 1 stores them.
    fn with_three_rounds(is_release_1: bool) -> Self {
        let (home, rounds) = (Self::new(), [(1, WIN), (2, LOSS), (3, WIN)]);
        if is_release_1 {
            home.play_by_release_1_formula(&rounds);
            home.make_release_1();
        } else {
            home.play(&rounds);
        }
        home
    }

    /// What a crash at this moment would leave.
    fn copy(&self) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for entry in fs::read_dir(self.path()).unwrap() {
            let name = entry.unwrap().file_name();
            // Windows lets nobody read a locked file.
            if name != "lock" && name != "parlor.db-shm" {
                fs::copy(self.path().join(&name), folder.path().join(&name)).unwrap();
            }
        }
        Self { folder, me: self.me }
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn database(&self) -> PathBuf {
        self.path().join(DATABASE)
    }

    fn open(&self) -> Profile {
        Profile::open(Some(self.path())).unwrap()
    }

    fn start(&self) -> Store {
        Store::start(self.open())
    }

    /// Starts and ends an app, and returns its warnings and its unfinished rooms.
    fn launch(&self) -> (Vec<Warning>, Vec<Journal>) {
        let store = self.start();
        store.run(|_| ()).blocking_recv().unwrap();
        (store.take_warnings(), store.unfinished().into_iter().map(|room| room.journal.clone()).collect())
    }

    fn sql(&self, sql: &str) {
        Connection::open(self.database()).unwrap().execute_batch(sql).unwrap();
    }

    /// Takes away what release 1 did not write.
    fn make_release_1(&self) {
        self.sql(
            "ALTER TABLE journals DROP extensions; ALTER TABLE journals DROP checksum;
             ALTER TABLE rounds DROP details; ALTER TABLE standings DROP rated_rounds;
             ALTER TABLE rounds DROP people; ALTER TABLE rounds DROP checksum;
             ALTER TABLE records DROP checksum; ALTER TABLE standings DROP checksum;
             DROP TABLE progress; DROP TABLE merged; DROP TABLE tournaments; PRAGMA user_version = 2",
        );
    }

    fn history(&self) -> History {
        History::open(self.path()).unwrap()
    }

    fn overview(&self) -> Overview {
        self.history().overview(GameId::Gomoku).unwrap()
    }

    fn standings(&self) -> Vec<Standing> {
        self.overview().people
    }

    /// The tests give each round its number as its time.
    fn round_numbers(&self) -> Vec<u64> {
        self.history().rounds().unwrap().iter().map(|round| round.finished_ms).collect()
    }

    fn play(&self, rounds: &[(u32, [u8; 2])]) {
        let mut profile = self.open();
        for &(number, places) in rounds {
            profile.add_round(&self.round(number, BO, places), number.into());
        }
    }

    fn play_by_release_1_formula(&self, rounds: &[(u32, [u8; 2])]) {
        let mut profile = self.open();
        for &(number, places) in rounds {
            let mut new = NewRound::new(&Rated::without_basis(self.round(number, BO, places)), number.into());
            new.round.details = None;
            profile.database.as_mut().unwrap().add_round(&new);
        }
    }

    fn round(&self, number: u32, rival: Who, places: [u8; 2]) -> Witnessed {
        let entrant =
            |name, who| Entrant { id: PlayerId(0), name: Name::new(name), tint: Tint::PALETTE[0], who };
        let lineup = vec![entrant("Me", Who::Person(self.me)), entrant("Bo", rival)];
        let setup = Setup::first_round(Rules::standard(GameId::Gomoku), 2);
        let names = lineup.iter().map(|entrant| entrant.name.clone()).collect();
        let record = Record { setup: setup.clone(), names, seed: [number as u8; 32], steps: Vec::new() };
        let scores = places.map(|place| i32::from(place == 1 && places != [1, 1])).into();
        Witnessed {
            room: RoomId(u64::MAX),
            info: RoundInfo { number, setup, lineup },
            seat: Seat(0),
            outcome: Outcome { places: places.into(), scores },
            record: Some(record),
        }
    }
}

/// Each seed gives another room.
fn journal(seed: u8) -> Journal {
    let title = Title::new("'); DROP TABLE journals; --");
    let rules = Rules::standard(GameId::PaoDeKuai);
    let plan = Plan { title, rules, password: Default::default(), bots: 2, policy: Policy::default() };
    let hello = Hello::new(Name::new("Ann"), Tint::PALETTE[0]);
    let mut peer = Peer::open(Now::default(), [seed; 32], Fingerprint([1; 32]), hello, &plan);
    let Some(Chore::Save(journal)) = peer.poll() else { panic!("a new room is saved first") };
    *journal
}

fn losses(warnings: &[Warning]) -> Vec<Option<Loss>> {
    warnings.iter().map(Warning::loss).collect()
}

#[test]
fn each_round_counts_once_and_bots_count_apart() {
    let home = Home::new();
    home.play(&[(1, WIN), (1, WIN), (2, WIN), (3, [1, 1]), (4, LOSS)]);
    home.open().add_round(&home.round(5, Who::Bot, LOSS), 5);
    let overview = home.overview();
    let [me, bo] = [true, false].map(|is_me| overview.people.iter().find(|one| one.is_me == is_me).unwrap());
    assert_eq!((me.rounds, me.wins, me.score, bo.wins, bo.head_to_head), (4, 2, 2, 1, [2, 1, 1]));
    assert_eq!((overview.against_bots.unwrap().rounds, overview.recent.len()), (1, 5));
    let steps: Vec<_> = overview.curve.windows(2).map(|pair| (pair[1].0 - pair[0].0).signum()).collect();
    assert_eq!((steps, overview.curve[4]), (vec![1, 1, -1, -1], me.rating()));
}

#[test]
fn newer_database_is_refused_untouched() {
    let home = Home::used();
    home.sql("PRAGMA user_version = 99");
    let before = fs::read(home.database()).unwrap();
    let mut store = home.start();
    store.save(journal(3), 7);
    assert_eq!(store.written(), store.latest(), "play must not wait");
    assert_eq!(store.take_warnings(), [Warning::FromNewerVersion { path: home.database() }]);
    drop(store);
    assert_eq!(fs::read(home.database()).unwrap(), before);
}

#[test]
fn release_1_database_migrates_whole_and_gains_checksums() {
    let home = Home::used();
    let before = home.overview();
    home.make_release_1();
    assert_eq!(home.overview(), before);
    assert_eq!(home.launch(), (vec![], vec![journal(2), journal(1)]));
    assert_eq!(home.overview(), before);
    home.sql("UPDATE rounds SET rating = rating + 1 WHERE number = 2");
    assert_eq!(home.round_numbers(), [1, 3]);
}

#[test]
fn new_identity_keeps_the_history_and_meets_the_old_one_as_a_stranger() {
    for is_release_1 in [false, true] {
        let mut home = Home::used();
        if is_release_1 {
            home.sql(&format!("UPDATE standings SET person = x'{}' WHERE person = zeroblob(32)", home.me));
            home.make_release_1();
        }
        let before = home.overview();
        let (old, new) = (home.me, parlor_net::Identity::generate().unwrap());
        home.me = new.fingerprint();
        let notice = home.start().replace_identity(old, new);
        assert_eq!(notice.loss(), Some(Loss::SharedIdentity));
        assert_eq!(home.open().identity().fingerprint(), home.me);
        assert_eq!((home.launch(), home.overview()), ((vec![], vec![]), before));

        home.open().add_round(&home.round(4, Who::Person(old), WIN), 4);
        let figures = || {
            let mut all: Vec<_> =
                home.standings().iter().map(|one| (one.is_me, one.rounds, one.wins)).collect();
            all.sort();
            all
        };
        assert_eq!(figures(), [(false, 1, 0), (false, 3, 1), (true, 4, 3)]);
        home.sql("UPDATE standings SET checksum = 0 WHERE person = zeroblob(32)");
        assert_eq!(losses(&home.launch().0), [Some(Loss::Standings)]);
        assert_eq!(figures()[2], (true, 4, 3));
    }
}
