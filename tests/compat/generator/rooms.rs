//! Rooms that play one round for the history, and are stopped in the middle of their second.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use parlor_engine::{
    Fingerprint,
    games::{GameId, Rules},
    room::{
        Peer, Plan, Policy, Tint,
        wire::{Hello, Manage, Password, Reply, Request},
    },
    store::History,
    text::{Chat, Title},
};
use parlor_net::frame;
use serde_json::{Map, Value, json};

use crate::{
    profiles::Person,
    reading::{self, GAMES},
    table::Table,
    write as write_file, write_json,
};

/// 2026-12-01, 12:00 UTC.
const FIRST_MS: u64 = 1_796_126_400_000;
const MS_BETWEEN_ROOMS: u64 = 3_600_000;
const ANN: usize = 0;
const BAO: usize = 1;
const WEI: usize = 2;

struct Room<'a> {
    table: Table,
    title: String,
    game: GameId,
    people: &'a mut [Person],
    /// The host first.
    members: &'a [usize],
    /// The frame with which the first guest was admitted.
    admitted: Option<Arc<[u8]>>,
}

pub(crate) fn write(out: &Path, people: &mut [Person]) {
    let mut answers = Map::new();
    let mut times = (0..).map(|number| FIRST_MS + number * MS_BETWEEN_ROOMS);
    for (index, game) in GAMES.into_iter().enumerate() {
        let spare_seat = u8::from(*game.seats().end() > 2);
        Room::open(people, &[ANN], game, "bots", 1 + spare_seat, times.next().unwrap()).play_first_round();

        let mut room = Room::open(people, &[ANN, BAO, WEI], game, "three", 0, times.next().unwrap());
        room.play_into_second_round();
        answers.insert(room.title.clone(), room.save());
        // A host that leaves and a host that stays hand over different rooms.
        room.hand_over(out, index % 2 == 0);

        let mut room = Room::open(people, &[BAO, ANN], game, "two", spare_seat, times.next().unwrap());
        room.play_into_second_round();
        answers.insert(room.title.clone(), room.save());

        let members: &[usize] = if game == GameId::PaoDeKuai { &[ANN, BAO, WEI] } else { &[ANN, WEI] };
        let mut room = Room::open(people, members, game, "saved", 0, times.next().unwrap());
        room.play_into_second_round();
        room.adjourn();
        answers.insert(room.title.clone(), room.save());
    }
    write_json(&out.join("answers/rooms.json"), &answers.into());
}

/// The saved rooms have the standard rules.
fn house_rules(game: GameId) -> &'static [(&'static str, &'static str)] {
    match game {
        GameId::Gomoku => &[("variant", "renju"), ("opening", "swap2"), ("clock", "20+10")],
        GameId::TienLenNorth => &[("quad-chops", "one-two"), ("first-lead", "winner"), ("timer", "60")],
        GameId::TienLenSouth => &[("scoring", "cards"), ("instant-wins", "off")],
        GameId::PaoDeKuai => &[("cards", "15"), ("ten-of-hearts", "on")],
        GameId::Battleship => &[("variant", "salvo")],
        _ => &[("speed", "20"), ("arena", "pillars"), ("closing-walls", "on")],
    }
}

fn hello(person: &Person) -> Hello {
    Hello {
        password: Password::new("sesame"),
        addresses: vec![person.address.clone()],
        ratings: History::open(person.profile.folder()).unwrap().ratings(),
        ..Hello::new(person.profile.name(), Tint::of(person.fingerprint()))
    }
}

impl<'a> Room<'a> {
    fn open(
        people: &'a mut [Person],
        members: &'a [usize],
        game: GameId,
        kind: &str,
        bots: u8,
        unix_ms: u64,
    ) -> Self {
        let title = format!("{game}-{kind}");
        let changes = if kind == "saved" { &[] } else { house_rules(game) };
        let plan = Plan {
            title: Title::new(&title),
            rules: Rules::new(game, changes.iter().copied()).unwrap(),
            password: Password::new("sesame"),
            bots,
            policy: Policy::default(),
        };
        let mut table = Table::new(unix_ms);
        let host = &people[members[0]];
        // A host who only watches leaves both seats of a duel to voters.
        let watch = members.len() > usize::from(*game.seats().end());
        let peer =
            Peer::open(table.now, rand::random(), host.fingerprint(), Hello { watch, ..hello(host) }, &plan);
        table.add(host.fingerprint(), host.address.clone(), peer);
        let mut room = Self { table, title, game, people, members, admitted: None };
        for &guest in &members[1..] {
            room.join(guest);
        }
        room
    }

