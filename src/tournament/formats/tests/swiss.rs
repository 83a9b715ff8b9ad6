//! The Swiss system, checked against trying every pairing.

use super::*;

type Split = Vec<Vec<EntrantId>>;

/// Every way to seat people at tables of the given sizes.
fn splits(people: &[EntrantId], sizes: &[usize]) -> Vec<Split> {
    let Some((&first, others)) = people.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for company in 0..1_u32 << others.len() {
        let Some(used) = sizes.iter().position(|&size| size == company.count_ones() as usize + 1) else {
            continue;
        };
        let mut table = vec![first];
        let mut rest = Vec::new();
        for (bit, &other) in others.iter().enumerate() {
            if company >> bit & 1 == 1 { table.push(other) } else { rest.push(other) }
        }
        let mut sizes_left = sizes.to_vec();
        sizes_left.remove(used);
        for mut split in splits(&rest, &sizes_left) {
            split.push(table.clone());
            all.push(split);
        }
    }
    all
}

/// The past as the promises speak of it, counted without the code under test.
struct Past {
    meetings: Vec<(EntrantId, EntrantId)>,
    points: Vec<i64>,
    byes: Vec<i64>,
    is_new: Vec<bool>,
    leads: Vec<i64>,
}

impl Past {
    fn of(run: &Run) -> Self {
        let everybody = || EntrantId::all(run.entrants.len());
        let points = |one| run.all_tables().filter_map(|table| table.points_of(one)).sum::<Points>().0 as i64;
        Self {
            meetings: run.meetings(),
            points: everybody().map(points).collect(),
            byes: everybody().map(|one| run.byes(one) as i64).collect(),
            is_new: everybody()
                .map(|one| run.all_tables().all(|table| !table.players.contains(&one)))
                .collect(),
            leads: everybody().map(|one| run.first_move_lead(one)).collect(),
        }
    }

    /// Repeats and second byes, the bye's score, whether it goes to a newcomer, and score distance.
    fn cost(&self, split: &Split) -> [i64; 4] {
        let mut cost = [0; 4];
        for table in split {
            if let [alone] = table[..] {
                cost[0] += self.byes[alone.index()];
                cost[1] = self.points[alone.index()];
                cost[2] = self.is_new[alone.index()].into();
            }
            for (a, b) in pairs_among(table) {
                cost[0] += self.meetings.iter().filter(|&&met| met == (a, b)).count() as i64;
                cost[3] += (self.points[a.index()] - self.points[b.index()]).pow(2);
            }
        }
        cost
    }

    /// The sum of the squares of the leads in first moves after a table, seated as given.
    fn imbalance(&self, table: &[EntrantId]) -> i64 {
        let lead = |seat: usize| self.leads[table[seat].index()];
        if table.len() == 1 { lead(0).pow(2) } else { (lead(0) + 1).pow(2) + (lead(1) - 1).pow(2) }
    }

    fn least_imbalance(&self, table: &[EntrantId]) -> i64 {
        let reversed: Vec<_> = table.iter().rev().copied().collect();
        self.imbalance(table).min(self.imbalance(&reversed))
    }
}

/// Plays a disturbed tournament, and shows `check` each stage with all the others it could have been.
fn compare_with_all_splits(mut run: Run, check: impl Fn(&Past, &Split, &[Split], &str)) {
    run.stage_limit = Some(8);
    while run.pair_disturbed() {
        run.assert_everybody_is_seated_evenly();
        let stage = run.stages.pop().expect("a stage is paired");
        let chosen: Split = stage.tables.iter().map(|table| table.players.clone()).collect();
        let sizes: Vec<usize> = chosen.iter().map(Vec::len).collect();
        let people = seated(&stage.tables);
        if people.len() <= 10 {
            check(&Past::of(&run), &chosen, &splits(&people, &sizes), &run.name);
        }
        run.stages.push(stage);
        run.play(0.05);
    }
}

