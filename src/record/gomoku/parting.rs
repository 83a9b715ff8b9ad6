//! Whether a line of a list begins a new game.
//!
//! A line end alone says nothing: some files have a game a line, and others wrap one game, or give
//! a move or two a line. So a game goes on unless the numbers, the stones or the layout say otherwise.

use super::MAX_STONES;
use crate::games::gomoku::{Point, ends_in_sure_win};

/// Lines with fewer stones are how one game is written a move or a pair of moves at a time.
const OPENING: usize = 3;
/// With fewer stones than this, the layout alone does not make a game of a line.
const SHORTEST_GAME: usize = 5;
/// The most columns that one more point needs, as in ` h10,`.
const POINT_WIDTH: usize = 5;

/// A line of moves.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) width: usize,
    pub(super) points: Vec<Point>,
    /// The move number that it begins with.
    pub(super) first_number: Option<usize>,
    pub(super) ends_in_comma: bool,
}

/// How full a file's lines can get.
#[derive(Default)]
pub(super) struct Layout {
    width: usize,
    points: usize,
}

impl Layout {
    pub(super) fn of(rows: impl Iterator<Item = Row>) -> Self {
        let mut layout = Self::default();
        for row in rows {
            layout.width = layout.width.max(row.width);
            layout.points = layout.points.max(row.points.len());
        }
        layout
    }

    /// `game` is the stones so far, which end in `last_row`, and `last_number` its latest move number.
    pub(super) fn begins_game(
        &self,
        row: &Row,
        last_row: &Row,
        game: &[Point],
        last_number: Option<usize>,
    ) -> bool {
        if let Some(last_number) = last_number {
            // A column of 1 and 2 may be the players' instead of the moves'.
            return row.first_number == Some(1) && (last_number > 2 || row.points.len() >= OPENING);
        }
        let follows_blank = row.line > last_row.line + 1;
        let is_long = row.points.len() >= OPENING;
        if game.len() >= OPENING && (is_long || follows_blank) && cannot_go_on(game, &row.points) {
            return true;
        }
        let could_be_games = game.len() >= SHORTEST_GAME && row.points.len() >= SHORTEST_GAME;
        could_be_games && !last_row.ends_in_comma && (follows_blank || self.had_room(last_row))
    }

    /// Whether the line ended before any wrapping, by width or by count, would have ended it.
    fn had_room(&self, row: &Row) -> bool {
        row.width + POINT_WIDTH <= self.width && row.points.len() < self.points
    }
}

fn cannot_go_on(game: &[Point], next: &[Point]) -> bool {
    // No game is longer, and this bounds the work for a file that is no game at all.
    let game = &game[..game.len().min(MAX_STONES)];
    let is_taken = |point: &&Point| game.contains(point);
    // One taken point in mid-line is more likely a slip of the pen, which must be reported as such.
    let repeats = next.first().filter(is_taken).is_some() || next.iter().filter(is_taken).nth(1).is_some();
    repeats || ends_in_sure_win(game)
}
