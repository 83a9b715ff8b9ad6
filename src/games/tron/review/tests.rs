use super::*;
use crate::games::{
    Game, Level,
    tron::{
        Action, Cause,
        Heading::{East, North, South, West},
        Spot, State, Tron,
        tests::{bot_action, drawn, placed, rules, start},
    },
};

const WORK: u64 = 400_000;

/// A round that is played for review.
struct Round {
    state: State,
    rules: Rules,
    views: Vec<View>,
}

impl Round {
    fn new(options: &[(&str, &str)], state: State) -> Self {
        Self { views: vec![Tron::view(&state, None)], state, rules: rules(options) }
    }

    fn drawn(rows: &[&str], headings: [Heading; 2]) -> Self {
        Self::new(&[], drawn(&[], rows, headings))
    }

    /// One tick, in which `hard` rides for all but the first few seats, which take these headings.
    fn tick(&mut self, headings: &[Heading]) {
        for seat in self.state.arena.riding().collect::<Vec<_>>() {
            let action = match headings.get(seat.index()) {
                Some(&heading) => Some(Action::Steer(heading, None)),
                None => bot_action(&self.state, &self.rules, seat, Level::Hard, 100),
            };
            if let Some(action) = action {
                self.state.act(seat, action).unwrap();
            }
        }
        self.state.tick();
        self.views.push(Tron::view(&self.state, None));
    }

    fn is_over(&self) -> bool {
        self.state.arena.riding().count() < 2
    }

    /// Seat 0 takes these headings, and then `hard` rides the round out.
    fn finish(mut self, headings: &[Heading]) -> Self {
        for &heading in headings {
            self.tick(&[heading]);
        }
        while !self.is_over() {
            self.tick(&[]);
        }
        self
    }

    fn review(&self, seat: u8) -> Option<Turn> {
        turning_point(&self.views, &self.rules, Seat(seat), &mut Thought::new(0, WORK))
    }
}

fn better_headings(turn: &Turn) -> Vec<Heading> {
    turn.better.iter().map(|prospect| prospect.heading).collect()
}

#[test]
fn territories_leave_out_taken_and_tied_cells() {
    let state = drawn(&[], &["1   2", "     ", "#####", "     "], [South, South]);
    let territories = territories(&Tron::view(&state, None));
    let letter = |x, y| territories.owner(Spot(x, y)).map_or('.', |seat| char::from(b'1' + seat.0));
    let rows: Vec<String> = (0..5).map(|y| (0..6).map(|x| letter(x, y)).collect()).collect();
    assert_eq!(rows, [".1.2..", "11.22.", "......", "......", "......"]);
    assert_eq!(territories.cells(), [3, 3]);
}

#[test]
fn territories_stay_with_their_seats_after_a_crash() {
    let mut state = placed(&[], &[(0, 0, West), (1, 0, South), (40, 40, North)]);
    state.tick();
    let territories = territories(&Tron::view(&state, None));
    assert_eq!(
        [Spot(0, 1), Spot(40, 41)].map(|spot| territories.owner(spot)),
        [Some(Seat(1)), Some(Seat(2))]
    );
    assert_eq!(territories.cells()[0], 0);
}

#[test]
fn crash_with_a_free_way_open_is_the_turn_and_the_winner_has_none() {
    let round = Round::new(&[], placed(&[], &[(5, 2, North), (43, 34, South)])).finish(&[North; 3]);
    let turn = round.review(0).unwrap();
    assert_eq!((turn.tick, turn.why, turn.taken.cells), (3, Why::Crashed, 0));
    assert_eq!(better_headings(&turn)[0], East);
    assert_eq!(round.review(1), None);
}

#[test]
fn smaller_space_is_blamed_at_its_door_long_before_the_crash() {
    let rows = ["   #     #2   ", "    1    #    ", "   #     #    ", "   ###   #    "];
    let round = Round::drawn(&rows, [West, South]).finish(&[West]);
    let turn = round.review(0).unwrap();
    assert!(round.state.ticks > 10);
    assert_eq!((turn.tick, turn.why, turn.is_decisive), (1, Why::SmallerSpace, true));
    assert_eq!((turn.taken.cells, turn.taken.rival_cells), (round.state.ticks - 1, 15));
    assert!(turn.better[0].cells >= 15);
}

#[test]
fn waste_is_decisive_only_if_the_round_could_have_been_held() {
    // Riding down the middle splits the room, with a pocket that is left behind.
    for (rival_room, is_decisive) in [("    ", true), ("        ", false)] {
        let mut rows = vec![format!("     #{rival_room}"); 5];
        rows[0] = format!("  1  #2{}", &rival_room[1..]);
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        let turn = Round::drawn(&rows, [South, South]).finish(&[South; 4]).review(0).unwrap();
        assert_eq!((turn.tick, turn.why, turn.is_decisive), (4, Why::WastedSpace, is_decisive));
    }
}

