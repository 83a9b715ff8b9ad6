//! The list of apps and rooms on the network, worked out from the adverts that were heard.

use std::{cmp::Reverse, collections::BTreeMap, net::SocketAddr, ptr, time::Duration};

use parlor_net::{Fingerprint, Service, Sighting};

use super::{
    advert::{self, Neighbour, RoomAdvert},
    tournament_advert::TournamentAdvert,
};
use crate::room::RoomId;

const MAX_ADVERTS: usize = 1_000;
/// An advert that was got by a call, and is not got again for this long, is taken off the list.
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

    /// One that was taken over may have two organisers for a while, and the later one counts.
    pub fn tournaments(&self) -> Vec<&TournamentAdvert> {
        let all = || self.people.iter().filter_map(|person| person.tournament.as_deref());
        let is_latest = |advert: &&TournamentAdvert| {
            let latest = all().filter(|other| other.id == advert.id).max_by_key(|other| other.term);
            latest.is_some_and(|latest| ptr::eq(latest, *advert))
        };
        all().filter(is_latest).collect()
    }

    pub fn person(&self, fingerprint: Fingerprint) -> Option<&Neighbour> {
        self.people.iter().find(|person| person.fingerprint == fingerprint)
    }
}

struct Heard {
    first: Duration,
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
    /// When each of those ends for which no `Gone` need come.
    ends: BTreeMap<String, Duration>,
}

impl Directory {
    /// The adverts of `own` are left off the list.
    pub(super) fn new(lan_id: String, own: Option<Fingerprint>) -> Self {
        Self { lan_id, own, ..Self::default() }
    }

    /// Returns whether the list may have changed.
    pub(super) fn note(&mut self, now: Duration, sighting: Sighting) -> bool {
        match sighting {
            Sighting::Gone { instance } => self.adverts.remove(&instance).is_some(),
            Sighting::Seen(service) | Sighting::Glimpsed(service) => self.insert(now, service),
        }
    }

    /// As [`Self::note`], for a source that may stop without a word.
    pub(super) fn note_briefly(&mut self, now: Duration, sighting: Sighting) -> bool {
        if let Sighting::Seen(service) = &sighting {
            self.ends.insert(service.instance.clone(), now + SILENCE);
        }
        self.note(now, sighting)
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
        let heard = Heard { first, revision: service.revision, neighbour, room };
        self.adverts.insert(service.instance, heard);
        is_news
    }

    /// When [`Self::expire`] is due.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.ends.values().copied().min()
    }

    /// Returns whether the list may have changed.
    pub(super) fn expire(&mut self, now: Duration) -> bool {
        let mut is_news = false;
        for (instance, _) in self.ends.extract_if(.., |_, end| *end <= now) {
            is_news |= self.adverts.remove(&instance).is_some();
        }
        is_news
    }

    pub(super) fn set_own(&mut self, own: Fingerprint) {
        self.own = Some(own);
    }

    /// One advert for each app, in the order they were first seen. A relaunched app is heard twice
    /// until its old advert is missed, and the newer one counts. Copies of one profile share a
    /// fingerprint too, but not a computer.
    fn apps(&self) -> Vec<&Heard> {
        let app = |heard: &Heard| {
            (heard.neighbour.fingerprint, heard.neighbour.addresses.first().map(SocketAddr::ip))
        };
        let mut heard: Vec<_> = self.adverts.values().collect();
        heard.sort_by_key(|heard| (app(heard), Reverse(heard.first)));
        heard.dedup_by_key(|heard| app(heard));
        heard.sort_by_key(|heard| heard.first);
        heard
    }

    /// The apps that advertise a fingerprint which is ours, or another's on the list.
    pub(super) fn namesakes(&self) -> Vec<Neighbour> {
        let mut counts = BTreeMap::from_iter(self.own.map(|own| (own, 1)));
        let apps = self.apps();
        for heard in &apps {
            *counts.entry(heard.neighbour.fingerprint).or_insert(0) += 1;
        }
        let apps = apps.into_iter().map(|heard| &heard.neighbour);
        apps.filter(|app| counts[&app.fingerprint] > 1).cloned().collect()
    }

    /// Each person and each room is listed once. A room that was taken over has two hosts, and the
    /// later one counts.
    pub(super) fn nearby(&self) -> Nearby {
        let mut heard = self.apps();
        heard.retain(|heard| Some(heard.neighbour.fingerprint) != self.own);
        let people: BTreeMap<_, _> =
            heard.iter().map(|heard| (heard.neighbour.fingerprint, &heard.neighbour)).collect();
        let rooms = || heard.iter().filter_map(|heard| heard.room.as_ref());
        let is_latest = |room: &&RoomAdvert| {
            let latest = rooms().filter(|other| other.id == room.id).max_by_key(|other| other.term);
            latest.is_some_and(|latest| ptr::eq(latest, *room))
        };
        let apps = heard.iter().map(|heard| &heard.neighbour);
        Nearby {
            rooms: rooms().filter(is_latest).cloned().collect(),
            people: apps.filter(|&app| ptr::eq(people[&app.fingerprint], app)).cloned().collect(),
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
    fn room_that_is_no_longer_called_leaves_the_list_and_returns_when_heard() {
        let mut directory = Directory::default();
        directory.note_briefly(secs(1), seen("a", 1, "one"));
        assert_eq!(directory.deadline(), Some(secs(9)));
        assert!(directory.expire(secs(9)));
        assert!(titles(&directory).is_empty());
        directory.note(secs(10), seen("a", 6, "one"));
        assert!(!directory.expire(secs(1_000)));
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
    fn rooms_of_two_copies_of_one_profile_are_both_listed() {
        let mut directory = Directory::default();
        directory.note(secs(1), seen("a", 1, "here"));
        let copy = service(&[("title", "there"), ("room", "2b")]);
        let addresses = vec!["10.0.0.2:1".parse().unwrap()];
        directory.note(secs(2), Sighting::Seen(Service { instance: "b".into(), addresses, ..copy }));
        assert_eq!(titles(&directory), ["here", "there"]);
        assert_eq!((directory.nearby().people.len(), directory.namesakes().len()), (1, 2));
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
