//! What the public API makes of stored things, as JSON.
//!
//! Release 1's answers came from these same functions, so their output must keep its form.

use std::{fs, path::Path};

use parlor_engine::{
    Scope,
    games::{GameId, RuleSpec, Rules, State},
    node::{Network, Node},
    record::{Format, Record, RecordError},
    room::{
        Event, Happening, Journal, LineKind, Replay, RoomView,
        wire::{Hello, Reply, Request},
    },
    store::{History, PastRound, Profile, Standing},
};
use parlor_net::frame;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    playback,
    tracer::{Tracer, Types},
};

/// Release 1's. A later game has no answers here.
pub(crate) const GAMES: [GameId; 6] = [
    GameId::Gomoku,
    GameId::TienLenNorth,
    GameId::TienLenSouth,
    GameId::PaoDeKuai,
    GameId::Battleship,
    GameId::Tron,
];
/// A record's course is digested in parts of this many steps, so that a difference can be located.
const STEPS_IN_A_DIGEST: usize = 20;

/// The types that are sent or stored, and all that they are made of.
#[derive(Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) roots: Vec<serde_reflection::Format>,
    pub(crate) types: Types,
}

pub(crate) fn layout() -> Layout {
    let mut tracer = Tracer::default();
    let roots = vec![
        tracer.trace::<Hello>(),
        tracer.trace::<Request>(),
        tracer.trace::<Reply>(),
        tracer.trace::<Journal>(),
        tracer.trace::<State>(),
        tracer.trace::<Record>(),
        tracer.trace::<PastRound>(),
        tracer.trace::<Standing>(),
    ];
    Layout { roots, types: tracer.types }
}

