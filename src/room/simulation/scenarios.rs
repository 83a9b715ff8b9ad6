//! Particular failures, and what each must look like to the players.

use std::time::Duration;

use parlor_net::frame;

use super::{
    app::{Input, Version},
    ms,
    staging::{lobby, play_on, table},
    world::{World, hello, key},
};
use crate::{
    games::{GameId, Rules},
    room::{
        Attendance, Event, Trouble, codec,
        journal::HostState,
        limits::{HELLO_TIMEOUT, PATIENCE},
        wire::{Answer, Errand, Hello, Manage, Password, Question, Rejection, Reply, Request},
    },
    text::Name,
};

fn ask(world: &mut World, asker: usize, node: usize, question: Question) -> Answer {
    let errand = Errand::Ask(world.view(node).unwrap().lobby.id, question);
    let Ok(Reply::Answer(answer)) =
        frame::decode(&world.call(asker, node, &Hello { errand, ..hello(asker) }).1)
    else {
        panic!()
    };
    answer
}

#[test]
fn relaunched_guest_has_the_same_seat_cards_and_chat() {
    for absence in [1_000, 5_000, 80_000] {
        let mut world = table(GameId::TienLenNorth, 4);
        let waiting =
            (1..4).find(|&node| !world.view(node).unwrap().playing().unwrap().is_my_turn()).unwrap();
        let before = world.view(waiting).unwrap().clone();
        world.crash(waiting);
        world.pass(ms(absence));
        world.restart(waiting);
        world.pass(ms(500));
        let after = world.view(waiting).unwrap();
        assert_eq!(
            (after.me, &after.round, after.me().unwrap().attendance()),
            (before.me, &before.round, Attendance::Here)
        );
        assert!(before.log.iter().all(|line| after.log.contains(line)));
    }
}

#[test]
fn one_successor_goes_on_with_the_same_hands_and_the_old_host_returns_as_a_guest() {
    for is_killed in [true, false] {
        let mut world = table(GameId::PaoDeKuai, 3);
        let before = [1, 2].map(|node| world.view(node).unwrap().round.clone());
        if is_killed {
            world.crash(0)
        } else {
            world.leave(0)
        }
        world.pass(ms(if is_killed { 1_000 } else { 500 }));
        for node in [1, 2] {
            let changes: Vec<_> = world.nodes[node]
                .events
                .iter()
                .filter(|event| matches!(event, Event::HostChanged { .. }))
                .collect();
            assert_eq!(changes, [&Event::HostChanged { host: Name::new("P1") }]);
            assert!(!is_killed || world.view(node).unwrap().round == before[node - 1]);
        }
        if is_killed {
            world.restart(0)
        } else {
            world.join(0, 1)
        }
        play_on(&mut world);
        assert_eq!((world.host(), world.view(0).unwrap().my_seat().is_some()), (Some(1), true));
    }
}

#[test]
fn password_outlives_the_host() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.crash(0);
    world.pass(ms(3_500));
    world.add_node(Version::Today);
    let answer = world.call(3, 1, &Hello { password: Default::default(), ..hello(3) }).1;
    assert_eq!(frame::decode(&answer), Ok(Reply::Rejected(Rejection::WrongPassword)));
}

#[test]
fn room_outlives_one_host_after_another() {
    let mut world = table(GameId::TienLenSouth, 4);
    for _ in 0..6 {
        let host = world.host().unwrap();
        world.crash(host);
        world.pass(ms(4_000));
        world.restart(host);
        play_on(&mut world);
        assert_ne!(world.host(), Some(host));
    }
}

#[test]
fn sleeper_finds_its_room_again_without_a_burst_of_timeouts() {
    for (game, people) in [(GameId::Gomoku, 2), (GameId::PaoDeKuai, 3)] {
        let mut world = World::new(Rules::new(game, [("timer", "15")]).unwrap(), people);
        world.pass(ms(2_000));
        world.set_idle(true);
        world.pass(ms(400));
        world.pause(0);
        world.pass(ms(60_000));
        let moves = world.witness.moves_shown();
        world.restart(0);
        world.pass(ms(150));
        assert!(world.witness.moves_shown() <= moves + usize::from(people > 2));
        play_on(&mut world);
    }
}

