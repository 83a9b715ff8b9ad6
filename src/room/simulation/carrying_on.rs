//! A room lacks its quorum: who carries on, and how its sides find each other again.

use std::time::Duration;

use super::{
    app::{Input, Version},
    ms,
    staging::{SLACK, attendance, is_in_round, lobby, names, play_on, table, wait, was_told},
    world::{GRACE, World, key},
};
use crate::{
    games::{GameId, Rules, Seat},
    protocol::{ExtensionMap, Features, HostExtension, Manage, Report, Request, Terms},
    room::{Attendance, Event, OtherSide, Peer, Verdict},
    text::Chat,
};

/// Cuts `side` off from everyone else.
fn split(world: &mut World, side: &[usize]) {
    for other in (0..world.nodes.len()).filter(|node| !side.contains(node)) {
        for &node in side {
            world.block(node, other);
            world.block(other, node);
        }
    }
}

fn other_side(world: &mut World, node: usize) -> Option<OtherSide> {
    world.peer(node).unwrap().outlook().other_side
}

#[test]
fn host_and_one_guest_carry_on_together_with_their_hands_when_two_others_vanish() {
    let mut world = table(GameId::TienLenNorth, 4);
    let before = world.view(1).unwrap();
    world.switch_off(2);
    world.switch_off(3);
    world.pass(ms(2_000));
    for (node, other) in [(0, 1), (1, 0)] {
        let wait = wait(&mut world, node);
        assert_eq!((wait.absent, wait.company, wait.ends_by_itself), (names(&[2, 3]), names(&[other]), true));
    }
    world.pass(GRACE - ms(1_000));
    assert!(world.trouble(1).is_some());
    world.pass(ms(1_000));
    let after = world.view(1).unwrap();
    assert_eq!((world.trouble(1), world.rooms()), (None, 1));
    assert_eq!(after.playing().unwrap().info, before.playing().unwrap().info);
    assert_eq!([attendance(&world, 1, 2), attendance(&world, 1, 3)], [Attendance::StoodIn; 2]);

    // The two are led to where the room went on, and get their seats and the round that they missed.
    world.set_idle(false);
    world.pass_until(|world| world.witness.rounds_finished() >= 2);
    world.heal();
    world.settle();
    world.check_histories();
    assert!((0..4).all(|node| world.view(node).unwrap().my_seat() == Some(Seat(node as u8))));
    assert!(world.nodes[3].disk.has_round(1));
    assert!(was_told(&world, 1, |event| {
        matches!(event, Event::Finished { round: 1, verdict: Some(Verdict::Verified), .. })
    }));
}

#[test]
fn host_alone_in_mid_round_waits_until_it_chooses_bots() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.crash(1);
    world.crash(2);
    world.pass(GRACE);
    assert!(!world.has_the_choice(0));
    world.pass(ms(60_000));
    assert!(world.has_the_choice(0));
    world.with_peer(0, Peer::stop_waiting);
    assert_eq!([attendance(&world, 0, 1), attendance(&world, 0, 2)], [Attendance::StoodIn; 2]);
    play_on(&mut world);
}

#[test]
fn host_between_rounds_lets_a_newcomer_in_although_its_voters_are_gone() {
    let mut world = lobby(GameId::TienLenNorth, 3);
    world.switch_off(1);
    world.switch_off(2);
    world.pass(ms(6_000));
    let newcomer = world.add_node(Version::Today);
    world.join(newcomer, 0);
    world.pass(ms(500));
    assert_eq!(world.view(newcomer).unwrap().my_seat(), Some(Seat(3)));
}

#[test]
fn host_that_was_cut_off_between_rounds_rejoins_the_others_unasked() {
    let mut world = lobby(GameId::PaoDeKuai, 3);
    world.sides_merge = false;
    let room = world.room(0);
    world.isolate(0);
    world.pass(ms(9_000));
    assert_eq!((world.rooms(), world.trouble(0), world.trouble(1)), (2, None, None));
    world.heal_network();
    play_on(&mut world);
    assert_eq!(world.room(0), room);
}

