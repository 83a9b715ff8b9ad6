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
    disk::{Backlog, Disk},
    ms, person,
    story::Story,
    witness::Witness,
};
use crate::{
    games::{Action, Level, Rules, Thought},
    protocol::{Extension, Features, Frame, Hello, Manage, Password, Reply, Report, Request},
    room::{
        Chore, Event, Journal, LinkId, Now, Output, Peer, Plan, Policy, RoomId, RoomView, Ticket, Tint,
        Trouble,
    },
    text::{Name, Title},
};

/// How long a link outlives its last packet. It is the lower of its two ends' values.
const LINK_LIFE: Duration = Duration::from_secs(12);
const RELEASE_1_LINK_LIFE: Duration = Duration::from_millis(2_400);
const DIAL_TIME: Duration = Duration::from_secs(3);
/// A guest whose host is silent for this long finds out whether its port is closed.
const PROBE_AFTER: Duration = Duration::from_millis(300);
/// Keep-alives come this often, and people look at their screens.
const SWEEP: Duration = Duration::from_millis(100);
pub(super) const GRACE: Duration = Duration::from_secs(6);

/// Faults that a real app must not have, to show that the checks can fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bug {
    AcknowledgesWithoutKeeping,
    JournalLags,
    SharesGoToEveryone,
    /// Nobody can tell another what has become of them, so no side finds its people.
    ReportsAreLost,
    /// A round is recorded under the room that the app is in, not the one in which it ended.
    RoundsAreMisfiled,
    /// A host's welcome leaves out the rounds that the member missed.
    MissedRoundsAreLost,
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) version: Version,
    pub(super) app: Option<Box<dyn App>>,
    pub(super) disk: Disk,
    pub(super) events: Vec<Event>,
    /// Its player has left for good, though its app may still be seeing the room off.
    pub(super) has_left: bool,
    /// Makes no moves.
    pub(super) is_idle: bool,
    lagging: Option<Box<Journal>>,
    backlog: Backlog,
    is_paused: bool,
    /// The whole computer is off, so nothing says that its port is closed.
    is_off: bool,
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
    pub(super) story: Story,
    time: Duration,
    next_sweep: Duration,
    links: BTreeMap<LinkId, Link>,
    blocked: BTreeSet<(usize, usize)>,
    /// With the node and the life that each is for.
    agenda: BTreeMap<(Duration, u64), (usize, u32, Due)>,
    serial: u64,
    /// Whether people join the larger side when they are offered it, as a headless app does.
    pub(super) sides_merge: bool,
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

    pub(super) fn journal(&self) -> &Journal {
        self.disk.journal.as_ref().unwrap()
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
            story: Story::default(),
            time: Duration::ZERO,
            next_sweep: SWEEP,
            links: BTreeMap::new(),
            blocked: BTreeSet::new(),
            agenda: BTreeMap::new(),
            serial: 0,
            sides_merge: true,
            next_rules: None,
            bug,
        };
        let policy = Policy { grace: GRACE, ..Policy::default() };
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
        self.nodes[node].has_left = false;
        self.nodes[node].is_off = false;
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
        let stored = self.nodes[node].disk.read();
        self.start(node, Start::Join { hello, link, host: key(host), answer: &answer, stored });
        self.feed(node, Input::Heard(link));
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
        self.feed(to, Input::Heard(link));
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

    /// Has a running app of today's do something that release 1 cannot.
    pub(super) fn with_peer(&mut self, node: usize, act: impl FnOnce(&mut Peer, Now)) {
        let (now, is_paused) = (self.now(), self.nodes[node].is_paused);
        if let Some(peer) = self.peer(node).filter(|_| !is_paused) {
            act(peer, now);
            self.do_chores(node);
        }
    }

    pub(super) fn room(&self, node: usize) -> Option<RoomId> {
        self.nodes[node].app.as_ref().map(|app| app.room())
    }

    /// Those whose apps run, and who have not left.
    pub(super) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].app.is_some() && !self.nodes[node].has_left)
    }

    /// The latest, if there are several.
    pub(super) fn host(&self) -> Option<usize> {
        let terms = self.present().filter_map(|node| Some((self.nodes[node].app.as_ref()?.term()?, node)));
        terms.max().map(|(_, node)| node)
    }

    pub(super) fn request(&mut self, node: usize, request: Request) {
        self.feed(node, Input::Request(&request));
    }

    /// Whether the node's app sent it.
    pub(super) fn extend(&mut self, node: usize, key: &str, body: &impl Serialize) -> bool {
        let mut is_sent = false;
        self.with_peer(node, |peer, now| {
            is_sent = peer.request_extension(now, &Extension::new(key, body).unwrap())
        });
        is_sent
    }

    /// As its version's node does it.
    pub(super) fn leave(&mut self, node: usize) {
        let own = &mut self.nodes[node];
        if own.app.is_none() || own.is_paused {
            return;
        }
        own.has_left = true;
        self.witness.leavers.insert(node);
        if own.version.is_release_1() {
            self.request(node, Request::Leave);
        } else {
            self.with_peer(node, Peer::leave);
        }
    }

    /// Like a crash, but nobody can tell it from a cut.
    pub(super) fn switch_off(&mut self, node: usize) {
        self.crash(node);
        self.nodes[node].is_off = true;
    }

    /// The app dies, and its computer lives.
    pub(super) fn crash(&mut self, node: usize) {
        self.tell(format_args!("{node} crashes"));
        let Node { version, disk, life, is_idle, events, .. } = std::mem::take(&mut self.nodes[node]);
        self.nodes[node] = Node { version, disk, life: life + 1, is_idle, events, ..Node::default() };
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
        self.wake_up(node);
        if self.nodes[node].app.is_none()
            && let Some(journal) = self.nodes[node].disk.read()
        {
            self.start(node, Start::Return(journal));
        }
    }

    /// Like the real node, it blames nobody for a silence that it slept through.
    pub(super) fn wake_up(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].is_paused) && !self.nodes[node].version.is_release_1() {
            let is_open = |link: &Link| (0..2).any(|side| link.nodes[side] == node && link.is_open[side]);
            let open: Vec<_> =
                self.links.iter().filter(|(_, link)| is_open(link)).map(|(&id, _)| id).collect();
            for link in open {
                self.feed(node, Input::Heard(link));
            }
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

    /// Ends every fault, but the dead stay dead.
    pub(super) fn calm(&mut self) {
        self.tell(format_args!("the faults end"));
        self.heal_network();
        for node in 0..self.nodes.len() {
            self.nodes[node].doom = None;
            self.nodes[node].disk.delay = Duration::ZERO;
            self.wake_up(node);
        }
    }

    pub(super) fn heal(&mut self) {
        self.calm();
        for node in 0..self.nodes.len() {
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
        let Node { app: Some(app), backlog, disk, .. } = &mut self.nodes[node] else { return };
        let room = app.room();
        if let Some(term) = app.term() {
            self.witness.hosts(node, room, term);
        }
        while let Some(chore) = app.poll() {
            backlog.push(self.time, disk, room, chore);
        }
        while let Some((room, chore)) = self.nodes[node].backlog.pop(self.time) {
            match &mut self.nodes[node].doom {
                Some(0) => return self.crash(node),
                Some(left) => *left -= 1,
                None => {}
            }
            self.do_chore(node, room, chore);
        }
        let own = &self.nodes[node];
        if own.backlog.deadline().is_none() && own.app.as_ref().is_some_and(|app| app.is_done()) {
            self.nodes[node].app = None;
        }
        self.tell_if_changed(node);
    }

    fn do_chore(&mut self, node: usize, room: RoomId, chore: Chore) {
        self.tell_chore(node, &chore);
        self.witness.is_in(node, room);
        let own = &mut self.nodes[node];
        if let Chore::Save(journal) = &chore {
            self.witness.saved(node, journal);
        }
        match chore {
            Chore::Save(journal) if self.bug == Some(Bug::JournalLags) => {
                own.disk.journal = own.lagging.replace(journal.clone()).or(Some(journal))
            }
            Chore::Save(journal) => own.disk.journal = Some(journal),
            Chore::Record(round) => {
                if own.has_left && round.room == room {
                    self.witness.endings.add(room, &round.info);
                }
                let filed_under = if self.bug == Some(Bug::RoundsAreMisfiled) { room } else { round.room };
                own.disk.history.insert((filed_under, round.info.number));
            }
            Chore::Forget(room) => own.disk.forget(room),
            Chore::Do(Output::Send(link, bytes)) => self.post(node, link, Some(bytes)),
            Chore::Do(Output::Close(link)) => self.post(node, link, None),
            Chore::Do(Output::Think(job)) => {
                let action = job.view.think(Level::Easy, &mut Thought::new(job.seed, 1));
                self.schedule(node, job.pace / 4, Due::Decision(job.ticket, action));
            }
            Chore::Do(Output::StopThinking(_)) => {}
            Chore::Dial(peer, _) => {
                self.schedule(node, ms(3), Due::Dial { to: node_of(peer), gives_up: self.time + DIAL_TIME })
            }
            Chore::Tell(event) => {
                if own.disk.journal.as_ref().is_none_or(|journal| !journal.is_adjourned) {
                    self.witness.shown(node, room, &event);
                }
                own.events.push(event);
            }
        }
    }

    fn post(&mut self, node: usize, id: LinkId, bytes: Option<Arc<[u8]>>) {
        let Some(link) = self.links.get_mut(&id) else { return };
        let side = usize::from(link.nodes[1] == node);
        if link.is_open[side] {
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
            Some(Some(bytes)) if self.bug == Some(Bug::ReportsAreLost) && Report::read(&bytes).is_some() => {}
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
            (Some(Bug::MissedRoundsAreLost), Reply::Welcome { you, update, .. }) => {
                let welcome = Reply::Welcome { you: *you, missed: Vec::new(), update: update.clone() };
                self.feed(node, Input::Receive(link, &frame::encode(&welcome)));
                return true;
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
            let (node, other) = (link.nodes[side], link.nodes[1 - side]);
            let is_old = link.nodes.iter().any(|&end| self.nodes[end].version.is_release_1());
            let silence = self.time - link.heard[side];
            if !link.is_open[side] || self.nodes[node].is_paused {
                continue;
            } else if silence >= if is_old { RELEASE_1_LINK_LIFE } else { LINK_LIFE } {
                self.links.get_mut(&id).unwrap().is_open[side] = false;
                self.feed(node, Input::Disconnect(id));
            } else if self.carries(other, node) && link.is_open[1 - side] {
                self.links.get_mut(&id).unwrap().heard[side] = self.time;
                self.feed(node, Input::Heard(id));
            } else if silence >= PROBE_AFTER && self.refuses(node, other) {
                self.with_peer(node, |peer, now| peer.host_crashed(now, id));
            }
            while self.rng.random_ratio(9, 10) && self.deliver(id, side) {}
        }
        for node in 0..self.nodes.len() {
            self.play(node);
        }
    }

    /// Whether `to` answers a packet by saying that its port is closed.
    fn refuses(&self, from: usize, to: usize) -> bool {
        self.nodes[to].app.is_none()
            && !self.nodes[to].is_off
            && self.carries(from, to)
            && self.carries(to, from)
    }

    fn play(&mut self, node: usize) {
        if self.nodes[node].has_left {
            return;
        }
        // Now and then, so that some do it in mid-round and some after it.
        if self.sides_merge && self.rng.random_ratio(1, 8) {
            self.with_peer(node, Peer::join_other_side);
        }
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
                let own = Some(&self.nodes[node]).filter(|own| !own.is_paused)?;
                Some((own.app.as_ref()?.deadline().into_iter().chain(own.backlog.deadline()).min()?, node))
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
                self.feed(node, Input::Heard(link));
            }
            Due::Dial { to, gives_up } if self.time >= gives_up => {
                self.feed(node, Input::Dialled(key(to), None))
            }
            Due::Dial { .. } => self.schedule(node, SWEEP * 3, due),
        }
    }
}
