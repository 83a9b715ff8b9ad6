//! Peers on perfect links, with a clock that moves only when told to.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use parlor_engine::{
    Fingerprint,
    games::{Level, Thought},
    room::{Chore, Event, Job, Journal, LinkId, Now, Output, Peer, RoundView, Witnessed, wire::Address},
};
use serde_json::Value;

use crate::reading;

const STEP: Duration = Duration::from_millis(50);
/// In simulated time. It is far more than an election, a grace period and a round take together.
const PATIENCE: Duration = Duration::from_mins(20);
const BOT_WORK: u64 = 200;

/// One person's app.
pub(crate) struct App {
    pub(crate) peer: Peer,
    pub(crate) events: Vec<Event>,
    pub(crate) history: Vec<Witnessed>,
    pub(crate) journal: Option<Journal>,
    /// The round as the app first showed it, in the form of [`reading::round`].
    pub(crate) first_shown: Option<Value>,
    address: Address,
    jobs: Vec<Job>,
    answered: Option<RoundView>,
}

pub(crate) struct Frame {
    pub(crate) to: Fingerprint,
    pub(crate) link: LinkId,
    /// `None` ends the link.
    pub(crate) bytes: Option<Arc<[u8]>>,
}

pub(crate) struct Table {
    pub(crate) apps: BTreeMap<Fingerprint, App>,
    pub(crate) now: Now,
    pub(crate) in_flight: VecDeque<Frame>,
    links: BTreeMap<LinkId, [Fingerprint; 2]>,
    links_made: u64,
    /// Who dials whom.
    dials: Vec<(Fingerprint, Fingerprint)>,
}

