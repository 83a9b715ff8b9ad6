//! Everything there is to a room, its settings, and the life of its rounds.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::{
    deal::Deal,
    log::Log,
    plan::{Gate, Plan, Policy},
    queue::Unheard,
    round::Round,
};
use crate::{
    games::{Action, Level, Rules, Seat, Seed, Setup, Step},
    protocol::{
        Call, Entrant, Entry, ExtensionMap, Features, Grade, Happening, Hello, Kind, Lobby, Password, Player,
        PlayerId, Refusal, RoomId, RoundInfo, Series, Terms, evening::Sheet,
    },
    room::unencoded::Unencoded,
    text::{Chat, Title},
};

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
    /// No part of the frozen layout above. `room::codec` puts it beside those bytes.
    #[serde(skip)]
    pub(super) extensions: Unencoded<ExtensionMap>,
    /// The time for which the last round's result must still be on show. It is lost with its host.
    #[serde(skip)]
    pub(super) pause: Unencoded<Option<Duration>>,
    /// As its present host last said.
    #[serde(skip)]
    pub(super) unheard: Unencoded<Unheard>,
}

impl Room {
    pub(in crate::room) fn new(
        id: RoomId,
        plan: &Plan,
        owner: Fingerprint,
        hello: &Hello,
        unix_ms: u64,
    ) -> Self {
        let mut room = Self::empty(id, plan, unix_ms);
        room.share_terms();
        room.add_person(owner, hello);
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
            extensions: Unencoded::default(),
            pause: Unencoded::default(),
            unheard: Unencoded::default(),
        }
    }

    pub(in crate::room) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(in crate::room) fn policy(&self) -> &Policy {
        &self.policy
    }

    pub(in crate::room) fn password(&self) -> &Password {
        &self.password
    }

    pub(in crate::room) fn extensions(&self) -> &ExtensionMap {
        &self.extensions
    }

    /// For the codec, which has read them from beside the room's bytes.
    pub(in crate::room) fn restore_extensions(&mut self, extensions: ExtensionMap) {
        *self.extensions = extensions;
    }

    /// Sets one of the notes of `test_notes`.
    #[cfg(test)]
    pub(in crate::room) fn pin(&mut self, note: &impl crate::protocol::RoomExtension) {
        self.extensions.set(note);
    }

    /// What an app must have to be a member, and so to be let in or to host. Whatever would add to
    /// these must go through the host's `Pending`, which first puts out the members who lack it.
    pub(in crate::room) fn required_features(&self) -> Features {
        self.rules_in_use().map(Features::of_rules).fold(self.extensions.required_features(), Features::and)
    }

    /// Those of the lobby, and those of any round that a member would be shown.
    pub(super) fn rules_in_use(&self) -> impl Iterator<Item = &Rules> {
        let dealt = self.deal.as_ref().map(|deal| &deal.call().info);
        let rounds = dealt.into_iter().chain(self.round.as_ref().map(Round::info));
        rounds.map(|info| &info.setup.rules).chain([&self.lobby.rules])
    }

    /// Sets the timestamp for whatever happens next.
    pub(in crate::room) fn set_time(&mut self, unix_ms: u64) {
        self.unix_ms = unix_ms;
    }

    /// How many entries the log has ever had.
    pub(in crate::room) fn logged(&self) -> u64 {
        self.log.count()
    }

    pub(in crate::room) fn log_since(&self, logged: u64) -> Vec<Entry> {
        self.log.since(logged)
    }

    pub(super) fn note(&mut self, what: Happening) {
        self.log.push(Entry { unix_ms: self.unix_ms, what });
    }

    pub(in crate::room) fn say(&mut self, id: PlayerId, text: Chat) {
        if let Some(player) = self.lobby.player(id).filter(|_| !text.is_empty()) {
            self.note(Happening::Said { name: player.name.clone(), tint: player.tint, text });
        }
    }

    pub(in crate::room) fn set_title(&mut self, title: Title) {
        if !title.is_empty() {
            self.lobby.title = title;
        }
    }

    pub(in crate::room) fn set_password(&mut self, password: Password) {
        self.lobby.locked = !password.is_empty();
        self.password = password;
        self.share_terms();
    }

    /// Tells the guests what they need of the host's own settings.
    pub(super) fn share_terms(&mut self) {
        let Policy { grace, level, pace, .. } = self.policy;
        let password = Some(self.password.clone());
        self.extensions.set(&Terms { password, grace: Some(grace), level: Some(level), pace: Some(pace) });
    }

    pub(in crate::room) fn set_grade(&mut self, grade: Option<Grade>) {
        self.lobby.grade = grade;
    }

    /// Between rounds, and once every member has the features of the new rules.
    pub(in crate::room) fn set_rules(&mut self, rules: Rules) {
        let game = rules.game();
        // An app that joins from now on need not know what was played before, so no trace of a game
        // or an option that it may lack can stay: it could not decode the welcome.
        self.log.drop_through(|entry| match entry.what {
            Happening::RulesChanged { game: earlier } => earlier != game && !earlier.is_in_release_1(),
            _ => false,
        });
        let required = Features::of_rules(&rules);
        if self
            .round
            .as_ref()
            .is_some_and(|last| !required.cover(&Features::of_rules(&last.info().setup.rules)))
        {
            self.round = None;
        }
        self.note(Happening::RulesChanged { game });
        if matches!(self.lobby.series, Series::Won(_)) {
            self.clear_totals();
        }
        self.stop_match();
        let is_new_game = game != self.lobby.game();
        self.lobby.rules = rules;
        if is_new_game {
            self.resize_table();
        }
        if is_new_game || self.extensions.get::<Sheet>().is_finished() {
            self.clear_sheet();
        }
        // Nobody is held to rules that they have not seen.
        self.lobby.set_all_ready(false);
    }
}

