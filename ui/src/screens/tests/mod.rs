//! Clicks on the real screens, with no display, against real nodes on loopback.

mod any_text;
mod big_screen;
pub(crate) mod evening;
mod faces;
mod hall;
mod history;
mod home;
mod learning;
mod phones;
mod records;
mod riding;
mod tables;

use std::time::Duration;

use iced::{
    Event, Point, Task,
    advanced::input_method::Event as Ime,
    futures::{Stream, StreamExt, stream},
    keyboard::key::Named,
    widget::Id,
};
use iced_test::{
    Simulator,
    runtime::{Action, task},
    simulator,
};
use parlor_engine::{
    Scope,
    games::GameId,
    node::{self, Network, Node, Place, Snapshot, Visit},
    protocol::{Hello, Rejection, Reply, Request, Tint},
    room::{Outlook, RoomView, Wait},
    store::{Comfort, Profile},
    text::{Chat, Name},
};
use parlor_net::{Endpoint, Identity, frame};
use tempfile::TempDir;
use tokio::sync::mpsc;

use crate::{
    app::{App, Message},
    feed::News,
    games::fixture,
    offscreen::{Offscreen, Picture},
    screens::{room, tournament},
    start::Start,
    window,
};

/// What iced's runtime would be asked to do for `task`.
fn actions(task: Task<Message>) -> impl Stream<Item = Action<Message>> + Unpin {
    stream::iter(task::into_stream(task)).flatten()
}

/// News from outside any tournament.
fn news(snapshot: Snapshot, events: Vec<node::Event>) -> Message {
    let notices = events.into_iter().map(node::Notice::Event).collect();
    Message::News(Box::new(News { snapshot, tournaments: Default::default(), notices }))
}

pub(crate) fn start_node(home: &TempDir, name: &str, lan_id: &str) -> (Node, mpsc::Receiver<node::Notice>) {
    let network = Network { scope: Scope::Loopback, lan_id: format!("{lan_id}-{}", std::process::id()) };
    Node::start_with_notices(Profile::open(Some(home.path())).unwrap(), Some(Name::new(name)), network)
        .unwrap()
}

struct Window {
    app: App,
    node: Node,
    home: TempDir,
}

impl Window {
    fn open(name: &str, lan_id: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (node, events) = start_node(&home, name, lan_id);
        Self { app: App::boot(node.handle().clone(), events, Start::Home).0, node, home }
    }

    fn simulator(&self) -> Simulator<'_, Message> {
        Simulator::with_size(window::settings(), window::SIZE, self.app.view())
    }

    /// Follows the node until `text` is on screen.
    async fn see(&mut self, text: &str) {
        let mut snapshots = self.node.handle().snapshots();
        let deadline = tokio::time::Instant::now() + Duration::from_secs(30);
        loop {
            let snapshot: Snapshot = snapshots.borrow_and_update().clone();
            let tournaments = self.node.handle().tournaments().borrow().clone();
            let news = News { snapshot, tournaments, notices: Vec::new() };
            let _ = self.app.update(Message::News(Box::new(news)));
            if self.has(text) {
                return;
            }
            assert!(tokio::time::Instant::now() < deadline, "{text:?} never showed");
            // A result comes with time alone.
            if tokio::time::timeout(Duration::from_millis(100), snapshots.changed()).await.is_err() {
                let _ = self.app.update(Message::Room(room::Message::Tick));
                let _ = self.app.update(Message::Hall(tournament::hall::Message::Tick));
            }
        }
    }

    fn interact(&mut self, act: impl FnOnce(&mut Simulator<'_, Message>)) {
        let mut screen = self.simulator();
        act(&mut screen);
        for message in screen.into_messages().collect::<Vec<_>>() {
            let _ = self.app.update(message);
        }
    }

    async fn click(&mut self, text: &str) {
        self.see(text).await;
        self.interact(|screen| drop(screen.click(text).unwrap()));
    }

    fn has(&self, text: &str) -> bool {
        self.simulator().find(text).is_ok()
    }

    /// Runs `task`, but not the tasks that its messages lead to.
    async fn finish(&mut self, task: Task<Message>) {
        let mut actions = actions(task);
        while let Some(action) = actions.next().await {
            if let Action::Output(message) = action {
                let _ = self.app.update(message);
            }
        }
    }

    fn picture(&self) -> Picture {
        Offscreen::new(self.app.view(), window::SIZE).draw()
    }

    fn is_drawn(&self) -> bool {
        self.picture().colours() > 1
    }

    /// As if a host had sent `room`; `None` is the home screen.
    fn show(&mut self, room: Option<RoomView>) {
        let mut snapshot = self.node.handle().snapshots().borrow().clone();
        snapshot.place = room.map_or(Place::Home, |room| {
            Place::Room(Visit { room: room.into(), addresses: [].into(), ping: None, trouble: None })
        });
        let _ = self.app.update(news(snapshot, Vec::new()));
    }

    fn click_at(&mut self, x: f32, y: f32) {
        self.interact(|screen| {
            screen.point_at(Point::new(x, y));
            screen.simulate(simulator::click());
        });
    }
}

