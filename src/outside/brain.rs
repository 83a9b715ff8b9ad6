//! Our Gomoku bot as a Gomocup engine.

use std::{
    io::{self, BufRead, Write},
    iter::Peekable,
    time::Duration,
};

use super::{
    gomocup::{CARO, CONTINUOUS, EXACTLY_FIVE, RENJU, read_point, write_point},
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
const FULL: &str = "the board is full";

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
        .map(|line| line.trim().to_ascii_uppercase())
        .filter(|line| !line.is_empty())
        .peekable();
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let answer = match command {
            "END" => break,
            "INFO" => {
                brain.note(rest.trim());
                continue;
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" | "RECTSTART" => brain.start(square_side(rest)),
            "RESTART" => brain.start(Some(brain.size)),
            "BEGIN" => brain.play(),
            "TURN" => brain.put(rest, false).and_then(|()| brain.play()),
            "TAKEBACK" => brain.lift(rest),
            "BOARD" | "SWAP2BOARD" => {
                let Some(stones) = read_stones(&mut lines) else { break };
                if command == "BOARD" { brain.set_up(&stones) } else { brain.swap2(&stones) }
            }
            _ => {
                // The answer goes first, since nothing says that a list will follow.
                say(&mut output, "UNKNOWN command")?;
                skip_list(&mut lines);
                continue;
            }
        };
        say(&mut output, &answer.unwrap_or_else(|why| format!("ERROR {why}")))?;
    }
    Ok(())
}

fn say(output: &mut impl Write, answer: &str) -> io::Result<()> {
    writeln!(output, "{answer}")?;
    output.flush()
}

/// From `15`, or from both sides, as in `15,15` or Yixin-Board's `15 15`.
fn square_side(text: &str) -> Option<u8> {
    let mut sides = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|side| !side.is_empty());
    let side = sides.next()?;
    if sides.all(|other| other == side) { side.parse().ok() } else { None }
}

/// All the lines up to `DONE`, so that none is taken for a command. `None` if the session ends first.
fn read_stones(lines: &mut impl Iterator<Item = String>) -> Option<Vec<String>> {
    let most = usize::from(*Puzzle::SIZES.end()).pow(2);
    let mut stones = Vec::new();
    loop {
        let line = lines.next()?;
        match line.as_str() {
            "DONE" => return Some(stones),
            "END" => return None,
            // One stone more than a board holds is sure to be refused, so the rest are not needed.
            _ if stones.len() > most => {}
            _ => stones.push(line),
        }
    }
}

/// Passes over the points and the `DONE` that belong to an unknown command, such as `YXBOARD`.
fn skip_list(lines: &mut Peekable<impl Iterator<Item = String>>) {
    while lines.next_if(|line| line.starts_with(|c: char| c.is_ascii_digit())).is_some() {}
    lines.next_if_eq("DONE");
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

    fn set_up(&mut self, stones: &[String]) -> Answer {
        self.stones.clear();
        for line in stones {
            match line.rsplit_once(',').map(|(point, whose)| (point, whose.trim())) {
                Some((point, whose @ ("1" | "2"))) => self.put(point, whose == "1")?,
                _ => return Err("expected x,y,1 or x,y,2"),
            }
        }
        self.play()
    }

    /// Opens with three stones, or takes a colour. Like the room's bot, it never adds two.
    fn swap2(&mut self, stones: &[String]) -> Answer {
        self.stones.clear();
        if stones.is_empty() {
            return self.open_swap2();
        } else if ![3, 5].contains(&stones.len()) {
            return Err("expected no stones, three or five");
        }
        // White moves next, so the position is first looked at as white's.
        for (index, point) in stones.iter().enumerate() {
            self.put(point, Colour::of_stone(index) == Colour::White)?;
        }
        let time = self.time() / 2;
        if self.puzzle()?.favours_mover(&mut thought_for(rand::random(), time)) {
            return self.play_within(time);
        }
        for (_, is_ours) in &mut self.stones {
            *is_ours = !*is_ours;
        }
        Ok("SWAP".to_owned())
    }

    /// The black stones count as ours. If the opponent takes black, the manager sends a `BOARD`.
    fn open_swap2(&mut self) -> Answer {
        let mut thought = thought_for(rand::random(), self.time());
        let mut puzzle = self.puzzle()?;
        for _ in 0..3 {
            let point = puzzle.open_swap2(self.level, &mut thought).ok_or(FULL)?;
            self.stones.push((point, puzzle.turn == Colour::Black));
            puzzle.stones.push((point, puzzle.turn));
            puzzle.turn = puzzle.turn.other();
        }
        let points: Vec<_> = self.stones.iter().map(|&(point, _)| write_point(point)).collect();
        Ok(points.join(" "))
    }

    fn play(&mut self) -> Answer {
        self.play_within(self.time())
    }

    fn play_within(&mut self, time: Duration) -> Answer {
        let point = self.puzzle()?.solve(self.level, &mut thought_for(rand::random(), time)).ok_or(FULL)?;
        self.stones.push((point, true));
        Ok(write_point(point))
    }

    /// How long to think over one answer.
    fn time(&self) -> Duration {
        let share =
            self.time_left.filter(|_| self.is_match_timed).map_or(Duration::MAX, |left| left / MOVES_TO_COME);
        self.turn_time.min(share).mul_f32(0.9)
    }

    /// The position, with us to move. `INFO` gets no answer, so an impossible rule is reported here.
    fn puzzle(&self) -> Result<Puzzle, &'static str> {
        let has = |bit: u32| self.rule & bit != 0;
        if self.size == 0 {
            return Err("START must come first");
        } else if has(CONTINUOUS) {
            return Err("continuous games are not supported");
        }
        let variant = match (has(CARO), has(RENJU), has(EXACTLY_FIVE)) {
            (true, true, _) => return Err("Renju and Caro cannot be played at once"),
            (true, false, _) => Variant::Caro,
            (false, true, _) => Variant::Renju,
            (false, false, true) => Variant::Standard,
            (false, false, false) => Variant::Freestyle,
        };
        let turn = Colour::of_stone(self.stones.len());
        let stones = self
            .stones
            .iter()
            .map(|&(point, is_ours)| (point, if is_ours { turn } else { turn.other() }))
            .collect();
        Ok(Puzzle { size: self.size, variant, is_loose_caro: has(CARO) && !has(EXACTLY_FIVE), stones, turn })
    }
}
