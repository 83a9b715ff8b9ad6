//! The first screen: its list of rooms, the ways into a game, invitations, and the keyboard round dialogs.

use std::{sync::Arc, time::Duration};

use iced::{
    Point, Rectangle, Size,
    advanced::clipboard,
    futures::{FutureExt, StreamExt},
    keyboard::key::Named,
    widget::Id,
};
use iced_test::{
    Simulator,
    runtime::{Action, user_interface::Cache},
    simulator,
};
use parlor_engine::{
    games::{GameId, Level, Seat},
    node::{
        Command, Join, JoinError, Nearby, Notice, Place, SavedRoom, Setting, Snapshot, Social, Target, Visit,
    },
    protocol::{Kind, Password, Rejection},
    room::RoomView,
    store::{Comfort, Language},
};
use parlor_net::Service;

use super::{Window, actions, news, start_node};
use crate::{
    app::{App, Message},
    comfort,
    games::fixture,
    offscreen::Offscreen,
    scale::MIN_SIZE,
    screens::home,
    start::Start,
    window, words,
};

const PATIENCE: Duration = Duration::from_secs(30);

/// The advert of a full Tron room, in which the last rider leads.
pub(super) fn advert(number: u8, names: &[String]) -> Service {
    let totals: Vec<_> = (0..names.len()).map(|seat| (100 + seat).to_string()).collect();
    let fields = [
        ("v", "1".to_owned()),
        ("fp", format!("{number:02x}").repeat(32)),
        ("name", "Host".to_owned()),
        ("room", number.to_string()),
        ("title", format!("Room {number}")),
        ("game", "tron".to_owned()),
        ("players", names.len().to_string()),
        ("seats", names.len().to_string()),
        ("faces", "R56b4e9".repeat(names.len())),
        ("names", names.join("\t")),
        ("totals", totals.join(",")),
    ];
    Service {
        instance: number.to_string(),
        revision: 1,
        addresses: vec![([127, 0, 0, 1], 1).into()],
        fields: fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect(),
    }
}

fn riders(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Rider {number}")).collect()
}

impl Window {
    fn latest(&self) -> Snapshot {
        self.node.handle().snapshots().borrow().clone()
    }

    /// Shows the node's snapshot as `edit` leaves it.
    fn pretend(&mut self, edit: impl FnOnce(&mut Snapshot)) {
        let mut snapshot = self.latest();
        edit(&mut snapshot);
        let _ = self.app.update(news(snapshot, Vec::new()));
    }

    async fn snapshot_that(&self, is_so: impl FnMut(&Snapshot) -> bool) -> Snapshot {
        let mut snapshots = self.node.handle().snapshots();
        tokio::time::timeout(PATIENCE, snapshots.wait_for(is_so)).await.unwrap().unwrap().clone()
    }

    async fn room_that(&self, is_so: impl Fn(&RoomView) -> bool) -> RoomView {
        self.snapshot_that(|snapshot| snapshot.room().is_some_and(&is_so)).await.room().unwrap().clone()
    }

    /// Clicks one of the places that show `text`. The main area's come before the sidebar's, and a dialog's last.
    fn click_among(&mut self, text: &str, choose: fn(&[Rectangle]) -> Option<&Rectangle>) {
        let places = Offscreen::new(self.app.view(), window::SIZE).places_of(text);
        let Point { x, y } = choose(&places).unwrap_or_else(|| panic!("no {text:?}")).center();
        self.click_at(x, y);
    }

    fn click_last(&mut self, text: &str) {
        self.click_among(text, <[_]>::last);
    }
}

#[tokio::test]
async fn name_is_offered_until_one_is_typed_or_the_given_one_is_kept() {
    for (typed, name) in [("Linh", "Linh"), ("", "Ann")] {
        let mut ann = Window::open("Ann", "first-name");
        assert!(ann.has("What should friends call you?"));
        ann.interact(|screen| {
            screen.click(Id::new("first-name")).unwrap();
            screen.typewrite(typed);
        });
        ann.click(if typed.is_empty() { "Keep this name" } else { "Save" }).await;
        let named = ann.snapshot_that(|snapshot| snapshot.settings.name.is_some()).await;
        assert_eq!(named.name.as_str(), name);
        ann.pretend(|_| {});
        assert!(!ann.has("What should friends call you?"));
    }
}

