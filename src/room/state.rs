//! Everything there is to a room, as one serialisable value, and the life of its rounds.
//!
//! Timers are remaining durations, so the value means the same on any clock.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::{
    Attendance, Entry, Happening, Kind, Lobby, Player, PlayerId, RoomId, RoundInfo, Series,
    deal::Deal,
    log::Log,
    round::{Entrant, Round, Step},
    wire::{Hello, Password, Refusal},
};
use crate::{
    games::{Action, Level, Rules, Seat, Seed, Setup, Status},
    text::Title,
};

/// What a host asks for when opening a room.
#[derive(Debug, Clone)]
pub struct Plan {
    pub title: Title,
    pub rules: Rules,
    pub password: Password,
    pub bots: u8,
    pub policy: Policy,
}

/// How a room runs itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    pub gate: Gate,
    /// How long a dropped player's seat waits before a bot stands in.
    pub grace: Duration,
    /// The strength of stand-ins, and of the bots that the room opens with.
    pub level: Level,
    /// The least time that a bot takes over a turn.
    pub pace: Duration,
}

/// What a round waits for, besides enough players who are all ready.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gate {
    Open,
    FullTable,
    People(u8),
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            gate: Gate::Open,
            grace: Duration::from_secs(30),
            level: Level::Normal,
            pace: Duration::from_millis(700),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) lobby: Lobby,
    pub(super) log: Log,
    /// The round being played, or else the last one.
    pub(super) round: Option<Round>,
    /// The next round, while its seed is being made.
    pub(super) deal: Option<Deal>,
    pub(super) rounds_started: u32,
    pub(super) policy: Policy,
    pub(super) password: Password,
    pub(super) kicked: VecDeque<Fingerprint>,
    /// People who get their totals back if they return.
    pub(super) departed: VecDeque<Player>,
    pub(super) players_made: u32,
    /// What is left of each absent player's grace.
    pub(super) graces: BTreeMap<PlayerId, Duration>,
    /// The time until the next round of a match.
    pub(super) interval: Option<Duration>,
    /// The timestamp for whatever happens next.
    pub(super) unix_ms: u64,
}

impl Room {
    pub(super) fn new(id: RoomId, plan: &Plan, owner: Fingerprint, hello: &Hello, unix_ms: u64) -> Self {
        let mut room = Self::empty(id, plan, unix_ms);
        room.admit(owner, &Hello { password: plan.password.clone(), ..hello.clone() })
            .expect("an empty room admits its owner");
        let empty: Vec<_> =
            Seat::all(room.lobby.seats.len()).filter(|&seat| room.lobby.occupant(seat).is_none()).collect();
        for seat in empty.into_iter().take(plan.bots.into()) {
            room.add_bot(seat, plan.policy.level).expect("the seat is empty");
        }
        room
    }

    /// Its first player will be its host.
    pub(super) fn empty(id: RoomId, plan: &Plan, unix_ms: u64) -> Self {
        let lobby = Lobby {
            id,
            title: plan.title.clone(),
            host: PlayerId(0),
            locked: !plan.password.is_empty(),
            rules: plan.rules.clone(),
            players: Vec::new(),
            grade: None,
            series: Series::Idle,
            seats: vec![None; usize::from(*plan.rules.game().seats().end())],
        };
        Self {
            lobby,
            log: Log::default(),
            round: None,
            deal: None,
            rounds_started: 0,
            policy: plan.policy.clone(),
            password: plan.password.clone(),
            kicked: VecDeque::new(),
            departed: VecDeque::new(),
            players_made: 0,
            graces: BTreeMap::new(),
            interval: None,
            unix_ms,
        }
    }

    pub(super) fn note(&mut self, what: Happening) {
        self.log.push(Entry { unix_ms: self.unix_ms, what });
    }

