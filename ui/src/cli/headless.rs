//! Playing without a window: always ready, a bot or another program at the seat, and every event printed.

use std::ops::ControlFlow;

use parlor_assets::t;
use parlor_engine::{
    games::View,
    node::{Command, Event, Handle, JoinError, Snapshot},
    room::{
        self, RoomView, RoundView, Trouble,
        wire::{Refusal, Rejection, Request},
    },
};
use tokio::sync::mpsc::{Receiver, error::TryRecvError};

use super::{
    Failure, Output, Play, events,
    output::diagnose,
    stdio,
    thinker::{Thinker, Thinking},
};
use crate::words;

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
    /// As last reported.
    trouble: Option<Trouble>,
}

pub(super) async fn play(
    node: &Handle,
    mut events: Receiver<Event>,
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
    };
    let mut snapshots = node.snapshots();
    let mut interrupted = Box::pin(interrupted());
    loop {
        // The snapshot is taken first, so that the events behind it are printed before it is acted on.
        let snapshot = snapshots.borrow_and_update().clone();
        loop {
            let flow = match events.try_recv() {
                Err(TryRecvError::Empty) => break,
                event => player.report(event.ok())?,
            };
            if flow.is_break() {
                return Ok(());
            }
        }
        if player.act(&snapshot)?.is_break() {
            return Ok(());
        }
        tokio::select! {
            () = &mut interrupted => return Ok(()),
            Ok(()) = snapshots.changed() => {}
            event = events.recv() => if player.report(event)?.is_break() {
                return Ok(());
            },
            Some(order) = async { Some(player.orders.as_mut().filter(|_| snapshot.room().is_some())?.recv().await) } => player.obey(order, &snapshot)?,
            Some(requests) = async { Some(player.thinking.as_mut()?.await) } => {
                player.thinking = None;
                requests.into_iter().for_each(|request| node.send(Command::Request(request)));
            }
        }
    }
}

impl Player<'_> {
    fn is_last(&self, round: u32) -> bool {
        self.options.rounds.is_some_and(|last| round >= last)
    }

    /// `None` is the end of the node's events.
    fn report(&mut self, event: Option<Event>) -> Result<ControlFlow<()>, Failure> {
        match event.ok_or_else(|| Failure::Failed(t!("cli-fell-behind")))? {
            Event::Room(event) => {
                events::print(self.output, &event)?;
                if self.options.stdio
                    && matches!(event, room::Event::Refused(Refusal::Illegal(_) | Refusal::Late))
                {
                    self.answered = None;
                }
                self.answered.take_if(|_| event == room::Event::Resumed);
                if matches!(event, room::Event::Finished { round, .. } if self.is_last(round)) {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Event::JoinFailed(JoinError::Rejected(Rejection::WrongPassword))
                if self.options.password.is_none() =>
            {
                return Err(Failure::Failed(t!("cli-needs-password")));
            }
            Event::JoinFailed(error) => return Err(Failure::Failed(words::join_error(&error))),
            Event::Ended(why) => return Err(Failure::Failed(words::rejection(why))),
            Event::NotInvited(_) | Event::NotSwitched(_) | Event::Checked(_) => {}
            Event::Warning(warning) => diagnose(&words::warning(&warning)),
            Event::NoDiscovery(cause) => diagnose(&t!("no-discovery", cause = cause)),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn act(&mut self, snapshot: &Snapshot) -> Result<ControlFlow<()>, Failure> {
        if snapshot.trouble() != self.trouble.as_ref() {
            (self.trouble, self.answered, self.thinking) = (snapshot.trouble().cloned(), None, None);
            self.trouble.iter().for_each(|trouble| diagnose(&words::trouble(trouble).0));
        }
        let Some(room) = snapshot.room().filter(|_| self.trouble.is_none()) else {
            return Ok(ControlFlow::Continue(()));
        };
        if room
            .round
            .as_ref()
            .is_some_and(|round| round.outcome().is_some() && self.is_last(round.info.number))
        {
            return Ok(ControlFlow::Break(()));
        }
        if room.awaits_my_ready() {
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

    /// `None` is the end of standard input. After a refusal, the turn is sent again.
    fn obey(
        &mut self,
        line: Option<Result<stdio::Order, String>>,
        snapshot: &Snapshot,
    ) -> Result<(), Failure> {
        self.orders.take_if(|_| line.is_none());
        for request in line
            .into_iter()
            .flat_map(|line| stdio::requests(line, snapshot.room().and_then(RoomView::playing)))
        {
            match request {
                Ok(request) => {
                    self.owes_move &= !matches!(request, Request::Act { .. });
                    self.node.send(Command::Request(request));
                }
                Err(reason) => {
                    events::refused(self.output, &reason)?;
                    self.answered.take_if(|_| self.owes_move);
                }
            }
        }
        Ok(())
    }
}

/// The other fleet's arrival changes the view, but not what is asked of someone who is placing theirs.
fn is_same_question(now: Option<&RoundView>, before: Option<&RoundView>) -> bool {
    let placing = |round: Option<&RoundView>| {
        round
            .filter(|round| matches!(&round.view, View::Battleship(view) if view.is_placing()))
            .map(|round| round.info.number)
    };
    now == before || placing(now).is_some() && placing(now) == placing(before)
}

/// Ctrl-C or a polite kill, after which the room is left properly.
async fn interrupted() {
    #[cfg(unix)]
    let terminated = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let terminated = std::future::ready(None);
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminated => {}
        else => std::future::pending().await,
    }
}
