//! People and bots coming, sitting down and going.
//!
//! The seats of a round in progress never change hands. Only a person's own fingerprint gets their
//! seat back.

use std::collections::{BTreeMap, VecDeque};

use parlor_net::Fingerprint;

use super::room::Room;
use crate::{
    games::{Action, GameId, Level, Seat},
    protocol::{
        Address, Attendance, Happening, Hello, Kind, MissingFeatures, Person, Player, PlayerId, Refusal,
        Rejection, Tint, evening::Seating, is_phone,
    },
    room::limits::{MAX_MEMBERS, MAX_REMEMBERED},
    text::Name,
};

/// All that the largest table can hold beside its host.
const MAX_SPARE_BOTS: usize = 7;

/// Whether someone who is put out is kept from coming back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::room) enum Ban {
    No,
    Yes,
}

/// Coming and going.
impl Room {
    /// Lets in a newcomer, or gives a member their place back.
    pub(in crate::room) fn admit(
        &mut self,
        fingerprint: Fingerprint,
        hello: &Hello,
    ) -> Result<PlayerId, Rejection> {
        let features = hello.features();
        if self.kicked.contains(&fingerprint) {
            return Err(Rejection::Kicked);
        } else if !features.cover(&self.required_features()) {
            return Err(Rejection::UnknownGame);
        }
        // A phone has given the join code, which stands for an invitation and the password. At a tournament's
        // table it is the hall's code.
        let has_code = is_phone(fingerprint);
        if has_code && !self.lets_phones_join() && self.fixture().is_none() {
            return Err(Rejection::NoRoom);
        }
        let id = if let Some(id) = self.lobby.find(fingerprint).map(|player| player.id) {
            self.welcome_back(id);
            id
        } else if !has_code && self.is_private() && hello.resume().is_none() {
            // Someone without a seat is out of the lobby as soon as their link drops, but is no newcomer.
            return Err(Rejection::NoRoom);
        } else if !has_code && !self.password.admits(&hello.password) {
            return Err(Rejection::WrongPassword);
        } else if self.lobby.players.len() >= MAX_MEMBERS {
            return Err(Rejection::Full);
        } else {
            self.add_person(fingerprint, hello)
        };
        let mut missing: MissingFeatures = self.extensions.get();
        missing.update(id, &features, |other| self.lobby.player(other).is_some());
        self.extensions.set(&missing);
        Ok(id)
    }

    pub(super) fn add_person(&mut self, fingerprint: Fingerprint, hello: &Hello) -> PlayerId {
        // Only for games that exist, which bounds what a stranger can make every lobby carry.
        let ratings = hello.ratings.iter().filter(|(game, _)| game.parse::<GameId>().is_ok());
        let person = Person {
            wants_seat: !hello.watch && self.fixture().is_none(),
            ratings: ratings.map(|(game, &rating)| (game.clone(), rating)).collect(),
            ..Person::arriving(fingerprint)
        };
        let mut id = self.add_player(&hello.name, hello.tint, Kind::Person(person));
        // With their old id, the rounds that they played are still theirs.
        if let Some(index) = self.departed.iter().position(|player| player.fingerprint() == Some(fingerprint))
            && let Some(before) = self.departed.remove(index)
            && let Some(player) = self.lobby.player_mut(id)
        {
            id = before.id;
            player.id = before.id;
            player.totals = before.totals;
        }
        self.update_contestant(id);
        self.note(Happening::Arrived { name: self.lobby.name_of(id) });
        self.seat_those_waiting();
        id
    }

    pub(super) fn add_player(&mut self, name: &Name, tint: Tint, kind: Kind) -> PlayerId {
        let id = PlayerId(self.players_made);
        self.players_made += 1;
        let tint = self.lobby.unique_tint(id, tint);
        let mut player = Player { id, name: name.clone(), tint, totals: BTreeMap::new(), kind };
        player.name = self.unique_name(&player);
        self.lobby.players.push(player);
        id
    }

    pub(in crate::room) fn welcome_back(&mut self, id: PlayerId) {
        self.graces.remove(&id);
        let was_absent = self.lobby.player(id).is_some_and(|player| player.attendance() != Attendance::Here);
        self.lobby.set_attendance(id, Attendance::Here);
        if was_absent && let Some(seat) = self.lobby.seat_of(id) {
            let name = self.lobby.name_of(id);
            // A table's entrants have their seats before they first come.
            let is_arriving = self.rounds_started == 0 && self.fixture().is_some();
            self.note(if is_arriving { Happening::Arrived { name } } else { Happening::Back { name, seat } });
        }
    }

