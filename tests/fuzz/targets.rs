//! What the fuzzer drives. Each must come to its end without a panic, whatever the bytes.
//!
//! Each returns how far the bytes got, so that a test can tell whether the starting inputs still
//! get anywhere.

use std::{collections::VecDeque, net::Ipv4Addr, num::NonZeroUsize, time::Duration};

use parlor_engine::{
    Fingerprint,
    games::{GameId, Level, Rules, Thought},
    node::Nearby,
    protocol::{Extension, Features},
    record::{Collection, Format, ReadError, Record},
    review::{Effort, Review},
    room::{
        Chore, LinkId, Now, Output, Peer, Plan, PlayerId, Policy, Replay, Tint,
        wire::{Address, Hello, Manage, Request},
    },
    text::{Name, Title},
};
use parlor_net::{Service, frame, read_packets};

/// As a DNS packet, as one that a status request or answer follows, and as `key=value` lines laid over a good advert.
pub(crate) fn advert(bytes: &[u8]) -> Vec<String> {
    let text = format!(
        "v=1\nfp={}\nname=A\nroom=1\ntitle=T\ngame=tron\nplayers=1\nseats=8\n{}",
        "ab".repeat(32),
        String::from_utf8_lossy(bytes)
    );
    let fields = text
        .lines()
        .filter_map(|line| line.split_once('='))
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .collect();
    let written = Service {
        instance: "a".into(),
        revision: 1,
        addresses: vec![(Ipv4Addr::LOCALHOST, 1).into()],
        fields,
    };
    let packet = Service::from_answer(bytes, Ipv4Addr::LOCALHOST.into());
    let status_starts = bytes.windows(5).position(|window| window.ends_with(b"PRLR")).unwrap_or(bytes.len());
    let watched = read_packets(<[_; 2]>::from(bytes.split_at(status_starts)));
    let mut reached = Vec::new();
    if watched.len() > 1 {
        reached.push("a change from a status answer".to_owned());
    }
    for room in Nearby::of(packet.into_iter().chain(watched).chain([written])).rooms {
        assert!(!room.addresses.is_empty() && !room.title.as_str().contains(char::is_control));
        if room.addresses[0].port() != 1 {
            reached.push("a room from a packet".to_owned());
        }
        match room.table {
            Ok(table) if table.rules.changes().count() > 0 => reached.push("house rules".to_owned()),
            Ok(_) => {}
            Err(_) => reached.push("another version".to_owned()),
        }
    }
    reached
}

/// Whatever reads as a record can be written in every format and replayed. The first byte picks how
/// the file starts, and which of its games is taken.
pub(crate) fn record(bytes: &[u8]) -> Vec<String> {
    const STARTS: [&str; 8] = [
        "",
        "(;SZ[15]",
        "Piskvorky 15x15, 0:0, 0\n",
        r#"{"parlor_record":1,"rules":{},"players":["a","b"],"opener":0,"seed":"0000000000000000000000000000000000000000000000000000000000000000","game":""#,
        "{[C5]",
        "[GameType \"60,15\"]\n",
        "15\n15\n",
        "(;CA[",
    ];
    let Some((&choice, rest)) = bytes.split_first() else { return Vec::new() };
    let start = usize::from(choice) % STARTS.len();
    let Ok(games) = Collection::read(&[STARTS[start].as_bytes(), rest].concat()) else { return Vec::new() };
    let count = games.count();
    assert_eq!(games.game(count + 1, &[]), Err(ReadError::NoSuchGame { number: count + 1, count }));
    let number = 1 + usize::from(choice) / STARTS.len() % count;
    let Ok(record) = games.game(number, &[]) else { return Vec::new() };
    assert_eq!(
        Record::read(record.write(Format::Native).unwrap().as_bytes(), &[]).map(|read| read.summary()),
        Ok(record.summary())
    );
    for format in Format::ALL {
        // One game stays one, whatever its names hold. A list without a stone is no game at all.
        let Ok(text) = record.write(format) else { continue };
        assert!(text == "\n" || Collection::read(text.as_bytes()).unwrap().count() == 1, "{text}");
    }
    // With no time to think, it still goes through every move.
    let mut effort = Effort::new(NonZeroUsize::MIN);
    effort.think = Duration::ZERO;
    assert!(Review::of(&record, &effort).is_some());
    let replay = Replay::new(record);
    replay.frame(replay.last_frame());
    if replay.last_frame() == 0 {
        return Vec::new();
    }
    let mut reached =
        vec![format!("moves after start {start}"), format!("moves in {}", replay.record().game())];
    if number > 1 {
        reached.push(format!("a later game after start {start}"));
    }
    reached
}

