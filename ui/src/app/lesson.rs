//! The window's part in a guided round: opening it over whatever is on show, and what comes after it.

use iced::Task;
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Level},
    node::{Place, Setting},
    room::RoundInfo,
};

use super::{App, Message};
use crate::screens::{home, lesson};

pub(super) struct Guided {
    pub(super) screen: lesson::Screen,
    /// The game against bots that the player had asked for, which starts afterwards.
    then: Option<(GameId, Level)>,
    /// The player's round against bots that waits meanwhile.
    waiting: Option<RoundInfo>,
}

impl App {
    /// The round in progress, if the player has a seat in it.
    fn own_round(&self) -> Option<&RoundInfo> {
        let round = self.snapshot.room()?.playing()?;
        round.seat.map(|_| &round.info)
    }

    /// With a `level`, a game against such bots follows.
    pub(super) fn teach(&mut self, game: GameId, level: Option<Level>) -> Task<Message> {
        let snapshot = &self.snapshot;
        let (screen, effect) =
            lesson::Screen::open(game, snapshot.name.clone(), snapshot.tint, &snapshot.settings);
        self.guided = Some(Guided {
            screen,
            then: level.map(|level| (game, level)),
            waiting: self.own_round().cloned(),
        });
        self.node.set(Setting::Knows(game));
        self.carry_out(effect, Message::Lesson)
    }

    pub(super) fn tell_lesson(&mut self, message: lesson::Message) -> Task<Message> {
        if matches!(message, lesson::Message::Close) {
            // The player may have accepted an invitation meanwhile.
            let then = self
                .guided
                .take()
                .and_then(|guided| guided.then)
                .filter(|_| self.snapshot.place == Place::Home);
            return then.map_or_else(Task::none, |(game, level)| {
                self.handle(Message::Home(home::Message::PlayBots(game, level)))
            });
        }
        let Some(guided) = &mut self.guided else { return Task::none() };
        let effect = guided.screen.update(message);
        self.carry_out(effect, Message::Lesson)
    }

    /// A new round needs its player.
    pub(super) fn end_lesson_for_round(&mut self) -> Task<Message> {
        let is_called =
            |guided: &Guided| self.own_round().is_some_and(|round| Some(round) != guided.waiting.as_ref());
        if !self.guided.as_ref().is_some_and(is_called) {
            return Task::none();
        }
        self.guided = None;
        self.remark(t!("lesson-closed"))
    }
}