#[test]
fn losing_a_race_for_a_door_is_being_cut_off() {
    let mut rows = vec!["       "; 6];
    rows.extend(["### ###", "       ", "   1   ", "2      "]);
    let mut round = Round::drawn(&rows, [East, North]);
    for headings in [[East, North], [East, North], [East, East], [North, East], [West, East], [West, North]] {
        round.tick(&headings);
    }
    let turn = round.finish(&[]).review(0).unwrap();
    assert_eq!((turn.why, turn.is_decisive), (Why::CutOff, true), "{turn:?}");
    // North in the third tick would still have made the race a dead heat.
    assert_eq!((turn.tick, better_headings(&turn)), (3, vec![North]));
}

#[test]
fn needless_head_on_crash_is_the_turn_of_the_rider_who_was_ahead() {
    let mut round = Round::drawn(&["     ####", "     1 2 ", "     ####", "     ####"], [North, North]);
    round.tick(&[East, West]);
    let turn = round.review(0).unwrap();
    assert_eq!(
        (turn.why, turn.is_decisive, better_headings(&turn)),
        (Why::HeadOn(Seat(1)), false, vec![West])
    );
    assert_eq!(round.review(1), None);
}

#[test]
fn closing_walls_are_blamed_when_they_crush_and_when_they_doom() {
    let options = [("closing-walls", "on"), ("speed", "4")];
    let mut state = placed(&options, &[(22, 0, East), (24, 36, East)]);
    state.ticks = 118;
    let turn = Round::new(&options, state).finish(&[East; 2]).review(0).unwrap();
    assert_eq!((turn.tick, turn.why, better_headings(&turn)), (120, Why::ClosingWalls, vec![South]));

    // The space to the north is the larger, but it lies in the two outer rings.
    let mut rows = vec!["              "; 2];
    rows.extend(["###### #######", "######1#######"]);
    rows.extend(["####     #####"; 4]);
    rows.extend(["##############", "###2       ###", "###        ###", "##############", "##############"]);
    let mut state = drawn(&options, &rows, [East, East]);
    state.ticks = 115;
    let turn = Round::new(&options, state).finish(&[North]).review(0).unwrap();
    assert_eq!((turn.tick, turn.why, turn.is_decisive), (116, Why::ClosingWalls, true));
}

#[test]
fn rider_who_gave_up_a_sound_position_is_not_told_of_a_crash() {
    let mut round = Round::new(&[], start(&[], 2, 0));
    round.tick(&[]);
    round.state.crash(Seat(0), Cause::Abandoned);
    round.views.push(Tron::view(&round.state, None));
    assert_eq!(round.review(0), None);
}

/// A heading that leads seat 0 into a space of a few cells, while the others have many and it has the most.
fn blunder(round: &Round) -> Option<Heading> {
    use crate::games::tron::bot::outlook::space_towards;
    let view = round.views.last()?;
    let cells = territories(view).cells().to_vec();
    let is_well_off = cells[1..].iter().max().is_some_and(|best| (20..=cells[0]).contains(best));
    let is_trap = |&heading: &Heading| (1..=10).contains(&space_towards(&view.arena, Seat(0), heading));
    Heading::ALL.into_iter().find(is_trap).filter(|_| is_well_off)
}

#[test]
fn planted_blunders_are_found_in_rounds_of_two_and_four() {
    let options = [("boost", "on"), ("speed", "4")];
    let mut planted = 0;
    for seed in 0..16 {
        let riders = [(7, 5 + seed % 4, East), (19, 2 + seed, West), (2, 17, North), (21, 18, North)];
        let mut state = placed(&options, &riders[..2 + 2 * usize::from(seed % 2)]);
        state.arena.width = 23;
        state.arena.height = 20;
        let mut round = Round::new(&options, state);
        while !round.is_over() && blunder(&round).is_none() {
            round.tick(&[]);
        }
        let Some(heading) = blunder(&round).filter(|_| !round.is_over()) else { continue };
        let tick = round.state.ticks + 1;
        let round = round.finish(&[heading]);
        let turn = round.review(0).unwrap();
        assert_eq!(
            (turn.tick, turn.taken.heading, turn.why),
            (tick, heading, Why::SmallerSpace),
            "seed {seed}"
        );
        assert_eq!(round.review(0), Some(turn));
        planted += 1;
    }
    assert!(planted >= 4, "{planted}");
}
