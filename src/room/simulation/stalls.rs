//! Ordinary events that could stop a game for good, and what the players get in their place.

use std::time::Duration;

use super::{
    app::{Input, Version},
    ms,
    scenarios::{play_on, table},
    world::{GRACE, World, key},
};
use crate::{
    games::{Action, GameId, Rules, Seat},
    protocol::{ExtensionMap, Features, HostExtension, Manage, Password, Refusal, Report, Request, Terms},
    room::{Attendance, Event, OtherSide, Peer, Trouble, Verdict, Wait},
    text::{Chat, Name},
};

/// More than it takes to notice a silence and to find each other.
const SLACK: Duration = Duration::from_secs(5);

/// Nobody is ready yet.
fn lobby(game: GameId, people: usize) -> World {
    let mut world = World::new(Rules::standard(game), people);
    world.set_idle(true);
    world.pass(ms(500));
    world
}

/// Cuts `side` off from everyone else.
fn split(world: &mut World, side: &[usize]) {
    for other in (0..world.nodes.len()).filter(|node| !side.contains(node)) {
        for &node in side {
            world.block(node, other);
            world.block(other, node);
        }
    }
}

fn attendance(world: &World, viewer: usize, node: usize) -> Attendance {
    world.view(viewer).unwrap().lobby.find(key(node)).unwrap().attendance()
}

fn wait(world: &mut World, node: usize) -> Wait {
    world.peer(node).unwrap().outlook().wait.unwrap()
}

fn other_side(world: &mut World, node: usize) -> Option<OtherSide> {
    world.peer(node).unwrap().outlook().other_side
}

fn names(nodes: &[usize]) -> Vec<Name> {
    nodes.iter().map(|node| Name::new(&format!("P{node}"))).collect()
}

fn is_in_round(world: &World, number: u32) -> bool {
    world.view(1).is_some_and(|view| view.playing().is_some_and(|round| round.info.number == number))
}

fn was_told(world: &World, node: usize, is_it: impl Fn(&Event) -> bool) -> bool {
    world.nodes[node].events.iter().any(is_it)
}

#[test]
fn host_that_is_silent_for_a_wifi_scan_stays_host_and_calls_nobody_away() {
    for mut world in [table(GameId::TienLenNorth, 4), lobby(GameId::TienLenNorth, 4)] {
        let room = world.room(0);
        world.isolate(0);
        world.pass(ms(1_400));
        assert_eq!(wait(&mut world, 1).absent, names(&[0]));
        world.pass(ms(2_100));
        world.heal_network();
        world.pass(ms(500));
        assert!((0..4).all(|node| world.trouble(node).is_none() && world.room(node) == room));
        assert!(!was_told(&world, 1, |event| matches!(
            event,
            Event::Away { .. } | Event::HostChanged { .. }
        )));
        play_on(&mut world);
        assert_eq!(world.host(), Some(0));
    }
}

#[test]
fn host_that_cannot_hear_its_guests_for_a_wifi_scan_stays_host() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.block(1, 0);
    world.block(2, 0);
    world.pass(ms(3_500));
    world.heal_network();
    play_on(&mut world);
    assert_eq!(world.host(), Some(0));
}

#[test]
fn crash_is_followed_by_a_new_host_at_once_and_a_cut_only_after_seconds() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.crash(0);
    world.pass(ms(900));
    assert_eq!((world.host(), world.trouble(2)), (Some(1), None));

    let mut world = table(GameId::PaoDeKuai, 3);
    world.switch_off(0);
    world.pass(ms(4_000));
    assert_eq!((world.host(), world.trouble(1)), (None, Some(Trouble::HostLost)));
    world.pass(ms(2_000));
    assert_eq!((world.host(), world.trouble(2)), (Some(1), None));
}

#[test]
fn silent_guest_is_shown_as_away_and_comes_back_on_the_same_link() {
    let mut world = table(GameId::PaoDeKuai, 3);
    let link = world.peer(2).unwrap().link_to_host();
    world.isolate(2);
    world.pass(ms(1_000));
    assert_eq!(attendance(&world, 1, 2), Attendance::Here);
    world.pass(ms(450));
    assert_eq!(attendance(&world, 1, 2), Attendance::Away);
    world.pass(ms(2_000));
    world.heal_network();
    world.pass(ms(500));
    assert_eq!(attendance(&world, 1, 2), Attendance::Here);
    assert_eq!(world.peer(2).unwrap().link_to_host(), link);
}

