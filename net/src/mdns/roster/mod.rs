//! Every advert that a watcher follows: which are listed, and whom to ask after next.
//!
//! It is pure. The caller passes in the time and what was heard, and takes out [`Action`]s.

mod entry;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, VecDeque},
    net::SocketAddr,
    time::Duration,
};

pub(super) use entry::Action;
use entry::{Entry, Pace};

use super::{
    packet::Records,
    service::{Service, Sighting, instance_name},
};
use crate::status::Answer;

const MAX_ENTRIES: usize = 1_000;

/// How much it matters that an advert is current.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interest {
    /// It is neither listed nor asked after.
    None,
    /// While the watcher is attentive, it is gone within 14 s of its app.
    Low,
    /// The same within 6 s, and what it says is checked before it is listed.
    High,
}

pub(super) type Judge = Box<dyn Fn(&Service) -> Interest + Send + Sync>;

pub(super) struct Roster {
    judge: Judge,
    pace: Pace,
    entries: BTreeMap<String, Entry>,
    /// No entry is due before this. Keeping it saves a look at every entry for every packet.
    earliest: Option<Duration>,
    actions: VecDeque<Action>,
}

impl Roster {
    /// Watchers with different `seed`s ask at different moments.
    pub(super) fn new(judge: Judge, seed: u64) -> Self {
        Self {
            judge,
            pace: Pace::new(seed),
            entries: BTreeMap::new(),
            earliest: None,
            actions: VecDeque::new(),
        }
    }

    pub(super) fn poll(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.entries.values().any(Entry::is_listed)
    }

    /// When [`Self::tick`] may next have something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.earliest
    }

    pub(super) fn tick(&mut self, now: Duration) {
        if self.earliest.is_none_or(|earliest| now < earliest) {
            return;
        }
        self.pace.urgent_entries = self.entries.values().filter(|entry| entry.is_urgent()).count();
        self.entries.retain(|_, entry| entry.tick(now, self.pace, &mut self.actions));
        self.earliest = self.entries.values().map(|entry| entry.due(self.pace)).min();
    }

    pub(super) fn set_attentive(&mut self, now: Duration, is_attentive: bool) {
        if is_attentive == self.pace.is_attentive {
            return;
        }
        self.pace.is_attentive = is_attentive;
        if is_attentive {
            for entry in self.entries.values_mut() {
                entry.regain_attention(now, self.pace);
            }
        }
        self.earliest = Some(now);
    }

    /// On a new network, those who fell silent may be there again.
    pub(super) fn retry_silent(&mut self, now: Duration) {
        for entry in self.entries.values_mut() {
            entry.retry_if_silent(now);
        }
        self.earliest = Some(now);
    }

    pub(super) fn note_records(&mut self, now: Duration, Records { instance, addresses, fields }: Records) {
        let service = fields.map(|fields| Service::new(instance.clone(), Vec::new(), fields));
        if !self.entries.contains_key(&instance) {
            // A part of an advert is no use by itself, and its app repeats the whole within a second.
            let is_whole = service.is_some() && !addresses.is_empty();
            if !is_whole || !self.make_room() {
                return;
            }
            self.entries.insert(instance.clone(), Entry::new(instance.clone()));
        }
        self.update(&instance, |entry, context| entry.note_records(now, addresses, service, context));
    }

    pub(super) fn note_answer(&mut self, now: Duration, from: SocketAddr, answer: Answer) {
        self.update(&instance_name(answer.id), |entry, context| {
            entry.note_answer(now, from, answer, context)
        });
    }

    /// Another watcher has asked the group after this instance, and any answer will reach us too.
    pub(super) fn note_question(&mut self, now: Duration, instance: &str) {
        if let Some(entry) = self.entries.get_mut(instance) {
            entry.note_question(now);
        }
    }

    pub(super) fn remove(&mut self, instance: &str) {
        if self.entries.remove(instance).is_some_and(|entry| entry.is_listed()) {
            self.actions.push_back(Action::Tell(Sighting::Gone { instance: instance.to_owned() }));
        }
    }

    fn update(&mut self, instance: &str, change: impl FnOnce(&mut Entry, entry::Context<'_>)) {
        let Some(entry) = self.entries.get_mut(instance) else { return };
        change(entry, entry::Context { judge: &self.judge, pace: self.pace, actions: &mut self.actions });
        if entry.is_of_interest() {
            let due = entry.due(self.pace);
            self.earliest = Some(self.earliest.map_or(due, |earliest| earliest.min(due)));
        } else {
            self.remove(instance);
        }
    }

    /// Returns whether another entry fits. Those who fell silent give way.
    fn make_room(&mut self) -> bool {
        if self.entries.len() >= MAX_ENTRIES {
            self.entries.retain(|_, entry| !entry.is_silent());
        }
        self.entries.len() < MAX_ENTRIES
    }
}
