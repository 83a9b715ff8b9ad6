//! A room that goes its own way, with those of its people who can still reach each other.

use std::time::Duration;

use parlor_net::Fingerprint;

use super::{
    plan::{Plan, Policy},
    room::Room,
    round::Round,
};
use crate::{
    games::{Action, SeatMove, Step},
    protocol::{
        Attendance, Countdown, ExtensionMap, HeardOf, Lineage, Lobby, Makings, Parting, Password, Player,
        Progress, RoomId, RoundInfo, Series, evening::MatchResult,
    },
};

/// What a guest has of a room whose host is gone for good.
pub(in crate::room) struct LastSeen<'a> {
    pub(in crate::room) lobby: &'a Lobby,
    pub(in crate::room) password: &'a Password,
    pub(in crate::room) extensions: ExtensionMap,
    pub(in crate::room) progress: Progress,
    /// How many entries the log has had.
    pub(in crate::room) logged: u64,
    /// The round in progress, with its moves.
    pub(in crate::room) playing: Option<(&'a RoundInfo, &'a [SeatMove])>,
}

/// How a room parts from the one that it was.
pub(in crate::room) struct Split<'a> {
    pub(in crate::room) new_id: RoomId,
    pub(in crate::room) at: Progress,
    /// Those who come along.
    pub(in crate::room) present: &'a [Fingerprint],
    /// How long the others have been waited for already.
    pub(in crate::room) waited: Duration,
}

impl Room {
    pub(in crate::room) fn progress(&self) -> Progress {
        match (self.playing(), self.call()) {
            (Some(round), _) => Progress::within(round.info(), round.turn()),
            (None, Some(call)) => Progress::before(call.info.number),
            (None, None) => Progress::before(self.rounds_started + 1),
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
            policy: Policy::of(&seen.extensions.get()),
        };
        let mut room = Self::empty(seen.lobby.id, &plan, unix_ms);
        room.lobby = Lobby { locked: room.lobby.locked, ..seen.lobby.clone() };
        if room.lobby.series == Series::Running {
            room.lobby.series = Series::Idle;
        }
        *room.extensions = seen.extensions;
        room.log.skip_to(seen.logged);
        let away = room.lobby.players.iter().filter(|player| player.attendance() == Attendance::Away);
        room.graces = away.map(|player| (player.id, room.policy.grace)).collect();
        room.recall_departed();
        let players = room.lobby.players.iter().chain(&room.departed);
        room.players_made = players.map(|player| player.id.0.saturating_add(1)).max().unwrap_or(0);
        // A round that is dealt again gets a new number, since its old one may have ended elsewhere.
        room.rounds_started = match seen.progress.turns {
            Some(_) => seen.progress.round,
            None => seen.progress.round.saturating_sub(1),
        };
        room.round = seen.playing.and_then(|(info, moves)| played_back(info, moves, unix_ms));
        if room.round.is_none() {
            // They were in mid-round, so they need not say again that they want to play.
            room.lobby.set_all_ready(seen.playing.is_some());
            room.remove_those_who_left();
        }
        room.tidy_seating();
        // It is of a side that we have left, and would hide the end of this room's own matches.
        if room.extensions.get::<MatchResult>().round > room.rounds_started {
            room.extensions.set(&MatchResult::default());
        }
        room
    }

    /// Sets the game clocks to what a guest was last shown.
    pub(in crate::room) fn set_clocks(&mut self, shown: &[Countdown]) {
        if let Some(round) = &mut self.round {
            round.set_clocks(shown);
        }
    }

    /// Makes this a room of its own, hosted by `host`. The absent keep their seats for whatever is
    /// left of their grace, and then bots play for them.
    pub(in crate::room) fn split_off(&mut self, host: Fingerprint, split: Split<'_>) {
        let mut lineage: Lineage = self.extensions.get();
        lineage.push(Parting { room: self.lobby.id, at: split.at });
        self.extensions.set(&lineage);
        self.extensions.set(&HeardOf::default());
        self.lobby.id = split.new_id;

        let is_present = |player: &Player| {
            player.fingerprint().is_some_and(|peer| peer == host || split.present.contains(&peer))
        };
        let grace_left = self.policy.grace.saturating_sub(split.waited);
        let people = self.lobby.seated().filter(|player| player.person().is_some());
        let people: Vec<_> =
            people.map(|player| (player.id, player.attendance(), is_present(player))).collect();
        for (id, attendance, is_present) in people {
            match attendance {
                Attendance::Left => {}
                _ if is_present => self.welcome_back(id),
                Attendance::StoodIn => {}
                Attendance::Here | Attendance::Away => {
                    if attendance == Attendance::Here {
                        self.lose(id);
                    }
                    // A phone had nobody to come to while there was no host, so that wait is not held against it.
                    if self.lobby.player(id).is_some_and(Player::is_on_phone) {
                        continue;
                    }
                    // Unlike a grace that runs out, this keeps the seat of someone whose round is to
                    // be dealt again. The table might be too small without them.
                    if grace_left.is_zero() && split.at.turns.is_some() {
                        self.stand_in_for(id);
                    } else if let Some(grace) = self.graces.get_mut(&id) {
                        *grace = grace_left.min(*grace);
                    }
                }
            }
        }
        if let Some(id) = self.lobby.find(host).map(|player| player.id) {
            self.set_host(id);
        }
    }

    /// Tells the members of a side that goes on elsewhere, or that none is heard any more. The
    /// smaller room takes another title, so that the two can be told apart in a list.
    pub(in crate::room) fn hear_of(&mut self, heard: &HeardOf) {
        if let Some(other) = heard.side.as_ref().filter(|_| heard.is_larger) {
            self.lobby.title = self.lobby.title.distinct_from(&[&other.title]);
        }
        self.extensions.set(heard);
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
