//! Someone falls silent, and may be back in a moment.

use super::{
    ms,
    staging::{attendance, lobby, names, play_on, table, wait, was_told},
    world::World,
};
use crate::{
    games::{GameId, Rules},
    room::{Attendance, Event, Trouble},
};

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