#[test]
fn host_and_one_guest_of_four_who_come_back_carry_on_together() {
    let mut world = table(GameId::TienLenNorth, 4);
    let before = world.view(2).unwrap().round.clone().unwrap();
    for node in 0..4 {
        world.crash(node);
    }
    world.restart(0);
    world.restart(2);
    world.pass(GRACE + ms(1_000));
    assert_eq!((world.trouble(2), world.rooms()), (None, 1));
    assert_eq!(world.view(2).unwrap().round.as_ref().unwrap().info, before.info);
    play_on(&mut world);
}

#[test]
fn guests_without_a_quorum_are_dealt_again_and_keep_their_scores() {
    let mut world = World::new(Rules::standard(GameId::TienLenNorth), 5);
    world.request(4, Request::Stand);
    world.pass_until(|world| is_in_round(world, 2));
    world.set_idle(true);
    world.pass(ms(400));
    let totals = |world: &World| -> Vec<_> {
        world.view(4).unwrap().lobby.seated().map(|player| player.totals.clone()).collect()
    };
    let before = totals(&world);
    // A seated guest and the spectator remain.
    for node in [0, 2, 3] {
        world.switch_off(node);
    }
    world.pass(GRACE + SLACK);
    assert_eq!((world.trouble(1), world.trouble(4), world.rooms()), (None, None, 1));
    assert_eq!(world.view(4).unwrap().playing().unwrap().info.number, 3);
    assert_eq!(totals(&world), before);
    play_on(&mut world);
}

#[test]
fn whoever_saw_most_leads_so_nobody_loses_a_move() {
    let mut world = table(GameId::Gomoku, 3);
    world.pass_until(|world| world.witness.moves_shown() >= 4);
    if !world.view(0).unwrap().playing().unwrap().is_my_turn() {
        world.nodes[1].is_idle = false;
        world.pass_until(|world| world.view(0).unwrap().playing().unwrap().is_my_turn());
        world.nodes[1].is_idle = true;
        world.pass(ms(400));
    }
    // Only the spectator sees the host's next move.
    world.block(0, 1);
    world.nodes[0].is_idle = false;
    world.pass(ms(800));
    let moves = world.witness.moves_of(2).to_vec();
    assert_eq!(world.witness.moves_of(1).len() + 1, moves.len());
    world.switch_off(0);
    world.pass(GRACE + SLACK);
    assert_eq!((world.host(), world.rooms()), (Some(2), 1));
    assert_eq!(world.witness.moves_of(1), moves);
}

#[test]
fn host_that_returns_to_a_duel_is_led_to_the_guest_who_carried_on() {
    for game in [GameId::Gomoku, GameId::Battleship] {
        let mut world = table(game, 2);
        world.sides_merge = false;
        world.crash(0);
        world.pass(GRACE + SLACK);
        world.with_peer(1, Peer::stop_waiting);
        world.set_idle(false);
        world.pass(ms(1_500));
        world.restart(0);
        world.pass(ms(1_000));
        assert_eq!((world.rooms(), world.host()), (1, Some(1)), "{game}");
        assert_eq!(attendance(&world, 1, 0), Attendance::Here);
        world.settle();
    }
}

#[test]
fn sides_that_both_went_on_are_told_and_the_smaller_joins_when_it_chooses() {
    let mut world = table(GameId::TienLenNorth, 5);
    world.sides_merge = false;
    world.set_idle(false);
    split(&mut world, &[0, 1]);
    world.pass(ms(25_000));
    let histories = world.nodes.iter().map(|node| node.disk.history.clone()).collect::<Vec<_>>();
    world.heal_network();
    world.pass(ms(15_000));
    assert_eq!(world.rooms(), 2);
    for (node, people, is_larger) in [(0, 3, true), (1, 3, true), (2, 2, false), (4, 2, false)] {
        let other = other_side(&mut world, node).unwrap();
        assert_eq!((other.people, other.is_larger), (people, is_larger), "node {node}");
    }
    let title = |node| world.view(node).unwrap().lobby.title.to_string();
    assert_eq!([title(2), title(1)], ["Den", "Den 2"]);

    world.with_peer(2, Peer::join_other_side);
    assert_eq!(world.rooms(), 2, "the larger side has nowhere to go");
    world.with_peer(0, Peer::join_other_side);
    world.pass(ms(1_000));
    assert_eq!(world.rooms(), 1);
    assert_eq!(other_side(&mut world, 3), None);
    world.settle();
    assert!(world.nodes.iter().zip(histories).all(|(node, before)| node.disk.history.is_superset(&before)));
    world.check_histories();
}

