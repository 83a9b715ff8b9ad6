//! Finding a room and playing in it.

use serde_json::json;

use crate::process::{Lan, failure, json_lines};

#[test]
fn every_member_prints_the_same_rounds() {
    let lan = Lan::new();
    let mut host = lan.start("Ann", "host gomoku --room Den --level easy --rounds 2");
    assert_eq!(host.expect("joined"), json!({"event": "joined", "room": "Den", "seat": 0}));
    let mut watcher = lan.start("Cy", "join Den --watch --rounds 2");
    assert_eq!(watcher.expect("joined")["seat"], json!(null));
    let mut guest = lan.start("Bo", "join Den --level easy --rounds 2");
    assert_eq!([host.finish(), guest.finish(), watcher.finish()], [Some(0); 3]);

    let public = host.public();
    assert_eq!(*public[0], json!({"event": "started", "round": 1, "game": "gomoku"}));
    assert_eq!(*public[1], json!({"event": "moved", "round": 1, "n": 1, "seat": 0, "move": "h8"}));
    assert_eq!(public.last().unwrap()["round"], 2);
    assert_eq!([guest.public(), watcher.public()], [public.clone(), public]);
}

#[test]
fn listed_room_is_joined_by_its_address_with_its_password() {
    let lan = Lan::new();
    let _host = lan.start("Ann", "host gomoku --room 跑得快 --password sesame");
    let room = json_lines(&lan.run("Bo", "list --first --wait 30")).remove(0);
    let listed = ["room", "game", "host", "players", "seats"].map(|key| room[key].clone());
    assert_eq!(json!(listed), json!(["跑得快", "gomoku", "Ann", 1, 2]));
    assert!(json_lines(&Lan::new().run("Bo", "list --wait 0.3")).is_empty());

    let address = room["address"].as_str().unwrap();
    let (status, message) = failure(&lan.run("Bo", &format!("join {address} --headless")));
    assert!(status == 1 && message.contains("password"), "{message}");
    assert_eq!(lan.start("Bo", &format!("join {address} --password sesame")).expect("joined")["seat"], 1);
}

#[test]
fn listed_room_says_who_plays_and_what_they_have_scored() {
    let lan = Lan::new();
    let mut host = lan.start("Ann", "host gomoku --room Den --level easy --players 2");
    let mut guest = lan.start("Bo, Jr.", "join Den --stdio");
    host.expect("started");
    guest.expect("turn");
    guest.send(r#"{"move":"resign"}"#);
    host.expect("finished");
    // The next round now waits for Bo, so the score stands still.
    let room = json_lines(&lan.run("Cy", "list --first --wait 30")).remove(0);
    let mut seated = room["seated"].as_array().unwrap().clone();
    seated.sort_by_key(|player| player["name"].to_string());
    assert_eq!(json!(seated), json!([{"name": "Ann", "total": 1}, {"name": "Bo, Jr.", "total": 0}]));
}

#[test]
fn killed_guest_is_reported_away() {
    let lan = Lan::new();
    let mut host = lan.start("Ann", "host gomoku --room Den --pace 60000");
    let guest = lan.start("Bo", "join Den");
    host.expect("started");
    drop(guest);
    assert_eq!(host.expect("away"), json!({"event": "away", "seat": 1}));
}