    /// The people who count as present.
    pub(in crate::room) fn people_here(&self) -> impl Iterator<Item = &Player> {
        let is_here = |player: &&Player| player.person().is_some() && player.attendance() == Attendance::Here;
        self.lobby.players.iter().filter(is_here)
    }

    /// A link has ended without a goodbye, or a seated player's has fallen silent.
    /// A spectator has nothing to be kept for them.
    pub(in crate::room) fn lose(&mut self, id: PlayerId) {
        let Some(seat) = self.lobby.seat_of(id) else { return self.leave(id) };
        self.lobby.set_attendance(id, Attendance::Away);
        self.graces.insert(id, self.policy.grace);
        self.note(Happening::Away { name: self.lobby.name_of(id), seat });
    }

    /// The grace has run out. Someone who has not played yet has nothing to come back to.
    pub(super) fn give_up_waiting(&mut self, id: PlayerId) {
        if self.in_round(id) || self.round.as_ref().is_some_and(|round| round.info().seat_of(id).is_some()) {
            self.stand_in_for(id);
        } else {
            self.note(Happening::Left { name: self.lobby.name_of(id), seat: None });
            self.remove(id);
        }
    }

    pub(super) fn stand_in_for(&mut self, id: PlayerId) {
        self.graces.remove(&id);
        self.lobby.set_attendance(id, Attendance::StoodIn);
        self.note(Happening::StoodIn { name: self.lobby.name_of(id) });
    }

    pub(in crate::room) fn leave(&mut self, id: PlayerId) {
        self.note(Happening::Left { name: self.lobby.name_of(id), seat: self.lobby.seat_of(id) });
        self.withdraw(id);
        self.rate_walkout(id);
    }

    /// A ban means nothing to a bot.
    pub(in crate::room) fn kick(&mut self, id: PlayerId, ban: Ban) -> Result<(), Refusal> {
        let player = self.lobby.player(id).filter(|_| id != self.lobby.host).ok_or(Refusal::NoSuchPlayer)?;
        match player.fingerprint() {
            Some(fingerprint) => {
                self.note(Happening::Kicked { name: self.lobby.name_of(id), seat: self.lobby.seat_of(id) });
                if ban == Ban::Yes {
                    remember(&mut self.kicked, fingerprint);
                }
            }
            None if self.in_round(id) => return Err(Refusal::RoundInProgress),
            None => {}
        }
        self.withdraw(id);
        Ok(())
    }

    /// Leaving a game of two resigns it. With more players, a bot finishes the round.
    fn withdraw(&mut self, id: PlayerId) {
        // Otherwise leaving would be a way to undo a deal.
        if self.in_round(id) {
            self.start_round();
        }
        self.graces.remove(&id);
        let playing = self.playing().map(|round| round.info());
        let is_duel = playing.is_some_and(|info| info.setup.seats == 2);
        let Some(seat) = playing.and_then(|info| info.seat_of(id)) else { return self.remove(id) };
        self.lobby.set_attendance(id, Attendance::Left);
        if is_duel {
            // Refused only if the seat has already finished.
            let _ = self.act(seat, &Action::Resign);
        }
    }

