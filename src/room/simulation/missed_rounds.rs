//! Rounds that end while one of their players is not there to see it.

use super::{
    app::Version,
    ms,
    staging::{SLACK, is_in_round, table, was_told},
    world::{GRACE, World},
};
use crate::{
    games::{Action, GameId, Rules},
    room::{Event, Peer, Verdict},
};

fn resign(world: &mut World, node: usize) {
    world.request(node, world.view(node).unwrap().playing().unwrap().request(Action::Resign).unwrap());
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
fn round_whose_end_was_not_committed_belongs_to_the_side_that_saw_it() {
    let mut world = table(GameId::PaoDeKuai, 3);
    world.sides_merge = false;
    let first_room = world.room(0).unwrap();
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
fn ride_that_ends_only_at_a_cut_off_host_is_not_recorded_under_the_room_that_rides_on() {
    let mut world = table(GameId::Tron, 3);
    let first_room = world.room(0).unwrap();
    resign(&mut world, 1);
    world.pass(ms(200));
    world.isolate(0);
    resign(&mut world, 0);
    world.pass(ms(1_000));
    assert!(world.nodes[0].journal().host_state.as_ref().unwrap().room.playing().is_none());
    assert!(!world.nodes[0].disk.history.contains(&(first_room, 1)));
}

#[test]
fn crash_while_missed_rounds_are_recorded_loses_none_of_them() {
    for seed in 0..40 {
        let mut world = World::of(seed, Rules::standard(GameId::TienLenSouth), &[Version::Today; 3], None);
        world.pass_until(|world| world.witness.moves_shown() >= 4);
        world.switch_off(2);
        world.pass_until(|world| world.witness.rounds_finished() >= 12);
        world.restart(2);
        world.doom(2);
        world.pass_until(|world| world.witness.rounds_finished() >= 14);
        world.heal();
        world.settle();
        world.check_histories();
    }
}

#[test]
fn heir_who_carries_on_before_its_welcome_files_missed_rounds_where_they_ended() {
    let mut world = table(GameId::TienLenNorth, 4);
    let first_room = world.room(0).unwrap();
    world.pause(1);
    world.pass(GRACE + SLACK + SLACK);
    world.set_idle(false);
    world.pass_until(|world| world.view(0).unwrap().playing().is_some_and(|round| round.info.number == 2));
    world.switch_off(2);
    world.switch_off(3);
    world.pass(ms(2_000));
    world.wake_up(1);
    world.pass(ms(1_000));
    world.leave(0);
    world.pass_until(|world| world.host() == Some(1));
    world.with_peer(1, Peer::stop_waiting);
    world.pass(ms(500));
    assert_ne!(world.room(1), Some(first_room));
    assert!(world.nodes[1].disk.history.contains(&(first_room, 1)));
}
