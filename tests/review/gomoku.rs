use parlor_engine::{
    games::{
        Action, GameId, Level, Rules, Seat, Setup, Step, View,
        gomoku::{Colour, End, Point, Start},
    },
    record::Record,
    review::{
        self, Findings, Note, Review, Verdict,
        gomoku::{Reason, WON},
    },
};

use super::{
    planted::{self, Kind},
    record_of, review, round,
};

fn review_of(moves: &str) -> Review {
    review(&Record::read(moves.as_bytes(), &[]).unwrap(), 10)
}

fn note(review: &Review, n: usize) -> (&Note, &Reason) {
    let note = review.notes.iter().find(|note| note.n == n).unwrap_or_else(|| panic!("{:#?}", review.notes));
    let review::Reason::Gomoku(reason) = &note.reason else { panic!("another game's reason") };
    (note, reason)
}

fn better(note: &Note) -> Vec<String> {
    note.better.iter().map(Action::to_string).collect()
}

/// White has i8, h9 and g10, open at both ends.
const OPEN_THREE: &str = "h8 h9 i9 g7 i7 i8 h7 g10";

#[test]
fn ignoring_an_open_three_is_a_blunder_and_blocking_it_is_better() {
    let review = review_of(&format!("{OPEN_THREE} k8 f11 j7 e12"));
    let (note, Reason::Allowed(win)) = note(&review, 9) else { panic!("{:#?}", review.notes) };
    assert_eq!((note.seat, note.verdict, note.played.to_string()), (Seat(0), Verdict::Blunder, "k8".into()));
    assert_eq!((win.winner, win.start), (Colour::White, Start::OpenFour));
    assert!(better(note).contains(&"j7".to_owned()), "{note:?}");
    assert_eq!(review.key_note(Some(Seat(0))).map(|index| review.notes[index].n), Some(9));
    let Findings::Gomoku(findings) = &review.findings else { panic!("another game's findings") };
    assert!(findings.leads[8] > -WON);
    assert_eq!(findings.leads[9..], [-WON; 4]);
    assert!(review.notes.iter().all(|note| note.n <= 9), "a lost position has no more blunders");
}

#[test]
fn ignoring_an_open_three_is_a_blunder_where_a_long_win_was_there_already() {
    // Black has f6, g6 and i6 when white plays j9. It takes the usual effort to see the long win.
    let review = review(&Record::read(b"f6 k10 i8 j8 g6 j10 i6 j9 h6 j6 e6", &[]).unwrap(), 50);
    let (note, Reason::Hastened(win)) = note(&review, 8) else { panic!("{:#?}", review.notes) };
    assert_eq!((note.verdict, win.winner, win.start), (Verdict::Blunder, Colour::Black, Start::OpenFour));
    assert!(["e6", "h6", "j6"].contains(&better(note)[0].as_str()), "{note:?}");
}

#[test]
fn game_never_turns_to_a_win_on_the_winner_s_own_move() {
    let review = review_of("k8 g8 h5 i10 k5 j5 i6 j7 k6 g5 k7 k9 k4");
    let Findings::Gomoku(findings) = &review.findings else { panic!("another game's findings") };
    let stones_when_won = findings.leads.iter().position(|&lead| lead == WON).unwrap();
    assert_eq!(stones_when_won % 2, 0, "the last stone was black's: {:?}", findings.leads);
}

#[test]
fn each_missed_win_is_noted_with_the_move_that_wins() {
    let review = review_of(&format!("{OPEN_THREE} k8 a1 j7"));
    let (note, Reason::Missed(win)) = note(&review, 10) else { panic!("{:#?}", review.notes) };
    assert_eq!((note.seat, note.verdict, win.start), (Seat(1), Verdict::Blunder, Start::OpenFour));
    assert!(["f11", "j7"].contains(&better(note)[0].as_str()));
}

#[test]
fn five_that_is_put_off_is_a_mistake_and_either_end_of_an_open_four_is_fine() {
    for last in ["g8", "l8"] {
        let review = review_of(&format!("h8 a1 i8 a3 j8 a5 k8 c1 o15 c3 {last}"));
        let (note, Reason::Missed(win)) = note(&review, 9) else { panic!("{:#?}", review.notes) };
        assert_eq!((note.verdict, win.start), (Verdict::Mistake, Start::Five));
        assert!(["g8", "l8"].contains(&better(note)[0].as_str()));
        assert!(review.notes.iter().all(|note| note.n <= 9), "{:#?}", review.notes);
    }
}

#[test]
fn moves_that_were_taken_back_are_not_reviewed_and_choices_of_colour_are_counted() {
    let setup = Setup::first_round(Rules::new(GameId::Gomoku, [("opening", "swap2")]).unwrap(), 2);
    let moves = "0 h8,0 h9,0 i9,1 white,1 g7,0 i7,1 i8,0 h7,1 g10,0 a1,0 takeback,1 accept,0 k8";
    let step = |text: &str| {
        Step::Act(Seat(text[..1].parse().unwrap()), Action::parse(GameId::Gomoku, &text[2..]).unwrap())
    };
    let review = review(&record_of(&setup, 0, &moves.split(',').map(step).collect::<Vec<_>>()), 10);
    assert_eq!(review.course.turns.len(), 10);
    assert_eq!(note(&review, 10).0.played.to_string(), "k8");
    assert!(review.notes.iter().all(|note| note.n > 4), "the opening is made to be level, not to win");
}

#[test]
fn planted_blunders_are_found() {
    let games = |kind, count| (0..).filter_map(move |seed| planted::plant(kind, seed, 600)).take(count);
    let found = games(Kind::Allows, 14).chain(games(Kind::Misses, 6)).filter(|game| {
        review(&game.record, 2).notes.iter().any(|note| note.n == game.n && note.verdict == Verdict::Blunder)
    });
    assert!(found.count() >= 19);
}

#[test]
fn every_forced_win_on_show_ends_in_five_when_played_out() {
    let mut shown = 0;
    for seed in 0..10 {
        let review = review(&round(Rules::standard(GameId::Gomoku), &[Level::Easy; 2], seed), 2);
        let View::Gomoku(end) = &review.course.end else { panic!("another game") };
        for n in review.notes.iter().map(|note| note.n) {
            let (win, standing) = match note(&review, n).1 {
                Reason::Allowed(win) | Reason::Hastened(win) => (win, n),
                Reason::Missed(win) | Reason::Found(win) => (win, n - 1),
                _ => continue,
            };
            let stones: Vec<Point> = [&end.stones[..standing], &win.line].concat();
            let View::Gomoku(last) = planted::state_after(&stones).view(None) else { panic!("another game") };
            assert_eq!(last.end, Some(End::Five { winner: Seat(win.winner as u8), line: win.five.clone() }));
            shown += 1;
        }
    }
    assert!(shown >= 10, "{shown}");
}