    /// The round in progress.
    pub(super) fn playing(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// The round that is being dealt or played.
    pub(super) fn underway(&self) -> Option<&RoundInfo> {
        self.deal.as_ref().map(|deal| &deal.call.info).or(self.playing().map(|round| &round.info))
    }

    pub(super) fn between_rounds(&self) -> Result<(), Refusal> {
        self.underway().map_or(Ok(()), |_| Err(Refusal::RoundInProgress))
    }

    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::NoRound)?;
        round.take(Step::Act(seat, action.clone()), self.unix_ms).map_err(Refusal::Illegal)
    }

    /// The level of the bot that plays for `id`, if one does.
    pub(super) fn bot_for(&self, id: PlayerId) -> Option<Level> {
        let player = self.lobby.player(id)?;
        match &player.kind {
            Kind::Bot(level) => Some(*level),
            Kind::Companion(owner) => self.bot_for(*owner),
            Kind::Person(person) => {
                let cannot_wait = self.lobby.game().is_real_time() && person.attendance != Attendance::Here;
                (person.auto_play || player.gives_way() || cannot_wait).then_some(self.policy.level)
            }
        }
    }

    /// Does whatever follows from a change: starting a round that has its seed if `may_start`,
    /// scoring, reseating. Says whether a round was scored.
    pub(super) fn conclude(&mut self, may_start: bool) -> bool {
        if may_start && self.deal.as_ref().is_some_and(Deal::is_complete) {
            self.start_round();
        }
        let scored = self.score().is_some();
        self.seat_those_waiting();
        scored
    }

    /// The round starts with a later [`Self::conclude`], so that members hear of the deal first.
    pub(super) fn deal_if_ready(&mut self, secret: impl FnOnce() -> Seed) {
        if self.may_start() {
            let info = self.line_up();
            self.begin_series_round();
            let is_guest = |seat: &Seat| {
                self.lobby
                    .occupant(*seat)
                    .is_some_and(|player| player.id != self.lobby.host && !player.gives_way())
            };
            let asked =
                Seat::all(info.lineup.len()).filter(is_guest).filter(|_| info.game().has_secrets()).collect();
            self.deal = Some(Deal::new(info, asked, secret()));
        }
    }

    /// With whatever values have come.
    pub(super) fn start_round(&mut self) {
        if let Some(Deal { call, makings, .. }) = self.deal.take() {
            self.note(Happening::Started { round: call.info.number });
            self.round = Some(Round::start(call.info, makings));
        }
    }

    fn score(&mut self) -> Option<()> {
        let round = self.round.as_mut().filter(|round| !round.scored)?;
        let Status::Over(outcome) = round.state.status() else { return None };
        round.scored = true;
        for (entrant, score) in round.info.lineup.iter().zip(&outcome.scores) {
            if let Some(player) = self.lobby.player_mut(entrant.id) {
                let total = player.totals.entry(round.info.game().key().to_owned()).or_default();
                *total = total.saturating_add(*score);
            }
        }
        let winner =
            outcome.winner().and_then(|seat| round.info.entrant(seat)).map(|entrant| entrant.name.clone());
        let round = round.info.number;
        self.note(Happening::Finished { round, winner });
        self.set_all_ready(false);
        let left = self.lobby.players.iter().filter(|player| player.attendance() == Attendance::Left);
        for id in left.map(|player| player.id).collect::<Vec<_>>() {
            self.remove(id);
        }
        self.end_series_round();
        Some(())
    }

    fn may_start(&self) -> bool {
        let gate_open = match self.policy.gate {
            Gate::Open => true,
            Gate::FullTable => self.lobby.seats.iter().all(Option::is_some),
            Gate::People(wanted) => {
                self.lobby.seated().filter_map(Player::person).count() >= usize::from(wanted)
            }
        };
        gate_open
            && self.between_rounds().is_ok()
            && self.lobby.missing_players() == 0
            && self.lobby.unready().next().is_none()
    }

    /// Closes the gaps between seats and numbers the next round.
    fn line_up(&mut self) -> RoundInfo {
        self.lobby.seats.sort_by_key(Option::is_none);
        self.separate_tints();
        let entrant = |player: &Player| Entrant {
            id: player.id,
            name: player.name.clone(),
            tint: player.tint,
            who: player.who(),
        };
        let lineup: Vec<_> = self.lobby.seated().map(entrant).collect();
        let mut setup = Setup::first_round(self.lobby.rules.clone(), lineup.len() as u8);
        if let Some(last) = self.round.as_ref().filter(|last| last.info.game() == self.lobby.game()) {
            let seat_now = |then: Seat| self.lobby.seat_of(last.info.entrant(then)?.id);
            setup.opener =
                seat_now(last.info.setup.opener).map_or(Seat(0), |seat| Seat((seat.0 + 1) % setup.seats));
            setup.last_winner = last.state.status().outcome().and_then(|outcome| seat_now(outcome.winner()?));
        }
        self.rounds_started += 1;
        RoundInfo { number: self.rounds_started, setup, lineup }
    }
}