#[test]
fn six_rooms_and_every_game_are_in_sight_on_a_small_laptop_in_every_language() {
    let mut ann = Window::open("Ann", "six-rooms");
    ann.pretend(|snapshot| {
        snapshot.nearby = Nearby::of((1..=6).map(|number| advert(number, &riders(8)))).into();
        snapshot.saved =
            [SavedRoom { lobby: fixture::room(GameId::Gomoku, 2, None).lobby, saved_ms: 0 }].into();
    });
    for language in Language::ALL {
        comfort::apply(Comfort { language, ..Comfort::default() });
        for size in [Size::new(1366.0, 700.0), Size::new(1280.0, 768.0)] {
            let mut screen = Offscreen::new(ann.app.view(), size);
            // A room's players are its lowest line, and the list ends above the next heading.
            let leaders = screen.places_of("Rider 8");
            let list_end = screen.places_of(&parlor_assets::t!("play-bots"))[0].y - 8.0;
            assert_eq!(leaders.len(), 6);
            assert!(leaders.iter().all(|line| bottom(*line) + 6.0 <= list_end), "{language:?} {size:?}");
            let about = screen.places_of(&parlor_assets::t!("about-game-tron"));
            assert!(bottom(about[0]) < size.height, "{language:?} {size:?}");
        }
    }
}

fn bottom(area: Rectangle) -> f32 {
    area.y + area.height
}

#[test]
fn room_shows_its_leaders_with_their_scores_and_counts_the_rest() {
    let mut ann = Window::open("Ann", "scores");
    ann.pretend(|snapshot| snapshot.nearby = Nearby::of([advert(1, &riders(8))]).into());
    let mut screen = Offscreen::new(ann.app.view(), MIN_SIZE);
    let lefts = ["Rider 8", "107", "Rider 7", "106", "4 more"].map(|text| screen.places_of(text)[0].x);
    assert!(lefts.is_sorted(), "{lefts:?}");
    assert_eq!(screen.places_of("Rider 1"), []);
}

#[tokio::test]
async fn watcher_takes_no_seat_and_no_place_in_the_queue_from_either_list() {
    let [mut ann, mut bo, mut cy, mut di, mut ed] =
        ["Ann", "Bo", "Cy", "Di", "Ed"].map(|name| Window::open(name, "ways-in"));
    ann.click("Gomoku").await;
    bo.click("Just watch").await;
    ann.room_that(|room| room.lobby.players.len() == 2).await;
    cy.click("Join").await;
    ann.room_that(|room| room.lobby.players.len() == 3).await;
    di.see("Join the queue").await;
    // The first in the sidebar, since later ones may be scrolled out of sight.
    di.click_among("Just watch", |places| places.get(1));
    ann.room_that(|room| room.lobby.players.len() == 4).await;
    ed.see("Join the queue").await;
    ed.click_among("Join the queue", |places| places.get(1));

    let room = ann.room_that(|room| room.lobby.players.len() == 5).await;
    let seated: Vec<_> = room.lobby.seated().map(|player| player.name.as_str()).collect();
    let queue: Vec<_> = room.queue().iter().map(|player| player.name.as_str()).collect();
    assert_eq!((seated, queue), (vec!["Ann", "Cy"], vec!["Ed"]));
}

/// Ann has challenged Bo to Battleship, in two clicks.
async fn challenge(lan_id: &str) -> (Window, Window) {
    let (mut ann, mut bo) = (Window::open("Ann", lan_id), Window::open("Bo", lan_id));
    bo.see("Ann").await;
    ann.click("Bo").await;
    assert!(ann.has("Challenge Bo"));
    ann.click_last("Battleship");
    bo.see("Ann challenges you to Battleship").await;
    ann.see("Waiting for Bo to accept your challenge").await;
    (ann, bo)
}

