//! Status requests at a real game port, on loopback.

use std::{collections::BTreeMap, net::Ipv4Addr, time::Duration};

use parlor_net::{Endpoint, Identity, Interest, News, Presence, Scope, Service, Sighting, Watcher};
use tokio::{net::UdpSocket, time::timeout};

const PATIENCE: Duration = Duration::from_secs(30);

struct App {
    presence: Presence,
    endpoint: Endpoint,
    watcher: Watcher,
    fields: BTreeMap<String, String>,
}

impl App {
    /// It has announced itself, and watches only itself.
    fn start(test: &str) -> Self {
        let endpoint = Endpoint::bind(Identity::generate().unwrap(), Scope::Loopback).unwrap();
        let mut presence = Presence::start(Scope::Loopback).unwrap();
        let mark = format!("{test}{}", std::process::id());
        let fields = BTreeMap::from([("test".to_owned(), mark.clone())]);
        let judge = move |service: &Service| match service.fields.get("test") {
            Some(found) if *found == mark => Interest::High,
            _ => Interest::None,
        };
        let watcher = presence.watch(judge).unwrap();
        presence.answer_at(&endpoint);
        presence.revise(&fields);
        presence.announce(endpoint.port()).unwrap();
        Self { presence, endpoint, watcher, fields }
    }

    async fn seen(&mut self) -> Service {
        loop {
            if let News::Sighting(Sighting::Seen(service)) =
                timeout(PATIENCE, self.watcher.next()).await.unwrap()
            {
                return service;
            }
        }
    }
}

#[tokio::test]
async fn revision_that_is_never_announced_reaches_a_watcher() {
    let mut app = App::start("revision");
    assert_eq!(app.seen().await.fields, app.fields);
    app.fields.insert("playing".into(), "1".into());
    app.presence.revise(&app.fields);
    assert_eq!(app.seen().await.fields, app.fields);
}

#[tokio::test]
async fn port_ignores_broken_requests_and_all_requests_while_the_advert_is_withdrawn() {
    let mut app = App::start("withdrawn");
    let id = u64::from_str_radix(&app.seen().await.instance["parlor-".len()..][..16], 16).unwrap();
    let request = |nonce: u8| [&b"\xF0PRLR"[..], &id.to_le_bytes(), &[nonce; 4], &[0; 6]].concat();
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    socket.connect((Ipv4Addr::LOCALHOST, app.endpoint.port())).await.unwrap();
    let mut answer = [0; 100];

    app.presence.withdraw();
    socket.send(&request(1)).await.unwrap();
    assert!(timeout(Duration::from_millis(200), socket.recv(&mut answer)).await.is_err());

    app.presence.revise(&app.fields);
    for length in 0..request(2).len() {
        socket.send(&request(2)[..length]).await.unwrap();
    }
    socket.send(&request(3)).await.unwrap();
    let length = timeout(PATIENCE, socket.recv(&mut answer)).await.unwrap().unwrap();
    assert_eq!((length, &answer[13..17]), (request(3).len(), &[3; 4][..]));
}
