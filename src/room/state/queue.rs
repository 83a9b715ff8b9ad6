//! Taking turns: the queue for seats, and who gives one up to it.
//!
//! People who wait come before bots, before anyone who has let a bot play for them, and before anyone
//! who has been away for more than a moment. Beyond that, the room's [`Rotation`] decides.

use std::{collections::BTreeSet, time::Duration};

use super::room::Room;
use crate::{
    games::{Outcome, Seat},
    protocol::{
        Attendance, Player, PlayerId, Refusal, RoundInfo,
        evening::{Format, Rotation, Seating},
    },
};

/// Between rounds, how long the queue waits for a seated player who is away. It outlasts a Wi-Fi scan.
const SEAT_KEPT: Duration = Duration::from_secs(5);

/// Who could not take a seat at this moment. The lobby shows only seated people as away, so the host
/// has to say. Otherwise someone who is here, or a bot, would lose a seat to a closed laptop.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(in crate::room) struct Unheard {
    /// Their link is silent. They are passed over, and keep their place.
    pub(in crate::room) silent: BTreeSet<PlayerId>,
    /// They have yet to reach a new host, which gives them a few seconds. Nobody passes them meanwhile.
    pub(in crate::room) expected: BTreeSet<PlayerId>,
}

/// The queue.
impl Room {
    pub(in crate::room) fn set_unheard(&mut self, unheard: Unheard) {
        *self.unheard = unheard;
    }

    /// Those who wait for a seat. The next to sit comes first.
    pub(super) fn queue(&self) -> Vec<PlayerId> {
        // This is asked at every tick of a ride, and mostly nobody waits.
        if !self.lobby.players.iter().any(Player::wants_seat) {
            return Vec::new();
        }
        self.extensions.get::<Seating>().queue_in(&self.lobby).iter().map(|player| player.id).collect()
    }

    /// Those of the queue for whom a seat is given up.
    fn next_in_line(&self) -> Vec<PlayerId> {
        self.queue().into_iter().filter(|id| !self.unheard.silent.contains(id)).collect()
    }

    pub(super) fn edit_seating(&mut self, edit: impl FnOnce(&mut Seating)) {
        let mut seating: Seating = self.extensions.get();
        edit(&mut seating);
        seating.sitting.retain(|&id| self.lobby.seat_of(id).is_some());
        self.extensions.set(&seating);
    }

    /// Asking again keeps one's place, and so does asking from a seat.
    pub(in crate::room) fn join_queue(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let player = self.lobby.player(id).ok_or(Refusal::NoSuchPlayer)?;
        if !self.lobby.is_in_band(player) {
            return Err(Refusal::OutsideBand);
        }
        if !player.wants_seat() && self.lobby.seat_of(id).is_none() {
            let mut queue = self.queue();
            queue.push(id);
            self.set_queue(queue);
        }
        Ok(())
    }

    pub(super) fn set_queue(&mut self, queue: Vec<PlayerId>) {
        for &id in &queue {
            if let Some(person) = self.lobby.person_mut(id) {
                person.wants_seat = true;
            }
        }
        self.edit_seating(|seating| seating.queue = queue);
    }

    pub(in crate::room) fn seat_those_waiting(&mut self) {
        for id in self.next_in_line() {
            if self.unheard.expected.contains(&id) {
                break;
            }
            if self.best_free_seat().is_none()
                && let Some(idle) = self.first_idle_player()
            {
                self.send_to_bench(idle);
            }
            let Some(seat) = self.best_free_seat() else { break };
            if self.sit(id, seat).is_err() {
                break;
            }
        }
    }

    /// Between rounds: someone who has been away for long enough, or else someone on auto-play.
    fn first_idle_player(&self) -> Option<PlayerId> {
        if self.underway().is_some() {
            return None;
        }
        let absent = self.lobby.seated().find(|player| self.seat_kept_for(player) == Some(Duration::ZERO));
        absent.or_else(|| self.lobby.seated().find(|player| player.is_on_auto_play())).map(|player| player.id)
    }

    /// `None` for someone who is here, and for the players of a saved game, who are awaited without a limit.
    fn seat_kept_for(&self, player: &Player) -> Option<Duration> {
        let away_for = self.policy.grace.saturating_sub(*self.graces.get(&player.id)?);
        Some(SEAT_KEPT.saturating_sub(away_for))
    }

