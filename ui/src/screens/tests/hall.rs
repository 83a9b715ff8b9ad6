//! Hosting, entering and running a tournament by clicks, against real nodes.

use std::time::Duration;

use iced::{keyboard::key::Named, widget::Id};
use parlor_engine::{
    games::{GameId, Rules},
    node::{Command, Join, Participation, Target, TournamentSnapshot},
    room::wire::Password,
    store::History,
    text::Title,
    tournament::{Format, HallView, Order, Programme},
};

use super::{Window, evening::room_when};
use crate::{
    app::Message,
    screens::{home, tournament::setup},
};

impl Window {
    pub(super) async fn hall_when(&self, holds: impl Fn(&HallView) -> bool) -> TournamentSnapshot {
        let mut tournaments = self.node.handle().tournaments();
        let found = tournaments.wait_for(|snapshot| snapshot.hall.as_ref().is_some_and(&holds));
        tokio::time::timeout(Duration::from_secs(30), found).await.unwrap().unwrap().clone()
    }

    pub(super) async fn resign(&self) {
        let room = room_when(&self.node, |room| room.playing().is_some()).await;
        let request = room.playing().unwrap().request(parlor_engine::games::Action::Resign).unwrap();
        self.node.handle().send(Command::Request(request));
    }

    fn type_into(&mut self, field: &'static str, text: &str) {
        self.interact(|screen| {
            screen.click(Id::new(field)).unwrap();
            screen.typewrite(text);
            screen.tap_key(Named::Enter);
        });
    }
}

/// A Gomoku tournament that has not started.
pub(super) async fn gather(organiser: &Window, format: Format, plays: bool, entrants: &[&Window]) {
    let mut programme = Programme::new(Title::new("Cup"), vec![Rules::standard(GameId::Gomoku)]);
    programme.format = format;
    organiser.node.handle().take_part(Participation::Organise {
        lets_phones_join: false,
        programme,
        password: Password::default(),
        plays,
    });
    let addresses = organiser.hall_when(|_| true).await.addresses;
    for entrant in entrants {
        let target = Target::Address(addresses.to_vec());
        let join = Join { target, watch: false, password: Password::default(), patience: Duration::ZERO };
        entrant.node.handle().take_part(Participation::Enter(join));
        entrant.hall_when(|hall| hall.me.is_some()).await;
    }
}

#[tokio::test]
async fn three_clicks_run_it_and_one_enters_it() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Window::open(name, "hall-clicks"));
    ann.click("Host a tournament").await;
    ann.click("Create the tournament").await;
    bo.see("Organising a tournament").await;
    assert!(!bo.has("Challenge"));
    bo.click("Enter").await;
    bo.see("You are in").await;
    ann.see("2 have entered").await;
    ann.click("Start").await;

    bo.see("You play Ann").await;
    ann.see("Your turn").await;
    bo.click("Resign").await;
    bo.click("Yes, resign").await;
    // The podium follows the table's result with no click.
    ann.see("You have won your table").await;
    ann.see("You win the tournament!").await;
    bo.see("Ann wins the tournament").await;
    assert!(bo.has("Export as CSV"));
}

#[tokio::test]
async fn games_night_has_a_stage_for_each_game_in_the_order_of_the_clicks() {
    let mut ann = Window::open("Ann", "hall-night");
    ann.click("Host a tournament").await;
    ann.click("Games night").await;
    ann.click("I only organise").await;
    // The first screen behind the form has tiles with the same names.
    for game in [GameId::Tron, GameId::Battleship] {
        let pick = home::Message::Setup(setup::Message::Pick(game));
        let _ = ann.app.update(Message::Home(pick));
    }
    assert!(ann.has("3 stages"));
    ann.click("Create the tournament").await;
    let hall = ann.hall_when(|_| true).await.hall.unwrap();
    let games: Vec<_> = hall.tournament.programme().games.iter().map(Rules::game).collect();
    assert_eq!((games, hall.me), (vec![GameId::Gomoku, GameId::Tron, GameId::Battleship], None));
}

#[tokio::test]
async fn organiser_s_pause_announcement_and_result_reach_a_table() {
    let [mut org, mut ann, bo, cy] = ["Org", "Ann", "Bo", "Cy"].map(|name| Window::open(name, "hall-orders"));
    gather(&org, Format::Swiss, false, &[&ann, &bo, &cy]).await;
    org.click("Start").await;
    ann.see("Your turn").await;

    org.click("Pause").await;
    ann.see("The tournament is paused. The clocks stand still.").await;
    org.click("Announce").await;
    org.type_into("announcement", "Pizza");
    ann.see("Pizza").await;
    org.click("Go on").await;
    org.click("Decide").await;
    org.click("Bo wins").await;
    org.click("Set the result").await;

    ann.see("set by the organiser").await;
    for button in ["Pause", "Announce", "Change", "End early", "Start it now"] {
        org.see(button).await;
        assert!(!ann.has(button), "{button}");
    }
}

#[tokio::test]
async fn entrant_with_a_bye_watches_a_table_sits_out_and_withdraws() {
    let [mut ann, bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| Window::open(name, "hall-bye"));
    gather(&ann, Format::Swiss, true, &[&bo, &cy]).await;
    ann.click("Start").await;
    cy.see("You have a bye, which gives a full point").await;
    cy.click("Watch").await;
    cy.see("Ann's turn").await;
    cy.click("‹ Standings").await;

    cy.click("Sit a stage out").await;
    ann.click("Standings").await;
    ann.see("sits the next stage out").await;
    cy.click("Withdraw").await;
    cy.click("Yes, withdraw").await;
    ann.see("withdrawn").await;
    ann.click("Back to my table").await;
    ann.see("Your turn").await;
}

#[tokio::test]
async fn knockout_shows_its_bracket_and_an_entrant_takes_over_from_an_organiser_who_has_left() {
    let [mut org, mut ann, bo, mut cy] =
        ["Org", "Ann", "Bo", "Cy"].map(|name| Window::open(name, "hall-left"));
    gather(&org, Format::Knockout, false, &[&ann, &bo, &cy]).await;
    org.click("Start").await;
    ann.see("Final").await;
    cy.see("You play Bo").await;
    org.click("‹ Leave").await;
    org.click("Leave the tournament").await;
    org.see("Unfinished tournament: Cup").await;

    ann.click("Take over").await;
    ann.click("Yes, take over").await;
    ann.see("End early").await;
    cy.resign().await;
    ann.see("Likely next: Bo").await;
}

#[tokio::test]
async fn entrant_who_leaves_and_enters_again_keeps_their_earlier_games() {
    let [mut ann, mut bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Window::open(name, "hall-again"));
    gather(&ann, Format::Swiss, true, &[&bo, &cy]).await;
    ann.click("Start").await;
    bo.resign().await;
    bo.hall_when(|hall| hall.tournament.is_between_stages()).await;
    ann.node.handle().order(Order::Pause(true));
    bo.click("‹ Standings").await;
    bo.click("‹ Leave").await;
    bo.click("Leave the tournament").await;
    bo.see("Host a room").await;
    bo.click("Enter").await;
    bo.hall_when(|hall| hall.me.is_some()).await;
    ann.node.handle().order(Order::End);
    bo.hall_when(|hall| hall.tournament.is_over()).await;

    drop(bo.node);
    let history = History::open(bo.home.path()).unwrap();
    let past = history.tournaments().unwrap().remove(0);
    assert!(past.tournament.is_over());
    assert_eq!(history.rounds_in(&past).unwrap().len(), 1);
}
