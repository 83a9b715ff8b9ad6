//! A host leaves or hands its room over, perhaps just as someone else goes.

use std::time::Duration;

use super::{
    ms,
    staging::{play_on, table},
};
use crate::{
    games::GameId,
    protocol::{Manage, Refusal, Request},
    room::Event,
};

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
