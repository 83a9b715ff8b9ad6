//! Computers and a clock: apps start, take input, do their chores and crash.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parlor_net::Fingerprint;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::Serialize;

use super::{
    app::{App, Input, Start, Version},
    bugs::Bug,
    disk::{Backlog, Disk},
    ms,
    network::Network,
    person,
    scorer::Scorer,
    story::Story,
    witness::Witness,
};
use crate::{
    games::{Action, Level, Rules, Thought},
    protocol::{Extension, Features, Hello, Manage, Password, Request, phone_fingerprint},
    room::{
        Chore, Event, Journal, LinkId, Notice, Now, Output, Peer, Plan, Policy, RoomId, RoomView, Task,
        Ticket, Tint, Trouble,
    },
    text::{Name, Title},
};

const DIAL_TIME: Duration = Duration::from_secs(3);
/// Keep-alives come this often, and people look at their screens.
const SWEEP: Duration = Duration::from_millis(100);
pub(super) const GRACE: Duration = Duration::from_secs(6);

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
    /// Comes in to watch, and never asks for a seat.
    pub(super) only_watches: bool,
    /// Has a phone's fingerprint, and does not know the password.
    pub(super) is_phone: bool,
    lagging: Option<Box<Journal>>,
    backlog: Backlog,
    pub(super) is_paused: bool,
    /// The whole computer is off, so nothing says that its port is closed.
    pub(super) is_off: bool,
    /// Crashes after this many more chores, perhaps between two that belong together.
    doom: Option<u32>,
    life: u32,
    acts_at: Duration,
}

pub(super) enum Due {
    Delivery(LinkId, usize),
    Dial { to: usize, gives_up: Duration },
    Decision(Ticket, Option<Action>),
}

pub(super) struct World {
    pub(super) rng: ChaCha8Rng,
    pub(super) nodes: Vec<Node>,
    pub(super) witness: Witness,
    pub(super) scorer: Scorer,
    pub(super) story: Story,
    pub(super) time: Duration,
    next_sweep: Duration,
    pub(super) network: Network,
    /// With the node and the life that each is for.
    agenda: BTreeMap<(Duration, u64), (usize, u32, Due)>,
    serial: u64,
    /// Whether people join the larger side when they are offered it, as a headless app does.
    pub(super) sides_merge: bool,
    /// Whether people resign now and then.
    pub(super) is_hasty: bool,
    /// What the table has agreed to play next.
    pub(super) next_rules: Option<Rules>,
    pub(super) bug: Option<Bug>,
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

pub(super) fn plan(rules: Rules) -> Plan {
    let policy = Policy { grace: GRACE, ..Policy::default() };
    Plan { title: Title::new("Den"), rules, password: hello(0).password, bots: 0, policy }
}

impl Node {
    pub(super) fn hello(&self, node: usize) -> Hello {
        let password = if self.is_phone { Password::default() } else { hello(node).password };
        self.version.hello(Hello { watch: self.only_watches, password, ..hello(node) })
    }

    pub(super) fn key(&self, node: usize) -> Fingerprint {
        let mut key = if self.is_phone { phone_fingerprint(&[]) } else { key(node) };
        key.0[0] = node as u8;
        key
    }

    /// Whether any chore still waits for the disk.
    pub(super) fn is_writing(&self) -> bool {
        self.backlog.deadline().is_some()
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
        Self::of_plan(seed, &plan(rules), versions, bug)
    }

