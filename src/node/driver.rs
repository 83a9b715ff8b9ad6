//! The node's loop: waits for anything to happen, feeds it to the state machines, and publishes.

use std::{io, net::SocketAddr, sync::Arc};

use parlor_net::{Endpoint, Inbox, Link, Scope, address, frame};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
};

use super::{
    Clock, Command, Ending, Event, JoinError, Neighbour, Network, Place, Snapshot, Visit,
    discovery::Discovery,
    hosting::Hosting,
    joining::{self, Entrance},
    links::Links,
};
use crate::{
    room::{
        self, Guest, Host, LinkId, Plan, Tint,
        limits::{MAX_REQUEST_BYTES, MAX_STRANGERS, MAX_UPDATE_BYTES},
        wire::{Hello, Manage, Rejection, Reply, Request},
    },
    store::Profile,
    text::Name,
};

/// This app's place in a room.
struct Session {
    guest: Guest,
    /// [`Links::OWN`] when hosting.
    link: LinkId,
    addresses: Arc<[SocketAddr]>,
}

pub(super) struct Driver {
    profile: Profile,
    scope: Scope,
    clock: Clock,
    endpoint: Endpoint,
    discovery: Option<Discovery>,
    links: Links,
    handshakes: JoinSet<Option<(Link, Inbox)>>,
    /// Holds one attempt at most.
    joining: JoinSet<Result<Entrance, JoinError>>,
    hosting: Option<Hosting>,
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
            place: Place::Home,
        };
        Ok(Self {
            profile,
            scope: network.scope,
            clock,
            endpoint,
            discovery,
            links: Links::new(),
            handshakes: JoinSet::new(),
            joining: JoinSet::new(),
            hosting: None,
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
        let clock = self.clock;
        loop {
            self.flush();
            self.publish();
            let deadline = self.hosting.as_ref().and_then(|hosting| hosting.host.deadline());
            tokio::select! {
                _ = stop.changed() => break,
                Some(command) = commands.recv() => self.command(command),
                (link, frame) = self.links.next() => self.frame(link, frame),
                () = clock.sleep_until(deadline) => {
                    self.with_host(Host::wake);
                    tracing::trace!(late_us = deadline.map(|due| clock.elapsed().saturating_sub(due).as_micros()), "woke");
                }
                Some((ticket, action)) = async { self.hosting.as_mut()?.decision().await } => {
                    self.with_host(|host, now| host.decided(now, ticket, action));
                }
                Some(knock) = self.endpoint.accept() => {
                    if self.handshakes.len() < MAX_STRANGERS {
                        self.handshakes.spawn(knock.answer());
                    }
                }
                Some(answered) = self.handshakes.join_next() => answered.ok().flatten().into_iter().for_each(|link| self.accept(link)),
                Some(attempt) = self.joining.join_next() => attempt.into_iter().for_each(|attempt| self.enter(attempt)),
                Some(nearby) = async { Some(self.discovery.as_mut()?.changed(clock).await) } => {
                    self.snapshot.nearby = Arc::new(nearby);
                }
            }
        }
        while let Ok(command) = commands.try_recv() {
            self.command(command);
        }
        self.leave();
        drop(self.links);
        tokio::join!(self.endpoint.close(), async {
            if let Some(discovery) = self.discovery {
                discovery.stop().await;
            }
        });
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Host(plan) => self.host(&plan),
            Command::Join(join) => {
                self.leave();
                self.joining.spawn(joining::join(
                    self.endpoint.clone(),
                    self.snapshots(),
                    join,
                    self.hello(),
                ));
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
            Command::BindKeys(keys) => self.profile.edit_settings(|settings| settings.keys = keys.clone()),
            Command::Rename(name) if name.is_empty() => {}
            Command::Rename(name) => {
                self.profile.edit_settings(|settings| settings.name = Some(name.clone()));
                self.snapshot.name = name.clone();
                self.request(&Request::Rename(name));
            }
        }
    }

    fn hello(&self) -> Hello {
        Hello::new(self.snapshot.name.clone(), self.snapshot.tint)
    }

    fn host(&mut self, plan: &Plan) {
        self.leave();
        let (now, me, hello) = (self.clock.now(), self.profile.identity().fingerprint(), self.hello());
        let mut host = Host::new(now, rand::random(), plan, me, &hello);
        host.connect(now, Links::OWN, me);
        host.receive(now, Links::OWN, &frame::encode(&hello));
        self.hosting = Some(Hosting::new(host));
        let addresses = address::own(self.scope, self.endpoint.port()).into();
        self.session = Some(Session { guest: Guest::new(rand::random()), link: Links::OWN, addresses });
    }

    fn enter(&mut self, attempt: Result<Entrance, JoinError>) {
        match attempt {
            Ok(Entrance { link, answer }) => {
                let addresses = [link.0.address()].into();
                let link = self.links.add(link, MAX_UPDATE_BYTES);
                self.session = Some(Session { guest: Guest::new(rand::random()), link, addresses });
                self.frame_from_host(&answer);
            }
            Err(error) => self.emit(Event::JoinFailed(error)),
        }
    }

    fn accept(&mut self, link: (Link, Inbox)) {
        if self.hosting.is_none() {
            return link.0.send(&frame::encode(&Reply::Rejected(Rejection::NoRoom)));
        }
        let peer = link.0.peer();
        let link = self.links.add(link, MAX_REQUEST_BYTES);
        self.with_host(|host, now| host.connect(now, link, peer));
    }

    fn leave(&mut self) {
        self.joining = JoinSet::new();
        self.request(&Request::Leave);
        if let Some(session) = self.session.take() {
            self.links.close(session.link);
        }
        self.flush();
        self.hosting = None;
    }

    fn request(&mut self, request: &Request) {
        let bytes = frame::encode(request);
        match self.session.as_ref().map(|session| session.link) {
            Some(Links::OWN) => self.with_host(|host, now| host.receive(now, Links::OWN, &bytes)),
            Some(link) => self.links.send(link, &bytes),
            None => {}
        }
    }

    fn with_host(&mut self, feed: impl FnOnce(&mut Host, room::Now)) {
        if let Some(hosting) = &mut self.hosting {
            feed(&mut hosting.host, self.clock.now());
        }
    }

    fn frame(&mut self, link: LinkId, frame: Option<Vec<u8>>) {
        match (self.session.as_ref().is_some_and(|session| session.link == link), frame) {
            (true, Some(bytes)) => self.frame_from_host(&bytes),
            (true, None) => self.end(Ending::HostLost),
            (false, Some(bytes)) => self.with_host(|host, now| host.receive(now, link, &bytes)),
            (false, None) => self.with_host(|host, now| host.disconnect(now, link)),
        }
    }

    fn frame_from_host(&mut self, bytes: &[u8]) {
        let Some(session) = &mut self.session else { return };
        if session.guest.receive(self.clock.now(), bytes).is_err() {
            return self.end(Ending::Rejected(Rejection::Malformed));
        }
        while let Some(request) = self.session.as_mut().and_then(|session| session.guest.poll_request()) {
            self.request(&request);
        }
        while let Some(event) = self.session.as_mut().and_then(|session| session.guest.poll()) {
            match event {
                room::Event::Rejected(why) => self.end(Ending::Rejected(why)),
                event => self.emit(Event::Room(event)),
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        self.leave();
        self.emit(Event::Ended(ending));
    }

    fn flush(&mut self) {
        let own = self.hosting.as_mut().map(|hosting| hosting.drain(&mut self.links));
        for bytes in own.into_iter().flatten() {
            self.frame_from_host(&bytes);
        }
        for warning in self.profile.take_warnings() {
            self.emit(Event::Warning(warning));
        }
    }

    fn emit(&mut self, event: Event) {
        self.events.take_if(|events| events.try_send(event).is_err());
    }

    fn publish(&mut self) {
        let visit = self.session.as_ref().and_then(|session| {
            let room = session.guest.view()?.clone();
            let ping = match &self.snapshot.place {
                // A ping that wanders is no reason to redraw.
                Place::Room(visit) if Arc::ptr_eq(&visit.room, &room) => visit.ping,
                _ => self.links.get(session.link).map(Link::round_trip),
            };
            Some(Visit { room, addresses: session.addresses.clone(), ping })
        });
        let elsewhere = if self.joining.is_empty() { Place::Home } else { Place::Joining };
        self.snapshot.place = visit.map_or(elsewhere, Place::Room);
        if *self.snapshot.settings != *self.profile.settings() {
            self.snapshot.settings = Arc::new(self.profile.settings().clone());
        }
        if *self.snapshots.borrow() != self.snapshot {
            self.snapshots.send_replace(self.snapshot.clone());
        }
        if let Some(discovery) = &mut self.discovery {
            let room = self.snapshot.room();
            let me = Neighbour {
                fingerprint: self.profile.identity().fingerprint(),
                name: self.snapshot.name.clone(),
                tint: self.snapshot.tint,
                room: room.map(|room| room.lobby.id),
            };
            discovery.advertise(&me, room.filter(|room| room.is_host()));
        }
    }
}
