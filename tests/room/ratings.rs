//! Ratings move by a few dozen points, alike on every screen, and only for those who played.

use std::time::Duration;

use parlor_engine::{
    games::{GameId, Level, Rules, Thought},
    protocol::Extension,
    room::{
        Plan, Rating,
        wire::{Hello, Request},
    },
};
use serde_json::json;

use crate::party::{HOST, Party, Who, hello, hello_of_release_1, plan};

const BO: Who = 1;
const CY: Who = 2;

/// The rating, whether it is provisional, and its change, on the host's screen.
fn shown(party: &Party, who: Who) -> Option<(i32, bool, Option<i32>)> {
    let shown = party.view(HOST).rating_of(party.id(who))?;
    Some((shown.rating.0, shown.is_provisional, shown.change))
}

fn change(party: &Party, who: Who) -> Option<i32> {
    shown(party, who)?.2
}

/// Ann and Bo each put this many stones down, far from any five.
fn exchange(party: &mut Party, columns: std::ops::Range<usize>) {
    for column in columns.map(|index| char::from(b'a' + 2 * index as u8)) {
        party.act(HOST, &format!("{column}1"));
        party.act(BO, &format!("{column}15"));
    }
}

/// The host's bots move for those on Auto-play, and `people` for themselves.
fn play_out(party: &mut Party, people: &[Who]) {
    while party.is_playing() {
        party.run_bots();
        for &who in people {
            let round = party.round(who);
            if round.is_my_turn() {
                let action = round.view.think(Level::Easy, &mut Thought::new(1, 1)).unwrap();
                party.send(who, round.request(action).unwrap());
            }
        }
    }
}

#[test]
fn round_moves_both_ratings_on_every_screen_and_in_the_lobby() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo", "Cy"]);
    assert_eq!(shown(&party, HOST), None);
    party.act(BO, "resign");
    assert_eq!(shown(&party, HOST), Some((1_536, true, Some(36))));
    assert_eq!((shown(&party, BO), shown(&party, CY)), (Some((1_464, true, Some(-36))), None));
    for who in [BO, CY] {
        assert_eq!(party.view(who).rating_of(party.id(BO)), party.view(HOST).rating_of(party.id(BO)));
    }
    assert_eq!(party.view(BO).me().unwrap().rating(GameId::Gomoku), Some(Rating(1_464)));
}

#[test]
fn hands_played_by_auto_play_move_no_rating() {
    let mut party = Party::open(&plan(GameId::TienLenSouth));
    let everyone = [HOST, party.join("Bo"), party.join("Cy")];
    for who in everyone {
        party.send(who, Request::AutoPlay(true));
    }
    for _hand in 0..3 {
        party.all_ready();
        party.wait_for_deal();
        play_out(&mut party, &[]);
    }
    assert_eq!(everyone.map(|who| shown(&party, who)), [None; 3]);
}

#[test]
fn people_are_rated_among_themselves_beside_a_seat_on_auto_play() {
    let mut party = Party::playing(&plan(GameId::TienLenSouth), &["Bo", "Cy"]);
    party.send(CY, Request::AutoPlay(true));
    play_out(&mut party, &[HOST, BO]);
    let mut changes = [HOST, BO, CY].map(|who| change(&party, who));
    changes[..2].sort();
    assert_eq!(changes, [Some(-36), Some(36), None]);
}

#[test]
fn auto_play_voids_a_round_only_once_the_bot_has_made_most_of_the_moves() {
    for (by_bot, expected) in [(0, Some(-36)), (2, Some(-36)), (3, None)] {
        let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
        exchange(&mut party, 0..2);
        party.send(BO, Request::AutoPlay(true));
        for point in ["o4", "o8", "o12"].into_iter().take(by_bot) {
            party.act(HOST, point);
            party.run_bots();
        }
        party.send(BO, Request::Leave);
        assert_eq!(change(&party, HOST), expected.map(|loss: i32| -loss), "{by_bot}");
    }
}

#[test]
fn moves_made_on_time_out_are_a_bot_s() {
    let rules = Rules::new(GameId::Gomoku, [("timer", "30")]).unwrap();
    let mut party = Party::playing(&Plan { rules, ..plan(GameId::Gomoku) }, &["Bo"]);
    party.act(HOST, "a1");
    party.wait(Duration::from_secs(31));
    party.act(HOST, "resign");
    assert_eq!((shown(&party, HOST), shown(&party, BO)), (None, None));
}

#[test]
fn leaving_a_table_in_mid_hand_is_a_loss_at_once_and_only_once() {
    let mut party = Party::playing(&plan(GameId::TienLenSouth), &["Bo", "Cy"]);
    party.send(CY, Request::Leave);
    assert_eq!((change(&party, CY), change(&party, HOST)), (Some(-36), None));
    assert_eq!(party.witnessed(CY), None, "the round has not ended");
    play_out(&mut party, &[HOST, BO]);
    assert_eq!([HOST, BO].map(|who| change(&party, who).map(i32::abs)), [Some(36); 2]);
}

#[test]
fn rider_who_has_crashed_escapes_neither_by_auto_play_nor_by_leaving() {
    for way_out in [Request::AutoPlay(true), Request::Leave] {
        let mut party = Party::playing(&plan(GameId::Tron), &["Bo", "Cy"]);
        party.wait(Duration::from_millis(3_300));
        party.act(CY, "resign");
        party.send(CY, way_out.clone());
        if way_out != Request::Leave {
            party.wait(Duration::from_secs(1));
            party.act(BO, "resign");
        }
        assert_eq!(change(&party, CY), Some(-36), "{way_out:?}");
    }
}

#[test]
fn release_1_guest_is_rated_from_its_hello_and_sees_the_lobby_s_ratings() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    party.greet(&Hello { ratings: [("gomoku".into(), Rating(1_700))].into(), ..hello_of_release_1("Bo") });
    assert_eq!(shown(&party, BO), Some((1_700, false, None)));
    party.lose(BO);
    assert_eq!((shown(&party, BO), change(&party, HOST)), (Some((1_676, false, Some(-24))), Some(55)));
    assert_eq!(party.view(BO).rating_of(party.id(HOST)).unwrap().rating, Rating(1_555));
}

#[test]
fn report_is_cut_to_size_and_one_that_crossed_a_round_is_let_go() {
    let mut party = Party::open(&plan(GameId::Gomoku));
    party.greet(&Hello { ratings: [("gomoku".into(), Rating(i32::MIN))].into(), ..hello("Bo") });
    let report = |party: &mut Party, body| {
        party.send_bytes(BO, &Extension::new("evening/rating", &body).unwrap().encode());
    };
    report(&mut party, json!({"game": "gomoku", "shown": [-9_999, 10], "own": [i32::MAX, u32::MAX]}));
    assert_eq!(shown(&party, BO), Some((9_999, false, None)));
    party.lose(BO);
    assert_eq!(change(&party, HOST), Some(72));
    report(&mut party, json!({"game": "gomoku", "shown": [9_999, 10], "own": [1_500, 3]}));
    report(&mut party, json!({"game": "chess", "shown": null, "own": [1_500, 3]}));
    assert_eq!(shown(&party, BO), Some((9_967, false, Some(-32))));
    assert!(!party.is_closed(BO));
}

#[test]
fn change_from_an_earlier_round_is_not_shown_beside_an_unrated_one() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    party.act(BO, "resign");
    party.all_ready();
    party.send(BO, Request::AutoPlay(true));
    party.act(HOST, "resign");
    assert_eq!((shown(&party, HOST), change(&party, BO)), (Some((1_536, true, None)), None));
}
