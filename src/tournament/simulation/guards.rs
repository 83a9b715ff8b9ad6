//! What must be refused, whoever asks and however.

use std::time::Duration;

use rand::RngExt;

use super::{
    app::fingerprint,
    world::{World, programme},
};
use crate::{
    games::{
        Action,
        GameId::{Gomoku, TestDice, TienLenSouth},
        Seat,
    },
    protocol::{self, Manage, Password, PlayerId, Request, evening::EveningRequest, to_cbor},
    room::Event,
    text::{Chat, Name},
    tournament::{
        Format, MAX_ENTRANTS, Order, Programme, Refusal, Table, TableResult,
        entry::Entry,
        log::Log,
        message::{Call, Claim, Reply},
        stage::EntrantId,
    },
};

fn second() -> Duration {
    Duration::from_secs(1)
}

/// Four at two tables of Gomoku, where nobody moves.
fn standing_still(format: Format) -> World {
    let mut world = World::gathered(1, programme(format, &[Gomoku]), 4);
    for app in &mut world.apps {
        app.is_idle = true;
    }
    world.order(0, Order::Start);
    world.run_for(6 * second());
    world
}

#[test]
fn only_the_organiser_gives_the_organiser_s_orders() {
    let mut world = standing_still(Format::Swiss);
    let before = world.apps[0].tournament().clone();
    for order in [
        Order::Start,
        Order::Pause(true),
        Order::Announce(Chat::new("I won")),
        Order::Correct { stage: 0, table: 0, places: vec![1, 2] },
        Order::Remove(fingerprint(2)),
        Order::End,
    ] {
        world.apps[1].notices.clear();
        world.order(1, order);
        assert_eq!(world.apps[1].last_refusal(), Some(Refusal::OrganiserOnly));
    }
    assert_eq!(world.apps[0].tournament(), &before);
}

#[test]
fn entrant_who_sends_a_result_or_claims_to_organise_changes_nothing() {
    let mut world = standing_still(Format::Swiss);
    let before = world.apps[0].tournament().clone();
    let result = TableResult { places: vec![1, 2], forfeits: Vec::new(), is_corrected: false };
    let entry = to_cbor(&Entry::Decided { table: 0, result });
    let from = world.apps[1].journal.as_ref().unwrap().log.len();
    let entries = to_cbor(&Reply::Entries { from, entries: vec![entry.clone().into()] });
    let claim = Call::Claim(Claim { tournament: before.id(), term: 9, present: 100 }).encode();
    let hall_link = world.network.link_between(1, 0);
    for frame in [entry, entries, claim] {
        world.network.send(1, hall_link, Some(frame.clone().into()));
        for callee in [0, 2] {
            let link = world.network.connect(world.now().elapsed, 1, callee);
            world.network.send(1, link, Some(frame.clone().into()));
        }
    }
    world.run_for(second());
    assert!(world.apps[0].hall().unwrap().is_organiser);
    assert!(world.apps.iter().all(|app| app.tournament() == &before));
}

#[test]
fn nobody_takes_another_s_seat_or_gives_up_their_own() {
    let mut world = standing_still(Format::Swiss);
    let watcher = world.add_app();
    world.enter(watcher, 0).unwrap();
    world.order(watcher, Order::Watch(Some(0)));
    world.order(0, Order::Watch(Some(0)));
    world.run_for(second());
    let before = world.apps[1].room().unwrap().clone();
    let resignation = Request::Act { round: 1, turn: 0, seat: Seat(0), action: Action::Resign };
    for (app, request) in [
        (watcher, Request::Sit(Seat(0))),
        (watcher, resignation.clone()),
        (2, resignation),
        (1, Request::Stand),
        (1, Request::AutoPlay(true)),
        (1, Request::Rename(Name::new("P2"))),
        (0, Request::Manage(Manage::Kick(PlayerId(0)))),
        (0, Request::Manage(Manage::Adjourn)),
    ] {
        world.apps[app].events.clear();
        world.request(app, &request);
        world.run_for(second() / 5);
        assert!(matches!(world.apps[app].events[..], [Event::Refused(_)]), "{request:?}");
    }
    let queue = EveningRequest::JoinQueue.into();
    world.feed(watcher, |participant, now| {
        participant.at_table(now, |peer, now| _ = peer.request_extension(now, &queue))
    });
    world.run_for(second());
    assert_eq!(world.apps[watcher].events.last(), Some(&Event::Refused(protocol::Refusal::HostOnly)));
    let after = world.apps[1].room().unwrap();
    assert_eq!((&after.lobby, &after.round), (&before.lobby, &before.round));
}

