//! Keeping this app's advert current, without flooding the network.

use std::time::Duration;

use parlor_net::{Presence, Watcher};

use super::schedule::{Arrival, Schedule, Step};
use crate::node::{advert::Fields, roster};

/// These change with every round, and matter only to a list that is on screen and so keeps asking.
const MINOR_KEYS: [&str; 2] = ["playing", "faces"];
/// So do these, which release 1 does not read.
const ROSTER_KEYS: [&str; 2] = [roster::NAMES, roster::TOTALS];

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
        match change(&self.fields, &fields) {
            Change::Roster => self.schedule.note_roster_change(now),
            Change::Minor => self.schedule.note_minor_change(now),
            Change::Major => self.schedule.note_major_change(now, is_hosting),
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

/// The least pressing comes first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Roster,
    Minor,
    Major,
}

/// The most pressing of the differences between two adverts.
fn change(old: &Fields, new: &Fields) -> Change {
    let of_key = |key: &String| match key.as_str() {
        key if ROSTER_KEYS.contains(&key) => Change::Roster,
        key if MINOR_KEYS.contains(&key) => Change::Minor,
        _ => Change::Major,
    };
    let changed = old.keys().chain(new.keys()).filter(|&key| old.get(key) != new.get(key));
    changed.map(of_key).max().unwrap_or(Change::Roster)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::node::advert::tests::service;

    #[test]
    fn new_score_is_the_least_pressing_change() {
        let after = |changes: &[(&str, &str)]| change(&service(&[]).fields, &service(changes).fields);
        assert_eq!(after(&[("totals", "1,0"), ("names", "Ann\tBo")]), Change::Roster);
        assert_eq!(after(&[("totals", "1,0"), ("playing", "1")]), Change::Minor);
        assert_eq!(after(&[("totals", "1,0"), ("players", "2")]), Change::Major);
    }
}