/// A live room of three. Link N joins node N to node 0.
struct Room {
    peers: Vec<Peer>,
    now: Now,
    /// Where to overwrite a frame that is yet to be sent: how many frames on, the offset, the bytes.
    patch: Option<(u8, usize, Vec<u8>)>,
    links: u64,
}

fn key(node: usize) -> Fingerprint {
    Fingerprint([node as u8; 32])
}

impl Room {
    fn open(game: GameId, has_extensions: bool) -> Self {
        let mut first = Hello::new(Name::new("P"), Tint::PALETTE[0]);
        if has_extensions {
            first.games = Features::supported().iter().map(str::to_owned).collect();
        }
        let hello = || first.clone();
        let plan = Plan {
            title: Title::new("T"),
            rules: Rules::standard(game),
            password: Default::default(),
            bots: 0,
            policy: Policy::default(),
        };
        let (now, watch) = (Now::default(), game == GameId::Tron);
        let mut room = Self {
            peers: vec![Peer::open(now, [0; 32], key(0), hello(), &plan)],
            now,
            patch: None,
            links: 2,
        };
        for node in [1, 2] {
            let (link, hello) = (LinkId(node as u64), Hello { watch: watch && node == 2, ..hello() });
            room.peers[0].accept(now, link, key(node), Address::default());
            room.peers[0].receive(now, link, &frame::encode(&hello));
            let sent = |chore| {
                if let Chore::Do(Output::Send(to, bytes)) = chore {
                    (to == link).then_some(bytes)
                } else {
                    None
                }
            };
            let admitted = std::iter::from_fn(|| room.peers[0].poll()).find_map(sent).unwrap();
            room.peers.push(
                Peer::joined(now, [node as u8; 32], (key(node), hello), (link, key(0), &admitted), |_| None)
                    .unwrap(),
            );
            room.deliver();
        }
        room.play();
        room
    }

    fn deliver(&mut self) {
        let mut frames = VecDeque::new();
        for _ in 0..500 {
            for (node, peer) in self.peers.iter_mut().enumerate() {
                while let Some(chore) = peer.poll() {
                    match chore {
                        Chore::Do(Output::Send(link @ LinkId(to @ 1..=2), bytes)) => {
                            frames.push_back((if node == 0 { to as usize } else { 0 }, link, bytes.to_vec()))
                        }
                        Chore::Do(Output::Think(job)) => peer.decided(
                            self.now,
                            job.ticket,
                            job.view.think(Level::Easy, &mut Thought::new(1, 1)),
                        ),
                        _ => {}
                    }
                }
            }
            let Some((to, link, mut bytes)) = frames.pop_front() else { return };
            match self.patch.take() {
                Some((0, offset, patch)) => {
                    let offset = offset % bytes.len();
                    bytes.splice(offset..=offset, patch);
                }
                Some((wait, offset, patch)) => self.patch = Some((wait - 1, offset, patch)),
                None => {}
            }
            self.peers[to].receive(self.now, link, &bytes);
        }
    }

