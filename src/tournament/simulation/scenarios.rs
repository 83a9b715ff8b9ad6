//! What happens on a real evening, each as a short script.

use std::{collections::BTreeSet, time::Duration};

use super::{
    app::fingerprint,
    checks::{forfeits_of, has_forfeits, stages_of},
    world::{World, programme},
};
use crate::{
    games::GameId::{self, Battleship, Gomoku, PaoDeKuai, TestDice, TienLenSouth, Tron},
    protocol::{Tint, Who},
    text::Chat,
    tournament::{Format, Notice, Order, Presence, Programme, Refusal, Table, Trouble},
};

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Gomoku for four, in which apps 1 and 2 meet first, and 3 and 4.
fn swiss_for_four(stages: u16) -> World {
    World::gathered(1, Programme { stage_limit: Some(stages), ..programme(Format::Swiss, &[Gomoku]) }, 4)
}

impl World {
    fn play_some_moves(&mut self, app: usize) {
        self.run_until("a round is under way", |world| {
            world.apps[app].playing().is_some_and(|round| round.turn >= 3)
        });
    }

    fn has_stage(&self, count: usize) -> bool {
        self.running().all(|app| app.tournament().stages().len() >= count)
    }

    fn set_idle(&mut self, is_idle: bool) {
        for app in &mut self.apps {
            app.is_idle = is_idle;
        }
    }
}

#[test]
fn every_format_is_played_out_in_every_game() {
    for (&game, seed) in GameId::ALL.iter().zip(0..) {
        for &format in Format::ALL {
            let programme = Programme { stage_limit: Some(2), ..programme(format, &[game]) };
            let mut world = World::started(seed, programme, 5);
            let end = world.finish();
            assert!(
                end.stages().iter().all(|stage| stage.is_finished()) && !has_forfeits(&end),
                "{game} {format:?}"
            );
            if format != Format::Knockout && game != Tron {
                world.check_results_against_histories(&end);
            }
        }
    }
}

#[test]
fn games_night_plays_each_game_once_and_bots_fill_without_ranking() {
    let games = [TienLenSouth, Battleship, PaoDeKuai];
    let mut world =
        World::started(1, Programme { fills_with_bots: true, ..programme(Format::Swiss, &games) }, 6);
    let end = world.finish();
    world.check_results_against_histories(&end);
    let played: Vec<_> = world.apps[1].history.iter().map(|round| round.info.game()).collect();
    assert_eq!(played, games);
    let at_first_table: Vec<_> =
        world.apps[1].history[0].info.lineup.iter().map(|seat| seat.who == Who::Bot).collect();
    assert_eq!(at_first_table, [false, false, false, true]);
    assert_eq!(end.standings().len(), 6);
}

#[test]
fn table_plays_as_many_rounds_as_the_programme_says() {
    let mut world = World::started(1, Programme { rounds: 3, ..programme(Format::Swiss, &[Gomoku]) }, 2);
    let end = world.finish();
    let wins = |app: usize| {
        world.apps[app].history.iter().filter(|round| round.outcome.winner() == Some(round.seat)).count()
    };
    assert_eq!(world.apps[1].history.len(), 3);
    assert_eq!(end.name_of(end.standings()[0].entrant).as_str(), if wins(1) > wins(2) { "P1" } else { "P2" });
}

#[test]
fn players_who_touch_nothing_are_called_seated_and_moved_for() {
    let mut world = World::gathered(1, programme(Format::Swiss, &[Gomoku]), 2);
    world.set_idle(true);
    world.order(0, Order::Start);
    world.run_for(seconds(1));
    let room = world.apps[1].room().unwrap().clone();
    assert!(room.round.is_none() && room.interval_left(world.now().elapsed) > Some(seconds(3)));
    assert_eq!(room.lobby.seated().map(|player| player.name.as_str()).collect::<Vec<_>>(), ["P1", "P2"]);
    world.run_for(seconds(5 + 61));
    assert_eq!(world.apps[1].playing().unwrap().turn, 2);
}

#[test]
fn tie_in_a_knockout_is_played_off_and_at_last_decided_by_seed() {
    let mut world = World::gathered(1, programme(Format::Knockout, &[Tron]), 2);
    // Two riders who never steer meet head on.
    world.set_idle(true);
    world.order(0, Order::Start);
    world.run_until("there is a play-off", |world| {
        world.apps[1].room().is_some_and(|room| room.fixture().unwrap().is_play_off())
    });
    let before = world.apps[1].history.len();
    let end = world.finish();
    assert_eq!(world.apps[1].history.len(), before + 3);
    assert_eq!(end.stages()[0].tables[0].result.as_ref().unwrap().places, [1, 2]);
}

