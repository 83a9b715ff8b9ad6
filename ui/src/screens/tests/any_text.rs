//! Whatever text a peer or a file supplies, every screen is drawn and its buttons stay within reach.

use std::{sync::Arc, time::Duration};

use iced::{Fill, Rectangle, Size};
use parlor_engine::{
    games::{Forfeit, GameId, Outcome, Seat, Seed, State},
    node::{Command, Event, Finding, Nearby, Place, SavedRoom, Sender, Snapshot, Social, Visit},
    protocol::{Happening, PlayerId, Tint, Who},
    record::Format,
    room::{Event as RoomEvent, Line, LineKind, Outlook, RoomId, RoomView, Trouble, Wait, Witnessed},
    store::{History, Profile},
    text::Text,
};
use parlor_net::Fingerprint;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{Window, news};
use crate::{
    app::Message,
    games::fixture,
    offscreen::{Offscreen, Picture},
    scale::MIN_SIZE,
    screens::{home, people, records, room},
    widgets,
};

const SAMPLES: [&str; 16] = [
    "",
    "سارة غرفة ١٢٣",
    "דן (בן 7)",
    "a \u{202E}مرحبا\u{2029}b\u{200F}",
    "Tie\u{302}\u{301}n le\u{302}n",
    "Z\u{351}\u{36B}\u{343}\u{36A}\u{302}\u{36B}\u{33D}\u{34F}\u{334}\u{319}\u{324}\u{31E}\u{349}",
    "\u{301}\u{200D}\u{FE0F}",
    "🎉👍🏽👨‍👩‍👧‍👦🇻🇳",
    "한국어 ᄀᄀᄀ",
    "跑得快𠮷",
    "สวัสดีน้ำ क्षत्रिय བསྒྲུབས",
    "﷽𒐫⸻",
    "WWWWWW",
    "\u{E000}\u{10FFFF}\u{FFFD}",
    "ßŉǅ İ",
    "{ $name } %s <b>\\0",
];
const SEEDS: u64 = 3;
/// Other text moves lines about, and a dialog may grow. A blank screen differs far more.
const MOST_CHANGED: f32 = 0.3;

/// Makes up names, titles and chat.
enum Writer {
    Plain,
    Awkward(Box<ChaCha8Rng>),
}

impl Writer {
    fn raw(&mut self, most: usize) -> String {
        let Self::Awkward(dice) = self else { return "Ann".to_owned() };
        let count = dice.random_range(1..=3);
        let mixed: String = SAMPLES.sample(dice, count).copied().collect();
        if dice.random_bool(0.4) { mixed.chars().cycle().take(most).collect() } else { mixed }
    }

    fn text<const MOST: usize>(&mut self) -> Text<MOST> {
        Text::new(&self.raw(MOST))
    }

    fn rewrite_room(&mut self, room: &mut RoomView) {
        room.lobby.title = self.text();
        for player in &mut room.lobby.players {
            player.name = self.text();
        }
        for entrant in room.round.iter_mut().flat_map(|round| &mut round.info.lineup) {
            entrant.name = self.text();
        }
        let happenings = [
            Happening::Renamed { from: self.text(), to: self.text() },
            Happening::Finished { round: 1, winner: Some(self.text()) },
            Happening::Said { name: self.text(), tint: Tint::PALETTE[0], text: self.text() },
        ];
        room.log = happenings.map(|what| Line { unix_ms: 0, kind: LineKind::Happened(what) }).into();
    }

