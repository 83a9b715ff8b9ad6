//! Playing without a window: always ready, a bot at the seat, and every event printed.

use std::{ops::ControlFlow, pin::Pin};

use parlor_assets::t;
use parlor_engine::{
    node::{self, Command, Event, Handle, Snapshot},
    room::{self, RoomView, RoundView, wire::Request},
};
use tokio::sync::mpsc::{Receiver, error::TryRecvError};

use super::{Failure, Output, Play, events, output::diagnose};
use crate::words;

type Thinking = Pin<Box<dyn Future<Output = Option<Request>>>>;

struct Player<'a> {
    node: &'a Handle,
    options: &'a Play,
    output: Output,
    /// The position last answered, so that it is answered once.
    answered: Option<RoundView>,
    thinking: Option<Thinking>,
}

pub(super) async fn play(
    node: &Handle,
    mut events: Receiver<Event>,
    options: &Play,
    output: Output,
) -> Result<(), Failure> {
    let mut player = Player { node, options, output, answered: None, thinking: None };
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
        if player.act(&snapshot).is_break() {
            return Ok(());
        }
        tokio::select! {
            () = &mut interrupted => return Ok(()),
            Ok(()) = snapshots.changed() => {}
            event = events.recv() => if player.report(event)?.is_break() {
                return Ok(());
            },
            Some(request) = async { Some(player.thinking.as_mut()?.await) } => {
                player.thinking = None;
                request.into_iter().for_each(|request| node.send(Command::Request(request)));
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
                if matches!(event, room::Event::Finished { round, .. } if self.is_last(round)) {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Event::JoinFailed(error) => return Err(Failure::Failed(words::join_error(&error))),
            Event::Ended(ending) => return Err(Failure::Failed(words::ending(ending))),
            Event::Warning(warning) => diagnose(&words::warning(&warning)),
            Event::NoDiscovery(cause) => diagnose(&t!("no-discovery", cause = cause)),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn act(&mut self, snapshot: &Snapshot) -> ControlFlow<()> {
        let Some(room) = snapshot.room() else { return ControlFlow::Continue(()) };
        if room
            .round
            .as_ref()
            .is_some_and(|round| round.outcome().is_some() && self.is_last(round.info.number))
        {
            return ControlFlow::Break(());
        }
        if room.awaits_my_ready() {
            self.node.send(Command::Request(Request::Ready(true)));
        }
        self.think(room);
        ControlFlow::Continue(())
    }

    fn think(&mut self, room: &RoomView) {
        let turn = room.playing().filter(|round| round.is_my_turn());
        if turn == self.answered.as_ref() {
            return;
        }
        self.answered = turn.cloned();
        let (level, pace) = (self.options.level, self.options.pace());
        self.thinking = turn.cloned().map(|round| -> Thinking {
            Box::pin(async move {
                round.request(node::think(round.view.clone(), level, rand::random(), pace).await?)
            })
        });
    }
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
