//! What makes a room a table of a tournament: who was paired there, how long they play, and how they
//! have fared. It travels with the room, so a table reaches its result under whoever hosts it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{PlayerId, RoomId, extension_map::RoomExtension};
use crate::games::GameId;

pub(crate) const TOURNAMENT: &str = "tournament";

/// A knockout's table that is still tied after this many extra rounds is decided by seed.
const MAX_PLAY_OFFS: u8 = 3;

/// The entrants are the room's first players, so their ids count from 0 in seat order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fixture {
    pub(crate) tournament: RoomId,
    /// The id that the room was opened with. A room that is carried on gets another.
    pub(crate) table: RoomId,
    /// In a knockout, how many go through; otherwise 0.
    advancing: u8,
    /// A match to a score may end sooner.
    most_rounds: u16,
    rounds_played: u16,
    /// How many play-offs have been called for.
    play_offs: u8,
    showings: Vec<Showing>,
    is_over: bool,
    is_held: bool,
}

/// How one entrant has fared.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Showing {
    total: i32,
    sum_of_places: u32,
    play_off_places: Vec<u8>,
    has_forfeited: bool,
}

impl RoomExtension for Option<Fixture> {
    const KEY: &str = "tournament/fixture";
    const IS_REQUIRED: bool = true;

    fn is_within_limits(&self) -> bool {
        let has_few_play_offs = |showing: &Showing| showing.play_off_places.len() <= MAX_PLAY_OFFS.into();
        self.as_ref().is_none_or(|fixture| {
            fixture.showings.len() <= GameId::MOST_SEATS.into()
                && fixture.showings.iter().all(has_few_play_offs)
        })
    }
}

/// What a face reads.
impl Fixture {
    /// Whether the table has its result, so that no more rounds follow.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether its timers stand still and no round is dealt, as while the tournament is paused.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Whether the round in progress, or else the next, is to break a tie.
    pub fn is_play_off(&self) -> bool {
        self.play_offs > 0 && !self.is_over
    }

    /// Whether no round has ended yet.
    pub fn is_fresh(&self) -> bool {
        self.rounds_played == 0
    }

    /// For each entrant, as things stand. Equal showings share a place, and so do all who have forfeited.
    pub fn places(&self) -> Vec<u8> {
        let merits: Vec<_> = self.showings.iter().map(|showing| self.merit(showing)).collect();
        merits.iter().map(|own| 1 + merits.iter().filter(|&other| other > own).count() as u8).collect()
    }

    pub fn has_forfeited(&self, player: PlayerId) -> bool {
        self.showings.get(player.0 as usize).is_some_and(|showing| showing.has_forfeited)
    }

    /// Higher is better. A single round goes by its places, since a game's scores need not follow them.
    fn merit<'a>(&self, showing: &'a Showing) -> Option<impl Ord + use<'a>> {
        let total = if self.most_rounds > 1 { showing.total } else { 0 };
        let merit = (total, Reverse(showing.sum_of_places), Reverse(&showing.play_off_places));
        (!showing.has_forfeited).then_some(merit)
    }
}

/// What the host changes.
impl Fixture {
    pub(crate) fn new(
        tournament: RoomId,
        table: RoomId,
        entrants: usize,
        advancing: u8,
        most_rounds: u16,
    ) -> Self {
        Self {
            tournament,
            table,
            advancing,
            most_rounds,
            rounds_played: 0,
            play_offs: 0,
            showings: vec![Showing::default(); entrants],
            is_over: false,
            is_held: false,
        }
    }

