//! Seeded browsers that play, press and touch at random, send rubbish and reconnect, in a room of each game
//! and in a hall. Nothing may panic or hang, and all that is the host's to decide must stay as it was.
//!
//! `PARLOR_PHONE_SECONDS=N` runs it for longer, with a new seed and new rooms every [`SESSION`]. A seed fixes
//! the rules and the browsers' choices, but not the deals or the timing.

use std::{cell::Cell, time::Duration};

use iced::futures::future::join_all;
use parlor_engine::{
    games::{GameId, Rules},
    room::{Attendance, evening::EveningRequest, wire::Request},
    text::Title,
    tournament::{Order, Programme},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    time::{Instant, sleep},
};
use tokio_tungstenite::tungstenite::Message;

use super::{
    browser::{
        Browser, PANELS, device, entry, hello_again, list, offered, open_socket, press, table, touch, with,
    },
    host::{Host, TITLE, check_for_panics, policy},
    player::{cells, has_result, next_input},
    secrets::hand,
};

const USUAL_SECONDS: u64 = 2;
const SESSION: Duration = Duration::from_secs(30);
const BROWSERS: u8 = 3;
/// With their pings, these stay within a socket's burst.
const INPUTS_ON_A_SOCKET: usize = 55;

const IDS: &[&str] = &[
    "ready",
    "unready",
    "start",
    "pause-match",
    "yes",
    "no",
    "leave",
    "resign",
    "sit",
    "stand",
    "queue",
    "hall",
    "table",
    "enter",
    "withdraw",
    "podium",
    "lobby",
    "last-round",
    "watch-0",
    "watch-99",
    "stage-0",
    "stage-99",
    "play",
    "pass",
    "hint",
    "place",
    "accept",
    "sail",
    "fire",
    "turn",
    "boost",
    "resume",
];
const VERBS: &[&str] = &["at", "aim", "grab", "over", "drop", "card", "sweep", "steer"];
const TEXTS: &[&str] = &[
    "",
    " ",
    "Bo",
    "n",
    "e",
    "s",
    "w",
    "a0",
    "a1",
    "k11",
    "t20",
    "z99",
    "3s",
    "10h",
    "2h",
    "é",
    "1é",
    "跑得快",
    "\0",
    "\u{202e}x",
    "e\u{301}\u{301}\u{301}",
    "👨‍👩‍👧",
    "<img src=x>",
    "{ $name }",
    "en",
    "vi",
    "zh",
    "ru",
    "fr",
];

#[derive(Debug, Default)]
struct Tally {
    sockets: Cell<u64>,
    /// Each was dealt with before the next was sent. Hellos are among them, and pings are not.
    messages: Cell<u64>,
    /// The messages that were sent from a page with a table on it.
    at_tables: Cell<u64>,
    /// The rounds whose result a page was shown.
    results: Cell<u64>,
}

fn count(counter: &Cell<u64>) {
    counter.set(counter.get() + 1);
}

struct Fuzzer<'a> {
    host: &'a Host,
    rng: ChaCha8Rng,
    secret: u8,
    tally: &'a Tally,
    last_result: Value,
}

/// Running.
impl Fuzzer<'_> {
    async fn run(mut self, end: Instant) {
        while Instant::now() < end {
            self.visit(end).await;
            check_for_panics();
        }
    }

    async fn visit(&mut self, end: Instant) {
        let from = device(self.rng.random_range(1..=250));
        let Some(mut socket) = open_socket(from, self.host.address()).await else {
            return sleep(Duration::from_millis(10)).await;
        };
        count(&self.tally.sockets);
        if self.rng.random_ratio(1, 30) {
            // Not even a frame.
            let _ = socket.get_mut().write_all(&self.bytes()).await;
            return count(&self.tally.messages);
        }
        let mut browser = Browser::new(socket);
        let mut next = self.hello();
        for _ in 0..self.rng.random_range(1..=INPUTS_ON_A_SOCKET * 2).min(INPUTS_ON_A_SOCKET) {
            browser.post(self.spoil(next));
            count(&self.tally.messages);
            if !browser.settle().await || Instant::now() >= end {
                return;
            }
            let state = &browser.seen().state;
            self.note(state);
            next = self.input(state);
        }
    }

    fn note(&mut self, state: &Value) {
        if table(state).is_object() {
            count(&self.tally.at_tables);
        }
        let round = &table(state)["position"]["round"];
        if has_result(state) && *round != self.last_result {
            self.last_result = round.clone();
            count(&self.tally.results);
        }
    }
}