#[test]
fn late_entrant_plays_from_the_next_stage_and_only_watches_a_knockout() {
    for (format, stages) in [(Format::Swiss, Some(vec![1, 2])), (Format::Knockout, None)] {
        let mut world =
            World::started(1, Programme { stage_limit: Some(3), ..programme(format, &[Gomoku]) }, 4);
        let late = world.add_app();
        world.enter(late, 0).unwrap();
        let end = world.finish();
        assert_eq!(end.find(fingerprint(late)).map(|_| stages_of(&end, late)), stages);
        assert_eq!(world.apps[late].last_refusal(), stages.is_none().then_some(Refusal::EntryClosed));
    }
}

#[test]
fn withdrawal_loses_the_table_at_once_and_ends_the_pairing() {
    for leaves in [false, true] {
        let mut world = swiss_for_four(2);
        world.order(0, Order::Start);
        world.play_some_moves(1);
        if leaves {
            world.leave(1)
        } else {
            world.order(1, Order::Withdraw)
        }
        world.run_for(seconds(1));
        assert_eq!(world.apps[0].tournament().stages()[0].tables[0].result.as_ref().unwrap().places, [2, 1]);
        assert_eq!(stages_of(&world.finish(), 1), [0]);
        assert_eq!(world.apps[1].journal.as_ref().unwrap().presence == Presence::LeftEarly, leaves);
        assert!(world.apps[1].at_tables.is_empty());
    }
}

#[test]
fn sitting_out_lasts_for_one_stage() {
    let mut world = swiss_for_four(3);
    world.order(0, Order::Start);
    world.order(2, Order::SitOut(true));
    assert_eq!(stages_of(&world.finish(), 2), [0, 2]);
}

#[test]
fn no_show_forfeits_after_a_countdown_and_is_then_left_out() {
    let mut world = swiss_for_four(2);
    world.crash(2);
    world.order(0, Order::Start);
    world.run_for(seconds(25));
    let room = world.apps[1].room().unwrap().clone();
    let absent = room.lobby.seated().find(|player| player.id != room.me).unwrap();
    assert!(room.round.is_none() && room.grace_left(absent.id, world.now().elapsed) < Some(seconds(6)));
    let end = world.finish();
    assert_eq!((forfeits_of(&end, 2), stages_of(&end, 2), forfeits_of(&end, 1)), (vec![0], vec![0], vec![]));
}

#[test]
fn table_that_everyone_abandons_is_void() {
    for is_underway in [false, true] {
        let mut world = swiss_for_four(1);
        if is_underway {
            world.order(0, Order::Start);
            world.play_some_moves(1);
        }
        world.crash(1);
        world.crash(2);
        if !is_underway {
            world.order(0, Order::Start);
        }
        assert!(world.finish().stages()[0].tables[0].is_void(), "{is_underway}");
    }
}

#[test]
fn bot_plays_on_for_someone_lost_at_a_larger_table_who_then_comes_last() {
    let mut world =
        World::started(1, Programme { stage_limit: Some(1), ..programme(Format::Swiss, &[TienLenSouth]) }, 4);
    world.play_some_moves(1);
    world.crash(3);
    let end = world.finish();
    assert_eq!(end.stages()[0].tables[0].place_of(end.find(fingerprint(3)).unwrap()), Some(4));
    assert_eq!((forfeits_of(&end, 3), world.apps[1].history.len()), (vec![0], 1));
}

#[test]
fn pause_stops_timers_countdowns_and_pairing() {
    let mut world = swiss_for_four(2);
    world.crash(4);
    world.order(0, Order::Start);
    world.play_some_moves(1);
    world.set_idle(true);
    world.order(0, Order::Pause(true));
    world.run_for(seconds(1));
    let turn = world.apps[1].playing().unwrap().turn;
    world.run_for(seconds(120));
    assert_eq!(world.apps[1].playing().unwrap().turn, turn);

    world.relaunch(4);
    world.set_idle(false);
    world.run_for(seconds(60));
    // A round in progress can be played on, but none is dealt.
    let decided: Vec<_> =
        world.apps[3].tournament().stages()[0].tables.iter().map(|table| table.result.is_some()).collect();
    assert_eq!(decided, [true, false]);
    world.order(0, Order::Pause(false));
    assert!(!has_forfeits(&world.finish()));
}

