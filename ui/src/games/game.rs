//! What the window and the command line ask of a game. Whatever has no default, a game must give.

use std::{fmt, time::Duration};

use iced::{
    Color, Element, Point, Rectangle, Size,
    keyboard::{self, key::Physical},
    widget::{Column, canvas::Frame},
};
use parlor_assets::{Tune, t};
use parlor_engine::{
    games::{Action, GameId, Rules, Seat},
    node::Setting,
    record::Format,
    room::{RoomView, RoundView, wire::Request},
    store::{Comfort, Settings},
    text::Name,
};
use serde_json::Value;

use super::{
    phone::PhoneTable,
    scene::{Keys, Scene},
};
use crate::{effect::Effect, words};

/// One implementation may serve several [`GameId`]s, if they share the engine's types.
pub(crate) trait Game {
    type View;
    type Move: fmt::Display;
    type Illegal;
    type Table: GameTable<View = Self::View> + PhoneTable;

    /// Options that can be changed without the rules being called house rules.
    const USUAL_OPTIONS: &[&str] = &[];
    /// What a replay can be saved as.
    const FORMATS: &[Format] = &[Format::Native];

    /// Three scores that a match may be played to, from a short one to a long one. A game whose rules
    /// have a target needs none.
    const TARGETS: &[u16] = &[2, 3, 5];

    /// A dark colour that stands for the game, behind its banner and its podium.
    fn cloth(game: GameId) -> Color;

    /// Sets of rules that players know, beside the usual ones.
    fn presets(game: GameId) -> &'static [Preset];

    /// Fills a frame of any size, for the home screen's tile and the list of rooms.
    fn picture(game: GameId, frame: &mut Frame);

    /// What most sets these rules apart, to follow the game's name.
    fn summary(rules: &Rules) -> Option<String>;

    /// The log's line for a move by `name`.
    fn moved(name: &str, what: &Self::Move) -> String;

    /// Why a move was refused.
    fn illegal(why: &Self::Illegal) -> String;

    /// What is heard, one after another, when a view replaces the one `before`. There is none before
    /// a round's first view, nor for someone who has just arrived.
    fn sounds(before: Option<&Self::View>, now: &Self::View, rules: &Rules) -> Vec<Tune>;

    /// Whether the table will make the viewer's move for them, so that they need not be called.
    fn moves_by_itself(_view: &Self::View, _rules: &Rules, _settings: &Settings) -> bool {
        false
    }

    /// The label of the button that asks for another round, outside a match.
    fn rematch() -> String {
        t!("rematch")
    }

    /// The name on the home screen's tile; `None` when another game's tile stands for this one too.
    fn tile(game: GameId, _settings: &Settings) -> Option<String> {
        Some(words::game(game))
    }

    /// The time between the moves of a replay.
    fn replay_pace(_view: &Self::View) -> Duration {
        Duration::from_millis(800)
    }

    /// The game's own lines in the settings.
    fn switches<'a, Message: 'a>() -> Vec<Switch<'a, Message>> {
        Vec::new()
    }

    /// Between rounds, for a game whose keys can be chosen. `rebinding` names the control that awaits a key.
    fn key_panel<'a>(
        _room: &RoomView,
        _keys: &Keys,
        _rebinding: Option<&str>,
        _companion_name: &str,
    ) -> Option<Column<'a, KeyPanelMessage>> {
        None
    }

    /// `keys` with `key` bound to the control of this name, if it may be.
    fn rebind(_keys: &Keys, _control: &str, _key: Physical) -> Option<Keys> {
        None
    }

    /// Whether `key` is one of the chosen keys, which come before the room's shortcuts.
    fn is_bound(_keys: &Keys, _key: Physical) -> bool {
        false
    }

    /// A move as the command line prints it without `--json`.
    fn printed(what: &Self::Move) -> String {
        what.to_string()
    }

    /// What the command line's `moved` event holds beside the move's text.
    fn json_fields(_what: &Self::Move) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Whether a headless seat that has answered `before` need not answer `now`, though they differ.
    fn asks_the_same(_before: &Self::View, _now: &Self::View) -> bool {
        false
    }
}

