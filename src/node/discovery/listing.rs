//! Looking at the network for a moment, without a node and without being seen.

use std::time::Duration;

use parlor_net::PresenceError;

use super::tracker::Discovery;
use crate::node::{advert::RoomAdvert, clock::Clock, nearby::Nearby, network::Network};

/// Listens for `wait`, or with `first` only until there is a room.
pub(in crate::node) async fn listen(
    network: &Network,
    wait: Duration,
    first: bool,
) -> Result<Nearby, PresenceError> {
    let clock = Clock::start();
    let mut discovery = Discovery::new(network, None, clock);
    discovery.start(network, None)?;
    // Starting takes time, which is not time spent listening.
    let end = clock.elapsed().saturating_add(wait);
    while !first || discovery.nearby().rooms.is_empty() {
        tokio::select! {
            () = discovery.next() => {}
            () = clock.sleep_until(Some(end)) => break,
        }
    }
    let nearby = Nearby::clone(discovery.nearby());
    discovery.stop().await;
    Ok(nearby)
}

/// The rooms heard within `wait`, or only the first.
pub async fn list_rooms(
    network: &Network,
    wait: Duration,
    first: bool,
) -> Result<Vec<RoomAdvert>, PresenceError> {
    let mut rooms = listen(network, wait, first).await?.rooms;
    if first {
        rooms.truncate(1);
    }
    Ok(rooms)
}
