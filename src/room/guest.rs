//! A member's state machine: turns the host's frames into a view and a stream of events.
//!
//! The host is not trusted to be well formed. Whatever reaches the view has been checked.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame::{self, Malformed};

use super::{
    Entry, Happening, Line, LineKind, Now, Played, PlayerId, RoomView, RoundView,
    limits::MAX_LOG,
    wire::{Refusal, Rejection, Reply, RoundChange, RoundUpdate, Timers, Update},
};
use crate::{
    games::{GameId, Move, Outcome, Seat, Status},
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
    Refused(Refusal),
    /// The viewer is not in the room, or no longer.
    Rejected(Rejection),
}

#[derive(Default)]
pub struct Guest {
    view: Option<Arc<RoomView>>,
    /// How many of the current round's moves have been received and still stand.
    moves: usize,
    events: VecDeque<Event>,
}

impl Guest {
    /// `None` until welcomed.
    pub fn view(&self) -> Option<&Arc<RoomView>> {
        self.view.as_ref()
    }

    pub fn poll(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// After an error the link must be closed.
    pub fn receive(&mut self, now: Now, bytes: &[u8]) -> Result<(), Malformed> {
        let reply: Reply = frame::decode(bytes)?;
        tracing::debug!(kind = <&str>::from(&reply), "guest received");
        match reply {
            Reply::Rejected(why) => self.events.push_back(Event::Rejected(why)),
            Reply::Refused(why) => self.events.push_back(Event::Refused(why)),
            Reply::Welcome { you, update } => self.welcome(now, you, *update)?,
            Reply::Update(update) => self.update(now, *update)?,
        }
        Ok(())
    }

    fn welcome(&mut self, now: Now, me: PlayerId, update: Update) -> Result<(), Malformed> {
        let lobby = update.lobby.filter(|lobby| lobby.is_sound() && self.view.is_none()).ok_or(Malformed)?;
        let joined = Event::Joined { room: lobby.title.clone(), seat: lobby.seat_of(me) };
        let log = update.log.into_iter().map(line).collect();
        let mut view =
            RoomView { me, lobby, round: None, log, timers: Timers::default(), timers_at: now.elapsed };
        self.change_round(&mut view, update.round)?;
        // A round that was over before we came is on show, but it is not news.
        if view.playing().is_none() {
            self.events.clear();
        }
        self.events.push_front(joined);
        view.log.make_contiguous().sort_by_key(|line| line.unix_ms);
        self.show(now, view, update.timers);
        Ok(())
    }

    fn update(&mut self, now: Now, update: Update) -> Result<(), Malformed> {
        let mut view = Arc::unwrap_or_clone(self.view.take().ok_or(Malformed)?);
        if let Some(lobby) = update.lobby {
            let seat = lobby.is_sound().then(|| lobby.seat_of(view.me)).ok_or(Malformed)?;
            if seat != view.my_seat() {
                self.events.push_back(Event::Seated { seat });
            }
            view.lobby = lobby;
        }
        // Whatever ended a round, such as someone leaving, is told before the round's end.
        let (endings, causes): (Vec<_>, Vec<_>) =
            update.log.into_iter().partition(|entry| matches!(entry.what, Happening::Finished { .. }));
        self.events.extend(causes.iter().filter_map(|entry| event(&entry.what)));
        view.log.extend(causes.into_iter().map(line));
        self.change_round(&mut view, update.round)?;
        view.log.extend(endings.into_iter().map(line));
        self.show(now, view, update.timers);
        Ok(())
    }

    fn show(&mut self, now: Now, mut view: RoomView, timers: Timers) {
        view.log.drain(..view.log.len().saturating_sub(MAX_LOG));
        (view.timers, view.timers_at) = (timers, now.elapsed);
        self.view = Some(Arc::new(view));
    }

    fn change_round(&mut self, view: &mut RoomView, change: RoundChange) -> Result<(), Malformed> {
        match change {
            RoundChange::Same => {}
            RoundChange::Cleared => view.round = None,
            RoundChange::Changed(update) => self.update_round(view, *update)?,
        }
        Ok(())
    }

    fn update_round(&mut self, view: &mut RoomView, update: RoundUpdate) -> Result<(), Malformed> {
        let is_new = update.info.is_some();
        let was_over = !is_new && view.playing().is_none();
        let info = update.info.or(view.round.take().map(|round| round.info)).ok_or(Malformed)?;
        let (number, kept) = (info.number, update.kept as usize);
        let round = RoundView {
            seat: info.seat_of(view.me),
            info,
            turn: update.turn,
            status: update.status,
            view: update.view,
        };
        if is_new {
            self.moves = 0;
        }
        if !is_sound(&round) || kept > self.moves {
            return Err(Malformed);
        }

        if is_new {
            self.events.push_back(Event::Started { round: number, game: round.info.game() });
        } else if kept < self.moves {
            self.events.push_back(Event::Rewound { round: number, n: kept });
        }
        self.moves = kept;
        for Played { unix_ms, seat, what } in update.moves {
            self.moves += 1;
            let name =
                seat.and_then(|seat| round.info.entrant(seat)).map(|e| e.name.clone()).unwrap_or_default();
            view.log.push_back(Line { unix_ms, kind: LineKind::Moved { name, what: what.clone() } });
            self.events.push_back(Event::Moved { round: number, n: self.moves, seat, what });
        }
        if let Some(outcome) = round.outcome().filter(|_| !was_over) {
            self.events.push_back(Event::Finished { round: number, outcome: outcome.clone() });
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
    setup.is_sound() && usize::from(setup.seats) == seats && status_fits && round.view.is_sound(setup)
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
        | Happening::Started { .. }
        | Happening::Finished { .. } => None,
    }
}
