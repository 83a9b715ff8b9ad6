//! The list of apps and rooms on the network, worked out from the adverts that were heard.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::{Fingerprint, Service, Sighting};

use super::advert::{self, Neighbour, RoomAdvert};
use crate::room::RoomId;

const MAX_ADVERTS: usize = 1_000;
/// A room that has been silent for this long is taken off the list.
const SILENCE: Duration = Duration::from_secs(8);

/// Who and what is on the network, in the order they were first seen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Nearby {
    pub rooms: Vec<RoomAdvert>,
    pub people: Vec<Neighbour>,
}

impl Nearby {
    /// What these adverts add up to, for an app without a LAN id.
    pub fn of(services: impl IntoIterator<Item = Service>) -> Self {
        let mut directory = Directory::default();
        for service in services {
            directory.note(Duration::ZERO, Sighting::Seen(service));
        }
        directory.nearby()
    }

    pub fn room(&self, id: RoomId) -> Option<&RoomAdvert> {
        self.rooms.iter().find(|room| room.id == id)
    }

    pub(super) fn person(&self, fingerprint: Fingerprint) -> Option<&Neighbour> {
        self.people.iter().find(|person| person.fingerprint == fingerprint)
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
pub(super) struct Directory {
    lan_id: String,
    own: Option<Fingerprint>,
    adverts: BTreeMap<String, Heard>,
}

impl Directory {
    /// The adverts of `own` are left off the list.
    pub(super) fn new(lan_id: String, own: Option<Fingerprint>) -> Self {
        Self { lan_id, own, adverts: BTreeMap::new() }
    }

    /// Returns whether the list may have changed. Most adverts only repeat the one before.
    pub(super) fn note(&mut self, now: Duration, sighting: Sighting) -> bool {
        match sighting {
            Sighting::Gone { instance } => self.adverts.remove(&instance).is_some(),
            Sighting::Glimpsed(service) => {
                // No `Gone` follows a unicast answer, and only rooms are dropped for silence, so
                // anything else would stay for ever. It also has fewer addresses than a known advert.
                let is_room = service.fields.contains_key("title");
                if !is_room || self.adverts.contains_key(&service.instance) {
                    return false;
                }
                self.insert(now, service)
            }
            Sighting::Seen(service) => self.insert(now, service),
        }
    }

    /// Returns whether the advert says anything new.
    fn insert(&mut self, now: Duration, service: Service) -> bool {
        let known = self.adverts.get(&service.instance);
        let is_wanted = match known {
            Some(known) => known.revision <= service.revision,
            None => self.adverts.len() < MAX_ADVERTS,
        };
        if !is_wanted {
            return false;
        }
        let Some((neighbour, room)) = advert::read(&service, &self.lan_id) else { return false };
        let is_news = known.is_none_or(|known| known.neighbour != neighbour || known.room != room);
        let first = known.map_or(now, |known| known.first);
        let heard = Heard { first, last: now, revision: service.revision, neighbour, room };
        self.adverts.insert(service.instance, heard);
        is_news
    }

    /// When [`Self::expire`] is due.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.adverts.values().filter(|heard| heard.room.is_some()).map(|heard| heard.last + SILENCE).min()
    }

    pub(super) fn expire(&mut self, now: Duration) {
        self.adverts.retain(|_, heard| heard.room.is_none() || now < heard.last + SILENCE);
    }

    /// A relaunched app is heard twice until its old advert expires, and a room that was taken
    /// over has two hosts. The newer one counts.
    pub(super) fn nearby(&self) -> Nearby {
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

#[cfg(test)]
mod tests {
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
