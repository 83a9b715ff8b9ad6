//! What makes a browser the same player again, and what keeps it apart from the others.

use parlor_assets::t;
use parlor_engine::{
    games::GameId::{Gomoku, PaoDeKuai},
    room::{Attendance, Player, RoomView},
};
use serde_json::{Value, json};

use super::{
    browser::{Browser, entry, hello, hello_again, list, table, touch, with},
    host::{Host, NAME},
    secrets::hand,
};

fn seated_phone(room: &RoomView) -> &Player {
    room.lobby.seated().find(|player| player.is_on_phone()).unwrap()
}

#[tokio::test]
async fn seat_goes_back_to_the_same_secret_and_not_to_the_same_name() {
    let host = Host::of(PaoDeKuai).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    let id = seated_phone(&host.deal().await).id;
    let dealt = bo.until("a hand", |state| !hand(state).is_empty()).await;
    let card = &hand(&dealt)[0];
    bo.send(touch(&dealt, &format!("card {card}"))).await;
    let cards = table(&bo.state())["board"]["hand"].clone();
    assert_eq!(cards[0]["isChosen"], true);
    drop(bo);
    host.room_when(|room| seated_phone(room).attendance() != Attendance::Here).await;

    for (secret, name) in [(2, "Bo"), (3, NAME)] {
        let mut namesake = Browser::enter(&host, secret, name).await;
        let state = namesake.until("the table", |state| table(state).is_object()).await;
        assert!(list(&table(&state)["seats"]).iter().all(|seat| seat["isYou"] == false));
        assert!(namesake.states().iter().all(|state| hand(state).is_empty()));
    }

    let back = Browser::greet(&host, 1, with(hello_again(&host, 1), "entry", entry("Bo", false))).await;
    let state = back.state();
    assert_eq!((hand(&state), &table(&state)["board"]["hand"][0]["isChosen"]), (hand(&dealt), &json!(true)));
    host.room_when(|room| room.lobby.player(id).unwrap().attendance() == Attendance::Here).await;
}

#[tokio::test]
async fn second_tab_displaces_the_first() {
    let host = Host::of(Gomoku).await;
    let mut first = Browser::enter(&host, 1, "Bo").await;
    let mut second = Browser::greet(&host, 1, hello(&host, 1)).await;
    let last = first.until_closed().await;
    assert_eq!(last["farewell"], json!({"text": t!("phone-other-tab"), "again": t!("phone-play-here")}));
    assert_eq!((&last["page"], &second.state()["entry"]), (&Value::Null, &entry("Bo", false)));
    assert_eq!(second.say(&host, "here now").await.lobby.players.len(), 2);
}

#[tokio::test]
async fn each_page_keeps_its_own_language() {
    let host = Host::of(Gomoku).await;
    let mut pages = Vec::new();
    let wishes = [("vi-VN", "vi"), ("zh-CN", "zh"), ("ru", "ru"), ("fr-CA", "fr"), ("tlh", "en")];
    for (secret, (wish, language)) in (1..).zip(wishes) {
        let hello = with(hello(&host, secret), "languages", json!(["xx", wish]));
        pages.push((Browser::greet(&host, 1, with(hello, "entry", entry(language, true))).await, language));
    }
    // Each line has every page described again, one after the other on the same thread.
    for (page, language) in &mut pages {
        page.say(&host, language).await;
    }
    for (page, language) in &mut pages {
        page.until("the others' lines", |state| state["unread"] == wishes.len() - 1).await;
        parlor_assets::speak([*language]);
        for state in page.states().iter().filter(|state| state["page"].is_object()) {
            let words =
                [&state["language"], &state["labels"]["send"], &state["page"]["headline"]["lines"][0]];
            assert_eq!(json!(words), json!([language, t!("phone-send"), t!("pitch-gomoku")]));
        }
    }
    parlor_assets::speak(["en"]);
}
