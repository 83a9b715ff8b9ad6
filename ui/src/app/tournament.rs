//! The window's part in a tournament: whether the hall or a table is on show, and what its notices lead to.

use iced::{Task, keyboard};
use parlor_assets::t;
use parlor_engine::{
    node::{Clock, EntryError, Snapshot, TournamentSnapshot},
    tournament::Notice,
};

use super::{App, Message};
use crate::{
    screens::tournament::hall::{self, AtTable, Context},
    sound, words,
};

/// It borrows only the snapshots, so that the hall's screen can be changed meanwhile.
fn context<'a>(
    snapshot: &'a Snapshot,
    tournaments: &'a TournamentSnapshot,
    clock: Clock,
) -> Option<Context<'a>> {
    Some(Context {
        hall: tournaments.hall.as_ref()?,
        room: snapshot.room(),
        addresses: &tournaments.addresses,
        now: clock.elapsed(),
    })
}

impl App {
    /// `None` outside a tournament.
    pub(super) fn hall_context(&self) -> Option<Context<'_>> {
        context(&self.snapshot, &self.tournaments, self.node.clock())
    }

    pub(super) fn at_table(&self) -> Option<AtTable<'_>> {
        self.hall_context().map(|context| AtTable { screen: &self.hall, context })
    }

    pub(super) fn shows_hall(&self) -> bool {
        self.hall_context().is_some_and(|context| self.hall.is_on_show(context))
    }

    /// A key that was held at a table must still be heard to go up.
    pub(super) fn is_for_hall(&self, event: &keyboard::Event) -> bool {
        matches!(event, keyboard::Event::KeyPressed { .. }) && (self.shows_hall() || self.hall.has_dialog())
    }

    pub(super) fn tell_hall(&mut self, message: hall::Message) -> Task<Message> {
        let Some(context) = context(&self.snapshot, &self.tournaments, self.node.clock()) else {
            return Task::none();
        };
        let effect = self.hall.update(message, context);
        self.carry_out(effect, Message::Hall)
    }

    pub(super) fn follow_hall(&mut self) -> Task<Message> {
        let Some(context) = context(&self.snapshot, &self.tournaments, self.node.clock()) else {
            self.hall.close();
            return Task::none();
        };
        self.home.close_dialogs();
        self.records.close();
        let effect = self.hall.sync(context);
        self.carry_out(effect, Message::Hall)
    }

    pub(super) fn not_entered(&mut self, error: &EntryError) -> Task<Message> {
        self.home.not_entered(error).map(Message::Home)
    }

    /// The hall shows how things stand. This is for what would be missed there.
    pub(super) fn hear_tournament(&mut self, notice: Notice) -> Task<Message> {
        let remark = words::tournament::remark(&notice).map(|text| self.remark(text));
        let more = match notice {
            Notice::Paused(_) | Notice::Announced(_) => self.chime(),
            Notice::CalledOff if !self.hall.was_organiser() => {
                self.home.notify(t!("tournament-called-off"));
                Task::none()
            }
            _ => Task::none(),
        };
        Task::batch(remark.into_iter().chain([more]))
    }

    /// For what the organiser has done, which is no news to them.
    fn chime(&mut self) -> Task<Message> {
        if self.hall.was_organiser() {
            return Task::none();
        }
        Task::batch([sound::play(&[sound::CHIME]), self.frame.ask_for_attention().map(Message::Frame)])
    }
}
