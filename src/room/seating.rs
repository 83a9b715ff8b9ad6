//! People and bots coming, sitting down and going.
//!
//! The seats of a round in progress never change hands. Only a person's own fingerprint gets their
//! seat back.

use std::collections::{BTreeMap, VecDeque};

use parlor_net::Fingerprint;

use super::{
    Attendance, Happening, Kind, Person, Player, PlayerId, Room, Tint,
    limits::{MAX_MEMBERS, MAX_REMEMBERED},
    wire::{Hello, Refusal, Rejection},
};
use crate::{
    games::{Action, Level, Seat},
    text::Name,
};

impl Room {
    /// Lets in a newcomer, or gives a member their place back.
    pub(super) fn admit(&mut self, fingerprint: Fingerprint, hello: &Hello) -> Result<PlayerId, Rejection> {
        if self.kicked.contains(&fingerprint) {
            return Err(Rejection::Kicked);
        } else if !hello.games.iter().any(|game| game == self.lobby.game().key()) {
            return Err(Rejection::UnknownGame);
        } else if let Some(id) = self.lobby.find(fingerprint).map(|player| player.id) {
            self.welcome_back(id);
            return Ok(id);
        } else if !self.password.admits(&hello.password) {
            return Err(Rejection::WrongPassword);
        } else if self.lobby.players.len() >= MAX_MEMBERS {
            return Err(Rejection::Full);
        }
        let person = Person {
            fingerprint,
            attendance: Attendance::Here,
            ready: false,
            wants_seat: !hello.watch,
            auto_play: false,
            addresses: Vec::new(),
            ratings: hello
                .ratings
                .iter()
                .filter(|(game, _)| game.parse::<crate::games::GameId>().is_ok())
                .map(|(game, &rating)| (game.clone(), rating))
                .collect(),
        };
        let mut id = self.add_player(&hello.name, hello.tint, Kind::Person(person));
        let before =
            self.departed.iter().position(|p| p.person().is_some_and(|p| p.fingerprint == fingerprint));
        // With their old id, the rounds that they played are still theirs.
        if let (Some(before), Some(player)) =
            (before.and_then(|i| self.departed.remove(i)), self.lobby.player_mut(id))
        {
            (id, player.id, player.totals) = (before.id, before.id, before.totals);
        }
        self.note(Happening::Arrived { name: self.lobby.name_of(id) });
        self.seat_those_waiting();
        Ok(id)
    }

    fn add_player(&mut self, name: &Name, tint: Tint, kind: Kind) -> PlayerId {
        let id = PlayerId(self.players_made);
        self.players_made += 1;
        let tint = tint.apart_from(&self.lobby.seated().map(|player| player.tint).collect::<Vec<_>>());
        let name = self.label(id, name);
        self.lobby.players.push(Player { id, name, tint, totals: BTreeMap::new(), kind });
        id
    }

    /// `wanted`, made unlike the name of anyone else here.
    fn label(&self, id: PlayerId, wanted: &Name) -> Name {
        let others: Vec<_> = self.lobby.players.iter().filter(|p| p.id != id).map(|p| &p.name).collect();
        if wanted.is_empty() { Name::new("?") } else { wanted.clone() }.distinct_from(&others)
    }

    pub(super) fn rename(&mut self, id: PlayerId, wanted: &Name) {
        let to = self.label(id, wanted);
        if let Some(player) = self.lobby.player_mut(id).filter(|player| player.name != to) {
            let from = std::mem::replace(&mut player.name, to.clone());
            self.note(Happening::Renamed { from, to });
        }
    }

    /// Earlier seats keep their colours.
    pub(super) fn separate_tints(&mut self) {
        let mut taken = Vec::new();
        for id in self.lobby.seats.clone().into_iter().flatten() {
            if let Some(player) = self.lobby.player_mut(id) {
                player.tint = player.tint.apart_from(&taken);
                taken.push(player.tint);
            }
        }
    }

    fn welcome_back(&mut self, id: PlayerId) {
        self.graces.remove(&id);
        if self.set_attendance(id, Attendance::Here)
            && let Some(seat) = self.lobby.seat_of(id)
        {
            self.note(Happening::Back { name: self.lobby.name_of(id), seat });
        }
    }

    /// Whether that changed anything.
    fn set_attendance(&mut self, id: PlayerId, attendance: Attendance) -> bool {
        let Some(person) = self.lobby.person_mut(id).filter(|person| person.attendance != attendance) else {
            return false;
        };
        (person.attendance, person.ready) = (attendance, false);
        true
    }