#[tokio::test]
async fn challenge_keeps_its_seat_from_strangers_and_opens_the_room_once_accepted() {
    let (ann, mut bo) = challenge("challenge").await;
    let Place::Room(visit) = ann.snapshot_that(|ann| ann.room().is_some()).await.place else {
        unreachable!()
    };
    let home = tempfile::tempdir().unwrap();
    let (stranger, mut notices) = start_node(&home, "Cy", "challenge");
    let target = Target::Address(visit.addresses.to_vec());
    let join = Join { target, watch: false, password: Password::default(), patience: Duration::ZERO };
    stranger.handle().send(Command::Join(join));
    let told = tokio::time::timeout(PATIENCE, notices.recv()).await.unwrap();
    let refusal = JoinError::Rejected(Rejection::NoRoom);
    assert!(
        matches!(&told, Some(Notice::Event(parlor_engine::node::Event::JoinFailed(why))) if *why == refusal),
        "{told:?}"
    );
    assert_eq!(bo.latest().nearby.rooms, []);

    bo.click("Accept").await;
    let room = bo.room_that(|room| room.lobby.seated().count() == 2).await;
    assert_eq!((room.lobby.game(), room.is_private()), (GameId::Battleship, false));
    // An address that was typed is called every two seconds from then on, and this one was not typed.
    assert_eq!(bo.latest().settings, ann.latest().settings);
}

#[tokio::test]
async fn challenger_is_told_of_a_refusal() {
    let (ann, mut bo) = challenge("refusal").await;
    bo.click("No, thanks").await;
    let mail = ann.snapshot_that(|ann| ann.mail.unread() == 1).await.mail;
    assert_eq!(mail.threads.values().next().unwrap().messages[0].text.as_str(), "No, thanks");
    bo.snapshot_that(|bo| bo.mail.invitations.is_empty()).await;
}

#[tokio::test]
async fn challenge_to_someone_who_goes_meanwhile_is_called_off() {
    let mut ann = Window::open("Ann", "gone");
    ann.pretend(|snapshot| snapshot.nearby = Nearby::of([advert(1, &riders(2))]).into());
    ann.click_last("Host");
    assert!(ann.has("Challenge Host"));
    ann.pretend(|_| {});
    assert!(!ann.has("Cancel") && ann.has("The person you were challenging is no longer nearby."));
}

#[tokio::test]
async fn two_clicks_start_a_private_game_against_bots_of_the_chosen_level() {
    for level in Level::ALL {
        let mut ann = Window::open("Ann", "bots");
        ann.node.handle().set(Setting::Knows(GameId::Tron));
        ann.snapshot_that(|snapshot| snapshot.settings.knows(GameId::Tron)).await;
        ann.click("Play against bots").await;
        ann.click_last(&words::capitalised(&words::level(level)));
        let room = ann.room_that(|room| room.playing().is_some()).await;
        let kinds: Vec<_> = room.lobby.seated().skip(1).map(|player| player.kind.clone()).collect();
        assert_eq!(kinds, [Kind::Bot(level), Kind::Bot(level), Kind::Bot(level)]);
        assert!(room.is_private());
    }
}

#[tokio::test]
async fn game_against_bots_outlives_the_window_and_stays_private() {
    for game in [GameId::PaoDeKuai, GameId::Tron] {
        let mut ann = Window::open("Ann", "resume");
        let _ = ann.app.update(Message::Home(home::Message::PlayBots(game, Level::Easy)));
        let before = ann.room_that(|room| room.playing().is_some()).await;
        let Window { app, node, home } = ann;
        drop((app, node));

        let (node, notices) = start_node(&home, "Ann", "resume");
        let mut ann = Window { app: App::boot(node.handle().clone(), notices, Start::Home).0, node, home };
        ann.click("Resume").await;
        let after = ann.room_that(|room| room.playing().is_some()).await;
        assert!(after.is_private(), "{game}");
        assert_eq!(
            (after.lobby.id, after.round.unwrap().info.lineup),
            (before.lobby.id, before.round.unwrap().info.lineup)
        );
    }
}

#[tokio::test]
async fn invitation_covers_no_control_at_home_or_at_any_table() {
    let (mut ann, mut bo) = (Window::open("Ann", "strip"), Window::open("Bo", "strip"));
    ann.click("Gomoku").await;
    let to = ann.snapshot_that(|ann| !ann.nearby.people.is_empty()).await.nearby.people[0].fingerprint;
    ann.node.handle().send(Command::Social(Social::Invite(to)));
    bo.see("Ann invites you to Gomoku").await;

    let tables = GameId::ALL.iter().map(|&game| {
        let room = Arc::new(fixture::room(game, *game.seats().end(), Some(Seat(0))));
        Place::Room(Visit { room, addresses: [].into(), ping: None, trouble: None })
    });
    for place in tables.chain([Place::Home]) {
        bo.pretend(|snapshot| snapshot.place = place);
        let controls = Offscreen::new(bo.app.view(), MIN_SIZE).controls();
        let [others @ .., accept, decline] = &controls[..] else { panic!("no answers") };
        assert!(bottom(*decline) <= MIN_SIZE.height && accept.y == decline.y);
        assert!(others.iter().all(|control| bottom(*control) <= accept.y), "{others:?} {accept:?}");
    }
    let mut screen = Simulator::with_size(window::settings(), MIN_SIZE, bo.app.view());
    assert!(screen.find("No, thanks").unwrap().bounds().y > MIN_SIZE.height - 48.0);
}

