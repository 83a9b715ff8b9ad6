//! A record on its game's own table, with all hands shown.

use std::{sync::LazyLock, time::Duration};

use iced::{
    Center, Element, Fill, Subscription,
    keyboard::{self, Key, key::Named},
    widget::{Column, bottom, column, container, row, slider, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    record::{Format, Record},
    room::{Replay, RoomView, Tint},
    store::Settings,
    text::Name,
};

use super::{Effect, review::Subject};
use crate::{
    describe,
    files::{Among, Query},
    games::{self, Scene, Table},
    theme::Look,
    widgets::{self, Line, Portrait, bold, button, caption, chip, muted},
    words,
};

/// Nobody plays at a replay, so none of the settings for playing matter.
static SETTINGS: LazyLock<Settings> = LazyLock::new(Settings::default);

pub(crate) struct Screen {
    replay: Replay,
    among: Option<Among>,
    frame: usize,
    room: RoomView,
    table: Option<Table>,
    is_playing: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Seek(usize),
    Advance,
    Toggle,
    Save(Format),
    Copy,
    Review,
    /// To another game of the same file.
    Turn(Direction),
    Table(games::Message),
    Key(keyboard::Event),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Direction {
    Earlier,
    Later,
}

fn scene(room: &RoomView) -> Option<Scene<'_>> {
    Some(Scene { room, round: room.round.as_ref()?, now: Duration::ZERO, settings: &SETTINGS })
}

/// Some formats do not name the players.
pub(super) fn with_names(mut record: Record) -> Record {
    for (name, number) in record.names.iter_mut().zip(1..).filter(|(name, _)| name.is_empty()) {
        *name = Name::new(&t!("replay-unnamed", number = number));
    }
    record
}

impl Screen {
    /// `tints` are the players' own colours, if they are known.
    pub(crate) fn new(record: Record, tints: &[Tint], among: Option<Among>) -> Self {
        let replay = Replay::in_colours(with_names(record), tints);
        let room = replay.frame(0);
        let table = room.round.as_ref().map(Table::new);
        let mut screen = Self { replay, among, frame: 0, room, table, is_playing: false };
        screen.seek(0);
        screen
    }

    fn seek(&mut self, frame: usize) {
        self.frame = frame.min(self.replay.last_frame());
        self.room = self.replay.frame(self.frame);
        if self.frame == self.replay.last_frame() {
            self.is_playing = false;
        }
        if let (Some(table), Some(scene)) = (&mut self.table, scene(&self.room)) {
            table.sync(scene);
        }
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        match &self.room.round {
            Some(round) if self.is_playing => {
                iced::time::every(games::replay_pace(&round.view)).map(|_| Message::Advance)
            }
            _ => Subscription::none(),
        }
    }

    pub(crate) fn update(&mut self, message: Message) -> Effect<Message> {
        match message {
            Message::Back | Message::Save(_) | Message::Copy | Message::Turn(_) => {}
            Message::Review => self.is_playing = false,
            Message::Advance => self.seek(self.frame + 1),
            Message::Seek(frame) => {
                self.is_playing = false;
                self.seek(frame);
            }
            Message::Toggle => {
                self.is_playing = !self.is_playing;
                self.seek(if self.frame == self.replay.last_frame() { 0 } else { self.frame });
            }
            Message::Table(message) => {
                return self
                    .table
                    .as_mut()
                    .zip(scene(&self.room))
                    .map_or(Effect::None, |(table, scene)| table.update(message, scene).map(Message::Table));
            }
            Message::Key(keyboard::Event::KeyPressed { key: Key::Named(key), .. }) => {
                return self.update(match key {
                    Named::Space => Message::Toggle,
                    Named::ArrowLeft => Message::Seek(self.frame.saturating_sub(1)),
                    Named::ArrowRight => Message::Seek(self.frame + 1),
                    Named::Home => Message::Seek(0),
                    Named::End => Message::Seek(usize::MAX),
                    _ => return Effect::None,
                });
            }
            Message::Key(event) => return self.update(Message::Table(games::Message::Key(event))),
        }
        Effect::None
    }

    pub(crate) fn record(&self) -> &Record {
        self.replay.record()
    }

    pub(crate) fn subject(&self) -> Subject {
        let tints = self.room.lobby.players.iter().map(|player| player.tint).collect();
        Subject { record: self.record().clone(), tints, reader: None, room: None }
    }

    pub(crate) fn other_game(&self, direction: Direction) -> Option<Query> {
        let Among { games, number } = self.among.clone()?;
        let numbers = match direction {
            Direction::Earlier => (1..number).rev().collect(),
            Direction::Later => (number + 1..=games.count()).collect(),
        };
        Some(Query::Game(games, numbers))
    }

    fn game_picker(&self) -> Option<Element<'_, Message>> {
        let Among { games, number } = self.among.as_ref()?;
        let turn = |label: &str, direction, is_possible: bool| {
            button(label.to_owned(), Look::Plain, is_possible.then_some(Message::Turn(direction)))
        };
        let picker = row![
            turn("‹", Direction::Earlier, *number > 1),
            bold(t!("replay-game", number = number, count = games.count())).width(Fill).center(),
            turn("›", Direction::Later, *number < games.count()),
        ];
        Some(picker.align_y(Center).into())
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        let (record, last, scene) = (self.replay.record(), self.replay.last_frame(), scene(&self.room));
        let table = self
            .table
            .as_ref()
            .zip(scene)
            .and_then(|(table, scene)| table.view(scene))
            .map(|table| table.map(Message::Table));
        let step = |label: &str, frame: usize| {
            button(label.to_owned(), Look::Plain, (frame != self.frame).then_some(Message::Seek(frame)))
        };
        let controls = row![
            button(
                if self.is_playing { t!("replay-pause") } else { t!("replay-play") },
                Look::Primary,
                Message::Toggle
            )
            .at_least(90),
            step("←", self.frame.saturating_sub(1)),
            step("→", last.min(self.frame + 1)),
            slider(0..=last as u32, self.frame as u32, |frame| Message::Seek(frame as usize)),
            muted(t!("replay-position", frame = self.frame, last = last)).width(100).center(),
        ];
        let main = column![
            container(table).height(Fill),
            container(controls.spacing(10).align_y(Center)).padding([0, 24]).center_y(56)
        ];

        let players = scene.into_iter().flat_map(|scene| {
            Seat::all(record.names.len()).zip(&scene.round.info.lineup).map(move |(seat, entrant)| {
                let result = scene.round.outcome().map(|outcome| {
                    bold(words::list([
                        words::result(outcome, seat),
                        words::gain(outcome.scores[seat.index()]),
                    ]))
                });
                widgets::person(
                    Portrait::of_entrant(scene.room, entrant),
                    &entrant.name,
                    Line::muted(words::list(games::about_seat(scene, seat))),
                )
                .push(result)
                .into()
            })
        });
        let lines = self.room.log.iter().map(|line| muted(describe::log_line(&line.kind)).size(13).into());
        let sidebar = column![
            self.game_picker(),
            Column::with_children(players).spacing(10),
            widgets::divider(),
            caption(t!("replay-moves")),
            bottom(widgets::scroller(Column::with_children(lines).spacing(6).width(Fill)).anchor_bottom()),
        ];
        let saves = games::formats(record.game()).iter().map(|&format| {
            chip(format!(".{}", format.extension()), Look::Plain, Message::Save(format)).into()
        });
        let bar = row![
            button(t!("back"), Look::Plain, Message::Back),
            bold(t!("replay")).size(17),
            Line::muted(describe::rules(&record.setup.rules)).fit().width(Fill),
            button(t!("review"), Look::Plain, Message::Review),
            chip(t!("replay-copy"), Look::Plain, Message::Copy),
            text(t!("replay-save")).size(13),
            row(saves).spacing(6),
        ];
        widgets::page(bar.spacing(16), main, sidebar.spacing(12))
    }
}
