//! What a table is drawn from, and what every table does with it.

use std::{collections::BTreeMap, time::Duration};

use iced::{Task, task};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Level, Rules, Seat},
    node,
    room::{Attendance, Player, RoomView, RoundView},
    store::Settings,
};

use crate::{effect::Effect, words::seconds};

/// From here on a timer looks and sounds urgent.
const LOW_ON_TIME: Duration = Duration::from_secs(5);

/// The seconds to count down, once so few are left that it is urgent.
pub(crate) fn last_seconds(left: Duration) -> Option<u128> {
    (left <= LOW_ON_TIME).then(|| seconds(left))
}

/// A game clock that runs out loses the game, so it warns sooner than a turn's timer does.
pub(crate) const LOW_CLOCK: Duration = Duration::from_secs(20);

/// The keys that the player has chosen, by the name of what each does.
pub(crate) type Keys = BTreeMap<String, String>;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) room: &'a RoomView,
    pub(crate) round: &'a RoundView,
    /// On the node's clock.
    pub(crate) now: Duration,
    pub(crate) settings: &'a Settings,
}

impl<'a> Scene<'a> {
    pub(super) fn act<M>(self, action: Action) -> Effect<M> {
        self.round.request(action).map_or(Effect::None, Effect::from)
    }

    /// Each seat with its place and score, from the first place down.
    pub(crate) fn standings(self) -> Vec<(Seat, u8, i32)> {
        let outcome =
            self.round.outcome().into_iter().flat_map(|outcome| outcome.places.iter().zip(&outcome.scores));
        let mut standings: Vec<_> =
            outcome.zip(0..).map(|((&place, &score), seat)| (Seat(seat), place, score)).collect();
        standings.sort_by_key(|&(_, place, _)| place);
        standings
    }

    /// Asks the strongest bot for the viewer's move. Dropping the handle stops its search.
    pub(super) fn advice<M: Send + 'static>(self, tell: fn(Option<Action>) -> M) -> (Task<M>, task::Handle) {
        let rules = self.round.info.setup.rules.clone();
        let thought =
            node::think_under(self.round.view.clone(), rules, Level::Hard, rand::random(), Duration::ZERO);
        let (search, handle) = Task::perform(thought, tell).abortable();
        (search, handle.abort_on_drop())
    }

    /// Whether a bot makes the viewer's moves in this round.
    pub(crate) fn is_played_for(self) -> bool {
        let is_playing = self.round.seat.is_some() && self.round.outcome().is_none();
        is_playing && self.room.me().is_some_and(Player::is_on_auto_play)
    }

    /// Why the round is not going on as usual: a bot plays for the viewer, or it waits for someone away.
    pub(super) fn hold_up(self) -> Option<String> {
        if self.is_played_for() {
            return Some(t!("auto-play-on"));
        }
        let seat = *self.round.status.acting().first()?;
        let player = self.player(seat).filter(|player| player.attendance() == Attendance::Away)?;
        let left = self.room.grace_left(player.id, self.now)?;
        let (name, seconds) = (self.round.name(seat), seconds(left));
        Some(match self.room.fixture() {
            Some(_) => t!("table-awaits", name = name, seconds = seconds),
            None => t!("their-turn-away", name = name, seconds = seconds),
        })
    }

    /// Whose turn it is, and whether it is the viewer's. `mine` is what to say then.
    pub(super) fn turn(self, mine: impl FnOnce() -> String) -> Option<(String, bool)> {
        if self.round.is_my_turn() && !self.is_played_for() {
            return Some((mine(), true));
        }
        let seat = *self.round.status.acting().first()?;
        Some((self.hold_up().unwrap_or_else(|| t!("their-turn", name = self.round.name(seat))), false))
    }

    /// Of the viewer's turn, if it is theirs and has a timer.
    pub(super) fn own_time_left(self) -> Option<Duration> {
        self.room.turn_left(self.round.seat?, self.now)
    }

    pub(crate) fn player(self, seat: Seat) -> Option<&'a Player> {
        self.room.lobby.player(self.round.info.entrant(seat)?.id)
    }

    /// A seat's total on the room's sheet. `None` in a replay, which has no room around it.
    pub(crate) fn score(self, seat: Seat) -> Option<i32> {
        self.room.me()?;
        let (sheet, player) = (self.room.sheet(), self.player(seat)?);
        // A finished match's sheet stays until the next one's first round is scored.
        let is_current =
            sheet.is_of(self.round.info.game()) && !(sheet.is_finished() && self.round.outcome().is_none());
        let line = sheet.ranked().into_iter().find(|(_, line)| line.who.is(player));
        Some(line.filter(|_| is_current).map_or(0, |(_, line)| line.total))
    }

    pub(super) fn rules(self) -> &'a Rules {
        &self.round.info.setup.rules
    }
}

#[test]
fn timer_is_urgent_at_two_seconds_and_not_at_eleven() {
    let urgent = [1_500, 5_000, 5_001, 11_000].map(|ms| last_seconds(Duration::from_millis(ms)));
    assert_eq!(urgent, [Some(2), Some(5), None, None]);
}