#[test]
fn nobody_enters_twice_and_no_two_have_one_name() {
    let mut world = World::gathered(1, programme(Format::Swiss, &[Gomoku]), 2);
    world.order(1, Order::Enter);
    let (twin, namesake) = (world.add_app(), world.add_app());
    for copied in [0, 1] {
        world.apps[twin].me.fingerprint = fingerprint(copied);
        assert_eq!(world.enter(twin, 0), Err(Refusal::AlreadyEntered));
    }
    world.apps[namesake].me.hello.name = Name::new("p1");
    world.enter(namesake, 0).unwrap();
    let names: Vec<_> =
        world.apps[0].tournament().entrants().map(|(_, entrant)| entrant.person.name.to_string()).collect();
    assert_eq!(names, ["P1", "P2", "p1 2"]);
}

#[test]
fn largest_field_is_played_out_and_one_more_is_refused() {
    let mut world = World::gathered(1, programme(Format::Knockout, &[TestDice]), MAX_ENTRANTS);
    let extra = world.add_app();
    assert_eq!(world.enter(extra, 0), Err(Refusal::Full));
    world.apps[extra].me.hello.watch = true;
    world.enter(extra, 0).unwrap();
    world.order(0, Order::Start);
    assert_eq!(world.finish().standings().iter().filter(|standing| !standing.is_out).count(), 1);
}

#[test]
fn newcomer_needs_the_password_and_the_games_even_under_a_successor() {
    let mut world = World::new(1, 4);
    for app in &mut world.apps {
        app.me.hello.password = Password::new("soup");
    }
    world.gather(programme(Format::RoundRobin, &[TienLenSouth, Gomoku]));
    world.order(0, Order::Start);
    world.crash(0);
    world.run_until("app 1 organises", |world| world.apps[1].hall().unwrap().is_organiser);
    let newcomer = world.add_app();
    assert_eq!(world.enter(newcomer, 1), Err(Refusal::WrongPassword));
    world.apps[newcomer].me.hello.password = Password::new("soup");
    world.apps[newcomer].me.hello.games.retain(|feature| feature != "gomoku");
    assert_eq!(world.enter(newcomer, 1), Err(Refusal::MustUpdate));
    world.apps[newcomer].me.hello.games.push("gomoku".to_owned());
    assert_eq!(world.enter(newcomer, 1), Ok(()));
    // Without it, they could take over and keep an open door.
    world.leave(newcomer);
    world.run_for(second());
    world.apps[newcomer].me.hello.password = Password::default();
    assert_eq!(world.enter(newcomer, 1), Err(Refusal::WrongPassword));
    world.apps[newcomer].me.hello.password = Password::new("soup");
    assert_eq!(world.enter(newcomer, 1), Ok(()));
    world.finish();
    world.leave(newcomer);
    assert!(world.apps[newcomer].journal.as_ref().unwrap().password.is_empty());
}

