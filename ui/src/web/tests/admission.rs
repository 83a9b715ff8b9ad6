//! Who is let in, and how little anyone else is told.

use parlor_assets::t;
use parlor_engine::games::GameId::Gomoku;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio_tungstenite::tungstenite::Message;

use super::{
    browser::{Browser, device, entry, fetch, get, hello, hello_again, open_socket, status, with},
    host::{Host, NAME, TITLE},
    in_time,
};
use crate::web::message::beacon_text;

/// No word of a code has a Q.
const WRONG_CODE: &str = "QUIZ-0000";

/// Which of the title, the names, the code and the beacon are in `text`.
fn told(host: &Host, text: &str) -> Vec<String> {
    let gate = host.gate();
    let facts =
        [TITLE.into(), NAME.into(), "Bartholomew".into(), gate.code.to_string(), beacon_text(gate.beacon)];
    facts.into_iter().filter(|fact| text.contains(fact)).collect()
}

async fn code_request(host: &Host, from: u8, hello: Value) -> Value {
    Browser::greet(host, from, hello).await.state()["codeRequest"].clone()
}

#[tokio::test]
async fn files_tell_nothing_of_the_room_and_all_come_under_the_policy() {
    let host = Host::of(Gomoku).await;
    let _guest = Browser::enter(&host, 1, "Bartholomew").await;
    let beacon = |beacon| format!("/beacon/{}", beacon_text(beacon));
    for (path, expected) in [
        ("/", 200),
        ("/main.js", 200),
        ("/page.css", 200),
        (&beacon(host.gate().beacon), 200),
        (&beacon(!host.gate().beacon), 404),
        ("/room", 404),
        ("/../Cargo.toml", 404),
        ("/%2e%2e/icon.svg", 404),
        ("/socket", 400),
    ] {
        let answer = fetch(host.address(), path).await;
        assert_eq!((status(&answer), told(&host, &answer)), (Some(expected), Vec::new()), "{path}");
        let policy = answer.lines().find_map(|line| line.strip_prefix("content-security-policy: ")).unwrap();
        let rules: Vec<_> = policy.split("; ").collect();
        let socket = format!("connect-src ws://{}", host.address());
        for rule in ["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", &socket] {
            assert!(rules.contains(&rule), "{path}: {policy}");
        }
        assert!(answer.contains("x-content-type-options: nosniff"), "{path}");
    }
}

#[tokio::test]
async fn socket_tells_nothing_of_the_room_without_the_code() {
    let host = Host::of(Gomoku).await;
    let _guest = Browser::enter(&host, 1, "Bartholomew").await;
    let before = host.room_when(|room| room.lobby.players.len() == 2).await.lobby;
    // Neither the secret of someone who is inside nor the beacon stands for the code.
    for known in [hello(&host, 2), hello(&host, 1), hello_again(&host, 1)] {
        for (code, request) in [("", t!("phone-code-wanted")), (WRONG_CODE, t!("phone-code-wrong"))] {
            let hello = with(with(known.clone(), "code", code), "entry", entry("Eve", false));
            let mut stranger = Browser::greet(&host, 1, hello).await;
            let mut state = stranger.until_closed().await;
            assert_eq!(told(&host, &stranger.seen().messages.concat()), [""; 0]);
            state.as_object_mut().unwrap().remove("labels");
            assert_eq!(state, json!({"language": "en", "codeRequest": request}));
        }
    }
    assert_eq!(host.room().lobby, before);

    let typed = host.gate().code.to_string().to_lowercase().replace('-', " ");
    let friend = Browser::greet(&host, 1, with(hello(&host, 2), "code", typed)).await;
    let beacon = beacon_text(host.gate().beacon);
    assert_eq!(told(&host, &friend.state().to_string()), [TITLE, NAME, "Bartholomew", &beacon]);
}

#[tokio::test]
async fn socket_that_skips_its_hello_is_closed_unanswered() {
    let host = Host::of(Gomoku).await;
    let mut stranger = Browser::new(open_socket(device(1), host.address()).await.unwrap());
    stranger.post(Message::text(with(entry("Eve", false), "type", "enter").to_string()));
    assert_eq!(stranger.until_closed().await, Value::Null);
}

#[tokio::test]
#[cfg_attr(target_os = "macos", ignore = "it needs several loopback addresses")]
async fn guesses_are_limited_for_each_address_but_a_page_with_the_beacon_gets_back_in() {
    let host = Host::of(Gomoku).await;
    let too_many = t!("phone-code-too-many");
    // A wrong beacon buys nothing.
    let guess = with(with(hello(&host, 1), "code", WRONG_CODE), "beacon", beacon_text(!host.gate().beacon));
    let mut guesses = 0;
    // A try comes back every few seconds, perhaps just before the right code is given.
    loop {
        guesses += 1;
        assert!(guesses < 25, "there is no limit");
        if code_request(&host, 1, guess.clone()).await == too_many
            && code_request(&host, 1, hello(&host, 1)).await == too_many
        {
            break;
        }
    }
    assert!(guesses > 10);
    for (from, hello) in [(1, hello_again(&host, 1)), (2, hello(&host, 2))] {
        assert_eq!(Browser::greet(&host, from, hello).await.state()["door"]["title"], TITLE);
    }
}

#[tokio::test]
async fn request_under_another_name_than_our_address_is_refused() {
    let host = Host::of(Gomoku).await;
    let (address, port) = (host.address(), host.address().port());
    let names = [format!("rebound.example:{port}"), format!("localhost:{port}"), address.ip().to_string()];
    for header in names.map(|name| vec![format!("Host: {name}")]).into_iter().chain([Vec::new()]) {
        let answer = get(device(1), address, "/", &header).await;
        assert!(status(&answer) == Some(421) && answer.ends_with("\r\n\r\n"), "{header:?}: {answer}");
    }
}

#[tokio::test]
async fn only_our_own_page_may_open_a_socket() {
    let host = Host::of(Gomoku).await;
    let (address, port) = (host.address(), host.address().port());
    let (own, rebound) = (address.to_string(), format!("rebound.example:{port}"));
    for (name, origin, expected) in [
        (&own, Some(format!("http://{own}")), 101),
        (&own, None, 403),
        (&own, Some("null".into()), 403),
        (&own, Some("http://other.example".into()), 403),
        (&own, Some(format!("http://{own}.other.example")), 403),
        (&own, Some(format!("http://{}", address.ip())), 403),
        (&rebound, Some(format!("http://{rebound}")), 421),
        (&rebound, Some(format!("http://{own}")), 421),
    ] {
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        let request = format!(
            "GET /socket HTTP/1.1\r\nHost: {name}\r\n{origin}Connection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
        );
        let mut stream = BufReader::new(device(1).connect(address).await.unwrap());
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut answer = String::new();
        in_time("an answer", stream.read_line(&mut answer)).await.unwrap();
        assert_eq!(status(&answer), Some(expected), "{name}, {origin}");
    }
}
