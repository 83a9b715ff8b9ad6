//! Playing without a window: always ready, a bot or another program at the seat, and every event printed.

use std::ops::ControlFlow;

use parlor_assets::t;
use parlor_engine::{
    node::{Command, EntryError, Event, Handle, JoinError, Notice, Snapshot},
    room::{
        self, Outlook, RoomView, RoundView, Trouble,
        wire::{Refusal, Rejection, Request},
    },
    tournament::{self, HallView},
};
use tokio::sync::mpsc::{Receiver, error::TryRecvError};

use super::{
    Failure, Output, Play, events,
    output::diagnose,
    stdio,
    thinker::{Thinker, Thinking},
    tournament::events as tournament_events,
};
use crate::{games, signals::interrupted, words};

struct Player<'a> {
    node: &'a Handle,
    options: &'a Play,
    output: Output,
    /// The position last answered, so that it is answered once.
    answered: Option<RoundView>,
    thinker: Thinker,
    thinking: Option<Thinking>,
    /// With `--stdio`, until standard input ends.
    orders: Option<stdio::Orders>,
    /// Whether the other program has been sent a turn, and has not moved yet.
    owes_move: bool,
    trouble: Option<Trouble>,
    /// As last reported.
    waiting_for: Option<String>,
    /// Whether the larger side that is heard of has been asked for.
    is_joining_side: bool,
    /// In a tournament, as last reported.
    hall_trouble: Option<String>,
    has_tournament_finished: bool,
}

pub(super) async fn play(
    node: &Handle,
    mut notices: Receiver<Notice>,
    options: &Play,
    output: Output,
) -> Result<(), Failure> {
    let mut player = Player {
        node,
        options,
        output,
        answered: None,
        thinker: Thinker::new(options),
        thinking: None,
        orders: options.stdio.then(stdio::orders),
        owes_move: false,
        trouble: None,
        waiting_for: None,
        is_joining_side: false,
        hall_trouble: None,
        has_tournament_finished: false,
    };
    let mut snapshots = node.snapshots();
    let mut outlooks = node.outlooks();
    let mut tournaments = node.tournaments();
    let mut setbacks = node.join_setbacks();
    let mut interrupted = Box::pin(interrupted());
    loop {
        // The snapshot is taken first, so that the events behind it are printed before it is acted on.
        let snapshot = snapshots.borrow_and_update().clone();
        let hall = tournaments.borrow_and_update().hall.clone();
        loop {
            let flow = match notices.try_recv() {
                Err(TryRecvError::Empty) => break,
                notice => player.report(notice.ok())?,
            };
            if flow.is_break() {
                return Ok(());
            }
        }
        let outlook = outlooks.borrow_and_update().clone();
        if player.follow_hall(hall.as_ref()).is_break() || player.act(&snapshot, &outlook)?.is_break() {
            return Ok(());
        }
        tokio::select! {
            () = &mut interrupted => return Ok(()),
            Ok(()) = snapshots.changed() => {}
            Ok(()) = outlooks.changed() => {}
            Ok(()) = tournaments.changed() => {}
            Ok(()) = setbacks.changed() => if let Some(error) = &*setbacks.borrow() {
                diagnose(&words::join_setback(error));
            },
            notice = notices.recv() => if player.report(notice)?.is_break() {
                return Ok(());
            },
            Some(order) = async { Some(player.orders.as_mut().filter(|_| snapshot.room().is_some())?.recv().await) } => player.obey(order, &snapshot)?,
            Some(requests) = async { Some(player.thinking.as_mut()?.await) } => {
                player.thinking = None;
                for request in requests {
                    node.send(Command::Request(request));
                }
            }
        }
    }
}

