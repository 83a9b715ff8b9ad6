//! Keeping this app's advert current, without flooding the network.

use std::time::Duration;

use parlor_net::{Presence, Watcher};

use super::schedule::{Arrival, Schedule, Step};
use crate::node::advert::Fields;

/// These change with every round, and matter only to a list that is on screen and so keeps asking.
const MINOR_KEYS: [&str; 2] = ["playing", "faces"];

pub(super) struct Announcer {
    presence: Presence,
    port: u16,
    /// Empty while nothing is advertised.
    fields: Fields,
    /// Whether the advert's latest revision has gone out by multicast.
    is_announced: bool,
    schedule: Schedule,
}

impl Announcer {
    pub(super) fn new(presence: Presence, port: u16) -> Self {
        Self { presence, port, fields: Fields::new(), is_announced: false, schedule: Schedule::default() }
    }

    pub(super) fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Whoever asks by unicast gets the new fields from now on.
    pub(super) fn set(&mut self, now: Duration, fields: Fields, is_hosting: bool) {
        if fields == self.fields {
            return;
        }
        let is_major = |(key, _): &(&String, &String)| !MINOR_KEYS.contains(&key.as_str());
        if fields.iter().filter(is_major).eq(self.fields.iter().filter(is_major)) {
            self.schedule.note_minor_change(now);
        } else {
            self.schedule.note_major_change(now, is_hosting);
        }
        self.presence.revise(&fields);
        self.is_announced = false;
        self.fields = fields;
    }

    pub(super) fn set_arrival(&mut self, arrival: Arrival) {
        self.schedule.set_arrival(arrival);
    }

    pub(super) fn note_browser(&mut self) {
        self.schedule.note_browser();
    }

    pub(super) fn set_lists_release_1(&mut self, is_listed: bool) {
        self.schedule.set_lists_release_1(is_listed);
    }

    pub(super) fn withdraw(&mut self) {
        if !self.fields.is_empty() {
            self.fields.clear();
            self.schedule.withdraw();
            self.presence.withdraw();
        }
    }

    /// When [`Self::announce_if_due`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.schedule.next().map(|(due, _)| due)
    }

    pub(super) fn announce_if_due(&mut self, now: Duration, watcher: &Watcher) {
        match self.schedule.poll(now) {
            Some(Step::Announce) => self.announce(),
            Some(Step::CallRoll) => watcher.call_roll(self.port),
            None => {}
        }
    }

    fn announce(&mut self) {
        // Release 1 takes no notice of a revision that it has.
        if self.is_announced {
            self.presence.revise(&self.fields);
        }
        self.is_announced = true;
        if let Err(error) = self.presence.announce(self.port) {
            tracing::warn!(%error, "could not advertise");
        }
    }

    /// Says goodbye.
    pub(super) async fn stop(self) {
        self.presence.stop().await;
    }
}
