//! The node's loop: waits for any part to have news, routes it to the others, and publishes.

use std::{io, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Identity, frame};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    call::Opened,
    clock::Clock,
    command::{Command, Order, Social},
    discovery::Discovery,
    doctor::Doctor,
    event::Event,
    join::{Join, JoinError, Target},
    joining::{Entrance, Failure, Joining},
    known_hosts::KnownHosts,
    listener::Listener,
    mail::{self, Mailer},
    network::{Network, OwnAddresses},
    opening::Opening,
    publisher::Publisher,
    quick_match::{Advice, QuickMatch, Situation},
    resuming::Resuming,
    rooms::Rooms,
    snapshot::{Place, Snapshot},
    switching::Switching,
    tournaments::Tournaments,
    twins::{Stake, Twins, Verdict},
    user::User,
    wish::Wish,
};
use crate::{
    protocol::{Errand, Hello, Manage, Password, Rejection, Reply, Request, RoomId, TwinClaim},
    room::{Journal, Peer, Policy},
};

/// A `join` that went back to its old room looks for another of that name after this long.
const OLD_ROOM_FIRST: Duration = Duration::from_millis(500);

pub(super) struct Driver {
    network: Network,
    clock: Clock,
    /// The parts borrow it and keep no clone, so that closing it frees the port for the next profile.
    endpoint: Endpoint,
    addresses: OwnAddresses,
    user: User,
    discovery: Discovery,
    known_hosts: KnownHosts,
    listener: Listener,
    mailer: Mailer,
    joining: Joining,
    /// What led to the room that we are in, or are on our way to.
    wish: Option<Wish>,
    /// Whether the join under way takes up a challenge, at addresses that nobody typed.
    is_challenged: bool,
    resuming: Resuming,
    twins: Twins,
    quick_match: Option<QuickMatch>,
    rooms: Rooms,
    tournaments: Tournaments,
    doctor: Doctor,
    publisher: Publisher,
    switching: Switching,
    /// Whether an unfinished game against bots is saved when this user signs off.
    saves_bot_games: bool,
}

impl Driver {
    /// Needs a tokio runtime.
    pub(super) fn new(
        user: User,
        network: Network,
        clock: Clock,
        mut publisher: Publisher,
    ) -> io::Result<Self> {
        let endpoint = Endpoint::bind(user.identity().clone(), network.scope)?;
        let addresses = OwnAddresses::new(network.scope, endpoint.port());
        let mut discovery = Discovery::new(&network, Some(user.fingerprint()), clock);
        if let Err(error) = discovery.start(&network, Some(&endpoint)) {
            publisher.emit(Event::NoDiscovery(error.to_string()));
        }
        let twins =
            Twins::new(clock, addresses, Stake { identity: user.fingerprint(), room: None, is_busy: false });
        let challenger = twins.challenger().clone();
        Ok(Self {
            known_hosts: KnownHosts::new(clock),
            listener: Listener::default(),
            mailer: Mailer::new(network.lan_id.clone(), clock),
            joining: Joining::new(
                network.scope,
                publisher.subscribe(),
                publisher.join_setbacks(),
                challenger,
            ),
            wish: None,
            is_challenged: false,
            resuming: Resuming::new(addresses),
            twins,
            quick_match: None,
            rooms: Rooms::new(addresses, clock),
            tournaments: Tournaments::new(network.scope, addresses, clock, publisher.subscribe()),
            doctor: Doctor::new(network.scope),
            switching: Switching::new(),
            saves_bot_games: false,
            network,
            clock,
            endpoint,
            addresses,
            user,
            discovery,
            publisher,
        })
    }

    /// Another profile has another identity, so a switch starts every part anew.
    pub(super) async fn run(mut self, mut commands: mpsc::Receiver<Order>, stop: CancellationToken) {
        let network = self.network.clone();
        let clock = self.clock;
        loop {
            self.serve(&mut commands, &stop).await;
            let next_user = self.switching.take_user();
            let saves_bot_games = self.saves_bot_games;
            let is_attended = self.tournaments.is_attended();
            let publisher = self.sign_off().await;
            let Some(user) = next_user else { return };
            if publisher.has_lost_reader() {
                return;
            }
            match Self::new(user, network.clone(), clock, publisher) {
                Ok(driver) => self = Self { saves_bot_games, ..driver },
                Err(_) => return,
            }
            self.tournaments.set_attended(is_attended);
        }
    }

