//! What is left when the app dies, the power fails or the disk takes nothing.

use std::sync::mpsc;

use super::*;
use crate::protocol::{
    Extension,
    test_notes::{Note, PIN},
};
use crate::room::codec;

/// Keeps the committer busy, as a disk that is slow to sync would, until the result is dropped.
fn stall(store: &Store) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel();
    let (begin, begun) = mpsc::channel();
    drop(store.run(move |_| {
        begin.send(()).unwrap();
        released.recv().unwrap_err()
    }));
    begun.recv().unwrap();
    release
}

fn until_written(store: &Store) {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    while store.written() < store.latest() {
        runtime.block_on(store.next());
    }
}

fn adjourned(seed: u8) -> Journal {
    let mut journal = journal(seed);
    journal.is_adjourned = true;
    journal
}

#[test]
fn journal_outlives_the_app_until_it_is_forgotten() {
    let home = Home::used();
    assert_eq!(home.launch(), (vec![], vec![journal(2), journal(1)]));
    home.start().forget(journal(2).lobby.id);
    assert_eq!(home.launch(), (vec![], vec![journal(1)]));
    assert!(!home.path().join("spool-0").exists());
}

#[test]
fn extension_state_is_saved_and_dropped_with_its_journal() {
    let home = Home::new();
    let mut peer = Peer::returning(Now::default(), [1; 32], Fingerprint([1; 32]), Vec::new(), journal(1));
    for note in [Note::saying("soup"), Note::default(), Note::saying("nuts")] {
        while peer.poll().is_some() {}
        assert!(peer.request_extension(Now::default(), &Extension::new(PIN, &note).unwrap()));
        let Some(Chore::Save(journal)) = peer.poll() else { panic!("the note was not saved") };
        home.start().save((*journal).clone(), 6);
        let stored: Vec<_> = home.launch().1.iter().map(codec::encode_journal).collect();
        assert_eq!(stored, [codec::encode_journal(&journal)]);
    }
}

#[test]
fn writes_survive_a_crash_without_waiting_for_the_database() {
    let home = Home::used();
    let mut store = home.start();
    let _stalled = stall(&store);
    store.edit_settings(|settings| settings.appear_offline = true);
    store.add_round(&home.round(4, BO, WIN), 4);
    store.save(adjourned(1), 7);
    store.forget(journal(2).lobby.id);
    until_written(&store);
    assert_eq!(home.overview().recent.len(), 3);

    let crashed = home.copy();
    assert_eq!(crashed.round_numbers(), [1, 2, 3, 4]);
    for _launch in 0..2 {
        assert_eq!(crashed.launch(), (vec![], vec![adjourned(1)]));
        assert_eq!((crashed.round_numbers(), crashed.standings()[0].rounds), (vec![1, 2, 3, 4], 4));
    }
}

#[test]
fn write_that_is_cut_short_leaves_the_one_before_it() {
    let home = Home::new();
    let mut store = home.start();
    let _stalled = stall(&store);
    for journal in [journal(1), adjourned(1)] {
        store.save(journal, 7);
        until_written(&store);
    }
    let whole = fs::read(home.path().join("spool-1")).unwrap();
    for length in [0, 1, whole.len() / 2, whole.len() - 1] {
        let crashed = home.copy();
        fs::write(crashed.path().join("spool-1"), [&whole[..length], &[0xa5; 999]].concat()).unwrap();
        assert_eq!(crashed.launch(), (vec![], vec![journal(1)]));
    }
}

#[test]
fn old_spool_that_a_power_cut_brings_back_undoes_nothing() {
    let home = Home::new();
    let mut store = home.start();
    let stalled = stall(&store);
    store.save(journal(1), 7);
    until_written(&store);
    let old = fs::read(home.path().join("spool-0")).unwrap();
    drop(stalled);
    store.save(adjourned(1), 8);
    drop(store);
    fs::write(home.path().join("spool-0"), old).unwrap();
    assert_eq!(home.launch().1, [adjourned(1)]);
}

