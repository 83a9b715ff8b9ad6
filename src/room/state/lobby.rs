//! The changes that concern the lobby alone: names, colours, readiness and empty seats.

use std::collections::BTreeMap;

use parlor_net::Fingerprint;

use crate::protocol::{Attendance, Kind, Lobby, Person, Player, PlayerId, Tint};

impl Person {
    pub(super) fn arriving(fingerprint: Fingerprint) -> Self {
        Self {
            fingerprint,
            attendance: Attendance::Here,
            ready: false,
            wants_seat: false,
            auto_play: false,
            addresses: Vec::new(),
            ratings: BTreeMap::new(),
        }
    }
}

impl Lobby {
    pub(super) fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    pub(super) fn person_mut(&mut self, id: PlayerId) -> Option<&mut Person> {
        match &mut self.player_mut(id)?.kind {
            Kind::Person(person) => Some(person),
            Kind::Bot(_) | Kind::Companion(_) => None,
        }
    }

    /// `wanted`, or the nearest colour that differs from those of everyone seated but `id`.
    pub(super) fn unique_tint(&self, id: PlayerId, wanted: Tint) -> Tint {
        let others: Vec<_> = self.seated().filter(|p| p.id != id).map(|p| p.tint).collect();
        wanted.apart_from(&others)
    }

    /// Earlier seats keep their colours.
    pub(super) fn separate_tints(&mut self) {
        let mut taken = Vec::new();
        for id in self.seats.clone().into_iter().flatten() {
            if let Some(player) = self.player_mut(id) {
                player.tint = player.tint.apart_from(&taken);
                taken.push(player.tint);
            }
        }
    }

    /// Whoever comes or goes has to say again that they are ready.
    pub(super) fn set_attendance(&mut self, id: PlayerId, attendance: Attendance) {
        if let Some(person) = self.person_mut(id).filter(|person| person.attendance != attendance) {
            person.attendance = attendance;
            person.ready = false;
        }
    }

    pub(super) fn set_ready(&mut self, id: PlayerId, ready: bool) {
        if let Some(person) = self.person_mut(id) {
            person.ready = ready;
        }
    }

    pub(super) fn set_all_ready(&mut self, ready: bool) {
        for player in &mut self.players {
            if let Kind::Person(person) = &mut player.kind {
                person.ready = ready;
            }
        }
    }

    pub(super) fn vacate(&mut self, id: PlayerId) {
        if let Some(seat) = self.seat_of(id) {
            self.seats[seat.index()] = None;
        }
    }

    /// Makes someone a spectator who waits for nothing.
    pub(super) fn unseat(&mut self, id: PlayerId) {
        self.vacate(id);
        if let Some(person) = self.person_mut(id) {
            person.ready = false;
            person.wants_seat = false;
            person.auto_play = false;
        }
    }

    /// Moves the empty seats to the end, and keeps the order of the others.
    pub(super) fn close_gaps(&mut self) {
        self.seats.sort_by_key(Option::is_none);
    }
}
