//! Gomoku records that are lines of text: Piskvork's .psq and .rec, and plain lists of points.

use super::{Foreign, RecordError, variant_named};
use crate::{
    games::gomoku::{Point, View},
    text::Name,
};

/// A line with its number.
type Line<'a> = (usize, &'a str);

pub(super) fn read(text: &str) -> Result<Foreign, RecordError> {
    let lines: Vec<Line<'_>> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let header = lines.first().map(|(_, line)| line.to_lowercase()).unwrap_or_default();
    if let Some(size) = header.strip_prefix("piskvorky") {
        let size = size.split(',').next().unwrap_or_default().trim();
        let size = size.split_once('x').filter(|(wide, tall)| wide == tall).map_or(size, |(side, _)| side);
        let (points, rest) = coordinates(&lines[1..], 1)?;
        let variant = rest.iter().find_map(|(_, line)| variant_named(line.split_once(',')?.1));
        let names =
            if rest.len() > 2 { [rest[0].1, rest[1].1].map(str::to_owned) } else { Default::default() };
        return Ok(Foreign { size: Some(size.to_owned()), variant, names, points });
    }
    match lines.iter().take(3).position(|(_, line)| numbers(line).is_some()) {
        Some(first) => {
            let names = [0, 1].map(|index| lines[..first].get(index).map_or("", |line| line.1).to_owned());
            Ok(Foreign { names, points: coordinates(&lines[first..], 0)?.0, ..Foreign::default() })
        }
        None => Ok(Foreign { points: list(&lines)?, ..Foreign::default() }),
    }
}

/// `x,y`, with or without a time.
fn numbers(line: &str) -> Option<(u8, u8)> {
    let mut parts = line.split(',').map(str::trim);
    let point = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    parts.all(|time| time.is_empty() || time.parse::<i64>().is_ok()).then_some(point)
}

/// The moves, counted from `origin`, and the lines after them.
fn coordinates<'a>(lines: &'a [Line<'a>], origin: u8) -> Result<(Vec<Point>, &'a [Line<'a>]), RecordError> {
    let point = |&(_, line): &Line<'_>| {
        numbers(line).and_then(|(x, y)| Some(Point::from((x.checked_sub(origin)?, y.checked_sub(origin)?))))
    };
    let points: Vec<_> = lines.iter().map_while(point).collect();
    let rest = &lines[points.len()..];
    match *rest {
        [(line, text)] if text.ends_with(',') => Err(RecordError::Truncated { line }),
        // More moves follow, so this is a damaged one and not a player's name.
        [(line, text), ..] if rest.iter().any(|(_, later)| numbers(later).is_some()) => {
            Err(RecordError::Unreadable { line, text: Name::new(text) })
        }
        _ => Ok((points, rest)),
    }
}

/// Points may be run together, numbered, or mixed with the words of a swap.
fn list(lines: &[Line<'_>]) -> Result<Vec<Point>, RecordError> {
    const SWAPS: [&str; 5] = ["black", "white", "--", "add-two", "swap"];

    let mut points = Vec::new();
    for &(line, text) in lines {
        let words = text.split(|c: char| c.is_whitespace() || ",;.):，、".contains(c));
        for word in words.filter(|word| !SWAPS.contains(&word.to_lowercase().as_str())) {
            let mut rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
            while !rest.is_empty() {
                let end = rest
                    .char_indices()
                    .skip(1)
                    .find(|(_, c)| !c.is_ascii_digit())
                    .map_or(rest.len(), |(at, _)| at);
                points.push(
                    rest[..end]
                        .parse()
                        .map_err(|_| RecordError::Unreadable { line, text: Name::new(word) })?,
                );
                rest = &rest[end..];
            }
        }
    }
    Ok(points)
}

pub(in crate::record) fn write_list(view: &View) -> String {
    view.stones.iter().map(Point::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub(in crate::record) fn write_psq(view: &View, names: [&str; 2]) -> String {
    let moves = view.stones.iter().map(|point| format!("{},{},0", point.column + 1, point.row + 1));
    // A name must not read as a move, or as no line at all.
    let names = names
        .map(|name| Some(name.replace(',', ";")).filter(|name| !name.is_empty()).unwrap_or("?".to_owned()));
    let lines = [format!("Piskvorky {0}x{0}, 11:11, 0", view.size)].into_iter().chain(moves).chain(names);
    lines.chain(["-1".to_owned(), format!("0,{:?}", view.variant)]).map(|line| line + "\r\n").collect()
}
