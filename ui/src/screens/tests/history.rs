//! What the history shows of rounds that are in a real profile.

use std::{sync::Arc, time::UNIX_EPOCH};

use parlor_engine::{
    Fingerprint,
    games::{GameId, Outcome, Seat},
    room::{RoomId, Tint, Who, Witnessed},
    store::Profile,
};
use tempfile::TempDir;

use super::{Window, news};
use crate::{games::fixture, screens::records};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A game, the places with ours first, and how long ago it ended.
type Past = (GameId, &'static [u8], u64);

/// Opens the history of a profile with these rounds, in which everyone had this colour.
async fn history_of(rounds: &[Past], tint: Tint) -> (Window, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = Profile::open(Some(folder.path())).unwrap();
    let now_ms = UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    for (number, &(game, places, age_ms)) in (1..).zip(rounds) {
        let seats = places.len() as u8;
        let mut info = fixture::room(game, seats, None).round.unwrap().info;
        info.number = number;
        for (entrant, key) in info.lineup.iter_mut().zip(1..) {
            entrant.who = Who::Person(Fingerprint([key; 32]));
            entrant.tint = tint;
        }
        let outcome = Outcome { places: places.into(), scores: vec![0; places.len()] };
        let record = Some(fixture::record(game, seats));
        profile
            .add_round(&Witnessed { room: RoomId(1), info, seat: Seat(0), outcome, record }, now_ms - age_ms);
    }
    let mut window = Window::open("Ann", "past-rounds");
    let mut snapshot = window.node.handle().snapshots().borrow().clone();
    let profiles = Arc::make_mut(&mut snapshot.profiles);
    profiles.folder = folder.path().into();
    // As a guest's, so that the log stays out of it.
    profiles.is_guest = true;
    let _ = window.app.update(news(snapshot, Vec::new()));
    window.tell(records::Message::OpenHistory).await;
    (window, folder)
}

impl Window {
    /// Clicks, and waits for what that reads from the disk.
    pub(super) async fn open_by_click(&mut self, text: &str) {
        let mut screen = self.simulator();
        screen.click(text).unwrap();
        for message in screen.into_messages().collect::<Vec<_>>() {
            let task = self.app.update(message);
            self.finish(task).await;
        }
    }

    fn top_of(&self, text: &str) -> f32 {
        self.simulator().find(text).unwrap_or_else(|_| panic!("{text:?} is not shown")).bounds().y
    }
}

#[tokio::test]
async fn history_opens_on_tonight_s_rounds_of_all_games_and_a_duel_is_won_lost_or_drawn() {
    let rounds: [Past; 4] = [
        (GameId::Battleship, &[1, 2], DAY_MS),
        (GameId::Gomoku, &[1, 1], 3_000),
        (GameId::TienLenSouth, &[3, 1, 2], 2_000),
        (GameId::Gomoku, &[2, 1], 1_000),
    ];
    let (mut ann, _folder) = history_of(&rounds, Tint::PALETTE[0]).await;
    let tops = ["Tonight", "Lost", "3rd", "Draw", "Earlier", "Won"].map(|text| ann.top_of(text));
    assert!(tops.is_sorted(), "{tops:?}");
    for text in ["3 rounds, 0 won", "+36", "±0", "−34", "1536?"] {
        assert!(ann.has(text), "{text}");
    }
    assert!(!ann.has("2nd") && !ann.has("People you have played"));

    ann.open_by_click("1466?").await;
    assert!(ann.has("People you have played") && ann.has("1534?") && ann.has("Lost") && !ann.has("Won"));
}

#[tokio::test]
async fn replay_from_the_history_is_in_the_players_own_colours() {
    let mut pictures = Vec::new();
    for tint in [Tint([200, 0, 0]), Tint([200, 0, 0]), Tint([0, 200, 0])] {
        let (mut ann, _folder) = history_of(&[(GameId::Gomoku, &[1, 2], 0)], tint).await;
        ann.open_by_click("Replay").await;
        assert!(ann.has("0 of 0"));
        pictures.push(ann.picture());
    }
    assert!(pictures[0] == pictures[1] && pictures[0] != pictures[2]);
}
