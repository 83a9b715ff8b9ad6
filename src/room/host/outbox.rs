//! What the host has to say. Whatever shows a step waits here until that step is committed.
//!
//! Frames are worked out at once and held, so committing needs no second copy of the room.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame;

use super::output::{LinkId, Output};
use crate::protocol::{Rejection, Reply};

#[derive(Default)]
pub(super) struct Outbox {
    ready: VecDeque<Output>,
    /// In order, so that a frame never overtakes one that waits for an earlier step.
    waiting: VecDeque<Waiting>,
    /// The step that frames wait for from now on.
    step: u64,
}

struct Waiting {
    step: u64,
    link: LinkId,
    /// `None` closes the link.
    bytes: Option<Arc<[u8]>>,
}

impl Outbox {
    pub(super) fn poll(&mut self) -> Option<Output> {
        self.ready.pop_front()
    }

    pub(super) fn push(&mut self, output: Output) {
        self.ready.push_back(output);
    }

    pub(super) fn send_now(&mut self, link: LinkId, bytes: Arc<[u8]>) {
        self.push(Output::Send(link, bytes));
    }

    pub(super) fn reply_now(&mut self, link: LinkId, reply: &Reply) {
        self.send_now(link, frame::encode(reply).into());
    }

    pub(super) fn wait_for(&mut self, step: u64) {
        self.step = step;
    }

    /// The frame waits for the last step that was taken. So one that reveals a change must be put here
    /// only after that change has become a step, as the publisher's are.
    pub(super) fn send_when_committed(&mut self, link: LinkId, bytes: Arc<[u8]>) {
        self.waiting.push_back(Waiting { step: self.step, link, bytes: Some(bytes) });
    }

    pub(super) fn reply_when_committed(&mut self, link: LinkId, reply: &Reply) {
        self.send_when_committed(link, frame::encode(reply).into());
    }

    pub(super) fn close_when_committed(&mut self, link: LinkId) {
        self.waiting.push_back(Waiting { step: self.step, link, bytes: None });
    }

    pub(super) fn release(&mut self, committed: u64) {
        while let Some(frame) = self.waiting.pop_front_if(|frame| frame.step <= committed) {
            match frame.bytes {
                Some(bytes) => self.send_now(frame.link, bytes),
                None => self.push(Output::Close(frame.link)),
            }
        }
    }

    /// Whatever was waiting for the link is never sent.
    pub(super) fn close(&mut self, link: LinkId) {
        self.waiting.retain(|frame| frame.link != link);
        self.push(Output::Close(link));
    }

    pub(super) fn reject(&mut self, link: LinkId, why: Rejection) {
        self.reply_now(link, &Reply::Rejected(why));
        self.close(link);
    }
}
