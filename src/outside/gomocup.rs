//! Asking a Gomocup engine for its move.

use std::{fmt::Write, path::Path, time::Duration};

use super::{
    fault::Fault,
    process::{Process, nonsense},
};
use crate::games::gomoku::{Action, Colour, Point, Variant, View};

/// Some engines load large files first.
const START_TIME: Duration = Duration::from_secs(4);

/// The variants, as the bits of `INFO rule`.
pub(super) const RULES: [(Variant, u32); 4] =
    [(Variant::Caro, 9), (Variant::Renju, 4), (Variant::Standard, 1), (Variant::Freestyle, 0)];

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
    let session = session.filter(|session| session.size == view.size && session.variant == view.variant);
    let (mut process, request) = match (session, view.stones.split_last()) {
        (Some(session), Some((last, earlier))) if session.stones == earlier => {
            (session.process, format!("TURN {},{}\r\n", last.column, last.row))
        }
        _ => {
            let mut process = Process::start(path)?;
            let answer = process.ask(&format!("START {}\r\n", view.size), START_TIME, is_chatter).await?;
            if !answer.eq_ignore_ascii_case("OK") {
                return Err(nonsense(&answer));
            }
            (process, introduction(think, view))
        }
    };
    let answer = process.ask(&request, think, is_chatter).await?;
    let point = read_point(&answer).ok_or_else(|| nonsense(&answer))?;
    if point.column.max(point.row) >= view.size || !view.may_place(point) {
        return Err(Fault::Illegal(format!("{},{}", point.column, point.row)));
    }
    let stones = [&view.stones[..], &[point]].concat();
    Ok((Session { process, size: view.size, variant: view.variant, stones }, Action::Place(point)))
}

/// Stones go in playing order, since some engines take their colours from that.
fn introduction(think: Duration, view: &View) -> String {
    let rule = RULES.iter().find(|(variant, _)| *variant == view.variant).map_or(0, |&(_, bits)| bits);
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
