//! A room as one member sees it.

use std::{collections::VecDeque, time::Duration};

use super::{
    Happening, Lobby, Player, PlayerId, RoundInfo, Verdict,
    wire::{Request, Timers},
};
use crate::{
    games::{Action, Move, Outcome, Seat, Status, View, tron},
    text::Name,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomView {
    pub me: PlayerId,
    pub lobby: Lobby,
    /// The round being played, or else the last one.
    pub round: Option<RoundView>,
    /// Chat, comings and goings, and moves, oldest first.
    pub log: VecDeque<Line>,
    pub(super) timers: Timers,
    /// When `timers` arrived, on the clock of [`Now::elapsed`](super::Now::elapsed).
    pub(super) timers_at: Duration,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundView {
    pub info: RoundInfo,
    /// The viewer's seat in this round.
    pub seat: Option<Seat>,
    pub turn: u32,
    pub status: Status,
    pub view: View,
    /// What the check of a round with secrets found, once it is over.
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub unix_ms: u64,
    pub kind: LineKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LineKind {
    Happened(Happening),
    Moved {
        name: Name,
        what: Move,
    },
    /// The moves after the first `n` were taken back.
    Rewound {
        n: usize,
    },
    /// `other` is the rider who was hit, if that was someone else.
    Crashed {
        name: Name,
        cause: tron::Cause,
        other: Option<Name>,
    },
}

impl RoomView {
    pub fn me(&self) -> Option<&Player> {
        self.lobby.player(self.me)
    }

    pub fn my_seat(&self) -> Option<Seat> {
        self.lobby.seat_of(self.me)
    }

    pub fn is_host(&self) -> bool {
        self.lobby.host == self.me
    }

    /// The round in progress.
    pub fn playing(&self) -> Option<&RoundView> {
        self.round.as_ref().filter(|round| round.outcome().is_none())
    }

    /// Whether the next round is waiting for the viewer's Ready.
    pub fn awaits_my_ready(&self) -> bool {
        self.playing().is_none() && self.lobby.unready().any(|player| player.id == self.me)
    }

    /// The time until a bot stands in for an absent player.
    pub fn grace_left(&self, id: PlayerId, now: Duration) -> Option<Duration> {
        Some(self.timers.graces.get(&id)?.saturating_sub(now.saturating_sub(self.timers_at)))
    }

    /// The time until a move is made for a seat.
    pub fn turn_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        Some(self.timers.turns.get(&seat)?.after(now.saturating_sub(self.timers_at)))
    }

    pub fn clock_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        Some(self.timers.clocks.get(seat.index())?.after(now.saturating_sub(self.timers_at)))
    }

    /// The time until the next round of a match.
    pub fn interval_left(&self, now: Duration) -> Option<Duration> {
        Some(self.timers.interval?.saturating_sub(now.saturating_sub(self.timers_at)))
    }

    /// The seat of the second rider at the viewer's keyboard, in the round on show.
    pub fn companion_seat(&self) -> Option<Seat> {
        self.round.as_ref()?.info.seat_of(self.lobby.companion_of(self.me)?.id)
    }

    /// Whether something on screen changes with time alone.
    pub fn is_counting_down(&self) -> bool {
        self.timers.running().next().is_some()
    }
}

impl RoundView {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.status.outcome()
    }

    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.status.acting().contains(&seat))
    }

    /// The name that a seat started the round under.
    pub fn name(&self, seat: Seat) -> &str {
        self.info.entrant(seat).map_or("", |entrant| entrant.name.as_str())
    }

    /// The request to take `action` in the position shown; `None` for a spectator.
    pub fn request(&self, action: Action) -> Option<Request> {
        Some(self.request_for(self.seat?, action))
    }

    pub fn request_for(&self, seat: Seat, action: Action) -> Request {
        Request::Act { round: self.info.number, turn: self.turn, seat, action }
    }

    /// What a move adds to the log. Of a tick, only its crashes do.
    pub(super) fn lines(&self, seat: Option<Seat>, what: &Move) -> Vec<LineKind> {
        let name = |seat| Name::new(self.name(seat));
        let crashed = |&(seat, cause): &(Seat, tron::Cause)| {
            let other = match cause {
                tron::Cause::Trail(other) | tron::Cause::HeadOn(other) if other != seat => Some(name(other)),
                _ => None,
            };
            LineKind::Crashed { name: name(seat), cause, other }
        };
        match what {
            Move::Tron(tick) => tick.crashes.iter().map(crashed).collect(),
            _ => seat
                .map(|seat| LineKind::Moved { name: name(seat), what: what.clone() })
                .into_iter()
                .collect(),
        }
    }
}
