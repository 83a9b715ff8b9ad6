//! What the host can do to keep a table moving, and what nobody else can.

use parlor_engine::{
    games::{GameId, Level},
    room::{
        Attendance, Event, Kind, Plan,
        evening::{EveningRequest, Format, Goal, Rotation},
        wire::{Manage, Refusal, Rejection},
    },
};
use parlor_net::frame;

use crate::party::{HOST, Party, hello, key, plan};

const BO: usize = 1;

#[test]
fn guest_has_none_of_the_hosts_powers() {
    let mut party = Party::open(&Plan { bots: 1, ..plan(GameId::TienLenSouth) });
    party.join("Bo");
    let (ann, bot) = (party.id(HOST), party.view(BO).lobby.seated().nth(1).unwrap().id);
    for request in [
        EveningRequest::SetFormat(Format::new(Goal::Rounds(1), Rotation::All)),
        EveningRequest::SetPrivate(true),
        party.view(BO).start_anyway(),
        EveningRequest::Bench(ann),
        EveningRequest::PutBotIn(ann),
        EveningRequest::SetBotLevel(bot, Level::Easy),
        party.view(BO).end_match(),
        EveningRequest::Remove(bot),
        EveningRequest::ResetStandings,
    ] {
        assert_eq!(party.refusal_to(BO, request), Refusal::HostOnly, "{request:?}");
    }
}

#[test]
fn start_anyway_deals_the_round_that_it_was_meant_for_and_no_other() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    let start = party.view(HOST).start_anyway();
    assert_eq!(party.refusal_to(HOST, start), Refusal::Late);
    party.join("Bo");
    party.ask(HOST, start);
    assert!(party.is_playing());
    assert_eq!(party.refusal_to(HOST, start), Refusal::RoundInProgress);
    party.act(BO, "resign");
    assert_eq!(party.refusal_to(HOST, start), Refusal::Late);
}

#[test]
fn benched_player_is_played_for_until_the_round_ends_and_then_just_watches() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    party.ask(HOST, EveningRequest::Bench(party.id(BO)));
    assert!(party.view(BO).is_benched(party.id(BO)) && party.view(BO).me().unwrap().is_on_auto_play());
    party.act(HOST, "resign");
    assert_eq!((party.seated_names(), party.queue(BO), party.is_closed(BO)), (vec!["Ann"], vec![], false));
    for late in [EveningRequest::Bench(party.id(BO)), EveningRequest::PutBotIn(party.id(BO))] {
        assert_eq!(party.refusal_to(HOST, late), Refusal::Late);
    }
    party.ask(BO, EveningRequest::JoinQueue);
    party.lose(BO);
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
}

#[test]
fn bot_is_put_in_at_once_for_someone_who_is_idle_or_away() {
    for is_away in [false, true] {
        let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
        let bo = party.id(BO);
        party.act(HOST, "h8");
        if is_away {
            party.vanish(BO);
        }
        party.ask(HOST, EveningRequest::PutBotIn(bo));
        party.run_bots();
        assert!(party.round(HOST).is_my_turn());
        let attendance = party.view(HOST).lobby.player(bo).unwrap().attendance();
        assert_eq!(attendance, if is_away { Attendance::StoodIn } else { Attendance::Here });
    }
}

#[test]
fn only_a_bot_has_a_level_to_change() {
    let mut party = Party::playing(&Plan { bots: 1, ..plan(GameId::Gomoku) }, &[]);
    let bot = party.view(HOST).lobby.seated().nth(1).unwrap().id;
    party.ask(HOST, EveningRequest::SetBotLevel(bot, Level::Hard));
    assert_eq!(party.view(HOST).lobby.player(bot).unwrap().kind, Kind::Bot(Level::Hard));
    let of_a_person = EveningRequest::SetBotLevel(party.id(HOST), Level::Easy);
    assert_eq!(party.refusal_to(HOST, of_a_person), Refusal::NoSuchPlayer);
}

#[test]
fn removed_guest_may_come_back_and_a_banned_one_may_not() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    party.join("Bo");
    party.ask(HOST, EveningRequest::Remove(party.id(BO)));
    assert_eq!(party.events(BO).pop(), Some(Event::Rejected(Rejection::Kicked)));
    let again = party.knock(key(BO as u8), &frame::encode(&hello("Bo")));
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
    party.manage(Manage::Kick(party.id(again)));
    let refused = party.knock(key(BO as u8), &frame::encode(&hello("Bo")));
    assert_eq!(party.events(refused), [Event::Rejected(Rejection::Kicked)]);
}

#[test]
fn private_room_lets_nobody_in_until_it_is_opened() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    party.ask(HOST, EveningRequest::SetPrivate(true));
    let early = party.join("Bo");
    assert_eq!(party.events(early), [Event::Rejected(Rejection::NoRoom)]);
    party.ask(HOST, EveningRequest::SetPrivate(false));
    party.join("Bo");
    assert_eq!(party.seated_names(), ["Ann", "Bo"]);
}
