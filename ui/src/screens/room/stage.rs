//! What fills a room's main area, and when that changes by itself.

use std::time::Duration;

use parlor_engine::room::{RoomView, RoundView};

use super::sheet;
use crate::games;

/// The result that has decided a match stays on show for this long before the podium.
const LAST_RESULT_TIME: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scenery {
    Lobby,
    /// It stays after its round, until it is put away.
    Table,
    Podium,
}

/// A round under other rules is put away, so that everyone sees the new ones.
pub(crate) fn round_for_table(room: &RoomView) -> Option<&RoundView> {
    room.round.as_ref().filter(|round| round.info.setup.rules == room.lobby.rules)
}

pub(super) struct Stage {
    scenery: Scenery,
    /// The number of the last match whose end has been seen.
    match_ended: Option<u32>,
    was_playing: bool,
    /// When the move that ended the round has been on show for long enough.
    result_at: Option<Duration>,
    podium_at: Option<Duration>,
}

impl Stage {
    pub(super) fn new(room: &RoomView) -> Self {
        let sheet = room.sheet();
        // A match that ended before we came is not celebrated.
        let is_old_news = sheet.is_finished() && sheet::own_place(room).is_none();
        Self {
            scenery: Scenery::Lobby,
            match_ended: is_old_news.then(|| sheet.number()),
            was_playing: false,
            result_at: None,
            podium_at: None,
        }
    }

    pub(super) fn scenery(&self) -> Scenery {
        self.scenery
    }

    pub(super) fn awaits_podium(&self) -> bool {
        self.podium_at.is_some()
    }

    pub(super) fn awaits_result(&self) -> bool {
        self.result_at.is_some()
    }

    /// Whether [`Self::wake`] will change anything.
    pub(super) fn is_waiting(&self) -> bool {
        self.awaits_result() || self.awaits_podium()
    }

    pub(super) fn shows_result(&self) -> bool {
        self.scenery == Scenery::Table && !self.was_playing && !self.awaits_result()
    }

    pub(super) fn show(&mut self, scenery: Scenery) {
        self.scenery = scenery;
        self.result_at = None;
        self.podium_at = None;
    }

    /// `round` is the one that the table has.
    pub(super) fn follow(
        &mut self,
        room: &RoomView,
        round: Option<&RoundView>,
        is_new_round: bool,
        now: Duration,
    ) {
        let sheet = room.sheet();
        if is_new_round {
            self.show(Scenery::Table);
        }
        let is_gone = match self.scenery {
            Scenery::Lobby => false,
            Scenery::Table => round.is_none(),
            Scenery::Podium => !sheet.is_finished(),
        };
        if is_gone {
            self.show(Scenery::Lobby);
        }
        let is_watched = self.scenery == Scenery::Table && (self.was_playing || is_new_round);
        if let Some(round) = round.filter(|round| is_watched && round.outcome().is_some()) {
            self.result_at = Some(now + games::finale(&round.view));
        }
        // A tournament has one podium, at its end.
        if !sheet.is_finished() || room.fixture().is_some() {
            self.match_ended = None;
            self.podium_at = None;
        } else if self.match_ended != Some(sheet.number()) {
            self.match_ended = Some(sheet.number());
            if is_watched {
                self.podium_at = Some(self.result_at.unwrap_or(now) + LAST_RESULT_TIME);
            } else {
                self.show(Scenery::Podium);
            }
        }
        self.was_playing = room.playing().is_some();
    }

    pub(super) fn wake(&mut self, now: Duration) {
        self.result_at = self.result_at.filter(|&at| now < at);
        if self.podium_at.is_some_and(|at| at <= now) {
            self.show(Scenery::Podium);
        }
    }
}
