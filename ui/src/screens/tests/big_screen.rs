//! The big screen, the bracket and past tournaments, against real nodes.

use std::time::Duration;

use iced::Size;
use parlor_engine::{
    games::{GameId, Seat},
    node::Command,
    room::{
        evening::{self, Goal},
        wire::Request,
    },
    text::Chat,
    tournament::{Format, Order},
};

use super::{
    Window,
    evening::{host, join, play_round, room_when},
    hall::gather,
};
use crate::{
    app::Message,
    dialogs::Choice,
    games::{self, fixture},
    offscreen::Offscreen,
    screens::{big, records},
};

impl Window {
    /// Follows the node once.
    fn catch_up(&mut self) {
        let handle = self.node.handle();
        let (snapshot, tournaments) =
            (handle.snapshots().borrow().clone(), handle.tournaments().borrow().clone());
        let news = crate::feed::News { snapshot, tournaments, notices: Vec::new() };
        let _ = self.app.update(Message::News(Box::new(news)));
    }

    fn tell_big(&mut self, message: big::Message) {
        self.catch_up();
        let _ = self.app.update(Message::Big(message));
    }

    fn shows_big_screen(&self) -> bool {
        self.has("×")
    }
}

#[tokio::test]
async fn tournament_is_shown_from_its_gathering_to_its_podium() {
    let [mut org, ann, bo] = ["Org", "Ann", "Bo"].map(|name| Window::open(name, "big-cup"));
    gather(&org, Format::Swiss, false, &[&ann, &bo]).await;
    org.tell_big(big::Message::Open);
    org.see("Entered so far: 2").await;
    assert!(org.has("Ann") && org.has("Open Parlor on this network and click “Cup”."));

    org.click("Start").await;
    org.see("Table 1").await;
    org.hall_when(|hall| !hall.boards.is_empty()).await;
    org.node.handle().order(Order::Announce(Chat::new("Pizza is here")));
    org.see("Pizza is here").await;
    bo.resign().await;
    // The deciding board stays for a while.
    org.see("1 – 0").await;
    org.see("Ann wins").await;

    org.click("×").await;
    assert!(!org.shows_big_screen());
    org.hall_when(|hall| hall.boards.is_empty()).await;
}

#[tokio::test]
async fn it_gets_out_of_the_way_when_the_viewer_s_table_is_called() {
    let [mut ann, bo] = ["Ann", "Bo"].map(|name| Window::open(name, "big-called"));
    gather(&ann, Format::Swiss, true, &[&bo]).await;
    ann.tell_big(big::Message::Open);
    assert!(ann.shows_big_screen());
    ann.node.handle().order(Order::Start);
    ann.hall_when(|hall| hall.my_table().is_some()).await;
    ann.catch_up();
    assert!(!ann.shows_big_screen());
    ann.tell_big(big::Message::Open);
    assert!(!ann.shows_big_screen());
}

#[tokio::test]
async fn in_a_room_it_is_for_those_without_a_seat_and_leaves_the_queue() {
    let [mut ann, bo, mut cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| Window::open(name, "big-queue"));
    host(&ann.node, GameId::Gomoku, 0, evening::Format::default());
    for guest in [&bo, &cy, &di] {
        join(&guest.node, &ann.node, false).await;
    }
    ann.see("Di").await;
    assert!(!ann.has("Big screen"));
    room_when(&cy.node, |room| room.place_in_queue(room.me) == Some(1)).await;
    cy.click("Big screen").await;
    cy.see("Next: Di").await;

    di.node.handle().send(Command::Leave);
    room_when(&bo.node, |room| room.queue().is_empty()).await;
    bo.node.handle().send(Command::Request(Request::Stand));
    room_when(&cy.node, |room| room.lobby.occupant(Seat(1)).is_none()).await;
    cy.catch_up();
    assert!(cy.shows_big_screen());
    cy.node.handle().send(Command::Request(Request::Sit(Seat(1))));
    cy.see("I'm ready").await;
    assert!(!cy.shows_big_screen());
}

