//! Yixin-Board's `.sav`: the height, the width and the number of moves, each on a line, and then a
//! move a line as `row column`, counted from 0 at the top left.

use super::{Foreign, RecordError, lines, side};
use crate::{games::gomoku::Point, text::Name};

const HEADER_LINES: usize = 3;

fn header(text: &str) -> Option<[usize; HEADER_LINES]> {
    let mut numbers = lines(text).map(|(_, line)| line.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

pub(super) fn is_sav(text: &str) -> bool {
    header(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Foreign, RecordError> {
    let [height, width, count] = header(text).unwrap_or_default();
    let size = side(&format!("{width}x{height}"), 'x').to_owned();
    let rows = size.parse().map_err(|_| RecordError::BoardSize(Name::new(&size)))?;
    let mut points = Vec::new();
    for (line, text) in lines(text).skip(HEADER_LINES) {
        match point(text, rows) {
            Some(point) if points.len() < count => points.push(point),
            _ => return Err(RecordError::unreadable(line, text)),
        }
    }
    if points.len() < count {
        return Err(RecordError::Truncated { line: text.trim_end().lines().count() });
    }
    Ok(Foreign { size: Some(size), points, ..Foreign::default() })
}

fn point(text: &str, rows: u8) -> Option<Point> {
    let (from_top, column) = text.split_once(char::is_whitespace)?;
    let row = rows.checked_sub(1)?.checked_sub(from_top.parse().ok()?)?;
    Some(Point { column: column.trim().parse().ok()?, row })
}
