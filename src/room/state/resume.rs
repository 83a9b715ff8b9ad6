//! A room that changes hands or comes back from disk: what travels, and how it starts again.

use std::borrow::Cow;

use parlor_net::Fingerprint;

use super::{
    plan::{Gate, Plan, Policy},
    room::Room,
    round::Round,
};
use crate::{
    games::{Action, SeatMove, Step},
    protocol::{
        Attendance, Countdown, ExtensionMap, Features, Happening, Lobby, Makings, Password, PlayerId, Ride,
        RoomId, RoundInfo, Series,
    },
};

/// How long a room has been without a host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::room) enum Absence {
    /// A crash or a change of host. The members are probably on their way back.
    Brief,
    /// It was saved for another day, so seats wait for their players without a limit.
    Adjourned,
}

/// What a guest has of a room whose host is gone for good.
pub(in crate::room) struct LastSeen<'a> {
    pub(in crate::room) lobby: &'a Lobby,
    pub(in crate::room) password: &'a Password,
    pub(in crate::room) extensions: ExtensionMap,
    /// The number of the round on show, or 0.
    pub(in crate::room) rounds_started: u32,
    /// The round in progress, with its moves.
    pub(in crate::room) playing: Option<(&'a RoundInfo, &'a [SeatMove])>,
}

impl Room {
    /// As it is copied, saved and handed over: without a ride's ticks, which the guests hold anyway.
    pub(in crate::room) fn portable(&self) -> Cow<'_, Self> {
        let mut room = Cow::Borrowed(self);
        if self.round.as_ref().is_some_and(|round| round.info().game().is_real_time())
            && let Some(round) = &mut room.to_mut().round
        {
            round.forget_ticks();
        }
        room
    }

    pub(in crate::room) fn set_host(&mut self, id: PlayerId) {
        if self.lobby.host != id {
            self.lobby.host = id;
            self.note(Happening::Hosts { name: self.lobby.name_of(id) });
        }
    }

    /// The host leaves for good, and is about to hand the room over.
    pub(in crate::room) fn host_leaves(&mut self) {
        // What the first round was to wait for was this host's wish, and counted this host.
        if self.rounds_started > 0 {
            self.policy.gate = Gate::Open;
        }
        self.leave(self.lobby.host);
    }

    /// Starts again under `host`, who must be a member.
    pub(in crate::room) fn resume(&mut self, host: Fingerprint, absence: Absence) {
        let Some(id) = self.lobby.find(host).map(|player| player.id) else { return };
        // An entry that we do not know would go stale here. None is required, or the room would be unsound.
        self.extensions = std::mem::take(&mut self.extensions).known_to(Features::supported());
        if let Some(round) = self.round.as_mut().filter(|round| !round.info().game().is_real_time()) {
            round.restore_state();
        }
        // After a handover this is `id` already. Otherwise the former host is now a dropped guest.
        let former = self.lobby.host;
        self.set_host(id);
        let is_lost = |other| other != id && (other == former || absence == Absence::Adjourned);
        let lost: Vec<_> =
            self.people_here().map(|player| player.id).filter(|&other| is_lost(other)).collect();
        for other in lost {
            self.lose(other);
        }
        if absence == Absence::Adjourned {
            self.graces.clear();
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.info().game().is_real_time()) {
            round.begin_recovery();
        }
    }

    /// Takes a rider's picture of the ride, if it is later than ours.
    pub(in crate::room) fn adopt_ride(&mut self, rider: PlayerId, ride: &Ride) {
        if let Some(round) = self.round.as_mut().filter(|round| round.info().seat_of(rider).is_some()) {
            round.adopt(ride, self.unix_ms);
        }
    }

    /// A room with the people and scores that a guest last saw. A turn-based round without secrets
    /// is played back from its moves; any other is dealt again.
    pub(in crate::room) fn rebuilt(seen: LastSeen<'_>, unix_ms: u64) -> Self {
        let plan = Plan {
            title: seen.lobby.title.clone(),
            rules: seen.lobby.rules.clone(),
            password: seen.password.clone(),
            bots: 0,
            policy: Policy::default(),
        };
        let mut room = Self::empty(seen.lobby.id, &plan, unix_ms);
        room.lobby = Lobby { series: Series::Idle, locked: room.lobby.locked, ..seen.lobby.clone() };
        room.lobby.set_all_ready(false);
        room.extensions = seen.extensions;
        let next_ids = seen.lobby.players.iter().map(|player| player.id.0.saturating_add(1));
        room.players_made = next_ids.max().unwrap_or(0);
        room.rounds_started = seen.rounds_started;
        room.round = seen.playing.and_then(|(info, moves)| played_back(info, moves, unix_ms));
        room
    }

    /// Sets the game clocks to what a guest was last shown.
    pub(in crate::room) fn set_clocks(&mut self, shown: &[Countdown]) {
        if let Some(round) = &mut self.round {
            round.set_clocks(shown);
        }
    }

    /// For a room that goes its own way. Whoever is absent gets a grace period to come over.
    pub(in crate::room) fn fork(&mut self, id: RoomId) {
        self.lobby.id = id;
        let away = self.lobby.players.iter().filter(|player| player.attendance() == Attendance::Away);
        self.graces = away.map(|player| (player.id, self.policy.grace)).collect();
    }
}

fn played_back(info: &RoundInfo, moves: &[SeatMove], unix_ms: u64) -> Option<Round> {
    let game = info.game();
    if game.has_secrets() || game.is_real_time() {
        return None;
    }
    let mut round =
        Round::start(info.clone(), Makings { secret: Default::default(), values: Default::default() });
    for (seat, what) in moves {
        let action = Action::parse(game, &what.to_string()).ok()?;
        round.take(Step::Act((*seat)?, action), unix_ms).ok()?;
    }
    Some(round)
}
