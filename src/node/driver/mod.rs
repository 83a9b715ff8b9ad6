//! The node's loop: waits for anything to happen, feeds it to the state machines, and publishes.

mod post;
mod quick;

use std::{collections::BTreeMap, io, net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Inbox, Link, Scope, address, frame};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
};

use super::{
    Clock, Command, Event, Join, JoinError, Neighbour, Network, Place, Profiles, SavedRoom, Snapshot, Target,
    Visit,
    advert::Hosted,
    discovery::Discovery,
    joining::{self, Entrance},
    links::Links,
    mail::{Porter, Sender},
    session::Session,
};
use crate::{
    room::{
        self, Journal, Peer, Plan, Rating, RoomId, Tint, Trouble,
        limits::{HELLO_TIMEOUT, MAX_ADDRESSES, MAX_REQUEST_BYTES, MAX_STRANGERS, MAX_UPDATE_BYTES},
        wire::{Address, Errand, Hello, Manage, Rejection, Reply, Request},
    },
    store::{History, Profile, Unfinished},
    text::Name,
};

/// A `join` that went back to its old room looks for another of that name after this long.
const OLD_ROOM_FIRST: Duration = Duration::from_millis(500);

type Caller = ((Link, Inbox), Vec<u8>);

pub(super) struct Driver {
    profile: Profile,
    network: Network,
    clock: Clock,
    endpoint: Endpoint,
    discovery: Option<Discovery>,
    /// Each ends with a link and its first frame.
    handshakes: JoinSet<Option<Caller>>,
    porter: Porter,
    deliveries: JoinSet<Option<post::Bounce>>,
    /// Where those with a private thread last wrote from.
    reply_to: BTreeMap<crate::Fingerprint, SocketAddr>,
    quest: Option<quick::Quest>,
    /// The profile to go on as, once this one has signed off.
    successor: Option<Profile>,
    /// Holds one attempt at most.
    joining: JoinSet<Result<Entrance, JoinError>>,
    session: Option<Session>,
    snapshot: Snapshot,
    snapshots: watch::Sender<Snapshot>,
    events: Option<mpsc::Sender<Event>>,
}

impl Driver {
    pub(super) fn new(
        profile: Profile,
        name: Option<Name>,
        network: Network,
        clock: Clock,
        events: mpsc::Sender<Event>,
    ) -> io::Result<Self> {
        let fingerprint = profile.identity().fingerprint();
        let endpoint = Endpoint::bind(profile.identity().clone(), network.scope)?;
        let discovery = Discovery::start(&network, Some(fingerprint), endpoint.port())
            .inspect_err(|error| drop(events.try_send(Event::NoDiscovery(error.to_string()))))
            .ok();
        let snapshot = Snapshot {
            name: name.unwrap_or_else(|| profile.name()),
            tint: profile.settings().colour.unwrap_or(Tint::of(fingerprint)),
            settings: Arc::new(profile.settings().clone()),
            nearby: Arc::default(),
            saved: saved_rooms(&profile),
            mail: Arc::default(),
            is_matching: false,
            profiles: Arc::new(Profiles {
                folder: profile.folder().to_owned(),
                is_guest: profile.is_guest(),
                others: profile.others(),
            }),
            place: Place::Home,
        };
        Ok(Self {
            profile,
            network,
            porter: Porter::default(),
            deliveries: JoinSet::new(),
            reply_to: BTreeMap::new(),
            quest: None,
            successor: None,
            clock,
            endpoint,
            discovery,

            handshakes: JoinSet::new(),
            joining: JoinSet::new(),
            session: None,
            snapshots: watch::Sender::new(snapshot.clone()),
            snapshot,
            events: Some(events),
        })
    }

    pub(super) fn snapshots(&self) -> watch::Receiver<Snapshot> {
        self.snapshots.subscribe()
    }

    pub(super) async fn run(mut self, mut commands: mpsc::Receiver<Command>, mut stop: watch::Receiver<()>) {
        loop {
            self.serve(&mut commands, &mut stop).await;
            let next = self.successor.take().zip(self.events.clone());
            let (network, clock, snapshots) = (self.network.clone(), self.clock, self.snapshots.clone());
            self.sign_off().await;
            let Some(Ok(driver)) =
                next.map(|(profile, events)| Self::new(profile, None, network, clock, events))
            else {
                return;
            };
            self = Self { snapshots, ..driver };
        }
    }

