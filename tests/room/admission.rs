//! Who gets in, and how the others are told no.

use parlor_engine::{
    games::GameId::Gomoku,
    room::{
        Event, Plan,
        limits::MAX_MEMBERS,
        wire::{Hello, Manage, Password, Refusal, Rejection, Request, VERSION},
    },
};
use parlor_net::frame;

use crate::party::{HOST, Party, Who, hello, key, plan};

fn rejection(party: &mut Party, who: Who) -> Rejection {
    assert!(party.is_closed(who));
    match party.events(who).pop() {
        Some(Event::Rejected(why)) => why,
        other => panic!("expected a rejection, got {other:?}"),
    }
}

#[test]
fn another_version_is_told_the_host_s_whatever_follows_its_number() {
    let mut party = Party::open(&plan(Gomoku));
    let who = party.knock(key(9), &frame::encode(&(VERSION + 1, "a layout from the future")));
    assert_eq!(rejection(&mut party, who), Rejection::Version { host: VERSION });
}

#[test]
fn app_without_the_game_is_told_so() {
    let mut party = Party::open(&plan(Gomoku));
    let who = party.greet(&Hello { games: vec!["chess".into()], ..hello("Bo") });
    assert_eq!(rejection(&mut party, who), Rejection::UnknownGame);
}

#[test]
fn password_keeps_out_those_without_it() {
    let mut party = Party::open(&Plan { password: Password::new("mật khẩu"), ..plan(Gomoku) });
    for wrong in ["", "mat khau"] {
        let who = party.greet(&Hello { password: Password::new(wrong), ..hello("Bo") });
        assert_eq!(rejection(&mut party, who), Rejection::WrongPassword);
    }
    party.greet(&Hello { password: Password::new("ma\u{323}\u{302}t khẩu"), ..hello("Bo") });
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
}

#[test]
fn full_room_says_so() {
    let mut party = Party::open(&plan(Gomoku));
    (1..MAX_MEMBERS).for_each(|number| party.add_bystander(&number.to_string()));
    let who = party
        .knock(parlor_engine::Fingerprint(std::array::from_fn(|i| i as u8)), &frame::encode(&hello("Late")));
    assert_eq!(rejection(&mut party, who), Rejection::Full);
}

#[test]
fn kicked_guest_stays_out_under_any_name() {
    let mut party = Party::open(&plan(Gomoku));
    let bo = party.join("Bo");
    assert_eq!(party.refusal(bo, Request::Manage(Manage::Kick(party.view(HOST).me))), Refusal::HostOnly);
    party.manage(Manage::Kick(party.view(bo).me));
    assert_eq!(rejection(&mut party, bo), Rejection::Kicked);
    let again = party.knock(key(1), &frame::encode(&hello("Not Bo")));
    assert_eq!(rejection(&mut party, again), Rejection::Kicked);
    assert_eq!(party.seated_names(), ["Ann"]);
}

#[test]
fn malformed_frame_closes_that_link_alone() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo", "Cy"]);
    party.send_bytes(2, &[0xFF, 0xFF, 3]);
    assert_eq!(rejection(&mut party, 2), Rejection::Malformed);
    let stranger = party.knock(key(9), &[]);
    assert_eq!(rejection(&mut party, stranger), Rejection::Malformed);
    party.act(HOST, "h8");
    assert!(matches!(party.events(1)[..], [Event::Moved { n: 1, .. }]));
}

#[test]
fn guessing_passwords_is_slowed() {
    let mut party = Party::open(&Plan { password: Password::new("sesame"), ..plan(Gomoku) });
    let right = Hello { password: Password::new("sesame"), ..hello("Bo") };
    (0..8).for_each(|_| _ = party.join("Eve"));
    let who = party.greet(&right);
    assert_eq!(rejection(&mut party, who), Rejection::TooManyTries);
    party.wait(std::time::Duration::from_secs(5));
    party.greet(&right);
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
}

#[test]
fn same_identity_on_a_new_link_replaces_the_old() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    let again = party.knock(key(1), &frame::encode(&hello("Bo")));
    assert_eq!(rejection(&mut party, 1), Rejection::Replaced);
    assert_eq!(party.round(again).seat, party.round(1).seat);
}
