//! Keeping this app's advert current, and a list of everyone else's.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::{Browser, Fingerprint, Presence, PresenceError, Sighting};

use super::{
    Clock, Neighbour, Network, RoomAdvert,
    advert::{self, Fields, Hosted},
};
use crate::room::RoomId;

const MAX_ADVERTS: usize = 1_000;
/// A host repeats its advert this often. mDNS alone would take 10 s or more to miss a dead one.
const PULSE: Duration = Duration::from_secs(2);
/// Everyone else does so before mDNS caches go stale, at 8 s. Otherwise every app would ask after
/// every other, and every app would hear each of those questions.
const SLOW_PULSE: Duration = Duration::from_secs(6);
/// A room that has been silent for this long is taken off the list.
const SILENCE: Duration = Duration::from_secs(8);
/// Changes that follow each other faster than this, beyond a short burst, are announced together.
const MIN_GAP: Duration = Duration::from_millis(250);
const BURST: u32 = 4;

/// Who and what is on the network, in the order they were first seen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Nearby {
    pub rooms: Vec<RoomAdvert>,
    pub people: Vec<Neighbour>,
}

impl Nearby {
    /// What these adverts add up to, for an app without a LAN id.
    pub fn of(services: impl IntoIterator<Item = parlor_net::Service>) -> Self {
        let mut directory = Directory::default();
        for service in services {
            directory.note(Duration::ZERO, Sighting::Seen(service));
        }
        directory.nearby()
    }

    pub fn room(&self, id: RoomId) -> Option<&RoomAdvert> {
        self.rooms.iter().find(|room| room.id == id)
    }
}

struct Heard {
    first: Duration,
    last: Duration,
    revision: u64,
    neighbour: Neighbour,
    room: Option<RoomAdvert>,
}

/// The adverts heard, by instance.
#[derive(Default)]
struct Directory {
    lan_id: String,
    own: Option<Fingerprint>,
    adverts: BTreeMap<String, Heard>,
}

impl Directory {
    /// False when it is no news, as most adverts are.
    fn note(&mut self, now: Duration, sighting: Sighting) -> bool {
        match sighting {
            Sighting::Gone { instance } => self.adverts.remove(&instance).is_some(),
            // Only rooms, since only they are dropped for silence.
            Sighting::Glimpsed(service) => {
                service.fields.contains_key("title")
                    && !self.adverts.contains_key(&service.instance)
                    && self.note(now, Sighting::Seen(service))
            }
            Sighting::Seen(service) => {
                let known = self.adverts.get(&service.instance);
                let wanted = known
                    .map_or(self.adverts.len() < MAX_ADVERTS, |known| known.revision <= service.revision);
                let Some((neighbour, room)) = advert::read(&service, &self.lan_id).filter(|_| wanted) else {
                    return false;
                };
                let is_news = known.is_none_or(|known| known.neighbour != neighbour || known.room != room);
                let heard = Heard {
                    first: known.map_or(now, |known| known.first),
                    last: now,
                    revision: service.revision,
                    neighbour,
                    room,
                };
                self.adverts.insert(service.instance, heard);
                is_news
            }
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.adverts.values().filter(|heard| heard.room.is_some()).map(|heard| heard.last + SILENCE).min()
    }

    fn expire(&mut self, now: Duration) {
        self.adverts.retain(|_, heard| heard.room.is_none() || now < heard.last + SILENCE);
    }

    /// A relaunched app is heard twice until its old advert expires, and a room that was taken
    /// over has two hosts. The newer one counts.
    fn nearby(&self) -> Nearby {
        let mut heard: Vec<_> =
            self.adverts.values().filter(|heard| Some(heard.neighbour.fingerprint) != self.own).collect();
        heard.sort_by_key(|heard| (heard.neighbour.fingerprint, std::cmp::Reverse(heard.first)));
        heard.dedup_by_key(|heard| heard.neighbour.fingerprint);
        heard.sort_by_key(|heard| heard.first);
        let rooms = || heard.iter().filter_map(|heard| heard.room.as_ref());
        Nearby {
            rooms: rooms()
                .filter(|room| !rooms().any(|other| other.id == room.id && other.term > room.term))
                .cloned()
                .collect(),
            people: heard.iter().map(|heard| heard.neighbour.clone()).collect(),
        }
    }
}

pub(super) struct Discovery {
    presence: Presence,
    browser: Browser,
    directory: Directory,
    port: u16,
    fields: Fields,
    hosting: bool,
    /// When the advert is next announced.
    due: Option<Duration>,
    /// When a whole burst of announcements is allowed again.
    rested_at: Duration,
}

impl Discovery {
    pub(super) fn start(
        network: &Network,
        own: Option<Fingerprint>,
        port: u16,
    ) -> Result<Self, PresenceError> {
        let presence = Presence::start(network.scope)?;
        Ok(Self {
            browser: presence.browse()?,
            presence,
            directory: Directory { lan_id: network.lan_id.clone(), own, adverts: BTreeMap::new() },
            port,
            fields: Fields::new(),
            hosting: false,
            due: None,
            rested_at: Duration::ZERO,
        })
    }

