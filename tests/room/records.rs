//! What a guest saw of a round is enough to replay it.

use std::time::Duration;

use parlor_engine::{
    games::{GameId, Rules, View},
    record::{Format, Record},
    room::{LineKind, Plan, Replay, Tint},
};

use crate::party::{Party, plan};

#[test]
fn every_game_replays_from_its_file_to_the_end_that_was_shown() {
    for &game in GameId::ALL {
        let rules = Rules::new(game, game.is_real_time().then_some(("boost", "on"))).unwrap();
        let mut party = Party::playing(&Plan { rules, ..plan(game) }, &["Bo"]);
        if game.is_real_time() {
            for order in ["pause", "resume", "n", "boost", "e", "w"] {
                party.act(1, order);
                party.wait(Duration::from_millis(if order == "resume" { 3_100 } else { 130 }));
            }
            party.wait(Duration::from_secs(2));
        }
        party.play_out();
        let file = party.witnessed(1).unwrap().record.unwrap().write(Format::Native).unwrap();
        let replay = Replay::new(Record::read(file.as_bytes(), &[]).unwrap());
        let (first, last) =
            (replay.frame(0).round.unwrap(), replay.frame(replay.last_frame()).round.unwrap());
        assert_eq!(last.status, party.round(1).status, "{game}");
        match (&first.view, &last.view, &party.round(1).view) {
            (View::Cards(first), ..) => {
                assert!(first.hands.len() == 2 && first.hands.iter().all(|hand| hand.len() >= 13))
            }
            (_, View::Tron(replayed), View::Tron(shown)) => {
                assert_eq!(replayed.arena.riders[1].corners, shown.arena.riders[1].corners)
            }
            _ => assert_ne!(first.view, last.view),
        }
    }
}

#[test]
fn replay_has_its_players_colours_and_a_step_and_a_line_for_a_takeback() {
    let mut party = Party::playing(&plan(GameId::Gomoku), &["Bo"]);
    for (who, action) in [(0, "h8"), (1, "h9"), (1, "takeback"), (0, "accept"), (1, "a1"), (0, "resign")] {
        party.act(who, action);
    }
    let tints = [Tint([1, 2, 3]), Tint([4, 5, 6])];
    let replay = Replay::in_colours(party.witnessed(1).unwrap().record.unwrap(), &tints);
    let (asked, taken_back) = (replay.frame(3), replay.frame(4));
    assert_eq!((asked.log.len(), taken_back.log.len()), (2, 3));
    assert_eq!(taken_back.log[2].kind, LineKind::Rewound { n: 1 });
    assert!(taken_back.round.unwrap().info.lineup.iter().map(|entrant| entrant.tint).eq(tints));
}