#[tokio::test]
async fn one_click_hosts_one_joins_and_a_round_is_played() {
    let (mut ann, mut bo) = (Window::open("Ann", "round"), Window::open("Bo", "round"));
    bo.see("No rooms yet").await;
    ann.click("Gomoku").await;
    bo.click("Ann's table").await;
    bo.click("I'm ready").await;
    ann.click("Start").await;
    ann.see("Your turn").await;
    ann.click_at(342.0, 428.0);
    bo.click("Moves").await;
    bo.see("Ann played h8").await;
    bo.click("Resign").await;
    bo.click("Yes, resign").await;
    ann.see("You win!").await;
    ann.click("Rematch").await;
    bo.click("Rematch").await;
    bo.see("Your turn").await;
}

#[tokio::test]
async fn composed_text_reaches_a_peer() {
    let (mut ann, mut bo) = (Window::open("Ann", "ime"), Window::open("Bo", "ime"));
    ann.click("Gomoku").await;
    bo.click("Ann's table").await;
    ann.see("Bo arrived").await;
    for (typed, shown) in [("Tie\u{302}\u{301}n le\u{302}n", "Tiến lên"), ("跑得快", "跑得快")] {
        let mut screen = ann.simulator();
        screen.click(Id::new("chat")).unwrap();
        screen.simulate(
            [Ime::Preedit("x".into(), None), Ime::Preedit(String::new(), None), Ime::Commit(typed.into())]
                .map(Event::InputMethod),
        );
        screen.tap_key(Named::Enter);
        let messages: Vec<_> =
            screen.into_messages().filter(|message| matches!(message, Message::Room(_))).collect();
        assert!(
            matches!(
                messages[..],
                [
                    Message::Room(room::Message::Sidebar(room::SidebarMessage::Type(_))),
                    Message::Room(room::Message::Sidebar(room::SidebarMessage::Send))
                ]
            ),
            "{messages:?}"
        );
        for message in messages {
            let _ = ann.app.update(message);
        }
        bo.see(shown).await;
    }
}

#[tokio::test]
async fn language_switches_live_and_the_network_check_opens() {
    let mut ann = Window::open("Ann", "language");
    let _ = ann.app.update(Message::Settings(super::settings::Message::Open));
    ann.click("Русский").await;
    ann.see("Язык").await;
    ann.click("English").await;
    ann.click("Close").await;
    ann.click("Can't see your friends?").await;
    ann.see("Checking the network…").await;
}

#[test]
fn another_line_up_under_the_same_round_number_gets_a_new_table() {
    let mut ann = Window::open("Ann", "line-up");
    // Or two pictures of one deal would differ.
    crate::comfort::apply(Comfort { reduced_motion: true, ..Comfort::default() });
    for &game in GameId::ALL {
        let first = fixture::room(game, *game.seats().start(), None);
        let mut second = fixture::room(game, *game.seats().end(), None);
        second.round.as_mut().unwrap().info.lineup.reverse();

        ann.show(Some(second.clone()));
        let fresh = ann.picture();
        ann.show(None);
        ann.show(Some(first));
        assert!(ann.is_drawn());
        ann.show(Some(second));
        assert!(ann.picture() == fresh, "{game} kept something of the first round");
        ann.show(None);
    }
}

