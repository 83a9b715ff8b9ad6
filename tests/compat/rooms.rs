//! Rooms that release 1 left in mid-round: its journals, sealed copies and handovers.
//!
//! Each game has three rooms. Ann hosts `GAME-three`, whose voters are Bao and Wei; in a duel she
//! only watches. Bao hosts `GAME-two` for Ann. Ann saved `GAME-saved` for another day.

use std::collections::BTreeMap;

use parlor_engine::{
    games::GameId,
    room::{
        Event, Journal, Peer, Tint, Verdict,
        wire::{Address, Hello},
    },
    text::Name,
};
use parlor_net::frame;
use serde_json::Value;

use crate::{
    fixtures::{self, PEOPLE, assert_agrees, fingerprint},
    reading::{self, GAMES},
    table::Table,
};

/// A year after the rooms were left.
const UNIX_MS: u64 = 1_830_000_000_000;
/// The round that they were left in.
const ROUND: u32 = 2;

struct Room {
    title: String,
    /// By person.
    journals: BTreeMap<&'static str, Journal>,
    answers: Value,
    table: Table,
}

impl Room {
    fn load(game: GameId, kind: &str) -> Self {
        let title = format!("{game}-{kind}");
        let mut journals = BTreeMap::new();
        for person in PEOPLE {
            for row in fixtures::journal_rows(person) {
                let journal: Journal = frame::decode(&row).unwrap();
                if journal.lobby.title.as_str() == title {
                    journals.insert(person, journal);
                }
            }
        }
        let answers = fixtures::answer("rooms")[&title].take();
        assert!(journals.keys().eq(answers.as_object().unwrap().keys()), "{title}");
        Self { title, journals, answers, table: Table::new(UNIX_MS) }
    }

    fn relaunch(&mut self, person: &str) {
        self.table.relaunch(fingerprint(person), self.journals[person].clone());
    }

    fn is_hosted_by(&self, person: &str) -> bool {
        self.table.apps[&fingerprint(person)].peer.term().is_some()
    }

    /// Those who are running see the round as release 1 showed it, and play it to one end.
    fn assert_goes_on(&mut self) {
        let title = &self.title;
        self.table.wait_until(&format!("{title} shows its round"), |app| app.first_shown.is_some());
        self.table.play_until(&format!("{title} finishes its round"), |app| app.has_finished(ROUND));
        let mut ends = Vec::new();
        for person in PEOPLE {
            let Some(app) = self.table.apps.get(&fingerprint(person)) else { continue };
            let (place, released) = (format!("{title}.{person}"), &self.answers[person]["round"]);
            assert_agrees(&place, app.first_shown.as_ref().unwrap(), released);
            let moves = reading::moves(&app.events, ROUND);
            let before = released["moves"].as_array().unwrap();
            assert!(moves.starts_with(before) && moves.len() > before.len(), "{place}: {moves:?}");
            for event in &app.events {
                match event {
                    Event::Finished { outcome, verdict, .. } => {
                        assert_ne!(*verdict, Some(Verdict::Failed), "{place}");
                        ends.push((moves.clone(), outcome.clone()));
                    }
                    Event::Rejected(why) => panic!("{place} was put out: {why:?}"),
                    _ => {}
                }
            }
            let is_recorded = app.history.iter().any(|round| round.info.number == ROUND);
            assert_eq!(is_recorded, !released["seat"].is_null(), "{place}");
        }
        assert_eq!(ends.len(), self.table.apps.len(), "{title}");
        assert!(ends.iter().all(|end| *end == ends[0]), "{title}: {ends:?}");
    }
}

#[test]
fn journals_decode_and_encode_to_the_same_bytes() {
    let released = fixtures::answer("rooms");
    for person in PEOPLE {
        let rows = fixtures::journal_rows(person);
        let rooms = released.as_object().unwrap().values().filter(|room| room.get(person).is_some());
        assert_eq!(rows.len(), rooms.count());
        for row in rows {
            let journal: Journal = frame::decode(&row).unwrap();
            let title = journal.lobby.title.as_str();
            assert_eq!(frame::encode(&journal), row, "{title}");
            assert_agrees(title, &reading::journal(&journal), &released[title][person]["journal"]);
        }
    }
}

fn everyone_returns(kind: &str, host: &str) {
    for game in GAMES {
        let mut room = Room::load(game, kind);
        for person in room.journals.clone().into_keys() {
            room.relaunch(person);
        }
        room.assert_goes_on();
        assert!(room.is_hosted_by(host), "{game}");
    }
}

#[test]
fn host_and_voters_resume_their_round() {
    everyone_returns("three", "ann");
}

#[test]
fn host_and_lone_guest_resume_their_round() {
    everyone_returns("two", "bao");
}

#[test]
fn saved_round_is_resumed() {
    everyone_returns("saved", "ann");
}

/// Without the host's journal, the round can only have come out of the sealed copy.
#[test]
fn voters_elect_a_successor_who_opens_the_sealed_copy() {
    for game in GAMES {
        let mut room = Room::load(game, "three");
        room.relaunch("bao");
        room.relaunch("wei");
        room.assert_goes_on();
        assert_ne!(room.is_hosted_by("bao"), room.is_hosted_by("wei"), "{game}");
    }
}

/// The heir has no journal here, so the round can only have come out of the handover.
#[test]
fn heir_takes_the_handover() {
    for game in GAMES {
        let mut room = Room::load(game, "three");
        let [admitted, handover] =
            ["admitted", "handover"].map(|kind| fixtures::bytes(&format!("handovers/{game}.{kind}")));
        let (host, heir) = (fingerprint("ann"), fingerprint("bao"));
        let address = Address::new("10.77.0.2:47474");
        let link = room.table.connect(heir, address.clone(), host);
        let hello = Hello::new(Name::new("Bảo"), Tint::of(heir));
        let peer = Peer::joined(room.table.now, heir.0, (heir, hello), (link, host, &admitted), |_| None);
        room.table.add(heir, address, peer.unwrap());
        room.table.feed(heir, |peer, now| peer.receive(now, link, &handover));
        assert!(room.is_hosted_by("bao"), "{game}");
        room.relaunch("wei");
        room.assert_goes_on();
    }
}