    pub(super) fn of_plan(seed: u64, plan: &Plan, versions: &[Version], bug: Option<Bug>) -> Self {
        let mut world = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            nodes: versions.iter().map(|&version| Node { version, ..Node::default() }).collect(),
            witness: Witness::default(),
            scorer: Scorer::default(),
            story: Story::default(),
            time: Duration::ZERO,
            next_sweep: SWEEP,
            network: Network::default(),
            agenda: BTreeMap::new(),
            serial: 0,
            sides_merge: true,
            is_hasty: false,
            next_rules: None,
            bug,
        };
        world.start(0, Start::Open(world.nodes[0].hello(0), plan));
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
        self.scorer.forget(node);
        self.nodes[node].has_left = false;
        self.nodes[node].is_off = false;
        let me = self.nodes[node].key(node);
        self.nodes[node].app = self.nodes[node].version.start(self.now(), self.rng.random(), me, start);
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
        self.scorer.note_request(&request);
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
        let Node { version, disk, life, is_idle, only_watches, is_phone, events, .. } =
            std::mem::take(&mut self.nodes[node]);
        self.nodes[node] = Node {
            version,
            disk,
            life: life + 1,
            is_idle,
            only_watches,
            is_phone,
            events,
            ..Node::default()
        };
        self.witness.forget(node);
        self.network.cut_links_of(node, &mut self.rng);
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
            for link in self.network.links_of(node) {
                self.feed(node, Input::Heard(link));
            }
        }
    }

    pub(super) fn pause(&mut self, node: usize) {
        self.nodes[node].is_paused = true;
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

    pub(super) fn schedule(&mut self, node: usize, delay: Duration, due: Due) {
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
        let Node { app: Some(app), backlog, disk, has_left, only_watches, version, .. } =
            &mut self.nodes[node]
        else {
            return;
        };
        let room = app.room();
        if let Some(term) = app.term() {
            self.witness.hosts(node, room, term);
            if version.is_release_1() {
                self.scorer.note_release_1_host();
            }
        }
        let mut notices = Vec::new();
        while let Some(task) = app.poll() {
            if let Task::Tell(notice) = &task
                && !matches!(notice, Notice::Event(Event::Moved { .. }))
            {
                notices.push(notice.clone());
            }
            let Some(chore) = task.into_chore() else { continue };
            // Before the chores, since a leaver may crash after telling its opponent and before recording.
            if let Chore::Record(round) = &chore
                && *has_left
                && round.room == room
            {
                self.witness.endings.add(room, &round.info);
            }
            backlog.push(self.time, disk, room, chore);
        }
        // A leaver's last update comes without the room's extension state.
        if let Some(view) = app.view().filter(|_| !*has_left) {
            self.scorer.shown(node, &view, &notices);
            assert!(!*only_watches || view.my_seat().is_none(), "node {node} only watches, and is seated");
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
        if !own.is_writing() && own.app.as_ref().is_some_and(|app| app.is_done()) {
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
                let filed_under = if self.bug == Some(Bug::RoundsAreMisfiled) { room } else { round.room };
                own.disk.history.insert((filed_under, round.info.number));
            }
            Chore::Forget(room) => own.disk.forget(room),
            Chore::Do(Output::Send(link, bytes)) => self.post(node, link, Some(bytes)),
            Chore::Do(Output::Close(link)) => self.post(node, link, None),
            Chore::Do(Output::Think(job)) => {
                let mut thought = Thought::new(job.seed, 1);
                let action = match own.app.as_mut().and_then(|app| app.peer()) {
                    Some(peer) => job.view.think_under(&peer.lobby().rules, Level::Easy, &mut thought),
                    None => job.view.think(Level::Easy, &mut thought),
                };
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
        let Some(request) = person::wish(&view, self.next_rules.as_ref(), self.is_hasty, &mut self.rng)
        else {
            return;
        };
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
                self.keep_links_alive();
                for node in 0..self.nodes.len() {
                    self.play(node);
                }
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
                self.feed(node, Input::Dialled(self.nodes[to].key(to), Some(link)));
                self.feed(node, Input::Heard(link));
            }
            Due::Dial { to, gives_up } if self.time >= gives_up => {
                self.feed(node, Input::Dialled(self.nodes[to].key(to), None))
            }
            Due::Dial { .. } => self.schedule(node, SWEEP * 3, due),
        }
    }
}
