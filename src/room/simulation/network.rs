//! The links between the computers. They behave like QUIC: in order, without loss, and given up
//! after a silence.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use parlor_net::frame;
use rand::{Rng, RngExt};

use super::{
    app::Input,
    bugs::Bug,
    world::{Due, World},
};
use crate::{
    protocol::{Frame, Hello, Reply, Report, Request},
    room::LinkId,
};

/// How long a link outlives its last packet. It is the lower of its two ends' values.
const LINK_LIFE: Duration = Duration::from_secs(12);
const RELEASE_1_LINK_LIFE: Duration = Duration::from_millis(2_400);
/// A guest whose host is silent for this long finds out whether its port is closed.
const PROBE_AFTER: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Network {
    links: BTreeMap<LinkId, Link>,
    links_made: u64,
    /// From whom and to whom nothing gets through.
    blocked: BTreeSet<(usize, usize)>,
}

/// Side 0 dialled.
struct Link {
    nodes: [usize; 2],
    is_open: [bool; 2],
    /// To each side; `None` is a goodbye.
    queues: [VecDeque<Option<Arc<[u8]>>>; 2],
    heard: [Duration; 2],
}

impl Link {
    /// The node's side, if it still has the link open.
    fn open_side(&self, node: usize) -> Option<usize> {
        (0..2).find(|&side| self.nodes[side] == node && self.is_open[side])
    }
}

impl Network {
    pub(super) fn links_of(&self, node: usize) -> Vec<LinkId> {
        self.links.iter().filter(|(_, link)| link.open_side(node).is_some()).map(|(&id, _)| id).collect()
    }

    /// For an app that dies. Only some of what it had sent gets through, and no goodbye.
    pub(super) fn cut_links_of(&mut self, node: usize, rng: &mut impl Rng) {
        for link in self.links.values_mut() {
            let Some(side) = link.open_side(node) else { continue };
            link.is_open[side] = false;
            let sent = rng.random_range(0..=link.queues[1 - side].len());
            link.queues[1 - side].truncate(sent);
        }
    }
}

impl World {
    /// Opens a link, says hello, and takes the first frame that comes back.
    pub(super) fn call(&mut self, node: usize, callee: usize, hello: &Hello) -> (LinkId, Arc<[u8]>) {
        let link = self.connect(node, callee);
        self.feed(callee, Input::Receive(link, &frame::encode(hello)));
        (link, self.network.links.get_mut(&link).unwrap().queues[0].pop_front().unwrap().unwrap())
    }

    pub(super) fn connect(&mut self, from: usize, to: usize) -> LinkId {
        self.network.links_made += 1;
        let link = LinkId(self.network.links_made);
        self.network.links.insert(
            link,
            Link { nodes: [from, to], is_open: [true; 2], queues: Default::default(), heard: [self.time; 2] },
        );
        self.feed(to, Input::Accept(link, self.nodes[from].key(from)));
        self.feed(to, Input::Heard(link));
        link
    }

    pub(super) fn is_open(&self, link: LinkId) -> bool {
        self.network.links.get(&link).is_some_and(|link| link.is_open == [true; 2])
    }

    pub(super) fn block(&mut self, from: usize, to: usize) {
        self.network.blocked.insert((from, to));
    }

    pub(super) fn isolate(&mut self, node: usize) {
        self.network.blocked.extend((0..self.nodes.len()).flat_map(|other| [(node, other), (other, node)]));
    }

    pub(super) fn heal_network(&mut self) {
        self.network.blocked.clear();
    }

    pub(super) fn carries(&self, from: usize, to: usize) -> bool {
        !self.network.blocked.contains(&(from, to))
            && !self.nodes[from].is_paused
            && !self.nodes[to].is_paused
    }

    pub(super) fn post(&mut self, node: usize, id: LinkId, bytes: Option<Arc<[u8]>>) {
        let Some(link) = self.network.links.get_mut(&id) else { return };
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
    pub(super) fn deliver(&mut self, id: LinkId, side: usize) -> bool {
        let open = self
            .network
            .links
            .get(&id)
            .filter(|link| link.is_open[side] && self.carries(link.nodes[1 - side], link.nodes[side]));
        let Some(nodes) = open.map(|link| link.nodes) else { return false };
        let (node, link) = (nodes[side], self.network.links.get_mut(&id).unwrap());
        match link.queues[side].pop_front() {
            None => return false,
            Some(None) => {
                link.is_open[side] = false;
                self.feed(node, Input::Disconnect(id));
            }
            Some(Some(bytes)) if self.bug == Some(Bug::ReportsAreLost) && Report::read(&bytes).is_some() => {}
            Some(Some(bytes)) if side == 0 && self.intercepts(node, id, &bytes) => {}
            Some(Some(bytes)) => {
                if side == 1
                    && let Ok(hello) = frame::decode(&bytes)
                {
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

    pub(super) fn keep_links_alive(&mut self) {
        self.network.links.retain(|_, link| link.is_open != [false; 2]);
        for (id, side) in self.network.links.keys().flat_map(|&id| [(id, 0), (id, 1)]).collect::<Vec<_>>() {
            let link = &self.network.links[&id];
            let (node, other) = (link.nodes[side], link.nodes[1 - side]);
            let is_old = link.nodes.iter().any(|&end| self.nodes[end].version.is_release_1());
            let silence = self.time - link.heard[side];
            if !link.is_open[side] || self.nodes[node].is_paused {
                continue;
            } else if silence >= if is_old { RELEASE_1_LINK_LIFE } else { LINK_LIFE } {
                self.network.links.get_mut(&id).unwrap().is_open[side] = false;
                self.feed(node, Input::Disconnect(id));
            } else if self.carries(other, node) && link.is_open[1 - side] {
                self.network.links.get_mut(&id).unwrap().heard[side] = self.time;
                self.feed(node, Input::Heard(id));
            } else if silence >= PROBE_AFTER && self.refuses(node, other) {
                self.with_peer(node, |peer, now| peer.host_crashed(now, id));
            }
            while self.rng.random_ratio(9, 10) && self.deliver(id, side) {}
        }
    }

    /// Whether `to` answers a packet by saying that its port is closed.
    fn refuses(&self, from: usize, to: usize) -> bool {
        self.nodes[to].app.is_none()
            && !self.nodes[to].is_off
            && self.carries(from, to)
            && self.carries(to, from)
    }
}
