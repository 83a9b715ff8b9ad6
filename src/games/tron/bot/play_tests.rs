//! How the bots ride: whole rounds, and positions with one right answer.

use crate::games::{
    Game, Level, Seat, Thought,
    tron::{
        Action, Cause,
        Heading::{East, North, South, West},
        Rider, Spot, State, Tron,
        tests::{bot_action, drawn, placed, rules, start},
    },
};

type Options<'a> = &'a [(&'a str, &'a str)];

const BOOST: Options = &[("boost", "on")];
const CLOSING: Options = &[("closing-walls", "on"), ("speed", "4")];
/// The tick that first moves the walls, at that speed.
const FIRST_CLOSING: u32 = 120;

fn ride(mut state: State, options: Options, levels: &[Level]) -> State {
    let rules = rules(options);
    while Tron::tick_length(&state).is_some() {
        for (seat, &level) in Seat::all(levels.len()).zip(levels) {
            if let Some(action) = bot_action(&state, &rules, seat, level, 200) {
                state.act(seat, action).unwrap();
            }
        }
        state.tick();
    }
    state
}

fn hard_action(state: &State, options: Options) -> Option<Action> {
    bot_action(state, &rules(options), Seat(0), Level::Hard, 5_000)
}

#[test]
fn each_level_outrides_the_one_below() {
    for levels in [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]] {
        let mut wins = [0, 0];
        for row in 0..6 {
            let mut state = placed(&[], &[(3, 4 + row, East), (20, 13 - row, West)]);
            state.arena.width = 24;
            state.arena.height = 18;
            if let Some(winner) = ride(state, &[], &levels).outcome().winner() {
                wins[winner.index()] += 1;
            }
        }
        assert!(wins[0] > 2 * wins[1], "{levels:?}: {wins:?}");
    }
}

#[test]
fn hard_wins_in_a_crowd_under_every_option_at_once() {
    let options = [BOOST, CLOSING, &[("arena", "pillars"), ("dead-trails", "vanish")]].concat();
    let levels = [Level::Hard, Level::Normal, Level::Normal, Level::Easy];
    let wins =
        |&seed: &u8| ride(start(&options, 4, seed), &options, &levels).outcome().winner() == Some(Seat(0));
    assert!((0..5).filter(wins).count() >= 3);
}

#[test]
fn easy_does_not_turn_into_a_plain_trap() {
    let rows = ["#### ####", "#### ####", "#### ####", "####1####", "#        ", "#        ", "#       2"];
    let mut state = drawn(&[], &rows, [East, North]);
    for tick in 0..20 {
        state.ticks = tick;
        assert_eq!(
            bot_action(&state, &rules(&[]), Seat(0), Level::Easy, 1),
            Some(Action::Steer(South, None))
        );
    }
}

#[test]
fn hard_with_no_time_to_think_does_not_ride_into_a_trap() {
    let rows = ["#### ####", "#### ####", "    1####", " ########", "        2"];
    let state = drawn(&[], &rows, [North, West]);
    assert_eq!(bot_action(&state, &rules(&[]), Seat(0), Level::Hard, 1), Some(Action::Steer(West, None)));
}

#[test]
fn hard_in_a_crowd_risks_a_head_on_crash_rather_than_a_dead_end() {
    // The rival could take the cell to the east too. The one to the west leads nowhere.
    let rows = ["###2    ", "# 1 ####", "###     ", "###     ", "###     ", "########", "        "];
    let mut state = drawn(&[], &rows, [North, East]);
    state.arena.riders.push(Rider::at(Spot(0, 6), East));
    assert_eq!(hard_action(&state, &[]), Some(Action::Steer(East, None)));
}

#[test]
fn hard_counts_one_route_through_chambers_not_every_cell() {
    // To the west are more cells, in teeth of which only one can be ridden.
    let rows = ["# # # ########", "# # # ###   ##", "#      1    #2", "# # # ###   # ", "# # # ####### "];
    assert_eq!(hard_action(&drawn(&[], &rows, [North, South]), &[]), Some(Action::Steer(East, None)));
}

#[test]
fn hard_shuts_the_door_on_its_rival() {
    let rows = ["     ", "     ", "     ", "     ", "     ", "## ##", "  1  ", "     ", "    2"];
    let end = ride(drawn(&[], &rows, [East, North]), &[], &[Level::Hard; 2]);
    assert_eq!(end.outcome().winner(), Some(Seat(0)));
}

#[test]
fn hard_fills_every_cell_of_its_own_room() {
    let rows = [
        "1     #2      ",
        "      #       ",
        "  ##  #       ",
        "  ##  #       ",
        "      #       ",
        "      #       ",
    ];
    let end = ride(drawn(&[], &rows, [East, East]), &[], &[Level::Hard; 2]);
    assert_eq!((end.ticks, end.outcome().winner()), (32, Some(Seat(1))));
}

#[test]
fn hard_takes_a_head_on_crash_only_when_it_would_lose_otherwise() {
    // Each rider has a corridor of four cells behind it. The cell between them opens a third one.
    for (third_length, heading) in [(4, West), (5, East)] {
        let mut rows = vec!["    1 2    "];
        rows.extend(vec!["##### #####"; third_length - 1]);
        let action = hard_action(&drawn(&[], &rows, [North, North]), &[]);
        assert_eq!(action, Some(Action::Steer(heading, None)));
    }
}

/// Rider 1 is six cells from the only door to a large room, and rider 2 is four.
const RACE: [&str; 7] = [
    "1         2#",
    "###### #####",
    "            ",
    "            ",
    "            ",
    "            ",
    "            ",
];

