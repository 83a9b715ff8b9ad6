//! SGF, read as leniently as real Gomoku files need: any `GM`, no `SZ`, missing semicolons. A file
//! may hold several games, and only the main line of each counts.

use std::{fmt::Write, iter, str::Chars};

use encoding_rs::Encoding;

use super::{Foreign, MAX_STONES, ReadError, RecordError, side, variant_named};
use crate::{
    games::{
        Forfeit,
        gomoku::{Colour, End, Point, View},
    },
    text::Name,
};

/// No property has a longer name, so a run of letters is cut here.
const MAX_NAME_BYTES: usize = 16;
/// No charset has a longer name.
const MAX_LABEL_BYTES: usize = 32;
/// On a board that has no such point, this is the older way to write a pass.
const OLD_PASS: &str = "tt";

/// Where the next game's opening parenthesis is.
fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

pub(super) fn is_sgf(text: &str) -> bool {
    start(text).is_some()
}

/// The charset that the file's first `CA` names. It is found before decoding, since a wrong charset
/// can take a closing bracket for the second half of a character.
pub(in crate::record) fn named_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    const KEY: &[u8] = b"CA[";
    let at = bytes.windows(KEY.len()).position(|window| window.eq_ignore_ascii_case(KEY))?;
    let value = &bytes[at + KEY.len()..];
    let length = value.iter().take(MAX_LABEL_BYTES).position(|&byte| byte == b']')?;
    Encoding::for_label(&value[..length])
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Result<Foreign, ReadError>> {
    let mut scanner = Scanner { chars: text.chars(), line: 1, depth: 0 };
    iter::from_fn(move || {
        scanner.find_game()?;
        let main_line = scanner.main_line();
        scanner.skip_variations();
        Some(main_line.map_err(ReadError::from).and_then(MainLine::into_game))
    })
}

struct Scanner<'a> {
    chars: Chars<'a>,
    line: usize,
    /// How many parentheses are open.
    depth: usize,
}

struct Property {
    line: usize,
    name: String,
    value: String,
}

/// The properties that we use. Of those that describe the game, the first of each name counts.
#[derive(Default)]
struct MainLine {
    size: Option<String>,
    rule: Option<String>,
    names: [Option<String>; 2],
    stones: Vec<Property>,
}

impl Scanner<'_> {
    fn next_char(&mut self) -> Option<char> {
        let c = self.chars.next()?;
        if c == '\n' {
            self.line += 1;
        }
        Some(c)
    }

    /// Moves past the next game's opening parenthesis. Any text may come before it.
    fn find_game(&mut self) -> Option<()> {
        let text = self.chars.as_str();
        let (before, game) = text.split_at(start(text)? + 1);
        self.line += before.matches('\n').count();
        self.chars = game.chars();
        self.depth = 1;
        Some(())
    }

    /// Reads up to the bracket that closes a value.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.next_char()? {
                ']' => return Some(value),
                '\\' => value.push(self.next_char()?),
                c => value.push(c),
            }
        }
    }

    /// The main line takes the first branch at each fork, so the first closing parenthesis ends it.
    fn main_line(&mut self) -> Result<MainLine, RecordError> {
        let mut main_line = MainLine::default();
        let mut name = String::new();
        // A name stays until the next letter, since several values can follow it.
        let mut has_value = false;
        while let Some(c) = self.next_char() {
            match c {
                '(' => self.depth += 1,
                ')' => {
                    self.depth -= 1;
                    return Ok(main_line);
                }
                '[' => {
                    let line = self.line;
                    let value = self.value().ok_or(RecordError::Truncated { line })?;
                    main_line.add(Property { line, name: name.clone(), value });
                    has_value = true;
                }
                c if c.is_ascii_alphabetic() => {
                    if has_value || name.len() > MAX_NAME_BYTES {
                        name.clear();
                    }
                    has_value = false;
                    name.push(c.to_ascii_uppercase());
                }
                _ => {}
            }
        }
        Err(RecordError::Truncated { line: self.line })
    }

    /// Moves to the end of the game, so that a variation is not taken for the next game.
    fn skip_variations(&mut self) {
        while self.depth > 0 {
            match self.next_char() {
                Some('(') => self.depth += 1,
                Some(')') => self.depth -= 1,
                Some('[') => drop(self.value()),
                Some(_) => {}
                None => return,
            }
        }
    }
}

impl MainLine {
    fn add(&mut self, property: Property) {
        let slot = match property.name.as_str() {
            "SZ" => &mut self.size,
            "RU" => &mut self.rule,
            "PB" => &mut self.names[0],
            "PW" => &mut self.names[1],
            // There is room for a pass before each stone. A longer game is refused for an earlier move.
            "B" | "W" | "AB" | "AW" if self.stones.len() <= 2 * MAX_STONES => {
                self.stones.push(property);
                return;
            }
            _ => return,
        };
        slot.get_or_insert(property.value);
    }

    fn into_game(self) -> Result<Foreign, ReadError> {
        let size = side(self.size.as_deref().unwrap_or("15"), ':');
        let rows: u8 = size.parse().map_err(|_| RecordError::BoardSize(Name::new(size)))?;
        let mut points = Vec::new();
        let mut has_passed = false;
        for Property { line, name, value } in &self.stones {
            let number = points.len() + 1;
            let letters = value.trim().to_ascii_lowercase();
            // Passes at the end, as in a drawn game of Renju, leave the stones as they are.
            if letters.is_empty() || letters == OLD_PASS && rows < 20 {
                has_passed = true;
            } else if has_passed {
                return Err(ReadError::Pass { number });
            } else if name != ["B", "W"][points.len() % 2] {
                return Err(RecordError::OutOfTurn { number }.into());
            } else {
                let unreadable = || RecordError::unreadable(*line, &format!("{name}[{value}]"));
                points.push(point(&letters, rows).ok_or_else(unreadable)?);
            }
        }
        Ok(Foreign {
            size: Some(size.to_owned()),
            variant: self.rule.as_deref().and_then(variant_named),
            names: self.names.map(Option::unwrap_or_default),
            points,
        })
    }
}

/// A column and then a row, as letters from the top left.
fn point(letters: &str, rows: u8) -> Option<Point> {
    let &[x @ b'a'..=b'z', y @ b'a'..=b'z'] = letters.as_bytes() else { return None };
    Some(Point { column: x - b'a', row: rows.checked_sub(y - b'a' + 1)? })
}

pub(in crate::record) fn write(view: &View, names: [&str; 2]) -> String {
    let [black, white] = names.map(|name| name.replace('\\', "\\\\").replace(']', "\\]"));
    let side = |seat| if seat == view.black { "B" } else { "W" };
    let result = match &view.end {
        Some(End::Five { winner, .. }) => format!("{}+", side(*winner)),
        Some(End::Forfeit { loser, why: Forfeit::Resigned }) => format!("{}+R", side(loser.other())),
        Some(End::Forfeit { loser, why: Forfeit::OutOfTime }) => format!("{}+T", side(loser.other())),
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
