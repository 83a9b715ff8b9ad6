//! Matches, the queue, the host's powers, talk and closing, by clicks in real rooms.

use std::time::Duration;

use iced::{
    futures::StreamExt,
    keyboard::{self, Key, key},
};
use iced_test::runtime::Action;
use parlor_engine::{
    games::{self, GameId, Rules},
    node::{Command, Event, Join, Node, Opening, Place, Snapshot, Target},
    room::{
        self, Plan, Policy, RoomView,
        evening::{Format, Goal, Phrase, Rotation},
        wire::{Password, Refusal, Request},
    },
    text::{Name, Title},
};

use super::{Window, actions, news, start_node};
use crate::{app::Message, screens::people};

pub(crate) async fn room_when(node: &Node, holds: impl Fn(&RoomView) -> bool) -> RoomView {
    let mut snapshots = node.handle().snapshots();
    let found = snapshots.wait_for(|snapshot: &Snapshot| snapshot.room().is_some_and(&holds));
    let snapshot = tokio::time::timeout(Duration::from_secs(30), found).await.unwrap().unwrap();
    snapshot.room().unwrap().clone()
}

pub(crate) fn host(node: &Node, game: GameId, bots: u8, format: Format) {
    let policy = Policy { pace: Duration::ZERO, ..Policy::default() };
    let plan = Plan {
        title: Title::new("Den"),
        rules: Rules::standard(game),
        password: Password::default(),
        bots,
        policy,
    };
    node.handle().host(plan, Opening::new(format));
}

pub(super) async fn join(guest: &Node, host: &Node, watch: bool) {
    room_when(host, |_| true).await;
    let Place::Room(visit) = host.handle().snapshots().borrow().place.clone() else { panic!("no room") };
    let target = Target::Address(visit.addresses.to_vec());
    let join = Join { target, watch, password: Password::default(), patience: Duration::ZERO };
    guest.handle().send(Command::Join(join));
    room_when(guest, |_| true).await;
}

/// Deals at once, and has `loser` resign.
pub(super) async fn play_round(host: &Node, loser: &Node) {
    let before = room_when(host, |room| room.playing().is_none()).await;
    host.handle().send_extension(before.start_anyway().into());
    let room = room_when(loser, |room| room.playing().is_some()).await;
    let round = room.playing().unwrap();
    loser.handle().send(Command::Request(round.request(games::Action::Resign).unwrap()));
    let is_over = |room: &RoomView| {
        room.round
            .as_ref()
            .is_some_and(|last| last.info.number == round.info.number && last.outcome().is_some())
    };
    room_when(host, is_over).await;
    room_when(loser, is_over).await;
}

/// As its host and winner sees it.
pub(super) async fn finished_match(names: [Name; 2]) -> RoomView {
    let homes = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
    let (ann, _notices) = start_node(&homes[0], names[0].as_str(), "finished");
    let (bo, _notices) = start_node(&homes[1], names[1].as_str(), "finished");
    host(&ann, GameId::Gomoku, 0, Format::new(Goal::Rounds(1), Rotation::None));
    join(&bo, &ann, false).await;
    play_round(&ann, &bo).await;
    room_when(&ann, |room| room.sheet().is_finished()).await
}

/// Ann hosts Gomoku, and Bo sits opposite.
async fn duel(lan_id: &str, format: Format) -> (Window, Window) {
    let (mut ann, mut bo) = (Window::open("Ann", lan_id), Window::open("Bo", lan_id));
    host(&ann.node, GameId::Gomoku, 0, format);
    join(&bo.node, &ann.node, false).await;
    ann.see("Bo arrived").await;
    bo.see("I'm ready").await;
    (ann, bo)
}

impl Window {
    pub(super) fn hear(&mut self, event: room::Event) {
        let snapshot = self.node.handle().snapshots().borrow().clone();
        let _ = self.app.update(news(snapshot, vec![Event::Room(event)]));
    }

    fn open_menu_of(&mut self, name: &str) {
        let snapshot = self.node.handle().snapshots().borrow().clone();
        let id = snapshot
            .room()
            .unwrap()
            .lobby
            .players
            .iter()
            .find(|player| player.name.as_str() == name)
            .unwrap()
            .id;
        let open = super::room::Message::Open(super::room::Dialog::Seat(id));
        let _ = self.app.update(Message::Room(open));
    }