    /// Takes effect in [`Self::changed`].
    pub(super) fn advertise(&mut self, me: &Neighbour, hosted: Option<Hosted<'_>>) {
        let fields = advert::write(me, &self.directory.lan_id, hosted);
        if fields != self.fields {
            (self.fields, self.hosting) = (fields, hosted.is_some());
            self.due = Some(self.rested_at.saturating_sub(MIN_GAP * BURST));
        }
    }

    /// For someone who asks directly. Empty while nothing is advertised.
    pub(super) fn fields(&self) -> &Fields {
        &self.fields
    }

    /// Takes in what was learnt without multicast.
    pub(super) fn note(&mut self, now: Duration, sighting: Sighting) -> Option<Nearby> {
        self.directory.note(now, sighting).then(|| self.directory.nearby())
    }

    pub(super) fn withdraw(&mut self) {
        if !std::mem::take(&mut self.fields).is_empty() {
            self.due = None;
            self.presence.withdraw();
        }
    }

    /// Does the announcing, and returns when the list may have changed. Safe to cancel.
    pub(super) async fn changed(&mut self, clock: Clock) -> Nearby {
        loop {
            let now = clock.elapsed();
            if self.due.is_some_and(|due| due <= now) {
                self.announce(now);
            }
            tokio::select! {
                Some(sighting) = self.browser.next() => {
                    // All that is waiting, so that a crowd's arrival makes one new list and not one each.
                    let waiting = [sighting].into_iter().chain(std::iter::from_fn(|| self.browser.try_next()));
                    if waiting.fold(false, |is_news, sighting| self.directory.note(clock.elapsed(), sighting) | is_news) {
                        break;
                    }
                }
                () = clock.sleep_until(self.directory.deadline()) => break self.directory.expire(clock.elapsed()),
                () = clock.sleep_until(self.due) => {}
            }
        }
        let nearby = self.directory.nearby();
        tracing::debug!(people = nearby.people.len(), "nearby");
        nearby
    }

    fn announce(&mut self, now: Duration) {
        if let Err(error) = self.presence.advertise(self.port, &self.fields) {
            tracing::warn!(%error, "could not advertise");
        }
        self.rested_at = self.rested_at.max(now) + MIN_GAP;
        self.due = Some(now + if self.hosting { PULSE } else { SLOW_PULSE });
    }

    pub(super) async fn stop(self) {
        self.presence.stop().await;
    }
}

/// Listens for `wait` without advertising, or with `first` only until there is a room.
pub(super) async fn listen(network: &Network, wait: Duration, first: bool) -> Result<Nearby, PresenceError> {
    let (mut discovery, clock) = (Discovery::start(network, None, 0)?, Clock::start());
    let mut nearby = Nearby::default();
    while nearby.rooms.is_empty() || !first {
        tokio::select! {
            now = discovery.changed(clock) => nearby = now,
            () = clock.sleep_until(Some(wait)) => break,
        }
    }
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
    rooms.truncate(if first { 1 } else { usize::MAX });
    Ok(rooms)
}

#[cfg(test)]
mod tests {
    use parlor_net::Service;

    use super::*;
    use crate::node::advert::tests::service;

    const fn secs(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    fn titles(directory: &Directory) -> Vec<String> {
        directory.nearby().rooms.iter().map(|room| room.title.to_string()).collect()
    }

    fn seen(instance: &str, revision: u64, title: &str) -> Sighting {
        Sighting::Seen(Service { instance: instance.into(), revision, ..service(&[("title", title)]) })
    }

    #[test]
    fn silent_room_leaves_the_list_and_returns_when_heard() {
        let mut directory = Directory::default();
        directory.note(secs(1), seen("a", 1, "one"));
        assert_eq!(directory.deadline(), Some(secs(9)));
        directory.expire(secs(9));
        assert!(titles(&directory).is_empty());
        directory.note(secs(10), seen("a", 6, "one"));
        assert_eq!(titles(&directory), ["one"]);
    }

    #[test]
    fn older_revision_does_not_replace_a_newer() {
        let mut directory = Directory::default();
        directory.note(secs(1), seen("a", 2, "new"));
        directory.note(secs(2), seen("a", 1, "old"));
        assert_eq!(titles(&directory), ["new"]);
    }

    #[test]
    fn relaunched_app_is_listed_once() {
        let mut directory = Directory::default();
        directory.note(secs(1), seen("a", 9, "before"));
        directory.note(secs(2), seen("b", 1, "after"));
        assert_eq!(titles(&directory), ["after"]);
    }

    #[test]
    fn room_that_was_taken_over_is_listed_once() {
        let mut directory = Directory::default();
        directory.note(secs(1), seen("a", 1, "old"));
        let successor = service(&[("title", "new"), ("term", "1"), ("fp", &"cd".repeat(32))]);
        directory.note(secs(2), Sighting::Seen(Service { instance: "b".into(), ..successor }));
        assert_eq!(titles(&directory), ["new"]);
    }

    #[test]
    fn list_is_bounded() {
        let mut directory = Directory::default();
        for number in 0..MAX_ADVERTS + 5 {
            directory.note(secs(1), seen(&number.to_string(), 1, "room"));
        }
        assert_eq!(directory.adverts.len(), MAX_ADVERTS);
    }
}
