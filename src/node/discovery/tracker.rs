//! Announcing this app's advert, and keeping track of everyone else's.

use std::{sync::Arc, time::Duration};

use parlor_net::{
    Endpoint, Fingerprint, Interest, News, Presence, PresenceError, Service, Sighting, Watcher,
};

use super::{announcer::Announcer, schedule::Arrival};
use crate::{
    node::{
        advert::{self, Fields, Hosted, Neighbour},
        clock::Clock,
        nearby::{Directory, Nearby},
        network::Network,
        sender::Sender,
        snapshot::{Place, Visit},
        tournament_advert,
    },
    protocol::{Avatar, Features, RoomId},
    tournament::HallView,
};

/// Making the list takes longer the longer it is, and wakes the face. So the next one waits for this
/// long for each app on it, and a crowd's arrival makes a few lists and not one each.
const LIST_GAP_EACH: Duration = Duration::from_millis(2);

pub(in crate::node) struct Discovery {
    clock: Clock,
    lan_id: String,
    own: Option<Fingerprint>,
    /// `None` until it is started. Without it nothing is advertised, and the list stays empty.
    mdns: Option<Mdns>,
    directory: Directory,
    nearby: Arc<Nearby>,
    namesakes: Vec<Neighbour>,
    /// When `nearby` was made.
    listed_at: Duration,
    /// Whether the directory has changed since.
    has_news: bool,
    is_on_screen: bool,
}

struct Mdns {
    announcer: Announcer,
    watcher: Watcher,
}

impl Discovery {
    /// The adverts of `own` are left off the list.
    pub(in crate::node) fn new(network: &Network, own: Option<Fingerprint>, clock: Clock) -> Self {
        Self {
            clock,
            lan_id: network.lan_id.clone(),
            own,
            mdns: None,
            directory: Directory::new(network.lan_id.clone(), own),
            nearby: Arc::default(),
            namesakes: Vec::new(),
            listed_at: Duration::ZERO,
            has_news: false,
            // A face that never says must still get a list that is right.
            is_on_screen: true,
        }
    }

    /// Adverts name the port of `endpoint`. Without one, nothing is to be advertised.
    pub(in crate::node) fn start(
        &mut self,
        network: &Network,
        endpoint: Option<&Endpoint>,
    ) -> Result<(), PresenceError> {
        let mut presence = Presence::start(network.scope)?;
        if let Some(endpoint) = endpoint {
            presence.answer_at(endpoint);
        }
        let lan_id = self.lan_id.clone();
        let instance = presence.instance();
        let watcher = presence.watch(move |service| interest(service, &lan_id, &instance))?;
        let announcer = Announcer::new(presence, endpoint.map_or(0, Endpoint::port));
        self.mdns = Some(Mdns { announcer, watcher });
        Ok(())
    }

