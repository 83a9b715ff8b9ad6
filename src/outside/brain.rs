//! Our Gomoku bot as a Gomocup engine.

use std::{
    io::{self, BufRead, Write},
    time::Duration,
};

use super::{
    gomocup::{RULES, read_point},
    lines::read_lines,
};
use crate::{
    games::{
        Level,
        gomoku::{Colour, Point, Puzzle, Variant},
    },
    node::thought_for,
};

const ABOUT: &str = concat!("name=\"Parlor\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
/// A move takes at most this share of the time that is left in the match.
const MOVES_TO_COME: u32 = 20;
/// The rule bit for games that go on after a five.
const CONTINUOUS: u32 = 2;

struct Brain {
    level: Level,
    /// 0 before `START`.
    size: u8,
    rule: u32,
    turn_time: Duration,
    /// `None` when the match has no limit.
    time_left: Option<Duration>,
    is_match_timed: bool,
    /// Each with whether it is ours.
    stones: Vec<(Point, bool)>,
}

/// Answers a manager's commands until `END`, or the end of `input`.
pub fn serve_gomoku(
    input: impl BufRead,
    mut output: impl Write,
    level: Level,
    think: Duration,
) -> io::Result<()> {
    let mut brain = Brain {
        level,
        size: 0,
        rule: 0,
        turn_time: think,
        time_left: None,
        is_match_timed: true,
        stones: Vec::new(),
    };
    let mut lines = read_lines(input)
        .map_while(Result::ok)
        .map(|line| line.trim().to_owned())
        .filter(|line| !line.is_empty());
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let answer = match command.to_ascii_uppercase().as_str() {
            "END" => break,
            "INFO" => {
                brain.note(rest.trim());
                continue;
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" => brain.start(rest.trim().parse().ok()),
            "RECTSTART" => {
                brain.start(read_point(rest).filter(|size| size.column == size.row).map(|size| size.row))
            }
            "RESTART" => brain.start(Some(brain.size)),
            "BEGIN" => brain.play(),
            "TURN" => brain.put(rest, false).and_then(|()| brain.play()),
            "TAKEBACK" => brain.lift(rest),
            "BOARD" => brain.set_up(lines.by_ref().take_while(|line| !line.eq_ignore_ascii_case("DONE"))),
            _ => Ok("UNKNOWN command".to_owned()),
        };
        writeln!(output, "{}", answer.unwrap_or_else(|why| format!("ERROR {why}")))?;
        output.flush()?;
    }
    Ok(())
}

type Answer = Result<String, &'static str>;

impl Brain {
    fn note(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or_default();
        let Ok(number) = value.trim().parse::<i64>().map(|number| number.clamp(0, u32::MAX.into()) as u32)
        else {
            return;
        };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_time = Duration::from_millis(number.into()),
            "timeout_match" => self.is_match_timed = number > 0,
            "time_left" => self.time_left = Some(Duration::from_millis(number.into())),
            "rule" => self.rule = number,
            _ => {}
        }
    }

    fn start(&mut self, size: Option<u8>) -> Answer {
        self.size = size
            .filter(|size| Puzzle::SIZES.contains(size))
            .ok_or("the board must be square, from 5 to 22")?;
        self.stones.clear();
        Ok("OK".to_owned())
    }

    fn put(&mut self, text: &str, is_ours: bool) -> Result<(), &'static str> {
        let is_free = |point: &Point| {
            point.column.max(point.row) < self.size && self.stones.iter().all(|(stone, _)| stone != point)
        };
        let point = read_point(text).filter(is_free).ok_or("that is not a free point of the board")?;
        self.stones.push((point, is_ours));
        Ok(())
    }

    fn lift(&mut self, text: &str) -> Answer {
        let index = self.stones.iter().position(|&(stone, _)| Some(stone) == read_point(text));
        self.stones.remove(index.ok_or("there is no stone there")?);
        Ok("OK".to_owned())
    }

    /// Reads all the lines even after a bad one, so that none is taken for a command.
    fn set_up(&mut self, lines: impl Iterator<Item = String>) -> Answer {
        self.stones.clear();
        let mut result = Ok(());
        for line in lines {
            if result.is_ok() {
                result = self.put_listed(&line);
            }
        }
        result?;
        self.play()
    }

    fn put_listed(&mut self, line: &str) -> Result<(), &'static str> {
        match line.rsplit_once(',').map(|(point, whose)| (point, whose.trim())) {
            Some((point, whose @ ("1" | "2"))) => self.put(point, whose == "1"),
            _ => Err("expected x,y,1 or x,y,2"),
        }
    }

    fn play(&mut self) -> Answer {
        if self.size == 0 {
            return Err("START must come first");
        } else if self.rule & CONTINUOUS != 0 {
            return Err("continuous games are not supported");
        }
        // Caro is known by its own bit, with or without "exactly five".
        let is_asked =
            |&&(_, bits): &&(Variant, u32)| bits.checked_ilog2().is_none_or(|bit| self.rule >> bit & 1 == 1);
        let variant = RULES.iter().find(is_asked).map_or(Variant::Freestyle, |&(variant, _)| variant);
        let turn = Colour::of_stone(self.stones.len());
        let stones = self
            .stones
            .iter()
            .map(|&(point, is_ours)| (point, if is_ours { turn } else { turn.other() }))
            .collect();
        let share =
            self.time_left.filter(|_| self.is_match_timed).map_or(Duration::MAX, |left| left / MOVES_TO_COME);
        let time = self.turn_time.min(share).mul_f32(0.9);
        let puzzle = Puzzle { size: self.size, variant, stones, turn };
        let point =
            puzzle.solve(self.level, &mut thought_for(rand::random(), time)).ok_or("the board is full")?;
        self.stones.push((point, true));
        Ok(format!("{},{}", point.column, point.row))
    }
}
