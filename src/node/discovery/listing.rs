//! Looking at the network for a moment, without a node and without being seen.

use std::time::Duration;

use parlor_net::PresenceError;

use super::tracker::Discovery;
use crate::node::{
    advert::{Neighbour, RoomAdvert},
    clock::Clock,
    nearby::Nearby,
    network::Network,
    tournament_advert::TournamentAdvert,
};

#[derive(Default)]
pub(in crate::node) struct Listing {
    pub(in crate::node) nearby: Nearby,
    /// The apps that share a fingerprint.
    pub(in crate::node) namesakes: Vec<Neighbour>,
}

/// Listens for `wait`, or only until the list `is_enough`.
pub(in crate::node) async fn listen(
    network: &Network,
    wait: Duration,
    is_enough: impl Fn(&Nearby) -> bool,
) -> Result<Listing, PresenceError> {
    let clock = Clock::start();
    let mut discovery = Discovery::new(network, None, clock);
    discovery.start(network, None)?;
    // Starting takes time, which is not time spent listening.
    let end = clock.elapsed().saturating_add(wait);
    while !is_enough(discovery.nearby()) {
        tokio::select! {
            () = discovery.next() => {}
            () = clock.sleep_until(Some(end)) => break,
        }
    }
    let nearby = Nearby::clone(discovery.nearby());
    let namesakes = discovery.namesakes().to_vec();
    discovery.stop().await;
    Ok(Listing { nearby, namesakes })
}

/// The rooms heard within `wait`, or only the first.
pub async fn list_rooms(
    network: &Network,
    wait: Duration,
    first: bool,
) -> Result<Vec<RoomAdvert>, PresenceError> {
    let mut rooms = listen(network, wait, |nearby| first && !nearby.rooms.is_empty()).await?.nearby.rooms;
    if first {
        rooms.truncate(1);
    }
    Ok(rooms)
}

/// The rooms and the tournaments heard within `wait`, or only the first tournament.
pub async fn list_with_tournaments(
    network: &Network,
    wait: Duration,
    first: bool,
) -> Result<(Vec<RoomAdvert>, Vec<TournamentAdvert>), PresenceError> {
    let nearby = listen(network, wait, |nearby| first && !nearby.tournaments().is_empty()).await?.nearby;
    let tournaments = nearby.tournaments().into_iter().cloned();
    Ok(if first {
        (Vec::new(), tournaments.take(1).collect())
    } else {
        (nearby.rooms.clone(), tournaments.collect())
    })
}
