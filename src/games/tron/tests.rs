use Heading::{East, North, South, West};

use super::{floor::Floor, *};
use crate::games::{GameId, Outcome, Rules};

pub(super) fn rules(options: &[(&str, &str)]) -> Rules {
    Rules::new(GameId::Tron, options.iter().copied()).unwrap()
}

pub(super) fn start(options: &[(&str, &str)], seats: u8, seed: u8) -> State {
    let mut state = Tron::start(&Setup::first_round(rules(options), seats), &[seed; 32]);
    while state.phase != Phase::Riding {
        assert_eq!(state.tick(), None);
    }
    state
}

pub(super) fn placed(options: &[(&str, &str)], riders: &[(u8, u8, Heading)]) -> State {
    let mut state = start(options, riders.len() as u8, 0);
    state.arena.walls.clear();
    for (rider, &(x, y, heading)) in state.arena.riders.iter_mut().zip(riders) {
        (rider.corners, rider.head, rider.heading) = (vec![Spot(x, y)], Spot(x, y), heading);
    }
    state
}

/// A ride under way on a floor in the contest's notation. Both riders have the boosts of the rules.
pub(super) fn drawn(options: &[(&str, &str)], rows: &[&str], headings: [Heading; 2]) -> State {
    let mut state = start(options, 2, 0);
    let boosts_left = state.arena.riders[0].boosts_left;
    state.arena = format!("{} {}\n{}", rows[0].len(), rows.len(), rows.join("\n")).parse::<Map>().unwrap().0;
    for (rider, heading) in state.arena.riders.iter_mut().zip(headings) {
        rider.heading = heading;
        rider.boosts_left = boosts_left;
    }
    state
}

/// What a bot would do for `seat`.
pub(super) fn bot_action(
    state: &State,
    rules: &Rules,
    seat: Seat,
    level: Level,
    work: u64,
) -> Option<Action> {
    let mut thought = Thought::new(u64::from(state.ticks) * 8 + u64::from(seat.0), work);
    Tron::think_under(&Tron::view(state, Some(seat)), rules, level, &mut thought)
}

fn steer(state: &mut State, heading: Heading, number: u16) -> Result<(), Illegal> {
    state.act(Seat(0), Action::Steer(heading, Some(number))).map(drop)
}

fn ticks(state: &mut State, count: usize) -> String {
    (0..count).map(|_| state.tick().unwrap().to_string()).collect::<Vec<_>>().join(" ")
}

fn causes(state: &State) -> Vec<Option<Cause>> {
    state.arena.riders.iter().map(|rider| Some(rider.crash?.1)).collect()
}

#[test]
fn entering_one_cell_or_swapping_cells_kills_both() {
    for x in [12, 11] {
        let mut state = placed(&[], &[(10, 5, East), (x, 5, West)]);
        state.tick();
        assert_eq!(causes(&state), [Some(Cause::HeadOn(Seat(1))), Some(Cause::HeadOn(Seat(0)))]);
        assert_eq!(Tron::status(&state), Status::Over(Outcome { places: vec![1, 1], scores: vec![0, 0] }));
    }
}

#[test]
fn edges_and_trails_kill_and_each_rider_outlived_scores() {
    let mut state = placed(&[], &[(0, 9, West), (10, 5, East), (10, 7, North), (20, 1, North)]);
    assert_eq!(ticks(&mut state, 2), "wenn -enn");
    assert_eq!(causes(&state), [Some(Cause::Wall), None, Some(Cause::Trail(Seat(1))), Some(Cause::Wall)]);
    assert_eq!(state.outcome(), Outcome { places: vec![4, 1, 2, 2], scores: vec![0, 3, 1, 1] });
}

#[test]
fn quick_turns_apply_on_consecutive_ticks_and_at_most_three_wait() {
    let mut state = placed(&[], &[(10, 10, East), (10, 30, East)]);
    assert_eq!(steer(&mut state, West, 1), Err(Illegal::Reversal));
    assert_eq!([steer(&mut state, North, 1), steer(&mut state, South, 2)], [Ok(()), Err(Illegal::Reversal)]);
    assert_eq!([steer(&mut state, West, 2), steer(&mut state, North, 3)], [Ok(()); 2]);
    assert_eq!(steer(&mut state, East, 4), Err(Illegal::TooManyTurns));
    assert_eq!(ticks(&mut state, 4), "ne we ne ne");
    // A repeat of an applied turn does nothing.
    steer(&mut state, West, 2).unwrap();
    assert_eq!(ticks(&mut state, 1), "ne");
}

