//! The games, one folder each, and the only place outside those folders that names them.
//!
//! A new game implements [`Game`] in a folder of its own, and gets a `mod` line here and a line in
//! the list at the end. Every dispatch matches the engine's enums exhaustively, so nothing builds
//! without them.

mod battleship;
mod cards;
mod gomoku;
mod tron;

#[cfg(test)]
pub(crate) mod fixture;
mod game;
mod phone;
mod press;
mod review;
mod scene;
#[cfg(test)]
mod sitting;
mod sprites;
mod teaching;
#[cfg(test)]
mod tests;

use std::time::Duration;

use game::{Game, GameTable, Preset, Switch};
// The command line words these too, since a host cannot send them.
pub(crate) use cards::objection;
pub(crate) use game::{BubblePlace, KeyPanelMessage, Stored};
use iced::{
    Color, Element, Rectangle, Size,
    keyboard::{self, key::Physical},
    widget::{Column, canvas::Frame},
};
use parlor_assets::{Tune, t};
use parlor_engine::{
    games::{Action, GameId, Illegal, Move, Rules, Seat, View},
    record::Format,
    review::Note,
    room::{RoomView, RoundInfo, RoundView},
    store::Settings,
};
use phone::PhoneTable;
pub(crate) use phone::{Description, SeatFacts};
pub(crate) use review::Study;
use review::{Comment, GameReview};
pub(crate) use scene::{Keys, LOW_CLOCK, Scene, last_seconds};
use serde_json::Value;
use teaching::GameTeaching;
pub(crate) use teaching::{Chapter, Figure, Lesson, Part, Step};
// The engine's log has a kind of line for this game alone.
pub(crate) use tron::crashed;

use crate::{effect::Effect, page::Moment, widgets::graph::Graph, words};

type TableOf<G> = <G as Game>::Table;

