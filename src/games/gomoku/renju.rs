//! Renju's forbidden points, which bind black alone.

use serde::{Deserialize, Serialize};

use super::board::{Board, Colour::Black, DIRECTIONS, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

type Direction = (i8, i8);

/// Why black may not take an empty point. Exactly five is always allowed. The board ends unchanged.
pub(super) fn foul(board: &mut Board, point: Point) -> Option<Foul> {
    let lengths = DIRECTIONS.map(|direction| length(board, point, direction));
    if lengths.contains(&5) {
        return None;
    } else if lengths.iter().any(|&length| length > 5) {
        return Some(Foul::Overline);
    }
    let crowded: Vec<_> =
        DIRECTIONS.into_iter().filter(|&direction| neighbours(board, point, direction) >= 2).collect();
    with_stone(board, point, |board| {
        if crowded.iter().map(|&direction| fours(board, point, direction)).sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        // Each judgement of a three can recurse, so those that cannot matter are skipped.
        let mut lines: Vec<_> =
            crowded.iter().map(|&direction| straighteners(board, point, direction)).collect();
        lines.retain(|points| !points.is_empty());
        let is_free = |board: &mut Board, point| {
            DIRECTIONS.iter().all(|&direction| length(board, point, direction) != 5)
                && foul(board, point).is_none()
        };
        let mut real = lines
            .iter()
            .filter(|points| lines.len() >= 2 && points.iter().any(|&point| is_free(board, point)));
        real.nth(1).map(|_| Foul::DoubleThree)
    })
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn length(board: &Board, point: Point, direction: Direction) -> i8 {
    let (first, last) = board.run(point, direction, Black);
    last - first + 1
}

fn neighbours(board: &Board, point: Point, direction: Direction) -> usize {
    (-4..=4)
        .filter(|&steps| board.step(point, direction, steps).and_then(|p| board.get(p)) == Some(Black))
        .count()
}

/// The empty points at the ends of the row through `point`.
fn ends(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> + use<> {
    let (first, last) = board.run(point, direction, Black);
    let empty = |steps| board.step(point, direction, steps).filter(|&p| board.get(p).is_none());
    [empty(first - 1), empty(last + 1)].into_iter().flatten()
}

/// The points that would make exactly five with the stone at `point`.
fn completions(board: &Board, point: Point, direction: Direction) -> usize {
    ends(board, point, direction).filter(|&end| length(board, end, direction) == 5).count()
}

/// Four in a row count once, however many ends are open.
fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    let most = if length(board, point, direction) == 4 { 1 } else { 2 };
    completions(board, point, direction).min(most)
}

/// The points that would make a straight four with the stone at `point`.
fn straighteners(board: &mut Board, point: Point, direction: Direction) -> Vec<Point> {
    let is_straight =
        |board: &mut Board| length(board, point, direction) == 4 && completions(board, point, direction) == 2;
    ends(board, point, direction).filter(|&end| with_stone(board, end, is_straight)).collect()
}