#[tokio::test]
async fn host_who_shows_it_holds_nobody_up_and_a_match_ends_on_the_podium() {
    let [mut ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Window::open(name, "big-host"));
    host(&ann.node, GameId::Gomoku, 0, evening::Format::new(Goal::Rounds(1), Default::default()));
    room_when(&ann.node, |_| true).await;
    ann.node.handle().send(Command::Request(Request::Stand));
    room_when(&ann.node, |room| room.my_seat().is_none()).await;
    for guest in [&bo, &cy] {
        join(&guest.node, &ann.node, false).await;
    }
    ann.click("Big screen").await;
    room_when(&ann.node, |room| room.lobby.seated().count() == 2 && !room.awaits_my_ready()).await;
    ann.catch_up();

    play_round(&ann.node, &cy.node).await;
    ann.see("1st").await;
    assert!(ann.has("Bo wins"));
    room_when(&ann.node, |room| !room.awaits_my_ready()).await;
}

#[test]
fn board_is_the_same_whoever_s_secrets_its_view_holds() {
    for &game in GameId::ALL {
        let picture = |viewer| {
            let round = fixture::room(game, *game.seats().end(), viewer).round.unwrap();
            Offscreen::new(games::exhibit::<()>(&round), Size::new(330.0, 210.0)).draw()
        };
        let public = picture(None);
        assert!(public.colours() > 2, "{game} is blank");
        assert!(picture(Some(Seat(0))) == public && picture(Some(Seat(1))) == public, "{game}");
    }
}

#[tokio::test]
async fn past_knockout_opens_to_its_bracket_its_games_and_a_spreadsheet() {
    let [mut ann, bo] = ["Ann", "=Bo"].map(|name| Window::open(name, "big-past"));
    gather(&ann, Format::Knockout, true, &[&bo]).await;
    ann.node.handle().order(Order::Start);
    bo.resign().await;
    ann.hall_when(|hall| hall.tournament.is_over()).await;
    ann.node.handle().send(Command::Leave);
    ann.see("Host a room").await;
    // The history is written on a thread of its own.
    for _ in 0..300 {
        ann.tell(records::Message::OpenHistory).await;
        if ann.has("1st of 2") && ann.has("Won") {
            break;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    ann.open_by_click("1st of 2").await;
    assert!(ann.has("Final") && ann.has("=Bo"));
    ann.open_by_click("Results").await;
    assert!(ann.has("Ann (1st) – =Bo (2nd)"));
    ann.open_by_click("Replay").await;
    assert!(!ann.has("YOUR GAMES"));
    ann.open_by_click(&parlor_assets::t!("back")).await;
    assert!(ann.has("YOUR GAMES"));

    let mut screen = ann.simulator();
    screen.click("Export as CSV").unwrap();
    let messages: Vec<_> = screen.into_messages().collect();
    let [Message::Records(records::Message::History(crate::screens::history::Message::Export(past)))] =
        &messages[..]
    else {
        panic!("{messages:?}")
    };
    let path = ann.home.path().join("cup.csv");
    ann.tell(records::Message::Export(past.clone(), Choice::File(path.clone()))).await;
    ann.tell(records::Message::Export(past.clone(), Choice::NoDialog)).await;
    let sheet = std::fs::read_to_string(path).unwrap();
    assert!(sheet.starts_with("\u{feff}place,name,"), "{sheet}");
    assert!(sheet.contains("\n1,Ann,") && sheet.contains("\n2,'=Bo,"), "{sheet}");
    assert_eq!(std::fs::read_to_string(ann.home.path().join("records/Cup-results-1.csv")).unwrap(), sheet);

    ann.open_by_click(&parlor_assets::t!("back")).await;
    assert!(ann.has("Tournaments"));
}
