//! Gomoku's records as other programs write them, with a file for each format.

mod c5;
mod list;
mod parting;
mod piskvork;
mod playok;
mod sgf;
mod yixin;

use std::iter;

pub(super) use c5::is_c5;
pub use list::points_in;
pub(super) use list::write as write_list;
pub(super) use piskvork::write_psq;
pub(super) use sgf::{named_charset, write as write_sgf};

use super::{ReadError, Record, RecordError};
use crate::{
    games::{Action, GameId, Rules, Seat, Seed, Setup, Step, View, gomoku},
    text::Name,
};

/// The points of the largest board.
const MAX_STONES: usize = 20 * 20;

/// A line without the space round it, and its number in the file.
type Line<'a> = (usize, &'a str);

/// Each game of `text`, or what is wrong with that game. The format is told from the contents.
pub(super) fn games(text: &str) -> Box<dyn Iterator<Item = Result<Foreign, ReadError>> + '_> {
    let only = |game: Result<Foreign, RecordError>| Box::new(iter::once(game.map_err(ReadError::from)));
    // Formats with a fixed beginning come first, since a name in one can look like any other.
    if piskvork::is_psq(text) {
        only(piskvork::read_psq(text))
    } else if c5::is_c5(text) {
        Box::new(c5::games(text))
    } else if sgf::is_sgf(text) {
        Box::new(sgf::games(text))
    } else if piskvork::is_rec(text) {
        only(piskvork::read_rec(text))
    } else if yixin::is_sav(text) {
        only(yixin::read(text))
    } else {
        Box::new(list::games(text))
    }
}

/// `format` is given the final position, and the names of black and of white.
pub(super) fn write(
    record: &Record,
    format: impl FnOnce(&gomoku::View, [&str; 2]) -> String,
) -> Result<String, RecordError> {
    let View::Gomoku(view) = record.play()?.0.view(None) else { return Err(RecordError::GomokuOnly) };
    let names = [view.black, view.black.other()].map(|seat| record.names[seat.index()].as_str());
    Ok(format(&view, names))
}

/// These formats have no seats, so in Gomoku a summary counts from the first mover instead.
pub(super) fn player_number(setup: &Setup, seat: Seat) -> u8 {
    if setup.rules.game() == GameId::Gomoku { u8::from(seat != setup.opener) } else { seat.0 }
}

/// A Gomoku game as another program wrote it.
#[derive(Default)]
pub(super) struct Foreign {
    size: Option<String>,
    variant: Option<&'static str>,
    /// Black's, then white's.
    names: [String; 2],
    points: Vec<gomoku::Point>,
}

impl Foreign {
    /// `overrides` are the rules that the reader has asked for.
    pub(super) fn into_record(self, overrides: &[(&str, &str)]) -> Result<Record, RecordError> {
        let reach =
            self.points.iter().map(|point| point.column.max(point.row)).max().ok_or(RecordError::NoMoves)?;
        let size = self.size.unwrap_or_else(|| if reach < 15 { "15" } else { "20" }.to_owned());
        let rules = Rules::new(GameId::Gomoku, [("size", size.as_str())])
            .map_err(|_| RecordError::BoardSize(Name::new(&size)))?;
        let variant = self.variant.filter(|_| overrides.iter().all(|&(key, _)| key != "variant"));
        let rules = rules.with_all(variant.map(|variant| ("variant", variant))).map_err(RecordError::Rule)?;
        let step =
            |(index, point)| Step::Act(Seat(index as u8 % 2), Action::Gomoku(gomoku::Action::Place(point)));
        // One stone more than a board holds is sure to be refused, so the rest are not needed.
        let steps = self.points.into_iter().take(MAX_STONES + 1).enumerate().map(step).collect();
        Ok(Record {
            setup: Setup::first_round(rules, 2),
            names: self.names.map(|name| Name::new(&name)).into(),
            seed: Seed::default(),
            steps,
        })
    }
}

/// The lines that are not blank.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The side of a square board that is given as two sides, as in `15x15`. Any other size is left whole.
fn side(size: &str, between: char) -> &str {
    match size.split_once(between) {
        Some((wide, tall)) if wide.trim() == tall.trim() => wide.trim(),
        _ => size.trim(),
    }
}

/// By Gomocup's number, or by any name that it goes under.
fn variant_named(text: &str) -> Option<&'static str> {
    let text = text.trim().to_lowercase();
    let known = [("freestyle", "0"), ("standard", "1"), ("renju", "4"), ("caro", "9")];
    known.into_iter().find(|&(name, number)| text.starts_with(name) || text == number).map(|(name, _)| name)
}