    fn rewrite_home(&mut self, snapshot: &mut Snapshot) {
        snapshot.name = self.text();
        let nearby = Arc::make_mut(&mut snapshot.nearby);
        for person in &mut nearby.people {
            person.name = self.text();
        }
        for room in &mut nearby.rooms {
            room.title = self.text();
            room.host.name = self.text();
            for player in &mut room.roster {
                player.name = room.host.name.clone();
            }
            for (initial, _) in room.table.iter_mut().flat_map(|table| &mut table.faces) {
                *initial = self.text::<24>().initial();
            }
        }
        let mail = Arc::make_mut(&mut snapshot.mail);
        for message in mail.threads.values_mut().flat_map(|thread| &mut thread.messages) {
            message.from.name = self.text();
            message.text = self.text();
            message.undelivered = vec![self.text()];
        }
        for (from, invitation, _) in &mut mail.invitations {
            from.name = self.text();
            invitation.title = self.text();
        }
        Arc::make_mut(&mut snapshot.profiles).others = Some(vec![(2, Some(self.text()))]);
        Arc::make_mut(&mut snapshot.settings).blocked.insert(Fingerprint([9; 32]).to_string(), self.text());
    }
}

struct Drawing {
    screen: String,
    controls: Vec<Rectangle>,
    picture: Picture,
}

/// Takes a window through its screens, and draws each at the smallest size.
struct Tour<'a> {
    window: &'a mut Window,
    writer: Writer,
    snapshot: Snapshot,
    drawings: Vec<Drawing>,
}