#[test]
fn correction_and_announcement_reach_everyone() {
    let mut world = swiss_for_four(2);
    world.order(0, Order::Start);
    world.order(0, Order::Announce(Chat::new("Pizza at nine")));
    world.run_until("the second stage is paired", |world| world.has_stage(2));
    world.order(0, Order::Correct { stage: 0, table: 1, places: vec![7, 7] });
    let end = world.finish();
    let result = end.stages()[0].tables[1].result.as_ref().unwrap();
    assert_eq!((&result.places[..], result.is_corrected), (&[1, 1][..], true));
    for app in &world.apps {
        assert!(app.notices.contains(&Notice::Announced(Chat::new("Pizza at nine"))));
        assert!(
            app.notices.iter().any(|notice| matches!(notice, Notice::Corrected { stage: 0, table: 1, .. }))
        );
    }
}

#[test]
fn table_that_is_decided_by_hand_closes_without_a_rated_round() {
    let mut world = swiss_for_four(1);
    world.order(0, Order::Start);
    world.play_some_moves(1);
    world.order(0, Order::Correct { stage: 0, table: 0, places: vec![2, 1] });
    assert_eq!(world.finish().stages()[0].tables[0].result.as_ref().unwrap().places, [2, 1]);
    assert!(world.apps[1].history.is_empty() && world.apps[2].history.is_empty());
}

#[test]
fn people_in_windows_get_a_break_that_shows_the_next_tables() {
    let mut world = World::new(1, 4);
    world.apps[2].me.is_attended = true;
    world.gather(programme(Format::RoundRobin, &[Gomoku]));
    world.order(0, Order::Start);
    world.run_until("a stage is over", |world| world.apps[2].tournament().is_between_stages());
    world.run_for(seconds(14));
    let hall = world.apps[2].hall().unwrap();
    assert!(hall.tournament.is_between_stages() && hall.next_stage_at > Some(world.now().elapsed));
    world.run_for(seconds(2));
    let players = |tables: &[Table]| tables.iter().map(|table| table.players.clone()).collect::<Vec<_>>();
    assert_eq!(players(&world.apps[2].tournament().stages()[1].tables), players(&hall.summary.next_tables));
}

#[test]
fn boards_are_what_a_spectator_sees_even_where_the_organiser_plays() {
    let mut world = World::new(1, 5);
    world.apps[4].me.hello.watch = true;
    world.gather(programme(Format::Swiss, &[TienLenSouth]));
    world.order(0, Order::Start);
    world.play_some_moves(0);
    world.set_idle(true);
    for (app, order) in
        [(0, Order::ShowBoards(true)), (4, Order::ShowBoards(true)), (4, Order::Watch(Some(0)))]
    {
        world.order(app, order);
    }
    world.run_for(seconds(1));
    let watched = world.apps[4].playing().unwrap().clone();
    assert!(watched.seat.is_none() && watched.view != world.apps[0].playing().unwrap().view);
    for app in [0, 4] {
        assert_eq!(world.apps[app].hall().unwrap().boards[&0].round, watched);
    }
}

#[test]
fn relaunched_organiser_collects_what_was_finished_meanwhile() {
    let mut world = swiss_for_four(2);
    world.order(0, Order::Start);
    world.play_some_moves(1);
    world.play_some_moves(3);
    world.crash(0);
    world.run_until("both tables have finished by themselves", |world| {
        (1..=4).all(|app| world.apps[app].room().unwrap().fixture().unwrap().is_over())
    });
    world.relaunch(0);
    let end = world.finish();
    assert!(end.term() == 0 && !has_forfeits(&end));
    world.check_results_against_histories(&end);
}

#[test]
fn entrant_takes_over_from_an_organiser_who_is_gone_for_good() {
    for leaves in [false, true] {
        let mut world = swiss_for_four(3);
        world.order(0, Order::Start);
        world.run_until("the second stage is paired", |world| world.has_stage(2));
        if leaves {
            world.leave(0)
        } else {
            world.crash(0)
        }
        let end = world.finish();
        assert_eq!((end.organiser().name.as_str(), end.stages().len(), has_forfeits(&end)), ("P1", 3, false));
        world.check_that_no_result_was_lost(&end);
        world.check_results_against_histories(&end);
    }
}

#[test]
fn people_in_windows_choose_whether_to_take_over() {
    let mut world = World::new(1, 4);
    for app in &mut world.apps {
        app.me.is_attended = true;
    }
    world.gather(programme(Format::RoundRobin, &[TestDice]));
    world.order(0, Order::Start);
    world.order(3, Order::TakeOver);
    assert_eq!(world.apps[3].last_refusal(), Some(Refusal::TooLate));
    world.crash(0);
    world.run_for(seconds(90));
    assert!(matches!(
        world.apps[3].hall().unwrap().trouble,
        Some(Trouble::OrganiserLost { may_take_over: true, .. })
    ));
    world.order(3, Order::TakeOver);
    assert_eq!(world.finish().organiser().name.as_str(), "P3");
}

