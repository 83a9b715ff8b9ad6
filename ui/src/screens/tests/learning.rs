//! Rules pages, guided rounds and reviews, by clicks.

use std::sync::Arc;

use parlor_assets::t;
use parlor_engine::{
    games::{Action, GameId, Rules},
    node::{Command, Place},
    record::Record,
    review::{Effort, Review},
    room::evening::Format,
};

use super::{
    Window,
    evening::{host, join, play_round, room_when},
};
use crate::{
    app::Message,
    games,
    screens::{records, review, room, rules},
};

/// The rules with each value of each option in turn.
fn variations(game: GameId) -> impl Iterator<Item = Rules> {
    let changes =
        game.rule_specs().iter().flat_map(|spec| spec.values.iter().map(|&value| (spec.key, value)));
    changes.filter_map(move |change| Rules::new(game, [change]).ok())
}

fn page(rules: &Rules) -> String {
    rules::in_words(rules)
        .map(|(title, paragraphs)| format!("{title}\n{}\n", paragraphs.join("\n")))
        .collect()
}

#[test]
fn every_rules_page_has_all_its_words_and_some_pictures() {
    for rules in GameId::ALL.iter().copied().flat_map(variations) {
        let page = page(&rules);
        assert!(!page.contains("rules-"), "{page}");
        let mut parts = games::chapters(&rules).into_iter().flat_map(|chapter| chapter.parts);
        assert!(parts.any(|part| matches!(part, games::Part::Figures(_))), "{page}");
    }
}

#[test]
fn every_option_that_changes_the_play_changes_the_rules_page() {
    // These are plain from their lines in the list of options, which ends every page.
    let plain = ["timer", "card-counter", "size", "speed", "arena", "target"];
    for &game in GameId::ALL {
        let usual = Rules::standard(game);
        for rules in variations(game).filter(|rules| rules.changes().any(|(key, _)| !plain.contains(&key))) {
            assert_ne!(page(&rules), page(&usual), "{rules:?}");
        }
    }
}

#[tokio::test]
async fn first_game_against_bots_offers_a_guided_round_once_and_starts_after_it() {
    let mut ann = Window::open("Ann", "first-game");
    ann.click(&t!("play-bots")).await;
    ann.click("Easy").await;
    ann.click(&t!("lesson-accept")).await;
    assert!(ann.has(&t!("lesson-gomoku-aim")));
    assert_eq!(ann.node.handle().snapshots().borrow().place, Place::Home);
    ann.click(&t!("lesson-skip")).await;
    room_when(&ann.node, |room| room.playing().is_some()).await;
    assert!(ann.node.handle().snapshots().borrow().settings.knows(GameId::Gomoku));
}

#[tokio::test]
async fn guided_round_in_a_room_gives_way_to_a_real_round() {
    let (mut ann, bo) = (Window::open("Ann", "guided"), Window::open("Bo", "guided"));
    host(&bo.node, GameId::Gomoku, 0, Format::default());
    join(&ann.node, &bo.node, false).await;
    ann.click(&t!("lesson-accept")).await;
    assert!(ann.has(&t!("lesson-gomoku-aim")));
    let lobby = room_when(&bo.node, |room| room.lobby.missing_players() == 0).await;
    bo.node.handle().send_extension(lobby.start_anyway().into());
    ann.see(&t!("lesson-closed")).await;
    ann.click(&t!("rules")).await;
    assert!(ann.has(&t!("gomoku-rules-aim")) && !ann.has(&t!("lesson")), "Bo would be kept waiting");
}

fn reviewed(record: &Record) -> review::Message {
    let mut effort = Effort::new(1.try_into().unwrap());
    effort.think /= 10;
    review::Message::Done(Arc::new(Review::of(record, &effort).unwrap()))
}

#[tokio::test]
async fn review_opens_from_the_result_and_is_taken_from_a_player_whose_round_begins() {
    let (mut ann, mut bo) = (Window::open("Ann", "review"), Window::open("Bo", "review"));
    let mut cy = Window::open("Cy", "review");
    host(&ann.node, GameId::Gomoku, 0, Format::default());
    join(&bo.node, &ann.node, false).await;
    join(&cy.node, &ann.node, true).await;
    for window in [&mut ann, &mut bo, &mut cy] {
        window.see("Den").await;
    }
    let lobby = room_when(&ann.node, |room| room.lobby.missing_players() == 0).await;
    ann.node.handle().send_extension(lobby.start_anyway().into());
    cy.see("Ann's turn").await;
    let round = room_when(&bo.node, |room| room.playing().is_some()).await.round.unwrap();
    bo.node.handle().send(Command::Request(round.request(Action::Resign).unwrap()));
    for window in [&mut bo, &mut cy] {
        window.click(&t!("review")).await;
        assert!(window.has(&t!("review-working")));
    }
    let record = room_when(&bo.node, |room| room.record().is_some()).await.record().unwrap().clone();
    let _ = bo.app.update(Message::Room(room::Message::Review(reviewed(&record))));
    assert!(bo.has("1. Bo resigned") && bo.has(&t!("rematch")));

    let over = room_when(&ann.node, |room| room.playing().is_none()).await;
    ann.node.handle().send_extension(over.start_anyway().into());
    bo.see(&t!("review-closed")).await;
    let _ = bo.app.update(Message::Room(room::Message::OpenReview));
    assert!(!bo.has(&t!("review-notes")) && !bo.has(&t!("review-working")));
    room_when(&cy.node, |room| room.playing().is_some()).await;
    cy.click(&t!("cancel")).await;
    assert!(cy.has("Bo's turn"), "a spectator reviews for as long as they like");
}

#[tokio::test]
async fn history_leads_to_a_review() {
    let (mut ann, bo) = (Window::open("Ann", "past-review"), Window::open("Bo", "past-review"));
    host(&ann.node, GameId::Gomoku, 0, Format::default());
    join(&bo.node, &ann.node, false).await;
    room_when(&ann.node, |room| room.lobby.missing_players() == 0).await;
    play_round(&ann.node, &bo.node).await;
    while !ann.has(&t!("review")) {
        ann.tell(records::Message::OpenHistory).await;
    }
    let mut screen = ann.simulator();
    screen.click(t!("review").as_str()).unwrap();
    for message in screen.into_messages().collect::<Vec<_>>() {
        let reading = ann.app.update(message);
        ann.finish(reading).await;
    }
    assert!(ann.has(&t!("review-working")));
}

#[tokio::test]
async fn review_opens_at_the_losing_move_from_which_one_can_try_again() {
    let record = Record::read(b"h8 h9 i9 g7 i7 i8 h7 g10 k8 f11 j7 e12", &[]).unwrap();
    let mut ann = Window::open("Ann", "retry");
    ann.tell(records::Message::Pasted(record.write(parlor_engine::record::Format::List).ok())).await;
    ann.click(&t!("review")).await;
    ann.tell(records::Message::Review(reviewed(&record))).await;
    assert!(ann.has("9. k8 lost the game") && ann.has("White had an open three."));
    ann.click(&t!("review-retry")).await;
    assert!(ann.has("Trying again from move 9") && ann.has(&t!("your-turn")));
    ann.click(&t!("practice-back")).await;
    ann.click("›").await;
    assert!(ann.has("10. Player 2 played f11") && ann.has("White is winning."));
}
