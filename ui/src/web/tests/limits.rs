//! A browser that asks too much is cut off, and nobody else is.

use std::time::Duration;

use iced::futures::SinkExt;
use parlor_engine::{
    games::{GameId::Gomoku, Rules},
    room::wire::Rejection,
};
use serde_json::json;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;

use super::{
    browser::{Browser, device, entry, fetch, get, hello, hello_again, open_socket, status, with},
    host::{Host, TITLE},
    in_time,
    player::has_result,
};
use crate::{
    web::limits::{
        MAX_CONNECTIONS_OF_ONE, MAX_HEAD_BYTES, MAX_MESSAGE_BYTES, MAX_VISITORS, MAX_VISITORS_OF_ONE,
    },
    words,
};

fn look(panel: Option<&str>) -> String {
    json!({"type": "look", "panel": panel}).to_string()
}

#[tokio::test]
async fn message_past_the_size_limit_closes_the_socket() {
    let host = Host::of(Gomoku).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    for (size, is_taken) in [(MAX_MESSAGE_BYTES, true), (MAX_MESSAGE_BYTES + 1, false)] {
        bo.post(Message::text(format!("{:size$}", look(None))));
        assert_eq!(bo.settle().await, is_taken, "{size}");
    }
}

#[tokio::test]
async fn request_with_too_long_a_head_is_not_served() {
    let host = Host::of(Gomoku).await;
    for (size, is_served) in [(MAX_HEAD_BYTES / 2, true), (MAX_HEAD_BYTES * 4, false)] {
        let headers = [format!("Host: {}", host.address()), format!("Cookie: {}", "a".repeat(size))];
        let answer = get(device(1), host.address(), "/", &headers).await;
        assert_eq!(status(&answer) == Some(200), is_served, "{size}");
    }
}

#[tokio::test]
async fn flood_closes_its_own_socket_and_costs_no_seat() {
    let host = Host::of(Gomoku).await;
    let (mut bo, mut cy) = (Browser::enter(&host, 1, "Bo").await, Browser::watch(&host, 2, "Cy").await);
    // A ping costs the gateway so little that no computer is too slow to be flooded.
    for _ in 0..5_000 {
        bo.post(Message::Ping(Default::default()));
    }
    bo.until_closed().await;
    cy.say(&host, "still here").await;
    let back = Browser::greet(&host, 1, hello(&host, 1)).await;
    assert_eq!(back.state()["entry"], entry("Bo", false));
}

#[tokio::test]
#[cfg_attr(target_os = "macos", ignore = "it needs several loopback addresses")]
async fn address_with_too_many_connections_gets_no_more_until_it_closes_some() {
    let host = Host::of(Gomoku).await;
    let address = host.address();
    let mut held = Vec::new();
    for _ in 1..MAX_CONNECTIONS_OF_ONE {
        held.push(device(1).connect(address).await.unwrap());
    }
    // A socket counts too, although it has left its HTTP connection.
    let _socket = Browser::greet(&host, 1, hello(&host, 1)).await;
    assert_eq!(fetch(address, "/").await, "");
    assert_eq!(status(&get(device(2), address, "/", &[format!("Host: {address}")]).await), Some(200));

    drop(held);
    let is_served = async {
        while fetch(address, "/").await.is_empty() {
            sleep(Duration::from_millis(100)).await;
        }
    };
    in_time("a free connection", is_served).await;
}

#[tokio::test]
#[cfg_attr(target_os = "macos", ignore = "it needs several loopback addresses")]
async fn visitors_are_limited_for_each_address_and_in_all() {
    let host = Host::of(Gomoku).await;
    let is_turned_away = async |from| {
        let state = Browser::greet(&host, from, hello_again(&host, u8::MAX)).await.state();
        state["farewell"]["text"] == words::rejection(Rejection::Full) && state["door"].is_null()
    };
    let mut visitors = Vec::new();
    for number in 0..MAX_VISITORS {
        let from = 1 + (number / MAX_VISITORS_OF_ONE) as u8;
        let visitor = Browser::greet(&host, from, hello_again(&host, number as u8)).await;
        assert_eq!(visitor.state()["door"]["title"], TITLE);
        visitors.push(visitor);
        if visitors.len() == MAX_VISITORS_OF_ONE {
            assert!(is_turned_away(1).await);
        }
    }
    assert!(is_turned_away(100).await);
    // A reload needs no new place.
    assert_eq!(Browser::greet(&host, 1, hello_again(&host, 0)).await.state()["door"]["title"], TITLE);
}

#[tokio::test]
async fn reader_that_never_reads_is_dropped_while_the_table_plays_on() {
    let host = Host::with_bots(&Rules::standard(Gomoku), 1).await;
    host.stand().await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    for number in 0..20 {
        bo.say(&host, &format!("{number}{}", "字".repeat(150))).await;
    }
    let narrow = device(1);
    narrow.set_recv_buffer_size(1).unwrap();
    let mut deaf = open_socket(narrow, host.address()).await.unwrap();
    deaf.send(Message::text(with(hello(&host, 2), "entry", entry("Cy", true)).to_string())).await.unwrap();
    host.room_when(|room| room.lobby.spectators().any(|player| player.name.as_str() == "Cy")).await;

    // It is never silent and stays within the rate, so only its full buffer can end it.
    let ask_for_more = async {
        for panel in ["chat", "rules"].into_iter().cycle() {
            if deaf.send(Message::text(look(Some(panel)))).await.is_err() {
                break;
            }
            sleep(Duration::from_millis(20)).await;
        }
    };
    host.deal().await;
    tokio::join!(in_time("the reader's end", ask_for_more), bo.play_until("a result", has_result));
    assert!(bo.say(&host, "still here").await.round.unwrap().outcome().is_some());
}
