//! Computers, links and a clock. Links behave like QUIC: in order, without loss, and given up after
//! a silence.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use parlor_net::{Fingerprint, frame};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::Serialize;

use super::{
    app::{App, Input, Start, Version},
    ms, person,
    witness::Witness,
};
use crate::{
    games::{Action, Level, Rules, Thought},
    protocol::{Extension, Features, Frame, Hello, Manage, Password, Reply, Request},
    room::{
        Chore, Event, Journal, LinkId, Now, Output, Peer, Plan, Policy, RoomView, Ticket, Tint, Trouble,
        codec,
    },
    text::{Name, Title},
};

const SILENCE: Duration = Duration::from_millis(2_400);
const SWEEP: Duration = Duration::from_millis(100);

/// Faults that a real app must not have, to show that the checks can fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bug {
    AcknowledgesWithoutKeeping,
    JournalLags,
    SharesGoToEveryone,
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) version: Version,
    pub(super) app: Option<Box<dyn App>>,
    pub(super) disk: Option<Box<Journal>>,
    pub(super) events: Vec<Event>,
    pub(super) history: BTreeSet<u32>,
    /// Makes no moves.
    pub(super) is_idle: bool,
    lagging: Option<Box<Journal>>,
    is_paused: bool,
    /// Crashes after this many more chores, perhaps between two that belong together.
    doom: Option<u32>,
    life: u32,
    acts_at: Duration,
}

/// Side 0 dialled.
struct Link {
    nodes: [usize; 2],
    is_open: [bool; 2],
    /// To each side; `None` is a goodbye.
    queues: [VecDeque<Option<Arc<[u8]>>>; 2],
    heard: [Duration; 2],
}

enum Due {
    Delivery(LinkId, usize),
    Dial { to: usize, gives_up: Duration },
    Decision(Ticket, Option<Action>),
}

pub(super) struct World {
    rng: ChaCha8Rng,
    pub(super) nodes: Vec<Node>,
    pub(super) witness: Witness,
    time: Duration,
    next_sweep: Duration,
    links: BTreeMap<LinkId, Link>,
    blocked: BTreeSet<(usize, usize)>,
    /// With the node and the life that each is for.
    agenda: BTreeMap<(Duration, u64), (usize, u32, Due)>,
    serial: u64,
    /// The one who has left for good.
    pub(super) leaver: Option<usize>,
    /// What the table has agreed to play next.
    pub(super) next_rules: Option<Rules>,
    bug: Option<Bug>,
}

pub(super) fn key(node: usize) -> Fingerprint {
    Fingerprint([node as u8; 32])
}

pub(super) fn node_of(key: Fingerprint) -> usize {
    key.0[0].into()
}

pub(super) fn hello(node: usize) -> Hello {
    Hello {
        password: Password::new("sesame"),
        ..Hello::new(Name::new(&format!("P{node}")), Tint::PALETTE[0])
    }
}

impl Node {
    pub(super) fn hello(&self, node: usize) -> Hello {
        self.version.hello(hello(node))
    }

    /// As the store would give it back.
    fn stored(&self) -> Option<Box<Journal>> {
        Some(Box::new(codec::decode_journal(&codec::encode_journal(self.disk.as_ref()?)).unwrap()))
    }
}

impl World {
    /// Node 0 hosts, and the others have joined.
    pub(super) fn new(rules: Rules, people: usize) -> Self {
        Self::of(1, rules, &vec![Version::Today; people], None)
    }

