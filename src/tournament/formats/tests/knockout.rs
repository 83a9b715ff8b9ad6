//! The knockout: its draw, its bracket and its ranking.

use super::*;

const ALL_SIZES: [&[u8]; 10] = [&[2], &[3], &[4], &[5], &[6], &[7], &[8], &[8, 2], &[2, 3, 6], &[7, 4, 2, 2]];

fn drawn(run: &Run) -> Vec<Vec<BracketTable>> {
    bracket(&run.field()).expect("a knockout has a bracket").stages
}

/// The seeds known to be at each table of a stage.
fn seeds(stage: &[BracketTable]) -> Vec<Vec<usize>> {
    stage.iter().map(|table| table.players.iter().flatten().map(|player| player.index()).collect()).collect()
}

fn places(run: &Run) -> Vec<(usize, u16, bool)> {
    standings(&run.field()).iter().map(|row| (row.entrant.index(), row.place, row.is_out)).collect()
}

/// The last stage is the one that the bracket foretold, and seats exactly those who are still in.
fn assert_follows_the_bracket(run: &Run, foretold: &[Vec<BracketTable>]) {
    let name = &run.name;
    let index = run.stages.len() - 1;
    let now = drawn(run);
    assert_eq!(seeds(&now[index]), seeds(&foretold[index]), "{name}");
    for drawn in now[index].iter().filter(|table| !table.players.is_empty()) {
        let table = &run.tables()[drawn.table.expect("it is paired")];
        let players = BTreeSet::from_iter(table.players.iter().copied().map(Some));
        assert_eq!(players, BTreeSet::from_iter(drawn.players.iter().copied()), "{name}");
        assert!((1..table.players.len().max(2)).contains(&table.advancing.into()), "{name}");
    }
    let Some(before) = index.checked_sub(1) else { return };
    let mut still_in = Vec::new();
    for drawn in &now[before] {
        let Some(table) = drawn.table else { continue };
        let mut through = run.stages[before].tables[table].advancers();
        through.retain(|entrant| run.entrants[entrant.index()] == Playing);
        for &entrant in &through {
            let is_fed = drawn.feeds.iter().any(|&fed| now[index][fed].players.contains(&Some(entrant)));
            assert!(is_fed, "{name}");
        }
        still_in.extend(through);
    }
    still_in.sort_unstable();
    assert_eq!(seated(run.tables()), still_in, "{name}");
}

#[test]
fn every_field_plays_down_to_one_final_as_foretold() {
    for sizes in ALL_SIZES {
        for entrants in 2..=MAX_ENTRANTS {
            let mut run = Run::new(Format::Knockout, sizes, entrants, entrants as u64);
            let stages = expected_stages(&run.field());
            let mut foretold = drawn(&run);
            while run.pair() {
                assert_follows_the_bracket(&run, &foretold);
                let is_first = run.stages.len() == 1;
                if is_first {
                    assert_eq!(seated(run.tables()).len(), entrants, "{}", run.name);
                }
                if sizes != [2] || !is_first {
                    run.assert_even_tables();
                }
                if sizes == [2] && !is_first {
                    assert!(!run.tables().iter().any(Table::is_bye), "{}", run.name);
                }
                let has_both =
                    |table: &Table| table.players.contains(&id(0)) && table.players.contains(&id(1));
                assert!(run.tables().len() == 1 || !run.tables().iter().any(has_both), "{}", run.name);
                run.play(0.0);
                foretold = drawn(&run);
            }
            assert_eq!(run.stages.len(), stages, "{}", run.name);
            assert!(matches!(run.tables(), [Table { advancing: 1, .. }]), "{}", run.name);
            let places = places(&run);
            assert_eq!(places[0], (run.tables()[0].advancers()[0].index(), 1, false), "{}", run.name);
            assert!(places[1..].iter().all(|&(_, place, is_out)| place > 1 && is_out), "{}", run.name);
        }
    }
}

#[test]
fn withdrawals_and_forfeits_never_derail_it() {
    for seed in 0..600 {
        let entrants = if seed % 7 == 0 { MAX_ENTRANTS - seed / 7 } else { 2 + seed % 31 };
        let mut run = Run::new(Format::Knockout, ALL_SIZES[seed % 10], entrants, seed as u64);
        let rate = [0.05, 0.2, 0.5][seed % 3];
        loop {
            for entrant in &mut run.entrants {
                if run.rng.random_bool(rate) {
                    *entrant = Withdrawn;
                }
            }
            let foretold = drawn(&run);
            if !run.pair() {
                break;
            }
            assert_follows_the_bracket(&run, &foretold);
            assert!(run.tables().len() > 1 || run.tables()[0].advancing == 1, "{}", run.name);
            run.play(rate / 2.0);
        }
        assert!(places(&run).iter().filter(|&&(_, _, is_out)| !is_out).count() <= 1, "{}", run.name);
    }
}