    /// Until the app ends, or another profile is chosen.
    async fn serve(&mut self, commands: &mut mpsc::Receiver<Order>, stop: &CancellationToken) {
        while !self.switching.is_ready() {
            // Quick match goes by the room as it is after its chores, and may leave new ones.
            self.do_chores();
            self.pursue_quick_match();
            self.do_chores();
            if self.is_outside() {
                self.known_hosts.keep_calling(&self.endpoint, self.user.settings(), self.user.me());
            }
            self.twins.set_stake(self.stake());
            self.twins.keep_calling(&self.endpoint, self.discovery.namesakes());
            // Last, so that a face has the events before the snapshot that they led to.
            self.publish();
            self.advertise();
            // The branches are polled in random order, so a busy part cannot starve another.
            tokio::select! {
                () = stop.cancelled() => break,
                Some(order) = commands.recv() => self.order(order),
                () = self.rooms.next() => {}
                attempt = self.tournaments.next() => {
                    if let Some(attempt) = attempt {
                        self.tournaments.finish_entering(&mut self.user, attempt);
                    }
                }
                () = self.user.store().next() => {}
                opened = self.switching.next() => {
                    if let Err(error) = opened {
                        self.publisher.emit(Event::NotSwitched(error.to_string()));
                    }
                }
                () = self.discovery.next() => {}
                Some(sighting) = self.known_hosts.next() => self.discovery.note(sighting),
                Some(caller) = self.listener.next(&self.endpoint) => self.answer(caller),
                attempt = self.joining.next() => self.finish_joining(attempt),
                verdict = self.twins.next() => self.accept_verdict(verdict),
                Some((room, verdict)) = self.resuming.next() => self.finish_resuming(room, verdict),
                Some(findings) = self.doctor.next() => self.publisher.emit(Event::Checked(findings)),
                news = self.mailer.next() => {
                    if let Some(event) = news {
                        self.publisher.emit(event);
                    }
                }
            }
        }
        // A face may send a last command, such as a change of the settings, just before it stops us.
        while let Ok(order) = commands.try_recv() {
            self.order(order);
        }
    }

    async fn sign_off(mut self) -> Publisher {
        if self.saves_bot_games {
            self.rooms.save_bot_game();
            self.do_chores();
        }
        // First, since closing the endpoint waits for the frames that leaving sends.
        self.leave();
        while self.rooms.has_unfinished_business() || self.tournaments.has_unfinished_business() {
            tokio::select! {
                () = self.rooms.next() => {}
                _ = self.tournaments.next() => {}
                () = self.user.store().next() => {}
                Some(caller) = self.listener.next(&self.endpoint) => {
                    // A twin would take a rejection for release 1's, and give way to an app that is ending.
                    if TwinClaim::read(&caller.first_frame).is_none() {
                        self.pass_on(caller);
                    }
                }
            }
            self.do_chores();
        }
        tokio::join!(self.endpoint.close(), self.discovery.stop());
        // Last, when nobody waits for us any more, since this waits for the disk.
        let user = self.user;
        if tokio::task::spawn_blocking(move || drop(user)).await.is_err() {
            tracing::error!("closing the store panicked");
        }
        self.publisher
    }