impl Player<'_> {
    fn is_last(&self, round: u32) -> bool {
        self.options.rounds.is_some_and(|last| round >= last)
    }

    /// `None` is the end of the node's notices.
    fn report(&mut self, notice: Option<Notice>) -> Result<ControlFlow<()>, Failure> {
        let is_done = match notice.ok_or_else(|| Failure::Failed(t!("cli-fell-behind")))? {
            // People leaving their last table must not follow the final standings.
            Notice::Event(Event::Room(_)) if self.has_tournament_finished => false,
            Notice::Event(event) => {
                self.report_event(event)?;
                false
            }
            Notice::RoundFinished(result) => {
                events::round_finished(self.output, &result)?;
                self.is_last(result.round) && !result.ends_match
            }
            Notice::MatchFinished(result) => {
                events::match_finished(self.output, &result)?;
                self.is_last(result.round)
            }
            Notice::Tournament(tournament::Notice::CalledOff) => {
                return Err(Failure::Failed(t!("tournament-called-off")));
            }
            Notice::Tournament(notice) => {
                self.has_tournament_finished |= matches!(notice, tournament::Notice::Finished(_));
                tournament_events::print(self.output, &notice)?;
                false
            }
            Notice::NotEntered(EntryError::Refused(tournament::Refusal::WrongPassword))
                if self.options.password.is_none() =>
            {
                return Err(Failure::Failed(t!("cli-tournament-needs-password")));
            }
            Notice::NotEntered(error) => return Err(Failure::Failed(words::tournament::entry_error(&error))),
            _ => false,
        };
        Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn report_event(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::Room(event) => {
                events::print(self.output, &event)?;
                if self.options.stdio
                    && matches!(event, room::Event::Refused(Refusal::Illegal(_) | Refusal::Late))
                {
                    self.answered = None;
                }
                // The next table of a tournament may begin just as the last one did.
                if matches!(event, room::Event::Resumed | room::Event::Joined { .. }) {
                    self.answered = None;
                }
            }
            Event::JoinFailed(JoinError::Rejected(Rejection::WrongPassword))
                if self.options.password.is_none() =>
            {
                return Err(Failure::Failed(t!("cli-needs-password")));
            }
            Event::JoinFailed(error) => {
                let choices = self.node.join_choices();
                let why = if choices.is_empty() {
                    words::join_error(&error)
                } else {
                    words::join_choices(&choices)
                };
                return Err(Failure::Failed(why));
            }
            Event::Ended(why) => return Err(Failure::Failed(words::rejection(why))),
            Event::NotInvited(_) | Event::NotSwitched(_) | Event::Checked(_) => {}
            Event::Warning(warning) => diagnose(&words::warning(&warning)),
            Event::NoDiscovery(cause) => diagnose(&t!("no-discovery", cause = cause)),
        }
        Ok(())
    }

    fn follow_hall(&mut self, hall: Option<&HallView>) -> ControlFlow<()> {
        let Some(hall) = hall else { return ControlFlow::Continue(()) };
        let trouble = hall.trouble.map(|trouble| match trouble {
            tournament::Trouble::Alone => t!("tournament-alone"),
            _ => t!("tournament-organiser-lost", name = hall.tournament.organiser().name.as_str()),
        });
        if let Some(words) = trouble.as_ref().filter(|_| trouble != self.hall_trouble) {
            diagnose(words);
        }
        self.hall_trouble = trouble;
        if hall.may_leave { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn act(&mut self, snapshot: &Snapshot, outlook: &Outlook) -> Result<ControlFlow<()>, Failure> {
        if snapshot.trouble() != self.trouble.as_ref() {
            self.trouble = snapshot.trouble().cloned();
            self.answered = None;
            self.thinking = None;
        }
        let waiting_for = outlook.wait.as_ref().map(words::waiting_for);
        if let Some(words) = waiting_for.as_ref().filter(|_| waiting_for != self.waiting_for) {
            diagnose(words);
        }
        self.waiting_for = waiting_for;
        let Some(room) = snapshot.room().filter(|_| self.trouble.is_none()) else {
            self.follow_larger_side(outlook);
            return Ok(ControlFlow::Continue(()));
        };
        if room
            .round
            .as_ref()
            .is_some_and(|round| round.outcome().is_some() && self.is_last(round.info.number))
        {
            return Ok(ControlFlow::Break(()));
        }
        let is_moving = room.playing().is_none() && self.follow_larger_side(outlook);
        if room.awaits_my_ready() && !is_moving {
            self.node.send(Command::Request(Request::Ready(true)));
        }
        let turn =
            room.playing().filter(|round| round.is_my_turn() || round.view.is_asked() && !self.options.stdio);
        if !is_same_question(turn, self.answered.as_ref()) {
            self.answered = turn.cloned();
            self.owes_move = self.options.stdio && turn.is_some();
            match turn {
                Some(round) if self.options.stdio => self.output.line(&stdio::turn(round), String::new)?,
                _ => self.thinking = turn.map(|round| self.thinker.think(round.clone())),
            }
        }
        if self.owes_move && self.orders.is_none() {
            return Err(Failure::Failed(t!("cli-input-ended")));
        }
        Ok(ControlFlow::Continue(()))
    }

    /// For when no round would be cut short. Says whether there is a larger side to join.
    fn follow_larger_side(&mut self, outlook: &Outlook) -> bool {
        let larger = outlook.other_side.as_ref().filter(|side| side.is_larger);
        if let Some(side) = larger.filter(|_| !self.is_joining_side) {
            diagnose(&t!("cli-joining-side", title = side.title.as_str()));
            self.node.join_other_side();
        }
        self.is_joining_side = larger.is_some();
        self.is_joining_side
    }

    /// `None` is the end of standard input. After a refusal, the turn is sent again.
    fn obey(
        &mut self,
        line: Option<Result<stdio::Order, String>>,
        snapshot: &Snapshot,
    ) -> Result<(), Failure> {
        let Some(line) = line else {
            self.orders = None;
            return Ok(());
        };
        for request in stdio::requests(line, snapshot.room().and_then(RoomView::playing)) {
            match request {
                Ok(request) => {
                    if matches!(request, Request::Act { .. }) {
                        self.owes_move = false;
                    }
                    self.node.send(Command::Request(request));
                }
                Err(reason) => {
                    events::refused(self.output, &reason)?;
                    if self.owes_move {
                        self.answered = None;
                    }
                }
            }
        }
        Ok(())
    }
}

fn is_same_question(now: Option<&RoundView>, before: Option<&RoundView>) -> bool {
    let asks_the_same = |(now, before): (&RoundView, &RoundView)| {
        now.info == before.info && games::asks_the_same(&before.view, &now.view)
    };
    now == before || now.zip(before).is_some_and(asks_the_same)
}
