//! The links between the apps. They behave like QUIC: in order, without loss, and given up after a silence.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use crate::room::LinkId;

const LINK_LIFE: Duration = Duration::from_secs(12);

#[derive(Default)]
pub(super) struct Network {
    /// Each link has two, by the app at that end.
    ends: BTreeMap<(LinkId, usize), End>,
    links_made: u64,
    /// Apps reach each other only on the same island. Those not listed are on island 0.
    pub(super) islands: BTreeMap<usize, usize>,
}

struct End {
    other: usize,
    /// On their way to this end. `None` is a goodbye.
    frames: VecDeque<Option<Arc<[u8]>>>,
    heard: Duration,
    /// Whether the app has yet to be told of the link, which happens with its first frame.
    is_new: bool,
}

pub(super) enum Arrival {
    Call { from: usize, first_frame: Arc<[u8]> },
    Frame(Arc<[u8]>),
    KeepAlive,
    End,
}

impl Network {
    pub(super) fn carries(&self, from: usize, to: usize) -> bool {
        self.islands.get(&from).unwrap_or(&0) == self.islands.get(&to).unwrap_or(&0)
    }

    pub(super) fn connect(&mut self, now: Duration, from: usize, to: usize) -> LinkId {
        self.links_made += 1;
        let link = LinkId(self.links_made);
        for (app, other) in [(from, to), (to, from)] {
            self.ends
                .insert((link, app), End { other, frames: VecDeque::new(), heard: now, is_new: app == to });
        }
        link
    }

    /// `None` closes the sender's end.
    pub(super) fn send(&mut self, from: usize, link: LinkId, frame: Option<Arc<[u8]>>) {
        let Some(to) = self.ends.get(&(link, from)).map(|end| end.other) else { return };
        if frame.is_none() {
            self.ends.remove(&(link, from));
        }
        if let Some(end) = self.ends.get_mut(&(link, to)) {
            end.frames.push_back(frame);
        }
    }

    /// For an app that dies. Nothing that it had sent arrives any more, and no goodbye.
    pub(super) fn cut(&mut self, app: usize) {
        self.ends.retain(|&(_, owner), _| owner != app);
        for end in self.ends.values_mut().filter(|end| end.other == app) {
            end.frames.clear();
        }
    }

    /// The oldest that an app has to another.
    pub(super) fn link_between(&self, app: usize, other: usize) -> LinkId {
        self.ends.iter().find(|&(&(_, owner), end)| owner == app && end.other == other).unwrap().0.0
    }

    /// The ends at which something may arrive.
    pub(super) fn busy_ends(&self, with_keep_alives: bool) -> Vec<(LinkId, usize)> {
        self.ends
            .iter()
            .filter(|(_, end)| with_keep_alives || !end.frames.is_empty())
            .map(|(&key, _)| key)
            .collect()
    }

    pub(super) fn next_frame(&mut self, link: LinkId, app: usize) -> Option<Arrival> {
        if !self.carries(self.ends.get(&(link, app))?.other, app) {
            return None;
        }
        let end = self.ends.get_mut(&(link, app))?;
        Some(match end.frames.pop_front()? {
            Some(first_frame) if std::mem::take(&mut end.is_new) => {
                Arrival::Call { from: end.other, first_frame }
            }
            Some(frame) => Arrival::Frame(frame),
            None => {
                self.ends.remove(&(link, app));
                Arrival::End
            }
        })
    }

    pub(super) fn keep_alive(&mut self, now: Duration, link: LinkId, app: usize) -> Option<Arrival> {
        let other = self.ends.get(&(link, app))?.other;
        let is_alive = self.carries(other, app) && self.ends.contains_key(&(link, other));
        let end = self.ends.get_mut(&(link, app))?;
        if is_alive {
            end.heard = now;
            return Some(Arrival::KeepAlive);
        }
        if now < end.heard + LINK_LIFE {
            return None;
        }
        self.ends.remove(&(link, app));
        Some(Arrival::End)
    }
}
