//! The protocol of the 2010 Tron contest, from both sides: a whole map in, a digit out.

use std::{
    io::{self, BufRead, Write},
    time::Duration,
};

use super::{
    fault::Fault,
    lines::read_lines,
    process::{Process, nonsense},
};
use crate::{
    games::{
        self, Level, Seat,
        tron::{Action, Heading, Map, MapError, View},
    },
    node::thought_for,
};

/// In the order of [`Heading::ALL`].
const DIGITS: [&str; 4] = ["1", "2", "3", "4"];

pub(super) async fn ask(
    process: &mut Process,
    think: Duration,
    view: &View,
) -> Result<Option<Action>, Fault> {
    let Some(seat) = view.seat else { return Ok(None) };
    let answer = process.ask(&Map::write(&view.arena, seat), think, |_| false).await?;
    let heading = DIGITS.iter().position(|&digit| digit == answer).ok_or_else(|| nonsense(&answer))?;
    // A trapped rider crashes whichever way it goes, so even a reversal is no fault.
    let head = view.arena.riders[seat.index()].head;
    let is_trapped = Heading::ALL.iter().all(|&heading| view.arena.obstacle(head.towards(heading)).is_some());
    Ok((!is_trapped).then_some(Action::Steer(Heading::ALL[heading], None)))
}

/// Answers each map with a move, until the end of `input`.
pub fn serve_tron(
    input: impl BufRead,
    mut output: impl Write,
    level: Level,
    think: Duration,
) -> io::Result<()> {
    let bad = |error: MapError| io::Error::new(io::ErrorKind::InvalidData, error);
    let mut lines = read_lines(input);
    while let Some(first) = lines.next().transpose()? {
        if first.trim().is_empty() {
            continue;
        }
        let (_, height) = Map::size(&first).map_err(bad)?;
        let text = first + &lines.by_ref().take(height.into()).collect::<io::Result<String>>()?;
        let Map(arena) = text.parse().map_err(bad)?;
        let straight_on = arena.riders[0].heading;
        let view = games::View::Tron(Box::new(View::of(arena, Seat(0))));
        let heading = match view.think(level, &mut thought_for(rand::random(), think)) {
            Some(games::Action::Tron(Action::Steer(heading, _))) => heading,
            _ => straight_on,
        };
        writeln!(output, "{}", DIGITS[heading as usize])?;
        output.flush()?;
    }
    Ok(())
}
