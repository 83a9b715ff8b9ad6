//! A room that changes hands or comes back from disk: what travels, whether it can be trusted, and
//! how it starts again.

use std::{borrow::Cow, collections::BTreeSet, time::Duration};

use parlor_net::{Fingerprint, frame};

use super::{
    Attendance, Happening, Lobby, Plan, Played, Player, PlayerId, Policy, Room, RoomId, RoundInfo, RoundView,
    Series, Step,
    deal::Makings,
    limits::MAX_MOVES,
    round::{Round, Told},
    wire::{Password, Resume},
};
use crate::games::{Action, State};

/// Added to a ride's countdown after a takeover, for the riders to find the new host.
const REGROUPING: Duration = Duration::from_secs(1);
/// Counters of a room from elsewhere stay below this, so that they cannot overflow.
const FAR: u32 = u32::MAX / 2;

impl RoundInfo {
    pub(super) fn is_sound(&self) -> bool {
        self.setup.is_sound() && usize::from(self.setup.seats) == self.lineup.len()
    }
}

impl Round {
    /// A turn-based state is trusted only if playing its steps leads to it.
    fn is_sound(&self) -> bool {
        let replayed = || {
            let mut replay = Self::start(self.info.clone(), self.makings.clone());
            self.steps.iter().all(|step| replay.take(step.clone(), 0).is_ok())
                && (replay.state == self.state
                    && replay.clocks.len() == self.clocks.len()
                    && self.tick_left.is_none())
        };
        self.info.is_sound()
            && self.revision.max(self.turn) < FAR
            && self.turn_times.keys().all(|seat| seat.0 < self.info.setup.seats)
            && if self.info.game().is_real_time() { !self.scored || self.is_over() } else { replayed() }
    }

    fn redraw(&mut self) {
        self.revision += 1;
        (self.redrawn_at, self.tick_left) = (self.revision, self.state.tick_length());
    }
}