    fn order(&mut self, order: Order) {
        match order {
            Order::Command(command) => self.command(command),
            Order::Extension(extension) => {
                self.rooms.request_extension(&extension);
                self.tournaments.at_table(|peer, now| _ = peer.request_extension(now, &extension));
            }
            Order::Pursue(wish) => self.pursue(wish),
            Order::Launch(wish) => self.launch(Some(wish)),
            Order::Set(setting) => self.user.edit_settings(move |settings| setting.apply(settings)),
            Order::SaveBotGames => self.saves_bot_games = true,
            Order::JoinOtherSide => self.rooms.join_other_side(),
            Order::ListOnScreen(is_on_screen) => self.discovery.set_on_screen(is_on_screen),
            Order::Attended(is_attended) => self.tournaments.set_attended(is_attended),
            Order::Tournament(order) => self.tournaments.order(order),
            Order::PhoneCall(ends) => self.listener.adopt(*ends),
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Host(plan) => self.pursue(Wish::Host(plan, Opening::default())),
            Command::Join(join) => self.pursue(Wish::Join(join)),
            Command::QuickMatch(plan) => self.pursue(Wish::QuickMatch(plan)),
            Command::Launch(None) => self.launch(None),
            Command::Launch(Some(command)) => match Wish::of(&command) {
                Some(wish) => self.launch(Some(wish)),
                None if let Some(journal) = self.interrupted(None) => self.start_resuming(journal, None),
                None => self.command(*command),
            },
            // Its journal is about to go, and to resume it would make a second host.
            Command::Resume(room) if self.rooms.is_departing_from(room) => {}
            Command::Resume(id) if let Some(journal) = self.user.tournament_journal(id) => {
                self.leave();
                self.tournaments.go_back(&self.user, &self.endpoint, journal, None);
            }
            Command::Resume(room) => {
                if let Some(journal) = self.user.journal(room) {
                    self.start_resuming(journal, None);
                }
            }
            Command::Discard(room) => {
                self.user.store_mut().discard(room, self.clock.now().unix_ms);
                self.user.reload_saved();
            }
            Command::CarryOn => {
                self.rooms.stop_waiting();
                self.tournaments.at_table(Peer::stop_waiting);
            }
            Command::Leave | Command::Request(Request::Leave) => self.leave(),
            Command::Request(request) => {
                if let Request::Manage(Manage::SetRules(rules)) = &request {
                    let rules = rules.clone();
                    self.user.edit_settings(move |settings| settings.remember(&rules));
                }
                self.rooms.request(&request);
                self.tournaments.at_table(|peer, now| peer.request(now, &request));
            }
            Command::Rename(name) if name.is_empty() => {}
            Command::Rename(name) => {
                self.user.rename(&name);
                self.rooms.request(&Request::Rename(name));
            }
            Command::Recolour(tint) => {
                self.user.recolour(tint);
                self.rooms.request(&Request::Recolour(tint));
            }
            Command::Prefer(preference) => {
                self.user.edit_settings(move |settings| preference.apply(settings))
            }
            Command::Social(social) => self.social(social),
            Command::Switch(choice) => self.switching.start(&self.user, choice),
            Command::CheckNetwork => {
                let people = self.discovery.namesakes().iter().chain(&self.discovery.nearby().people);
                self.doctor.start(&self.endpoint, people.cloned().collect());
            }
        }
    }

    fn pursue(&mut self, wish: Wish) {
        self.leave();
        match &wish {
            Wish::Host(plan, opening) => {
                self.rooms.host(&self.user, plan, *opening);
                if let Some(person) = opening.challenged {
                    self.challenge(person);
                }
            }
            Wish::Join(join) => self.start_joining(join.clone(), Duration::ZERO),
            Wish::Tournament(wish) => self.tournaments.take_part(&self.user, &self.endpoint, wish.clone()),
            Wish::QuickMatch(plan) => {
                let rating = self.user.rating(plan.rules.game());
                // The search keeps its own plan.
                self.quick_match = Some(QuickMatch::new(plan.clone(), rating));
                return;
            }
        }
        self.wish = Some(wish);
    }

