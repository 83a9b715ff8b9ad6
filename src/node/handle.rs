//! Starting a node on its thread, talking to it, and stopping it.

use std::{io, thread};

use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::{
    clock::Clock, command::Command, driver::Driver, event::Event, network::Network, publisher::Publisher,
    snapshot::Snapshot, user::User,
};
use crate::{store::Profile, text::Name};

const MAX_QUEUED_COMMANDS: usize = 1 << 10;
/// A face that falls this far behind has stopped reading: its stream of events is ended.
const MAX_QUEUED_EVENTS: usize = 1 << 18;

/// Sends commands to a node and reads its state. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Handle {
    commands: mpsc::Sender<Command>,
    snapshots: watch::Receiver<Snapshot>,
    clock: Clock,
}

impl Handle {
    /// Never waits.
    pub fn send(&self, command: Command) {
        if let Command::Request(request) = &command {
            tracing::debug!(kind = <&str>::from(request), "sent");
        }
        if self.commands.try_send(command).is_err() {
            tracing::warn!("the node is not taking commands");
        }
    }

    pub fn snapshots(&self) -> watch::Receiver<Snapshot> {
        self.snapshots.clone()
    }

    /// The clock that a room's timers are read against.
    pub fn clock(&self) -> Clock {
        self.clock
    }
}

/// A running app. Dropping it leaves the room, says goodbye to the network and waits for both.
pub struct Node {
    handle: Handle,
    stop: CancellationToken,
    thread: Option<thread::JoinHandle<()>>,
}

impl Node {
    /// `name` overrides the profile's for this run.
    pub fn start(
        profile: Profile,
        name: Option<Name>,
        network: Network,
    ) -> io::Result<(Self, mpsc::Receiver<Event>)> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (commands, command_queue) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let (events, event_queue) = mpsc::channel(MAX_QUEUED_EVENTS);
        let stop = CancellationToken::new();
        let clock = Clock::start();
        let user = User::new(profile, name);
        let publisher = Publisher::new(user.snapshot(), events);
        let handle = Handle { commands, snapshots: publisher.subscribe(), clock };
        // The port is bound on the caller's thread, so that a failure can be returned.
        let driver = {
            let _context = runtime.enter();
            Driver::new(user, network, clock, publisher)?
        };
        let stopped = stop.clone();
        let thread = thread::Builder::new().name("node".into()).spawn(move || {
            runtime.block_on(driver.run(command_queue, stopped));
            // A bot that is still thinking must not hold up the exit.
            runtime.shutdown_background();
        })?;
        Ok((Self { handle, stop, thread: Some(thread) }, event_queue))
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.stop.cancel();
        let Some(thread) = self.thread.take() else { return };
        if thread.join().is_err() {
            tracing::error!("the node's thread panicked");
        }
    }
}