    fn reached(&self) -> Vec<String> {
        let mut reached = Vec::new();
        for (node, peer) in self.peers.iter().enumerate() {
            let round = peer.view().and_then(|view| view.round.as_ref());
            if let Some(round) = round.filter(|round| round.turn > 2) {
                reached.push(format!("moves in {}", round.info.game()));
            }
            if node > 0 && peer.term().is_some() {
                reached.push("a guest that hosts".to_owned());
            }
            if let Some(view) = peer.view().filter(|_| node > 0) {
                if view.sheet().is_finished() && !view.standings().is_empty() {
                    let whose = if peer.term().is_some() { "an heir's" } else { "a guest's" };
                    reached.push(format!("a finished match on {whose} sheet"));
                }
                if view.format() != Default::default() && !view.queue().is_empty() {
                    reached.push("a queue that takes turns".to_owned());
                }
            }
            if peer.is_done() {
                reached.push("a frame that ends a membership".to_owned());
            }
            if peer.lobby().players.len() > self.peers.len() {
                reached.push("a newcomer".to_owned());
            }
        }
        reached
    }

    /// Everyone does what an honest app would.
    fn play(&mut self) {
        for node in (0..3).rev() {
            let Some(view) = self.peers[node].view().cloned() else { continue };
            let act = view
                .playing()
                .and_then(|round| round.request(round.view.think(Level::Easy, &mut Thought::new(1, 1))?));
            self.peers[node].request(self.now, &act.unwrap_or(Request::Ready(true)));
            self.deliver();
        }
    }
}

/// The first byte picks the game, and its top bit whether the guests know extensions. Then come
/// operations: a code, a length, and that many bytes.
pub(crate) fn wire(bytes: &[u8]) -> Vec<String> {
    let Some((&game, mut rest)) = bytes.split_first() else { return Vec::new() };
    let mut room = Room::open(GameId::ALL[usize::from(game % 128) % GameId::ALL.len()], game >= 128);
    for _ in 0..24 {
        let [code, length, tail @ ..] = rest else { break };
        let (body, after) = tail.split_at(usize::from(*length % 64).min(tail.len()));
        rest = after;
        let (now, node) = (room.now, usize::from(code / 8 % 3));
        match (code % 8, body) {
            (0, _) => room.peers[0].receive(now, LinkId(node.max(1) as u64), body),
            (1, _) => room.peers[node.max(1)].receive(now, LinkId(node.max(1) as u64), body),
            (2, _) => {
                room.links += 1;
                room.peers[node].accept(
                    now,
                    LinkId(room.links),
                    key(usize::from(code / 24 % 4)),
                    Address::default(),
                );
                // A hello's start is given, so that the fuzzer reaches the errand.
                let hello = frame::encode(&Hello::new(Name::new("Q"), Tint::PALETTE[1]));
                room.peers[node].receive(
                    now,
                    LinkId(room.links),
                    &[&hello[..(hello.len() - 1) * usize::from(code / 128)], body].concat(),
                );
            }
            (3, [wait, low, high, patch @ ..]) => {
                room.patch = Some((wait % 8, usize::from(*low) + 256 * usize::from(high % 8), patch.to_vec()))
            }
            (4, _) => match Extension::decode(body) {
                // From the node's own player, which is the only way to a host's powers.
                Ok(Some(extension)) => _ = room.peers[node].request_extension(now, &extension),
                _ => room.peers[0].request(now, &Request::Manage(Manage::HandOver(PlayerId(node as u32)))),
            },
            (5, _) => {
                room.now.elapsed += Duration::from_millis(u64::from(*code) * 4);
                for peer in &mut room.peers {
                    peer.wake(room.now);
                }
            }
            (6, _) if *length == 0 => {
                if let Some(peer) = room.peers[node].carry_on(now) {
                    room.peers[node] = peer;
                }
            }
            (6, _) => room.peers[0].disconnect(now, LinkId(node.max(1) as u64)),
            _ => room.play(),
        }
        room.deliver();
    }
    room.reached()
}
