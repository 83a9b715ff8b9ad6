//! A round that goes on at one app alone, with no room and no network, as a room that the game's own
//! table can show. Nothing of it is stored or rated.

use std::time::Duration;

use super::{Replay, RoomView, RoundView};
use crate::{
    games::{Action, Illegal, Seat, Seed, Setup, State, View},
    protocol::Tint,
    record::Record,
    review::Turn,
    text::Name,
};

#[derive(Clone)]
pub struct Practice {
    state: State,
    /// The player's.
    seat: Seat,
    room: RoomView,
}

impl Practice {
    /// Goes back to before one of the record's turns, in the seat that took it. `None` for a tick.
    /// `tints` are the players' own by seat, as far as they are known.
    pub fn before(turn: &Turn, mut record: Record, tints: &[Tint]) -> Option<Self> {
        record.steps.truncate(turn.step);
        let replay = Replay::in_colours(record, tints);
        let last = replay.last_frame();
        Some(Self::new(replay.state(last), turn.seat?, replay.frame(last)))
    }

    /// A new round that is the same every time, with the player in seat 0. A game that deals hands
    /// deals these, written as its moves are, if any are given. `None` if no such round could be.
    pub fn staged(setup: Setup, players: &[(Name, Tint)], hands: &[&str]) -> Option<Self> {
        if !setup.is_sound() || players.len() != usize::from(setup.seats) {
            return None;
        }
        let seed = Seed::default();
        let state = if hands.is_empty() { State::start(&setup, &seed) } else { State::dealt(&setup, hands)? };
        let (names, tints): (_, Vec<_>) = players.iter().cloned().unzip();
        let replay = Replay::in_colours(Record { setup, names, seed, steps: Vec::new() }, &tints);
        Some(Self::new(state, Seat(0), replay.frame(0)))
    }

    fn new(state: State, seat: Seat, room: RoomView) -> Self {
        let mut practice = Self { state, seat, room };
        practice.show();
        practice
    }

    /// As the player sees it.
    pub fn room(&self) -> &RoomView {
        &self.room
    }

    pub fn round(&self) -> &RoundView {
        self.room.round.as_ref().expect("a replay's room has its round")
    }

    /// Another seat that has a move or an answer to give, and what it sees.
    pub fn awaited(&self) -> Option<(Seat, View)> {
        let status = self.state.status();
        let others = Seat::all(self.room.lobby.seats.len()).filter(|&seat| seat != self.seat);
        let mut views = others.map(|seat| (seat, self.state.view(Some(seat))));
        views.find(|(seat, view)| status.acting().contains(seat) || view.is_asked())
    }

    /// Changes nothing on an error.
    pub fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        self.state.apply(seat, action)?;
        self.show();
        Ok(())
    }

    /// The time until the next tick, while a real-time game is running.
    pub fn tick_length(&self) -> Option<Duration> {
        self.state.tick_length()
    }

    /// Does nothing unless a real-time game is running.
    pub fn tick(&mut self) {
        if self.tick_length().is_some() {
            self.state.tick();
            self.show();
        }
    }

    /// Stops a real-time game, to go on after a countdown.
    pub fn hold(&mut self) {
        self.state.hold();
        self.show();
    }

    fn show(&mut self) {
        let round = self.room.round.as_mut().expect("a replay's room has its round");
        round.seat = Some(self.seat);
        round.turn += 1;
        round.status = self.state.status();
        round.view = self.state.view(round.seat);
    }
}