/// Each line gives the variant of the engine's `View`, `Move` and `Illegal`, the [`Game`], and the ids
/// that it serves. Each function made here calls the trait's item of the same name, which describes it.
macro_rules! games {
    ($($variant:ident: $game:ty => $ids:pat,)+) => {
        enum AnyTable {
            $($variant(Box<TableOf<$game>>),)+
        }

        #[derive(Debug, Clone)]
        pub(crate) enum Message {
            Key(keyboard::Event),
            $($variant(<TableOf<$game> as GameTable>::Message),)+
        }

        /// The table of whichever game a round is of.
        pub(crate) struct Table {
            /// The round that it was made for.
            info: RoundInfo,
            inner: AnyTable,
        }

        impl Table {
            pub(crate) fn new(round: &RoundView) -> Self {
                Self::after(round, None)
            }

            /// Takes over the player's preferences from the `previous` round's table.
            fn after(round: &RoundView, previous: Option<&Self>) -> Self {
                let inner = match &round.view {
                    $(View::$variant(view) => {
                        let mut table = <TableOf<$game>>::new(round, view);
                        if let Some(Self { inner: AnyTable::$variant(previous), .. }) = previous {
                            table.inherit(previous);
                        }
                        AnyTable::$variant(Box::new(table))
                    })+
                };
                Self { info: round.info.clone(), inner }
            }

            /// A round's number is not enough to go by. A table keeps things for each seat, and a
            /// modified host can send other seats or rules under the same number.
            pub(crate) fn is_for(&self, round: &RoundView) -> bool {
                self.info == round.info
            }

            /// Starts afresh if the scene is of another round.
            pub(crate) fn sync(&mut self, scene: Scene<'_>) -> Effect<Message> {
                if !self.is_for(scene.round) {
                    *self = Self::after(scene.round, Some(self));
                }
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &mut self.inner else { return Effect::None };
                        table.sync(scene, view).map(Message::$variant)
                    })+
                }
            }

            /// A message that was on its way while the game changed is dropped.
            pub(crate) fn update(&mut self, message: Message, scene: Scene<'_>) -> Effect<Message> {
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &mut self.inner else { return Effect::None };
                        if let Message::Key(event) = message {
                            return table.key(&event, scene, view).map(Message::$variant);
                        }
                        let Message::$variant(message) = message else { return Effect::None };
                        table.update(message, scene, view).map(Message::$variant)
                    })+
                }
            }

            /// `None` only for a scene that the table has not been synced with.
            pub(crate) fn view<'a>(&'a self, scene: Scene<'a>) -> Option<Element<'a, Message>> {
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &self.inner else { return None };
                        Some(table.view(scene, view).map(Message::$variant))
                    })+
                }
            }

            pub(crate) fn guide(&mut self, wanted: Option<&Action>) {
                match &mut self.inner {
                    $(AnyTable::$variant(table) => table.guide(wanted),)+
                }
            }

            pub(crate) fn header<'a>(&'a self, scene: Scene<'a>) -> Option<Element<'a, Message>> {
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &self.inner else { return None };
                        Some(table.header(scene, view)?.map(Message::$variant))
                    })+
                }
            }

            pub(crate) fn touch(&mut self, words: &[&str], scene: Scene<'_>) -> Effect<Message> {
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &mut self.inner else { return Effect::None };
                        table.touch(words, scene, view).map(Message::$variant)
                    })+
                }
            }

            /// `None` only for a scene that the table has not been synced with.
            pub(crate) fn describe(&self, scene: Scene<'_>) -> Option<Description<Message>> {
                match &scene.round.view {
                    $(View::$variant(view) => {
                        let AnyTable::$variant(table) = &self.inner else { return None };
                        Some(table.describe(scene, view).map(Message::$variant))
                    })+
                }
            }
        }

        pub(crate) fn moments(before: Option<&RoundView>, now: &RoundView) -> Vec<Moment> {
            match (before.map(|before| &before.view), &now.view) {
                $((Some(View::$variant(before)), View::$variant(view)) => <TableOf<$game>>::moments(Some(before), view, now),)+
                $((_, View::$variant(view)) => <TableOf<$game>>::moments(None, view, now),)+
            }
        }

        pub(crate) fn fills_window(game: GameId) -> bool {
            match game {
                $($ids => <TableOf<$game>>::FILLS_WINDOW,)+
            }
        }

        pub(crate) fn exhibit<'a, M: 'a>(round: &'a RoundView) -> Element<'a, M> {
            match &round.view {
                $(View::$variant(view) => <TableOf<$game>>::exhibit(round, view),)+
            }
        }

        pub(crate) fn exhibit_shape(game: GameId) -> f32 {
            match game {
                $($ids => <TableOf<$game>>::EXHIBIT_SHAPE,)+
            }
        }

        pub(crate) fn finale(view: &View) -> Duration {
            match view {
                $(View::$variant(view) => <TableOf<$game>>::finale(view),)+
            }
        }

        pub(crate) fn result_area(game: GameId, size: Size) -> Rectangle {
            match game {
                $($ids => <TableOf<$game>>::result_area(size),)+
            }
        }

        pub(crate) fn account<'a, M: 'a>(scene: Scene<'a>) -> Element<'a, M> {
            match &scene.round.view {
                $(View::$variant(view) => <TableOf<$game>>::account(scene, view),)+
            }
        }

        pub(crate) fn about_round(scene: Scene<'_>) -> Vec<String> {
            match &scene.round.view {
                $(View::$variant(view) => <TableOf<$game>>::about_round(scene, view),)+
            }
        }

        pub(crate) fn about_seat(scene: Scene<'_>, seat: Seat) -> Vec<String> {
            match &scene.round.view {
                $(View::$variant(view) => <TableOf<$game>>::about_seat(view, seat),)+
            }
        }

        pub(crate) fn bubble_place(scene: Scene<'_>, seat: Seat, size: Size) -> Option<BubblePlace> {
            match &scene.round.view {
                $(View::$variant(view) => <TableOf<$game>>::bubble_place(view, seat, size),)+
            }
        }

        pub(crate) fn targets(game: GameId) -> &'static [u16] {
            match game {
                $($ids => <$game>::TARGETS,)+
            }
        }

        pub(crate) fn cloth(game: GameId) -> Color {
            match game {
                $($ids => <$game>::cloth(game),)+
            }
        }

        pub(crate) fn presets(game: GameId) -> &'static [Preset] {
            match game {
                $($ids => <$game>::presets(game),)+
            }
        }

        pub(crate) fn usual_options(game: GameId) -> &'static [&'static str] {
            match game {
                $($ids => <$game>::USUAL_OPTIONS,)+
            }
        }

        pub(crate) fn formats(game: GameId) -> &'static [Format] {
            match game {
                $($ids => <$game>::FORMATS,)+
            }
        }

        pub(crate) fn picture(game: GameId, frame: &mut Frame) {
            match game {
                $($ids => <$game>::picture(game, frame),)+
            }
        }

        pub(crate) fn summary(rules: &Rules) -> Option<String> {
            match rules.game() {
                $($ids => <$game>::summary(rules),)+
            }
        }

        pub(crate) fn moved(name: &str, what: &Move) -> String {
            match what {
                Move::Forfeit(why) => words::forfeit(name, *why),
                $(Move::$variant(what) => <$game>::moved(name, what),)+
            }
        }

        pub(crate) fn illegal(why: &Illegal) -> String {
            match why {
                Illegal::RoundOver => t!("refused-round-over"),
                Illegal::NotPlaying => t!("refused-not-playing"),
                Illegal::WrongGame => t!("refused-wrong-game"),
                $(Illegal::$variant(why) => <$game>::illegal(why),)+
            }
        }

        pub(crate) fn sounds(before: Option<&RoundView>, now: &RoundView) -> Vec<Tune> {
            let rules = &now.info.setup.rules;
            match (before.map(|before| &before.view), &now.view) {
                $((Some(View::$variant(before)), View::$variant(now)) => <$game>::sounds(Some(before), now, rules),)+
                $((_, View::$variant(now)) => <$game>::sounds(None, now, rules),)+
            }
        }

        pub(crate) fn moves_by_itself(round: &RoundView, settings: &Settings) -> bool {
            match &round.view {
                $(View::$variant(view) => <$game>::moves_by_itself(view, &round.info.setup.rules, settings),)+
            }
        }

        pub(crate) fn rematch(game: GameId) -> String {
            match game {
                $($ids => <$game>::rematch(),)+
            }
        }

        pub(crate) fn tile(game: GameId, settings: &Settings) -> Option<String> {
            match game {
                $($ids => <$game>::tile(game, settings),)+
            }
        }

        pub(crate) fn replay_pace(view: &View) -> Duration {
            match view {
                $(View::$variant(view) => <$game>::replay_pace(view),)+
            }
        }

        /// Every game's [`Game::switches`].
        pub(crate) fn switches<'a, M: 'a>() -> impl Iterator<Item = Switch<'a, M>> {
            [$(<$game>::switches()),+].into_iter().flatten()
        }

        pub(crate) fn switches_of<'a, M: 'a>(game: GameId) -> Vec<Switch<'a, M>> {
            match game {
                $($ids => <$game>::switches(),)+
            }
        }

        pub(crate) fn key_panel<'a>(
            room: &RoomView,
            keys: &Keys,
            rebinding: Option<&str>,
            companion_name: &str,
        ) -> Option<Column<'a, KeyPanelMessage>> {
            match room.lobby.game() {
                $($ids => <$game>::key_panel(room, keys, rebinding, companion_name),)+
            }
        }

        pub(crate) fn rebind(game: GameId, keys: &Keys, control: &str, key: Physical) -> Option<Keys> {
            match game {
                $($ids => <$game>::rebind(keys, control, key),)+
            }
        }

        pub(crate) fn is_bound(game: GameId, keys: &Keys, key: Physical) -> bool {
            match game {
                $($ids => <$game>::is_bound(keys, key),)+
            }
        }

        pub(crate) fn chapters(rules: &Rules) -> Vec<Chapter> {
            match rules.game() {
                $($ids => <$game>::chapters(rules),)+
            }
        }

        pub(crate) fn lesson(game: GameId) -> Lesson {
            match game {
                $($ids => <$game>::lesson(game),)+
            }
        }

        pub(crate) fn has_retry(game: GameId) -> bool {
            match game {
                $($ids => <$game>::HAS_RETRY,)+
            }
        }

        pub(crate) fn diagram<'a, M: 'a>(study: Study<'a>) -> Element<'a, M> {
            match &study.turn.before {
                $(View::$variant(before) => <$game>::diagram(study, before),)+
            }
        }

        pub(crate) fn comment(study: Study<'_>) -> Comment {
            match &study.turn.before {
                $(View::$variant(before) => <$game>::comment(study, before),)+
            }
        }

        pub(crate) fn can_explain(study: Study<'_>) -> bool {
            match study.round.info.game() {
                $($ids => study.note.is_some_and(<$game>::can_explain),)+
            }
        }

        pub(crate) fn graph(study: Study<'_>) -> Option<(String, Graph)> {
            match study.round.info.game() {
                $($ids => <$game>::graph(study),)+
            }
        }

        pub(crate) fn performance(study: Study<'_>, seat: Seat) -> Option<String> {
            match study.round.info.game() {
                $($ids => <$game>::performance(study, seat),)+
            }
        }

        pub(crate) fn label(game: GameId, note: &Note) -> String {
            match game {
                $($ids => <$game>::label(note),)+
            }
        }

        pub(crate) fn reason(game: GameId, note: &Note) -> String {
            match game {
                $($ids => <$game>::reason(note),)+
            }
        }

        pub(crate) fn printed(what: &Move) -> String {
            match what {
                Move::Forfeit(_) => what.to_string(),
                $(Move::$variant(what) => <$game>::printed(what),)+
            }
        }

        pub(crate) fn json_fields(what: &Move) -> Vec<(&'static str, Value)> {
            match what {
                Move::Forfeit(_) => Vec::new(),
                $(Move::$variant(what) => <$game>::json_fields(what),)+
            }
        }

        pub(crate) fn asks_the_same(before: &View, now: &View) -> bool {
            match now {
                $(View::$variant(now) => {
                    matches!(before, View::$variant(before) if <$game>::asks_the_same(before, now))
                })+
            }
        }
    };
}

games! {
    Gomoku: gomoku::Gomoku => GameId::Gomoku,
    Cards: cards::CardGames => GameId::TienLenNorth | GameId::TienLenSouth | GameId::PaoDeKuai,
    Battleship: battleship::Battleship => GameId::Battleship,
    Tron: tron::Tron => GameId::Tron,
}