    /// Until the app ends, or another profile is chosen.
    async fn serve(&mut self, commands: &mut mpsc::Receiver<Command>, stop: &mut watch::Receiver<()>) {
        let clock = self.clock;
        while self.successor.is_none() {
            self.flush();
            self.pursue_quick_match();
            self.flush();
            self.publish();
            tokio::select! {
                _ = stop.changed() => break,
                Some(command) = commands.recv() => self.command(command),
                Some(()) = async { self.session.as_mut()?.turn(clock).await; Some(()) } => {}
                Some(knock) = self.endpoint.accept() => {
                    if self.handshakes.len() < MAX_STRANGERS {
                        self.handshakes.spawn(async {
                            let (link, mut inbox) = knock.answer().await?;
                            let hello = tokio::time::timeout(HELLO_TIMEOUT, inbox.next(MAX_REQUEST_BYTES)).await.ok()?.ok()?;
                            Some(((link, inbox), hello))
                        });
                    }
                }
                Some(answered) = self.handshakes.join_next() => answered.ok().flatten().into_iter().for_each(|link| self.accept(link)),
                Some(bounce) = self.deliveries.join_next() => bounce.ok().flatten().into_iter().for_each(|bounce| self.bounce(bounce)),
                () = clock.sleep_until(self.snapshot.mail.next_lapse()) => self.lapse_invitations(),
                Some(attempt) = self.joining.join_next() => attempt.into_iter().for_each(|attempt| self.enter(attempt)),
                Some(nearby) = async { Some(self.discovery.as_mut()?.changed(clock).await) } => {
                    self.snapshot.nearby = Arc::new(nearby);
                }
            }
        }
        while let Ok(command) = commands.try_recv() {
            self.command(command);
        }
    }

