//! Lists of points, such as `h8 i9`. They may be run together, numbered, mixed with the words of
//! a swap, headed by PlayOK's tags, and ended by a result.
//!
//! A result ends a game, and tags begin one. [`parting`](super::parting) judges the line ends.

use std::{borrow::Cow, collections::VecDeque, iter, mem};

use unicode_normalization::UnicodeNormalization;

use super::{
    Foreign, ReadError, RecordError, lines,
    parting::{Layout, Row},
    playok::{Tags, split_tag},
};
use crate::{
    games::gomoku::{Colour, Point, View},
    text::Name,
};

/// The last is how `½-½` reads once it is normalised.
const RESULTS: [&str; 5] = ["1-0", "0-1", "*", "1/2-1/2", "1\u{2044}2-1\u{2044}2"];
const SEPARATORS: [char; 8] = [',', ';', '.', ')', ':', '"', '、', '。'];

enum Token {
    Number(usize),
    Stone(Point),
    /// A choice of colour, or a turn that goes by without one.
    Swap(Option<Colour>),
    Result,
    /// The word that it stands in.
    Unreadable(String),
}

fn tokens(text: &str) -> Vec<Token> {
    // Normalising turns full-width letters, digits and punctuation into ASCII, and a word processor's
    // dashes were typed as hyphens.
    let text = if text.is_ascii() {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfkc().collect::<String>().replace('–', "-").replace('—', "--"))
    };
    let mut tokens = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)) {
        match word.to_ascii_lowercase().as_str() {
            "" => {}
            "black" => tokens.push(Token::Swap(Some(Colour::Black))),
            "white" => tokens.push(Token::Swap(Some(Colour::White))),
            "--" | "add-two" | "swap" => tokens.push(Token::Swap(None)),
            result if RESULTS.contains(&result) => tokens.push(Token::Result),
            _ => read_word(word, &mut tokens),
        }
    }
    tokens
}

/// A move number, points that are run together, or both.
fn read_word(word: &str, tokens: &mut Vec<Token>) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, mut rest) = word.split_at(digits(word));
    if let Ok(number) = number.parse() {
        tokens.push(Token::Number(number));
    }
    while let Some(letter) = rest.chars().next() {
        let (point, after) = rest.split_at(letter.len_utf8() + digits(&rest[letter.len_utf8()..]));
        let Ok(point) = point.parse() else {
            tokens.push(Token::Unreadable(word.to_owned()));
            return;
        };
        tokens.push(Token::Stone(point));
        rest = after;
    }
}

/// The points of one game's list, as a record file may write them, without playing them. An error
/// is a word that cannot be read.
pub fn points_in(list: &str) -> impl Iterator<Item = Result<Point, Name>> + use<> {
    tokens(list).into_iter().filter_map(|token| match token {
        Token::Stone(point) => Some(Ok(point)),
        Token::Unreadable(word) => Some(Err(Name::new(&word))),
        Token::Number(_) | Token::Swap(_) | Token::Result => None,
    })
}

fn row(line: usize, text: &str, tokens: &[Token]) -> Row {
    let stone = |token: &Token| if let Token::Stone(point) = token { Some(*point) } else { None };
    Row {
        line,
        width: text.chars().count(),
        points: tokens.iter().filter_map(stone).collect(),
        first_number: if let Some(Token::Number(number)) = tokens.first() { Some(*number) } else { None },
        ends_in_comma: text.ends_with([',', '，', '、']),
    }
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Result<Foreign, ReadError>> {
    let moves = lines(text).filter(|(_, text)| split_tag(text).is_none());
    let layout = Layout::of(moves.map(|(line, text)| row(line, text, &tokens(text))));
    let mut reader = Reader { layout, game: Game::default(), finished: VecDeque::new() };
    let mut lines = lines(text);
    iter::from_fn(move || {
        while reader.finished.is_empty() {
            let Some((line, text)) = lines.next() else {
                reader.finish_game();
                break;
            };
            reader.read_line(line, text);
        }
        reader.finished.pop_front()
    })
}

struct Reader {
    layout: Layout,
    game: Game,
    /// One line can finish several games.
    finished: VecDeque<Result<Foreign, ReadError>>,
}

/// As far as it has been read.
#[derive(Default)]
struct Game {
    tags: Option<Tags>,
    points: Vec<Point>,
    last_number: Option<usize>,
    last_row: Option<Row>,
    /// The first. The game is still read to its end, so that the next can be found.
    error: Option<RecordError>,
}

impl Reader {
    fn read_line(&mut self, line: usize, mut text: &str) {
        while let Some((key, value, rest)) = split_tag(text) {
            if self.game.last_row.is_some() {
                self.finish_game();
            }
            self.game.tags.get_or_insert_default().add(key, value);
            text = rest;
        }
        if text.is_empty() {
            return;
        }
        let tokens = tokens(text);
        let row = row(line, text, &tokens);
        // A game with tags goes on to its result or to the next tags, however its lines are broken.
        if let Game { tags: None, points, last_number, last_row: Some(last_row), .. } = &self.game
            && self.layout.begins_game(&row, last_row, points, *last_number)
        {
            self.finish_game();
        }
        self.game.last_row = Some(row);
        for token in tokens {
            self.take(line, token);
        }
    }

    fn take(&mut self, line: usize, token: Token) {
        let game = &mut self.game;
        match token {
            Token::Number(number) => game.last_number = Some(number),
            Token::Stone(point) => {
                game.take_turn(Some(Colour::of_stone(game.points.len())));
                game.points.push(point);
            }
            Token::Swap(colour) => game.take_turn(colour),
            Token::Result => self.finish_game(),
            Token::Unreadable(word) => {
                game.error.get_or_insert_with(|| RecordError::unreadable(line, &word));
            }
        }
    }

    fn finish_game(&mut self) {
        let Game { tags, points, error, .. } = mem::take(&mut self.game);
        if let Some(error) = error {
            self.finished.push_back(Err(error.into()));
        } else if tags.is_some() || !points.is_empty() {
            // A game that was given up before its first move counts, as it does on the site.
            self.finished.push_back(Ok(Foreign { points, ..tags.unwrap_or_default().into_game() }));
        }
    }
}

impl Game {
    fn take_turn(&mut self, colour: Option<Colour>) {
        if let Some(tags) = &mut self.tags {
            tags.take_turn(colour);
        }
    }
}

pub(in crate::record) fn write(view: &View) -> String {
    view.stones.iter().map(Point::to_string).collect::<Vec<_>>().join(" ") + "\n"
}