#[test]
fn no_pairing_at_tables_of_two_is_better() {
    for seed in 0..180 {
        let run = Run::new(Format::Swiss, &[2], 2 + seed % 9, seed as u64);
        compare_with_all_splits(run, |past, chosen, all, name| {
            let at_best = |split: &Split| split.iter().map(|table| past.least_imbalance(table)).sum::<i64>();
            let best = all.iter().map(|split| (past.cost(split), at_best(split))).min();
            let imbalance = chosen.iter().map(|table| past.imbalance(table)).sum();
            assert_eq!(Some((past.cost(chosen), imbalance)), best, "{name}");
        });
    }
}

#[test]
fn no_split_of_a_small_field_into_larger_tables_is_better() {
    for size in 3..=8 {
        for entrants in 2..=10 {
            let run = Run::new(Format::Swiss, &[size], entrants, size.into());
            compare_with_all_splits(run, |past, chosen, all, name| {
                assert_eq!(Some(past.cost(chosen)), all.iter().map(|split| past.cost(split)).min(), "{name}");
            });
        }
    }
}

#[test]
fn every_field_at_tables_of_two_has_no_repeat_and_no_second_bye() {
    for entrants in 2..=MAX_ENTRANTS {
        let mut run = Run::new(Format::Swiss, &[2], entrants, entrants as u64);
        run.play_to_the_end();
        assert_eq!(run.stages.len(), entrants.next_power_of_two().ilog2() as usize, "{}", run.name);
        assert!(!run.has_repeats(), "{}", run.name);
        assert!(EntrantId::all(entrants).all(|entrant| run.byes(entrant) <= 1), "{}", run.name);
    }
}

#[test]
fn everybody_is_seated_evenly_through_changes_at_any_table_size() {
    let all_sizes = [&[2][..], &[3], &[4], &[5], &[6], &[7], &[8], &[2, 4, 8, 3]];
    for (seed, entrants) in (2..=18).chain((19..=MAX_ENTRANTS).rev().step_by(9)).enumerate() {
        let mut run = Run::new(Format::Swiss, all_sizes[seed % 8], entrants, seed as u64);
        while run.pair_disturbed() {
            run.assert_everybody_is_seated_evenly();
            run.play(0.05);
        }
    }
}

#[test]
fn a_large_field_at_larger_tables_has_no_repeats_and_close_scores() {
    for (entrants, size) in [(15, 3), (24, 4), (50, 5), (128, 4), (128, 8)] {
        let mut run = Run::new(Format::Swiss, &[size], entrants, 0);
        assert!(run.pair());
        run.play(0.0);
        let past = Past::of(&run);
        assert!(run.pair());
        let split = |stage: &Stage| stage.tables.iter().map(|table| table.players.clone()).collect();
        // The first stage's tables were made without regard to these scores.
        let by_chance = past.cost(&split(&run.stages[0]))[3];
        assert!(past.cost(&split(&run.stages[1]))[3] < by_chance / 4, "{}", run.name);
        run.play(0.0);
        run.play_to_the_end();
        assert!(!run.has_repeats(), "{}", run.name);
    }
}

#[test]
fn the_first_move_goes_round_a_larger_table() {
    let mut run = Run::new(Format::Swiss, &[4], 4, 0);
    run.stage_limit = Some(8);
    run.play_to_the_end();
    let first_movers: Vec<_> = run.all_tables().map(|table| table.players[0]).collect();
    assert_eq!(first_movers, ids(&[0, 1, 2, 3, 0, 1, 2, 3]));
}

#[test]
fn the_length_is_the_limit_or_the_number_of_games_or_enough_for_a_winner() {
    let expected = |sizes: &[u8], entrants, limit| {
        let mut run = Run::new(Format::Swiss, sizes, entrants, 0);
        run.stage_limit = limit;
        expected_stages(&run.field())
    };
    assert_eq!(expected(&[2, 4], 30, Some(7)), 7);
    assert_eq!(expected(&[2, 4, 2], 30, None), 3);
    assert_eq!(expected(&[2], 30, None), 5);
    assert_eq!(expected(&[4], 16, None), 3);

    let mut run = Run::new(Format::Swiss, &[2], 9, 0);
    assert!(run.pair());
    run.entrants[..3].fill(Withdrawn);
    assert_eq!(expected_stages(&run.field()), 4);
}
