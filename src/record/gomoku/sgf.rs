//! SGF, read as leniently as real Gomoku files need: any `GM`, no `SZ`, missing semicolons. Only
//! the main line of the first game counts.

use std::fmt::Write;

use super::{Foreign, RecordError, variant_named};
use crate::{
    games::gomoku::{Colour, End, Point, View},
    text::Name,
};

pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// Each property of the main line: its line, name and value.
fn properties(text: &str) -> Result<Vec<(usize, String, String)>, RecordError> {
    let (before, game) = text.split_at(start(text).unwrap_or(0));
    let mut line = 1 + before.matches('\n').count();
    let (mut found, mut name, mut is_named, mut chars) = (Vec::new(), String::new(), false, game.chars());
    while let Some(c) = chars.next() {
        match c {
            ')' => return Ok(found),
            '[' => {
                let (mut value, begun) = (String::new(), line);
                loop {
                    match chars.next().ok_or(RecordError::Truncated { line: begun })? {
                        ']' => break,
                        '\\' => value.extend(chars.next()),
                        c => value.push(c),
                    }
                }
                line += value.matches('\n').count();
                found.push((begun, name.clone(), value));
                is_named = true;
            }
            '\n' => line += 1,
            c if c.is_ascii_alphabetic() => {
                if std::mem::take(&mut is_named) || name.len() > 16 {
                    name.clear();
                }
                name.push(c.to_ascii_uppercase());
            }
            _ => {}
        }
    }
    Err(RecordError::Truncated { line })
}

pub(super) fn read(text: &str) -> Result<Foreign, RecordError> {
    let (properties, mut game) = (properties(text)?, Foreign::default());
    let get = |wanted: &str| {
        properties.iter().find(|(_, name, _)| name == wanted).map(|(.., value)| value.trim().to_owned())
    };
    (game.size, game.variant) = (get("SZ"), get("RU").as_deref().and_then(variant_named));
    game.names = ["PB", "PW"].map(|name| get(name).unwrap_or_default());
    let size: u8 = game
        .size
        .get_or_insert("15".to_owned())
        .parse()
        .map_err(|_| RecordError::BoardSize(Name::new(&get("SZ").unwrap_or_default())))?;
    for (line, name, value) in
        properties.iter().filter(|(_, name, _)| ["B", "W", "AB", "AW"].contains(&name.as_str()))
    {
        if name != ["B", "W"][game.points.len() % 2] {
            return Err(RecordError::OutOfTurn { number: game.points.len() + 1 });
        }
        let point = match *value.trim().to_lowercase().as_bytes() {
            [x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
                size.checked_sub(y - b'a' + 1).map(|row| Point { column: x - b'a', row })
            }
            _ => None,
        };
        game.points.push(point.ok_or_else(|| RecordError::Unreadable {
            line: *line,
            text: Name::new(&format!("{name}[{value}]")),
        })?);
    }
    Ok(game)
}

pub(in crate::record) fn write(view: &View, names: [&str; 2]) -> String {
    let [black, white] = names.map(|name| name.replace('\\', "\\\\").replace(']', "\\]"));
    let side = |seat| if seat == view.black { "B" } else { "W" };
    let result = match &view.end {
        Some(End::Five { winner, .. }) => format!("{}+", side(*winner)),
        Some(End::Forfeit { loser, .. }) => format!("{}+R", side(loser.other())),
        Some(End::FullBoard | End::Agreed) => "0".to_owned(),
        None => "?".to_owned(),
    };
    let mut text = format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{:?}]PB[{black}]PW[{white}]RE[{result}]\n",
        view.size, view.variant
    );
    for (index, point) in view.stones.iter().enumerate() {
        let [x, y] = [point.column, view.size - 1 - point.row].map(|line| char::from(b'a' + line));
        let _ = write!(text, ";{}[{x}{y}]", if Colour::of_stone(index) == Colour::Black { 'B' } else { 'W' });
    }
    text + ")\n"
}