    /// Their seats were kept only until the end of the round.
    pub(super) fn remove_those_who_left(&mut self) {
        let left = self.lobby.players.iter().filter(|player| player.attendance() == Attendance::Left);
        for id in left.map(|player| player.id).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    pub(super) fn remove(&mut self, id: PlayerId) {
        self.remove_companion(id);
        self.lobby.vacate(id);
        self.graces.remove(&id);
        let Some(index) = self.lobby.players.iter().position(|player| player.id == id) else { return };
        let player = self.lobby.players.remove(index);
        // A new match clears the totals, and the rounds that someone has missed are kept under their id.
        if player.person().is_some() && (!player.totals.is_empty() || self.owes_a_round_to(id)) {
            remember(&mut self.departed, player);
        }
    }

    pub(super) fn in_round(&self, id: PlayerId) -> bool {
        self.underway().is_some_and(|info| info.seat_of(id).is_some())
    }
}

/// Seats.
impl Room {
    /// Fits the seats to another game. Bots are the first to lose theirs, then the last seats. People
    /// who lose one go to the head of the queue, and bots come back when there are seats for them.
    pub(super) fn resize_table(&mut self) {
        for id in self.lobby.seats.clone().into_iter().flatten() {
            self.remove_companion(id);
        }
        let size = usize::from(*self.lobby.game().seats().end());
        let mut seated: Vec<_> = self.lobby.seated().cloned().collect();
        seated.sort_by_key(|player| (player.gives_way(), player.id != self.lobby.host));
        let mut bots = Vec::new();
        let mut queue = Vec::new();
        for player in seated.iter().skip(size) {
            match player.kind {
                Kind::Person(_) if player.attendance() == Attendance::Here => {
                    self.lobby.unseat(player.id);
                    queue.push(player.id);
                }
                Kind::Bot(level) => {
                    self.remove(player.id);
                    bots.push(level);
                }
                Kind::Person(_) | Kind::Companion(_) => self.remove(player.id),
            }
        }
        self.lobby.close_gaps();
        self.lobby.seats.resize(size, None);
        queue.extend(self.queue());
        self.set_queue(queue);
        self.seat_those_waiting();
        bots.extend(self.extensions.get::<Seating>().spare_bots);
        self.seat_spare_bots(bots);
    }

    fn seat_spare_bots(&mut self, levels: Vec<Level>) {
        let mut spare = Vec::new();
        for level in levels.into_iter().take(MAX_SPARE_BOTS) {
            let empty = Seat::all(self.lobby.seats.len()).find(|&seat| self.lobby.occupant(seat).is_none());
            if empty.is_none_or(|seat| self.add_bot(seat, level).is_err()) {
                spare.push(level);
            }
        }
        self.edit_seating(|seating| seating.spare_bots = spare);
    }

    fn check_free(&self, seat: Seat) -> Result<(), Refusal> {
        match self.lobby.occupant(seat) {
            None if seat.index() >= self.lobby.seats.len() => Err(Refusal::NoSuchSeat),
            Some(player) if !player.gives_way() => Err(Refusal::SeatTaken { by: player.name.clone() }),
            Some(player) if self.in_round(player.id) => Err(Refusal::RoundInProgress),
            _ => Ok(()),
        }
    }

    pub(in crate::room) fn sit(&mut self, id: PlayerId, seat: Seat) -> Result<(), Refusal> {
        if self.lobby.seat_of(id) == Some(seat) {
            return Ok(());
        }
        self.check_free(seat)?;
        if self.lobby.player(id).is_some_and(|player| !self.lobby.is_in_band(player)) {
            return Err(Refusal::OutsideBand);
        }
        let was_seated = self.lobby.seat_of(id).is_some();
        self.stand(id)?;
        if let Some(displaced) = self.lobby.seats[seat.index()] {
            self.remove(displaced);
        }
        self.lobby.seats[seat.index()] = Some(id);
        if !was_seated && self.lobby.player(id).and_then(Player::person).is_some() {
            self.edit_seating(|seating| {
                seating.queue.retain(|&other| other != id);
                seating.sitting.retain(|&other| other != id);
                seating.sitting.push(id);
            });
        }
        // A host who was ready for fewer players now decides whether to wait for more.
        if self.lobby.seats.contains(&None) {
            self.lobby.set_ready(self.lobby.host, false);
        }
        Ok(())
    }

    pub(in crate::room) fn stand(&mut self, id: PlayerId) -> Result<(), Refusal> {
        if self.in_round(id) {
            return Err(Refusal::RoundInProgress);
        }
        self.lobby.unseat(id);
        Ok(())
    }

    pub(in crate::room) fn add_bot(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        self.check_free(seat)?;
        match self.lobby.occupant(seat) {
            Some(player) => return Err(Refusal::SeatTaken { by: player.name.clone() }),
            None if self.lobby.players.len() >= MAX_MEMBERS => return Err(Refusal::NoFreeSeat),
            None => {}
        }
        let tint = Tint::PALETTE[(seat.index() + 2) % Tint::PALETTE.len()];
        let id = self.add_player(&self.name_for_a_bot(), tint, Kind::Bot(level));
        self.sit(id, seat)
    }

