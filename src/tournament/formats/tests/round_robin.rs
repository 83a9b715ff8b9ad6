//! The round robin, undisturbed and with people coming and going.

use super::*;

fn assert_all_who_play_have_met(run: &Run) {
    let met = BTreeSet::from_iter(run.meetings());
    assert!(pairs_among(&playing(&run.field())).iter().all(|pair| met.contains(pair)), "{}", run.name);
}

#[test]
fn the_circle_has_each_pair_meet_once_with_even_first_moves_and_byes() {
    for entrants in (2..=34).chain([63, 127, 128]) {
        let mut run = Run::new(Format::RoundRobin, &[2], entrants, 0);
        let stages = entrants.next_multiple_of(2) - 1;
        while run.pair() {
            run.assert_everybody_is_seated_evenly();
            assert_eq!(expected_stages(&run.field()), stages, "{}", run.name);
            run.play(0.05);
        }
        assert_all_who_play_have_met(&run);
        assert!(!run.has_repeats(), "{}", run.name);
        for entrant in EntrantId::all(entrants) {
            assert_eq!(run.byes(entrant), entrants % 2, "{}", run.name);
            assert!(run.first_move_lead(entrant).abs() <= 1, "{}", run.name);
        }
    }
}

#[test]
fn with_changes_everybody_still_meets_and_no_pair_twice() {
    for seed in 0..150 {
        let entrants = if seed == 0 { 100 } else { 2 + seed % 23 };
        let mut run = Run::new(Format::RoundRobin, &[2], entrants, seed as u64);
        while run.pair_disturbed() {
            let at_play =
                run.tables().iter().filter(|table| !table.is_bye()).flat_map(|table| &table.players);
            let at_play = BTreeSet::from_iter(at_play.copied());
            let mut idle = playing(&run.field());
            idle.retain(|entrant| !at_play.contains(entrant));
            if idle.len() >= 2 {
                let meetings = run.meetings();
                assert!(pairs_among(&idle).iter().all(|pair| meetings.contains(pair)), "{}", run.name);
            }
            run.play(0.05);
        }
        assert_all_who_play_have_met(&run);
        assert!(!run.has_repeats(), "{}", run.name);
    }
}

#[test]
fn after_a_withdrawal_the_rest_have_as_many_tables_as_each_other() {
    for entrants in 4..=16 {
        for after in 1..entrants - 2 {
            let mut run = Run::new(Format::RoundRobin, &[2], entrants, 0);
            while run.pair() {
                run.play(0.0);
                if run.stages.len() == after {
                    run.entrants[after] = Withdrawn;
                }
            }
            assert!(run.stages.len() <= entrants.next_multiple_of(2), "{}, after {after}", run.name);
            let tables = |entrant| run.all_tables().filter(|table| table.players.contains(&entrant)).count();
            let counts: BTreeSet<_> = playing(&run.field()).into_iter().map(tables).collect();
            assert_eq!(counts.len(), 1, "{}, after {after}", run.name);
        }
    }
}

#[test]
fn those_who_wait_for_a_latecomer_to_catch_up_get_no_byes() {
    let mut run = Run::new(Format::RoundRobin, &[2], 6, 0);
    while run.pair() {
        if run.stages.len() == 4 {
            run.entrants.push(Playing);
        }
        run.play(0.0);
    }
    assert_all_who_play_have_met(&run);
    assert_eq!(run.stages.len(), 4 + 6);
    assert!(!run.all_tables().any(Table::is_bye));
}

#[test]
fn somebody_who_sits_out_for_ever_does_not_hold_it_up() {
    for size in [2, 3, 4] {
        let mut run = Run::new(Format::RoundRobin, &[size], 9, 0);
        assert!(run.pair());
        run.play(0.0);
        run.entrants[3] = SittingOut;
        run.play_to_the_end();
        assert_eq!(next_stage(&run.field()), Next::Finished);
        assert_all_who_play_have_met(&run);
    }
}

#[test]
fn at_larger_tables_everybody_meets_in_few_stages() {
    for (entrants, size, most) in [(4, 4, 1), (8, 4, 3), (9, 3, 4), (16, 4, 6), (25, 5, 7), (128, 8, 26)] {
        let mut run = Run::new(Format::RoundRobin, &[size], entrants, 0);
        let estimate = expected_stages(&run.field());
        run.play_to_the_end();
        assert_all_who_play_have_met(&run);
        assert!(run.stages.len() <= most && run.stages.len().abs_diff(estimate) <= 2, "{}", run.name);
    }
}

#[test]
fn at_larger_and_changing_tables_everybody_plays_and_meets_through_changes() {
    let all_sizes = [&[3][..], &[4], &[5], &[6], &[7], &[8], &[2, 4], &[3, 2, 2]];
    for seed in 0..48 {
        let mut run = Run::new(Format::RoundRobin, all_sizes[seed % 8], 2 + seed % 17, seed as u64);
        while run.pair_disturbed() {
            run.assert_everybody_is_seated_evenly();
            run.play(0.05);
        }
        assert_all_who_play_have_met(&run);
    }
}

#[test]
fn the_limit_cuts_it_short() {
    let mut run = Run::new(Format::RoundRobin, &[2], 10, 0);
    run.stage_limit = Some(3);
    assert_eq!(expected_stages(&run.field()), 3);
    run.play_to_the_end();
    assert_eq!(run.stages.len(), 3);
}
