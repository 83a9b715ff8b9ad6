//! Quick match: join an open room, or else open one and wait in it.
//!
//! Two who click at once each open a room. Each then sees the other's, and the one whose room has
//! the higher id moves.

use std::collections::BTreeSet;

use super::Driver;
use crate::{
    node::{Join, Place, RoomAdvert, Target},
    room::{Plan, Rating, RoomId},
};

pub(super) struct Quest {
    plan: Plan,
    rating: Rating,
    tried: BTreeSet<RoomId>,
    /// The room that we wait in.
    own: Option<RoomId>,
}

impl Quest {
    pub(super) fn new(plan: Plan, rating: Rating) -> Self {
        Self { plan, rating, tried: BTreeSet::new(), own: None }
    }
}

impl Driver {
    pub(super) fn pursue_quick_match(&mut self) {
        let Some(mut quest) = self.quest.take() else { return };
        let game = quest.plan.rules.game();
        match self.place() {
            Place::Joining => return self.quest = Some(quest),
            Place::Room(visit)
                if Some(visit.room.lobby.id) == quest.own
                    && visit.room.lobby.players.len() == 1
                    && visit.room.lobby.game() == game => {}
            Place::Room(_) | Place::Waiting(..) => return,
            Place::Home => quest.own = None,
        }
        let rating = quest.rating;
        let suits = |room: &&RoomAdvert| {
            room.table.as_ref().is_ok_and(|table| {
                let fits = table.grade.is_none_or(|grade| grade.band().contains(&rating.0));
                let is_ours_to_move = !table.is_quick || quest.own.is_none_or(|own| room.id < own);
                table.rules.game() == game
                    && table.open
                    && !table.locked
                    && fits
                    && is_ours_to_move
                    && !quest.tried.contains(&room.id)
            })
        };
        let best = self
            .snapshot
            .nearby
            .rooms
            .iter()
            .filter(suits)
            .min_by_key(|room| (room.table.as_ref().is_ok_and(|table| table.playing), room.id));
        if let Some(id) = best.map(|room| room.id) {
            quest.tried.insert(id);
            self.join(Join {
                target: Target::Room(id),
                watch: false,
                password: Default::default(),
                patience: Default::default(),
            });
        } else if quest.own.is_none() {
            self.host(&quest.plan);
            quest.own = self.session.as_ref().map(|session| session.peer.lobby().id);
        }
        self.quest = Some(quest);
    }
}