    pub(super) fn of(seed: u64, rules: Rules, versions: &[Version], bug: Option<Bug>) -> Self {
        let mut world = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            nodes: versions.iter().map(|&version| Node { version, ..Node::default() }).collect(),
            witness: Witness::default(),
            time: Duration::ZERO,
            next_sweep: SWEEP,
            links: BTreeMap::new(),
            blocked: BTreeSet::new(),
            agenda: BTreeMap::new(),
            serial: 0,
            leaver: None,
            next_rules: None,
            bug,
        };
        let policy = Policy { grace: ms(4_000), ..Policy::default() };
        let plan = Plan { title: Title::new("Den"), rules, password: hello(0).password, bots: 0, policy };
        world.start(0, Start::Open(world.nodes[0].hello(0), &plan));
        for node in 1..versions.len() {
            world.join(node, 0);
        }
        world
    }

    /// A computer whose app is not running yet.
    pub(super) fn add_node(&mut self, version: Version) -> usize {
        self.nodes.push(Node { version, is_idle: self.nodes[0].is_idle, ..Node::default() });
        self.nodes.len() - 1
    }

    pub(super) fn set_idle(&mut self, is_idle: bool) {
        for node in &mut self.nodes {
            node.is_idle = is_idle;
        }
    }

    fn start(&mut self, node: usize, start: Start<'_>) {
        self.nodes[node].app =
            self.nodes[node].version.start(self.now(), self.rng.random(), key(node), start);
        self.do_chores(node);
    }

    pub(super) fn now(&self) -> Now {
        Now { elapsed: self.time, unix_ms: self.time.as_millis() as u64 }
    }

    pub(super) fn join(&mut self, node: usize, host: usize) {
        self.witness.forget(node);
        let hello = self.nodes[node].hello(node);
        let (link, answer) = self.call(node, host, &hello);
        let stored = self.nodes[node].stored();
        self.start(node, Start::Join { hello, link, host: key(host), answer: &answer, stored });
    }

    /// Opens a link, says hello, and takes the first frame that comes back.
    pub(super) fn call(&mut self, node: usize, callee: usize, hello: &Hello) -> (LinkId, Arc<[u8]>) {
        let link = self.connect(node, callee);
        self.feed(callee, Input::Receive(link, &frame::encode(hello)));
        (link, self.links.get_mut(&link).unwrap().queues[0].pop_front().unwrap().unwrap())
    }

    pub(super) fn connect(&mut self, from: usize, to: usize) -> LinkId {
        self.serial += 1;
        let link = LinkId(self.serial);
        self.links.insert(
            link,
            Link { nodes: [from, to], is_open: [true; 2], queues: Default::default(), heard: [self.time; 2] },
        );
        self.feed(to, Input::Accept(link, key(from)));
        link
    }

    pub(super) fn is_open(&self, link: LinkId) -> bool {
        self.links.get(&link).is_some_and(|link| link.is_open == [true; 2])
    }

    pub(super) fn view(&self, node: usize) -> Option<Arc<RoomView>> {
        self.nodes[node].app.as_ref()?.view()
    }

    pub(super) fn trouble(&self, node: usize) -> Option<Trouble> {
        self.nodes[node].app.as_ref()?.trouble()
    }

    /// `None` unless today's version is running there.
    pub(super) fn peer(&mut self, node: usize) -> Option<&mut Peer> {
        self.nodes[node].app.as_mut()?.peer()
    }

    /// The latest, if there are several.
    pub(super) fn host(&self) -> Option<usize> {
        (0..self.nodes.len())
            .filter_map(|node| Some((self.nodes[node].app.as_ref()?.term()?, node)))
            .max()
            .map(|(_, node)| node)
    }

    pub(super) fn request(&mut self, node: usize, request: Request) {
        self.feed(node, Input::Request(&request));
    }

    /// Whether the node's app sent it.
    pub(super) fn extend(&mut self, node: usize, key: &str, body: &impl Serialize) -> bool {
        let (now, is_paused) = (self.now(), self.nodes[node].is_paused);
        let Some(peer) = self.peer(node).filter(|_| !is_paused) else { return false };
        let is_sent = peer.request_extension(now, &Extension::new(key, body).unwrap());
        self.do_chores(node);
        is_sent
    }

    /// One person at most leaves in a run, and only while they have a host or are one.
    pub(super) fn leave_once(&mut self, node: usize) {
        let own = &self.nodes[node];
        let is_in_room = own.app.as_ref().is_some_and(|app| app.has_link_to_host() || app.term().is_some());
        if self.leaver.is_none() && self.nodes.len() > 2 && is_in_room && !own.is_paused && own.doom.is_none()
        {
            self.leaver = Some(node);
            self.request(node, Request::Leave);
        }
    }

    pub(super) fn crash(&mut self, node: usize) {
        let Node { version, disk, life, is_idle, events, history, .. } =
            std::mem::take(&mut self.nodes[node]);
        self.nodes[node] =
            Node { version, disk, life: life + 1, is_idle, events, history, ..Node::default() };
        self.witness.forget(node);
        for link in self.links.values_mut() {
            for side in
                (0..2).filter(|&side| link.nodes[side] == node && link.is_open[side]).collect::<Vec<_>>()
            {
                link.is_open[side] = false;
                let sent = self.rng.random_range(0..=link.queues[1 - side].len());
                link.queues[1 - side].truncate(sent);
            }
        }
    }

    pub(super) fn doom(&mut self, node: usize) {
        self.nodes[node].doom = Some(self.rng.random_range(0..40));
    }

    pub(super) fn restart(&mut self, node: usize) {
        self.nodes[node].is_paused = false;
        if self.nodes[node].app.is_none()
            && let Some(journal) = self.nodes[node].stored()
        {
            self.start(node, Start::Return(journal));
        }
    }

    pub(super) fn pause(&mut self, node: usize) {
        self.nodes[node].is_paused = true;
    }

    pub(super) fn block(&mut self, from: usize, to: usize) {
        self.blocked.insert((from, to));
    }

    pub(super) fn isolate(&mut self, node: usize) {
        self.blocked.extend((0..self.nodes.len()).flat_map(|other| [(node, other), (other, node)]));
    }

    pub(super) fn heal_network(&mut self) {
        self.blocked.clear();
    }

    pub(super) fn heal(&mut self) {
        self.heal_network();
        for node in 0..self.nodes.len() {
            self.nodes[node].doom = None;
            self.restart(node);
        }
    }

    fn carries(&self, from: usize, to: usize) -> bool {
        !self.blocked.contains(&(from, to)) && !self.nodes[from].is_paused && !self.nodes[to].is_paused
    }

    fn schedule(&mut self, node: usize, delay: Duration, due: Due) {
        self.serial += 1;
        self.agenda.insert((self.time + delay, self.serial), (node, self.nodes[node].life, due));
    }

    /// Gives a running node some input, and does its chores.
    pub(super) fn feed(&mut self, node: usize, input: Input<'_>) {
        let (now, own) = (self.now(), &mut self.nodes[node]);
        if let Some(app) = own.app.as_mut().filter(|_| !own.is_paused) {
            app.feed(now, input);
            self.do_chores(node);
        }
    }

    fn do_chores(&mut self, node: usize) {
        if let Some(term) = self.nodes[node].app.as_ref().and_then(|app| app.term()) {
            self.witness.hosts(node, term);
        }
        while let Some(chore) = self.nodes[node].app.as_mut().and_then(|app| app.poll()) {
            match &mut self.nodes[node].doom {
                Some(0) => return self.crash(node),
                Some(left) => *left -= 1,
                None => {}
            }
            self.do_chore(node, chore);
        }
        if self.nodes[node].app.as_ref().is_some_and(|app| app.is_done()) {
            self.nodes[node].app = None;
        }
    }

    fn do_chore(&mut self, node: usize, chore: Chore) {
        let own = &mut self.nodes[node];
        if let Chore::Save(journal) = &chore {
            self.witness.saved(node, journal);
        }
        match chore {
            Chore::Save(journal) if self.bug == Some(Bug::JournalLags) => {
                own.disk = own.lagging.replace(journal.clone()).or(Some(journal))
            }
            Chore::Save(journal) => own.disk = Some(journal),
            Chore::Record(round) => _ = own.history.insert(round.info.number),
            Chore::Forget(_) => own.disk = None,
            Chore::Do(Output::Send(link, bytes)) => self.post(node, link, Some(bytes)),
            Chore::Do(Output::Close(link)) => self.post(node, link, None),
            Chore::Do(Output::Think(job)) => {
                let action = job.view.think(Level::Easy, &mut Thought::new(job.seed, 1));
                self.schedule(node, job.pace / 4, Due::Decision(job.ticket, action));
            }
            Chore::Do(Output::StopThinking(_)) => {}
            Chore::Dial(peer, _) => {
                self.schedule(node, ms(3), Due::Dial { to: node_of(peer), gives_up: self.time + SILENCE })
            }
            Chore::Tell(event) => {
                if own.disk.as_ref().is_none_or(|journal| !journal.is_adjourned) {
                    self.witness.shown(node, &event);
                }
                own.events.push(event);
            }
        }
    }

    fn post(&mut self, node: usize, id: LinkId, bytes: Option<Arc<[u8]>>) {
        let Some(link) = self.links.get_mut(&id) else { return };
        let side = usize::from(link.nodes[1] == node);
        if link.is_open[side] {
            if side == 1
                && let Some(Ok(Frame::Message(reply))) = bytes.as_deref().map(Frame::from_host)
            {
                self.witness.sent(node, &reply);
            }
            link.is_open[side] = bytes.is_some();
            link.queues[1 - side].push_back(bytes);
            let (to, slowest) =
                (link.nodes[1 - side], if self.rng.random_ratio(1, 30) { 150_000 } else { 3_000 });
            let delay = Duration::from_micros(self.rng.random_range(100..slowest));
            self.schedule(to, delay, Due::Delivery(id, 1 - side));
        }
    }

    /// False if there was nothing that could be delivered.
    fn deliver(&mut self, id: LinkId, side: usize) -> bool {
        let open = self
            .links
            .get(&id)
            .filter(|link| link.is_open[side] && self.carries(link.nodes[1 - side], link.nodes[side]));
        let Some(nodes) = open.map(|link| link.nodes) else { return false };
        let (node, link) = (nodes[side], self.links.get_mut(&id).unwrap());
        match link.queues[side].pop_front() {
            None => return false,
            Some(None) => {
                link.is_open[side] = false;
                self.feed(node, Input::Disconnect(id));
            }
            Some(Some(bytes)) if side == 0 && self.intercepts(node, id, &bytes) => {}
            Some(Some(bytes)) => {
                if let Ok(hello) = frame::decode(&bytes) {
                    self.witness.asked(nodes[0], &hello);
                }
                self.feed(node, Input::Receive(id, &bytes));
            }
        }
        true
    }

    /// Shows a reply to the witness. True if a planted bug takes it.
    fn intercepts(&mut self, node: usize, link: LinkId, bytes: &[u8]) -> bool {
        let Frame::Message(reply) = Frame::from_host(bytes).unwrap() else { return false };
        self.witness.received(node, &reply);
        match (self.bug, &reply) {
            (Some(Bug::SharesGoToEveryone), Reply::Share(_)) => {
                for other in 0..self.nodes.len() {
                    self.witness.received(other, &reply);
                }
            }
            (Some(Bug::AcknowledgesWithoutKeeping), Reply::Copy(copy))
                if copy.label.stamp.step > 20 && self.rng.random() =>
            {
                self.post(node, link, Some(frame::encode(&Request::Holds(copy.label.stamp.step)).into()));
                return true;
            }
            _ => {}
        }
        false
    }

    fn sweep(&mut self) {
        self.links.retain(|_, link| link.is_open != [false; 2]);
        for (id, side) in self.links.keys().flat_map(|&id| [(id, 0), (id, 1)]).collect::<Vec<_>>() {
            let link = &self.links[&id];
            let (node, is_carried) = (link.nodes[side], self.carries(link.nodes[1 - side], link.nodes[side]));
            if !link.is_open[side] || self.nodes[node].is_paused {
                continue;
            } else if self.time >= link.heard[side] + SILENCE {
                self.links.get_mut(&id).unwrap().is_open[side] = false;
                self.feed(node, Input::Disconnect(id));
            } else if is_carried && link.is_open[1 - side] {
                self.links.get_mut(&id).unwrap().heard[side] = self.time;
                self.feed(node, Input::Heard(id));
            }
            while self.rng.random_ratio(9, 10) && self.deliver(id, side) {}
        }
        for node in 0..self.nodes.len() {
            self.play(node);
        }
    }

    fn play(&mut self, node: usize) {
        let own = &self.nodes[node];
        let is_playing = !own.is_idle && own.acts_at <= self.time && self.trouble(node).is_none();
        let Some(view) = self.view(node).filter(|_| is_playing) else { return };
        let Some(request) = person::wish(&view, self.next_rules.as_ref(), &mut self.rng) else { return };
        self.nodes[node].acts_at = self.time + ms(self.rng.random_range(0..300));
        if let Request::Manage(Manage::SetRules(rules)) = &request {
            self.next_rules = None;
            // An older host has no such rules to choose.
            if !self.nodes[node].hello(node).features().cover(&Features::of_rules(rules)) {
                return;
            }
        }
        self.request(node, request);
    }

    /// Fails if that takes more than ten minutes.
    pub(super) fn pass_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let end = self.time + Duration::from_mins(10);
        while !holds(self) {
            assert!(self.time < end, "it never came to pass: {}", self.describe());
            self.pass(ms(50));
        }
    }

    pub(super) fn pass(&mut self, time: Duration) {
        let end = self.time + time;
        loop {
            let wake = |node: usize| {
                Some((
                    self.nodes[node].app.as_ref().filter(|_| !self.nodes[node].is_paused)?.deadline()?,
                    node,
                ))
            };
            let wake = (0..self.nodes.len()).filter_map(wake).min();
            let planned = self.agenda.first_key_value().map(|(&(at, _), _)| at);
            let next = planned.into_iter().chain(wake.map(|(at, _)| at)).fold(self.next_sweep, Duration::min);
            self.time = next.min(end).max(self.time);
            if next > end {
                return;
            } else if let Some((_, node)) = wake.filter(|&(at, _)| at == next) {
                self.feed(node, Input::Wake);
            } else if planned == Some(next) {
                let (_, (node, life, due)) = self.agenda.pop_first().unwrap();
                if self.nodes[node].life == life {
                    self.happen(node, due);
                }
            } else {
                self.next_sweep += SWEEP;
                self.sweep();
            }
        }
    }

    fn happen(&mut self, node: usize, due: Due) {
        match due {
            _ if self.nodes[node].is_paused => self.schedule(node, SWEEP * 5, due),
            Due::Delivery(link, side) => drop(self.deliver(link, side)),
            Due::Decision(ticket, action) => self.feed(node, Input::Decided(ticket, action)),
            Due::Dial { to, .. }
                if self.carries(node, to) && self.carries(to, node) && self.nodes[to].app.is_some() =>
            {
                let link = self.connect(node, to);
                self.feed(node, Input::Dialled(key(to), Some(link)));
            }
            Due::Dial { to, gives_up } if self.time >= gives_up => {
                self.feed(node, Input::Dialled(key(to), None))
            }
            Due::Dial { .. } => self.schedule(node, SWEEP * 3, due),
        }
    }
}