#[test]
fn the_top_seeds_have_the_byes() {
    let stages = drawn(&Run::new(Format::Knockout, &[2], 6, 0));
    assert_eq!(seeds(&stages[0]), [vec![0], vec![3, 4], vec![2, 5], vec![1]]);
    assert_eq!(Vec::from_iter(stages[0].iter().map(|table| table.feeds.clone())), [[0], [0], [1], [1]]);
    assert_eq!(stages[1][0].players, [Some(id(0)), None]);
    assert_eq!(stages[2], [BracketTable { table: None, players: vec![None, None], feeds: Vec::new() }]);
    assert_eq!(bracket(&Run::new(Format::Swiss, &[2], 6, 0).field()), None);
}

#[test]
fn tables_of_four_send_two_on() {
    let mut run = Run::new(Format::Knockout, &[4], 8, 0);
    assert!(run.pair());
    run.play_to_seed();
    let stages = drawn(&run);
    assert_eq!(seeds(&stages[0]), [[0, 3, 4, 7], [1, 2, 5, 6]]);
    assert_eq!(seeds(&stages[1]), [[0, 3, 1, 2]]);
}

#[test]
fn a_table_sends_on_no_more_than_half_of_a_next_table() {
    for (sizes, advancing) in [(&[8][..], 4), (&[8, 4], 2), (&[8, 2], 1), (&[3], 1)] {
        let mut run = Run::new(Format::Knockout, sizes, 24, 0);
        assert!(run.pair());
        assert!(run.tables().iter().all(|table| table.advancing == advancing), "{}", run.name);
    }
}

fn eight_after_one_stage() -> Run {
    let mut run = Run::new(Format::Knockout, &[2], 8, 0);
    assert!(run.pair());
    run.play_to_seed();
    run
}

#[test]
fn a_withdrawal_or_a_void_table_gives_the_next_opponent_a_bye() {
    let mut withdrawn = eight_after_one_stage();
    withdrawn.entrants[2] = Withdrawn;
    let mut void = eight_after_one_stage();
    void.stages[0].tables[2] = Table { advancing: 1, ..finished(&[2, 5], &[1, 1], &[2, 5]) };
    for mut run in [withdrawn, void] {
        assert!(run.pair());
        assert_eq!(seeds(&drawn(&run)[1]), [vec![0, 3], vec![1]]);
    }
}

#[test]
fn a_stage_of_nothing_but_byes_is_skipped() {
    let mut run = eight_after_one_stage();
    run.entrants[2..4].fill(Withdrawn);
    assert_eq!(expected_stages(&run.field()), 2);
    assert!(run.pair());
    assert_eq!(seeds(&drawn(&run)[1]), [[0, 1]]);
}

#[test]
fn a_correction_after_the_next_stage_is_paired_moves_nobody() {
    let mut run = eight_after_one_stage();
    run.entrants[3] = Withdrawn;
    assert!(run.pair());
    let before = drawn(&run);
    run.stages[0].tables[2].result.as_mut().expect("it is finished").places.reverse();
    assert_eq!(drawn(&run), before);
}

#[test]
fn the_rank_is_by_how_far_one_got() {
    let mut run = Run::new(Format::Knockout, &[2], 7, 0);
    run.entrants[6] = Withdrawn;
    while run.pair() {
        run.play_to_seed();
    }
    run.entrants[0] = Withdrawn;
    let expected =
        [(0, 1, false), (1, 2, true), (2, 3, true), (3, 3, true), (4, 5, true), (5, 5, true), (6, 7, true)];
    assert_eq!(places(&run), expected);

    let mut run = Run::new(Format::Knockout, &[4], 4, 0);
    run.stages =
        vec![Stage { tables: vec![Table { advancing: 1, ..finished(&[0, 1, 2, 3], &[4, 2, 1, 2], &[]) }] }];
    assert_eq!(places(&run), [(2, 1, false), (1, 2, true), (3, 2, true), (0, 4, true)]);
}

#[test]
fn those_at_a_void_table_rank_with_the_other_losers() {
    let mut run = Run::new(Format::Knockout, &[2], 4, 0);
    assert!(run.pair());
    run.play_to_seed();
    run.stages[0].tables[1] = Table { advancing: 1, ..finished(&[1, 2], &[1, 1], &[1, 2]) };
    assert_eq!(next_stage(&run.field()), Next::Finished);
    assert_eq!(places(&run), [(0, 1, false), (1, 2, true), (2, 2, true), (3, 2, true)]);
}

#[test]
fn a_tie_at_the_cut_is_seen_and_broken_by_seed() {
    assert!(is_tied_at_cut(&[2, 1, 4, 2], 2));
    assert!(is_tied_at_cut(&[1, 1], 1));
    for advancing in [0, 1, 3, 4, 9] {
        assert!(!is_tied_at_cut(&[2, 1, 4, 2], advancing));
    }
    assert_eq!(break_tie_by_seed(&ids(&[7, 9, 0, 3]), &[2, 1, 4, 2]), [3, 1, 4, 2]);
    assert_eq!(
        Table { advancing: 2, ..finished(&[7, 9, 0, 3], &[2, 1, 4, 2], &[]) }.advancers(),
        ids(&[9, 3])
    );
    assert_eq!(Table { advancing: 2, ..finished(&[0, 1, 2], &[2, 2, 1], &[0, 1]) }.advancers(), ids(&[2]));
}