#[test]
fn ride_goes_on_from_a_guest_s_picture() {
    for people in [2, 4] {
        let mut world = table(GameId::Tron, people);
        let ticks = world.witness.moves_shown();
        world.crash(0);
        world.pass(ms(3_000));
        world.restart(0);
        world.pass(ms(1_000));
        assert_eq!(world.witness.moves_of(0).len(), ticks);
        assert!(!world.nodes[1].events.iter().any(|event| matches!(event, Event::Rewound { .. })));
        play_on(&mut world);
    }
}

#[test]
fn lone_guest_waits_and_can_carry_on_with_the_position() {
    let mut world = table(GameId::Gomoku, 2);
    let before = world.view(1).unwrap().clone();
    world.crash(0);
    world.pass(ms(20_000));
    assert_eq!(world.trouble(1), Some(Trouble::HostLost));
    let now = world.now();
    let fork = world.peer(1).unwrap().carry_on(now).unwrap();
    let after = fork.view().unwrap();
    assert!(after.is_host() && after.lobby.id != before.lobby.id);
    assert_eq!(after.round, before.round);
}

#[test]
fn carrying_on_keeps_the_clocks() {
    let mut world = World::new(Rules::new(GameId::Gomoku, [("clock", "1+2")]).unwrap(), 2);
    world.pass(ms(3_000));
    world.crash(0);
    world.pass(ms(3_000));
    let (now, clocks) = (world.now(), world.view(1).unwrap().timers.clocks.clone());
    let fork = world.peer(1).unwrap().carry_on(now).unwrap();
    assert!(
        fork.view()
            .unwrap()
            .timers
            .clocks
            .iter()
            .map(|clock| clock.left)
            .eq(clocks.iter().map(|clock| clock.left))
    );
}

#[test]
fn host_without_a_quorum_says_whom_it_waits_for() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.isolate(0);
    world.pass(ms(3_000));
    assert_eq!(world.trouble(0), Some(Trouble::Waiting(vec![Name::new("P1"), Name::new("P2")])));
    world.heal();
    play_on(&mut world);
}

#[test]
fn saved_game_is_resumed_another_day_and_waits_for_its_people() {
    for (game, people) in [(GameId::Battleship, 2), (GameId::PaoDeKuai, 3)] {
        let mut world = table(game, people);
        let before = world.view(1).unwrap().round.clone();
        world.request(0, Request::Manage(Manage::Adjourn));
        world.pass(ms(500));
        assert!(world.nodes.iter().all(|node| node.app.is_none() && node.journal().is_adjourned));
        for node in 0..people {
            world.crash(node);
        }
        world.restart(0);
        world.pass(ms(60_000));
        world.join(1, 0);
        world.pass(ms(500));
        assert_eq!(world.view(1).unwrap().round, before);
        world.heal();
        play_on(&mut world);
    }
}

#[test]
fn no_vote_or_share_is_given_while_the_host_lives_or_without_a_vote() {
    let mut world = table(GameId::PaoDeKuai, 3);
    let label = world.nodes[1].journal().voter.label().unwrap().clone();
    let claim = || Question::Claim { number: 1, stamp: label.stamp, councils: label.ids() };
    for question in [Question::Vote(1), claim()] {
        assert!(matches!(ask(&mut world, 2, 1, question), Answer::Following { .. }));
    }
    world.add_node(Version::Today);
    world.crash(0);
    world.crash(2);
    world.pass(ms(3_000));
    assert!(matches!(ask(&mut world, 3, 1, Question::Vote(1)), Answer::Adrift { .. }));
    assert!(matches!(ask(&mut world, 2, 1, claim()), Answer::Adrift { .. }));
    assert_eq!(ask(&mut world, 2, 1, Question::Vote(1)), Answer::Voted(1));
    assert!(matches!(ask(&mut world, 2, 1, Question::Vote(1)), Answer::Adrift { .. }));
}

#[test]
fn forged_handover_is_refused() {
    let mut world = table(GameId::PaoDeKuai, 3);
    let HostState { room, leader } = *world.nodes[0].journal().clone().host_state.unwrap();
    let forged = HostState { room, leader: leader.handed_to(key(1)) };
    // Node 1 loses its host and asks node 2, who answers with the forgery.
    world.isolate(1);
    world.pass(PATIENCE);
    let link = world.connect(1, 2);
    world.feed(1, Input::Dialled(key(2), Some(link)));
    assert!(world.is_open(link));
    world.feed(1, Input::Receive(link, &codec::encode_handover(&forged, &Default::default())[0]));
    assert_eq!(world.host(), Some(0));
}

