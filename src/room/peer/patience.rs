//! How long a room has been unable to go on, and whether its host has had all the time that it is due.
//!
//! Silence proves nothing, since a Wi-Fi scan looks just like a crash for its first seconds. So a
//! silent host is shown as such almost at once, but is replaced only after [`PATIENCE`], or when
//! there is proof that it is gone.

use std::time::Duration;

use crate::room::limits::{PATIENCE, SILENCE};

#[derive(Default)]
pub(super) struct Patience {
    /// False until the caller is known to report packets. Without that, a quiet link would seem silent.
    watches_silence: bool,
    /// When the last packet came from our host. `None` while we have no link to one.
    heard: Option<Duration>,
    is_host_silent: bool,
    is_host_gone: bool,
    /// Since when the room has not been able to go on.
    since: Option<Duration>,
    has_run_out: bool,
}

impl Patience {
    pub(super) fn watch_silence(&mut self) {
        self.watches_silence = true;
    }

    pub(super) fn watches_silence(&self) -> bool {
        self.watches_silence
    }

    pub(super) fn is_host_silent(&self) -> bool {
        self.is_host_silent
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    pub(super) fn since(&self) -> Option<Duration> {
        self.since
    }

    /// For each new host, even if that is ourselves.
    pub(super) fn renew(&mut self) {
        *self = Self { watches_silence: self.watches_silence, ..Self::default() };
    }

    pub(super) fn hear_host(&mut self, now: Duration) {
        self.heard = Some(now);
    }

    /// The host has crashed, or has said itself that it hosts no more.
    pub(super) fn give_up_on_host(&mut self) {
        self.is_host_gone = true;
    }

    /// Follows every input. `is_held_up` while there is no host, or one that says it cannot go on.
    pub(super) fn update(&mut self, now: Duration, has_link_to_host: bool, is_held_up: bool) {
        self.heard = has_link_to_host.then(|| self.heard.unwrap_or(now));
        let silent_since = self.heard.filter(|&heard| self.watches_silence && heard + SILENCE <= now);
        self.is_host_silent = silent_since.is_some();
        if is_held_up || self.is_host_silent {
            self.since = self.since.or(silent_since).or(Some(now));
        } else {
            self.since = None;
            self.is_host_gone = false;
        }
        self.has_run_out = self.since.is_some_and(|since| self.is_host_gone || since + PATIENCE <= now);
    }

    /// When [`Self::update`] would next change something by time alone.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let silence = self.heard.filter(|_| self.watches_silence && !self.is_host_silent);
        let end = self.since.filter(|_| !self.has_run_out).map(|since| since + PATIENCE);
        silence.map(|heard| heard + SILENCE).into_iter().chain(end).min()
    }
}
