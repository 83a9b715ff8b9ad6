//! What the host has to say. Whatever shows a step waits until that step is committed.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame;

use super::{LinkId, Output};
use crate::room::wire::{Rejection, Reply};

#[derive(Default)]
pub(super) struct Outbox {
    pub(super) ready: VecDeque<Output>,
    /// In order, each with the step that it waits for.
    held: VecDeque<(u64, LinkId, Arc<[u8]>)>,
    /// The step that is being told now.
    pub(super) step: u64,
}

impl Outbox {
    pub(super) fn send_now(&mut self, link: LinkId, reply: &Reply) {
        self.ready.push_back(Output::Send(link, frame::encode(reply).into()));
    }

    pub(super) fn tell(&mut self, link: LinkId, bytes: Arc<[u8]>) {
        self.held.push_back((self.step, link, bytes));
    }

    pub(super) fn reply(&mut self, link: LinkId, reply: &Reply) {
        self.tell(link, frame::encode(reply).into());
    }

    /// Whatever was held for the link is never sent.
    pub(super) fn close(&mut self, link: LinkId) {
        self.held.retain(|&(_, held, _)| held != link);
        self.ready.push_back(Output::Close(link));
    }

    pub(super) fn reject(&mut self, link: LinkId, why: Rejection) {
        self.send_now(link, &Reply::Rejected(why));
        self.close(link);
    }

    pub(super) fn release(&mut self, committed: u64) {
        while let Some((_, link, bytes)) = self.held.pop_front_if(|&mut (step, ..)| step <= committed) {
            self.ready.push_back(Output::Send(link, bytes));
        }
    }
}
