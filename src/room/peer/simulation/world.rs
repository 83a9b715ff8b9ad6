//! Computers, links and a clock. Links behave like QUIC: in order, without loss, and given up after
//! a silence.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use parlor_net::{Fingerprint, frame};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{ms, witness::Witness};
use crate::{
    games::{Action, Level, Rules, Thought},
    room::{
        Chore, Event, Journal, LinkId, Lobby, Now, Output, Peer, Plan, Policy, RoomView, Ticket, Tint,
        wire::{Address, Hello, Password, Reply, Request},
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
    pub(super) peer: Option<Peer>,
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
    pub(super) rng: ChaCha8Rng,
    pub(super) nodes: Vec<Node>,
    pub(super) witness: Witness,
    time: Duration,
    next_sweep: Duration,
    links: BTreeMap<LinkId, Link>,
    blocked: BTreeSet<(usize, usize)>,
    /// With the node and the life that each is for.
    agenda: BTreeMap<(Duration, u64), (usize, u32, Due)>,
    serial: u64,
    has_left: Option<usize>,
    bug: Option<Bug>,
}

pub(super) fn key(node: usize) -> Fingerprint {
    Fingerprint([node as u8; 32])
}

pub(super) fn hello(node: usize) -> Hello {
    Hello {
        password: Password::new("sesame"),
        ..Hello::new(Name::new(&format!("P{node}")), Tint::PALETTE[0])
    }
}

impl World {
    /// Node 0 hosts, and the others have joined.
    pub(super) fn new(seed: u64, rules: Rules, people: usize, bug: Option<Bug>) -> Self {
        let mut world = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            nodes: (0..people).map(|_| Node::default()).collect(),
            witness: Witness::default(),
            time: Duration::ZERO,
            next_sweep: SWEEP,
            links: BTreeMap::new(),
            blocked: BTreeSet::new(),
            agenda: BTreeMap::new(),
            serial: 0,
            has_left: None,
            bug,
        };
        world.witness.is_real_time = rules.game().is_real_time();
        let policy = Policy { grace: ms(4_000), ..Policy::default() };
        let plan = Plan { title: Title::new("Den"), rules, password: hello(0).password, bots: 0, policy };
        world.nodes[0].peer = Some(Peer::open(world.now(), world.rng.random(), key(0), hello(0), &plan));
        (1..people).for_each(|node| world.join(node, 0));
        world
    }

    pub(super) fn now(&self) -> Now {
        Now { elapsed: self.time, unix_ms: self.time.as_millis() as u64 }
    }

    pub(super) fn join(&mut self, node: usize, host: usize) {
        self.witness.forget(node);
        let (link, answer) = self.call(node, host, &hello(node));
        let stored = self.nodes[node].disk.clone().map(|journal| *journal);
        let stored = |room| stored.filter(|journal| journal.lobby.id == room);
        self.nodes[node].peer = Peer::joined(
            self.now(),
            self.rng.random(),
            (key(node), hello(node)),
            (link, key(host), &answer),
            stored,
        );
        self.feed(node, |_, _| {});
    }

    /// Opens a link, says hello, and takes the first frame that comes back.
    pub(super) fn call(&mut self, node: usize, callee: usize, hello: &Hello) -> (LinkId, Arc<[u8]>) {
        let link = self.connect(node, callee);
        self.feed(callee, |peer, now| peer.receive(now, link, &frame::encode(hello)));
        (link, self.links.get_mut(&link).unwrap().queues[0].pop_front().unwrap().unwrap())
    }

    pub(super) fn connect(&mut self, from: usize, to: usize) -> LinkId {
        self.serial += 1;
        let link = LinkId(self.serial);
        self.links.insert(
            link,
            Link { nodes: [from, to], is_open: [true; 2], queues: Default::default(), heard: [self.time; 2] },
        );
        self.feed(to, |peer, now| peer.accept(now, link, key(from), Address::new("10.0.0.1:1")));
        link
    }

    pub(super) fn is_open(&self, link: LinkId) -> bool {
        self.links.get(&link).is_some_and(|link| link.is_open == [true; 2])
    }

    pub(super) fn view(&self, node: usize) -> Option<&RoomView> {
        Some(self.nodes[node].peer.as_ref()?.view()?)
    }

    /// The latest, if there are several.
    pub(super) fn host(&self) -> Option<usize> {
        (0..self.nodes.len())
            .filter_map(|node| Some((self.nodes[node].peer.as_ref()?.term()?, node)))
            .max()
            .map(|(_, node)| node)
    }

    pub(super) fn request(&mut self, node: usize, request: Request) {
        self.feed(node, |peer, now| peer.request(now, &request));
    }

    pub(super) fn leave_once(&mut self, node: usize) {
        let is_guest = self.nodes[node].peer.as_ref().is_some_and(|peer| peer.link_to_host().is_some());
        if self.has_left.is_none()
            && self.nodes.len() > 2
            && is_guest
            && !self.nodes[node].is_paused
            && self.nodes[node].doom.is_none()
        {
            self.has_left = Some(node);
            self.request(node, Request::Leave);
        }
    }

    pub(super) fn crash(&mut self, node: usize) {
        let Node { disk, life, is_idle, events, history, .. } = std::mem::take(&mut self.nodes[node]);
        self.nodes[node] = Node { disk, life: life + 1, is_idle, events, history, ..Node::default() };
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
        if let (None, Some(journal)) = (&self.nodes[node].peer, self.nodes[node].disk.clone()) {
            self.nodes[node].peer =
                Some(Peer::returning(self.now(), self.rng.random(), key(node), Vec::new(), *journal));
        }
        self.feed(node, |_, _| {});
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
    pub(super) fn feed(&mut self, node: usize, input: impl FnOnce(&mut Peer, Now)) {
        let (now, own) = (self.now(), &mut self.nodes[node]);
        let Some(peer) = own.peer.as_mut().filter(|_| !own.is_paused) else { return };
        input(peer, now);
        self.witness.inspect(node, peer);
        while let Some(chore) = self.nodes[node].peer.as_mut().and_then(Peer::poll) {
            match &mut self.nodes[node].doom {
                Some(0) => return self.crash(node),
                doom => *doom = doom.map(|left| left - 1),
            }
            self.do_chore(node, chore);
        }
        if self.nodes[node].peer.as_ref().is_some_and(Peer::is_done) {
            self.nodes[node].peer = None;
        }
    }

    fn do_chore(&mut self, node: usize, chore: Chore) {
        let own = &mut self.nodes[node];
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
                self.schedule(node, ms(3), Due::Dial { to: peer.0[0].into(), gives_up: self.time + SILENCE })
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
                self.feed(node, |peer, now| peer.disconnect(now, id));
            }
            Some(Some(bytes)) if side == 0 && self.intercepts(node, id, &bytes) => {}
            Some(Some(bytes)) => {
                frame::decode(&bytes).into_iter().for_each(|hello| self.witness.asked(nodes[0], &hello));
                self.feed(node, |peer, now| peer.receive(now, id, &bytes));
            }
        }
        true
    }

    /// Shows a reply to the witness. True if a planted bug takes it.
    fn intercepts(&mut self, node: usize, link: LinkId, bytes: &[u8]) -> bool {
        let reply: Reply = frame::decode(bytes).unwrap();
        self.witness.received(node, &reply);
        match (self.bug, &reply) {
            (Some(Bug::SharesGoToEveryone), Reply::Share(_)) => {
                (0..self.nodes.len()).for_each(|other| self.witness.received(other, &reply))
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
                self.feed(node, |peer, now| peer.disconnect(now, id));
            } else if is_carried && link.is_open[1 - side] {
                self.links.get_mut(&id).unwrap().heard[side] = self.time;
                self.feed(node, |peer, now| peer.heard(now, id));
            }
            while self.rng.random_ratio(9, 10) && self.deliver(id, side) {}
        }
        (0..self.nodes.len()).for_each(|node| self.play(node));
    }

    /// A person who is always ready, and makes any legal move.
    fn play(&mut self, node: usize) {
        let own = &self.nodes[node];
        let peer = own
            .peer
            .as_ref()
            .filter(|peer| peer.trouble().is_none() && own.acts_at <= self.time && !own.is_idle);
        let Some(view) = peer.and_then(Peer::view).cloned() else { return };
        let request = match view.playing().filter(|round| round.is_my_turn()) {
            Some(round) => {
                let legal = round
                    .view
                    .legal()
                    .filter(|_| !self.witness.is_real_time)
                    .and_then(|legal| legal.choose(&mut self.rng).cloned());
                legal
                    .or_else(|| round.view.think(Level::Easy, &mut Thought::new(self.rng.random(), 1)))
                    .and_then(|action| round.request(action))
            }
            None => view.awaits_my_ready().then_some(Request::Ready(true)),
        };
        if let Some(request) = request {
            self.nodes[node].acts_at = self.time + ms(self.rng.random_range(0..300));
            self.request(node, request);
        }
    }

    pub(super) fn pass(&mut self, time: Duration) {
        let end = self.time + time;
        loop {
            let wake = |node: usize| {
                Some((
                    self.nodes[node].peer.as_ref().filter(|_| !self.nodes[node].is_paused)?.deadline()?,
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
                self.feed(node, Peer::wake);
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
            Due::Decision(ticket, action) => self.feed(node, |peer, now| peer.decided(now, ticket, action)),
            Due::Dial { to, .. }
                if self.carries(node, to) && self.carries(to, node) && self.nodes[to].peer.is_some() =>
            {
                let link = self.connect(node, to);
                self.feed(node, |peer, now| peer.dialled(now, key(to), Some(link)));
            }
            Due::Dial { to, gives_up } if self.time >= gives_up => {
                self.feed(node, |peer, now| peer.dialled(now, key(to), None))
            }
            Due::Dial { .. } => self.schedule(node, SWEEP * 3, due),
        }
    }

    fn present(&self) -> impl Iterator<Item = &Peer> {
        self.nodes.iter().filter_map(|node| node.peer.as_ref())
    }

    fn agrees(&self) -> bool {
        let picture = |peer: &Peer| -> Option<(Lobby, _, _)> {
            let view = peer.view().filter(|_| peer.trouble().is_none())?;
            let round = peer.guest.round().map(|(round, moves)| {
                (
                    round.info.number,
                    round.status.clone(),
                    round.outcome().map_or(moves.to_vec(), |_| Vec::new()),
                )
            });
            Some((view.lobby.clone(), round, peer.guest.keeper.epoch))
        };
        let pictures: Vec<_> = self.present().map(picture).collect();
        pictures.iter().all(|picture| picture.is_some() && *picture == pictures[0])
    }

    /// After healing: everyone comes to see one room, with every move that was ever shown, and
    /// play goes on.
    pub(super) fn settle(&mut self) {
        let progress = |world: &Self| world.witness.moves.len() + world.witness.outcomes.len();
        let can_play = |world: &Self| {
            world.present().filter_map(Peer::view).all(|view| view.lobby.missing_players() == 0)
        };
        let mut agreed_at = None;
        for _ in 0..400 {
            self.pass(ms(97));
            if self.agrees() && (*agreed_at.get_or_insert(progress(self)) < progress(self) || !can_play(self))
            {
                let held = self
                    .present()
                    .next()
                    .and_then(|peer| peer.guest.round())
                    .map(|(round, moves)| (round.info.number, moves.len()));
                let shown = self.witness.moves.keys().next_back().copied();
                return assert!(
                    self.witness.is_real_time || shown <= held,
                    "move {shown:?} is lost: the room is at {held:?}"
                );
            }
        }
        let states: Vec<_> = self
            .present()
            .map(|peer| (peer.me, peer.term(), peer.trouble(), peer.guest.keeper.label()))
            .collect();
        panic!("the room does not go on (agreed at {agreed_at:?}): {states:?}");
    }
}