#[test]
fn link_that_never_says_hello_is_closed() {
    let mut world = table(GameId::Gomoku, 2);
    let link = world.connect(1, 0);
    world.pass(HELLO_TIMEOUT - ms(1));
    assert!(world.is_open(link));
    world.pass(ms(2));
    assert!(!world.is_open(link));
}

#[test]
fn round_reaches_the_history_of_a_player_who_was_killed_at_its_finish() {
    for victim in 0..3 {
        let mut world = table(GameId::PaoDeKuai, 3);
        world.set_idle(false);
        while world.witness.rounds_finished() == 0 {
            world.pass(std::time::Duration::from_micros(200));
        }
        world.crash(victim);
        world.pass(ms(20_000));
        world.heal();
        world.settle();
        assert!(world.nodes.iter().all(|node| node.disk.has_round(1)), "node {victim}");
    }
}

#[test]
fn round_stays_with_a_player_whose_seat_went_to_a_spectator() {
    let mut world = table(GameId::PaoDeKuai, 4);
    world.isolate(2);
    world.set_idle(false);
    while world.view(3).unwrap().playing().is_none_or(|round| round.seat.is_none()) {
        world.pass(ms(100));
    }
    world.heal();
    world.settle();
    assert!(world.nodes[2].disk.has_round(1));
}

#[test]
fn room_handed_to_spectators_twice_is_found_again() {
    let mut world = table(GameId::Gomoku, 6);
    for heir in [5, 4] {
        let id = world.view(heir).unwrap().me;
        world.request(world.host().unwrap(), Request::Manage(Manage::HandOver(id)));
        world.pass(ms(1_000));
        assert_eq!(world.host(), Some(heir));
    }
    world.crash(4);
    world.pass(ms(1_000));
    world.restart(4);
    play_on(&mut world);
}

#[test]
fn kicking_two_voters_at_once_stalls_nothing() {
    let mut world = table(GameId::TienLenNorth, 4);
    for node in [1, 2] {
        world.witness.unwanted.insert(node);
        world.request(0, Request::Manage(Manage::Kick(world.view(node).unwrap().me)));
    }
    play_on(&mut world);
    assert!(
        [1, 2].iter().all(|&node| world.nodes[node].events.contains(&Event::Rejected(Rejection::Kicked)))
    );
}

#[test]
fn kicked_voter_who_never_hears_of_it_cannot_split_the_room() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.witness.unwanted.insert(2);
    world.isolate(0);
    world.request(0, Request::Manage(Manage::Kick(world.view(2).unwrap().me)));
    world.set_idle(false);
    world.pass(ms(10_000));
    assert!(world.trouble(0).is_some() && world.host() == Some(1));
    world.heal();
    world.settle();
}

#[test]
fn step_that_nobody_sees_survives_the_host() {
    let mut world = table(GameId::TestDice, 3);
    let shaker = (0..3).find(|&node| world.view(node).unwrap().playing().unwrap().is_my_turn()).unwrap();
    let steps = |world: &World, node: usize| {
        let state = world.nodes[node].journal().clone().host_state.unwrap();
        state.room.round().unwrap().steps().len()
    };
    let before = steps(&world, 0);
    let shake = crate::games::Action::parse(GameId::TestDice, "shake").unwrap();
    world.request(shaker, world.view(shaker).unwrap().playing().unwrap().request(shake).unwrap());
    world.pass(ms(400));
    world.crash(0);
    world.pass(ms(4_000));
    assert_eq!(steps(&world, 1), before + 1);
}

#[test]
fn room_that_a_leaving_host_gave_to_a_late_spectator_is_found() {
    let mut world = table(GameId::Gomoku, 6);
    for node in 1..5 {
        world.isolate(node);
    }
    world.pass(ms(2_800));
    world.leave(0);
    world.pass(ms(500));
    assert_eq!(world.host(), Some(5));
    world.heal();
    play_on(&mut world);
}

#[test]
fn change_to_a_real_time_game_is_not_shown_before_it_is_committed() {
    let mut world = World::new(Rules::standard(GameId::PaoDeKuai), 3);
    world.set_idle(true);
    world.pass(ms(500));
    world.isolate(0);
    world.request(0, Request::Manage(Manage::SetRules(Rules::standard(GameId::Tron))));
    assert_eq!(world.view(0).unwrap().lobby.game(), GameId::PaoDeKuai);
    world.heal_network();
    world.pass(ms(500));
    assert_eq!(world.view(0).unwrap().lobby.game(), GameId::Tron);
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
