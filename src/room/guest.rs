//! A member's state machine: turns the host's frames into a view and a stream of events.
//!
//! The host is not trusted to be well formed. Whatever reaches the view has been checked.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame::{self, Malformed};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    Entry, Happening, Line, LineKind, Lobby, Now, Played, PlayerId, RoomId, RoomView, RoundInfo, RoundView,
    Verdict,
    audit::Audit,
    keeper::Keeper,
    limits::{MAX_LOG, MAX_MOVES, MAX_RIDE_MOVES},
    round::Told,
    wire::{
        Call, Refusal, Rejection, Reply, Request, Resume, Ride, RoundChange, RoundUpdate, Timers, Update,
    },
};
use crate::{
    games::{GameId, Move, Outcome, Seat, Seed, Status},
    record::Record,
    text::{Chat, Name, Title},
};

/// What a member is told, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Joined {
        room: Title,
        seat: Option<Seat>,
    },
    /// The viewer has changed seats, sat down or stood up.
    Seated {
        seat: Option<Seat>,
    },
    Started {
        round: u32,
        game: GameId,
    },
    Moved {
        round: u32,
        n: usize,
        seat: Option<Seat>,
        what: Move,
    },
    /// The moves after the first `n` are void.
    Rewound {
        round: u32,
        n: usize,
    },
    Finished {
        round: u32,
        outcome: Outcome,
        verdict: Option<Verdict>,
    },
    Chat {
        from: Name,
        text: Chat,
    },
    Away {
        seat: Seat,
    },
    Back {
        seat: Seat,
    },
    HostChanged {
        host: Name,
    },
    /// The room goes on after an interruption. A request sent during it may have been lost.
    Resumed,
    Refused(Refusal),
    /// The viewer is not in the room, or no longer.
    Rejected(Rejection),
}

/// A round that this member played to its end. It may be told more than once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Witnessed {
    pub room: RoomId,
    pub info: RoundInfo,
    pub seat: Seat,
    pub outcome: Outcome,
    pub record: Option<Record>,
}

pub struct Guest {
    view: Option<Arc<RoomView>>,
    /// The current round's moves that still stand.
    moves: Vec<Told>,
    audit: Option<Audit>,
    rng: ChaCha20Rng,
    events: VecDeque<Event>,
    requests: VecDeque<Request>,
    /// How many log entries there have been.
    logged: u64,
    /// The first round whose end we have not seen.
    pub(super) first_round: u32,
    witnessed: VecDeque<Witnessed>,
    pub(super) keeper: Keeper,
    /// Whom the host is waiting for, while it cannot go on.
    pub(super) stalled: Option<Vec<Name>>,
    /// Whether the keeper or the lobby has changed since this was cleared.
    pub(super) is_unsaved: bool,
}

impl Guest {
    /// `seed` must be secret: this member's share of each deal comes from it.
    pub fn new(seed: Seed) -> Self {
        Self {
            view: None,
            moves: Vec::new(),
            audit: None,
            rng: ChaCha20Rng::from_seed(seed),
            events: VecDeque::new(),
            requests: VecDeque::new(),
            logged: 0,
            first_round: 0,
            witnessed: VecDeque::new(),
            keeper: Keeper::default(),
            stalled: None,
            is_unsaved: false,
        }
    }

    pub fn poll_witnessed(&mut self) -> Option<Witnessed> {
        self.witnessed.pop_front()
    }

    /// What must be sent to the host.
    pub fn poll_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// `None` until welcomed.
    pub fn view(&self) -> Option<&Arc<RoomView>> {
        self.view.as_ref()
    }