impl Table {
    pub(crate) fn new(unix_ms: u64) -> Self {
        Self {
            apps: BTreeMap::new(),
            now: Now { elapsed: Duration::ZERO, unix_ms },
            in_flight: VecDeque::new(),
            links: BTreeMap::new(),
            links_made: 0,
            dials: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, who: Fingerprint, address: Address, peer: Peer) {
        let app = App {
            peer,
            events: Vec::new(),
            history: Vec::new(),
            journal: None,
            first_shown: None,
            address,
            jobs: Vec::new(),
            answered: None,
        };
        self.apps.insert(who, app);
        self.feed(who, |_, _| {});
    }

    /// Starts an app again from its journal.
    pub(crate) fn relaunch(&mut self, who: Fingerprint, journal: Journal) {
        let mut people = journal.lobby.players.iter().filter_map(|player| player.person());
        let addresses = people.find(|person| person.fingerprint == who).expect("a member").addresses.clone();
        let peer = Peer::returning(self.now, who.0, who, addresses.clone(), journal);
        self.add(who, addresses[0].clone(), peer);
    }

    /// A link that `to` has accepted, if it is running.
    pub(crate) fn connect(&mut self, from: Fingerprint, address: Address, to: Fingerprint) -> LinkId {
        self.links_made += 1;
        let link = LinkId(self.links_made);
        self.links.insert(link, [from, to]);
        self.feed(to, |peer, now| peer.accept(now, link, from, address));
        link
    }

    /// Gives an app some input, if it is running, and does its chores.
    pub(crate) fn feed(&mut self, who: Fingerprint, input: impl FnOnce(&mut Peer, Now)) {
        let Some(app) = self.apps.get_mut(&who) else { return };
        input(&mut app.peer, self.now);
        let other_end = |link| self.links.get(&link)?.iter().copied().find(|&end| end != who);
        while let Some(chore) = app.peer.poll() {
            match chore {
                Chore::Save(journal) => app.journal = Some(*journal),
                Chore::Forget(_) => app.journal = None,
                Chore::Record(round) => app.history.push(*round),
                Chore::Tell(event) => app.events.push(event),
                Chore::Dial(other, _) => self.dials.push((who, other)),
                Chore::Do(Output::Think(job)) => app.jobs.push(job),
                Chore::Do(Output::StopThinking(ticket)) => app.jobs.retain(|job| job.ticket != ticket),
                Chore::Do(Output::Send(link, bytes)) => {
                    self.in_flight.extend(other_end(link).map(|to| Frame { to, link, bytes: Some(bytes) }));
                }
                Chore::Do(Output::Close(link)) => {
                    self.in_flight.extend(other_end(link).map(|to| Frame { to, link, bytes: None }));
                }
            }
        }
        if app.first_shown.is_none() {
            app.first_shown = app.peer.view().and_then(|view| reading::round(view, &app.events));
        }
    }

    /// Lets time pass, while neither people nor bots make a move.
    pub(crate) fn wait_until(&mut self, what: &str, holds: impl Fn(&App) -> bool) {
        self.run_until(what, holds, |_| {});
    }

    /// Lets time pass, with the easy bot's moves for everyone.
    pub(crate) fn play_until(&mut self, what: &str, holds: impl Fn(&App) -> bool) {
        self.run_until(what, holds, Self::make_moves);
    }

    fn run_until(&mut self, what: &str, holds: impl Fn(&App) -> bool, act: fn(&mut Self)) {
        let limit = self.now.elapsed + PATIENCE;
        self.deliver();
        while !self.apps.values().all(&holds) {
            assert!(self.now.elapsed < limit, "it never came true that {what}");
            act(self);
            self.pass_time();
        }
    }

    fn deliver(&mut self) {
        while let Some(Frame { to, link, bytes }) = self.in_flight.pop_front() {
            match bytes {
                _ if !self.links.contains_key(&link) => {}
                Some(bytes) => self.feed(to, |peer, now| peer.receive(now, link, &bytes)),
                None => {
                    self.links.remove(&link);
                    self.feed(to, |peer, now| peer.disconnect(now, link));
                }
            }
        }
    }

    fn pass_time(&mut self) {
        self.now.elapsed += STEP;
        self.now.unix_ms += STEP.as_millis() as u64;
        for (link, ends) in self.links.clone() {
            if ends.iter().all(|end| self.apps.contains_key(end)) {
                for end in ends {
                    self.feed(end, |peer, now| peer.heard(now, link));
                }
            }
        }
        for (from, to) in std::mem::take(&mut self.dials) {
            let address = self.apps[&from].address.clone();
            let link = if self.apps.contains_key(&to) { Some(self.connect(from, address, to)) } else { None };
            self.feed(from, |peer, now| peer.dialled(now, to, link));
        }
        for who in self.everyone() {
            self.feed(who, Peer::wake);
        }
        self.deliver();
    }

    fn make_moves(&mut self) {
        for who in self.everyone() {
            let mut thought = Thought::new(self.now.unix_ms, BOT_WORK);
            let app = self.apps.get_mut(&who).expect("it is running");
            let jobs = std::mem::take(&mut app.jobs);
            let turn = app.peer.view().and_then(|view| view.playing()).filter(|round| round.is_my_turn());
            let turn = turn.filter(|_| app.peer.trouble().is_none());
            let new_turn = turn.filter(|&round| app.answered.as_ref() != Some(round));
            let request =
                new_turn.and_then(|round| round.request(round.view.think(Level::Easy, &mut thought)?));
            app.answered = turn.cloned();
            if let Some(request) = request {
                self.feed(who, |peer, now| peer.request(now, &request));
            }
            for job in jobs {
                let action = job.view.think(Level::Easy, &mut Thought::new(job.seed, BOT_WORK));
                self.feed(who, |peer, now| peer.decided(now, job.ticket, action));
            }
            self.deliver();
        }
    }

    pub(crate) fn everyone(&self) -> Vec<Fingerprint> {
        self.apps.keys().copied().collect()
    }
}

impl App {
    pub(crate) fn has_finished(&self, number: u32) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Finished { round, .. } if *round == number))
    }
}