#[test]
fn stranger_s_report_leads_nobody_away() {
    let mut world = table(GameId::Gomoku, 2);
    world.crash(0);
    world.pass(GRACE + SLACK);
    world.with_peer(1, Peer::stop_waiting);
    world.set_idle(false);
    world.pass(ms(1_500));
    let now = world.now();
    let Report::Hosting(mut side) = world.peer(1).unwrap().report(now) else { panic!("it hosts") };
    world.switch_off(1);
    world.restart(0);
    let (room, stranger) = (world.room(0), world.add_node(Version::Today));
    for (reporter, is_led) in [(stranger, false), (1, true)] {
        side.destination.epoch.host = key(reporter);
        let link = world.connect(reporter, 0);
        world.feed(0, Input::Receive(link, &Report::Hosting(side.clone()).encode()));
        assert_eq!(world.room(0) != room, is_led);
    }
}

#[test]
fn last_spectators_find_each_other_when_everyone_before_them_is_gone() {
    let mut world = table(GameId::Gomoku, 6);
    for node in 0..4 {
        world.switch_off(node);
    }
    world.pass(GRACE + SLACK);
    assert_eq!((world.trouble(4), world.trouble(5), world.rooms()), (None, None, 1));
}

#[test]
fn endless_grace_from_a_host_is_waited_for_like_any_other() {
    let mut world = table(GameId::Gomoku, 3);
    let mut state = ExtensionMap::default();
    state.set(&Terms { grace: Some(Duration::MAX), ..Terms::default() });
    let frame = HostExtension::State(state).encode_for(Features::supported()).unwrap();
    for node in [1, 2] {
        let link = world.peer(node).unwrap().link_to_host().unwrap();
        world.feed(node, Input::Receive(link, &frame));
    }
    // It reaches the view with the next update.
    world.request(0, Request::Say(Chat::new("hello")));
    world.pass(ms(400));
    world.switch_off(0);
    world.pass(ms(60_000));
    assert_eq!((wait(&mut world, 1).until, world.host()), (Duration::MAX, None));
}

#[test]
fn relaunched_host_that_gives_way_and_loses_its_successor_keeps_the_room_s_grace() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.crash(0);
    world.pass(ms(1_000));
    world.restart(0);
    while world.peer(0).unwrap().term().is_some() {
        world.pass(Duration::from_micros(100));
    }
    world.switch_off(1);
    world.switch_off(2);
    world.pass(GRACE + SLACK);
    assert!(world.view(0).is_none() && world.has_the_choice(0));
}

#[test]
fn spectator_who_was_dropped_as_host_is_found_by_the_last_one_left() {
    for is_relaunched in [false, true] {
        let mut world = table(GameId::PaoDeKuai, 5);
        let heir = world.view(4).unwrap().me;
        world.request(0, Request::Manage(Manage::HandOver(heir)));
        world.pass(ms(500));
        // The players elect another host. It drops 4, who drops 3, the other spectator.
        world.pause(4);
        world.pass(ms(15_000));
        for node in 0..3 {
            world.switch_off(node);
        }
        world.isolate(4);
        world.wake_up(4);
        world.pass(ms(500));
        if is_relaunched {
            world.crash(4);
            world.restart(4);
        }
        world.heal_network();
        world.set_idle(false);
        assert!(!world.check_liveness());
        assert_eq!(world.rooms(), 1);
    }
}
