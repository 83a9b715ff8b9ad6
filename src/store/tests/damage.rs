//! A bad row is kept aside and named, and costs only itself.

use super::*;

const CUT_SHORT: &str = "substr(body, 1, length(body) - 1)";

#[test]
fn journal_that_is_a_byte_short_costs_only_itself() {
    for is_release_1 in [false, true] {
        let home = Home::used();
        let before = home.overview();
        if is_release_1 {
            home.make_release_1();
        }
        home.sql(&format!("UPDATE journals SET body = {CUT_SHORT} WHERE saved_ms = 5"));
        let kept_as = home.path().join("journals.damaged-1");
        let (warnings, rooms) = home.launch();
        assert_eq!(warnings, [Warning::SetAside { kept_as: kept_as.clone() }]);
        assert_eq!((losses(&warnings), rooms), (vec![Some(Loss::Journals)], vec![journal(2)]));
        assert_eq!(home.overview(), before);

        let kept: serde_json::Value = serde_json::from_slice(&fs::read(kept_as).unwrap()).unwrap();
        let whole = parlor_net::frame::encode(&journal(1));
        assert_eq!(kept["body"], hex::encode(&whole[..whole.len() - 1]));
        assert_eq!(home.launch().0, [], "it is told once");
    }
}

#[test]
fn journal_with_any_byte_changed_is_never_resumed() {
    let home = Home::used();
    let connection = Connection::open(home.database()).unwrap();
    connection.execute_batch("PRAGMA synchronous = OFF; DELETE FROM journals WHERE saved_ms = 6").unwrap();
    let whole = parlor_net::frame::encode(&journal(1));
    let mut still_decode = 0;
    for index in 0..whole.len() {
        let mut body = whole.clone();
        body[index] ^= 1 << (index % 8);
        still_decode += usize::from(parlor_net::frame::decode::<Journal>(&body).is_ok());
        connection.execute("UPDATE journals SET body = ?", [body]).unwrap();
        let read = crate::store::rows::salvage::<crate::store::journals::JournalRow>(&connection);
        assert!(read.is_empty(), "byte {index}");
    }
    assert!(still_decode > 0, "only a checksum can tell these");
}

#[test]
fn journal_is_checked_with_its_extension_state() {
    let home = Home::used();
    home.sql("UPDATE journals SET extensions = x'a0' WHERE saved_ms = 5");
    let (warnings, rooms) = home.launch();
    assert_eq!((losses(&warnings), rooms), (vec![Some(Loss::Journals)], vec![journal(2)]));
}

#[test]
fn damaged_round_is_left_out_of_the_history_and_then_set_aside() {
    for is_release_1 in [false, true] {
        let home = Home::used();
        let standings = home.standings();
        if is_release_1 {
            home.make_release_1();
        }
        home.sql("UPDATE rounds SET result = x'00ff' WHERE number = 3");
        assert_eq!((home.round_numbers(), home.history().damaged_rounds().unwrap()), (vec![1, 2], 1));
        assert_eq!((home.overview().recent.len(), home.history().last_game()), (2, Some(GameId::Gomoku)));
        assert_eq!(losses(&home.launch().0), [Some(Loss::Rounds)]);
        assert_eq!((home.history().damaged_rounds().unwrap(), home.standings()), (0, standings));

        let without_record = Witnessed { record: None, ..home.round(4, BO, WIN) };
        home.open().add_round(&without_record, 4);
        assert_eq!(home.round_numbers(), [1, 2, 4]);
        assert_eq!(home.history().record(home.overview().recent[0].0).unwrap(), None);
    }
}

#[test]
fn damaged_record_leaves_its_round_in_the_history() {
    let home = Home::used();
    home.sql(&format!("UPDATE records SET body = {CUT_SHORT} WHERE round = 2"));
    assert_eq!(losses(&home.launch().0), [Some(Loss::Records)]);
    let recent = home.overview().recent;
    let replays: Vec<_> =
        recent.iter().map(|(key, _)| home.history().record(*key).unwrap().is_some()).collect();
    assert_eq!(replays, [true, false, true]);
}

