//! Asking for adverts at addresses that were typed and worked before, for networks that pass no
//! multicast.

use std::{net::SocketAddr, time::Duration};

use parlor_net::{Endpoint, Service, Sighting, address, frame};
use tokio::task::JoinSet;

use super::{
    call::{call, errand_hello},
    clock::Clock,
    sender::Sender,
    tasks,
};
use crate::{
    protocol::{Errand, Reply},
    room::limits::MAX_REQUEST_BYTES,
    store::Settings,
};

/// Well within the silence after which a room is unlisted.
const BETWEEN_CALLS: Duration = Duration::from_secs(2);

pub(super) struct KnownHosts {
    clock: Clock,
    /// One for each address. All must end before any address is called again.
    calls: JoinSet<Sighting>,
    earliest_start: Duration,
}

impl KnownHosts {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, calls: JoinSet::new(), earliest_start: Duration::ZERO }
    }

    /// Calls every remembered address, unless the last calls are still out. It runs on every turn
    /// of the loop, so it does no work when there is nobody to call.
    pub(super) fn keep_calling(&mut self, endpoint: &Endpoint, settings: &Settings, me: &Sender) {
        if !self.calls.is_empty() || settings.addresses().next().is_none() {
            return;
        }
        let clock = self.clock;
        let start = self.book_start(clock.elapsed());
        for typed in settings.addresses() {
            let endpoint = endpoint.clone();
            let hello = errand_hello(me, Errand::Advert);
            let addresses = address::parse(typed);
            let instance = format!("at {typed}");
            self.calls.spawn(async move {
                clock.sleep_until(Some(start)).await;
                match call(&endpoint, &addresses, None, &hello, MAX_REQUEST_BYTES).await {
                    Some(answered) => sighting(instance, answered.link.address(), &answered.first_frame),
                    None => Sighting::Gone { instance },
                }
            });
        }
    }

    /// When the next calls start: at once, unless that is too soon after the last.
    fn book_start(&mut self, now: Duration) -> Duration {
        let start = self.earliest_start.max(now);
        self.earliest_start = start + BETWEEN_CALLS;
        start
    }

    /// What the next call to end has found; `None` when none is out. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<Sighting> {
        tasks::next_finished(&mut self.calls).await
    }
}

fn sighting(instance: String, address: SocketAddr, answer: &[u8]) -> Sighting {
    match frame::decode(answer) {
        // One address's answers come in order, so they need no revision.
        Ok(Reply::Advert(fields)) => {
            Sighting::Seen(Service { instance, revision: 0, addresses: vec![address], fields })
        }
        _ => Sighting::Gone { instance },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::node::advert::tests::service;

    #[test]
    fn calls_keep_their_distance_and_do_not_catch_up_after_a_pause() {
        let mut hosts = KnownHosts::new(Clock::start());
        let starts = [0, 0, 3, 60, 61].map(|now| hosts.book_start(Duration::from_secs(now)).as_secs());
        assert_eq!(starts, [0, 2, 4, 60, 62]);
    }

    #[test]
    fn advert_is_listed_at_the_address_that_answered() {
        let expected = Service { revision: 0, ..service(&[]) };
        let answer = frame::encode(&Reply::Advert(expected.fields.clone()));
        let seen = sighting(expected.instance.clone(), expected.addresses[0], &answer);
        assert_eq!(seen, Sighting::Seen(expected));
    }

    #[test]
    fn any_other_answer_unlists_the_host() {
        let address = "127.0.0.1:1".parse().unwrap();
        for answer in [frame::encode(&Reply::Delivered), vec![0xFF; 9], Vec::new()] {
            assert_eq!(sighting("a".into(), address, &answer), Sighting::Gone { instance: "a".into() });
        }
    }
}
