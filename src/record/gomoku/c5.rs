//! The format of China's computer game contests, whose games have Renju's forbidden points:
//! `{[C5][black][white][result][date and place][event];B(H,8);W(I,9)MARK[1]}`.
//!
//! A file may hold several, one after another.

use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::{Foreign, ReadError, RecordError};
use crate::games::gomoku::Point;

/// JSON begins with a brace too, but never with a bracket after it.
pub(in crate::record) fn is_c5(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('['))
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Result<Foreign, ReadError>> {
    let mut rest = text;
    let mut line = 1;
    iter::from_fn(move || {
        let (before, inside) = rest.split_once('{')?;
        line += before.matches('\n').count();
        let Some(end) = find_outside_brackets(inside, &['}']) else {
            rest = "";
            return Some(Err(RecordError::Truncated { line }.into()));
        };
        let game = read(&inside[..end], line);
        line += inside[..end].matches('\n').count();
        rest = &inside[end..];
        Some(game.map_err(ReadError::from))
    })
}

/// A team's name can hold any character but a closing bracket.
fn find_outside_brackets(text: &str, wanted: &[char]) -> Option<usize> {
    let mut is_inside = false;
    for (at, c) in text.char_indices() {
        match c {
            '[' => is_inside = true,
            ']' => is_inside = false,
            _ if wanted.contains(&c) && !is_inside => return Some(at),
            _ => {}
        }
    }
    None
}

/// `text` is what stands between a game's braces, the first of which is on `line`.
fn read(text: &str, mut line: usize) -> Result<Foreign, RecordError> {
    // Some programs leave out the semicolon before the first move, so its parenthesis counts too.
    let first_move = find_outside_brackets(text, &[';', '；', '(', '（']).unwrap_or(text.len());
    let header_end = text[..first_move].rfind(']').map_or(0, |at| at + 1);
    let (header, moves) = text.split_at(header_end);
    let mut fields = header.split(']').map(|field| field.split_once('[').map_or("", |(_, value)| value));
    let kind = fields.next().unwrap_or_default();
    if !kind.trim().eq_ignore_ascii_case("C5") {
        return Err(RecordError::unreadable(line, &format!("[{kind}]")));
    }
    let names = [fields.next(), fields.next()].map(|name| name.unwrap_or_default().to_owned());
    line += header.matches('\n').count();

    let mut points = Vec::new();
    // This turns the full-width punctuation of a Chinese keyboard into ASCII.
    let moves: String = moves.nfkc().collect();
    for (line, text) in (line..).zip(moves.lines()) {
        for text in text.split(';').map(str::trim).filter(|text| !text.is_empty()) {
            let (colour, point) = stone(text).ok_or_else(|| RecordError::unreadable(line, text))?;
            if colour != ['B', 'W'][points.len() % 2] {
                return Err(RecordError::OutOfTurn { number: points.len() + 1 });
            }
            points.push(point);
        }
    }
    Ok(Foreign { size: Some("15".to_owned()), variant: Some("renju"), names, points })
}

/// `B(H,8)`, perhaps with a mark of how good the move was.
fn stone(text: &str) -> Option<(char, Point)> {
    let text: String = text.to_ascii_uppercase().split_whitespace().collect();
    let (colour, rest) = text.split_once('(')?;
    let (point, mark) = rest.split_once(')')?;
    let is_mark = mark.starts_with("MARK[") && mark.find(']') == Some(mark.len() - 1);
    if !mark.is_empty() && !is_mark {
        return None;
    }
    let (column, row) = point.split_once(',')?;
    Some((colour.parse().ok()?, format!("{column}{row}").parse().ok()?))
}