/// Messages that are well formed.
impl Fuzzer<'_> {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.rng).unwrap().clone()
    }

    fn text(&mut self) -> String {
        let times = if self.rng.random_ratio(1, 10) { self.rng.random_range(0..150) } else { 1 };
        self.pick(TEXTS).repeat(times)
    }

    fn entry(&mut self) -> Value {
        entry(&self.text(), self.rng.random_ratio(1, 8))
    }

    fn hello(&mut self) -> Value {
        // Now and then it is another fuzzer's second tab.
        let secret =
            if self.rng.random_ratio(1, 20) { self.rng.random_range(0..=BROWSERS) } else { self.secret };
        let hello = with(hello_again(self.host, secret), "languages", json!([self.text(), self.text()]));
        match self.rng.random_range(0..20) {
            0 => with(hello, "code", self.text()),
            1 => with(hello, "beacon", self.text()),
            2..6 => hello,
            _ => with(hello, "entry", self.entry()),
        }
    }

    fn input(&mut self, state: &Value) -> Value {
        if state["door"].is_object() && self.rng.random() {
            return with(self.entry(), "type", "enter");
        }
        let input = match self.rng.random_range(0..100) {
            0..35 if let Some(input) = next_input(state) => input,
            0..55 => self.touch(state),
            55..80 => self.press(state),
            80..87 => press(state, self.pick(IDS)),
            87..97 => json!({"type": "look", "panel": PANELS.get(self.rng.random_range(0..8))}),
            97..99 => json!({"type": "say", "text": self.text()}),
            _ => with(self.entry(), "type", "enter"),
        };
        let lacks_position = input["type"] == "touch" && input["position"].is_null();
        if lacks_position || self.rng.random_ratio(1, 12) {
            let numbers = [0, 1, 2, self.rng.random_range(0..40), u32::MAX];
            with(input, "position", json!({"round": self.pick(&numbers), "turn": self.pick(&numbers)}))
        } else {
            input
        }
    }

    fn press(&mut self, state: &Value) -> Value {
        let mut ids = offered(&state["page"]);
        // Or few rounds would get far.
        if self.rng.random_ratio(19, 20) {
            ids.retain(|id| !["leave", "resign", "stand", "withdraw", "auto-play", "pause"].contains(id));
        }
        press(state, ids.choose(&mut self.rng).unwrap_or(&""))
    }

    fn touch(&mut self, state: &Value) -> Value {
        let board = &table(state)["board"];
        let (verbs, mut things) = match table(state)["kind"].as_str() {
            Some("cards") => (&VERBS[5..7], hand(state)),
            Some("gomoku") => (&VERBS[..2], cells(&board["grid"])),
            Some("battleship") => (&VERBS[..5], cells(&list(&board["seas"])[0]["grid"])),
            Some("tron") => (&VERBS[7..], ["n", "e", "s", "w"].map(String::from).into()),
            _ => (VERBS, Vec::new()),
        };
        let is_wild = things.is_empty() || self.rng.random_ratio(1, 6);
        if is_wild {
            things = vec![self.text(), self.pick(TEXTS).into()];
        }
        let verb = self.pick(if is_wild { VERBS } else { verbs });
        let length = if is_wild { self.rng.random_range(0..4) } else { 1 + usize::from(verb == "sweep") };
        let words: Vec<_> =
            [verb.into()].into_iter().chain((0..length).map(|_| self.pick(&things))).collect();
        touch(state, &words.join(" "))
    }
}

/// Messages that are not.
impl Fuzzer<'_> {
    /// Rarely, since most such messages end their socket.
    fn spoil(&mut self, mut message: Value) -> Message {
        match self.rng.random_range(0..200) {
            0 => return Message::binary(self.bytes()),
            1 => return Message::text(String::from_utf8_lossy(&self.bytes()).into_owned()),
            2 => return Message::text("[".repeat(self.rng.random_range(0..6_000))),
            3..6 => {
                let mut bytes = message.to_string().into_bytes();
                let at = self.rng.random_range(0..bytes.len());
                match self.rng.random_range(0..3) {
                    0 => bytes.truncate(at),
                    1 => _ = bytes.remove(at),
                    _ => bytes[at] = self.rng.random(),
                }
                return Message::text(String::from_utf8_lossy(&bytes).into_owned());
            }
            6..10 => self.replace_part(&mut message),
            _ => {}
        }
        Message::text(message.to_string())
    }

    fn replace_part(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) if !fields.is_empty() && self.rng.random_ratio(9, 10) => {
                let index = self.rng.random_range(0..fields.len());
                self.replace_part(fields.values_mut().nth(index).unwrap());
            }
            _ => {
                let others = json!([null, true, -1, 1e300, u64::MAX, [], {}, [value.clone()], self.text()]);
                *value = self.pick(list(&others));
            }
        }
    }

    fn bytes(&mut self) -> Vec<u8> {
        (0..self.rng.random_range(0..200)).map(|_| self.rng.random()).collect()
    }
}