    async fn sign_off(mut self) {
        self.leave();

        tokio::join!(self.endpoint.close(), async {
            if let Some(discovery) = self.discovery {
                discovery.stop().await;
            }
        });
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Host(plan) => self.host(&plan),
            Command::Join(join) => self.join(join),
            Command::QuickMatch(plan) => {
                self.leave();
                let rating = self.ratings().get(plan.rules.game().key()).copied().unwrap_or_default();
                self.quest = Some(quick::Quest::new(plan, rating));
            }
            Command::Social(order) => self.social(order),
            Command::Switch(choice) => match self.profile.switch(choice) {
                Ok(profile) => self.successor = Some(profile),
                Err(error) => self.emit(Event::NotSwitched(error.to_string())),
            },
            Command::Launch(command) => self.launch(command.map(|command| *command)),
            Command::Resume(room) => self.stored(room).into_iter().for_each(|journal| self.go_back(journal)),
            Command::Discard(room) => {
                self.profile.database.forget(room);
                self.snapshot.saved = saved_rooms(&self.profile);
            }
            Command::CarryOn => {
                let troubled = self.session.as_mut().filter(|session| session.peer.trouble().is_some());
                if let Some(peer) = troubled.and_then(|session| session.peer.carry_on(self.clock.now())) {
                    self.leave();
                    self.session = Some(Session::new(peer, Links::new()));
                }
            }
            Command::Leave => self.leave(),
            Command::Request(request) => {
                if let Request::Manage(Manage::SetRules(rules)) = &request {
                    self.profile.edit_settings(|settings| settings.remember(rules));
                }
                self.request(&request);
            }
            Command::Recolour(tint) => {
                self.profile.edit_settings(|settings| settings.colour = Some(tint));
                self.snapshot.tint = tint;
                self.request(&Request::Recolour(tint));
            }
            Command::Prefer(preference) => self.profile.edit_settings(|settings| preference.apply(settings)),
            Command::Rename(name) if name.is_empty() => {}
            Command::Rename(name) => {
                self.profile.edit_settings(|settings| settings.name = Some(name.clone()));
                self.snapshot.name = name.clone();
                self.request(&Request::Rename(name));
            }
        }
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        address::own(self.network.scope, self.endpoint.port())
    }

    fn hello(&self) -> Hello {
        let reachable = self
            .addresses()
            .into_iter()
            .filter(|address| !address.ip().is_loopback() || self.network.scope == Scope::Loopback);
        let addresses = reachable.take(MAX_ADDRESSES).map(as_text).collect();
        Hello {
            addresses,
            ratings: self.ratings(),
            ..Hello::new(self.snapshot.name.clone(), self.snapshot.tint)
        }
    }

    fn ratings(&self) -> BTreeMap<String, Rating> {
        History::open(self.profile.folder()).map(|history| history.ratings()).unwrap_or_default()
    }

    fn me(&self) -> crate::Fingerprint {
        self.profile.identity().fingerprint()
    }

    fn stored(&self, room: RoomId) -> Option<Journal> {
        self.profile
            .database
            .unfinished()
            .into_iter()
            .map(|stored| stored.journal)
            .find(|journal| journal.lobby.id == room)
    }

    fn launch(&mut self, command: Option<Command>) {
        let is_meant = |stored: &Unfinished| {
            let lobby = &stored.journal.lobby;
            match &command {
                // The key has been replaced since, so the seat is no longer ours.
                _ if lobby.find(self.me()).is_none() => false,
                Some(Command::Host(plan)) => plan.title == lobby.title && plan.rules.game() == lobby.game(),
                Some(Command::Join(Join { target: Target::Title(title), .. })) => {
                    title.looks_like(&lobby.title)
                }
                _ => true,
            }
        };
        let interrupted = self
            .profile
            .database
            .unfinished()
            .into_iter()
            .filter(|stored| stored.is_interrupted(self.clock.now().unix_ms));
        let Some(stored) = { interrupted }.find(is_meant) else {
            return command.into_iter().for_each(|command| self.command(command));
        };
        self.go_back(stored.journal);
        if let Some(Command::Join(join)) = command {
            self.look_for(join, OLD_ROOM_FIRST);
        }
    }

    fn go_back(&mut self, journal: Journal) {
        self.leave();
        let peer =
            Peer::returning(self.clock.now(), rand::random(), self.me(), self.hello().addresses, journal);
        self.session = Some(Session::new(peer, Links::new()));
    }

    fn host(&mut self, plan: &Plan) {
        self.leave();
        let peer = Peer::open(self.clock.now(), rand::random(), self.me(), self.hello(), plan);
        self.session = Some(Session::new(peer, Links::new()));
    }

    fn join(&mut self, join: Join) {
        self.leave();
        self.look_for(join, Duration::ZERO);
    }

    fn look_for(&mut self, join: Join, wait: Duration) {
        let attempt = joining::join(self.endpoint.clone(), self.snapshots(), join, self.hello());
        self.joining.spawn(async move {
            if !wait.is_zero() {
                tokio::time::sleep(wait).await;
            }
            attempt.await
        });
    }

    /// If we were still looking for an old room, its journal stays, to be resumed or discarded.
    fn enter(&mut self, attempt: Result<Entrance, JoinError>) {
        let entered = attempt.and_then(|Entrance { link, hello, answer }| {
            let (host, mut links) = (link.0.peer(), Links::new());
            let link = links.add(link, MAX_UPDATE_BYTES);
            let peer = Peer::joined(
                self.clock.now(),
                rand::random(),
                (self.me(), hello),
                (link, host, &answer),
                |room| self.stored(room),
            );
            Ok(Session::new(peer.ok_or(JoinError::Rejected(Rejection::Malformed))?, links))
        });
        match entered {
            Ok(session) => self.session = Some(session),
            Err(error) if self.session.is_none() && self.quest.is_none() => {
                self.emit(Event::JoinFailed(error))
            }
            Err(_) => {}
        }
    }

    fn accept(&mut self, (link, hello): Caller) {
        if let Ok(Hello { name, tint, errand: Errand::Post(letter), .. }) = Hello::read(&hello) {
            return self.take_letter(&link.0, Sender { fingerprint: link.0.peer(), name, tint }, *letter);
        }
        let Some(session) = &mut self.session else {
            return link.0.send(&frame::encode(&Reply::Rejected(Rejection::NoRoom)));
        };
        let (peer, from) = (link.0.peer(), as_text(link.0.address()));
        let link = session.links.add(link, MAX_REQUEST_BYTES);
        session.peer.accept(self.clock.now(), link, peer, from);
        session.peer.receive(self.clock.now(), link, &hello);
    }

    fn leave(&mut self) {
        (self.joining, self.quest) = (JoinSet::new(), None);
        self.request(&Request::Leave);
        self.flush();
    }

    fn request(&mut self, request: &Request) {
        if let Some(session) = &mut self.session {
            session.peer.request(self.clock.now(), request);
        }
    }

    fn flush(&mut self) {
        if let Some(session) = &mut self.session {
            let events = session.do_chores(
                self.clock.now(),
                &mut self.profile.database,
                &self.endpoint,
                &self.snapshot.nearby,
            );
            if !self.joining.is_empty() && session.peer.trouble() != Some(Trouble::HostLost) {
                self.joining = JoinSet::new();
            }
            if self.session.take_if(|session| session.peer.is_done()).is_some() {
                self.snapshot.saved = saved_rooms(&self.profile);
            }
            for event in events {
                self.emit(if let room::Event::Rejected(why) = event {
                    Event::Ended(why)
                } else {
                    Event::Room(event)
                });
            }
        }
        for warning in self.profile.take_warnings() {
            self.emit(Event::Warning(warning));
        }
    }

    fn emit(&mut self, event: Event) {
        self.events.take_if(|events| events.try_send(event).is_err());
    }

    fn place(&self) -> Place {
        let Some(Session { peer, links, .. }) = &self.session else {
            return if self.joining.is_empty() { Place::Home } else { Place::Joining };
        };
        let (trouble, link) = (peer.trouble(), peer.link_to_host().and_then(|link| links.get(link)));
        let Some(room) = peer.view().cloned() else {
            return trouble
                .map_or(Place::Joining, |trouble| Place::Waiting(peer.lobby().title.clone(), trouble));
        };
        let before = if let Place::Room(visit) = &self.snapshot.place { Some(visit) } else { None };
        // A ping that wanders is no reason to redraw.
        let ping = before
            .filter(|visit| Arc::ptr_eq(&visit.room, &room))
            .map_or(link.map(Link::round_trip), |visit| visit.ping);
        let addresses = match (link, before.filter(|visit| visit.room.is_host() == room.is_host())) {
            (Some(link), _) => [link.address()].into(),
            (None, Some(visit)) => visit.addresses.clone(),
            (None, None) => self.addresses().into(),
        };
        Place::Room(Visit { room, addresses, ping: ping.filter(|_| link.is_some()), trouble })
    }

    fn publish(&mut self) {
        (self.snapshot.place, self.snapshot.is_matching) = (self.place(), self.quest.is_some());
        if *self.snapshot.settings != *self.profile.settings() {
            self.snapshot.settings = Arc::new(self.profile.settings().clone());
        }
        if *self.snapshots.borrow() != self.snapshot {
            self.snapshots.send_replace(self.snapshot.clone());
        }
        let peer = self.session.as_ref().map(|session| &session.peer);
        let (name, tint) = (self.snapshot.name.clone(), self.snapshot.tint);
        let me = Neighbour {
            fingerprint: self.me(),
            name,
            tint,
            room: peer.map(|peer| peer.lobby().id),
            addresses: Vec::new(),
        };
        let is_playing = self.snapshot.room().is_some_and(|room| room.playing().is_some());
        if let Some(discovery) = &mut self.discovery {
            let hosted = peer.and_then(|peer| {
                Some(Hosted {
                    lobby: peer.lobby(),
                    is_playing,
                    is_quick: self.quest.is_some(),
                    term: peer.term()?,
                })
            });
            if self.profile.settings().appear_offline {
                discovery.withdraw()
            } else {
                discovery.advertise(&me, hosted)
            }
        }
    }
}

fn as_text(address: SocketAddr) -> Address {
    Address::new(&address.to_string())
}

fn saved_rooms(profile: &Profile) -> Arc<[SavedRoom]> {
    let saved = |stored: Unfinished| SavedRoom { lobby: stored.journal.lobby, saved_ms: stored.saved_ms };
    profile.database.unfinished().into_iter().map(saved).collect()
}
