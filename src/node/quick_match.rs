//! Quick match: join an open room, or else open one and wait in it.
//!
//! Two who click at once each open a room. Each then sees the other's, and the one whose room has
//! the higher id moves. This part only chooses; the loop does the joining and the hosting.

use std::collections::BTreeSet;

use super::{advert::RoomAdvert, snapshot::Place};
use crate::{
    games::GameId,
    room::{Plan, Rating, RoomId},
};

/// One search, from the click until the player has company.
pub(super) struct QuickMatch {
    plan: Plan,
    rating: Rating,
    /// Each room is tried once, so that one which turns us away does not hold up the search.
    tried: BTreeSet<RoomId>,
    /// The room that we opened to wait in.
    own: Option<RoomId>,
}

/// As much of a [`Place`] as the choice depends on.
#[derive(Debug, Clone, Copy)]
pub(super) enum Situation {
    Home,
    Joining,
    Alone(RoomId, GameId),
    InCompany,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Advice {
    Wait,
    Join(RoomId),
    /// Open a room by [`QuickMatch::plan`], and tell [`QuickMatch::wait_in`] which it is.
    Host,
    /// The search is over.
    Stop,
}

impl Situation {
    pub(super) fn of(place: &Place) -> Self {
        match place {
            Place::Home => Self::Home,
            Place::Joining => Self::Joining,
            Place::Room(visit) if visit.room.lobby.players.len() == 1 => {
                Self::Alone(visit.room.lobby.id, visit.room.lobby.game())
            }
            Place::Room(_) | Place::Waiting(..) => Self::InCompany,
        }
    }
}

impl QuickMatch {
    pub(super) fn new(plan: Plan, rating: Rating) -> Self {
        Self { plan, rating, tried: BTreeSet::new(), own: None }
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(super) fn wait_in(&mut self, room: RoomId) {
        self.own = Some(room);
    }

    pub(super) fn advise(&mut self, situation: Situation, rooms: &[RoomAdvert]) -> Advice {
        match situation {
            Situation::Joining => return Advice::Wait,
            // We may have left our own room for one that then turned us away.
            Situation::Home => self.own = None,
            Situation::Alone(room, game) if Some(room) == self.own && game == self.plan.rules.game() => {}
            // Whoever changes the game of the room that they wait in has made it an ordinary room.
            Situation::Alone(..) | Situation::InCompany => return Advice::Stop,
        }
        match self.best(rooms) {
            Some(room) => {
                self.tried.insert(room);
                Advice::Join(room)
            }
            None if self.own.is_none() => Advice::Host,
            None => Advice::Wait,
        }
    }

    /// A room between rounds comes first. Ties go to the lowest id, so that all who search gather
    /// in the same room.
    fn best(&self, rooms: &[RoomAdvert]) -> Option<RoomId> {
        let is_playing = |room: &RoomAdvert| room.table.as_ref().is_ok_and(|table| table.playing);
        let best =
            rooms.iter().filter(|room| self.suits(room)).min_by_key(|room| (is_playing(room), room.id))?;
        Some(best.id)
    }

    fn suits(&self, room: &RoomAdvert) -> bool {
        let Ok(table) = &room.table else { return false };
        let fits_rating = table.grade.is_none_or(|grade| grade.band().contains(&self.rating.0));
        let is_ours_to_move = !table.is_quick || self.own.is_none_or(|own| room.id < own);
        table.rules.game() == self.plan.rules.game()
            && table.open
            && !table.locked
            && fits_rating
            && is_ours_to_move
            && !self.tried.contains(&room.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::Rules,
        node::advert::{self, tests::service},
        protocol::Password,
        room::{Grade, Policy},
        text::Title,
    };

    fn search() -> QuickMatch {
        let plan = Plan {
            title: Title::new("Den"),
            rules: Rules::standard(GameId::Gomoku),
            password: Password::default(),
            bots: 0,
            policy: Policy::default(),
        };
        QuickMatch::new(plan, Rating::default())
    }

    /// An open Gomoku room, but for `changes` to its advert.
    fn room(id: u64, changes: &[(&str, &str)]) -> RoomAdvert {
        RoomAdvert { id: RoomId(id), ..advert::read(&service(changes), "").unwrap().1.unwrap() }
    }

    #[test]
    fn idle_rooms_are_tried_first_and_each_room_once() {
        let rooms = [room(1, &[("playing", "1")]), room(3, &[]), room(2, &[])];
        let mut search = search();
        for id in [2, 3, 1] {
            assert_eq!(search.advise(Situation::Home, &rooms), Advice::Join(RoomId(id)));
            assert_eq!(search.advise(Situation::Joining, &rooms), Advice::Wait);
        }
        assert_eq!(search.advise(Situation::Home, &rooms), Advice::Host);
    }

    #[test]
    fn unsuitable_rooms_are_passed_over() {
        let other_grade = Grade::ALL.into_iter().find(|grade| !grade.band().contains(&Rating::default().0));
        for change in [
            ("open", "0"),
            ("locked", "1"),
            ("game", "tron"),
            ("v", "2"),
            ("grade", other_grade.unwrap().key()),
        ] {
            assert_eq!(search().advise(Situation::Home, &[room(1, &[change])]), Advice::Host, "{change:?}");
        }
    }

    #[test]
    fn of_two_who_wait_only_the_higher_id_moves() {
        let rooms = [room(1, &[("quick", "1")]), room(2, &[("quick", "1")])];
        for (own, advice) in [(RoomId(1), Advice::Wait), (RoomId(2), Advice::Join(RoomId(1)))] {
            let mut search = search();
            search.wait_in(own);
            assert_eq!(search.advise(Situation::Alone(own, GameId::Gomoku), &rooms), advice);
        }
    }

    #[test]
    fn company_or_another_game_ends_the_search() {
        let mut search = search();
        search.wait_in(RoomId(1));
        assert_eq!(search.advise(Situation::InCompany, &[]), Advice::Stop);
        assert_eq!(search.advise(Situation::Alone(RoomId(1), GameId::Tron), &[]), Advice::Stop);
    }

    #[test]
    fn player_who_is_home_again_opens_a_new_room() {
        let mut search = search();
        search.wait_in(RoomId(1));
        assert_eq!(search.advise(Situation::Home, &[]), Advice::Host);
    }
}