impl Tour<'_> {
    fn tell(&mut self, message: Message) {
        let _ = self.window.app.update(message);
    }

    fn draw(&mut self, screen: &str) {
        let mut offscreen = Offscreen::new(self.window.app.view(), MIN_SIZE);
        let controls = offscreen.controls();
        self.drawings.push(Drawing { screen: screen.to_owned(), controls, picture: offscreen.draw() });
    }

    fn go(&mut self, place: Place, events: Vec<Event>) {
        self.snapshot.place = place;
        self.tell(news(self.snapshot.clone(), events));
    }

    fn enter(&mut self, mut room: RoomView) {
        self.writer.rewrite_room(&mut room);
        let from = room.lobby.players[0].name.clone();
        let said = Event::Room(RoomEvent::Chat { from, text: self.writer.text() });
        self.go(
            Place::Room(Visit { room: room.into(), addresses: [].into(), ping: None, trouble: None }),
            vec![said],
        );
    }

    fn home(&mut self, lobby: &RoomView) {
        self.writer.rewrite_home(&mut self.snapshot);
        let nearby = Arc::make_mut(&mut self.snapshot.nearby);
        let names = [&self.snapshot.name, &nearby.people[0].name, &nearby.rooms[0].host.name];
        // Each begins with its seat, since a roster with an empty name is not shown.
        let riders: Vec<_> = (0..8).map(|seat| format!("{seat}{}", names[seat % names.len()])).collect();
        nearby.rooms.extend(Nearby::of([super::home::advert(1, &riders)]).rooms);
        let toast = Event::NotInvited(self.writer.text());
        self.go(Place::Home, vec![toast]);
        self.draw("home, with an invitation and a remark");

        Arc::make_mut(&mut self.snapshot.mail).invitations.clear();
        let mut saved = lobby.clone();
        self.writer.rewrite_room(&mut saved);
        self.snapshot.saved = [SavedRoom { lobby: saved.lobby, saved_ms: 0 }].into();
        self.go(Place::Home, Vec::new());
        let friend = &self.snapshot.nearby.people[0];
        let friend = Sender { fingerprint: friend.fingerprint, name: friend.name.clone(), tint: friend.tint };
        let challenge = home::Sheet::Challenge(friend.fingerprint);
        self.tell(Message::People(people::Message::Open(Some(friend))));
        let name = format!("{}!", self.snapshot.name);
        self.tell(Message::Home(home::Message::TypeFirstName(name)));
        let draft = self.writer.text::<400>().to_string();
        self.tell(Message::People(people::Message::Type(draft)));
        self.draw("home, with a saved room and a private thread");

        for sheet in [challenge, home::Sheet::Bots, home::Sheet::QuickMatch, home::Sheet::Profile] {
            self.tell(Message::Home(home::Message::Show(sheet)));
            self.draw(&format!("{sheet:?}"));
        }
        self.tell(Message::Home(home::Message::Show(home::Sheet::Doctor)));
        let findings = vec![
            Finding::Reached(self.writer.text()),
            Finding::Unreachable { name: self.writer.text(), port: 1 },
        ];
        self.tell(Message::Home(home::Message::Checked(findings)));
        self.draw("doctor");
        self.tell(Message::Home(home::Message::Dismiss));
    }

    fn lobby(&mut self, lobby: &RoomView) {
        self.enter(lobby.clone());
        self.draw("lobby");
        let guest = lobby.lobby.players[1].id;
        for dialog in [room::Dialog::Seat(guest), room::Dialog::Invite, room::Dialog::Details] {
            self.tell(Message::Room(room::Message::Open(dialog.clone())));
            self.draw(&format!("{dialog:?}"));
        }
        self.tell(Message::Room(room::Message::Sidebar(room::SidebarMessage::Show(room::Tab::Nearby))));
        let kick = room::Question::Ban(guest);
        self.tell(Message::Room(room::Message::Open(room::Dialog::Confirm(kick))));
        self.draw("question, over the people nearby");
        self.tell(Message::Room(room::Message::Dismiss));

        let mut wait = Wait::default();
        wait.absent = vec![self.writer.text(), self.writer.text()];
        wait.company = vec![self.writer.text()];
        let mut outlook = Outlook::default();
        outlook.wait = Some(wait);
        self.tell(Message::Outlook(outlook));
        self.draw("waiting in a room");
        let title = self.writer.text();
        self.go(Place::Waiting(title, Trouble::HostLost), Vec::new());
        self.draw("waiting for a room");
        self.tell(Message::Outlook(Outlook::default()));
    }

    /// A sheet cannot be rewritten from outside, so a real room plays a match under these names.
    async fn podium(&mut self) {
        let names = [self.writer.text(), self.writer.text()];
        let room = super::evening::finished_match(names).await;
        let visit = Visit { room: room.into(), addresses: [].into(), ping: None, trouble: None };
        self.go(Place::Room(visit), Vec::new());
        self.tell(Message::Room(room::Message::Show(room::Scenery::Podium)));
        self.draw("podium");
        self.tell(Message::Room(room::Message::Open(room::Dialog::Sheet)));
        self.draw("sheet");
    }

    async fn table(&mut self, game: GameId) {
        let seats = *game.seats().end();
        let mut room = fixture::room(game, seats, Some(Seat(0)));
        room.me = PlayerId(0);
        self.enter(room.clone());
        self.draw(&format!("{game} table"));

        let round = room.round.as_mut().unwrap();
        let mut state = State::start(&round.info.setup, &Seed::default());
        for seat in Seat::all(seats.into()).take(usize::from(seats) - 1) {
            let _ = state.forfeit(seat, Forfeit::Resigned);
        }
        while state.status().outcome().is_none() {
            assert!(state.tick_length().is_some(), "{game} goes on with one player");
            state.tick();
        }
        round.status = state.status();
        round.view = state.view(round.seat);
        self.enter(room);
        self.draw(&format!("{game} result"));

        self.go(Place::Home, Vec::new());
        let mut record = fixture::record(game, seats);
        record.names.fill_with(|| self.writer.text());
        self.window.tell(records::Message::Pasted(record.write(Format::Native).ok())).await;
        self.draw(&format!("{game} replay"));
    }

    async fn history(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        let mut profile = Profile::open(Some(folder.path())).unwrap();
        for number in 1..=3 {
            let mut info = fixture::room(GameId::Gomoku, 2, None).round.unwrap().info;
            info.number = number.into();
            let people = [profile.identity().fingerprint(), Fingerprint([number; 32])];
            for (entrant, person) in info.lineup.iter_mut().zip(people) {
                entrant.name = self.writer.text();
                entrant.who = Who::Person(person);
            }
            let outcome = Outcome { places: vec![1, 2], scores: vec![1, 0] };
            profile.add_round(&Witnessed { room: RoomId(1), info, seat: Seat(0), outcome, record: None }, 0);
        }
        assert_eq!(History::open(folder.path()).unwrap().rounds().unwrap().len(), 3);
        // As a guest's, so that the log stays out of it.
        let profiles = Arc::make_mut(&mut self.snapshot.profiles);
        profiles.folder = folder.path().into();
        profiles.is_guest = true;
        self.go(Place::Home, Vec::new());
        self.window.tell(records::Message::OpenHistory).await;
        self.draw("history");
        self.window
            .tell(records::Message::History(crate::screens::history::Message::Show(Some(GameId::Gomoku))))
            .await;
        self.draw("history of a game");

        // A file's error quotes the file.
        let line = format!("h8 ?{}", self.writer.raw(400));
        self.window.tell(records::Message::Pasted(Some(line))).await;
        self.draw("bad record");
    }
}