#[test]
fn trails_of_the_dead_can_vanish() {
    for (option, crash) in [("stay", Some(Cause::Trail(Seat(0)))), ("vanish", None)] {
        let mut state = placed(&[("dead-trails", option)], &[(0, 9, West), (0, 12, North), (9, 9, East)]);
        ticks(&mut state, 3);
        assert_eq!(causes(&state)[1], crash);
    }
}

#[test]
fn boost_doubles_the_pace_for_half_a_second_and_jumps_nothing() {
    assert_eq!(
        placed(&[], &[(1, 1, East), (1, 9, East)]).act(Seat(0), Action::Boost),
        Err(Illegal::NoBoostsLeft)
    );
    let mut state = placed(&[("boost", "on"), ("speed", "10")], &[(1, 1, East), (1, 9, East), (1, 20, East)]);
    state.arena.walls.push(Block(Spot(3, 20), Spot(3, 20)));
    [0, 2].into_iter().for_each(|seat| _ = state.act(Seat(seat), Action::Boost).unwrap());
    ticks(&mut state, 8);
    assert_eq!(state.arena.riders.iter().map(|rider| rider.head.0).collect::<Vec<_>>(), [14, 9, 2]);
}

#[test]
fn walls_close_in_on_a_long_ride() {
    let mut state = placed(&[("closing-walls", "on")], &[(5, 0, East), (5, 9, East)]);
    state.ticks = 30 * 15 - 2;
    assert_eq!([0, 1].map(|_| state.tick().unwrap().crashes), [vec![], vec![(Seat(0), Cause::Wall)]]);
}

#[test]
fn pauses_are_limited_and_end_with_a_countdown() {
    let mut state = start(&[], 2, 0);
    for _ in 0..2 {
        state.act(Seat(0), Action::Pause).unwrap();
        assert_eq!(Tron::tick_length(&state), Some(LONGEST_PAUSE));
        state.act(Seat(1), Action::Resume).unwrap();
        assert_eq!(state.phase, Phase::Countdown(3));
    }
    assert_eq!(state.act(Seat(0), Action::Pause), Err(Illegal::NoPausesLeft));
}

#[test]
fn starting_places_are_fair_in_every_arena() {
    for seats in 2..=8u8 {
        for name in ["open", "pillars", "spokes", "keep"] {
            let arena = start(&[("arena", name)], seats, 0).arena;
            let heads: Vec<_> = arena.riders.iter().map(|rider| rider.head).collect();
            let sizes = Floor::new(&arena).territories(&heads).sizes;
            let (least, most) = (*sizes.iter().min().unwrap(), *sizes.iter().max().unwrap());

            assert!(
                if seats.is_power_of_two() { least == most } else { least * 100 >= most * 92 },
                "{seats} {name}: {sizes:?}"
            );
            for rider in &arena.riders {
                let ahead = std::iter::successors(Some(rider.head), |spot| Some(spot.towards(rider.heading)));
                assert!(ahead.skip(1).take(5).all(|spot| arena.obstacle(spot).is_none()), "{seats} {name}");
            }
        }
    }
    let firsts: std::collections::HashSet<_> =
        (0..60).map(|seed| format!("{:?}", start(&[], 8, seed).arena.riders[0].head)).collect();
    assert_eq!(firsts.len(), 8);
}

#[test]
fn maps_are_written_as_they_are_read_and_mistakes_are_named() {
    let text = "5 4\n#####\n#1   \n# #2 \n#####\n";
    for saved in [text.to_owned(), format!("\u{FEFF}{}", text.replace(" \n", "\n").replace('\n', "\r\n"))] {
        assert_eq!(Map::write(&Map::read(saved.as_bytes()).unwrap().0, Seat(0)), text);
    }
    for (wrong, right, error) in [
        ("5 4", "5", MapError::Size),
        ("# #2", "# x2", MapError::Row(4)),
        ("2", "1", MapError::Riders),
        ("5 4", "5 5", MapError::Row(6)),
    ] {
        assert_eq!(text.replace(wrong, right).parse::<Map>(), Err(error));
    }
}
