//! The history, and records that are opened, saved, copied and pasted.

use iced::{Task, futures::StreamExt};
use iced_test::runtime::{Action, clipboard};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    record::{Format, Record},
};

use super::{Window, actions};
use crate::{
    app::Message,
    dialogs::Choice,
    games::fixture,
    screens::{history, home, records, replay},
};

impl Window {
    pub(super) async fn tell(&mut self, message: records::Message) {
        let task = self.app.update(Message::Records(message));
        self.finish(task).await;
    }

    async fn copy(&mut self) -> String {
        let copying = self.app.update(Message::Records(records::Message::Replay(replay::Message::Copy)));
        match actions(copying).next().await {
            Some(Action::Clipboard(clipboard::Action::Write { contents, .. })) => contents,
            _ => panic!("nothing was copied"),
        }
    }
}

fn three_moves() -> Box<Record> {
    Box::new(Record::read(b"h8 h9 j10", &[]).unwrap())
}

#[tokio::test]
async fn history_is_read_in_a_task_and_only_the_latest_answer_is_shown() {
    let empty = |game: &str| t!("history-empty", game = game);
    let press = |message| Message::Records(records::Message::History(message));
    let show = |game| press(history::Message::Show(Some(game)));
    let mut ann = Window::open("Ann", "history");
    let opening = ann.app.update(Message::Home(home::Message::History));
    assert!(!ann.has(&t!("history-nothing")));
    ann.finish(opening).await;
    assert!(ann.has(&t!("history-nothing")));

    let earlier = ann.app.update(show(GameId::Tron));
    let later = ann.app.update(show(GameId::Battleship));
    ann.finish(later).await;
    ann.finish(earlier).await;
    assert!(ann.has(&empty("Battleship")));

    let left_behind = ann.app.update(show(GameId::Tron));
    let _ = ann.app.update(press(history::Message::Back));
    ann.finish(left_behind).await;
    assert!(ann.has("No rooms yet"));
}

#[tokio::test]
async fn dropped_record_is_read_in_a_task() {
    let mut ann = Window::open("Ann", "record");
    let path = ann.home.path().join("game.txt");
    let opening = ann.app.update(Message::Dropped(path.clone()));
    // Had `update` looked for the file, it would have found none.
    std::fs::write(&path, "h8 h9 j10").unwrap();
    ann.finish(opening).await;
    assert!(ann.has("0 of 3"));
}

#[tokio::test]
async fn record_is_saved_in_the_format_of_the_name_that_was_typed() {
    let mut ann = Window::open("Ann", "save-as");
    for (name, start) in [("final.SGF", "(;"), ("final", "Piskvorky")] {
        let path = ann.home.path().join(name);
        ann.tell(records::Message::Save(three_moves(), Format::Psq, Choice::File(path.clone()))).await;
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[tokio::test]
async fn without_a_dialog_records_are_saved_in_the_profile_and_none_is_overwritten() {
    let mut ann = Window::open("Ann", "no-dialog");
    let folder = ann.home.path().join("records");
    ann.tell(records::Message::Save(three_moves(), Format::Sgf, Choice::Cancelled)).await;
    let save = || Message::Records(records::Message::Save(three_moves(), Format::Sgf, Choice::NoDialog));
    let saves = [save(), save()].map(|save| ann.app.update(save));
    assert!(!folder.exists());
    ann.finish(Task::batch(saves)).await;
    for name in ["gomoku-1.sgf", "gomoku-2.sgf"] {
        assert_eq!(Record::open(&folder.join(name), &[]).unwrap().summary().unwrap().moves, 3);
    }
}

#[tokio::test]
async fn moves_that_are_copied_can_be_pasted_in_every_game() {
    let mut ann = Window::open("Ann", "clipboard");
    ann.tell(records::Message::Pasted(Some("1. H8 H9\r\n2. J10".into()))).await;
    assert_eq!(ann.copy().await, "h8 h9 j10");

    for &game in GameId::ALL.iter().filter(|&&game| game != GameId::Gomoku) {
        let record = fixture::record(game, *game.seats().end());
        ann.tell(records::Message::Pasted(record.write(Format::Native).ok())).await;
        assert_eq!(Record::read(ann.copy().await.as_bytes(), &[]), Ok(record));
    }
}

#[tokio::test]
async fn unreadable_record_is_reported_in_the_player_s_language() {
    let mut ann = Window::open("Ann", "bad-record");
    let path = ann.home.path().join("empty.txt");
    std::fs::write(&path, "").unwrap();
    parlor_assets::speak(["fr"]);
    ann.tell(records::Message::Dropped(path.clone())).await;
    assert!(ann.has(&format!("{}: {}", path.display(), t!("record-no-moves"))));
    ann.tell(records::Message::Pasted(None)).await;
    assert!(ann.has(&format!("Presse-papiers: {}", t!("record-no-moves"))));
}

#[tokio::test]
async fn games_of_one_file_are_turned_through_past_a_damaged_one() {
    let mut ann = Window::open("Ann", "several");
    let games = "(;B[hh])(;B[hh];W[hh])(;B[aa];W[bb];B[cc])";
    ann.tell(records::Message::Pasted(Some(games.into()))).await;
    assert!(ann.has("Game 1 of 3") && ann.has("0 of 1"));
    ann.tell(records::Message::Replay(replay::Message::Turn(replay::Direction::Later))).await;
    assert!(ann.has("Game 3 of 3") && ann.has("0 of 3"));
}
