//! Rounds, scores, chat and the log.

use std::time::Duration;

use parlor_engine::{
    games::{Action, GameId::Gomoku, Illegal, Seat, gomoku},
    room::{
        Event, Happening, LineKind, Plan,
        wire::{Refusal, Request},
    },
    text::Chat,
};
use parlor_net::frame;

use crate::party::{HOST, Party, plan};

fn black_wins(party: &mut Party, black: usize) {
    for (index, point) in "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(' ').enumerate() {
        party.act((black + index) % 2, point);
    }
}

#[test]
fn colours_swap_on_a_rematch_and_the_score_runs_on() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    for (black, totals) in [(0, [1, 0]), (1, [1, 1]), (0, [2, 1])] {
        black_wins(&mut party, black);
        assert_eq!(party.totals(), totals);
        party.all_ready();
    }
}

#[test]
fn wrong_moves_are_refused_with_their_reasons() {
    let illegal = |why| Refusal::Illegal(Illegal::Gomoku(why));
    let mut party = Party::playing(&plan(Gomoku), &["Bo", "Cy"]);
    assert_eq!(party.refusal(1, party.request(1, "h8")), illegal(gomoku::Illegal::NotYourTurn));
    let first = party.request(HOST, "h8");
    assert_eq!(party.refusal(2, first.clone()), Refusal::NotYourSeat);
    party.send(HOST, first.clone());
    assert_eq!(party.refusal(HOST, first), Refusal::Late);
    assert_eq!(party.refusal(1, party.request(1, "h8")), illegal(gomoku::Illegal::Occupied((7, 7).into())));
    assert_eq!(party.refusal(1, party.request(1, "p1")), illegal(gomoku::Illegal::OffBoard));
}

#[test]
fn resignation_meant_for_the_last_round_is_late() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    party.act(HOST, "resign");
    party.all_ready();
    assert_eq!(
        party.refusal(1, Request::Act { round: 1, turn: 0, seat: Seat(1), action: Action::Resign }),
        Refusal::Late
    );
}

#[test]
fn late_spectator_first_gets_the_moves_so_far() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    party.act(HOST, "h8");
    party.act(1, "i9");
    let cy = party.join("Cy");
    party.act(HOST, "h9");
    let mut moves = |who| {
        party.events(who).into_iter().filter(|event| matches!(event, Event::Moved { .. })).collect::<Vec<_>>()
    };
    let seen = moves(cy);
    assert_eq!((seen.len(), seen), (3, moves(HOST)));
}

#[test]
fn chat_is_cleaned_and_cut_by_the_host() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    let raw = format!("a\u{202E}b\x1b{}", "c".repeat(999));
    party.send_bytes(1, &frame::encode(&(1u8, raw)));
    let [Event::Chat { from, text }] = &party.events(HOST)[..] else { panic!() };
    assert_eq!((from.as_str(), text.as_str()), ("Bo", &*format!("ab{}", "c".repeat(Chat::MAX_CHARS - 2))));
}

#[test]
fn flood_of_chat_is_slowed() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    let say = || Request::Say(Chat::new("hi"));
    (0..30).for_each(|_| party.send(1, say()));
    assert_eq!(party.refusal(1, say()), Refusal::TooFast);
    party.wait(Duration::from_secs(1));
    party.send(1, say());
    assert_eq!(party.events(HOST).len(), 31);
}

#[test]
fn log_has_arrivals_moves_and_departures_with_their_times() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    party.wait(Duration::from_secs(1));
    let cy = party.join("Cy");
    party.wait(Duration::from_secs(1));
    party.act(HOST, "h8");
    party.wait(Duration::from_secs(1));
    party.send(cy, Request::Leave);
    let log: Vec<_> = party.view(1).log.iter().map(|line| (line.unix_ms - 1_000_000, &line.kind)).collect();
    assert!(matches!(
        log[..],
        [
            ..,
            (1000, LineKind::Happened(Happening::Arrived { .. })),
            (2000, LineKind::Moved { .. }),
            (3000, LineKind::Happened(Happening::Left { .. }))
        ]
    ));
}

#[test]
fn room_in_mid_round_is_one_serialisable_value() {
    let mut party = Party::playing(&plan(Gomoku), &["Bo"]);
    party.act(HOST, "h8");
    party.vanish(1);
    assert_eq!(frame::decode(&frame::encode(party.host.room())).as_ref(), Ok(party.host.room()));
}

#[test]
fn takeback_voids_moves_for_everyone_and_a_bot_grants_it_out_of_turn() {
    let mut party = Party::playing(&Plan { bots: 1, ..plan(Gomoku) }, &[]);
    let watcher = party.join("Cy");
    party.act(HOST, "h8");
    party.run_bots();
    party.events(watcher);
    party.act(HOST, "takeback");
    party.run_bots();
    party.act(HOST, "a1");
    assert!(matches!(
        party.events(watcher)[..],
        [Event::Rewound { round: 1, n: 0 }, Event::Moved { n: 1, .. }]
    ));
}
