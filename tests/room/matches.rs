//! Matches, and tonight's standings.

use std::time::Duration;

use parlor_engine::{
    games::{GameId, Rules},
    room::{
        Happening, LineKind,
        evening::{EveningRequest, Format, Goal, Ranked, Rotation},
        wire::{Manage, Refusal, Request},
    },
    text::Name,
};

use crate::party::{HOST, Party, hello_of_release_1, plan};

const BO: usize = 1;

fn duel(goal: Goal) -> Party {
    let mut party = Party::open(&plan(GameId::Gomoku));
    party.join("Bo");
    party.set_format(goal, Rotation::None);
    party
}

fn scores<'a>(lines: Vec<Ranked<'a>>) -> Vec<(usize, &'a str, i32)> {
    lines.into_iter().map(|line| (line.place, line.who.name.as_str(), line.tally.score)).collect()
}

#[test]
fn match_of_rounds_deals_by_itself_ends_and_starts_again_from_nothing() {
    let mut party = duel(Goal::Rounds(3));
    party.lose(BO);
    for loser in [HOST, HOST] {
        assert!(!party.is_playing() && !party.view(BO).sheet().is_finished());
        party.wait_for_deal();
        party.act(loser, "resign");
    }
    let sheet = party.view(BO).sheet();
    assert!(sheet.is_finished());
    assert_eq!(party.sheet(BO), [("Bo", 2), ("Ann", 1)]);
    assert_eq!(sheet.ranked()[0].1.scores, [Some(0), Some(1), Some(1)]);
    party.wait(Duration::from_secs(60));
    assert!(!party.is_playing());
    party.lose(BO);
    assert_eq!((party.sheet(BO), party.totals()), (vec![("Ann", 1), ("Bo", 0)], vec![1, 0]));
    assert_eq!(scores(party.view(BO).standings().in_game(GameId::Gomoku)), [(1, "Ann", 2), (1, "Bo", 2)]);
}

#[test]
fn match_to_a_score_ends_when_someone_has_it() {
    let mut party = duel(Goal::Score(2));
    for (loser, is_finished) in [(HOST, false), (BO, false), (BO, true)] {
        party.lose(loser);
        assert_eq!(party.view(BO).sheet().is_finished(), is_finished);
    }
    assert_eq!(party.view(BO).sheet().leader().unwrap().who.name.as_str(), "Ann");
}

#[test]
fn rounds_before_a_match_do_not_count_and_a_lower_goal_ends_one() {
    let mut party = duel(Goal::Open);
    party.lose(BO);
    party.set_format(Goal::Rounds(5), Rotation::None);
    assert_eq!(party.sheet(BO), []);
    party.lose(HOST);
    party.set_format(Goal::Rounds(1), Rotation::None);
    assert!(party.view(BO).sheet().is_finished());
    assert_eq!(party.sheet(BO), [("Bo", 1), ("Ann", 0)]);
}

#[test]
fn goal_cannot_change_in_mid_round_but_the_rotation_can() {
    let mut party = duel(Goal::Rounds(3));
    party.all_ready();
    let other_goal = EveningRequest::SetFormat(Format::new(Goal::Rounds(1), Rotation::All));
    assert_eq!(party.refusal_to(HOST, other_goal), Refusal::RoundInProgress);
    party.set_format(Goal::Rounds(3), Rotation::All);
    assert_eq!(party.view(BO).format().rotation, Rotation::All);
}

#[test]
fn host_ends_a_match_after_the_round_in_progress_and_only_once() {
    let mut party = duel(Goal::Rounds(10));
    party.all_ready();
    let end = party.view(HOST).end_match();
    party.ask(HOST, end);
    assert!(party.is_playing() && party.view(BO).sheet().is_ending());
    party.act(BO, "resign");
    assert!(party.view(BO).sheet().is_finished());
    assert_eq!(party.refusal_to(HOST, end), Refusal::Late);
    party.all_ready();
    assert_eq!(party.refusal_to(HOST, end), Refusal::Late);
}

#[test]
fn paused_match_waits_for_ready_and_goes_on() {
    let mut party = duel(Goal::Rounds(2));
    party.lose(BO);
    party.manage(Manage::StopMatch);
    assert!(!party.view(BO).is_counting_down());
    party.wait(Duration::from_secs(60));
    assert!(!party.is_playing());
    party.lose(BO);
    assert_eq!((party.view(BO).sheet().is_finished(), party.sheet(BO)[0]), (true, ("Ann", 2)));
}

#[test]
fn standings_keep_those_who_left_and_count_places_across_games() {
    let mut party = duel(Goal::Open);
    party.lose(HOST);
    party.manage(Manage::SetRules(Rules::standard(GameId::Battleship)));
    party.lose(HOST);
    party.send(BO, Request::Rename(Name::new("Bob")));
    party.send(BO, Request::Leave);
    let stranger = party.join("Bob");
    party.lose(stranger);
    let standings = party.view(stranger).standings();
    assert_eq!(scores(standings.in_game(GameId::Gomoku)), [(1, "Bob", 1), (2, "Ann", 0)]);
    let points: Vec<_> =
        standings.across_games().iter().map(|line| (line.who.name.as_str(), line.tally.points())).collect();
    assert_eq!(points, [("Bob", 2.0), ("Ann", 1.0), ("Bob 2", 0.0)]);
}

#[test]
fn reset_clears_the_standings_but_not_a_match() {
    for (goal, lines) in [(Goal::Open, 0), (Goal::Rounds(3), 2)] {
        let mut party = duel(goal);
        party.lose(BO);
        party.ask(HOST, EveningRequest::ResetStandings);
        assert!(party.view(BO).standings().is_empty());
        assert_eq!((party.sheet(BO).len(), party.totals()[0]), (lines, lines as i32 / 2));
    }
}

#[test]
fn guest_without_the_feature_sees_ordinary_scores_and_who_won() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    let old = party.greet(&hello_of_release_1("Bo"));
    party.set_format(Goal::Rounds(2), Rotation::Last);
    party.lose(HOST);
    party.lose(HOST);
    let view = party.view(old);
    assert_eq!(view.me().unwrap().total(GameId::Gomoku), 2);
    let won = LineKind::Happened(Happening::WonMatch { name: Name::new("Bo") });
    assert_eq!(view.log.back().unwrap().kind, won);
}
