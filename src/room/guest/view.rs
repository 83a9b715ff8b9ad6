//! A room as one member sees it.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parlor_net::Fingerprint;

use super::evening::Evening;
use crate::{
    games::{Action, CrashCause, Move, Outcome, Rules, Seat, Status, View},
    protocol::{
        Avatar, Avatars, ExtensionMap, Features, Happening, Lobby, MissingFeatures, PhoneAccess, Player,
        PlayerId, Request, RoundInfo, Timers, evening,
    },
    record::Record,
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
    pub(in crate::room) timers: Timers,
    /// When `timers` arrived, on the clock of [`Now::elapsed`](crate::room::Now::elapsed).
    pub(super) timers_at: Duration,
    /// Since when they have stood still, because the room cannot go on.
    pub(super) timers_held_at: Option<Duration>,
    pub(in crate::room) extensions: ExtensionMap,
    pub(super) host_features: Arc<Features>,
    pub(super) evening: Arc<Evening>,
    /// Read from `extensions` when they change, since a screen asks at every frame.
    pub(super) avatars: Arc<Avatars>,
    /// Of the last round that ended.
    pub(super) record: Option<Arc<Record>>,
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

/// What a guest's check of a round with secrets found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    /// Evidence is missing, as for someone who came late. That says nothing against the host.
    Unverified,
    /// The host's evidence contradicts what it showed.
    Failed,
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
        cause: CrashCause,
        other: Option<Name>,
    },
}

impl RoomView {
    /// With no round, no log and no timers.
    pub(in crate::room) fn new(me: PlayerId, lobby: Lobby) -> Self {
        Self {
            me,
            lobby,
            round: None,
            log: VecDeque::new(),
            timers: Timers::default(),
            timers_at: Duration::ZERO,
            timers_held_at: None,
            extensions: ExtensionMap::default(),
            host_features: Arc::default(),
            evening: Arc::default(),
            avatars: Arc::default(),
            record: None,
        }
    }

    pub fn me(&self) -> Option<&Player> {
        self.lobby.player(self.me)
    }

    pub fn my_seat(&self) -> Option<Seat> {
        self.lobby.seat_of(self.me)
    }

    pub fn is_host(&self) -> bool {
        self.lobby.host == self.me
    }

    /// Whether the present host takes the extensions of a feature. It can change with the host, so a
    /// face should offer such a control only while this holds.
    pub fn host_has(&self, feature: &str) -> bool {
        self.host_features.contains(feature)
    }

    /// The face that a member has picked, or someone who has left and is still in the standings. `None`
    /// if they have picked none, or one that this version lacks, or while the host's app knows no faces.
    pub fn avatar_of(&self, person: Fingerprint) -> Option<Avatar> {
        self.avatars.of(person)
    }

    pub(crate) fn phone_access(&self) -> Option<PhoneAccess> {
        self.extensions.get()
    }

    /// Whether the host lets browsers join.
    pub fn lets_phones_join(&self) -> bool {
        self.phone_access().is_some()
    }

    #[cfg(test)]
    pub(crate) fn note(&self) -> crate::protocol::test_notes::Note {
        self.extensions.get()
    }

    /// The guests who would be put out by a change to these rules, because their apps lack the game
    /// or an option. A face should name them before it asks for the change.
    pub fn must_update_for(&self, rules: &Rules) -> Vec<&Player> {
        let missing: MissingFeatures = self.extensions.get();
        let required = Features::of_rules(rules);
        let guests = self.lobby.players.iter().filter(|player| player.id != self.lobby.host);
        guests.filter(|player| missing.lacks(player.id, &required)).collect()
    }

    /// The round in progress.
    pub fn playing(&self) -> Option<&RoundView> {
        self.round.as_ref().filter(|round| round.outcome().is_none())
    }

    /// The record of the round on show, once it is over, if the host has given what that takes.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_deref().filter(|_| self.round.as_ref().is_some_and(|round| round.outcome().is_some()))
    }

    /// Whether the next round is waiting for the viewer's Ready.
    pub fn awaits_my_ready(&self) -> bool {
        self.playing().is_none() && self.lobby.unready().any(|player| player.id == self.me)
    }

    /// The time until a bot stands in for an absent player.
    pub fn grace_left(&self, id: PlayerId, now: Duration) -> Option<Duration> {
        Some(self.timers.graces.get(&id)?.saturating_sub(self.time_run(now)))
    }

    /// The time until a move is made for a seat.
    pub fn turn_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        Some(self.timers.turns.get(&seat)?.after(self.time_run(now)))
    }

    pub fn clock_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        Some(self.timers.clocks.get(seat.index())?.after(self.time_run(now)))
    }

    /// The time until the next round of a match.
    pub fn interval_left(&self, now: Duration) -> Option<Duration> {
        Some(self.timers.interval?.saturating_sub(self.time_run(now)))
    }

    /// The seat of the second rider at the viewer's keyboard, in the round on show.
    pub fn companion_seat(&self) -> Option<Seat> {
        self.round.as_ref()?.info.seat_of(self.lobby.companion_of(self.me)?.id)
    }

    /// Whether the host plays the rest of a ride out quickly, because only bots still ride.
    pub fn is_hurried(&self) -> bool {
        let is_left_to_bots =
            |round: &RoundView| self.lobby.is_left_to_bots(&round.info, round.status.acting());
        self.host_has(evening::FEATURE) && self.playing().is_some_and(is_left_to_bots)
    }

    /// Whether something on screen changes with time alone.
    pub fn is_counting_down(&self) -> bool {
        self.timers_held_at.is_none() && self.timers.running().next().is_some()
    }

    /// For how long the timers have run since they arrived.
    fn time_run(&self, now: Duration) -> Duration {
        self.timers_held_at.unwrap_or(now).saturating_sub(self.timers_at)
    }

    pub(super) fn hold_timers(&mut self, now: Duration, is_held: bool) {
        self.timers_at = now.saturating_sub(self.time_run(now));
        self.timers_held_at = is_held.then_some(now);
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

    /// Whether one from the network is safe to show.
    pub(crate) fn is_sound(&self) -> bool {
        let seats = self.info.lineup.len();
        let status_fits = match &self.status {
            Status::Acting(acting) => acting.len() <= seats && acting.iter().all(|seat| seat.index() < seats),
            Status::Over(outcome) => outcome.places.len() == seats && outcome.scores.len() == seats,
        };
        self.info.is_sound() && status_fits && self.view.is_sound(&self.info.setup)
    }

    /// What a move adds to the log. Of a tick, only its crashes do.
    pub(in crate::room) fn lines(&self, seat: Option<Seat>, what: &Move) -> Vec<LineKind> {
        let name = |seat| Name::new(self.name(seat));
        let crashed = |&(seat, cause): &(Seat, CrashCause)| {
            let other = cause.rider_hit().filter(|&other| other != seat).map(name);
            LineKind::Crashed { name: name(seat), cause, other }
        };
        let is_news = |&&(seat, cause): &&(Seat, CrashCause)| !cause.is_second_half(seat, what.crashes());
        match seat {
            Some(seat) => vec![LineKind::Moved { name: name(seat), what: what.clone() }],
            None => what.crashes().iter().filter(is_news).map(crashed).collect(),
        }
    }
}
