//! The port is open while phones may join, and only then.

use std::{io, net::TcpListener};

use parlor_assets::t;
use parlor_engine::{
    games::GameId::Gomoku,
    room::wire::{Rejection, Request},
    text::Chat,
};

use super::{
    browser::{Browser, device, hello, hello_again},
    host::{Host, TITLE},
};
use crate::{web::Serving, words};

#[tokio::test]
async fn turning_phones_off_closes_the_port_and_turning_them_on_gives_a_new_code() {
    let mut host = Host::of(Gomoku).await;
    let (address, old_url, old_hello) = (host.address(), host.gate().url(), hello_again(&host, 1));
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.set_phones(false);
    assert_eq!(bo.until_closed().await["codeRequest"], t!("phone-turned-off"));
    assert_eq!(device(1).connect(address).await.unwrap_err().kind(), io::ErrorKind::ConnectionRefused);

    host.set_phones(true);
    let Serving::At(url) = host.next_news().await else { panic!("the port stayed shut") };
    assert!(url == host.gate().url() && url != old_url);
    assert_eq!(Browser::greet(&host, 1, old_hello).await.state()["codeRequest"], t!("phone-code-wrong"));
    assert_eq!(Browser::greet(&host, 1, hello(&host, 1)).await.state()["door"]["title"], TITLE);
}

#[tokio::test]
async fn port_that_is_taken_is_reported_once_and_turns_phones_off() {
    let mut host = Host::of(Gomoku).await;
    let address = host.address();
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.set_phones(false);
    bo.until_closed().await;

    let other_program = TcpListener::bind(address).unwrap();
    host.set_phones(true);
    // This news of the room comes between the failure and its order to turn phones off.
    for number in 0..20 {
        host.request(Request::Say(Chat::new(&format!("line {number}"))));
    }
    assert!(matches!(host.next_news().await, Serving::Failed { port, .. } if port == address.port()));
    host.room_when(|room| !room.lets_phones_join()).await;

    drop(other_program);
    host.set_phones(true);
    assert!(matches!(host.next_news().await, Serving::At(_)));
}

#[tokio::test]
async fn phones_are_told_when_their_only_app_quits() {
    let mut host = Host::of(Gomoku).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.quit();
    assert_eq!(bo.until_closed().await["farewell"]["text"], words::rejection(Rejection::Closed));
}