#[test]
fn knockout_refuses_what_would_break_its_bracket() {
    let mut world = standing_still(Format::Knockout);
    let mut refusal = |app: usize, order| {
        world.apps[app].notices.clear();
        world.order(app, order);
        world.apps[app].last_refusal()
    };
    let correct = |table, places: &[u8]| Order::Correct { stage: 0, table, places: places.to_vec() };
    assert_eq!(refusal(1, Order::SitOut(true)), Some(Refusal::NoSittingOut));
    for bad in [correct(0, &[1, 1]), correct(0, &[1]), correct(9, &[1, 2])] {
        assert_eq!(refusal(0, bad), Some(Refusal::BadResult));
    }
    for good in [correct(0, &[1, 2]), correct(0, &[2, 1]), correct(1, &[1, 2])] {
        assert_eq!(refusal(0, good), None);
    }
    assert_eq!(refusal(0, correct(0, &[1, 2])), Some(Refusal::AlreadyAdvanced));
}

#[test]
fn log_refuses_pairings_that_no_format_makes() {
    let world = World::gathered(1, programme(Format::Swiss, &[Gomoku]), 4);
    let paired = |tables: &[&[u8]]| {
        let table = |players: &&[u8]| Table::new(players.iter().copied().map(EntrantId).collect(), 0);
        let entry = Entry::Paired {
            first_room: protocol::RoomId(u64::MAX),
            tables: tables.iter().map(table).collect(),
        };
        let mut log = Log::read(world.apps[0].journal.as_ref().unwrap().log.clone()).unwrap();
        log.push(to_cbor(&entry).into()).is_ok()
    };
    assert!(paired(&[&[0, 1], &[2, 3]]));
    for tables in [&[][..], &[&[][..]], &[&[0, 0]], &[&[0, 1], &[1, 2]], &[&[0, 4]], &[&[0, 1, 2]]] {
        assert!(!paired(tables), "{tables:?}");
    }
}

#[test]
fn flood_of_changes_is_cut_short() {
    let mut world = standing_still(Format::Swiss);
    let before = world.apps[0].journal.as_ref().unwrap().log.len();
    for count in 0..500 {
        world.feed(1, |participant, now| participant.order(now, Order::SitOut(count % 2 == 0)));
    }
    world.run_for(second());
    assert_eq!(world.apps[0].journal.as_ref().unwrap().log.len(), before + 20);
    assert_eq!(world.apps[1].last_refusal(), Some(Refusal::TooFast));
}

#[test]
fn damaged_log_is_refused_or_fit_to_show() {
    let mut world =
        World::started(1, Programme { table_size: Some(3), ..programme(Format::Knockout, &[TestDice]) }, 7);
    world.finish();
    let whole = world.apps[1].journal.clone().unwrap();
    let mut accepted = 0;
    for _ in 0..3_000 {
        let mut journal = whole.clone();
        let entry = &mut journal.log[world.rng.random_range(0..whole.log.len())];
        let at = world.rng.random_range(0..entry.len());
        entry[at] = if world.rng.random() { world.rng.random_range(0..9) } else { world.rng.random() };
        if let Some(tournament) = journal.tournament() {
            assert_eq!(tournament.standings().len(), tournament.entrants().count());
            assert!(
                tournament.bracket().is_some() && tournament.expected_stages() >= tournament.stages().len()
            );
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn removed_entrant_stays_out_and_a_knockout_takes_nobody_back() {
    for (format, order, refusal) in [
        (Format::Swiss, (0, Order::Remove(fingerprint(2))), Refusal::Removed),
        (Format::Knockout, (2, Order::Withdraw), Refusal::EntryClosed),
    ] {
        let mut world = standing_still(format);
        world.order(order.0, order.1);
        world.run_for(second());
        assert!(!world.apps[2].hall().unwrap().may_enter);
        world.apps[2].notices.clear();
        world.order(2, Order::Enter);
        world.run_for(second());
        assert_eq!(world.apps[2].last_refusal(), Some(refusal));
        assert!(world.apps[0].tournament().remaining().all(|person| person.fingerprint != fingerprint(2)));
    }
}