/// The life of a round: it is dealt, started, played and scored.
impl Room {
    /// The round being played, or else the last one.
    pub(in crate::room) fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The round in progress.
    pub(in crate::room) fn playing(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// The round that is being dealt.
    pub(in crate::room) fn call(&self) -> Option<&Call> {
        self.deal.as_ref().map(Deal::call)
    }

    /// The round that is being dealt or played.
    pub(in crate::room) fn underway(&self) -> Option<&RoundInfo> {
        self.call().map(|call| &call.info).or(self.playing().map(Round::info))
    }

    /// The round starts with a later [`Self::start_round`], so that members hear of the deal first.
    pub(in crate::room) fn deal_if_ready(&mut self, secret: impl FnOnce() -> Seed) {
        if !self.may_deal() {
            return;
        }
        let info = self.line_up();
        self.begin_match_round();
        let is_guest = |seat: &Seat| {
            self.lobby
                .occupant(*seat)
                .is_some_and(|player| player.id != self.lobby.host && !player.gives_way())
        };
        let asked = if info.game().has_secrets() {
            Seat::all(info.lineup.len()).filter(is_guest).collect()
        } else {
            Vec::new()
        };
        self.deal = Some(Deal::new(info, asked, secret()));
    }

    /// A value that comes too late is let go: that is no fault of its sender's.
    pub(in crate::room) fn contribute(&mut self, id: PlayerId, round: u32, value: Seed) {
        if let Some(deal) = self.deal.as_mut().filter(|deal| deal.call().info.number == round) {
            deal.add(id, value);
        }
    }

    pub(in crate::room) fn is_dealt(&self) -> bool {
        self.deal.as_ref().is_some_and(Deal::is_complete)
    }

    /// Starts the round that is being dealt, with whatever values have come.
    pub(in crate::room) fn start_round(&mut self) {
        if let Some(deal) = self.deal.take() {
            self.note(Happening::Started { round: deal.call().info.number });
            self.round = Some(deal.into_round());
        }
    }

    pub(in crate::room) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::NoRound)?;
        round.take(Step::Act(seat, action.clone()), self.unix_ms).map_err(Refusal::Illegal)
    }

    /// The level of the bot that plays for `id`, if one does.
    pub(in crate::room) fn bot_for(&self, id: PlayerId) -> Option<Level> {
        let player = self.lobby.player(id)?;
        match &player.kind {
            Kind::Bot(level) => Some(*level),
            Kind::Companion(owner) => self.bot_for(*owner),
            Kind::Person(_) => self.lobby.needs_bot(player).then_some(self.policy.level),
        }
    }

    /// Adds a round that has just ended to the totals, and says whether there was one.
    pub(in crate::room) fn score_round(&mut self) -> bool {
        let Some(round) = &mut self.round else { return false };
        let Some(outcome) = round.take_outcome() else { return false };
        let info = round.info().clone();
        for (entrant, score) in info.lineup.iter().zip(&outcome.scores) {
            if let Some(player) = self.lobby.player_mut(entrant.id) {
                let total = player.totals.entry(info.game().key().to_owned()).or_default();
                *total = total.saturating_add(*score);
            }
        }
        let winner = outcome.winner().and_then(|seat| info.entrant(seat)).map(|entrant| entrant.name.clone());
        self.note(Happening::Finished { round: info.number, winner });
        self.lobby.set_all_ready(false);
        self.add_to_standings(&info, &outcome);
        self.rate_round(&outcome);
        self.add_to_sheet(&info, &outcome);
        // The round knows its players as they were when it began.
        for entrant in &info.lineup {
            self.update_contestant(entrant.id);
        }
        self.remove_those_who_left();
        self.end_match_round();
        self.add_to_fixture(&info, &outcome);
        self.archive_round();
        self.take_turns(&info, &outcome);
        self.pause_for_result();
        true
    }

    fn may_deal(&self) -> bool {
        self.is_table_ready() && self.pause.is_none()
    }

    pub(super) fn is_table_ready(&self) -> bool {
        let is_gate_open = match self.policy.gate {
            Gate::Open => true,
            Gate::FullTable => self.lobby.seats.iter().all(Option::is_some),
            Gate::People(wanted) => {
                self.lobby.seated().filter_map(Player::person).count() >= usize::from(wanted)
            }
        };
        is_gate_open
            && self.underway().is_none()
            && self.lobby.missing_players() == 0
            && self.lobby.unready().next().is_none()
            && !self.is_seat_changing_hands()
            && !self.is_table_waiting()
    }

    /// Closes the gaps between seats and numbers the next round.
    fn line_up(&mut self) -> RoundInfo {
        self.lobby.close_gaps();
        self.lobby.separate_tints();
        let entrant = |player: &Player| Entrant {
            id: player.id,
            name: player.name.clone(),
            tint: player.tint,
            who: player.who(),
        };
        let lineup: Vec<_> = self.lobby.seated().map(entrant).collect();
        let mut setup = Setup::first_round(self.lobby.rules.clone(), lineup.len() as u8);
        if let Some(last) = self.round.as_ref().filter(|last| last.info().game() == self.lobby.game()) {
            let seat_now = |then: Seat| self.lobby.seat_of(last.info().entrant(then)?.id);
            setup.opener =
                seat_now(last.info().setup.opener).map_or(Seat(0), |seat| Seat((seat.0 + 1) % setup.seats));
            setup.last_winner =
                last.state().status().outcome().and_then(|outcome| seat_now(outcome.winner()?));
        }
        self.rounds_started += 1;
        RoundInfo { number: self.rounds_started, setup, lineup }
    }
}