#[test]
fn clocks_stand_still_while_the_host_is_silent_and_do_not_jump_afterwards() {
    let mut world = World::new(Rules::new(GameId::PaoDeKuai, [("timer", "30")]).unwrap(), 3);
    world.pass_until(|world| world.witness.moves_shown() >= 2);
    world.set_idle(true);
    world.pass(ms(400));
    let left = |world: &World| {
        let view = world.view(1).unwrap();
        view.turn_left(view.playing().unwrap().status.acting()[0], world.now().elapsed).unwrap()
    };
    world.isolate(0);
    world.pass(ms(1_500));
    let when_noticed = left(&world);
    world.pass(ms(2_000));
    assert_eq!(left(&world), when_noticed);
    world.heal_network();
    world.pass(ms(400));
    assert!(world.view(1).unwrap().is_counting_down() && when_noticed.abs_diff(left(&world)) < ms(500));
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
fn leaving_host_passes_over_a_guest_who_has_just_died() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.switch_off(1);
    world.pass(ms(1_000));
    world.leave(0);
    world.pass(ms(1_000));
    assert_eq!((world.host(), world.trouble(2)), (Some(2), None));
    assert!(world.nodes[0].app.is_none() && world.nodes[0].disk.journal.is_none());
    play_on(&mut world);
}

#[test]
fn room_reaches_the_last_person_however_closely_two_others_leave() {
    for (game, gap_us) in [GameId::PaoDeKuai, GameId::Gomoku]
        .into_iter()
        .flat_map(|game| (0..20_000).step_by(500).map(move |gap_us| (game, gap_us)))
    {
        for order in [[0, 1], [1, 0]] {
            let mut world = table(game, 3);
            world.leave(order[0]);
            world.pass(Duration::from_micros(gap_us));
            world.leave(order[1]);
            world.pass(ms(1_500));
            assert_eq!((world.host(), world.trouble(2)), (Some(2), None), "{game}, {order:?}, {gap_us} µs");
        }
    }
}

#[test]
fn leaving_host_outlasts_its_only_guest_s_wifi_scan() {
    let mut world = table(GameId::Gomoku, 2);
    world.isolate(1);
    world.leave(0);
    world.pass(ms(3_500));
    world.heal_network();
    world.pass(ms(500));
    assert_eq!(world.host(), Some(1));
    assert!(world.nodes[1].disk.has_round(1));
}

#[test]
fn host_keeps_a_room_that_its_chosen_heir_does_not_accept() {
    let mut world = table(GameId::TienLenNorth, 4);
    let heir = world.view(1).unwrap().me;
    world.switch_off(1);
    world.request(0, Request::Manage(Manage::HandOver(heir)));
    world.pass(ms(2_500));
    assert!(world.nodes[0].events.contains(&Event::Refused(Refusal::NoSuchPlayer)));
    assert_eq!((world.host(), world.trouble(2)), (Some(0), None));
}

#[test]
fn room_survives_its_host_from_the_moment_that_the_second_guest_sees_it() {
    for seed in 0..40 {
        let mut world = World::of(seed, Rules::standard(GameId::PaoDeKuai), &[Version::Today; 2], None);
        world.set_idle(true);
        world.pass(ms(500));
        let (room, second) = (world.room(0), world.add_node(Version::Today));
        world.join(second, 0);
        while world.view(second).is_none() {
            world.pass(Duration::from_micros(100));
        }
        world.crash(0);
        world.pass(ms(2_000));
        assert!(world.host().is_some() && world.room(1) == room, "seed {seed}");
    }
}