    pub(crate) fn entrants(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.showings.len() as u32).map(PlayerId)
    }

    /// Those who have not forfeited.
    pub(crate) fn contenders(&self) -> Vec<PlayerId> {
        self.entrants().filter(|&id| !self.has_forfeited(id)).collect()
    }

    pub(crate) fn set_forfeited(&mut self, player: PlayerId, has_forfeited: bool) {
        if let Some(showing) = self.showings.get_mut(player.0 as usize) {
            showing.has_forfeited = has_forfeited;
        }
    }

    pub(crate) fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Whether no round is planned after the one in progress.
    pub(crate) fn is_last_round(&self) -> bool {
        self.play_offs > 0 || self.rounds_played.saturating_add(1) >= self.most_rounds
    }

    /// `results` has each player's place and score.
    pub(crate) fn add_round(&mut self, results: impl Iterator<Item = (PlayerId, u8, i32)>) {
        self.rounds_played = self.rounds_played.saturating_add(1);
        for (player, place, score) in results {
            // A bot has no showing.
            let Some(showing) = self.showings.get_mut(player.0 as usize) else { continue };
            if self.play_offs == 0 {
                showing.total = showing.total.saturating_add(score);
                showing.sum_of_places = showing.sum_of_places.saturating_add(place.into());
            } else if showing.play_off_places.len() < MAX_PLAY_OFFS.into() {
                showing.play_off_places.push(place);
            }
        }
    }

    /// After the last planned round: ends the table, unless a tie must be played off.
    pub(crate) fn end_or_play_off(&mut self) {
        let places = self.places();
        let is_through = |id: &&PlayerId| places[id.0 as usize] <= self.advancing;
        let is_tied = self.contenders().iter().filter(is_through).count() > self.advancing.into();
        if is_tied && self.play_offs < MAX_PLAY_OFFS {
            self.play_offs += 1;
        } else {
            self.end();
        }
    }

    pub(crate) fn end(&mut self) {
        self.is_over = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixture(entrants: usize, advancing: u8, most_rounds: u16) -> Fixture {
        Fixture::new(RoomId(1), RoomId(2), entrants, advancing, most_rounds)
    }

    fn play(fixture: &mut Fixture, results: &[(u8, i32)]) {
        fixture.add_round((0..).zip(results).map(|(id, &(place, score))| (PlayerId(id), place, score)));
    }

    #[test]
    fn one_round_goes_by_places_and_bots_do_not_rank() {
        let mut table = fixture(2, 0, 1);
        play(&mut table, &[(4, 5), (2, -9), (1, 9), (3, 0)]);
        assert_eq!(table.places(), [2, 1]);
    }

    #[test]
    fn several_rounds_go_by_totals_and_then_by_places() {
        let mut table = fixture(3, 0, 2);
        play(&mut table, &[(1, 1), (2, 0), (3, -1)]);
        play(&mut table, &[(2, -1), (3, 0), (1, 9)]);
        assert_eq!(table.places(), [2, 3, 1]);
    }

    #[test]
    fn those_who_forfeit_share_the_last_place() {
        let mut table = fixture(3, 0, 1);
        play(&mut table, &[(1, 0), (2, 0), (3, 0)]);
        table.set_forfeited(PlayerId(0), true);
        table.set_forfeited(PlayerId(1), true);
        assert_eq!(table.places(), [2, 2, 1]);
    }

    #[test]
    fn play_off_breaks_only_the_tie() {
        let mut table = fixture(4, 2, 1);
        play(&mut table, &[(1, 0), (2, 0), (2, 0), (4, 0)]);
        table.end_or_play_off();
        assert!(table.is_play_off());
        play(&mut table, &[(4, 0), (3, 0), (2, 0), (1, 0)]);
        table.end_or_play_off();
        assert_eq!((table.is_over(), table.places()), (true, vec![1, 3, 2, 4]));
    }

    #[test]
    fn draw_stands_outside_a_knockout_and_play_offs_are_few() {
        for (advancing, rounds) in [(0, 1), (1, 4)] {
            let mut table = fixture(2, advancing, 1);
            while !table.is_over() {
                play(&mut table, &[(1, 0), (1, 0)]);
                table.end_or_play_off();
            }
            assert_eq!((table.rounds_played, table.places()), (rounds, vec![1, 1]));
        }
    }
}
