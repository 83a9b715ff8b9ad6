//! A page can do what it has been offered, in the position that it has been shown, and nothing else.

use parlor_engine::{
    games::{Action, GameId::Gomoku, gomoku},
    room::{Player, RoomView},
};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::{
    browser::{Browser, PANELS, offered, press, table, touch, with},
    host::Host,
};

#[tokio::test]
async fn press_of_what_is_not_on_show_does_nothing() {
    let host = Host::of(Gomoku).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    let before = bo.say(&host, "before").await;
    // The first two are the host's, and the next two are in panels that are closed.
    for id in ["start", "pause-match", "leave", "say-hello", "yes", "resign", "sit", "phones-turn-off", ""] {
        bo.press(id).await;
    }
    let after = bo.say(&host, "after").await;
    assert_eq!((&after.lobby, &after.round, after.log.len()), (&before.lobby, &None, before.log.len() + 1));
    assert!(after.lets_phones_join());

    bo.look("menu").await;
    bo.press("leave").await;
    bo.until("the door", |state| state["door"].is_object()).await;
    host.room_when(|room| !room.lobby.players.iter().any(Player::is_on_phone)).await;
}

#[tokio::test]
async fn lobby_offers_a_phone_only_a_guest_s_choices() {
    let host = Host::of(Gomoku).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    for panel in PANELS {
        bo.look(panel).await;
    }
    let states = Value::from(bo.states());
    let mut ids = offered(&states);
    ids.retain(|id| !id.starts_with("say-") && !id.starts_with("setting-"));
    ids.sort_unstable();
    ids.dedup();
    assert_eq!(ids, ["leave", "ready", "stand"]);
}

#[tokio::test]
async fn request_in_an_app_s_words_closes_the_socket() {
    let host = Host::of(Gomoku).await;
    for request in [json!({"Manage": "Adjourn"}), json!({"type": "manage", "SetTitle": "Mine"})] {
        let mut bo = Browser::enter(&host, 1, "Bo").await;
        bo.post(Message::text(request.to_string()));
        assert!(!bo.settle().await, "{request}");
    }
}

#[tokio::test]
async fn move_from_a_position_that_has_passed_is_not_played() {
    let host = Host::of(Gomoku).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    let first = host.deal().await.round.unwrap();
    let earlier = bo.until("the board", |state| table(state).is_object()).await;
    let stone = gomoku::Action::Place(gomoku::Point { column: 7, row: 7 });
    host.request(first.request(Action::Gomoku(stone)).unwrap());
    let now = bo.until("its turn", |state| table(state)["isOwnTurn"] == true).await;

    let turn = |room: &RoomView| room.playing().unwrap().turn;
    let other_round = json!({"round": first.info.number + 1, "turn": first.turn + 1});
    let late = [
        press(&earlier, "place"),
        touch(&earlier, "at a1"),
        with(press(&now, "place"), "position", other_round),
    ];
    for (number, input) in late.into_iter().enumerate() {
        bo.send(touch(&now, "aim a1")).await;
        bo.send(input).await;
        assert_eq!(turn(&bo.say(&host, &format!("late {number}")).await), first.turn + 1);
    }
    bo.send(touch(&now, "aim a1")).await;
    bo.send(press(&now, "place")).await;
    assert_eq!(turn(&bo.say(&host, "in time").await), first.turn + 2);
}