#[test]
fn missed_round_reaches_its_player_from_a_later_host_and_its_deal_is_verified() {
    for is_relaunched in [false, true] {
        let mut world = table(GameId::TienLenNorth, 4);
        if is_relaunched {
            world.switch_off(3);
        } else {
            world.isolate(3);
        }
        world.set_idle(false);
        world.pass_until(|world| world.witness.rounds_finished() >= 12);
        world.switch_off(0);
        world.pass_until(|world| world.host().is_some());
        world.nodes[0].disk.journal = None;
        world.heal();
        world.settle();
        assert!((1..=12).all(|round| world.nodes[3].disk.has_round(round)));
        let is_verified = |event: &Event| {
            matches!(event, Event::Finished { round: 1, verdict: Some(Verdict::Verified), .. })
        };
        // After a relaunch, rounds that ended meanwhile are no news.
        assert_eq!(was_told(&world, 3, is_verified), !is_relaunched);
    }
}

#[test]
fn deal_is_verified_by_a_guest_who_was_relaunched_in_mid_round() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.crash(2);
    world.restart(2);
    world.set_idle(false);
    world.pass_until(|world| world.nodes[2].disk.has_round(1));
    assert!(was_told(&world, 2, |event| {
        matches!(event, Event::Finished { round: 1, verdict: Some(Verdict::Verified), .. })
    }));
}

#[test]
fn missed_ride_reaches_its_rider_from_a_later_host() {
    let mut world = table(GameId::Tron, 4);
    world.switch_off(3);
    world.set_idle(false);
    world.pass_until(|world| world.witness.rounds_finished() >= 2);
    world.leave(0);
    world.pass(ms(1_000));
    world.restart(3);
    world.pass(ms(2_000));
    assert!(world.nodes[3].disk.has_round(1));
}

#[test]
fn room_keeps_no_round_that_everyone_has() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.set_idle(false);
    world.pass_until(|world| is_in_round(world, 3));
    let room = &world.nodes[0].journal().host_state.as_ref().unwrap().room;
    assert!(room.lobby().players.iter().all(|player| room.rounds_owed_to(player.id).is_empty()));
}

#[test]
fn whoever_leaves_a_duel_gets_the_loss_in_their_history() {
    for (game, leaver) in
        [GameId::Gomoku, GameId::Battleship, GameId::Tron].into_iter().flat_map(|game| [(game, 0), (game, 1)])
    {
        let mut world = table(game, 2);
        world.leave(leaver);
        world.pass(ms(1_000));
        assert!(world.nodes[leaver].app.is_none());
        assert_eq!(world.nodes[leaver].disk.history.len(), 1, "{game}, node {leaver}");
        assert_eq!(world.nodes[0].disk.history, world.nodes[1].disk.history);
    }
}

#[test]
fn guests_learn_a_new_password() {
    let mut world = lobby(GameId::PaoDeKuai, 3);
    for password in [Password::new("barley"), Password::default()] {
        world.request(0, Request::Manage(Manage::SetPassword(password.clone())));
        world.pass(ms(500));
        assert_eq!(*world.peer(2).unwrap().password(), password);
    }
}

#[test]
fn crowd_is_told_of_its_arrivals_together_while_moves_go_out_at_once() {
    let mut world = table(GameId::Gomoku, 2);
    for _ in 0..40 {
        let spectator = world.add_node(Version::Today);
        world.join(spectator, 0);
    }
    let people = |world: &World, node: usize| world.view(node).unwrap().lobby.players.len();
    let moves = world.witness.moves_of(1).len();
    world.set_idle(false);
    world.pass(ms(800));
    assert!(people(&world, 2) < 20 && world.witness.moves_of(2).len() > moves);
    world.set_idle(true);
    world.pass(ms(500));
    assert!((0..42).all(|node| people(&world, node) == 42));
}

#[test]
fn round_whose_end_was_not_committed_belongs_to_the_side_that_saw_it() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.sides_merge = false;
    let first_room = world.room(0).unwrap();
    let resign = |world: &mut World, node| {
        world.request(node, world.view(node).unwrap().playing().unwrap().request(Action::Resign).unwrap());
    };
    resign(&mut world, 1);
    world.pass(ms(400));
    // This ends the round, though only the host knows of it.
    world.isolate(0);
    resign(&mut world, 0);
    world.pass(GRACE + SLACK);
    assert_ne!(world.room(0), Some(first_room));
    assert_eq!(world.nodes[0].disk.history, [(world.room(0).unwrap(), 1)].into());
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