    /// A link ended without a goodbye.
    pub(super) fn lose(&mut self, id: PlayerId) {
        let Some(seat) = self.lobby.seat_of(id) else { return self.leave(id) };
        self.set_attendance(id, Attendance::Away);
        self.graces.insert(id, self.policy.grace);
        self.note(Happening::Away { name: self.lobby.name_of(id), seat });
    }

    /// The grace has run out. Someone who has not played yet has nothing to come back to.
    pub(super) fn give_up_waiting(&mut self, id: PlayerId) {
        if self.in_round(id) || self.round.as_ref().is_some_and(|round| round.info.seat_of(id).is_some()) {
            self.set_attendance(id, Attendance::StoodIn);
            self.note(Happening::StoodIn { name: self.lobby.name_of(id) });
        } else {
            self.note(Happening::Left { name: self.lobby.name_of(id), seat: None });
            self.remove(id);
        }
    }

    pub(super) fn leave(&mut self, id: PlayerId) {
        self.note(Happening::Left { name: self.lobby.name_of(id), seat: self.lobby.seat_of(id) });
        self.withdraw(id);
    }

    /// A bot is just removed. A person is also kept from coming back.
    pub(super) fn kick(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let player = self.lobby.player(id).filter(|_| id != self.lobby.host).ok_or(Refusal::NoSuchPlayer)?;
        match player.person().map(|person| person.fingerprint) {
            Some(fingerprint) => {
                self.note(Happening::Kicked { name: self.lobby.name_of(id), seat: self.lobby.seat_of(id) });
                remember(&mut self.kicked, fingerprint);
            }
            None if self.in_round(id) => return Err(Refusal::RoundInProgress),
            None => {}
        }
        self.withdraw(id);
        Ok(())
    }

    /// Leaving a game of two resigns it. With more players, a bot finishes the round.
    fn withdraw(&mut self, id: PlayerId) {
        if self.in_round(id) {
            self.start_round();
        }
        self.graces.remove(&id);
        let Some((seat, seats)) =
            self.playing().and_then(|r| Some((r.info.seat_of(id)?, r.info.setup.seats)))
        else {
            return self.remove(id);
        };
        self.set_attendance(id, Attendance::Left);
        if seats == 2 {
            // Refused only if the seat has already finished.
            let _ = self.act(seat, &Action::Resign);
        }
    }

    pub(super) fn remove(&mut self, id: PlayerId) {
        self.remove_companion(id);
        self.vacate(id);
        self.graces.remove(&id);
        for player in self.lobby.players.extract_if(.., |player| player.id == id) {
            if player.person().is_some() && !player.totals.is_empty() {
                remember(&mut self.departed, player);
            }
        }
    }

    fn vacate(&mut self, id: PlayerId) {
        if let Some(seat) = self.lobby.seat_of(id) {
            self.lobby.seats[seat.index()] = None;
        }
    }

    fn in_round(&self, id: PlayerId) -> bool {
        self.underway().is_some_and(|info| info.seat_of(id).is_some())
    }

    /// Fits the seats to another game. Bots are the first to lose theirs, then the last seats.
    pub(super) fn resize_table(&mut self) {
        for id in self.lobby.seats.clone().into_iter().flatten() {
            self.remove_companion(id);
        }
        let size = usize::from(*self.lobby.game().seats().end());
        let mut seated: Vec<_> = self.lobby.seated().map(|player| (player.gives_way(), player.id)).collect();
        seated.sort_by_key(|&(gives_way, id)| (gives_way, id != self.lobby.host));
        for &(gives_way, id) in seated.iter().skip(size) {
            self.vacate(id);
            match self.lobby.person_mut(id) {
                Some(person) if !gives_way && person.attendance == Attendance::Here => {
                    person.wants_seat = true
                }
                _ => self.remove(id),
            }
        }
        self.lobby.seats.sort_by_key(Option::is_none);
        self.lobby.seats.resize(size, None);
    }

    fn check_free(&self, seat: Seat) -> Result<(), Refusal> {
        match self.lobby.occupant(seat) {
            None if seat.index() >= self.lobby.seats.len() => Err(Refusal::NoSuchSeat),
            Some(player) if !player.gives_way() => Err(Refusal::SeatTaken { by: player.name.clone() }),
            Some(player) if self.in_round(player.id) => Err(Refusal::RoundInProgress),
            _ => Ok(()),
        }
    }