    pub fn poll(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// After an error the link must be closed.
    pub fn receive(&mut self, now: Now, bytes: &[u8]) -> Result<(), Malformed> {
        self.take(now, frame::decode(bytes)?)
    }

    pub(super) fn take(&mut self, now: Now, reply: Reply) -> Result<(), Malformed> {
        tracing::debug!(kind = <&str>::from(&reply), "guest received");
        match reply {
            Reply::Rejected(why) => self.events.push_back(Event::Rejected(why)),
            Reply::Refused(why) => self.events.push_back(Event::Refused(why)),
            Reply::Admitted { epoch, .. } => {
                (self.keeper.epoch, self.stalled, self.is_unsaved) = (Some(epoch), None, true);
                self.requests.clear();
            }
            Reply::Welcome { you, missed, update } if self.view.is_some() => {
                self.rejoin(now, you, missed, *update)?
            }
            Reply::Welcome { you, missed, update } => self.welcome(now, you, missed, *update)?,
            Reply::Update(update) => self.update(now, *update)?,
            Reply::Ticks(ticks) => self.follow(now, ticks)?,
            Reply::Copy(copy) => {
                let step = copy.label.stamp.step;
                self.requests.extend(self.keeper.keep(*copy).then_some(Request::Holds(step)));
                self.is_unsaved = true;
            }
            Reply::Share(share) => {
                self.requests.push_back(Request::HoldsShare(share.council));
                self.keeper.keep_share(share);
                self.is_unsaved = true;
            }
            Reply::Stalled(missing) => {
                self.events.extend(missing.is_none().then_some(Event::Resumed));
                self.stalled = missing;
            }
            Reply::Handover(_) | Reply::Answer(_) | Reply::Delivered | Reply::Advert(_) => {
                return Err(Malformed);
            }
        }
        Ok(())
    }

    pub(super) fn round(&self) -> Option<(&RoundView, &[Told])> {
        Some((self.view.as_ref()?.round.as_ref()?, &self.moves))
    }

    pub(super) fn resume(&self, room: RoomId) -> Resume {
        let ride = self.round().filter(|(round, moves)| {
            round.info.game().is_real_time() && round.seat.is_some() && moves.len() <= MAX_RIDE_MOVES
        });
        Resume {
            room,
            epoch: self.keeper.epoch,
            first_round: self.first_round,
            logged: self.logged,
            ride: ride.map(|(round, moves)| Ride {
                round: round.info.number,
                view: round.view.clone(),
                moves: moves.to_vec(),
            }),
        }
    }

    fn welcome(
        &mut self,
        now: Now,
        me: PlayerId,
        missed: Vec<RoundUpdate>,
        update: Update,
    ) -> Result<(), Malformed> {
        let lobby = update.lobby.filter(Lobby::is_sound).ok_or(Malformed)?;
        let joined = Event::Joined { room: lobby.title.clone(), seat: lobby.seat_of(me) };
        let log = update.log.into_iter().map(line).collect();
        let mut view =
            RoomView { me, lobby, round: None, log, timers: Timers::default(), timers_at: now.elapsed };
        // Rounds that ended while the app was down are not news, but they belong in its history.
        missed.into_iter().try_for_each(|round| self.update_round(now, &mut view.clone(), round))?;
        self.events.clear();
        self.change_round(now, &mut view, update.round)?;
        self.answer(&view, update.call);
        self.audit.iter_mut().for_each(|audit| audit.is_first_answer = false);
        // A round that was over before we came is on show, but it is not news.
        if view.playing().is_none() {
            self.events.clear();
        }
        self.events.push_front(joined);
        view.log.make_contiguous().sort_by_key(|line| line.unix_ms);
        (self.logged, self.is_unsaved) = (update.logged, true);
        self.show(now, view, update.timers);
        Ok(())
    }

    /// A welcome on a later link. Only what we have not had yet is news.
    fn rejoin(
        &mut self,
        now: Now,
        me: PlayerId,
        missed: Vec<RoundUpdate>,
        mut update: Update,
    ) -> Result<(), Malformed> {
        let mut view = Arc::unwrap_or_clone(self.view.take().ok_or(Malformed)?);
        // What was seen from a seat says nothing about a spectator's view.
        self.audit.take_if(|_| view.me != me);
        view.me = me;
        missed.into_iter().try_for_each(|round| self.update_round(now, &mut view, round))?;
        self.view = Some(Arc::new(view));
        if update.round == RoundChange::Same {
            update.round = RoundChange::Cleared;
        }
        self.update(now, update)?;
        self.events.push_back(Event::Resumed);
        Ok(())
    }

    fn update(&mut self, now: Now, update: Update) -> Result<(), Malformed> {
        let mut view = Arc::unwrap_or_clone(self.view.take().ok_or(Malformed)?);
        let (seat, host, was_playing) = (view.my_seat(), view.lobby.host, view.playing().is_some());
        if let Some(lobby) = update.lobby {
            view.lobby = Some(lobby).filter(Lobby::is_sound).ok_or(Malformed)?;
            self.is_unsaved = true;
        }
        self.events.extend(
            (host != view.lobby.host)
                .then(|| Event::HostChanged { host: view.lobby.name_of(view.lobby.host) }),
        );
        // A new seat is told after the end of a round that was watched, and before one that starts.
        let mut seated = (seat != view.my_seat()).then(|| Event::Seated { seat: view.my_seat() });
        self.events.extend(seated.take_if(|_| !was_playing));
        // Whatever ended a round, such as someone leaving, is told before the round's end.
        let is_ending =
            |entry: &Entry| matches!(entry.what, Happening::Finished { .. } | Happening::WonMatch { .. });
        let (endings, causes): (Vec<_>, Vec<_>) = update.log.into_iter().partition(is_ending);
        self.events.extend(causes.iter().filter_map(|entry| event(&entry.what)));
        view.log.extend(causes.into_iter().map(line));
        self.change_round(now, &mut view, update.round)?;
        view.log.extend(endings.into_iter().map(line));
        self.events.extend(seated);
        self.answer(&view, update.call);
        self.logged = update.logged;
        self.show(now, view, update.timers);
        Ok(())
    }

    fn follow(&mut self, now: Now, ticks: Vec<Move>) -> Result<(), Malformed> {
        let mut view = Arc::unwrap_or_clone(self.view.take().ok_or(Malformed)?);
        let round = view.round.as_mut().ok_or(Malformed)?;
        for what in ticks {
            round.view.follow(&what);
            round.turn = round.turn.wrapping_add(1);
            self.note_move(round, Played { unix_ms: now.unix_ms, seat: None, what }, &mut view.log)?;
        }
        round.view.is_sound(&round.info.setup).then_some(()).ok_or(Malformed)?;
        self.view = Some(Arc::new(view));
        Ok(())
    }

    fn note_move(
        &mut self,
        round: &RoundView,
        played: Played,
        log: &mut VecDeque<Line>,
    ) -> Result<(), Malformed> {
        let Played { unix_ms, seat, what } = played;
        if self.moves.len() >= MAX_MOVES {
            return Err(Malformed);
        }
        self.moves.push((seat, what.clone()));
        log.extend(round.lines(seat, &what).into_iter().map(|kind| Line { unix_ms, kind }));
        log.drain(..log.len().saturating_sub(MAX_LOG));
        self.events.push_back(Event::Moved { round: round.info.number, n: self.moves.len(), seat, what });
        Ok(())
    }

    fn answer(&mut self, view: &RoomView, call: Option<Box<Call>>) {
        let Some(call) = call else { return };
        let round = call.info.number;
        let audit = match self.audit.take() {
            Some(audit) if *audit.call() == *call => audit,
            dropped => Audit::begin(*call, &view.lobby, view.me, self.rng.random(), dropped.is_some()),
        };
        self.requests.extend(audit.value().map(|value| Request::Contribute { round, value }));
        self.audit = Some(audit);
    }

    fn show(&mut self, now: Now, mut view: RoomView, timers: Timers) {
        view.log.drain(..view.log.len().saturating_sub(MAX_LOG));
        (view.timers, view.timers_at) = (timers, now.elapsed);
        self.view = Some(Arc::new(view));
    }

    fn change_round(&mut self, now: Now, view: &mut RoomView, change: RoundChange) -> Result<(), Malformed> {
        match change {
            RoundChange::Same => {}
            RoundChange::Cleared => view.round = None,
            RoundChange::Changed(update) => self.update_round(now, view, *update)?,
        }
        Ok(())
    }

    fn update_round(
        &mut self,
        now: Now,
        view: &mut RoomView,
        mut update: RoundUpdate,
    ) -> Result<(), Malformed> {
        let shown = view.round.as_ref().map(|round| &round.info);
        let is_new = update.info.as_ref().is_some_and(|info| Some(info) != shown);
        if !is_new && update.info.is_some() {
            if view.playing().is_none() {
                return Ok(());
            }
            // The whole round again, after a new link. What agrees with ours is not repeated.
            let same = self
                .moves
                .iter()
                .zip(&update.moves)
                .take_while(|(ours, theirs)| (ours.0, &ours.1) == (theirs.seat, &theirs.what))
                .count();
            update.moves.drain(..same);
            update.kept = same as u32;
        }
        let was_over = !is_new && view.playing().is_none();
        let before = view.round.take();
        let verdict = before.as_ref().and_then(|round| round.verdict).filter(|_| !is_new);
        let info = update.info.or(before.map(|round| round.info)).ok_or(Malformed)?;
        let (number, kept) = (info.number, update.kept as usize);
        let mut round = RoundView {
            verdict,
            seat: info.seat_of(view.me),
            info,
            turn: update.turn,
            status: update.status,
            view: update.view,
        };
        if is_new {
            self.moves.clear();
        }
        if !is_sound(&round) || kept > self.moves.len() && !was_over {
            return Err(Malformed);
        }

        self.first_round = number.saturating_add(round.outcome().is_some().into());
        if was_over {
            view.round = Some(round);
            return Ok(());
        } else if is_new {
            self.events.push_back(Event::Started { round: number, game: round.info.game() });
        } else if kept < self.moves.len() {
            self.events.push_back(Event::Rewound { round: number, n: kept });
            view.log.push_back(Line { unix_ms: now.unix_ms, kind: LineKind::Rewound { n: kept } });
        }
        self.moves.truncate(kept);
        for played in update.moves {
            self.note_move(&round, played, &mut view.log)?;
        }
        if let Some(audit) = self.audit.as_mut().filter(|audit| audit.call().info.number == number) {
            audit.witness(update.steps, &round.view);
        }
        if let Some(outcome) = round.outcome().cloned() {
            let audit = self.audit.take_if(|audit| audit.call().info.number <= number);
            round.verdict = round.info.game().has_secrets().then(|| match (audit, &update.evidence) {
                (Some(audit), Some(evidence)) if audit.call().info.number == number => {
                    audit.conclude(&round, &self.moves, evidence)
                }
                _ => Verdict::Unverified,
            });
            let record = update.evidence.map(|evidence| Record {
                setup: round.info.setup.clone(),
                names: round.info.lineup.iter().map(|entrant| entrant.name.clone()).collect(),
                seed: evidence.makings.seed(),
                steps: if round.info.game().is_real_time() {
                    Record::steps_of_ride(&self.moves)
                } else {
                    evidence.steps
                },
            });
            let witnessed = |seat| Witnessed {
                room: view.lobby.id,
                info: round.info.clone(),
                seat,
                outcome: outcome.clone(),
                record,
            };
            self.witnessed.extend(round.seat.map(witnessed));
            self.events.push_back(Event::Finished { round: number, outcome, verdict: round.verdict });
        }
        view.round = Some(round);
        Ok(())
    }
}

fn is_sound(round: &RoundView) -> bool {
    let (setup, seats) = (&round.info.setup, round.info.lineup.len());
    let status_fits = match &round.status {
        Status::Acting(acting) => acting.len() <= seats && acting.iter().all(|seat| seat.index() < seats),
        Status::Over(outcome) => outcome.places.len() == seats && outcome.scores.len() == seats,
    };
    round.info.is_sound() && status_fits && round.view.is_sound(setup)
}

fn line(entry: Entry) -> Line {
    Line { unix_ms: entry.unix_ms, kind: LineKind::Happened(entry.what) }
}

fn event(happening: &Happening) -> Option<Event> {
    match happening {
        Happening::Said { name, text, .. } => Some(Event::Chat { from: name.clone(), text: text.clone() }),
        Happening::Away { seat, .. } => Some(Event::Away { seat: *seat }),
        Happening::Left { seat, .. } | Happening::Kicked { seat, .. } => {
            seat.map(|seat| Event::Away { seat })
        }
        Happening::Back { seat, .. } => Some(Event::Back { seat: *seat }),
        Happening::Arrived { .. }
        | Happening::StoodIn { .. }
        | Happening::Renamed { .. }
        | Happening::TimedOut { .. }
        | Happening::Hosts { .. }
        | Happening::RulesChanged { .. }
        | Happening::Started { .. }
        | Happening::Finished { .. }
        | Happening::WonMatch { .. } => None,
    }
}
