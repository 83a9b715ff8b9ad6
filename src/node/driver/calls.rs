//! Calling on addresses that were typed and worked before, for networks that pass no multicast.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Service, Sighting, address, frame};
use tokio::time::timeout;

use super::Driver;
use crate::room::{
    limits::{HELLO_TIMEOUT, MAX_REQUEST_BYTES},
    wire::{Errand, Hello, Reply},
};

/// Well within the silence after which a room is unlisted.
const BETWEEN_CALLS: Duration = Duration::from_secs(2);

impl Driver {
    /// Keeps one round of calls going.
    pub(super) fn call_round(&mut self) {
        if !self.calls.is_empty() || self.session.is_some() {
            return;
        }
        let hello =
            Hello { errand: Errand::Advert, ..Hello::new(self.snapshot.name.clone(), self.snapshot.tint) };
        let start = self.next_calls.max(self.clock.elapsed());
        for typed in self.profile.settings().addresses() {
            let (endpoint, hello, clock) = (self.endpoint.clone(), frame::encode(&hello), self.clock);
            let (instance, addresses) = (format!("at {typed}"), address::parse(typed));
            self.next_calls = start + BETWEEN_CALLS;
            self.calls.spawn(async move {
                clock.sleep_until(Some(start)).await;
                call(&endpoint, &instance, &addresses, &hello)
                    .await
                    .map_or(Sighting::Gone { instance }, Sighting::Seen)
            });
        }
    }

    pub(super) fn end_call(&mut self, sighting: Sighting) {
        if let Some(nearby) =
            self.discovery.as_mut().and_then(|discovery| discovery.note(self.clock.elapsed(), sighting))
        {
            self.snapshot.nearby = Arc::new(nearby);
        }
    }
}

async fn call(
    endpoint: &Endpoint,
    instance: &str,
    addresses: &[SocketAddr],
    hello: &[u8],
) -> Option<Service> {
    let (link, mut inbox) = endpoint.dial(addresses, None).await.ok()?;
    link.send(hello);
    let answer = timeout(HELLO_TIMEOUT, inbox.next(MAX_REQUEST_BYTES)).await.ok()?.ok()?;
    let Ok(Reply::Advert(fields)) = frame::decode(&answer) else { return None };
    Some(Service { instance: instance.to_owned(), revision: 0, addresses: vec![link.address()], fields })
}
