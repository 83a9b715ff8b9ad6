//! A game's real table over a round that runs in the window itself, with no room and no host.

use std::time::Duration;

use iced::Element;
use parlor_engine::{
    games::{Action, Illegal, Seat},
    node::Command,
    room::{Practice, RoundView, wire::Request},
    store::Settings,
};

use super::Effect;
use crate::{
    games::{self, Message, Scene, Table},
    sound,
};

pub(super) struct LocalTable {
    practice: Practice,
    table: Table,
    settings: Settings,
}

fn scene<'a>(practice: &'a Practice, settings: &'a Settings) -> Scene<'a> {
    Scene { room: practice.room(), round: practice.round(), now: Duration::ZERO, settings }
}

impl LocalTable {
    /// It must be [synced](Self::sync) before it is shown.
    pub(super) fn new(practice: Practice, settings: Settings) -> Self {
        Self { table: Table::new(practice.round()), practice, settings }
    }

    pub(super) fn practice(&self) -> &Practice {
        &self.practice
    }

    pub(super) fn round(&self) -> &RoundView {
        self.practice.round()
    }

    pub(super) fn sync(&mut self) -> Effect<Message> {
        self.table.sync(scene(&self.practice, &self.settings))
    }

    /// Starts afresh from another position, with nothing left in motion.
    pub(super) fn reset(&mut self, practice: Practice) {
        self.table = Table::new(practice.round());
        self.practice = practice;
    }

    /// See [`Table::guide`].
    pub(super) fn guide(&mut self, wanted: Option<&Action>) {
        self.table.guide(wanted);
    }

    /// The move that the player asks for, if any, and what else the table wants done.
    pub(super) fn update(&mut self, message: Message) -> (Option<Action>, Effect<Message>) {
        let mut asked = None;
        let effect = self.table.update(message, scene(&self.practice, &self.settings));
        let rest = without_requests(effect, &mut asked);
        (asked, rest)
    }

    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<Effect<Message>, Illegal> {
        let before = self.round().clone();
        self.practice.act(seat, action)?;
        Ok(self.show_change(&before))
    }

    pub(super) fn tick(&mut self) -> Effect<Message> {
        let before = self.round().clone();
        self.practice.tick();
        self.show_change(&before)
    }

    /// A real-time round goes on after a countdown.
    pub(super) fn hold(&mut self) -> Effect<Message> {
        self.practice.hold();
        self.sync()
    }

    fn show_change(&mut self, before: &RoundView) -> Effect<Message> {
        let tunes = games::sounds(Some(before), self.round());
        Effect::both(Effect::Run(sound::play(&tunes)), self.sync())
    }

    pub(super) fn view(&self) -> Option<Element<'_, Message>> {
        self.table.view(scene(&self.practice, &self.settings))
    }
}

/// Takes out all that is meant for a host. The app may be in a room, which must never get it.
fn without_requests(effect: Effect<Message>, asked: &mut Option<Action>) -> Effect<Message> {
    match effect {
        Effect::Send(Command::Request(Request::Act { action, .. })) => {
            *asked = Some(action);
            Effect::None
        }
        Effect::Both(both) => Effect::Both(Box::new(both.map(|effect| without_requests(effect, asked)))),
        Effect::Run(_) | Effect::Remark(_) | Effect::Sound(_) => effect,
        _ => Effect::None,
    }
}
