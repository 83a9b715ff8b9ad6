//! Tron.

mod art;
mod colours;
mod controls;
mod key_panel;
mod review;
mod sounds;
mod table;
mod teaching;
mod terms;

use std::time::Duration;

use controls::{Bindings, CONTROLS};
use iced::{
    Color,
    keyboard::key::Physical,
    widget::{Column, canvas::Frame},
};
use parlor_assets::{Tune, t};
use parlor_engine::{
    games::{
        GameId, Rules,
        tron::{Illegal, Move, View},
    },
    room::RoomView,
};
pub(crate) use terms::crashed;

use super::{
    game::{Game, KeyPanelMessage, Preset},
    scene::Keys,
};

pub(crate) struct Tron;

impl Game for Tron {
    type View = View;
    type Move = Move;
    type Illegal = Illegal;
    type Table = table::Table;

    const USUAL_OPTIONS: &[&str] = &["speed"];

    const TARGETS: &[u16] = &[];

    fn cloth(_: GameId) -> Color {
        colours::CLOTH
    }

    fn presets(_: GameId) -> &'static [Preset] {
        &[
            Preset { key: "classic", changes: &[("speed", "4")] },
            Preset { key: "arcade", changes: &[("speed", "20"), ("boost", "on"), ("dead-trails", "vanish")] },
            Preset {
                key: "last-stand",
                changes: &[("arena", "keep"), ("boost", "on"), ("closing-walls", "on")],
            },
        ]
    }

    fn picture(_: GameId, frame: &mut Frame) {
        art::picture(frame);
    }

    fn summary(rules: &Rules) -> Option<String> {
        Some(t!("tron-summary", speed = rules.get("speed")))
    }

    fn moved(_: &str, tick: &Move) -> String {
        tick.to_string()
    }

    fn illegal(why: &Illegal) -> String {
        terms::illegal(*why)
    }

    fn sounds(before: Option<&View>, now: &View, _: &Rules) -> Vec<Tune> {
        sounds::between(before, now)
    }

    fn replay_pace(view: &View) -> Duration {
        view.tick_length()
    }

    fn key_panel<'a>(
        room: &RoomView,
        keys: &Keys,
        rebinding: Option<&str>,
        companion_name: &str,
    ) -> Option<Column<'a, KeyPanelMessage>> {
        Some(key_panel::view(room, Bindings(keys), rebinding, companion_name))
    }

    fn rebind(keys: &Keys, control: &str, key: Physical) -> Option<Keys> {
        Bindings(keys).with(CONTROLS.into_iter().find(|known| known.name == control)?, key)
    }

    fn is_bound(keys: &Keys, key: Physical) -> bool {
        Bindings(keys).control(key).is_some()
    }
}
