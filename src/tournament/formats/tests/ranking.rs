//! Worked examples of points, tie-breaks and places.

use super::*;

fn points_at(table: &Table) -> Vec<String> {
    table.players.iter().map(|&player| table.points_of(player).expect("a result").to_string()).collect()
}

/// A line for each entrant: place, seed, points and tie-breaks.
fn ranked(format: Format, entrants: usize, stages: Vec<Vec<Table>>) -> Vec<String> {
    let mut run = Run::new(format, &[2], entrants, 0);
    run.stages = stages.into_iter().map(|tables| Stage { tables }).collect();
    let line = |row: &Standing| {
        let tie_breaks: Vec<_> = row.tie_breaks.iter().map(Points::to_string).collect();
        format!("{}. #{} {} ({})", row.place, row.entrant.index(), row.points, tie_breaks.join(" "))
    };
    standings(&run.field()).iter().map(line).collect()
}

fn win(winner: usize, loser: usize) -> Table {
    finished(&[winner, loser], &[1, 2], &[])
}

fn draw(one: usize, other: usize) -> Table {
    finished(&[one, other], &[1, 1], &[])
}

#[test]
fn points_are_the_share_of_opponents_beaten() {
    assert_eq!(points_at(&win(0, 1)), ["1", "0"]);
    assert_eq!(points_at(&draw(0, 1)), ["½", "½"]);
    assert_eq!(points_at(&finished(&[0, 1, 2, 3], &[4, 1, 3, 2], &[])), ["0", "1", "0.33", "0.67"]);
    assert_eq!(points_at(&finished(&[0, 1, 2], &[1, 2, 2], &[1, 2])), ["1", "0.25", "0.25"]);
    assert_eq!(points_at(&finished(&[0, 1], &[1, 1], &[0, 1])), ["0", "0"]);
    assert_eq!(points_at(&Table::new(ids(&[5]), 0)), ["1"]);
    assert_eq!(win(0, 1).points_of(id(2)), None);
    assert_eq!(Table::new(ids(&[0, 1]), 0).points_of(id(0)), None);
}

#[test]
fn no_part_of_a_point_is_lost_at_any_table_size() {
    for size in 2..=8 {
        let mut run = Run::new(Format::Swiss, &[size], size.into(), 0);
        run.stage_limit = Some(20);
        run.play_to_the_end();
        let total: Points = standings(&run.field()).iter().map(|standing| standing.points).sum();
        assert_eq!(total.as_f64(), 10.0 * f64::from(size));
    }
}

#[test]
fn points_are_written_briefly() {
    let written = [0, 420, 2100, 8400, 84, 839, 1].map(|parts| Points(parts).to_string());
    assert_eq!(written, ["0", "½", "2½", "10", "0.1", "1", "0"]);
    assert_eq!(format!("{:>3}", Points(420)), "  ½");
}

#[test]
fn swiss_ties_go_to_whoever_had_the_stronger_opponents() {
    let stages = vec![
        vec![win(0, 1), win(2, 3), Table::new(ids(&[4]), 0)],
        vec![draw(0, 2), win(1, 4), Table::new(ids(&[3]), 0)],
    ];
    let expected = [
        "1. #0 1½ (2½ 1.75 1)",
        "1. #2 1½ (2½ 1.75 1)",
        "3. #1 1 (2½ 1 1)",
        "4. #3 1 (1½ 0 0)",
        "5. #4 1 (1 0 0)",
    ];
    assert_eq!(ranked(Format::Swiss, 5, stages), expected);
}

#[test]
fn round_robin_ties_go_to_the_winner_between_them() {
    let stages = vec![vec![win(1, 0), win(3, 2)], vec![win(0, 2), win(1, 3)], vec![win(0, 3), win(2, 1)]];
    let expected = ["1. #1 2 (1 3 2)", "2. #0 2 (0 2 2)", "3. #3 1 (1 1 1)", "4. #2 1 (0 2 1)"];
    assert_eq!(ranked(Format::RoundRobin, 4, stages), expected);
}

#[test]
fn opponents_at_a_larger_table_count_as_one_and_a_void_table_as_none() {
    let stages = vec![vec![finished(&[0, 1, 2], &[1, 2, 3], &[])], vec![finished(&[0, 1], &[1, 1], &[0, 1])]];
    let expected = ["1. #0 1 (0.25 0.25 1)", "2. #1 ½ (½ 0 0)", "3. #2 0 (0.75 0 0)"];
    assert_eq!(ranked(Format::Swiss, 3, stages), expected);
}

#[test]
fn an_unfinished_stage_counts_the_results_that_it_has() {
    let mut run = Run::new(Format::Swiss, &[2], 5, 0);
    run.entrants[4] = Withdrawn;
    run.stages = vec![Stage { tables: vec![Table::new(ids(&[0, 1]), 0), win(3, 2)] }];
    let rows: Vec<_> =
        standings(&run.field()).iter().map(|row| (row.entrant.index(), row.by_stage[0])).collect();
    assert_eq!(rows, [(3, Some(Points::ONE)), (2, Some(Points::ZERO)), (0, None), (1, None), (4, None)]);
}

#[test]
fn tie_breaks_have_stable_keys() {
    let keys = |format| Vec::from_iter(tie_breaks(format).iter().map(|tie_break| tie_break.key()));
    assert_eq!(keys(Format::Swiss), ["opponents-points", "sonneborn-berger", "wins"]);
    assert_eq!(keys(Format::RoundRobin), ["head-to-head", "sonneborn-berger", "wins"]);
    assert!(keys(Format::Knockout).is_empty());
}