    fn host(&self) -> Fingerprint {
        self.people[self.members[0]].fingerprint()
    }

    fn join(&mut self, guest: usize) {
        let (host, guest) = (self.host(), &self.people[guest]);
        let (me, hello) = (guest.fingerprint(), hello(guest));
        let link = self.table.connect(me, guest.address.clone(), host);
        self.table.feed(host, |peer, now| peer.receive(now, link, &frame::encode(&hello)));
        let first = self.table.in_flight.iter().position(|frame| frame.link == link).unwrap();
        let admitted = self.table.in_flight.remove(first).unwrap().bytes.unwrap();
        let peer =
            Peer::joined(self.table.now, rand::random(), (me, hello), (link, host, &admitted), |_| None);
        self.table.add(me, guest.address.clone(), peer.unwrap());
        self.table.wait_until("the guest is welcomed", |app| app.peer.view().is_some());
        self.admitted.get_or_insert(admitted);
    }

    fn request(&mut self, who: Fingerprint, request: Request) {
        self.table.feed(who, |peer, now| peer.request(now, &request));
    }

    fn get_ready(&mut self) {
        for who in self.table.everyone() {
            self.request(who, Request::Ready(true));
        }
    }

    /// Only Ann keeps a history, which keeps the other profiles small.
    fn play_first_round(&mut self) {
        self.get_ready();
        self.table.play_until("the first round is over", |app| app.has_finished(1));
        let ann = &mut self.people[ANN];
        for round in &self.table.apps[&ann.fingerprint()].history {
            ann.profile.add_round(round, self.table.now.unix_ms);
        }
    }

    fn play_into_second_round(&mut self) {
        self.play_first_round();
        self.request(self.host(), Request::Say(Chat::new("Chơi tiếp nhé, 再来一局")));
        self.get_ready();
        self.table
            .play_until("the second round is under way", |app| reading::moves(&app.events, 2).len() >= 7);
        assert!(self.table.apps.values().all(|app| !app.has_finished(2)));
    }

    fn adjourn(&mut self) {
        self.request(self.host(), Request::Manage(Manage::Adjourn));
        self.table.wait_until("everyone has left", |app| app.peer.is_done());
    }

    /// Stores the journals. Returns what each holds, and what its app shows when all are relaunched.
    fn save(&self) -> Value {
        let journal = |who| self.table.apps[&who].journal.clone().unwrap();
        let mut again = Table::new(self.table.now.unix_ms);
        for who in self.table.everyone() {
            again.relaunch(who, journal(who));
        }
        again.wait_until("the round is back", |app| app.first_shown.is_some());

        let mut answers = BTreeMap::new();
        for person in self.members.iter().map(|&member| &self.people[member]) {
            let who = person.fingerprint();
            person.save(&journal(who), self.table.now.unix_ms);
            let (before, after) = (&self.table.apps[&who], &again.apps[&who]);
            // A ride that every rider has forgotten starts again.
            if !self.game.is_real_time() {
                assert_eq!(after.first_shown, reading::round(before.peer.view().unwrap(), &before.events));
            }
            answers.insert(
                person.key,
                json!({"journal": reading::journal(&journal(who)), "round": after.first_shown}),
            );
        }
        json!(answers)
    }

    fn hand_over(mut self, out: &Path, host_leaves: bool) {
        let heir = self.table.apps[&self.people[BAO].fingerprint()].peer.view().unwrap().me;
        self.request(
            self.host(),
            if host_leaves { Request::Leave } else { Request::Manage(Manage::HandOver(heir)) },
        );
        let mut sent = self.table.in_flight.iter().filter_map(|frame| frame.bytes.as_ref());
        let handover = sent.find(|bytes| matches!(frame::decode(bytes), Ok(Reply::Handover(_)))).unwrap();
        write_file(&out.join(format!("handovers/{}.handover", self.game)), handover);
        write_file(&out.join(format!("handovers/{}.admitted", self.game)), self.admitted.unwrap());
    }
}
