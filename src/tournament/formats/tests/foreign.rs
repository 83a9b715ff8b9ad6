//! Stages that this code would never have paired, as a faulty organiser might send them.

use super::*;

fn random_stage(run: &mut Run) -> Stage {
    let mut people: Vec<_> = EntrantId::all(run.entrants.len()).collect();
    people.shuffle(&mut run.rng);
    let mut tables = Vec::new();
    while !people.is_empty() && run.rng.random_bool(0.95) {
        let most = if run.rng.random_bool(0.05) { people.len() } else { people.len().min(4) };
        let count = run.rng.random_range(0..=most);
        let players = people.split_off(people.len() - count);
        let places = players.iter().map(|_| run.rng.random_range(1..=count as u8)).collect();
        let forfeits = players.iter().copied().filter(|_| run.rng.random_bool(0.2)).collect();
        let result = TableResult { places, forfeits, is_corrected: false };
        let advancing = [0, 1, 1, 2, 3, 255][run.rng.random_range(0..6)];
        tables.push(Table { players, advancing, result: run.rng.random_bool(0.9).then_some(result) });
    }
    Stage { tables }
}

fn assert_bracket_can_be_drawn(run: &Run, bracket: &Bracket) {
    for (index, stage) in bracket.stages.iter().enumerate() {
        let mut tables: Vec<usize> = stage.iter().filter_map(|table| table.table).collect();
        tables.sort_unstable();
        let paired = run.stages.get(index).map_or(0, |stage| stage.tables.len());
        assert_eq!(tables, Vec::from_iter(0..paired), "{}", run.name);
        let next = bracket.stages.get(index + 1).map_or(0, Vec::len);
        assert!(stage.iter().flat_map(|table| &table.feeds).all(|&fed| fed < next), "{}", run.name);
    }
}

#[test]
fn any_valid_stages_can_be_ranked_drawn_and_continued() {
    for seed in 0..1500 {
        let format = Format::ALL[seed % 3];
        let sizes = [&[2][..], &[3], &[8], &[2, 5], &[7, 2, 3]][seed % 5];
        let is_huge = seed < 6;
        let entrants = if is_huge { MAX_ENTRANTS } else { seed % 13 };
        let mut run = Run::new(format, sizes, entrants, seed as u64);
        run.stage_limit = [None, Some(0), Some(u16::MAX)][run.rng.random_range(0..3)];
        for entrant in &mut run.entrants {
            *entrant = [Playing, Playing, Playing, SittingOut, Withdrawn][run.rng.random_range(0..5)];
        }
        for _ in 0..if is_huge { 254 } else { run.rng.random_range(0..5) } {
            let stage = random_stage(&mut run);
            run.stages.push(stage);
        }

        let field = run.field();
        let ranked: BTreeSet<_> = standings(&field).iter().map(|standing| standing.entrant).collect();
        assert_eq!(ranked.len(), entrants, "{}", run.name);
        assert!(expected_stages(&field) >= run.stages.len(), "{}", run.name);
        takes_late_entry(&field);
        if let Some(bracket) = bracket(&field) {
            assert_bracket_can_be_drawn(&run, &bracket);
        }

        if !run.stages.is_empty() {
            run.play(0.1);
        }
        if let Next::Tables(tables) = next_stage(&run.field()) {
            assert!(seated(&tables).is_sorted_by(|a, b| a < b), "{}", run.name);
        }
    }
}