fn any_rules(game: GameId, rng: &mut ChaCha8Rng) -> Rules {
    game.rule_specs().iter().fold(Rules::standard(game), |rules, spec| {
        let value = *rules.choices(spec).choose(rng).unwrap();
        rules.with(spec.key, value).unwrap()
    })
}

/// Lets the fuzzers loose until the end, and meanwhile has the host `look_after` things again and again.
async fn besiege(host: &Host, rng: &mut ChaCha8Rng, time: Duration, tally: &Tally, look_after: impl Fn()) {
    let (gate, end) = (host.gate(), Instant::now() + time);
    let fuzzer = |secret| {
        let rng = ChaCha8Rng::seed_from_u64(rng.random());
        Fuzzer { host, rng, secret, tally, last_result: Value::Null }.run(end)
    };
    let hosting = async {
        while Instant::now() < end {
            sleep(Duration::from_millis(200)).await;
            look_after();
        }
    };
    tokio::join!(join_all((0..BROWSERS).map(fuzzer)), hosting);
    assert_eq!(host.gate(), gate);
    // The gateway still answers.
    Browser::greet(host, 251, hello_again(host, u8::MAX)).await;
}

async fn fuzz_room(game: GameId, seed: u64, time: Duration, tally: &Tally) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let host = Host::with_bots(&any_rules(game, &mut rng), rng.random_range(0..2)).await;
    if rng.random() || game.seats().end() == &2 {
        host.stand().await;
    }
    host.request(Request::AutoPlay(true));
    let before = host.room();
    besiege(&host, &mut rng, time, tally, || {
        let room = host.room();
        assert!(room.is_host() && room.format() == before.format() && !room.is_private(), "{game}");
        let [now, then] = [&room.lobby, &before.lobby].map(|lobby| (lobby.id, &lobby.title, &lobby.rules));
        assert_eq!(now, then);
        // Or the table would wait for a secret that is seldom used.
        for away in room.lobby.seated().filter(|player| player.attendance() == Attendance::Away) {
            host.handle().send_extension(EveningRequest::Bench(away.id).into());
        }
        if room.playing().is_none() {
            host.handle().send_extension(room.start_anyway().into());
        }
    })
    .await;
}

async fn fuzz_hall(seed: u64, time: Duration, tally: &Tally) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let games = (0..3).map(|_| any_rules(*GameId::ALL.choose(&mut rng).unwrap(), &mut rng));
    let mut programme = Programme::new(Title::new(TITLE), games.map(Programme::with_timer).collect());
    programme.policy = policy();
    programme.fills_with_bots = rng.random();
    let host = Host::of_tournament(&programme).await;
    besiege(&host, &mut rng, time, tally, || {
        let hall = host.hall();
        assert!(hall.is_organiser && !hall.tournament.is_paused());
        assert_eq!(hall.tournament.programme(), &programme);
        host.handle().order(Order::Start);
    })
    .await;
}

#[tokio::test]
#[cfg_attr(target_os = "macos", ignore = "it needs several loopback addresses")]
async fn no_message_makes_anything_panic_or_takes_a_host_s_decision() {
    let seconds = std::env::var("PARLOR_PHONE_SECONDS").map_or(USUAL_SECONDS, |text| text.parse().unwrap());
    let (mut left, tally) = (Duration::from_secs(seconds), Tally::default());
    for seed in 0.. {
        let time = left.min(SESSION);
        left -= time;
        let rooms =
            GameId::ALL.iter().zip(seed * 100..).map(|(&game, seed)| fuzz_room(game, seed, time, &tally));
        println!("seed {seed}");
        tokio::join!(join_all(rooms), fuzz_hall(seed, time, &tally));
        println!("{tally:?}");
        if left.is_zero() {
            break;
        }
    }
    assert!(tally.messages.get() > 0);
}
