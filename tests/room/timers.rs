//! The turn timer, and auto-play.

use std::time::Duration;

use parlor_engine::{
    games::{GameId, Rules, Seat},
    room::{Event, Plan, wire::Request},
};

use crate::party::{HOST, Party, plan};

const fn secs(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn timed(game: GameId) -> Party {
    Party::playing(&Plan { rules: Rules::new(game, [("timer", "15")]).unwrap(), ..plan(game) }, &["Bo"])
}

fn moves(party: &mut Party) -> usize {
    party.events(HOST).iter().filter(|event| matches!(event, Event::Moved { .. })).count()
}

#[test]
fn move_is_made_for_whoever_runs_out_of_time() {
    for game in [GameId::Gomoku, GameId::TienLenNorth, GameId::PaoDeKuai] {
        let mut party = timed(game);
        party.wait(secs(14));
        assert_eq!(moves(&mut party), 0);
        party.wait(secs(16));
        assert_eq!(moves(&mut party), 2);
    }
}

#[test]
fn timer_stops_while_its_player_is_waited_for() {
    let mut party = timed(GameId::Gomoku);
    party.act(HOST, "h8");
    party.wait(secs(10));
    party.vanish(1);
    party.wait(secs(20));
    assert_eq!((moves(&mut party), party.view(HOST).turn_left(Seat(1), secs(30))), (1, Some(secs(5))));
}

#[test]
fn auto_play_is_seen_by_all_and_can_be_taken_back() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    party.send(HOST, Request::AutoPlay(true));
    assert!(party.view(1).lobby.occupant(Seat(0)).unwrap().is_on_auto_play());
    party.run_bots();
    party.act(1, "a1");
    party.send(HOST, Request::AutoPlay(false));
    party.run_bots();
    assert_eq!(moves(&mut party), 2);
}

#[test]
fn auto_play_holds_nobody_up_and_never_starts_a_round_alone() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    party.send(HOST, Request::AutoPlay(true));
    party.act(1, "resign");
    party.send(1, Request::Ready(true));
    party.wait_for_deal();
    assert_eq!(party.round(1).info.number, 2);
    party.send(1, Request::AutoPlay(true));
    party.act(1, "resign");
    party.wait(Duration::from_secs(60));
    assert_eq!(party.round(1).info.number, 2);
}

#[test]
fn game_clock_gains_its_increment_and_loses_when_it_runs_out() {
    let rules = Rules::new(GameId::Gomoku, [("clock", "1+2")]).unwrap();
    let mut party = Party::playing(&Plan { rules, ..plan(GameId::Gomoku) }, &["Bo"]);
    party.wait(secs(10));
    party.act(HOST, "h8");
    party.wait(secs(59));
    assert_eq!(
        [0, 1].map(|seat| party.view(1).clock_left(Seat(seat), secs(69))),
        [Some(secs(52)), Some(secs(1))]
    );
    party.wait(secs(1));
    assert_eq!(party.totals(), [1, 0]);
}

#[test]
fn fleets_are_placed_for_those_who_run_out_of_time() {
    let mut party = timed(GameId::Battleship);
    party.wait(secs(15));
    assert_eq!((moves(&mut party), party.round(1).status.acting().len()), (0, 1));
}