    fn launch(&mut self, wish: Option<Wish>) {
        let participation = match &wish {
            Some(Wish::Tournament(participation)) => Some(participation.clone()),
            _ => None,
        };
        let is_meant = |tournament: &_| {
            wish.is_none() || participation.as_ref().is_some_and(|wish| wish.may_mean(tournament))
        };
        if let Some(journal) = self.user.interrupted_tournament(self.clock.now().unix_ms, is_meant) {
            self.leave();
            self.wish = wish;
            self.tournaments.go_back(&self.user, &self.endpoint, journal, participation);
        } else if let Some(journal) = self.interrupted(wish.as_ref()) {
            self.start_resuming(journal, wish);
        } else if let Some(wish) = wish {
            self.pursue(wish);
        }
    }

    /// The journal of the room that the app was cut off from, if going back there fits the wish.
    fn interrupted(&self, wish: Option<&Wish>) -> Option<Journal> {
        self.user.interrupted(self.clock.now().unix_ms, |lobby| wish.is_none_or(|wish| wish.may_mean(lobby)))
    }

    fn start_resuming(&mut self, journal: Journal, wish: Option<Wish>) {
        self.leave();
        self.wish = wish;
        self.resuming.check(&journal, self.user.fingerprint(), &self.twins, &self.endpoint);
        if !self.resuming.is_busy() {
            self.resume(journal);
        }
    }

    fn finish_resuming(&mut self, room: RoomId, verdict: Verdict) {
        if let Verdict::GiveWay(_) = verdict {
            self.give_way(true);
        } else if let Some(journal) = self.user.journal(room) {
            self.resume(journal);
        }
    }

    fn resume(&mut self, journal: Journal) {
        self.rooms.go_back(&self.user, journal);
        // The old room may be gone, so the join goes ahead too. Whichever finds a host wins.
        if let Some(Wish::Join(join)) = self.wish.clone() {
            self.start_joining(join, OLD_ROOM_FIRST);
        }
    }

    fn stake(&self) -> Stake {
        let identity = self.user.fingerprint();
        let is_busy = self.rooms.is_busy() || self.tournaments.is_busy(identity);
        Stake { identity, room: self.rooms.current().or(self.tournaments.current()), is_busy }
    }

    /// A verdict is void if we have entered a game since, and the twin is then challenged again.
    fn accept_verdict(&mut self, verdict: Verdict) {
        if verdict == Verdict::GiveWay(self.stake()) {
            self.give_way(self.is_on_the_way() || !self.is_outside());
        }
    }

    /// Takes a new identity. `is_wish_alive` has us start again on what the player asked for.
    fn give_way(&mut self, is_wish_alive: bool) {
        let identity = match Identity::generate() {
            Ok(identity) => identity,
            Err(error) => return tracing::error!(%error, "no new identity"),
        };
        let wish = match self.wish.take().filter(|_| is_wish_alive) {
            // The host may have changed the room since it asked for it.
            Some(Wish::Host(plan, opening)) => {
                let (plan, opening) = self.rooms.unused_plan(plan.policy.clone()).unwrap_or((plan, opening));
                Some(Wish::Host(plan, opening))
            }
            None => {
                self.rooms.unused_plan(Policy::default()).map(|(plan, opening)| Wish::Host(plan, opening))
            }
            wish => wish,
        };
        let quick_match = self.quick_match.take().map(|search| Wish::QuickMatch(search.plan().clone()));
        // To leave would give up the twin's seat.
        self.rooms.abandon(&mut self.user);
        self.tournaments.abandon(&mut self.user);
        self.leave();
        // Its handshakes have shown the old identity.
        self.listener = Listener::default();
        self.endpoint.set_identity(identity.clone());
        self.discovery.set_own(identity.fingerprint());
        let notice = self.user.replace_identity(identity);
        self.twins.set_stake(self.stake());
        if let Some(wish) = quick_match.or(wish) {
            self.pursue(wish);
        }
        self.publisher.emit(Event::Warning(notice));
    }

    fn is_on_the_way(&self) -> bool {
        self.joining.is_active() || self.resuming.is_busy() || self.tournaments.is_entering()
    }

    fn is_outside(&self) -> bool {
        self.rooms.is_empty() && self.tournaments.current().is_none()
    }

