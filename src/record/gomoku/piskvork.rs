//! Piskvork's two formats, which have a move a line as `x,y,milliseconds`.
//!
//! A `.psq` has a header, moves counted from 1, and then perhaps two names, a status and the rule.
//! A `.rec` has two names, moves counted from 0, and a status.

use super::{Foreign, Line, RecordError, lines, side, variant_named};
use crate::games::gomoku::{Point, View};

const HEADER: &str = "Piskvorky";

/// What follows the first word of a `.psq`: the size, the players' levels, and who began.
fn header(text: &str) -> Option<&str> {
    let (word, fields) = lines(text).next()?.1.split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then_some(fields)
}

pub(super) fn is_psq(text: &str) -> bool {
    header(text).is_some()
}

pub(super) fn read_psq(text: &str) -> Result<Foreign, RecordError> {
    let header = header(text).unwrap_or_default().to_lowercase();
    let mut fields = header.split(',').map(str::trim);
    let size = side(fields.next().unwrap_or_default(), 'x').to_owned();
    let has_second_begun = fields.nth(1) == Some("1");

    let lines: Vec<_> = lines(text).skip(1).collect();
    let (points, rest) = moves(&lines, 1)?;
    let variant = rest.iter().find_map(|(_, line)| variant_named(line.split_once(',')?.1));
    let mut names = match rest {
        [(_, first), (_, second), _, ..] => [first, second].map(|name| (*name).to_owned()),
        _ => Default::default(),
    };
    // The names are in the order of Piskvork's two seats, and whoever began has black.
    if has_second_begun {
        names.reverse();
    }
    Ok(Foreign { size: Some(size), variant, names, points })
}

/// How many names come before a `.rec`'s first move.
fn name_count(text: &str) -> Option<usize> {
    lines(text).take(3).position(|(_, line)| numbers(line).is_some())
}

pub(super) fn is_rec(text: &str) -> bool {
    name_count(text).is_some()
}

pub(super) fn read_rec(text: &str) -> Result<Foreign, RecordError> {
    let lines: Vec<_> = lines(text).collect();
    let (names, rest) = lines.split_at(name_count(text).unwrap_or_default());
    let names = [0, 1].map(|index| names.get(index).map_or("", |line| line.1).to_owned());
    Ok(Foreign { names, points: moves(rest, 0)?.0, ..Foreign::default() })
}

/// `x,y`, with or without a time.
fn numbers(line: &str) -> Option<(u8, u8)> {
    let mut parts = line.split(',').map(str::trim);
    let point = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    parts.all(|time| time.is_empty() || time.parse::<i64>().is_ok()).then_some(point)
}

/// The moves, counted from `origin`, and the lines after them.
fn moves<'a>(lines: &'a [Line<'a>], origin: u8) -> Result<(Vec<Point>, &'a [Line<'a>]), RecordError> {
    let point = |&(_, line): &Line<'_>| {
        let (x, y) = numbers(line)?;
        Some(Point::from((x.checked_sub(origin)?, y.checked_sub(origin)?)))
    };
    let points: Vec<_> = lines.iter().map_while(point).collect();
    let rest = &lines[points.len()..];
    let Some(&(line, text)) = rest.first() else { return Ok((points, rest)) };
    if rest.len() == 1 && text.ends_with(',') {
        return Err(RecordError::Truncated { line });
    }
    // A damaged move must not pass for a player's name, and end the game early.
    let has_three_fields = text.starts_with(|c: char| c.is_ascii_digit()) && text.matches(',').count() >= 2;
    if has_three_fields || rest.iter().any(|(_, later)| numbers(later).is_some()) {
        return Err(RecordError::unreadable(line, text));
    }
    Ok((points, rest))
}

pub(in crate::record) fn write_psq(view: &View, names: [&str; 2]) -> String {
    let mut lines = vec![format!("{HEADER} {0}x{0}, 11:11, 0", view.size)];
    for point in &view.stones {
        lines.push(format!("{},{},0", point.column + 1, point.row + 1));
    }
    for name in names {
        // A name must not read as a move, or as no line at all.
        lines.push(if name.is_empty() { "?".to_owned() } else { name.replace(',', ";") });
    }
    lines.push("-1".to_owned());
    lines.push(format!("0,{:?}", view.variant));
    lines.join("\r\n") + "\r\n"
}