/// Presses keys in a window whose widgets keep their state from one view to the next, as real ones do.
struct Keyboard {
    window: Window,
    widgets: Cache,
}

impl Keyboard {
    fn press(&mut self, key: Named) {
        let events: Vec<_> = simulator::tap_key(key, None).collect();
        let mut screen =
            Offscreen::after(std::mem::take(&mut self.widgets), self.window.app.view(), window::SIZE);
        let mut messages = screen.feed(&events, Point::ORIGIN, &mut clipboard::Null);
        self.widgets = screen.into_cache();
        // The window's subscription would pass these on.
        if let (Named::Escape | Named::F1 | Named::F10, iced::Event::Keyboard(event)) = (key, &events[0]) {
            messages.push(Message::Key(event.clone()));
        }
        for message in messages {
            let mut actions = actions(self.window.app.update(message));
            let mut screen =
                Offscreen::after(std::mem::take(&mut self.widgets), self.window.app.view(), window::SIZE);
            while let Some(Some(Action::Widget(mut operation))) = actions.next().now_or_never() {
                screen.operate(&mut operation);
            }
            self.widgets = screen.into_cache();
        }
    }

    /// The focused control, once the window has been drawn.
    fn focus(&mut self) -> Option<Rectangle> {
        let mut screen =
            Offscreen::after(std::mem::take(&mut self.widgets), self.window.app.view(), window::SIZE);
        let redraw = iced::Event::Window(iced::window::Event::RedrawRequested(std::time::Instant::now()));
        screen.feed(&[redraw], Point::ORIGIN, &mut clipboard::Null);
        let focus = screen.focused();
        self.widgets = screen.into_cache();
        focus
    }

    fn tab_to(&mut self, label: &str) -> Option<Rectangle> {
        let label = Offscreen::new(self.window.app.view(), window::SIZE).places_of(label)[0].center();
        (0..40).find_map(|_| {
            self.press(Named::Tab);
            self.focus().filter(|control| control.contains(label))
        })
    }
}

#[tokio::test]
async fn every_dialog_takes_the_focus_and_gives_it_back_to_where_it_was() {
    let room = fixture::room(GameId::Gomoku, 2, Some(Seat(0)));
    for (room, button, key) in [
        (None, "Profile", Named::Enter),
        (None, "Join by address", Named::Enter),
        (None, "Quick match", Named::F10),
        (Some(&room), "Rules", Named::Enter),
        (Some(&room), "Rules", Named::F1),
        (Some(&room), "Rules", Named::F10),
    ] {
        let mut keyboard = Keyboard { window: Window::open("Ann", "focus"), widgets: Cache::new() };
        keyboard.window.show(room.cloned());
        let before = keyboard.tab_to(button);
        assert!(before.is_some(), "{button}");
        keyboard.press(key);
        assert_ne!(keyboard.focus(), before, "{button} {key:?}");
        keyboard.press(Named::Tab);
        keyboard.press(Named::Escape);
        assert_eq!(keyboard.focus(), before, "{button} {key:?}");
    }
}

#[tokio::test]
async fn settings_over_a_dialog_give_the_focus_back_layer_by_layer_and_another_screen_gets_none() {
    let mut keyboard = Keyboard { window: Window::open("Ann", "layers"), widgets: Cache::new() };
    let on_screen = keyboard.tab_to("Quick match");
    keyboard.press(Named::Enter);
    let in_dialog = keyboard.tab_to("Cancel");
    keyboard.press(Named::F10);
    assert_eq!(keyboard.focus(), None);
    for expected in [in_dialog, on_screen] {
        keyboard.press(Named::Escape);
        assert!(expected.is_some() && keyboard.focus() == expected);
    }

    keyboard.press(Named::Enter);
    keyboard.focus();
    keyboard.window.show(Some(fixture::room(GameId::Gomoku, 2, Some(Seat(0)))));
    assert_eq!(keyboard.focus(), None);
}
