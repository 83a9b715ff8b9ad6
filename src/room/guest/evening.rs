//! The evening as a member sees it: the match, the standings and the queue.

use super::view::RoomView;
use crate::protocol::{
    Fixture, Player, PlayerId, Series,
    evening::{
        EveningRequest, FEATURE, Format, Goal, MatchResult, Privacy, Ratings, Seating, Sheet, Standings,
    },
};

/// Read from the room's extension state when that changes, since a screen asks for it at every frame.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Evening {
    format: Format,
    fixture: Option<Fixture>,
    privacy: Privacy,
    seating: Seating,
    sheet: Sheet,
    standings: Standings,
    pub(super) last_match: MatchResult,
    pub(super) ratings: Ratings,
}

impl Evening {
    pub(super) fn of(view: &RoomView) -> Self {
        if !view.host_has(FEATURE) {
            return Self::under_release_1(view);
        }
        let extensions = &view.extensions;
        Self {
            format: extensions.get(),
            fixture: extensions.get(),
            privacy: extensions.get(),
            seating: extensions.get(),
            sheet: extensions.get(),
            standings: extensions.get(),
            last_match: extensions.get(),
            ratings: extensions.get(),
        }
    }

    /// As much as the lobby's totals tell.
    fn under_release_1(view: &RoomView) -> Self {
        let lobby = &view.lobby;
        let mut sheet = Sheet::of_totals(lobby.game(), lobby.players.iter());
        let mut last_match = MatchResult::default();
        if let (Series::Won(_), Some(round)) = (lobby.series, &view.round) {
            sheet.finish();
            last_match = sheet.result(round.info.number);
        }
        Self { sheet, last_match, standings: Standings::of_totals(lobby.players.iter()), ..Self::default() }
    }
}

impl RoomView {
    pub fn format(&self) -> Format {
        self.evening.format
    }

    /// What ends the match, be it the host's choice or the game's own target.
    pub fn goal(&self) -> Goal {
        self.evening.format.goal_in(&self.lobby)
    }

    /// `None` unless the room is a table of a tournament.
    pub fn fixture(&self) -> Option<&Fixture> {
        self.evening.fixture.as_ref()
    }

    pub fn is_private(&self) -> bool {
        self.evening.privacy.is_private
    }

    pub fn sheet(&self) -> &Sheet {
        &self.evening.sheet
    }

    pub fn standings(&self) -> &Standings {
        &self.evening.standings
    }

    /// Those who wait for a seat. The next to sit comes first.
    pub fn queue(&self) -> Vec<&Player> {
        self.evening.seating.queue_in(&self.lobby)
    }

    /// Counted from 1; `None` for someone who is not in the queue.
    pub fn place_in_queue(&self, id: PlayerId) -> Option<usize> {
        self.queue().iter().position(|player| player.id == id).map(|index| index + 1)
    }

    /// Whether the host has said that this player goes to the bench after the round.
    pub fn is_benched(&self, id: PlayerId) -> bool {
        self.evening.seating.benched.contains(&id)
    }

    /// Whether a match has begun and not ended.
    pub fn is_in_match(&self) -> bool {
        self.goal() != Goal::Open
            && !self.sheet().is_finished()
            && (self.playing().is_some() || !self.sheet().is_empty())
    }

    /// Whether the match in progress has reached this goal already, so that setting it would end it.
    pub fn would_end_match(&self, goal: Goal) -> bool {
        self.is_in_match() && self.sheet().has_reached(goal)
    }

    /// Whether the viewer is the only person here, with a round or a match still to finish.
    pub fn is_unfinished_bot_game(&self) -> bool {
        let is_alone =
            self.lobby.players.iter().all(|player| player.id == self.me || player.person().is_none());
        is_alone && self.is_host() && (self.playing().is_some() || self.is_in_match())
    }

    /// The request to deal the round after the one on show, whoever is ready.
    pub fn start_anyway(&self) -> EveningRequest {
        EveningRequest::StartAnyway { after: self.round.as_ref().map(|round| round.info.number) }
    }

    /// The request to end the match on show.
    pub fn end_match(&self) -> EveningRequest {
        EveningRequest::EndMatch { number: self.sheet().number() }
    }
}