#[tokio::test]
async fn window_says_when_its_node_has_ended_and_offers_to_quit() {
    let home = tempfile::tempdir().unwrap();
    let (node, events) = start_node(&home, "Ann", "ended");
    let (mut app, boot) = App::boot(node.handle().clone(), events, Start::Home);
    drop(node);

    let mut boot = actions(boot);
    let mut messages = Vec::new();
    while messages.is_empty() {
        let Some(Action::Output(message)) = boot.next().await else { panic!("the window never said so") };
        let _ = app.update(message);
        let mut screen = Simulator::with_size(window::settings(), window::SIZE, app.view());
        if screen.find("Parlor has stopped working").is_ok() {
            screen.click("Quit").unwrap();
            messages.extend(screen.into_messages());
        }
    }
    let quitting = Task::batch(messages.into_iter().map(|message| app.update(message)));
    assert!(matches!(actions(quitting).next().await, Some(Action::Exit)));
}

#[tokio::test]
async fn host_is_told_who_must_update_before_a_change_of_game_puts_them_out() {
    let mut ann = Window::open("Ann", "outdated");
    ann.click("Gomoku").await;
    ann.see("‹ Leave").await;
    let Place::Room(visit) = ann.node.handle().snapshots().borrow().place.clone() else { panic!("no room") };
    let endpoint = Endpoint::bind(Identity::generate().unwrap(), Scope::Loopback).unwrap();
    let (link, mut inbox) = endpoint.dial(&visit.addresses, None).await.unwrap();
    let hello = Hello::new(Name::new("Bo"), Tint::PALETTE[1]);
    link.send(&frame::encode(&Hello { games: vec!["gomoku".into()], ..hello }));
    ann.see("Bo").await;

    ann.click("Change game").await;
    ann.click("Battleship").await;
    assert!(ann.has(&parlor_assets::t!("confirm-rules-hint", names = "Bo")));
    ann.click("Cancel").await;
    ann.click("Change game").await;
    ann.click("Battleship").await;
    ann.click("Change anyway").await;
    let told = Reply::Rejected(Rejection::UnknownGame);
    while frame::decode::<Reply>(&inbox.next(1 << 20).await.unwrap()).unwrap() != told {}
}

#[tokio::test]
async fn someone_left_alone_is_told_whom_they_wait_for_and_gets_the_choice_after_the_grace() {
    let mut ann = Window::open("Ann", "waiting");
    ann.click("Gomoku").await;
    ann.see("Ann's table").await;
    // The card takes the place of the line only after a few seconds.
    tokio::time::sleep(Duration::from_secs(4).saturating_sub(ann.node.handle().clock().elapsed())).await;
    let mut wait = Wait::default();
    wait.absent = vec![Name::new("Bo"), Name::new("Cy")];
    wait.is_mid_round = true;
    for (until, has_choice) in [(Duration::from_hours(1), false), (Duration::ZERO, true)] {
        wait.until = until;
        let mut outlook = Outlook::default();
        outlook.wait = Some(wait.clone());
        let _ = ann.app.update(Message::Outlook(outlook));
        assert!(ann.has("Waiting for Bo, Cy…"));
        assert_eq!(
            ["Let bots finish", "Keep waiting", "End the game"].map(|text| ann.has(text)),
            [has_choice; 3]
        );
    }
    ann.click("Keep waiting").await;
    assert!(!ann.has("End the game"));
    ann.click("Choices").await;
    ann.click("End the game").await;
    ann.see("Host a room").await;
}

#[tokio::test]
async fn title_is_sent_once_the_host_has_finished_typing() {
    let mut ann = Window::open("Ann", "typing");
    ann.click("Gomoku").await;
    ann.see("Ann's table").await;
    let mut tell = |message| drop(ann.app.update(Message::Room(message)));
    for typed in ["D", "De", "Den"] {
        tell(room::Message::Details(room::DetailsMessage::TypeTitle(typed.into())));
    }
    tell(room::Message::Details(room::DetailsMessage::FinishTyping(Some(2))));
    // Requests keep their order, so by the time that this shows, any title before it would have.
    tell(room::Message::Request(Request::Say(Chat::new("marker"))));
    let mut snapshots = ann.node.handle().snapshots();
    let has_marker = |snapshot: &Snapshot| snapshot.room().is_some_and(|room| room.log.len() > 1);
    let title = snapshots.wait_for(has_marker).await.unwrap().room().unwrap().lobby.title.to_string();
    assert_eq!(title, "Ann's table");
    let _ =
        ann.app.update(Message::Room(room::Message::Details(room::DetailsMessage::FinishTyping(Some(3)))));
    snapshots
        .wait_for(|snapshot| snapshot.room().is_some_and(|room| room.lobby.title.as_str() == "Den"))
        .await
        .unwrap();
}