impl Room {
    /// Without a ride's ticks, which the guests hold anyway.
    pub(super) fn portable(&self) -> Cow<'_, Self> {
        let mut room = Cow::Borrowed(self);
        if self.round.as_ref().is_some_and(|round| round.info.game().is_real_time()) {
            room.to_mut().round.iter_mut().for_each(|round| round.moves.clear());
        }
        room
    }

    /// How many bytes of the encoded room could tell of someone's hand or fleet.
    pub(super) fn secret_bytes(&self) -> usize {
        let round = self.round.as_ref().filter(|round| round.info.game().has_secrets());
        round.map_or(0, |round| frame::encode(&(&round.state, &round.steps)).len())
    }

    /// Whether a room from another app or from a file is safe to host.
    pub(super) fn is_sound(&self) -> bool {
        let ids: BTreeSet<_> = self.lobby.players.iter().map(|player| player.id).collect();
        let all: BTreeSet<_> = self.departed.iter().map(|player| player.id).chain(ids.clone()).collect();
        let seated: Vec<_> = self.lobby.seats.iter().flatten().collect();
        self.lobby.is_sound()
            && all.len() == self.lobby.players.len() + self.departed.len()
            && all.last().is_some_and(|last| last.0 < self.players_made)
            && seated.iter().enumerate().all(|(index, id)| ids.contains(id) && !seated[..index].contains(id))
            && self.lobby.players.iter().all(|player| {
                player.owner().is_none_or(|owner| self.lobby.player(owner).and_then(Player::person).is_some())
            })
            && self.players_made.max(self.rounds_started) < FAR
            && self.deal.as_ref().is_none_or(|deal| deal.call.info.is_sound())
            && self.round.as_ref().is_none_or(Round::is_sound)
    }

    /// Makes `host` the host. A host that did not hand the room over is now a dropped guest.
    pub(super) fn revive(&mut self, host: Fingerprint, is_patient: bool) {
        let Some(id) = self.lobby.find(host).map(|player| player.id) else { return };
        let former = std::mem::replace(&mut self.lobby.host, id);
        if former != id {
            self.note(Happening::Hosts { name: self.lobby.name_of(id) });
        }
        let here = self
            .lobby
            .players
            .iter()
            .filter(|player| player.person().is_some() && player.attendance() == Attendance::Here);
        let lost: Vec<_> = here
            .map(|player| player.id)
            .filter(|&other| other != id && (is_patient || other == former))
            .collect();
        lost.into_iter().for_each(|other| self.lose(other));
        if is_patient {
            self.graces.clear();
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.info.game().is_real_time()) {
            if !round.scored {
                *round = Round::start(round.info.clone(), round.makings.clone());
            }
            round.tick_left = round.state.tick_length().map(|left| left + REGROUPING);
            round.is_recovering = true;
        }
    }

    /// Takes a rider's picture of the ride, if it is later than ours.
    pub(super) fn adopt_ride(&mut self, rider: PlayerId, resume: &Resume) {
        let (Some(round), Some(ride)) = (&mut self.round, &resume.ride) else { return };
        let ours = round.moves.iter().map(|played| (played.seat, &played.what));
        let continues = (round.moves.len() + 1..MAX_MOVES).contains(&ride.moves.len())
            && ours.zip(&ride.moves).all(|(a, b)| a == (b.0, &b.1));
        if !(round.is_recovering
            && continues
            && ride.round == round.info.number
            && round.info.seat_of(rider).is_some())
        {
            return;
        }
        let Some(state) = State::from_view(&round.info.setup, &ride.view)
            .filter(|state| !round.scored || state.status() == round.state.status())
        else {
            return;
        };
        round.moves = ride
            .moves
            .iter()
            .cloned()
            .map(|(seat, what)| Played { unix_ms: self.unix_ms, seat, what })
            .collect();
        (round.state, round.turn) = (state, round.moves.len() as u32);
        round.redraw();
        round.tick_left = round.tick_left.map(|left| left + REGROUPING);
    }

    /// Time has stood still, so a ride starts again with a countdown.
    pub(super) fn hold(&mut self) {
        if let Some(round) =
            self.round.as_mut().filter(|round| round.tick_left.is_some() && !round.is_recovering)
        {
            round.state.hold();
            round.redraw();
        }
    }

    /// A new room with the people and scores of `lobby`, for a guest whose host is gone for good.
    /// A turn-based round without secrets is played back from its moves; any other is dealt again.
    pub(super) fn carried_on(
        lobby: &Lobby,
        password: Password,
        round: Option<(&RoundView, &[Told])>,
        unix_ms: u64,
    ) -> Self {
        let plan = Plan {
            title: lobby.title.clone(),
            rules: lobby.rules.clone(),
            password,
            bots: 0,
            policy: Policy::default(),
        };
        let mut room = Self::empty(lobby.id, &plan, unix_ms);
        room.lobby = Lobby { series: Series::Idle, locked: room.lobby.locked, ..lobby.clone() };
        room.players_made =
            lobby.players.iter().map(|player| player.id.0.saturating_add(1)).max().unwrap_or(0);
        room.set_all_ready(false);
        let Some((shown, moves)) = round else { return room };
        room.rounds_started = shown.info.number;
        let game = shown.info.game();
        if shown.outcome().is_none() && !game.has_secrets() && !game.is_real_time() {
            let mut round = Round::start(
                shown.info.clone(),
                Makings { secret: Default::default(), values: Default::default() },
            );
            let step =
                |(seat, what): &Told| Some(Step::Act((*seat)?, Action::parse(game, &what.to_string()).ok()?));
            let is_replayed =
                moves.iter().all(|played| step(played).is_some_and(|step| round.take(step, unix_ms).is_ok()));
            room.round = is_replayed.then_some(round);
        }
        room
    }

    /// For a room that goes its own way. Whoever is absent gets a grace period to come over.
    pub(super) fn fork(&mut self, id: RoomId) {
        self.lobby.id = id;
        let away = self.lobby.players.iter().filter(|player| player.attendance() == Attendance::Away);
        self.graces = away.map(|player| (player.id, self.policy.grace)).collect();
    }
}