    fn social(&mut self, social: Social) {
        let context = mail::Context::new(&self.user, self.discovery.nearby(), &self.endpoint);
        match social {
            Social::Write(to, text) => self.mailer.write(context, to, text),
            Social::Read(with) => self.mailer.mark_read(with),
            Social::Invite(to) => {
                self.rooms.open_up();
                if let Some(invitation) = self.rooms.invitation() {
                    self.mailer.invite(context, to, invitation);
                }
            }
            Social::Answer(from, accepts) => self.answer_invitation(from, accepts),
        }
    }

    fn challenge(&mut self, person: Fingerprint) {
        if let Some(invitation) = self.rooms.invitation() {
            let context = mail::Context::new(&self.user, self.discovery.nearby(), &self.endpoint);
            self.mailer.challenge(context, person, invitation);
        }
    }

    fn answer_invitation(&mut self, from: Fingerprint, accepts: bool) {
        let is_challenge = self.mailer.mail().is_challenge(from);
        let Some(invitation) = self.mailer.take_invitation(from).filter(|_| accepts) else { return };
        let nearby = self.discovery.nearby();
        let mut join = Join::invited(invitation, nearby);
        // A challenger's room is not listed yet, but they host it, and their advert has all their addresses.
        let challenger = nearby.person(from).filter(|person| is_challenge && !person.addresses.is_empty());
        let is_challenged = challenger.is_some();
        if let Some(challenger) = challenger {
            join.target = Target::Address(challenger.addresses.clone());
        }
        self.pursue(Wish::Join(join));
        self.is_challenged = is_challenged;
    }

    /// Opens our private room if it was kept for this newcomer. It does so only once, since the host
    /// may close it again.
    fn open_up_for(&mut self, newcomer: Fingerprint) {
        if let Some(Wish::Host(_, opening)) = &mut self.wish
            && opening.challenged == Some(newcomer)
        {
            opening.challenged = None;
            self.rooms.open_up();
        }
    }

    /// Hands a caller to the part that its hello asks for.
    fn answer(&mut self, caller: Opened) {
        if let Some(claim) = TwinClaim::read(&caller.first_frame) {
            let verdict = self.twins.challenger().answer(&caller.link, &claim);
            return self.accept_verdict(verdict);
        }
        if caller.link.peer() == self.user.fingerprint() {
            self.twins.suspect_caller(caller.link.address());
        }
        match Hello::read(&caller.first_frame) {
            Ok(hello @ Hello { errand: Errand::Post(_), .. }) => {
                self.mailer.receive(&caller.link, hello, self.user.settings());
            }
            Ok(Hello { errand: Errand::Join, .. }) => {
                self.open_up_for(caller.link.peer());
                self.rooms.accept(caller);
            }
            Ok(Hello { errand: Errand::Advert, .. }) => {
                caller.link.send(&frame::encode(&Reply::Advert(self.discovery.own_advert())));
            }
            // A hello that cannot be read goes there too, and is told why it is rejected.
            _ => self.pass_on(caller),
        }
    }

    /// Hands a caller to the tournament, or else to the room.
    fn pass_on(&mut self, caller: Opened) {
        if let Some(caller) = self.tournaments.accept(caller) {
            self.rooms.accept(caller);
        }
    }

    fn start_joining(&mut self, join: Join, delay: Duration) {
        let hello = self.user.room_hello(self.addresses);
        self.joining.start(&self.endpoint, join, hello, delay);
    }

    fn finish_joining(&mut self, attempt: Result<Entrance, Failure>) {
        let (error, choices) = match attempt.and_then(|entrance| Ok(self.enter(entrance)?)) {
            Ok(()) => return,
            Err(Failure::GiveWay(stake)) if stake == self.stake() => return self.give_way(true),
            Err(Failure::GiveWay(_)) => (JoinError::Rejected(Rejection::Replaced), Vec::new()),
            Err(Failure::Ambiguous(rooms)) => (JoinError::NotFound, rooms),
            Err(Failure::Error(error)) => (error, Vec::new()),
        };
        // A failure is no news while an old room is still sought, or a quick match goes on.
        if self.rooms.is_empty() && self.quick_match.is_none() {
            self.publisher.fail_join(error, choices);
        }
    }