#[test]
fn hard_boosts_to_win_a_race_for_a_door() {
    let options = [BOOST, &[("speed", "6")]].concat();
    let mut state = drawn(&options, &RACE, [East, West]);
    state.arena.riders[1].boosts_left = 0;
    assert_eq!(hard_action(&state, &options), Some(Action::Boost));
    assert_eq!(ride(state, &options, &[Level::Hard; 2]).outcome().winner(), Some(Seat(0)));
}

#[test]
fn hard_keeps_its_boost_when_it_is_ahead_without_it() {
    let options = [BOOST, &[("speed", "6")]].concat();
    let mut state = drawn(&options, &RACE, [East, West]);
    state.arena.riders.swap(0, 1);
    state.arena.riders[1].boosts_left = 0;
    assert_eq!(hard_action(&state, &options), None);
}

#[test]
fn hard_keeps_out_of_a_race_that_the_rivals_boost_would_win() {
    // Rider 1 is nearer to the door, but the way there leaves its own small room behind.
    let rows = [
        "2         1  ",
        "###### ####  ",
        "          #  ",
        "          #  ",
        "          ###",
        "          ###",
        "          ###",
    ];
    let options = [BOOST, &[("speed", "6")]].concat();
    for (rival_boosts, heading) in [(0, West), (1, East)] {
        let mut state = drawn(&options, &rows, [South, East]);
        state.arena.riders[0].boosts_left = 0;
        state.arena.riders[1].boosts_left = rival_boosts;
        assert_eq!(hard_action(&state, &options), Some(Action::Steer(heading, None)));
    }
}

#[test]
fn boosted_rider_that_is_alone_turns_only_where_it_can() {
    // The larger room has its door after an odd number of cells, which a boosted rider overshoots.
    let rows = ["    1    #2", " ###### ## ", "  #      # ", "  #      # ", "  #      # "];
    for (boost_ticks, heading) in [(0, East), (3, West)] {
        let mut state = drawn(BOOST, &rows, [North, South]);
        state.arena.riders[0].boost_ticks = boost_ticks;
        assert_eq!(hard_action(&state, BOOST), Some(Action::Steer(heading, None)));
    }
}

#[test]
fn every_level_steps_away_from_a_wall_that_closes_now() {
    let mut state = placed(CLOSING, &[(5, 0, East), (30, 20, East)]);
    state.ticks = FIRST_CLOSING - 1;
    for level in Level::ALL {
        let action = bot_action(&state, &rules(CLOSING), Seat(0), level, 500);
        assert_eq!(action, Some(Action::Steer(South, None)), "{level}");
    }
}

#[test]
fn hard_leaves_a_larger_space_that_the_walls_will_take() {
    // To the north lie the two outer rings. To the south is a smaller room in the middle.
    let mut rows = vec!["             "; 2];
    rows.extend(["###### ######", "######1######"]);
    rows.extend(["####     ####"; 4]);
    rows.extend(["#############", "#############", "#####2 ######", "#############", "#############"]);
    for (options, heading) in [(&[][..], North), (CLOSING, South)] {
        let mut state = drawn(options, &rows, [East, East]);
        state.ticks = FIRST_CLOSING - 5;
        assert_eq!(hard_action(&state, options), Some(Action::Steer(heading, None)));
    }
}

#[test]
fn hard_rides_its_own_half_from_the_outside_in() {
    let mut rows = vec!["       #       "; 15];
    rows[7] = "   1   #   2   ";
    let mut state = drawn(CLOSING, &rows, [North, North]);
    state.ticks = FIRST_CLOSING - 30;
    let end = ride(state, CLOSING, &[Level::Hard; 2]);
    // The fifth ring closes in this tick, and leaves ten cells a side. Both must have saved some.
    assert!(end.ticks > FIRST_CLOSING + 4 * 8 + 2, "{}", end.ticks);
}

#[test]
fn hurried_view_does_not_hide_when_the_walls_close() {
    let mut state = placed(CLOSING, &[(5, 0, East), (30, 20, East)]);
    state.ticks = FIRST_CLOSING - 1;
    let mut view = Tron::view(&state, Some(Seat(0)));
    Tron::hurry(&mut view).unwrap();
    let action = Tron::think_under(&view, &rules(CLOSING), Level::Normal, &mut Thought::new(0, 1));
    assert_eq!(action, Some(Action::Steer(South, None)));
}

#[test]
fn strange_but_sound_views_do_not_panic_a_bot() {
    let options = [BOOST, CLOSING].concat();
    let changes: [fn(&mut State); 8] = [
        |state| state.arena.margin = u8::MAX,
        |state| state.arena.margin = 60,
        |state| state.ticks = u32::MAX,
        |state| state.arena.riders[0].corners.clear(),
        |state| state.arena.riders[1] = state.arena.riders[0].clone(),
        |state| state.arena.riders[0].boost_ticks = u8::MAX,
        |state| state.arena.riders[1].boosts_left = u8::MAX,
        |state| state.arena.riders[1].crash = Some((0, Cause::Wall)),
    ];
    for Spot(width, height) in [Spot(4, 4), Spot(32, 127), Spot(127, 4), Spot(127, 127)] {
        for (first, second) in changes.iter().zip(changes.iter().cycle().skip(3)) {
            let mut state = placed(&options, &[(0, 0, South), (width - 1, height - 1, West), (2, 2, North)]);
            state.arena.width = width;
            state.arena.height = height;
            for change in [first, second] {
                change(&mut state);
                assert!(state.arena.is_sound());
                for (seat, level) in Seat::all(2).flat_map(|seat| Level::ALL.map(|level| (seat, level))) {
                    bot_action(&state, &rules(&options), seat, level, 300);
                }
            }
        }
    }
}