#[test]
fn organiser_who_is_cut_off_forfeits_nobody_and_gives_way() {
    let mut world = swiss_for_four(8);
    world.slowness = 20;
    world.order(0, Order::Start);
    world.play_some_moves(1);
    world.network.islands.insert(0, 1);
    world.run_for(seconds(60));
    assert_eq!(world.apps[0].hall().unwrap().trouble, Some(Trouble::Alone));
    assert!(world.apps[0].tournament().stages()[0].tables.iter().all(|table| table.result.is_none()));
    world.network.islands.clear();
    let end = world.finish();
    assert!(end.term() == 1 && !has_forfeits(&end));
}

#[test]
fn end_that_most_entrants_were_cut_off_from_gives_way_to_their_side() {
    let mut world = World::gathered(1, programme(Format::RoundRobin, &[Gomoku]), 6);
    world.slowness = 20;
    world.order(0, Order::Start);
    world.play_some_moves(1);
    world.network.islands.extend([(0, 1), (1, 1), (2, 1)]);
    // Nobody has been missed yet, so this end has all six in its turnout.
    world.order(0, Order::End);
    world.run_until("the other four have ended it too", |world| world.apps[3].tournament().is_over());
    world.network.islands.clear();
    assert_eq!(world.finish().term(), 1);
}

#[test]
fn organiser_who_leaves_before_the_start_calls_it_off() {
    let mut world = swiss_for_four(1);
    world.leave(0);
    world.run_for(seconds(1));
    assert!(world.apps.iter().all(|app| app.participant.is_none() && app.journal.is_none()));
    assert_eq!(world.apps[3].notices.last(), Some(&Notice::CalledOff));
}

#[test]
fn entrant_who_is_away_before_the_start_is_struck_off_and_entered_again() {
    let mut world = World::new(1, 4);
    world.apps[0].me.is_attended = true;
    world.gather(programme(Format::Swiss, &[TestDice]));
    world.crash(1);
    world.run_for(seconds(35));
    assert_eq!(world.apps[2].tournament().entrants().count(), 3);
    world.relaunch(1);
    world.run_for(seconds(1));
    assert_eq!(world.apps[2].tournament().entrants().count(), 4);
}

#[test]
fn organiser_without_a_window_or_a_number_starts_once_entries_have_stopped() {
    let mut world = swiss_for_four(1);
    world.run_for(seconds(10));
    let late = world.add_app();
    world.enter(late, 0).unwrap();
    world.run_for(seconds(14));
    assert!(!world.has_stage(1));
    world.run_for(seconds(2));
    assert!(world.has_stage(1));
}

#[test]
fn stale_organiser_who_comes_back_after_the_end_is_given_the_end() {
    let mut world = World::new(1, 5);
    world.gather(programme(Format::RoundRobin, &[TestDice]));
    world.order(0, Order::Start);
    world.crash(0);
    let end = world.finish();
    // The successor is now as alone as the first organiser will be.
    for app in 2..5 {
        world.leave(app);
    }
    world.relaunch(0);
    assert_eq!(world.finish(), end);
}

#[test]
fn eight_entrants_who_like_one_colour_get_eight() {
    let mut world = World::new(1, 8);
    for app in &mut world.apps {
        app.me.hello.tint = Tint::PALETTE[0];
    }
    world.gather(programme(Format::Swiss, &[Gomoku]));
    let tournament = world.apps[0].tournament();
    let tints: BTreeSet<_> =
        tournament.entrants().map(|(_, entrant)| entrant.person.tint.to_string()).collect();
    assert_eq!(tints.len(), 8);
}

#[test]
fn announcement_lasts_for_one_stage() {
    let mut world = World::new(1, 4);
    world.gather(programme(Format::RoundRobin, &[Gomoku]));
    world.order(0, Order::Announce(Chat::new("Welcome")));
    world.order(0, Order::Start);
    world.finish();
    let shown = world.apps[1].notices.iter().filter_map(|notice| match notice {
        Notice::Paired(then) | Notice::StageFinished(then) => Some(then.announcement().is_some()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(shown), [true, true, false, false, false, false]);
}

#[test]
fn next_tables_that_a_window_shows_leave_out_whoever_is_gone() {
    let mut world = World::new(1, 5);
    world.apps[1].me.is_attended = true;
    world.gather(programme(Format::Swiss, &[Gomoku]));
    world.order(0, Order::Start);
    world.crash(3);
    world.run_until("the break", |world| world.apps[1].tournament().is_between_stages());
    let shown = world.apps[1].hall().unwrap().summary.next_tables.clone();
    let end = world.finish();
    let players = |tables: &[Table]| Vec::from_iter(tables.iter().map(|table| table.players.clone()));
    assert_eq!((players(&shown), stages_of(&end, 3)), (players(&end.stages()[1].tables), vec![0]));
}