#[test]
fn changes_reach_the_database_while_the_app_runs() {
    let home = Home::new();
    let mut store = home.start();
    store.add_round(&home.round(1, BO, WIN), 1);
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(30);
    while store.ratings().is_empty() {
        assert!(std::time::Instant::now() < deadline, "nothing was committed");
        std::thread::yield_now();
    }
    assert_eq!(home.history().ratings(), store.ratings());
}

/// A folder in a spool file's place makes every write to it fail.
fn refuse_writes(home: &Home) -> PathBuf {
    let path = home.path().join("spool-0");
    fs::create_dir(&path).unwrap();
    path
}

#[test]
fn room_that_went_on_unsaved_is_not_resumed_from_its_old_journal() {
    let home = Home::used();
    let mut store = home.start();
    let _stalled = stall(&store);
    let obstacle = refuse_writes(&home);
    for _move in 0..3 {
        store.save(journal(1), 7);
        until_written(&store);
    }
    assert!(matches!(store.take_warnings()[..], [Warning::NotSaved { .. }]), "it is told once");
    fs::remove_dir(obstacle).unwrap();

    let crashed = home.copy();
    let (warnings, rooms) = crashed.launch();
    assert_eq!((losses(&warnings), rooms), (vec![Some(Loss::StaleJournal)], vec![journal(2)]));
    assert_eq!(crashed.launch(), (vec![], vec![journal(2)]));

    // Had the app lived to save once more, the room would have been as good as any.
    store.save(adjourned(1), 8);
    until_written(&store);
    assert_eq!(home.copy().launch(), (vec![], vec![adjourned(1), journal(2)]));
}

#[test]
fn database_that_takes_nothing_is_reported_once_and_gets_the_rounds_later() {
    let home = Home::new();
    home.sql("CREATE TRIGGER full BEFORE INSERT ON rounds BEGIN SELECT RAISE(FAIL, 'full'); END");
    let mut store = home.start();
    for number in 1..=3 {
        store.add_round(&home.round(number, BO, WIN), number.into());
        store.run(|_| ()).blocking_recv().unwrap();
    }
    assert!(matches!(store.take_warnings()[..], [Warning::NotSaved { .. }]));
    drop(store);
    home.sql("DROP TRIGGER full");
    assert_eq!(home.launch().0, []);
    assert_eq!(home.overview().recent.len(), 3);
}

#[test]
fn database_that_cannot_be_read_for_a_while_gets_all_that_happened_meanwhile() {
    let home = Home::used();
    let elsewhere = home.path().join("elsewhere");
    // Twice, since the second time the database's serial is one that the first has left.
    for number in [4, 5] {
        fs::rename(home.database(), &elsewhere).unwrap();
        fs::create_dir(home.database()).unwrap();
        let mut store = home.start();
        store.add_round(&home.round(number, BO, WIN), number.into());
        store.save(adjourned(1), 7);
        store.forget(journal(2).lobby.id);
        assert!(matches!(store.take_warnings()[..], [Warning::NotSaved { .. }]));
        drop(store);
        fs::remove_dir(home.database()).unwrap();
        fs::rename(&elsewhere, home.database()).unwrap();

        assert_eq!(home.launch(), (vec![], vec![adjourned(1)]));
        assert_eq!(home.round_numbers(), Vec::from_iter(1..=number.into()));
    }
}

#[test]
fn launch_prefers_the_profile_that_was_cut_off_even_before_its_first_commit() {
    let home = Home::new();
    let mut store = home.start();
    let _stalled = stall(&store);
    store.save(journal(1), std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64);
    until_written(&store);
    let root = tempfile::tempdir().unwrap();
    drop(Profile::first_free(root.path()).unwrap());
    fs::rename(home.copy().folder.keep(), root.path().join("2")).unwrap();
    assert_eq!(Profile::first_free(root.path()).unwrap().identity().fingerprint(), home.me);
}