/// What the window remembers of one round, such as a cursor or a selection. It draws a view and turns
/// clicks and keys into requests; it decides no rule.
pub(crate) trait GameTable {
    type View;
    type Message;

    /// Whether the room's bar and sidebar make way for it, until the player calls them back.
    const FILLS_WINDOW: bool = false;

    /// About how many times wider than tall its [exhibit](Self::exhibit) is.
    const EXHIBIT_SHAPE: f32;

    fn new(round: &RoundView, view: &Self::View) -> Self;

    /// Takes over the player's preferences from the last round's table.
    fn inherit(&mut self, _previous: &Self) {}

    /// Called with every change of the room, and before the first [`view`](Self::view).
    fn sync(&mut self, scene: Scene<'_>, view: &Self::View) -> Effect<Self::Message>;

    fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &Self::View) -> Effect<Self::Message>;

    fn update(
        &mut self,
        message: Self::Message,
        scene: Scene<'_>,
        view: &Self::View,
    ) -> Effect<Self::Message>;

    fn view<'a>(&'a self, scene: Scene<'a>, view: &'a Self::View) -> Element<'a, Self::Message>;

    /// Makes it the table of a guided round, which points out the move that is `wanted`, forgets any
    /// that was refused, and makes none by itself.
    fn guide(&mut self, _wanted: Option<&Action>) {}

    /// What stands in the bar's place while the table [fills the window](Self::FILLS_WINDOW).
    fn header<'a>(&'a self, _scene: Scene<'a>, _view: &'a Self::View) -> Option<Element<'a, Self::Message>> {
        None
    }

    /// The round for the big screen, filling any room. It takes no input, and draws no secret even of a
    /// view that holds some. The players' names stand above it, in seat order.
    fn exhibit<'a, Message: 'a>(round: &'a RoundView, view: &'a Self::View) -> Element<'a, Message>;

    /// How long the move that has ended the round stays on show before the result.
    fn finale(view: &Self::View) -> Duration;

    /// How the round ended, for the result panel.
    fn account<'a, Message: 'a>(scene: Scene<'a>, view: &Self::View) -> Element<'a, Message>;

    /// Where the result panel hides nothing that decided the round, on a table of this size. It is
    /// the same for every round, so that its buttons stay under the pointer.
    fn result_area(size: Size) -> Rectangle;

    /// Where a seat's speech bubble goes on a table of this size. `None` if there is no room for one.
    fn bubble_place(_view: &Self::View, _seat: Seat, _size: Size) -> Option<BubblePlace> {
        None
    }

    /// Short facts about a round, for the bar.
    fn about_round(_scene: Scene<'_>, _view: &Self::View) -> Vec<String> {
        Vec::new()
    }

    /// Short facts about a seat, for the sidebar.
    fn about_seat(_view: &Self::View, _seat: Seat) -> Vec<String> {
        Vec::new()
    }
}

/// A speech bubble has one sharp corner, which points at the speaker.
#[derive(Clone, Copy)]
pub(crate) struct BubblePlace {
    pub(crate) tip: Point,
    /// Which way the bubble reaches from its tip.
    pub(crate) goes_left: bool,
    pub(crate) goes_up: bool,
}

/// Its name is the text `preset-KEY`.
pub(crate) struct Preset {
    pub(crate) key: &'static str,
    pub(crate) changes: &'static [(&'static str, &'static str)],
}

/// A setting that is on or off.
pub(crate) struct Switch<'a, Message> {
    pub(crate) label: String,
    pub(crate) stored: Stored,
    /// Shows what it does.
    pub(crate) sample: Option<Element<'a, Message>>,
}

/// Where a [`Switch`] is kept.
pub(crate) enum Stored {
    Comfort(fn(&mut Comfort) -> &mut bool),
    Setting { is_on: fn(&Settings) -> bool, set: fn(bool) -> Setting },
}

#[derive(Debug, Clone)]
pub(crate) enum KeyPanelMessage {
    /// Bind the next key that is pressed to the control of this name.
    Rebind(&'static str),
    Reset,
    Request(Request),
    TypeCompanionName(String),
    /// Seat a second rider under this name, or rename the one who is there.
    NameCompanion(Name),
}