    /// Whether a seat may be about to go to the queue. No round is dealt meanwhile.
    pub(super) fn is_seat_changing_hands(&self) -> bool {
        let is_kept_for_expected = !self.unheard.expected.is_empty()
            && (self.best_free_seat().is_some() || self.first_idle_player().is_some());
        is_kept_for_expected || self.next_seat_given_up().is_some()
    }

    /// The time until an absent player's seat goes to the queue.
    pub(super) fn next_seat_given_up(&self) -> Option<Duration> {
        if self.graces.is_empty() || self.underway().is_some() || self.next_in_line().is_empty() {
            return None;
        }
        self.lobby
            .seated()
            .filter_map(|player| self.seat_kept_for(player))
            .filter(|left| !left.is_zero())
            .min()
    }

    /// Between rounds. Someone who is not here has no link to watch through, and so leaves the room.
    pub(super) fn send_to_bench(&mut self, id: PlayerId) {
        let Some(player) = self.lobby.player(id) else { return };
        if player.attendance() != Attendance::Here {
            self.lobby.vacate(id);
            return self.leave(id);
        }
        // The host's Ready is needed even from the bench, unless they are on auto-play.
        let stays_on_auto_play = player.is_on_auto_play() && id == self.lobby.host;
        self.remove_companion(id);
        self.lobby.unseat(id);
        if let Some(person) = self.lobby.person_mut(id) {
            person.auto_play = stays_on_auto_play;
        }
    }
}

/// The change of seats after a round.
impl Room {
    pub(super) fn take_turns(&mut self, info: &RoundInfo, outcome: &Outcome) {
        self.unseat_the_benched();
        self.seat_those_waiting();
        // A seat that is still free is being kept for one of them.
        let waiting = self.next_in_line().len().saturating_sub(self.free_seats().count());
        if waiting == 0 {
            return;
        }
        let mut queue = self.queue();
        let leaving = match self.extensions.get::<Format>().rotation {
            Rotation::None => return,
            Rotation::Last => self.last_placed(info, outcome).into_iter().collect(),
            Rotation::All => self.longest_seated(info).into_iter().take(waiting).collect::<Vec<_>>(),
        };
        for id in leaving {
            if self.lobby.player(id).and_then(Player::owner).is_some() {
                self.remove(id);
                continue;
            }
            self.send_to_bench(id);
            // Unless they were away, and have left the room with their seat.
            if self.lobby.player(id).is_some() {
                queue.push(id);
            }
        }
        self.set_queue(queue);
        self.seat_those_waiting();
    }

    /// For a room that a guest has rebuilt. It may give out again the ids of those who had gone, and
    /// the round that the benched were to finish may be void.
    pub(super) fn tidy_seating(&mut self) {
        let queue = self.queue();
        self.set_queue(queue);
        if self.underway().is_none() {
            self.unseat_the_benched();
        }
    }

    fn unseat_the_benched(&mut self) {
        let benched = self.extensions.get::<Seating>().benched;
        if !benched.is_empty() {
            self.edit_seating(|seating| seating.benched.clear());
        }
        for id in benched {
            // The list may be another app's work.
            if self.seated_person(id).is_ok() {
                self.send_to_bench(id);
            }
        }
    }

    /// Of those who played the round. Someone who has only just sat down keeps their seat.
    fn longest_seated(&self, info: &RoundInfo) -> Vec<PlayerId> {
        let people = self.extensions.get::<Seating>().longest_seated(&self.lobby);
        people.iter().map(|player| player.id).filter(|&id| info.seat_of(id).is_some()).collect()
    }

    /// Of several, a second rider or else the one who has sat longest. `None` if a last place has
    /// given up its seat already.
    fn last_placed(&self, info: &RoundInfo, outcome: &Outcome) -> Option<PlayerId> {
        let worst = outcome.places.iter().max()?;
        let seats = Seat::all(info.lineup.len()).filter(|seat| outcome.places[seat.index()] == *worst);
        let last: Vec<_> = seats.filter_map(|seat| Some(info.entrant(seat)?.id)).collect();
        if last.iter().any(|&id| self.lobby.seat_of(id).is_none()) {
            return None;
        }
        let by_time_seated = self.longest_seated(info);
        last.into_iter().min_by_key(|id| by_time_seated.iter().position(|other| other == id))
    }
}
