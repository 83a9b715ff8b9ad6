//! What a participant asks its caller to do, in order.

use std::collections::{BTreeMap, VecDeque};

use parlor_net::Fingerprint;
use serde::Serialize;

use super::{journal::Journal, notice::Notice};
use crate::{
    games::Rules,
    protocol::{Address, RoomId, to_cbor},
    room::{self, Chore, Job, LinkId, Output},
};

#[derive(Debug)]
pub(crate) enum Task {
    /// Put this on disk before anything that follows.
    Save(Box<Journal>),
    Forget(RoomId),
    Tell(Notice),
    /// In place of [`Output::Think`], since each table has rules of its own.
    Think(Job, Rules),
    /// As for a room. The hall's frames and dials are among these.
    Room(room::Task),
}

/// Who has asked for a dial.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialler {
    Hall,
    Table(RoomId),
}

#[derive(Default)]
pub(super) struct Outbox {
    tasks: VecDeque<Task>,
    /// A dial's result names only who was dialled. If several wait for the same app, it does not matter
    /// which of them gets which result.
    diallers: BTreeMap<Fingerprint, VecDeque<Dialler>>,
}

impl Outbox {
    pub(super) fn poll(&mut self) -> Option<Task> {
        self.tasks.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    pub(super) fn push(&mut self, task: Task) {
        self.tasks.push_back(task);
    }

    pub(super) fn chore(&mut self, chore: Chore) {
        self.push(Task::Room(room::Task::Chore(chore)));
    }

    pub(super) fn send_frame(&mut self, link: LinkId, bytes: impl Into<std::sync::Arc<[u8]>>) {
        self.chore(Chore::Do(Output::Send(link, bytes.into())));
    }

    pub(super) fn send(&mut self, link: LinkId, message: &impl Serialize) {
        self.send_frame(link, to_cbor(message));
    }

    pub(super) fn close(&mut self, link: LinkId) {
        self.chore(Chore::Do(Output::Close(link)));
    }

    pub(super) fn send_last(&mut self, link: LinkId, message: &impl Serialize) {
        self.send(link, message);
        self.close(link);
    }

    pub(super) fn dial(&mut self, dialler: Dialler, peer: Fingerprint, addresses: Vec<Address>) {
        self.diallers.entry(peer).or_default().push_back(dialler);
        self.chore(Chore::Dial(peer, addresses));
    }

    /// Who gets the result of a dial to `peer`.
    pub(super) fn take_dialler(&mut self, peer: Fingerprint) -> Option<Dialler> {
        let waiting = self.diallers.get_mut(&peer)?;
        let dialler = waiting.pop_front();
        if waiting.is_empty() {
            self.diallers.remove(&peer);
        }
        dialler
    }
}
