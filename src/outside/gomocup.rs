//! Asking a Gomocup engine for its move.

use std::{fmt::Write, path::Path, time::Duration};

use super::{
    fault::Fault,
    process::{Process, nonsense},
};
use crate::games::gomoku::{Action, Colour, Point, Variant, View};

/// Some engines load large files first.
const START_TIME: Duration = Duration::from_secs(4);

// The bits of `INFO rule`.
pub(super) const EXACTLY_FIVE: u32 = 1;
/// The game goes on after a five.
pub(super) const CONTINUOUS: u32 = 2;
pub(super) const RENJU: u32 = 4;
/// A five that is closed at both ends does not win.
pub(super) const CARO: u32 = 8;

/// A running engine, and the game as it knows it.
pub(super) struct Session {
    process: Process,
    size: u8,
    variant: Variant,
    stones: Vec<Point>,
}

pub(super) fn read_point(text: &str) -> Option<Point> {
    let (column, row) = text.split_once(',')?;
    Some(Point { column: column.trim().parse().ok()?, row: row.trim().parse().ok()? })
}

pub(super) fn write_point(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}

fn is_chatter(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    ["MESSAGE", "DEBUG"].iter().any(|chatter| word.eq_ignore_ascii_case(chatter))
}

/// Not every engine can restart or take back, so for any position but the next it is started anew.
pub(super) async fn ask(
    session: Option<Session>,
    path: &Path,
    think: Duration,
    view: &View,
) -> Result<(Session, Action), Fault> {
    // An engine that is of no more use ends here, before its successor starts.
    let session = session.filter(|session| session.is_one_move_behind(view));
    let (mut process, request) = match (session, view.stones.last()) {
        (Some(session), Some(&last)) => (session.process, format!("TURN {}\r\n", write_point(last))),
        _ => (start(path, view.size).await?, introduction(think, view)),
    };
    let mut answer = process.ask(&request, think, is_chatter).await?;
    // An engine that only suggests a move waits to be told to play it, and then names its move again.
    if let Some((word, suggested)) = answer.split_once(char::is_whitespace)
        && word.eq_ignore_ascii_case("SUGGEST")
    {
        let point = allowed_point(suggested, view)?;
        answer = process.ask(&format!("PLAY {}\r\n", write_point(point)), think, is_chatter).await?;
    }
    let point = allowed_point(&answer, view)?;
    let stones = [&view.stones[..], &[point]].concat();
    Ok((Session { process, size: view.size, variant: view.variant, stones }, Action::Place(point)))
}

impl Session {
    fn is_one_move_behind(&self, view: &View) -> bool {
        let is_same_game = self.size == view.size && self.variant == view.variant;
        is_same_game && view.stones.split_last().is_some_and(|(_, earlier)| earlier == self.stones)
    }
}

async fn start(path: &Path, size: u8) -> Result<Process, Fault> {
    let mut process = Process::start(path, Some("END\r\n"))?;
    let answer = process.ask(&format!("START {size}\r\n"), START_TIME, is_chatter).await?;
    if answer.eq_ignore_ascii_case("OK") { Ok(process) } else { Err(nonsense(&answer)) }
}

fn allowed_point(answer: &str, view: &View) -> Result<Point, Fault> {
    let point = read_point(answer).ok_or_else(|| nonsense(answer))?;
    if point.column.max(point.row) >= view.size || !view.may_place(point) {
        return Err(Fault::Illegal(write_point(point)));
    }
    Ok(point)
}

/// Stones go in playing order, since some engines take their colours from that.
fn introduction(think: Duration, view: &View) -> String {
    let rule = match view.variant {
        Variant::Freestyle => 0,
        Variant::Standard => EXACTLY_FIVE,
        Variant::Renju => RENJU,
        Variant::Caro => CARO | EXACTLY_FIVE,
    };
    let mut text = format!(
        "INFO timeout_turn {}\r\nINFO timeout_match {endless}\r\nINFO time_left {endless}\r\nINFO rule {rule}\r\nINFO thread_num 1\r\n",
        think.as_millis(),
        endless = i32::MAX,
    );
    if view.stones.is_empty() {
        return text + "BEGIN\r\n";
    }
    text += "BOARD\r\n";
    for (index, Point { column, row }) in view.stones.iter().enumerate() {
        let whose = if Colour::of_stone(index) == view.next_colour() { 1 } else { 2 };
        write!(text, "{column},{row},{whose}\r\n").expect("a string takes any text");
    }
    text + "DONE\r\n"
}
