//! Gomoku's records as other programs write them.

mod plain;
mod sgf;

pub(super) use plain::{write_list, write_psq};
pub(super) use sgf::write as write_sgf;

use super::{Record, RecordError};
use crate::{
    games::{Action, GameId, Rules, Seat, Seed, Setup, Step, View, gomoku},
    text::Name,
};

/// The format is told from the contents. `overrides` are the rules that the reader has asked for.
pub(super) fn read(text: &str, overrides: &[(&str, &str)]) -> Result<Record, RecordError> {
    let game = if sgf::start(text).is_some() { sgf::read(text)? } else { plain::read(text)? };
    game.into_record(overrides)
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
struct Foreign {
    size: Option<String>,
    variant: Option<&'static str>,
    names: [String; 2],
    points: Vec<gomoku::Point>,
}

impl Foreign {
    fn into_record(self, overrides: &[(&str, &str)]) -> Result<Record, RecordError> {
        let reach =
            self.points.iter().map(|point| point.column.max(point.row)).max().ok_or(RecordError::NoMoves)?;
        let size = self.size.unwrap_or_else(|| if reach < 15 { "15" } else { "20" }.to_owned());
        let rules = Rules::new(GameId::Gomoku, [("size", size.as_str())])
            .map_err(|_| RecordError::BoardSize(Name::new(&size)))?;
        let variant = self.variant.filter(|_| overrides.iter().all(|&(key, _)| key != "variant"));
        let rules = rules.with_all(variant.map(|variant| ("variant", variant))).map_err(RecordError::Rule)?;
        let step =
            |(index, point)| Step::Act(Seat(index as u8 % 2), Action::Gomoku(gomoku::Action::Place(point)));
        let steps = self.points.into_iter().enumerate().map(step).collect();
        Ok(Record {
            setup: Setup::first_round(rules, 2),
            names: self.names.map(|name| Name::new(&name)).into(),
            seed: Seed::default(),
            steps,
        })
    }
}

/// By Gomocup's number, or by any name that it goes under.
fn variant_named(text: &str) -> Option<&'static str> {
    let text = text.trim().to_lowercase();
    let known = [("freestyle", "0"), ("standard", "1"), ("renju", "4"), ("caro", "9")];
    known.into_iter().find(|&(name, number)| text.starts_with(name) || text == number).map(|(name, _)| name)
}