    /// Seats a second rider at a player's keyboard, or takes them off.
    pub(in crate::room) fn set_companion(&mut self, owner: PlayerId, wanted: bool) -> Result<(), Refusal> {
        match (self.lobby.companion_of(owner).map(|companion| companion.id), wanted) {
            (Some(id), false) if self.in_round(id) => return Err(Refusal::RoundInProgress),
            (Some(_), false) => self.remove_companion(owner),
            (None, true) => self.seat_companion(owner, &self.lobby.name_of(owner))?,
            (Some(_), true) | (None, false) => {}
        }
        Ok(())
    }

    /// Seats a second rider under this name, or renames the one who is there.
    pub(in crate::room) fn name_companion(&mut self, owner: PlayerId, wanted: &Name) -> Result<(), Refusal> {
        let name = if wanted.is_empty() { self.lobby.name_of(owner) } else { wanted.clone() };
        match self.lobby.companion_of(owner).map(|companion| companion.id) {
            None => self.seat_companion(owner, &name)?,
            // Their results are kept under their name, and the round would score the old one.
            Some(id) if self.in_round(id) => return Err(Refusal::RoundInProgress),
            Some(id) => {
                let old_name = self.lobby.name_of(id);
                self.rename(id, &name);
                self.move_lines(&old_name, &self.lobby.name_of(id));
            }
        }
        Ok(())
    }

    fn seat_companion(&mut self, owner: PlayerId, name: &Name) -> Result<(), Refusal> {
        if self.lobby.seat_of(owner).is_none() || !self.lobby.game().is_real_time() {
            return Err(Refusal::NotYourSeat);
        } else if self.lobby.players.len() >= MAX_MEMBERS {
            return Err(Refusal::NoFreeSeat);
        }
        let seat = self.best_free_seat().ok_or(Refusal::NoFreeSeat)?;
        let id = self.add_player(name, Tint::PALETTE[1], Kind::Companion(owner));
        self.sit(id, seat)
    }

    pub(super) fn remove_companion(&mut self, owner: PlayerId) {
        if let Some(id) = self.lobby.companion_of(owner).map(|companion| companion.id) {
            self.remove(id);
        }
    }

    /// Empty seats go first, then those of bots, then those that a bot is keeping for someone.
    pub(super) fn best_free_seat(&self) -> Option<Seat> {
        self.free_seats()
            .min_by_key(|&seat| self.lobby.occupant(seat).map(|player| player.person().is_some()))
    }

    pub(super) fn free_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.lobby.seats.len()).filter(|&seat| self.check_free(seat).is_ok())
    }
}

/// What members choose for themselves.
impl Room {
    pub(in crate::room) fn rename(&mut self, id: PlayerId, wanted: &Name) {
        let Some(player) = self.lobby.player(id) else { return };
        let to = self.unique_name(&Player { name: wanted.clone(), ..player.clone() });
        if let Some(player) = self.lobby.player_mut(id).filter(|player| player.name != to) {
            let from = std::mem::replace(&mut player.name, to.clone());
            self.note(Happening::Renamed { from, to });
            self.update_contestant(id);
        }
    }

    pub(in crate::room) fn recolour(&mut self, id: PlayerId, wanted: Tint) {
        let tint = self.lobby.unique_tint(id, wanted);
        if let Some(player) = self.lobby.player_mut(id) {
            player.tint = tint;
        }
        self.update_contestant(id);
    }

    pub(in crate::room) fn set_ready(&mut self, id: PlayerId, ready: bool) {
        self.lobby.set_ready(id, ready);
    }

    pub(in crate::room) fn set_auto_play(&mut self, id: PlayerId, is_on: bool) -> Result<(), Refusal> {
        // A host who has given up their seat may still be on it.
        let player = self.lobby.player(id).ok_or(Refusal::NoSuchPlayer)?;
        if self.lobby.seat_of(id).is_none() && !player.is_on_auto_play() {
            return Err(Refusal::NotYourSeat);
        }
        self.lobby.person_mut(id).ok_or(Refusal::NoSuchPlayer)?.auto_play = is_on;
        Ok(())
    }

    pub(in crate::room) fn set_addresses(&mut self, id: PlayerId, addresses: Vec<Address>) {
        if let Some(person) = self.lobby.person_mut(id) {
            person.addresses = addresses;
        }
    }
}

fn remember<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() >= MAX_REMEMBERED {
        list.pop_front();
    }
    list.push_back(item);
}
