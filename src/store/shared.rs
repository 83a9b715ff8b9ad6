//! What the node and the store's two threads share. Nobody holds its lock while touching the disk.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::Notify;

use super::{
    backlog::{Backlog, Serial},
    profile::Profile,
    settings::Settings,
    warning::Warning,
};
use crate::protocol::evening::Skills;

pub(super) type Edit = Box<dyn Fn(&mut Settings) + Send>;
pub(super) type Errand = Box<dyn FnOnce(&mut Profile) + Send>;

#[derive(Default)]
pub(super) struct Shared {
    state: Mutex<State>,
    pub(super) for_spooler: Condvar,
    pub(super) for_committer: Condvar,
    pub(super) for_node: Notify,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) backlog: Backlog,
    /// Each change up to this one has been handed to the operating system, or has been refused by it.
    pub(super) spooled: Serial,
    /// Changes of the settings that are not in the file yet, oldest first.
    pub(super) edits: Vec<Edit>,
    /// Other work for the committer, which it does after the edits.
    pub(super) errands: Vec<Errand>,
    /// Whether the committer is waiting for a change, and so has to be told of one.
    pub(super) is_committer_idle: bool,
    pub(super) is_closing: bool,
    /// This profile's, as of the last commit.
    pub(super) skills: Arc<Skills>,
    pub(super) warnings: Vec<Warning>,
}

/// The state is whole between any two statements, so a thread that panicked leaves it usable.
impl Shared {
    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn wait_until(&self, on: &Condvar, holds: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        on.wait_while(self.lock(), |state| !holds(state)).unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn wait_at_most(&self, on: &Condvar, time: Duration, holds: impl Fn(&State) -> bool) {
        drop(on.wait_timeout_while(self.lock(), time, |state| !holds(state)));
    }

    pub(super) fn warn(&self, warnings: Vec<Warning>) {
        if !warnings.is_empty() {
            self.lock().warnings.extend(warnings);
            self.for_node.notify_one();
        }
    }
}