    pub(super) fn sit(&mut self, id: PlayerId, seat: Seat) -> Result<(), Refusal> {
        if self.lobby.seat_of(id) == Some(seat) {
            return Ok(());
        }
        self.check_free(seat)?;
        if self.lobby.player(id).is_some_and(|player| !self.lobby.is_in_band(player)) {
            return Err(Refusal::OutsideBand);
        }
        self.stand(id)?;
        if let Some(displaced) = self.lobby.seats[seat.index()] {
            self.remove(displaced);
        }
        self.lobby.seats[seat.index()] = Some(id);
        // A host who was ready for fewer players now decides whether to wait for more.
        if self.lobby.seats.contains(&None) {
            self.set_ready(self.lobby.host, false);
        }
        Ok(())
    }

    pub(super) fn stand(&mut self, id: PlayerId) -> Result<(), Refusal> {
        if self.in_round(id) {
            return Err(Refusal::RoundInProgress);
        }
        self.vacate(id);
        if let Some(person) = self.lobby.person_mut(id) {
            (person.ready, person.wants_seat, person.auto_play) = (false, false, false);
        }
        Ok(())
    }

    pub(super) fn seat_those_waiting(&mut self) {
        let waits = |player: &Player| player.person().is_some_and(|person| person.wants_seat);
        while let Some(id) = self
            .lobby
            .players
            .iter()
            .find(|player| waits(player) && self.lobby.is_in_band(player))
            .map(|player| player.id)
        {
            if self.best_free_seat().is_none_or(|seat| self.sit(id, seat).is_err()) {
                break;
            }
        }
    }

    pub(super) fn add_bot(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        self.check_free(seat)?;
        match self.lobby.occupant(seat) {
            Some(player) => return Err(Refusal::SeatTaken { by: player.name.clone() }),
            None if self.lobby.players.len() >= MAX_MEMBERS => return Err(Refusal::NoFreeSeat),
            None => {}
        }
        let tint = Tint::PALETTE[(seat.index() + 2) % Tint::PALETTE.len()];
        let id = self.add_player(&Name::new("Bot"), tint, Kind::Bot(level));
        self.sit(id, seat)
    }

    /// Seats a second rider at a player's keyboard, or takes them off.
    pub(super) fn set_companion(&mut self, owner: PlayerId, wanted: bool) -> Result<(), Refusal> {
        match (self.lobby.companion_of(owner).map(|companion| companion.id), wanted) {
            (Some(id), false) if self.in_round(id) => return Err(Refusal::RoundInProgress),
            (Some(_), false) => self.remove_companion(owner),
            (None, true) => {
                self.lobby
                    .seat_of(owner)
                    .filter(|_| self.lobby.game().is_real_time())
                    .ok_or(Refusal::NotYourSeat)?;
                let seat = self
                    .best_free_seat()
                    .filter(|_| self.lobby.players.len() < MAX_MEMBERS)
                    .ok_or(Refusal::NoFreeSeat)?;
                let id =
                    self.add_player(&self.lobby.name_of(owner), Tint::PALETTE[1], Kind::Companion(owner));
                self.sit(id, seat)?;
            }
            (Some(_), true) | (None, false) => {}
        }
        Ok(())
    }

    fn remove_companion(&mut self, owner: PlayerId) {
        if let Some(id) = self.lobby.companion_of(owner).map(|companion| companion.id) {
            self.remove(id);
        }
    }

    /// Empty seats go first, then those of bots, then those that a bot is keeping for someone.
    fn best_free_seat(&self) -> Option<Seat> {
        let free = Seat::all(self.lobby.seats.len()).filter(|&seat| self.check_free(seat).is_ok());
        free.min_by_key(|&seat| self.lobby.occupant(seat).map(|player| player.person().is_some()))
    }

    pub(super) fn recolour(&mut self, id: PlayerId, wanted: Tint) {
        let others: Vec<_> =
            self.lobby.seated().filter(|player| player.id != id).map(|player| player.tint).collect();
        if let Some(player) = self.lobby.player_mut(id) {
            player.tint = wanted.apart_from(&others);
        }
    }

    pub(super) fn set_ready(&mut self, id: PlayerId, ready: bool) {
        if let Some(person) = self.lobby.person_mut(id) {
            person.ready = ready;
        }
    }

    pub(super) fn set_all_ready(&mut self, ready: bool) {
        for player in &mut self.lobby.players {
            if let Kind::Person(person) = &mut player.kind {
                person.ready = ready;
            }
        }
    }
}

fn remember<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() >= MAX_REMEMBERED {
        list.pop_front();
    }
    list.push_back(item);
}