    /// It takes effect with the next [`Self::adapt`].
    pub(in crate::node) fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
    }

    /// The list is kept right within seconds while the face shows it, or the node goes by it. At other
    /// times announcements and goodbyes still arrive, but a dead app stays for about a minute.
    pub(in crate::node) fn adapt(&mut self, place: &Place, seeks_room: bool) {
        let Some(Mdns { announcer, watcher }) = &mut self.mdns else { return };
        let is_needed = match place {
            Place::Home | Place::Joining => false,
            // A room in trouble looks for its members, who may have new addresses.
            Place::Room(visit) => visit.trouble.is_some(),
            Place::Waiting(..) => true,
        };
        watcher.set_attentive(is_needed || seeks_room || self.is_on_screen);
        // A twin behind a firewall can be reached only once it has heard of us, and calls too.
        announcer.set_arrival(if self.namesakes.is_empty() { arrival(place) } else { Arrival::Alone });
    }

    pub(in crate::node) fn nearby(&self) -> &Arc<Nearby> {
        &self.nearby
    }

    /// The apps that advertise our own fingerprint. If we have none, those that share one.
    pub(in crate::node) fn namesakes(&self) -> &[Neighbour] {
        &self.namesakes
    }

    /// Those who kept our old fingerprint are listed from now on.
    pub(in crate::node) fn set_own(&mut self, own: Fingerprint) {
        self.own = Some(own);
        self.directory.set_own(own);
        self.namesakes.clear();
        self.has_news = true;
    }

    /// Says who we are, the room that we are in, the one that we host, and the tournament that we organise.
    /// It goes out in [`Self::next`].
    pub(in crate::node) fn advertise(
        &mut self,
        me: &Sender,
        avatar: Option<Avatar>,
        room: Option<RoomId>,
        hosted: Option<Hosted<'_>>,
        organised: Option<&HallView>,
    ) {
        let Some(mdns) = &mut self.mdns else { return };
        let Sender { fingerprint, name, tint } = me.clone();
        let me = Neighbour {
            fingerprint,
            name,
            tint,
            room,
            addresses: Vec::new(),
            features: Features::of_protocol(),
            avatar,
            tournament: None,
        };
        let is_hosting = hosted.is_some() || organised.is_some();
        let mut fields = advert::write(&me, &self.lan_id, hosted);
        for (key, value) in organised.into_iter().flat_map(tournament_advert::write) {
            fields.insert(key.to_owned(), value);
        }
        mdns.announcer.set(self.clock.elapsed(), fields, is_hosting);
    }

    pub(in crate::node) fn withdraw(&mut self) {
        if let Some(mdns) = &mut self.mdns {
            mdns.announcer.withdraw();
        }
    }

    /// Our advert, for someone who asks directly. Empty while nothing is advertised.
    pub(in crate::node) fn own_advert(&self) -> Fields {
        self.mdns.as_ref().map(|mdns| mdns.announcer.fields().clone()).unwrap_or_default()
    }

    /// Takes in what was learnt without multicast.
    pub(in crate::node) fn note(&mut self, sighting: Sighting) {
        // Silent rooms are unlisted in `next`, which does nothing without mDNS.
        if self.mdns.is_none() {
            return;
        }
        self.has_news |= self.directory.note_briefly(self.clock.elapsed(), sighting);
    }

    /// Does the announcing and the asking, and returns when [`Self::nearby`] may have changed. Safe
    /// to cancel: nothing is awaited between taking a sighting and noting it.
    pub(in crate::node) async fn next(&mut self) {
        let Some(Mdns { announcer, watcher }) = &mut self.mdns else { return std::future::pending().await };
        let clock = self.clock;
        let next_list = self.listed_at + LIST_GAP_EACH * self.nearby.people.len() as u32;
        loop {
            let now = clock.elapsed();
            announcer.announce_if_due(now, watcher);
            self.has_news |= self.directory.expire(now);
            if self.has_news && now >= next_list {
                break;
            }
            let deadlines =
                [announcer.deadline(), self.directory.deadline(), self.has_news.then_some(next_list)];
            tokio::select! {
                news = watcher.next() => match news {
                    News::Sighting(sighting) => self.has_news |= self.directory.note(clock.elapsed(), sighting),
                    News::Browsed => announcer.note_browser(),
                    _ => {}
                },
                () = clock.sleep_until(deadlines.into_iter().flatten().min()) => {}
            }
        }
        self.nearby = Arc::new(self.directory.nearby());
        self.namesakes = self.directory.namesakes();
        self.namesakes.retain(|app| self.own.is_none_or(|own| app.fingerprint == own));
        self.listed_at = clock.elapsed();
        self.has_news = false;
        let is_release_1 = |person: &Neighbour| person.features == Features::default();
        announcer.set_lists_release_1(self.nearby.people.iter().any(is_release_1));
        tracing::debug!(rooms = self.nearby.rooms.len(), people = self.nearby.people.len(), "nearby");
    }

    /// Says goodbye, so that others need not wait for our advert to expire.
    pub(in crate::node) async fn stop(self) {
        if let Some(mdns) = self.mdns {
            mdns.announcer.stop().await;
        }
    }
}

fn arrival(place: &Place) -> Arrival {
    match place {
        Place::Joining => Arrival::Joining,
        Place::Room(Visit { room, .. }) if !room.is_host() => {
            let earlier = room.lobby.players.iter().take_while(|player| player.id != room.me).count();
            // Whoever has announced must answer each newcomer's search. Counting the whole crowd too puts
            // everyone's turn off for as long as it is still pouring in.
            Arrival::After((earlier + room.lobby.spectators().count()) as u32)
        }
        Place::Home | Place::Waiting(..) | Place::Room(_) => Arrival::Alone,
    }
}

/// A dead room invites a click that fails, so rooms and tournaments are followed more closely than people.
fn interest(service: &Service, lan_id: &str, own_instance: &str) -> Interest {
    match advert::read(service, lan_id) {
        None => Interest::None,
        Some(_) if service.instance == own_instance => Interest::None,
        Some((Neighbour { tournament: None, .. }, None)) => Interest::Low,
        Some(_) => Interest::High,
    }
}
