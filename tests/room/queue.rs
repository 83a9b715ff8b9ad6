//! Taking turns.

use std::time::Duration;

use parlor_engine::{
    games::{GameId, Level, Rules},
    room::{
        Kind, Plan, Policy,
        evening::{EveningRequest, Goal, Rotation},
        wire::{Hello, Manage, Request},
    },
};

use crate::party::{HOST, Party, hello, plan};

const BO: usize = 1;
const DI: usize = 3;

/// Ann and Bo sit, and Cy and Di wait.
fn crowded_duel(rotation: Rotation) -> Party {
    let mut party = Party::open(&plan(GameId::Gomoku));
    for name in ["Bo", "Cy", "Di"] {
        party.join(name);
    }
    party.set_format(Goal::Open, rotation);
    party
}

#[test]
fn nobody_gives_up_a_seat_by_default() {
    let mut party = crowded_duel(Rotation::default());
    party.lose(BO);
    assert_eq!((party.seated_names(), party.queue(DI)), (vec!["Ann", "Bo"], vec!["Cy", "Di"]));
}

#[test]
fn last_place_goes_to_the_back_of_the_queue() {
    let mut party = crowded_duel(Rotation::Last);
    party.lose(BO);
    assert_eq!((party.seated_names(), party.queue(DI)), (vec!["Ann", "Cy"], vec!["Di", "Bo"]));
    let ed = party.join("Ed");
    party.lose(HOST);
    assert_eq!((party.seated_names(), party.queue(ed)), (vec!["Di", "Cy"], vec!["Bo", "Ed", "Ann"]));
    assert_eq!(party.view(ed).place_in_queue(party.id(ed)), Some(2));
}

#[test]
fn everyone_in_turn_unseats_those_who_have_sat_longest() {
    let mut party = crowded_duel(Rotation::All);
    party.lose(BO);
    assert_eq!((party.seated_names(), party.queue(DI)), (vec!["Cy", "Di"], vec!["Ann", "Bo"]));
    party.send(BO, Request::Stand);
    party.lose(DI);
    assert_eq!((party.seated_names(), party.queue(DI)), (vec!["Ann", "Di"], vec!["Cy"]));
    party.lose(HOST);
    assert_eq!((party.seated_names(), party.queue(DI)), (vec!["Ann", "Cy"], vec!["Di"]));
}

#[test]
fn watcher_is_never_seated_until_they_join_the_queue() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    let projector = party.greet(&Hello { watch: true, ..hello("Projector") });
    assert_eq!((party.seated_names(), party.queue(HOST)), (vec!["Ann"], vec![]));
    let cy = party.join("Cy");
    party.join("Di");
    party.ask(projector, EveningRequest::JoinQueue);
    assert_eq!(party.queue(HOST), ["Di", "Projector"]);
    party.send(cy, Request::Stand);
    party.ask(cy, EveningRequest::JoinQueue);
    party.ask(projector, EveningRequest::JoinQueue);
    assert_eq!((party.seated_names(), party.queue(HOST)), (vec!["Ann", "Di"], vec!["Projector", "Cy"]));
}

#[test]
fn queue_comes_before_auto_play_once_the_round_is_over() {
    let mut party = crowded_duel(Rotation::None);
    party.all_ready();
    party.send(BO, Request::AutoPlay(true));
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
    party.act(HOST, "resign");
    assert_eq!((party.seated_names(), party.queue(BO)), (vec!["Ann", "Cy"], vec!["Di"]));
}

#[test]
fn queue_comes_before_someone_who_stays_away_but_not_at_a_hiccup() {
    let mut party = crowded_duel(Rotation::None);
    party.vanish(BO);
    party.ask(HOST, party.view(HOST).start_anyway());
    party.wait(Duration::from_millis(4_900));
    assert!(party.seated_names() == ["Ann", "Bo"] && !party.is_playing());
    party.wait(Duration::from_millis(100));
    assert_eq!(party.seated_names(), ["Ann", "Cy"]);
}

#[test]
fn result_stays_on_show_for_those_who_are_not_asked_for_ready() {
    let at_full_speed = Policy { pace: Duration::ZERO, ..Policy::default() };
    for (policy, has_spectator, is_on_auto_play, waits) in [
        (Policy::default(), false, false, false),
        (Policy::default(), true, false, true),
        (at_full_speed.clone(), true, false, false),
        (at_full_speed, false, true, true),
    ] {
        let mut party = Party::playing(&Plan { policy, ..plan(GameId::Gomoku) }, &["Bo"]);
        if has_spectator {
            party.greet(&Hello { watch: true, ..hello("Cy") });
        }
        party.send(BO, Request::AutoPlay(is_on_auto_play));
        party.act(HOST, "resign");
        party.all_ready();
        party.wait(Duration::from_secs(4));
        assert_eq!(party.is_playing(), !waits);
        party.wait(Duration::from_secs(1));
        assert!(party.is_playing());
    }
}

#[test]
fn smaller_table_keeps_its_people_at_the_head_of_the_queue_and_its_bots_for_later() {
    let mut party = Party::open(&Plan { bots: 5, ..plan(GameId::Tron) });
    party.join("Bo");
    party.join("Cy");
    party.manage(Manage::SetRules(Rules::standard(GameId::Gomoku)));
    party.join("Di");
    assert_eq!((party.seated_names(), party.queue(HOST)), (vec!["Ann", "Bo"], vec!["Cy", "Di"]));
    party.manage(Manage::SetRules(Rules::standard(GameId::Tron)));
    let lobby = &party.view(HOST).lobby;
    let bots = lobby.seated().filter(|player| player.kind == Kind::Bot(Level::Normal)).count();
    assert_eq!((bots, &party.seated_names()[..4]), (4, &["Ann", "Bo", "Cy", "Di"][..]));
}