    fn enter(&mut self, Entrance { opened, hello, was_typed }: Entrance) -> Result<(), JoinError> {
        if was_typed && !self.is_challenged {
            let address = opened.link.address();
            self.user.edit_settings(move |settings| settings.remember_address(address));
        }
        self.rooms.enter(&self.user, hello, opened)
    }

    fn pursue_quick_match(&mut self) {
        if self.rooms.is_changing() {
            return;
        }
        // It is taken out meanwhile, because `leave` ends any search that it finds.
        let Some(mut search) = self.quick_match.take() else { return };
        match search.advise(Situation::of(&self.place()), &self.discovery.nearby().rooms) {
            Advice::Stop => return,
            Advice::Wait => {}
            Advice::Join(room) => {
                self.leave();
                self.start_joining(Join::once(Target::Room(room), Password::default()), Duration::ZERO);
            }
            Advice::Host => {
                self.leave();
                let room = self.rooms.host(&self.user, search.plan(), Opening::default());
                search.wait_in(room);
            }
        }
        self.quick_match = Some(search);
    }

    /// Leaves the room or the tournament, and gives up every way into another.
    fn leave(&mut self) {
        self.joining.cancel();
        self.resuming.cancel();
        self.wish = None;
        self.is_challenged = false;
        self.quick_match = None;
        self.rooms.leave(&mut self.user);
        self.tournaments.leave(&mut self.user);
        // At once, since the room may be replaced before the loop comes round.
        self.do_chores();
    }

    fn do_chores(&mut self) {
        for notice in self.rooms.do_chores(&mut self.user, &self.endpoint, self.discovery.nearby()) {
            self.publisher.emit(notice);
        }
        for notice in self.tournaments.do_tasks(&mut self.user, &self.endpoint, self.discovery.nearby()) {
            self.publisher.emit(notice);
        }
        // The old room that a launch went back to has answered, so no other is wanted.
        if self.joining.is_active() && self.rooms.is_settled() {
            self.joining.cancel();
        }
        self.rooms.drop_finished(&mut self.user);
        for warning in self.user.store().take_warnings() {
            self.publisher.emit(Event::Warning(warning));
        }
    }

    fn place(&self) -> Place {
        if self.rooms.is_changing() {
            return self.publisher.place().clone();
        }
        let shown = self.publisher.place();
        match self.rooms.place(shown).or_else(|| self.tournaments.place(shown)) {
            Some(place) => place,
            None if self.is_on_the_way() => Place::Joining,
            None => Place::Home,
        }
    }

    fn publish(&mut self) {
        let snapshot = Snapshot {
            nearby: self.discovery.nearby().clone(),
            mail: self.mailer.mail().clone(),
            is_matching: self.quick_match.is_some(),
            place: self.place(),
            ..self.user.snapshot()
        };
        let outlook = self.tournaments.outlook().unwrap_or_else(|| self.rooms.outlook());
        self.publisher.publish(snapshot, outlook, self.tournaments.snapshot(&self.user));
    }

    fn advertise(&mut self) {
        let seeks_room = self.quick_match.is_some() || self.joining.seeks_room(self.discovery.nearby());
        // An app that is joining does not announce itself yet, but one that is resuming wants its twins to hear.
        let place = if self.resuming.is_busy() { &Place::Home } else { self.publisher.place() };
        self.discovery.adapt(place, seeks_room || self.tournaments.is_looking());
        if self.user.settings().appear_offline {
            self.discovery.withdraw();
        } else {
            let hosted = self.rooms.hosted(self.quick_match.is_some());
            let avatar = self.user.settings().avatar();
            let hall = self.tournaments.hall().filter(|hall| !hall.tournament.is_over());
            // So that every version shows a tournament's people as busy.
            let room = self.rooms.current().or(hall.map(|hall| hall.tournament.id()));
            let organised = hall.filter(|hall| hall.is_organiser);
            self.discovery.advertise(self.user.me(), avatar, room, hosted, organised);
        }
    }
}
