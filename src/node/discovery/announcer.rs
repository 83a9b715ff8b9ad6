//! Keeping this app's advert current, without flooding the network.

use std::time::Duration;

use parlor_net::Presence;

use crate::node::advert::Fields;

/// A host repeats its advert this often. mDNS alone would take 10 s or more to miss a dead one.
const PULSE: Duration = Duration::from_secs(2);
/// Everyone else does so before mDNS caches go stale, at 8 s. Otherwise every app would ask after
/// every other, and every app would hear each of those questions.
const SLOW_PULSE: Duration = Duration::from_secs(6);
/// Changes that follow each other faster than this, beyond a short burst, are announced together.
const MIN_GAP: Duration = Duration::from_millis(250);
const BURST: u32 = 4;

pub(super) struct Announcer {
    presence: Presence,
    port: u16,
    /// Empty while nothing is advertised.
    fields: Fields,
    is_hosting: bool,
    /// When the advert is next announced.
    due: Option<Duration>,
    /// When a whole burst of announcements is allowed again.
    rested_at: Duration,
}

impl Announcer {
    pub(super) fn new(presence: Presence, port: u16) -> Self {
        Self {
            presence,
            port,
            fields: Fields::new(),
            is_hosting: false,
            due: None,
            rested_at: Duration::ZERO,
        }
    }

    pub(super) fn fields(&self) -> &Fields {
        &self.fields
    }

    /// A change is due at once, unless the burst has been used up.
    pub(super) fn set(&mut self, fields: Fields, is_hosting: bool) {
        if fields != self.fields {
            self.fields = fields;
            self.is_hosting = is_hosting;
            self.due = Some(self.rested_at.saturating_sub(MIN_GAP * BURST));
        }
    }

    pub(super) fn withdraw(&mut self) {
        if !self.fields.is_empty() {
            self.fields.clear();
            self.due = None;
            self.presence.withdraw();
        }
    }

    /// When [`Self::announce_if_due`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.due
    }

    pub(super) fn announce_if_due(&mut self, now: Duration) {
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        if let Err(error) = self.presence.advertise(self.port, &self.fields) {
            tracing::warn!(%error, "could not advertise");
        }
        self.rested_at = self.rested_at.max(now) + MIN_GAP;
        self.due = Some(now + if self.is_hosting { PULSE } else { SLOW_PULSE });
    }

    /// Says goodbye.
    pub(super) async fn stop(self) {
        self.presence.stop().await;
    }
}