#[test]
fn damaged_standing_is_counted_again_and_later_rounds_are_saved() {
    for (is_release_1, row) in [(false, 1), (false, 2), (true, 1), (true, 2)] {
        let whole = Home::with_three_rounds(is_release_1);
        whole.play(&[(4, LOSS)]);
        let home = Home::with_three_rounds(is_release_1);
        let order = if row == 1 { "min" } else { "max" };
        home.sql(&format!(
            "UPDATE standings SET body = {CUT_SHORT} WHERE rowid = (SELECT {order}(rowid) FROM standings)"
        ));
        assert_eq!(home.standings().len(), 1);
        assert_eq!(losses(&home.launch().0), [Some(Loss::Standings)]);
        home.play(&[(4, LOSS)]);
        assert_eq!(home.overview(), whole.overview());
    }
}

#[test]
fn standing_that_is_damaged_while_the_app_runs_does_not_stop_the_next_round() {
    let home = Home::used();
    let mut profile = home.open();
    home.sql("UPDATE standings SET body = x'ff'");
    profile.add_round(&home.round(4, BO, WIN), 4);
    assert_eq!(losses(&profile.take_warnings()), [Some(Loss::Standings)]);
    assert_eq!(home.standings().iter().map(|one| one.rounds).collect::<Vec<_>>(), [4, 4]);
}

/// SQL keeps an index in step with its table, so this damages the file itself.
#[test]
fn row_whose_key_no_longer_matches_its_index_is_set_aside() {
    let home = Home::new();
    home.play(&[(1, WIN), (2, LOSS), (3, WIN)]);
    let connection = Connection::open(home.database()).unwrap();
    let sql = "SELECT rootpage - 1, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'rounds'";
    let (page, size): (u32, u32) = connection.query_row(sql, [], |row| row.try_into()).unwrap();
    drop(connection);
    let mut bytes = fs::read(home.database()).unwrap();
    let page = &mut bytes[(page * size) as usize..][..size as usize];
    let number = page.windows(7).position(|bytes| bytes == b"\x03gomoku").unwrap();
    page[number] ^= 1;
    fs::write(home.database(), bytes).unwrap();

    assert_eq!(losses(&home.launch().0), [Some(Loss::Rounds)]);
    home.play(&[(4, WIN)]);
    assert_eq!(home.round_numbers(), [1, 2, 4]);
    let connection = Connection::open(home.database()).unwrap();
    assert_eq!(
        connection.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
}

#[test]
fn file_that_is_no_database_is_set_aside_whole() {
    let damages: [fn(&Path); 2] = [
        |path| fs::write(path, "not a database, but long enough to look like one").unwrap(),
        |path| fs::write(path, &fs::read(path).unwrap()[..5_000]).unwrap(),
    ];
    for damage in damages {
        let home = Home::used();
        damage(&home.database());
        let before = fs::read(home.database()).unwrap();
        let kept_as = home.path().join("parlor.db.damaged-1");
        assert_eq!(home.launch().0, [Warning::SetAside { kept_as: kept_as.clone() }]);
        home.play(&[(4, WIN)]);
        assert_eq!((home.round_numbers(), fs::read(kept_as).unwrap()), (vec![4], before));
    }
}

#[test]
fn any_one_page_can_be_lost_without_losing_both_rooms_and_history() {
    const PAGE: usize = 4096;
    let used = Home::used();
    let whole = fs::read(used.database()).unwrap();
    // The first page holds the schema, without which nothing can be found.
    for page in 1..whole.len() / PAGE {
        let home = used.copy();
        let mut bytes = whole.clone();
        bytes[page * PAGE..][..PAGE].fill(0x5a);
        fs::write(home.database(), bytes).unwrap();
        let (warnings, rooms) = home.launch();
        assert!(matches!(warnings[..], [Warning::SetAside { .. }]), "page {page}: {warnings:?}");
        assert!(rooms.len() == 2 || home.round_numbers() == [1, 2, 3], "page {page}");
        home.play(&[(4, WIN)]);
        assert_eq!(home.round_numbers().last(), Some(&4), "page {page}");
    }
}

#[test]
fn search_for_a_free_profile_leaves_the_others_as_they_are() {
    let root = tempfile::tempdir().unwrap();
    let first = Profile::first_free(root.path()).unwrap();
    let second = Profile::first_free(root.path()).unwrap().folder().to_owned();
    drop(first);
    for name in ["identity", DATABASE] {
        fs::write(second.join(name), "damaged, and long enough to be taken for a database").unwrap();
    }
    let mut first = Profile::first_free(root.path()).unwrap();
    assert_eq!((first.folder().to_owned(), first.take_warnings()), (root.path().join("1"), vec![]));
    let told = Profile::first_free(root.path()).unwrap().take_warnings();
    assert!(matches!(told[..], [Warning::SetAside { .. }, Warning::SetAside { .. }]), "{told:?}");
}
