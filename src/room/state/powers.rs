//! What the host can do to keep a table moving. A refused order changes nothing.

use rand::Rng;

use super::{plan::Gate, room::Room};
use crate::{
    games::Level,
    protocol::{Attendance, Kind, PhoneAccess, Player, PlayerId, Refusal, evening::Privacy},
};

impl Room {
    pub(in crate::room) fn is_private(&self) -> bool {
        self.extensions.get::<Privacy>().is_private
    }

    pub(in crate::room) fn set_private(&mut self, is_private: bool) {
        self.extensions.set(&Privacy { is_private });
    }

    pub(in crate::room) fn lets_phones_join(&self) -> bool {
        self.extensions.get::<Option<PhoneAccess>>().is_some()
    }

    /// Phones that are here lose their links when the page is no longer served, and are then away like anyone.
    pub(in crate::room) fn set_phones(&mut self, is_on: bool, rng: &mut impl Rng) {
        if is_on != self.lets_phones_join() {
            self.extensions.set(&is_on.then(|| PhoneAccess::draw(rng)));
        }
    }

    /// `after` is the round that the host had on show.
    pub(in crate::room) fn start_anyway(&mut self, after: Option<u32>) -> Result<(), Refusal> {
        if self.underway().is_some() {
            return Err(Refusal::RoundInProgress);
        }
        if after != self.round.as_ref().map(|round| round.info().number) || self.lobby.missing_players() > 0 {
            return Err(Refusal::Late);
        }
        self.policy.gate = Gate::Open;
        self.stop_pausing();
        Ok(())
    }

    pub(in crate::room) fn bench(&mut self, id: PlayerId) -> Result<(), Refusal> {
        self.seated_person(id)?;
        if !self.in_round(id) {
            self.send_to_bench(id);
            return Ok(());
        }
        self.put_bot_in(id)?;
        self.edit_seating(|seating| {
            seating.benched.retain(|&other| other != id);
            seating.benched.push(id);
        });
        Ok(())
    }

    /// Someone who is here is put on auto-play, which they can end themselves.
    pub(in crate::room) fn put_bot_in(&mut self, id: PlayerId) -> Result<(), Refusal> {
        match self.seated_person(id)?.attendance() {
            Attendance::Here => self.set_auto_play(id, true)?,
            Attendance::Away => self.stand_in_for(id),
            Attendance::StoodIn | Attendance::Left => {}
        }
        Ok(())
    }

    /// It counts from the bot's next move.
    pub(in crate::room) fn set_bot_level(&mut self, id: PlayerId, wanted: Level) -> Result<(), Refusal> {
        let Some(Player { kind: Kind::Bot(level), .. }) = self.lobby.player_mut(id) else {
            return Err(Refusal::NoSuchPlayer);
        };
        *level = wanted;
        Ok(())
    }

    pub(super) fn seated_person(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let player = self.lobby.player(id).filter(|player| player.person().is_some());
        let player = player.ok_or(Refusal::NoSuchPlayer)?;
        if self.lobby.seat_of(id).is_some() { Ok(player) } else { Err(Refusal::Late) }
    }
}
