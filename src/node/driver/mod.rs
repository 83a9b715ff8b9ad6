//! The node's loop: waits for anything to happen, feeds it to the state machines, and publishes.

mod calls;
mod entering;
mod post;
mod publishing;
mod quick;

use std::{collections::BTreeMap, io, net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Inbox, Link, Sighting, address, frame};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
};

use super::{
    Clock, Command, Event, Finding, JoinError, Network, Place, Profiles, SavedRoom, Snapshot,
    discovery::Discovery,
    doctor,
    joining::Entrance,
    links::Links,
    mail::{Porter, Sender},
    session::Session,
};
use crate::{
    room::{
        self, Tint, Trouble,
        limits::{HELLO_TIMEOUT, MAX_REQUEST_BYTES, MAX_STRANGERS},
        wire::{Address, Errand, Hello, Manage, Rejection, Reply, Request},
    },
    store::{Profile, Unfinished},
    text::Name,
};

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
    calls: JoinSet<Sighting>,
    next_calls: Duration,
    /// Holds one at most.
    checkups: JoinSet<Vec<Finding>>,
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
            calls: JoinSet::new(),
            next_calls: Duration::ZERO,
            checkups: JoinSet::new(),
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
            self.call_round();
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
                Some(sighting) = self.calls.join_next() => sighting.into_iter().for_each(|sighting| self.end_call(sighting)),
                Some(findings) = self.checkups.join_next() => findings.into_iter().for_each(|findings| self.emit(Event::Checked(findings))),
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
            Command::CheckNetwork => {
                let people = self.snapshot.nearby.people.clone();
                self.checkups = [doctor::examine(self.endpoint.clone(), self.network.scope, people)]
                    .into_iter()
                    .collect();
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

    fn accept(&mut self, (link, hello): Caller) {
        match Hello::read(&hello) {
            Ok(Hello { name, tint, errand: Errand::Post(letter), .. }) => {
                return self.take_letter(&link.0, Sender { fingerprint: link.0.peer(), name, tint }, *letter);
            }
            Ok(Hello { errand: Errand::Advert, .. }) => {
                let fields = self.discovery.as_ref().map(|discovery| discovery.fields().clone());
                return link.0.send(&frame::encode(&Reply::Advert(fields.unwrap_or_default())));
            }
            _ => {}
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
}

fn as_text(address: SocketAddr) -> Address {
    Address::new(&address.to_string())
}

fn saved_rooms(profile: &Profile) -> Arc<[SavedRoom]> {
    let saved = |stored: Unfinished| SavedRoom { lobby: stored.journal.lobby, saved_ms: stored.saved_ms };
    profile.database.unfinished().into_iter().map(saved).collect()
}