/// What real apps show, to be rewritten: a guest's home screen with all that it can list, and a host's lobby.
async fn originals() -> (Window, Snapshot, RoomView) {
    let (mut ann, mut bo) = (Window::open("Ann", "any-text"), Window::open("Bo", "any-text"));
    ann.click("Gomoku").await;
    ann.see("‹ Leave").await;
    bo.see("Ann's table").await;
    let (mut anns, mut bos) = (ann.node.handle().snapshots(), bo.node.handle().snapshots());
    let to = anns.wait_for(|ann| !ann.nearby.people.is_empty()).await.unwrap().nearby.people[0].fingerprint;
    for social in
        [Social::Write(None, Text::new("all")), Social::Write(Some(to), Text::new("you")), Social::Invite(to)]
    {
        ann.node.handle().send(Command::Social(social));
    }
    let has_mail = |bo: &Snapshot| bo.mail.threads.len() == 2 && !bo.mail.invitations.is_empty();
    let home = bos.wait_for(has_mail).await.unwrap().clone();
    bo.click("Ann's table").await;
    ann.see("Bo arrived").await;
    let lobby = anns.borrow().room().unwrap().clone();
    (bo, home, lobby)
}

#[tokio::test]
async fn every_screen_is_drawn_with_text_in_any_script() {
    let (mut window, home, lobby) = tokio::time::timeout(Duration::from_secs(60), originals()).await.unwrap();
    // A wait gets its card only after a few seconds.
    tokio::time::sleep(Duration::from_secs(4).saturating_sub(window.node.handle().clock().elapsed())).await;
    let mut draw_all = async |writer| {
        let mut tour = Tour { window: &mut window, writer, snapshot: home.clone(), drawings: Vec::new() };
        tour.home(&lobby);
        tour.lobby(&lobby);
        tour.podium().await;
        for &game in GameId::ALL {
            tour.table(game).await;
        }
        tour.history().await;
        tour.drawings
    };
    let plain = draw_all(Writer::Plain).await;
    let seeds = std::env::var("PARLOR_TEXT_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let awkward = draw_all(Writer::Awkward(Box::new(ChaCha8Rng::seed_from_u64(seed)))).await;
        for (plain, Drawing { screen, controls, picture }) in plain.iter().zip(awkward) {
            let changed = picture.difference_from(&plain.picture);
            assert!(0.0 < changed && changed < MOST_CHANGED, "{screen}: {changed} of it changed");
            assert_eq!(controls.len(), plain.controls.len(), "{screen}");
            for control in controls {
                let is_in_reach =
                    control.width.min(control.height) >= 16.0 && control.x + control.width <= MIN_SIZE.width;
                assert!(is_in_reach, "{screen}: {control:?}");
            }
        }
    }
}

#[test]
fn emoji_and_letters_that_no_font_has_leave_a_mark() {
    for letter in ["🎉", "👍", "한", "\u{10FFFD}"] {
        let picture = Offscreen::<()>::new(widgets::plain(letter).width(Fill), Size::new(40.0, 40.0)).draw();
        assert!(picture.colours() > 1, "{letter} is blank");
    }
}
