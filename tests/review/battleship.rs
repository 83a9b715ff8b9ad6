use parlor_engine::{
    games::{
        Action, GameId, Level, Rules, Seat, Setup, Step,
        battleship::{Cell, Odds},
    },
    review::{
        self, Review,
        battleship::{Fault, Findings},
    },
};

use super::{record_of, review, round};

const FLEET: &str = "a1-e1 a3-d3 a5-c5 a7-c7 e5-e6";

fn findings(review: &Review) -> &Findings {
    let review::Findings::Battleship(findings) = &review.findings else { panic!("another game's findings") };
    findings
}

fn rules(variant: &str) -> Rules {
    Rules::new(GameId::Battleship, [("variant", variant)]).unwrap()
}

/// Seat 0 fires these at `fleet`, while seat 1 fires down the last column.
fn review_of(fleet: &str, shots: &[&str]) -> Review {
    let step = |seat, text: &str| Step::Act(Seat(seat), Action::parse(GameId::Battleship, text).unwrap());
    let mut steps = vec![step(0, FLEET), step(1, fleet)];
    for (shot, row) in shots.iter().zip(1..) {
        steps.extend([step(0, shot), step(1, &format!("j{row}"))]);
    }
    review(&record_of(&Setup::first_round(rules("hasbro"), 2), 0, &steps), 12)
}

fn faults(review: &Review) -> Vec<(usize, Fault)> {
    let fault = |note: &review::Note| match note.reason {
        review::Reason::Battleship(reason) => (note.n, reason.fault),
        _ => panic!("another game's reason"),
    };
    review.notes.iter().filter(|note| note.seat == Seat(0)).map(fault).collect()
}

/// Counted over all 30,093,975,536 fleets, the corners hold a ship in 8.0% and the middle in 21.4%.
#[test]
fn odds_of_an_untouched_grid_are_the_known_ones() {
    let review = review_of(FLEET, &["j10"]);
    let odds = findings(&review).odds[0].as_ref().unwrap();
    let mean = |cells: [&str; 4]| cells.map(|cell| odds.at(cell.parse().unwrap())).iter().sum::<u16>() / 4;
    assert!(mean(["a1", "a10", "j1", "j10"]).abs_diff(80) <= 10);
    assert!(mean(["e5", "e6", "f5", "f6"]).abs_diff(214) <= 15);
    assert!(Cell::all().map(|cell| odds.at(cell)).sum::<u16>().abs_diff(17 * Odds::CERTAIN) <= 50);
}

#[test]
fn odds_do_not_depend_on_where_the_fleet_really_lay() {
    let shots = ["a1", "h8", "b1"];
    let other = "a1-e1 f3-i3 f5-h5 a9-c9 e9-e10";
    assert_eq!(findings(&review_of(FLEET, &shots)), findings(&review_of(other, &shots)));
}

#[test]
fn leaving_a_wounded_ship_and_firing_where_nothing_fits_are_mistakes() {
    let review = review_of(FLEET, &["i10", "j9", "j10", "a1", "b1", "h8", "c1"]);
    assert_eq!(faults(&review), [(5, Fault::NoRoom), (11, Fault::LeftWounded)]);
    assert_eq!(review.notes.iter().find(|note| note.n == 11).unwrap().better[0].to_string(), "c1");
}

#[test]
fn skill_tells_the_levels_apart_and_luck_evens_out() {
    for variant in ["russian", "hasbro", "salvo"] {
        let mut luck = 0;
        for seed in 0..3 {
            let review = review(&round(rules(variant), &[Level::Easy, Level::Hard], seed), 1);
            let [easy, hard] = findings(&review).gunners;
            assert!(easy.skill() + 25 < hard.skill(), "{variant}: {easy:?} {hard:?}");
            luck += easy.luck() + hard.luck();
        }
        // Each of the six has a standard deviation of about three hits.
        assert!(luck.abs() < 20 * i32::from(Odds::CERTAIN), "{variant}: {luck}");
    }
}