    async fn exits_on_close(&mut self) -> bool {
        actions(self.app.update(Message::CloseRequested))
            .any(async |action| matches!(action, Action::Exit))
            .await
    }
}

#[tokio::test]
async fn match_is_chosen_played_and_ends_on_the_podium() {
    let (mut ann, mut bo) = duel("podium", Format::default()).await;
    ann.click("Match and seats").await;
    ann.click("1").await;
    ann.click("Close").await;
    bo.see("Usual rules · 1 round").await;
    assert!(bo.has("Match: 1 round"));
    ann.click("Start anyway").await;
    bo.click("Resign").await;
    bo.click("Yes, resign").await;
    ann.click("See the podium").await;
    ann.see("You win the match!").await;
    bo.click("See the podium").await;
    assert!(bo.has("Ann wins the match") && bo.has("TOTAL"));
    ann.click("Play again").await;
    bo.click("Play again").await;
    bo.see("Your turn").await;
}

#[tokio::test]
async fn watcher_joins_the_queue_is_called_and_takes_the_losers_seat() {
    let (ann, mut bo) = duel("queue", Format::new(Goal::Open, Rotation::Last)).await;
    let mut cy = Window::open("Cy", "queue");
    join(&cy.node, &ann.node, true).await;
    Window::open("Di", "queue").see("Watching Gomoku").await;
    cy.click("Join the queue").await;
    cy.see("You are next").await;
    play_round(&ann.node, &bo.node).await;
    cy.see("Your seat is ready. You play the next round.").await;
    bo.click("Leave the queue").await;
    bo.see("You are watching").await;
    bo.click("Score sheet").await;
    assert!(bo.has("+1"));
}

#[tokio::test]
async fn spectator_is_not_told_that_a_deal_is_unverified() {
    let (ann, mut cy) = (Window::open("Ann", "verdict"), Window::open("Cy", "verdict"));
    host(&ann.node, GameId::Battleship, 1, Format::default());
    join(&cy.node, &ann.node, true).await;
    ann.node.handle().send(Command::Request(Request::Ready(true)));
    cy.see("round 1 · Battleship · Russian rules").await;
    let room = room_when(&ann.node, |room| room.playing().is_some()).await;
    ann.node.handle().send(Command::Request(room.playing().unwrap().request(games::Action::Resign).unwrap()));
    cy.see("Bot Ada wins").await;
    assert!(!cy.has("Fleets not verified · you were not part of it from the start"));
}

#[tokio::test]
async fn host_benches_a_guest_and_removes_them_without_a_ban() {
    let (mut ann, mut bo) = duel("powers", Format::default()).await;
    ann.open_menu_of("Bo");
    ann.click("Move to the bench").await;
    bo.see("You are just watching now.").await;
    ann.open_menu_of("Bo");
    ann.click("Remove").await;
    ann.click("Remove").await;
    bo.see("Host a room").await;
    join(&bo.node, &ann.node, false).await;
    bo.see("I'm ready").await;
}

#[tokio::test]
async fn change_of_game_keeps_the_turn_timer_and_guests_are_told_what_changed() {
    let (mut ann, mut bo) = duel("timer", Format::new(Goal::Score(5), Rotation::None)).await;
    ann.click("House rules").await;
    ann.click("30 s").await;
    ann.click("Close").await;
    bo.see("Turn timer: 30 s").await;
    for (game, summary) in
        [("Tron", "Usual rules · first to 5"), ("Pao De Kuai", "Usual rules · 30 s a turn")]
    {
        ann.click("Change game").await;
        ann.click(game).await;
        ann.see(summary).await;
    }
}

#[tokio::test]
async fn chat_raises_a_badge_and_a_bubble_and_t_reaches_it_from_any_tab() {
    let (_ann, mut bo) = duel("talk", Format::default()).await;
    bo.click("Nearby").await;
    parlor_assets::speak(["fr"]);
    bo.hear(room::Event::Chat { from: Name::new("Ann"), text: Phrase::GoodGame.chat() });
    assert!(bo.has("Belle partie") && bo.has("1"));
    let key = Key::Character("t".into());
    let _ = bo.app.update(Message::Key(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: key::Physical::Code(key::Code::KeyT),
        location: keyboard::Location::Standard,
        modifiers: keyboard::Modifiers::default(),
        text: None,
        repeat: false,
    }));
    assert!(bo.has("Oups") && !bo.has("1"));
}

