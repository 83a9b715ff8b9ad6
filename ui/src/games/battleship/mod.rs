//! Battleship.

mod art;
mod colours;
mod hull;
mod review;
mod sea;
mod sounds;
mod table;
mod teaching;
mod terms;

use iced::{Color, widget::canvas::Frame};
use parlor_assets::{Tune, t};
use parlor_engine::games::{
    GameId, Rules,
    battleship::{Illegal, Move, View},
};
use serde_json::{Value, json};

use super::game::{Game, Preset};
use crate::words;

pub(crate) struct Battleship;

impl Game for Battleship {
    type View = View;
    type Move = Move;
    type Illegal = Illegal;
    type Table = table::Table;

    const USUAL_OPTIONS: &[&str] = &["variant"];

    fn cloth(_: GameId) -> Color {
        colours::SEA
    }

    fn presets(_: GameId) -> &'static [Preset] {
        &[
            Preset { key: "hasbro", changes: &[("variant", "hasbro")] },
            Preset { key: "salvo", changes: &[("variant", "salvo")] },
        ]
    }

    fn picture(_: GameId, frame: &mut Frame) {
        art::picture(frame);
    }

    fn summary(rules: &Rules) -> Option<String> {
        Some(words::rule_value(rules.game(), "variant", rules.get("variant")))
    }

    fn moved(name: &str, Move(shots): &Move) -> String {
        t!("battleship-log", name = name, shots = terms::shots(shots))
    }

    fn illegal(why: &Illegal) -> String {
        terms::illegal(*why)
    }

    fn sounds(before: Option<&View>, now: &View, _: &Rules) -> Vec<Tune> {
        before.map(|before| sounds::between(before, now)).unwrap_or_default()
    }

    fn printed(Move(shots): &Move) -> String {
        terms::shots(shots)
    }

    fn json_fields(Move(shots): &Move) -> Vec<(&'static str, Value)> {
        vec![
            ("answers", shots.iter().map(|shot| json!(shot.answer)).collect()),
            ("ships", shots.iter().map(|shot| json!(shot.ship)).collect()),
        ]
    }

    /// The other fleet's arrival changes the view, but not what is asked of someone who is placing theirs.
    fn asks_the_same(before: &View, now: &View) -> bool {
        before.is_placing() && now.is_placing()
    }
}
