//! A member's state machine: turns the host's frames into a view and a stream of events.
//!
//! The host is not trusted to be well formed. Whatever reaches the view has been checked.

mod event;
mod round;

use std::{collections::VecDeque, sync::Arc};

pub use event::{Event, Witnessed};
use parlor_net::frame::{self, Malformed};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

use super::{
    Entry, Happening, Line, LineKind, Lobby, Now, PlayerId, RoomId, RoomView, RoundView,
    audit::Audit,
    keeper::Keeper,
    limits::{MAX_LOG, MAX_RIDE_MOVES},
    round::Told,
    wire::{Call, Reply, Request, Resume, Ride, RoundChange, RoundUpdate, Timers, Update},
};
use crate::{games::Seed, text::Name};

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
        self.events.extend(causes.iter().filter_map(|entry| Event::of(&entry.what)));
        view.log.extend(causes.into_iter().map(line));
        self.change_round(now, &mut view, update.round)?;
        view.log.extend(endings.into_iter().map(line));
        self.events.extend(seated);
        self.answer(&view, update.call);
        self.logged = update.logged;
        self.show(now, view, update.timers);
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
}

fn line(entry: Entry) -> Line {
    Line { unix_ms: entry.unix_ms, kind: LineKind::Happened(entry.what) }
}