/// Opening a profile writes to it, so only copies are opened.
pub(crate) fn copy_of(profile: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(profile).unwrap() {
        let entry = entry.unwrap();
        fs::write(copy.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    copy
}

pub(crate) fn by_game(read: impl Fn(GameId) -> Value) -> Value {
    GAMES.into_iter().map(|game| (game.key(), read(game))).collect()
}

fn digest(bytes: &[u8]) -> String {
    hex::encode(&ring::digest::digest(&ring::digest::SHA256, bytes).as_ref()[..6])
}

pub(crate) fn settings(profile: &Profile) -> Value {
    let settings = profile.settings();
    json!({
        "name": profile.name(),
        "all": settings,
        "tien_len": settings.tien_len(),
        "house_rules": by_game(|game| json!(settings.rules(game))),
    })
}

pub(crate) fn history(profile: &Path) -> Value {
    let history = History::open(profile).unwrap();
    let standing = |standing: &Standing| json!({"standing": standing, "rating": standing.rating()});
    let overview = |game| {
        let overview = history.overview(game).unwrap();
        let recent = overview.recent.iter().map(|(key, round)| {
            let record = history.record(*key).unwrap().expect("each round has its record");
            json!({"finished_ms": round.finished_ms, "record": digest(&frame::encode(&record)), "result": result(&record)})
        });
        json!({
            "people": overview.people.iter().map(standing).collect::<Value>(),
            "against_bots": overview.against_bots.as_ref().map(standing),
            "curve": overview.curve,
            "recent": recent.collect::<Value>(),
        })
    };
    json!({
        "rounds": history.rounds().unwrap(),
        "last_game": history.last_game(),
        "ratings": history.ratings(),
        "games": by_game(overview),
    })
}

/// The rooms that an app on this copy of a profile offers to go back to.
pub(crate) fn offered_rooms(copy: &Path) -> Value {
    // The app would dial the addresses in its settings.
    fs::remove_file(copy.join("settings.toml")).unwrap();
    let network = Network { scope: Scope::Loopback, lan_id: format!("compat-{}", std::process::id()) };
    let (node, _events) = Node::start(Profile::open(Some(copy)).unwrap(), None, network).unwrap();
    let saved = node.handle().snapshots().borrow().saved.clone();
    saved.iter().map(|room| json!([room.lobby.title, room.lobby.id, room.saved_ms])).collect()
}

pub(crate) fn journal(journal: &Journal) -> Value {
    json!({"lobby": journal.lobby, "is_adjourned": journal.is_adjourned})
}

/// The round on show to a member who has been told `events`.
pub(crate) fn round(view: &RoomView, events: &[Event]) -> Option<Value> {
    let round = view.round.as_ref()?;
    let chat = view.log.iter().filter_map(|line| match &line.kind {
        LineKind::Happened(Happening::Said { name, text, .. }) => Some(format!("{name}: {text}")),
        _ => None,
    });
    let names: Vec<_> = round.info.lineup.iter().map(|entrant| &entrant.name).collect();
    let totals = view.lobby.seated().map(|player| player.total(round.info.game()));
    Some(json!({
        "number": round.info.number,
        "setup": round.info.setup,
        "names": names,
        "seat": round.seat,
        "turn": round.turn,
        "status": round.status,
        "view": round.view,
        "moves": moves(events, round.info.number),
        "totals": totals.collect::<Value>(),
        "chat": chat.collect::<Value>(),
    }))
}

/// Those of one round that stand, each with its seat.
pub(crate) fn moves(events: &[Event], number: u32) -> Vec<Value> {
    let mut moves = Vec::new();
    for event in events {
        match event {
            Event::Moved { round, seat, what, .. } if *round == number => {
                moves.push(json!([seat, what.to_string()]))
            }
            Event::Rewound { round, n } if *round == number => moves.truncate(*n),
            _ => {}
        }
    }
    moves
}

fn result(record: &Record) -> Value {
    let summary = record.summary().unwrap();
    let replay = Replay::new(record.clone());
    let end = replay.frame(replay.last_frame()).round.unwrap();
    json!({"moves": summary.moves, "winner": summary.winner, "status": end.status})
}

/// A record file's result, and digests of all that could be seen and done on the way to it.
pub(crate) fn record(file: &[u8]) -> Value {
    let record = match Record::read(file, &[]) {
        Ok(record) => record,
        Err(RecordError::Illegal { number, why, .. }) => return json!({"refused_step": number, "why": why}),
        Err(error) => panic!("the record cannot be read: {error:?}"),
    };
    let written: Value = serde_json::from_str(&record.write(Format::Native).unwrap()).unwrap();
    let seed = hex::FromHex::from_hex(written["seed"].as_str().unwrap()).unwrap();
    let steps = Vec::<String>::deserialize(&written["steps"]).unwrap();
    let course = playback::course(&record.setup, &seed, &steps);
    let digests = course.chunks(STEPS_IN_A_DIGEST).map(|moments| {
        let moments: Vec<_> = moments.iter().map(|moment| (&moment.play, &moment.views)).collect();
        digest(&frame::encode(&moments))
    });
    json!({"setup": record.setup, "result": result(&record), "course": digests.collect::<Value>()})
}

pub(crate) fn catalogue(game: GameId) -> Value {
    let option = |spec: &RuleSpec| {
        let values = spec.values.iter().map(|&value| (value, rule_value(game, spec, value)));
        json!({"key": spec.key, "default": spec.default, "range": spec.range, "values": values.collect::<Value>()})
    };
    json!({
        "seats": [game.seats().start(), game.seats().end()],
        "has_secrets": game.has_secrets(),
        "is_real_time": game.is_real_time(),
        "options": game.rule_specs().iter().map(option).collect::<Value>(),
    })
}

/// What a value means to the room, and which values of other options it rules out.
fn rule_value(game: GameId, spec: &RuleSpec, value: &str) -> Value {
    let rules = Rules::new(game, [(spec.key, value)]).unwrap();
    let mut meaning = Vec::new();
    if let Some(time) = rules.turn_time() {
        meaning.push(format!("a turn takes {} s", time.as_secs()));
    }
    if let Some((whole, added)) = rules.clock() {
        meaning.push(format!("a game takes {} s and {} s a move", whole.as_secs(), added.as_secs()));
    }
    if let (Some(of_two), Some(of_five)) = (rules.target(2), rules.target(5)) {
        meaning.push(format!("two play to {of_two} and five to {of_five}"));
    }
    for other in game.rule_specs() {
        let choices = rules.choices(other);
        let ruled_out = other.values.iter().filter(|value| !choices.contains(value));
        meaning.extend(ruled_out.map(|value| format!("no {}={value}", other.key)));
    }
    json!(meaning)
}
