//! Gomoku and Renju.

mod art;
mod colours;
mod stone;
mod table;
mod terms;

use iced::widget::canvas::Frame;
use parlor_assets::Sound;
use parlor_engine::{
    games::{
        GameId, Rules,
        gomoku::{Illegal, Move, View},
    },
    record::Format,
};

use super::game::Game;

pub(crate) struct Gomoku;

impl Game for Gomoku {
    type View = View;
    type Move = Move;
    type Illegal = Illegal;
    type Table = table::Table;

    const USUAL_OPTIONS: &[&str] = &["variant", "size"];
    const FORMATS: &[Format] = &Format::ALL;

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

    fn sound(what: &Move) -> Option<Sound> {
        matches!(what, Move::Place(_)).then_some(Sound::Stone)
    }
}
