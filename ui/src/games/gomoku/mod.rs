//! Gomoku and Renju.

mod art;
mod colours;
mod review;
mod sounds;
mod stone;
mod table;
mod teaching;
mod terms;

use iced::{Color, widget::canvas::Frame};
use parlor_assets::Tune;
use parlor_engine::{
    games::{
        GameId, Rules,
        gomoku::{Illegal, Move, View},
    },
    record::Format,
};

use super::game::{Game, Preset};

pub(crate) struct Gomoku;

impl Game for Gomoku {
    type View = View;
    type Move = Move;
    type Illegal = Illegal;
    type Table = table::Table;

    const USUAL_OPTIONS: &[&str] = &["variant", "size"];
    const FORMATS: &[Format] = &Format::ALL;

    fn cloth(_: GameId) -> Color {
        colours::WOOD_TEXT
    }

    fn presets(_: GameId) -> &'static [Preset] {
        &[
            Preset { key: "tournament", changes: &[("variant", "standard"), ("opening", "swap2")] },
            Preset { key: "renju", changes: &[("variant", "renju")] },
            Preset { key: "caro", changes: &[("variant", "caro"), ("size", "20")] },
        ]
    }

    fn picture(_: GameId, frame: &mut Frame) {
        art::picture(frame);
    }

    fn summary(rules: &Rules) -> Option<String> {
        Some(terms::summary(rules))
    }

    fn moved(name: &str, what: &Move) -> String {
        terms::moved(name, *what)
    }

    fn illegal(why: &Illegal) -> String {
        terms::illegal(*why)
    }

    fn sounds(before: Option<&View>, now: &View, _: &Rules) -> Vec<Tune> {
        before.map(|before| sounds::between(before, now)).unwrap_or_default()
    }
}