#[tokio::test]
async fn inviting_from_the_nearby_tab_leads_back_to_the_chat() {
    let (mut ann, _bo) = duel("inviting", Format::default()).await;
    ann.click("Nearby").await;
    assert!(!ann.has("Good game"));
    let invite = people::Message::Invite(parlor_engine::Fingerprint([1; 32]));
    let _ = ann.app.update(Message::People(invite));
    assert!(ann.has("Good game"));
}

#[tokio::test]
async fn refusal_goes_with_the_turn_that_it_was_about() {
    let (mut ann, mut bo) = duel("toast", Format::default()).await;
    ann.click("Start anyway").await;
    bo.see("Ann's turn").await;
    bo.hear(room::Event::Refused(Refusal::Illegal(games::Illegal::NotPlaying)));
    let refusal = "You are not playing in this round.";
    assert!(bo.has(refusal));
    ann.see("Your turn").await;
    ann.click_at(342.0, 428.0);
    bo.see("Your turn").await;
    assert!(!bo.has(refusal));
}

#[tokio::test]
async fn host_on_auto_play_can_pause_a_match() {
    let (mut ann, bo) = duel("pause", Format::new(Goal::Rounds(3), Rotation::None)).await;
    ann.node.handle().send(Command::Request(Request::AutoPlay(true)));
    play_round(&ann.node, &bo.node).await;
    bo.node.handle().send(Command::Request(Request::Ready(true)));
    ann.click("Pause").await;
    ann.see("Everyone else is ready").await;
}

#[tokio::test]
async fn goal_that_a_match_has_reached_cannot_be_chosen() {
    let (mut ann, bo) = duel("reached", Format::new(Goal::Rounds(3), Rotation::None)).await;
    play_round(&ann.node, &bo.node).await;
    ann.see("Rating 1536? (+36)").await;
    ann.click("Pause").await;
    let _ = ann.app.update(Message::Room(super::room::Message::Open(super::room::Dialog::Format)));
    let mut screen = ann.simulator();
    for rounds in ["1", "20"] {
        screen.click(rounds).unwrap();
    }
    let chosen: Vec<_> = screen.into_messages().map(|message| format!("{message:?}")).collect();
    assert!(!chosen.iter().any(|message| message.contains("Rounds(1)")), "{chosen:?}");
    assert!(chosen.iter().any(|message| message.contains("Rounds(20)")), "{chosen:?}");
}

#[tokio::test]
async fn host_who_loses_their_seat_on_auto_play_is_told_why_and_sees_whose_turn_it_is() {
    let (mut ann, bo) = duel("idle", Format::default()).await;
    let cy = Window::open("Cy", "idle");
    ann.click("Start anyway").await;
    ann.see("Resign").await;
    join(&cy.node, &ann.node, false).await;
    ann.click("Auto-play").await;
    ann.see("Take over").await;
    let room = room_when(&bo.node, |room| room.playing().is_some()).await;
    bo.node.handle().send(Command::Request(room.playing().unwrap().request(games::Action::Resign).unwrap()));
    ann.see(&parlor_assets::t!("call-replaced")).await;
    ann.click("Start anyway").await;
    ann.see("Cy's turn").await;
    assert!(!ann.has("Take over"));
}

#[tokio::test]
async fn closing_asks_in_mid_round_only() {
    let (mut ann, mut bo) = duel("closing", Format::default()).await;
    assert!(bo.exits_on_close().await);
    ann.click("Start anyway").await;
    bo.see("Resign").await;
    assert!(!bo.exits_on_close().await);
    assert!(bo.has("You will lose this round."));
}

#[tokio::test]
async fn closing_saves_a_game_against_bots_without_asking() {
    let mut ann = Window::open("Ann", "saving");
    host(&ann.node, GameId::Gomoku, 1, Format::default());
    ann.click("Start").await;
    ann.see("Resign").await;
    assert!(ann.exits_on_close().await);
    let Window { node, home, .. } = ann;
    drop(node);
    let (node, _notices) = start_node(&home, "Ann", "saving");
    assert_eq!(node.handle().snapshots().borrow().saved.len(), 1);
}
