//! Phrases, and the order and length of the log.

use std::time::Duration;

use parlor_engine::{
    games::GameId,
    room::{
        Event, Happening, LineKind,
        evening::Phrase,
        limits::MAX_LOG,
        wire::{Refusal, Request},
    },
    text::Chat,
};

use crate::party::{HOST, Party, plan};

const BO: usize = 1;

#[test]
fn flood_of_phrases_is_refused_and_typed_chat_still_passes() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    let nice = Request::Say(Phrase::Nice.chat());
    for _ in 0..5 {
        party.send(BO, nice.clone());
    }
    assert_eq!(party.refusal(BO, nice.clone()), Refusal::TooFast);
    party.send(BO, Request::Say(Chat::new("Sorry")));
    party.wait(Duration::from_secs(2));
    party.send(BO, nice);
    let heard: Vec<_> = party
        .events(HOST)
        .iter()
        .filter_map(|event| if let Event::Chat { text, .. } = event { Some(Phrase::of(text)) } else { None })
        .collect();
    assert_eq!(heard, [[Some(Phrase::Nice); 5].as_slice(), &[None, Some(Phrase::Nice)]].concat());
}

#[test]
fn late_joiners_log_has_the_win_after_the_winning_move() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    for (turn, point) in ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"].into_iter().enumerate() {
        party.act(turn % 2, point);
    }
    let late = party.join("Cy");
    let log = &party.view(late).log;
    let win = log.iter().position(|line| matches!(line.kind, LineKind::Happened(Happening::Finished { .. })));
    let last_move = log.iter().rposition(|line| matches!(line.kind, LineKind::Moved { .. }));
    assert_eq!(win, Some(last_move.unwrap() + 1));
}

#[test]
fn long_play_does_not_push_the_chat_out_of_the_log() {
    let mut party = Party::playing(&plan(GameId::Battleship), &["Bo"]);
    party.send(BO, Request::Say(Chat::new("Good luck")));
    for _ in 0..4 {
        party.play_out();
        party.all_ready();
    }
    let log = &party.view(BO).log;
    assert_eq!(log.len(), MAX_LOG);
    assert!(log.iter().any(|line| matches!(line.kind, LineKind::Happened(Happening::Said { .. }))));
}
